"""The bar that floats over a selection, and the highlights of the open document."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from vade.answer.paper.printout import Extract, Part, Printout
from vade.document import Location
from vade.engine.annotations import Annotation
from vade.engine.contents import stretch
from vade.gui.desk import Desk
from vade.gui.dialogs import NoteDialog, confirm
from vade.gui.layouts import Panel, column, flow
from vade.gui.paper import actions
from vade.gui.viewer.held import Blocks
from vade.gui.viewer.selection import Span
from vade.gui.widgets import announce, button, notice, say
from vade.library.records import Entry
from vade.search.quote import Quote
from vade.translation import tr

if TYPE_CHECKING:
    from vade.gui.viewer.reading_view import ReadingView
    from vade.gui.viewer.selectable_pages import SelectablePages

_MARGIN = 14
_NOTE_SHOWN = 240  # characters


def printout(entry: Entry, words: Quote) -> Printout:
    title = entry.provenance.title or entry.file
    return Printout(title, (Part(extracts=(Extract(words),)),), private=entry.held)


class Marking(Panel):
    """Nothing can be kept of a patient's document, or of one in the bin: only copied."""

    listed = Signal()
    """`annotations` has changed."""

    def __init__(self, desk: Desk, over: QWidget) -> None:
        super().__init__("card", tr("The selected words"))
        self.setParent(over)
        self._desk, self._over = desk, over
        self._open: tuple[Entry, Blocks, SelectablePages | ReadingView] | None = None
        self.annotations: Sequence[Annotation] = ()
        self.chosen: Annotation | None = None
        """The highlight that the selection lies in."""
        self.keys: dict[str, QPushButton] = {}
        for keys, text, name, pressed in (
            ("Ctrl+C", tr("Copy"), tr("Copy with its citation (Ctrl+C)"), self._copy),
            ("H", tr("Highlight"), tr("Highlight it (H)"), self._highlight),
            ("N", tr("Note"), tr("Write a note on it (N)"), self._annotate),
            ("C", tr("Card"), tr("Make a card of it (C)"), self._make_card),
            ("Ctrl+P", tr("Print"), tr("Print it (Ctrl+P)"), self._print),
            ("Del", tr("Remove"), tr("Remove the highlight (Delete)"), self._remove),
        ):
            self.keys[keys] = button(text, pressed, "link", name=name)
        self.note = notice("")
        self.setLayout(column(self.note, flow(*self.keys.values(), gap=6), gap=4, margin=(10, 6)))
        desk.annotations_changed.connect(self._list)
        self.hide()

    def open(self, entry: Entry, blocks: Blocks, view: "SelectablePages | ReadingView") -> None:
        self._open = entry, blocks, view
        self._list()
        self.follow()

    def put_away(self) -> None:
        self._desk.reads.drop(self)
        self._open = None
        self._show([])

    @property
    def _span(self) -> Span | None:
        return self._open[2].span if self._open else None

    def _list(self) -> None:
        if self._open and not self._open[0].held:
            read = partial(self._desk.vade.annotations.on, self._open[0])
            self._desk.reads.run(read, self._show, latest=self)

    def _show(self, annotations: Sequence[Annotation]) -> None:
        self.annotations = annotations
        if self._open:
            self._open[2].show_own(annotations)
        self.follow()
        self.listed.emit()

    def _around(self, first: Location, last: Location) -> Annotation | None:
        def holds(one: Annotation) -> bool:
            return all(any(map(end.meets, one.quote.locations)) for end in (first, last))

        within = filter(holds, self.annotations)
        return min(within, key=lambda one: len(one.quote.text), default=None)

    def choose_at(self, at: Location) -> None:
        """A click on a highlight selects it."""
        if self._open and (one := self._around(at, at)):
            self._open[2].select((one.quote.locations[0], one.quote.locations[-1]))

    def follow(self) -> None:
        """Shows what can be done with the selection, clear of where it ends."""
        span = self._span
        self.chosen = chosen = self._around(*span) if span else None
        if not (self._open and span):
            if self._open and self.isAncestorOf(self.window().focusWidget() or self.window()):
                self._open[2].setFocus()
            self.note.clear()
            self.hide()
            return
        entry, _, view = self._open
        keeps = not entry.binned
        offered = {"H": keeps and not chosen, "N": keeps, "C": keeps, "Del": bool(chosen)}
        offered["Ctrl+P"] = not entry.held
        for keys, one in self.keys.items():
            one.setVisible(offered.get(keys, True))
        note = " ".join(chosen.note.split()) if chosen else ""
        say(self.note, note[:_NOTE_SHOWN] + "…" * (len(note) > _NOTE_SHOWN))
        self.keys["Ctrl+C"].setText(tr("Copy"))
        self.keys["N"].setText(tr("Edit note") if note else tr("Note"))
        self.show()
        room = self._over.size()
        width = min(self.sizeHint().width() + 8, room.width() - 2 * _MARGIN)
        height = self.heightForWidth(width)
        below = (view.selection_bottom() or 0) + _MARGIN
        top = below if 0 < below <= room.height() - height else _MARGIN
        self.setGeometry((room.width() - width) // 2, round(top), width, height)
        self.raise_()

    def _with_words(self, use: Callable[[Entry, Quote], object]) -> None:
        if (opened := self._open) and (span := self._span):
            entry, blocks, _ = opened

            def arrived(words: Quote) -> None:
                if self._open and self._open[1] is blocks:  # Or the vault may have been locked.
                    use(entry, words)

            self._desk.reads.run(partial(stretch, entry, blocks, *span), arrived)

    def _copy(self) -> None:
        def copy(entry: Entry, words: Quote) -> None:
            actions.copy(self._desk, printout(entry, words))
            self.keys["Ctrl+C"].setText(tr("Copied"))
            announce(self, tr("Copied"))

        self._with_words(copy)

    def _print(self) -> None:
        self._with_words(lambda *of: actions.print_out(self._desk, self._over, printout(*of)))

    def _highlight(self) -> None:
        add = self._desk.vade.annotations.add
        self._with_words(
            lambda _, words: self._desk.change_annotations(partial(add, words), self._deselect)
        )

    def _deselect(self) -> None:
        if self._open:
            self._open[2].select(None)

    def _annotate(self) -> None:
        add = self._desk.vade.annotations.add
        if self.chosen:
            self.edit(self.chosen)
        else:
            self._with_words(lambda _, words: self._ask_note("", partial(add, words)))

    def edit(self, annotation: Annotation) -> None:
        self._ask_note(
            annotation.note, partial(self._desk.vade.annotations.annotate, annotation.id)
        )

    def _ask_note(self, note: str, save: Callable[[str], object]) -> None:
        dialog = NoteDialog(self.window(), self._desk.change_annotations, note, save)
        dialog.accepted.connect(self._deselect)
        dialog.open()

    def _make_card(self) -> None:
        self._with_words(lambda _, words: self.make_card(words))

    def make_card(self, words: Quote) -> None:
        if self._open:
            find = partial(self._desk.vade.contents.passages, self._open[0], words)
            self._desk.reads.run(find, self._desk.cards_wanted.emit)

    def _remove(self) -> None:
        if self.chosen:
            self.remove(self.chosen)

    def remove(self, annotation: Annotation) -> None:
        """Asks first if the user's own words would go with it."""
        work = partial(self._desk.vade.annotations.remove, annotation.id)
        remove = partial(self._desk.change_annotations, work, self._deselect)
        if annotation.note:
            question = tr("Remove this highlight and your note on it?")
            confirm(self.window(), question, tr("Remove"), remove)
        else:
            remove()
