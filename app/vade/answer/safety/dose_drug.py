"""Why a dose may not be of the drug that was asked about."""

from vade.answer.safety.doubts import Unsure
from vade.answer.safety.section import Section
from vade.clinical.lists import table
from vade.clinical.quantities.doses import Dose
from vade.document import Kind
from vade.translation import tr


def other_drug(section: Section, dose: Dose) -> str:
    subjects, written = section.subjects, dose.written
    if len(dose.drugs) > 1 or (subjects.asked and not dose.drugs) or _is_stray(section, dose):
        return Unsure(tr("it is unclear which drug “{written}” is for").format(written=written))
    if subjects.asked and not dose.drugs <= subjects.asked:
        return tr("“{written}” is for {drug}").format(written=written, drug=min(dose.drugs))
    return ""


def _is_stray(section: Section, dose: Dose) -> bool:
    """Whether its drug, which its own sentence does not name, is likely not what it is of."""
    own = section.subjects.drugs(dose.whole)
    if own & dose.drugs or not dose.drugs:
        return False
    is_fluid = dose.drugs <= set(table("dosing")["names"]["fluids"])
    if dose.amount.unit.base != "ml":
        return is_fluid or bool(own) or "®" in dose.whole
    block = section.blocks[dose.place.block]
    beside = " ".join([*dose.path[-1:], block.text * (block.kind is Kind.ROW)])
    return bool(own) or not (is_fluid or section.subjects.drugs(beside) & dose.drugs)


def combined(section: Section, dose: Dose) -> str:
    subjects, written = section.subjects, dose.written
    above = subjects.above(section.entry.provenance.title, dose.path)
    if " + " in "".join(dose.drugs) and not dose.amount.unit.form:
        return Unsure(
            tr("it is unclear which ingredient “{written}” is of").format(written=written)
        )
    if len(above) == 1 and " + " in min(above) and not above <= subjects.asked:
        return tr("“{written}” stands under a combination, {drugs}").format(
            written=written, drugs=min(above)
        )
    for other in section.doses:
        if other.place == dose.place and len(pair := dose.drugs | other.drugs) == 2:
            both = subjects.drugs(" + ".join(sorted(pair)))
            if len(both) == 1 and not both <= subjects.asked:
                return tr("“{written}” is for one part of a combination, {drugs}").format(
                    written=written, drugs=min(both)
                )
    return ""
