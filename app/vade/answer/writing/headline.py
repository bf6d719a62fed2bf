"""The headings and lead-ins without which a line cannot be read on its own."""

import re
from dataclasses import dataclass
from functools import cache

from vade.answer.writing.composition import is_torn, plain
from vade.clinical.frame import Role
from vade.clinical.lists import table, word_list, wording
from vade.clinical.population.bands import Band
from vade.clinical.population.population import PEOPLE, trait
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.reading import read
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms
from vade.document import Kind
from vade.search.query import Concept, Query, Terms
from vade.search.quote import Quote

_LONGEST, _LONGEST_HEADING, _LABEL = 260, 110, 50  # characters
_FRAGMENT = 130
_RARE = 0.4
"""The weight from which a word of the question is worth a heading."""
_COVERED = 0.6
_UNFIT = re.compile(r"\?$|\w{30}")
"""A question, or words that were run together."""
_OUTLINE = re.compile(r"\d+(?:\.\d+)+[a-z]?\.? (?=[A-Z])|\d+ (?=[A-Z]{4})")


@dataclass(frozen=True)
class Headline:
    text: str
    adds: bool
    """The line alone does not say what it is about, for whom or in which case."""


def headline(query: Query, quote: Quote, said: str, subjects: Subjects) -> Headline | None:
    """For some of a quote's words. None if what binds them cannot be put in a sentence."""
    steps = [_unnumbered(step) for step in reversed(quote.path)]
    if any(map(_forbids, steps)) and not _is_banned(quote, steps[0], said):
        return None
    kept: list[str] = []
    is_scrap = quote.kind is not Kind.ROW and len(quote.text) <= _LABEL
    is_bare = quote.kind is Kind.ROW or len(quote.text) <= _FRAGMENT
    adds, leads, has_topic = False, True, False
    for depth, step in enumerate(steps):
        known = " ".join([*kept, said])
        leads = leads and step.endswith(":")
        if _forbids(said) if _forbids(step) else set(terms(step)) <= {*terms(known), *_idle()}:
            has_topic = has_topic or not _idle().issuperset(terms(step))
            continue
        short = len(step) <= _LONGEST_HEADING and not (is_torn(step) or _UNFIT.search(step))
        qualifies = leads or _binds(step) or (short and _selects(step, known, said, depth))
        names = short and _names(query, step, known, subjects)
        is_topic = short and not (has_topic or qualifies)
        if (
            qualifies
            or names
            or (is_topic and (is_scrap or _needs_topic(query, step, known, is_bare)))
        ):
            kept.insert(0, step)
            adds = adds or qualifies or names or is_bare
        has_topic = has_topic or is_topic or (names and len(step) > _LABEL)
    # A label names its drug only in its title.
    title = quote.provenance.title
    for drug in subjects.named(title):
        if drug.name in subjects.asked and not subjects.drugs(" ".join([*kept, said])):
            kept, adds = [title[drug.start : drug.end], *kept], True
    text = ", ".join(_calm(step, query).rstrip(":,.;–- ") for step in kept)
    broken = "…" in text or any(map(is_torn, kept)) or wording("written", "together").search(text)
    return None if broken or len(text) > _LONGEST else Headline(text, adds)


def _unnumbered(step: str) -> str:
    number = _OUTLINE.match(step := plain(step))
    measured = any(found.unit and not found.start for found in read(step).quantities)
    return step[number.end() :] if number and not measured else step


def _forbids(text: str) -> bool:
    """A caption "Doses and contraindications" bans nothing."""
    bans = wording("check", "bans").search(text)
    mixed = wording("questions", "passages", "dosing").search(text)
    return bool(wording("questions", "passages", "against").search(text) or (bans and not mixed))


def _is_banned(quote: Quote, nearest: str, said: str) -> bool:
    """A ban above a line that advises or doses has been misread, or else its reach has."""
    advises = any(wording("check", kind).search(said) for kind in ("permits", "advises"))
    listed = _forbids(nearest) and not (advises or read(said).doses)
    return not quote.heads and (listed or _forbids(said))


@cache
def _idle() -> frozenset[str]:
    return frozenset(terms(" ".join(table("written")["idle"])))


def _binds(step: str) -> bool:
    """Whether the line holds only in its case."""
    supposes = wording("check", "provisos").match(step) and not step.endswith("?")
    return bool(supposes or _forbids(step) or (step.endswith(":") and len(step) <= _LABEL))


def _selects(step: str, known: str, said: str, depth: int) -> bool:
    """Whether it is the nearest to say for which patients a value is, or of which regimen."""

    def traits(text: str) -> set[str]:
        marks = read(text).population.marks
        found = {trait(mark) for mark in marks if isinstance(mark, Band) or not mark.implied}
        return found if depth < 2 or read(said).quantities else set()

    def regimens(text: str) -> set[str]:
        return set(terms(" ".join(wording("written", "regimens").findall(text))))

    settled = traits(known) | ({PEOPLE} if traits(known) & {AGE, WEIGHT} else set())
    return bool(traits(step) - settled or (depth < 2 and regimens(step) - regimens(known)))


def _names(query: Query, step: str, known: str, subjects: Subjects) -> bool:
    """Whether it names what was asked about, or the drug of a bare dose, and nothing else does."""
    own, said = Terms(step), Terms(known)
    asked = (concept for concept in query.concepts if _is_telling(concept))
    bare = read(known).doses and not subjects.drugs(known) and subjects.drugs(step)
    return bool(bare) or any(c.share_in(own) == 1 > c.share_in(said) for c in asked)


def _is_telling(concept: Concept) -> bool:
    rare = concept.weight >= _RARE and not _idle().issuperset(terms(concept.name))
    return concept.role in (Role.DRUG, Role.CONDITION) or rare


def _needs_topic(query: Query, step: str, known: str, is_bare: bool) -> bool:
    """A heading may be false, so one that shares no word with the question is a last resort."""
    own, said = Terms(step), Terms(known)
    covered = sum(concept.weight * concept.share_in(said) for concept in query.concepts)
    shares = any(concept.share_in(own) > concept.share_in(said) for concept in query.concepts)
    return shares or (is_bare and covered < _COVERED * sum(c.weight for c in query.concepts))


def _calm(step: str, query: Query) -> str:
    """A heading in capitals as words. Short ones may be abbreviations, and stay."""

    def is_plain(word: str) -> bool:
        if len(word) > 3:
            return query.vocabulary.is_word(word.rstrip(":,")) and not word.startswith("(")
        common = word.lower() in word_list("stopwords") - {"a", "i", "s", "us", "am", "who"}
        return common or bool(wording("written", "small").fullmatch(word))

    words = step.split()
    return " ".join(w.lower() if is_plain(w) else w for w in words) if step.isupper() else step
