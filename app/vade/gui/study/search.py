"""Finds passages to bookmark or to make cards from. It needs no models."""

from functools import partial

from vade.gui.desk import Desk
from vade.gui.layouts import fill, row
from vade.gui.study.view import View
from vade.gui.widgets import button, empty_state, field, label
from vade.translation import tr, trn
from vade.workspaces.study.interface import Sourced

_HITS = 12


class SearchView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Search"))
        self._sought = ""
        self.words = field(
            tr("Words to search for"), tr("Search your library for a topic"), longest=2000
        )
        self.words.returnPressed.connect(self._submit)
        self.set_head(
            row(self.words, button(tr("Search"), self._submit, "primary"), grow=0), self.words
        )
        self.forget()

    def forget(self) -> None:
        super().forget()
        self._sought = ""
        advice = tr(
            "Search for a topic, then press the bookmark on a passage to keep it or to make "
            "cards from it."
        )
        self.begin(empty_state(tr("Find something to learn"), advice))

    def refresh(self) -> None:
        if self._sought:
            self.load(partial(self._search, self._sought), self._show)

    def _submit(self) -> None:
        if words := self.words.text().strip():
            self._sought = words
            self.tell(tr("Searching your library…"))
            self.refresh()

    def _search(self, words: str) -> list[Sourced]:
        return self.desk.study.sourced(*self.desk.vade.search(words, k=_HITS))

    def _show(self, hits: list[Sourced]) -> None:
        if not hits:
            self.tell(tr("No passage was found. Try other words, or add documents in Library."))
            return
        summary = trn(
            "The nearest passage. It may not be about what you typed.",
            "The {n} nearest passages. Some may not be about what you typed.",
            len(hits),
        )
        self.begin(label(summary, "section"))
        fill(self.sheet, *map(self.quote_card, hits))
        self.end(summary)
