"""An answer as JSON for programs, as JSON for the history, and as text for people."""

from typing import Any

import msgspec

from vade.answer.answer import CAUTIONS, Answer, Note, Status
from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.document import CELL, Kind
from vade.readers.passages import ITEMS
from vade.search.quote import Quote
from vade.search.section import Section
from vade.system.json_text import as_json


def quote_json(quote: Quote) -> dict[str, Any]:
    return {
        "text": quote.text,
        "context": quote.context,
        "file": quote.file,
        "record": quote.record,
        "page": quote.page,
        "ocr": quote.ocr,
        "highlights": [
            {"page": mark.page, "rect": [round(edge, 2) for edge in mark.rect]}
            for mark in quote.highlights
        ],
        "title": quote.provenance.title,
        "year": quote.provenance.year,
        "page_label": quote.page_label,
        "footnotes": list(quote.notes),
        "side": quote.side,
        "superseded": quote.superseded,
    }


def section_json(section: Section) -> dict[str, Any]:
    cut = {"begins_earlier": section.begins_earlier, "goes_on": section.goes_on}
    lines = [{"kind": n.kind.value, "text": n.text, "heads": list(n.heads)} for n in section.lines]
    return quote_json(section) | {"quotes": list(section.quotes), "lines": lines} | cut


def to_json(answer: Answer) -> dict[str, Any]:
    seconds = msgspec.to_builtins(answer.seconds)
    return {
        "question": answer.question,
        "status": answer.status.value,
        "quotes": [quote_json(quote) for quote in answer.quotes],
        "sections": [section_json(section) for section in answer.sections],
        "sentences": [{"text": s.text, "quotes": list(s.quotes)} for s in answer.sentences],
        "withheld": [{"text": w.text, "reason": w.reason} for w in answer.withheld],
        "notes": [
            {"kind": n.kind.value, "text": n.text, "quotes": list(n.quotes), "grave": n.grave}
            for n in answer.notes
        ],
        "cautions": [
            {"kind": c.kind.value, "drug": c.drug, "mentions": c.mentions} | quote_json(c.quote)
            for c in answer.cautions
        ],
        "seconds": {stage: None if s is None else round(s, 3) for stage, s in seconds.items()},
        "read_as": _read_as(answer),
        "asked_as": answer.frame.question,
        "unsaid": msgspec.to_builtins(answer.unsaid),
    }


def dumps(answer: Answer) -> str:
    return as_json(answer)


def loads(saved: str) -> Answer:
    return msgspec.json.decode(saved, type=Answer)


def _read_as(answer: Answer) -> list[str]:
    """The frame in words, with what was typed wherever Vade read something else."""
    read = []
    for slot in answer.frame.slots:
        if slot.role is Role.TERM and slot.name == slot.typed and not slot.negated:
            continue
        changed = slot.typed.casefold() not in slot.name.casefold() and slot.role is not Role.VALUE
        source = " (carried over)" if slot.inherited else f" (“{slot.typed}”)" if changed else ""
        whose = "not " if slot.negated else "someone else's " if slot.relative else ""
        read.append(whose + slot.name + source)
    return [*read, answer.frame.intent.value]


def as_text(answer: Answer) -> str:
    parts = [_question_text(answer)]
    if answer.status is Status.NOT_FOUND:
        parts.append("Not in your library.")
    first = [note for note in answer.notes if note.comes_first or not note.quotes]
    parts += map(_note_text, first)
    if answer.status is Status.NOT_FOUND:
        parts += _cautions_text(answer)
        parts += ["The nearest passages, which are not an answer:"] * bool(answer.quotes)
    for number, quote in enumerate(answer.quotes):
        parts.append(quote_text(quote, number + 1))
        own = (n for n in answer.notes if n not in first and number == max(n.quotes))
        parts += map(_note_text, own)
    if answer.status is Status.ANSWERED:
        parts += _cautions_text(answer)
    if answer.sentences:
        cited = (f"{sentence.text} {_cited(sentence.quotes)}" for sentence in answer.sentences)
        parts.append("Written answer: " + " ".join(cited))
    return "\n\n".join(parts)


def _question_text(answer: Answer) -> str:
    lines = [answer.question]
    lines += [f"Asked as: {answer.frame.question}"] * bool(answer.frame.follow_up)
    lines.append(f"Read as: {', '.join(_read_as(answer))}")
    if unsaid := answer.unsaid:
        facts = [option.fact for option in unsaid.options]
        facts += [unsaid.fact("…", unit) for unit in unsaid.units]
        lines.append(f"{unsaid.question} Add one: {' | '.join(facts)}")
    return "\n".join(lines)


def _note_text(note: Note) -> str:
    text = note.text.replace("\n", "\n    ")
    return f"Note{' on ' if note.quotes else ''}{_cited(note.quotes)}: {text}"


def _cautions_text(answer: Answer) -> list[str]:
    """Numbered on from the quotes, as in the window."""
    listed = [
        f"{caution.title}\n{quote_text(caution.quote, number)}"
        for number, caution in enumerate(answer.cautions, len(answer.quotes) + 1)
    ]
    return [f"{CAUTIONS}:", *listed] if listed else []


def _cited(quotes: tuple[int, ...]) -> str:
    return "".join(f"[{number + 1}]" for number in quotes)


def quote_text(quote: Quote, number: int) -> str:
    lines = [
        f"[{number}] " + (f"{quote.side}: " if quote.side else "") + quote.reference,
        " > ".join(quote.path),
        CELL.join(quote.heads),
        f"“{quote.text}”" + (" (read by OCR: check the page)" if quote.ocr else ""),
        *quote.notes,
    ]
    return "\n    ".join(filter(None, lines))


def set_out(quote: Quote) -> str:
    """Its words, with each item of a list on a line of its own."""
    if quote.kind is Kind.ITEM and quote.locations[1:]:
        return "•  " + quote.text.replace(ITEMS, "\n•  ")
    return quote.text


def parted_path(quote: Quote) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The headings further up, and the last, which often turns the meaning: "Do not use if:"."""
    # A grade alone says too little.
    last = -2 if wording("dosing", "doses", "grades").match(quote.path[-1]) else -1
    return quote.path[:last], quote.path[last:]
