"""A reader that does what its file says, to stand in for parsers that misbehave.

Each line is one step: "do WHAT", "withdraw PMID", "pmid PMID TEXT", or a document's text.
A line that starts with "later " is done only in the full reading, and makes the quick one rough.
"""

import itertools
import os
import time

import psutil

from vade.document import Block, Document, Kind, Provenance, Withdrawal
from vade.errors import ReadError


def read(path, name, *, quick, on_page):
    lines = path.read_text("utf-8").splitlines()
    rough = quick and any(line.startswith("later ") for line in lines)
    for number, line in enumerate(lines):
        if quick and line.startswith("later "):
            continue
        verb, _, rest = line.removeprefix("later ").partition(" ")
        if verb == "do":
            _misbehave(rest, on_page)
        elif verb == "withdraw":
            yield Withdrawal(rest)
        elif verb == "pmid":
            pmid, _, text = rest.partition(" ")
            yield Document(Provenance(pmid=pmid), (Block(Kind.PARAGRAPH, text),), pmid)
        else:
            block = Block(Kind.PARAGRAPH, line, () if quick else ("Structure",))
            about = Provenance("Quick" if quick else "Full", "" if quick else "The Publisher")
            yield Document(about, (block,), str(number), rough=rough)


def _misbehave(what, on_page):
    if what == "refuse":
        raise ReadError("It is damaged.")
    if what == "raise":
        raise KeyError("xref")
    if what == "crash":
        os._exit(11)
    if what == "kill the program":
        psutil.Process(os.getppid()).kill()
        time.sleep(600)
    if what == "hang":
        time.sleep(600)
    if what == "swell":
        held = b"x" * 300 * 2**20
        time.sleep(len(held))
    if what == "loop":
        for _ in itertools.count():
            on_page(0, 0)
            time.sleep(0.01)
