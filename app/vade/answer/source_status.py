"""What has become of an answer's sources: superseded, retracted, read again, binned or erased."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby

import msgspec

from vade.answer.answer import Answer, Note, NoteKind, Status
from vade.answer.notes import warnings_of
from vade.document import Kind
from vade.library.editions.records import name, names
from vade.library.library import Library
from vade.library.records import Entry
from vade.search.anchors import Anchors, lost_a_heading
from vade.search.quote import Quote, by_source
from vade.search.section import Section
from vade.translation import retold, tr, tr_later

ERASED = tr_later("This source has been erased from your library.")
BINNED = tr_later("This source is in the bin, so it no longer answers.")
HELD = tr_later("This source looks like one patient’s record, so it no longer answers.")
MISREAD = tr_later(
    "Vade has read this source again, and no longer finds these words as they are here. They may "
    "have been misread, struck out or hidden. Check the source before you act on this."
)
REFILED = tr_later(
    "Vade has read this source again, and has corrected the headings above these words. Check that "
    "they still answer the question."
)
OLD_READING = tr_later(
    "This source was read by an earlier Vade, which could misplace headings and quote struck or "
    "hidden text. Check it against the original."
)
_KINDS = (
    NoteKind.RETRACTED,
    NoteKind.CAVEAT,
    NoteKind.SUPERSEDED,
    NoteKind.REMOVED,
    NoteKind.OLD_READING,
)


class _Cited(msgspec.Struct):
    sha256: str
    record: str | None


class _Saved(msgspec.Struct):
    """The little of a saved answer that a list of them needs."""

    status: Status
    quotes: list[_Cited]


def standing(library: Library, entry: Entry | None) -> list[Note]:
    """What must be said wherever the document is cited. None stands for one that is gone."""
    if entry is None:
        return [Note(NoteKind.REMOVED, retold(ERASED))]
    notes = list(warnings_of(entry.provenance, name(entry)))
    if entry.superseded_by:
        _, newer = names(entry, library.entry(entry.superseded_by))
        text = tr("Superseded by {newer}. Check the newer edition before you act on this.").format(
            newer=newer
        )
        notes.append(Note(NoteKind.SUPERSEDED, text))
    if entry.binned:
        notes.append(Note(NoteKind.REMOVED, retold(HELD if entry.held else BINNED)))
    return notes


def reading_notes(entry: Entry | None) -> list[Note]:
    return [Note(NoteKind.OLD_READING, retold(OLD_READING))] if entry and entry.outdated else []


def current(answer: Answer, library: Library) -> Answer:
    """The answer with its quotes' standing as it is today, whenever it was given."""
    quotes, notes, anchors = list(answer.quotes), list[Note](), Anchors(library)
    for source, numbers in by_source(answer.quotes).items():
        entry = library.find(*source)
        said = [*standing(library, entry), *reading_notes(entry)]
        notes += [replace(note, quotes=tuple(numbers)) for note in said]
        if entry is None:
            continue
        for number in numbers:
            then = quotes[number]
            quotes[number], found = anchors.place(then)
            if not found or lost_a_heading(then, quotes[number]):
                notes.append(
                    Note(NoteKind.READ_AGAIN, retold(REFILED if found else MISREAD), (number,))
                )
            now = entry.provenance
            about = replace(quotes[number].provenance, retracted=now.retracted, caveat=now.caveat)
            superseded = entry.superseded_by is not None
            quotes[number] = replace(quotes[number], provenance=about, superseded=superseded)
    others = [note for note in answer.notes if note.kind not in _KINDS and note not in notes]
    cautions = tuple(replace(c, quote=anchors.place(c.quote).quote) for c in answer.cautions)
    answer = replace(answer, quotes=tuple(quotes), notes=(*notes, *others), cautions=cautions)
    return replace(answer, sections=tuple(_sections(answer)))


def _sections(answer: Answer) -> list[Section]:
    """What an earlier reading put round a quote may be wrong, so that quote stands alone."""
    sections, alone = [], dict(enumerate(answer.quotes))
    for section in answer.sections:
        own = [answer.quotes[number] for number in section.quotes]
        if all(quote.reader == section.reader and quote.locations for quote in own):
            now = own[0] if own else section
            sections.append(replace(section, provenance=now.provenance, superseded=now.superseded))
            alone = {number: alone[number] for number in alone if number not in section.quotes}
    banded = any(note.kind is NoteKind.NEEDS_VALUE for note in answer.notes)

    def whole(numbered: tuple[int, Quote]) -> object:
        """The bands of a table, or the parts of the first list, are one answer."""
        number, one = numbered
        listed = one.kind is Kind.ITEM and one.path == answer.quotes[0].path
        return (one.sha256, one.record, one.path, one.side) if banded or listed else number

    sections += [Section.of(dict(group)) for _, group in groupby(alone.items(), whole)]
    return sorted(sections, key=lambda section: section.quotes[:1])


def flags(saved: Sequence[str], library: Library) -> list[str]:
    """For each saved answer, the first warning about a source that it rests on, if any."""

    @cache
    def warnings(sha256: str, record: str | None) -> list[Note]:
        return standing(library, library.find(sha256, record))

    return [
        next((note.text for source in _sources(answer) for note in warnings(*source)), "")
        for answer in saved
    ]


def _sources(saved: str) -> list[tuple[str, str | None]]:
    answer = msgspec.json.decode(saved, type=_Saved)
    answered = answer.status is Status.ANSWERED
    return [(quote.sha256, quote.record) for quote in answer.quotes if answered]
