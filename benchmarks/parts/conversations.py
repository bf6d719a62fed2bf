"""Follow-ups, beside the same questions asked in one turn."""

from collections.abc import Iterator

from benchmarks.bench import HERE, Bench, Case, cases
from benchmarks.page import Row
from benchmarks.parts.scorer import ANSWERS
from vade.answer.formats import to_json


def run(bench: Bench) -> Iterator[Row]:
    scoring, every = bench.scoring(), cases(HERE / "questions" / "conversations.jsonl")
    names = bench.names or ["africa", "americas"]
    flags: dict[str, list[tuple[str, bool]]] = {"In two turns": [], "In one turn": []}
    for name in names:
        library = bench.folder(name) / "library"
        with bench.opened(name) as vade:
            own: list[Case] = [case for case in every if case["set"] == name][:: bench.every]
            for case in own:
                answers = vade.find(case["question"], after=case["after"]), vade.find(case["alone"])
                for way, answer in zip(flags, answers, strict=True):
                    found = dict(scoring.case_flags(case, to_json(answer), library))
                    flags[way] += found.items()
                    if not found.get("section_right", found.get("absent_declined")):
                        bench.miss(name, f"{way}: {answer.frame.question}")
    for way, found_in in flags.items():
        shares = {
            head: scoring.share([holds for flag, holds in found_in if flag == key])
            for key, head in ANSWERS.items()
            if "." not in key and "median" not in key
        }
        yield Row("conversations", ", ".join([way, *bench.names]), shares)
