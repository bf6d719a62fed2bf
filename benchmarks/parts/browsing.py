"""How long the Library screen holds up the window's thread, by the size of the library."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from benchmarks.bench import Bench
from benchmarks.page import Row
from vade.engine import Vade
from vade.gui.window import Window


class Taken(NamedTuple):
    """In milliseconds."""

    cpu: float
    """The longest turn of the event loop, in the thread's own time, which other programs on a busy
    computer do not inflate."""
    stall: float
    """The longest by the clock, which counts waiting for the interpreter's lock too."""
    result: float


def measure(window: Window, action: Callable[[], object]) -> Taken:
    began = time.monotonic()
    longest, stall, step, calm = 0.0, 0.0, action, 0
    while calm < 3:
        before, clock = time.thread_time(), time.monotonic()
        step()
        longest = max(longest, time.thread_time() - before)
        stall = max(stall, time.monotonic() - clock)
        step, calm = QApplication.processEvents, calm + 1 if window.desk.idle else 0
        time.sleep(0.002)
    return Taken(1000 * longest, 1000 * stall, 1000 * (time.monotonic() - began))


def fill(vade: Vade, documents: int, folder: Path) -> None:
    """One real document and copies of its row, as the list reads nothing else."""
    (folder / "note.md").write_text("# Note\n\nWords.", "utf-8")
    vade.add([folder / "note.md"])
    with vade.library.database.writing() as db:
        db.executemany(
            "INSERT INTO documents (sha256, position, record, rough, description, unread_pages, "
            "page_labels, provenance, reader) SELECT sha256, :n, :n, 0, lower(:title), '[]', '[]', "
            "json_set(provenance, '$.title', :title), reader FROM documents WHERE id = 1",
            ({"n": n, "title": f"Paper {n * 7919}"} for n in range(1, documents)),
        )


def browse(documents: int, folder: Path) -> Row:
    with Vade(folder / "library", folder / "models") as vade:
        fill(vade, documents, folder)
        window = Window(vade)
        measure(window, window.show)
        page = window.library
        actions = (
            partial(window.go, "Library"),
            page.list.scrollToBottom,
            partial(page.search.setText, "paper 12"),
            page.search.clear,
            page.list.selectAll,
            window.desk.library_changed.emit,
        )
        step, _, result = map(max, zip(*(measure(window, each) for each in actions), strict=True))
        window.close()
    figures = {"Longest step, CPU ms": step, "Slowest result, ms": result}
    return Row("browsing", f"{documents:,} documents", figures)


def run(bench: Bench) -> Iterator[Row]:
    app = QApplication(["vade"])
    for documents in [bench.count] if bench.count else [1000, 100_000]:
        with TemporaryDirectory() as folder:
            yield browse(documents, Path(folder))
    app.quit()
