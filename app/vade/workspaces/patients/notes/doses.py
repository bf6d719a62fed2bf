"""The dose that follows a medicine's name, kept in the note's own words."""

from collections.abc import Container
from functools import cache

from vade.clinical.lists import table
from vade.clinical.quantities.numerals import meanings
from vade.clinical.quantities.units import DOSE_UNITS, units
from vade.clinical.tokens import Phrases, Token, tokens
from vade.workspaces.patients.notes.wording import data

_LONGEST = 40


@cache
def dose_phrases(language: str) -> Phrases:
    """A note's own words, with the units, frequencies, numbers and routes that every text has."""
    lists = {tag: text for tag, text in data("doses", language).items() if isinstance(text, str)}
    shared = {
        "strength": [word for word, unit in units(language).items() if unit.base in DOSE_UNITS],
        "often": [
            word for word, minutes in meanings("frequencies", language).items() if int(minutes)
        ]
        + [*meanings("adverbs", language)],
        "other": [
            *meanings("numbers", language),
            *(w for way in table("patients", language)["routes"].values() for w in way),
        ]
        + [
            word
            for word, unit in units(language).items()
            if unit.base == "minute" and unit.scale >= 1
        ],
    }
    # "Un" and "uma" are articles too, and count only before more of the dose.
    shared["other"] = [w for w in shared["other"] if w not in data("doses", language)["articles"]]
    shared["glue"] = data("doses", language)["articles"]
    return Phrases({tag: ", ".join([text, *shared.get(tag, ())]) for tag, text in lists.items()})


def dose_end(words: list[Token], at: int, stops: Container[int], language: str) -> int:
    """The token after the dose that begins at a token; that token itself if none does."""
    end = reached = at + _has_suffix(words, at, stops)
    while reached < min(len(words), at + _LONGEST) and reached not in stops:
        word = words[reached].word
        after, tags = dose_phrases(language).longest(words, reached)
        # After a comma only more of the same counts: "500 mg, twice daily", not ", 3 days later".
        counted = word[0].isdigit() and not (reached > end and words[reached - 1].word == ",")
        counted = counted or _is_further_amount(words, reached, stops, language)
        if "form" in tags and words[reached - 1].word == ",":
            break
        if counted or tags - {"glue", "form"}:
            end = after
        elif "glue" not in tags and word != ",":
            break
        reached = after
    opened = sum((word.word == "(") - (word.word == ")") for word in words[at:end])
    return end + (opened > 0 and end < len(words) and words[end].word == ")")


def _is_further_amount(words: list[Token], at: int, stops: Container[int], language: str) -> bool:
    """So in "5 mg on Mondays, 2.5 mg other days"; not so in "5 mg, 10 mg of ramipril"."""
    amount = words[at].word[0].isdigit() and "strength" in dose_tags(
        words[at + 1 : at + 2], language
    )
    return amount and not any(place in stops for place in (at + 2, at + 3))


def _has_suffix(words: list[Token], at: int, stops: Container[int]) -> bool:
    """Whether a brand's letters come first. They can mean a second ingredient: "Telma H 40"."""
    if at + 1 >= len(words) or at in stops:
        return False
    suffix = words[at].written
    return len(suffix) <= 3 and suffix.isupper() and words[at + 1].word[0].isdigit()


def dose_tags(words: list[Token], language: str) -> set[str]:
    return {tag for _, _, tags in dose_phrases(language).scan(words) for tag in tags}


def is_dose_word(word: str, language: str) -> bool:
    return word[0].isdigit() or bool(dose_tags(tokens(word)[:1], language) - {"glue"})


def dose_words(written: str) -> str:
    dose = " ".join(written.replace("|", " ").split()).lstrip(":-–,.) ")
    return dose[1:-1] if dose[:1] == "(" and dose.find(")") == len(dose) - 1 else dose
