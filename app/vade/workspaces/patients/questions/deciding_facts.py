"""Which facts of the record the library's quote turned on."""

from collections.abc import Sequence

from vade.answer.answer import Answer, NoteKind, Status
from vade.answer.tongue import Tongue
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.population.judge import Fit, holds, is_of
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import ingredients
from vade.document import CELL
from vade.search.query import Terms
from vade.search.quote import Quote
from vade.workspaces.patients.questions.circumstances import Circumstance, Sort
from vade.workspaces.patients.questions.reply import Use
from vade.workspaces.patients.questions.values import GROUPS, Offer
from vade.workspaces.patients.record.model import Record


def leaned_on(known: Sequence[Circumstance], answer: Answer) -> list[Circumstance]:
    """Those that the first quote names. Of the others, those that it would take to lean on."""
    quotes = answer.quotes if answer.status is Status.ANSWERED else ()
    asked = Terms(". ".join(slot.name for slot in answer.frame.having(Role.CONDITION)))
    found = []
    for one in known:
        in_use = one.filled.use in (Use.USED, Use.CONFIRMED)
        texts = [text for quote in quotes[: 1 if in_use else None] for text in _terms(quote)]
        meant = not in_use and one.sort is Sort.ASKED_MEDICINE
        typed = one.share_in(asked) == 1 and one.qualified_in(*texts) <= 0
        if (one.share_in(*texts) and not typed) or meant or one.filled.use is Use.DECLINED:
            found.append((one.share_in(*texts) + one.qualified_in(*texts), one))
    return [one for _, one in sorted(found, key=lambda pair: -pair[0])]


def bears_on(offer: Offer, answer: Answer) -> bool:
    """Nobody should have to confirm an old weight to ask about a blood pressure target."""
    if offer.filled.use is not Use.STALE or offer.filled.name not in ("weight", "eGFR"):
        return True
    frame, name = answer.frame, offer.filled.name
    dosing = frame.intent is Intent.DOSE or any(
        n.kind is NoteKind.NEEDS_VALUE for n in answer.notes
    )
    banded = any(
        _per_kg(quote) or any(whom.bands(name) for whom in quote.populations)
        for quote in answer.quotes
    )
    return dosing or banded or bool(name == "eGFR" and frame.having(Role.DRUG))


def deciding(
    answer: Answer,
    used: Sequence[Offer],
    known: Sequence[Circumstance],
    record: Record,
    vocabulary: Vocabulary,
) -> list[Quote]:
    """Their lines in the record, the most particular first. Or those of the nearest passage."""
    if not answer.quotes:
        return []
    first, frame = answer.quotes[0], answer.frame
    dosing = frame.intent is Intent.DOSE
    weighed = [(_of_value(offer, first, dosing), offer.filled.quote) for offer in used]
    weighed += [(_of_circumstance(one, first, frame), one.filled.quote) for one in known]
    asked = {name for slot in frame.having(Role.DRUG) for name in slot.parts or [slot.name]}
    weighed += [
        (2.6, medicine.quote)
        for medicine in record.summary.medicines
        if asked & ingredients(medicine.name, vocabulary)
    ]
    return [quote for strength, quote in sorted(weighed, key=lambda pair: -pair[0]) if strength]


def _of_circumstance(one: Circumstance, quote: Quote, frame: Frame) -> float:
    text, above = _terms(quote)
    own, share = one.share_in(text), one.share_in(text, above)
    titled = one.share_in(Terms(quote.provenance.title, quote.language))
    if one.sort is Sort.ALLERGY:
        return 8.5 if share else 2.8
    if one.sort is Sort.ASKED_MEDICINE:
        return 9 + own if share else 5.0 if titled else 0.5
    if one.sort is Sort.MEDICINE:
        unnamed = not frame.having(Role.DRUG)
        return 2.4 * titled * unnamed or 1.5 * share
    typed = one.share_in(
        Terms(". ".join([frame.question, *(s.name for s in frame.slots)]), frame.language)
    )
    if not share or typed:
        return 1.2 * (share or titled) + 3 * share * max(0, one.qualified_in(text, above))
    # The subject of a whole guideline does not tell one passage from another.
    general = titled == 1
    return 2 + own + share / 2 + 1.5 * max(0, one.qualified_in(text, above)) - general


def _of_value(offer: Offer, quote: Quote, dosing: bool) -> float:
    """A band that holds the value, before a group that the patient is in, before a bare dose."""
    name, levels = offer.filled.name, quote.populations
    banded = any(slot.value and holds(slot.value, *levels).inside for slot in offer.slots)
    if banded and (name not in ("age", "weight") or offer.is_child or dosing or CELL in quote.text):
        return {"age": 7.0, "weight": 7.5}.get(name, 8.0)
    if (
        offer.is_notable
        and GROUPS.get(name) in Tongue(quote.language).whom(f"{quote.context} {quote.text}").states
    ):
        return 6.0 if name != "eGFR" else 4.0 if dosing else 2.9
    if name == "weight" and _per_kg(quote):
        return 4.0 if offer.is_child else 2.3
    if name == "age" and (people := {group for whom in levels[:5] for group in whom.named}):
        elderly = "elderly" in people and is_of(offer.patient, "elderly") is Fit.INSIDE
        if offer.is_child or elderly:
            return 3.8
    if name in ("pregnancy", "breastfeeding"):
        return 2.35 * offer.is_notable
    if name in ("age", "weight"):
        return 2.0 * banded or 1.3 * (offer.is_child and (dosing or name == "age"))
    return 2.5 if name != "eGFR" else 1.1 * (offer.is_notable and dosing)


def _per_kg(quote: Quote) -> bool:
    return any(amount.per_kg for amount in Tongue(quote.language).read(quote.text).amounts)


def _terms(quote: Quote) -> tuple[Terms, Terms]:
    """Without the title, which every passage of its document shares."""
    return Terms(quote.text, quote.language), Terms(
        ". ".join([*quote.path, *quote.heads]), quote.language
    )
