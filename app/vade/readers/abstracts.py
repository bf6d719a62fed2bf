"""Abstracts that arrive as one string, with their labels run into the text."""

import re
from functools import cache

from vade.clinical.lists import lines
from vade.readers.inline import Line
from vade.readers.tree import Tree


@cache
def _labels() -> re.Pattern[str]:
    word = "|".join(map(re.escape, lines("abstract_labels")))
    # Only known words: in "the dose was halved. INR: 4.5" the capitals are no label.
    label = rf"(?=[A-Z])(?i:(?:{word})s?(?:(?:,? and |, | ?[/&] ?| )(?:{word})s?){{0,4}})"
    return re.compile(rf"(?:^|(?<=[.?!)\]] ))({label}) ?: ")


def add_abstract(tree: Tree, text: str) -> None:
    opening, *labelled = _labels().split(text)
    tree.paragraph(Line(opening.strip()))
    for label, section in zip(labelled[::2], labelled[1::2], strict=True):
        tree.heading(Line(label), 1)
        tree.paragraph(Line(section.strip()))
