"""A printout as HTML for a word processor, and as text whose tables paste into a spreadsheet."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from vade.answer.paper.layout import Block, Paragraph, Runs, Table, groups
from vade.answer.paper.printout import Letter, Printable
from vade.system.templates import render
from vade.system.text import storable
from vade.translation import tr

# A spreadsheet takes the quotation marks off a cell before it looks for a formula.
_FORMULA = re.compile(r'\s*(?:"|[=+\-@].*\w)')


class Copy(NamedTuple):
    html: str
    text: str


def copy_of(printable: Printable) -> Copy:
    made = [group.blocks for group in groups(printable, drawn=False) if group.blocks]
    html = render("printout", "copied", [block for group in made for block in group], _FORMULA)
    text = "\n\n".join("\n".join(line for b in group for line in _lines(b)) for group in made)
    text = printable.text if isinstance(printable, Letter) else text
    return Copy(*(storable(form).replace("\0", " ") for form in (html, text)))


def _cell(text: str) -> str:
    """One line that no spreadsheet will run."""
    text = re.sub(r"\s", " ", text)
    return "'" * bool(_FORMULA.match(text)) + text


def _lines(block: Block) -> Iterator[str]:
    if isinstance(block, Table):
        if block.heads:
            yield "\t".join(map(_cell, block.heads))
        for row in block.rows:
            cells = [_cell("".join(run.text for run in cell)) for cell in row]
            # Beside the row, so that its cells stay as the source has them.
            marked = any(run.marked for cell in row for run in cell)
            yield "\t".join(cells + [tr("← marked")] * marked)
    elif isinstance(block, Paragraph):
        text = (tr("WARNING:") + " ") * (block.style == "warning") + _bracketed(block.runs)
        yield from ("  " * block.depth + _cell(line) for line in text.splitlines() or [""])


def _bracketed(runs: Runs) -> str:
    return "".join(f"[[ {text} ]]" if marked else text for text, marked in runs)
