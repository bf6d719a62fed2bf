"""Figures, misses and alerts in words, for the terminal, the report and the window."""

from vade.translation import in_figures, retold, tr, tr_later, trn
from vade.workspaces.quality.alerts import Alert, AlertKind
from vade.workspaces.quality.results import Figures, Miss

STAGES = {
    "bm25": tr_later("Keywords"),
    "dense": tr_later("Meaning"),
    "fused": tr_later("Both"),
    "reranked": tr_later("Final"),
}
MEASURES = {
    "recall@10": tr_later("Found in the first 10 (recall)"),
    "precision@1": tr_later("The first is relevant"),
    "precision@10": tr_later("Relevant among the first 10"),
    "ndcg@10": tr_later("Good order (nDCG at 10)"),
}
ANSWERS = {
    "right": tr_later("Questions handled rightly"),
    "section_right": tr_later("First section is right"),
    "on_screen": tr_later("One of three sections is right"),
    "right_when_answered": tr_later("Section right, when answered"),
    "median_section_characters": tr_later("Median characters in a section"),
    "first_right": tr_later("First quote is right"),
    "top3_right": tr_later("One of three quotes is right"),
    "answered_wrong": tr_later("Answered with a wrong quote"),
    "marks_wrong_row": tr_later("Marks a neighbouring row"),
    "accuracy": tr_later("Right option chosen"),
    "accuracy_when_chosen": tr_later("Right, when one was chosen"),
    "declined": tr_later("Declined"),
    "wrongly_declined": tr_later("Wrongly declined"),
    "absent_declined": tr_later("Declined when it should"),
    "highlight_fits": tr_later("Highlight fits its quote"),
    "written_shown": tr_later("Written answer shown"),
    "written_right_when_shown": tr_later("Written answer right, when shown"),
    "written_verbatim": tr_later("Written answer repeats its quote"),
    "sentences_supported": tr_later("Sentences supported"),
    "rouge1.quote": tr_later("ROUGE-1, first quote"),
    "rougeL.quote": tr_later("ROUGE-L, first quote"),
    "rouge1.written": tr_later("ROUGE-1, written answer"),
    "rougeL.written": tr_later("ROUGE-L, written answer"),
    "error_rate": tr_later("Errors"),
}
TIMES = {
    "median_seconds.retrieval": tr_later("Searching"),
    "median_seconds.reranking": tr_later("Ordering"),
    "median_seconds.quoting": tr_later("Quoting and safety notes"),
    "median_seconds.quotes": tr_later("Time to the quotes"),
    "median_seconds.choosing": tr_later("Choosing an option"),
    "median_seconds.first_sentence": tr_later("Time to the first sentence"),
    "median_seconds.writing": tr_later("Writing"),
}
MISSES = {
    Miss.DECLINED: tr_later("Wrongly declined"),
    Miss.WRONG_QUOTE: tr_later("Wrong first quote"),
    Miss.WRONG_SECTION: tr_later("Wrong or incomplete section"),
    Miss.NOT_DECLINED: tr_later("Should have declined"),
    Miss.SOURCE_GONE: tr_later("Its document was removed"),
    Miss.NOT_RANKED: tr_later("None relevant in the first 10"),
    Miss.WRONG_OPTION: tr_later("Wrong option"),
    Miss.ERROR: tr_later("Error"),
}
Table = list[list[str]]
"""Its first row is its heads."""


def title(figure: str) -> str:
    stage, _, measure = figure.partition(".")
    if stage in STAGES:
        return f"{retold(MEASURES[measure])}, {retold(STAGES[stage])}"
    return retold((ANSWERS | TIMES)[figure])


def shown(figure: str, value: float) -> str:
    return in_figures(_in_english(figure, value))


def _in_english(figure: str, value: float) -> str:
    if figure in TIMES:
        return f"{value:.2f} s"
    if figure == "median_section_characters":
        return f"{value:,.0f}"
    return f"{value:.1%}" if figure in ANSWERS and "rouge" not in figure else f"{value:.3f}"


def ranking_table(figures: Figures) -> Table:
    rows = [
        [retold(name), *(shown(measure, figures[f"{stage}.{measure}"]) for stage in STAGES)]
        for measure, name in MEASURES.items()
        if f"reranked.{measure}" in figures
    ]
    return [[tr("Search"), *map(retold, STAGES.values())], *rows] if rows else []


def answer_table(figures: Figures) -> Table:
    # Where nothing was written, "0% shown" would read as a fault.
    unwritten = () if "sentences_supported" in figures else ("written_shown",)
    return _listed(
        [tr("Answers"), tr("Score")], [n for n in ANSWERS if n not in unwritten], figures
    )


def kind_table(figures: Figures) -> Table:
    rows = [
        [name.removeprefix("section_right."), shown("section_right", value)]
        for name, value in figures.items()
        if name.startswith("section_right.")
    ]
    return [[tr("First section is right, for"), tr("Score")], *rows] if rows else []


def time_table(figures: Figures) -> Table:
    return _listed([tr("Speed"), tr("Median")], list(TIMES), figures)


def tables(figures: Figures) -> list[Table]:
    made = (table(figures) for table in (ranking_table, answer_table, kind_table, time_table))
    return list(filter(None, made))


def _listed(heads: list[str], names: list[str], figures: Figures) -> Table:
    rows = [[title(name), shown(name, figures[name])] for name in names if name in figures]
    return [heads, *rows] if rows else []


def alert_text(alert: Alert) -> str:
    count = len(alert.questions)
    if alert.kind is AlertKind.LOST:
        return trn(
            "{n} test question no longer gets the right answer.",
            "{n} test questions no longer get the right answer.",
            count,
        )
    if alert.kind is AlertKind.ERRORS:
        return trn(
            "{n} test question now ends in an error.",
            "{n} test questions now end in an error.",
            count,
        )
    before, after = (shown(alert.figure, value) for value in (alert.before, alert.after))
    text = (
        tr("{figure} fell from {before} to {after}.")
        if alert.kind is AlertKind.FALL
        else tr("{figure} slowed from {before} to {after}.")
    )
    return text.format(figure=title(alert.figure), before=before, after=after)
