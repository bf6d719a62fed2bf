"""Puts an answer, a page or a letter on paper, in a file or on the clipboard."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from vade.answer.paper import sheets
from vade.answer.paper.clipboard import Copy, copy_of
from vade.answer.paper.layout import Picture
from vade.answer.paper.printout import Extract, Letter, Printable
from vade.answer.paper.word import docx_of
from vade.engine.documents import Documents
from vade.errors import VadeError
from vade.library.transfer.saving import save
from vade.progress import Watch
from vade.readers.printing import Drawn, Press, is_own
from vade.translation import tr_later

__all__ = ["Copy", "Paper"]


class Paper:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def copy(self, printable: Printable) -> Copy:
        return copy_of(self._current(printable))

    def pdf(self, printable: Printable, watch: Watch) -> bytes:
        with closing(Press(watch)) as press:
            return self._pdf(printable, press, watch)

    def sheets(self, printable: Printable, watch: Watch) -> Iterator[tuple[int, int, bytes]]:
        """The PDF for a printer: each sheet's number, how many there are, and its picture."""
        with closing(Press(watch)) as press:
            yield from press.sheets(self._pdf(printable, press, watch))

    def save(self, printable: Printable, path: Path, watch: Watch, *, chosen: bool = True) -> None:
        """As a PDF, unless it is a letter whose name ends in .docx. Whole, or not at all.

        Unless the user has `chosen` to replace it, only a PDF that Vade made is replaced:
        `--pdf guideline.pdf` is an easy mistake.
        """
        if not chosen and path.exists() and not is_own(path):
            raise VadeError(
                tr_later("{path} exists, and is no PDF that Vade made. Choose a new name.").format(
                    path=path
                )
            )
        suffix, is_letter = path.suffix.lower(), isinstance(printable, Letter)
        if suffix == ".docx" and isinstance(printable, Letter):
            content = docx_of(printable)
        elif suffix == ".pdf":
            content = self.pdf(printable, watch)
        else:
            raise VadeError(f"End the name {path.name} in .pdf{' or .docx' * is_letter}.")
        watch.check()
        save(path, content)

    def _pdf(self, printable: Printable, press: Press, watch: Watch) -> bytes:
        flows = sheets.flows(self._current(printable), partial(self._drawn, press, watch))
        return press.pdf(flows, foot=sheets.foot(printable))

    def _current(self, printable: Printable) -> Printable:
        """A source may have been superseded or retracted since it was put on the screen."""

        def told(extract: Extract) -> Extract:
            if not extract.source.sha256:  # It was never in the library: a patient's own note.
                return extract
            _, standing = self._documents.standing(extract.source)
            others = (note for note in extract.notes if not note.is_standing)
            return replace(extract, notes=(*standing, *others))

        if isinstance(printable, Letter):
            return printable
        parts = (replace(one, extracts=tuple(map(told, one.extracts))) for one in printable.parts)
        return replace(printable, parts=tuple(parts))

    def _drawn(self, press: Press, watch: Watch, picture: Picture) -> Drawn | None:
        watch.report(tr_later("Drawing the pages"), 0, 0, f"p. {picture.page}")
        entry, _ = self._documents.standing(picture.source)
        if not (entry and (file := self._documents.pages(entry))):
            return None
        keys, extent = (
            [mark.rect for mark in marks if mark.page == picture.page]
            for marks in (picture.keys, picture.extent)
        )
        part = picture.part.rect if picture.part else None
        return press.drawn((file, entry.file), picture.page, part, keys, extent)
