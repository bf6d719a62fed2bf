"""The patient's allergies, medicines and diagnoses that bear on the drugs of an answer."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from vade.answer.answer import Answer, Status
from vade.answer.safety.cautions import CautionFinder
from vade.clinical.frame import Frame, Role, Slot
from vade.clinical.lists import table, wording
from vade.clinical.population.patient import Patient
from vade.clinical.reading import read
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.families import allergic_link, classes, ingredients
from vade.library.library import Library
from vade.library.records import Filters, Found
from vade.readers.passages import STEP
from vade.search.query import Terms
from vade.search.quote import Quote
from vade.search.quoting import quote
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.questions.reply import Alert
from vade.workspaces.patients.record.model import Fact, Record, Standing, Topic

_DEPTH = 15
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
            "the record says none are known" if denied else "none found in the record; ask"
        )
        medicines = _listed(self._medicines) or "none found in the record; ask"
        parts = [f"Allergies: {allergies}.", f"Medicines: {medicines}."]
        if not self._drugs:
            parts.append("No drug was recognised in the question or quotes, so none was checked.")
        elif self._allergies or self._medicines:
            parts.append(
                f"These were checked against {', '.join(self._drugs)}, by name and drug class, in "
                f"the library's text{'' if alerts else ', and no warning was found'}."
            )
        if self._medicines and (left := list(self._drugs)[_MOST_DRUGS:]):
            parts.append(f"The medicines were not checked against {', '.join(left)}.")
        if unknown := [fact for fact in self._medicines if not self._own(fact.name)]:
            parts.append(f"Not recognised, and so not checked: {_listed(unknown)}.")
        if unknown := [fact for fact in self._allergies if not self._own(fact.name)]:
            parts.append(f"Checked only by its words, as no known drug: {_listed(unknown)}.")
        if unread := [s.file for s in self.record.sources if s.document.unread_pages]:
            parts.append(f"Some pages of {', '.join(unread)} could not be read.")
        parts += self.record.gaps
        return " ".join(
            [*parts, "This is not a full check of allergies, interactions or contraindications."]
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
        subjects = Subjects(self.vocabulary, self.typed)
        for shown in self._shown:
            above = subjects.above(shown.provenance.title, [*shown.path, *shown.heads])
            for name in sorted(self._own(". ".join([shown.text, *above]))):
                drugs[name] = drugs.get(name) or shown
        return drugs

    def _own(self, text: str) -> frozenset[str]:
        return ingredients(text, self.vocabulary)

    def _allergic(self, allergy: Fact) -> Iterator[Alert]:
        kind = {Standing.CURRENT: "Allergy", Standing.UNCERTAIN: "Possible allergy"}
        opening = f"{kind.get(allergy.standing, 'Earlier allergy')} in the record: {allergy.name}"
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
            text = f"{opening}. This answer is about {drug}{f', and {link}' if link else ''}."
            text += f" It also names {', '.join(list(links)[1:])}." * (len(links) > 1)
            warning = self._warning(drug, allergens, "allergy")
            yield Alert(text, allergy, warning or self._drugs[drug])
            return
        if (
            allergy.unread
            and not allergens
            and self._drugs
            and allergy.standing is not Standing.PAST
        ):
            yield Alert(f"{opening}. Vade cannot tell what it is to. Find out first.", allergy)
            return
        # Egg, latex or peanut, which a vaccine's or a product's text may name.
        idle = wording("records", "warnings", "not_allergens")
        words = tuple(terms(idle.sub(" ", allergy.name)))
        cautions = (caution.quote for caution in self.answer.cautions)
        for shown in (*self._shown, *cautions) if words else ():
            if Terms(shown.text).has(words):
                yield Alert(f"{opening}. The source names it.", allergy, shown)
                return
        for drug in list(self._drugs)[:1] if words and not allergens else ():
            if warning := self._warning(drug, frozenset(), "allergy", words):
                yield Alert(f"{opening}. The library warns of it with {drug}.", allergy, warning)

    def _remarks(self) -> Iterator[Alert]:
        """The rules miss some allergies, so any line that speaks ill of the drug is shown."""
        summary, ill = self.record.summary, wording("records", "warnings", "remarks")
        others = (f for f in (*summary.family, *summary.negated) if f.topic is Topic.ALLERGY)
        explained = {(f.quote.text, name) for f in others for name in self._own(f.name)}
        told = {name for fact in self._allergies for name in self._own(fact.name)}
        lines = (line for source in self.record.sources for line in source.lines)
        for line in (line for line in lines if ill.search(line.text)):
            for name in sorted(self._own(line.text) - told):
                linked = any(allergic_link(name, drug) is not None for drug in self._drugs)
                if linked and (line.text, name) not in explained:
                    told |= self._own(line.text)
                    fact = Fact(Topic.NOTE, name, Standing.UNCERTAIN, line.when, line.quote)
                    yield Alert(f"Check what the record says of {name}: “{line.text}”", fact)
                    break

    def _interacting(self, medicine: Fact) -> Iterator[Alert]:
        own = self._own(medicine.name)
        kinds = {Standing.CURRENT: "Current", Standing.PAST: "Stopped"}
        kind = kinds.get(medicine.standing, "Possibly a current")
        for drug in list(self._drugs)[:_MOST_DRUGS] if own else ():
            # "Give the anticoagulant" is about her warfarin, not about a second drug.
            if drug in own or any(drug in classes(name) for name in own):
                continue
            if warning := self._warning(drug, own, "interaction"):
                quoted = any(shown.sha256 == warning.sha256 for shown in self._shown)
                source = "The quoted source" if quoted else "Another source in the library"
                text = f"{kind} medicine: {medicine.name}. {source} warns of it with {drug}."
                text += " It may still act." * (medicine.standing is Standing.PAST)
                yield Alert(text, medicine, warning)
                return

    def _contraindicated(self) -> Iterator[Alert]:
        """The library's cautions, looked for again as if each diagnosis had been typed."""
        slots = {
            Slot(Role.CONDITION, mention.name, forms=mention.forms): problem
            for problem in self.record.summary.problems
            if not problem.lapses
            for mention in self.vocabulary.mentions(problem.name)
            if mention.role is Role.CONDITION
        }
        patient, subjects = Patient.recorded(slots), Subjects(self.vocabulary, self.typed)
        finder = CautionFinder(self.library, subjects, patient, self.filters)
        for drug in self.typed.having(Role.DRUG)[:_MOST_DRUGS] if slots else ():
            for caution in finder.find(drug, set()):
                for slot, problem in slots.items():
                    if caution.mentions and caution.mentions in (
                        slot.name,
                        *read(slot.name).population.states,
                    ):
                        text = f"In the record: {problem.name}. A warning for {drug.name} names it."
                        yield Alert(text, problem, caution.quote)
                        break

    def _warning(
        self, drug: str, own: frozenset[str], cue: str, words: tuple[str, ...] = ()
    ) -> Quote | None:
        """The passage that best warns of the patient's drug, or its class, with the other."""
        kin = own.union(*map(classes, own))
        if cue == "interaction":
            kin -= classes(drug)
        cues = {"allergy": "hypersensitivity contraindicated", "interaction": "interactions"}[cue]
        ids: dict[int, None] = {}
        for ours in filter(None, [own, kin - own, frozenset(words)]):
            weights = self._weights([drug], 1) | self._weights(sorted(ours), 2)
            weights |= dict.fromkeys(terms(cues), 1.0)
            ids |= {
                id: None for id, _ in self.library.keyword_search(weights, _DEPTH, self.filters)
            }
        found = {hit.id: hit for hit in self.library.found(ids)}
        fitting = [
            (rank, found[id])
            for id in ids
            if id in found and (rank := self._rank(found[id], drug, own, kin, cue, words))
        ]
        quotes = (
            quote(self.library, hit.entry, hit.passage)
            for _, hit in sorted(fitting, key=lambda pair: pair[0], reverse=True)
        )
        return next(filter(None, quotes), None)

    def _weights(self, names: Sequence[str], weight: float) -> dict[str, float]:
        forms = [form for name in names for m in self.vocabulary.mentions(name) for form in m.forms]
        return dict.fromkeys(terms(" ".join([*names, *forms])), weight)

    def _rank(
        self,
        hit: Found,
        drug: str,
        own: frozenset[str],
        kin: frozenset[str],
        cue: str,
        words: tuple[str, ...],
    ) -> tuple[bool, ...]:
        """Empty unless it warns and names both drugs, one of them perhaps in a heading."""
        entry, passage = hit.entry, hit.passage
        steps = passage.context.split(STEP)
        warns = wording("records", "warnings", cue)
        if (
            entry.rough
            or passage.apparatus
            or not warns.search(f"{passage.context} {passage.text}")
        ):
            return ()
        said = self._own(passage.text)
        above = Subjects(self.vocabulary, self.typed).above(entry.provenance.title, steps)
        above = self._own(". ".join(above)) | self._own(entry.provenance.title)
        theirs = {drug} | (classes(drug) - kin)
        forward = (
            said & kin or (words and Terms(passage.text).has(words))
        ) and drug in said | above
        backward = cue == "interaction" and said & theirs and own & (said | above)
        if not (forward or backward):
            return ()
        # Two drugs in a list of a third's interactions are not warned of together.
        if above and above.isdisjoint(theirs | kin) and warns.search(passage.context):
            return ()
        quoted = any(shown.sha256 == entry.sha256 for shown in self._shown)
        by_name = bool(own & (said | above)) and drug in said | above
        listed = bool(wording("risks", "warnings", "heading").search(passage.context))
        return True, quoted, by_name, listed, bool(warns.search(passage.text))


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
