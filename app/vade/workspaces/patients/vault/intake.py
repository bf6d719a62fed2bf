"""Reads a patient's files into memory. Nothing of them is written, even for a moment."""

import hashlib
import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import wait
from contextlib import closing
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property, partial
from pathlib import Path
from zipfile import ZipFile

from vade.clinical.lists import ENGLISH, table
from vade.clinical.personal import FHIR, exchanged
from vade.clinical.vocabulary import Vocabulary
from vade.document import Document, Provenance
from vade.errors import ReadError
from vade.library.ingest.worker import Task, batches
from vade.library.ingest.workers import Reading, Workers
from vade.library.storage.packing import Packed, unpack_block
from vade.progress import Watch
from vade.readers.source import MB
from vade.system.text import decode, storable
from vade.translation import tr_later
from vade.workspaces.patients.fhir.contents import bundle_contents
from vade.workspaces.patients.fhir.narratives import with_narratives
from vade.workspaces.patients.notes import note_date, note_language
from vade.workspaces.patients.record.model import Contents, Person, Source
from vade.workspaces.patients.record.note_contents import about, day_comes_first, note_contents
from vade.workspaces.patients.record.note_text import NoteText

_TEXT = (".txt", ".text", ".md")
_PARSED = (".docx", ".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp")
SUFFIXES = (*_TEXT, *_PARSED, ".json")
LARGEST_FILE = 64 * MB
LONGEST_NOTE = 1_000_000  # characters


@dataclass(frozen=True)
class Stored:
    """A file as the vault holds it."""

    sha256: str
    name: str
    content: bytes | Document = field(repr=False)
    """The original of a text or a bundle, or what was parsed from another format."""
    kept: bool = False
    """It is in the vault already, so it must open even where a new file would be refused."""

    @cached_property
    def parsed(self) -> NoteText | Contents:
        if isinstance(self.content, Document):
            return NoteText.of_document(self.content)
        if self.name.lower().endswith(".json"):
            try:
                return bundle_contents(self.sha256, self.name, self.content, self.kept)
            except ReadError as error:
                if not self.kept:
                    raise
                nothing, gap = (
                    Document(Provenance(), ()),
                    tr_later("Nothing in it was read. {why}").format(why=error),
                )
                source = Source(self.sha256, self.name, nothing, bundle=True, gaps=(gap,))
                return Contents(source, Person(), (), (), ())
        return NoteText.of_text(decode(self.content))

    @cached_property
    def person(self) -> Person:
        return about(self.parsed) if isinstance(self.parsed, NoteText) else self.parsed.person


def order_of_dates(files: Sequence[Stored]) -> bool | None:
    """Whether the day comes first in all of a record's English notes. In the others it does."""
    notes = (file.parsed for file in files if not file.name.lower().endswith(".json"))
    return day_comes_first(
        note.text for note in notes if isinstance(note, NoteText) and note.language == ENGLISH
    )


def contents(
    files: Sequence[Stored], vocabulary: Vocabulary, kept: Mapping[str, Contents] | None = None
) -> Iterator[Contents]:
    """`kept` are earlier readings that still hold, by hash."""
    overall = order_of_dates(files)
    for file in files:
        if kept and file.sha256 in kept:
            yield kept[file.sha256]
            continue
        if isinstance(read := file.parsed, NoteText):
            own = day_comes_first([read.text])
            day_first = overall if own is None else own
            read = note_contents(file.sha256, file.name, read, vocabulary, day_first)
        yield with_narratives(read, vocabulary)


def typed_note(text: str, today: date) -> tuple[Path, bytes]:
    """Its name and content. Undated, its results would count as older than any in the record."""
    _check_length(len(text))
    if not text.strip():
        raise ReadError(tr_later("The note is empty."))
    if not (exchanged(text) or note_date(text, language=note_language(text))):
        text = f"{table('records')['date_label']}: {today}\n\n{text}"
    return Path(f"Note added {today} {datetime.now():%H.%M.%S}.txt"), storable(text).encode()


def files_in(paths: Iterable[Path]) -> list[Path]:
    """A folder's files of any format, so that one which cannot be read is reported, not missed."""
    found = []
    for path in paths:
        inside = (p for p in path.rglob("*") if not p.is_dir() and not _is_clutter(p, path))
        found += sorted(inside) if path.is_dir() else [path]
    return found


