"""Bookmarks and cards as JSON for programs and as text for people."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from textwrap import indent
from typing import Any

from vade.answer.answer import Note
from vade.answer.formats import quote_json, quote_text
from vade.workspaces.study.bookmarks import Bookmark
from vade.workspaces.study.cloze import Cloze
from vade.workspaces.study.deck import Card, Proposal
from vade.workspaces.study.faces import back, front, warnings
from vade.workspaces.study.schedule import rounded
from vade.workspaces.study.sources import Sourced, stamp

_ERASED = "Its quote went when the source was erased from your library."


def local(when: datetime) -> str:
    return f"{when.astimezone():%Y-%m-%d %H:%M}"


def _source_json(source: Sourced | None) -> dict[str, Any]:
    notes = [{"kind": n.kind.value, "text": n.text} for n in (source.notes if source else ())]
    return {"quote": quote_json(source.quote) if source else None, "notes": notes}


def _noted(notes: Iterable[Note]) -> list[str]:
    return [f"Note: {note.text}" for note in notes]


def _under(first: str, lines: Iterable[str]) -> str:
    return "\n".join([first, *(indent(line, "    ") for line in lines)])


def source_text(source: Sourced, number: int) -> str:
    first, *rest = quote_text(source.quote, number).splitlines()
    return "\n".join([_under(first, _noted(source.notes)), *rest])


def bookmark_json(bookmark: Bookmark) -> dict[str, Any]:
    own = {"id": bookmark.id, "note": bookmark.note, "made_at": stamp(bookmark.made_at)}
    return own | _source_json(bookmark.source)


def bookmark_text(bookmark: Bookmark) -> str:
    source, id = bookmark.source, bookmark.id
    quoted = source_text(source, id) if source else f"[{id}] {_ERASED}"
    return _under(quoted, [f"Your note: {bookmark.note}"] * bool(bookmark.note))


def card_json(card: Card) -> dict[str, Any]:
    cloze = card.cloze
    own = {
        "id": card.id,
        "front": front(cloze),
        "answer": cloze.answer,
        "due_at": stamp(card.due_at),
    }
    return own | _source_json(Sourced(cloze.quote, card.notes))


def _answered(cloze: Cloze, notes: Sequence[Note]) -> list[str]:
    said = _noted(warnings(cloze, notes, revealed=True))
    return [*said, back(cloze), *cloze.quote.notes, f"Source: {cloze.quote.reference}"]


def card_text(card: Card) -> str:
    return _under(f"[{card.id}] due {local(card.due_at)}", _answered(card.cloze, card.notes))


def proposal_text(proposal: Proposal, number: int) -> str:
    cloze = proposal.cloze
    first = f"{number}. {cloze.answer}" + " (already a card)" * proposal.held
    first += " (like a card that you have)" * proposal.alike
    return _under(first, [*_noted(warnings(cloze, proposal.notes, revealed=True)), front(cloze)])


def side_text(card: Card, *, revealed: bool) -> str:
    if revealed:
        return "\n".join(_answered(card.cloze, card.notes))
    return "\n".join([*_noted(warnings(card.cloze, card.notes, revealed=False)), front(card.cloze)])


def grades_text(card: Card) -> str:
    return " · ".join(
        "{} {} ({} {})".format(done.grade.value, done.grade.name.lower(), *rounded(done.interval))
        for done in card.outcomes()
    )
