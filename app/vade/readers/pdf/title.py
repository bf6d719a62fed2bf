"""A PDF's title and provenance, from its metadata and its first pages."""

import re
from dataclasses import dataclass
from itertools import pairwise
from pathlib import PurePath

import pymupdf

from vade.clinical.terms import words
from vade.document import Provenance
from vade.readers.language import table, wording
from vade.readers.pdf.page.glyphs import FLAGS
from vade.readers.provenance.description import describe
from vade.readers.tree.part import CAPTION

_FRONT_PAGES = 4
_LONGEST = 250
_PROSE = re.compile(r"[a-z]{3}\. [A-ZÀ-Ý]|©|(?: \S+){3}\.$")
# US labels open with this notice, and use it as their title.
_LABEL_NOTICE = re.compile(r"information needed to use (.+?) safely", re.IGNORECASE | re.DOTALL)


@dataclass
class _Stanza:
    """Lines in one size, one under the other."""

    text: str
    size: float
    top: float
    bottom: float

    @property
    def subject(self) -> list[str]:
        """Its words but for those that any cover might have."""
        rest = wording("titles", "plain").sub(" ", wording("titles", "kinds").sub(" ", self.text))
        return [word for word in words(rest) if word.isalpha() and len(word) > 2]

    @property
    def names_kind(self) -> bool:
        return wording("titles", "kinds").search(self.text) is not None

    @property
    def prominence(self) -> float:
        return self.size * (1.25 if self.names_kind and self.subject else 1)

    @property
    def may_be_title(self) -> bool:
        """Not running text, a caption, a list of authors or the name of who issued it."""
        text = self.text
        if (
            len(text) > _LONGEST
            or text.count(",") > 4
            or _PROSE.search(text)
            or CAPTION.match(text)
        ):
            return False
        if wording("titles", "issuers").search(text) and (not self.names_kind or self.size < 12):
            return False
        return sum(map(len, re.findall(r"[^\W\d]{3,}", text))) > 0.5 * len(text)


def read_provenance(pdf: pymupdf.Document, name: str, front: str | None = None) -> Provenance:
    """`front` is the text of the first pages, where it had to be read by OCR."""
    pages = [pdf[number].get_textpage(flags=FLAGS) for number in range(min(_FRONT_PAGES, len(pdf)))]
    front = front or "\n".join(page.extractText() for page in pages)
    stated = " ".join((pdf.metadata.get("title") or "").split())
    printed = _printed([*map(_stanzas, pages)])
    if notice := _LABEL_NOTICE.search(stated + front[:600]):
        title = " ".join(notice[1].split()).capitalize() + ": prescribing information"
    elif _is_true(stated, printed, front):
        title = stated
    else:
        title = printed or re.sub(r"[_\s]+", " ", PurePath(name).stem)
    return describe(title, front)


def _is_true(stated: str, printed: str, front: str) -> bool:
    """Metadata often holds a working file's name, or the title of the file it was copied from."""
    said = words(stated)
    if stated.count(" ") < 2 or len(stated) > _LONGEST:
        return False
    telling = printed.count(" ") > 2 and not printed[0].islower()
    shown = set(words(printed if telling else front))
    agrees = sum(word in shown for word in said) >= 0.6 * len(said)
    return agrees or " ".join(said) in " ".join(words(front))


def _stanzas(page: pymupdf.TextPage) -> list[_Stanza]:
    lines = [
        _Stanza(text, max(span["size"] for span in line["spans"]), *line["bbox"][1::2])
        for block in page.extractDICT()["blocks"]
        for line in block["lines"]
        if (text := " ".join("".join(span["text"] for span in line["spans"]).split()))
        and re.search(r"\w\w", text)
        and abs(line["dir"][0]) > 0.9
    ]
    opened: list[_Stanza] = []
    for line in sorted(lines, key=lambda line: round(line.top / 3)):
        for stanza in opened[-3:]:
            alike = abs(stanza.size - line.size) < 0.09 * line.size
            if alike and line.top - stanza.bottom < 0.75 * line.size:
                stanza.text += "" if line.text in stanza.text else f" {line.text}"
                stanza.bottom = line.bottom
                break
        else:
            opened.append(line)
    return opened


def _printed(pages: list[list[_Stanza]]) -> str:
    """The most prominent words of the first page that has any, with what completes them."""
    for stanzas in pages:
        # "Guideline" alone is a journal's label, unless it is in large type.
        fit = [
            s for s in stanzas if s.may_be_title and (s.subject or (s.names_kind and s.size > 14))
        ]
        if any(stanza.subject for stanza in fit):
            largest = max(stanza.size for stanza in fit)
            best = max(fit, key=lambda s: s.prominence - s.top * largest / 3000)
            return "" if _is_one_of_many(best, stanzas) else _completed(best, stanzas)
    return ""


def _is_one_of_many(best: _Stanza, stanzas: list[_Stanza]) -> bool:
    """The first of a sheet's drugs must not become the title above the others' doses."""
    later = stanzas[stanzas.index(best) + 1 :]
    return not best.names_kind and any(
        not text.may_be_title and abs(other.size - best.size) < 0.3 and other.top > text.bottom - 2
        for text, other in pairwise(later)
    )


def _joins(upper: str, lower: str) -> bool:
    said = table("titles")
    ends = upper.endswith(":") or re.split(r"\W", upper)[-1] in said["unfinished"]
    return ends or re.split("[ '’]", lower)[0] in said["going_on"]


def _completed(best: _Stanza, stanzas: list[_Stanza]) -> str:
    """ "Clinical guideline" and its subject are often set in different sizes."""
    at, title = stanzas.index(best), best.text
    for other in (*stanzas[max(0, at - 1) : at], *stanzas[at + 1 : at + 2]):
        upper, lower = sorted((other, best), key=lambda stanza: stanza.top)
        near = (
            lower.top - upper.bottom < 2.5 * max(best.size, other.size)
            and other.size > 0.4 * best.size
        )
        joins = _joins(upper.text.lower(), lower.text.lower())
        kind = other.names_kind and not best.names_kind and other.size > 0.7 * best.size
        names = other.subject and (
            not best.subject or (other.size > 0.95 * best.size and other is upper)
        )
        if (
            near
            and other.may_be_title
            and (joins or kind or names)
            and len(title + other.text) < _LONGEST
        ):
            gap = " " if joins else ": "
            title = other.text + gap + title if other is upper else title + gap + other.text
    return title
