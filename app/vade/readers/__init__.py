"""One module a format, each turning a file into documents."""

import re
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from gzip import BadGzipFile
from importlib import import_module
from lzma import LZMAError
from pathlib import Path
from tarfile import TarError
from zipfile import BadZipFile

from vade.document import Document, Withdrawal
from vade.errors import ReadError
from vade.readers.suffixes import reader_of
from vade.translation import tr_later

VERSION = 2
"""Raise it when any file would be read or cut otherwise. What is stored is then read again."""

_ATTACHED = re.compile(rb"/(?:EmbeddedFile|Params\b|EF\b|application#2[Ff])")


def _kind_of_text(path: Path, name: str) -> str:
    """PubMed and reference managers save their exports as ".txt"."""
    from vade.readers.source import opening

    start = opening(path, name).lstrip()
    if re.match(r"PMID- *\d+\s|TY  - [A-Z]+\s", start):
        return "citations.medline"
    return "citations.pubmed_text" if re.search(r"[\r\n]PMID: ?\d", start) else "text"


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except UnicodeError as error:
        raise ReadError(
            tr_later("Its text is in an unknown encoding. Save it as UTF-8.")
        ) from error
    except (BadZipFile, BadGzipFile, TarError, EOFError, LZMAError, zlib.error) as error:
        raise ReadError(
            tr_later(
                "It is damaged, incomplete, password-protected or not what its name says. Get it "
                "again, or save a new copy."
            )
        ) from error
    except RecursionError as error:
        raise ReadError(
            tr_later("Its markup is nested too deeply. Print it to PDF and add that.")
        ) from error
    except OSError as error:
        raise ReadError(
            tr_later("It cannot be read: {cause}.").format(cause=error.strerror or error)
        ) from error


def read(
    path: Path,
    name: str,
    *,
    quick: bool = False,
    on_page: Callable[[int, int], None] | None = None,
) -> Iterator[Document | Withdrawal]:
    """`name` gives the format, since `path` may be an original stored under its hash."""
    from vade.clinical.languages import with_language
    from vade.readers import short_forms
    from vade.readers.provenance import caveats

    module = reader_of(name)
    if module is None:
        raise ReadError(
            tr_later("Vade does not read this format. Save it as PDF, DOCX, HTML or text.")
        )
    if module == "archives":
        raise ReadError(
            tr_later("It is an archive within an archive. Unpack it and add the files.")
        )
    with _explained():
        if path.stat().st_size == 0:
            raise ReadError(tr_later("It is empty."))
        if module == "text":
            module = _kind_of_text(path, name)
        reader = import_module(f"{__name__}.{module}")
        if module == "pdf":
            documents = reader.read(path, name, quick=quick, on_page=on_page)
            yield from map(caveats.marked, map(with_language, documents))
            return
        found = False
        for item in reader.read(path, name):
            if isinstance(item, Withdrawal) or item.blocks:
                found = True
                item = with_language(item) if isinstance(item, Document) else item
                whole = isinstance(item, Document) and item.record is None
                yield short_forms.spelt_out(caveats.marked(item)) if whole else item
        if not found:
            raise ReadError(
                tr_later("It holds no text. If it is made of pictures, add it as a PDF.")
            )


def may_have_attachments(path: Path, name: str) -> bool:
    """Without parsing the PDF: the head of an attached file's stream is never compressed."""
    if not name.lower().endswith(".pdf"):
        return False
    chunk = b""
    with path.open("rb") as file:
        while more := file.read(2**20):
            if _ATTACHED.search(chunk := chunk[-20:] + more):
                return True
    return False


def unpack(path: Path, name: str, folder: Path) -> Iterator[tuple[str, Path]]:
    """An archive's documents, each of which lies in `folder` until the next is asked for."""
    from vade.readers import archives

    with _explained():
        yield from archives.unpack(path, name, folder)
