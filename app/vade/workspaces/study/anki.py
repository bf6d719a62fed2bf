"""Cards as an Anki package. Importing a later export updates them and keeps their progress."""

import io
import re
import sqlite3
import time
import zipfile
from collections.abc import Sequence
from contextlib import closing
from itertools import count
from pathlib import Path

import genanki  # type: ignore[import-untyped]
from markupsafe import Markup, escape

from vade.errors import VadeError
from vade.library.transfer.saving import save
from vade.system.templates import render
from vade.workspaces.study.deck import Card
from vade.workspaces.study.faces import face, warnings

SUFFIX = ".apkg"
# Anki knows a note type and a deck by these numbers, so they can never change.
_NOTE_TYPE, _DECK = 1_735_208_117, 1_735_208_118


def export(cards: Sequence[Card], path: Path) -> None:
    if not cards:
        raise VadeError("There are no cards to export. Make some from a quote first.")
    if path.suffix.lower() != SUFFIX:
        raise VadeError(f"Anki opens only a file whose name ends in {SUFFIX}, and {path} does not.")
    save(path, _package(cards))


def _package(cards: Sequence[Card]) -> bytes:
    template = {
        "name": "Cloze",
        "qfmt": "{{Warning}}{{cloze:Text}}",
        "afmt": "{{cloze:Text}}{{Extra}}<div class=small>{{Source}}</div>",
    }
    fields = [{"name": name} for name in ("Text", "Warning", "Extra", "Source")]
    model = genanki.Model(
        _NOTE_TYPE,
        "Vade cloze",
        fields,
        [template],
        render("card", "anki_style"),
        genanki.Model.CLOZE,
    )
    deck = genanki.Deck(_DECK, "Vade")
    for card in sorted(cards, key=lambda card: card.id):
        kinds = {note.kind.value for note in warnings(card.cloze, card.notes, revealed=True)}
        tags = [f"vade::{kind}" for kind in sorted(kinds)]
        deck.add_note(genanki.Note(model, _fields(card), None, tags, card.identity, card.id))
    now = time.time()
    # genanki's own `write_to_file` leaves the quotes behind in a temporary file.
    with closing(sqlite3.connect(":memory:")) as db:
        genanki.Package(deck).write_to_db(db.cursor(), now, count(int(now * 1000)))
        db.commit()
        collection = db.serialize()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        # Given only a name, it stamps the clock's date, and fails before 1980.
        for name, content in ("collection.anki2", collection), ("media", b"{}"):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _fields(card: Card) -> list[str]:
    cloze, quote = card.cloze, card.cloze.quote
    gap = Markup("{{{{c1::{}::{}?}}}}")
    shown = face(cloze, lambda words, asks: gap.format(_escaped(words), asks), _escaped)

    def notes(footnotes: Sequence[str], *, revealed: bool) -> str:
        said = (note.text for note in warnings(cloze, card.notes, revealed=revealed))
        return render("card", "notes", map(_escaped, footnotes), map(_escaped, said))

    return [
        render("card", "in_anki", shown),
        notes((), revealed=False),
        notes(quote.notes, revealed=True),
        str(_escaped(f"{quote.reference} ({quote.file})")),
    ]


def _escaped(text: str) -> Markup:
    """Besides HTML, Anki reads {{c1::…}}, [sound:…] and [latex], and MathJax reads \\(…\\)."""
    text = str(escape(re.sub(r"[\x00-\x1f]", " ", text)))
    text = re.sub(r"[{}:\[]", lambda mark: f"&#{ord(mark[0])};", text)
    return Markup(text.replace("\\", "<span>\\</span>"))
