"""Sets out an answer about a patient: warnings, values, the record's quotes and the library's."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from vade.answer.answer import Status
from vade.gui.ask.answer_view import AnswerView
from vade.gui.desk import Desk
from vade.gui.language import tr, trn
from vade.gui.patients.lines import Line, Opener, remark, section
from vade.gui.widgets import button, column, frame, label, row
from vade.patients.record import Record
from vade.patients.reply import Alert, Filled, PatientAnswer, Use
from vade.search.quote import Quote


class ReplyView(QFrame):
    decided = Signal(str, bool)
    """The name of a stale value, and whether to use it."""
    rewording_wanted = Signal()

    def __init__(self, desk: Desk, record: Record, reply: PatientAnswer, opener: Opener) -> None:
        super().__init__()
        self._record, self._opener = record, opener
        self.library = AnswerView(desk, replace(reply.library, question=reply.question))
        self.library.opened.connect(lambda number: opener(self.library.quotes[number]))
        self.setLayout(column(self.library))
        found = reply.library.status is Status.ANSWERED
        settled = [value for value in reply.filled if value.use is not Use.STALE]
        self.values = [self._value(value) for value in settled]
        self.passages = [self._passage(quote) for quote in reply.record]
        # What the dose rests on, and what forbids it, are read before the dose.
        above = [
            *map(self._alert, reply.alerts),
            *map(self._stale, reply.stale),
            self._from_record(1 if found else 3),
            label(reply.checked, "aside", copyable=True),
            label(tr("From your library"), "section"),
        ]
        body = self.library.layout()
        assert isinstance(body, QBoxLayout)
        for place, part in enumerate(above, body.indexOf(self.library.chips) + 1):
            body.insertWidget(place, part)

    def mark_open(self, quote: Quote | None) -> None:
        numbers = [n for n, each in enumerate(self.library.quotes) if each is quote]
        self.library.mark_open(numbers[0] if numbers else None)

    def _from_record(self, shown: int) -> QFrame:
        absent = [] if self.passages else [remark(tr("No passage of the record bears on this."))]
        rest = frame(column(*self.passages[shown:], gap=2))
        text = trn("Show {n} more passage", "Show {n} more passages", len(self.passages) - shown)
        more = button(text, rest.show, "link")
        more.clicked.connect(more.hide)
        parts = *self.values, *self.passages[:shown], *absent, rest, row(more, None)
        made = section(tr("From this patient’s record"), *parts, look="record")
        rest.hide()
        more.setVisible(len(self.passages) > shown)
        return made

    def _passage(self, quote: Quote) -> Line:
        source = self._record.source(quote)
        assert source
        when = source.when
        if source.bundle:
            when = next((e.when for e in source.lines if e.quote.record == quote.record), None)
        words = column(label(f"“{quote.text}”"), label(quote.file, "small"), gap=0)
        if quote.ocr:
            scan = tr("Read from a scan (OCR). Check it against the image.")
            words.addWidget(label(scan, "warning"))
        return Line(words, quote.text, when, quote, self._opener)

    def _value(self, value: Filled) -> Line:
        text = {
            Use.USED: tr("Used {name}: {value}"),
            Use.CONFIRMED: tr("Used {name}: {value}, which you confirmed"),
            Use.OVERRULED: tr("Not used, as your question gives its own {name}: {value}"),
            Use.DECLINED: tr("Left out {name}: {value}"),
        }[value.use].format(name=value.name, value=value.shown)
        used = value.use in (Use.USED, Use.CONFIRMED)
        words = label(text, "strong" if used else "muted")
        return Line(words, text, value.when, value.quote, self._opener)

    def _stale(self, value: Filled) -> QWidget:
        text = tr("Is this still right? {name}: {value}").format(name=value.name, value=value.shown)
        reason = tr("{reason} It has not been used.").format(reason=value.reason)
        words = column(label(text, "strong"), label(reason), gap=0)
        actions = row(
            button(tr("Use it"), partial(self.decided.emit, value.name, True)),
            button(tr("Give today’s"), self.rewording_wanted.emit),
            button(tr("Leave it out"), partial(self.decided.emit, value.name, False)),
            None,
            margin=(6, 0),
        )
        line = Line(words, text, value.when, value.quote, self._opener)
        return frame(column(line, actions, gap=4, margin=(8, 8)), "caution")

    def _alert(self, alert: Alert) -> QWidget:
        fact = alert.fact
        parts = column(
            Line(label(alert.text, "alarm"), alert.text, fact.when, fact.quote, self._opener),
            gap=2,
            margin=(8, 8),
        )
        if source := alert.source:
            name = tr("Open {reference}").format(reference=source.reference)
            opening = button(tr("Open"), partial(self._opener, source), "citation", name=name)
            parts.addWidget(remark(f"“{source.text}”", ""))
            parts.addLayout(row(opening, label(source.reference, "small"), margin=(6, 0), grow=1))
        return frame(parts, "alert")
