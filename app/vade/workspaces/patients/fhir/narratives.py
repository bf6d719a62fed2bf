"""What a bundle says only in prose, read by the rules for notes."""

import re
from dataclasses import replace

from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.word_for_word import is_foreign
from vade.search.quote import Quote
from vade.workspaces.patients import notes
from vade.workspaces.patients.record.model import (
    Contents,
    Fact,
    Measurement,
    Narrative,
    Standing,
    Topic,
)
from vade.workspaces.patients.record.note_contents import note_contents
from vade.workspaces.patients.record.note_text import NoteText
from vade.workspaces.patients.record.quotes import cite

_NAMES_NONE = re.compile(r"(?:no (?:known|information)[a-z ]{0,20} allerg\w+|unknown)\.?", re.I)


def with_narratives(read: Contents, vocabulary: Vocabulary) -> Contents:
    facts, measurements = list(read.facts), list(read.measurements)
    gaps = list(read.source.gaps)
    if read.source.bundle:
        language = notes.note_language("\n".join(dict.fromkeys(f.name for f in facts)))
        facts = [_named(fact, vocabulary, language) for fact in facts]
    for narrative in read.narratives:
        said, measured = _read(read, narrative, vocabulary, gaps)
        facts += said
        measurements += measured
    source = replace(read.source, gaps=tuple(dict.fromkeys(gaps)))
    return replace(read, source=source, facts=tuple(facts), measurements=tuple(measurements))


def _named(fact: Fact, vocabulary: Vocabulary, language: str) -> Fact:
    """With the English name by which it is checked, where the bundle gives only another."""
    if not is_foreign(language) or fact.unread:
        return fact
    if fact.topic is Topic.ALLERGY:
        found = notes.findings(fact.name, vocabulary, language=language)
        if [one.name for one in found] == [notes.ANY_ALLERGY]:
            return replace(fact, standing=Standing.NEGATED, concept=notes.ANY_ALLERGY)
    role = Role.CONDITION if fact.topic is Topic.PROBLEM else Role.DRUG
    own, english = (
        dict.fromkeys(m.name for m in vocabulary.mentions(fact.name, one) if m.role is role)
        for one in (language, ENGLISH)
    )
    return (
        fact
        if own.keys() <= english.keys()
        else replace(fact, name=f"{' + '.join(own)} ({fact.name})")
    )


def _read(
    read: Contents, narrative: Narrative, vocabulary: Vocabulary, gaps: list[str]
) -> tuple[list[Fact], list[Measurement]]:
    source, when, numbers = read.source, narrative.when, narrative.blocks
    texts = [source.document.blocks[number].text for number in numbers]
    note = NoteText.of_text("\n".join([f"{narrative.heading or 'Note'}:", *texts]))
    found = note_contents(source.sha256, source.file, note, vocabulary, None)
    gaps += (f"Some of its prose was not read. {gap}" for gap in found.source.gaps)

    def cited(quote: Quote) -> Quote:
        own = [at._replace(block=numbers[at.block - 1]) for at in quote.locations if at.block]
        return cite(source, own, when, narrative.quote.record) if own else narrative.quote

    facts = [replace(fact, when=when, quote=cited(fact.quote)) for fact in found.facts]
    allergies = [fact for fact in facts if fact.topic is Topic.ALLERGY]
    if not narrative.heading:
        # Beside the coded entries, a passing word is only a reason to ask.
        told = (
            fact for fact in allergies if fact.standing in (Standing.CURRENT, Standing.UNCERTAIN)
        )
        return [replace(fact, standing=Standing.UNCERTAIN) for fact in told], []
    if narrative.heading == "Allergies" and not (
        allergies or _NAMES_NONE.fullmatch(" ".join(texts))
    ):
        name = f"Not understood: “{' '.join(texts)[:200]}”"
        facts.append(
            Fact(Topic.ALLERGY, name, Standing.UNCERTAIN, when, narrative.quote, unread=True)
        )
    return facts, [
        replace(one, when=one.when or (None if one.earlier else when), quote=cited(one.quote))
        for one in found.measurements
    ]
