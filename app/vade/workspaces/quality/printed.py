"""Reads a PDF's words afresh, to hold a quote and its highlight against the page itself."""

from functools import lru_cache
from pathlib import Path

from vade.errors import VadeError
from vade.library.library import Library
from vade.search.quote import Quote
from vade.system.child import Child, ChildDied
from vade.workspaces.quality.wording import word_counts

_PRINTED = 0.8
"""The share of a quote's words that must stand on its pages. Others were rejoined."""
_FITTING = 0.85
_SECONDS = 60
_Word = tuple[float, float, str]


def pages_of(quote: Quote) -> set[int]:
    return {page for page in (quote.page, *(mark.page for mark in quote.highlights)) if page}


def is_from_pdf(quote: Quote) -> bool:
    return quote.page is not None and quote.file.lower().endswith(".pdf")


class Pages:
    """PyMuPDF is not thread-safe, so it gets a process, which starts when first needed."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._child: Child | None = None
        self._words = lru_cache(256)(self._read)

    def close(self) -> None:
        if self._child:
            self._child.close()

    def print_quote(self, quote: Quote) -> bool:
        """A scan with no text of its own has nothing to hold its quote against."""
        words = [word for page in pages_of(quote) for *_, word in self._on(quote, page)]
        if quote.ocr and not words:
            return True
        quoted = word_counts(quote.text)
        return (quoted & word_counts(" ".join(words))).total() >= _PRINTED * quoted.total()

    def highlight_fits(self, quote: Quote) -> bool:
        """Whether the words under its rectangles are its own, by their F1."""
        covered = [
            word
            for page in {mark.page for mark in quote.highlights}
            for x, y, word in set(self._on(quote, page))
            if any(
                mark.rect[0] <= x < mark.rect[2] and mark.rect[1] <= y < mark.rect[3]
                for mark in quote.highlights
                if mark.page == page
            )
        ]
        under, quoted = word_counts(" ".join(covered)), word_counts(quote.text)
        both = (under & quoted).total()
        return both > 0 and 2 * both / (under.total() + quoted.total()) >= _FITTING

    def _on(self, quote: Quote, page: int) -> list[_Word]:
        entry = self._library.find(quote.sha256, quote.record)
        return self._words(self._library.original(entry), page) if entry else []

    def _read(self, path: Path, page: int) -> list[_Word]:
        self._child = self._child or Child()
        try:
            return self._child.call(_centres, path, page, seconds=_SECONDS)
        except ChildDied as death:
            raise VadeError(f"Page {page} of {path} could not be read: {death}.") from None


def _centres(path: Path, page: int) -> list[_Word]:
    import pymupdf

    pymupdf.TOOLS.mupdf_display_errors(False)
    with pymupdf.open(path, filetype="pdf") as pdf:
        words = pdf[page - 1].get_text("words")
    return [((word[0] + word[2]) / 2, (word[1] + word[3]) / 2, word[4]) for word in words]
