"""Options that are statements in themselves, as after "Which is true?": each is checked."""

from vade.answer.choice.choice import Option
from vade.answer.choice.demands import held_to
from vade.answer.choice.inquiry import Inquiry
from vade.answer.choice.stem import Stem
from vade.answer.statement.claims import worded
from vade.answer.statement.marks import Mark
from vade.clinical.frame import Role

_SUBJECTS = Role.DRUG, Role.CONDITION, Role.POPULATION, Role.ROUTE, Role.VALUE
_WORST_FIRST = Mark.CONTRADICTED, Mark.DISPUTED, Mark.NOT_FOUND, Mark.SUPPORTED


def checked_option(option: Option, stem: Stem, inquiry: Inquiry) -> Option:
    """It is only as well supported as its weakest sentence."""
    about = subjects(stem.question, inquiry, besides=option.text)
    checked = inquiry.check(f"{about}: {option.text}" if about else option.text)
    worst = min(checked, key=lambda sentence: _WORST_FIRST.index(sentence.mark))
    worst = held_to(stem.case, worst)
    return Option(option.label, option.text, worst.mark, worst.reason, worst.evidence)


def subjects(text: str, inquiry: Inquiry, besides: str) -> str:
    """The drugs, conditions and patients that a text names, for another that leaves them out."""
    named = {slot.name for slot in inquiry.read(besides).slots}
    if not text:
        return ""
    frame = inquiry.read(text)
    return ", ".join(
        worded(s, frame.language) for s in frame.having(*_SUBJECTS) if s.name not in named
    )
