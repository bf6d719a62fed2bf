"""How long the reader holds up the window's thread on a thick book, beside a thin one."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pymupdf
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.bench import Bench
from benchmarks.page import Row
from benchmarks.parts.browsing import measure
from vade.document import Block, Document, Kind
from vade.engine import Vade
from vade.gui.window import Window
from vade.library.records import Entry
from vade.library.storage import store
from vade.library.storage.packing import pack

_WORDS = "give check refer fever child adult daily ward review fluids oral severe dose and the for"
_SECTIONS, _CHAPTER = 4, 25
"""On a page, and the pages of a chapter."""


def write_book(path: Path, pages: int) -> None:
    pick = partial(random.Random(0).choices, _WORDS.split(), k=15)
    with pymupdf.open() as pdf:
        for number in range(pages):
            shape = pdf.new_page().new_shape()
            if number % _CHAPTER == 0:
                shape.insert_text((60, 50), f"Chapter {number // _CHAPTER + 1}", fontsize=18)
            for place in range(_SECTIONS):
                top, lines = 100 + 175 * place, [" ".join(pick()) for _ in range(8)]
                lines[0] = "We recommend " * (place == 0) + lines[0]
                shape.insert_text((60, top), f"Topic {number * _SECTIONS + place}", fontsize=13)
                shape.insert_text((60, top + 36), lines, fontsize=10)
            shape.commit()
        pdf.save(path)


def shelve(vade: Vade, book: Path) -> Entry:
    """The quick reading, given its known tree: a full one takes minutes, and is not timed here."""
    vade.add([book], quick=True)
    [entry], blocks = vade.library.entries(), list[Block]()
    above: list[int] = []
    for number, block in enumerate(vade.library.blocks(entry.id)):
        depth = {"Chapter": 0, "Topic": 1}.get(block.text.split()[0], 2)
        del above[depth:]
        kind, path = Kind.HEADING if depth < 2 else block.kind, [blocks[n].text for n in above]
        blocks.append(replace(block, kind=kind, path=(*path,), parent=above[-1] if above else None))
        above.append(number)
    with vade.library.database.writing() as db:
        store.renew(db, entry.id, pack(Document(entry.provenance, (*blocks,), pages=entry.pages)))
    vade.finish()
    return vade.library.entry(entry.id)


def jobs(window: Window, entry: Entry) -> dict[str, list[Callable[[], object]]]:
    reader, source = window.reader, window.reader.source
    tree, port, left = reader.contents.tree, source.pages.viewport(), Qt.MouseButton.LeftButton
    bar = source.pages.verticalScrollBar()
    return {
        "Open": [partial(window.desk.document_wanted.emit, entry)],
        "Scroll": [lambda n=n: bar.setValue(bar.maximum() * n // 7) for n in range(7)],  # type: ignore[misc]
        "Contents": [
            lambda: tree.itemClicked.emit(tree.topLevelItem(0), 0),
            partial(reader.contents.search.setText, "topic"),
            reader.contents.search.clear,
            partial(reader.tabs.setCurrentIndex, 1),
            reader.overview.list.scrollToBottom,
        ],
        "Select": [
            partial(QTest.mousePress, port, left, pos=QPoint(200, 200)),
            partial(QTest.mouseMove, port, QPoint(400, 500)),
            partial(QTest.mouseRelease, port, left, pos=QPoint(400, 500)),
            source.marking.keys["H"].click,
        ],
        "Find": [
            step
            for words in ("fever child", "absent")
            for step in (
                partial(source.find_field.setText, words),
                source.find_field.returnPressed.emit,
            )
        ],
    }


def read(pages: int, folder: Path) -> Row:
    write_book(folder / "book.pdf", pages)
    with Vade(folder / "library", folder / "models") as vade:
        entry, window = shelve(vade, folder / "book.pdf"), Window(vade)
        window.resize(1366, 740)
        measure(window, window.show)
        taken = {
            job: [measure(window, step) for step in steps]
            for job, steps in jobs(window, entry).items()
        }
        if not vade.annotations.on(entry):
            raise SystemExit("Nothing was selected and highlighted.")
        window.close()
    figures = {job: max(step.cpu for step in steps) for job, steps in taken.items()}
    every = [step for steps in taken.values() for step in steps]
    figures["Longest by the clock"] = max(step.stall for step in every)
    figures["Contents ready after"] = taken["Open"][0].result
    return Row("reading", f"{pages:,} pages", {**figures})


def run(bench: Bench) -> Iterator[Row]:
    app = QApplication(["vade"])
    for pages in 10, bench.count or 1000:
        with TemporaryDirectory() as folder:
            yield read(pages, Path(folder))
    app.quit()
