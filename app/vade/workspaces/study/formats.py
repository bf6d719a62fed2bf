"""Bookmarks, cards and concept pages as JSON for programs and as text for people."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from textwrap import indent
from typing import Any

from vade.answer.answer import Note
from vade.answer.formats import quote_json, quote_text
from vade.workspaces.study.bookmarks import Bookmark
from vade.workspaces.study.cloze import Cloze
from vade.workspaces.study.concepts.concept import Concept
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


def concept_json(concept: Concept) -> dict[str, Any]:
    return {
        "name": concept.name,
        "role": concept.role.value,
        "mentioned": concept.mentioned,
        "sections": {
            topic.value: list(map(_source_json, quotes))
            for topic, quotes in concept.sections.items()
        },
        "related": [
            {"name": e.name, "words": e.words, "relation": e.relation.value, "limited": e.limited}
            | _source_json(e.source)
            for e in concept.edges
        ],
        "notes": [{"kind": note.kind.value, "text": note.text} for note in concept.notes],
    }


def concept_text(concept: Concept) -> str:
    role = concept.role.value if concept.listed else f"in no vocabulary; read as a {concept.role}"
    read = f", read from “{concept.typed}”" * (concept.typed.casefold() != concept.name.casefold())
    parts = [f"{concept.name} ({role}){read}", *_noted(concept.notes)]
    if not concept.mentioned:
        return "\n".join([*parts, "No passage in your library mentions it."])
    parts.append("Quotes sorted by rule: a selection, not a complete account.")
    shown: list[Sourced] = []

    def numbered(source: Sourced) -> str:
        shown.append(source)
        return source_text(source, len(shown))

    for topic, quotes in concept.sections.items():
        parts.append(topic.replace("_", " ").upper())
        parts += map(numbered, quotes) if quotes else ["Nothing was found in your library."]
    parts += ["RELATED"] * bool(concept.edges)
    for edge in concept.edges:
        relation = edge.relation.replace("_", " ") + ", with provisos" * edge.limited
        known = edge.source in shown
        cited = f" [{shown.index(edge.source) + 1}]" if known else f"\n{numbered(edge.source)}"
        parts.append(f"{edge.words}: {relation}{cited}")
    return "\n\n".join(parts)
