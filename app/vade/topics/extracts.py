"""Cuts the section to show round a line, with the notes that its source needs."""

from collections.abc import Sequence
from dataclasses import replace

from vade.answer.answer import Note
from vade.answer.notes import age_notes
from vade.answer.safety.safety_notes import flags
from vade.answer.source_status import reading_notes, standing
from vade.document import CELL, Kind, Location, Passage
from vade.library.library import Library
from vade.readers.passages import context_of
from vade.search.extent import REACH, Extent, Stretch
from vade.search.quote import Quote
from vade.search.quoting import quote
from vade.search.section import Section
from vade.search.sectioning import section
from vade.topics.source import Source


def quote_at(library: Library, source: Source, place: Location) -> Quote:
    block = source.blocks[place.block]
    text, context = block.text[place.start : place.end], context_of(block.path, block.heads)
    made = quote(library, source.entry, Passage(text, context, block.kind, (place,)))
    if made is None:
        raise LookupError  # `Library.steadily` then asks again.
    return made


def cited(library: Library, source: Source, place: Location) -> Quote:
    """A cell alone would not say what its row is about."""
    block = source.blocks[place.block]
    whole = Location(place.block, 0, len(block.text))
    return quote_at(library, source, whole if CELL in block.text else place)


def section_at(library: Library, source: Source, key: Quote, run: range) -> Section:
    """A screenful of the run of blocks, with the key in it."""
    at = key.locations[0].block
    near = range(max(run.start, at - REACH // 2), min(run.stop, at + REACH))
    blocks = dict(zip(near, library.blocks(source.entry.id, near.start, near.stop), strict=True))
    extent = Stretch(blocks).extent(key.locations, {}, blocks.__contains__, whole=True)
    return section(source.entry, blocks, _with_edges(source, extent), key)


def notes_on(library: Library, source: Source, quotes: Sequence[Quote]) -> tuple[Note, ...]:
    entry = source.entry
    found = *standing(library, entry), *reading_notes(entry), *flags(quotes), *age_notes(quotes[0])
    return tuple(dict.fromkeys(replace(note, quotes=()) for note in found))


def _with_edges(source: Source, extent: Extent) -> Extent:
    """The run may be only part of what stands under its heading."""
    blocks, first, last = source.blocks, extent.places[0], extent.places[-1]
    opening = blocks[first.block]
    heading = first.block if opening.kind is Kind.HEADING else opening.parent
    earlier = heading is not None and first.block > heading + 1
    following = blocks[last.block + 1 : last.block + 2]
    later = any(
        None not in (heading, b.parent) and (b.parent or 0) >= (heading or 0) for b in following
    )
    cut = last.end < len(blocks[last.block].text)
    return Extent(extent.places, earlier or first.start > 0, later or cut)
