"""What each sentence or row of a quote is asked for: one question, however much it says.

A regimen is hidden whole, since cards for its dose, frequency and length would each show the
others' answers. What says whom and what it is for is never hidden.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from vade.clinical.attribution import whom
from vade.clinical.lists import table, wording
from vade.clinical.population.ranges import AGE, WEIGHT
from vade.clinical.quantities.units import is_dose_unit, units_named
from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms
from vade.clinical.vocabulary.listed import drug_classes
from vade.document import CELL, Kind
from vade.search.quote import Quote
from vade.workspaces.study.facts import Asks, Fact, facts, statements

Question = list[Fact]
_SHORT_CELL = 40
_USUAL, MOST_GAPS = 4, 8
"""Gaps on a card. Beyond the first, only its doses are hidden."""
_MOST_DRUGS = 3
_FEWEST_CUES = 3
"""Words of its own by which a sentence can say which drug it means."""
_FOOTNOTE = re.compile("[*†‡§¹²³⁴-⁹]")
"""Without the line that it qualifies, a footnote is about nobody."""
_TIMING = Asks.FREQUENCY, Asks.TIME
_MEASURES = Asks.THRESHOLD, Asks.VALUE


def questions(quote: Quote, subjects: Subjects) -> list[Question]:
    if quote.kind in (Kind.HEADING, Kind.CAPTION) or _FOOTNOTE.match(quote.text):
        return []
    if any(map(_words("packaging", subjects.language).search, quote.path)):
        return []
    if quote.kind is Kind.ROW and CELL in quote.text:
        found = [_of_row(quote, subjects)]
    else:
        found = list(_of_prose(quote.text, 0, quote, subjects))
    return [question for question in found if 0 < len(question) <= MOST_GAPS]


def _words(kind: str, language: str) -> re.Pattern[str]:
    return wording("study", "cards", kind, language=language)


def _of_prose(text: str, offset: int, quote: Quote, subjects: Subjects) -> Iterator[Question]:
    for start, end in statements(text, subjects.language):
        sentence = text[start:end]
        if not (sentence.endswith("?") or _words("statistics", subjects.language).search(sentence)):
            yield [fact.moved(offset + start) for fact in _of_sentence(sentence, quote, subjects)]


def _of_sentence(text: str, quote: Quote, subjects: Subjects) -> Question:
    every = [fact for fact in facts(text, subjects) if not _only_describes(fact, text, subjects)]
    ages = [fact for fact in every if _says_whom(fact, text, subjects)]
    every = [fact for fact in every if fact not in ages]
    if regimen := _regimen(every):
        if _words("mixing", subjects.language).search(
            text, 0, regimen[0].start
        ):  # A diluent is no dose.
            return [replace(f, asks=Asks.VALUE) if f.asks is Asks.DOSE else f for f in regimen]
        return regimen
    drugs = _chosen(text, [fact for fact in every if fact.asks is Asks.DRUG], quote, subjects)
    if drugs and _words("prefers", subjects.language).search(text):
        return drugs
    # A share that is no limit is a statistic, or the strength of a cream.
    measures = [
        fact
        for fact in every
        if fact.asks is Asks.THRESHOLD
        or (
            fact.asks is Asks.VALUE
            and not _words("shares", subjects.language).search(text, fact.start, fact.end)
        )
    ]
    timing = [fact for fact in every if fact.asks in _TIMING]
    limits = ages if len(ages) == 1 and _words("advises", subjects.language).search(text) else []
    return measures or timing or drugs or limits


def _regimen(found: list[Fact]) -> Question:
    doses = [fact for fact in found if fact.asks is Asks.DOSE]
    whole = [fact for fact in found if fact.asks in (Asks.DOSE, *_TIMING)]
    # Of "2 mg/kg daily or 4 mg/kg weekly", how often is what tells the doses apart.
    several = sum(fact.asks is Asks.FREQUENCY for fact in whole) > 1
    return doses if not doses or several or len(whole) > _USUAL else whole


def _says_whom(fact: Fact, text: str, subjects: Subjects) -> bool:
    bands = (
        band
        for measure in (AGE, WEIGHT)
        for band in whom(text, language=subjects.language).bands(measure)
    )
    banded = any(band.start < fact.end and fact.start < band.end for band in bands)
    return fact.asks is Asks.AGE or (banded and fact.asks is not Asks.DOSE)


def _only_describes(fact: Fact, text: str, subjects: Subjects) -> bool:
    """As a strength does, and the amounts in "2-h glucose" and "75-g test"."""
    written = text[fact.start : fact.end]
    if fact.asks in (Asks.DOSE, Asks.TIME) and re.search(r"\d-[^\W\d]", written):
        return True
    if fact.asks not in (Asks.DOSE, Asks.VALUE):
        return False
    after = text[fact.end :].lstrip()
    return bool(
        _words("comes_as", subjects.language).search(text, 0, fact.start)
        or _words("forms", subjects.language).match(after)
    )


def _chosen(text: str, drugs: list[Fact], quote: Quote, subjects: Subjects) -> Question:
    """The drugs that a sentence chooses, all together: any of several would be a right answer."""
    broad = frozenset(table("study")["cards"]["broad_classes"])
    drugs = [drug for drug in drugs if not drug.meanings <= broad]
    if not drugs or len({drug.meanings for drug in drugs}) > _MOST_DRUGS:
        return []

    def bare(start: int, end: int) -> str:
        return _words("joins", subjects.language).sub("", text[start:end]).strip(" ,+/()")

    first = drugs[0]
    if any(bare(a.end, b.start) for a, b in pairwise(drugs)):
        drugs = [drug for drug in drugs if drug.meanings == first.meanings]
        if len(subjects.drugs(text) - broad - drug_classes()) > 1:
            return []
    if _words("prefers", subjects.language).search(text):
        return drugs
    headed = {name for step in quote.path for name in subjects.drugs(step)}
    told = any(
        not bare(cue.end(), first.start)
        for cue in _words("chooses", subjects.language).finditer(text, 0, first.start)
    )
    cues = (
        len(terms(text[: first.start] + " " + text[drugs[-1].end :], subjects.language))
        > _FEWEST_CUES
    )
    return drugs if told and cues and first.meanings.isdisjoint(headed) else []


def _of_row(quote: Quote, subjects: Subjects) -> Question:
    """The cells before its values say what the row is for, as does an age or a weight."""
    cells = quote.text.split(CELL)
    heads = quote.heads if len(quote.heads) == len(cells) else ("",) * len(cells)
    if any(_words("statistics", subjects.language).search(head) for head in heads):
        return []
    valued = next((n for n, cell in enumerate(cells) if re.search(r"(?<![^\W\d])\d", cell)), 0)
    key = max(valued - 1, next((number for number, cell in enumerate(cells) if cell), 0))
    found: list[Question] = []
    prose: list[Question] = []
    offset = 0
    for number, (cell, head) in enumerate(zip(cells, heads, strict=True)):
        long, own = len(cell) > _SHORT_CELL, head and heads.count(head) == 1
        if not _words("comes_as", subjects.language).search(head) and (number > key or long):
            whole = _whole_cell(cell, head, subjects) if own and not long else None
            if whole is None:
                prose += _of_prose(cell, offset, quote, subjects)
            elif len(cells) <= _USUAL or all(fact.asks is not Asks.WORDS for fact in whole):
                found.append([fact.moved(offset) for fact in whole])
        offset += len(cell) + len(CELL)
    # Beside a column of doses, a time in the remarks is no part of the regimen.
    dosed = any(fact.asks is Asks.DOSE for question in found for fact in question)
    found += [one for one in prose if not dosed or any(f.asks is Asks.DOSE for f in one)]
    every = sorted((fact for question in found for fact in question), key=lambda f: f.start)
    values = [fact for fact in every if fact.asks in (*_MEASURES, *_TIMING)]
    # A cell of many lines gives its first question, rather than one card for each.
    return _regimen(every) or values[:_USUAL] or next(filter(None, found), [])


def _whole_cell(cell: str, head: str, subjects: Subjects) -> Question | None:
    """None if it holds a dose and also the drug or the patient that the dose is for."""
    inside = facts(cell, subjects)
    kinds = {fact.asks for fact in inside}
    patient = (
        whom(cell, head, language=subjects.language)
        if Asks.DOSE not in kinds
        else whom(cell, language=subjects.language)
    )
    worded = Asks.DOSE in kinds and (patient.says_whom or cell[0].isalpha())
    if worded or (Asks.DRUG in kinds and re.search(r"\d", cell)):
        return None
    if (
        patient.is_sized
        or not re.search(r"\w", cell)
        or _words("trivial", subjects.language).fullmatch(cell)
    ):
        return []
    asks = Asks.DOSE if Asks.DOSE in kinds else inside[0].asks if inside else Asks.WORDS
    if re.search(r"\d", cell) and asks in (Asks.WORDS, Asks.VALUE):
        dosed = any(is_dose_unit(unit) for unit, _ in units_named(head, subjects.language))
        asks = (
            Asks.DOSE if dosed or whom(head, language=subjects.language).says_whom else Asks.VALUE
        )
    own = Fact(asks, 0, len(cell), frozenset([cell.casefold()]))
    return [replace(own, meanings=own.meanings.union(*(f.meanings for f in inside[:1])))]
