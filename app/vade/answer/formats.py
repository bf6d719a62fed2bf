"""An answer as JSON for programs, as JSON for the history, and as text for people."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import msgspec

from vade.answer.answer import CAUTIONS, Answer, Note, NoteKind, Sentence, Status
from vade.clinical.frame import Role
from vade.clinical.lists import wording
from vade.clinical.shown_names import worded
from vade.document import CELL, Kind
from vade.readers.passages import ITEMS
from vade.search.quote import Quote
from vade.search.section import Line, Section
from vade.system.json_text import as_json
from vade.translation import retold, tr, tr_later

WRITTEN = tr_later("Written answer:")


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
        "language": quote.provenance.language,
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
        term = name = worded(slot.name, answer.frame)
        if slot.negated:
            term = tr("not {term}").format(term=name)
        elif slot.relative:
            term = tr("someone else's {term}").format(term=name)
        if slot.inherited:
            term = tr("{term} (carried over)").format(term=term)
        elif changed and name != slot.typed:
            term += f" (“{slot.typed}”)"
        read.append(term)
    return [*read, retold(answer.frame.intent.value)]


def as_text(answer: Answer) -> str:
    written = " ".join(sentence_text(answer, sentence) for sentence in answer.sentences)
    parts = opening_text(answer), written and f"{retold(WRITTEN)} {written}", sections_text(answer)
    return "\n\n".join(filter(None, parts))


def opening_text(answer: Answer) -> str:
    """What is read before any dose, written or quoted."""
    parts = ["\n".join([answer.question, *question_lines(answer)])]
    if answer.status is Status.NOT_FOUND:
        absent = (note.text for note in answer.notes if note.kind is NoteKind.ABSENT)
        parts.append(next(absent, tr("No sure answer.")))
    first = (n for n in answer.notes if _opens(answer, n) and n.kind is not NoteKind.ABSENT)
    return "\n\n".join([*parts, *(_note_text(answer, note) for note in first)])


def sentence_text(answer: Answer, sentence: Sentence) -> str:
    return f"{sentence.text} {_cited(answer, sentence.quotes)}"


def question_lines(answer: Answer) -> list[str]:
    """How the question was read, and what it left unsaid."""
    lines = [tr("Asked as: {question}").format(question=answer.frame.question)] * bool(
        answer.frame.follow_up
    )
    lines.append(tr("Read as: {terms}").format(terms=", ".join(_read_as(answer))))
    if unsaid := answer.unsaid:
        facts = [option.fact for option in unsaid.options]
        facts += [unsaid.fact("…", unit) for unit in unsaid.units]
        lines.append(
            tr("{question} Add one: {facts}").format(
                question=unsaid.question, facts=" | ".join(facts)
            )
        )
    return lines


def sections_text(answer: Answer) -> str:
    """The open sections, the cautions and then the others, as in the window."""
    found, shown, folded = answer.status is Status.ANSWERED, list[str](), list[str]()
    later = [note for note in answer.notes if not _opens(answer, note)]
    for number, section in enumerate(answer.sections):
        keys, is_open = answer.marked(section), answer.is_open(section)
        if is_open:
            text = section_text(section, number + 1, keys)
        elif keys:
            text = quote_text(keys[0], number + 1)
        else:
            text = "\n    ".join(filter(None, _source_lines(section, number + 1)))
        own = (note for note in later if answer.sections_of(note.quotes)[:1] == [number])
        (shown if is_open else folded).extend([text, *(_note_text(answer, n) for n in own)])
    cautions = [
        f"{caution.title}\n{quote_text(caution.quote, number)}"
        for number, caution in enumerate(answer.cautions, len(answer.sections) + 1)
    ]
    cautions = _under(f"{retold(CAUTIONS)}:", cautions)
    if found:
        return "\n\n".join([*shown, *cautions, *_under(tr("Also:"), folded)])
    closest = _under(tr("The closest sections, which are not an answer:"), shown + folded)
    return "\n\n".join([*cautions, *closest])


def _under(title: str, parts: list[str]) -> list[str]:
    return [title, *parts] if parts else []


def _opens(answer: Answer, note: Note) -> bool:
    return note.comes_first or note.grave or not answer.sections_of(note.quotes)


def _note_text(answer: Answer, note: Note) -> str:
    text = note.text.replace("\n", "\n    ")
    cited = _cited(answer, note.quotes)
    form = tr("Note on {cited}: {text}") if cited else tr("Note: {text}")
    return form.format(cited=cited, text=text)


def _cited(answer: Answer, quotes: tuple[int, ...]) -> str:
    return "".join(f"[{number + 1}]" for number in answer.sections_of(quotes))


def section_text(section: Section, number: int, keys: Sequence[Quote]) -> str:
    unseen = " > ".join(section.unseen_headings(keys[0])) if keys else ""
    lines = [
        *_source_lines(section.cited_at(keys[0] if keys else None), number),
        unseen and tr("(The marked line is under: {unseen})").format(unseen=unseen),
        tr("(Read by OCR: check the page.)") * section.ocr,
        tr("(The section begins earlier.)") * section.begins_earlier,
        *_body(section.lines, keys),
        *section.footnotes(section.lines),
        tr("(The section goes on.)") * section.goes_on,
    ]
    return "\n    ".join(filter(None, lines))


def _body(lines: Sequence[Line], keys: Sequence[Quote]) -> Iterator[str]:
    for before, line in pairwise([None, *lines]):
        assert line
        indent, text = "  " * line.depth, line.text
        if line.kind is Kind.FIGURE and not (before and before.picture == line.picture):
            yield tr("(A figure's words follow, without their arrows. See the page.)")
        if any(line.heads) and not (before and before.heads == line.heads):
            yield indent + CELL.join(line.heads)
        # Not an arrow in the margin: "> 15 kg" is another band.
        for start, end in sorted(filter(None, map(line.span, keys)), reverse=True):
            text = f"{text[:start]}[[ {text[start:end]} ]]{text[end:]}"
        yield indent + "• " * line.needs_bullet + text


def _source_lines(quote: Quote, number: int) -> list[str]:
    side = f"{quote.side}: " if quote.side else ""
    return [f"[{number}] {side}{quote.reference}", " > ".join(quote.path)]


def quote_text(quote: Quote, number: int) -> str:
    lines = [
        *_source_lines(quote, number),
        CELL.join(quote.heads),
        f"“{quote.text}”" + (" " + tr("(read by OCR: check the page)") if quote.ocr else ""),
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
    grades = wording("dosing", "doses", "grades", language=quote.language)
    last = -2 if grades.match(quote.path[-1]) else -1
    return quote.path[:last], quote.path[last:]
