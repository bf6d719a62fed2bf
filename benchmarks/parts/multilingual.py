"""What each multilingual model is worth, on the calibration questions of `latin`.

The models' folder must hold the multilingual reranker. --cache names the folder of a multilingual
embedder's checkpoint.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.bench import HERE, Bench, Case, cases, existing
from benchmarks.fitting.ranker import worth
from benchmarks.page import Row, tally
from benchmarks.parts.scorer import ANSWERS
from vade.answer.formats import to_json
from vade.answer.selection import Finder
from vade.clinical.lists import ENGLISH
from vade.engine import Vade
from vade.inference.encoders.bert import convert_embedder
from vade.inference.encoders.runtime import Embedder, Reranker
from vade.inference.models import MULTILINGUAL
from vade.library.records import NO_FILTERS, embedded_text
from vade.search.query import prepare
from vade.search.searcher import SHORTLIST

_SHOWN = "section_right", "first_right", "right_when_answered", "absent_declined"


def rerankers(bench: Bench, vade: Vade, asked: list[Case]) -> Iterator[Row]:
    folder, documents = existing(vade.models.encoder_folder(MULTILINGUAL)), bench.folder("latin")
    seconds = {"None": None, "As published": Reranker(folder), "Tuned": vade.models.multilingual()}
    for name, second in seconds.items():
        searcher = replace(vade.searcher(), multilingual=lambda second=second: second)
        finder = Finder(searcher, vade.vocabulary)
        answers = [to_json(finder.find(vade.read(case["question"]), NO_FILTERS)) for case in asked]
        found = bench.scoring().clinic_figures(asked, answers, documents / "library", False)
        yield Row("multilingual-reranker", name, {ANSWERS[key]: found[key] for key in _SHOWN})


def embedders(bench: Bench, vade: Vade, asked: list[Case]) -> Iterator[Row]:
    """By vectors alone, over every passage."""
    library, english, score = vade.library, vade.models.embedder(), bench.scoring()
    ids = [id for (id,) in library.database.rows("SELECT id FROM passages ORDER BY id")]
    found, stored = library.found(ids), library.vectors(english.name, ids)
    with TemporaryDirectory() as folder:
        convert_embedder(existing(Path(bench.cache or ""), "--cache"), Path(folder))
        other = Embedder(Path(folder))
    as_written = [embedded_text(f.entry.provenance.title, f.passage, ENGLISH) for f in found]
    ways = {
        "English, word for word": (
            np.array([stored[one.id] for one in found]),
            lambda text: english.query(prepare(vade.read(text), library, vade.vocabulary).text),
        ),
        "Multilingual, as published": (other.passages(as_written), other.query),
    }
    for name, (vectors, sought) in ways.items():
        outcomes = []
        for case in (case for case in asked if "must" in case):
            nearest = [found[at] for at in np.argsort(-vectors @ sought(case["question"]))]
            right = [worth(case, f.entry, f.passage, score) == 1 for f in nearest[:SHORTLIST]]
            outcomes += ("First", right[0]), (f"Among {SHORTLIST}", any(right))
        yield Row("multilingual-embedder", name, tally(outcomes))


def run(bench: Bench) -> Iterator[Row]:
    asked = cases(HERE / "questions" / "calibration-latin.jsonl")[:: bench.every]
    with bench.opened("latin") as vade:
        for part in rerankers, embedders:
            if part.__name__ in (bench.names or [part.__name__]):
                yield from part(bench, vade, asked)
