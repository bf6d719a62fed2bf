"""The patient's allergies, medicines and diagnoses that bear on the drugs of an answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property, partial

from vade.answer.answer import Answer, Status
from vade.clinical.frame import Frame, Role
from vade.clinical.lists import LANGUAGES, table, wording
from vade.clinical.shown_names import worded
from vade.clinical.subjects import Subjects
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import allergic_link, classes, ingredients
from vade.library.library import Library
from vade.library.records import Filters
from vade.search.query import Terms
from vade.search.quote import Quote
from vade.translation import tr
from vade.workspaces.patients.medicines.finding import Concern
from vade.workspaces.patients.medicines.formulary import Cited, Formulary
from vade.workspaces.patients.medicines.names import Drug, allergen_terms
from vade.workspaces.patients.medicines.profile import Profile
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.questions.reply import Alert
from vade.workspaces.patients.record.model import Event, Fact, Record, Standing, Topic

_MOST_DRUGS = 6
"""That are looked up with each medicine. Allergies are compared with every drug."""


@dataclass(frozen=True)
class Checker:
    record: Record
    typed: Frame
    answer: Answer
    library: Library
    vocabulary: Vocabulary
    filters: Filters
    today: date
    remarks: Sequence[Event]
    """What `remarks_in` gives for the record."""

    def alerts(self) -> Iterator[Alert]:
        for allergy in self._allergies:
            yield from self._allergic(allergy)
        yield from self._remarks()
        for medicine in self._medicines:
            yield from self._interacting(medicine)
        yield from self._contraindicated()

    def checked(self, alerts: Sequence[Alert]) -> str:
        """Said with every answer, so that silence never reads as safe."""
        denied = any(fact.concept == ANY_ALLERGY for fact in self.record.summary.negated)
        allergies = _listed(self._allergies) or (
            tr("the record says none are known") if denied else tr("none found in the record; ask")
        )
        medicines = _listed(self._medicines) or tr("none found in the record; ask")
        parts = [
            tr("Allergies: {allergies}.").format(allergies=allergies),
            tr("Medicines: {medicines}.").format(medicines=medicines),
        ]
        if not self._drugs:
            parts.append(
                tr("No drug was recognised in the question or quotes, so none was checked.")
            )
        elif self._allergies or self._medicines:
            text = (
                tr(
                    "These were checked against {drugs}, by name and drug class, in the library's "
                    "text."
                )
                if alerts
                else tr(
                    "These were checked against {drugs}, by name and drug class, in the library's "
                    "text, and no warning was found."
                )
            )
            parts.append(text.format(drugs=", ".join(worded(d, self.typed) for d in self._drugs)))
        if self._medicines and (left := list(self._drugs)[_MOST_DRUGS:]):
            parts.append(
                tr("The medicines were not checked against {drugs}.").format(drugs=", ".join(left))
            )
        if unknown := [fact for fact in self._medicines if not self._own(fact.name)]:
            parts.append(
                tr("Not recognised, and so not checked: {names}.").format(names=_listed(unknown))
            )
        if unknown := [fact for fact in self._allergies if not self._own(fact.name)]:
            parts.append(
                tr("Checked only by its words, as no known drug: {names}.").format(
                    names=_listed(unknown)
                )
            )
        if unread := [s.file for s in self.record.sources if s.document.unread_pages]:
            parts.append(
                tr("Some pages of {files} could not be read.").format(files=", ".join(unread))
            )
        parts += [*self.record.gaps, *self._formulary.unread]
        return " ".join(
            [
                *parts,
                tr("This is not a full check of allergies, interactions or contraindications."),
            ]
        )

    @cached_property
    def _allergies(self) -> list[Fact]:
        """One that a later note calls mistaken or outgrown is still worth a look."""
        summary = self.record.summary
        others = *summary.uncertain, *summary.past, *(f for f in summary.negated if f.disputed)
        facts = (*summary.allergies, *others)
        return [f for f in facts if f.topic is Topic.ALLERGY and f.concept != ANY_ALLERGY]

    @cached_property
    def _medicines(self) -> list[Fact]:
        """One that was stopped lately may still act."""
        summary = self.record.summary
        since = self.today - timedelta(table("records")["stale"]["stopped"])
        lately = (fact for fact in summary.past if _may_have_ended_since(fact, since))
        facts = (*summary.medicines, *summary.uncertain, *lately)
        return [fact for fact in facts if fact.topic is Topic.MEDICINE]

    @cached_property
    def _shown(self) -> tuple[Quote, ...]:
        return self.answer.quotes if self.answer.status is Status.ANSWERED else ()

    @cached_property
    def _drugs(self) -> dict[str, Quote | None]:
        """Those that are asked about or that a quote offers, each with the first to name it."""
        asked = [name for s in self.typed.having(Role.DRUG) for name in s.parts or [s.name]]
        drugs: dict[str, Quote | None] = dict.fromkeys(asked)
        for shown in self._shown:
            subjects = Subjects(self.vocabulary, self.typed, language=shown.language)
            above = subjects.above(shown.provenance.title, [*shown.path, *shown.heads])
            for name in sorted(self._in(shown) | self._own(". ".join(above))):
                drugs[name] = drugs.get(name) or shown
        return drugs

    def _own(self, text: str) -> frozenset[str]:
        return ingredients(text, self.vocabulary)

    def _in(self, quote: Quote) -> frozenset[str]:
        named = self.vocabulary.mentions(quote.text, quote.language)
        drugs = (name for m in named if m.role is Role.DRUG for name in m.parts or [m.name])
        return self._own("; ".join(drugs))

    def _allergic(self, allergy: Fact) -> Iterator[Alert]:
        kinds = {
            Standing.CURRENT: tr("Allergy in the record: {name}"),
            Standing.UNCERTAIN: tr("Possible allergy in the record: {name}"),
        }
        opening = kinds.get(allergy.standing, tr("Earlier allergy in the record: {name}")).format(
            name=allergy.name
        )
        opening += f" ({allergy.detail})" * bool(allergy.detail)
        allergens = self._own(allergy.name)
        links = {
            drug: link
            for drug in self._drugs
            for allergen in sorted(allergens, key=drug.__eq__)
            if (link := allergic_link(allergen, drug)) is not None
        }
        if links:
            drug, link = next(iter(links.items()))
            text = (
                tr("{opening}. This answer is about {drug}, and {link}.")
                if link
                else tr("{opening}. This answer is about {drug}.")
            )
            text = text.format(opening=opening, drug=worded(drug, self.typed), link=link)
            if others := ", ".join(list(links)[1:]):
                text += " " + tr("It also names {drugs}.").format(drugs=others)
            warning = self._best(self._formulary.allergic(Drug(drug), allergens, ()))
            yield Alert(text, allergy, warning or self._drugs[drug])
            return
        if (
            allergy.unread
            and not allergens
            and self._drugs
            and allergy.standing is not Standing.PAST
        ):
            yield Alert(
                tr("{opening}. Vade cannot tell what it is to. Find out first.").format(
                    opening=opening
                ),
                allergy,
            )
            return
        # Egg, latex or peanut, which a vaccine's or a product's text may name.
        words = allergen_terms(allergy.name)
        cautions = (caution.quote for caution in self.answer.cautions)
        for shown in (*self._shown, *cautions) if words else ():
            if Terms(shown.text, shown.language).has(words):
                yield Alert(
                    tr("{opening}. The source names it.").format(opening=opening), allergy, shown
                )
                return
        for drug in list(self._drugs)[:1] if words and not allergens else ():
            if warning := self._best(self._formulary.allergic(Drug(drug), frozenset(), words)):
                yield Alert(
                    tr("{opening}. The library warns of it with {drug}.").format(
                        opening=opening, drug=worded(drug, self.typed)
                    ),
                    allergy,
                    warning,
                )

    def _remarks(self) -> Iterator[Alert]:
        """The rules miss some allergies, so any line that speaks ill of the drug is shown."""
        summary = self.record.summary
        others = (f for f in (*summary.family, *summary.negated) if f.topic is Topic.ALLERGY)
        explained = {(f.quote.text, name) for f in others for name in self._own(f.name)}
        told = {name for fact in self._allergies for name in self._own(fact.name)}
        for line in self.remarks:
            for name in sorted(self._in(line.quote) - told):
                linked = any(allergic_link(name, drug) is not None for drug in self._drugs)
                if linked and (line.text, name) not in explained:
                    told |= self._in(line.quote)
                    fact = Fact(Topic.NOTE, name, Standing.UNCERTAIN, line.when, line.quote)
                    yield Alert(
                        tr("Check what the record says of {name}: “{text}”").format(
                            name=name, text=line.text
                        ),
                        fact,
                    )
                    break

    def _interacting(self, medicine: Fact) -> Iterator[Alert]:
        own = self._own(medicine.name)
        kinds = {
            Standing.CURRENT: tr("Current medicine: {name}."),
            Standing.PAST: tr("Stopped medicine: {name}."),
        }
        kind = kinds.get(medicine.standing, tr("Possibly a current medicine: {name}."))
        for drug in list(self._drugs)[:_MOST_DRUGS] if own else ():
            # "Give the anticoagulant" is about her warfarin, not about a second drug.
            if drug in own or any(drug in classes(name) for name in own):
                continue
            pairs = (self._formulary.together(Drug(drug), Drug(name)) for name in sorted(own))
            # A line for children is not the one to show of an adult.
            cited = sorted((one for found in pairs for one in found), key=self._profile.is_left_out)
            if warning := self._best(cited):
                quoted = any(shown.sha256 == warning.sha256 for shown in self._shown)
                source = (
                    tr("The quoted source warns of it with {drug}.")
                    if quoted
                    else tr("Another source in the library warns of it with {drug}.")
                )
                text = f"{kind} {source}".format(name=medicine.name, drug=worded(drug, self.typed))
                if medicine.standing is Standing.PAST:
                    text += " " + tr("It may still act.")
                yield Alert(text, medicine, warning)
                return

    def _contraindicated(self) -> Iterator[Alert]:
        """The library's warnings on the drugs that are asked about, which name a diagnosis."""
        profile = self._profile
        problems = {f.name: f for f in self.record.summary.problems if not f.lapses}
        named = [name for s in self.typed.having(Role.DRUG) for name in s.parts or [s.name]]
        for drug in map(Drug, named[:_MOST_DRUGS] if problems else ()):
            about = self._formulary.about(drug, profile.sought)
            for concern, found in profile.warned(drug, about, drug.kin):
                problem = isinstance(concern, Concern) and problems.get(concern.noted.shown)
                if problem and (warning := self._best(found)):
                    text = tr("In the record: {problem}. A warning for {drug} names it.").format(
                        problem=problem.name, drug=worded(drug.name, self.typed)
                    )
                    yield Alert(text, problem, warning)

    @cached_property
    def _profile(self) -> Profile:
        return Profile(self.record, self.vocabulary, self.today)

    @cached_property
    def _formulary(self) -> Formulary:
        own = (name for f in (*self._medicines, *self._allergies) for name in self._own(f.name))
        return Formulary(
            self.library, self.vocabulary, self.filters, map(Drug, (*self._drugs, *own))
        )

    def _best(self, found: Sequence[Cited]) -> Quote | None:
        """That of a quoted source, if it has one."""
        shown = {one.sha256 for one in self._shown}
        ordered = sorted(found, key=lambda one: one.entry.sha256 not in shown)
        return next(iter(self._formulary.quotes(ordered)), None)


def remarks_in(record: Record) -> list[Event]:
    """The lines that may speak ill of a drug. One that is copied forward is given once."""
    lines = {line.text: line for source in record.sources[::-1] for line in source.lines}
    ill = partial(wording, "records", "warnings", "remarks")
    read = (line for line in reversed(lines.values()) if line.quote.language in LANGUAGES)
    return [line for line in read if ill(language=line.quote.language).search(line.text)]


def _may_have_ended_since(fact: Fact, since: date) -> bool:
    """Not "stopped in 2019", however new the note that says so."""
    years = [int(year) for year in re.findall(r"\b(?:19|20)\d\d\b(?! ?[mgu])", fact.quote.text)]
    ended = fact.lapses or fact.when
    return ended is not None and ended >= since and max(years, default=since.year) >= since.year


def _listed(facts: Sequence[Fact]) -> str:
    return ", ".join(
        fact.name + ("" if fact.standing is Standing.CURRENT else f" ({fact.standing})")
        for fact in facts
    )
