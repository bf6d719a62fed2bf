"""The form that says what a pack is to hold."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QWidget

from vade.engine.transfer import Order, Stock
from vade.gui.dialogs import Sheet
from vade.gui.language import dated
from vade.gui.layouts import Part, column
from vade.gui.widgets import caption, choices, label
from vade.system.disks import sized
from vade.translation import tr


class ExportSheet(Sheet):
    def __init__(self, parent: QWidget, stock: Stock, ordered: Callable[[Order], object]) -> None:
        scopes = [(tr("The whole library"), None), *((name, name) for name in stock.collections)]
        collection, since = (
            choices(tr("Documents"), scopes),
            choices(tr("Contents", "what a pack holds"), []),
        )
        encoders = QCheckBox(
            tr("The search models ({size})").format(size=sized(stock.encoder_bytes))
        )
        title, size = stock.writer or ("", 0)
        words = tr("The writer, {title} ({size})").format(title=title[:40], size=sized(size))
        writer = QCheckBox(caption(words))
        needed = tr("A computer that has never been online needs the search models to answer.")
        models = label(tr("Models"), "section"), encoders, writer, label(needed, "small")
        advice = tr(
            "A pack carries documents to another computer, ready to answer. It never holds "
            "your history, settings or patients."
        )
        parts: list[Part] = [label(advice, "muted")]
        parts += (
            column(label(b.accessibleName(), "section"), b, gap=4) for b in (collection, since)
        )
        super().__init__(parent, tr("Export a pack"), *parts, column(*models, gap=6))
        self.collection, self.since = collection, since
        self.encoders, self.writer = encoders, writer
        self._stock = stock
        for part in models:
            part.setVisible(bool(stock.writer if part is writer else stock.encoder_bytes))
        collection.currentIndexChanged.connect(self._list_earlier)
        # Whoever has the earlier pack has the models.
        since.currentIndexChanged.connect(
            lambda: encoders.setChecked(bool(stock.encoder_bytes) and not since.currentData())
        )
        self._list_earlier()
        self.ask(tr("Export…"), lambda: ordered(self._order()))

    def _list_earlier(self) -> None:
        self.since.clear()
        self.since.addItem(tr("Everything"))
        for pack in self._stock.packs:
            if pack.manifest.collection == self.collection.currentData():
                words = tr("Only what changed since the pack of {date}")
                self.since.addItem(words.format(date=dated(pack.manifest.made)), pack.id)

    def _order(self) -> Order:
        since = next((p for p in self._stock.packs if p.id == self.since.currentData()), None)
        models = self.encoders.isChecked(), self.writer.isChecked()
        return Order(self.collection.currentData(), since, *models)
