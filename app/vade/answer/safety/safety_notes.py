"""Adds the safety notes and cautions to an answer. It never changes which quotes were chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from vade.answer.answer import Answer, Caution, Note, NoteKind, Status
from vade.answer.notes import no_band
from vade.answer.safety.calculation import Calculator, refusal, strength_asked
from vade.answer.safety.cautions import MOST, CautionFinder
from vade.answer.safety.patient_warning import is_misaddressed, is_risky, patient_warning
from vade.answer.safety.plausibility import implausible
from vade.answer.safety.section import Section
from vade.answer.tongue import Tongue
from vade.clinical.frame import Role
from vade.clinical.lists import LANGUAGES
from vade.clinical.population.patient import Patient
from vade.clinical.quantities.routes import routes
from vade.clinical.shown_names import worded
from vade.clinical.subjects import Subjects
from vade.clinical.vocabulary import Vocabulary
from vade.library.library import Library
from vade.library.records import Filters
from vade.search.glossaries import glossary
from vade.search.quote import Quote
from vade.translation import tr

_MOST_DRUGS = 3


def guarded(
    answer: Answer, library: Library, vocabulary: Vocabulary, filters: Filters, strength: str = ""
) -> Answer:
    """`strength` is that of the user's own tablets or liquid."""
    if answer.frame.language not in LANGUAGES:
        return answer
    patient = Patient.asked(answer.frame)
    subjects = Subjects(vocabulary, answer.frame, language=answer.frame.language)
    shown = answer.quotes if answer.status is Status.ANSWERED else ()
    notes = [*answer.notes, *flags(answer.quotes)]
    risky = is_risky(patient) and library.passage_count > 0
    warnings = _warnings(CautionFinder(library, subjects, patient, filters), shown) if risky else []
    cautions = [w for w in warnings if not any(_overlap(w.quote, quote) for quote in shown)]
    sections = {
        number: Section(
            library,
            entry,
            shown[number],
            replace(
                subjects,
                glossary=glossary(library, vocabulary, entry),
                language=entry.provenance.language,
            ),
        )
        for number in _leading(shown)
        if (entry := library.find(shown[number].sha256, shown[number].record))
        if entry.provenance.language in LANGUAGES
    }
    strength = strength or strength_asked(patient)
    worked, limits = _calculations(answer, sections, patient, warnings, strength)
    notes = [note for note in notes if not _is_settled(note, worked, patient)] + worked
    cautions += limits
    if risky or (0 in sections and is_misaddressed(patient, sections[0])):
        notes += filter(None, [patient_warning(patient, sections.get(0), warnings)])
    titled = (replace(one, drug=worded(one.drug, answer.frame)) for one in cautions)
    return replace(answer, notes=tuple(notes), cautions=tuple(titled))


def flags(quotes: Sequence[Quote]) -> Iterator[Note]:
    for number, quote in enumerate(quotes):
        if quote.language in LANGUAGES and (faults := implausible(quote.text, quote.language)):
            text = tr("Implausible in the source: {faults}. Confirm it elsewhere.").format(
                faults="; ".join(faults)
            )
            yield Note(NoteKind.IMPLAUSIBLE, text, (number,))


def _leading(quotes: Sequence[Quote]) -> list[int]:
    """The first quote, or the first of each side of a comparison."""
    sides = [quote.side for quote in quotes]
    return [sides.index(side) for side in dict.fromkeys(sides)]


def _warnings(finder: CautionFinder, quotes: Sequence[Quote]) -> list[Caution]:
    """Each drug's first comes before any drug's second."""
    frame = finder.patient.frame
    ways = {slot.name for slot in frame.having(Role.ROUTE)}
    ways = ways or {
        way
        for quote in quotes[:1]
        for way in routes(f"{quote.context} {quote.text}", quote.language)
    }
    ranked = [
        (not caution.mentions, rank, caution)
        for drug in frame.having(Role.DRUG)[:_MOST_DRUGS]
        for rank, caution in enumerate(finder.find(drug, ways))
    ]
    return [caution for *_, caution in sorted(ranked, key=lambda row: row[:2])[:MOST]]


def _calculations(
    answer: Answer,
    sections: dict[int, Section],
    patient: Patient,
    warnings: Sequence[Caution],
    strength: str,
) -> tuple[list[Note], list[Caution]]:
    reasons = {
        NoteKind.DISAGREEMENT: tr("the sources differ"),
        NoteKind.UNSURE_LINE: tr("several lines may answer"),
        NoteKind.NEEDS_VALUE: tr("the dose depends on a value that the question does not give"),
    }
    notes, limits = [], []
    for number, section in sections.items():
        side = [quote for quote in answer.quotes if quote.side == section.quote.side]
        unsettled = [
            reasons[note.kind]
            for note in answer.notes
            if note.kind in reasons and number in (note.quotes or [number])
        ]
        if unsettled:
            readings = (Tongue(quote.language).read(quote.text) for quote in side)
            per_kg = any(amount.per_kg for reading in readings for amount in reading.amounts)
            wanted = strength or (per_kg and patient.stated("weight"))
            notes += [refusal(unsettled[0], number)] * bool(wanted)
        else:
            note, cited = Calculator(section, patient, warnings, number, strength).note()
            notes += filter(None, [note])
            limits += cited
    return notes, limits


def _is_settled(note: Note, worked: Sequence[Note], patient: Patient) -> bool:
    """ "No band for 14 kg" is noise beside a note that says what became of the weight.

    So is one on the age: a dose that may not be for a child has its own warning.
    """
    sizes = [*patient.stated("weight"), *patient.stated("age")]
    return (
        note.kind is NoteKind.UNMATCHED_VALUE
        and any(other.quotes == note.quotes for other in worked)
        and any(note.text.endswith(no_band(slot.name, patient.frame)) for slot in sizes)
    )


def _overlap(ours: Quote, theirs: Quote) -> bool:
    """Whether all of ours is within theirs."""
    return (ours.sha256, ours.record) == (theirs.sha256, theirs.record) and all(
        any(a.block == b.block and b.start <= a.start and a.end <= b.end for b in theirs.locations)
        for a in ours.locations
    )
