"""Scripts that are not printed in the order in which they are typed, and so searched for."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from vade.readers.pdf.page.canvas import Char, Span, text_of
from vade.readers.pdf.sheet import Token, level

_LEFTWARD = re.compile(r"[\u05d0-\u05ea\u0620-\u064a\u066e-\u06d3\ufb1d-\ufdff\ufe70-\ufefc]")
# Vowels that are printed before their consonant: in Hindi, Bengali, Punjabi, Gujarati, Tamil...
_VOWEL = r"[\u093f\u09bf\u09c7\u09c8\u0a3f\u0abf\u0bc6-\u0bc8\u0d46-\u0d48]"
_CONSONANT = (
    r"[\u0915-\u0939\u0995-\u09b9\u0a15-\u0a39\u0a95-\u0ab9\u0b95-\u0bb9\u0d15-\u0d39]"
    r"[\u093c\u09bc\u0a3c\u0abc]?"
)
_AS_PRINTED = re.compile(
    rf"({_VOWEL})((?:{_CONSONANT}[\u094d\u09cd\u0a4d\u0acd\u0d4d])*{_CONSONANT})"
)
_MIRRORED = str.maketrans("()[]", ")(][")


def untangled(span: Span) -> bool:
    """Regroups an Arabic or Hebrew span into words, and says whether it was one.

    MuPDF turns each word round, but leaves spaces, numbers and stops beside the wrong word.
    """
    chars: list[Char] = span["chars"]
    if not _LEFTWARD.search(text_of(span)):
        return False
    pieces = [chars[:1]]
    for last, char in pairwise(chars):
        (a0, _, a1, _), (b0, _, b1, _) = last["bbox"], char["bbox"]
        if " " in (last["c"], char["c"]) or max(a0, b0) - min(a1, b1) > 0.2 * span["size"]:
            pieces.append([char])
        else:
            # It turns the two letters of the ligature "لا" round too.
            tied = char["c"] == "ل" and last["c"] in "اأإآ" and a1 - a0 < 0.01
            pieces[-1].insert(len(pieces[-1]) - tied, char)
    pieces.sort(key=lambda piece: min(char["bbox"][0] for char in piece))
    span["chars"] = []
    for _, group in groupby(pieces, lambda piece: piece[0]["c"] == " "):
        word = list(group)
        turned = any(_LEFTWARD.match(char["c"]) for piece in word for char in piece)
        span["chars"] += [char for piece in (word[::-1] if turned else word) for char in piece]
    return True


def as_printed(tokens: list[Token]) -> list[Token]:
    """A page's words with each line from the left, as layout needs, and each word as typed."""
    if max((max(token.text) for token in tokens), default="") < "\u05d0":
        return tokens
    # No typed word opens with such a vowel, so then the page has them all where they are printed.
    if any(_AS_PRINTED.match(token.text) for token in tokens):
        for token in tokens:
            token.text = _AS_PRINTED.sub(r"\2\1", token.text)
    if not any(map(_is_leftward, tokens)):
        return tokens
    lines: list[list[Token]] = []
    for token in tokens:
        if lines and level(lines[-1][-1], token):
            lines[-1].append(token)
        else:
            lines.append([token])
    for line in (line for line in lines if any(map(_is_leftward, line))):
        line.sort(key=lambda token: token.x0)
        for token in filter(_is_leftward, line):
            if re.match(r"[)\]]\w|.*\w[(\[]\W*$", token.text):
                token.text = token.text.translate(_MIRRORED)
    return [token for line in lines for token in line]


def as_read(tokens: Sequence[Token]) -> Sequence[Token]:
    """A paragraph's or a cell's words, of which Arabic and Hebrew ones are read from the right."""
    text = "".join(token.text for token in tokens)
    if not _LEFTWARD.search(text):
        return tokens
    leftward = 3 * len(_LEFTWARD.findall(text)) > sum(map(str.isalpha, text))
    ends = [at for at, token in enumerate(tokens, 1) if token.ends_line]
    lines = (tokens[a:b] for a, b in zip([0, *ends], [*ends, len(tokens)], strict=True))
    return [token for line in lines for token in _line(line, leftward)]


def _line(line: Sequence[Token], leftward: bool) -> Iterator[Token]:
    """Words in Latin letters keep their order, with the numbers among them: "Amoxil 250 mg"."""
    stretches = []
    for turned, group in groupby(line, _is_leftward):
        words = list(group)
        lettered = any(char.isalpha() for token in words for char in token.text)
        if leftward and lettered and not turned:
            # A number that is read before its unit is printed to the right of it.
            opens = len(words) == 2 and words[0].text.isalpha() and words[1].text[0].isdigit()
            turned = opens and words[0].text.islower() and len(words[0].text) < 4
        stretches.append(words[::-1] if turned or (leftward and not lettered) else words)
    for words in reversed(stretches) if leftward else stretches:
        yield from words


def _is_leftward(token: Token) -> bool:
    return _LEFTWARD.search(token.text) is not None
