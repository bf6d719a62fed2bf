"""The documents' glossaries, which are made from their stored text when first needed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.glossary import Glossary, drug_abbreviations
from vade.library.library import Library
from vade.library.records import Entry

_PASSAGES, _DOCUMENTS = 30, 5


@lru_cache(maxsize=512)
def glossary(library: Library, vocabulary: Vocabulary, entry: Entry) -> Glossary:
    texts, defined = library.wording(entry.id)
    language = entry.provenance.language
    return Glossary(drug_abbreviations(texts, vocabulary, language), defined, language)


def long_forms(library: Library, vocabulary: Vocabulary, short: str) -> list[str]:
    """What the documents that use an abbreviation say that it stands for."""
    if stored := library.abbreviations(short):
        return stored
    if vocabulary.mentions(short):
        return []
    keys = (one.drugs for one in _using(library, vocabulary, terms(short)))
    names = (name for key in keys for one, name in key.items() if one.lower() == short.lower())
    return list(dict.fromkeys(names))


def short_forms(library: Library, vocabulary: Vocabulary, drug: str) -> set[str]:
    """What the documents that name a drug call it for short. Two letters would find too much."""
    keys = (one.drugs for one in _using(library, vocabulary, terms(drug)))
    return {short for key in keys for short, name in key.items() if name == drug and short[2:]}


def _using(library: Library, vocabulary: Vocabulary, stems: Sequence[str]) -> Iterator[Glossary]:
    if stems and all(map(library.frequency, stems)):
        hits = library.keyword_search(dict.fromkeys(stems, 1.0), _PASSAGES)
        entries = {found.entry.id: found.entry for found in library.found(id for id, _ in hits)}
        for entry in list(entries.values())[:_DOCUMENTS]:
            yield glossary(library, vocabulary, entry)
