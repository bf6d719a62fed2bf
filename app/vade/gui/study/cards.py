"""All of the user's cards, with their answers showing, and their export to Anki."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QWidget

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.file_dialogs import choose_new
from vade.gui.layouts import column
from vade.gui.quotes.card import Cited
from vade.gui.study.face import FaceView, interval_text
from vade.gui.study.view import Listing
from vade.gui.widgets import button, empty_state, label, notice, say
from vade.translation import tr, trn
from vade.workspaces.study.interface import Card, moment


def no_cards(*actions: QPushButton) -> QWidget:
    return empty_state(
        tr("No cards yet"),
        tr(
            "Press the bookmark on any quote, in Ask or in Search, and choose Make cards. Vade "
            "hides its doses, timings, thresholds and drugs, and asks again before you forget."
        ),
        *actions,
    )


class CardView(Cited):
    """A card's answer, over the way to its source."""

    def __init__(self, number: int, card: Card) -> None:
        super().__init__(number, card.cloze.quote, tr("Card {number}"), tr("Open"))
        self.setProperty("look", "card")
        self.face = FaceView(card.cloze, card.notes, revealed=True)
        self.foot.addWidget(label(self.quote.reference, "small"), 1)
        self.setLayout(column(self.face, self.foot, gap=6, margin=(14, 11)))


class CardsView(Listing[Card]):
    def __init__(self, desk: Desk) -> None:
        self._deck = desk.study.deck
        export = button(tr("Export to Anki…"), self._choose_file)
        super().__init__(desk, tr("All cards"), self._deck.cards, export)
        self.exported = notice("muted", copyable=True)
        self.exported.setMargin(8)
        self.parts.addWidget(self.exported)

    def summary(self, count: int) -> str:
        return trn("{n} card", "{n} cards", count)

    def when_empty(self) -> QWidget:
        return no_cards()

    def entry(self, thing: Card) -> QWidget:
        view = CardView(len(self.cards), thing)
        self.cite(view)
        due = tr("Due now") if thing.last else tr("New")
        if thing.due_at > moment():
            due = tr("Due in {interval}").format(interval=interval_text(thing.due_at - moment()))
        view.offer(label(due, "section", wrap=False))
        view.offer(
            button(tr("Delete"), partial(self._delete, thing), "link", name=tr("Delete this card"))
        )
        return view

    def _delete(self, card: Card) -> None:
        delete = partial(self.desk.change_study, partial(self._deck.remove, card.id))
        if card.last:
            confirm(self, tr("Delete this card and its reviews?"), tr("Delete"), delete)
        else:
            delete()

    def _choose_file(self) -> None:
        if path := choose_new(self, tr("Export to Anki"), "Vade", {".apkg": tr("Anki decks")}):
            self.export(path)

    def export(self, path: Path) -> None:
        """Those that the list shows, so that typing "malaria" exports only those cards."""

        def saved(cards: int) -> None:
            text = trn(
                "Saved {n} card in {file}. In Anki, choose File, Import.",
                "Saved {n} cards in {file}. In Anki, choose File, Import.",
                cards,
                file=path,
            )
            say(self.exported, text)

        self.desk.writes.run(partial(self.desk.study.export, path, self.filter.text()), saved)
