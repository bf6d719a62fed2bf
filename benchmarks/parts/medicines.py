"""The medicine review, on records with a planted problem and on their clean twins."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby

from benchmarks.bench import HERE, Bench, Case, cases
from benchmarks.page import Row
from vade.engine import Vade
from vade.progress import Watch
from vade.workspaces.patients.medicines.finding import Finding
from vade.workspaces.patients.medicines.review import review
from vade.workspaces.patients.record.model import Patient
from vade.workspaces.patients.record.summary import assembled
from vade.workspaces.patients.vault.intake import Stored, contents


def findings(vade: Vade, case: Case, ending: str) -> tuple[Finding, ...]:
    text = f"Date: {date.today()}\n\n{case['note']}\n\n{case[ending]}\n"
    read = list(contents([Stored(ending, "note.txt", text.encode())], vade.vocabulary))
    record = assembled(Patient(1, "A patient"), read, vade.vocabulary, date.today())
    return review(record, vade.library, vade.vocabulary, Watch()).findings


def is_planted(finding: Finding, case: Case) -> bool:
    """It is about the medicine, and cites both the planted line and the library."""
    planted = any(line.quote.text in case["planted"] for line in finding.lines)
    named = case["drug"] in finding.text.lower() and finding.ground in case["kinds"]
    return planted and named and bool(finding.warnings)


def counted(bench: Bench, split: str) -> Iterator[str]:
    every = sorted(cases(HERE / "records" / "medicines" / f"{split}.jsonl"), key=library_of)
    for library, own in groupby(every, library_of):
        with bench.opened(*library.split("/")) as vade:
            for case in own:
                found, clean = (findings(vade, case, ending) for ending in ("planted", "twin"))
                hit = any(is_planted(finding, case) for finding in found)
                yield from ("Planted", "Found" if hit else "Missed", "Clean twins")
                yield from ["Findings in them"] * len(clean)
                if clean or not hit:
                    told = [f"{f.text} {f.warnings[:1] and f.warnings[0].text}" for f in clean]
                    bench.miss(split, "\n  ".join([f"{case} found: {hit}", *told]))


def library_of(case: Case) -> str:
    return case["library"]


def run(bench: Bench) -> Iterator[Row]:
    for split in bench.names or ["heldout"]:
        counts = Counter(counted(bench, split))
        names = "Planted", "Found", "Missed", "Clean twins", "Findings in them"
        yield Row("medicines", split, {name: counts[name] for name in names})
