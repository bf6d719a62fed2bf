"""People's names: after a title, a label or a relation, or by their look alone."""

import re
from collections.abc import Iterator, Mapping

from vade.clinical.lists import word_list
from vade.workspaces.patients.deidentify.identifier import Identifier, Kind
from vade.workspaces.patients.deidentify.likeness import (
    acts,
    has_particulars,
    is_eponym,
    joins,
    looks_like_name,
)
from vade.workspaces.patients.deidentify.words import Word, Words

_LONGEST = 6
_FIELDS = ("credential", "number", "telephone", "address", "label", "title", "facility")
_GAPS = {
    "title": re.compile(r"\.?(?: ?|\r?\n)|: ?"),
    "post": re.compile(r"\.? "),
    "name_label": re.compile(r"[* \xa0]*[:|–-][*\t ]*"),
    "label": re.compile(r"[* \xa0]*[:|–-][*\t ]*"),
    "greeting": re.compile(r",?\s{1,6}"),
    "relative": re.compile(r",? \(?|: | [-–] "),
    "role": re.compile(r",? \(?|: | [-–] "),
}
"""What may stand between each kind of introduction and a name, the surest first."""


def names(words: Words) -> Iterator[Identifier]:
    named: dict[str, Kind] = {}
    at = reached = 0
    while at < len(words.all):
        first, end, kind = at, at, Kind.NAME
        introduction = _introduction(words, at)
        if introduction and _is_introduced(words, at, introduction):
            end = _end(words, at, sure=introduction in ("title", "name_label", "label"))
        elif looks_like_name(words, at) or _is_home(words, at):
            end = _end(words, at, sure=False)
            while first > max(reached, at - 3) and _may_precede(words, first - 1):
                first -= 1
            placed = words[first - 1].has("within", "lives") and not words[first].has("name")
            if placed or any(word.has("town") for word in words.all[first:end]):
                kind = Kind.PLACE
        if end > at:
            yield Identifier(kind, words[first].start, words[end - 1].end)
            own = (word for word in words.all[first:end] if not word.has("particle"))
            named |= {word.folded: kind for word in own if len(word.written) > 2}
            reached = end
        at = max(end, at + 1)
    yield from repeated(words, named)


def repeated(words: Words, named: Mapping[str, Kind]) -> Iterator[Identifier]:
    """Every place where a word of a name stands as a name: "Mr Long", not "long QT"."""
    for at, word in enumerate(words.all):
        parts = [word.folded, *(word.folded.split("-") if word.capital else ())]
        kind = next((named[part] for part in parts if part in named), None)
        if not kind or word.has("dosed") or is_eponym(words, at):
            continue
        if word.capital:
            meant = word.is_taken and word.opens and not acts(words, word)
        else:
            acting = not word.is_taken and word.opens and acts(words, word)
            meant = _is_everyday(words, word) and not acting
        if not meant:
            yield Identifier(kind, word.start, word.end)


def _is_everyday(words: Words, word: Word) -> bool:
    return (
        word.is_taken
        or word.has("everyday")
        or (words.is_english(word) and words.is_inflected(word))
    )


def _introduction(words: Words, at: int) -> str | None:
    before, gap = words[at - 1], words[at].gap
    kinds = (kind for kind, fits in _GAPS.items() if before.has(kind) and fits.fullmatch(gap))
    return next(kinds, None) if before.closes else None


