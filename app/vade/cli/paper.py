"""The option --pdf, which several commands share."""

from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from vade.cli.options import Call
from vade.cli.terminal import progress, tell

if TYPE_CHECKING:
    from vade.answer.paper.printout import Printout


def add_pdf(parser: ArgumentParser) -> None:
    told = "also save it as a PDF, with its citations and the pictures of its pages"
    parser.add_argument("--pdf", type=Path, metavar="FILE", help=told)


def save_pdf(call: Call, printout: "Printout") -> None:
    call.vade.paper.save(printout, call.pdf, progress(), chosen=False)
    tell(f"Wrote {call.pdf}.")
