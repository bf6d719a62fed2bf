"""Whom a document is about, for what neither a line nor its headings say."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from vade.clinical.context import Context
from vade.clinical.population.groups import PREGNANCY, naming
from vade.clinical.population.judge import Fit, is_of
from vade.clinical.population.patient import Patient
from vade.clinical.reading import read
from vade.library.library import Library
from vade.library.records import Entry

_YOUNG, _GROWN = ("child", "infant", "neonate"), ("adult", "elderly", PREGNANCY)
_FEWEST, _TIMES, _BLOCKS_APART = 3, 3, 20
_COUNTED, _SAMPLE = 1_000, 80  # blocks


class Readership:
    def __init__(self, title: str, texts: Sequence[str], language: str) -> None:
        self._title, self._language = title, language
        self._texts = texts[:: len(texts) // _COUNTED + 1]

    @cached_property
    def is_for_children(self) -> bool:
        return self._is_for(_YOUNG, _GROWN)

    @cached_property
    def is_for_adults(self) -> bool:
        return self._is_for(_GROWN, _YOUNG)

    @cached_property
    def doses_by_weight(self) -> bool:
        """Half of the doses that name no child."""
        texts = [
            text for text in self._texts if _has_number(text) and not self._count(text, _YOUNG)
        ]
        sample, context = texts[:: len(texts) // _SAMPLE + 1], Context(language=self._language)
        weighed = [dose.amount.per_kg for text in sample for dose in read(text, context).doses]
        return 2 * sum(weighed) >= len(weighed) > 0

    def _is_for(self, ours: Sequence[str], others: Sequence[str]) -> bool:
        """By its title, or else by whom it keeps speaking of."""
        if self._count(self._title, (*ours, *others)):
            return not self._count(self._title, others)
        # Not beside numbers: a book for all ages says "Children: 5 mg", and never "adults".
        named = sum(self._count(text, ours) for text in self._texts if not _has_number(text))
        if named < max(_FEWEST, len(self._texts) / _BLOCKS_APART):
            return False
        return named >= _TIMES * sum(self._count(text, others) for text in self._texts)

    def _count(self, text: str, groups: Sequence[str]) -> int:
        return sum(len(naming(group, language=self._language).findall(text)) for group in groups)


def is_for_others(library: Library, entry: Entry, patient: Patient) -> bool:
    """Whether an adult is asked about and the document is for children, or the reverse."""
    if not (patient.is_child or (patient.said_ages and is_of(patient, "adult") is Fit.INSIDE)):
        return False
    for_children, for_adults = _readers(library, entry)
    return for_adults if patient.is_child else for_children


@lru_cache(maxsize=512)
def _readers(library: Library, entry: Entry) -> tuple[bool, bool]:
    about = entry.provenance
    readership = Readership(about.title, library.wording(entry.id)[0], about.language)
    return readership.is_for_children, readership.is_for_adults


def _has_number(text: str) -> bool:
    return any(map(str.isdigit, text))
