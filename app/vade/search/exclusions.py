"""Why a line may not be marked: its band, its patients or its drug are not the question's.

These rules order nothing. A section whose best line is excluded is shown with no mark.
"""

import re
from collections.abc import Sequence

from vade.clinical.attribution import gives_doses, whom
from vade.clinical.frame import Intent, Role
from vade.clinical.lists import ENGLISH, LANGUAGES, alternatives, table, wording
from vade.clinical.population.groups import naming, words_of
from vade.clinical.population.judge import ignored, reserved
from vade.clinical.quantities.doses import ending
from vade.clinical.shown_names import worded
from vade.clinical.terms import terms
from vade.clinical.vocabulary import Mention
from vade.clinical.vocabulary.listed import drug_classes
from vade.clinical.vocabulary.substances import given_as, is_measured, substances
from vade.document import Kind
from vade.search.candidate import Candidate
from vade.search.query import Concept, Query, Terms
from vade.translation import tr

CHILDHOOD = 12  # years; below this age, a dose for nobody in particular is taken as an adult's
_BESIDE = 30  # characters
_LINES_BESIDE = 2
_CLAUSE_END = re.compile(r"[,;.(|•]")


def markable(order: Sequence[Candidate]) -> list[Candidate]:
    """A weight lifts every row that holds it, but a row of tablets answers no "IV dose?"."""
    allowed = [candidate for candidate in order if not exclusion(candidate)]
    allowed = [candidate for candidate in allowed if not _caps_another(candidate, allowed)]
    routes = (slot.name for one in order[:1] for slot in one.query.frame.having(Role.ROUTE))
    if set(routes) - {"oral"} and any(one.route > 0 and one.gives_dose for one in allowed):
        return [one for one in allowed if one.route or not (one.heads and one.in_band)]
    return allowed


def _caps_another(candidate: Candidate, others: Sequence[Candidate]) -> bool:
    """A maximum is not the dose, where the usual one stands beside it."""

    def opens_with_limit(one: Candidate) -> bool | None:
        return next((dose.is_limit for dose in one.read(one.passage.text).doses), None)

    query = candidate.query
    if query.frame.intent is not Intent.DOSE or "maximum" in query.asks:
        return False
    beside = (one for one in others if 0 < abs(one.hit.id - candidate.hit.id) <= _LINES_BESIDE)
    return bool(opens_with_limit(candidate)) and any(
        one.entry.id == candidate.entry.id and opens_with_limit(one) is False for one in beside
    )


def exclusion(candidate: Candidate) -> str | None:
    """The words that follow "The nearest passage"."""
    query = candidate.query
    if not {candidate.language, query.frame.language} <= {*LANGUAGES}:
        return tr("cannot be set against the question, as Vade does not read their language")
    if candidate.entry.rough:
        return tr("is in a document whose headings have not been read yet")
    if candidate.passage.apparatus:
        return tr("only points elsewhere")
    if candidate.outside_band:
        return tr("gives a band that does not hold the patient's value")
    if candidate.populations[0].is_garbled:
        return tr("gives a band whose numbers may be misprinted. Check it on the page")
    if other := _other_letter(query, candidate):
        return tr("is for {other}").format(other=other)
    if _lacks_drug(query, candidate):
        return tr("is about another drug")
    if query.frame.intent is not Intent.DOSE:
        gives = candidate.other_population and any(q.is_dose for q in candidate.quantities)
        return tr("is for another age group") if gives else None
    return _other_patients(query, candidate) or _other_medicine(query, candidate)


def _lacks_drug(query: Query, candidate: Candidate) -> bool:
    """A vignette names drugs that it does not ask about, and a class is answered by its members."""
    dosing = query.frame.intent is Intent.DOSE
    asked = query.dosed if dosing else [drug for drug in query.dosed if drug in query.asked]
    drugs = [drug for drug in asked if drug.name not in drug_classes()]
    reach = candidate.own if dosing else (*candidate.own, candidate.above, candidate.nearby)
    return query.prescribes and bool(drugs) and all(drug.share_in(*reach) < 1 for drug in drugs)


def _other_patients(query: Query, candidate: Candidate) -> str | None:
    """Of a dose, where silence about a child or a pregnancy excludes them too."""
    if candidate.other_population:
        return tr("is for another age group")
    pregnancy = [c for c in query.of(Role.POPULATION) if c.name == "pregnant"]
    if any(concept.share_in(*candidate.own, candidate.nearby) < 1 for concept in pregnancy):
        return tr("does not say that its dose is for pregnancy")
    if organ := ignored(query.patient, candidate.whole, candidate.language):
        return tr("does not say that its dose is for {organ}").format(organ=worded(organ))
    for had in query.frame.having(Role.CONDITION):
        if _failures(candidate, had.name, candidate.passage.text) == {False}:
            return tr("does not say that its dose is for {organ}").format(
                organ=worded(had.name, query.frame)
            )
    if group := _denied_group(query, candidate):
        return tr("is for {group}, which the question rules out").format(group=worded(group))
    if (
        reserved(query.patient, candidate.passage.text[:_BESIDE], candidate.language)
        and not candidate.in_band
    ):
        return tr("is for patients on dialysis")
    if is_opposite(query, candidate):
        return tr("is for another severity or kind")
    if _lacks_prevention(query, candidate):
        return tr("does not say that its dose is for prevention")
    ages = query.patient.said_ages
    banded = candidate.in_band or candidate.under_band
    sized = banded or candidate.same_population or candidate.is_by_size
    if ages and ages.low < CHILDHOOD and ages.high <= 18 and not sized:
        return tr("does not say that its dose is for a child")
    return None


