"""The documents that a question names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from vade.clinical.lists import ENGLISH, alternatives, any_of, wording
from vade.clinical.sources import Citation, Name, citations, countries, listed_names
from vade.clinical.terms import fold, terms, words
from vade.clinical.vocabulary import Vocabulary
from vade.document import SourceType
from vade.library.library import Library
from vade.library.records import Entry, Filters
from vade.readers.suffixes import is_readable

_FILE = re.compile(r"[\w-]+(?:\.\w{2,8})+|[^\W_]+(?:_[^\W_]+)+")
_PAPERS = (SourceType.TRIAL, SourceType.REVIEW, SourceType.CASE_REPORT)
_MENTIONS = 200
_COVER_LINE = 100  # characters


@dataclass(frozen=True)
class Source:
    citation: Citation
    documents: tuple[int, ...]
    """None, if the library lacks it."""
    other_years: tuple[int, ...] = ()


@dataclass(frozen=True)
class Sources:
    library: Library
    vocabulary: Vocabulary
    filters: Filters

    def named_in(self, question: str, language: str) -> list[Source]:
        found = list(self._files(question, language))
        cited = (self._cited(one) for one in citations(question, self.vocabulary, language))
        for source in filter(None, [*self._titles(question, language), *cited]):
            ours = source.citation
            if not any(s.citation.start < ours.end and ours.start < s.citation.end for s in found):
                found.append(source)
        return sorted(found, key=lambda source: source.citation.start)

    def spans(self, question: str, language: str) -> list[tuple[int, int]]:
        """Where it names them, less the words that are its topic too."""
        found: list[tuple[int, int]] = []
        for one in (source.citation for source in self.named_in(question, language)):
            edges = [one.start, *(edge for topic in one.topics for edge in topic), one.end]
            found += zip(edges[::2], edges[1::2], strict=True)
        return found

    def _files(self, question: str, language: str) -> Iterator[Source]:
        for word in _FILE.finditer(question):
            whole, said = is_readable(word[0]), fold(question[: word.end()])
            if not whole and "_" not in word[0]:
                continue
            # A name may have spaces, so it may begin before this word.
            names = {
                entry.id: name
                for entry in self.library.entries(self.filters, matching=word[0])
                for path in [fold(entry.file).rpartition("/")[2]]
                if re.search(rf"(?<!\w){re.escape(name := path if whole else _stem(path))}$", said)
            }
            longest = max(names.values(), key=len, default=word[0])
            if names or whole:
                start = _lead(question, max(0, word.end() - len(longest)), language)
                ids = tuple(id for id, name in names.items() if name == longest)
                yield Source(Citation(start, word.end()), ids)

    def _titles(self, question: str, language: str) -> Iterator[Source]:
        """In quotation marks or after "according to". Elsewhere it is as likely the topic."""
        cue = partial(wording, "sources", language=language)
        according, within, the = (cue(kind).pattern for kind in ("according", "within", "the"))
        the += "[ '’]"
        leads = rf"""(?:{according} (?:{the})?|(?P<weak>{within} {the})|["“]|« ?)(?=\w+ \w)"""
        for lead in re.finditer(leads, question, re.IGNORECASE):
            rest = question[lead.end() :]
            titled = [
                (said.end(), entry.id)
                for entry in self.library.entries(self.filters, matching=" ".join(words(rest)[:2]))
                if len(terms(title := entry.provenance.title)) > 1
                if not lead["weak"] or cue("documents").search(title)
                if (
                    said := re.match(
                        r"\W+".join(alternatives([w]) for w in re.findall(r"\w+", title))
                        + r'\b(?:["”]| ?»)?',
                        rest,
                        re.I,
                    )
                )
            ]
            if titled:
                length = max(titled)[0]
                citation = Citation(_lead(question, lead.start(), language), lead.end() + length)
                yield Source(citation, tuple(id for end, id in titled if end == length))

    def _cited(self, citation: Citation) -> Source | None:
        if citation.is_label:
            labels = replace(self.filters, source_types=(SourceType.LABEL,))
            wanted = SourceType.LABEL in (self.filters.source_types or labels.source_types)
            found = self.library.entries(labels) if wanted else []
        else:
            each = [self._called(name) for name in citation.names]
            found = [entry for entry in each[0] if all(entry in others for others in each[1:])]
            if citation.names[0].is_listed:
                # "WHO and Kenyan" names two sources, where no document is of both.
                found = found or [entry for entries in each for entry in entries]
            elif not found and not self._is_unheard_of(citation):
                return None
        if year := citation.year:
            dated = [e for e in found if year == e.provenance.year or str(year) in _naming(e)]
            others = sorted({entry.provenance.year for entry in found if entry.provenance.year})
            found = dated or [entry for entry in found if not entry.provenance.year]
            return Source(citation, tuple(entry.id for entry in found), tuple(others))
        ids = {entry.id for entry in found}
        current = (e.id for e in found if self.filters.superseded or e.superseded_by not in ids)
        return Source(citation, tuple(current))

    def _is_unheard_of(self, citation: Citation) -> bool:
        """A word that documents use may be a topic, as in "the PMTCT guideline"."""
        stems = [stem for name in citation.names for stem in terms(name.forms[0])]
        return citation.is_document and not all(map(self.library.frequency, stems))

    def _called(self, name: Name) -> list[Entry]:
        found: dict[int, Entry] = {}
        for form in name.forms:
            entries = self.library.entries(self.filters, matching=form)
            found |= {entry.id: entry for entry in entries if _is_called(entry, form)}
        if name.is_country:
            own = (entry for body in name.bodies for entry in self._called(body))
            found |= {entry.id: entry for entry in (*own, *self._covers(name))}
        # A study is not the advice of the country or the body in its title.
        return [
            entry
            for entry in found.values()
            if entry.provenance.source_type not in _PAPERS
            or any_of(name.forms).search(entry.provenance.publisher)
        ]

    def _covers(self, country: Name) -> Iterator[Entry]:
        """Those of no known country that have this one in a short line of their first page."""
        weights = dict.fromkeys(terms(country.forms[0]), 1.0)
        hits = self.library.keyword_search(weights, _MENTIONS, self.filters)
        for found in self.library.found(id for id, _ in hits):
            entry, text = found.entry, found.passage.text
            language = entry.provenance.language
            unplaced = not entry.provenance.country and not any(countries(_naming(entry), language))
            covers = found.passage.page == 1 and len(text) < _COVER_LINE
            if (
                unplaced
                and covers
                and [name.forms[0] for _, _, name in countries(text, language)]
                == [country.forms[0]]
            ):
                yield entry


def _is_called(entry: Entry, form: str) -> bool:
    about = entry.provenance
    described = f"{about.title} | {about.publisher} | {about.country} | {' | '.join(about.authors)}"
    if about.language != ENGLISH:  # "Per WHO" asks for the guide of the OMS.
        named = (name for _, _, name in listed_names(described, about.language))
        described += "".join(f" | {name.forms[0]}" for name in named)
    said = any_of([form]).findall(described)
    # A file's name has no capitals to go by, and may run its words together: "southafrica_sti".
    in_file = any_of([form, form.replace(" ", "")]).search(entry.file.replace("_", " "))
    return bool(in_file) or (form in said if form.isupper() else bool(said))


def _naming(entry: Entry) -> str:
    return f"{entry.provenance.title} {entry.file.replace('_', ' ')}"


def _stem(file: str) -> str:
    return file.rpartition(".")[0]


def _lead(question: str, start: int, language: str) -> int:
    cue = partial(wording, "sources", language=language)
    cues = "|".join(cue(kind).pattern for kind in ("according", "within"))
    lead = re.search(
        rf"(?:{cues}) (?:{cue('the').pattern}[ '’])?$", question[:start], re.IGNORECASE
    )
    return lead.start() if lead else start
