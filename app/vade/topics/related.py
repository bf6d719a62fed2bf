"""Picks the few links that a page shows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from vade.clinical.lists import table
from vade.clinical.vocabulary.families import classes
from vade.library.library import Library
from vade.topics.extracts import cited, notes_on
from vade.topics.links import Link
from vade.topics.page import Related, Relation
from vade.topics.source import Source
from vade.topics.statement import Statement
from vade.topics.subject import PLUS, UNSURE, Subject

_MOST = 14
_IMPLIED = (
    (Relation.TREATMENT, Relation.INDICATION),
    (Relation.ADVICE_AGAINST, Relation.CONTRAINDICATION),
)
"""Of two such links to one name, the first is left out."""


class Linked(NamedTuple):
    source: Source
    statement: Statement
    link: Link


def related(library: Library, subject: Subject, linked: Sequence[Linked]) -> Iterator[Related]:
    """The relations take turns, so that a long list of interactions leaves room for the rest."""

    def other(link: Link) -> str:
        return link.other if link.drug == subject.name else link.drug

    def precedence(one: Linked) -> int:
        """A source lists its gravest contraindication first, however seldom it is named."""
        return 0 if one.link.relation is Relation.CONTRAINDICATION else -named[other(one.link)]

    named = Counter(other(one.link) for one in linked)
    vague = {"", *table("questions")["vague"], *table("topics")["cues"]["broad"]}
    vague |= classes(subject.name)
    groups: dict[Relation, dict[str, Linked]] = {relation: {} for relation in Relation}
    for one in sorted(linked, key=precedence):
        name = other(one.link)
        kin = name in subject.slot.parts or subject.name in name.split(PLUS)
        if name not in vague and not kin and UNSURE not in name:
            groups[one.link.relation].setdefault(name, one)
    for weaker, stronger in _IMPLIED:
        groups[weaker] = {n: one for n, one in groups[weaker].items() if n not in groups[stronger]}
    turns = chain(*zip_longest(*(group.values() for group in groups.values())))
    chosen = list(filter(None, turns))[:_MOST]
    chosen.sort(key=lambda one: list(Relation).index(one.link.relation))
    for source, statement, link in chosen:
        words, quote = link.words, cited(library, source, statement.place)
        if link.drug != subject.name:
            narrower = link.words.casefold() != subject.name.casefold()
            words = f"{link.drug} ({link.words})" if narrower else link.drug
        notes = notes_on(library, source, [quote])
        yield Related(link.relation, other(link), words, quote, notes, link.limited)
