"""The patient's values as a question would give them, and whether each is too old to use."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial
from math import ceil

from vade.clinical.frame import Frame, Role, Slot, Value
from vade.clinical.lists import LANGUAGES, table, wording
from vade.clinical.population.groups import PREGNANCY, words_of
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import ANY_AGE, Range
from vade.clinical.shown_names import worded
from vade.search.exclusions import CHILDHOOD
from vade.translation import is_translated, tr, tr_later, trn
from vade.workspaces.patients.fhir.values import figure
from vade.workspaces.patients.questions.reply import Filled, Use
from vade.workspaces.patients.record.measures import PREGNANT
from vade.workspaces.patients.record.model import Measurement, Record

_DAY, _WEEK = 1440, 10_080  # minutes
GROUPS = {"pregnancy": "pregnancy", "breastfeeding": "breastfeeding", "eGFR": "kidney function"}
"""The group of population.toml that each may put the patient in."""
OVER = (
    tr_later("That pregnancy must be over."),
    tr_later("That pregnancy would be past term by now."),
)
_FIGURE = re.compile(r"\W{0,4}\d")


@dataclass(frozen=True)
class Offer:
    """Something that the record could add to a question."""

    filled: Filled
    slots: tuple[Slot, ...]
    words: str
    """As the question's text would say it."""

    @cached_property
    def patient(self) -> Patient:
        return Patient.recorded(self.slots)

    @property
    def is_child(self) -> bool:
        return self.patient.is_child

    @property
    def is_young_child(self) -> bool:
        ages = self.patient.said_ages
        return ages is not None and ages.high < CHILDHOOD

    @property
    def is_notable(self) -> bool:
        """False for "not pregnant", and for kidneys that work."""
        first = self.slots[0]
        normal = table("records")["normal_eGFR"]
        sound = first.value and first.value.measure == "eGFR" and first.value.number >= normal
        return not (first.negated or sound)

    @property
    def framed(self) -> tuple[Slot, ...]:
        """In a frame, any eGFR would mark the patient as one with kidney disease."""
        return self.slots if self.is_notable else ()


def age_in_words(days: float) -> str:
    steps = (("day", 1, 28), ("week", 7, 91), ("month", 30.4375, 731), ("year", 365.25, 1e9))
    unit, count = next((unit, int(days / size)) for unit, size, until in steps if days < until)
    return f"{count} {unit}{'s' * (count != 1)}"


def age_shown(days: float) -> str:
    """In the window's language. The English also goes into the question, where it is read."""
    count, unit = age_in_words(days).split()
    return {
        "day": trn("{n} day", "{n} days", int(count)),
        "week": trn("{n} week", "{n} weeks", int(count)),
        "month": trn("{n} month", "{n} months", int(count)),
        "year": trn("{n} year", "{n} years", int(count)),
    }[unit.removesuffix("s")]


def stated_age(age: Measurement) -> str:
    """A note's age is stored in English."""
    if not is_translated() or age.number is None:
        return age.shown
    return age_shown(ceil(age.number * 365.25))


