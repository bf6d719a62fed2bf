"""A sentence as a row of units: findings, cues, doses, times and plain words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from operator import attrgetter
from string import Template

from vade.clinical.assertion.findings import Term, terms
from vade.clinical.assertion.mention import Kind
from vade.clinical.assertion.negators import read_negators
from vade.clinical.assertion.unit import Unit
from vade.clinical.context import Context, Genre
from vade.clinical.lists import ENGLISH, table
from vade.clinical.tokens import Phrases, Token, tokens
from vade.clinical.vocabulary import Vocabulary

WAYS = ("ahead", "back", "either", "answer")
Timed = tuple[int, int, str]
"""The start and end of a date or a stretch of time, and its tags."""
_MEANINGS = {
    "lately": "time",
    "when": "time when:either",
    "young": "time had:back",
    "duration": "time duration:back",
}
_MARKS = {
    mark: frozenset({tag})
    for tag, marks in {"comma": ",|", "aside": "(:-–—=", "filler": ")*.'’\"“”"}.items()
    for mark in marks
}
_END = attrgetter("end")
_LONGEST_TERM = 16  # tokens
_MINUS = ("denial:ahead", "free:back")


@cache
def _wording(language: str, genre: Genre) -> Phrases:
    wording = table("cues", language)
    cues = wording["cues"]
    lists = {f"{name}:{way}": cues[name].get(way, "") for name in cues for way in WAYS}
    return Phrases(lists | wording["words"], overruling=wording["genres"].get(genre, {}))


@cache
def _times(language: str) -> re.Pattern[str]:
    written = table("cues", language)["times"]
    times = {name: f"(?:{'|'.join(forms) or '(?!)'})" for name, forms in written.items()}
    forms = "|".join(f"(?P<{name}>{times[name]})" for name in _MEANINGS)
    return re.compile(Template(forms).substitute(times), re.IGNORECASE)


def tags_in(text: str, context: Context) -> set[str]:
    """Of all its listed phrases: a quick look at whether it needs reading."""
    words, phrases = tokens(text), _wording(context.language, context.genre)
    return {t for at in range(len(words)) for _, tags in phrases.every(words, at) for t in tags}


class UnitReader:
    """Reads the sentences of one text. A note's reader adds its dates and its doses."""

    def __init__(self, text: str, context: Context, vocabulary: Vocabulary | None = None) -> None:
        self.text = text
        self._context = context
        self._vocabulary = vocabulary
        self._wording = _wording(context.language, context.genre)
        self._is_strange = cache(
            lambda word: vocabulary is not None and vocabulary.is_strange(word, context.language)
        )

    def units(self, start: int, end: int, own: Sequence[tuple[int, int]] = ()) -> list[Unit]:
        """`own` are the spans of words to be taken for findings, whether listed or not."""
        words = tokens(self.text, start, end)
        if not words:
            return []
        phrases = list(self._wording.scan(words))
        free = (at for at, _, tags in phrases if tags <= {"plain", "sample"})
        named = self._terms(words, {at for at in free if words[at].word.isalpha()})
        for first, last in own:
            _add_own(
                named, range(bisect_right(words, first, key=_END), bisect_left(words, (last,)))
            )
        stops = {at for at, _, tags in phrases if "stopped:either" in tags}
        units = list(self._units(words, named, stops))
        _read_marks(units)
        if self._context.language != ENGLISH:
            read_negators(units)
        _find_child(units)
        return units

    def _terms(self, words: list[Token], plain: set[int]) -> dict[int, Term]:
        return terms(self.text, words, plain, self._vocabulary, self._context.language)

    def _timed(self, start: int, end: int) -> list[Timed]:
        stretches = _times(self._context.language).finditer(self.text, start, end)
        return [(*found.span(), _MEANINGS[found.lastgroup or ""]) for found in stretches]

    def _dose(self, words: list[Token], at: int, stops: set[int]) -> tuple[int, set[str], str]:
        """The token after the dose that begins at a token, its tags and its words."""
        return at, set(), ""

    def _units(self, words: list[Token], named: dict[int, Term], stops: set[int]) -> Iterator[Unit]:
        starts = [word.start for word in words]
        timed = self._timed(words[0].start, words[-1].end)
        times = {bisect_left(starts, a): (bisect_left(starts, b), tags) for a, b, tags in timed}
        stops = stops | named.keys() | {at for at in times if "duration" not in times[at][1]}
        at = 0
        while at < len(words):
            end, tags = at + 1, _MARKS.get(words[at].word, frozenset())
            for phrase in self._wording.every(words, at):
                # A phrase may hold a finding's whole name ("sugar free"), but not a part of it,
                # nor the caller's own words, which have no name.
                if not any(
                    named[n].end > phrase[0] or not named[n].name
                    for n in range(at + 1, phrase[0])
                    if n in named
                ):
                    end, tags = phrase
            term = (
                named[at] if at in named and (named[at].end >= end or not named[at].name) else None
            )
            if term:
                end, tags = term.end, frozenset()
            elif at in times and times[at][0] >= end:
                end, tags = times[at][0], frozenset(times[at][1].split())
            elif not tags and self._is_strange(words[at].word):
                tags = frozenset({"strange"})
            unit = self._unit(words[at:end], tags)
            unit.term, at = term, end
            yield unit
            if unit.is_a(Kind.MEDICINE):
                end, dose_tags, unit.detail = self._dose(words, at, stops)
                if end > at:
                    yield self._unit(words[at:end], frozenset(dose_tags))
                    at = end

    def _unit(self, words: list[Token], tags: frozenset[str]) -> Unit:
        first, word = words[0], " ".join(word.word for word in words)
        language = self._context.language
        return Unit(first.start, words[-1].end, word, tags, spaced=first.spaced, language=language)


