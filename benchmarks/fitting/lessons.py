"""Training questions, each with the passage that its phrase names and the wrong ones near it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from random import Random

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.fuzz import partial_ratio

from benchmarks.bench import HERE, Bench, Case, cases
from vade.clinical.population.judge import holds
from vade.engine import Vade
from vade.library.records import Found
from vade.search.patient_clause import narrowed
from vade.search.placed_passage import PlacedPassage
from vade.search.query import Query, prepare

_LEAST_MATCH = 80
_KEYWORD_HITS = 200
_RIVALS = 20
_PROTOCOL = 12  # passages either side


@dataclass(frozen=True)
class Lesson:
    shelf: "Shelf"
    query: Query
    kind: str
    phrase: str
    at: int
    """Its passage's place on the shelf: of an `absent` question, the one that looks most right."""
    hits: list[tuple[int, float]]

    def keywords(self) -> NDArray[np.float32]:
        """BM25 for each passage of the shelf, as a share of the best."""
        scores = np.full(len(self.shelf.passages), 0.8 * self.hits[-1][1], np.float32)
        for id, score in self.hits:
            scores[self.shelf.places[id]] = score
        return scores / self.hits[0][1]

    def texts(self, scores: NDArray[np.float32], count: int, draw: Random) -> dict[str, float]:
        """Its own passage and `count` rivals, each with the chance that it answers."""
        best = np.argsort(-scores)[:_RIVALS].tolist()
        drawn = sorted(best, key=lambda at: draw.expovariate(1 / (best.index(at) + 1.5)))
        beside = (self.at + draw.choice((-2, -1, -1, 1, 1, 2))) % len(scores)
        own = self._placed(self.at)
        texts = {own.read_out: float(self.kind != "absent")}
        for at in drawn[0], beside, *drawn[1:]:
            rival = self._placed(at)
            # Rules compare a value with a band, which so small a model cannot learn to do.
            outside = any(holds(value, *rival.populations).outside for value in self.query.values)
            if not (outside or rival.passage.apparatus) and len(texts) <= count:
                texts.setdefault(rival.read_out, self._doubt(own, rival, abs(at - self.at)))
            if len(texts) > count:
                break
        return texts

    def _doubt(self, own: PlacedPassage, rival: PlacedPassage, apart: int) -> float:
        """One rival in ten answers too, and to push it down with full force would teach noise."""
        if self.kind == "absent":
            return 0.03
        in_protocol = self.kind == "regimen" and apart < _PROTOCOL
        if in_protocol or self.phrase in _letters(rival.passage.text):
            return 0.4
        return 0.03 if rival.entry.id == own.entry.id else 0.1

    def _placed(self, at: int) -> PlacedPassage:
        found, library = self.shelf.passages[at], self.shelf.vade.library
        lineage = library.lineage(found.entry.id, found.passage.locations[0].block)
        passage = narrowed(found.passage, self.query, found.entry.provenance.language)
        return PlacedPassage(found.entry, passage, lineage=lineage)


class Shelf:
    """One folder's documents, as a library of their own."""

    def __init__(self, vade: Vade) -> None:
        self.vade, library = vade, vade.library
        ids = [id for (id,) in library.database.rows("SELECT id FROM passages ORDER BY id")]
        self.passages = library.found(ids)
        self.places = {found.id: at for at, found in enumerate(self.passages)}
        vectors = library.vectors(vade.models.embedder().name, ids)
        self.vectors = np.array([vectors[found.id] for found in self.passages])
        self._pages: dict[tuple[str, int | None], list[Found]] = defaultdict(list)
        for found in self.passages:
            self._pages[found.entry.file, found.passage.page].append(found)

    def lessons(self, rows: Sequence[Case]) -> Iterator[Lesson]:
        vade = self.vade
        for row in rows:
            file, phrase = PurePosixPath(row["file"]).name, _letters(row["phrase"])
            near = self._pages[file, row["page"]] + self._pages[file, row["page"] - 1][-3:]
            matches = {found.id: _match(phrase, _letters(found.passage.text)) for found in near}
            if max(matches.values(), default=0) >= _LEAST_MATCH:
                query = prepare(vade.read(row["question"]), vade.library, vade.vocabulary)
                at = self.places[max(matches, key=matches.__getitem__)]
                if hits := vade.library.keyword_search(query.keywords, _KEYWORD_HITS):
                    yield Lesson(self, query, row.get("kind", ""), phrase, at, hits)


def lessons(bench: Bench, folder: str) -> list[Lesson]:
    """All the training questions on a folder such as "africa/unlabelled"."""
    files = [*bench.folder("training").glob("*.jsonl"), *HERE.glob("questions/training/*.jsonl")]
    rows = [row for file in sorted(files) for row in cases(file) if row["file"].startswith(folder)]
    return list(shelf_of(bench, folder).lessons(rows[:: bench.every]))


def shelf_of(bench: Bench, folder: str) -> Shelf:
    vade = Vade(bench.libraries / folder.removesuffix("/library").replace("/", "-"))
    vade.add([bench.folder(folder)])
    return Shelf(vade)


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())


def _match(phrase: str, text: str) -> float:
    """`partial_ratio` is perfect for any scrap that the phrase holds."""
    return partial_ratio(phrase, text) * min(1, len(text) / len(phrase))