def _other_medicine(query: Query, candidate: Candidate) -> str | None:
    if is_combination(query, candidate):
        return tr("is about a combination")
    if _doses_another(query, candidate) or _only_measures(query, candidate):
        return tr("gives the dose of another drug")
    if gives_doses(query.text, ENGLISH) and _is_only_diluent(candidate):
        return tr("gives a diluent or a strength, and not the dose")
    asked = {slot.name for slot in query.frame.having(Role.ROUTE)}
    unusual = bool(asked) and asked <= set(table("patients")["unusual_routes"])
    return tr("is for another route") if candidate.route < unusual else None


def _is_only_diluent(candidate: Candidate) -> bool:
    """A row, or one cell of a long one, with no number but in columns of diluents or strengths."""
    if candidate.passage.kind is not Kind.ROW:
        return False
    heads = candidate.heads or candidate.steps[:1] * (len(candidate.cells) == 1)
    given = [
        gives_doses(head, candidate.language)
        for cell, head in zip(candidate.cells, heads, strict=False)
        if candidate.read(cell).quantities
        and not whom(cell, head, language=candidate.language).is_sized
    ]
    return bool(given) and not any(given)


def _denied_group(query: Query, candidate: Candidate) -> str | None:
    """What the patient has not, if a heading or its own clause says that the first dose is for it.

    The cross-encoder reads "no renal impairment" as a wish for the renal dose, and no fitted
    weight outvotes it.
    """
    lacked = [c for c in query.denied if c.role in (Role.CONDITION, Role.POPULATION)]
    if not lacked or candidate.shares_denial:
        return None
    reading = candidate.read(candidate.passage.text)
    # "Diarrhoea and dehydration" is over the dose for each.
    about = [step for step in candidate.steps[:2] if not candidate.cue("joins").search(step)]
    if dose := next((quantity for quantity in reading.quantities if quantity.is_dose), None):
        start = max(start for start, _ in reading.sentences if start <= dose.start)
        lead = reading.text[start : dose.start].rpartition(";")[2]
        tail = _CLAUSE_END.split(reading.text[dose.end :])[0]
        about.append(f"{lead} {candidate.cue('joins').split(tail)[0]}")

    def is_for(concept: Concept, text: str) -> bool:
        same = concept.share_in(candidate.terms(text)) == 1
        return same or any(_failures(candidate, concept.name, text))

    return next((c.name for c in lacked if any(is_for(c, text) for text in about)), None)


def _failures(candidate: Candidate, name: str, text: str) -> set[bool]:
    """Whether the text affirms this organ's failure, in any words, each time that it names it.

    Through a word list, "renal impairment" and "kidney disease" are one or two by chance.
    """
    if candidate.language == candidate.query.frame.language == ENGLISH:
        return set()
    organs = [one for one in table("population")["groups"] if name in words_of(one, "failing")]
    return {
        not candidate.read(text).assertion(*said.span()).denied
        for organ in organs
        for said in naming(organ, "grave", language=candidate.language).finditer(text)
    }


def is_opposite(query: Query, candidate: Candidate) -> bool:
    """Unprovoked for provoked, non-erosive for erosive, uncomplicated for severe."""
    asked = Terms(query.text)
    texts = candidate.text, candidate.context
    said = candidate.text.set | candidate.context.set
    pairs = [tuple(terms(" ".join(pair))) for pair in table("questions")["opposites"]]
    for word in (word for word in asked.set if len(word) > 3):
        if "non" not in asked.set and any(text.has(("non", word)) for text in texts):
            return True
        others = {f"un{word}", *(other for pair in pairs if word in pair for other in pair)}
        if word not in said and (others & said) - asked.set:
            return True
    return False


def is_combination(query: Query, candidate: Candidate) -> bool:
    """A combination's dose is not its ingredient's."""
    drugs = query.of(Role.DRUG)
    if (
        len(drugs) != 1
        or drugs[0].parts
        or drugs[0].share_in(candidate.text, candidate.context) < 1
    ):
        return False
    mentions = query.vocabulary.mentions(
        f"{candidate.passage.context}. {candidate.passage.text}", candidate.language
    )
    name = drugs[0].name
    return all(m.name != name for m in mentions) and any(name in m.parts for m in mentions)


