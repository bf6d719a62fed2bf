"""The check, on claims with their own evidence and against a whole library."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean

from benchmarks.bench import HERE, Bench, cases
from benchmarks.page import Row
from benchmarks.parts.scorer import CLAIMS
from vade.answer.statement.formats import as_text
from vade.check.verdict import check
from vade.clinical.vocabulary import Vocabulary


def run(bench: Bench) -> Iterator[Row]:
    vocabulary = Vocabulary()
    for name in bench.names or ["dev", "hard", "latin"]:
        agreed: dict[bool, list[bool]] = {False: [], True: []}
        for case in cases(HERE / "claims" / f"{name}.jsonl"):
            verdict = check(case["claim"], case["evidence"], vocabulary)
            agreed[case["supported"]].append(verdict.supported == case["supported"])
            if verdict.supported != case["supported"]:
                bench.miss(name, f"{case['claim']}\n  {case['evidence']}\n  {verdict.reason}")
        yield Row(
            "check", name, dict(zip(CLAIMS.values(), map(mean, agreed.values()), strict=True))
        )


def statements(bench: Bench) -> Iterator[Row]:
    for name in bench.names or ["clinic"]:
        marks = {True: Counter[str](), False: Counter[str]()}
        with bench.opened(name) as vade:
            for case in cases(bench.folder(name) / "claims.jsonl")[:: bench.every]:
                [checked] = vade.check_statement(case["claim"])
                marks[case["supported"]][checked.mark] += 1
                if (checked.mark == "supported") != case["supported"]:
                    bench.miss(name, as_text(checked))
        for truth, counts in zip(("faithful", "wrong"), marks.values(), strict=True):
            yield Row("statements", f"{name}, {truth} claims", counts)
