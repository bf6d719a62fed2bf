"""Addresses and named facilities."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from vade.clinical.lists import alternatives
from vade.clinical.tokens import listed
from vade.workspaces.patients.deidentify.identifier import Identifier, Kind
from vade.workspaces.patients.deidentify.words import Word, Words
from vade.workspaces.patients.notes.wording import data, form

Span = tuple[int, int]

_LONGEST = 7
_POSTCODE = r"[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}\b"
_POSTCODES = re.compile(
    rf"\b(?!\w{{2,3}} ?\d(?:BD|HR|ST|ND|RD|TH)\b){_POSTCODE}"
    r"|(?<=[a-z], )[A-Z]{2} \d{5}(?:-\d{4})?\b(?! ?[a-z/])"
)
_NUMBER = r"\d{1,6}[A-Za-z]?(?:[-/]\d{1,5}[A-Za-z]?){0,2}"
_NTH = r"\d{1,3}(?:st|nd|rd|th) "
_HOUSE = re.compile(rf"(?:(?:No\.?|#) ?)?(?<![\w./-]){_NUMBER},? (?:{_NTH})?\Z|\b{_NTH}\Z")
_DOOR = re.compile(rf"\.?:? ?(?:No\.? ?|#)?[A-Z]?-?{_NUMBER}\b")
_PART = re.compile(
    rf"(?P<gap>\.?,? ?[-–]? ?|,? ?\r?\n ?)(?:(?i:{_POSTCODE})"
    r"|(?P<digits>#?\d{1,6}(?:st|nd|rd|th|[A-Z])?(?:-\d{4}| \d{3})?\b(?![/.:-]\d))"
    r"|(?P<word>[^\W\d_a-z][\w'’-]{0,30}|(?:upon|on|of|es|near|off|opp)(?= [A-Z]))"
    r"|(?P<small>[a-z]{4,30}\b))"
)
_SHORTENED = re.compile(r"\b(?:Dist|Vill|Apt|St|Rd|Ave|No|Opp|Ste|[A-Z])\Z")
_LABELLED = re.compile(
    r"[* ]{0,3}[:|][*\s]{0,6}(?P<address>(?:(?!  |\. [A-Z][a-z]+ [a-z]"
    r"|\b(?:Tel|Phone|Mob|Mobile|Ph|Email|DOB)\b)[^\n|;]){3,160})"
)
_ADDRESS_LINE = re.compile(r"(?:(?!\d[./]\d)[\w ,.'’&#/-]){3,100}(?<![a-z]\.)\s{0,3}")
_BETWEEN_COMMAS = re.compile(r"\w(?:[^,\n]{0,100}\w)?")
_NO_ADDRESS = ("dosed", "title", "post", "role", "label", "greeting", "credential")
_LINKS = r"(?:(?:de|du|des|del|da|do|das|dos|la|le|les|las|los) |[dl]['’]){0,2}"
_HEADED = (
    r"(?P<house>\b\d{1,4}(?: ?bis)?,? )?\b(?:KIND)\.? "
    rf"(?P<name>{_LINKS}(?-i:[A-ZÀ-Ý])[\w'’-]+(?: {_LINKS}(?-i:[A-ZÀ-Ý])[\w'’-]+){{0,4}})"
)
_INITIALS = re.compile("[A-Z]{2,5}H")
_INSIDE_NAME = (" ", "'", "’", " & ", "' ", "’ ")


def places(words: Words) -> Iterator[Identifier]:
    yield from (Identifier(Kind.PLACE, *found.span()) for found in _POSTCODES.finditer(words.text))
    yield from (Identifier(Kind.PLACE, *span) for span in _headed(words))
    for at, word in enumerate(words.all):
        if word.closes and word.tags and (span := _place(words, at)):
            yield Identifier(Kind.PLACE, *span)


def _headed(words: Words) -> Iterator[Span]:
    """Where the kind comes first: "12 rue des Lilas", "Hospital de Santa Maria"."""
    for kind, heads in data("identifiers", words.language)["streets"].items():
        template = _HEADED.replace("KIND", alternatives(listed(heads)))
        for found in form(template, words.language).finditer(words.text) if heads else ():
            name = [word for word in words.within(*found.span("name")) if word.capital]
            # "Clinique : Fièvre" and "en place Sonde" name no place.
            if any(not word.is_taken and not word.has("term") for word in name) or (
                kind == "before" and found["house"]
            ):
                street = kind == "before"
                yield found.start(), _address_end(words, found.end()) if street else found.end()


def address_lines(words: Words, found: Sequence[Identifier]) -> Iterator[Identifier]:
    """The rest of a letterhead or an address: lines of capitalised words around a found place."""
    kinds = {at: one.kind for one in found for at in range(one.start, one.end)}
    lines = (line.span() for line in re.finditer(r"[^\n]*\n?", words.text))
    for plain, block in groupby(lines, lambda line: _is_address_line(words, line, kinds)):
        spans = list(block)
        for at, line in enumerate(spans if plain else ()):
            near = range(spans[max(0, at - 2)][0], spans[min(at + 2, len(spans) - 1)][1])
            if Kind.PLACE in map(kinds.get, near):
                for part in _BETWEEN_COMMAS.finditer(words.text, *line):
                    yield Identifier(Kind.PLACE, *part.span())


def _is_address_line(words: Words, line: Span, kinds: Mapping[int, Kind]) -> bool:
    hidden = set(map(kinds.get, range(*line))) - {None}
    if hidden - {Kind.PLACE, Kind.NAME} or not _ADDRESS_LINE.fullmatch(words.text, *line):
        return False
    left = [word for word in words.within(*line) if word.start not in kinds]
    for word in left:
        clinical = word.has("term") and not word.has("ordinary", "facility")
        # In a note written in capitals, every line looks like an address.
        if clinical or word.has(*_NO_ADDRESS) or not word.capital or word.shouted:
            return False
    # "Discharge Summary" stands under a letterhead too.
    return Kind.PLACE in hidden or any(not word.is_taken for word in left)


def _place(words: Words, at: int) -> Span | None:
    """The place that a word such as "Road" or "Hospital" belongs to."""
    word = words[at]
    if word.has("address") and (line := _LABELLED.match(words.text, word.end)):
        return line.start("address"), line.start("address") + len(line["address"].rstrip(" .,\r"))
    following = words[at + 1]
    if word.has("sent") and _INITIALS.fullmatch(following.written) and not following.is_taken:
        return following.start, following.end
    span = _dwelling(words, at) if word.has("dwelling") else None
    if span := span or (_street(words, at) if word.has("street") else None):
        return span[0], _address_end(words, span[1])
    return _facility(words, at) if word.has("facility", "service") else None


def _phrase_start(words: Words, at: int) -> int:
    while not words[at - 1].closes:
        at -= 1
    return at


def _name_start(words: Words, at: int) -> int:
    """The first of the words with capitals that run up to a word."""
    first = at
    for index in range(at - 1, max(-1, at - _LONGEST), -1):
        word, gap = words[index], words[index + 1].gap
        shortened = word.is_initial or word.folded in ("st", "mt", "govt", "dr")
        if gap not in _INSIDE_NAME and not (shortened and gap in (". ", ".")):
            break
        # "Attends Oakwood Surgery" begins with a verb.
        grammar = word.has("wording", "role", "within", "lives") and (word.opens or word.shouted)
        if word.capital and (not grammar or word.has("facility", "service", "name")):
            first = index
        elif word.written not in ("s", "of", "and") or words[index - 1].has("facility", "service"):
            break
    return first


def _facility(words: Words, at: int) -> Span | None:
    word, kind = words[at], _phrase_start(words, at)
    first, last = _name_start(words, kind), at
    # "University Hospital of North Tees"
    if word.capital and word.has("facility") and words[at + 1].written in ("of", "for"):
        for index in range(at + 2, at + _LONGEST):
            if words[index].gap != " " or not words[index].capital or words[index].has("term"):
                break
            last = index
    if not word.capital and word.has("facility"):
        # "bradford royal infirmary", but not "attended hospital".
        for index in range(kind - 1, kind - 4, -1):
            if words[index + 1].gap == " " and _is_small_place(words, words[index]):
                return words[index].start, word.end
            if words[index + 1].gap != " " or not words[index].has("facility", "service"):
                break
    name = [one for one in words.all[first:kind] + words.all[at + 2 : last + 1] if one.capital]
    proper = any(one.has("name", "town") or _is_proper(words, one) for one in name)
    unclinical = any(not (one.is_taken or one.shouted) for one in name)
    hospital = bool(name) and not word.shouted and word.folded.startswith(("hosp", "infirm"))
    if proper or (word.capital and (unclinical or hospital)):
        return words[first].start, words[last].end
    return None


def _is_small_place(words: Words, word: Word) -> bool:
    return not word.capital and (word.has("town") or words.is_unknown(word))


def _is_proper(words: Words, word: Word) -> bool:
    return not (
        words.is_common(word) or word.is_initial or (word.shouted and len(word.written) < 5)
    )


def _street(words: Words, at: int) -> Span | None:
    word, first = words[at], _name_start(words, at)
    plainly = word.has("road")
    if first == at and plainly and not word.capital and word.gap == " ":
        first = at - 1
    name, start = words.all[first:at], words[first].start
    house = _HOUSE.search(words.text[max(0, start - 28) : start])
    # "1 Head CT", "2 Metformin Dr Rao" and "3 Inferior ST" are no streets.
    clinical = any(one.has("term") and not one.has("name") for one in name)
    titled = word.folded == "dr" and words[at + 1].capital and words[at + 1].gap in (" ", ". ")
    lettered = word.shouted and len(word.written) == 2 and not all(one.shouted for one in name)
    if titled or lettered or (clinical and not (house and word.capital and len(word.written) > 3)):
        return None
    if house and (name or (word.capital and re.search(rf"{_NTH}\Z", house[0]))):
        return start - len(house[0]), word.end
    return (start, word.end) if plainly and name and name[0].capital and word.capital else None


def _dwelling(words: Words, at: int) -> Span | None:
    word, following, first = words[at], words[at + 1], words[_phrase_start(words, at)]
    if first.capital and (number := _DOOR.match(words.text, word.end)):
        return first.start, number.end()
    named = following.gap in (" ", ". ", ": ", ".", "-") and following.capital
    if word.has("rural") and named and not words.is_common(following):
        return first.start, following.end
    return None


def _address_end(words: Words, end: int) -> int:
    """Takes in the town, the region and the code."""
    for _ in range(2 * _LONGEST):
        part = _PART.match(words.text, end)
        if not part or not part["gap"] or not _is_address(words, part):
            break
        end = part.end()
    return end


def _is_address(words: Words, part: re.Match[str]) -> bool:
    text, gap = words.text, part["gap"]
    stopped = "." in gap and "," not in gap
    if stopped and not _SHORTENED.search(text[max(0, part.start() - 5) : part.start()]):
        return False
    after = text[part.end() : part.end() + 2]
    if part["small"]:
        return "\n" not in gap and any(
            _is_small_place(words, w) for w in words.within(*part.span())
        )
    if part["digits"]:
        return "\n" not in gap and not (re.match(r" ?[a-z]|/", after) and len(part["digits"]) < 5)
    for word in words.within(*part.span("word")) if part["word"] else ():
        if after.startswith(":") or (
            "\n" in gap and words.is_common(word) and not word.has("town")
        ):
            return False
        state = word.shouted and len(word.written) == 2 and word.written not in ("BP", "HR", "GP")
        other = word.capital and word.has(
            "term", "telephone", "number", "label", "title", "wording"
        )
        return not other or word.has("street", "dwelling", "town") or (state and "," in gap)
    return True
