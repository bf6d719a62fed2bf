"""Vade's encoders against sentence-transformers, on the same models and passages.

The two take turns, so that other load falls on both. sentence-transformers is timed at its default
batch size and at a smaller one, which pads less.
"""

import json
import random
import subprocess
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from subprocess import PIPE

import numpy as np
from numpy.typing import NDArray

from benchmarks.bench import HERE, Bench, existing
from benchmarks.page import Row
from benchmarks.peer.make_environment import python_of
from vade import readers
from vade.document import Document
from vade.folders import models_folder
from vade.inference.encoders.runtime import Reranker
from vade.inference.models import Models
from vade.library.records import embedded_text
from vade.readers.passages import cut

BATCH_SIZES = (32, 8)
EMBEDDED_A_TURN = 256
RERANKED_A_QUESTION = 40
QUESTIONS_A_TURN = 3
# PyTorch's threads spin for a while after their work, on the cores that Vade needs next.
SETTLE_SECONDS = 0.25


def passages_of(library: Path) -> list[str]:
    return [
        embedded_text(document.provenance.title, passage, document.provenance.language)
        for file in sorted(library.glob("*.pdf"))
        for document in readers.read(file, file.name, quick=True)
        if isinstance(document, Document)
        for passage in cut(document.blocks, document.provenance.language)
    ]


class Race:
    def __init__(self, reference: subprocess.Popen[str], models: Models) -> None:
        self._reference = reference
        # As published, like the reference's. A delta changes the weights and not the work.
        self._embedder = models.embedder()
        self._reranker = Reranker(models.folder / "encoders" / "reranker")
        self.seconds: dict[str, Counter[str]] = {"embedding": Counter(), "reranking": Counter()}

    def run(self, texts: list[str], question: str | None = None) -> tuple[NDArray, NDArray]:
        """Vade's and the reference's vectors or, given a question, scores."""
        assert self._reference.stdin and self._reference.stdout
        seconds = self.seconds["reranking" if question else "embedding"]
        started = time.perf_counter()
        ours = (
            self._reranker.scores(question, texts) if question else self._embedder.passages(texts)
        )
        seconds["vade"] += time.perf_counter() - started
        request = {"texts": texts} | ({"question": question} if question else {})
        for size in BATCH_SIZES:
            print(
                json.dumps(request | {"batch_size": size}), file=self._reference.stdin, flush=True
            )
            reply = json.loads(self._reference.stdout.readline())
            seconds[f"reference_batch_{size}"] += reply["seconds"]
        time.sleep(SETTLE_SECONDS)
        return ours, np.array(reply["values"])

    def row(self, task: str, agreement: str) -> Row:
        ours, *theirs = self.seconds[task].values()
        speeds = {"At its best batch size": min(theirs) / ours, "At its default": theirs[0] / ours}
        return Row("encoders", task, speeds | {"Agreement": agreement})


def measure(
    race: Race, models: Models, passages: list[str], asked: list[str], turns: int
) -> Iterator[Row]:
    chance = random.Random(0)
    race.run(passages[:32])
    race.run(passages[:32], asked[0])
    for seconds in race.seconds.values():
        seconds.clear()  # That was the warm-up.
    cosines: list[float] = []
    scores: list[tuple[NDArray, NDArray]] = []
    for _ in range(turns):
        texts = chance.sample(passages, min(EMBEDDED_A_TURN, len(passages)))
        ours, theirs = race.run(texts)
        cosines += (ours * theirs).sum(axis=1).tolist()
        for question in chance.choices(asked, k=QUESTIONS_A_TURN):
            nearest = np.argsort(-ours @ models.embedder().query(question))[:RERANKED_A_QUESTION]
            scores.append(race.run([texts[at] for at in nearest], question))
    ours, theirs = (np.concatenate(side) for side in zip(*scores, strict=True))
    yield race.row("embedding", f"least cosine {min(cosines):.3f}")
    yield race.row("reranking", f"correlation {np.corrcoef(ours, theirs)[0, 1]:.4f}")


def run(bench: Bench) -> Iterator[Row]:
    command = [python_of(existing(bench.peer, "--peer")), HERE / "peer" / "reference.py", "serve"]
    passages, models = passages_of(bench.folder("clinic") / "library"), Models(models_folder())
    asked = [case["question"] for case in bench.questions("clinic")]
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True) as peer:
        yield from measure(Race(peer, models), models, passages, asked, bench.count or 6)
