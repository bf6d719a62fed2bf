"""Which sentences or cells of the marked line answer the question."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from itertools import pairwise

from vade.check.evidence import cell_with_unit
from vade.clinical.lists import word_list, wording
from vade.clinical.population.judge import applies
from vade.clinical.reading import read
from vade.clinical.sentences import sentences
from vade.clinical.terms import terms
from vade.document import CELL
from vade.search.query import Query, Terms
from vade.search.quote import Quote

_RIVAL = 0.6
"""A part with this share of the best part's bearing may be the answer as well."""
_HEADED = 0.3
"""What the headings already name tells little about which part is meant."""
_SHORT_ROW = 260  # characters
_LABEL = 60
_STEP = re.compile(r"(?<!\S)(\d{1,2})\. (?=[A-Z])")


def parts(text: str) -> list[str]:
    """Its sentences, or its steps where "1. Give A 2. Give B" were run together."""
    numbers = list(_STEP.finditer(text))
    counts = [int(number[1]) for number in numbers]
    if counts[1:] and counts == list(range(counts[0], counts[0] + len(counts))):
        cuts = sorted({0, *(number.start() for number in numbers), len(text)})
        return [text[start:end].strip() for start, end in pairwise(cuts)]
    return [text[start:end] for start, end in sentences(text)]


def opens(text: str, kind: str) -> bool:
    """With a phrase of a list in written.toml."""
    return wording("written", kind).match(text.lstrip("•-–−*†‡( ")) is not None


def bearing(query: Query, text: str, above: str) -> float:
    """How much of the question it speaks of, and whether it has the kind of value asked for."""
    own, headed = Terms(text), Terms(above)
    named = sum(
        concept.weight * concept.share_in(own) * (_HEADED if concept.share_in(headed) == 1 else 1)
        for concept in query.concepts
    )
    fits = applies(query.patient, read(text).population).held
    return named + 0.5 * (_has_value(query, text) + bool(fits))


def _has_value(query: Query, text: str) -> bool:
    found = read(text).quantities
    holds = {
        "amount": any(one.is_dose for one in found),
        "time": any(one.unit == "minute" for one in found) or bool(read(text).frequencies),
        "share": any(one.unit == "%" for one in found),
    }
    return any(
        holds.get(kind, any(one.unit or not one.is_point for one in found)) for kind in query.asks
    )


def likeliest(query: Query, quote: Quote) -> list[int]:
    """The numbers of the sentences that may be the answer, best first."""
    above = " ".join([*quote.path, *quote.heads])
    scores = [bearing(query, part, above) for part in parts(quote.text)]
    rivals = (number for number, score in enumerate(scores) if score >= _RIVAL * max(scores))
    return sorted(rivals, key=lambda number: -scores[number])


def drawn_on(reply: str, said: Sequence[str], question: str) -> list[int]:
    """Which sentences a reply is taken from: the nearest, then the nearest to what is left."""
    left, own = set(terms(reply)), [set(terms(part)) for part in said]
    found: list[int] = []
    while True:
        best = max(range(len(said)), key=lambda number: len(left & own[number]))
        if not left & own[best]:
            return found
        found.append(best)
        left -= {*own[best], *terms(question), *_neutral()}


@cache
def _neutral() -> frozenset[str]:
    return frozenset(terms(" ".join(word_list("neutral_words"))))


def whole(said: Sequence[str], chosen: Collection[int]) -> range:
    """From the first chosen to the last, with what they lean on and what qualifies them."""
    first, last = min(chosen), max(chosen)
    while first and (opens(said[first], "leans_back") or said[first - 1].endswith("?")):
        first -= 1
    while said[last + 1 :] and (
        opens(said[last + 1], "goes_on") or caps(said[last + 1]) or said[last].endswith("?")
    ):
        last += 1
    return range(first, last + 1)


def caps(text: str) -> bool:
    """Whether it gives only a maximum or a duration."""
    doses = read(text).doses
    return all(dose.is_limit for dose in doses) and (bool(doses) or opens(text, "lasts"))


def cells(query: Query, quote: Quote) -> list[tuple[str, str]]:
    """A row's heads and cells, less other patients' columns and what a long row says besides."""
    texts = quote.text.split(CELL)
    heads = quote.heads if len(quote.heads) == len(texts) else ("",) * len(texts)
    filled = [pair for pair in zip(heads, texts, strict=True) if re.search(r"\w", pair[1])]
    # Where a value has lost its head, the others' heads may have slipped too.
    if any(heads) and any(not head and read(text).quantities for head, text in filled[1:]):
        return []
    # Under no heads, two plain cells are answers to nobody knows what.
    plain = [text for _, text in filled[1:] if not (text.isupper() or text.startswith("•"))]
    if plain[1:] and not any(heads):
        return []
    row = [
        cell_with_unit(head if _is_legible(head) else "", text, query.frame.language)
        for head, text in filled
        if not applies(query.patient, read(head).population).outside
    ]
    if not (query.asks and row[2:]) or sum(len(text) for _, text in row) <= _SHORT_ROW:
        return row
    above = " ".join([*quote.path, row[0][1]])
    scores = [0.0, *(bearing(query, f"{head}: {text}", above) for head, text in row[1:])]
    asked = [number for number, score in enumerate(scores) if score >= _RIVAL * max(scores)]
    bounds = wording("dosing", "limits", "anywhere_before"), wording("dosing", "schedule", "heads")
    return [
        (head, text)
        for number, (head, text) in enumerate(row)
        if number in (0, *asked)
        or (number < asked[0] and len(text) <= _LABEL)
        or opens(head, "lasts")
        or any(bound.search(head) for bound in bounds)
    ]


def _is_legible(head: str) -> bool:
    """Letters that were set apart, as in a turned head, come out as "D o s e"."""
    letters = [piece for piece in head.split() if len(piece) == 1 and piece.isalpha()]
    return len(letters) < 3
