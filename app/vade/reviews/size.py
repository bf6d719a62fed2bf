"""How many were studied, in the paper's own words. Nothing is ever added up."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from vade.clinical.lists import alternatives, table, word_list, wording
from vade.reviews.abstract import Part, Phrase, Sentence

_KINDS = "people", "animals", "things", "studies"
_SHARE = re.compile(r" ?[(\[] ?\d[\d.]* ?% ?[)\],;]")
_ONE = re.compile(
    r"\b[Aa]n? (?:(?:rare |unusual )?case(?! series| report)|patient|\d+[- ]\w+[- ]old \w+)\b"
)
_AMONG = re.compile(r"^(?:Of|Among|Out of) (?:the )?$|\b[Aa] total of $")
_STATED = re.compile(r"\b[nN] ?= ?(\d{1,3}(?:[, ]\d{3})+|\d+)\b")


@dataclass(frozen=True)
class Count:
    phrase: Phrase
    kind: str
    number: int | None
    """None where it is written in words."""


@cache
def _number() -> str:
    word = f"(?:{alternatives(table('studies')['counted']['numbers'])})"
    digits = r"\d{1,3}(?:[, \u2009]\d{3})+|\d+(?:\.\d+ million)?"
    return rf"{digits}|{word}(?:,?[- ](?:and )?{word})*"


@cache
def _counting() -> re.Pattern[str]:
    lists, number = table("studies")["counted"], _number()
    nouns = "|".join(f"(?P<{kind}>{alternatives(lists[kind])})" for kind in _KINDS)
    return re.compile(
        rf"(?<![\w.,/<>≤≥±=:–-])(?P<number>{number}) "
        r"(?P<between>(?:(?:[^\W\d][^\s,;:.()]*|\(\w[\w-]*\)),? ){0,6}?)"
        rf"(?<!, )(?:{nouns})\b(?![-'’])",
        re.IGNORECASE,
    )


def counts(sentence: Sentence) -> Iterator[Count]:
    text, at = sentence.text, 0
    while found := _counting().search(text, at):
        at = found.end("number")
        if _counts_them(text, found):
            kind = next(kind for kind in _KINDS if found[kind])
            digits = re.sub(r"[,\s]", "", found["number"])
            number = int(digits) if digits.isdecimal() and len(digits) < 12 else None
            yield Count(Phrase(sentence, *found.span()), kind, number)
            at = found.end()


def _counts_them(text: str, found: re.Match[str]) -> bool:
    before = text[: found.start()].lower().split()[-1:]
    between = found["between"].lower().split()
    if before and wording("studies", "counted", "labels").fullmatch(before[0]):
        return False
    is_year = re.fullmatch(r"19[5-9]\d|20[0-3]\d", found["number"])
    if is_year and before and before[0] in ("in", "and", "to", "since", "until", "through", "the"):
        return False
    if wording("studies", "counted", "units").search(" ".join(between)):
        return False
    return word_list("stopwords").isdisjoint(set(between) - {"and", "or"}) and (
        between[:1] not in (["and"], ["or"])
    )


def size(sentences: Sequence[Sentence], *, of_studies: bool = False) -> Count | None:
    """`of_studies` is for a review, whose size is the number of studies that it included."""
    own = [s for s in sentences if s.is_own and s.part is not Part.CONCLUSION]
    found = [count for sentence in own for count in counts(sentence)]
    whole = [c for c in found if not _SHARE.match(c.phrase.sentence.text, c.phrase.end)]
    best = _likeliest([c for c in whole if c.kind in ("people", "animals")])
    things = _likeliest([c for c in whole if c.kind == "things"])
    # After "23 fractures", "four cases" are only some of them.
    earlier = best and things and things.phrase.sentence.at < best.phrase.sentence.at
    if best and things and earlier and not _is_sample(best) and "cases" in best.phrase.words:
        best = things
    if of_studies:
        best = _likeliest([c for c in whole if c.kind == "studies"]) or best
    best = best or things
    stated = _stated(own)
    if not (best and stated):
        return _with_the_rest(best, found) if best else stated
    # An earlier "n = 40" may count anything, unless it follows people.
    if stated.kind == "people" and stated.phrase.sentence.at < best.phrase.sentence.at:
        return stated
    return _with_the_rest(best, found)


def _is_sample(count: Count) -> bool:
    """Whether it is said outright to be those who were studied, and not one arm of them."""
    text, end = count.phrase.sentence.text, count.phrase.end
    verb = _sampling().match(text, end)
    return verb is not None and not re.match(
        r" (?:to|in(?:to)? (?:\S+ ){0,3}group)\b", text[verb.end() :]
    )


@cache
def _sampling() -> re.Pattern[str]:
    verbs = alternatives(table("studies")["counted"]["sample"])
    return re.compile(rf"(?: \([^()]*\))? (?:(?:were|was) )?(?:\w+ly )?(?:{verbs})\b")


@cache
def _other_arm() -> re.Pattern[str]:
    """As in "107 women who had surgery and 113 who did not"."""
    return re.compile(rf"\b(?:and|versus|vs\.?) (?:{_number()}) (?:who|with|without)\b[^,.;(]*\w")


def _likeliest(found: list[Count]) -> Count | None:
    """The first, unless those were only considered, or a later one is said to be the sample."""

    def cued(count: Count, cue: str) -> bool:
        text = count.phrase.sentence.text
        others = [c.phrase for c in found if c.phrase.sentence is count.phrase.sentence]
        stop = min((o.start for o in others if o.start > count.phrase.start), default=len(text))
        start = 0 if count.phrase == others[0] else count.phrase.start
        return wording("studies", "counted", cue).search(text, start, stop) is not None

    kept = [count for count in found if cued(count, "enrolled") or not cued(count, "considered")]
    if not kept:
        # "Of 900 women screened, 120 were enrolled" counts the sample without its noun.
        return next((count for count in found if _narrowed(count.phrase)), None)
    first = kept[0]
    sample = next((count for count in kept if cued(count, "enrolled")), first)
    larger = (sample.number or 0) > (first.number or 0)
    sample = sample if larger or first.kind == "studies" else first
    stated = next(filter(_is_sample, kept), sample)
    return sample if stated.phrase.sentence is sample.phrase.sentence else stated


def _narrowed(phrase: Phrase) -> int | None:
    """Where a later count of the sample ends, if the sentence has one."""
    text = phrase.sentence.text
    numbers = re.compile(rf"(?<=[ (])(?:{_number()})", re.IGNORECASE).finditer(text, phrase.end)
    later = (
        n
        for n in numbers
        if re.search(r"(?:[,;]|\bof (?:whom|which|these)|\band) $", text[: n.start()])
    )
    for number in later:
        if wording("studies", "counted", "sample").search(text, phrase.end, number.start()):
            break
        if verb := _sampling().match(text, number.end()):
            return verb.end()
    return None


def _with_the_rest(best: Count, found: list[Count]) -> Count:
    """In "30 patients and 20 controls" neither number is the size alone, so both are shown."""
    sentence, start, end = best.phrase.sentence, best.phrase.start, best.phrase.end
    text = sentence.text
    if part := re.search(rf"(?<![\w.])(?:{_number()}) (?:out )?of (?:the )?$", text[:start], re.I):
        start = part.start()
    whole = _is_sample(best) or _AMONG.search(text[:start])
    for later in (c for c in found if c.phrase.sentence is sentence and c.phrase.start >= end):
        gap = text[end : later.phrase.start]
        if best.kind == "studies":
            end = later.phrase.end if later.kind in ("studies", "people") else end
        elif later.kind == best.kind and gap.count("(") + gap.count("[") == gap.count(
            ")"
        ) + gap.count("]"):
            if whole or ":" in gap or wording("studies", "counted", "parts").search(gap):
                end = later.phrase.end if _is_sample(later) else end
                break
            end = later.phrase.end
    if not whole and (arm := _other_arm().search(text, end)):
        end = arm.end()
    if not whole and _STATED.search(text, 0, start):
        start, end = 0, len(text)
    if not _is_sample(best):
        end = _narrowed(Phrase(sentence, start, end)) or end
    return Count(Phrase(sentence, start, end), best.kind, best.number)


def _stated(own: list[Sentence]) -> Count | None:
    """A sample given as "n = 114", or as one such count for each of its groups."""
    for sentence in own:
        if found := list(_STATED.finditer(sentence.text)):
            text = sentence.text
            named = wording("studies", "counted", "people").finditer(text, 0, found[0].start())
            who = next((p for p in named if text[p.end() : found[0].start()].strip() == "("), None)
            start, end = found[0].span()
            if who or found[1:]:
                # Each number needs the name of its group, which stands before it.
                start = who.start() if who and not found[1:] else 0
                end = found[-1].end() + text.startswith(")", found[-1].end())
            return Count(Phrase(sentence, start, end), "people" if who else "", None)
    return None


def one_patient(sentences: Sequence[Sentence]) -> Count | None:
    """The size of a case report that gives no number."""
    for sentence in sentences:
        if sentence.is_own and (found := _ONE.search(sentence.text)):
            return Count(Phrase(sentence, *found.span()), "people", 1)
    return None
