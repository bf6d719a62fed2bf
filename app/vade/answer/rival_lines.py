"""Whether other lines have as good a claim as the best one, so that it must not stand alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vade.clinical.frame import Intent
from vade.clinical.population.judge import applies
from vade.clinical.population.patient import Patient
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.document import Passage
from vade.library.library import Library
from vade.readers.passages import pieces
from vade.search.candidate import Candidate
from vade.search.contenders import Contender
from vade.search.query import share
from vade.search.quoting import siblings

_TIE = 0.3
"""A line that leads the next by less is right only half the time."""


def unchosen_band(candidate: Candidate) -> str | None:
    """The value that picks among a dose table's rows, if the question has not picked this one."""
    query, whom = candidate.query, candidate.populations[0]
    picked = candidate.in_band or whom.named & query.patient.groups
    if query.frame.intent is not Intent.DOSE or picked or not candidate.is_row:
        return None
    return next(filter(whom.bands, (WEIGHT, AGE)), None)


def is_tied(contender: Contender) -> bool:
    """Whether another row of its table, or another dose, is as likely, and no band decides."""
    best, *others = contender.candidates

    def doses(candidate: Candidate) -> set[tuple[float, float, str]]:
        return {(q.low, q.high, q.unit) for q in candidate.quantities if q.is_dose}

    def is_rival(other: Candidate) -> bool:
        if other.heads and other.passage.context == best.passage.context:
            return True
        return bool(doses(best) and doses(other)) and doses(best).isdisjoint(doses(other))

    close = (other for other in others if best.score - other.score < _TIE)
    return not (best.in_band or best.query.wants_whole) and any(map(is_rival, close))


def bands_beside(library: Library, contender: Contender) -> list[Passage]:
    """The rows of its line's table: of a table of many drugs, only those of its own."""
    best = contender.best
    rows = siblings(library, best.entry, best.passage.locations[0].block)
    drugs = [drug for drug in best.query.dosed if drug.share_in(best.text) == 1]
    return [
        row
        for row in rows
        if contender.extent.holds(row.locations[0])
        if share(drugs, best.terms(best.glossary.spelt_out(row.text))) == 1
    ]


def unmet_bands(contender: Contender) -> list[Candidate]:
    """The lines that dose its drug by size, if none of them surely holds the patient.

    Then "½ tablet can replace 10 ml", above a table with a misprinted row, is no dose either.
    """
    best = contender.best
    query, patient = best.query, best.query.patient
    dosing = query.frame.intent is Intent.DOSE or (query.dosed and best.gives_dose)
    if best.in_band or not (dosing and (patient.measured(WEIGHT) or patient.measured(AGE))):
        return []
    # A table of children's doses says nothing against the adult's, which stands beside it.
    peer = Patient(groups=frozenset({"child" if patient.is_child else "adult"}))
    banded = [
        line
        for line in _lines(contender)
        if line.populations[0].is_sized and line.gives_dose
        if share(query.dosed, *line.own) == 1 and not applies(peer, *line.populations).outside
    ]
    verdicts = [applies(patient, line.populations[0]) for line in banded]
    if len(banded) < 2 or any(line.in_band for line in banded) or any(v.inside for v in verdicts):
        return []
    its_own = best.is_by_size and applies(patient, best.populations[0]).inside
    return [] if its_own and all(verdict.outside for verdict in verdicts) else banded


def lacking_measure(bands: Sequence[Candidate]) -> str | None:
    """The value that they go by, if the question gives only the other."""
    patient = bands[0].query.patient
    used = [m for m in (WEIGHT, AGE) if any(line.populations[0].bands(m) for line in bands)]
    return None if any(map(patient.measured, used)) else used[0]


def _lines(contender: Contender) -> Iterator[Candidate]:
    """All of its section's, as search may have missed the very row."""
    best, extent = contender.best, contender.extent
    for number in dict.fromkeys(at.block for at in extent.places):
        for passage in pieces(number, contender.stretch.blocks[number], best.language):
            if any(map(str.isdigit, passage.text)):
                yield replace(best, passage=passage)


def is_worse_fit(candidate: Candidate, best: Candidate) -> bool:
    """Beside the right dose, another drug's or the next band's would read as a second answer."""
    lacks = candidate.query.prescribes and candidate.lacks_drug > best.lacks_drug
    return lacks or 0 < candidate.in_band < best.in_band or bool(unchosen_band(candidate))
