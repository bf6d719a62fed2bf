"""People's names: after a title, a label or a relation, or by their look alone."""

import re
from collections.abc import Iterator

from vade.clinical.lists import word_list
from vade.patients.deidentify.identifier import Identifier, Kind
from vade.patients.deidentify.words import Word, Words

_LONGEST = 6
_SPACE = re.compile(r"[ \xa0]|\r?\n")
_DOES = re.compile(
    r"(?:['’]s\b|,? \(?(?:aged? )?\d\d?\b|,? (?:is|was|has|had|says|said|reports|came|attended|presented|presents|lives|will|and (?:her|his))\b)"
)
_NEVER = ("credential", "number", "telephone", "address", "label", "title", "facility")


def names(words: Words) -> Iterator[Identifier]:
    found = []
    at = 0
    while at < len(words.all):
        end, kind = _introduced(words, at), Kind.NAME
        if end == at and _looks_like_name(words, at):
            end = _extended(words, at, sure=False)
            first = at
            while (
                at - first < 3
                and _joins(words, first)
                and not (found and first <= found[-1][1])
                and _may_precede(words, first - 1)
            ):
                first -= 1
            at = first
            placed = at and words.all[at - 1].has("within") and not words.is_listed(words.all[at])
            if placed or any(word.has("town") for word in words.all[at:end]):
                kind = Kind.PLACE
        if end > at:
            found.append((at, end, kind))
        at = max(end, at + 1)
    yield from (Identifier(kind, words.all[a].start, words.all[b - 1].end) for a, b, kind in found)
    named = {
        w.folded: kind
        for a, b, kind in found
        for w in words.all[a:b]
        if len(w.written) > 2 and not w.has("particle")
    }
    yield from repeated(words, named)


def repeated(words: Words, named: dict[str, Kind]) -> Iterator[Identifier]:
    """Every other place where a word of a name stands as a name: "Mr Long", not "long QT"."""
    for at, word in enumerate(words.all):
        kind = named.get(word.folded) or next(
            (named[p] for p in word.folded.split("-") if p in named and word.capital), None
        )
        if not kind or _is_eponym(words, at) or word.has("dosed"):
            continue
        common = (
            word.tags - {"town"} or words.is_common(word)
            if word.capital
            else words.is_english(word) and (word.tags or _is_inflected(words, word))
        )
        if not common or (
            word.capital and (not word.opens or _DOES.match(words.text, word.end) or not word.tags)
        ):
            yield Identifier(kind, word.start, word.end)


def _is_inflected(words: Words, word: Word) -> bool:
    return any(
        words.is_english(Word(0, 0, word.written + ending))
        for ending in ("ed", "d", "ing", "ly", "ful")
    )


def _introduced(words: Words, at: int) -> int:
    """The end of the name that the words before announce at a word; that word if none."""
    word, before, gap = words.all[at], words.all[at - 1], words.gap(at)
    if (
        not at
        or not before.closes
        or (word.has(*_NEVER) and not words.is_listed(word))
        or word.has("title")
    ):
        return at
    titled = (
        before.has("title")
        and re.fullmatch(r"\.? ?|\.?\r?\n|[:.] ?", gap)
        and not (
            before.written in ("MR", "MS", "DR") and not word.shouted and words.is_common(word)
        )
    )
    if (
        titled
        and before.folded
        in ("doctor", "nurse", "sister", "midwife", "chief", "master", "miss", "lady", "o", "mama")
        and (word.tags - {"town"} or (gap != " " and words.is_common(word)))
        and not words.is_listed(word)
    ):
        return at
    labelled = before.has("label") and re.fullmatch(r"(?:['’]s)?[* ]*[:|–-][*\t ]*", gap)
    greeted = before.has("greeting") and re.fullmatch(r",?\s{1,6}", gap)
    related = (
        before.has("relative", "role", "label")
        and re.fullmatch(r",? \(?|: | [-–] ", gap)
        and before.folded not in ("to", "from")
    )
    sure = bool(titled or (labelled and before.folded.endswith(("name", "names"))))
    if not word.capital:
        strange = not words.is_english(word) and not word.tags and len(word.written) > 3
        listed = words.is_listed(word) and not _is_inflected(words, word) and not word.tags
        if (titled or labelled or related) and (
            listed or (strange and (sure or labelled)) or (word.has("particle") and sure)
        ):
            return _extended(words, at, sure)
        return at
    if (
        sure
        and word.folded
        not in word_list("stopwords") - {"a", "i", "will", "may", "do", "he", "an", "so"}
        and word.folded not in ("unknown", "not")
    ):
        return _extended(words, at, sure)
    initial = (
        len(word.written) == 1
        and _joins(words, at + 1)
        and words.all[at + 1].capital
        and not words.all[at + 1].has("term")
    )
    if (labelled or greeted or related) and not word.has("dosed") and not _is_eponym(words, at):
        short = word.shouted and len(word.written) < 5 and not words.is_listed(word)
        calendar = word.folded in ("may", "june", "april", "will") and gap != ": "
        if (
            initial
            or calendar
            or words.is_listed(word)
            or not (
                short
                or len(word.written) == 1
                or word.tags - {"town"}
                or (
                    words.is_common(word)
                    and (gap != " " or not before.has("relative") or word.shouted)
                )
            )
        ):
            return _extended(words, at, bool(labelled))
    return at


