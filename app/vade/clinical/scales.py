"""Bands of a measure that no list knows: the week of treatment, a score, a test's result."""

from vade.clinical.context import Context, Genre
from vade.clinical.population.ranges import between
from vade.clinical.reading import read
from vade.clinical.terms import terms
from vade.clinical.vocabulary.word_for_word import in_english

_NEAR = 12  # characters on either side of a number, which say what it counts


def on_scale(question: str, asked_in: str, cell: str, head: str, language: str) -> bool | None:
    """Whether a cell's range holds the question's number for what it or its head names."""
    found = read(cell, Context(language=language)).quantities
    if len(found) != 1 or (band := found[0]).is_point or band.is_dose:
        return None
    reach = between(band.low, band.high, band.low_open, band.high_open)
    named = {term for term in terms(in_english(f"{head} {cell}", language)) if term[0].isalpha()}
    reading, held = read(question, Context(Genre.QUESTION, language=asked_in)), []
    for number in reading.quantities:
        known = any(m.start < number.end and number.start < m.end for m in reading.measurements)
        beside = question[max(0, number.start - _NEAR) : number.end + _NEAR]
        near = terms(in_english(beside, asked_in))
        if number.is_point and number.unit == band.unit and not known and named.intersection(near):
            held.append(between(number.low, number.low, high_open=False).is_within([reach]))
    return any(held) if held else None
