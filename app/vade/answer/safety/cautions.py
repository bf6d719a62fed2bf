"""The contraindications and boxed warnings that the library holds for a drug, for this patient."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from vade.answer.answer import Caution, CautionKind
from vade.answer.tongue import Tongue
from vade.clinical.frame import Role, Slot
from vade.clinical.lists import ENGLISH, LANGUAGES
from vade.clinical.population.groups import MOTHERS, words_of
from vade.clinical.population.judge import Fit, concerns
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import AGE
from vade.clinical.quantities.units import words
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms
from vade.document import CELL, Kind, Location, Passage, SourceType
from vade.library.library import Library
from vade.library.records import Entry, Filters, Found
from vade.readers.passages import STEP
from vade.search.quote import Quote
from vade.search.quoting import quote, whole_list

MOST = 3
_DEPTH = 40
_BOXED = re.compile(r"WARNINGS?: [A-Z]{3}")
"""How a United States label heads its boxed warning."""
_CHILDHOOD = 12  # years


@dataclass(frozen=True)
class _Warning:
    kind: CautionKind
    drug: str
    entry: Entry
    passage: Passage
    listed: bool
    """It stands under a heading of warnings, not in running text."""
    holds: Fit = Fit.OUTSIDE
    mentions: str = ""

    @property
    def said(self) -> Tongue:
        return Tongue(self.entry.provenance.language)


@dataclass(frozen=True)
class CautionFinder:
    library: Library
    subjects: Subjects
    patient: Patient
    filters: Filters

    def find(self, drug: Slot, ways: set[str]) -> list[Caution]:
        """`ways` are the routes in question. At most one of each kind that names nobody."""
        names = {drug.name, *drug.parts}
        found = [
            self._weighed(warning)
            for hit in self._hits(drug)
            for warning in self._warnings(hit, names)
            if not (
                ways and (said := warning.said.routes(warning.passage.text)) and not said & ways
            )
            or warning.listed
        ]
        cautions: list[Caution] = []
        for warning in sorted(filter(self._matters, found), key=_precedence):
            alike = [c for c in cautions if c.kind is warning.kind]
            named = [c for c in cautions if c.mentions]
            if warning.holds is Fit.INSIDE:
                boxed = warning.kind is CautionKind.BOXED_WARNING
                repeated = alike if boxed else [c for c in named if c.mentions == warning.mentions]
                if repeated or (len(named) == MOST - 1 and not boxed):
                    continue
            elif any(not c.mentions for c in alike) or (alike and not _is_list(warning)):
                continue
            made = self._quote(warning)
            if made and not any(_repeats(made, c.quote) for c in cautions):
                mentions = warning.mentions if warning.holds is Fit.INSIDE else ""
                cautions.append(Caution(warning.kind, warning.drug, made, mentions))
            if len(cautions) == MOST:
                break
        return cautions

    @cached_property
    def _subjects(self) -> Callable[[str], Subjects]:
        """For each language."""
        return cache(lambda language: replace(self.subjects, language=language))

    def _hits(self, drug: Slot) -> list[Found]:
        def weights(weight: float, *texts: str) -> dict[str, float]:
            return dict.fromkeys(terms(" ".join(texts)), weight)

        frame = self.patient.frame
        named = weights(3, drug.name, *drug.forms[:3], *drug.parts)
        whom = [slot.name for slot in frame.having(Role.CONDITION, Role.POPULATION)]
        whom += [w for g in self.patient.states for w in words_of(g)[:4]]
        whom += ["children infants"] * self.patient.is_child
        searches = [
            weights(0.5, *whom) | weights(2, "contraindicated contraindications") | named,
            weights(2, "warning boxed") | named,
            weights(1, *whom) | weights(1, "not avoid recommended used") | named,
        ]
        ids = (
            id
            for search in searches[: 2 + bool(whom)]
            for id, _ in self.library.keyword_search(search, _DEPTH, self.filters)
        )
        return [
            hit
            for hit in self.library.found(sorted(set(ids)))
            if not (hit.entry.rough or hit.entry.provenance.void or hit.passage.apparatus)
            if hit.entry.provenance.language in LANGUAGES
        ]

    def _warnings(self, hit: Found, names: set[str]) -> Iterator[_Warning]:
        entry, passage = hit.entry, hit.passage
        steps, said = passage.context.split(STEP), Tongue(entry.provenance.language)
        subjects = self._subjects(said.language)
        if passage.kind in (Kind.HEADING, Kind.CAPTION) or passage.text.endswith(":"):
            return
        if kind := _headed(steps, entry):
            stub = [passage.text.partition(CELL)[0]] * (passage.kind is Kind.ROW)
            above = subjects.above(entry.provenance.title, [*steps, *stub])
            if len(above) == 1 and above <= names:
                yield _Warning(kind, min(above), entry, passage, listed=True)
                return
        text, spans = passage.text, said.sentences(passage.text)
        if passage.kind is Kind.ROW or len(passage.locations) > 1:
            spans = [(0, len(text))]
        for (start, end), following in zip(spans, [*spans[1:], None], strict=True):
            for kind, drugs, _ in advised_against(text[start:end], subjects):
                if not drugs & names:
                    continue
                qualifies = said.wording("risks", "warnings", "qualifies")
                stop = following[1] if following and qualifies.match(text, following[0]) else end
                part = _part(passage, start, stop)
                yield _Warning(kind, min(drugs & names), entry, part, listed=False)
                break

    def _weighed(self, warning: _Warning) -> _Warning:
        said = warning.said
        text = said.whom(warning.passage.text).unexcepted
        holds, mentions = concerns(self.patient, said.whom(text), conditions=warning.listed)
        own = {part for slot in self.patient.frame.slots for part in slot.parts}
        drugs = self._subjects(said.language).drugs(text)
        others = drugs & self.subjects.asked - own - {warning.drug}
        if others and warning.listed:
            holds, mentions = Fit.INSIDE, min(others)
        return replace(warning, holds=holds, mentions=mentions)

    def _matters(self, warning: _Warning) -> bool:
        """Mere advice is shown if it names the patient, and nothing that is plainly for others."""
        if warning.holds is Fit.INSIDE or warning.listed:
            return True
        if warning.kind is CautionKind.ADVICE_AGAINST:
            return False
        named, ages = set(warning.said.whom(warning.passage.text).states), self.patient.ages
        too_young = ages is not None and ages.high <= _CHILDHOOD
        asked = Tongue(self.patient.frame.language)
        male = asked.wording("risks", "questions", "male").search(self.patient.words)
        return not ((too_young or male) and named and named <= MOTHERS)

    def _quote(self, warning: _Warning) -> Quote | None:
        """A list of contraindications is quoted together, unless one item names the patient."""
        passage = warning.passage
        if _is_list(warning) and warning.holds is not Fit.INSIDE and passage.kind is Kind.ITEM:
            passage = next(iter(whole_list(self.library, warning.entry, passage)), passage)
        return quote(self.library, warning.entry, passage)


def advised_against(
    sentence: str, subjects: Subjects
) -> Iterator[tuple[CautionKind, set[str], int]]:
    """What a sentence says against the drugs that are its subject, and where those words end."""
    cues = (
        ("contraindicated", CautionKind.CONTRAINDICATION),
        ("after_drug", CautionKind.ADVICE_AGAINST),
        ("before_drug", CautionKind.ADVICE_AGAINST),
    )
    said = Tongue(subjects.language)
    for listed, kind in cues:
        for cue in said.wording("risks", "warnings", listed).finditer(sentence):
            before = re.split("[;:]", sentence[: cue.start()])[-1]
            before = said.wording("risks", "warnings", "clauses").split(before)[-1]
            if listed == "before_drug":
                drugs = _object(sentence[cue.end() :], subjects)
            else:
                drugs = _subject(before, subjects)
            if not said.wording("risks", "warnings", "supposed").search(before.split(",")[-1]):
                yield kind, drugs, cue.end()


def leads_to(gap: str, said: Tongue) -> bool:
    """Whether these words only lead on to a drug's name, as "l'utilisation de la" does."""
    return not said.wording("risks", "warnings", "between").sub("", gap).strip(" \n'’")


