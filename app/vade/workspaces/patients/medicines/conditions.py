"""A patient's diagnoses, with those that a result shows, and whether a warning names one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from math import inf

from vade.clinical.frame import Frame, Role
from vade.clinical.lists import ENGLISH, table
from vade.clinical.population.groups import naming
from vade.clinical.vocabulary import Mention, Vocabulary
from vade.clinical.vocabulary.families import ingredients
from vade.clinical.vocabulary.word_for_word import in_english
from vade.search.query import Form, Terms
from vade.workspaces.patients.medicines.finding import Concern, Ground, Noted
from vade.workspaces.patients.medicines.wording import Said
from vade.workspaces.patients.questions.circumstances import Sort, diagnoses, forms_of
from vade.workspaces.patients.questions.values import GROUPS, Values
from vade.workspaces.patients.record.model import Record

KIDNEYS = GROUPS["eGFR"]
_ENGLISH = Said(ENGLISH)


@dataclass(frozen=True)
class _Condition:
    concern: Concern
    forms: tuple[Form, ...]
    past: bool = False


class Conditions:
    def __init__(
        self, record: Record, vocabulary: Vocabulary, today: date, results: Mapping[str, Concern]
    ) -> None:
        self._vocabulary = vocabulary
        self._measured = "eGFR" in results
        """Then it says how the kidneys are, and no diagnosis does."""
        self._known = []
        for one in diagnoses(record, Frame(""), vocabulary, today):
            noted = Noted(one.filled.shown, one.filled.when, one.filled.quote, one.filled.reason)
            concern, past = Concern(Ground.CONDITION, noted), one.sort is Sort.HISTORY
            self._known.append(_Condition(concern, (*one.forms, *one.kin), past))
        for measure, limits in table("medicine_review")["shows"].items():
            latest = Values(record, today).latest(measure)
            number = latest.number if latest and measure in results else None
            self._known += (
                _Condition(results[measure], forms_of(*limit["names"]))
                for limit in limits
                if number and not limit.get("below", 0) <= number <= limit.get("above", inf)
            )

    @property
    def sought(self) -> list[list[str]]:
        return [[term for form in one.forms for term in form] for one in self._known]

    def is_renal(self, said: Said, text: str) -> bool:
        return any(naming(KIDNEYS, "grave").search(m.name) for m in self._every(said, text))

    def names_any(self, said: Said, text: str) -> bool:
        """Whether it names a condition as a patient's, be it this one's or not."""
        return any(not _is_aim(said, text, m.start, m.end) for m in self._every(said, text))

    def _every(self, said: Said, text: str) -> list[Mention]:
        return [
            m for m in self._vocabulary.mentions(text, said.language) if m.role is Role.CONDITION
        ]

    def named_in(self, said: Said, whom: str, start: int, end: int) -> Iterator[Concern]:
        text = whom[start:end]
        named = self._every(said, text)
        # The "diabetic" of "diabetic ketoacidosis" is not diabetes.
        rest = text
        for mention in named:
            rest = rest.replace(text[mention.start : mention.end], " | ")
        recalled = said("clauses", "history").search(whom[:end])
        for one in (one for one in self._known if recalled or not one.past):
            places = [
                (m.start, m.end)
                for m in named
                if not set(forms_of(m.name)).isdisjoint(one.forms)
                and not (self._measured and self.is_renal(_ENGLISH, m.name))
                and not _is_aim(said, text, m.start, m.end)
            ]
            if any(map(Terms(rest, said.language).has, one.forms)):
                places.append((0, 0))
            if any(self._is_meant(said, text, *place, one) for place in places):
                yield one.concern

    def _is_meant(self, said: Said, text: str, start: int, end: int, condition: _Condition) -> bool:
        """Not "malignant hypertension" for hypertension, nor "without asthma" for asthma."""
        quote, near = condition.concern.noted.quote, text[:start].split()[-2:]
        if said.language != ENGLISH and start < end:  # Its adjectives follow.
            near = text[end:].split()[:2]
        before, recorded = (
            in_english(" ".join(near), said.language),
            in_english(quote.text, quote.language),
        )
        if start < end and said.read(text).assertion(start, end, self._vocabulary).denied:
            return False
        if _ENGLISH("conditions", "severe").search(before) and _ENGLISH(
            "conditions", "mild"
        ).search(recorded):
            return False
        if _ENGLISH("conditions", "caused").search(before) and not ingredients(
            recorded, self._vocabulary
        ):
            return False
        kinds = _ENGLISH("conditions", "kinds").findall(before)
        return all(kind.lower() in recorded.lower() for kind in kinds)


def _is_aim(said: Said, text: str, start: int, end: int) -> bool:
    """A condition that the medicine is for: "in the treatment of gout", "an anti-TB drug"."""
    before = " ".join(text[:start].split()[-3:])
    aimed = any(aim.end() == len(before) for aim in said("conditions", "aims").finditer(before))
    return aimed or said("cues", "treating").match(text[end:].lstrip(" -")) is not None