@dataclass(frozen=True)
class Values:
    record: Record
    today: date

    def offers(self, frame: Frame) -> Iterator[Offer]:
        """The four that bear on any question, and any other result that this one names."""
        age, pregnancy = self._age(), self._pregnancy()
        weight = self._weight(age, pregnancy)
        said = partial(wording, language=frame.language)
        asked = [
            measure
            for measure in table("measures")
            if measure not in ("age", "weight", "gestation", "eGFR")
            and said("measures", measure, "names").search(frame.question)
            and not said("records", "questions", "aims").search(frame.question)
            and not any(said("measures", measure, "names").search(s.typed) for s in _drugs(frame))
        ]
        results = [self._result(measure) for measure in ("eGFR", *asked)]
        yield from filter(None, [age, weight, pregnancy, self._breastfeeding(age), *results])

    def gaps(self, frame: Frame) -> Iterator[str]:
        """What bears on a drug and could not be filled in, as sentences."""
        typed = {slot.value.measure for slot in frame.slots if slot.value}
        absent = ["age"] * (self._age() is None and "age" not in typed)
        for measure in (name for name in ("weight", "eGFR") if name not in typed):
            if (latest := self.latest(measure)) is None:
                absent.append(measure)
            elif latest.value is None:
                yield (
                    tr(
                        "The latest {measure}, {shown} ({when}), was NOT used, as it is no exact "
                        "value in a known unit. Type one in the question."
                    ).format(
                        measure=worded(measure),
                        shown=latest.shown,
                        when=latest.when or tr("undated"),
                    )
                )
        age = self._age()
        ages = age.patient.said_ages if age else None
        fertile = Range(*table("records")["childbearing"]).meets(ages or ANY_AGE)
        possible = self.record.person.sex != "male" and fertile
        absent += [tr("recent word on pregnancy")] * (possible and self._pregnancy() is None)
        if absent and frame.having(Role.DRUG):
            yield tr("Not found in the record: {facts}.").format(
                facts=", ".join(map(worded, absent))
            )

    def latest(self, measure: str) -> Measurement | None:
        names = (measure, "creatinine clearance") if measure == "eGFR" else (measure,)
        own = (m for m in reversed(self.record.measurements) if m.measure in names)
        return next(own, None)

    def doubt_of(self, result: Measurement, measure: str) -> str:
        limits = table("records")["stale"]["results"]
        return self._doubt(result, limits.get(measure, limits["other"]))

    def _age(self) -> Offer | None:
        person, doubt = self.record.person, ""
        if person.born and person.quote:
            days, when, quote = (self.today - person.born).days, person.born, person.quote
            other = (self.today - (person.or_born or person.born)).days
            if days < 0:
                return None
            if abs(days - other) > table("records")["stale"]["age"] / 5 * days:
                doubt = tr("The birth date could also be {date}.").format(date=person.or_born)
            shown = tr("{age}, born {date}").format(age=age_shown(days), date=person.born)
        elif (stated := person.age) and stated.number is not None:
            since = self._days_since(stated) or 0
            days, when, quote = (
                ceil(stated.number * 365.25) + since,
                stated.when or self.today,
                stated.quote,
            )
            doubt = self._doubt(stated, table("records")["stale"]["age"] * stated.number * 365.25)
            shown = tr("about {amount}").format(amount=age_shown(days))
        else:
            return None
        if person.died:
            doubt = tr("The record says that the patient died on {date}.").format(date=person.died)
        dated = when if person.born or (person.age and person.age.when) else None
        age = age_in_words(days)
        slot = Slot(Role.VALUE, f"age {age}", value=Value("age", days * _DAY))
        return _offer(Filled("age", shown, dated, quote), doubt, f"{age} old", slot)

    def _weight(self, age: Offer | None, pregnancy: Offer | None) -> Offer | None:
        if (weighed := self.latest("weight")) is None:
            return None
        stale = table("records")["stale"]
        slots = (Slot(Role.VALUE, "", value=weighed.value), *(age.slots if age else ()))
        possible = Patient.recorded(slots).ages
        stated = Patient.recorded(slots[1:]).ages
        youngest = (stated if age else possible) or (0, 0)
        days = next(days for until, days in stale["weight"] if youngest[0] < until)
        if pregnancy and pregnancy.filled.use is Use.USED and not pregnancy.slots[0].negated:
            days = min(days, stale["weight_in_pregnancy"])
        doubt = self._doubt(weighed, days)
        if possible is None and not doubt:
            doubt = tr("It is an unlikely weight for this age.")
        return _measured(weighed, doubt)

    def _result(self, measure: str) -> Offer | None:
        result = self.latest(measure)
        return _measured(result, self.doubt_of(result, measure)) if result else None

    def _pregnancy(self) -> Offer | None:
        said, weeks = self.latest("pregnancy"), self.latest("gestation")
        if said is None or self.record.person.sex == "male":
            return None
        stale = table("records")["stale"]
        slot = Slot(Role.POPULATION, PREGNANT, PREGNANT, forms=tuple(words_of(PREGNANCY, "words")))
        filled = Filled("pregnancy", said.shown, said.when, said.quote)
        since = self._days_since(said)
        if said.shown != PREGNANT:
            recent = since is not None and since <= stale["pregnancy"]
            return Offer(filled, (replace(slot, negated=True),), "") if recent else None
        if since is not None and since > stale["pregnancy_forgotten"]:
            return None
        now = None
        if weeks and weeks.unit == "weeks" and weeks.number and weeks.when and said.when:
            # The weeks may be from an earlier visit, but not from an earlier pregnancy.
            then = weeks.number + (said.when - weeks.when).days / 7
            now = weeks.number + (self.today - weeks.when).days / 7
            now = now if 0 <= then <= stale["term_weeks"] and not weeks.or_when else None
        if now is None or weeks is None:
            over = since is not None and since > 7 * stale["term_weeks"]
            doubt = OVER[0] if over else self._doubt(said, stale["pregnancy"])
            return _offer(filled, doubt, PREGNANT, slot)
        if now > stale["term_weeks"]:
            return _offer(filled, OVER[1], PREGNANT, slot)
        stages = table("population")["trimesters"]
        trimester = stages["ordinals"][sum(until <= now for _, until in stages["weeks"][:-1])][0]
        gestation = Slot(Role.VALUE, f"{int(now)} weeks", value=Value("gestation", now * _WEEK))
        filled = Filled(
            "pregnancy", tr("{weeks} weeks today").format(weeks=int(now)), weeks.when, weeks.quote
        )
        doubt = self._doubt(said, stale["pregnancy"])
        return _offer(filled, doubt, f"pregnant, {trimester} trimester", slot, gestation)

    def _breastfeeding(self, age: Offer | None) -> Offer | None:
        said, stale = self.latest("breastfeeding"), table("records")["stale"]
        # In a baby's notes the word is about the baby's mother.
        mother = self.record.person.sex == "female" and age and not age.is_young_child
        if not (mother and said and said.shown == "breastfeeding"):
            return None
        if (self._days_since(said) or 0) > stale["breastfeeding_forgotten"]:
            return None
        forms = tuple(words_of(said.shown, "words"))
        slot = Slot(Role.POPULATION, said.shown, said.shown, forms=forms)
        filled = Filled(said.shown, "yes", said.when, said.quote)
        return _offer(filled, self._doubt(said, stale["breastfeeding"]), said.shown, slot)

    def _days_since(self, measurement: Measurement) -> int | None:
        """By the older reading of a date in doubt."""
        days = [day for day in (measurement.when, measurement.or_when) if day]
        return (self.today - min(days)).days if days else None

    def _doubt(self, measurement: Measurement, limit: float) -> str:
        since = self._days_since(measurement)
        if since is None:
            return tr("It has no date.")
        if since < 0:
            return tr("Its date is in the future.")
        if since > limit and measurement.or_when:
            return tr("Its date could be {one} or {other}.").format(
                one=measurement.when, other=measurement.or_when
            )
        if since > limit:
            return tr("It was recorded {age} ago.").format(age=age_shown(since))
        same = [m for m in self.record.measurements if m.measure == measurement.measure]
        for other in same:
            unordered = other.when in (None, measurement.when) and not other.earlier
            if unordered and _differs(other, measurement) and other.measure in ("weight", "eGFR"):
                text = (
                    tr("The record also has {value}, from the same day.")
                    if other.when
                    else tr("The record also has {value}, from a note without a date.")
                )
                return text.format(value=other.shown)
        if unread := self._unread_since(measurement):
            return tr("A later note may give another: “{words}”").format(words=unread)
        return ""

    def _unread_since(self, measurement: Measurement) -> str:
        """A later line that gives the weight or eGFR in a way that the rules could not read."""
        if measurement.measure not in ("weight", "eGFR") or not measurement.when:
            return ""
        names = partial(wording, "measures", measurement.measure, "names")
        own = (m.quote for m in self.record.measurements if m.measure == measurement.measure)
        read = {(quote.sha256, quote.provenance.date) for quote in own}
        later = (
            line.quote
            for source in self.record.sources
            for line in source.lines
            if line.when and line.when > measurement.when and line.quote.language in LANGUAGES
            if (source.sha256, line.when.isoformat()) not in read
        )
        given = (
            one.text
            for one in later
            for name in names(language=one.language).finditer(one.text)
            if _FIGURE.match(one.text, name.end())
        )
        return next(given, "")


