"""Whether one document is a later edition of another, judged by what both say of themselves.

A false link hides a document from answers, so every doubt is settled as "no".
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from vade.clinical.context import Context
from vade.clinical.lists import alternatives, table, wording
from vade.clinical.reading import read
from vade.clinical.terms import fold, stem, words
from vade.document import Block, Kind, Provenance, SourceType

FRONT_BLOCKS = 40
_COVER_BLOCKS = 12
_COVER_LINE = 160
# How much of the older text the newer must repeat.
_FROM_ONE_ISSUER = 0.4
_FROM_UNKNOWN_ISSUERS = 0.5
_AT_ONE_PATH = 0.25
# A publisher's code, "abc/de/2023.02", is new for each edition.
_REFERENCE = re.compile(r"(?<!\S)(?:[\w.-]+/){2,}[\w.-]*\d\S*")

Name = frozenset[str]


@dataclass(frozen=True)
class Imprint:
    """What a document's title and cover say about which work, and which edition, it is."""

    about: Provenance
    title: Name
    """Its words, without those of the issuer and the edition."""
    cover: frozenset[Name]
    """The same for each line of the cover, as a file's title is often not the printed one."""
    front: Name
    """Every word of its opening."""
    scope: frozenset[str]
    """Whom it is for and which part it is."""
    companion: frozenset[str]
    """What it is beside the work itself, such as a draft or an erratum."""
    number: tuple[int, ...]
    date: tuple[int, ...]

    @property
    def moment(self) -> tuple[object, ...]:
        """Sorts the editions of one work, oldest first."""
        return self.about.version or 0, self.date, self.number


@cache
def _ordinals(language: str) -> dict[str, int]:
    spelt = table("editions", language)["ordinals"]
    return {fold(word): int(count) for count, forms in spelt.items() for word in forms}


@cache
def _numbering(language: str) -> re.Pattern[str]:
    lists = table("editions", language)
    # Folding leaves a space for the raised letter of "2ᵉ".
    counted = rf"\d{{1,3}}(?:\.?(?:{alternatives(lists['endings'])})| +(?= ))"
    ordinal = rf"{counted}|{alternatives(_ordinals(language))}"
    return re.compile(
        rf"\b(?P<ordinal>{ordinal}) (?:revised )?(?:{alternatives(lists['after_ordinal'])})\b"
        rf"|\b(?:{alternatives(lists['before_number'])})[.:]? ?(?P<number>\d{{1,3}}(?:\.\d+)*)\b"
    )


@cache
def _dating(language: str) -> re.Pattern[str]:
    day, month = r"\d\d?(?:st|nd|rd|th|er)?", alternatives(table("editions", language)["months"])
    return re.compile(
        rf"\b(?:(?:{day} (?:de )?)?(?:{month})\.?,? (?:{day},? |del? )?|(?:\d\d?[./-]){{1,2}})?"
        r"(?P<year>(?:19|20)\d\d)(?:[./–-]\d\d?){0,2}\b"
    )


@cache
def _parts(language: str) -> re.Pattern[str]:
    kinds = alternatives(table("editions", language)["parts"])
    return re.compile(rf"\b(?:{kinds})\.? ?(\d{{1,3}}|\b(?:[ivx]+|[a-z]|one|two|three|four))\b")


@cache
def _passing(language: str) -> Name:
    return frozenset(stem(fold(word)) for word in table("editions", language)["passing"])


def imprint(about: Provenance, file: str, front: Sequence[Block]) -> Imprint:
    """`front` is the document's first `FRONT_BLOCKS` blocks."""
    context = Context(language=(language := about.language))
    cover = [b.text for b in takewhile(lambda b: _on_cover(b, context), front[:_COVER_BLOCKS])]
    # The last heading opens the first section ("Adults"), which the next edition may not.
    opening = bool(cover[1:]) and front[len(cover) - 1].kind is Kind.HEADING
    said = fold(" \n ".join([about.title, *cover])).replace("_", " ")
    filed = fold(file).replace("_", " ")
    issuer = words(about.publisher)
    initials = "".join(
        word[0] for word in issuer if word not in table("editions", language)["passing"]
    )
    unnamed = _passing(language).union(map(stem, [*issuer, initials]))

    def name(text: str) -> Name:
        plain = fold(text).replace("_", " ")
        for passing in _REFERENCE, _numbering(language), _dating(language):
            plain = passing.sub(" ", plain)
        return frozenset(map(stem, words(plain))) - unnamed

    year = _dating(language).search(filed)
    return Imprint(
        about,
        name(about.title),
        frozenset(filter(None, map(name, cover))),
        frozenset(map(stem, {*words(" ".join([said, *(block.text for block in front)]))})),
        frozenset(
            read(
                " \n ".join([about.title, *cover[: len(cover) - opening]]), context
            ).population.named
            | set(_parts(language).findall(said))
        ),
        frozenset(wording("editions", "companions", language=language).findall(said)),
        _number(said, language) or _number(filed, language),
        tuple(map(int, re.findall(r"\d+", about.date or (year["year"] if year else "")))),
    )