def _object(text: str, subjects: Subjects) -> set[str]:
    """Outside English one cue serves both ways round, so the B of "A no se da con B" is none."""
    said = Tongue(subjects.language)
    reach = len(" using the ") if said.language == ENGLISH else 0
    first = subjects.named(text)[:1]
    return {n.name for n in first if n.start <= reach or leads_to(text[: n.start], said)}


def _subject(text: str, subjects: Subjects) -> set[str]:
    """The drugs of "A, B and C are", but not B of "A is … in patients taking B, and is"."""
    said, drugs, end = Tongue(subjects.language), set[str](), len(text)
    joints = rf"\W|\b(?:{words('and', said.language)}|{words('or', said.language)})\b"
    for drug in reversed(subjects.named(text)):
        gap = text[drug.end : end]
        if not (leads_to(re.sub(joints, " ", gap), said) if drugs else len(gap.split()) < 7):
            break
        drugs.add(drug.name)
        end = drug.start
    asides = said.wording("risks", "warnings", "aside").finditer(text, 0, end)
    return set() if any(text[one.end() : end].isspace() for one in asides) else drugs


def _is_list(warning: _Warning) -> bool:
    return warning.listed and warning.kind is CautionKind.CONTRAINDICATION


def _headed(steps: Sequence[str], entry: Entry) -> CautionKind | None:
    labelled = entry.provenance.source_type is SourceType.LABEL
    said = Tongue(entry.provenance.language)
    boxed = said.wording("risks", "warnings", "boxed")
    if (labelled and _BOXED.match(steps[0])) or any(map(boxed.match, steps)):
        return CautionKind.BOXED_WARNING
    for step in steps[-3:]:
        cue = said.wording("risks", "warnings", "heading").search(step)
        # "If warfarin is contraindicated:" leads to what is given instead.
        if cue and not said.wording("risks", "warnings", "supposed").search(step[: cue.start()]):
            return CautionKind.CONTRAINDICATION
    return None


def _part(passage: Passage, start: int, end: int) -> Passage:
    if end - start == len(passage.text):
        return passage
    block, offset, _ = passage.locations[0]
    place = Location(block, offset + start, offset + end)
    return replace(passage, text=passage.text[start:end], locations=(place,))


def _precedence(warning: _Warning) -> tuple[object, ...]:
    """The sort is stable, so that a source's first warning comes before its later ones."""
    kinds = list(CautionKind)
    named = warning.holds is Fit.INSIDE
    labelled = warning.entry.provenance.source_type is SourceType.LABEL
    boxed = warning.kind is CautionKind.BOXED_WARNING
    by_age = (
        named and warning.mentions == AGE and not warning.said.whom(warning.passage.text).bands(AGE)
    )
    kind = kinds.index(warning.kind) if named else not boxed
    return not named, by_age, kind, not warning.listed, not labelled


def _repeats(ours: Quote, theirs: Quote) -> bool:
    a, b = set(terms(ours.text)), set(terms(theirs.text))
    return len(a & b) > 0.8 * len(a)
