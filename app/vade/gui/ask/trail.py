"""The way back from a page or a keyword search, as far as the answer that it began at."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from vade.gui.ask.chips import shortened
from vade.gui.layouts import row
from vade.gui.widgets import button, caption, shortcut
from vade.translation import tr


class Trail(QFrame):
    """Each step is a title, and a call that shows it."""

    def __init__(self) -> None:
        super().__init__()
        self._steps: list[tuple[str, Callable[[], None]]] = []
        self.back = button("", self._go_back, "link", name=tr("Back (Alt+Left)"))
        self.back.setMinimumWidth(1)
        self.setLayout(row(self.back, None, margin=(18, 3)))
        shortcut(self, "Alt+Left", self._go_back)
        self.hide()

    def begin(self, title: str, show: Callable[[], None]) -> None:
        """At what is on screen. There is no way back from one patient's answer to another's."""
        self._keep([(title, show)])

    def begin_here(self) -> None:
        """Shows the last step again, and forgets the others."""
        self._keep(self._steps[-1:])
        self._steps[-1][1]()

    def go(self, title: str, show: Callable[[], None]) -> None:
        show()
        self._keep([*self._steps, (title, show)])

    def clear(self) -> None:
        self._keep([])

    def _go_back(self) -> None:
        earlier = self._steps[:-1]
        earlier[-1][1]()
        self._keep(earlier)

    def _keep(self, steps: list[tuple[str, Callable[[], None]]]) -> None:
        self._steps = steps
        if steps[1:]:
            back = tr("‹ Back to {title}").format(title=shortened(steps[-2][0]))
            self.back.setText(caption(back))
        self.setVisible(bool(steps[1:]))
