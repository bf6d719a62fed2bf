"""The one line for a high-risk question: what this quote says, and leaves unsaid, of its risk.

Each sentence is about the question, the quote or the search. None states a clinical fact.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from vade.answer.answer import Answer, Caution, CautionKind, Note, NoteKind, Status
from vade.answer.safety.arithmetic import form_of
from vade.answer.safety.dose_choice import banded
from vade.answer.safety.doubts import not_advised
from vade.answer.safety.section import brief
from vade.clinical.attribution import whom
from vade.clinical.frame import Intent, Role
from vade.clinical.lists import wording
from vade.clinical.population.groups import naming
from vade.clinical.population.judge import Fit, applies, concerns, holds, is_of
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import AGE
from vade.clinical.quantities.doses import Dose
from vade.clinical.quantities.schedule import RATES, Basis
from vade.clinical.quantities.units import DOSE_UNITS, per_kg, units_named
from vade.clinical.reading import read
from vade.clinical.subjects import Subjects
from vade.document import CELL, Kind
from vade.search.quote import Quote

_CHILDREN = {"neonate", "infant", "child", "adolescent"}
_NOT_SAFE = "which does not mean that it is safe"


def risks(patient: Patient) -> list[str]:
    """What makes a question high-risk, gravest first."""
    frame = patient.frame
    drugs = frame.having(Role.DRUG)

    def says(risk: str) -> bool:
        return wording("risks", "questions", risk).search(patient.words) is not None

    def asks(*kinds: str) -> bool:
        return any(wording("questions", "asks", kind).search(frame.question) for kind in kinds)

    cues = wording("risks", "questions", "combined").finditer(frame.question)
    after = [frame.question[cue.end() :].lstrip() for cue in cues]
    taken = any(text.startswith(drug.typed) for text in after for drug in drugs)
    paired = len(drugs) > 1 and (says("interaction") or taken)
    dosed = bool(drugs) and asks("amount", "rate", "maximum") and not asks("time")
    present = {
        "overdose": says("overdose"),
        "interaction": frame.intent is Intent.INTERACTION or paired,
        **dict.fromkeys(patient.states, True),
        "children": patient.is_child,
        "dose": frame.intent is Intent.DOSE or dosed,
        "emergency": says("emergency"),
    }
    return [] if frame.intent is Intent.LITERATURE else [r for r, found in present.items() if found]


@dataclass(frozen=True)
class Line:
    answer: Answer
    patient: Patient
    subjects: Subjects
    doses: Sequence[Dose]
    """The first quote's."""
    warnings: Sequence[Caution]
    """Also those that the answer's own quotes hold."""

    def note(self) -> Note:
        named = [w for w in self.warnings if w.mentions and w.kind is not CautionKind.BOXED_WARNING]
        found = self.answer.status is Status.ANSWERED
        said = next(self._about_quote()) if found else self._about_absence()
        parts = [self._about_warning(named[0]), said] if named else [said, self._about_search()]
        text = " ".join(filter(None, parts))
        return Note(NoteKind.HIGH_RISK, text, (0,) if found else (), bool(named))

    @cached_property
    def _risks(self) -> list[str]:
        return risks(self.patient)

    @property
    def _quote(self) -> Quote:
        return self.answer.quotes[0]

    @cached_property
    def _all_words(self) -> str:
        quote = self._quote
        return "; ".join(
            [quote.provenance.title, *quote.path, *quote.heads, quote.text, *quote.notes]
        )

    def _about_warning(self, warning: Caution) -> str:
        kind = "A contraindication" if warning.kind is CautionKind.CONTRAINDICATION else "A warning"
        named = "this age" if warning.mentions == "age" else warning.mentions
        page = f" (p. {warning.quote.page})" if warning.quote.page else ""
        return f"{kind} for {warning.drug} names {named}{page}: read it first."

    def _about_search(self) -> str:
        covered = {warning.drug for warning in self.warnings}
        bare = [
            d.name for d in self.patient.frame.having(Role.DRUG) if not covered & {d.name, *d.parts}
        ]
        if bare:
            return f"No contraindication was found for {' or '.join(bare)}; there may be some."
        return "".join(
            f"See the {warning.kind.replace('_', ' ')} for {warning.drug}."
            for warning in self.warnings[:1]
        )

    def _about_absence(self) -> str:
        risk = self._risks[0]
        names = [slot.name for slot in self.patient.frame.having(Role.DRUG)]
        if "dose" in self._risks and risk not in ("overdose", "interaction"):
            for_whom = {"dose": " for this use", "children": " for this child"}.get(
                risk, f" that allows for {risk}"
            )
            dose = f"dose of {names[0]}" if names else "dose"
            return f"No {dose}{for_whom} was found: do not adapt one from the closest sections."
        if risk in ("overdose", "emergency"):
            return f"Nothing here is advice for this {risk}: turn to another source."
        if risk == "interaction":
            return f"No interaction of {' with '.join(names) or 'these'} was found, {_NOT_SAFE}."
        if names:
            return f"No passage answers this for {names[0]} and {risk}: do not read that as safe."
        return f"This question concerns {risk}: do not adapt advice from the closest sections."

    def _about_quote(self) -> Iterator[str]:
        """Best first: what the quote leaves unsaid, how its dose is meant, and whom it is for."""
        for exception in whom(self._quote.text).exceptions:
            if concerns(self.patient, exception)[0] is not Fit.OUTSIDE:
                yield f"The quote's exception may be this patient: “{brief(exception.text)}”."
        dosing = "dose" in self._risks and "overdose" not in self._risks
        if dosing:
            yield from self._about_mismatch()
        yield from filter(None, map(self._unsaid, self._risks))
        if band := self._band():
            yield band
        if dosing:
            yield from self._about_dose()
        yield from self._about_range()
        yield self._about_scope()

    def _unsaid(self, risk: str) -> str:
        words = self._all_words
        if risk == "overdose" and not wording("risks", "questions", risk).search(words):
            return "The quote says nothing of overdose: it is not advice on poisoning."
        if risk == "interaction":
            named = {named.name for named in self.subjects.named(words)}
            drugs = self.patient.frame.having(Role.DRUG)
            if absent := [d.name for d in drugs if not named & {d.name, *d.parts}]:
                return (
                    f"The quote does not name {absent[0]}, so it does not show the pair to be safe."
                )
        if risk in self.patient.states and not naming(risk).search(words):
            drugs = self.patient.frame.having(Role.DRUG)
            return f"The quote says nothing of {risk}" + (f", {_NOT_SAFE}." if drugs else ".")
        if risk == "children" and not self._band():
            people = whom(words).age_groups
            aged = any(level.bands(AGE) for level in self._quote.populations)
            if not people & _CHILDREN and not aged:
                adults = ", only adults" * ("adult" in people)
                return f"Neither the quote nor its headings mention children{adults}."
        return ""

    def _has(self, kind: NoteKind) -> bool:
        return any(note.kind is kind for note in self.answer.notes)

    @cached_property
    def _ours(self) -> list[Dose]:
        asked = self.subjects.asked
        return [d for d in self.doses if not asked or d.drugs & asked or not d.drugs]

    def _about_mismatch(self) -> Iterator[str]:
        """The ways in which the quote's amounts are not what was asked for."""
        quote, ours = self._quote, self._ours
        if self._has(NoteKind.DISAGREEMENT):
            yield "The sources differ: take the amount and its timing from the same one."
        if self._has(NoteKind.NEEDS_VALUE):
            texts = [" ".join([*each.heads, each.text]) for each in self.answer.quotes]
            sized = [per_kg().search(text) for text in texts]
            kind = "All" if all(sized) else "Only some" if any(sized) else "None"
            yield f"{kind} of these amounts are per kg, and each is for its own band only."
        if self.doses and not ours:
            other = " or ".join(sorted(self.doses[0].drugs))
            yield f"“{self.doses[0].written}” in this quote is for {other}."
        above = self.subjects.above("", quote.path)
        parts, asked = set(min(above, default="").split(" + ")), self.subjects.asked
        if len(above) == 1 and parts & asked and not parts <= asked:
            yield f"This quote is about a combination, {min(above)}."
        if ours and all(map(not_advised, ours)):
            yield f"{not_advised(ours[0])}."
        if ours and not any(self._fits(dose) for dose in ours):
            words = brief(applies(self.patient, *ours[0].whom, each=True).words)
            yield f"“{ours[0].written}” may not be for this patient: “{words}”."
        ways = {slot.name for slot in self.patient.frame.having(Role.ROUTE)}
        if ways and ours and all(dose.routes and not dose.routes & ways for dose in ours):
            yield f"“{ours[0].written}” is {min(ours[0].routes)}, not {min(ways)}."

    def _fits(self, dose: Dose) -> bool:
        return not applies(self.patient, *dose.whom, each=True).outside

    def _about_dose(self) -> Iterator[str]:
        fitting = [
            dose
            for dose in filter(self._fits, self._ours)
            if dose.amount.per_kg or dose.is_limit or dose.schedule.basis is not Basis.UNSTATED
        ]
        best = max((banded(dose, self.patient) for dose in fitting), default=None)
        fitting = [dose for dose in fitting if banded(dose, self.patient) == best]
        limits = [dose for dose in fitting if dose.is_limit]
        wants_most = wording("questions", "asks", "maximum").search(self.answer.question)
        given = (limits if wants_most else [d for d in fitting if not d.is_limit]) or fitting
        described: dict[str, list[str]] = {}
        for dose in given:
            described.setdefault(_meaning(dose), []).append(f"“{dose.written}”")
        if parts := [_are(written, meaning) for meaning, written in described.items()]:
            people = next(filter(None, (scope.age_groups for scope in given[0].whom[:4])), set())
            adults = " The quote is for adults." * (people == {"adult"} and not self._is_adult)
            yield "; ".join(parts[:2]) + "." + adults

    @property
    def _is_adult(self) -> bool:
        return is_of(self.patient, "adult") is Fit.INSIDE

    def _band(self) -> str:
        """Whom a row of a table by weight or age is for."""
        quote = self._quote
        cells = quote.text.split(CELL)
        if quote.kind is not Kind.ROW or len(quote.heads) != len(cells):
            return ""
        pairs = list(zip(cells, quote.heads, strict=True))
        bands = [pair for pair in pairs if whom(*pair).is_sized]
        if not bands or len(bands) == len(pairs) or len(bands[0][0]) > 40:
            return ""
        fixed = [
            cell
            for cell, head in pairs
            if (cell, head) not in bands and cell[:1].isdigit() and len(cell) < 20
            if any(unit in DOSE_UNITS for unit, _ in units_named(f"{head} {cell}"))
            or any(not amount.per_kg for amount in read(cell).amounts)
        ]
        band = f"one band only ({bands[0][1]}: {bands[0][0]})"
        if fixed and not per_kg().search(" ".join([*cells, *quote.heads])):
            return f"{_are([f'“{text}”' for text in fixed], f'for {band}')}, and not per kg."
        return f"This row is for {band}."

    def _about_range(self) -> Iterator[str]:
        """A range in the quote or its headings, and which side of it the patient is on."""
        for level in self._quote.populations:
            for slot in self.patient.frame.slots:
                if slot.value and (verdict := holds(slot.value, level)).inside:
                    yield f"This patient ({slot.name}) is within the source's “{verdict.words}”."

    def _about_scope(self) -> str:
        risk, passage = self._risks[0], f"This is one passage from {self._heading()}"
        if "overdose" in self._risks or "emergency" in self._risks:
            return f"{passage}, not the whole of what to do: read around it."
        if risk == "interaction":
            return f"{passage}: no other interaction was checked."
        if risk == "dose":
            return f"{passage}: check the unit, the timing and whom it is for on the page."
        return f"{passage}: the rest of it may say more on {risk}."

    def _heading(self) -> str:
        """The nearest heading that says something by itself."""
        quote = self._quote
        vague = wording("risks", "warnings", "empty_headings")
        steps = [step for step in quote.path if not vague.match(step)]
        return f"“{brief(steps[-1] if steps else quote.provenance.title or quote.file, 70)}”"


def _meaning(dose: Dose) -> str:
    amount, schedule = dose.amount, dose.schedule
    size = "per kg and " if amount.per_kg else ""
    if schedule.basis is Basis.DAY:
        timing = "for the whole day" + ("" if schedule.most == 1 else ", not for each dose")
    elif schedule.basis in RATES.values():
        timing = f"a rate for each {schedule.basis.split()[-1]}"
    elif schedule.basis is Basis.DOSE:
        often = f" ({schedule.words})" if schedule.words else ""
        timing = f"for one dose{often}" + ", not for the day" * ((schedule.most or 0) > 1)
    else:
        timing = "not clearly for one dose or for a day"
    remarks = ["a maximum"] * dose.is_limit + ["in micrograms"] * (amount.unit.name == "micrograms")
    remarks += [f"as {form}" for form in [form_of(dose)] if form in ("base", "salt")]
    return ", ".join([*remarks, size + timing])


def _are(written: Sequence[str], meaning: str) -> str:
    *first, last = list(dict.fromkeys(written))[:3]
    return f"{', '.join(first)} and {last} are {meaning}" if first else f"{last} is {meaning}"
