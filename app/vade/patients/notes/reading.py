"""A sentence as a row of units: findings, cues, doses, times and plain words."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache

from vade.clinical.vocabulary import Vocabulary
from vade.patients.notes.dates import MONTH, dates, own_date
from vade.patients.notes.finding import Kind, WrittenDate
from vade.patients.notes.terms import Term, has_drug_ending, said, terms
from vade.patients.notes.wording import Phrases, Token, data, phrases, tokens

WAYS = ("ahead", "back", "either", "answer")
_RECENT = timedelta(days=14)
"""What happened this soon before a note is part of what the note is about."""
_LONGEST_DOSE = 40
_COUNT = r"(?:\d{1,3}(?:[-–.]\d\d?)?|an?|one|two|three|four|five|six|seven|eight|nine|ten|(?:a )?few|several|many|some)"
_SPAN = r"(?:d|days?|wks?|weeks?|hrs?|hours?|h|mo|mths?|months?|y|yrs?|years?)\b"
_TIMES = re.compile(
    rf"\b(?P<lately>{_COUNT}(?: ?(?:days?|hours?|hrs?|d)|/7) (?:ago|back|earlier|before|prior)"
    r"|(?:1|a|one) week ago)\b"
    rf"|\b(?P<when>{_COUNT}(?: ?{_SPAN}|/52|/12) (?:ago|back|earlier|previously)\b"
    rf"|(?:at (?:the )?age(?: of)?|when (?:he was |she was |aged )) ?\d\d?\b|(?<=[a-z(] )aged \d\d?\b(?! ?[a-z])"
    rf"|(?:in|last) (?:early |late |mid-)?{MONTH}(?![-/., ]{{0,4}}\d))"
    rf"|(?P<duration>(?:(?:\bfor|\bsince|\bx|×) ?(?:the )?(?:last |past |about )?)?(?<![\d/.])\b\d\d?/(?:7|52)\b"
    rf"|(?:\bfor|\bsince|\bx|×|\bof) ?(?:the )?(?:last |past |about )?{_COUNT}(?: ?{_SPAN}|/12)(?! ago| back))",
    re.IGNORECASE,
)
_MARKS = {",": "comma", "|": "comma", "(": "aside", ":": "aside", "-": "aside", "–": "aside"} | {
    "—": "aside",
    "=": "aside",
    ")": "filler",
    "*": "filler",
    ".": "filler",
    "'": "filler",
    "’": "filler",
}


@dataclass
class Unit:
    start: int
    end: int
    word: str
    tags: frozenset[str] = frozenset()
    """Keys of cues.toml's words, "cue:way" for each cue, and "dose" or "time"."""
    term: Term | None = None
    detail: str = ""

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def is_a(self, kind: Kind) -> bool:
        return self.term is not None and self.term.kind is kind

    @property
    def is_cue(self) -> bool:
        return any(":" in tag for tag in self.tags)

    @property
    def is_joint(self) -> bool:
        return self.has("comma", "and", "or")

    @property
    def is_plain(self) -> bool:
        return not self.term and self.tags <= _PLAIN


_PLAIN = frozenset({"plain", "remark", "thing", "assay", "sample", "telling", "degree", "well"})


@cache
def _wording() -> Phrases:
    cues = data("cues")
    lists = {
        f"{name}:{way}": cue.get(way, "") for name, cue in cues["cues"].items() for way in WAYS
    }
    return Phrases(lists | cues["words"])


