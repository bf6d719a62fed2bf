"""Shows the words of a source that bear on a sentence, to the mouse and to the keyboard."""

from functools import partial
from html import escape

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QToolTip, QWidget

from vade.answer.answer import Support
from vade.gui.widgets import emphasised

_TIME_TO_READ = 120_000  # ms
_BY_KEYBOARD = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


def show_support(widget: QWidget, *titled: tuple[str, Support]) -> None:
    shown = [(title, support) for title, support in titled if support.text]
    if not shown:
        return
    parts = (
        f"<p><i>{escape(title)}</i><br>{emphasised(support.text, support.spans)}</p>"
        for title, support in shown
    )
    widget.setToolTip(f"<qt>{''.join(parts)}</qt>")
    widget.setToolTipDuration(_TIME_TO_READ)
    widget.setAccessibleDescription(" ".join(f"{title}: {s.text}" for title, s in shown))
    widget.installEventFilter(_TipOnFocus(widget))


class _TipOnFocus(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        tabbed = isinstance(event, QFocusEvent) and event.reason() in _BY_KEYBOARD
        if tabbed and isinstance(watched, QWidget):
            # Later, since Qt hides a tip as the focus moves, and has yet to scroll to the widget.
            QTimer.singleShot(0, watched, partial(_show_tip, watched))
        return False


def _show_tip(widget: QWidget) -> None:
    if widget.hasFocus():
        beside = widget.mapToGlobal(widget.rect().bottomRight())
        QToolTip.showText(beside, widget.toolTip(), widget, msecShowTime=_TIME_TO_READ)
