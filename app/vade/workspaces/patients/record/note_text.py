"""A note as one text for the rules to read, and the way back from a span of it to a quote."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from vade.clinical.context import Context
from vade.clinical.sentences import WRAPPED, sentences
from vade.document import CELL, MAX_QUOTE, Block, Document, Kind, Location, Provenance
from vade.readers.type.inline import clean
from vade.workspaces.patients.notes import note_language
from vade.workspaces.patients.notes.boxes import without_unticked

_OPENS = re.compile(r"[-*•–]\s|\(?\d{1,2}[.)]\s|[A-ZÀ-Ý][^.:]{0,30}:")
_SHORT_OF_MARGIN = 0.7
_COLUMNS = re.compile(r"\t|\s{2}")


class NoteText:
    def __init__(self, document: Document, leads: list[str]) -> None:
        """`leads` is what stands before each block: line ends, a bullet or a table's heads."""
        self._starts: list[int] = []
        pieces, length = [], 0
        for lead, block in zip(leads, document.blocks, strict=True):
            self._starts.append(length + len(lead))
            pieces += [lead, _with_line_ends(block)]
            length += len(lead) + len(block.text)
        self.text = "".join(pieces)
        self.language = note_language(self.text)
        about = replace(document.provenance, language=self.language)
        self.document = replace(document, provenance=about)
        self.statements = list(self._statements(leads))
        """The start and end of each sentence or line, but for headings."""
        self._openings = [start for start, _ in self.statements]
        self.text = without_unticked(self.text.replace("¦", "|"), self.language)

    @classmethod
    def of_text(cls, text: str) -> "NoteText":
        """One block a line. The library's reader would make a heading of "No known allergies"."""
        blocks: list[Block] = []
        leads: list[str] = []
        gap = ""
        path: tuple[str, ...] = ()
        for line in map(_cleaned, text.splitlines()):
            if not line:
                gap, path = "\n\n", () if blocks and blocks[-1].kind is not Kind.HEADING else path
                continue
            heads = len(line) < 40 and line.endswith(":")
            path = () if heads or re.match(r"[A-ZÀ-Ý][^.:]{0,30}: ", line) else path
            blocks.append(Block(Kind.HEADING if heads else Kind.PARAGRAPH, line, path))
            leads.append(gap if leads else "")
            gap, path = "\n", (line[:-1],) if heads else path
        return cls(Document(Provenance(), tuple(blocks)), leads)

    @classmethod
    def of_document(cls, document: Document) -> "NoteText":
        pairs = pairwise([Block(Kind.HEADING, ""), *document.blocks])
        return cls(document, [_lead(before, block) for before, block in pairs])

    def around(self, start: int, end: int) -> list[Location]:
        """The whole statements that hold a span."""
        first = bisect_right(self._openings, start) - 1
        last = bisect_left(self._openings, end) - 1
        low = self._openings[first] if first >= 0 and start < self.statements[first][1] else start
        high = max(end, self.statements[last][1]) if last >= 0 else end
        low = max(low, min(start, high - MAX_QUOTE))
        return self.locations(low, min(high, low + MAX_QUOTE))

    def locations(self, start: int, end: int) -> list[Location]:
        first = max(0, bisect_right(self._starts, start) - 1)
        found = []
        for number in range(first, bisect_left(self._starts, end)):
            offset, length = self._starts[number], len(self.document.blocks[number].text)
            if start < offset + length:
                found.append(Location(number, max(0, start - offset), min(length, end - offset)))
        # A span among a table's heads belongs to its first row.
        row = min(bisect_right(self._starts, start), len(self._starts) - 1)
        return found or [Location(row, 0, min(len(self.document.blocks[row].text), MAX_QUOTE))]

    def _statements(self, leads: list[str]) -> Iterator[tuple[int, int]]:
        runs: list[tuple[int, int]] = []
        before = ""
        for lead, offset, block in zip(leads, self._starts, self.document.blocks, strict=True):
            for line in re.finditer(r".+", self.text[offset : offset + len(block.text)]):
                start, end = offset + line.start(), offset + line.end()
                wrapped = len(before) >= WRAPPED and not _OPENS.match(line[0])
                if wrapped and lead == "\n" and not block.words and not before.endswith(":"):
                    runs[-1] = runs[-1][0], end
                elif not (block.kind is Kind.HEADING and block.text.endswith(":")):
                    runs.append((start, end))
                prose = block.kind is Kind.PARAGRAPH and not re.search(r"\w  ", line[0])
                before = line[0] if prose else ""
        for start, end in runs:
            for first, last in sentences(
                self.text[start:end].replace("\n", " "), Context(language=self.language)
            ):
                yield from self._quotable(start + first, start + last)

    def _quotable(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        while end - start > MAX_QUOTE:
            pauses = (self.text.rfind(mark, start + 200, start + MAX_QUOTE) for mark in ";, ")
            stop = next((at + 1 for at in pauses if at > 0), start + MAX_QUOTE)
            yield start, stop
            start = stop
        yield start, end


def _cleaned(line: str) -> str:
    """A wide gap stays, as it parts the fields of "Name: Ada Okoro    Ward 3"."""
    return "  ".join(filter(None, map(clean, _COLUMNS.split(line))))


def _lead(before: Block, block: Block) -> str:
    if block.kind is Kind.ROW:
        heads = CELL.join(block.heads) + "\n" if any(block.heads) else ""
        return "\n" + heads * (before.heads != block.heads)
    if block.kind is Kind.ITEM:
        return "\n" if _OPENS.match(block.text) and block.text[0].isdigit() else "\n- "
    follows = before.kind is Kind.HEADING or before.text.endswith(":")
    # Each line of a list may be a paragraph, and an empty line would end the list.
    listed = len(before.text) < WRAPPED or not before.text.endswith(".")
    follows |= listed and len(block.text) < 2 * WRAPPED and not block.text[:1].isdigit()
    return "\n" if follows and block.kind is not Kind.HEADING else "\n\n"


def _with_line_ends(block: Block) -> str:
    """A page's reader joins "Allergies: none" to the line below, where the break has meaning."""
    if block.kind is Kind.ROW or not block.words:
        return block.text
    letters = list(block.text)
    left, right = min(w.x0 for w in block.words), max(w.x1 for w in block.words)
    opened = 0
    for word, following in pairwise(block.words):
        below = following.y0 > (word.y0 + word.y1) / 2 and following.x0 < word.x1
        short = word.x1 - left < _SHORT_OF_MARGIN * (right - left)
        short |= word.end - opened < WRAPPED and letters[following.start].isupper()
        opened = following.start if below else opened
        labelled = below and _OPENS.match(block.text, following.start)
        if letters[following.start - 1] != " ":
            continue
        if (below and short) or labelled:
            letters[following.start - 1] = "\n"
        elif not below and following.x0 - word.x1 > 0.7 * (word.y1 - word.y0):
            letters[following.start - 1] = "\t"
    return "".join(letters)
