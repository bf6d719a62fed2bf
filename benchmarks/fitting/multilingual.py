"""Trains the delta in models/ for the multilingual cross-encoder, as the English one is trained.

The questions are French, Spanish and Portuguese, and the passages English. So no document in those
languages has a part in it. The base model is downloaded into the folder --cache.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.bench import HERE, Bench, cases, existing
from benchmarks.fitting.adapted import Adapted
from benchmarks.fitting.encoders import FIRST, SET_ASIDE, retrieved, teach_reranker
from benchmarks.fitting.lessons import shelf_of
from benchmarks.page import Row
from vade.folders import CATALOGUE, models_folder
from vade.inference import catalogue
from vade.inference.download import download
from vade.inference.encoders.card import Card
from vade.inference.models import MULTILINGUAL
from vade.progress import Watch

KEPT = 4
"""The lowest layers are what the languages share, and stay as they are."""
RIVALS = 4


def _asked(bench: Bench, folder: str, draw: Random) -> Iterator[tuple[str, dict[str, float]]]:
    """The rivals are those of the English question that each was made from."""
    shelf, files = shelf_of(bench, folder), sorted(HERE.glob("questions/translated/*.jsonl"))
    rows = [row for file in files for row in cases(file) if row["file"].startswith(folder)]
    for row in rows[:: bench.every]:
        for lesson in shelf.lessons([row | {"question": row["english"]}]):
            vector = shelf.vade.models.embedder().query(lesson.query.text)
            yield row["question"], lesson.texts(retrieved(lesson, vector), RIVALS, draw)


def run(bench: Bench) -> Iterator[Row]:
    cache = existing(Path(bench.cache) if bench.cache else None, "--cache")
    listing, draw = catalogue.load().extras[MULTILINGUAL], Random(0)
    base = Card.load(models_folder() / "encoders" / MULTILINGUAL).digest
    download(listing.releases[0], cache / MULTILINGUAL, Watch(), listing.title)
    asked = [one for folder in FIRST + SET_ASIDE for one in _asked(bench, folder, draw)]
    model = Adapted(cache / MULTILINGUAL, scores=True, kept=KEPT)
    model.train(draw.sample(asked, len(asked)), partial(teach_reranker, model), 1e-3, 8)
    model.save((CATALOGUE if bench.adopt else cache) / f"{MULTILINGUAL}.safetensors", base)
    yield Row("fit-multilingual", MULTILINGUAL, {"Questions": str(len(asked))})
