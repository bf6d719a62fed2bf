"""vade check TEXT: each sentence of a statement against the library."""

from argparse import Namespace, _MutuallyExclusiveGroup
from pathlib import Path

from vade.cli import batch
from vade.cli.options import engine, filters
from vade.cli.terminal import say, say_json


def add_sources(either: _MutuallyExclusiveGroup) -> None:
    either.add_argument(
        "text",
        nargs="?",
        metavar="TEXT",
        help="a statement to check against the library, in quotes; after -- if it starts with -",
    )
    either.add_argument("--file", type=Path, metavar="FILE", help="the statement, as a text file")


def run(options: Namespace) -> None:
    """Prints each sentence as soon as it has been checked."""
    from vade.answer.statement_formats import as_text, summary, to_json

    text = batch.text(options.file) if options.file else options.text
    sentences = []
    with engine() as vade:
        for checked in vade.check_statement(text, filters=filters(options, vade.library)):
            sentences.append(checked)
            if options.json:
                say_json(to_json(checked))
            else:
                say(as_text(checked) + "\n")
    if not options.json:
        say(summary(sentences))
