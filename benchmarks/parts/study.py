"""What the cards of a real library give away, and the CPU time of pages and reviews."""

import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import cost
from benchmarks.bench import Bench
from benchmarks.page import Row
from vade import Vade
from vade.search.quoting import quote
from vade.workspaces.study import anki
from vade.workspaces.study.cloze import Cloze, clozes
from vade.workspaces.study.deck import Deck
from vade.workspaces.study.faces import face
from vade.workspaces.study.schedule import Grade


def gives_away(cloze: Cloze) -> bool:
    """Whether the front shows the answer's very words. A bare number may be another quantity."""
    front = face(cloze, lambda _: "…").text
    sought = rf"(?<!\w)(?<!\d[.,]){re.escape(cloze.answer)}(?!\w|[.,]\d)"
    return bool(re.search(r"[^\W\d]", cloze.answer) and re.search(sought, front, re.IGNORECASE))


def measure(bench: Bench, name: str, vade: Vade, apkg: Path) -> dict[str, float]:
    library, deck = vade.library, Deck(vade)
    ids = [id for (id,) in library.database.rows("SELECT id FROM passages WHERE NOT apparatus")]
    quotes = filter(None, (quote(library, hit.entry, hit.passage) for hit in library.found(ids)))
    made = [cloze for each in quotes for cloze in clozes(each, vade.vocabulary)]
    leaks = list(filter(gives_away, made))
    for cloze in leaks:
        bench.miss(name, f"{cloze.answer} <- {face(cloze, lambda _: '[…]').text[-330:]}")
    added = deck.add(made)
    grades = (cost.call(lambda: deck.review(deck.queue().card.id, Grade.GOOD)) for _ in range(9))
    return {
        "Cards": len(added),
        "Fronts that show the answer": len(leaks),
        "Grade and next card, s": cost.median(grades).cpu,
        "List all, s": cost.call(deck.cards).cpu,
        "Export all, s": cost.call(lambda: anki.export(deck.cards(), apkg)).cpu,
    }


def run(bench: Bench) -> Iterator[Row]:
    for name in bench.names or ["clinic"]:
        with TemporaryDirectory() as scratch:
            with bench.opened(name) as kept:
                folder = kept.library.folder
            with Vade(shutil.copytree(folder, Path(scratch, "library"))) as vade:
                yield Row("study", name, measure(bench, name, vade, Path(scratch, "deck.apkg")))