class Reader:
    """Reads the sentences of one note. Without a vocabulary it finds cues and no findings."""

    def __init__(
        self, text: str, vocabulary: Vocabulary | None = None, day_first: bool | None = None
    ) -> None:
        self.text = text
        self.dates = dates(text, day_first)
        self.written = own_date(text, self.dates)
        self._vocabulary = vocabulary

    def dates_in(self, start: int, end: int) -> list[WrittenDate]:
        first, last = (
            bisect_left(self.dates, at, key=lambda one: one.start) for at in (start, end)
        )
        return self.dates[first:last]

    def units(self, start: int, end: int) -> list[Unit]:
        words = tokens(self.text, start, end)
        if not words:
            return []
        times = self._times(words)
        named: dict[int, Term] = {}
        if self._vocabulary:
            plain = {at for at, _, tags in _wording().scan(words) if tags <= {"plain", "sample"}}
            plain = {at for at in plain if words[at].word.isalpha()}
            named = terms(self.text, words, plain, self._vocabulary)
            named |= self._unlisted(words, plain, named, self._vocabulary)
        units = list(self._units(words, named, times))
        _read_marks(units)
        return units

    def _units(
        self, words: list[Token], named: dict[int, Term], times: dict[int, tuple[int, str]]
    ) -> Iterator[Unit]:
        at = 0
        while at < len(words):
            end, tags = at + 1, frozenset(filter(None, [_MARKS.get(words[at].word)]))
            for phrase in _wording().every(words, at):
                # "No fever" is no phrase, but "sugar free" may hold a finding's name.
                cut = any(n in named and named[n].end > phrase[0] for n in range(at + 1, phrase[0]))
                end, tags = (end, tags) if cut else phrase
            term = named.get(at)
            if term and term.end >= end:
                end, tags = term.end, frozenset()
            elif at in times and times[at][0] >= end:
                term, end, tags = None, times[at][0], frozenset(times[at][1].split())
            else:
                term = None
            unit = _unit(words, at, end, tags, term)
            yield unit
            at = end
            if unit.is_a(Kind.MEDICINE) and (end := dose_end(words, at, named, times)) > at:
                needed = any("needed" in t for _, _, t in phrases("doses").scan(words[at:end]))
                dose = _unit(
                    words, at, end, frozenset({"dose", "needed:ahead"} if needed else {"dose"})
                )
                unit.detail = _tidy(self.text[dose.start : dose.end])
                yield dose
                at = end

    def _unlisted(
        self, words: list[Token], plain: set[int], named: dict[int, Term], vocabulary: Vocabulary
    ) -> dict[int, Term]:
        """Medicines that no list knows: "Tab Zerodol", "Xylora 10 mg bd"."""
        taken = {n for at, term in named.items() for n in range(at, term.end)}
        doses = {at: (end, tags) for at, end, tags in phrases("doses").scan(words)}
        forms = {end for end, tags in doses.values() if "form" in tags}
        found = {}
        for at in sorted(plain - taken):
            word = words[at]
            if len(word.word) < 3 or doses.get(at, (0, True))[1]:
                continue
            formed = at in forms or (at - 1 in forms and words[at - 1].word == ".")
            dose = words[at + 1 : dose_end(words, at + 1, named, {})]
            tags = {tag for _, _, some in phrases("doses").scan(dose) for tag in some}
            dosed = bool(dose) and dose[0].word[0].isdigit() and {"strength", "often"} <= tags
            if (
                formed and word.written[0].isupper() and (dose or not vocabulary.is_word(word.word))
            ) or (
                (dosed or has_drug_ending(word.word))
                and at - 1 not in taken
                and vocabulary.is_strange(word.word)
            ):
                found[at] = Term(at + 1, Kind.MEDICINE, said(self.text, word.start, word.end))
        return found

    def _times(self, words: list[Token]) -> dict[int, tuple[int, str]]:
        """Each date or stretch of time by its first token: the token after it, and its tags."""
        start, end = words[0].start, words[-1].end
        meanings = {"lately": "time", "when": "time when:either", "duration": "time duration:back"}
        spans = [
            (*t.span(), meanings[t.lastgroup or ""]) for t in _TIMES.finditer(self.text, start, end)
        ]
        spans += [(one.start, one.end, self._meaning(one)) for one in self.dates_in(start, end)]
        starts = [word.start for word in words]
        return {bisect_left(starts, a): (bisect_left(starts, b), tags) for a, b, tags in spans}

    def _meaning(self, one: WrittenDate) -> str:
        today = max(self.written.readings) if self.written else date.today()
        before = self.text[max(0, one.start - 24) : one.start].lower()
        slack = {"day": timedelta(), "month": timedelta(days=30), "year": timedelta(days=365)}
        last = max(one.readings) + slack[one.precision]
        if re.search(r"(?:\b(?:until|till|up to)|\d\d ?(?:[-–]|to)) ?\Z", before):
            return (
                "time date stopped:back previous:back" if last < today else "time date takes:back"
            )
        if re.search(r"\b(?:since|from) \Z", before):
            return "time date"
        if one.precision == "day" and not self.written:
            return "time date"
        over = min(one.readings) <= today if one.precision == "year" else last < today - _RECENT
        return "time date when:either" if over else "time date"


def _unit(
    words: list[Token], at: int, end: int, tags: frozenset[str], term: Term | None = None
) -> Unit:
    word = " ".join(word.word for word in words[at:end])
    return Unit(words[at].start, words[end - 1].end, word, tags, term)


def dose_end(
    words: list[Token], at: int, named: dict[int, Term], times: dict[int, tuple[int, str]]
) -> int:
    """The token after the dose that begins at a token; that token itself if none does."""
    end = reached = at
    while reached < min(len(words), at + _LONGEST_DOSE) and reached not in named:
        if reached in times and "duration" not in times[reached][1]:
            break
        word = words[reached].word
        after, tags = phrases("doses").longest(words, reached)
        # After a comma only more of the same counts: "500 mg, twice daily", not ", 3 days later".
        if word[0].isdigit() and not (reached > end and words[reached - 1].word == ","):
            end = after
        elif tags - {"glue", "form"}:
            end = after
        elif "glue" not in tags and word != ",":
            break
        reached = after
    opened = sum((word.word == "(") - (word.word == ")") for word in words[at:end])
    return end + (opened > 0 and end < len(words) and words[end].word == ")")


def _tidy(dose: str) -> str:
    dose = " ".join(dose.replace("|", " ").split()).lstrip(":-–,.) ")
    return dose[1:-1] if dose[:1] == "(" and dose.find(")") == len(dose) - 1 else dose


def _read_marks(units: list[Unit]) -> None:
    """Gives "?", "-" and "+" the meaning that their place gives them."""
    for at, unit in enumerate(units):
        before = units[at - 1] if at else None
        after = units[at + 1] if at + 1 < len(units) else None
        last = after is None or after.has("comma", "end") or after.word in (")", ".")
        if unit.word == "?":
            clings = before is not None and before.end == unit.start and before.word[-1].isalnum()
            unit.tags = frozenset({"query:back", "turn"} if clings or last else {"query:ahead"})
        elif unit.word in ("-", "–") and before and (before.term or before.word == "("):
            clings = before.end == unit.start and after is not None and after.start > unit.end
            if last or (clings and after is not None and after.term and _signed(units, at + 2)):
                unit.tags = frozenset({"free:back"})
        elif unit.word == "+" and after and after.term and before and before.term:
            if before.end < unit.start or after.start == unit.end:
                unit.tags = frozenset({"and"})


def _signed(units: list[Unit], at: int) -> bool:
    return at < len(units) and units[at].word in ("+", "-")
