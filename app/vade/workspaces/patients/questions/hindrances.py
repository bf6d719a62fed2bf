"""What in the record changes or forbids the dose that is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from vade.answer.answer import UNCHOSEN, Answer, Caution, CautionKind, Note, NoteKind, Status
from vade.clinical.population.judge import holds
from vade.clinical.shown_names import worded
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import ingredients
from vade.library.library import Library
from vade.library.records import Filters
from vade.search.quote import Quote
from vade.translation import tr
from vade.workspaces.patients.medicines.finding import Concern, Force, Ground
from vade.workspaces.patients.medicines.formulary import Cited, Formulary
from vade.workspaces.patients.medicines.names import Drug
from vade.workspaces.patients.medicines.profile import Profile
from vade.workspaces.patients.questions.circumstances import Circumstance, states
from vade.workspaces.patients.questions.values import Offer
from vade.workspaces.patients.record.measures import result_text
from vade.workspaces.patients.record.model import Record

_OF_THE_MARK = (*UNCHOSEN, NoteKind.CALCULATED, NoteKind.NOT_CALCULATED, NoteKind.UNMATCHED_VALUE)


@dataclass(frozen=True)
class Hindrance:
    drug: str
    name: str
    """That of the fact's `Filled`."""
    shown: str
    warnings: tuple[Quote, ...]
    """The library's, best first."""


def hindrances(
    dosed: Sequence[str],
    record: Record,
    profile: Profile,
    library: Library,
    vocabulary: Vocabulary,
    filters: Filters,
) -> Iterator[Hindrance]:
    taken, allergens = (
        [
            (fact, Drug(name))
            for fact in facts
            for name in sorted(ingredients(fact.name, vocabulary))
        ]
        for facts in (record.summary.medicines, record.summary.allergies)
    )
    drugs = [*map(Drug, dosed), *(drug for _, drug in (*taken, *allergens))]
    formulary = Formulary(library, vocabulary, filters, drugs)
    for drug in map(Drug, dosed):
        found: list[tuple[str, str, list[Cited]]] = []
        for fact, other in taken:
            if other.name not in dosed:
                own = [c for c in formulary.together(drug, other) if not profile.is_left_out(c)]
                found.append((f"medicine: {fact.name}", fact.name, own))
        for fact, other in allergens:
            own = formulary.allergic(drug, frozenset([other.name]), ())
            found.append(
                (
                    f"allergy: {fact.name}",
                    tr("an allergy to {allergen}").format(allergen=fact.name),
                    own,
                )
            )
        kin = drug.kin.union(*(other.kin for _, other in taken))
        for concern, own in profile.warned(drug, formulary.about(drug, profile.sought), kin):
            if isinstance(concern, Concern):
                name = _name(concern, record)
                # Every child's dose is "reduced", and its band already says by how much.
                sized = name in ("age", "weight")
                own = [one for one in own if one.caveat.force is Force.FORBIDS or not sized]
                found.append((name, concern.noted.shown, own))
        for name, shown, own in found:
            if quotes := formulary.quotes((c for c in own if _hinders(c, drug)), len(own)):
                yield Hindrance(drug.name, name, shown, quotes)


def _hinders(cited: Cited, drug: Drug) -> bool:
    return cited.caveat.force is Force.FORBIDS or drug.is_among(cited.caveat.adjusted)


def _name(concern: Concern, record: Record) -> str:
    if concern.ground is Ground.CONDITION:
        return f"diagnosis: {concern.noted.shown}"
    if concern.ground is not Ground.RESULT:
        return concern.ground.value
    results = (m for m in record.measurements if result_text(m) == concern.noted.shown)
    return next((m.value.measure if m.value else m.measure for m in results), "")


def heeded(
    answer: Answer, found: Sequence[Hindrance], used: Sequence[Offer], known: Sequence[Circumstance]
) -> Answer:
    """Nothing is marked or calculated unless the marked line speaks of each of them."""
    if answer.status is not Status.ANSWERED or not answer.quotes:
        return answer
    unheeded = [one for one in found if not _speaks_of(answer.quotes[0], one, used, known)]
    if not unheeded:
        return answer
    notes = [
        Note(
            NoteKind.HIGH_RISK,
            tr(
                "Your library changes or forbids the dose of {drug} with {fact}, so the usual dose "
                "is not marked or calculated. Read its warning first."
            ).format(drug=worded(one.drug, answer.frame), fact=one.shown),
            grave=True,
        )
        for one in unheeded
    ]
    cautions = {
        one.warnings[0].text: Caution(
            CautionKind.ADVICE_AGAINST, one.drug, one.warnings[0], one.shown
        )
        for one in unheeded
    }
    others = (one for one in answer.cautions if one.quote.text not in cautions)
    return replace(
        answer,
        status=Status.NOT_FOUND,
        notes=(*notes, *(note for note in answer.notes if note.kind not in _OF_THE_MARK)),
        cautions=(*cautions.values(), *others),
        unsaid=None,
        confidence=None,
    )


def _speaks_of(
    quote: Quote, one: Hindrance, used: Sequence[Offer], known: Sequence[Circumstance]
) -> bool:
    if any(warning.text in quote.text or quote.text in warning.text for warning in one.warnings):
        return True
    # "Renal impairment" in a heading is not her eGFR, nor does an age band lift a ban.
    if one.name not in ("age", "weight", "pregnancy", "breastfeeding") and ":" not in one.name:
        values = (s.value for o in used if o.filled.name == one.name for s in o.slots if s.value)
        return any(holds(value, *quote.populations).inside for value in values)
    return any(f.is_named_by(quote) for f in (*states(used), *known) if f.filled.name == one.name)
