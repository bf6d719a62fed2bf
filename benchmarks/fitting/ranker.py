"""Fits resources/ranker.json to the calibration questions.

Run it with the first round's deltas in models/. They never saw these two libraries, so the
confidence is calibrated on unseen documents.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from random import Random
from types import SimpleNamespace

import numpy as np

from benchmarks.bench import HERE, Bench, Case, cases
from benchmarks.page import Row, tally
from vade.answer.formats import quote_json
from vade.answer.notes import lacking
from vade.document import Passage
from vade.engine import Vade
from vade.library.records import NO_FILTERS, Entry
from vade.search.candidate import Candidate
from vade.search.contenders import contenders, shares
from vade.search.exclusions import markable
from vade.search.query import prepare
from vade.search.quoting import quote
from vade.search.ranker import WEIGHTS, Ranker, ranked
from vade.search.searcher import SHORTLIST
from vade.search.sectioning import section

SETS = ("africa", "americas")
SHRINK = 0.001
THRESHOLD = 0.45
"""The least confidence that is answered: from here, 17 answers in 20 are right."""
PARTLY = 0.3
"""The worth of a line that has a part of the key fact."""
Group = Sequence[tuple[Mapping[str, float], float]]
"""Rivals' features, each with how right it is."""


def worth(case: Case, entry: Entry, passage: Passage, score: SimpleNamespace) -> float:
    """How right a line is, from 0 to 1."""
    pages, most = {(entry.file, (passage.page or 0) + later) for later in (0, 1)}, 0.0
    for label in score.labels(case) if "must" in case else ():
        there = any((place["file"], place["page"]) in pages for place in label["evidence"])
        if there and any(score.states(passage.text, [group]) for group in label["must"]):
            whole = score.states(f"{passage.context} {passage.text}", label["must"])
            if case["kind"] == "regimen" or (whole and not score.strays(passage.text, label)):
                return 1.0
            most = PARTLY
    return most


@dataclass
class Trial:
    case: Case
    vade: Vade
    name: str
    candidates: list[Candidate]

    def lines(self, score: SimpleNamespace) -> Group:
        return [(c.features, worth(self.case, c.entry, c.passage, score)) for c in self.candidates]

    def narrowed(self, draw: Random) -> "Trial":
        """As if the library were one document, whose best section has few rivals to doubt it."""
        file = draw.choice(sorted({one.entry.file for one in self.candidates}))
        return replace(self, candidates=[c for c in self.candidates if c.entry.file == file])

    def first_section(self, bench: Bench, score: SimpleNamespace) -> Group:
        """It competes with declining, whose score is zero."""
        library = self.vade.library
        found = contenders(library, shares(markable(self.candidates)))
        if not found or lacking(found[0].best.query, library):
            return []
        first, best = found[0], found[0].best
        key = quote(library, best.entry, best.passage)
        shown = quote_json(section(best.entry, first.stretch.blocks, first.extent, key))
        documents = bench.folder(self.name) / "library"
        right = "must" in self.case and score.section_is_right(shown, self.case, documents)
        return [(first.evidence, float(right)), ({}, float(not right))]


def fit(groups: Sequence[Group]) -> dict[str, float]:
    """Weights under which, in each group, a right row is likely to score highest."""
    groups = [group for group in groups if any(worth for _, worth in group)]
    names = list(groups[0][0][0])
    rows = np.array([[row.get(n, 0.0) for n in names] for group in groups for row, _ in group])
    right = np.array([worth for group in groups for _, worth in group])
    owner = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
    shrink = SHRINK * np.array([name != "bias" for name in names])
    weights, pace = np.zeros(len(names)), np.zeros(len(names))
    for _ in range(1500):
        odds = np.exp(rows @ weights)
        of_all, of_right = (some / np.bincount(owner, some)[owner] for some in (odds, odds * right))
        pace = 0.95 * pace - 0.4 * (rows.T @ (of_all - of_right) / len(groups) + shrink * weights)
        weights += pace
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def trials(bench: Bench, name: str) -> Iterator[Trial]:
    vade = Vade(bench.libraries / name)
    vade.add([bench.folder(name) / "library"])
    for case in cases(HERE / "questions" / f"calibration-{name}.jsonl")[:: bench.every]:
        query = prepare(vade.read(case["question"]), vade.library, vade.vocabulary)
        if candidates := vade.searcher().gather(query, NO_FILTERS):
            yield Trial(case, vade, name, candidates)


def run(bench: Bench) -> Iterator[Row]:
    score, tried = bench.scoring(), [trial for name in SETS for trial in trials(bench, name)]
    shortlist = fit([trial.lines(score) for trial in tried])
    for trial in tried:
        trial.candidates = ranked(trial.candidates, shortlist)[:SHORTLIST]
        trial.vade.searcher().read(trial.candidates[0].query, trial.candidates)
    order = fit([trial.lines(score) for trial in tried])
    for trial in tried:
        trial.candidates = ranked(trial.candidates, order)
    firsts = [group for trial in tried if (group := trial.first_section(bench, score))]
    small = (trial.narrowed(Random(n)) for n, trial in enumerate(tried[::2]))
    others = filter(None, (trial.first_section(bench, score) for trial in small))
    ranker = Ranker(shortlist, order, fit([*firsts, *others]), THRESHOLD)
    if bench.adopt:
        WEIGHTS.write_text(json.dumps(asdict(ranker), indent=2) + "\n")
    fifths = ((int(5 * ranker.confidence(evidence)), right) for (evidence, right), _ in firsts)
    outcomes = ((f"{n / 5:.1f}–{n / 5 + 0.2:.1f}", bool(right)) for n, right in sorted(fifths))
    yield Row("fit-ranker", "First section right", tally(outcomes))
