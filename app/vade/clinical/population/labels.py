"""Lines that only say whom the doses after them are for, by which a page is cut up."""

import re
from functools import lru_cache

from vade.clinical.context import Context
from vade.clinical.lists import word_list, wording
from vade.clinical.population.bands import Band
from vade.clinical.reading import read
from vade.clinical.terms import fold

LABEL = ("population", "labels", "opening")


def opens_with_patient(text: str, language: str) -> bool:
    """Whether a line or clause begins by saying whom it is for: "Children:", "6–12 years:"."""
    text = text.lstrip("•-– ")
    if lead := wording("population", "leads", language=language).match(text):
        rest = text[lead.end() :].lstrip()  # "De 6 à 12 ans :"
        text = rest if rest[:1].isdigit() else text
    if wording(*LABEL, language=language).match(text):
        return text[0].isupper() and re.search(r"^[^.]{0,60}[:;–]", text) is not None
    band = next(iter(read(text[:40], Context(language=language)).quantities), None)
    if band is None or band.start or band.is_point or band.unit not in ("kg", "minute"):
        return False
    old = wording("population", "old", language=language).match(text, band.end + 1)
    return re.match(r" ?[:;]", text[old.end() if old else band.end :]) is not None


def names_patients(text: str, language: str) -> bool:
    whom = read(text, Context(language=language)).population
    return bool(whom.named) or whom.is_sized


@lru_cache(maxsize=1024)
def is_patients(text: str, language: str) -> bool:
    """Whether it says for whom and nothing else: "Children under 5 years", "Adult doses"."""
    if len(text) > 80 or not names_patients(text, language):
        return False
    for mark in read(text, Context(language=language)).population.marks:
        if isinstance(mark, Band) or not mark.implied:
            text = text[: mark.start] + " " * (mark.end - mark.start) + text[mark.end :]
    for beside in ("people",), ("labels", "beside"):
        text = wording("population", *beside, language=language).sub("", text)
    idle = word_list("stopwords", language)
    return all({word, fold(word)} & idle for word in re.findall(r"[^\W\d]+", text.lower()))
