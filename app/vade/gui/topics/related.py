"""The drugs and conditions that the library links a page's subject with."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from textwrap import shorten

from PySide6.QtWidgets import QFrame, QLayout

from vade.gui.layouts import column, flow, frame, row
from vade.gui.topics.words import relation_text
from vade.gui.widgets import button, label, tooltip
from vade.search.quote import Quote
from vade.topics.page import Related
from vade.translation import tr

_LONGEST = 40  # characters


def related_view(
    related: Sequence[Related], follow: Callable[[str], object], open_: Callable[[Quote], object]
) -> QFrame:
    def link(one: Related) -> QFrame:
        words = one.words if len(one.words) <= _LONGEST else shorten(one.name, _LONGEST)
        if one.limited or words != one.words:
            words = tr("{name}, with provisos").format(name=words)
        goes = tr("{words}: go to the page on {name}").format(words=words, name=one.name)
        opens = tr("{name}: open {source}").format(name=words, source=one.quote.reference)
        source = button(tr("source"), partial(open_, one.quote), "link", name=opens)
        source.setToolTip(tooltip(f"“{one.quote.text}” — {one.quote.reference}"))
        return frame(
            row(button(words, partial(follow, one.name), "chip", name=goes), source, gap=0)
        )

    lines: list[QLayout] = [
        column(label(relation_text(relation), "small"), flow(*map(link, group), None), gap=2)
        for relation, group in groupby(related, lambda one: one.relation)
    ]
    made = frame(column(label(tr("Related"), "heading"), *lines, gap=6))
    made.setAccessibleName(tr("Related"))
    return made
