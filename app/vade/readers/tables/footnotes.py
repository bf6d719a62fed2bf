"""Matches the footnotes under a table to the cells that refer to them."""

import re
from collections.abc import Iterator, Sequence

from vade.readers.language import is_english

_SIGNS = r"\*+|†+|‡+|§+|¶+"
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰ"
_PLAIN = str.maketrans(_RAISED, "0123456789abcdefgh")
_FOOTNOTE = re.compile(
    rf"({_SIGNS}|[{_RAISED}]+)|[\[(]({_SIGNS}|[a-zA-Z]|\d\d?)[\])]|([a-z])[.):]?\s"
)
_OPENS_WITH_A_WORD = re.compile(r"[aeoy] [a-zà-ÿ\d]")  # "a partir de", "o 250 mg"
_MARK = re.compile(rf"({_SIGNS}|[{_RAISED}]+)|\[([^\[\]]{{1,20}})\]|\(([a-z])\)")
_POWERED = re.compile(r"(?:(?<![a-z])[cmk]?m|(?<![\d.])10|⁻)$")
_GENERAL = re.compile(
    r"(?:notes?|n\.?b\.?|caution|warning)\s*:|(?:all )?(?:doses|dosages|values) (?:are|in) "
    r"|(?:notas?|remarques?|observa(?:ción|ciones|ção|ções)|obs\.?|aten(?:ción|ção)|advertencia"
    r"|attention(?= ))\s*:|(?:toutes )?les (?:doses|posologies|valeurs) sont "
    r"|(?:todas )?(?:las dosis|los valores) (?:son|están|se) |(?:todas )?as doses (?:são|estão) ",
    re.IGNORECASE,
)


def footnote_mark(text: str) -> str:
    """The mark with which a footnote opens, or "" for any other text."""
    found = _FOOTNOTE.match(text)
    if not is_english() and _OPENS_WITH_A_WORD.match(text):
        return ""
    return found[found.lastindex or 0].translate(_PLAIN) if found else ""


def _marks(text: str) -> Iterator[str]:
    for found in _MARK.finditer(text):
        if found[0][0] in _RAISED[:10] and _POWERED.search(
            text, max(0, found.start() - 3), found.start()
        ):
            continue  # m² and 10⁹ cite nothing.
        yield from (
            mark.strip() for mark in found[found.lastindex or 0].translate(_PLAIN).split(",")
        )


def is_footnote(text: str) -> bool:
    return bool(footnote_mark(text) or _GENERAL.match(text))


class Footnotes:
    def __init__(self, notes: Sequence[str]) -> None:
        self._marked = {mark: note for note in notes if (mark := footnote_mark(note))}
        self._general = [note for note in notes if _GENERAL.match(note)]

    def with_own(self, notes: Sequence[str]) -> "Footnotes":
        """For a part of the table whose own footnotes may use the same marks."""
        return Footnotes([*self._marked.values(), *self._general, *notes]) if notes else self

    def of(self, texts: Sequence[str]) -> list[str]:
        """Those that these texts refer to, and those that speak of the whole table."""
        marks = (mark for text in texts for mark in _marks(text)) if self._marked else ()
        return [*(self._marked[mark] for mark in marks if mark in self._marked), *self._general]
