"""Why a test question is missed: asks it again, and follows the right passage stage by stage."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from vade.answer.answer import Status
from vade.answer.source_status import standing
from vade.engine import Vade
from vade.errors import VadeError
from vade.library.records import Filters
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted
from vade.search.trace import Ranked, Stage
from vade.system.json_text import as_json
from vade.translation import tr
from vade.workspaces.quality.cases import Case
from vade.workspaces.quality.descriptions import STAGES
from vade.workspaces.quality.own import OwnQuestions
from vade.workspaces.quality.printed import Pages, pages_of
from vade.workspaces.quality.results import Miss
from vade.workspaces.quality.rightness import Judge
from vade.workspaces.quality.runs import Outcome
from vade.workspaces.quality.sets import read_set
from vade.workspaces.quality.stages import CUTOFF, Placed, Search, find_documents, find_passages


@dataclass(frozen=True)
class Explanation:
    case: Case
    trace: tuple[Stage, ...]
    sources: tuple[tuple[Quote | None, ...], ...]
    """For each candidate of each stage of the trace."""
    right: frozenset[Quote]
    """Those of the sources that are right."""
    ranks: Mapping[str, int | None]
    """Where each stage put the first right passage, from 1."""
    given: Quote | None
    """What Vade puts first. None if it declines."""
    given_is_right: bool
    expected: Quote | None
    remarks: tuple[str, ...]


def case_of(vade: Vade, source: Path | None, outcome: Outcome) -> Case:
    cases = (read_set(source) if source else OwnQuestions(vade.library).read()).cases
    for case in cases:
        if (case.id, case.question) == (outcome.test, outcome.question):
            return case
    raise VadeError(tr("That question is no longer in the set. Run the set again."))


def explain(vade: Vade, case: Case) -> Explanation:
    """A trace holds documents' words, so none is stored: this is today's search."""
    library = vade.library
    with library.yielding(), closing(Pages(library)) as pages:
        judge = Judge(library, pages)
        search = (find_documents if case.grades else find_passages)(vade, case.question)
        firsts = {
            stage: next(
                ((n, p) for n, p in enumerate(order, 1) if judge.is_relevant(p, case)), None
            )
            for stage, order in search.rankings.items()
        }
        trace = search.answer.trace if search.answer else _trace(search)
        placed = {_key(_ranked(p)): p for order in search.rankings.values() for p in order}
        listed = {key: placed[key] for s in trace for key in map(_key, s.candidates)}
        quotes = {key: quoted(library, p.entry, p.passage) for key, p in listed.items()}
        right = (quotes[key] for key, p in listed.items() if judge.is_relevant(p, case))

        best = firsts["reranked"] or firsts["fused"]
        expected, remarks = _expected(vade, case, best[1] if best else None, judge)
        given, is_right, said = _given(vade, case, search, judge)
        return Explanation(
            case,
            trace,
            tuple(tuple(quotes[_key(ranked)] for ranked in stage.candidates) for stage in trace),
            frozenset(filter(None, right)),
            {stage: first[0] if first else None for stage, first in firsts.items()},
            given,
            is_right,
            expected,
            (*said, *remarks),
        )


def _expected(
    vade: Vade, case: Case, found: Placed | None, judge: Judge
) -> tuple[Quote | None, list[str]]:
    """The right passage, and what became of it. `found` is where the search put it, if anywhere."""
    library = vade.library
    if found:
        why = found.objection()
        remarks = (
            [tr("The right passage was set aside: Vade judged that it {why}.").format(why=why)]
            if why
            else []
        )
        return quoted(library, found.entry, found.passage), remarks
    if case.passages:
        wanted = case.passages[0]
        entry = library.find(wanted.sha256, wanted.record)
        return wanted, [note.text for note in standing(library, entry)]
    if judge.is_orphaned(case):
        return None, [note.text for note in standing(library, None)]
    sought = None if case.absent else _sought(vade, case, judge)
    if sought and case.fact and not judge.is_right(sought, case):
        return sought, [tr("No passage was found that states the key fact. This is its page.")]
    return sought, []


def _given(
    vade: Vade, case: Case, search: Search, judge: Judge
) -> tuple[Quote | None, bool, list[str]]:
    if case.options:
        choice = vade.choose(case.question, case.options, quotes_only=True)
        quotes = [
            q for option in choice.options if option.label == choice.best for q in option.quotes
        ]
        right = f"{case.answer}: {case.options[case.answer]}" if case.answer else tr("none of them")
        said = [tr("The right option is {right}.").format(right=right)]
        said.append(
            tr("Vade chose {option}. {reason}").format(
                option=choice.best or tr("none", "of the options"), reason=choice.reason
            )
        )
        return next(iter(quotes), None), choice.best == (case.answer or None), said
    if not (answer := search.answer):
        for first in search.rankings["reranked"]:
            given = quoted(vade.library, first.entry, first.passage)
            return given, judge.is_relevant(first, case), []
        return None, False, []
    if answer.status is Status.ANSWERED:
        miss = judge.miss(answer, case)
        said = [tr("The first section lacks part of the answer.")] * (miss is Miss.WRONG_SECTION)
        shown = answer.sections if case.is_protocol else (*answer.quotes, *answer.sections)
        return next(iter(shown), None), miss is None, said
    return None, case.absent, [note.text for note in answer.notes if not note.quotes]


def _sought(vade: Vade, case: Case, judge: Judge) -> Quote | None:
    """The right passage that no stage found, by searching only where the set says it is."""
    places = case.fact.evidence if case.fact else ()
    best = sorted(case.grades, key=lambda record: -case.grades[record])[:CUTOFF]
    rows = vade.library.database.rows(
        "WITH named AS (SELECT value FROM json_each(?)) SELECT id FROM documents "
        "JOIN files USING (sha256) WHERE NOT binned "
        "AND (name IN named OR record IN named OR pmid IN named) LIMIT 100",
        as_json([*(place.file for place in places), *best]),
    )
    if not rows:
        return None
    words = " ".join(group[0] for group in case.fact.must) if case.fact else ""
    filters = Filters(documents=tuple(id for (id,) in rows))
    hits = vade.search(f"{case.question} {words}", k=3 * CUTOFF, filters=filters)
    if not case.fact:
        return next(iter(hits), None)
    there = [h for h in hits if any(p.file == h.file and p.page in pages_of(h) for p in places)]
    return next(iter([hit for hit in hits if judge.is_right(hit, case)] or there), None)


def _trace(search: Search) -> tuple[Stage, ...]:
    return tuple(
        Stage(STAGES[stage], tuple(map(_ranked, order[:CUTOFF])))
        for stage, order in search.rankings.items()
    )


def _ranked(placed: Placed) -> Ranked:
    passage = placed.passage
    return Ranked(passage.text, passage.context, placed.entry.file, passage.page, placed.score)


def _key(ranked: Ranked) -> tuple[str, int | None, str, str]:
    return ranked.file, ranked.page, ranked.context, ranked.text
