"""Tells an age from time gone by, in a language that has no "old": "enfant de 8 ans"."""

import re
from functools import cache

from vade.clinical.lists import alternatives, table
from vade.clinical.quantities.quantity import WEEK, YEAR
from vade.clinical.quantities.units import words

_REACH = 48  # characters


class _Words:
    def __init__(self, language: str) -> None:
        about = table("population", language)

        def said(name: str) -> str:
            return f"(?:{alternatives(about[name])})"

        def named(*groups: str) -> str:
            return alternatives(word for name in groups for word in about["groups"][name]["words"])

        babies, young = named("neonate", "infant"), named("child")
        grown = named("adolescent", "adult", "elderly", "pregnancy")
        self.person = re.compile(
            rf"\b(?:(?P<baby>{babies})|(?P<child>{young})|(?P<grown>{grown})|{said('people')})\b"
            rf"[\s(,:]*(?:(?P<of>{words('of', language)})|(?P<link>{said('before_age')}))? ?$",
            re.IGNORECASE,
        )
        self.period = re.compile(rf"\b{said('periods')}[ (]+(?:{said('about')} )?$", re.IGNORECASE)
        self.goes_on = re.compile(rf" {said('after_age')}\b", re.IGNORECASE)
        self.lasted = re.compile(
            rf" (?!{said('old')}\b){said('lasted')}(?:\b|(?<=['’]))(?! ?\d)", re.IGNORECASE
        )


_words = cache(_Words)


def years_are_ages(language: str) -> bool:
    return bool(table("population", language)["years_are_ages"])


def has_lasted(before: str, after: str, language: str) -> bool:
    """ "Depuis 3 ans" and "3 días de fiebre" are nobody's age."""
    if not years_are_ages(language):
        return False
    said = _words(language)
    return bool(said.period.search(before[-_REACH:]) or said.lasted.match(after))


def follows_person(before: str, scale: float, language: str, *, linked: bool = False) -> bool:
    """Whether someone is named who could be that many minutes old. `linked` asks for an "of".

    "Mujer con 32 semanas" is pregnant, and "enfant 7 jours" may be treated for a week.
    """
    person = _words(language).person.search(before[-_REACH:])
    if not person or (linked and not person["of"]):
        return False
    if scale == YEAR or person["baby"]:
        return True
    if scale > WEEK:
        return bool(person["child"] or (person["of"] and not person["grown"]))
    return bool(person["child"] and (person["of"] or person["link"]))


def is_bare_age(before: str, after: str, language: str) -> bool:
    """Whether a number without a unit is in years: "mujer de 59 con HTA", "enfant de 8, fièvre".

    A baby's may be months or days, and a child's that runs on into its sentence may be a weight.
    """
    said = _words(language)
    person = said.person.search(before[-_REACH:])
    if not person or not person["of"] or person["baby"]:
        return False
    return not (person["child"] and said.goes_on.match(after))
