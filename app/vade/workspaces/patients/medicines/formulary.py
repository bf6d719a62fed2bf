"""What the library says against a medicine, alone or beside another."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from vade.clinical import languages
from vade.clinical.lists import LANGUAGES, table
from vade.clinical.shown_names import worded
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import allergic_link
from vade.clinical.vocabulary.listed import abbreviations_with, written_names
from vade.library.library import Library
from vade.library.records import Entry, Filters, Found
from vade.search.glossaries import glossary
from vade.search.query import Terms
from vade.search.quote import Quote
from vade.search.quoting import quote
from vade.translation import tr
from vade.workspaces.patients.medicines.caveats import Caveat, caveats, tells_of_allergy
from vade.workspaces.patients.medicines.cues import has_cue
from vade.workspaces.patients.medicines.lines import lines
from vade.workspaces.patients.medicines.names import BROAD, Drug, Names
from vade.workspaces.patients.medicines.wording import Said
from vade.workspaces.patients.questions.circumstances import forms_of

_ALONE, _BESIDE = 60, 25
"""How many passages are read for a medicine, and for it beside each fact of the record."""


@dataclass(frozen=True)
class Cited:
    caveat: Caveat
    entry: Entry
    names: Names
    column: int
    """Of the cell that says it, if its passage is a row."""

    def merit(self, *drugs: Drug) -> tuple[int, ...]:
        """The strongest first, then one on the very medicines, in their own label, and short."""
        caveat = self.caveat
        named = caveat.subjects.union(*(a | b for a, b in caveat.pairs))
        texts = self.entry.provenance.title, caveat.passage.text
        own = (sum(bool(d.own & one) for d in drugs) for one in (named, *map(self.names.of, texts)))
        return caveat.force, *own, -len(caveat.passage.text)


class Formulary:
    """It keeps what it has read, so make one for each review or answer."""

    def __init__(
        self, library: Library, vocabulary: Vocabulary, filters: Filters, drugs: Iterable[Drug]
    ) -> None:
        self._library, self._vocabulary, self._filters = library, vocabulary, filters
        self._drugs = list(drugs)
        self._names: dict[int, Names] = {}
        self._found: dict[int, tuple[Found, Terms] | None] = {}
        self._read: dict[int, list[Cited]] = {}

    def is_named(self, drug: Drug) -> bool:
        return any(self._library.keyword_count([form]) for form in self._forms(drug.own))

    @property
    def unread(self) -> list[str]:
        """What is said of the documents that can be searched, but not read for warnings."""
        codes = set(self._library.languages()).difference(LANGUAGES)
        return [
            tr(
                "Your library's documents in {language} were not checked, as Vade cannot read it "
                "clinically."
            ).format(language=worded(languages.names().get(code, code)))
            for code in sorted(codes)
        ]

    def about(self, drug: Drug, beside: Sequence[Sequence[str]] = ()) -> list[Cited]:
        """All that is said against it or its class. Each of `beside` is searched for with it."""
        cues = table("medicine_review")["sought"]
        searches = [(terms(" ".join(words)), _ALONE) for words in cues]
        searches += [([*words, *terms(" ".join(cues[0]))], _BESIDE) for words in beside]
        return [
            one
            for one in self._search(drug, searches)
            if drug.is_among(one.caveat.subjects.union(*(a | b for a, b in one.caveat.pairs)))
        ]

    def together(self, drug: Drug, other: Drug) -> list[Cited]:
        """Best first. The warning may stand under either, or under a class of either."""
        searches = [
            ([term for form in self._forms(names) for term in form], _BESIDE)
            for names in (other.own, other.kin - other.own)
        ]
        found = (
            one
            for one in self._search(drug, searches, broad=True)
            for a, b in one.caveat.pairs
            if _are_paired(drug, other, a, b) or _are_paired(drug, other, b, a)
        )
        return sorted(found, key=lambda one: one.merit(drug, other), reverse=True)

    def allergic(self, drug: Drug, allergens: frozenset[str], words: Sequence[str]) -> list[Cited]:
        """Best first. `words` are the terms of an allergen that is no medicine: egg, latex."""
        kin = frozenset().union(*(Drug(name).kin for name in allergens)) - BROAD
        sought = terms(" ".join([*sorted(kin), *table("records")["warnings"]["allergy"]]))
        own = any(allergic_link(name, drug.name, crossing=False) is not None for name in allergens)

        def warns(one: Cited) -> bool:
            whom, said = one.caveat.whom, one.names.said
            if not (drug.is_among(one.caveat.subjects) and tells_of_allergy(said, whom)):
                return False
            named = one.names.of(whom)
            # "Known hypersensitivity" is to the medicine itself.
            itself = own and not (named or said("clauses", "conditions").search(whom))
            return bool(
                named & kin or itself or (words and Terms(whom, said.language).has(tuple(words)))
            )

        found = filter(warns, self._search(drug, [([*sought, *words], _ALONE)]))
        return sorted(found, key=lambda one: one.merit(drug), reverse=True)

    def quotes(self, found: Iterable[Cited], most: int = 1) -> tuple[Quote, ...]:
        """The first of each document."""
        quotes: dict[int, Quote] = {}
        for one in found:
            if len(quotes) < most and one.entry.id not in quotes:
                made = quote(self._library, one.entry, one.caveat.passage)
                quotes |= {one.entry.id: made} if made else {}
        return tuple(quotes.values())

    def _search(
        self, drug: Drug, searches: Sequence[tuple[Sequence[str], int]], *, broad: bool = False
    ) -> Iterator[Cited]:
        ids: dict[int, None] = {}
        classes = drug.kin - drug.own - (frozenset() if broad else BROAD)
        for names in filter(None, [drug.own, classes]):
            named = {t: 3 / len(form) for form in self._forms(names) for t in form}
            for words, depth in searches:
                weights = dict.fromkeys(words, 1.0) | named
                hits = self._library.keyword_search(weights, depth, self._filters)
                ids |= {id: None for id, _ in hits}
        self._fetch([id for id in ids if id not in self._found])
        forms = self._forms(drug.own | classes)
        for id in ids:
            if (held := self._found[id]) and any(map(held[1].has, forms)):
                if id not in self._read:
                    self._read[id] = list(self._cited(held[0]))
                yield from self._read[id]

    def _fetch(self, ids: Sequence[int]) -> None:
        self._found |= dict.fromkeys(ids)
        for hit in self._library.found(ids):
            entry, passage = hit.entry, hit.passage
            text = f"{entry.provenance.title}. {passage.context}. {passage.text}"
            said = Said(entry.provenance.language)
            unread = entry.rough or said.language not in LANGUAGES
            if not (unread or entry.provenance.void or passage.apparatus) and _may_warn(said, text):
                spelt = glossary(self._library, self._vocabulary, entry).spelt_out(text)
                self._found[hit.id] = hit, Terms(spelt, said.language)

    def _cited(self, hit: Found) -> Iterator[Cited]:
        entry = hit.entry
        if entry.id not in self._names:
            own = glossary(self._library, self._vocabulary, entry)
            self._names[entry.id] = Names(
                self._vocabulary, own, self._drugs, entry.provenance.language
            )
        names = self._names[entry.id]
        for line in lines(hit, names):
            for caveat in caveats(line, names):
                yield Cited(caveat, entry, names, len(line.beside))

    def _forms(self, names: frozenset[str]) -> list[tuple[str, ...]]:
        written = [
            form
            for name in sorted(names)
            for forms in (
                [name, *written_names().get(name, ()), *abbreviations_with(name)],
                *(mention.forms for mention in self._vocabulary.mentions(name)),
            )
            for form in forms
        ]
        return list(forms_of(*written))


def _may_warn(said: Said, text: str) -> bool:
    pairs = (said("pairs", name) for name in ("heading", "harms", "exposure", "signs"))
    more = (said("cues", name) for name in ("adjusts", "mothers"))
    kidneys = said.wording("measures", "eGFR", "names")
    return has_cue(said, text) or any(words.search(text) for words in (*pairs, *more, kidneys))


def _are_paired(drug: Drug, other: Drug, ours: frozenset[str], theirs: frozenset[str]) -> bool:
    """A class that holds both tells nothing, and a broad one only beside the very medicine."""
    ours, theirs = ours & drug.kin - other.kin, theirs & other.kin - drug.kin
    narrow = ours - BROAD and theirs - BROAD
    return bool(narrow or (ours & drug.own and theirs) or (theirs & other.own and ours))
