"""A document's own sections on a condition, which serve as its contents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vade.clinical.frame import Role
from vade.document import MAX_SECTION, Kind, Location, Section, sections
from vade.document import Role as Place
from vade.library.library import Library
from vade.topics.extracts import cited, notes_on, quote_at, section_at
from vade.topics.page import CONDITION_TOPICS, Extract, Part, Topic
from vade.topics.source import Source
from vade.topics.statement import Statement

_MOST_SECTIONS = 14
_MOST_LINES = 3
_OPENING = 200  # characters
_ADVISING = Place.TEXT, Place.GUIDANCE


def chapters(source: Source) -> list[Section]:
    """Under its name in a heading; or all of them, if the document is on nothing else."""
    tree, title = _advising(source, sections(source.blocks)), source.entry.provenance.title
    whole = [one for one in tree if not _is_another(source, one.title)] * _is_about(source, title)
    if whole and len(source.subject.conditions(title)) == 1:
        return whole
    return list(_named(source, tree)) or whole


def part(library: Library, source: Source, own: Sequence[Section]) -> Part:
    listed = _opened(source, list(own))
    best = sorted(listed, key=lambda one: -_weight(source, one))[:_MOST_SECTIONS]
    extracts = [_extract(library, source, one) for one in listed if one in best]
    return _part(source, [*filter(None, extracts)], len(listed) - len(best))


def passing(library: Library, source: Source, lines: Sequence[Statement]) -> Part:
    """For a document with no heading on it: the lines that say what to give for it."""
    extracts: list[Extract] = []
    for line in lines:
        key, at = cited(library, source, line.place), line.place.block
        if not any(extract.section.holds(key) for extract in extracts):
            section = section_at(library, source, key, range(at, at + 1))
            notes = notes_on(library, source, [key])
            extracts.append(Extract(section, (key,), notes, Topic.TREATMENT))
        if len(extracts) == _MOST_LINES:
            break
    return _part(source, extracts, 0)


def _part(source: Source, extracts: list[Extract], left_out: int) -> Part:
    about = source.entry.provenance
    title, year = about.title or source.entry.file, str(about.year or "")
    return Part(tuple(extracts), None, title if year in title else f"{title}, {year}", left_out)


def _advising(source: Source, tree: Sequence[Section]) -> list[Section]:
    return [
        one
        for one in tree
        if one.role in _ADVISING and not source.blocks[one.extent.start].apparatus
        if not source.said.says(one.title, "reporting_headings")
    ]


def _named(source: Source, tree: Sequence[Section]) -> Iterator[Section]:
    """Within a chapter on several conditions, its own sections if it has any."""
    hits = set(source.hits)
    for one in (one for one in tree if not hits.isdisjoint(one.extent)):
        about = source.blocks[one.extent.start].kind is not Kind.ITEM and _is_about(
            source, one.title
        )
        if about and len(source.subject.conditions(one.title)) == 1:
            yield one
        else:
            yield from [*_named(source, _advising(source, one.sections))] or [one] * about


def _is_about(source: Source, heading: str) -> bool:
    """Not "Rash in people with HIV", nor a sentence that leads into a list."""
    first = source.subject.names(heading, Role.CONDITION)[:1]
    return not source.said.says(heading, "verbs") and any(
        not (name.is_excepted(heading) or (name.is_had(heading) and name not in first))
        and not source.said.phrase("<subclass>.$").search(heading, 0, name.start)
        for name in source.subject.within(heading)
    )


def _is_another(source: Source, heading: str) -> bool:
    return bool(source.subject.conditions(heading)) and not source.subject.within(heading)


def _opened(source: Source, listed: list[Section]) -> list[Section]:
    """The longest gives way to its own sections, until none is long or there are enough."""

    def inner(one: Section) -> list[Section]:
        own = _advising(source, one.sections)
        own = [s for s in own if source.blocks[s.extent.start].kind is Kind.HEADING]
        topical = any(source.said.sorts_of(s.title) for s in own)
        return own if topical or length(source, one) > MAX_SECTION else []

    while divisible := [one for one in listed if inner(one)]:
        one = max(divisible, key=lambda one: length(source, one))
        if len(listed) >= _MOST_SECTIONS and length(source, one) < length(source, *listed) / 4:
            break
        own, place = inner(one), listed.index(one)
        opening = replace(one, extent=range(one.extent.start, own[0].extent.start), sections=())
        listed[place : place + 1] = [opening] * (len(opening.extent) > 1) + own
    return listed


def _weight(source: Source, one: Section) -> int:
    """Its length, and several times that if it is on diagnosis, treatment or the like."""
    return length(source, one) * (4 if _topic(source, one) else 1)


def length(source: Source, *parts: Section) -> int:
    return sum(len(source.blocks[number].text) for one in parts for number in one.extent)


def _topic(source: Source, one: Section) -> Topic | None:
    for step in one.title, *reversed(source.blocks[one.extent.start].path):
        if sorts := source.said.sorts_of(step):
            return next((topic for topic in CONDITION_TOPICS if topic in sorts), None)
    return None


def _extract(library: Library, source: Source, one: Section) -> Extract | None:
    blocks = source.blocks
    at = next((n for n in one.extent[1:] if blocks[n].kind is not Kind.HEADING), None)
    if at is None:
        return None
    key = quote_at(library, source, Location(at, 0, min(len(blocks[at].text), _OPENING)))
    section = section_at(library, source, key, one.extent)
    if one.title not in section.path:
        section = replace(section, path=(*section.path, one.title))
    return Extract(section, (), notes_on(library, source, [section]), _topic(source, one))
