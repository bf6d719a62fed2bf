"""Figures, misses and alerts in words, for the terminal, the report and the window."""

from vade.system.text import counted
from vade.workspaces.quality.alerts import Alert, AlertKind
from vade.workspaces.quality.results import Figures, Miss

STAGES = {"bm25": "Keywords", "dense": "Meaning", "fused": "Both", "reranked": "Final"}
MEASURES = {
    "recall@10": "Found in the first 10 (recall)",
    "precision@1": "The first is relevant",
    "precision@10": "Relevant among the first 10",
    "ndcg@10": "Good order (nDCG at 10)",
}
ANSWERS = {
    "right": "Questions handled rightly",
    "section_right": "First section is right",
    "on_screen": "One of three sections is right",
    "right_when_answered": "Section right, when answered",
    "median_section_characters": "Median characters in a section",
    "first_right": "First quote is right",
    "top3_right": "One of three quotes is right",
    "answered_wrong": "Answered with a wrong quote",
    "marks_wrong_row": "Marks a neighbouring row",
    "accuracy": "Right option chosen",
    "accuracy_when_chosen": "Right, when one was chosen",
    "declined": "Declined",
    "wrongly_declined": "Wrongly declined",
    "absent_declined": "Declined when it should",
    "highlight_fits": "Highlight fits its quote",
    "written_shown": "Written answer shown",
    "written_right_when_shown": "Written answer right, when shown",
    "written_verbatim": "Written answer repeats its quote",
    "sentences_supported": "Sentences supported",
    "rouge1.quote": "ROUGE-1, first quote",
    "rougeL.quote": "ROUGE-L, first quote",
    "rouge1.written": "ROUGE-1, written answer",
    "rougeL.written": "ROUGE-L, written answer",
    "error_rate": "Errors",
}
TIMES = {
    "median_seconds.retrieval": "Searching",
    "median_seconds.reranking": "Ordering",
    "median_seconds.quoting": "Quoting and safety notes",
    "median_seconds.quotes": "Time to the quotes",
    "median_seconds.choosing": "Choosing an option",
    "median_seconds.first_sentence": "Time to the first sentence",
    "median_seconds.writing": "Writing",
}
MISSES = {
    Miss.DECLINED: "Wrongly declined",
    Miss.WRONG_QUOTE: "Wrong first quote",
    Miss.WRONG_SECTION: "Wrong or incomplete section",
    Miss.NOT_DECLINED: "Should have declined",
    Miss.SOURCE_GONE: "Its document was removed",
    Miss.NOT_RANKED: "None relevant in the first 10",
    Miss.WRONG_OPTION: "Wrong option",
    Miss.ERROR: "Error",
}
Table = list[list[str]]
"""Its first row is its heads."""


def title(figure: str) -> str:
    stage, _, measure = figure.partition(".")
    return f"{MEASURES[measure]}, {STAGES[stage]}" if stage in STAGES else (ANSWERS | TIMES)[figure]


def shown(figure: str, value: float) -> str:
    if figure in TIMES:
        return f"{value:.2f} s"
    if figure == "median_section_characters":
        return f"{value:,.0f}"
    return f"{value:.1%}" if figure in ANSWERS and "rouge" not in figure else f"{value:.3f}"


def ranking_table(figures: Figures) -> Table:
    rows = [
        [name, *(f"{figures[f'{stage}.{measure}']:.3f}" for stage in STAGES)]
        for measure, name in MEASURES.items()
        if f"reranked.{measure}" in figures
    ]
    return [["Search", *STAGES.values()], *rows] if rows else []


def answer_table(figures: Figures) -> Table:
    # Where nothing was written, "0% shown" would read as a fault.
    unwritten = () if "sentences_supported" in figures else ("written_shown",)
    return _listed(["Answers", "Score"], [n for n in ANSWERS if n not in unwritten], figures)


def kind_table(figures: Figures) -> Table:
    rows = [
        [name.removeprefix("section_right."), shown("section_right", value)]
        for name, value in figures.items()
        if name.startswith("section_right.")
    ]
    return [["First section is right, for", "Score"], *rows] if rows else []


def time_table(figures: Figures) -> Table:
    return _listed(["Speed", "Median"], list(TIMES), figures)


def tables(figures: Figures) -> list[Table]:
    made = (table(figures) for table in (ranking_table, answer_table, kind_table, time_table))
    return list(filter(None, made))


def _listed(heads: list[str], names: list[str], figures: Figures) -> Table:
    rows = [[title(name), shown(name, figures[name])] for name in names if name in figures]
    return [heads, *rows] if rows else []


def alert_text(alert: Alert) -> str:
    count = len(alert.questions)
    questions = counted(count, "test question")
    if alert.kind is AlertKind.LOST:
        return f"{questions} no longer {'gets' if count == 1 else 'get'} the right answer."
    if alert.kind is AlertKind.ERRORS:
        return f"{questions} now {'ends' if count == 1 else 'end'} in an error."
    before, after = (shown(alert.figure, value) for value in (alert.before, alert.after))
    verb = "fell" if alert.kind is AlertKind.FALL else "slowed"
    return f"{title(alert.figure)} {verb} from {before} to {after}."
