"""A question about a patient, reworded so that a library could answer it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from vade.clinical.frame import Frame, Intent, Role, Slot
from vade.clinical.lists import ENGLISH, alternatives, table, wording
from vade.clinical.question import LONGEST_QUESTION
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import classes, ingredients
from vade.workspaces.patients.deidentify.words import is_word
from vade.workspaces.patients.questions.values import Offer
from vade.workspaces.patients.record.model import Record


def reworded(question: str, record: Record, vocabulary: Vocabulary, language: str) -> str:
    text = _without_name(question[:LONGEST_QUESTION], record, vocabulary, language)
    return _with_own_drug(text, record, vocabulary, language)


def _without_name(text: str, record: Record, vocabulary: Vocabulary, language: str) -> str:
    """No guideline holds the name, so it would read as the word that every passage lacks."""
    # "Graves" in "Graves disease" stays, whoever the patient is.
    named = [(mention.start, mention.end) for mention in vocabulary.mentions(text, language)]
    parts = set(re.findall(r"[^\W\d_]{2,}", f"{record.patient.name} {record.person.name}"))
    # "May" and "Will" are names only with their capital, and not where a question opens.
    either = [
        f"(?i:{re.escape(part)})" for part in parts if not is_word(part, vocabulary, language)
    ]
    either += [f"(?<!^){re.escape(part.capitalize())}" for part in parts]
    one = f"(?:{'|'.join(either)})"

    listed = table("records", language)["questions"]

    def pronoun(found: re.Match[str]) -> str:
        clinical = any(start < found.end() and found.start() < end for start, end in named)
        return found[0] if clinical else str(listed["patient"][-1 if found[1] else -2])

    name = rf"\b(?:(?i:{alternatives(listed['titles'])})\.? )?{one}(?: {one})*(['’]s)?\b"
    return re.sub(name, pronoun, text) if parts else text


def _with_own_drug(text: str, record: Record, vocabulary: Vocabulary, language: str) -> str:
    """ "His anticoagulant" is his warfarin if he takes no other, as is "his tablet"."""
    taken = {d for fact in record.summary.medicines for d in ingredients(fact.name, vocabulary)}
    possessives = alternatives(table("records", language)["questions"]["possessives"])
    theirs = re.compile(rf"(?:\b(?:{possessives}|the)|['’]s) $", re.IGNORECASE)
    drugs = [
        mention for mention in vocabulary.mentions(text, language) if mention.role is Role.DRUG
    ]
    for mention in reversed(drugs):
        members = [drug for drug in taken if mention.name in classes(drug)]
        chosen = wording("records", "questions", "choosing", language=language).search(text)
        if len(members) == 1 and not chosen and theirs.search(text[: mention.start]):
            text = f"{text[: mention.start]}{members[0]}{text[mention.end :]}"
    words = alternatives([*table("records", language)["questions"]["medicines"], "dose"])
    if not drugs and len(taken) == len(record.summary.medicines) == 1:
        whose = "his|her|their" if language == ENGLISH else possessives
        own = rf"(?i)\b({whose}) (?:\w+ )?({words})\b"
        text = re.sub(own, lambda m: f"{m[1]} {min(taken)}" + " dose" * (m[2] == "dose"), text)
    return text


def with_classes(frame: Frame, used: Sequence[Offer], vocabulary: Vocabulary) -> Iterator[Slot]:
    """What is said of a class in pregnancy holds for its members. A class's dose does not."""
    mother = any(o.filled.name in ("pregnancy", "breastfeeding") and o.is_notable for o in used)
    dosing = wording("questions", "asks", "amount", language=frame.language).search(frame.question)
    for slot in frame.slots:
        close = classes(slot.name) & set(table("drug_families")["allergy"])
        if slot.role is Role.DRUG and mother and not dosing and frame.intent is not Intent.DOSE:
            forms = (
                f for name in sorted(close) for m in vocabulary.mentions(name) for f in m.forms
            )
            slot = replace(slot, forms=(*slot.forms, *forms))
        yield slot
