"""Back and Forward over the jumps within one document."""

from collections.abc import Callable
from functools import partial

from vade.gui.widgets import tool
from vade.translation import tr


class Jumps:
    def __init__(self, here: Callable[[], float], go: Callable[[float], object]) -> None:
        self._here, self._go = here, go
        self._places: dict[int, list[float]] = {-1: [], 1: []}
        self.buttons = {
            -1: tool("back", tr("Back (Alt+Left)"), partial(self.step, -1)),
            1: tool("forward", tr("Forward (Alt+Right)"), partial(self.step, 1)),
        }
        self._show()

    def leave(self, place: float | None = None) -> None:
        """Just before a jump."""
        place = self._here() if place is None else place
        if self._places[-1][-1:] != [place]:
            self._places[-1].append(place)
        self._places[1].clear()
        self._show()

    def step(self, way: int) -> None:
        if self.leads(way):
            self._places[-way].append(self._here())
            self._go(self._places[way].pop())
            self._show()

    def leads(self, way: int) -> bool:
        return bool(self._places[way])

    def forget(self) -> None:
        self._places = {-1: [], 1: []}
        self._show()

    def _show(self) -> None:
        for way, button in self.buttons.items():
            button.setEnabled(self.leads(way))
