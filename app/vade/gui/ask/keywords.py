"""Every match of some exact words: counts by document, and snippets a few at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QProgressBar, QPushButton, QWidget

from vade.document import CELL
from vade.engine.annotations import Annotation
from vade.engine.keywords import Matches, Snippet, Tally
from vade.gui.desk import Desk
from vade.gui.evidence import CAVEATS
from vade.gui.filters import document_name
from vade.gui.layouts import Panel, column, fill, flow, frame, refill, row
from vade.gui.quotes.card import Cards, Cited
from vade.gui.theme import highlighter, icon
from vade.gui.widgets import ElidedLabel, announce, button, label
from vade.library.records import NO_FILTERS, Filters
from vade.progress import Progress, Watch
from vade.system.templates import render
from vade.translation import numeral, tr, trn

_AT_FIRST, _AT_A_TIME, _DOCUMENTS = 3, 20, 25
"""Widgets are slow to make, so only this many snippets or documents are set out at once."""


def _marked(snippet: Snippet) -> QLabel:
    made = label()
    # Rich or selectable text would keep the click that opens its match.
    made.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
    made.setTextFormat(Qt.TextFormat.RichText)
    made.setText(render("window", "snippet", snippet.runs, *highlighter()))
    return made


class _Match(Cited):
    def __init__(self, number: int, snippet: Snippet) -> None:
        quote = snippet.quote
        opens = tr("p. {page}").format(page=quote.page) if quote.page else tr("Open")
        super().__init__(number, quote, tr("Match {number}"), opens)
        self.setProperty("look", "line")
        under = [tr("Read from a scan") * quote.ocr, *quote.path[-2:], CELL.join(quote.heads)]
        self.foot.addWidget(place := ElidedLabel("small"), 1)
        place.setText(" › ".join(filter(None, under)))
        self.setLayout(column(self.foot, _marked(snippet), gap=3, margin=(6, 5)))


class _Noted(Cited):
    def __init__(self, number: int, annotation: Annotation) -> None:
        quote = annotation.quote
        super().__init__(number, quote, tr("Highlight {number}"), tr("Open"))
        self.setProperty("look", "line")
        self.foot.addWidget(label(quote.reference, "small"), 1)
        own = [label(annotation.note, "strong")] if annotation.note else []
        words = label(f"“{quote.text[:400]}{'…' * bool(quote.text[400:])}”")
        self.setLayout(column(self.foot, *own, words, gap=3, margin=(6, 5)))


class _Document(Panel):
    """Its count and its title, which unfold to its matches."""

    def __init__(self, view: "KeywordView", tally: Tally) -> None:
        entry, name = tally.entry, document_name(tally.entry)
        super().__init__("card", name)
        self._view, self._tally, self._shown = view, tally, 0
        matches = trn("{n} match in {title}", "{n} matches in {title}", tally.count, title=name)
        self.fold = button(
            numeral(tally.count), self.toggle, "citation", glyph="down", name=matches
        )
        about = entry.provenance
        warning = tr("Retracted") if about.retracted else about.caveat and CAVEATS[about.caveat]
        titles = column(label(name, "strong"), *([label(warning, "alarm")] if warning else []))
        self._matches = column(gap=0)
        self.more = button(tr("Show more"), partial(self._load, _AT_A_TIME), "link")
        ask = button(tr("Ask this document"), partial(view.desk.document_asked.emit, entry), "link")
        self._inside = frame(column(self._matches, flow(self.more, None, ask), gap=2))
        self.setLayout(column(row(self.fold, titles, grow=1), self._inside, gap=2, margin=(8, 6)))
        self._inside.hide()

    def toggle(self) -> None:
        self._inside.setVisible(unfolded := self._inside.isHidden())
        self.fold.setIcon(icon("up" if unfolded else "down"))
        if not self._shown:
            self._load(_AT_FIRST if self._view.crowded else _AT_A_TIME)

    def mouseReleaseEvent(self, event: object) -> None:
        if self._inside.isHidden():
            self.toggle()

    def _load(self, many: int) -> None:
        desk, start = self._view.desk, self._shown
        self._shown += many
        left = len(self._tally.places) - self._shown
        if left <= 0 and self.more.hasFocus():
            self.fold.setFocus()
        self.more.setVisible(left > 0)
        read = partial(desk.vade.keywords.snippets, self._tally, start, self._shown)
        desk.reads.run(read, self._add, owner=self)

    def _add(self, snippets: list[Snippet]) -> None:
        for snippet in snippets:
            self._view.cite(match := _Match(len(self._view.cards), snippet))
            self._matches.addWidget(match)


class KeywordView(Cards):
    """It searches by itself, and belongs in a scroll area."""

    words_wanted = Signal(str)

    def __init__(self, desk: Desk, typed: str, filters: Filters) -> None:
        super().__init__(desk)
        self.matches: Matches | None = None
        self._filtered = filters != NO_FILTERS
        self.documents: list[_Document] = []
        self._bar = bar = QProgressBar(textVisible=False, maximum=0)
        bar.setAccessibleName(tr("Progress"))
        waiting = label(tr("Finding the words…"), "muted", wrap=False)
        self._box = column(row(waiting, bar, button(tr("Stop"), self.stop, "quiet"), grow=1), gap=6)
        self.setLayout(column(label(typed, "title", copyable=True), self._box, gap=4))
        looks = desk.looks

        def advance(progress: Progress) -> None:
            if not watch.stop.is_set():
                bar.setRange(0, progress.total)
                bar.setValue(progress.done)

        def report(progress: Progress) -> None:
            if progress.done % (progress.total // 100 + 1) == 0:
                looks.post(partial(advance, progress))

        self._watch = watch = Watch(report)
        bar.destroyed.connect(watch.stop.set)
        find = partial(desk.vade.keywords.find, typed, filters=filters, watch=watch)
        looks.run(find, self._show, lambda why: refill(self._box, label(why)), owner=bar)

    @property
    def crowded(self) -> bool:
        """Whether one document's matches must leave room for the others' counts."""
        return bool(self.matches and self.matches.documents[1:])

    def stop(self) -> None:
        if not (self.matches or self._watch.stop.is_set()):
            self._watch.stop.set()
            refill(self._box, label(tr("Stopped."), "muted"))

    def _show(self, matches: Matches) -> None:
        self.matches = matches
        documents = trn("{n} document", "{n} documents", len(matches.documents))
        count = trn(
            "{n} match in {documents}",
            "{n} matches in {documents}",
            matches.count,
            documents=documents,
        )
        summary = count if matches.count else tr("No document has exactly these words.")
        refill(self._box, label(summary, "muted"), *self._advice(matches))
        if matches.annotations:
            self._box.addWidget(self._annotations(matches.annotations))
        self._list = column(gap=4)
        self.more = button(tr("More documents"), self._add_documents, "link")
        fill(self._box, self._list, row(self.more, None))
        if matches.unread:
            unread = trn(
                "{n} document has pages that could not be searched. The Library says which.",
                "{n} documents have pages that could not be searched. The Library says which.",
                matches.unread,
            )
            self._box.addWidget(label(unread, "small"))
        self._add_documents()
        if self.documents:
            self.documents[0].toggle()
        announce(self, summary)

    def _advice(self, matches: Matches) -> Iterator[QWidget | QLayout]:
        if matches.count:
            return
        if self._filtered:
            yield label(tr("Only part of your library was searched."), "strong")
        yield label(tr("End a word with * to take any ending, as in transfus*."), "small")
        words = matches.phrases if matches.phrases[1:] else matches.phrases[0].split()
        if words[1:]:
            links = (button(w, partial(self.words_wanted.emit, f'"{w}"'), "chip") for w in words)
            yield flow(label(tr("Find alone:"), "small", wrap=False), *links, None, gap=5)

    def _annotations(self, found: Sequence[Annotation]) -> QFrame:
        lines, left = column(gap=0), list(found)

        def add(many: int) -> None:
            for annotation in left[:many]:
                self.cite(line := _Noted(len(self.cards), annotation))
                lines.addWidget(line)
            del left[:many]
            more.setVisible(bool(left))

        more: QPushButton = button(tr("More notes"), partial(add, _AT_A_TIME), "link")
        title = trn(
            "{n} of your highlights and notes", "{n} of your highlights and notes", len(left)
        )
        made = frame(column(label(title, "strong"), lines, row(more, None), margin=(8, 6)), "card")
        add(_AT_FIRST)
        return made

    def _add_documents(self) -> None:
        tallies = self.matches.documents[len(self.documents) :] if self.matches else ()
        for tally in tallies[:_DOCUMENTS]:
            self.documents.append(_Document(self, tally))
            self._list.addWidget(self.documents[-1])
        self.more.setVisible(bool(tallies[_DOCUMENTS:]))
