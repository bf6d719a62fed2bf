"""Why an amount in a source is no dose to calculate with, whoever the patient is."""

from vade.answer.tongue import Tongue
from vade.clinical.quantities.doses import Dose, ending
from vade.clinical.quantities.schedule import Basis
from vade.translation import tr


class Unsure(str):
    """An objection that leaves it open that the dose applies. Its words, which change with the
    window's language, cannot tell that."""


def not_advised(dose: Dose) -> str:
    """Why an amount is not one that the source tells its reader to give."""
    said = Tongue(dose.context.language)
    sentence = said.whom(dose.whole).unexcepted
    against = said.wording("questions", "passages", "against")
    if (against.search(sentence) and not dose.is_limit) or against.search(" ".join(dose.path)):
        return tr("“{written}” stands in advice against a use").format(written=dose.written)
    reports = (
        said.wording("questions", "passages", "studies"),
        said.wording("dosing", "doses", "reporting_headings"),
    )
    if said.wording("dosing", "doses", "reported").search(sentence) or any(
        heading.search(step) for heading in reports for step in dose.path
    ):
        return tr("“{written}” is reported here, not prescribed").format(written=dose.written)
    bounded = ending("not_given", dose.before, said.language) or dose.before.rstrip().endswith(
        tuple("<>≤≥")
    )
    if bounded and not (dose.is_limit or dose.is_least):
        return tr("“{written}” is a threshold or a step, not a dose to give").format(
            written=dose.written
        )
    return ""


def unclear(dose: Dose) -> str:
    written, said = dose.written, Tongue(dose.context.language)
    if dose.amount.doubtful:
        return tr("the number in “{written}” could be read in more than one way").format(
            written=written
        )
    if other := said.wording("dosing", "doses", "other_weight").search(dose.whole):
        return tr("the dose goes by {measure}").format(measure=other[0].lower())
    if factor := said.wording("dosing", "doses", "other_factor").search(dose.after):
        return tr("“{written}” depends on more than the weight (“{factor}…”)").format(
            written=written, factor=factor[0]
        )
    basis = dose.schedule.basis
    if basis is Basis.UNCLEAR or (basis is Basis.UNSTATED and not _is_given_at_once(dose)):
        return tr(
            "the quote does not make clear whether “{written}” is for one dose or for a day"
        ).format(written=written)
    return ""


def _is_given_at_once(dose: Dose) -> bool:
    """An injection or a fluid, where nothing speaks of a day or a course: "0.01 mg/kg IM"."""
    said = Tongue(dose.context.language)
    around = " ".join([dose.whole, *dose.path[-2:], *dose.context.heads])
    lasting = dose.duration or any(often.longest >= 60 for often in said.read(around).frequencies)
    summed = any(said.wording("dosing", "schedule", k).search(around) for k in ("divided", "total"))
    injected = bool(dose.routes) and "oral" not in dose.routes
    repeated = said.wording("dosing", "schedule", "repeated").search(dose.whole)
    return bool(injected or repeated or dose.amount.unit.base == "ml") and not (lasting or summed)
