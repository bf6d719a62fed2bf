"""A document's own sections on a condition, which serve as its contents."""

from collections.abc import Iterator, Sequence

from vade.clinical.frame import Role
from vade.document import MAX_SECTION, Kind, Location, Section, sections
from vade.document import Role as Place
from vade.library.library import Library
from vade.topics.cues import says, sorts_of
from vade.topics.extracts import cited, notes_on, quote_at, section_at
from vade.topics.page import CONDITION_TOPICS, Extract, Part, Topic
from vade.topics.source import Source
from vade.topics.statement import Statement

_MOST_SECTIONS = 14
_MOST_LINES = 3
_OPENING = 200  # characters
_ADVISING = Place.TEXT, Place.GUIDANCE


def chapters(source: Source) -> list[Section]:
    """Under its name in a heading; or all of them, if the title names it and little else does."""
    tree = _advising(source, sections(source.blocks))
    own = list(_named(source, tree))
    if _is_about(source, source.entry.provenance.title):
        rest = [one for one in tree if not _is_another(source, one.title)]
        return rest if _length(source, *rest) > 2 * _length(source, *own) else own
    return own


def part(library: Library, source: Source, own: Sequence[Section]) -> Part:
    listed = _opened(source, list(own))
    best = sorted(listed, key=lambda one: _precedence(source, one))[:_MOST_SECTIONS]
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
        if not says(one.title, "reporting_headings")
    ]


def _named(source: Source, tree: Sequence[Section]) -> Iterator[Section]:
    hits = set(source.hits)
    for one in tree:
        if hits.isdisjoint(one.extent):
            continue
        if source.blocks[one.extent.start].kind is not Kind.ITEM and _is_about(source, one.title):
            yield one
        else:
            yield from _named(source, _advising(source, one.sections))


def _is_about(source: Source, heading: str) -> bool:
    """Not "in people with HIV", "non-severe" or a sentence that leads into a list."""
    subject = source.subject
    first = subject.names(heading, Role.CONDITION)[:1]
    return any(
        not (name.is_excepted(heading) or (name.is_had(heading) and name not in first))
        and not heading[: name.start].lower().endswith("non-")
        for name in subject.within(heading)
    ) and not says(heading, "verbs")


def _is_another(source: Source, heading: str) -> bool:
    return bool(source.subject.conditions(heading)) and not source.subject.within(heading)


def _opened(source: Source, listed: list[Section]) -> list[Section]:
    """Each that is too long for a screen gives way to its own sections, while there is room."""
    at = 0
    queue = sorted(listed, key=lambda one: _precedence(source, one))
    while at < len(queue):
        one, at = queue[at], at + 1
        inner = _advising(source, one.sections)
        inner = [s for s in inner if source.blocks[s.extent.start].kind is Kind.HEADING]
        is_long = _length(source, one) > MAX_SECTION or any(sorts_of(s.title) for s in inner)
        if inner and is_long and (len(listed) + len(inner) <= _MOST_SECTIONS or len(listed) < 3):
            opening = Section(
                one.title, one.role, range(one.extent.start, inner[0].extent.start), ()
            )
            place = listed.index(one)
            listed[place : place + 1] = [opening] * (len(opening.extent) > 1) + inner
            queue += inner
    return listed


def _precedence(source: Source, one: Section) -> tuple[bool, bool, int]:
    return _topic(source, one) is None, one.role is not Place.GUIDANCE, -_length(source, one)


def _length(source: Source, *parts: Section) -> int:
    return sum(len(source.blocks[number].text) for one in parts for number in one.extent)


def _topic(source: Source, one: Section) -> Topic | None:
    for step in one.title, *reversed(source.blocks[one.extent.start].path):
        if sorts := sorts_of(step):
            return next((topic for topic in CONDITION_TOPICS if topic in sorts), None)
    return None


def _extract(library: Library, source: Source, one: Section) -> Extract | None:
    blocks = source.blocks
    at = next((n for n in one.extent[1:] if blocks[n].kind is not Kind.HEADING), None)
    if at is None:
        return None
    key = quote_at(library, source, Location(at, 0, min(len(blocks[at].text), _OPENING)))
    section = section_at(library, source, key, one.extent)
    return Extract(section, (), notes_on(library, source, [section]), _topic(source, one))