def _is_clutter(path: Path, folder: Path) -> bool:
    hidden = any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    return hidden or path.name.lower() in ("thumbs.db", "desktop.ini")


def named_in(path: Path) -> str:
    """The name of the person that a file is about, if it gives one and can be read."""
    with closing(Intake()) as intake:
        try:
            return intake.read(path, intake.original(path), Watch()).person.name
        except ReadError:
            return ""


class Intake:
    """DOCX, PDF and scans are parsed in a process of their own, under the library's limits."""

    def __init__(self, reading: Reading | None = None) -> None:
        self._workers = Workers(reading or Reading(processes=1), lambda: False)

    def close(self) -> None:
        self._workers.close()

    def original(self, path: Path) -> bytes:
        try:
            if path.exists() and not (path.is_file() and path.name.lower().endswith(SUFFIXES)):
                raise ReadError(
                    tr_later(
                        "The vault takes notes as text, DOCX, PDF or pictures, and FHIR bundles as "
                        "JSON. Save it as one of those."
                    )
                )
            with path.open("rb") as file:
                content = file.read(LARGEST_FILE + 1)
        except OSError as error:
            raise ReadError(
                tr_later("It cannot be read: {cause}.").format(cause=error.strerror)
            ) from error
        if len(content) > LARGEST_FILE:
            raise ReadError(f"It is larger than {LARGEST_FILE // MB} MB. Split it up.")
        if not content:
            raise ReadError(tr_later("It is empty."))
        return content

    def read(self, path: Path, original: bytes, watch: Watch, name: str = "") -> Stored:
        name, sha256 = name or storable(path.name), hashlib.sha256(original).hexdigest()
        if name.lower().endswith(_TEXT) and original.lstrip(b"\xef\xbb\xbf \t\r\n")[:1] == b"{":
            # Read as a note, a bundle would lose its allergies.
            name += ".json" * (exchanged(original.decode(errors="ignore")) == FHIR)
        stored = Stored(sha256, name, original)
        if name.lower().endswith(_PARSED):
            stored = Stored(sha256, name, self.parsed(path, path.name, watch))
            if self.original(path) != original:
                raise ReadError("It changed while it was being read. Add it again.")
        try:
            if name.lower().endswith(_TEXT):
                _check_length(len(decode(original)))
            read = stored.parsed
        except UnicodeError as error:
            raise ReadError(
                tr_later("Its text is in an unknown encoding. Save it as UTF-8.")
            ) from error
        if isinstance(read, NoteText) and not read.text.strip():
            raise ReadError(
                tr_later("No text could be read from it. If it is a scan, scan it more clearly.")
            )
        return stored

    def parsed(self, path: Path, name: str, watch: Watch) -> Document:
        task = Task(path, name, False, Path(os.devnull), private=True)
        reading = self._workers.submit(task)
        while not wait([reading], 0.1).done:
            if sign := self._workers.signs.get(task):
                watch.report(tr_later("Reading pages"), sign.pages_done, sign.pages)
            watch.check()
        [[(_, packed)]] = filter(None, batches(reading.result().spooled))
        assert isinstance(packed, Packed), "only PubMed files withdraw records"
        blocks = tuple(unpack_block(*block) for block in packed.blocks)
        _check_length(sum(len(block.text) for block in blocks))
        return Document(Provenance(), blocks, pages=packed.pages, unread_pages=packed.unread_pages)


def read_again(name: str, original: bytes) -> Document:
    """A Word file, PDF or picture of the vault, from its original and without touching the disk."""
    with closing(Intake(Reading(partial(_read_bytes, original), processes=1))) as intake:
        return intake.parsed(Path(os.devnull), name, Watch())


def _read_bytes(
    content: bytes, _: Path, name: str, *, quick: bool, on_page: Callable[[int, int], None]
) -> Iterator[Document]:
    import pymupdf

    from vade.readers import pdf
    from vade.readers.office import docx

    if name.lower().endswith(".docx"):
        yield docx.document(ZipFile(io.BytesIO(content)))
        return
    with pymupdf.open(stream=content, filetype=Path(name).suffix[1:].lower()) as opened:
        yield pdf.of_bytes(content if opened.is_pdf else opened.convert_to_pdf(), name, on_page)


def _check_length(characters: int) -> None:
    if characters > LONGEST_NOTE:
        raise ReadError(f"It is longer than {LONGEST_NOTE:,} characters. Split it into its notes.")
