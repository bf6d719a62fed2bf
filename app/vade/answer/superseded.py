"""What has become of an answer's sources: superseded, retracted, in the bin or erased."""

from dataclasses import replace

from vade.answer.answer import Answer, Note, NoteKind
from vade.library.editions_links import name, names
from vade.library.library import Library
from vade.library.records import Entry

ERASED = "This source has been erased from your library."
BINNED = "This source is in the bin, so it no longer answers."
_KINDS = (NoteKind.RETRACTED, NoteKind.SUPERSEDED, NoteKind.REMOVED)


def standing(library: Library, entry: Entry | None) -> list[Note]:
    """What must be said wherever the document is cited. None stands for one that is gone."""
    if entry is None:
        return [Note(NoteKind.REMOVED, ERASED)]
    notes = []
    if entry.provenance.retracted:
        notes.append(Note(NoteKind.RETRACTED, f"{name(entry)} has been retracted."))
    if entry.superseded_by:
        _, newer = names(entry, library.entry(entry.superseded_by))
        text = f"Superseded by {newer}. Check the newer edition before you act on this."
        notes.append(Note(NoteKind.SUPERSEDED, text))
    if entry.binned:
        notes.append(Note(NoteKind.REMOVED, BINNED))
    return notes


def current(answer: Answer, library: Library) -> Answer:
    """The answer with its quotes' standing as it is today, whenever it was given."""
    sources: dict[tuple[str, str | None], list[int]] = {}
    for number, quote in enumerate(answer.quotes):
        sources.setdefault((quote.sha256, quote.record), []).append(number)
    quotes, notes = list(answer.quotes), list[Note]()
    for source, numbers in sources.items():
        entry = library.find(*source)
        notes += [replace(note, quotes=tuple(numbers)) for note in standing(library, entry)]
        if entry is None:
            continue
        for number in numbers:
            about = replace(quotes[number].provenance, retracted=entry.provenance.retracted)
            superseded = entry.superseded_by is not None
            quotes[number] = replace(quotes[number], provenance=about, superseded=superseded)
    others = [note for note in answer.notes if note.kind not in _KINDS]
    return replace(answer, quotes=tuple(quotes), notes=(*notes, *others))
