"""vade ask and search."""

import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from vade.cli import batch
from vade.cli.options import Call, Commands, add_filters, command, positive
from vade.cli.paper import add_pdf, save_pdf
from vade.cli.terminal import draw, one_line, say, say_json
from vade.document import CELL
from vade.errors import VadeError
from vade.system.text import counted, storable

if TYPE_CHECKING:
    from vade.answer.answer import Answer
    from vade.engine import Vade


def register(commands: Commands) -> None:
    parser = command(
        commands,
        "ask",
        ask,
        "answer a question from the library",
        "Prints the section that answers, with its key line in [[ ]], under any written answer. "
        'Exits with 0 for "no sure answer" too.',
        json=True,
    )
    _add_question(parser)
    parser.add_argument(
        "--after",
        action="append",
        default=[],
        metavar="QUESTION",
        help="an earlier question that this follows up; repeat it for each, in order. "
        'In a batch, give a line "after": ["..."]',
    )
    parser.add_argument(
        "--strength",
        default="",
        type=storable,
        metavar="TEXT",
        help='measure the dose out in this strength: "250 mg/5 mL", "500 mg tablet"',
    )
    parser.add_argument("--quotes-only", action="store_true", help="write no answer")
    add_pdf(parser)
    parser.add_argument(
        "--why", action="store_true", help="show each stage's candidates and scores"
    )
    add_filters(parser)

    parser = command(
        commands,
        "search",
        search,
        "rank passages",
        "Unlike ask, it never declines: a hit need not answer the question.",
        json=True,
    )
    _add_question(parser)
    parser.add_argument("-k", type=positive, default=10, metavar="N", help="how many (default 10)")
    parser.add_argument(
        "--by-document", action="store_true", help="only the best passage of each document"
    )
    add_filters(parser)


def _add_question(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group(required=True)
    either.add_argument(
        "question", nargs="?", metavar="QUESTION", help="in quotes; after -- if it starts with -"
    )
    either.add_argument(
        "--batch",
        type=Path,
        metavar="FILE",
        help='JSON Lines of {"question"}, each asked on its own; replies are in order',
    )


def _questions(call: Call) -> list[str]:
    if call.batch:
        given = [question for (question,) in batch.read(call.batch, "question")]
    else:
        given = [call.question]
    # Bytes that are not UTF-8 arrive as lone surrogates, which the native engines refuse.
    return [storable(question) for question in given]


def _conversations(call: Call) -> list[tuple[str, list[str]]]:
    """Each question, with those that it follows."""

    def turn(record: batch.Record) -> tuple[str, list[str]]:
        after = [] if record.get("after") is None else record["after"]
        after = [after] if isinstance(after, str) else after
        if not isinstance(after, list) or not all(isinstance(one, str) for one in after):
            raise ValueError('its "after" is not a list of questions')
        return storable(batch.field(record, "question")), [*call.after, *after]

    if call.batch:
        return batch.records(call.batch, turn, {"question": "..."})
    return [turn({"question": call.question})]


def ask(call: Call) -> None:
    from vade.answer.formats import to_json
    from vade.answer.paper.answers import of_answer

    if call.pdf and call.batch:
        raise VadeError("--pdf saves one answer. Give a QUESTION in place of --batch.")
    turns, vade, chosen = _conversations(call), call.vade, call.filters
    call.warn_of_server()
    if not call.quotes_only:
        vade.start_writer()
    for question, after in turns:
        asked = {"filters": chosen, "after": after, "strength": call.strength}
        if call.json:
            answer = vade.ask(question, quotes_only=call.quotes_only, **asked)
            why = {"trace": [asdict(stage) for stage in answer.trace]} if call.why else {}
            # As it was given, spacing and all, so that a caller can match its reply.
            say_json(to_json(answer) | {"question": question} | why)
        else:
            answer = vade.find(question, **asked)
            answer = show(vade, answer, quotes_only=call.quotes_only)
            if call.why:
                _show_trace(answer)
            if call.batch:
                say()
        if call.pdf:
            save_pdf(call, of_answer(answer, [f.text for f in vade.case.facts(answer.frame)]))


def show(vade: "Vade", found: "Answer", *, quotes_only: bool = False) -> "Answer":
    """The section waits for what is written above it, but not for a writer that is stopped."""
    from vade.answer.formats import opening_text, sections_text

    say(opening_text(found))
    try:
        return found if quotes_only else _show_written(vade, found)
    finally:
        if sections := sections_text(found):
            say(f"\n{sections}")


def _show_written(vade: "Vade", found: "Answer") -> "Answer":
    """Each sentence as soon as it has been checked."""
    from vade.answer.formats import WRITTEN, sentence_text

    shown = found
    if sys.stderr.isatty():
        draw("Writing… Ctrl+C skips to the section.")
    for answer in vade.write(found):
        if answer.sentences and not shown.sentences:
            say(f"\n{WRITTEN}")
        for sentence in answer.sentences[len(shown.sentences) :]:
            say(sentence_text(answer, sentence))
        shown = answer
    for note in shown.notes:
        if note not in found.notes:
            say(f"\n{note.text}")
    if shown.withheld:
        say(f"\nWithheld: {counted(len(shown.withheld), 'sentence')} that failed the check.")
    return shown


def _show_trace(answer: "Answer") -> None:
    say("\nWhy this result")
    for stage in answer.trace:
        say(f"\n{stage.name}")
        for rank, hit in enumerate(stage.candidates, 1):
            place = hit.file + (f", p. {hit.page}" if hit.page else "")
            say(f"{rank:>4} {hit.score:>8.3f}  {one_line(f'{place}: {hit.text[:100]}')}")
            if parts := [f"{name} {part:+.2f}" for name, part in hit.features.items() if part]:
                say(" " * 15 + ", ".join(parts))


def search(call: Call) -> None:
    from vade.answer.formats import quote_json

    questions, chosen = _questions(call), call.filters
    for question in questions:
        hits = call.vade.search(question, k=call.k, by_document=call.by_document, filters=chosen)
        if call.json:
            say_json({"question": question, "hits": [quote_json(hit) for hit in hits]})
            continue
        if call.batch:
            say(f"{question}\n")
        for rank, hit in enumerate(hits, 1):
            marks = " (RETRACTED)" * hit.provenance.retracted + " (OCR)" * hit.ocr
            above = " > ".join(hit.path), CELL.join(hit.heads)
            lines = filter(None, [hit.reference + marks, *above, hit.text, *hit.notes])
            say(f"[{rank}] " + "\n    ".join(map(one_line, lines)) + "\n")
        if not hits:
            say("No passage matches.")
