"""The line of tools over a source: paging, zoom and find, with their keys."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QSpinBox, QWidget

from vade.gui.layouts import row
from vade.gui.widgets import ElidedLabel, button, shortcut, tool
from vade.translation import tr

_ZOOMS = (0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4)


class Tools(QFrame):
    stepped = Signal(int)
    zoomed = Signal()

    def __init__(
        self, pane: QWidget, reveal: Callable[[], object], find: Callable[[], object]
    ) -> None:
        super().__init__()
        self.scale = 1.0
        self.page_number = QSpinBox(minimum=1)
        self.page_number.setKeyboardTracking(False)
        self.page_number.setAccessibleName(tr("Page number"))
        self.page_number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.page_number.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.page_count = ElidedLabel("small")
        self._fit = button(
            "100%", partial(self.zoom, 0), "quiet", name=tr("Fit the width (Ctrl+0)")
        )
        self._back = tool("highlight", tr("Back to the highlight (Ctrl+J)"), reveal)
        tools = row(
            tool("up", tr("Previous page"), partial(self.stepped.emit, -1)),
            tool("down", tr("Next page"), partial(self.stepped.emit, 1)),
            self.page_number,
            self.page_count,
            self._back,
            tool("minus", tr("Zoom out (Ctrl+-)"), partial(self.zoom, -1)),
            self._fit,
            tool("plus", tr("Zoom in (Ctrl++)"), partial(self.zoom, 1)),
            tool("find", tr("Find in the source (Ctrl+F)"), find),
            gap=2,
            grow=3,
        )
        tools.insertSpacing(3, 6)
        self.setLayout(tools)
        for keys, way in ("Ctrl++", 1), ("Ctrl+=", 1), ("Ctrl+-", -1), ("Ctrl+0", 0):
            shortcut(pane, keys, partial(self.zoom, way))
        for keys, way in ("Ctrl+PgDown", 1), ("Ctrl+PgUp", -1):
            shortcut(pane, keys, partial(self.stepped.emit, way))
        shortcut(pane, "Ctrl+F", find)
        shortcut(pane, "Ctrl+J", reveal)

    def offer(self, *, paged: bool, marked: bool) -> None:
        self._back.setVisible(marked)
        self.page_number.setVisible(paged)
        self.page_count.setText("")
        self.show()

    def show_page(self, page: int, total: int, labels: Sequence[str]) -> None:
        """`labels` are the numbers that are printed on the pages."""
        self.page_number.blockSignals(True)
        self.page_number.setMaximum(total)
        self.page_number.setValue(page)
        self.page_number.blockSignals(False)
        printed = "".join(labels[page - 1 : page])
        differs = printed not in ("", str(page))
        words = tr("of {total} · printed {printed}") if differs else tr("of {total}")
        self.page_count.setText(words.format(total=total, printed=printed))

    def zoom(self, way: int) -> None:
        """One step in or out; 0 returns to the full width."""
        place = max(0, min(_ZOOMS.index(self.scale) + way, len(_ZOOMS) - 1))
        self.set_scale(_ZOOMS[place] if way else 1)
        self.zoomed.emit()

    def set_scale(self, scale: float) -> None:
        self.scale = scale if scale in _ZOOMS else 1
        self._fit.setText(f"{self.scale:.0%}")