def _joins(words: Words, at: int) -> bool:
    """Whether a word may be of one name with the word before it."""
    if not 0 < at < len(words.all):
        return False
    gap = words.gap(at)
    return gap in (" ", "\xa0") or (len(words.all[at - 1].written) == 1 and gap in (".", ". "))


def _extended(words: Words, at: int, sure: bool) -> int:
    """The end of the name that begins at a word."""
    first, end = words.all[at], at + 1
    while end < min(len(words.all), at + _LONGEST):
        word = words.all[end]
        # "PARK, JI-WOO"
        turned = (
            end == at + 1
            and words.gap(end) == ", "
            and word.capital
            and word.shouted == first.shouted
            and (words.is_listed(word) or not words.is_common(word))
            and (sure or word.shouted)
            and len(word.written) > 2
            and not word.has("town")
        )
        if not (_joins(words, end) or turned):
            break
        following = words.all[end + 1] if _joins(words, end + 1) else None
        field = (
            words.text[word.end : word.end + 1] in (":", "/")
            and not words.is_listed(word)
            and words.is_common(word)
        )
        if word.has("particle") and following and (following.capital or following.has("particle")):
            fits = True
        elif field or (word.has(*_NEVER, "dosed") and not words.is_listed(word)):
            fits = False
        elif not word.capital:
            fits = (
                not first.capital
                and not word.tags
                and (words.is_listed(word) or not words.is_english(word))
                and len(word.written) > 2
            )
        elif len(word.written) == 1:
            fits = (
                word.written not in "AI"
                or words.text[word.end : word.end + 1] == "."
                or bool(following and following.capital)
            )
        elif word.shouted and not first.shouted:
            fits = words.is_listed(word) or (len(word.written) > 3 and not words.is_common(word))
        else:
            alone = len(words.all[end - 1].written) == 1
            fits = (
                alone
                or words.is_listed(word)
                or not (word.tags - {"town", "street"} or (word.shouted and words.is_common(word)))
                or (
                    end == at + 1
                    and not word.shouted
                    and not word.has("ordinary", "relative", "role")
                    and following is None
                    and sure
                )
            )
        if not fits:
            break
        end += 1
    return end


def _may_precede(words: Words, at: int) -> bool:
    word = words.all[at]
    if len(word.written) == 1:
        return (
            word.capital
            and (words.gap(at + 1) != " " or word.written not in "AI")
            and (not at or words.gap(at)[-1].isspace())
        )
    if not word.capital or word.shouted != words.all[at + 1].shouted or word.has("title", "role"):
        return False
    return words.is_listed(word) or (
        not word.tags and not ((word.opens or word.shouted) and words.is_common(word))
    )


