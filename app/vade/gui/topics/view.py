"""A drug's or a condition's page. It gathers itself, and belongs in a scroll area."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QProgressBar, QWidget

from vade.document import CELL, Kind
from vade.gui.desk import Desk
from vade.gui.layouts import column, flow, refill, row, scroller
from vade.gui.quotes.card import Cards, show_standings
from vade.gui.quotes.notes import note_widget
from vade.gui.quotes.section import SectionCard
from vade.gui.study.bookmark_button import study_button
from vade.gui.topics.part import Contents, PartView, Sections
from vade.gui.topics.related import related_view
from vade.gui.topics.words import absent_text, part_title, proviso_text
from vade.gui.widgets import announce, button, label
from vade.library.records import NO_FILTERS, Filters
from vade.progress import Progress, Watch
from vade.topics.page import Extract, Page
from vade.topics.printout import of_extract
from vade.translation import tr

_LONGEST_LINK = 45  # characters


class TopicView(Cards):
    """`opened` gives a quote to show in its source, and `open_quote` opens a card by number."""

    followed = Signal(str)
    """The name of another page."""
    loaded = Signal()
    """It shows its page, or why it has none."""

    def __init__(self, desk: Desk, name: str, filters: Filters = NO_FILTERS) -> None:
        super().__init__(desk)
        self.page: Page | None = None
        self.parts: list[PartView] = []
        self._name, self._filters = name, filters
        self._box = column(gap=12)
        self.setLayout(self._box)
        self._load()
        desk.library_changed.connect(self._check_sources)
        desk.bin_emptied.connect(self._load)

    def stop(self) -> None:
        if not (self.page or self._watch.stop.is_set()):
            self._watch.stop.set()
            self._tell(tr("Stopped."), "muted")

    def _load(self) -> None:
        def advance(progress: Progress) -> None:
            if not (self.page or watch.stop.is_set()):
                bar.setRange(0, progress.total)
                bar.setValue(progress.done)

        self.page, self.cards, self.parts = None, [], []
        bar = QProgressBar(textVisible=False, maximum=0)
        bar.setAccessibleName(tr("Progress"))
        waiting = label(tr("Reading your library…"), "muted", wrap=False)
        stop = button(tr("Stop"), self.stop, "quiet")
        refill(self._box, label(self._name, "title"), row(waiting, bar, stop, grow=1), None)
        looks, vade = self.desk.looks, self.desk.vade
        self._watch = watch = Watch(lambda progress: looks.post(partial(advance, progress)))
        bar.destroyed.connect(watch.stop.set)
        name, filters = self._name, self._filters
        looks.run(
            lambda: vade.topics.page(name, filters=filters, watch=watch),
            self._show,
            partial(self._tell, look="danger"),
            latest=self,
            owner=bar,
        )

    def _tell(self, text: str, look: str) -> None:
        refill(self._box, label(self._name, "title"), label(text, look, copyable=True), None)
        self.loaded.emit()

    def _show(self, page: Page) -> None:
        self.page = page
        shown = page.parts if page.mentioned else ()
        self.parts = [
            (Contents if part.is_contents else Sections)(part, partial(self._card, page))
            for part in shown
        ]
        parts: list[QWidget] = [*self.parts]
        links: list[QWidget] = []
        silent: list[QWidget] = []
        for part, view in zip(shown, parts, strict=True):
            (links if part.extracts else silent).append(self._link(part_title(part), view))
        if page.related:
            parts.append(related_view(page.related, self.followed.emit, self.opened.emit))
            links.append(self._link(tr("Related"), parts[-1]))
        index = column(flow(*links, None, gap=2), gap=0)
        if silent:
            lead = label(tr("Nothing found on:"), "small", wrap=False)
            lead.setIndent(5)
            index.addLayout(flow(lead, *silent, None, gap=2))
        refill(self._box, *self._head(page), index, *parts, None)
        announce(self, page.title)
        self.loaded.emit()

    def _link(self, title: str, part: QWidget) -> QWidget:
        return button(_short(title), partial(self._scroll_to, part), "link")

    def _head(self, page: Page) -> Iterator[QWidget | QLayout]:
        yield label(page.title, "title", copyable=True)
        if page.is_renamed:
            read = tr("“{typed}” was read as {name}.")
            yield label(read.format(typed=page.typed, name=page.title), "strong")
        yield from map(note_widget, page.notes)
        if self._filters != NO_FILTERS:
            yield label(
                tr("A filter is on, so this is from only a part of your library."), "strong"
            )
        if absent := absent_text(page):
            yield label(absent)
        if page.suggestions:
            lead = tr("See also:") if page.mentioned else tr("Your library has:")
            names = (button(n, partial(self.followed.emit, n), "chip") for n in page.suggestions)
            yield flow(label(lead, "small", wrap=False), *names, None)

    def _card(self, page: Page, extract: Extract) -> SectionCard:
        section, keys, number = extract.section, extract.keys, len(self.cards)
        alone = partial(of_extract, page, extract)
        card = SectionCard(
            self.desk, number, section, extract.notes, keys, marked=bool(keys), printout=alone
        )
        if (proviso := proviso_text(extract)) and isinstance(box := card.layout(), QBoxLayout):
            box.insertWidget(box.count() - 2, label(proviso, "muted"))
        # A bare cell, such as "5 ml", would mean nothing as a bookmark.
        lines = [key for key in keys if key.kind is not Kind.ROW or CELL in key.text]
        card.offer(study_button(self.desk, lines, section))
        card.edge_opened.connect(self.opened)
        self.cite(card)
        return card

    def _check_sources(self) -> None:
        show_standings(self.desk, self.cards)

    def _scroll_to(self, part: QWidget) -> None:
        if first := next((card for card in self.cards if part.isAncestorOf(card)), None):
            first.citation.setFocus()
        if (area := scroller(self)) and (content := area.widget()):
            area.verticalScrollBar().setValue(part.mapTo(content, QPoint()).y())


def _short(title: str) -> str:
    return title if len(title) <= _LONGEST_LINK else title[: _LONGEST_LINK - 1].rstrip() + "…"
