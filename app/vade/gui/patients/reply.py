"""Sets out an answer about a patient: warnings, values, the record's quotes and the library's."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QWidget

from vade.answer.answer import Status
from vade.clinical.shown_names import worded
from vade.gui.ask.answer_view import AnswerView
from vade.gui.desk import Desk
from vade.gui.layouts import column, frame, row
from vade.gui.patients.lines import Line, Opener, quoted, remark, section
from vade.gui.widgets import button, label, tooltip
from vade.search.quote import Quote
from vade.translation import retold, tr, trn
from vade.workspaces.patients.questions.reply import Alert, Filled, PatientAnswer, Use
from vade.workspaces.patients.record.model import Record


def _named(value: Filled) -> str:
    """ "diagnosis", for "diagnosis: malaria"."""
    return worded(value.name.partition(":")[0])


class ReplyView(QFrame):
    decided = Signal(str, bool)
    """The name of a stale value, and whether to use it."""
    rewording_wanted = Signal()

    def __init__(self, desk: Desk, record: Record, reply: PatientAnswer, opener: Opener) -> None:
        super().__init__()
        self._record, self._opener = record, opener
        self.library = AnswerView(desk, reply.library)
        self.library.opened.connect(opener)
        self.setLayout(column(self.library))
        found = reply.library.status is Status.ANSWERED
        settled = [value for value in reply.filled if value.use is not Use.STALE]
        # A value's own line carries its words, where they are among the record's quotes.
        passages = {each.text for each in reply.record}
        self.values = [
            self._value(value, in_full=value.quote.text in passages) for value in settled
        ]
        said = {value.quote.text for value in settled}
        self.passages = [self._passage(quote) for quote in reply.record if quote.text not in said]
        leading = bool(reply.record) and reply.record[0].text not in said
        self.first = reply.record[0] if leading else None
        """The quote to open unasked. Of quotes that stand abreast, none may be favoured."""
        if found:
            self.first = self.library.first
        # What the dose rests on, and what forbids it, are read before the dose.
        above = [
            *map(self._alert, reply.alerts),
            *map(self._stale, reply.stale),
            self._from_record(
                int(leading) if found else len(self.passages), bears=bool(reply.record)
            ),
            label(reply.checked, "aside", copyable=True),
            label(tr("From your library"), "section"),
        ]
        body = self.library.layout()
        assert isinstance(body, QBoxLayout)
        for place, part in enumerate(above, body.indexOf(self.library.chips) + 1):
            body.insertWidget(place, part)

    def mark_open(self, quote: Quote | None) -> None:
        numbers = [card.number for card in self.library.cards if card.quote == quote]
        self.library.mark_open(numbers[0] if numbers else None)

    def _from_record(self, shown: int, *, bears: bool) -> QFrame:
        absent = [] if bears else [remark(tr("No passage of the record answers this."))]
        rest = frame(column(*self.passages[shown:], gap=2))
        left = len(self.passages[shown:])
        more = button(trn("{n} more passage", "{n} more passages", left), rest.show, "link")
        more.clicked.connect(more.hide)
        parts = *self.values, *self.passages[:shown], *absent, rest
        made = section(tr("From this patient’s record"), *parts, look="record", beside=[more])
        rest.hide()
        more.setVisible(bool(left))
        return made

    def _passage(self, quote: Quote) -> Line:
        source = self._record.source(quote)
        assert source
        when = source.when
        if source.bundle:
            when = next((e.when for e in source.lines if e.quote.record == quote.record), None)
        return Line(column(*quoted(quote), gap=0), quote.text, when, quote, self._opener)

    def _value(self, value: Filled, *, in_full: bool) -> Line:
        text = {
            Use.USED: tr("Used {name}: {value}"),
            Use.CONFIRMED: tr("Used {name}: {value}, which you confirmed"),
            Use.OVERRULED: tr("Not used, as your question gives its own {name}: {value}"),
            Use.DECLINED: tr("Left out {name}: {value}"),
        }[value.use].format(name=_named(value), value=value.shown)
        used = value.use in (Use.USED, Use.CONFIRMED)
        words = quoted(value.quote, "muted") if in_full or value.quote.ocr else []
        parts = column(label(text, "strong" if used else "muted"), *words, gap=0)
        return Line(parts, text, value.when, value.quote, self._opener)

    def _stale(self, value: Filled) -> QWidget:
        text = tr("Is the {name} still {value}?").format(name=_named(value), value=value.shown)
        reason = tr("{reason} It has not been used.").format(reason=retold(value.reason))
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
            opening = button(tr("Read it"), partial(self._opener, source), "citation", name=name)
            opening.setToolTip(tooltip(source.text))
            opening.setAccessibleDescription(source.text)
            parts.addLayout(row(opening, label(source.reference, "small"), margin=(6, 0), grow=1))
        return frame(parts, "alert")
