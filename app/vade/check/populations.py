"""Faults of a claim that gives one group's dose to another."""

from collections.abc import Iterator

from vade.check.atom import Atom, Sort
from vade.check.comparison import Comparison, Fault
from vade.check.scopes import MEASURED, Parsed
from vade.clinical.population.judge import Fit, applies, is_closer, is_of
from vade.clinical.population.patient import Patient
from vade.clinical.population.population import Cohort, Population
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.reading import Reading
from vade.clinical.shown_names import worded
from vade.translation import tr

_REGIMENS = ("phase", "line", "ordinal", "severity", "form", "delivery")


def claimed(reading: Reading, spans: list[tuple[int, int]] | None = None) -> list[Patient]:
    """Those of whom a claim, or some of its words, speaks."""
    spans = spans or [(0, len(reading.text))]
    values = [
        found.value
        for found in reading.measurements
        if any(start < found.end and found.start < end for start, end in spans)
    ]
    cohorts = reading.population.within(spans).cohorts or [Cohort()] * bool(values)
    return [patient for cohort in cohorts for patient in Patient.claimed(cohort, values)]


def other_group(both: Comparison) -> Iterator[Fault]:
    """The claim's group must lie inside the line's, and have no other line of its own."""
    claim, evidence = both.claim, both.evidence
    for atom, places in both.places.items():
        if atom.implied or not any(place.sort in MEASURED for place in places):
            continue
        # Where the source speaks of newborns, so does the claim's "baby".
        named = [a for a in claim.piece[atom].scope if not _is_newborn(a, both)]
        for patient in claimed(claim.reading, _spans(named)):
            verdicts = {place: applies(patient, *_whom(place, evidence)) for place in places}
            fitting = [
                place
                for place, verdict in verdicts.items()
                if not (verdict.outside or verdict.needs & {AGE, WEIGHT})
            ]
            own = {place: _own_dose(patient, place, both) for place in fitting}
            if not fitting:
                apart = all(verdict.outside for verdict in verdicts.values())
                reason = (
                    tr("The source gives that {sort} for other patients.")
                    if apart
                    else tr("The source gives that {sort} for only some of these patients.")
                )
                theirs = (_whom(rival, evidence) for rival in both.rivals(places[0]))
                said = apart and any(applies(patient, *rival).inside for rival in theirs)
                yield Fault(reason.format(sort=worded(atom.sort)), places, said)
            elif all(own.values()):
                reason = tr("The source gives these patients a {sort} of their own.").format(
                    sort=worded(atom.sort)
                )
                yield Fault(reason, own[fitting[0]], contradicts=True)
            both.places[atom] = places = [place for place in fitting if not own[place]]
            if not places:
                break


def _is_newborn(group: Atom, both: Comparison) -> bool:
    return group.key == "infant" and {place.key for place in both.of(group)} == {"neonate"}


def follows(group: Atom, both: Comparison) -> bool:
    """A patient of 14 kg or of 3 years is a child, whether or not the source says so."""
    for atom in (atom for atom, found in both.places.items() if found and atom.value):
        for patient in claimed(both.claim.reading, [(atom.start, atom.end)]):
            fit, named = is_of(patient, group.key), both.evidence.reading.population.named
            # A table that goes by weight alone is for anyone of that weight.
            weighed = patient.measured(WEIGHT) and not named and fit is not Fit.OUTSIDE
            if fit is Fit.INSIDE or weighed:
                return True
    return False


def _spans(atoms: list[Atom]) -> list[tuple[int, int]]:
    return [(atom.start, atom.end) for atom in atoms]


def _whom(place: Atom, text: Parsed) -> list[Population]:
    """By its own words, by those that it inherits, and by its headings."""
    piece, whom = text.piece[place], text.reading.population
    headed = [atom for atom in piece.inherited if atom in text.heading]
    levels = piece.own, [atom for atom in piece.inherited if atom not in headed], headed
    return [whom.within(_spans(atoms)) for atoms in levels]


def _own_dose(patient: Patient, place: Atom, both: Comparison) -> list[Atom]:
    """The other doses of the same drug and regimen that are more particularly the patient's."""
    evidence = both.evidence

    def regimen(atom: Atom) -> set[str]:
        return {
            other.key
            for other in evidence.piece[atom].scope
            if other.sort in (Sort.DRUG, Sort.ROUTE) or other.family in _REGIMENS
        }

    return [
        rival
        for rival in both.rivals(place)
        if place.is_dose and rival not in both.claimed() and regimen(rival) <= regimen(place)
        if is_closer(patient, _whom(rival, evidence), _whom(place, evidence))
    ]
