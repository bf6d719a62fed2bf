"""Evidence as the writer and the check read it: under its headings, with table rows spelt out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from vade.check.phrasebook import Phrasebook, phrasebook
from vade.clinical.lists import ENGLISH
from vade.clinical.quantities.units import units_named
from vade.clinical.sentences import sentences
from vade.document import CELL
from vade.search.quote import Quote

_MARKS = re.compile("[*†‡§ᵃ-ᶻ]")
_NUMBERS_ONLY = re.compile(r"[\d\s.,·½+/<>≤≥=–-]*(?:(?:to|[aà])[\d\s.,·<≤]*)?")
_IN_BRACKETS = re.compile(r"\s*\(([^()]+)\)|\s+(?:in|en|em) (\S+?)\.?$|\s(\S+/\S+)$")
_ROW_ENDS = ("; ", ". ", ": ", "\n")
_LONGEST_HEADING = 160


@dataclass(frozen=True)
class Support:
    """A quote under its headings, as the check read it, and the words that bear on a sentence."""

    text: str
    spans: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Evidence:
    heading: str
    """With " > " between its steps."""
    body: str

    @property
    def text(self) -> str:
        return f"{self.heading}: {self.body}" if self.heading else self.body


def of_quote(quote: Quote) -> Evidence:
    steps = dict.fromkeys(step.rstrip(":,. ") for step in (quote.provenance.title, *quote.path))
    parts = " > ".join(filter(None, steps)), " ".join([read_out(quote), *quote.notes])
    return Evidence(*map(phrasebook(quote.language).tidied, parts))


def of_text(text: str, book: Phrasebook) -> Evidence:
    """Evidence as one string: "Heading: sentences", or "Heading: Head | Head: cell | cell"."""
    heading, colon, body = text.partition(": ")
    if not colon or "|" in heading or len(heading) > _LONGEST_HEADING or _says_much(heading, book):
        heading, body = "", text
    for lead, *rows in (_rows(body), _rows(text)):
        if rows:
            # A first row with a dose in it is no row of heads.
            headed = not any(
                q.is_dose and q.start == 0 for c in rows[0] for q in book.read(c).quantities
            )
            heads, *rest = rows if headed else [[""] * len(rows[0]), *rows]
            spelt = [_row(heads, cells, book.language) for cells in rest]
            return Evidence(
                " > ".join(filter(None, [heading * (heading not in heads[0]), *lead])),
                " ".join(spelt),
            )
    if (
        heading
        and body.count(": ") == 1
        and ". " not in body.partition(": ")[0]
        and "|" not in body
        and (inner := of_text(body, book)).heading
    ):
        return Evidence(f"{heading} > {inner.heading}", inner.body)
    return Evidence(heading, " ".join(body.split()))


def _says_much(heading: str, book: Phrasebook) -> bool:
    """Whether what stands before a colon has a dose, and so is no heading."""
    return len(sentences(heading, book.context)) > 2 or any(
        q.is_dose for q in book.read(heading).quantities
    )


def _rows(text: str) -> list[list[str]]:
    """What leads in to a table that was run into one line, then its heads and its rows."""
    pieces = [piece.strip(" ") for piece in text.split("|")]
    for step in range(1, len(pieces) // 2 + 1):
        joints = range(step, len(pieces) - 1, step)
        if (len(pieces) - 1) % step or not all(_row_end(pieces[at], at == step) for at in joints):
            continue
        opening = max(pieces[0].rfind(": "), pieces[0].rfind(". "))
        rows = [[pieces[0][: max(opening, 0)]], [pieces[0][opening + 1 :].strip()]]
        for at, piece in enumerate(pieces[1:], 1):
            cut = _row_end(piece, at == step) if at in joints else len(piece)
            rows[-1].append(piece[:cut].strip())
            if at in joints:
                rows.append([piece[cut + 1 :].strip()])
        return rows if len(rows) > 2 else [[]]
    return [[]]


def _row_end(piece: str, after_heads: bool) -> int:
    ends = ("\n", ": ", ". ", "; ") if after_heads else ("\n", *_ROW_ENDS[:2])
    return next((piece.rfind(end) for end in ends if piece.rfind(end) > 0), 0)


def read_out(quote: Quote) -> str:
    """The quote's text, and for a table row a sentence with its heads and units."""
    cells = quote.text.split(CELL)
    if len(cells) == len(quote.heads):
        return _row(quote.heads, cells, quote.language)
    return ": ".join(filter(None, cells)) if len(cells) == 2 else quote.text


def _row(heads: Sequence[str], cells: Sequence[str], language: str) -> str:
    pairs = (
        cell_with_unit(head, cell, language)
        for head, cell in zip(heads, cells, strict=True)
        if cell.strip()
    )
    sentence = "; ".join(f"{head}: {cell}" if head else cell for head, cell in pairs)
    return sentence[:1].upper() + sentence[1:].rstrip(".") + "."


def cell_with_unit(head: str, cell: str, language: str = ENGLISH) -> tuple[str, str]:
    """The two again, with the head's unit moved to a bare number."""
    book = phrasebook(language)
    head, cell = (_MARKS.sub("", part).strip(" :") for part in (head, cell))
    if cell and _NUMBERS_ONLY.fullmatch(cell) and not re.search(r"\d (?!000)\d", cell):
        if book.cues("times_a_day").search(head):
            return head, f"{cell} {book.table['daily'][cell != '1']}"
        for named in _IN_BRACKETS.finditer(head):
            unit = next(filter(None, named.groups()))
            if [q.start for q in book.read(f"1 {unit}").quantities if q.unit] == [0]:
                return head[: named.start()] + head[named.end() :], f"{cell} {unit}"
        if len(units_named(head, language)) == 1 and (unit := _written_unit(head, book)):
            return head, f"{cell} {unit}"
    return head, cell


def _written_unit(head: str, book: Phrasebook) -> str:
    """The one unit in a head such as "Dose in mg per kg", unless a word splits it."""
    if any(found.unit for found in book.read(head).quantities):
        return ""  # the "mg" of "Equivalent to 10 mg" is that number's
    for word in re.finditer(r"(?<![\w/])[^\W\d]|%", head):
        found = book.read(f"1 {head[word.start() :]}").quantities[0]
        if found.unit not in ("", "times"):
            rest = head[word.start() + found.end - 2 :]
            return (
                "" if re.search(r"/|\bp[eao]r\b", rest) else head[word.start() :][: found.end - 2]
            )
    return ""
