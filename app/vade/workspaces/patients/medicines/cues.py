"""The words by which a clause warns, unless it denies or only supposes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from vade.clinical.assertion.negations import DENYING, Negates
from vade.clinical.lists import any_of, lines, table, word_list
from vade.clinical.quantities.numerals import key
from vade.workspaces.patients.medicines.finding import Force
from vade.workspaces.patients.medicines.wording import Said

_DENIED_WITHIN, _SUPPOSED_WITHIN = 4, 7  # words


class Stand(Enum):
    """Where the medicine is named."""

    BEFORE = auto()
    AFTER = auto()
    ANYWHERE = auto()


@dataclass(frozen=True)
class Cue:
    force: Force
    stand: Stand
    start: int
    end: int


@cache
def _listed(said: Said) -> tuple[re.Pattern[str], dict[str, tuple[Force, Stand]]]:
    shared, own = (
        table(name, said.language)[part]
        for name, part in (("risks", "warnings"), ("medicine_review", "cues"))
    )
    lists = {
        (Force.FORBIDS, Stand.BEFORE): shared["contraindicated"] + own["forbids"],
        (Force.FORBIDS, Stand.AFTER): shared["before_drug"] + own["forbids_next"],
        (Force.FORBIDS, Stand.ANYWHERE): own["lists"] + own["opening"],
        (Force.CAUTION, Stand.ANYWHERE): own["cautions"] + own["provokes"],
        (Force.RISK, Stand.ANYWHERE): own["risks"],
    }
    meanings = {key(phrase): meaning for meaning, phrases in lists.items() for phrase in phrases}
    return any_of(phrase for phrases in lists.values() for phrase in phrases), meanings


def has_cue(said: Said, text: str) -> bool:
    """Whether or not it is meant."""
    return _listed(said)[0].search(text) is not None


def cues(said: Said, clause: str) -> list[Cue]:
    pattern, meanings = _listed(said)
    found = [
        Cue(*meanings[key(cue[0])], *cue.span())
        for cue in pattern.finditer(clause)
        if key(cue[0]) in meanings
        and not is_denied(said, clause, cue.start())
        and (not said("cues", "opening").fullmatch(cue[0]) or _opens(said, clause[: cue.start()]))
        and not said("cues", "optional").fullmatch("".join(clause[: cue.start()].split()[-1:]))
        and not _is_supposed(said, clause[: cue.start()], meanings[key(cue[0])][1])
    ]
    harmless = said("cues", "harmless").search(pattern.sub(" ", clause))
    return [cue for cue in found if cue.force is Force.FORBIDS or not harmless]


def _opens(said: Said, before: str) -> bool:
    return is_bare(said, " ".join(before.split()[-1:])) and len(before.split()) < _DENIED_WITHIN


def is_denied(said: Said, clause: str, at: int) -> bool:
    """ "Not contraindicated", "no need to stop", "without dose adjustment"."""
    denials = said.read(clause).negations(DENYING | Negates.ABSENCE)
    gaps = (clause[one.end : at] for one in denials if one.end <= at)
    return any(len(gap.split()) <= _DENIED_WITHIN and not re.search("[,:;(]", gap) for gap in gaps)


def _is_supposed(said: Said, before: str, stand: Stand) -> bool:
    """ "If metformin is contraindicated" leads to what is given instead. "If so stop it" warns."""
    opening = re.split("[,:]", before)[-1]
    if stand is Stand.AFTER or not (
        supposes := said.wording("risks", "warnings", "supposed").search(opening)
    ):
        return False
    return len(opening[supposes.end() :].split()) < _SUPPOSED_WITHIN


def clauses(said: Said, sentence: str) -> Iterator[str]:
    """A semicolon or a bullet that only goes on with a list divides nothing."""
    for turn in said("clauses", "turns").split(sentence):
        held, *parts = re.split(f"(;|•|, {said('clauses', 'either').pattern})", turn)
        for joint, part in zip(parts[::2], parts[1::2], strict=True):
            if _parts(said, held, joint, part):
                yield held
                held = part
            else:
                held += joint + part
        yield held


def _parts(said: Said, held: str, joint: str, part: str) -> bool:
    if joint == ";":
        other = _remedy(said).search(f",{part}") or said("cues", "harmless").search(part)
        return has_cue(said, part) or other is not None
    return has_cue(said, held) and (has_cue(said, part) or (joint == "•" and ":" not in held))


@cache
def _remedy(said: Said) -> re.Pattern[str]:
    remedies, orders = (said("clauses", name).pattern for name in ("remedies", "orders"))
    return re.compile(
        rf"{remedies}|[,;:–—-] {orders}(?! (?:{said('clauses', 'limits').pattern}|of))", re.I
    )


def without_remedy(said: Said, text: str) -> str:
    """ "Avoid it, and give erythromycin" says nothing against erythromycin."""
    remedy = _remedy(said).search(text)
    return text[: remedy.start()] if remedy else text


def is_bare(said: Said, text: str) -> bool:
    """Whether it has no word but those that stand for a medicine or for any patient."""
    return _bare(said).issuperset(term for term in said.terms(text) if term[0].isalpha())


def is_plain(said: Said, text: str) -> bool:
    """Whether it says nothing but its warning."""
    return is_bare(said, _listed(said)[0].sub(" ", said("clauses", "reasons").split(text)[0]))


@cache
def _bare(said: Said) -> frozenset[str]:
    listed = table("medicine_review", said.language)["clauses"]["itself"]
    return frozenset(
        said.terms(" ".join([*listed, *word_list("salts"), *lines("dosage_forms", said.language)]))
    )
