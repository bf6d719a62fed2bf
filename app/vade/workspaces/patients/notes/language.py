"""Which language a note is in, even one that is little more than abbreviations."""

from vade.clinical.languages import language_of, language_of_body
from vade.clinical.lists import ENGLISH, LANGUAGES, table
from vade.clinical.terms import words

_LONG = 3000  # characters
_FEWEST = 2


def note_language(text: str) -> str:
    guess = language_of_body(text.splitlines()) if text[_LONG:] else language_of(text)
    if guess not in LANGUAGES:
        return guess
    # The general rules pass over abbreviations, which in a note are the best witnesses.
    written = set(words(text))
    votes = {
        language: len(written.intersection(own.split()))
        for language, own in table("notes/languages").items()
    }
    best = max(votes, key=votes.__getitem__)
    enough = votes[best] >= _FEWEST or (best != ENGLISH and not votes[ENGLISH] and guess != ENGLISH)
    return best if enough and votes[best] > votes[guess] else guess