def _is_eponym(words: Words, at: int) -> bool:
    for following in range(at + 1, min(len(words.all), at + 3)):
        if words.gap(following) not in (" ", "'", "’", "' ", "’ ", "'s ", "’s "):
            return False
        word = words.all[following]
        if word.has("eponym"):
            # "Mary's fever" is Mary's; "Murphy's sign" is not Murphy's.
            owned = word.folded in _OWNED and "s" in words.text[words.all[at].end : word.start]
            return not owned or words.all[at].has("term")
        if word.written != "s" and not word.capital:
            return False
    return False


_OWNED = frozenset(
    {
        "fever",
        "ulcer",
        "fracture",
        "cyst",
        "tumour",
        "tumor",
        "catheter",
        "tube",
        "line",
        "drain",
        "chart",
        "diet",
        "breathing",
        "operation",
        "stool",
        "risk",
        "angina",
        "regimen",
        "bag",
        "score",
        "murmur",
    }
)


def _looks_like_name(words: Words, at: int) -> bool:
    word = words.all[at]
    if not word.capital or len(word.written) < 2 or word.has("dosed") or _is_eponym(words, at):
        return False
    following = words.all[at + 1] if at + 1 < len(words.all) else None
    if word.has("town"):
        return True
    if (
        following
        and not word.tags
        and not word.shouted
        and (
            (following.has("credential") and words.gap(at + 1) in (" ", ", "))
            or (
                following.has("relative", "role")
                and words.gap(at + 1) == " ("
                and not words.is_common(word)
            )
        )
    ):
        return True
    paired = (
        following is not None
        and _joins(words, at + 1)
        and following.capital
        and following.shouted == word.shouted
        and len(following.written) > 1
        and (words.is_listed(following) or not following.tags)
    )
    turned = (
        following is not None
        and words.gap(at + 1) == ", "
        and word.shouted
        and following.shouted
        and (words.is_listed(following) or not (words.is_english(following) or following.tags))
        and len(following.written) > 3
    )
    if words.is_listed(word):
        if word.has("term") and not (paired and not following.has("term") if following else False):
            return False
        if word.shouted and len(word.written) < 4:
            return paired and not words.is_common(following) if following else False
        everyday = word.tags or _is_inflected(words, word) or word.folded in _EVERYDAY
        if not everyday or turned or _DOES.match(words.text, word.end):
            return not word.has("term") or paired
        if word.opens or word.shouted:
            return (
                paired
                and following is not None
                and (words.is_listed(following) or not words.is_common(following))
            )
        return True
    if words.is_common(word) or len(word.written) < 3:
        return False
    if word.shouted:
        return (
            len(word.written) > 3
            and not words.is_english(word)
            and _is_sayable(word)
            and (
                turned
                or (
                    paired
                    and following is not None
                    and len(following.written) > 3
                    and _is_sayable(following)
                    and not words.is_common(following)
                )
                or len(word.written) > 6
            )
        )
    if not re.fullmatch(
        r"(?:(?:Mc|Mac|De|Le|Di|[OD]['’])?[^\W\d_][^A-Z-]+-?)+", word.written[:24]
    ) or re.search(r"[a-z][A-Z]+\b|[A-Z]{2}", word.written):
        return False
    if not words.is_english(word):
        return _is_sayable(word) and not re.match(
            r" ?\d+(?:\.\d+)? ?(?:mg|mcg|g|ml|%|units?|iu)\b", words.text[word.end : word.end + 16]
        )
    return not word.opens or (paired and following is not None and not words.is_common(following))


_EVERYDAY = frozenset(
    {
        "patience",
        "faith",
        "comfort",
        "gift",
        "precious",
        "innocent",
        "young",
        "white",
        "amber",
        "iris",
        "crystal",
        "west",
        "pearl",
        "ray",
        "hall",
        "charity",
        "christian",
        "olive",
        "violet",
    }
)


def _is_sayable(word: Word) -> bool:
    """Whether it has the vowels of a name and not the consonants of an abbreviation."""
    return (
        bool(re.search("[aeiouy]", word.folded))
        and not re.search("[^aeiouyhwlrnm]{4}", word.folded)
        or not word.folded.isascii()
    )
