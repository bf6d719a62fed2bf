"""The first section of each part of a drug's page, against phrases of the lines that are right."""

from collections import Counter
from collections.abc import Iterator, Sequence
from time import process_time

from benchmarks.bench import HERE, Bench, cases
from benchmarks.page import Row
from vade import Vade
from vade.topics.page import Part

VERDICTS = "Right", "Wrong", "Wrongly silent", "Rightly silent"


def verdict(part: Part, phrases: Sequence[str]) -> str:
    if not part.extracts:
        return "Wrongly silent" if phrases else "Rightly silent"
    marked = " ".join(key.text for key in part.extracts[0].keys).casefold()
    return "Right" if any(phrase.casefold() in marked for phrase in phrases) else "Wrong"


def run(bench: Bench) -> Iterator[Row]:
    counts, seconds = Counter(dict.fromkeys(VERDICTS, 0)), []
    for case in cases(HERE / "questions" / "drugs.jsonl"):
        name = case["documents"].removesuffix("/library").replace("/", "-")
        with Vade(bench.libraries / name) as vade:
            vade.add([bench.folder(case["documents"])])
            started = process_time()
            page = vade.topics.page(case["drug"])
            seconds.append(process_time() - started)
        for part in page.parts:
            counts[found := verdict(part, case["topics"].get(part.topic, ()))] += 1
            if found.startswith("Wrong"):
                bench.miss("drugs", f"{found}: {page.name}, {part.topic}")
    yield Row("drugs", f"{len(seconds)} drugs", {**counts, "Slowest page, s": max(seconds)})
