"""The way to each screen, the history, and whether anything leaves this computer."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton

from vade.gui.ask.history import HistoryList
from vade.gui.desk import Desk
from vade.gui.layouts import Panel, column, frame, row
from vade.gui.theme import scaled
from vade.gui.widgets import button, caption, label, picture, shortcut, tooltip
from vade.translation import numeral, tr

_SCREENS = {
    "Ask": tr("Ask"),
    "Library": tr("Library"),
    "Check": tr("Check"),
    "Patients": tr("Patients"),
    "Reviews": tr("Reviews"),
    "Study": tr("Study"),
    "Quality": tr("Quality"),
    "Settings": tr("Settings"),
}
_AT_THE_FOOT = "Quality", "Settings"
_WIDTH = 196
_BESIDE = 960
"""What an answer and its source need between them."""


class Sidebar(Panel):
    """In a narrow window it folds to its icons."""

    chosen = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__("sidebar")
        self.folded = self._narrow = False
        self._before_reading: bool | None = None
        self._waiting = dict.fromkeys(_SCREENS, 0)
        self._exposure: str | None = None
        """Why questions leave this computer, or "". None until that is known."""
        self.tabs: dict[str, QPushButton] = {}
        for number, (name, title) in enumerate(_SCREENS.items(), 1):
            go, keys = partial(self._choose, name), f"Ctrl+{number}"
            self.tabs[name] = button("", go, "nav", glyph=name.lower(), name=f"{title} ({keys})")
            self.tabs[name].setCheckable(True)
            shortcut(self, keys, go)
        self.history = HistoryList(desk)
        self._fold_button = button(
            "", self._toggle, "nav", glyph="sidebar", name=tr("Show or hide the sidebar (F9)")
        )
        wordmark = label("Vade", "title", wrap=False)
        self._brand = frame(row(picture("vade", 26), wordmark, None, margin=(8, 4)))
        self._lock, self._offline = picture("lock", 16), label(tr("Works offline"), "small")
        self._lock.setToolTip(tooltip(self._offline.text()))
        self.exposed = label(look="warning")
        self.exposed.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.exposed.setAccessibleName(tr("Questions leave this computer"))
        privacy = row(self._lock, self._offline, gap=6, margin=(11, 0), grow=1)
        middle = frame(column(self.history))
        middle.setMinimumHeight(1)  # It gives way in a low window.
        parts = column(
            row(self._brand, self._fold_button, gap=0, grow=0),
            column(*(tab for name, tab in self.tabs.items() if name not in _AT_THE_FOOT), gap=1),
            middle,
            column(column(*map(self.tabs.get, _AT_THE_FOOT), gap=1), privacy, self.exposed),
            gap=10,
            margin=(8, 12),
            grow=2,
        )
        self.setLayout(parts)
        shortcut(self, "F9", self._toggle)
        shortcut(self, "Ctrl+H", self._search_history)
        self._arrange()

    def fit_into(self, width: int) -> None:
        if self._narrow != (narrow := width < scaled(_WIDTH + _BESIDE)):
            self.folded = self._narrow = narrow
        self._arrange()

    def make_way(self, reading: bool) -> None:
        """It folds while a document is read, and then is as it was."""
        before, self._before_reading = self._before_reading, None
        if reading:
            self._before_reading = self.folded if before is None else before
            self._fold(True)
        elif before is not None:
            self._fold(before or self._narrow)

    def mark(self, screen: str) -> None:
        for name, tab in self.tabs.items():
            tab.setChecked(name == screen)
        self._arrange()

    def show_waiting(self, screen: str, waiting: int, news: str) -> None:
        tab, news = self.tabs[screen], news if waiting else ""
        tab.setToolTip(tooltip(": ".join(filter(None, (tab.accessibleName(), news)))))
        tab.setAccessibleDescription(news)
        self._waiting[screen] = waiting
        self._arrange()

    def show_exposure(self, warning: str) -> None:
        self._exposure = warning
        self.exposed.setToolTip(tooltip(warning))
        self.exposed.setAccessibleDescription(warning)
        self._arrange()

    def _choose(self, screen: str) -> None:
        self.chosen.emit(screen)
        self._fold(self.folded or self._narrow)

    def _toggle(self) -> None:
        self._fold(not self.folded)

    def _search_history(self) -> None:
        if self.tabs["Patients"].isChecked():
            self.chosen.emit("Ask")
        self._fold(False)
        self.history.search.setFocus()

    def _fold(self, folded: bool) -> None:
        self.folded = folded
        self._arrange()

    def _arrange(self) -> None:
        for name, tab in self.tabs.items():
            title, waiting = _SCREENS[name], self._waiting[name]
            if self.folded:
                tab.setText("99+" if waiting > 99 else str(waiting or ""))
            else:
                tab.setText(caption(f" {title} ({numeral(waiting)})" if waiting else f" {title}"))
        quality = self.tabs["Quality"]  # It is for the few, who reach it through Settings.
        quality.setVisible(quality.isChecked() or bool(self._waiting["Quality"]))
        self._brand.setVisible(not self.folded)
        # Questions about other people must not stand beside a patient.
        self.history.setVisible(not (self.folded or self.tabs["Patients"].isChecked()))
        self._fold_button.setVisible(self.folded or self._narrow)
        self._lock.setVisible(self._exposure == "")
        self._offline.setVisible(self._exposure == "" and not self.folded)
        self.exposed.setVisible(bool(self._exposure))
        self.exposed.setText("⚠" if self.folded else self.exposed.accessibleName())
        needed = max(tab.sizeHint().width() for tab in self.tabs.values()) + 17
        self.setFixedWidth(needed if self.folded else max(needed, scaled(_WIDTH)))
