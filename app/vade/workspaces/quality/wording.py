"""Whether one text holds another's words, apart from case, spacing and the kind of dash."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from vade.search.quote import Quote

_DASHES = dict.fromkeys([*range(0x2010, 0x2016), 0x2212], "-")
_BETWEEN_SIGNS = re.compile(r"\s+|(?<=\D)|(?=\D)")
_OUTSIDE_A_NUMBER = r"(?:(?=\D)|(?<!\d)(?<!\d[.,]))"
_AMOUNT_ENDS = r"(?:(?<=\d)(?![.,]?\d)|(?<=\D)(?!\s*/\s*kg))"


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_DASHES)


def word_counts(text: str) -> Counter[str]:
    """Digits are words of their own, so that "5mg" is "5 mg"."""
    return Counter(re.findall(r"[^\W\d]+|\d+", plain(text)))


def has_any(text: str, phrases: Iterable[str] | None) -> bool:
    """The phrase "3 mg" is in neither "13 mg", "0.3 mg" nor "3 mg/kg"."""
    text = plain(text)
    return any(re.search(_pattern(phrase), text) for phrase in phrases or () if phrase.strip())


def _pattern(phrase: str) -> str:
    """Spaces and the bars between cells may stand anywhere but inside a run of digits."""
    first, *others = filter(None, _BETWEEN_SIGNS.split(plain(phrase)))
    # A bar takes the first that it meets, or a row of empty cells could be matched in many ways.
    gapped = (r"\s*\|" if sign == "|" else r"[\s|]*" + re.escape(sign) for sign in others)
    return "".join([_OUTSIDE_A_NUMBER, re.escape(first), *gapped, _AMOUNT_ENDS])


def has_each(text: str, groups: Sequence[Sequence[str]]) -> bool:
    return all(has_any(text, group) for group in groups)


def same_passage(found: Quote, wanted: Quote) -> bool:
    """Whether two quotes of one document are one passage, though cut longer or shorter."""
    if (found.sha256, found.record) != (wanted.sha256, wanted.record):
        return False
    overlap = any(
        ours.block == theirs.block and ours.start < theirs.end and theirs.start < ours.end
        for ours in found.locations
        for theirs in wanted.locations
    )
    # Places shift when a document is read again, so the words must agree too.
    nested = found.text in wanted.text or wanted.text in found.text
    return (overlap and nested) or repeats(found, wanted)


def repeats(found: Quote, wanted: Quote) -> bool:
    """The same words under the same headings. "10 mg daily" stands under many a drug."""

    def headings(quote: Quote) -> list[str]:
        steps = (re.sub(r"^\d+(\.\d+)+\.? ", "", step) for step in quote.path)
        return [plain(step) for step in (*steps, *quote.heads)]

    return headings(found) == headings(wanted) and has_any(found.text, [wanted.text])
