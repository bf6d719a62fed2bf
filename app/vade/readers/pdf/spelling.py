"""Joins printed words into text, mending the words that a line end broke."""

import re
from collections.abc import Iterable, Sequence

from vade.document import CELL, Word
from vade.readers.language import table
from vade.readers.pdf.scripts import as_read
from vade.readers.pdf.sheet import Sheet, Token

_HYPHENS = "-‐‑"
_EDGES = re.compile(r"^[\W\d_]+|[\W\d_]+$")


def _bare(text: str) -> str:
    return text.lower() if text.isalpha() else _EDGES.sub("", text.lower())


class Speller:
    """Learns a document's spelling, to tell "amoxi-⏎cillin" from "artemether-⏎lumefantrine"."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self._words: set[str] = set()
        wording = table("layout")["hyphens"]
        self._between = {*wording["between"], "•"}
        self._prefixes, self._pronouns = set(wording["prefixes"]), set(wording["pronouns"])
        broken = False
        for token in (token for sheet in sheets for run in sheet.runs for token in run.tokens):
            was_broken, broken = broken, token.text[-1] in _HYPHENS + "\u00ad"
            if not (broken or was_broken):
                self._words.add(_bare(token.text))

    def spell(self, cells: Sequence[Sequence[Token]]) -> tuple[str, tuple[Word, ...]]:
        """The cells' text, joined as a row, and where each word of it is printed."""
        pieces: list[str] = []
        words: list[Word] = []
        length = 0
        for number, tokens in enumerate(map(as_read, cells)):
            if number:
                pieces.append(CELL)
                length += len(CELL)
            for token, following in zip(tokens, [*tokens[1:], None], strict=False):
                text, space = self._ending(token, following)
                text = text.replace("|", "¦").replace("\u00ad", "")
                words.append(Word(length, length + len(text), token.page, *token.rect))
                pieces.append(text + space)
                length += len(pieces[-1])
        return "".join(pieces), tuple(words)

    def text(self, tokens: Sequence[Token]) -> str:
        return self.spell([tokens])[0]

    def _ending(self, token: Token, following: Token | None) -> tuple[str, str]:
        text = token.text
        if following is None:
            return text, ""
        if token.ends_line and text[-1].isdigit() and re.match(r"[-‐‑–—]\.?\d", following.text):
            return text, ""
        if not token.ends_line or len(text) < 2 or following.text in self._between:
            return text, " "
        if text[-1] in _HYPHENS and following.text[0] in _HYPHENS and following.text[1:].isalpha():
            return text[:-1], ""  # Portuguese repeats a true hyphen on the next line.
        if text[-1] == "\u00ad":
            return (text[:-1] + "-" if text[-2].isdigit() else text), ""
        if text[-1] in _HYPHENS and self._is_one_word(text[:-1], following.text):
            return text[:-1], ""
        return text, "" if text[-1] in _HYPHENS + "–−/" else " "

    def _is_one_word(self, head: str, tail: str) -> bool:
        if not (head[-1].isalpha() and tail[0].isalpha()):
            return False
        capitalised = tail[0].isupper() and not head.isupper()
        head, tail = _bare(head), _bare(tail)
        if head + tail in self._words:
            return True
        if capitalised or f"{head}-{tail}" in self._words:
            return False
        if head in self._prefixes or (tail in self._pronouns and head in self._words):
            return False
        return not (head in self._words and tail in self._words and len(tail) > 3)
