"""Addresses and named facilities."""

import re
from collections.abc import Iterator

from vade.patients.deidentify.identifier import Identifier, Kind
from vade.patients.deidentify.words import Words

_LONGEST = 7
_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}\b"
_POSTCODES = re.compile(
    rf"\b(?!\w{{2,3}} ?\d(?:BD|HR|ST|ND|RD|TH)\b){_POSTCODE}|(?<=[a-z], )[A-Z]{{2}} \d{{5}}(?:-\d{{4}})?\b"
)
_HOUSE = re.compile(
    r"(?:(?:No\.?|#) ?)?(?<![\w./-])\d{1,5}[A-Za-z]?(?:[-/]\d{1,4}[A-Za-z]?){0,2},? (?:\d{1,3}(?:st|nd|rd|th) )?\Z|\b\d{1,3}(?:st|nd|rd|th) \Z"
)
_NUMBER = re.compile(
    r"\.?:? ?(?:No\.? ?|#)?[A-Z]?-?\d{1,6}[A-Za-z]?(?:[-/]\d{1,5}[A-Za-z]?){0,2}\b"
)
_PART = re.compile(
    rf"(?P<gap>\.?,? ?[-–]? ?|,? ?\r?\n ?)(?:{_POSTCODE}|(?P<digits>#?\d{{1,6}}(?:st|nd|rd|th|[A-Z])?(?:-\d{{4}}| \d{{3}})?\b(?![/.:-]\d))"
    r"|(?P<word>[^\W\d_a-z][\w'’-]{0,30}|(?:upon|on|of|es|near|off|opp)(?= [A-Z])))"
)
_SHORTENED = re.compile(r"\b(?:Dist|Vill|Apt|St|Rd|Ave|No|Opp|Ste|[A-Z])\Z")
_LINE = re.compile(
    r"[* ]{0,3}[:|][*\s]{0,6}(?P<address>(?:(?!  |\. [A-Z][a-z]+ [a-z]|\b(?:Tel|Phone|Mob|Mobile|Ph|Email|DOB)\b)[^\n|;]){3,160})"
)


def places(words: Words) -> Iterator[Identifier]:
    text = words.text
    yield from (Identifier(Kind.PLACE, *found.span()) for found in _POSTCODES.finditer(text))
    starts = {word.start: at for at, word in enumerate(words.all)}
    for at, word in enumerate(words.all):
        span = None
        if not word.closes:
            continue
        if word.has("address") and word.folded != "o" and (line := _LINE.match(text, word.end)):
            span = (
                line.start("address"),
                line.start("address") + len(line["address"].rstrip(" .,\r")),
            )
        elif (
            word.has("dwelling")
            and (span := _dwelling(words, at))
            or word.has("street")
            and (span := _street(words, at))
        ):
            span = span[0], _rest(words, span[1], starts)
        if not span and word.has("facility", "service"):
            span = _facility(words, at)
        if span:
            yield Identifier(Kind.PLACE, *span)


def _phrase_start(words: Words, at: int) -> int:
    while at and not words.all[at - 1].closes:
        at -= 1
    return at


def _name_before(words: Words, at: int) -> int:
    """The first of the words with capitals that run up to a word."""
    first = index = at
    while index > max(0, at - _LONGEST):
        gap, word = words.gap(index), words.all[index - 1]
        if gap not in (" ", "'", "’", " & ", "' ", "’ ") and not (
            gap in (". ", ".")
            and (len(word.written) == 1 or word.folded in ("st", "mt", "govt", "dr"))
        ):
            break
        index -= 1
        verb = (
            word.opens
            and word.has("wording", "role", "within")
            and not word.has("facility", "service")
            and not words.is_listed(word)
        )
        if word.capital and not verb and not (word.shouted and word.has("wording")):
            first = index
        elif word.written not in ("s", "of", "and") or (
            word.written == "and" and words.all[index - 1].has("facility", "service")
        ):
            break
    return first


