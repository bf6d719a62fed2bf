"""What runs in a reading process. It spools a file's documents to disk, for all or nothing."""

import gc
import io
import pickle
import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from pathlib import Path

from vade.document import Document, Withdrawal
from vade.errors import PersonalError, ReadError
from vade.library.storage.packing import Packed, pack
from vade.readers import screening
from vade.system.child import Parent
from vade.system.text import storable
from vade.translation import tr_later

Read = Callable[..., Iterator[Document | Withdrawal]]
Batch = list[tuple[int, Packed | Withdrawal]]
"""Records, each with its position in the file."""
BATCH_ROWS = 4000
SECONDS_BETWEEN_SIGNS = 0.1


@dataclass(frozen=True)
class Task:
    path: Path
    name: str
    quick: bool
    spool: Path
    private: bool = False
    """Nothing of it may reach the disk, so the last sign carries what `spool` would hold."""
    screened: bool = False
    """Whether to refuse it if it is about one identified person."""
    attachments: bool = False
    """Instead of reading the PDF, to spool the files that are attached to it, as a zip."""


@dataclass(frozen=True)
class Sign:
    """A sign of life: how far the reading has come."""

    pages_done: int = 0
    pages: int = 0
    records: int = 0
    finished: bool = False
    spooled: bytes = b""


Outcome = Sign | str | PersonalError | OSError
"""A sign, why the file cannot be read or is refused, or why the spool cannot be written."""


def serve(parent: Parent, read: Read) -> None:
    """Sends a sign once started. Then, for each task, signs that end in success or a reason."""
    # A book is a million small tuples, which the collector would otherwise visit again and again.
    gc.set_threshold(100_000)
    parent.send(Sign())
    while True:
        parent.send(_attempt(parent.receive(), read, parent.send))


def batches(spool: Path | bytes) -> Generator[Batch, None, None]:
    with (
        spool.open("rb")
        if isinstance(spool, Path)
        else io.BufferedReader(io.BytesIO(spool)) as file
    ):
        while file.peek(1):
            yield pickle.load(file)


def _attempt(task: Task, read: Read, send: Callable[[Sign], None]) -> Outcome:
    try:
        return _spool(task, read, send)
    except PersonalError as error:
        return error
    except ReadError as error:
        return storable(str(error))
    except MemoryError:
        return tr_later(
            "There is not enough memory to read it. Close other programs, or split the file."
        )
    except OSError as error:  # A reader explains its own, so this one is the spool's.
        return error
    except Exception as error:
        cause = storable(f"{type(error).__name__}: {error}")[:200]
        return tr_later("Reading it failed ({cause}). Save or download it again.").format(
            cause=cause
        )


def _spool(task: Task, read: Read, send: Callable[[Sign], None]) -> Sign:
    records, rows, last_sign = 0, 0, 0.0
    pages = 0, 0

    def on_page(done: int, total: int) -> None:
        nonlocal pages, last_sign
        pages = done, total
        if time.monotonic() - last_sign > SECONDS_BETWEEN_SIGNS:
            last_sign = time.monotonic()
            send(Sign(done, total, records))

    if task.attachments:
        from vade.readers.pdf.attachments import write_archive

        return Sign(records=write_archive(task.path, task.spool), finished=True)
    if task.screened and (reason := screening.of_file(task.path, task.name)):
        raise PersonalError(reason)
    batch: Batch = []
    with io.BytesIO() if task.private else task.spool.open("wb") as file:
        for item in read(task.path, task.name, quick=task.quick, on_page=on_page):
            if task.screened and (reason := screening.of_document(item, task.name)):
                raise PersonalError(reason)
            record = item if isinstance(item, Withdrawal) else pack(item)
            batch.append((records, record))
            records += 1
            rows += 10 + (len(record.passages) if isinstance(record, Packed) else 0)
            if rows >= BATCH_ROWS:
                pickle.dump(batch, file)
                batch, rows = [], 0
            on_page(*pages)
        pickle.dump(batch, file)
        spooled = file.getvalue() if isinstance(file, io.BytesIO) else b""
    if not records:
        raise ReadError(tr_later("It holds no documents."))
    return Sign(*pages, records, finished=True, spooled=spooled)
