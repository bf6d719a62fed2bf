"""A choice as JSON for programs and as text for people."""

from typing import Any

from vade.answer.choice.choice import Choice, Option
from vade.answer.formats import quote_text
from vade.answer.statement.formats import MARKS, evidence_json


def choice_json(choice: Choice) -> dict[str, Any]:
    return {
        "question": choice.question,
        "answer": choice.best,
        "reason": choice.reason,
        "estimate": choice.estimate,
        "options": [
            {
                "label": option.label,
                "text": option.text,
                "mark": option.mark.value,
                "reason": option.reason,
                "evidence": list(map(evidence_json, option.evidence)),
            }
            for option in choice.options
        ],
    }


def as_text(choice: Choice) -> str:
    best = next((option for option in choice.options if option.label == choice.best), None)
    if best is None:
        verdict = "No option was chosen."
    elif choice.estimate is None:
        verdict = f"Best supported: {best.label}. {best.text}"
    else:
        verdict = f"Probably {best.label}. {best.text} (estimated at {choice.estimate:.0%})"
    options = (_option_text(option, choice.estimate is None) for option in choice.options)
    return "\n\n".join([f"{choice.question}\n{verdict}\n{choice.reason}", *options])


def _option_text(option: Option, checked: bool) -> str:
    name = "Not settled" if option.is_unsettled else MARKS[option.mark]
    mark = f": {name.upper()}" if checked else ""
    lines = [f"{option.label}. {option.text}{mark}", option.reason]
    for number, evidence in enumerate(option.evidence, 1):
        lines += [f"Note: {note.text}" for note in evidence.notes]
        lines += quote_text(evidence.quote, number).splitlines()
    return "\n    ".join(filter(None, lines))