def _add_own(named: dict[int, Term], own: range) -> None:
    """Words within a finding's name share its fate. Any others become a finding."""
    near = (at for at in range(own.start - _LONGEST_TERM, own.stop) if at in named)
    met = [at for at in near if named[at].end > own.start]
    if own and not any(at <= own.start and own.stop <= named[at].end for at in met):
        for at in met:
            del named[at]
        named[own.start] = Term(own.stop, Kind.PROBLEM, "", "unsorted")


def _find_child(units: list[Unit]) -> None:
    """In "mother brought her son", the son is the patient."""
    for at, unit in enumerate(units):
        before = units[max(0, at - 7) : at] if unit.says("children") else []
        escort = any(other.says("escorts") for other in before[-3:])
        if not escort and any(other.says("brings") for other in before):
            unit.tags = frozenset({"subject"})


def _read_marks(units: list[Unit]) -> None:
    """Gives "?", "-" and "+" the meaning that their place gives them."""
    edge = Unit(0, 0, "", frozenset({"end"}))
    row = [edge, *units, edge, edge]
    # A line keeps to one style: "(-) fever (+) cough", or "fever (-) cough (+)".
    leading = next((not one.term for one, sign in pairwise(row) if sign.has("sign")), False)
    for before, unit, after, beyond in zip(row, row[1:-2], row[2:], row[3:], strict=False):
        last = after.has("comma", "end") or after.word in (")", ".")
        if unit.has("sign"):
            cues = ("positive:ahead", "positive:back") if "+" in unit.word else _MINUS
            unit.tags = frozenset({cues[not leading]})
        elif unit.word == "?":
            clings = not unit.spaced and before.word[-1:].isalnum()
            unit.tags = frozenset({"query:back", "turn"} if clings or last else {"query:ahead"})
        elif unit.word in ("-", "–") and (before.term or before.word == "("):
            # "pallor- oedema+"
            if last or (not unit.spaced and after.term and beyond.word in ("+", "-")):
                unit.tags = frozenset({"free:back"})
        elif unit.word == "+" and before.term and after.term and (unit.spaced or not after.spaced):
            unit.tags = frozenset({"and"})
