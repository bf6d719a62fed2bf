"""Reads each document that names a drug or a condition, and puts its page together."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from vade.answer.answer import Status
from vade.answer.notes import unread_pages, unsearched
from vade.clinical.frame import Role
from vade.clinical.shown_names import own_name
from vade.clinical.vocabulary.listed import drug_classes
from vade.document import Role as Place
from vade.library.library import Library
from vade.library.records import Filters
from vade.progress import Watch
from vade.topics import condition, drug_parts
from vade.topics.claim import Claim
from vade.topics.drug import claims
from vade.topics.links import Link, links
from vade.topics.page import DRUG_TOPICS, Page, Part
from vade.topics.related import Linked, related
from vade.topics.resolution import suggestions
from vade.topics.source import Source, found, source
from vade.topics.statement import Statement, is_report
from vade.topics.subject import PLUS, UNSURE, Subject
from vade.translation import tr_later

_MOST_KIN = 4
_MOST_BLOCKS = 300


def gather(library: Library, subject: Subject, filters: Filters, watch: Watch) -> Page:
    documents = found(library, subject, filters)
    sources: dict[Source, dict[int, list[Claim]]] = {}
    linked: list[Linked] = []
    for done, hits in enumerate(documents):
        watch.report(tr_later("Reading your library"), done, len(documents))
        one = source(library, subject, hits)
        sources[one] = defaultdict(list)
        for statement, own in _read(one, watch):
            ours = (k for k in own if (k.drug == subject.name) != (k.other == subject.name))
            linked += [Linked(one, statement, link) for link in ours]
            if subject.role is Role.DRUG:
                sources[one][statement.place.block] += claims(one, statement, own)
    if subject.role is Role.DRUG:
        parts = [drug_parts.part(library, topic, sources) for topic in DRUG_TOPICS]
    else:
        parts = _by_document(library, list(sources), linked)
    status = Status.ANSWERED if sources else Status.NOT_FOUND
    return Page(
        subject.name,
        subject.role,
        subject.frame.question,
        subject.listed,
        bool(sources),
        tuple(parts),
        tuple(related(library, subject, linked)),
        (*unread_pages(library.incomplete(filters), status), *filter(None, [unsearched(library)])),
        _kin(subject, list(sources)) if sources else suggestions(library, subject),
        own_name(subject.slot),
    )


def _read(source: Source, watch: Watch) -> Iterator[tuple[Statement, list[Link]]]:
    numbers, blocks = source.hits, source.blocks
    if source.subject.role is Role.CONDITION:
        # Only the links come of this, and every line of its own guideline is a hit.
        advice = (number for number in numbers if not is_report(blocks[number], source.said))
        numbers = sorted(advice, key=lambda n: blocks[n].role is not Place.GUIDANCE)[:_MOST_BLOCKS]
    for number in numbers:
        watch.check()
        for one in source.statements(number):
            if source.subject.role is Role.DRUG or one.drugs or one.owners:
                dosed = (dose.drug for dose in source.doses(number) if dose.statement is one)
                yield one, list(links(one, dosed))


def _by_document(library: Library, sources: list[Source], linked: Sequence[Linked]) -> list[Part]:
    """The one with most on the condition comes first."""
    chapters = {one: condition.chapters(one) for one in sources}
    parts = []
    for one in sorted(sources, key=lambda one: -condition.length(one, *chapters[one])):
        if chapters[one]:
            parts.append(condition.part(library, one, chapters[one]))
        else:
            lines = [link.statement for link in linked if link.source is one and link.link.treats]
            parts.append(condition.passing(library, one, lines))
    return [part for part in parts if part.extracts]


def _kin(subject: Subject, sources: Sequence[Source]) -> tuple[str, ...]:
    """Its combinations and narrower forms, whose lines are kept for their own pages."""
    named = Counter(
        name
        for one in sources
        if subject.role is Role.DRUG
        for number in one.hits
        for statement in one.statements(number)
        for name in statement.drugs | statement.owners
        if name != subject.name and UNSURE not in name
        if f" {subject.name} " in f" {name} " and drug_classes().isdisjoint(name.split(PLUS))
    )
    return tuple(name for name, _ in named.most_common(_MOST_KIN))
