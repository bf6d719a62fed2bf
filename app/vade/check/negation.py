"""How far each "not", "without" and "if" of a text reaches."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from vade.check.atom import Atom, Sort
from vade.check.scopes import Parsed, cut

_LIST_END = re.compile(r"[).;]")


@dataclass(eq=False)
class Denial:
    word: Atom
    scope: set[Atom]
    focus: list[Atom]
    """What it denies most directly: "required" in "not required"."""
    subjects: set[Atom]
    """What its clause is about without saying so again."""


def denials(text: Parsed) -> list[Denial]:
    found = []
    for clause in text.clauses:
        parts = conditions(text, clause)
        main = [atom for atom in clause if not any(atom in part for part in parts)]
        for word in (atom for atom in clause if atom.sort is Sort.DENIAL):
            # In a condition it denies only that. Outside, "do not give if X" is about X too.
            own = next((part for part in parts if word in part), main)
            spoken = [part for part in parts if own is main and not _has_denial(part)]
            scope = {*own}.union(*spoken)
            earlier = [a for a in text.sentence[word] if a.start < clause[0].start]
            subjects = {*text.piece[word].inherited, *earlier}
            if own is main and not any(atom.sort is Sort.DRUG for atom in clause):
                # "Phenytoin may worsen fits and should be avoided."
                scope |= {a for a in earlier if a.sort is Sort.DRUG and _is_bare(text, clause)}
            found.append(Denial(word, scope, _focus(text, word, own), subjects))
    ban = [atom for atom in text.heading if atom.sort is Sort.DENIAL][-1:]
    if ban and text.banned and not found:
        body = {atom for clause in text.clauses for atom in clause}
        found.append(Denial(ban[0], body, [], set(text.heading)))
    return found


def _has_denial(atoms: list[Atom]) -> bool:
    return any(atom.sort is Sort.DENIAL for atom in atoms)


def _is_bare(text: Parsed, clause: list[Atom]) -> bool:
    return all(atom.sort is Sort.DENIAL or _is_light(text, atom) for atom in clause)


def _is_light(text: Parsed, atom: Atom) -> bool:
    return text.book.cues("light_verbs").fullmatch(text.said(atom)) is not None


def _focus(text: Parsed, word: Atom, part: list[Atom]) -> list[Atom]:
    said = [atom for atom in part if not _is_light(text, atom)]
    at = said.index(word)
    return [word] * bool(word.stems) + (said[at + 1 : at + 2] or said[max(0, at - 1) : at])


def conditions(text: Parsed, clause: list[Atom]) -> list[list[Atom]]:
    """The parts of a clause that open with "if" or "when"."""
    opened: list[int] = []
    closed: list[int] = []
    for atom in clause:
        gap = lead_in(text, atom)
        if text.book.cues("conditions").search(gap):
            opened.append(atom.start)
        elif len(opened) > len(closed) and re.search("[,:]", gap):
            closed.append(atom.start)
    return [part for part in cut(clause, opened + closed) if part[0].start in opened]


def supposed(text: Parsed) -> set[Atom]:
    """The atoms of all its conditions."""
    return {atom for clause in text.clauses for part in conditions(text, clause) for atom in part}


def lead_in(text: Parsed, atom: Atom) -> str:
    """An atom with the small words before it in its sentence, and after an "only" one more."""
    at = text.atoms.index(atom)
    start = text.atoms[at - 1].end if at else 0
    end = atom.end + len(" after") * is_only(text, atom)
    return text.plain[start:end].rpartition(". ")[2]


def is_only(text: Parsed, atom: Atom) -> bool:
    return "~only" in atom.stems and " " not in text.said(atom)


def excepted(text: Parsed) -> set[Atom]:
    """The atoms after "without", "except" or "unless"."""
    runs = text.heading, *text.sentences
    return {atom for run in runs for atom in _excepted(text, run)}


def _excepted(text: Parsed, sentence: list[Atom]) -> Iterator[Atom]:
    for at, word in enumerate(sentence):
        if word.sort is Sort.EXCEPTION:
            lists = text.book.pattern("excepting_several").match(word.key)
            for before, atom in pairwise(sentence[at : at + (2 if word.key == "non" else 20)]):
                end = _LIST_END if lists else text.book.pattern("phrase_end")
                if before is not word and end.search(text.between(before, atom)):
                    break
                yield atom
