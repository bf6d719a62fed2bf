"""The quotes of the section that a quote stands in."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, takewhile

from vade.answer.safety.section import is_label, only_leads
from vade.answer.source_status import ERASED, MISREAD
from vade.document import Block
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import Entry
from vade.readers.passages import cut
from vade.search.anchors import Anchors
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted
from vade.search.section import Section

LONGEST = 400  # blocks


def read_in_full(library: Library, quote: Quote) -> Entry:
    """Until then a passage has no headings, and a dose on a card could be anyone's."""
    entry = library.find(quote.sha256, quote.record)
    if entry is None:
        raise VadeError(ERASED)
    if entry.rough:
        raise VadeError(
            f"{entry.file} has not been read in full, so its passages lack their headings. "
            "Make cards from it when it has been."
        )
    return entry


def as_read_today(library: Library, quote: Quote) -> Quote:
    """No card is made from an earlier reading's words or headings."""
    read_in_full(library, quote)
    now, found = Anchors(library).place(quote)
    if not found:
        raise VadeError(MISREAD)
    return now


def usual_depth(quote: Quote) -> int:
    """How many of its headings name its section: not a lead-in, a caption or an age group."""

    def is_minor(step: str) -> bool:
        led = only_leads(step, quote.language) or is_label(step, quote.language)
        return led or step.lower().startswith("figure")

    depth = len(quote.path)
    while depth > 1 and is_minor(quote.path[depth - 1]):
        depth -= 1
    return depth


def parts(library: Library, quote: Quote) -> list[Quote]:
    """The quote itself, or each passage of a section or of a highlight over several paragraphs."""
    several = isinstance(quote, Section) or len(quote.locations) > 1
    if not (several and quote.locations):
        return [quote]
    entry, numbers = read_in_full(library, quote), [at.block for at in quote.locations]
    blocks = library.blocks(entry.id, min(numbers), max(numbers) + 1)
    return [
        part
        for part in _quotes(library, entry, blocks, min(numbers))
        if any(ours.meets(at) for ours in part.locations for at in quote.locations)
    ]


def section(library: Library, quote: Quote, depth: int) -> Iterator[Quote]:
    """In order, all that stands under the first `depth` headings of the quote."""
    entry = read_in_full(library, quote)
    at = quote.locations[0].block if quote.locations else -1
    start = max(0, at - LONGEST)
    near = dict(enumerate(library.blocks(entry.id, start, at + LONGEST + 1), start))
    if at not in near or quote.path[: len(near[at].path)] != near[at].path:
        raise VadeError(f"{entry.file} has changed since this was quoted. Search for it again.")
    stem = near[at].path[:depth]

    def belongs(number: int) -> bool:
        return number in near and near[number].path[: len(stem)] == stem

    first = at - len(list(takewhile(belongs, count(at - 1, -1))))
    blocks = [near[number] for number in takewhile(belongs, count(first))]
    if len(blocks) > LONGEST:
        raise VadeError(
            f"This section has over {LONGEST} paragraphs and rows. Choose a smaller part of it."
        )
    yield from _quotes(library, entry, blocks, first)


def _quotes(library: Library, entry: Entry, blocks: Sequence[Block], first: int) -> Iterator[Quote]:
    for passage in cut(blocks, entry.provenance.language):
        places = tuple(place._replace(block=place.block + first) for place in passage.locations)
        if not passage.apparatus and (
            made := quoted(library, entry, replace(passage, locations=places))
        ):
            yield made
