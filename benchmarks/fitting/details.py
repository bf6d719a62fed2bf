"""Adds idle details of a patient, so that the cross-encoder learns to pass them by."""

from random import Random

from vade.clinical.reading import read
from vade.search.query import Query

_PEOPLE = ("teacher", "farmer", "driver", "trader", "nurse", "student", "cleaner", "patient")
_ASIDES = (
    "has no allergies",
    "does not smoke or drink",
    "lives far from the clinic",
    "came in this morning with a relative",
    "has no rash",
    "has never been in hospital",
    "takes no other medicines",
    "had a hernia repair years ago",
)


def detailed(query: Query, line: str, draw: Random) -> str:
    """`line` is the one that answers. An age or a weight is added only if neither could matter."""
    text, whom = query.text.rstrip("?. "), read(line).population
    groups = (whom.named | query.groups) - {"adult", "pregnancy"}
    if query.values or whom.is_sized:
        return f"The patient {draw.choice(_ASIDES)}. {query.text}"
    if groups - {"child"}:
        return f"The patient {' and '.join(draw.sample(_ASIDES, 2))}. {query.text}"
    age = draw.randint(3, 10) if groups else draw.randint(19, 44 if "pregnan" in line else 64)
    weight = 2 * age + 8 if groups else draw.randint(52, 88)
    person = "child" if groups else draw.choice(_PEOPLE)
    return draw.choice(
        [
            f"{text} in a {age} year old",
            f"{text} for a {age}-year-old {person}?",
            f"{text}, {weight} kg",
            f"{age} yo, {weight}kg, {query.text}",
            f"A {age}-year-old {person} {draw.choice(_ASIDES)}. {query.text}",
            f"A {person} of {age} weighs {weight} kg and {draw.choice(_ASIDES)}. {query.text}",
        ]
    )
