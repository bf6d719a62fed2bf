"""The English word that a French, Spanish or Portuguese one is a spelling of.

Most drugs and most of medicine's words are the same Greek and Latin in all four: amoxicilina,
hémorragie, esquistossomose. Each word is reduced to what the spellings share.
"""

import re
from functools import cache

from rapidfuzz.distance import Indel

from vade.clinical.terms import words
from vade.clinical.vocabulary.lexicon import Draft, Lexicon
from vade.clinical.vocabulary.listed import listed
from vade.clinical.vocabulary.packaged import (
    COMMON_DRUG,
    DISEASE,
    ENGLISH,
    OTHER_DRUG,
    compiled,
    packaged,
)

SHORTEST = 6
"""Shorter words are alike by chance."""

_ENDINGS = {
    "c": "c?tions?|c?ciones|c?cion|c?cao|c?coes",
    "sion": "sao|soes|siones|sions",
    "it": "ity|ities|idad|idades?|itis",
    "ic": "iques?|ical",
    "os": "eux|euses?|ous|osis",
    "ar": "aires?|ary|ari[oa]s?",
    "or": "oires?|ory|ori[oa]s?|eurs?",
    "iv": "ifs?",
    "al": "aux|ais|el|elles?",
    "bl": "vel|veis",
    "at": "ad[oa]s?|ated",
    "ent": "ants?|antes?",
    "enc": "ances?|ency|ancy|[ae]ncias?",
}
_ENDING = re.compile(
    rf"(?<=...)(?:{'|'.join(f'(?P<{same}>{ends})' for same, ends in _ENDINGS.items())}|[aeioy]*s?)$"
)
_SOUNDS = {"ph": "f", "y": "i", "k": "c", "qu": "c", "z": "s", "ae": "e", "oe": "e", "h": ""}
_SOUND = re.compile("|".join(_SOUNDS))
_MUTE = re.compile(r"^e(?=s[cpt])|(.)(?=\1)|(?<=i)[mn](?=m)|[cp](?=t)")
_KIND = "outline"


def outline(word: str) -> str:
    """Of a folded word."""
    word = _ENDING.sub(lambda end: end.lastgroup or "", word, count=1)
    word = _SOUND.sub(lambda sound: _SOUNDS[sound[0]], word)
    return re.sub("m(?=[bfp])", "n", _MUTE.sub("", word))


def cognate(word: str) -> str | None:
    """Of a folded word."""
    if len(word) < SHORTEST or not (word.isascii() and word.isalpha()):
        return None
    found = (row.split()[1:] for row in _outlines().words(_KIND, f"{outline(word)} "))
    nearest = min(found, key=lambda one: (one[0], Indel.distance(word, one[1])), default=None)
    return nearest[1] if nearest else None


@cache
def _outlines() -> Lexicon:
    """Of "outline rank word". Vade's own lists rank before the packages'."""
    concepts = {phrase.concept for found in listed().phrases.values() for phrase in found}
    ours = sorted({word for concept in concepts for word in words(" ".join(concept.forms))})

    def fill(draft: Draft) -> None:
        tiers = (COMMON_DRUG, ENGLISH), (DISEASE, OTHER_DRUG)
        theirs = ([word for kind in kinds for word in packaged().words(kind)] for kinds in tiers)
        for rank, tier in enumerate([ours, *theirs]):
            long = (word for word in tier if len(word) >= SHORTEST - 1 and word.isalpha())
            draft.add_words((f"{outline(word)} {rank} {word}" for word in long), _KIND)

    return compiled("cognates", fill, ours, SHORTEST, _ENDING.pattern, _SOUNDS, _MUTE.pattern)
