"""Patients' records that were kept out of the library, or wait in it, one decision at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.intake import Intake
from vade.gui.layouts import Panel, column, fill, flow, refill
from vade.gui.widgets import button, label
from vade.library.records import Entry, Failure, KeptOut, Waiting
from vade.readers.suffixes import is_archive
from vade.translation import retold, tr, trn


@dataclass(frozen=True)
class Handover:
    """A file on its way to Patients."""

    path: Path
    name: str
    arrived: Callable[[], object]


def _listed(names: list[str], most: int = 10) -> str:
    more = trn(" and {n} more", " and {n} more", len(names) - most) if names[most:] else ""
    return ", ".join(names[:most]) + more


class PersonalFiles(Panel):
    handed_over = Signal(Handover)
    opened = Signal(Entry)
    waiting = Signal(int)

    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__("caution", tr("Documents that look like a patient’s record"))
        self._desk, self._intake, self._held = desk, intake, desk.vade.library.held
        self.collection: str | None = None
        """Which one a teaching case joins."""
        self._refused: list[KeptOut] = []
        self._waiting: list[Waiting] = []
        self._showing: object = None
        self._body = column(gap=6)
        self.setLayout(column(self._body, margin=(14, 10)))
        intake.added.connect(lambda report: self._note(report.failed))
        intake.failed.connect(self._note)
        self.hide()
        desk.follow(desk.library_changed, self._held.entries, self._note_waiting)

    def _note(self, failures: Sequence[Failure]) -> None:
        new = [failure for failure in failures if isinstance(failure, KeptOut)]
        self._refused = list(dict.fromkeys([*self._refused, *new]))
        self._show()

    def _note_waiting(self, waiting: list[Waiting]) -> None:
        self._waiting = waiting
        self._show()

    def _show(self) -> None:
        total = len(self._refused) + len(self._waiting)
        self.setVisible(bool(total))
        self.waiting.emit(total)
        # Buttons that are made again at each refresh would lose the click and the keyboard.
        if self._showing == (showing := (self._refused[:1], self._waiting, total)):
            return
        self._showing = showing
        refill(self._body)
        if self._refused:
            self._show_refused(self._refused[0])
        elif self._waiting:
            self._show_waiting(self._waiting[0])

    def _lay_out(self, file: str, effect: str, actions: list[QPushButton]) -> None:
        more = len(self._refused) + len(self._waiting) - 1
        news = tr("{file} looks like one patient’s record.").format(file=file)
        others = trn("{n} more after this", "{n} more after this", more) if more else ""
        foot = flow(*actions, None, label(others, "muted", wrap=False))
        fill(self._body, label(news, "strong"), label(effect), foot)

    def _show_refused(self, file: KeptOut) -> None:
        path, settled = Path(file.path), partial(self._forget, [file])
        effect = tr("It was kept out of the library, which is not encrypted and can be shared.")
        hand_over = partial(self.handed_over.emit, Handover(path, path.name, settled))
        actions = [
            button(tr("Take to Patients"), hand_over, "primary"),
            button(tr("Add as a teaching case…"), partial(self._insist, file)),
            button(tr("Leave out"), settled),
        ]
        if is_archive(path.name):
            effect += " " + tr("To take it to Patients, unpack the archive and add it there.")
            actions.pop(0).deleteLater()
        if self._refused[1:]:
            actions.append(button(tr("Leave all out"), lambda: self._forget(self._refused), "link"))
        self._lay_out(file.file, effect, actions)

    def _show_waiting(self, one: Waiting) -> None:
        id, name = one.entry.id, one.entry.file
        effect = tr(
            "It holds {what}, so it gives no answers and stays out of packs until you decide. "
            "Once it is in Patients, it is erased from the library."
        ).format(what=retold(one.reason))
        handover = Handover(one.original, name, partial(self._erase, [id]))
        keep = partial(
            self._desk.change_library, partial(self._held.keep, [id]), self._intake.resume
        )
        actions = [
            button(tr("Take to Patients"), partial(self.handed_over.emit, handover), "primary"),
            button(tr("Keep as a teaching case…"), partial(self._confirm_teaching, name, keep)),
            button(tr("Erase…"), partial(self._confirm_erasing, [id], name)),
            button(tr("Show"), partial(self.opened.emit, one.entry), "link"),
        ]
        if self._waiting[1:]:
            ids = [each.entry.id for each in self._waiting]
            all_of_them = _listed([each.entry.file for each in self._waiting])
            erase = partial(self._confirm_erasing, ids, all_of_them)
            actions.append(button(tr("Erase all…"), erase, "link"))
        self._lay_out(name, effect, actions)

    def _forget(self, files: Sequence[KeptOut]) -> None:
        self._refused = [file for file in self._refused if file not in files]
        self._show()

    def _insist(self, file: KeptOut) -> None:
        """An archive is added as a whole, so the question names all that was kept out of it."""
        files = [each for each in self._refused if each.path == file.path]

        def add() -> None:
            self._forget(files)
            self._intake.add([Path(file.path)], self.collection, teaching_case=True)

        self._confirm_teaching(_listed([each.file for each in files]), add)

    def _confirm_teaching(self, name: str, agreed: Callable[[], object]) -> None:
        text = tr(
            "Use {name} as a teaching case? It is not encrypted, it goes into packs, and this "
            "patient’s doses can be quoted as answers to anyone’s question."
        )
        confirm(self, text.format(name=name), tr("Use as a teaching case"), agreed)

    def _confirm_erasing(self, ids: list[int], name: str) -> None:
        text = tr(
            "Erase {name} from the library and from saved answers? This cannot be undone. "
            "The files you added from, and your backups, are not touched."
        )
        confirm(self, text.format(name=name), tr("Erase for good"), partial(self._erase, ids))

    def _erase(self, ids: list[int]) -> None:
        self._intake.erase(tr("Erasing from the library"), partial(self._held.erase, ids))
