"""The Reviews screen: a saved topic's review, and the source beside it."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QHideEvent, QShowEvent

from vade.gui.activity import ActivityBar
from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.file_dialogs import choose_new
from vade.gui.layouts import Sides, column, flow, frame, stack
from vade.gui.reviews.shelf import Shelf
from vade.gui.reviews.start import StartForm
from vade.gui.reviews.view import ReviewView
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import button, choices, menu_of, notice, say, shortcut
from vade.library.records import Entry, Filters
from vade.search.quote import Quote
from vade.translation import numeral, tr
from vade.workspaces.reviews.records import Review, Study

_EXPORTS = {
    ".pdf": tr("PDF"),
    ".docx": tr("Word document"),
    ".md": tr("Markdown"),
    ".csv": tr("CSV, for a spreadsheet"),
    ".ris": tr("RIS, for a reference manager"),
}


class ReviewsPage(Sides):
    def __init__(self, desk: Desk, shelf: Shelf) -> None:
        super().__init__()
        self._desk, self.shelf = desk, shelf
        self._topics = desk.reviews.topics
        self._starting = False
        self.form, self.view = StartForm(desk), ReviewView(desk.theme)
        self.picker = choices(tr("Review"), ())
        self.picker.activated.connect(self._pick)
        self.new = button(tr("New review"), partial(self._show_form, True), glyph="plus")
        self.exports = button(tr("Export"), look="menu")
        menu = menu_of(self.exports)
        for suffix, title in _EXPORTS.items():
            menu.addAction(title, partial(self._choose_file, title, suffix))
        self.delete = button(
            tr("Delete"), self._confirm_delete, "quiet", name=tr("Delete this review")
        )
        self.notice = notice("small", copyable=True)
        head = flow(self.picker, self.new, self.exports, self.delete, grow=0)
        self._reading = frame(column(head, self.notice, self.view, margin=(18, 12), grow=2))
        self._screens = stack(self._reading, self.form)
        bar = ActivityBar(self.shelf.activity, self.shelf.activity.stop)
        self.source = SourcePane(desk, self._close_source)
        self.share((frame(column(self._screens, bar, gap=0, grow=0)), 100), (self.source, 50))

        self.form.submitted.connect(self._start)
        self.form.cancelled.connect(partial(self._show_form, False))
        self.view.opened.connect(self._open)
        self.view.chosen.connect(self._choose)
        self.view.read.connect(self._mark_read)
        self.shelf.changed.connect(self._show)
        self.shelf.failed.connect(self._show_failure)
        desk.bin_emptied.connect(self._close_source)
        shortcut(self, "Esc", self._escape)
        shortcut(self, "Ctrl+N", partial(self._show_form, True))
        self.shelf.activity.changed.emit()  # The bar was not there when the work began.
        self._close_source()
        self._show()

    def _show(self, wanted: int | None = None) -> None:
        shelf, topics = self.shelf, self.shelf.topics or []
        wanted = wanted or self.picker.currentData()
        listed = [(self._title(topic.id, topic.text), topic.id) for topic in topics]
        # Filled again only if need be, or its open list would close under the user.
        if listed != [
            (self.picker.itemText(n), self.picker.itemData(n)) for n in range(self.picker.count())
        ]:
            self.picker.clear()
            for title, id in listed:
                self.picker.addItem(title, id)
        self.picker.setCurrentIndex(max(self.picker.findData(wanted), 0))
        id = self.picker.currentData()
        made = shelf.reviews.get(id)
        if self.view.review and self.view.review.topic.id != id:
            self._close_source()
            say(self.notice, "")
        stopped = tr("Stopped, so this may be out of date. Choose the review again to go on.")
        self.view.show_review(made, stopped * shelf.stopped)
        self.exports.setEnabled(made is not None)
        self.form.cancel.setVisible(bool(topics))
        starting = self._starting or shelf.topics == []
        focused = self.isAncestorOf(self.window().focusWidget())
        turned = self._screens.currentWidget() is not (self.form if starting else self._reading)
        self._screens.setCurrentWidget(self.form if starting else self._reading)
        self.setFocusProxy(self.form if starting else self.picker)
        if focused and turned:
            self.setFocus()
        shelf.open = id if self.isVisible() else None

    def _title(self, id: int, topic: str) -> str:
        news = self.shelf.news(id)
        return tr("{topic} ({n} to read)").format(topic=topic, n=numeral(news)) if news else topic

    def _pick(self) -> None:
        self._show()
        if self.shelf.stopped:
            self.shelf.refresh()
        self.shelf.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.shelf.open = self.picker.currentData()
        self.shelf.catch_up()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.shelf.open = None

    def _show_form(self, starting: bool) -> None:
        self._starting = starting
        self._close_source()
        self.form.reset()
        self._show()
        self.setFocus()

    def _start(self, text: str, filters: Filters) -> None:
        def show(made: Review) -> None:
            self._show(made.topic.id)
            self._show_form(False)

        self.shelf.make(partial(self._desk.reviews.start, text, filters), show)

    def _show_failure(self, message: str) -> None:
        if self.form.isVisible():
            say(self.form.problem, message)
        else:
            self._desk.problem.emit(message)

    def _choose(self, study: Study, included: bool) -> None:
        id = self.picker.currentData()
        change = partial(self._topics.choose, id, [study.paper.id], included=included)
        self._desk.writes.run(change, lambda _: self.shelf.remake(id))

    def _mark_read(self) -> None:
        if shown := self.view.review:
            mark = partial(self._topics.mark_read, shown)
            self._desk.writes.run(mark, lambda _: self.shelf.remake(shown.topic.id))

    def _confirm_delete(self) -> None:
        remove = partial(self._topics.remove, self.picker.currentData())
        text = tr(
            "Delete this review, with your choices of studies? Its papers stay in the library."
        )
        delete = partial(self._desk.writes.run, remove, lambda _: self.shelf.refresh())
        confirm(self, text, tr("Delete"), delete)

    def _choose_file(self, title: str, suffix: str) -> None:
        shown, prompt = self.view.review, tr("Export the review")
        if shown and (path := choose_new(self, prompt, shown.topic.text, {suffix: title})):
            self.export(path)

    def export(self, path: Path) -> None:
        if shown := self.view.review:
            say(self.notice, "")
            self.shelf.activity.start(
                tr("Exporting the review"),
                lambda _: self._desk.reviews.export(shown, path),
                lambda _: say(self.notice, tr("Saved {file}").format(file=path)),
                self._desk.problem.emit,
            )

    def _open(self, source: Quote | Entry) -> None:
        self.view.make_room(narrow=True)
        self.source.open_source(source)

    def _close_source(self) -> None:
        self.view.make_room(narrow=False)
        self.source.put_away(self.view)

    def _escape(self) -> None:
        if self._starting:
            self._show_form(False)
        else:
            self.source.escape()
