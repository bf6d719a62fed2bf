"""Sets out one answer: the question, how it was read, the written answer and the sections."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from vade.answer.answer import UNCHOSEN, Answer, Note, NoteKind, Status
from vade.answer.paper.answers import of_answer, of_section
from vade.answer.paper.printout import Printout
from vade.gui.ask.chips import FrameChips, keywords_of, shortened
from vade.gui.ask.doubt import Doubt
from vade.gui.ask.written import WrittenAnswer
from vade.gui.desk import Desk
from vade.gui.layouts import column, fill, flow, frame, held_still, lay_out, scroller
from vade.gui.quotes.calculation import as_measured
from vade.gui.quotes.card import Cards, CautionCard, show_standings
from vade.gui.quotes.notes import note_widget
from vade.gui.quotes.section import SectionCard
from vade.gui.study.bookmark_button import study_button
from vade.gui.widgets import button, label, say
from vade.search.quote import Quote
from vade.translation import tr

_ABOUT_THE_QUESTION = (NoteKind.HIGH_RISK, NoteKind.NOT_CALCULATED)
_WARNINGS = "danger", "alert", "caution", "warning", "remark", "changed"
"""The looks of whatever must be seen before a dose."""
_STORY = 90
"""Characters beyond which a question is too long for a title's type."""
_SCROLL_BAR = 20
"""A smaller change of width folds nothing anew, or the bar would come and go for ever."""


def _abreast(parts: Sequence[QWidget]) -> QLayout:
    """Two to a line, equally wide, so that neither looks like the answer."""
    grid = QGridLayout()
    grid.setSpacing(10)
    grid.setContentsMargins(0, 0, 0, 0)
    for place, part in enumerate(parts):
        grid.addWidget(part, *divmod(place, 2))
        grid.setColumnStretch(place % 2, 1)
        policy = part.sizePolicy()
        policy.setHorizontalPolicy(policy.Policy.Ignored)
        part.setSizePolicy(policy)
    return grid