def _is_introduced(words: Words, at: int, introduction: str) -> bool:
    word, before = words[at], words[at - 1]
    if word.has("title", "post") or (word.has(*_FIELDS) and not word.has("name")):
        return False
    # "MS relapse" and "MR Brain" have no title in them.
    sure = introduction in ("title", "name_label") and not (
        before.shouted and not word.shouted and words.is_common(word)
    )
    if not word.capital:
        unknown = len(word.written) > 3 and not words.is_english(word) and not words.is_common(word)
        foreign = not word.written.islower()
        surname = (
            sure and not word.is_taken and word.folded not in word_list("stopwords", words.language)
        )
        listed = word.has("name") and (surname or not _is_everyday(words, word))
        prefix = word.has("particle") and (sure or words[at + 1].has("name"))
        return unknown or foreign or listed or prefix
    if sure:
        grammar = word.folded in word_list("stopwords", words.language) and word.shouted
        return not grammar and word.folded not in ("unknown", "not", "the")
    if word.has("dosed") or is_eponym(words, at):
        return False
    if word.is_initial:
        return joins(words, at + 1) and words[at + 1].capital and not words[at + 1].has("term")
    if word.has("name") or (word.has("monthly") and word.gap != ": "):
        return True
    if word.is_taken or (word.shouted and len(word.written) < 5):
        return False
    # "Her son Clever" is a name; "Mother: Well" is not.
    direct = introduction in ("relative", "post") and word.gap == " " and not word.shouted
    # So is a word that is no verb and has a surname after it: "FATHER HECTOR GUTIERREZ".
    surname = joins(words, at + 1) and words[at + 1].capital and not words.is_common(words[at + 1])
    given = surname and not word.folded.endswith(("s", "ed", "ing"))
    return direct or given or not words.is_common(word)


def _is_home(words: Words, at: int) -> bool:
    """So in "lives in Bath"."""
    word, before = words[at], words[at - 1]
    spoken = before.has("lives") and before.closes and word.gap == " "
    if word.capital:
        return spoken and not word.is_taken and not word.shouted
    if word.has("town"):
        return spoken or (before.has("within") and not is_eponym(words, at))
    return (spoken or (before.folded == "from" and before.gap == ", ")) and words.is_unknown(word)


def _end(words: Words, at: int, sure: bool) -> int:
    """The end of the name that begins at a word."""
    end = at + 1
    while end < at + _LONGEST and _continues(words, at, end, sure):
        end += 1
    return end


def _continues(words: Words, first: int, at: int, sure: bool) -> bool:
    word, following, head = words[at], words[at + 1], words[first]
    # "PARK, JI-WOO", "Smith, John"
    turned = at == first + 1 and word.gap == ", " and word.capital and word.shouted == head.shouted
    named = word.has("name") or ((sure or word.shouted) and not words.is_common(word))
    inverted = turned and named and len(word.written) > 2 and not word.has("town")
    if not (joins(words, at) or (inverted and (sure or word.shouted or words[at + 1].is_initial))):
        return False
    if (
        word.has("particle")
        and joins(words, at + 1)
        and (following.capital or following.has("particle", "name"))
    ):
        return True
    after = words.text[word.end : word.end + 1]
    field = word.has(*_FIELDS, "dosed") or (after in (":", "/") and words.is_common(word))
    if field and not word.has("name"):
        return False
    if not word.capital:
        alone = sure and words.text[word.end : word.end + 2] in ("", "  ", ", ") and at == first + 1
        unknown = word.has("name") or alone or not words.is_english(word)
        unknown |= at == first + 1 and has_particulars(words, word)
        return not head.capital and not word.is_taken and len(word.written) > 2 and unknown
    if word.is_initial:
        last = after == "." or following.gap.startswith(("  ", "\n"))
        return word.written not in "AI" or last or (joins(words, at + 1) and following.capital)
    if word.has("name") or words[at - 1].is_initial:
        return True
    if word.shouted:
        return not words.is_common(word) and (head.shouted or len(word.written) > 3)
    # "Mr John Fit" ends in a surname, whatever else the word means.
    surname = sure and at == first + 1 and not joins(words, at + 1)
    return not word.is_taken or (surname and not word.has("ordinary", "relative", "role"))


def _may_precede(words: Words, at: int) -> bool:
    word, following = words[at], words[at + 1]
    if word.has("particle") and following.gap == " ":
        return True
    if not joins(words, at + 1) or not word.capital or word.has("title", "post", "role"):
        return False
    if word.is_initial:
        apart = word.gap[-1:].isspace() or (word.gap == "." and words[at - 1].is_initial)
        return (following.gap != " " or word.written not in "AI") and apart
    if word.shouted != following.shouted:
        return False
    # "From: Brooke Lindqvist" has a capital for a better reason than that it opens.
    bare = (word.opens or word.shouted) and not _introduction(words, at)
    everyday = bare and words.is_common(word)
    return word.has("name") or not (word.is_taken or everyday)
