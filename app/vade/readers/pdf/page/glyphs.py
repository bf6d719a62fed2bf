"""Reads a PDF page's characters into sheets of words, faithfully."""

import re
import unicodedata
from bisect import bisect
from collections import defaultdict
from functools import lru_cache
from typing import Any

import pymupdf

from vade.document import Rect
from vade.readers.pdf.page.canvas import FLAGS as FLAGS
from vade.readers.pdf.page.canvas import Canvas, text_of
from vade.readers.pdf.page.corrections import amend, mark_struck
from vade.readers.pdf.page.drawings import read_drawings, underline, with_drawn_bullets
from vade.readers.pdf.page.forms import take_boxes
from vade.readers.pdf.page.fractions import join_stacked_fractions, with_slanted_fractions
from vade.readers.pdf.page.hidden import mark_hidden
from vade.readers.pdf.page.shapes import read_shapes
from vade.readers.pdf.page.symbols import decoded, read_by_shape
from vade.readers.pdf.scripts import as_printed, untangled
from vade.readers.pdf.sheet import (
    BULLETS,
    Box,
    Sheet,
    Style,
    Token,
    gather_runs,
    level,
    turned,
    union,
)
from vade.readers.type.inline import ORDINALS
from vade.readers.type.ticks import BOXES, SQUARES

_RAISED = str.maketrans(
    "0123456789+-−–()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
)
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_PIECE = re.compile(r"[☐☑☒]|[^☐☑☒\s\x00-\x1f\u200b\ufeff]+")
_BOLD = re.compile(r"bold|black|heavy|demi|-bd|\.BI?\b", re.IGNORECASE)
_ORNAMENT = re.compile(r"(?![☐☑☒✕✖✗✘])[\[\u2022-\u2024\u2043\u25a0-\u27bf]")
_NAKED_DECIMAL = re.compile(r"·\d")
_TICKS = "✓✔"
_MONOSPACED = 8
_OWN_SHEET = 30  # words; fewer than this in another direction are a tab or a label
_TALLEST_FONT = 1.6  # times its size


def read_sheets(page: pymupdf.Page) -> list[Sheet]:
    """The page's main direction first. There is always at least one sheet."""
    directions: dict[int, list[Token]] = defaultdict(list)
    canvas = Canvas(page)
    mark_hidden(canvas)
    join_stacked_fractions(canvas)
    mark_struck(page, canvas)
    gaps = amend(page, canvas)
    read_by_shape(canvas)
    for line in canvas.lines:
        _read_line(line, page.number + 1, line["quarters"], directions[line["quarters"]])
    for gap, quarters in gaps:
        _close(gap, directions[quarters])
    ranked = sorted(directions, key=lambda quarters: -len(directions[quarters])) or [0]
    take_boxes(page, canvas.drawings, directions[0])
    sheets: list[Sheet] = []
    for quarters in ranked:
        tokens = directions[quarters]
        if sheets and len(tokens) < _OWN_SHEET:
            for token in tokens:
                token.x0, token.y0, token.x1, token.y1 = turned(token.rect, ranked[0])
            sheets[0].sideways += tokens
            continue
        sheet = Sheet(page.number + 1, turned(unrotated(page), quarters), [], quarters)
        sheet.pictures = canvas.pictures
        sheet.graphics += [turned(picture, quarters) for picture in canvas.pictures]
        read_drawings(canvas.drawings, sheet)
        sheet.shapes = read_shapes(canvas.drawings, quarters)
        underline(tokens, sheet)
        sheet.runs = gather_runs(
            with_drawn_bullets(_attach_marks(_once(as_printed(tokens))), sheet)
        )
        sheets.append(sheet)
    return sheets


def unrotated(page: pymupdf.Page) -> Rect:
    x0, y0, x1, y1 = page.rect * page.derotation_matrix
    return x0, y0, x1, y1


