"""The box in which a question is typed, under a line about the answer that is being written."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QPushButton, QScrollArea, QWidget

from vade.gui.layouts import row
from vade.gui.widgets import button, notice, say
from vade.translation import tr


class Composer(QObject):
    asked = Signal(str)

    def __init__(
        self,
        question: QLineEdit,
        stop: QPushButton,
        answer: QScrollArea,
        beneath: Callable[[], QWidget | None],
    ) -> None:
        super().__init__(answer)
        self._question, self.stop, self._answer, self._beneath = question, stop, answer, beneath
        question.returnPressed.connect(self._submit)
        send = button(tr("Ask"), self._submit, "primary")
        send.setMinimumSize(72, 40)
        self._writing, bar = notice("small"), answer.verticalScrollBar()
        self._writing.setWordWrap(False)
        self.below = button("", self._go_beneath, "link")
        self.status = row(self._writing, self.below, None, stop)
        self.entry = row(question, send, grow=0)
        for moved in bar.valueChanged, bar.rangeChanged:
            # Queued, because the range changes before the answer has been laid out in it.
            moved.connect(self.point_beneath, Qt.ConnectionType.QueuedConnection)
        self.show_writing(False)

    def show_writing(self, writing: bool) -> None:
        say(self._writing, tr("Writing an answer…") * writing)
        self.stop.setVisible(writing)
        self.point_beneath()

    def point_beneath(self) -> None:
        """A long section pushes its calculation and cautions out of sight."""
        port, part = self._answer.viewport(), self._beneath()
        below = part and part.mapTo(port, QPoint(0, 20)).y() > port.height()
        self.below.setText(f"{part.accessibleName()} ↓" if part else "")
        if not below and self.below.hasFocus():
            self._answer.setFocus()
        self.below.setVisible(bool(below))

    def _go_beneath(self) -> None:
        if part := self._beneath():
            port, bar = self._answer.viewport(), self._answer.verticalScrollBar()
            bar.setValue(bar.value() + part.mapTo(port, QPoint()).y() - port.height() // 2)

    def _submit(self) -> None:
        if question := self._question.text().strip():
            self._question.clear()
            self.asked.emit(question)
