"""The one thing that an answer turns on and the question left unsaid, from the section's lines."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vade.answer.answer import Answer, Option, Status, Unsaid
from vade.answer.tongue import Tongue
from vade.clinical.context import Context
from vade.clinical.frame import Intent, Role
from vade.clinical.lists import own_lines, table, wording
from vade.clinical.population.groups import Group, words_of, years_of
from vade.clinical.population.judge import Fit, applies
from vade.clinical.population.patient import Patient
from vade.clinical.population.population import Population
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.quantities.units import per_kg
from vade.clinical.reading import read
from vade.clinical.vocabulary.word_for_word import in_english
from vade.search.section import Line
from vade.translation import retold, tr_later

_LEAD = 30
"""A line is for a group or a severity that it names within so many characters."""
_MOST_OPTIONS = 4
_QUESTIONS = {
    "severity": tr_later("How severe is it?"),
    "age group": tr_later("Who is the patient?"),
    "weight": tr_later("What does the patient weigh?"),
    "age": tr_later("How old is the patient?"),
    "gestation": tr_later("How far on is the pregnancy?"),
    "eGFR": tr_later("What is the eGFR?"),
    "pregnancy": tr_later("Is the patient pregnant?"),
    "kidney function": tr_later("Is kidney function impaired?"),
}


def unsaid(answer: Answer) -> Unsaid | None:
    """Only where the question asks what to give or do: a definition has no one patient."""
    frame = answer.frame
    treats = wording("conversations", "for_a_drug", language=frame.language).search(frame.question)
    acts = frame.intent in (Intent.DOSE, Intent.ACTION) or treats
    given = frame.intent is Intent.FACT and frame.having(Role.DRUG)
    if answer.status is not Status.ANSWERED or not answer.sections or not (acts or given):
        return None
    section = _Section(answer, Patient.asked(frame))
    if not acts and not any(section.said.read(line.text).doses for line in section.keys):
        return None
    return next(section.open_questions(), None)


@dataclass(frozen=True)
class _Section:
    answer: Answer
    patient: Patient

    def open_questions(self) -> Iterator[Unsaid]:
        """The one that changes the answer most comes first."""
        about = table("conversations")["unsaid"]
        if options := self._severities():
            yield Unsaid("severity", retold(_QUESTIONS["severity"]), options)
        if options := self._age_groups():
            yield Unsaid("age group", retold(_QUESTIONS["age group"]), options)
        for measure, asked in about["measures"].items():
            if not self.patient.measured(measure) and self._turns_on(measure):
                units, called = map(self._told, asked["units"]), self._words.get(measure, "")
                yield Unsaid(
                    measure, retold(_QUESTIONS[measure]), units=tuple(units), called=called
                )
        for state, asked in about["states"].items():
            if self._has_line_for(state):
                facts = (self._told(asked[k]) for k in ("yes", "no"))
                options = tuple(Option(fact.capitalize(), fact) for fact in facts)
                yield Unsaid(state, retold(_QUESTIONS[state]), options)

    @cached_property
    def _words(self) -> dict[str, str]:
        pairs = (line.partition(" = ") for line in own_lines("told", self.answer.frame.language))
        return {english: own for english, _, own in pairs}

    def _told(self, english: str) -> str:
        """A fact joins the question and is read with it: "no" denies nothing in Portuguese."""
        return self._words.get(english, english)

    @property
    def said(self) -> Tongue:
        return Tongue(self.answer.sections[0].language)

    def _whom(self, line: Line) -> Population:
        return read(line.text, Context(heads=line.heads, language=self.said.language)).population

    @property
    def lines(self) -> Sequence[Line]:
        return self.answer.sections[0].lines

    @cached_property
    def keys(self) -> list[Line]:
        """The marked lines, or all if none is."""
        quotes = [self.answer.quotes[number] for number in self.answer.sections[0].quotes]
        return [line for line in self.lines if any(map(line.span, quotes))] or list(self.lines)

    @cached_property
    def _above(self) -> list[str]:
        """The headings and lead-ins over the key line."""
        own = self.answer.sections[0].quotes
        return list((self.answer.quotes[own[0]] if own else self.answer.sections[0]).path)

    @cached_property
    def _key_scopes(self) -> list[Population]:
        return [*map(self._whom, self.keys), *(self.said.whom(step) for step in self._above)]

    @cached_property
    def _possible(self) -> list[Population]:
        """Whom each line is for, where that may be this patient."""
        scopes = [
            *map(self._whom, self.lines),
            *(self.said.whom(step) for step in self._above[-1:]),
        ]
        return [whom for whom in scopes if not applies(self.patient, whom).outside]

    def _severities(self) -> tuple[Option, ...]:
        frame, keys = self.answer.frame, ("conversations", "qualifiers", "severity")
        severity, asked = self.said.wording(*keys), wording(*keys, language=frame.language)
        own = [*self._above, *(line.text[:_LEAD] for line in self.keys)]
        if asked.search(frame.question) or not any(map(severity.search, own)):
            return ()
        first = self.answer.sections[0]
        beside = [s.path[-2:] for s in self.answer.sections[1:] if s.sha256 == first.sha256]
        leads = [*self._above, *(line.text[:_LEAD] for line in self.lines)]
        leads += [step for path in beside for step in path]
        # "Mild to moderate" is one choice, which either word makes.
        said = [found[0].lower() for lead in leads if (found := severity.search(lead))]
        if frame.language != self.said.language:
            said = [self._told(in_english(word, self.said.language)) for word in said]
        return _options({word.capitalize(): word for word in said})

    def _age_groups(self) -> tuple[Option, ...]:
        if self.patient.said_ages or self.patient.measured(WEIGHT):
            return ()
        if not any(whom.age_groups for whom in self._key_scopes):
            return ()
        labels: dict[str, str] = {}
        for whom in self._possible:
            for group in (g for g in _leading(whom) if g.years and not g.sexed and not g.implied):
                labels.setdefault(words_of(group.name, "words")[0], whom.words(group).capitalize())
        return _options({label: self._told(fact) for fact, label in labels.items()})

    def _turns_on(self, measure: str) -> bool:
        """Whether the key line has one of several bands that the patient may be in."""
        if measure == WEIGHT and self.patient.frame.intent is Intent.DOSE and self._is_per_kg:
            return True
        by_both = all(any(whom.bands(m) for whom in self._key_scopes) for m in (AGE, WEIGHT))
        if by_both and (self.patient.measured(WEIGHT) or self.patient.measured(AGE)):
            return False  # One stands in for the other.
        bands = {
            band.written
            for whom in self._possible
            for band in whom.bands(measure)
            if band.written.meets(self.patient.possible(measure)[0])
        }
        own = [band.written for whom in self._key_scopes for band in whom.bands(measure)]
        return any(not band.meets(other) or _adjoin(band, other) for band in own for other in bands)

    @property
    def _is_per_kg(self) -> bool:
        return (
            len(self.keys) == 1 and per_kg(self.said.language).search(self.keys[0].text) is not None
        )

    def _has_line_for(self, state: str) -> bool:
        """Whether some lines are for those in the state, and others for the rest."""
        if state in self.patient.groups | self.patient.denied:
            return False
        likely, ages = years_of(state, "likely"), self.patient.ages
        if likely and ((ages and not likely.meets(ages)) or _is_male(self.patient)):
            return False
        if any(state in self.said.whom(step).states for step in self._above[:-1]):
            return False
        own = [
            whom
            for whom in self._possible
            if any(group.name == state for group in _leading(whom))
            if applies(self.patient, whom).fit is Fit.NEEDS_VALUE
        ]
        dosed = [
            line
            for line in self.lines
            if self.said.read(line.text).doses and self._whom(line) not in own
        ]
        return bool(own and dosed)


def _leading(whom: Population) -> list[Group]:
    return [group for group in whom.groups if group.start < _LEAD]


def _adjoin(one: tuple[float, float], other: tuple[float, float]) -> bool:
    return one != other and (one[1] == other[0] or other[1] == one[0])


def _is_male(patient: Patient) -> bool:
    male = wording("conversations", "male", language=patient.frame.language)
    return male.search(patient.frame.question) is not None


def _options(facts: dict[str, str]) -> tuple[Option, ...]:
    options = tuple(Option(label, fact) for label, fact in facts.items())
    return options[:_MOST_OPTIONS] if options[1:] else ()
