"""A checked statement as JSON for programs and as text for people."""

from collections.abc import Sequence
from typing import Any

from vade.answer.formats import quote_json, quote_text
from vade.answer.statement.marks import CheckedSentence, Evidence, Mark
from vade.check.verdict import Finding
from vade.translation import retold, tr, tr_later

MARKS = {
    Mark.SUPPORTED: tr_later("Supported"),
    Mark.CONTRADICTED: tr_later("Contradicted"),
    Mark.DISPUTED: tr_later("Sources disagree"),
    Mark.NOT_FOUND: tr_later("Not found"),
}
FINDINGS = {
    Finding.SUPPORTED: tr_later("This supports it"),
    Finding.CONTRADICTED: tr_later("This contradicts it"),
    Finding.NOT_FOUND: tr_later("Nearest passage"),
}


def to_json(checked: CheckedSentence) -> dict[str, Any]:
    return {
        "text": checked.text,
        "mark": checked.mark.value,
        "reason": checked.reason,
        "carried": list(checked.carried),
        "evidence": list(map(evidence_json, checked.evidence)),
    }


def evidence_json(evidence: Evidence) -> dict[str, Any]:
    return {
        "finding": evidence.finding.value,
        "reason": evidence.reason,
        "quote": quote_json(evidence.quote),
        "notes": [{"kind": note.kind.value, "text": note.text} for note in evidence.notes],
    }


def read_as(checked: CheckedSentence) -> str:
    return (
        tr("Read as about: {terms} (carried over)").format(terms=", ".join(checked.carried))
        if checked.carried
        else ""
    )


def as_text(checked: CheckedSentence) -> str:
    lines = [read_as(checked), checked.reason]
    for number, evidence in enumerate(checked.evidence, 1):
        lines.append(f"{retold(FINDINGS[evidence.finding])}:")
        lines += [tr("Note: {text}").format(text=note.text) for note in evidence.notes]
        lines += quote_text(evidence.quote, number).splitlines()
    return "\n    ".join(
        [f"{retold(MARKS[checked.mark]).upper()}: {checked.text}", *filter(None, lines)]
    )


def summary(sentences: Sequence[CheckedSentence]) -> str:
    marks = [checked.mark for checked in sentences]
    counts = (
        f"{retold(name)}: {marks.count(mark)}." for mark, name in MARKS.items() if mark in marks
    )
    caveat = [tr("“Not found” does not mean false.")] if Mark.NOT_FOUND in marks else []
    return " ".join([*counts, *caveat])
