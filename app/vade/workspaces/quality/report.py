"""The quality report, as one HTML page that needs nothing else, or as a PDF."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path

from vade.errors import VadeError
from vade.library.library import Library
from vade.library.transfer.saving import save
from vade.readers.printing import Flow, pdf_of
from vade.system.templates import render
from vade.workspaces.quality import descriptions
from vade.workspaces.quality.cases import set_name
from vade.workspaces.quality.marks import Marks, Verdict
from vade.workspaces.quality.runs import Run, Runs
from vade.workspaces.quality.topics import not_found

_MOST_RUNS = 12
_OVER_TIME = "right", "reranked.ndcg@10", "declined", "median_seconds.quotes", "error_rate"
_Part = tuple[str, str | Sequence[Sequence[str]]]
"""Its look ("h2", "table", or a paragraph's class), and its words. A table's heads come first."""


def export(library: Library, path: Path) -> None:
    if (suffix := path.suffix.lower()) not in (".html", ".htm", ".pdf"):
        raise VadeError(f"Cannot tell the format of {path}. End its name with .html or .pdf.")
    if suffix == ".pdf":
        save(path, pdf_of(Flow(report(library, on_screen=False))))
    else:
        save(path, report(library).encode(errors="replace"))


def report(library: Library, *, on_screen: bool = True) -> str:
    runs = Runs(library)
    about = (
        f"{date.today().isoformat()} · Documents in the library: {library.count():,}. The "
        "figures describe these questions on this library. They are no clinical validation."
    )
    parts: list[_Part] = [("small", about)]
    parts += (("alert", f"Alert: {descriptions.alert_text(alert)}") for alert in runs.alerts())
    for source in None, *runs.sources():
        parts += _set(runs, source)
    parts += [*_marks(library), *_topics(library)]
    return render("quality_report", "page", parts, on_screen)


def _set(runs: Runs, source: Path | None) -> Iterator[_Part]:
    yield "h2", set_name(source)
    if not (made := runs.of(source)):
        yield "", "They have not been run."
        return
    last = made[-1]
    models = [last.conditions.embedder, last.conditions.reranker, last.conditions.multilingual]
    models += [last.conditions.writer] * last.conditions.written
    used = ", ".join(model.rpartition("@")[0] or model for model in models if model)
    asked = last.figures["questions"]
    yield "small", f"Last run: {_when(last)}. Questions: {asked:,}. Models: {used}."
    yield from (("table", table) for table in descriptions.tables(last.figures))
    if len(made) > 1:
        names = [name for name in _OVER_TIME if name in last.figures]
        rows = [
            [_when(run), f"{run.figures['questions']:,}"]
            + [descriptions.shown(n, run.figures[n]) if n in run.figures else "" for n in names]
            for run in made[-_MOST_RUNS:]
        ]
        yield "table", [["Over time", "Questions", *map(descriptions.title, names)], *rows]
    misses = [
        [outcome.question, descriptions.MISSES[outcome.result.miss]]
        for outcome in runs.outcomes(source)
        if outcome.result.miss
    ]
    yield "table", [["Missed question", "What happened"], *misses]


def _marks(library: Library) -> Iterator[_Part]:
    marks = Marks(library)
    counts = Counter(mark.opinion.verdict for mark in marks.all())
    yield "h2", "Marked answers"
    yield "", ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in Verdict) + "."
    rows = [[mark.question, mark.opinion.verdict, mark.opinion.note] for mark in marks.queue()]
    yield "table", [["Waiting for review", "Marked", "Note"], *rows]


def _topics(library: Library) -> Iterator[_Part]:
    yield "h2", "Asked and not found"
    rows = [[topic.name, f"{len(topic.questions):,}"] for topic in not_found(library)]
    yield ("table", [["Topic", "Times asked"], *rows]) if rows else ("", "Nothing in the history.")


def _when(run: Run) -> str:
    return f"{run.ran_at:%Y-%m-%d %H:%M}"
