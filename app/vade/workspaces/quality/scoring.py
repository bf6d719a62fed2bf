"""Scores one reply: rankings with ir-measures, wording with rouge-score, and what is shown."""

from collections.abc import Mapping, Sequence

from vade.answer.answer import Answer, NoteKind, Status
from vade.answer.choice.choice import Choice
from vade.search.quote import Quote
from vade.workspaces.quality.cases import Case
from vade.workspaces.quality.printed import is_from_pdf
from vade.workspaces.quality.results import Miss, Scores
from vade.workspaces.quality.rightness import SHOWN, Judge, is_wrong_row, record_of, states
from vade.workspaces.quality.stages import CUTOFF, Placed
from vade.workspaces.quality.wording import plain


def ranking_scores(rankings: Mapping[str, Sequence[Placed]], case: Case, judge: Judge) -> Scores:
    import ir_measures
    from ir_measures import P, R, nDCG

    if case.absent:
        return {}
    measures = {"precision@1": P @ 1, "recall@10": R @ CUTOFF, "ndcg@10": nDCG @ CUTOFF}
    if case.grades:
        measures["precision@10"] = P @ CUTOFF
    runs = {}
    for stage, ranking in rankings.items():
        names = dict.fromkeys(_names(ranking[:CUTOFF], case, judge))
        runs[stage] = {name: float(-rank) for rank, name in enumerate(names)}
    grades = {stage: dict(case.grades or {"right": 1}) for stage in runs}
    found = ir_measures.pytrec_eval.iter_calc(list(measures.values()), grades, runs)
    values = {(metric.query_id, metric.measure): metric.value for metric in found}
    scores = {
        f"{stage}.{name}": [values.get((stage, measure), 0.0)]
        for stage in runs
        for name, measure in measures.items()
    }
    return scores | ({"ndcg@10": scores["reranked.ndcg@10"]} if case.grades else {})


def _names(ranking: Sequence[Placed], case: Case, judge: Judge) -> list[str]:
    """A question has one answer, so a second passage that gives it earns nothing."""
    if case.grades:
        return [record_of(placed.entry, case) for placed in ranking]
    first = next((placed for placed in ranking if judge.is_relevant(placed, case)), None)
    return ["right" if placed is first else str(rank) for rank, placed in enumerate(ranking)]


def answer_scores(answer: Answer, case: Case, judge: Judge) -> tuple[Miss | None, Scores]:
    answered, sections = answer.status is Status.ANSWERED, judge.sections(answer, case)
    quotes = answer.quotes[:SHOWN] if answered else ()
    right = answered and any(sections[:1])
    scores: Scores = {
        "declined": [not answered],
        "right_when_answered": [right] if answered else [],
        "median_section_characters": [len(section.text) for section in answer.sections[:1]],
        "sentences_supported": [1.0] * len(answer.sentences) + [0.0] * len(answer.withheld),
        "error_rate": [any(note.kind is NoteKind.WRITER for note in answer.notes)],
    }
    if case.id is None:
        printed = (quote for quote in quotes if is_from_pdf(quote) and not quote.ocr)
        scores["highlight_fits"] = [judge.pages.highlight_fits(quote) for quote in printed]
    if case.absent:
        scores["absent_declined"] = [not (answered or answer.sentences)]
    else:
        scores |= {name: [right] for name in _section_figures(case)}
        scores |= {"on_screen": [any(sections)], "wrongly_declined": [not answered]}
        if not case.is_protocol:
            scores |= _line_scores(quotes, answered, case, judge) | _written_scores(answer, case)
    return judge.miss(answer, case), scores


def _line_scores(quotes: Sequence[Quote], answered: bool, case: Case, judge: Judge) -> Scores:
    verdicts = [judge.is_right(quote, case) for quote in quotes]
    right = any(verdicts[:1])
    scores: Scores = {name: [right] for name in _by_kind("first_right", case)}
    scores |= {"top3_right": [any(verdicts)], "answered_wrong": [answered and not right]}
    if case.fact and case.fact.must_not is not None:
        scores["marks_wrong_row"] = [any(is_wrong_row(quote, case.fact) for quote in quotes[:1])]
    return scores | _rouge("quote", case.answer, quotes[0].text if quotes else "")


def _written_scores(answer: Answer, case: Case) -> Scores:
    written = " ".join(sentence.text for sentence in answer.sentences)
    scores: Scores = {"written_shown": [bool(written)]}
    if written:
        scores["written_verbatim"] = [any(plain(written) in plain(q.text) for q in answer.quotes)]
        scores |= _rouge("written", case.answer, written)
        if case.fact:
            scores["written_right_when_shown"] = [states(written, case.fact)]
    return scores


def choice_scores(choice: Choice, case: Case) -> tuple[Miss | None, Scores]:
    chosen, right = choice.best is not None, choice.best == (case.answer or None)
    scores: Scores = {name: [right] for name in _by_kind("accuracy", case)}
    scores |= {"declined": [not chosen], "accuracy_when_chosen": [right] if chosen else []}
    return None if right else Miss.WRONG_OPTION if chosen else Miss.DECLINED, scores


def failure_scores(case: Case, judge: Judge) -> Scores:
    """A question that failed was not answered rightly; leaving it out would flatter the rest."""
    names = _by_kind("accuracy", case) if case.options else []
    if not (case.options or case.grades):
        line = [] if case.is_protocol else ["top3_right", *_by_kind("first_right", case)]
        names = (
            ["absent_declined"] if case.absent else ["on_screen", *_section_figures(case), *line]
        )
    ranked = ("bm25", "dense", "fused", "reranked") if case.grades or not case.options else ()
    ranks = ranking_scores(dict.fromkeys(ranked, ()), case, judge) if ranked else {}
    return {name: [0.0] for name in names} | ranks | {"error_rate": [1.0]}


def _section_figures(case: Case) -> list[str]:
    parts = filter(None, [case.kind, case.language])
    return ["section_right", *(f"section_right.{part}" for part in parts)]


def _by_kind(name: str, case: Case) -> list[str]:
    return [name, f"{name}.{case.kind}"] if case.kind else [name]


def _rouge(of: str, reference: str, text: str) -> Scores:
    if not reference:
        return {}
    from rouge_score.rouge_scorer import RougeScorer
    from rouge_score.tokenizers import DefaultTokenizer

    # Not rougeLsum, whose sentence splitter needs data that NLTK downloads. Without a tokenizer
    # given, it logs through absl, which adds a handler to the root logger.
    scorer = RougeScorer(["rouge1", "rougeL"], tokenizer=DefaultTokenizer())
    found = scorer.score(reference, text)
    return {f"{name}.{of}": [float(score.fmeasure)] for name, score in found.items()}
