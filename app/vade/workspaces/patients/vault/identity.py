"""Whether a file is about the person whose record it is being added to."""

import re
from collections.abc import Sequence

from vade.clinical.terms import fold
from vade.translation import tr_later
from vade.workspaces.patients.record.model import Person

OTHER_PERSON = tr_later("Add it to their own record, unless it is the same person.")
"""How the reason for refusing someone else's file ends."""
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "master", "smt", "shri", "jr", "sr"}
_NEWBORN = {"baby", "infant"}


def objection(new: Person, held: Sequence[Person], label: str, others: Sequence[str]) -> str | None:
    """`label` is what the user calls this patient, and `others` what they call the rest."""
    births = [person for person in held if person.born]
    if new.born and births and not any(_share_birth(new, person) for person in births):
        return tr_later(
            "It is about someone born on {theirs}, and this patient was born on {ours}. {why}"
        ).format(theirs=new.born, ours=births[0].born, why=OTHER_PERSON)
    known = {person.resource for person in held} - {""}
    if new.resource and not (new.name or new.born) and known and new.resource not in known:
        return tr_later(
            "It is about {resource}, and no other bundle of this record is. {why}"
        ).format(resource=new.resource, why=OTHER_PERSON)
    named = [person for person in held if _parts(person.name)]
    if not _parts(new.name) or any(same_name(new.name, person.name) for person in named):
        return None
    if named:
        return tr_later("It is about {theirs}, and this is the record of {ours}. {why}").format(
            theirs=new.name, ours=named[0].name, why=OTHER_PERSON
        )
    if same_name(new.name, label):
        return None
    if _is_full_name(label):
        return tr_later("It is about {theirs}, and this is the record of {ours}. {why}").format(
            theirs=new.name, ours=label, why=OTHER_PERSON
        )
    if any(_is_full_name(other) and same_name(new.name, other) for other in others):
        return tr_later("It is about {name}, who already has a record. {why}").format(
            name=new.name, why=OTHER_PERSON
        )
    return None


def same_name(one: str, other: str) -> bool:
    """In any order, with initials, or with a name left out."""
    few, many = sorted([_parts(one), _parts(other)], key=len)
    if not few or _NEWBORN.isdisjoint(few) != _NEWBORN.isdisjoint(many):
        return False
    left = [part for part in many if part not in few]
    return all(
        part in many or any(part[0] == rest[0] and 1 in (len(part), len(rest)) for rest in left)
        for part in few
    )


def _parts(name: str) -> list[str]:
    return [part for part in re.findall(r"[^\W\d_]+", fold(name)) if part not in _TITLES]


def _is_full_name(label: str) -> bool:
    """Not "Ada" or "bed 4"."""
    return len(_parts(label)) > 1 and not re.search(r"\d", label)


def _share_birth(one: Person, other: Person) -> bool:
    if one.born and other.born and (one.or_born or other.or_born):
        return one.born.year == other.born.year
    return one.born == other.born
