"""What the cards of a real library give away, and the CPU time of pages and reviews."""

import re
import shutil
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import cost
from benchmarks.bench import Bench
from benchmarks.page import Row
from vade import Vade
from vade.clinical.frame import Frame
from vade.clinical.subjects import Subjects
from vade.search.quoting import quote
from vade.workspaces.study import anki
from vade.workspaces.study.cloze import Cloze
from vade.workspaces.study.deck import Deck
from vade.workspaces.study.faces import face
from vade.workspaces.study.facts import Asks
from vade.workspaces.study.framing import clozes
from vade.workspaces.study.likeness import distinct
from vade.workspaces.study.schedule import Grade


def gives_away(cloze: Cloze) -> bool:
    """Whether the front shows the answer's very words. A bare number may be another quantity."""
    front = face(cloze, lambda *_: "…").text
    worded = (re.escape(answer) for answer in cloze.answers if re.search(r"[^\W\d]", answer))
    return any(re.search(rf"(?<!\w)(?<!\d[.,]){one}(?!\w|[.,]\d)", front, re.I) for one in worded)


def measure(bench: Bench, name: str, vade: Vade, apkg: Path) -> dict[str, float]:
    library, deck = vade.library, Deck(vade)
    ids = [id for (id,) in library.database.rows("SELECT id FROM passages WHERE NOT apparatus")]
    quotes = filter(None, (quote(library, hit.entry, hit.passage) for hit in library.found(ids)))
    subjects = Subjects(vade.vocabulary, Frame(""), language="en")
    sections = (part for _, part in groupby(quotes, lambda one: (one.sha256, one.path)))
    made = [c for part in sections for c, _ in distinct(clozes(library, part, subjects), subjects)]
    doses = [face(cloze, lambda *_: "…").text for cloze in made if cloze.asks is Asks.DOSE]
    leaks = list(filter(gives_away, made))
    for cloze in leaks:
        bench.miss(name, f"{cloze.answer} <- {face(cloze, lambda *_: '[…]').text[-330:]}")
    added = deck.add(made)
    grades = (cost.call(lambda: deck.review(deck.queue().card.id, Grade.GOOD)) for _ in range(9))
    return {
        "Cards": len(added),
        "Fronts that show the answer": len(leaks),
        "Dose cards": len(doses),
        "That name no drug": sum(not subjects.drugs(front) for front in doses),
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
