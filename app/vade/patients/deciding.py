"""Which facts of the record the library's quote turned on."""

from collections.abc import Sequence

from vade.answer.answer import Answer, NoteKind, Status
from vade.answer.safety.amounts import amounts
from vade.answer.safety.patient import groups
from vade.clinical.bands import Fit, fit
from vade.clinical.frame import Intent, Role, Value
from vade.clinical.patients import populations
from vade.document import CELL
from vade.patients.filling import Offer
from vade.patients.leaning import ASKED_MEDICINE, DIAGNOSIS, Circumstance
from vade.patients.reply import Use
from vade.search.query import Terms
from vade.search.quote import Quote

_GROUPS = {"pregnancy": "pregnancy", "eGFR": "kidney function"}


def leaned_on(known: Sequence[Circumstance], answer: Answer) -> list[Circumstance]:
    """Those that the first quote names. Of the others, those that it would take to lean on."""
    quotes = answer.quotes if answer.status is Status.ANSWERED else ()
    asked = Terms(". ".join(slot.name for slot in answer.frame.having(Role.CONDITION)))
    found = []
    for one in known:
        in_use = one.filled.use in (Use.USED, Use.CONFIRMED)
        texts = [text for quote in quotes[: 1 if in_use else None] for text in _terms(quote)]
        meant = not in_use and one.feature == ASKED_MEDICINE
        typed = one.share_in(asked) == 1 and not one.qualified_in(*texts)
        if (one.share_in(*texts) and not typed) or meant or one.filled.use is Use.DECLINED:
            found.append((one.share_in(*texts) + one.qualified_in(*texts), one))
    return [one for _, one in sorted(found, key=lambda pair: -pair[0])]


def bears_on(offer: Offer, answer: Answer) -> bool:
    """Nobody should have to confirm an old weight to ask about a blood pressure target."""
    if offer.filled.use is not Use.STALE or offer.filled.name not in ("weight", "eGFR"):
        return True
    frame, unknown = answer.frame, Value(offer.filled.name, -1)
    dosing = frame.intent is Intent.DOSE or any(
        n.kind is NoteKind.NEEDS_VALUE for n in answer.notes
    )
    banded = any(
        _fit(unknown, quote) is not Fit.NO_BAND or _per_kg(quote) for quote in answer.quotes
    )
    return dosing or banded or bool(offer.filled.name == "eGFR" and frame.having(Role.DRUG))


def deciding(answer: Answer, used: Sequence[Offer], leant: Sequence[Circumstance]) -> list[Quote]:
    """Their lines in the record, the most particular first."""
    first = answer.quotes[0] if answer.status is Status.ANSWERED else None
    dosing = answer.frame.intent is Intent.DOSE
    weighed = [(_weight(offer, first, dosing), offer.filled.quote) for offer in used]
    for one in leant if first else ():
        own = one.share_in(Terms(first.text)) if first else 0
        qualified = one.qualified_in(*_terms(first)) if first else 0
        strength = {ASKED_MEDICINE: 9.0, DIAGNOSIS: 3 + 2 * qualified}.get(one.feature, 1.5)
        weighed.append((strength + own / 2, one.filled.quote))
    return [quote for strength, quote in sorted(weighed, key=lambda pair: -pair[0]) if strength]


def _weight(offer: Offer, quote: Quote | None, dosing: bool) -> float:
    """A band that holds the value, before a group that the patient is in, before a bare dose."""
    name = offer.filled.name
    sized = 1.0 * (dosing and name == "weight" and offer.is_child)
    if quote is None:
        return sized or 1.0 * (name == "pregnancy" and offer.is_notable)
    said = f"{quote.context} {quote.text}"
    banded = any(slot.value and _fit(slot.value, quote) > 0 for slot in offer.slots)
    if banded and (name != "age" or offer.is_child or dosing):
        return {"age": 7.0, "weight": 7.5}.get(name, 8.0)
    if offer.is_notable and _GROUPS.get(name) in groups(said):
        return 6.0 if name == "pregnancy" else 4.0 if dosing else 2.9
    if name == "weight" and _per_kg(quote):
        return 4.0 if offer.is_child else 2.0
    if name == "age" and offer.is_child and populations(said):
        return 3.8
    if name not in ("age", "weight", "eGFR", "pregnancy"):
        return 2.5
    return sized or 2.0 * (banded or (name == "pregnancy" and offer.is_notable))


def _fit(value: Value, quote: Quote) -> Fit:
    cells = quote.text.split(CELL)
    own = fit(value, cells, quote.heads if len(quote.heads) == len(cells) else (), quote.context)
    above = (fit(value, [step], (), quote.context) for step in reversed(quote.path))
    return own or next(filter(None, above), Fit.NO_BAND)


def _per_kg(quote: Quote) -> bool:
    return any(amount.per_kg for amount in amounts(quote.text))


def _terms(quote: Quote) -> tuple[Terms, Terms]:
    """Without the title, which every passage of its document shares."""
    return Terms(quote.text), Terms(". ".join([*quote.path, *quote.heads]))
