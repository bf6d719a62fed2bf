"""Finds in the text the headings that a document's bookmarks, printed contents and tags list."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from vade.clinical.terms import fold
from vade.document import Kind
from vade.readers.tree.numbering import number_of
from vade.readers.tree.part import CAPTION, Entry, Part

_STALE = 4  # pages; contents are often not made anew after the last edit


def key(text: str) -> str:
    """A heading's letters, without the number that one listing gives and another leaves out."""
    number = number_of(text)
    words = text[number.length :] if number and number.length < len(text) else text
    return re.sub(r"[\W\d_]", "", fold(words))


class Listing(NamedTuple):
    levels: dict[Part, int]
    ends: dict[Part, int]
    """The last page of a section that is ended by a heading which the text lacks: a picture."""


def locate(entries: Sequence[Entry], parts: Sequence[Part], *, exact: bool) -> Listing:
    """`exact`: the entries' pages are the file's, not those printed."""
    openings: dict[str, list[tuple[Part, str]]] = defaultdict(list)
    for part in parts if entries else ():
        if part.block.kind is not Kind.ROW and len(part.text) < 300 and not part.block.apparatus:
            letters = key(part.text)
            openings[letters[:5]].append((part, letters))
    matches = []
    for entry in entries:
        wanted = key(entry.text)
        alike = [
            (part, (part.block.page or 0) - entry.page, letters != wanted)
            for part, letters in openings.get(wanted[:5], ())
            if wanted and _is_same(wanted, letters)
        ]
        matches.append(alike)
    offsets = Counter(offset for alike in matches for _, offset, _ in alike if len(alike) < 3)
    shift = 0 if exact or not offsets else offsets.most_common(1)[0][0]
    levels: dict[Part, int] = {}
    ends: dict[Part, int] = {}
    opened: list[Part] = []
    for entry, alike in zip(entries, matches, strict=True):
        free = [
            (abs(offset - shift), inexact, -part.style.size, not part.style.bold, number)
            for number, (part, offset, inexact) in enumerate(alike)
            if part not in levels and abs(offset - shift) <= (0 if exact else _STALE)
        ]
        if CAPTION.match(entry.text):
            continue
        ended = [part for part in opened if levels[part] >= entry.level]
        opened = opened[: len(opened) - len(ended)]
        if free:
            part, offset, _ = alike[min(free)[-1]]
            levels[part] = entry.level
            opened.append(part)
            shift = offset
        else:
            ends |= {
                p: entry.page + shift for p in ended if (p.block.page or 0) <= entry.page + shift
            }
    return Listing(levels, ends)


def _is_same(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return long.startswith(short) and len(short) >= 0.6 * len(long)