def _doses_another(query: Query, candidate: Candidate) -> bool:
    """Each of its doses is in a sentence on another drug, and far from the name of this one."""
    text = candidate.passage.text
    doses = [quantity for quantity in candidate.read(text).quantities if quantity.is_dose]
    if not (doses and query.dosed):
        return False
    if len(candidate.cells) > 1:
        return _is_anothers_row(query, candidate)
    mentions = query.vocabulary.mentions(text, candidate.language)
    drugs = [m for m in mentions if m.role is Role.DRUG and m.name not in drug_classes()]
    drugs += [
        Mention(*word.span(), Role.DRUG, word[0].lower(), ())
        for word in substances().finditer(text)
        if any(drug.name == word[0].lower() for drug in query.dosed) and not is_measured(word)
    ]
    drugs.sort(key=lambda drug: drug.start)
    asked = [
        m
        for m in drugs
        if any(d.share_in(candidate.terms(text[m.start : m.end])) for d in query.dosed)
    ]
    for start, end in candidate.read(text).sentences:
        first = next((drug for drug in drugs if start <= drug.start < end), None)
        for dose in (dose for dose in doses if start <= dose.start < end):
            if any(_is_dosed(candidate, drug, dose.start, asked) for drug in drugs):
                continue
            near = any(m.start - _BESIDE < dose.end and dose.start < m.end + _BESIDE for m in asked)
            if not first or first in asked or first.start > dose.start or near:
                return False
    return bool(asked)


def _only_measures(query: Query, candidate: Candidate) -> bool:
    """ "Check the blood glucose" does not make a line one on giving glucose."""
    names = {drug.name for drug in query.dosed}
    text = candidate.in_english(f"{candidate.passage.context}. {candidate.passage.text}")
    said = [word for word in substances().finditer(text) if word[0].lower() in names]
    if not said or not all(map(is_measured, said)):
        return False
    mentions = [m for m in query.vocabulary.mentions(text) if m.role is Role.DRUG]
    salts = {salt for name in names for salt in given_as(name)}
    # "Potassium 3.5–5.5 mmol/L: add 20 mmol" names no other drug.
    return bool(mentions) and salts.isdisjoint(mention.name for mention in mentions)


def _is_dosed(line: Candidate, drug: Mention, at: int, asked: Sequence[Mention]) -> bool:
    """Whether another drug's name leads straight to a dose: "If X fails, Y is 250 mg"."""
    paired = any(-1 <= drug.start - one.end < len(" plus ") + 1 or one is drug for one in asked)
    text, language = line.passage.text, line.language
    joined = wording("dosing", "names", "joined", language=language)
    gap = joined.sub("", text[drug.end : at]).strip(" :")
    return drug.end <= at and not (paired or gap or ending("aside", text[: drug.start], language))


def _is_anothers_row(query: Query, candidate: Candidate) -> bool:
    """A caption names all its table's drugs, and a row's first cell only its own."""
    stub = query.vocabulary.mentions(
        candidate.glossary.spelt_out(candidate.cells[0]), candidate.language
    )
    said = candidate.text, candidate.terms(candidate.glossary.spelt_out(" ".join(candidate.heads)))
    drugs = [drug for drug in query.dosed if drug.name not in drug_classes()]
    others = any(m.role is Role.DRUG and m.name not in drug_classes() for m in stub)
    return others and bool(drugs) and all(drug.share_in(*said) < 1 for drug in drugs)


def _other_letter(query: Query, candidate: Candidate) -> str | None:
    """The "Plan B" or "stage 1" that a passage is for, if the question is on another of them."""
    if not (asked := _lettered(query.text)):
        return None
    said = _lettered(candidate.in_english(f"{candidate.passage.context}. {candidate.passage.text}"))
    series = {name for name, _ in asked} - {name for name, _ in asked & said}
    return next((f"{name} {letter}" for name, letter in sorted(said) if name in series), None)


def _lettered(text: str) -> set[tuple[str, str]]:
    # A range or a list, as in "stage 1 or 2", names no one of them.
    named = r"(?i:\b({})) ([A-E]|\d)\b(?![-–/.,]\w| (?:or|and|to) \w\b)"
    found = re.findall(named.format(alternatives(table("questions")["regimens"])), text)
    return {(name.lower(), letter) for name, letter in found}


def _lacks_prevention(query: Query, candidate: Candidate) -> bool:
    """A dose that treats is not the dose that prevents."""
    prevents = candidate.cue("prevents")
    stems = set(terms(" ".join(word for word in table("questions")["prevents"] if " " not in word)))
    own = [c for c in query.asked if any(stems.intersection(form) for form in c.forms)]
    near = candidate.text, candidate.context, candidate.nearby
    return (
        bool(own)
        and not prevents.search(candidate.whole)
        and all(c.share_in(*near) < 1 for c in own)
    )
