"""What a reader should know beside the quotes: what is missing, unread, old or retracted."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from vade.answer.answer import Note, NoteKind, Status
from vade.clinical.frame import Frame, Intent, Role
from vade.clinical.languages import names as language_names
from vade.clinical.lists import ENGLISH, LANGUAGES, wording
from vade.clinical.population.judge import holds
from vade.clinical.shown_names import worded
from vade.document import Caveat, Provenance
from vade.library.library import Library
from vade.library.records import NO_FILTERS, Entry, page_spans
from vade.search.candidate import Candidate
from vade.search.exclusions import exclusion
from vade.search.query import Concept, Query
from vade.search.quote import Quote, by_source
from vade.translation import all_of, one_of, retold, tr, tr_later

OLD_AFTER = 10  # years
_NAMED_FILES = 3
_CAVEATS = {
    Caveat.VETERINARY: tr_later(
        "{name} is about a medicine for animals. Its doses are not for people."
    ),
    Caveat.WITHDRAWN: tr_later(
        "{name} is marked as withdrawn or replaced. Find the current version."
    ),
    Caveat.DRAFT: tr_later("{name} is marked as a draft. Find the approved version."),
    Caveat.UNSETTLED: tr_later(
        "{name} has tracked changes or comments that nobody has settled. Check the file."
    ),
    Caveat.CONCERN: tr_later("{name} is the subject of an expression of concern. Read that first."),
    Caveat.CORRECTED: tr_later(
        "{name} has a published correction, which may change this. Read that first."
    ),
    Caveat.UPDATED: tr_later("{name} has been updated by a later publication. Read that first."),
}


def unsure_line() -> Note:
    text = tr("Several lines may answer, so none is marked. Read them all.")
    return Note(NoteKind.UNSURE_LINE, text)


def lacking(query: Query, library: Library) -> list[Note]:
    """That the library has nothing on what is asked, which only a name in no passage can show."""
    if not library.count(NO_FILTERS):
        return [Note(NoteKind.MISSING, tr("The library is empty. Add documents first."))]
    if query.frame.language not in LANGUAGES:
        return []
    drugs = [
        drug for drug in query.dosed if drug in query.asked or query.frame.intent is Intent.DOSE
    ]
    # A drug has one name in every language. A condition has more than the word lists know.
    conditions = [] if set(library.languages()) & set(LANGUAGES) else query.of(Role.CONDITION)
    for named in drugs, conditions if set(conditions) & set(query.asked) else []:
        if named and not (any(_mentioned(c, library) for c in named) or _is_short(query, library)):
            names = one_of(_names(named, query))
            return [
                Note(
                    NoteKind.MISSING,
                    tr("No passage that was read mentions {names}.").format(names=names),
                ),
                unsearched(library)
                or Note(
                    NoteKind.ABSENT, tr("Your library has nothing on {names}.").format(names=names)
                ),
            ]
    return []


def _unread(languages: Iterable[str]) -> str:
    """The names of those that are not read clinically."""
    unread = set(languages).difference(LANGUAGES)
    return all_of(sorted(worded(language_names().get(code, code)) for code in unread))


def unsearched(library: Library) -> Note | None:
    """Why finding no name does not show that the library lacks it."""
    if not (names := _unread(library.languages())):
        return None
    text = tr(
        "Part of your library is in {languages}, which Vade cannot read clinically. Search it in "
        "its own words."
    )
    return Note(NoteKind.UNREAD_LANGUAGE, text.format(languages=names))


def unread_language(frame: Frame, nearest: Sequence[Quote]) -> Note | None:
    sources = _unread(quote.language for quote in nearest)
    asked = _unread([frame.language])
    if asked and sources not in ("", asked):
        text = tr(
            "The question is in {asked}, and a source below is in {sources}, which Vade can search "
            "but cannot read clinically, so nothing is marked or calculated. Read the source "
            "itself."
        )
    elif asked:
        text = tr(
            "The question is in {asked}, which Vade can search but cannot read clinically, so "
            "nothing is marked or calculated. Read the source itself."
        )
    elif sources:
        text = tr(
            "A source below is in {sources}, which Vade can search but cannot read clinically, so "
            "nothing is marked or calculated. Read the source itself."
        )
    else:
        return None
    return Note(NoteKind.UNREAD_LANGUAGE, text.format(asked=asked, sources=sources))


def doubt(query: Query, nearest: Sequence[Candidate]) -> Note:
    """Why the nearest section is no sure answer."""
    drugs = query.of(Role.DRUG)
    about = [candidate for candidate in nearest if drugs and not candidate.lacks_drug]
    if about and query.frame.intent is Intent.DOSE and not any(c.gives_dose for c in about):
        text = tr("The library mentions {names}, but no dose was found.").format(
            names=all_of(_names(drugs, query))
        )
    elif nearest and (reason := exclusion(nearest[0])):
        text = tr("The nearest passage {reason}, so nothing is marked.").format(reason=reason)
    elif unknown := [concept for concept in query.concepts if not concept.known]:
        text = tr("No passage surely answers, and none mentions {names}.").format(
            names=one_of(_names(unknown[:3], query))
        )
    else:
        text = tr("No passage surely answers the whole question.")
    return Note(NoteKind.MISSING, text)


def _mentioned(concept: Concept, library: Library) -> bool:
    if concept.parts:
        return all(_mentioned(part, library) for part in concept.parts)
    forms = *concept.forms, *((term,) for term in concept.stand_ins)
    return any(library.keyword_count([[term] for term in form]) for form in forms)


def _is_short(query: Query, library: Library) -> bool:
    """Whether the library has the "SP" of a foreign question, though not its ingredients."""
    drugs = query.frame.having(Role.DRUG) if query.frame.language != ENGLISH else ()
    short = (slot.typed.lower() for slot in drugs if slot.parts and len(slot.typed) == 2)
    return any(library.keyword_count([[letters]]) for letters in short)


def _names(concepts: Sequence[Concept], query: Query) -> list[str]:
    return [worded(concept.name, query.frame) for concept in concepts]


def unread_pages(incomplete: Sequence[Entry], status: Status) -> Iterator[Note]:
    """Documents still being read matter to any answer; unreadable pages, when there is none."""
    if rough := [entry.file for entry in incomplete if entry.rough]:
        text = tr("Not yet read in full, so not used for answers: {files}.").format(
            files=_some(rough)
        )
        yield Note(NoteKind.UNREAD_PAGES, text)
    unread = [f"{e.file} (p. {page_spans(e.unread_pages)})" for e in incomplete if not e.rough]
    if unread and status is Status.NOT_FOUND:
        yield Note(
            NoteKind.UNREAD_PAGES,
            tr("Some pages could not be read: {files}.").format(files=_some(unread)),
        )


def _some(names: list[str]) -> str:
    more = len(names) - _NAMED_FILES
    first = ", ".join(names[:_NAMED_FILES])
    return tr("{names} and {more} more").format(names=first, more=more) if more > 0 else first


def warnings_of(about: Provenance, name: str, quotes: tuple[int, ...] = ()) -> Iterator[Note]:
    if about.retracted:
        yield Note(
            NoteKind.RETRACTED,
            tr("{name} has been retracted.").format(name=name),
            quotes,
            grave=True,
        )
    elif about.caveat:
        yield Note(
            NoteKind.CAVEAT, retold(_CAVEATS[about.caveat]).format(name=name), quotes, grave=True
        )


def source_notes(quotes: Sequence[Quote]) -> Iterator[Note]:
    for numbers in by_source(quotes).values():
        provenance = quotes[numbers[0]].provenance
        title = provenance.title or quotes[numbers[0]].file
        yield from warnings_of(provenance, f"“{title}”", tuple(numbers))
        if provenance.year and date.today().year - provenance.year > OLD_AFTER:
            text = tr("This source is from {year}. Practice may have changed since.").format(
                year=provenance.year
            )
            yield Note(NoteKind.OLD_SOURCE, text, tuple(numbers))


def age_notes(quote: Quote) -> list[Note]:
    """For a quote that is shown alone, and whose retraction `standing` tells of."""
    return [note for note in source_notes([quote]) if note.kind is NoteKind.OLD_SOURCE]


def not_carried(frame: Frame) -> Iterator[Note]:
    """A child's follow-up that was taken for a new question must not pass for the child's."""
    if frame.left:
        text = tr("This is not for the earlier patient ({facts}).").format(
            facts=", ".join(map(worded, frame.left))
        )
        advice = "" if frame.follow_up else tr("To keep them, begin with “same patient”.")
        yield Note(NoteKind.NOT_CARRIED, f"{text} {advice}".rstrip())


def needs_value(measure: str) -> Note:
    text = tr(
        "The dose depends on the patient's {measure}, so every band is shown. Add the {measure} to "
        "your question to pick one."
    )
    return Note(NoteKind.NEEDS_VALUE, text.format(measure=worded(measure)))


def no_band(name: str, frame: Frame) -> str:
    text = tr("This has no band for {value}. Check that it applies to your patient.")
    return text.format(value=worded(name, frame))


def outside_bands() -> Note:
    text = tr(
        "No band of this dose surely holds the patient, so nothing is marked. "
        "Check the bands on the page."
    )
    return Note(NoteKind.MISSING, text)


def unmatched_values(query: Query, best: Candidate) -> Iterator[Note]:
    """Silence about a value that was given would read as "checked"."""
    for slot in query.frame.having(Role.VALUE):
        # A table by weight has no need of the age.
        spare = slot.value and slot.value.measure in ("age", "weight") and best.in_band
        if slot.value and not holds(slot.value, *best.populations).inside and not spare:
            text = no_band(slot.name, query.frame)
            yield Note(NoteKind.UNMATCHED_VALUE, text, (0,))


def disagreement(equals: Sequence[Quote]) -> Note:
    def origin(quote: Quote) -> str:
        about = quote.provenance
        facts = filter(None, [str(about.year or tr("undated")), about.country])
        return f"{about.title or quote.file} ({', '.join(facts)})"

    text = tr("These sources differ: {sources}. Read each.").format(
        sources="; ".join(map(origin, equals))
    )
    return Note(NoteKind.DISAGREEMENT, text, tuple(range(len(equals))))


def advice_against(query: Query, quotes: Sequence[Quote]) -> Iterator[Note]:
    for number, quote in enumerate(quotes):
        against = wording("questions", "passages", "against", language=quote.language)
        if said := [step.rstrip(":") for step in quote.path[-3:] if against.search(step)]:
            text = tr("This is advice against: it stands under “{heading}”.").format(
                heading=said[-1]
            )
            yield Note(NoteKind.RECOMMENDED_AGAINST, text, (number,))
        elif query.frame.intent is Intent.DOSE and against.search(quote.text):
            text = tr("This advises against a use. Read all of it before dosing.")
            yield Note(NoteKind.RECOMMENDED_AGAINST, text, (number,))