def _facility(words: Words, at: int) -> tuple[int, int] | None:
    kind = _phrase_start(words, at)
    first, word = _name_before(words, kind), words.all[at]
    last = at
    # "University Hospital of North Tees"
    if (
        word.capital
        and word.has("facility")
        and at + 2 < len(words.all)
        and words.all[at + 1].written in ("of", "for")
    ):
        index = at + 2
        while (
            index < min(len(words.all), at + _LONGEST)
            and words.gap(index) == " "
            and words.all[index].capital
            and (words.all[at + 1].written == "of" or not words.all[index].has("term"))
        ):
            last, index = index, index + 1
    name = [one for one in words.all[first:kind] + words.all[at + 2 : last + 1] if one.capital]
    proper = any(
        words.is_listed(one)
        or one.has("town")
        or not (words.is_common(one) or (one.shouted and len(one.written) < 5))
        for one in name
    )
    titled = word.capital and any(
        not one.has("term", "ordinary", "wording", "role", "relative") and not one.shouted
        for one in name
    )
    if (
        word.has("facility")
        and word.capital
        and not word.shouted
        and word.folded.startswith(("hosp", "infirm"))
    ):
        titled = bool(name)
    if word.folded in ("general", "memorial", "royal", "regional") and not word.capital:
        return None
    return (words.all[first].start, words.all[last].end) if proper or titled else None


def _street(words: Words, at: int) -> tuple[int, int] | None:
    word, text = words.all[at], words.text
    first = _name_before(words, at)
    if (
        first == at
        and not word.capital
        and word.folded in ("street", "road", "avenue", "lane")
        and words.gap(at) == " "
    ):
        first = at - 1
    start = words.all[first].start
    house = _HOUSE.search(text[max(0, start - 28) : start])
    name = words.all[first:at]
    if any(one.has("term") and not words.is_listed(one) for one in name) and not (
        house and word.capital and len(word.written) > 3
    ):
        return None
    if word.written in ("ST", "CT", "DR") and not (
        name and all(one.shouted for one in name) and house
    ):
        return None
    titled = (
        word.folded in ("dr", "st")
        and words.gap(at + 1) in (" ", ". ")
        and words.all[at + 1].capital
    )
    if (
        house
        and (name or house[0].endswith(("th ", "st ", "nd ", "rd ")) and word.capital)
        and not (titled and word.folded == "dr")
    ):
        return start - len(house[0]), word.end
    plainly = word.folded in (
        "street",
        "road",
        "avenue",
        "lane",
        "crescent",
        "marg",
        "nagar",
        "colony",
        "rd",
        "ave",
        "estate",
    )
    return (start, word.end) if plainly and name and name[0].capital and word.capital else None


def _dwelling(words: Words, at: int) -> tuple[int, int] | None:
    word = words.all[at]
    start = words.all[_phrase_start(words, at)].start
    if (number := _NUMBER.match(words.text, word.end)) and words.text[start].isupper():
        return start, number.end()
    following = words.all[at + 1] if words.gap(at + 1) in (" ", ". ", ": ", ".", "-") else None
    rural = word.folded in ("village", "vill", "dist", "district", "taluk", "tehsil", "mohalla")
    if rural and following and following.capital and not words.is_common(following):
        return start, following.end
    return None


def _rest(words: Words, end: int, starts: dict[int, int]) -> int:
    """The end of an address: its town, region and code."""
    text = words.text
    for _ in range(2 * _LONGEST):
        part = _PART.match(text, end)
        if (
            not part
            or not part["gap"]
            or (
                "." in part["gap"]
                and "," not in part["gap"]
                and not _SHORTENED.search(text[max(0, end - 5) : end])
            )
        ):
            break
        if part["word"] and part.start("word") in starts:
            word = words.all[starts[part.start("word")]]
            state = (
                word.shouted
                and len(word.written) == 2
                and "," in part["gap"]
                and word.written not in ("BP", "HR", "GP")
            )
            other = (
                word.has("term", "telephone", "number", "label", "title", "wording")
                and word.capital
                and not word.has("street", "dwelling", "town")
            )
            if (
                (other and not state)
                or text[word.end : word.end + 1] == ":"
                or ("\n" in part["gap"] and words.is_common(word) and not word.has("town"))
            ):
                break
        elif part["digits"] and (
            re.match(r" ?[a-z]|/", text[part.end() : part.end() + 2])
            and len(part["digits"]) < 5
            or "\n" in part["gap"]
        ):
            break
        end = part.end()
    return end
