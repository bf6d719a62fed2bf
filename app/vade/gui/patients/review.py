"""The review of a patient's medicines: each finding with the record's lines and the library's."""

import re
from dataclasses import replace
from functools import partial
from textwrap import shorten

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from vade.gui.activity import Activity, ActivityBar, Task
from vade.gui.desk import Desk
from vade.gui.layouts import Panel, Part, column, refill, row
from vade.gui.paper.button import PaperButton
from vade.gui.patients.lines import Line, Opener, Opening, quoted, remark, section
from vade.gui.patients.wording import capitalised
from vade.gui.theme import scaled
from vade.gui.widgets import announce, button, label
from vade.search.quote import Quote
from vade.translation import tr, trn
from vade.workspaces.patients.formats import review_printout
from vade.workspaces.patients.interface import Finding, Force, Noted, Review, Unchecked
from vade.workspaces.patients.record.model import Record

_ABREAST = 640
"""The least width at which the record and the library stand side by side."""
_LONG_LINE = 100


class ReviewView(QFrame):
    """Made anew with each reading of a record. It follows the library by itself."""

    replaced = Signal()

    def __init__(self, desk: Desk, work: Activity, record: Record, opener: Opener) -> None:
        super().__init__()
        self._desk, self._work, self._record, self._opener = desk, work, record, opener
        self._task: Task | None = None
        self.review: Review | None = None
        self._sheet = column(gap=6)
        self._progress = ActivityBar(work, work.stop, "")
        self.setLayout(column(self._progress, self._sheet, gap=0))
        desk.library_changed.connect(self.check)
        self.check()

    def check(self) -> None:
        """What was found goes at once: it may quote a document that has been removed."""
        self._stop()
        self._show(None)

        def ended(review: Review | None, problem: str = "") -> None:
            if task is self._task:
                self._task = None
                self._show(review, *(self._found(review) if review else self._unfinished(problem)))

        work = partial(self._desk.patients.review, self._record)
        title, stopped = tr("Checking the medicines"), partial(ended, None)
        self._task = task = self._work.start(title, work, ended, stopped, stopped)

    def abandon(self) -> None:
        self._desk.library_changed.disconnect(self.check)
        self._stop()

    def _stop(self) -> None:
        if task := self._task:
            task.watch.stop.set()
        self._task = None

    def _show(self, review: Review | None, *parts: Part) -> None:
        if self.review:
            self.replaced.emit()
        self.review = review
        refill(self._sheet, *parts)

    def _unfinished(self, problem: str) -> list[Part]:
        text = " ".join([tr("The medicines have not been checked."), problem]).strip()
        return [row(remark(text, "strong"), button(tr("Check them"), self.check), grow=0)]

    def _found(self, review: Review) -> list[Part]:
        if not review.medicines:
            return []
        findings, left = len(review.findings), len({one.drug for one in review.unchecked})
        title = trn("Medicine review: {n} finding", "Medicine review: {n} findings", findings)
        title = title if findings else tr("Medicine review: nothing found")
        heads = [title] + [trn("{n} not fully checked", "{n} not fully checked", left)] * bool(left)
        announce(self, " ".join([*heads, *(finding.text for finding in review.findings)]))
        paper = PaperButton(self._desk, partial(review_printout, self._record, review))
        limits = tr(
            "Looked up: {medicines}. Vade finds only what your library warns of, can miss that "
            "too, and does not check doses."
        ).format(medicines=", ".join(review.medicines))
        unchecked = map(self._unchecked, review.unchecked)
        return [
            row(remark(" · ".join(heads), "strong"), paper, grow=0),
            *(_Card(finding, self._opener) for finding in review.findings),
            *([section(tr("Could not be checked"), *unchecked)] if left else []),
            *(remark(gap, "strong") for gap in review.gaps if gap not in self._record.gaps),
            remark(limits, "small"),
        ]

    def _unchecked(self, one: Unchecked) -> QWidget:
        text = f"{capitalised(one.drug)}: {one.reason}"
        if one.warning:
            return Opening(label(text), text, _page(one.warning), one.warning, self._opener)
        return Line(label(text), text, one.medicine.when, one.medicine.quote, self._opener)


class _Card(Panel):
    def __init__(self, finding: Finding, opener: Opener) -> None:
        grave = finding.force is Force.FORBIDS
        super().__init__("alert" if grave else "caution", finding.text)
        self._opener = opener
        own = column(*map(self._noted, finding.lines), None, gap=0)
        silent = tr("Nothing on this was found in your library.")
        first = self._warning(finding) if finding.warnings else remark(silent)
        more = [
            button(tr("Another source"), partial(opener, q), "link") for q in finding.warnings[1:]
        ]
        self._sides = row(own, column(first, *(row(one, None) for one in more), None, gap=0), gap=2)
        title = remark(finding.text, "alarm" if grave else "strong")
        doubts = (remark(doubt, "small") for doubt in finding.doubts)
        self.setLayout(column(title, *doubts, self._sides, gap=2, margin=(8, 6)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        abreast = self.width() >= scaled(_ABREAST)
        ways = QBoxLayout.Direction
        self._sides.setDirection(ways.LeftToRight if abreast else ways.TopToBottom)
        for side, share in enumerate((2, 3)):
            self._sides.setStretch(side, share * abreast)
        super().resizeEvent(event)

    def _noted(self, noted: Noted) -> QWidget:
        words = column(*quoted(_own_item(noted)), gap=0)
        return Line(words, noted.quote.text, noted.when, noted.quote, self._opener)

    def _warning(self, finding: Finding) -> QWidget:
        """A list's item or a row means little without its heading."""
        quote = finding.warnings[0]
        under = "".join(quote.path[-1:])
        source = " › ".join(filter(None, [quote.reference, shorten(under, 90, placeholder="…")]))
        words = column(*quoted(quote, deciding=finding.column), label(source, "small"), gap=0)
        return Opening(words, quote.text, _page(quote), quote, self._opener)


def _own_item(noted: Noted) -> Quote:
    """A long list of medicines would else be repeated whole beside each finding."""
    items = re.split("[,;] ", text := noted.quote.text)
    own = [n for n, item in enumerate(items) if noted.shown.casefold() in item.casefold()]
    if len(text) <= _LONG_LINE or len(own) != 1 or not re.search(r"\d", items[own[0]]):
        return noted.quote
    return replace(
        noted.quote, text="… " * (own != [0]) + items[own[0]] + " …" * (own != [len(items) - 1])
    )


def _page(quote: Quote) -> str:
    return tr("p. {page}").format(page=quote.page) if quote.page else tr("Read it")