def _read_line(line: dict[str, Any], page: int, quarters: int, tokens: list[Token]) -> None:
    main = max(line["spans"], key=lambda span: (len(span["chars"]) > 1, span["size"]))
    open_token: Token | None = None
    for span in line["spans"]:
        apart = not quarters and untangled(span)
        chars = span["chars"]
        text = decoded(text_of(span), span["font"])
        style = _style(span["font"], round(span["size"] * 2) / 2, span["flags"], span["color"])
        if (
            style.bold
            and not quarters
            and not span["flags"] & _MONOSPACED
            and _has_small_capitals(chars)
        ):
            style = style._replace(small_caps=True)
        shift = _shift(span, main, quarters)
        if span["ascender"] - span["descender"] > _TALLEST_FONT:
            _trim(span, quarters)
        end = 0
        for piece in _PIECE.finditer(text):
            first, last = chars[piece.start()]["bbox"], chars[piece.end() - 1]["bbox"]
            # A plain word's ends are already in order.
            plain = not quarters and first[1] == last[1] and first[0] <= last[0]
            rect = (first[0], first[1], last[2], last[3]) if plain else union(first, last)
            word, end = piece[0], piece.end()
            if not word.isascii():
                word = unicodedata.normalize("NFC", word)
            if piece.start() > 0 or apart:
                open_token = None
            if shift:
                word = _shifted(word, shift, open_token.text if open_token else "")
            if open_token and (shift or not _parts(open_token, word, style)):
                _extend(open_token, word, rect, quarters, None if shift else style)
                continue
            if len(word) > 1 and word[0] in BULLETS and not _NAKED_DECIMAL.match(word):
                mark = word[0] if word[0] in SQUARES else "•"
                tokens.append(Token(mark, *turned(first, quarters), style, page, first))
                word = word[1:]
            x0, y0, x1, y1 = turned(rect, quarters) if quarters else rect
            open_token = Token(word, x0, y0, x1, y1, style, page, rect, "ocr" in span)
            if (
                word == "•"
                and tokens
                and len(tokens[-1].text) == 1
                and _overprints(open_token, tokens[-1])
            ):
                tokens.pop()  # the letter that the bullet's font files it under
            tokens.append(open_token)
        if end < len(text) or apart:
            open_token = None


def _trim(span: dict[str, Any], quarters: int) -> None:
    """Cambria makes room for mathematics, so its letters' boxes would reach over five lines."""
    for char in span["chars"]:
        x0, _, x1, _ = turned(char["bbox"], quarters)
        foot = turned(char["origin"] * 2, quarters).y0
        char["bbox"] = turned((x0, foot - span["size"], x1, foot + 0.3 * span["size"]), -quarters)


@lru_cache(1024)
def _style(font: str, size: float, flags: int, colour: int) -> Style:
    bold = bool(flags & 16 or _BOLD.search(font))
    italic = bool(flags & 2 or re.search(r"\.B?I\b", font))
    # One face is often embedded several times, under names that differ in these ways.
    face = re.sub(r"\+\w+$|PS|MT|[\W_]|(?<=^CIDFont).*|(?i:bold|italic|oblique|regular)", "", font)
    return Style(size, bold, italic, _hue(colour), face=face)


def _has_small_capitals(chars: list[dict[str, Any]]) -> bool:
    """They are filed as lower case, but their R and T are as wide as their E."""
    widths = {char["c"]: char["bbox"][2] - char["bbox"][0] for char in chars}
    narrow = [widths[letter] for letter in "rt" if letter in widths]
    return bool(narrow) and min(narrow) > 0.93 * widths.get("e", float("inf"))


def _hue(colour: int) -> int:
    """Zero for any of the near-blacks that pass for black."""
    return colour if max(colour.to_bytes(4)[1:]) > 80 else 0


def _shift(span: dict[str, Any], main: dict[str, Any], quarters: int) -> int:
    """1 for a superscript, -1 for a subscript."""
    if span["size"] > 0.87 * main["size"]:
        return 0
    rise = turned(main["origin"] * 2, quarters).y0 - turned(span["origin"] * 2, quarters).y0
    return 1 if rise > 0.15 * main["size"] else -1 if rise < -0.08 * main["size"] else 0


def _shifted(word: str, shift: int, before: str) -> str:
    """Keeps "10⁹" from reading as 109, while "1st" and "B12" stay as they are searched for."""
    if shift < 0:
        return word if before[-1:].isalpha() else word.translate(_LOWERED)
    if before[-1:].isdigit() and word in (*ORDINALS, "o"):
        return "°" if word == "o" else word
    return word if re.search("[a-zA-Z]{3}", word) else word.translate(_RAISED)


