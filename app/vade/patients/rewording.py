"""A question about a patient, reworded so that a library could answer it."""

import re

from vade.clinical.frame import Role
from vade.clinical.lists import alternatives, table
from vade.clinical.reading import LONGEST_QUESTION
from vade.clinical.vocabulary import Vocabulary
from vade.patients.families import classes, ingredients
from vade.patients.record import Record


def reworded(question: str, record: Record, vocabulary: Vocabulary) -> str:
    text = _without_name(question[:LONGEST_QUESTION], record, vocabulary)
    return _with_own_drug(text, record, vocabulary)


def _without_name(text: str, record: Record, vocabulary: Vocabulary) -> str:
    """No guideline holds the name, so it would read as the word that every passage lacks."""
    # "Graves" in "Graves disease" stays, whoever the patient is.
    named = [(mention.start, mention.end) for mention in vocabulary.mentions(text)]
    parts = set(re.findall(r"[^\W\d_]{2,}", f"{record.patient.name} {record.person.name}"))
    # "May" and "Will" are names only with their capital, and not where a question opens.
    either = [f"(?i:{re.escape(part)})" for part in parts if not vocabulary.is_word(part)]
    either += [f"(?<!^){re.escape(part.capitalize())}" for part in parts]
    one = f"(?:{'|'.join(either)})"

    def pronoun(found: re.Match[str]) -> str:
        clinical = any(start < found.end() and found.start() < end for start, end in named)
        return found[0] if clinical else "their" if found[1] else "the patient"

    name = rf"\b(?:(?i:mrs?|ms|miss)\.? )?{one}(?: {one})*(['’]s)?\b"
    return re.sub(name, pronoun, text) if parts else text


def _with_own_drug(text: str, record: Record, vocabulary: Vocabulary) -> str:
    """ "His anticoagulant" is his warfarin, if he takes only one."""
    taken = {d for fact in record.summary.medicines for d in ingredients(fact.name, vocabulary)}
    theirs = rf"\b(?:{alternatives(table('records')['questions']['possessives'])}) $"
    for mention in reversed(vocabulary.mentions(text)):
        members = [drug for drug in taken if mention.name in classes(drug)]
        owned = re.search(theirs, text[: mention.start], re.IGNORECASE)
        if mention.role is Role.DRUG and owned and len(members) == 1:
            text = f"{text[: mention.start]}{members[0]}{text[mention.end :]}"
    return text