class AnswerView(Cards):
    """Its `cards` are its sections and then its cautions."""

    repeated = Signal()

    def __init__(
        self,
        desk: Desk,
        answer: Answer,
        *,
        study: bool = False,
        find: Callable[[str], object] | None = None,
    ) -> None:
        """`study` offers to bookmark each key line, or make cards of it. Never for a patient.

        `find` is offered for the question's words.
        """
        super().__init__(desk)
        self._answer, self._study, self._find = answer, study, find
        self._found = answer.status is Status.ANSWERED
        self._fitted_at = 0
        self.case: Sequence[str] = ()
        """The facts of its case, for a printout."""
        notes = [note for note in answer.notes if note.kind is not NoteKind.WRITER]
        self._disputes = [note for note in notes if note.kind is NoteKind.DISAGREEMENT]
        self._abreast = bool(self._disputes) or any(one.side for one in answer.sections)
        general = list(filter(self._is_general, notes))
        own = [note for note in notes if note not in general and note not in self._disputes]
        self.sections = [self._section(number, own) for number in range(len(answer.sections))]
        self.cautions = [CautionCard(*pair) for pair in enumerate(answer.cautions, len(self.cards))]
        for card in self.cautions:
            self.cite(card)
            if study:
                card.offer(study_button(desk, [card.quote]))
        self.chips = FrameChips(answer.frame)
        self.written = WrittenAnswer()
        self.written.opened.connect(self.open_quote)
        self.beneath: QWidget | None = None
        """What follows the section and must not be missed. Its name says what it is."""
        size = "strong" if answer.question[_STORY:] else "title"
        self._body = column(label(answer.question, size, copyable=True), self.chips, gap=10)
        self.setLayout(self._body)
        fill(self._body, *(self._answered(general) if self._found else self._doubted(general)))
        self.follow(answer)
        desk.library_changed.connect(self._check_sources)
        self._check_sources()

    @property
    def first(self) -> Quote | None:
        """What to open unasked. Equals need the width, and opening one would favour it."""
        return self.cards[0].quote if self._found and self.sections and not self._abreast else None

    @property
    def spoken(self) -> str:
        answer = self._answer
        said = [tr("No sure answer")] * (not self._found and not answer.lacks_topic)
        keys = answer.marked(answer.sections[0]) if answer.sections else ()
        said += [note.text for note in answer.notes]
        return " ".join([*said, *(f"{key.context}: {key.text}" for key in keys)])

    def printout(self, number: int | None = None) -> Printout:
        """Of the whole answer, or of one section. What is not for study is about a patient."""
        answer, case = as_measured(self._answer, self), self.case
        made = of_answer(answer, case) if number is None else of_section(answer, number, case)
        return replace(made, private=not self._study)

    def follow(self, answer: Answer, *, writing: bool = False, stopped: bool = False) -> None:
        """The written answer grows upwards, so that the marked line stays under the eye."""
        self._answer = answer
        with held_still(self, self.sections[0] if self._fitted_at else None):
            self.written.follow(answer, writing=writing, stopped=stopped)
            self._warn_writing()

    def open_quote(self, number: int) -> None:
        if number < len(self.sections):
            self.sections[number].set_open(True)
        super().open_quote(number)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if abs(self.width() - self._fitted_at) > _SCROLL_BAR:
            QTimer.singleShot(0, self, self._fit)

    def _fit(self) -> None:
        """Brings the key line into view by folding, and then by scrolling, but past no warning."""
        if not (self._found and self.sections and self.isVisible() and (area := scroller(self))):
            return
        lay_out()
        port, bar = area.viewport(), area.verticalScrollBar()
        self._fitted_at, height, lacking = self.width(), port.height(), []

        def top(part: QWidget) -> int:
            return part.mapTo(port, QPoint()).y() + bar.value()

        for card, section in zip(self.sections, self._answer.sections, strict=False):
            if card.body and self._answer.is_open(section):
                # A third equal stands below the others, where no folding would show it.
                below = top(card) > top(self.sections[0])
                lacking.append(card.body.fit(height if below else height - top(card.body)))
        lay_out()
        warnings = (w for w in self.findChildren(QWidget) if w.property("look") in _WARNINGS)
        tops = (top(part) for part in [*warnings, self.written, self.cards[0]] if part.isVisible())
        if not bar.value():
            bar.setValue(min([max(lacking), *tops]))

    def _is_general(self, note: Note) -> bool:
        """Among equals, a note on the question must not look like one on the first of them."""
        sided = any(section.side for section in self._answer.sections)
        if note.kind is NoteKind.NOT_CALCULATED and sided and note.quotes:
            return False
        among_equals = self._abreast and note.kind in _ABOUT_THE_QUESTION
        placed = self._answer.sections_of(note.quotes)
        return not placed or note.kind is NoteKind.MISSING or among_equals

    def _section(self, number: int, notes: Sequence[Note]) -> SectionCard:
        answer, section = self._answer, self._answer.sections[number]
        quotes = [answer.quotes[n] for n in section.quotes]
        card = SectionCard(
            self.desk,
            number,
            section,
            [note for note in notes if number in answer.sections_of(note.quotes)],
            quotes,
            marked=bool(answer.marked(section)),
            folded=not answer.is_open(section),
            nearest=not self._found,
            dated=any(number in answer.sections_of(note.quotes) for note in self._disputes),
            printout=partial(self.printout, number),
        )
        self.cite(card)
        card.edge_opened.connect(partial(self._open_edge, number))
        card.warned.connect(self._warn_writing)
        if card.body:
            card.body.reshaped.connect(self._fit)
        if self._study and quotes:
            card.offer(study_button(self.desk, quotes, section))
        return card

    def _open_edge(self, number: int, edge: Quote) -> None:
        self.mark_open(number)
        self.opened.emit(edge)

    def _cautions(self) -> Iterator[QWidget]:
        if self.cautions:
            title = label(tr("Cautions from your library, not a complete list"), "section")
            yield frame(column(title, *self.cautions, gap=6))

    def _finding(self) -> Iterator[QWidget]:
        both = (keywords_of(self._answer.frame, generic=generic) for generic in (False, True))
        texts = tr("Find every mention of {words}"), tr("or {words}")
        for text, words in zip(texts, dict.fromkeys(both), strict=False):
            if self._find and words:
                link = button(
                    text.format(words=shortened(words)), partial(self._find, words), "link"
                )
                link.setMinimumWidth(1)
                yield link

    def _doubted(self, notes: Sequence[Note]) -> Iterator[QWidget]:
        doubt = Doubt(self.desk, notes, *self._finding())
        doubt.repeated.connect(self.repeated)
        yield from (doubt, self.written)
        yield from self._cautions()
        if self.sections:
            yield label(tr("Closest sections · these are not an answer"), "section")
        yield from self.sections

    def _answered(self, notes: Sequence[Note]) -> Iterator[QWidget]:
        """Warnings, the answer, what bears on it, and then the runners-up."""
        before = [n for n in notes if n.kind in UNCHOSEN or n.comes_first or n.grave]
        after = [note_widget(note) for note in notes if note not in before]
        cautions = list(self._cautions())
        shown = [card for card in self.sections if card.body]
        yield from map(note_widget, before)
        yield self.written
        yield from self._equals(shown)
        yield from after + cautions
        if folded := [card for card in self.sections if card not in shown]:
            yield label(tr("Also"), "section")
            yield from folded
        if links := list(self._finding()):
            yield frame(flow(*links, None, gap=2))
        pressing = [part for part in after if part.property("look") != "small"]
        below = [*(part for card in shown for part in card.below), *pressing]
        sums = [part for part in below if part.property("look") == "calculated"]
        named = (tr("Cautions"), cautions), (tr("Calculation"), sums), (tr("Notes"), below)
        if there := [(name, parts[0]) for name, parts in named if parts]:
            self.beneath = sums[0] if sums else there[0][1]
            names = [name for name, _ in there[: len(there) - bool(sums)]]
            self.beneath.setAccessibleName(" · ".join(names))

    def _equals(self, cards: Sequence[SectionCard]) -> Iterator[QWidget]:
        answer, left = self._answer, list(cards)
        disputes = []
        for note in self._disputes:
            sides = [self.sections[number] for number in answer.sections_of(note.quotes)]
            left = [card for card in left if card not in sides]
            side = answer.quotes[note.quotes[0]].side
            title = tr("Sources disagree on {side}") if side else tr("Sources disagree")
            head = label(title.format(side=side), "heading"), label(note.text)
            disputes.append(frame(column(*head, _abreast(sides), margin=(10, 10)), "caution"))
        yield from disputes
        if compared := [card for card in left if card.quote.side]:
            columns = [column(label(card.quote.side, "heading"), card, grow=1) for card in compared]
            yield frame(_abreast([*map(frame, columns)]))
        yield from (card for card in left if card not in compared)

    def _warn_writing(self) -> None:
        """It stands above its section's warnings, so it repeats the first of them."""
        answer = self._answer
        cited = tuple(number for sentence in answer.sentences for number in sentence.quotes)
        said = [self.sections[number].standing.text() for number in answer.sections_of(cited)]
        said += [
            tr("Sources disagree") if note in self._disputes else note.text
            for note in answer.notes
            if note.comes_first and not note.is_standing and set(note.quotes) & set(cited)
        ]
        say(self.written.warning, next(filter(None, said), ""))

    def _check_sources(self) -> None:
        show_standings(self.desk, self.cards)
