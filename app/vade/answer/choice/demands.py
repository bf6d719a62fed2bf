"""What a question demands of a quote beyond its words, such as that it allow for an allergy."""

from dataclasses import replace

from vade.answer.statement.marks import CheckedSentence, Mark
from vade.check.verdict import Finding
from vade.clinical.lists import table, wording
from vade.clinical.shown_names import worded
from vade.search.quote import Quote
from vade.translation import tr


def unmet(question: str, quote: Quote) -> str:
    """Why the quote cannot count for or against an option. Empty if it can.

    The two are in one language.
    """
    asked = wording("choices", "demands", "waived", language=quote.language).sub("", question)
    said = f"{quote.context}: {quote.text}"
    for name in table("choices")["demands"]["of"]:
        asks, says = (
            wording("choices", "demands", "of", name, key, language=quote.language)
            for key in ("asked", "said")
        )
        if asks.search(asked) and not says.search(said):
            return tr("The source does not speak of {name}.").format(name=worded(name))
    return ""


def held_to(question: str, checked: CheckedSentence) -> CheckedSentence:
    """A statement that is true in general may not be of the question's patient."""
    if checked.mark is not Mark.SUPPORTED:
        return checked
    nearest = checked.evidence[0]
    if not (reason := unmet(question, nearest.quote)):
        return checked
    evidence = (replace(nearest, finding=Finding.NOT_FOUND, reason=reason),)
    return replace(checked, mark=Mark.NOT_FOUND, reason=reason, evidence=evidence)
