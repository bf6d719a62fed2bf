"""Checks every current medicine of a record against the rest of it, by the library's warnings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from vade.clinical.lists import table
from vade.clinical.population.groups import PREGNANCY
from vade.clinical.shown_names import worded
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import allergic_link
from vade.document import Kind
from vade.library.library import Library
from vade.library.records import NO_FILTERS
from vade.progress import Watch
from vade.search.quote import Quote
from vade.translation import is_translated, tr, tr_later, trn
from vade.workspaces.patients.medicines.finding import (
    Finding,
    Force,
    Ground,
    Noted,
    Review,
    Unchecked,
)
from vade.workspaces.patients.medicines.formulary import Cited, Formulary
from vade.workspaces.patients.medicines.names import Drug, allergen_terms, drugs_in
from vade.workspaces.patients.medicines.profile import Lacking, Profile
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.record.model import Fact, Record, Standing, Topic

_SOURCES = 2
_STAGE = tr_later("Checking the medicines")


@dataclass(frozen=True)
class _Taken:
    drug: Drug
    noted: Noted
    shown: str

    @property
    def title(self) -> str:
        return self.shown[0].upper() + self.shown[1:]


def review(record: Record, library: Library, vocabulary: Vocabulary, watch: Watch) -> Review:
    reviewer = _Reviewer(record, library, vocabulary)
    with library.yielding():
        return library.steadily(lambda: reviewer.review(watch))


class _Reviewer:
    def __init__(self, record: Record, library: Library, vocabulary: Vocabulary) -> None:
        self._record, self._library, self._vocabulary = record, library, vocabulary
        summary = record.summary
        facts = (*summary.medicines, *summary.allergies, *summary.uncertain)
        self._medicines = [fact for fact in facts if fact.topic is Topic.MEDICINE]
        self._allergies = [
            f for f in facts if f.topic is Topic.ALLERGY and f.concept != ANY_ALLERGY
        ]
        taken: dict[Drug, _Taken] = {}
        for fact in self._medicines:
            for drug in self._drugs(fact):
                taken.setdefault(
                    drug, _Taken(drug, self._noted(fact), self._shown(drug.name, fact))
                )
        self._taken = list(taken.values())
        self._profile = Profile(record, vocabulary, record.today or date.today())

    def review(self, watch: Watch) -> Review:
        drugs = [d for fact in (*self._medicines, *self._allergies) for d in self._drugs(fact)]
        formulary = Formulary(self._library, self._vocabulary, NO_FILTERS, drugs)
        findings: list[Finding] = []
        unchecked = [
            Unchecked(fact.name, self._noted(fact), tr("Vade does not recognise it as a medicine."))
            for fact in self._medicines
            if not self._drugs(fact)
        ]
        for done, one in enumerate(self._taken):
            watch.report(_STAGE, done, len(self._taken))
            alone = [*self._allergic(one, formulary), *self._alone(one, formulary)]
            findings += (made for made in alone if isinstance(made, Finding))
            unchecked += (made for made in alone if isinstance(made, Unchecked))
            for other in self._taken[done + 1 :]:
                watch.check()
                findings += self._together(one, other, formulary)
        findings.sort(key=lambda f: (-f.force, list(Ground).index(f.ground)))
        # The ingredients of one tablet may each lead to the same words.
        distinct = {(f.medicine, f.against, f.warnings[:1]): f for f in reversed(findings)}
        names = tuple(dict.fromkeys(self._shown(fact.name, fact) for fact in self._medicines))
        kept = tuple(finding for finding in findings if finding in distinct.values())
        return Review(kept, tuple(unchecked), names, (*self._gaps(), *formulary.unread))

    def _drugs(self, fact: Fact) -> list[Drug]:
        return [] if fact.unread else drugs_in(fact.name, self._vocabulary)

    def _shown(self, name: str, fact: Fact) -> str:
        """Vade's own names are English, so a window in another language takes the record's."""
        text, language = fact.quote.text, fact.quote.language
        mentions = self._vocabulary.mentions(text, language) if is_translated() else []
        return next((text[m.start : m.end] for m in mentions if m.name == name), name)

    def _noted(self, fact: Fact) -> Noted:
        doubt = tr("The record is not sure of it.") * (fact.standing is Standing.UNCERTAIN)
        return Noted(self._shown(fact.name, fact), fact.when, fact.quote, doubt)

    def _allergic(self, taken: _Taken, formulary: Formulary) -> Iterator[Finding | Unchecked]:
        """Raised for the medicine or its class even where the library is silent."""
        drug = taken.drug
        for allergy in self._allergies:
            allergens = frozenset(one.name for one in self._drugs(allergy))
            links = (allergic_link(name, drug.name, crossing=False) for name in sorted(allergens))
            link = next((link for link in links if link is not None), None)
            found = formulary.allergic(drug, allergens, allergen_terms(allergy.name))
            if link is None and not found:
                if any(allergic_link(name, drug.name) for name in allergens):
                    reason = tr(
                        "It may cross-react with {allergen}, an allergy in the record, and no "
                        "warning on that was found."
                    ).format(allergen=self._shown(allergy.name, allergy))
                    yield Unchecked(taken.shown, taken.noted, reason)
                continue
            noted = self._noted(allergy)
            text = (
                tr("{drug} with a possible allergy to {allergen}")
                if allergy.standing is Standing.UNCERTAIN
                else tr("{drug} with an allergy to {allergen}")
            )
            text = text.format(drug=taken.title, allergen=noted.shown)
            force = Force.FORBIDS if link is not None else found[0].caveat.force
            link = link and link.replace(drug.name, taken.shown)
            text = f"{text}." if link == "" else _advised(text, force, link)
            sources = _sources(formulary, found)
            yield Finding(Ground.ALLERGY, force, drug.name, text, taken.noted, noted, *sources)

    def _alone(self, taken: _Taken, formulary: Formulary) -> Iterator[Finding | Unchecked]:
        drug, kin = taken.drug, frozenset().union(*(one.drug.kin for one in self._taken))
        about = formulary.about(drug, self._profile.sought)
        if not about:
            named = formulary.is_named(drug)
            reason = (
                tr("Your library has no warning on it to check against.")
                if named
                else tr("Your library does not name it.")
            )
            yield Unchecked(taken.shown, taken.noted, reason)
        for concern, found in self._profile.warned(drug, about, kin):
            force = max(found[0].caveat.force, Force.CAUTION)
            quotes, column = _sources(formulary, found)
            if not quotes:
                continue
            if not isinstance(concern, Lacking):
                noted = concern.noted
                text = _with(taken, noted.shown)
                when = noted.when or tr("undated")
                text = _advised(text + f" ({when})" * (concern.ground is Ground.RESULT), force)
                yield Finding(
                    concern.ground, force, drug.name, text, taken.noted, noted, quotes, column
                )
            elif force is Force.FORBIDS and concern.measure in table("medicine_review")["needed"]:
                reason = (
                    tr("The record has no recent word on pregnancy, on which a warning depends.")
                    if concern.measure == PREGNANCY
                    else tr("The record has no {measure}, on which a warning depends.")
                )
                reason = reason.format(measure=worded(concern.measure))
                yield Unchecked(taken.shown, taken.noted, reason, quotes[0])

    def _together(self, one: _Taken, other: _Taken, formulary: Formulary) -> Iterator[Finding]:
        if one.noted == other.noted:  # They are one tablet.
            return
        found = formulary.together(one.drug, other.drug)
        found = [cited for cited in found if not self._profile.is_left_out(cited)]
        quotes, column = _sources(formulary, found)
        if quotes:
            force = found[0].caveat.force
            text = _advised(_with(one, other.shown), force)
            yield Finding(
                Ground.INTERACTION,
                force,
                one.drug.name,
                text,
                one.noted,
                other.noted,
                quotes,
                column,
            )

    def _gaps(self) -> Iterator[str]:
        record = self._record
        yield from record.gaps
        if unread := [source.file for source in record.sources if source.document.unread_pages]:
            yield tr("Some pages of {files} could not be read.").format(files=", ".join(unread))
        if not self._medicines:
            return
        told = (*self._allergies, *(f for f in record.summary.negated if f.concept == ANY_ALLERGY))
        if not told:
            yield tr("The record says nothing of allergies. Ask the patient.")
        for allergy in (fact for fact in self._allergies if fact.unread):
            yield tr("Vade cannot tell what this allergy is to: {allergy}. Find out.").format(
                allergy=allergy.name
            )
        if rough := sum(entry.rough for entry in self._library.incomplete()):
            yield trn(
                "Not searched, as not yet read in full: {n} document.",
                "Not searched, as not yet read in full: {n} documents.",
                rough,
            )


def _sources(formulary: Formulary, found: Sequence[Cited]) -> tuple[tuple[Quote, ...], int | None]:
    """A finding's warnings, and its column."""
    quotes = formulary.quotes(found, _SOURCES)
    rows = [quote.text for quote in quotes[:1] if quote.kind is Kind.ROW]
    return quotes, next((one.column for one in found if one.caveat.passage.text in rows), None)


def _with(taken: _Taken, other: str) -> str:
    return tr("{drug} with {other}").format(drug=taken.title, other=other)


def _advised(pair: str, force: Force, link: str | None = None) -> str:
    if link:
        return tr("{pair}: {link}.").format(pair=pair, link=link)
    text = (
        tr("{pair}: your library advises against it.")
        if force is Force.FORBIDS
        else tr("{pair}: your library has a caution.")
    )
    return text.format(pair=pair)
