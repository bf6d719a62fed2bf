"""Whether other lines have as good a claim as the best one, so that it must not stand alone."""

from vade.clinical.frame import Intent
from vade.document import Passage
from vade.library.library import Library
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
    return next(filter(whom.bands, ("weight", "age")), None)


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


def is_worse_fit(candidate: Candidate, best: Candidate) -> bool:
    """Beside the right dose, another drug's or the next band's would read as a second answer."""
    lacks = candidate.query.prescribes and candidate.lacks_drug > best.lacks_drug
    return lacks or 0 < candidate.in_band < best.in_band or bool(unchosen_band(candidate))
