"""Cuts the section to show round a line, with the notes that its source needs."""

from collections.abc import Iterator, Sequence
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


def section_at(
    library: Library,
    source: Source,
    key: Quote,
    run: range,
    bounds: tuple[Location, Location] | None = None,
) -> Section:
    """A screenful of the run of blocks, with the key in it, from one of `bounds` to the other."""
    at = key.locations[0].block
    near = range(max(run.start, at - REACH // 2), min(run.stop, at + REACH))
    blocks = dict(zip(near, library.blocks(source.entry.id, near.start, near.stop), strict=True))
    stretch = Stretch(blocks, source.entry.provenance.language)
    places = stretch.extent(key.locations, {}, blocks.__contains__, whole=True).places
    if bounds:
        places = tuple(_within(source, places, *bounds))
    return section(source.entry, blocks, _with_edges(source, places), key)


def _within(
    source: Source, places: Sequence[Location], first: Location, last: Location
) -> Iterator[Location]:
    for block, start, end in places:
        if source.blocks[block].kind in (Kind.PARAGRAPH, Kind.ITEM):
            start = max(start, first.start) if block == first.block else start
            end = min(end, last.end) if block == last.block else end
        if first.block <= block <= last.block and start < end:
            yield Location(block, start, end)


def notes_on(library: Library, source: Source, quotes: Sequence[Quote]) -> tuple[Note, ...]:
    entry = source.entry
    found = *standing(library, entry), *reading_notes(entry), *flags(quotes), *age_notes(quotes[0])
    return tuple(dict.fromkeys(replace(note, quotes=()) for note in found))


def _with_edges(source: Source, places: tuple[Location, ...]) -> Extent:
    """They may be only part of what stands under their heading."""
    blocks, first, last = source.blocks, places[0], places[-1]
    heading = (
        first.block if blocks[first.block].kind is Kind.HEADING else blocks[first.block].parent
    )
    earlier, later = first.start > 0, last.end < len(blocks[last.block].text)
    if heading is not None:
        following = (block.parent for block in blocks[last.block + 1 : last.block + 2])
        earlier = earlier or first.block > heading + 1
        later = later or any(parent is not None and parent >= heading for parent in following)
    return Extent(places, earlier, later)