def _on_cover(block: Block, context: Context) -> bool:
    sentence = block.text.endswith(".") and len(re.findall(r" [a-z]", block.text)) > 1
    prose = sentence or len(block.text) > _COVER_LINE
    if prose or block.kind in (Kind.ROW, Kind.ITEM):
        return False
    return not any(quantity.is_dose for quantity in read(block.text, context).quantities)


def _number(text: str, language: str) -> tuple[int, ...]:
    if not (found := _numbering(language).search(text)):
        return ()
    if count := _ordinals(language).get(found["ordinal"]):
        return (count,)
    return tuple(map(int, re.findall(r"\d+", found["ordinal"] or found["number"])))


def order(a: Imprint, b: Imprint) -> int:
    """1 if `b` is the later, -1 if `a` is, and 0 if they do not say or contradict themselves."""
    if a.about.set_id and a.about.version and b.about.version:
        return _later((a.about.version,), (b.about.version,))
    # "2023" is neither before nor after "2023-10".
    precision = min(len(a.date), len(b.date))
    signs = {_later(a.number, b.number), _later(a.date[:precision], b.date[:precision])} - {0}
    return signs.pop() if len(signs) == 1 else 0


def _later(a: tuple[int, ...], b: tuple[int, ...]) -> int:
    return (b > a) - (b < a) if a and b else 0


def _one_issuer(a: Imprint, b: Imprint) -> bool:
    return bool(a.about.publisher) and words(a.about.publisher) == words(b.about.publisher)


def _distinct(a: Imprint, b: Imprint) -> bool:
    """Whether they say that they are different works, however much text they share."""
    x, y = a.about, b.about
    stated = [(x.set_id, y.set_id), (x.country, y.country), (x.doi, y.doi), (x.pmid, y.pmid)]
    stated.append((x.publisher, y.publisher))
    return a.scope != b.scope or any(p and q and words(p) != words(q) for p, q in stated)


def _siblings(a: Imprint, b: Imprint) -> bool:
    """Whether they look made from one template, for two hospitals, countries or diseases.

    One cover may say more than the other, but each may not name what the other does not.
    """
    return a.companion != b.companion or (_names_more(a, b) and _names_more(b, a))


def _names_more(a: Imprint, b: Imprint) -> bool:
    return any(len(word) > 2 and word.isalpha() for word in a.title.union(*a.cover) - b.front)


def one_label(a: Imprint, b: Imprint) -> bool:
    return bool(a.about.set_id) and a.about.set_id == b.about.set_id


def needed_share(a: Imprint, b: Imprint) -> float | None:
    """How much common text would make them editions of one work. None if no amount would."""
    if one_label(a, b):
        return 0
    if not (a.title and b.title) or _distinct(a, b) or _siblings(a, b):
        return None
    if _one_issuer(a, b):
        named = a.title in {b.title, *b.cover} or b.title in a.cover
        return _FROM_ONE_ISSUER if named else None
    # Every maker's label for a drug has the same title and much the same text.
    label = SourceType.LABEL in (a.about.source_type, b.about.source_type)
    # A local adaptation keeps its original's title and text, and adds its own name.
    credited = all(
        {*map(stem, words(one.about.publisher))} - _passing(one.about.language) <= other.front
        for one, other in ((a, b), (b, a))
    )
    return _FROM_UNKNOWN_ISSUERS if a.title == b.title and credited and not label else None


def needed_share_at_one_path(a: Imprint, b: Imprint) -> float | None:
    """The same, for a file that was saved over another: "scan.pdf" can be anything."""
    if one_label(a, b):
        return 0
    if _distinct(a, b):
        return None
    if a.title and a.title == b.title:
        return 0
    # "Type 1 diabetes" and "Type 2 diabetes" are two works. A longer title may be the same one.
    nested = a.title <= b.title or b.title <= a.title
    return _AT_ONE_PATH if nested or a.title in b.cover or b.title in a.cover else None


def phrases(texts: Iterable[str]) -> set[int]:
    """Each run of three words, hashed. Numbers are left out, as those are what editions change."""
    found: set[int] = set()
    for text in texts:
        run = [word for word in words(text) if not word[0].isdigit()]
        found.update(map(hash, zip(run, run[1:], run[2:], strict=False)))
    return found


def share(older: set[int], newer: set[int]) -> float:
    """How much of the older text the newer repeats. An excerpt never replaces its book."""
    return len(older & newer) / max(len(older), 1)