def _drugs(frame: Frame) -> list[Slot]:
    """Whose names may hold a measure's: "vitamin K", "potassium chloride"."""
    return [slot for slot in frame.having(Role.DRUG) if " " in slot.typed]


def _differs(one: Measurement, other: Measurement) -> bool:
    if one.number is None or other.number is None:
        return False
    return abs(one.number - other.number) > 0.1 * max(one.number, other.number)


def _measured(measurement: Measurement, doubt: str) -> Offer | None:
    if (value := measurement.value) is None or measurement.number is None:
        return None
    name = f"{figure(measurement.number)} {measurement.unit}".strip()
    shown = name if measurement.shown == name else f"{name} ({measurement.shown})"
    shown += f" ({measurement.measure})" * (measurement.measure != value.measure)
    if value.measure != "weight":
        name = f"{value.measure} {figure(measurement.number)}"
    filled = Filled(value.measure, shown, measurement.when, measurement.quote)
    return _offer(filled, doubt, name, Slot(Role.VALUE, name, name, value=value))


def _offer(filled: Filled, doubt: str, words: str, *slots: Slot) -> Offer:
    return Offer(replace(filled, use=Use.STALE, reason=doubt) if doubt else filled, slots, words)


def overruled(offers: Iterable[Offer], frame: Frame) -> Iterator[Offer]:
    """A typed value wins. A question about someone of another age takes nothing from the record."""
    offers = list(offers)
    typed = {slot.value.measure for slot in frame.slots if slot.value}
    ages = (o.patient.said_ages for o in offers if o.filled.name == "age")
    ours = next(ages, None)
    unpregnant = replace(frame, slots=tuple(slot for slot in frame.slots if slot.name != PREGNANT))
    aged = "age" in typed or frame.having(Role.POPULATION)
    theirs = Patient.asked(unpregnant).said_ages if aged else None
    slack = 1 + table("records")["stale"]["age"]
    other = bool(ours and theirs and not theirs.meets(Range(ours.low / slack, ours.high * slack)))
    for offer in offers:
        gives = offer.filled.name in typed or other
        if offer.filled.name == "breastfeeding":
            gives = any(slot.name == "breastfeeding" and slot.negated for slot in frame.slots)
        if offer.filled.name == "pregnancy":
            denied = [slot.negated for slot in frame.slots if slot.name == PREGNANT]
            dated = "gestation" in typed or "trimest" in frame.question.lower()
            gives = dated or any(said != offer.slots[0].negated for said in denied)
        yield replace(offer, filled=replace(offer.filled, use=Use.OVERRULED)) if gives else offer
