"""A calculation in its box, with a field for the strength of the tablets or liquid at hand."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QCompleter, QFrame, QLabel, QWidget

from vade.answer.answer import Answer, Note
from vade.answer.working import Step, Working
from vade.gui.layouts import column, refill, row
from vade.gui.widgets import choices, label
from vade.translation import tr


def _lines(steps: Iterable[Step]) -> list[QLabel]:
    return [label(step.text, "strong" * step.is_result, copyable=True) for step in steps]


class Calculation(QFrame):
    """Boxed and labelled, so that a sum is never taken for the source's words."""

    def __init__(self, note: Note) -> None:
        super().__init__()
        # An answer that an earlier Vade saved has only its text.
        title, *lines = note.text.splitlines()
        self._own = note.working or Working(title.rstrip(":"), tuple(map(Step, lines)))
        self.note = self.shown = note
        self.setProperty("look", "calculated")
        self.setAccessibleName(tr("Calculation"))
        self._measures = column(*_lines(self._own.measures), gap=2)
        self.strength = self._field() if self._own.portions else None
        box = column(
            label(self._own.title, "section"), *_lines(self._own.steps), gap=3, margin=(8, 6)
        )
        if self.strength:
            box.addLayout(
                row(label(tr("In tablets or mL"), "muted", wrap=False), self.strength, None)
            )
        box.addLayout(self._measures)
        self.setLayout(box)

    def _field(self) -> QComboBox:
        made = choices(tr("Strength"), [(text, text) for text in self._own.strengths])
        made.setEditable(True)
        # The usual one would turn a typed "25" into the section's "250 mg".
        made.setCompleter(QCompleter(made))
        made.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        made.setMinimumContentsLength(30)
        made.setCurrentIndex(-1)
        typed = made.lineEdit()
        assert typed
        typed.setAcceptDrops(False)
        typed.setPlaceholderText(tr("Strength, such as 250 mg/5 mL"))
        made.editTextChanged.connect(self._measure)
        return made

    def _measure(self, text: str) -> None:
        """At each key, so that no figure stands under a strength that it is not for."""
        from vade.answer.safety.measuring import with_typed

        working = with_typed(self._own, text) if text.strip() else self._own
        self.shown = replace(self.note, text=working.text, working=working)
        refill(self._measures, *_lines(working.measures))


def as_measured(answer: Answer, view: QWidget) -> Answer:
    """With the strengths that were typed in its view, for printing what is on the screen."""
    shown = {box.note: box.shown for box in view.findChildren(Calculation)}
    return replace(answer, notes=tuple(shown.get(note, note) for note in answer.notes))
