"""The one warning about this patient, where the library or the quote gives cause for it.

Each sentence is about the question or the source. None states a clinical fact, and none reassures.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from vade.answer.answer import Caution, CautionKind, Note, NoteKind
from vade.answer.safety.cautions import leads_to
from vade.answer.safety.section import Section, brief
from vade.answer.tongue import Tongue
from vade.clinical.context import Context
from vade.clinical.frame import Intent, Role
from vade.clinical.lists import wording
from vade.clinical.population.groups import naming
from vade.clinical.population.judge import Fit, applies, concerns
from vade.clinical.population.patient import Patient
from vade.clinical.population.population import PEOPLE
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.reading import read
from vade.clinical.shown_names import worded
from vade.search.readership import is_for_others
from vade.translation import one_of, tr


def _says(patient: Patient, risk: str) -> bool:
    said = wording("risks", "questions", risk, language=patient.frame.language)
    return said.search(patient.words) is not None


def _is_paired(patient: Patient) -> bool:
    frame = patient.frame
    drugs = frame.having(Role.DRUG)
    cues = wording("risks", "questions", "combined", language=frame.language).finditer(
        frame.question
    )
    after = [frame.question[cue.end() :] for cue in cues]
    taken = any(
        drug.typed in text and leads_to(text.partition(drug.typed)[0], Tongue(frame.language))
        for text in after
        for drug in drugs
    )
    paired = len(drugs) > 1 and (_says(patient, "interaction") or taken)
    return paired or frame.intent is Intent.INTERACTION


def _asks_dose(patient: Patient) -> bool:
    def asks(*kinds: str) -> bool:
        question, asked = patient.frame.question, Tongue(patient.frame.language)
        return any(asked.wording("questions", "asks", kind).search(question) for kind in kinds)

    dosed = asks("amount", "rate", "maximum") and not asks("time")
    return patient.frame.intent is Intent.DOSE or (dosed and bool(patient.frame.having(Role.DRUG)))


def is_risky(patient: Patient) -> bool:
    """Whether somebody may be given a drug on the strength of the answer."""
    urgent = _says(patient, "overdose") or _says(patient, "emergency")
    frail = bool(patient.states) or patient.is_child
    risky = urgent or frail or _is_paired(patient) or _asks_dose(patient)
    return risky and patient.frame.intent is not Intent.LITERATURE


def is_misaddressed(patient: Patient, section: Section) -> bool:
    """Whether its document is for another age, and the quote does not say that it is for ours."""
    quote = section.quote
    if patient.frame.intent is Intent.LITERATURE:
        return False
    context = Context(headings=quote.path, heads=quote.heads, language=section.language)
    held = applies(patient, *read(quote.text, context).populations).held
    named = not held.isdisjoint({PEOPLE, AGE} | ({WEIGHT} if patient.is_child else set()))
    return not named and is_for_others(section.library, section.entry, patient)


def patient_warning(
    patient: Patient, first: Section | None, warnings: Sequence[Caution]
) -> Note | None:
    """`warnings` include those that the answer's own quotes hold."""
    named = [w for w in warnings if w.mentions and w.kind is not CautionKind.BOXED_WARNING]
    misfits = _Misfit(patient, first).reasons() if first else ()
    text = " ".join([*(_naming(one, patient) for one in named[:1]), *islice(misfits, 1)])
    return Note(NoteKind.HIGH_RISK, text, (0,) * bool(first), bool(named)) if text else None


def _naming(warning: Caution, patient: Patient) -> str:
    text = (
        tr("A contraindication for {drug} names {trait}{page}: read it first.")
        if warning.kind is CautionKind.CONTRAINDICATION
        else tr("A warning for {drug} names {trait}{page}: read it first.")
    )
    trait = tr("this age") if warning.mentions == "age" else worded(warning.mentions, patient.frame)
    page = f" (p. {warning.quote.page})" if warning.quote.page else ""
    return text.format(drug=worded(warning.drug, patient.frame), trait=trait, page=page)


@dataclass(frozen=True)
class _Misfit:
    """The ways in which the marked line may not be for this patient."""

    patient: Patient
    section: Section

    def reasons(self) -> Iterator[str]:
        for exception in self.section.said.whom(self.section.quote.text).exceptions:
            if concerns(self.patient, exception)[0] is not Fit.OUTSIDE:
                yield tr("The quote's exception may be this patient: “{words}”.").format(
                    words=brief(exception.text)
                )
        if _asks_dose(self.patient):
            yield from self._of_doses()
        if is_misaddressed(self.patient, self.section):
            yield (
                tr("This source is about adults. It may not hold for a child.")
                if self.patient.is_child
                else tr("This source is about children. It may not hold for an adult.")
            )
        if self.patient.frame.having(Role.DRUG):
            yield from self._unsaid()

    def _of_doses(self) -> Iterator[str]:
        section, asked = self.section, self.section.subjects.asked
        doses = list(filter(section.is_quoted, section.doses))
        ours = [dose for dose in doses if not asked or dose.drugs & asked or not dose.drugs]
        if doses and not ours:
            other = one_of(sorted(doses[0].drugs))
            yield tr("“{written}” in this quote is for {drug}.").format(
                written=doses[0].written, drug=other
            )
        verdicts = [applies(self.patient, *dose.whom, each=True) for dose in ours]
        if ours and all(verdict.outside for verdict in verdicts):
            yield tr("“{written}” may not be for this patient: “{whom}”.").format(
                written=ours[0].written, whom=brief(verdicts[0].words)
            )
        scopes = [scope for dose in ours for scope in dose.whom]
        sized = any(scope.is_sized or scope.age_groups - {"adult"} for scope in scopes)
        if ours and asked and self.patient.is_child and not sized:
            yield tr("Neither the quote nor its headings say that this dose is for children.")
        ways = {slot.name for slot in self.patient.frame.having(Role.ROUTE)}
        if ways and ours and all(dose.routes and not dose.routes & ways for dose in ours):
            yield tr("“{written}” is {given}, not {asked}.").format(
                written=ours[0].written, given=worded(min(ours[0].routes)), asked=worded(min(ways))
            )

    def _unsaid(self) -> Iterator[str]:
        quote, patient = self.section.quote, self.patient
        words = "; ".join(
            [quote.provenance.title, *quote.path, *quote.heads, quote.text, *quote.notes]
        )
        overdose = self.section.said.wording("risks", "questions", "overdose")
        if _says(patient, "overdose") and not overdose.search(words):
            yield tr("The quote says nothing of overdose: it is not advice on poisoning.")
        named = {named.name for named in self.section.subjects.named(words)}
        for drug in patient.frame.having(Role.DRUG) if _is_paired(patient) else ():
            if not named & {drug.name, *drug.parts}:
                yield tr(
                    "The quote does not name {drug}, so it cannot show the pair to be safe."
                ).format(drug=worded(drug.name, patient.frame))
        for state in patient.states:
            if not naming(state, language=quote.language).search(words):
                yield tr(
                    "The quote says nothing of {state}, which does not mean that it is safe."
                ).format(state=worded(state))
