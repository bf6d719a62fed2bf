"""Choosing, naming and deleting collections."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QInputDialog, QLineEdit, QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.layouts import flow
from vade.gui.widgets import button, choices, menu_of
from vade.translation import tr


def ask_name(parent: QWidget, title: str, name: str, named: Callable[[str], object]) -> None:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setLabelText(tr("Name of the collection"))
    dialog.setTextValue(name)
    dialog.setOkButtonText(tr("Save"))
    dialog.setCancelButtonText(tr("Cancel"))
    dialog.textValueSelected.connect(lambda text: text.split() and named(" ".join(text.split())))
    for line in dialog.findChildren(QLineEdit):
        line.setAccessibleName(dialog.labelText())
    dialog.open()


class CollectionPicker(QFrame):
    """The collection that the Library shows, and that new documents join."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._library = desk.vade.library
        self.names: list[str] = []
        self.box = choices(tr("Collection"), [(tr("All documents"), None)])
        self.box.setMinimumContentsLength(16)
        self.box.activated.connect(self.changed)
        more = button(tr("Collections"), look="menu")
        menu = menu_of(more)
        self.new = menu.addAction(
            tr("New collection…"), lambda: ask_name(self, tr("New collection"), "", self.choose)
        )
        self.rename = menu.addAction(tr("Rename this collection…"), self._rename)
        self.delete = menu.addAction(tr("Delete this collection…"), self._delete)
        self.setLayout(flow(self.box, more, grow=0))
        self.changed.connect(self._enable)
        self._enable()
        desk.follow(desk.library_changed, self._library.collections, self._show)

    @property
    def current(self) -> str | None:
        return self.box.currentData() or None

    def choose(self, name: str | None) -> None:
        """A new name is listed while it is chosen, and kept once a document joins it."""
        self._list(name)
        self.changed.emit()

    def _list(self, chosen: str | None) -> None:
        while self.box.count() > 1:
            self.box.removeItem(1)
        for name in dict.fromkeys([*self.names, *filter(None, [chosen])]):
            self.box.addItem(name, name)
        self.box.setCurrentIndex(max(self.box.findData(chosen), 0))

    def _enable(self) -> None:
        for action in self.rename, self.delete:
            action.setEnabled(self.current is not None)

    def _show(self, names: list[str]) -> None:
        if names != self.names:
            self.names = names
            self._list(self.current)

    def _rename(self) -> None:
        old = self.current or ""

        def rename(new: str) -> None:
            work = partial(self._library.rename_collection, old, new)
            self._desk.change_library(work, partial(self.choose, new))

        ask_name(self, tr("Rename collection"), old, rename)

    def _delete(self) -> None:
        name = self.current or ""
        text = tr("Delete the collection “{name}”? Its documents stay in your library.")
        work = partial(self._library.delete_collection, name)
        delete = partial(self._desk.change_library, work, partial(self.choose, None))
        confirm(self, text.format(name=name), tr("Delete collection"), delete)
