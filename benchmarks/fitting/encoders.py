"""Trains the deltas in models/ for the question's side of the embedder, and the cross-encoder.

The `first` round leaves out the two libraries on which the ranker's weights are then fitted. The
`second` goes on from it with those too. The `third` asks a third again, with idle details of a
patient. Each keeps its results in the folder --cache.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch

from benchmarks.bench import Bench, existing
from benchmarks.fitting.adapted import Adapted, Gradients
from benchmarks.fitting.details import detailed
from benchmarks.fitting.lessons import Lesson, lessons
from benchmarks.page import Row
from vade.folders import CATALOGUE, models_folder
from vade.inference import catalogue
from vade.inference.download import download
from vade.inference.encoders.card import Card
from vade.progress import Watch

FIRST = ["clinic/library", "africa/unlabelled", "americas/unlabelled"]
SET_ASIDE = ["africa/library", "americas/library"]
COSINE, KEYWORDS = 25, 5
"""The embedder learns what keywords miss, as the two are summed with these weights."""
WARMTH = 2.5
"""Divides the cross-encoder's logits, so that they keep the range of any other reranker's."""
HIDDEN = 0.35
"""The weight of asking again with the answer hidden, so that a score means something alone."""
RIVALS, TOGETHER = 5, 8
DETAILED = 0.8
RECALLED = 3
"""The cross-encoder's later rounds repeat one earlier question in so many."""
FAINT = 0.12
"""A text with a smaller slope is only sometimes run backwards, which halves that work."""


def teach_embedder(model: Adapted, group: Sequence[Lesson], _: Random) -> tuple[float, Gradients]:
    """Against every passage of the shelf, whose stored vectors stay as they are."""
    vectors = model([(lesson.query.text,) for lesson in group])
    losses, slopes = [], []
    for lesson, vector in zip(group, vectors.detach().numpy(), strict=True):
        shares = torch.from_numpy(retrieved(lesson, vector)).log_softmax(0)
        passages = torch.from_numpy(lesson.shelf.vectors)
        losses.append(-float(shares[lesson.at]))
        slopes.append(COSINE * (shares.exp() @ passages - passages[lesson.at]) / len(group))
    return float(np.mean(losses)), model.gradients([vectors], [torch.stack(slopes)])


def retrieved(lesson: Lesson, vector: np.ndarray) -> np.ndarray:
    return COSINE * (lesson.shelf.vectors @ vector) + KEYWORDS * lesson.keywords()


def teach_reranker(
    model: Adapted, asked: tuple[str, dict[str, float]], draw: Random
) -> tuple[float, Gradients]:
    """The texts compete with each other, and with "none answers", whose logit is zero."""
    question, texts = asked
    logits = [model([(question, text)]) for text in texts]
    scores = torch.cat(logits).detach().requires_grad_()
    odds, chances = (scores / WARMTH).exp(), torch.tensor(list(texts.values()))

    def none_of(start: int) -> torch.Tensor:
        return odds[start:].sum().log1p() - (odds[start:] @ chances[start:]).log1p()

    if chances[0]:
        loss = odds.sum().log1p() - (odds @ chances).log() + HIDDEN * none_of(1)
    else:
        loss = none_of(0)
    [slopes] = torch.autograd.grad(loss, scores)
    kept = [
        (logit, slope[None] / min(chance, 1))
        for logit, slope in zip(logits, slopes, strict=True)
        if (chance := abs(float(slope)) * WARMTH / FAINT) > draw.random()
    ]
    return loss.item(), model.gradients([pair[0] for pair in kept], [pair[1] for pair in kept])


def train_embedder(model: Adapted, taught: Sequence[Lesson], draw: Random) -> None:
    order = [lesson for lesson in draw.sample(taught, len(taught)) if lesson.kind != "absent"]
    model.train(_groups(order), partial(teach_embedder, model), 5e-4, 2)


def train_reranker(
    model: Adapted, embedder: Adapted, taught: Sequence[Lesson], draw: Random, details: bool
) -> None:
    asked = []
    for group in _groups(draw.sample(taught, len(taught))):
        with torch.no_grad():
            vectors = embedder([(lesson.query.text,) for lesson in group]).numpy()
        for lesson, vector in zip(group, vectors, strict=True):
            count = RIVALS - 2 * (lesson.kind == "absent" or details)
            texts, question = (
                lesson.texts(retrieved(lesson, vector), count, draw),
                lesson.query.text,
            )
            if details and lesson.kind != "vignette" and draw.random() < DETAILED:
                question = detailed(lesson.query, next(iter(texts)), draw)
            asked.append((question, texts))
    model.train(asked, partial(teach_reranker, model), 4e-4 if details else 1e-3, 12)


def _groups(order: Sequence[Lesson]) -> list[Sequence[Lesson]]:
    return [order[start : start + TOGETHER] for start in range(0, len(order), TOGETHER)]


def _base(role: str, cache: Path) -> Adapted:
    listing = catalogue.load().encoders[role]
    download(listing.releases[0], cache / role, Watch(), listing.title)
    return Adapted(cache / role, scores=role == "reranker")


def run(bench: Bench) -> Iterator[Row]:
    cache = existing(Path(bench.cache) if bench.cache else None, "--cache")
    models = {role: _base(role, cache) for role in ("embedder", "reranker")}
    taught: list[Lesson] = []
    for name, folders in ("first", FIRST), ("second", SET_ASIDE), ("third", []):
        new = [lesson for folder in folders for lesson in lessons(bench, folder)]
        taught, recalled = taught + new, taught[0 if new else 1 :: RECALLED]
        for role, model in models.items():
            installed = models_folder() / "encoders" / role
            base, kept = Card.load(installed).digest, cache / name / f"{role}.safetensors"
            if kept.exists():
                model.load(kept)
            elif role == "reranker":
                train_reranker(model, models["embedder"], new + recalled, Random(name), not new)
            elif new:
                train_embedder(model, taught, Random(name))
            kept.parent.mkdir(exist_ok=True)
            model.save(kept, base)
            if bench.adopt:
                model.save(CATALOGUE / kept.name, base)
        yield Row("fit-encoders", name, {"Questions": str(len(taught))})
        if bench.names == [name]:
            break
