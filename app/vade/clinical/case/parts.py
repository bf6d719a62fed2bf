"""Cuts a question into its facts, its asking and the words between, and joins what is kept."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, partial
from itertools import groupby

from vade.clinical.context import Context, Genre
from vade.clinical.frame import Frame, Role, Slot
from vade.clinical.lists import ENGLISH, alternatives, any_of, table, word_list, wording
from vade.clinical.population.bands import Band
from vade.clinical.population.groups import MOTHERS, groups
from vade.clinical.question import LONGEST_QUESTION
from vade.clinical.reading import read
from vade.clinical.sources import countries
from vade.clinical.terms import fold

Span = tuple[int, int]
_TOKEN = re.compile(r"\w+(?:['’./-]\w+)*|\S")
_STOPS = ",:;.?!"
"""The weakest first."""
_REACH = 40  # characters in which the words before a name are looked for


class Sort(Enum):
    SOURCE = auto()
    DENIAL = auto()
    """Or a relative's illness. It spans a whole list, as "or cough" alone would be a finding."""
    VALUE = auto()
    PEOPLE = auto()
    STATE = auto()
    """Pregnancy, an allergy, a failing organ."""
    QUALIFIER = auto()
    DRUG = auto()
    CONDITION = auto()
    ROUTE = auto()
    WORD = auto()
    """Of the topic, though no list has it."""
    ASKING = auto()
    GLUE = auto()
    STOP = auto()


@dataclass(frozen=True)
class Part:
    sort: Sort
    start: int
    end: int
    key: str = ""
    """Parts with one key are rivals: "weight", "severity"."""
    names: frozenset[str] = frozenset()
    besides: bool = False
    """The patient's, and not what is asked about: "on warfarin", "has HIV"."""
    text: str = ""
    language: str = ENGLISH
    space: str = " "

    @property
    def is_fact(self) -> bool:
        return self.sort not in (Sort.ASKING, Sort.GLUE, Sort.STOP)


def parts(frame: Frame, sources: Sequence[Span]) -> list[Part]:
    """Every word is in one of them. `sources` are where it names documents."""
    text, language = frame.question[:LONGEST_QUESTION], frame.language
    claims = [Part(Sort.SOURCE, *span, "source") for span in sources]
    claims += [*_denials(frame, text), *_values(text, language), *_qualifiers(text, language)]
    claims += [*_named(frame, text), *_asking(text, language)]
    owners = {at: claim for claim in reversed(claims) for at in range(claim.start, claim.end)}

    def owner(token: re.Match[str]) -> Part:
        own = {owners[at] for at in range(*token.span()) if at in owners}
        return min(own, key=claims.index) if own else Part(_sort(token[0], language), *token.span())

    found = []
    for part, group in groupby(_TOKEN.finditer(text), owner):
        tokens = list(group)
        start, end = tokens[0].start(), tokens[-1].end()
        space = " " * (not start or text[start - 1].isspace())
        said = text[start:end]
        found.append(replace(part, start=start, end=end, text=said, space=space, language=language))
    return found


def joined(every: Sequence[Part], gone: Collection[Part], instead: Mapping[Part, str]) -> str:
    """The question without some parts, nor the "for a" that led to them."""
    kept: list[Part] = []
    gap = False
    for part in every:
        if part in instead:
            part = replace(part, text=instead[part], sort=Sort.WORD)
        elif part in gone:
            gap = True
            continue
        if gap and part.sort in (Sort.GLUE, Sort.STOP):
            _drop_glue(kept)
        opening = not kept or kept[-1].sort is Sort.STOP
        if gap and opening and part.sort is Sort.STOP:
            kept[-1:] = [max(last, part, key=lambda p: _STOPS.index(p.text)) for last in kept[-1:]]
        elif not (gap and opening and part.sort is Sort.GLUE):
            kept.append(replace(part, space=" ") if gap and part.sort is not Sort.STOP else part)
            gap = False
    if gap:
        _drop_glue(kept)
    text = "".join(part.space + part.text for part in kept).strip(" ,")
    return re.sub(r"^([^(]*?) ?\)", r"\1", text)


def _drop_glue(kept: list[Part]) -> None:
    while kept and kept[-1].sort is Sort.GLUE:
        kept.pop()


def _sort(token: str, language: str) -> Sort:
    if token in _STOPS:
        return Sort.STOP
    # "Qu'elle", "faut-il"
    words = [token] if language == ENGLISH else re.split("['’-]", token)
    plain = _glue(language).issuperset(map(fold, words))
    return Sort.GLUE if plain or token in "()-–—\"“”'¿¡«»" else Sort.WORD


@cache
def _glue(language: str) -> frozenset[str]:
    words = *word_list("stopwords", language), *table("questions", language)["framing"]
    return frozenset(map(fold, words)) - set(map(fold, table("conversations", language)["denying"]))


def _denials(frame: Frame, text: str) -> Iterator[Part]:
    found: list[Part] = []
    for slot in (slot for slot in frame.slots if not slot.is_present):
        cues = [cue.span() for cue in any_of([slot.cue]).finditer(text)]
        # Of several "no", the last before it; of several "negative", the first after it.
        pairs = [(a, b) for a in _places(slot, text) for b in cues or [a]]
        if pairs:
            said, cue = min(pairs, key=lambda pair: _distance(text, *pair))
            start, end = min(said[0], cue[0]), max(said[1], cue[1])
            found.append(Part(Sort.DENIAL, start, end, names=frozenset([_name(slot)])))
    found.sort(key=lambda part: part.start)
    while found:
        part = found.pop(0)
        while found and found[0].start < part.end:
            more = found.pop(0)
            part = replace(part, end=max(part.end, more.end), names=part.names | more.names)
        yield part


