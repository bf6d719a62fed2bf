"""One review: its scope, its news, and its table and leavings as two tabs."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QStackedWidget

from vade.gui.layouts import column, flow, frame, row
from vade.gui.reviews import words
from vade.gui.reviews.table import EvidenceTable
from vade.gui.theme import Theme
from vade.gui.widgets import TabBar, button, choices, label, say, shortcut
from vade.translation import numeral, tr
from vade.workspaces.reviews.interface import conditions
from vade.workspaces.reviews.records import Review, Study

TABLE, LEFT_OUT = range(2)
_ALL, _NEWS, _EFFECTS = "all", "news", "effects"


class ReviewView(QFrame):
    opened = Signal(object)
    chosen = Signal(object, bool)
    """A study, and whether it is to be in the table."""
    read = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.review: Review | None = None
        self.scope, self.news = label(look="muted", copyable=True), label(look="strong")
        show = button(tr("Show them"), self._show_news, "link")
        read = button(tr("Mark as read"), self._mark_read, "link")
        self._banner = frame(flow(self.news, show, read, margin=(12, 6), grow=0), "caution")
        self.tabs = TabBar(tr("Parts of the review"), "study", "", "")
        kinds = [
            (tr("All studies"), _ALL),
            (tr("With effect sizes"), _EFFECTS),
            (tr("New or newly retracted"), _NEWS),
        ]
        self.only = choices(tr("Studies to show"), kinds)
        self.only.setMinimumContentsLength(20)
        self.only.currentIndexChanged.connect(self._fill_table)
        self.table = EvidenceTable(theme, tr("Evidence table"))
        self.left_out = EvidenceTable(theme, tr("Papers left out"))
        self._advice = label(look="remark")
        self._views = QStackedWidget()
        self._legends: list[QLabel] = []
        legend = tr(
            "These are the abstracts’ own words: click any to see them in their source. Level 1 is "
            "the strongest design."
        )
        near = tr("Studies that you excluded, then the papers that came nearest to the topic.")
        self.exclude = self._add_table(self.table, legend, tr("Exclude this study"), included=False)
        self.include = self._add_table(self.left_out, near, tr("Include this study"), included=True)
        shortcut(self.table, "Del", self.exclude.click, focused=True)
        head = flow(self.tabs, None, self.only)
        parts = self.scope, self._banner, self._advice, head, self._views
        self.setLayout(column(*parts, grow=4))
        self.setFocusProxy(self.tabs)
        self.tabs.currentChanged.connect(self._show_tab)
        self._show_tab(TABLE)

    def _add_table(
        self, table: EvidenceTable, legend: str, verb: str, *, included: bool
    ) -> QPushButton:
        move = button(verb, lambda: self.chosen.emit(table.study, included))
        move.setEnabled(False)
        table.currentCellChanged.connect(lambda row, *_: move.setEnabled(row >= 0))
        table.opened.connect(self.opened)
        self._legends.append(label(legend, "small"))
        foot = row(frame(column(self._legends[-1])), move, grow=0)
        self._views.addWidget(frame(column(table, foot, grow=0)))
        return move

    def make_room(self, *, narrow: bool) -> None:
        """Beside a source, a legend would wrap until it left the table no height."""
        for legend in self._legends:
            legend.setVisible(not narrow)

    def show_review(self, review: Review | None, waiting: str = "") -> None:
        before, self.review = self.review, review
        if not (review and before and before.topic.id == review.topic.id):
            self.only.setCurrentIndex(0)
            for table in self.table, self.left_out:
                table.show_studies(())
        self._fill_table()
        left_out = review.left_out if review else ()
        self.left_out.show_studies([("", study) for study in left_out])
        studies = review.studies if review else ()
        self.tabs.setTabText(TABLE, tr("Evidence table ({n})").format(n=numeral(len(studies))))
        self.tabs.setTabText(LEFT_OUT, tr("Left out ({n})").format(n=numeral(len(left_out))))
        self.news.setText(words.news(review) if review else "")
        self._banner.setVisible(bool(self.news.text()))
        say(self._advice, waiting or (_advice(review) if review else ""))
        only = review and "; ".join(conditions(review.topic.filters))
        filtered = [tr("Only: {filters}").format(filters=only)] if only else []
        say(self.scope, " ".join([words.scope(review), *filtered]) if review else "")

    def _fill_table(self) -> None:
        only = self.only.currentData()

        def is_shown(study: Study) -> bool:
            return bool({_ALL: True, _EFFECTS: study.results, _NEWS: study.news}[only])

        studies = enumerate(self.review.studies if self.review else (), 1)
        self.table.show_studies([(f"[{n}]", study) for n, study in studies if is_shown(study)])

    def _show_tab(self, tab: int) -> None:
        self._views.setCurrentIndex(tab)
        self.only.setVisible(tab == TABLE)

    def _show_news(self) -> None:
        self.only.setCurrentIndex(self.only.findData(_NEWS))
        self.tabs.setCurrentIndex(TABLE)
        self.table.setFocus()

    def _mark_read(self) -> None:
        self.only.setCurrentIndex(0)
        self.tabs.setFocus()
        self.read.emit()


def _advice(review: Review) -> str:
    if review.studies:
        return ""
    if not review.records:
        return tr("There are no papers to review. Drop a PubMed or RIS export on this window.")
    return tr("No paper is on this topic. See Left out for the nearest, or try fewer words.")
