"""A PDF's title and provenance, from its metadata and its first pages."""

import re
from pathlib import PurePath

import pymupdf

from vade.clinical.terms import words
from vade.document import Provenance
from vade.readers.pdf.glyphs import FLAGS
from vade.readers.provenance import describe

_FRONT_PAGES = 4
_LONGEST = 150
# US labels open with this notice, and use it as their title.
_LABEL_NOTICE = re.compile(r"information needed to use (.+?) safely", re.IGNORECASE | re.DOTALL)


def read_provenance(pdf: pymupdf.Document, name: str, front: str | None = None) -> Provenance:
    """`front` is the text of the first pages, where it had to be read by OCR."""
    pages = [pdf[number] for number in range(min(_FRONT_PAGES, len(pdf)))]
    front = front or "\n".join(page.get_text(flags=FLAGS) for page in pages)
    stated = " ".join((pdf.metadata.get("title") or "").split())
    if notice := _LABEL_NOTICE.search(stated + front[:600]):
        title = " ".join(notice[1].split()).capitalize() + ": prescribing information"
    elif _is_printed(stated, front):
        title = stated
    else:
        title = _largest(pages) or re.sub(r"[_\s]+", " ", PurePath(name).stem)
    return describe(title, front)


def _is_printed(title: str, front: str) -> bool:
    """Metadata often holds a working file's name, which the document itself never shows."""
    said, shown = words(title), set(words(front))
    return (
        len(said) > 2
        and len(title) <= 2 * _LONGEST
        and sum(w in shown for w in said) >= 0.7 * len(said)
    )


def _largest(pages: list[pymupdf.Page]) -> str:
    """The largest print on the first page that has any words."""
    for page in pages:
        lines = [
            (max(span["size"] for span in line["spans"]), text)
            for block in page.get_text("dict", flags=FLAGS)["blocks"]
            for line in block["lines"]
            if len((text := "".join(span["text"] for span in line["spans"])).strip()) > 1
        ]
        worded = [size for size, text in lines if len(re.findall(r"[^\W\d]{2,}", text)) > 1]
        if worded:
            large = dict.fromkeys(text for size, text in lines if 0.8 <= size / max(worded) < 1.2)
            title = " ".join(" ".join(large).split())
            return title if len(title) <= _LONGEST else ""
    return ""
