"""The medicines of a record, and the lists of medicines in a source's words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from vade.clinical.frame import Frame
from vade.clinical.lists import any_of, table, word_list, wording
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms, words
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import classes, ingredients
from vade.clinical.vocabulary.glossary import Glossary
from vade.clinical.vocabulary.word_for_word import in_english
from vade.workspaces.patients.medicines.wording import Said

BROAD = frozenset(table("medicine_review")["broad"])
_SHORT = re.compile(r"\b([A-Z]{2,6})s?\b")
_RAISED = re.compile("[⁰¹²³⁴-⁹]")
_SHORTEST_NAME = 4


@dataclass(frozen=True)
class Drug:
    """One ingredient."""

    name: str

    @cached_property
    def own(self) -> frozenset[str]:
        """ "Tenofovir" is also "tenofovir disoproxil", as "insulin" is "insulin glargine"."""
        salted = table("drug_families")["same"]
        return frozenset([self.name]).union(*(names for names in salted if self.name in names))

    @cached_property
    def kin(self) -> frozenset[str]:
        return self.own | classes(self.name)

    def is_among(self, names: frozenset[str]) -> bool:
        return bool(names & self.kin - (BROAD - self.own))


def drugs_in(name: str, vocabulary: Vocabulary) -> list[Drug]:
    """One that no vocabulary has goes by its first word, which the library may well use."""
    strange = (w for w in words(name)[:1] if len(w) >= _SHORTEST_NAME and not vocabulary.is_word(w))
    return [Drug(one) for one in sorted(ingredients(name, vocabulary)) or strange]


def allergen_terms(name: str) -> tuple[str, ...]:
    return tuple(terms(wording("records", "warnings", "not_allergens").sub(" ", name)))


@dataclass(frozen=True)
class Run:
    """Medicines that are named in one breath: "NSAIDs such as ibuprofen or naproxen"."""

    each: tuple[frozenset[str], ...]
    start: int
    end: int

    @property
    def names(self) -> frozenset[str]:
        return frozenset().union(*self.each)


def mostly(runs: Sequence[Run], text: str) -> bool:
    """Whether a text is rather a list of these than a sentence."""
    return 2 * sum(run.end - run.start for run in runs) > len(text.strip())


class Names:
    """Finds medicines in one document's text, among them a patient's that no vocabulary has."""

    def __init__(
        self, vocabulary: Vocabulary, glossary: Glossary, drugs: Sequence[Drug], language: str
    ) -> None:
        self.vocabulary, self._glossary = vocabulary, glossary
        self.said = Said(language)
        self._taken = frozenset().union(*(drug.kin for drug in drugs))
        self._strange = any_of(d.name for d in drugs if not vocabulary.mentions(d.name))
        self._subjects = Subjects(vocabulary, Frame(""), glossary, language)

    def of(self, text: str) -> frozenset[str]:
        return frozenset().union(*(run.names for run in self.runs(text)))

    def subject(self, text: str) -> frozenset[str]:
        """Of a heading or a first cell. Not the others of "lamivudine, also sold with…"."""
        runs = self.runs(text)
        link = self.said("pairs", "links").search(text, runs[0].end) if runs else None
        aside = link and text[runs[0].end : link.start()].strip()
        return self.of(text[: link.start()] if link and aside else text)

    def runs(self, text: str) -> list[Run]:
        runs: list[Run] = []
        for one in self._products(text):
            if runs and _only_joins(self.said, gap := text[runs[-1].end : one.start]):
                # In "the beta-blocker atenolol", the class only describes it.
                each, kin = runs[-1].each, frozenset().union(*map(classes, one.names))
                each = each[:-1] if gap.isspace() and each[-1] <= kin else each
                runs[-1] = replace(runs[-1], each=each + one.each, end=one.end)
            else:
                runs.append(one)
        return runs

    def _products(self, text: str) -> Iterator[Run]:
        """What is said of a combination is not said of each ingredient alone."""
        found: list[Run] = []
        for one in sorted(self._each(_RAISED.sub(" ", text)), key=lambda r: (r.start, -r.end)):
            if found and text[found[-1].end : one.start].strip() == "+":
                found[-1] = Run((found[-1].names | one.names,), found[-1].start, one.end)
            elif not found or one.start >= found[-1].end:
                found.append(one)
        for one in found:
            whole = frozenset([" + ".join(sorted(one.names))])
            yield one if one.names <= self._taken else replace(one, each=(whole,))

    def _each(self, text: str) -> Iterator[Run]:
        for named in self._subjects.named(text):
            yield Run((frozenset(named.name.split(" + ")),), named.start, named.end)
        for word in self._strange.finditer(text):
            yield Run((frozenset([word[0].lower()]),), *word.span())
        for short in _SHORT.finditer(text):
            meaning = self._glossary.others.get(short[1].lower(), "")
            meant = self.vocabulary.mentions(meaning, self.said.language)
            whole = any(m.end - m.start == len(meaning) for m in meant)
            if whole and (
                names := ingredients(in_english(meaning, self.said.language), self.vocabulary)
            ):
                yield Run((names,), *short.span())


def _only_joins(said: Said, gap: str) -> bool:
    rest = words(said("pairs", "fillers").sub(" ", gap))
    return not re.search("[:;]", gap) and word_list("salts").issuperset(
        words(in_english(" ".join(rest), said.language))
    )
