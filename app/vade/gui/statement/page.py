"""The Check screen: pasted text, each sentence's mark, and the source beside them."""

from functools import partial

from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QLayout, QProgressBar

from vade.answer.statement.formats import as_text, summary
from vade.engine.checks import MOST_SENTENCES, CheckedSentence, Mark
from vade.gui.desk import Desk
from vade.gui.filters import FilterButton
from vade.gui.layouts import Sides, band, centred, column, flow, frame, refill, row, scrolling
from vade.gui.quotes.card import Cards
from vade.gui.statement.check_run import CheckRun
from vade.gui.statement.sentence import SentenceView
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import TextBox, announce, button, label, number_keys, say, shortcut
from vade.translation import tr

_MEASURE = 820
_ADVICE = tr(
    "Paste up to {most} sentences of a note, a handout or a chatbot’s reply. Each is "
    "compared with your own documents, and nothing is saved. A mark can be wrong, so read the "
    "quote under it."
).format(most=MOST_SENTENCES)
_OPPOSED = Mark.CONTRADICTED, Mark.DISPUTED


class CheckPage(Cards):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.views: list[SentenceView] = []
        self.checking = CheckRun(desk)
        self.checking.checked.connect(self._add)
        self.checking.ended.connect(self._finish)

        head = band(self._make_head(), "toolbar", _MEASURE)
        self._sheet = column(gap=12)
        sheet = frame(column(self._sheet, label(_ADVICE, "muted"), None, gap=12, margin=(22, 14)))
        self._scroll = scrolling(centred(sheet, _MEASURE), tr("Checked sentences"))
        left = column(head, self._scroll, gap=0, grow=1)
        left.addStrut(460)
        self.source = SourcePane(desk, self._close_source)
        self.opened.connect(self.source.open_source)
        self.setLayout(row(Sides((frame(left), 50), (self.source, 50))))
        self.setFocusProxy(self.text)

        number_keys(self, self.open_quote)
        shortcut(self, "Ctrl+Return", self.start.click)
        shortcut(self, "Esc", self._escape)
        self.text.textChanged.connect(self._follow_text)
        changed = tr("Your library has changed since this check. Check again.")
        desk.library_changed.connect(partial(self._outdate, changed))
        desk.bin_emptied.connect(self._clear_marks)  # The quotes on screen may be erased text.
        self._clear_marks()

    def _make_head(self) -> QLayout:
        self.text = TextBox(tr("Text to check"), tr("Paste the text to check"), 5)
        self.start = button(tr("Check"), self.check, "primary", name=tr("Check (Ctrl+Enter)"))
        self.stop = button(tr("Stop"), self.checking.stop, name=tr("Stop checking (Esc)"))
        self.filters = FilterButton(self.desk)
        self.filters.changed.connect(self._check_again)
        self.empty = button(tr("Clear"), self._start_afresh, "quiet", glyph="close")
        self.copy = button(
            tr("Copy"), self._copy, "quiet", glyph="copy", name=tr("Copy the result")
        )
        self.next = button(tr("Next contradicted"), self._show_next_opposed, "quiet", glyph="down")
        self.notice, self.state = label(look="warning", copyable=True), label(look="strong")
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Sentences checked"))
        actions = flow(self.start, self.stop, None, self.filters, self.empty, self.copy, gap=4)
        above = label(tr("Check a statement"), "title"), self.text, self.filters.sign
        state = flow(self.state, self.next, grow=0)
        return column(*above, actions, self.progress, state, self.notice, margin=(22, 12))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.text.setMaximumHeight(self.height() // 6)  # The rest is for the marks.

    def check(self) -> None:
        self._clear_marks()
        self.checking.start(self.text.toPlainText(), self.filters.scope.filters)
        self._show_state()

    def _check_again(self) -> None:
        if self.views or self.checking.running:
            self.check()

    def _add(self, checked: CheckedSentence) -> None:
        view = SentenceView(checked, self)
        self._sheet.addWidget(view)
        self.views.append(view)
        self._show_state()

    def _finish(self, why: str) -> None:
        if why:
            say(self.notice, why)
        self._show_state()
        announce(self, f"{self.state.text()} {why}")

    def _show_state(self) -> None:
        running, done, total = self.checking.running, len(self.views), self.checking.total
        if not running and self.stop.hasFocus():
            self.text.setFocus()
        self.stop.setVisible(running)
        self.progress.setVisible(running)
        self.progress.setMaximum(total)
        self.progress.setValue(done)
        self.start.setEnabled(bool(self.text.toPlainText().strip()))
        self.copy.setEnabled(bool(done))
        self.next.setVisible(done > 1 and any(v.checked.mark in _OPPOSED for v in self.views))
        words = tr("Checking… {done} of {total} done") if total else tr("Checking…")
        counting = words.format(done=done, total=total)
        say(self.state, counting if running else summary([view.checked for view in self.views]))

    def _show_next_opposed(self) -> None:
        """After the last, it goes round to the first."""
        bar = self._scroll.verticalScrollBar()
        tops = [min(v.y(), bar.maximum()) for v in self.views if v.checked.mark in _OPPOSED]
        bar.setValue(next((top for top in tops if top > bar.value()), tops[0]))

    def _follow_text(self) -> None:
        self._outdate(tr("The text has changed since this check. Check again."))
        self._show_state()

    def _outdate(self, notice: str) -> None:
        """A mark must not seem to vouch for words, or sources, that it has not seen."""
        if self.views or self.checking.running:
            say(self.notice, notice)

    def _clear_marks(self) -> None:
        self.checking.stop()
        if self._scroll.isAncestorOf(self.focusWidget() or self):
            self.text.setFocus()
        self._close_source()
        self.views, self.cards = [], []
        refill(self._sheet)
        say(self.notice, "")
        self._show_state()

    def _start_afresh(self) -> None:
        self._clear_marks()
        self.text.clear()
        self.text.setFocus()

    def _close_source(self) -> None:
        self.source.put_away(self._scroll)
        self.mark_open(None)

    def _escape(self) -> None:
        if self.checking.running:
            self.checking.stop()
        else:
            self.source.escape()

    def _copy(self) -> None:
        signs = self.state, self.filters.sign, self.notice
        parts = [*(as_text(view.checked) for view in self.views), *(s.text() for s in signs)]
        QGuiApplication.clipboard().setText("\n\n".join(filter(None, parts)))
