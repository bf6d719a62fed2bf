"""The document's headings as a tree, which follows the place being read."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QTreeWidget, QTreeWidgetItem

from vade.engine.contents import Heading
from vade.gui.layouts import column
from vade.gui.widgets import field, notice, say, tooltip
from vade.translation import tr

_Route = tuple[int, ...]
"""A heading's place among its siblings at each level."""
_ROUTE = Qt.ItemDataRole.UserRole
_MOST_FOUND = 300


def _walk(headings: Sequence[Heading], above: _Route = ()) -> Iterator[tuple[_Route, Heading]]:
    for number, heading in enumerate(headings):
        yield (*above, number), heading
        yield from _walk(heading.inner, (*above, number))


class ContentsTree(QFrame):
    """A heading's rows are made when it is opened, as a book has thousands."""

    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._headings: dict[_Route, Heading] = {}
        self._top: Sequence[Heading] = ()
        self._places: list[tuple[float, _Route]] = []
        self._route: _Route = ()
        self.search = field(tr("Find a heading"), tr("Find a heading"))
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setUniformRowHeights(True)
        self.tree.setIndentation(14)
        self.tree.setAccessibleName(tr("Contents"))
        self.tree.setExpandsOnDoubleClick(False)
        self.remark = notice("muted")
        self.setLayout(column(self.search, self.remark, self.tree, gap=6))
        self.search.textChanged.connect(self._list)
        self.search.returnPressed.connect(lambda: self._open(self.tree.topLevelItem(0)))
        self.tree.itemExpanded.connect(self._fill)
        self.tree.itemClicked.connect(self._open)
        self.tree.itemActivated.connect(self._open)

    @property
    def current(self) -> Heading | None:
        return self._headings.get(self._route)

    def show_headings(self, top: Sequence[Heading], place_of: Callable[[Heading], float]) -> None:
        self._top, self._headings, self._route = top, dict(_walk(top)), ()
        self._places = sorted((place_of(one), route) for route, one in self._headings.items())
        self.search.setText("")
        self._list()

    def follow(self, at: float) -> None:
        """Marks the last heading that begins at or before a place."""
        passed = bisect_right(self._places, at, key=lambda pair: pair[0])
        self._arrive(self._places[passed - 1][1] if passed else ())

    def choose(self, heading: Heading) -> None:
        self._arrive(next(route for route, one in self._headings.items() if one is heading))

    def _arrive(self, route: _Route) -> None:
        if route != self._route:
            self._route = route
            self._mark()

    def _mark(self) -> None:
        if self.search.text().strip():
            return
        item = self.tree.invisibleRootItem()
        for number in self._route:
            item.setExpanded(True)
            item = item.child(number) or item
        if self._route:
            self.tree.setCurrentItem(item)
        else:
            self.tree.clearSelection()

    def _list(self) -> None:
        self.tree.clear()
        words = self.search.text().casefold().split()
        if words:
            titles = ((route, one.title.casefold()) for route, one in self._headings.items())
            found = (route for route, title in titles if all(word in title for word in words))
            items = [self._found(route) for route in islice(found, _MOST_FOUND)]
        else:
            items = [self._item((number,)) for number in range(len(self._top))]
        self.tree.addTopLevelItems(items)
        say(self.remark, tr("No heading has those words.") if words and not items else "")
        self._mark()

    def _item(self, route: _Route) -> QTreeWidgetItem:
        heading = self._headings[route]
        item = QTreeWidgetItem([heading.title])
        item.setData(0, _ROUTE, route)
        item.setToolTip(0, tooltip(heading.title))
        if heading.inner:
            item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        return item

    def _found(self, route: _Route) -> QTreeWidgetItem:
        """With the heading above it, as a book has many a "Treatment"."""
        item = self._item(route)
        steps = [self._headings[route[:depth]].title for depth in range(1, len(route) + 1)]
        item.setText(0, " · ".join(steps[:-3:-1]))
        item.setToolTip(0, tooltip(" › ".join(steps)))
        return item

    def _fill(self, item: QTreeWidgetItem) -> None:
        if not item.childCount():
            route = tuple(item.data(0, _ROUTE))
            item.addChildren(
                [self._item((*route, n)) for n in range(len(self._headings[route].inner))]
            )

    def _open(self, item: QTreeWidgetItem | None) -> None:
        if item:
            item.setExpanded(True)
            self.opened.emit(self._headings[tuple(item.data(0, _ROUTE))])