def _parts(token: Token, word: str, style: Style) -> bool:
    """Whether a change of typeface stands in for a space: "*H. pylori*Infection"."""
    if {token.text, word} & {"•", *BOXES, *SQUARES}:
        return True
    changed = (token.style.bold, token.style.italic) != (style.bold, style.italic)
    lettered = len(token.text) > 2 and token.text[-2].isalpha() and word[:2].isalpha()
    return changed and lettered and len(word) > 1 and token.text[-1] not in "-/"


def _extend(token: Token, word: str, rect: Rect, quarters: int, style: Style | None) -> None:
    if style and token.text[-1].isalpha() and style.size < token.style.size and word.isalpha():
        token.style = token.style._replace(small_caps=True)
    elif style and not any(char.isalnum() and char < "\u00b2" for char in token.text):
        token.style = style
    token.text = with_slanted_fractions(token.text + word)
    token.rect = union(token.rect, rect)
    token.x0, token.y0, token.x1, token.y1 = turned(token.rect, quarters)


def _close(gap: Box, tokens: list[Token]) -> None:
    """Lets a word reach over what was taken from its line, lest the gap pass for a tab."""
    reach = gap.y1 - gap.y0
    beside = [token for token in tokens if level(gap, token)]
    before = [token for token in beside if gap.x0 - reach < token.x1 and token.x0 < gap.x1 - 1]
    if before:
        before[-1].x1 = max(before[-1].x1, gap.x1)
    elif after := [token for token in beside if abs(token.x0 - gap.x1) < reach]:
        after[0].x0 = gap.x0


def _overprints(token: Token, other: Token) -> bool:
    return token.x0 < other.x1 - 1 and other.x0 < token.x1 + 1 and level(token, other)


def _once(tokens: list[Token]) -> list[Token]:
    """Without the second printing that makes a word look bold or shadowed, and with any ornament
    that opens a line read as a bullet."""
    printed: dict[str, list[Token]] = defaultdict(list)
    kept: list[Token] = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        same = printed[token.text]
        if same and any(_overprints(token, other) for other in same[-4:]):
            continue
        same.append(token)
        if len(token.text) == 1 and _ORNAMENT.match(token.text):
            opens = not (kept and level(kept[-1], token) and kept[-1].x0 < token.x0)
            if opens and (token.text not in _TICKS or _leads(token, following)):
                token.text = "•"
        kept.append(token)
    return kept


def _leads(tick: Token, word: Token | None) -> bool:
    """A tick that no word follows is a table's "yes", not a bullet."""
    if word is None or not level(tick, word) or not word.text[0].isalnum():
        return False
    return word.x0 - tick.x1 < 3 * word.style.size


def _attach_marks(tokens: list[Token]) -> list[Token]:
    """Joins a superscript that was drawn apart from its line to the word it follows."""
    kept = []
    by_foot = sorted(tokens, key=lambda token: token.y1)
    feet = [token.y1 for token in by_foot]
    for before, token in zip([None, *tokens], tokens, strict=False):
        host = None
        if len(token.text) <= 2 and before and not (level(before, token) and before.x0 < token.x0):
            lower = by_foot[bisect(feet, token.y1) : bisect(feet, token.y1 + 4 * token.style.size)]
            host = next((word for word in lower if _bears(word, token)), None)
            if not host and any(_opens(token, word) for word in lower):
                token.text = _shifted(token.text, 1, "")
        if host:
            host.text += _shifted(token.text, 1, host.text)
            host.rect, host.x1 = union(host.rect, token.rect), token.x1
        else:
            kept.append(token)
    return kept


def _opens(mark: Token, word: Token) -> bool:
    return -1 < word.x0 - mark.x1 < 0.4 * word.style.size and _is_raised(mark, word)


def _bears(word: Token, mark: Token) -> bool:
    return -1 < mark.x0 - word.x1 < 0.4 * word.style.size and _is_raised(mark, word)


def _is_raised(mark: Token, word: Token) -> bool:
    size = word.style.size
    return mark.style.size < 0.87 * size and word.y0 < mark.y1 < word.y1 - 0.15 * size
