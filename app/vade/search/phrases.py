"""Words and quoted phrases as they were typed, and where a text has exactly those."""

import re
from dataclasses import dataclass

from vade.clinical.terms import MARKS, TOKEN, fold, terms, words
from vade.errors import VadeError
from vade.translation import tr

LONGEST = 300
QUOTES = '"“”„«»'
_PART = re.compile(rf"[{QUOTES}]([^{QUOTES}]*)[{QUOTES}]?|([^\s{QUOTES}]+)")
_PIECE = re.compile(rf"\d+(?:[.,·]\d+)*|{TOKEN.pattern}|[^\s\-‐-―]")
_GAP = r"[\s\-‐-―]"
_UNSPACED = "\u3040"
"""From here on, scripts put no space between their words."""

Span = tuple[int, int]


@dataclass(frozen=True)
class Phrase:
    text: str
    pattern: re.Pattern[str]
    """For folded text."""

    @property
    def letters(self) -> str:
        """Its words and numbers, without its signs."""
        return " ".join(words(self.text))

    @property
    def terms(self) -> list[str]:
        """What the keyword index holds wherever it occurs."""
        whole = re.sub(r"\w+\*", " ", self.text)
        return [term for term in terms(whole) if len(term) > 1]

    def spans(self, text: str) -> list[Span]:
        found = [match.span() for match in self.pattern.finditer(fold(text))]
        if not found or text.isascii():
            return found
        # Folding changes a word's length: "ﬁ" becomes two letters, and an Arabic vowel mark none.
        origins = [at for at, letter in enumerate(text) for _ in fold(letter)]
        return [(origins[start], origins[end - 1] + 1) for start, end in found]


def phrases(typed: str) -> list[Phrase]:
    """Each quoted phrase, and each word outside quotes."""
    if len(typed) > LONGEST:
        raise VadeError(
            tr("That is too long to find. Give at most {most} characters.").format(most=LONGEST)
        )
    parts = (quoted or word for quoted, word in _PART.findall(typed))
    texts = [" ".join(part.split()).rstrip(".,;:?! ") for part in parts]
    distinct = {fold(text): text for text in texts if TOKEN.search(fold(text))}
    if not distinct:
        raise VadeError(tr("Type a word or a number to find."))
    return [Phrase(text, _pattern(folded)) for folded, text in distinct.items()]


def _pattern(folded: str) -> re.Pattern[str]:
    """Spaces and dashes are alike. Other signs count: "<5 kg" is not ">5 kg"."""
    pieces: list[str] = _PIECE.findall(folded)
    made = []
    for before, piece, after in zip(["", *pieces], pieces, [*pieces[1:], ""], strict=False):
        if piece == "*" and (before.isalnum() or TOKEN.fullmatch(before)):
            made.append(rf"(?:[^\W_]|[{MARKS}])*")
            continue
        opens, closes = _edges(piece)
        sign = "['’]" if piece in "'’" else re.escape(piece)
        # The look behind comes last, so that the search can skip ahead to the letters.
        made.append(f"{_GAP}*" * bool(before) + sign + opens + closes * (after != "*"))
    return re.compile("".join(made))


def _edges(piece: str) -> tuple[str, str]:
    """What keeps "5 mg" out of "2.5 mg", and "ors" out of "doctors"."""
    own = re.escape(piece)
    if piece[0].isdigit():
        return rf"(?<!\d{own})(?<!\d[.,·]{own})", r"(?![.,·]?\d)"
    if piece[0].isalpha() and piece[0] < _UNSPACED:
        return rf"(?<![^\W\d_]{own})(?<![{MARKS}]{own})", rf"(?![^\W_]|[{MARKS}])"
    return "", ""
