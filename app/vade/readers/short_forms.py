"""A dose that is given under a drug's abbreviation carries what its own document says that is.

One publisher's "AZT" is zidovudine and another's azathioprine, so no other document may say.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from vade.clinical.quantities.units import dose_units
from vade.clinical.vocabulary.abbreviations import defined
from vade.document import Block, Document
from vade.readers.language import language, reading_in

_SHORT = re.compile(r"\b[A-Z\d][A-Z\d-]{0,5}[A-Z]\b")
_BRACKETED = re.compile(rf"\(({_SHORT.pattern})\)")


@cache
def _dose(language: str) -> re.Pattern[str]:
    return re.compile(rf"\d ?{dose_units(language).pattern}", re.IGNORECASE)


def has_dose(text: str) -> bool:
    return _dose(language()).search(text) is not None


def spelt_out(document: Document) -> Document:
    with reading_in(document.provenance.language):
        if not (names := _names(document.blocks)):
            return document
        return replace(document, blocks=tuple(_keyed(block, names) for block in document.blocks))


def _names(blocks: Sequence[Block]) -> dict[str, str]:
    """Those of one word. A longer name is found by its initials."""
    meanings, rivals = defaultdict(set), defaultdict(set)
    for text in (block.text for block in blocks):
        if _SHORT.match(text) or _BRACKETED.search(text):
            for short, long in defined(text, language()):
                meanings[short].add(long.lower())
            # Its letters need not spell it: "zidovudine (AZT)".
            for found in _BRACKETED.finditer(text):
                before = text[max(0, found.start() - 50) : found.start()]
                rivals[found[1]].update(re.findall(r"\w+", before.lower())[-1:])
    return {
        short: long
        for short, (long, *others) in meanings.items()
        if long.isalpha() and not others and rivals[short] <= {long}
    }


def _keyed(block: Block, names: dict[str, str]) -> Block:
    said = " ".join((*block.path, *block.heads, block.text))
    shorts = [s for s in _SHORT.findall(said) if s in names and names[s] not in said.lower()]
    if not shorts or not has_dose(block.text):
        return block
    key = "; ".join(f"{short} = {names[short]}" for short in dict.fromkeys(shorts))
    return replace(block, path=(*block.path, key))
