"""Cuts a passage that speaks of several groups of patients down to this patient's part."""

import re
from dataclasses import replace

from vade.clinical.context import Context
from vade.clinical.population.judge import Fit, Verdict, applies, holds
from vade.clinical.population.labels import opens_with_patient
from vade.clinical.population.population import PEOPLE
from vade.clinical.reading import read
from vade.clinical.sentences import sentences
from vade.document import MAX_CONTEXT, Kind, Location, Passage
from vade.readers.passages import STEP
from vade.search.query import Query


def narrowed(passage: Passage, query: Query, language: str) -> Passage:
    """Without the clauses that are for other patients, if one is for this patient.

    What introduced the clauses, such as the drug's name, moves into the context.
    """
    known = query.values or query.patient.said_ages
    if not known or passage.kind is Kind.ROW or len(passage.locations) > 1:
        return passage
    text, said = passage.text, Context(language=language)
    spans = [part for span in sentences(text, said) for part in _clauses(text, *span, language)]
    verdicts = (
        [_verdict(text[a:b], passage, query, language) for a, b in spans] if spans[1:] else []
    )
    fits = [verdict.fit for verdict in verdicts]
    ours = [at for at, verdict in enumerate(verdicts) if verdict.held and not verdict.outside]
    if Fit.OUTSIDE not in fits or not ours:
        return passage
    first = last = max(ours, key=lambda at: (verdicts[at].held != {PEOPLE}, not verdicts[at].edge))
    while last + 1 < len(fits) and fits[last + 1] is not Fit.OUTSIDE:
        last += 1
    context = passage.context
    if Fit.OUTSIDE not in fits[:first]:
        first = 0
    elif lead := _introduction(text, *spans[fits.index(Fit.OUTSIDE)], said):
        context = f"{context}{STEP}{lead}".removeprefix(STEP)
    if len(context) > MAX_CONTEXT:
        return passage
    start, end = spans[first][0], spans[last][1]
    block, offset, _ = passage.locations[0]
    location = Location(block, offset + start, offset + end)
    return replace(passage, text=text[start:end], context=context, locations=(location,))


def _clauses(text: str, start: int, end: int, language: str) -> list[tuple[int, int]]:
    """A sentence, cut at bullets that were run into it and before each new group of patients."""
    cuts = [
        (start + cut.start(), start + cut.end())
        for cut in re.finditer(" • |; ", text[start:end])
        if "•" in cut[0] or opens_with_patient(text[start + cut.end() : end], language)
    ]
    return list(zip([start, *(b for _, b in cuts)], [*(a for a, _ in cuts), end], strict=True))


def _verdict(clause: str, passage: Passage, query: Query, language: str) -> Verdict:
    """A clause that only mentions other patients in passing stays."""
    opens = opens_with_patient(clause, language)
    if not (opens or (query.values and re.search(r"\d", clause))):
        return Verdict()
    whom = read(
        clause, Context(headings=(passage.context,), language=language, around=passage.text)
    ).population
    banded = any(holds(value, whom).words for value in query.values)
    return applies(query.patient, whom) if banded or opens else Verdict()


def _introduction(text: str, start: int, end: int, said: Context) -> str:
    """The end of what stands before the first word about another patient."""
    reading = read(text[start:end], said)
    marks = [found.start for found in reading.quantities]
    marks += [group.start for group in reading.population.groups if not group.implied]
    before = text[: start + min(marks, default=0)].rstrip(" :;,•")
    lead = before[sentences(before, said)[-1][0] :]
    # "Patients with an eGFR of" introduces only its own band.
    return (
        lead
        if before == text[:start].rstrip(" :;,•")
        or ":" in text[start : start + min(marks, default=0)]
        else ""
    )
