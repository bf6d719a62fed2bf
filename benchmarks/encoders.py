"""Vade's encoders against sentence-transformers on the same models and passages. Prints JSON.

DATA holds library/ and questions.jsonl. The two take turns, so that other load falls on both.
sentence-transformers is timed at its default batch size and at a smaller one, which pads less;
the targets are judged against the faster. Exits with 1 if a target is missed.
"""

import argparse
import json
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import trial
from peer.make_environment import python_of
from trial import Row
from vade import readers
from vade.document import Document
from vade.folders import models_folder
from vade.inference.models import Models
from vade.library.records import embedded_text
from vade.readers.passages import cut

TARGET_SPEED = 2.0
TARGET_COSINE = 0.98
BATCH_SIZES = (32, 8)
EMBEDDED_A_TURN = 256
RERANKED_A_QUESTION = 40
QUESTIONS_A_TURN = 3
# PyTorch's threads spin for a while after their work, on the cores that Vade needs next.
SETTLE_SECONDS = 0.25


def passages_of(library: Path) -> list[str]:
    return [
        embedded_text(document.provenance.title, passage)
        for file in sorted(library.glob("*.pdf"))
        for document in readers.read(file, file.name, quick=True)
        if isinstance(document, Document)
        for passage in cut(document.blocks)
    ]


class Race:
    def __init__(self, reference: subprocess.Popen[str], models: Models) -> None:
        self._reference = reference
        self._embedder, self._reranker = models.embedder(), models.reranker()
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

    def speeds(self, task: str, texts: int) -> Row:
        rates = {side: texts / seconds for side, seconds in self.seconds[task].items()}
        theirs = [rate for side, rate in rates.items() if side != "vade"]
        return {
            "texts_a_second": {side: round(rate, 1) for side, rate in rates.items()},
            "times_as_fast": round(rates["vade"] / max(theirs), 2),
            "times_as_fast_as_default": round(rates["vade"] / theirs[0], 2),
        }


def measure(race: Race, models: Models, passages: list[str], asked: list[str], turns: int) -> Row:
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
    return {
        "embedding": race.speeds("embedding", len(cosines))
        | {"least_cosine": round(min(cosines), 4), "mean_cosine": round(np.mean(cosines), 4)},
        "reranking": race.speeds("reranking", len(ours))
        | {
            "correlation": round(np.corrcoef(ours, theirs)[0, 1], 4),
            "largest_difference": round(np.abs(ours - theirs).max(), 3),
            "same_first": round(np.mean([a.argmax() == b.argmax() for a, b in scores]), 3),
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", type=Path, required=True, help="the peer's environment")
    parser.add_argument("--turns", type=int, default=6)
    arguments = parser.parse_args()
    passages = passages_of(arguments.data / "library")
    asked = [case["question"] for case in trial.cases(arguments.data, 1)]
    models = Models(models_folder())
    command = [python_of(arguments.peer), trial.PEER / "reference.py", "serve"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as peer:
        report = measure(Race(peer, models), models, passages, asked, arguments.turns)
    met = report["embedding"]["least_cosine"] >= TARGET_COSINE and all(
        task["times_as_fast"] >= TARGET_SPEED for task in report.values()
    )
    about = {
        "computer": trial.computer(),
        "mean_characters": sum(map(len, passages)) // len(passages),
    }
    print(json.dumps(about | report | {"targets_met": met}, indent=2))
    sys.exit(not met)


if __name__ == "__main__":
    main()