def _distance(text: str, said: Span, cue: Span) -> tuple[bool, int]:
    between = text[said[1] : cue[0]]
    return bool(re.search("[,;.]", between)), max(said[0] - cue[1], len(between))


def _values(text: str, language: str) -> Iterator[Part]:
    reading = read(text, Context(Genre.QUESTION, language=language))
    links = wording("conversations", "before_value", language=language).pattern
    spans = [(one.value.measure, one.start, one.end) for one in reading.measurements]
    spans += [(m.measure, m.start, m.end) for m in reading.population.marks if isinstance(m, Band)]
    for measure, start, end in spans:
        # A number that lost its name would be read as another thing.
        names = wording("measures", measure, "names", language=language).pattern
        named = re.compile(rf"{names}\W*(?:{links} )*$", re.IGNORECASE)
        lead = named.search(text, max(0, start - _REACH), start)
        yield Part(Sort.VALUE, lead.start() if lead else start, end, measure)


def _qualifiers(text: str, language: str) -> Iterator[Part]:
    for key in table("conversations")["qualifiers"]:
        for word in wording("conversations", "qualifiers", key, language=language).finditer(text):
            yield Part(Sort.QUALIFIER, *word.span(), key)
    heads = alternatives(
        [*table("questions", language)["regimens"], *table("conversations", language)["types"]]
    )
    for word in re.finditer(rf"\b(?i:({heads})) (?:[A-K]|\d[A-Da-d]?|[IV]+)\b", text):
        yield Part(Sort.QUALIFIER, *word.span(), word[1].lower())


def _named(frame: Frame, text: str) -> Iterator[Part]:
    for slot in frame.having(Role.DRUG, Role.CONDITION, Role.POPULATION, Role.ROUTE):
        names, group = frozenset([_name(slot)]), next(groups(slot.name), None)
        for start, end in _places(slot, text):
            if slot.role is Role.ROUTE:
                yield Part(Sort.ROUTE, start, end, "route", names)
            elif slot.role is Role.POPULATION and group and group.years:
                yield Part(Sort.PEOPLE, start, end, "age", names)
            elif group and not group.years and (slot.role is Role.POPULATION or _is_lasting(slot)):
                # One allergy does not take another's place, nor "CKD" that of "dialysis".
                yield Part(Sort.STATE, start, end, "mother" * (group.name in MOTHERS), names)
            elif slot.role is Role.CONDITION:
                besides = _with_cue(text, start, end, frame.language) != (start, end)
                yield Part(Sort.CONDITION, start, end, names=names, besides=besides)
            else:
                span = _with_cue(text, start, end, frame.language)
                yield Part(Sort.DRUG, *span, names=names, besides=span != (start, end))
    for start, end, _ in countries(text, frame.language):
        yield Part(Sort.SOURCE, start, end, "source")


def _is_lasting(slot: Slot) -> bool:
    """Unlike eclampsia, which is a sign of pregnancy but the very thing that is treated."""
    return all(group.name not in MOTHERS for group in groups(slot.name))


def _name(slot: Slot) -> str:
    """ "Pregnant" and "pregnancy" are one, as are "CKD" and "renal impairment"."""
    group = next(groups(slot.name), None)
    grouped = group and (slot.role is Role.POPULATION or slot.negated or _is_lasting(slot))
    return group.name if group and grouped and slot.role is not Role.DRUG else slot.name


def _places(slot: Slot, text: str) -> list[Span]:
    return [found.span() for found in re.finditer(rf"(?<!\w){re.escape(slot.typed)}(?!\w)", text)]


def _with_cue(text: str, start: int, end: int, language: str) -> Span:
    cue = partial(wording, "conversations", language=language)
    having, first, article = (cue(k).pattern for k in ("having", "having_at_first", "articles"))
    leading = rf"(?:{having}|(?:^|(?<=[,;.] )){first}) (?:{article}[ '’])?$"
    lead = re.compile(leading, re.IGNORECASE).search(text, max(0, start - _REACH), start)
    tail = cue("having_after").match(text, end + 1)
    return lead.start() if lead else start, tail.end() if tail else end


def _asking(text: str, language: str) -> Iterator[Part]:
    # "What if" and the "when" of "when vomiting" ask nothing by themselves.
    auxiliary = wording("conversations", "auxiliaries").pattern
    for word in re.finditer(rf"\bwhat if\b|\bwhen (?!{auxiliary}|to\b)", text, re.IGNORECASE):
        yield Part(Sort.GLUE, *word.span())
    lists = [("asks", kind) for kind in ("amount", "time")]
    lists += [("intents", kind) for kind in ("dose", "side effects", "interaction", "what to do")]
    for words in (
        *(wording("questions", *keys, language=language) for keys in lists),
        wording("conversations", "asking", language=language),
    ):
        yield from (Part(Sort.ASKING, *word.span()) for word in words.finditer(text))
