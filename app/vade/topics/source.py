"""The documents that name a page's subject, and their lines that may bear on it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from vade.clinical.frame import Role
from vade.clinical.lists import LANGUAGES
from vade.clinical.terms import terms
from vade.clinical.vocabulary.word_for_word import in_english
from vade.document import Block, Kind, SourceType
from vade.library.library import Library
from vade.library.records import Entry, Filters, Found
from vade.search.glossaries import glossary, short_forms
from vade.search.query import Terms
from vade.search.readership import Readership
from vade.topics.cues import Cues
from vade.topics.doses import Prescribed, prescribed
from vade.topics.statement import Statement, statements
from vade.topics.subject import Subject

AUTHORITIES = SourceType.GUIDELINE, SourceType.LABEL
_DEPTH = 3_000
_MOST_SOURCES = 30
"""So that the time does not grow with the library."""


@dataclass(frozen=True, eq=False)
class Source:
    entry: Entry
    subject: Subject
    blocks: Sequence[Block]
    """All of them, without the boxes of their words."""
    hits: Sequence[int]
    """Those that name the subject or its class, in their words or above them."""
    _statements: dict[int, list[Statement]] = field(default_factory=dict)
    _doses: dict[int, list[Prescribed]] = field(default_factory=dict)

    @property
    def said(self) -> Cues:
        return self.subject.said

    @cached_property
    def readership(self) -> Readership:
        texts = [block.text for block in self.blocks]
        return Readership(self.entry.provenance.title, texts, self.said.language)

    def statements(self, number: int) -> list[Statement]:
        if number not in self._statements:
            block, title = self.blocks[number], self.entry.provenance.title
            parent = None if block.parent is None else self.blocks[block.parent]
            self._statements[number] = list(statements(self.subject, title, number, block, parent))
        return self._statements[number]

    def doses(self, number: int) -> list[Prescribed]:
        if number not in self._doses:
            above = self.blocks[number - 1] if number else None
            self._doses[number] = list(prescribed(self.statements(number), above))
        return self._doses[number]


def found(library: Library, subject: Subject, filters: Filters) -> list[list[Found]]:
    """By document: guidelines and labels first, and then those that name it most."""
    written = [subject.name, subject.slot.typed, *subject.slot.forms]
    if not subject.listed:
        written += [in_english(subject.name, language) for language in library.languages()]
    if subject.role is Role.DRUG:
        written += short_forms(library, subject.vocabulary, subject.name)
    hits = _search(library, written, filters, unordered=bool(subject.slot.parts))
    kin = [m.forms for name in sorted(subject.classes) for m in subject.vocabulary.mentions(name)]
    if hits and kin:
        hits |= _search(library, [form for forms in kin for form in forms], filters)
    documents = defaultdict(list)
    for hit in hits.values():
        documents[hit.entry].append(hit)
    order = sorted(
        documents, key=lambda e: (e.provenance.source_type not in AUTHORITIES, -len(documents[e]))
    )
    return [documents[entry] for entry in order[:_MOST_SOURCES]]


def source(library: Library, subject: Subject, hits: Sequence[Found]) -> Source:
    entry = hits[0].entry
    about, defined = entry.provenance, glossary(library, subject.vocabulary, entry)
    own = subject.in_document(about.title, defined, about.language)
    blocks = library.bare_blocks(entry.id)
    numbers = sorted({at.block for hit in hits for at in hit.passage.locations})
    return Source(entry, own, blocks, [n for n in numbers if blocks[n].kind is not Kind.CAPTION])


def _search(
    library: Library, written: Sequence[str], filters: Filters, *, unordered: bool = False
) -> dict[int, Found]:
    forms = [form for form in dict.fromkeys(tuple(terms(text)) for text in written) if form]
    rarest = {min(form, key=library.frequency): 1.0 for form in forms}
    ids = [id for id, _ in library.keyword_search(rarest, _DEPTH, filters)]
    if len(ids) == _DEPTH and not filters.source_types:
        # Among thousands of abstracts, a guideline's lines may not score best.
        narrow = replace(filters, source_types=AUTHORITIES)
        ids += [id for id, _ in library.keyword_search(rarest, _DEPTH, narrow)]

    def naming(hits: list[Found]) -> Iterator[Found]:
        for hit in hits:
            about, passage = hit.entry.provenance, hit.passage
            unread = hit.entry.rough or about.language not in LANGUAGES
            if not (unread or about.void or passage.apparatus):
                whole = Terms(f"{about.title} {passage.context} {passage.text}", about.language)
                if any(whole.has(form) or (unordered and set(form) <= whole.set) for form in forms):
                    yield hit

    return {hit.id: hit for hit in naming(library.found(ids))}
