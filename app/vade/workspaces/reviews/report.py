"""A review in words, as the parts that every export and the terminal lay out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date

from vade.library.records import Filters
from vade.translation import one_of, tr
from vade.workspaces.reviews.records import Basis, Cell, News, Place, Review, Study
from vade.workspaces.reviews.references import name, vancouver

NOT_STATED = "Not stated"
COLUMNS = {
    "Study": 15,
    "Design": 11,
    "Population": 12,
    "Size": 9,
    "Conclusion": 25,
    "Effect sizes": 28,
}
"""Each with its share of the width, in hundredths."""
UNLABELLED = "The abstract’s closing words; it labels no conclusion"
_BASES = {
    Basis.TITLE: "from the title",
    Basis.PUBLICATION_TYPE: "the record’s publication type",
    Basis.LIBRARY: "as set in the library",
}
_NEWS = {News.NEW: "NEW", News.RETRACTED: "NEWLY RETRACTED"}
FLAGS = (*_NEWS.values(), "RETRACTED", "SUPERSEDED")
_METHOD = (
    "Quoted cells are the paper’s own words, picked from its abstract by rule, and can be the "
    "wrong ones. “Not stated” means that Vade found no such statement there. A level names the "
    "design, not its quality: 1 systematic review, 2 randomised trial, 3 other trial or "
    "observational study, 4 case report or series, 5 opinion, narrative review or laboratory "
    "study. This is not a systematic review."
)


@dataclass(frozen=True)
class Text:
    words: str
    style: str = "p"
    """As in HTML: h1, h2, h3 or p; or "alert", "note" or "reference"."""


@dataclass(frozen=True)
class Table:
    rows: list[list[list[str]]]
    """A cell is a few lines, under `COLUMNS`."""


def report(review: Review) -> Iterator[Text | Table]:
    yield Text(review.topic.text, "h1")
    yield Text(f"Evidence review made with Vade on {date.today().isoformat()}.", "note")
    yield Text(scope(review))
    if said := news(review):
        yield Text(said, "alert")
    if not review.studies:
        return
    if retracted := [str(n) for n, study in enumerate(review.studies, 1) if study.retracted]:
        yield Text(f"Retracted: [{', '.join(retracted)}].", "alert")
    yield Text("Evidence table", "h2")
    yield Text(_METHOD, "note")
    yield Table([row(study, f"[{number}]") for number, study in enumerate(review.studies, 1)])
    yield Text("References", "h2")
    for number, study in enumerate(review.studies, 1):
        yield Text(f"{number}. {vancouver(study.paper)}", "reference")
    if excluded := [study for study in review.left_out if study.place is Place.EXCLUDED]:
        yield Text("Excluded by the reviewer", "h2")
        yield from (Text(vancouver(study.paper), "reference") for study in excluded)


def scope(review: Review) -> str:
    only = "; ".join(conditions(review.topic.filters))
    copies = sum(len(study.paper.copies) - 1 for study in review.studies)
    excluded = sum(study.place is Place.EXCLUDED for study in review.left_out)
    parts = [
        f"Studies on the topic: {len(review.studies):,}.",
        f"Records looked at: {review.looked_at:,} of {review.records:,} in the library"
        + (f" ({only})." if only else "."),
        "That is the cap, so others may be on the topic too: narrow it or add filters."
        if review.capped
        else "The rest share no word with the topic." * (review.looked_at < review.records),
        f"Duplicates merged by DOI or PMID: {copies:,}." * bool(copies),
        f"Excluded by the reviewer: {excluded:,}." * bool(excluded),
        f"Still being read, and not looked at: {review.unread:,}." * bool(review.unread),
    ]
    return " ".join(filter(None, parts))


def conditions(filters: Filters) -> Iterable[str]:
    parts = [
        one_of(filters.collections),
        tr("chosen documents") * bool(filters.documents),
        tr("from {year}").format(year=filters.since) * bool(filters.since),
        tr("up to {year}").format(year=filters.until) * bool(filters.until),
        one_of(filters.source_types),
        tr("evidence level {level} or stronger").format(level=filters.evidence_level)
        * bool(filters.evidence_level),
        tr("superseded editions too") * filters.superseded,
    ]
    return filter(None, parts)


def news(review: Review) -> str:
    counts = {"new": review.count(News.NEW), "newly retracted": review.count(News.RETRACTED)}
    said = ", ".join(f"{count:,} {kind}" for kind, count in counts.items() if count)
    return said and f"Since it was last read on {review.topic.read_at[:10]}: {said}."


def flags(study: Study) -> list[str]:
    marks = [_NEWS[study.news]] if study.news else []
    marks += ["RETRACTED"] * (study.retracted and study.news is not News.RETRACTED)
    return marks + ["SUPERSEDED"] * bool(study.paper.copies[0].superseded_by)


def row(study: Study, mark: str) -> list[list[str]]:
    about, concluded = study.paper.about, [_cell(cell) for cell in study.conclusion]
    cells = [
        [*flags(study), f"{mark} {name(study.paper)} {about.year or ''}".strip(), about.title],
        [_cell(study.design), f"Level {study.level}" * bool(study.level)],
        [_cell(study.population)],
        [_cell(study.size)],
        [*concluded, f"({UNLABELLED}.)" * (not study.labelled)] if concluded else [NOT_STATED],
        [_cell(result.cell) for result in study.results] or [NOT_STATED],
    ]
    return [list(filter(None, lines)) for lines in cells]


def _cell(cell: Cell | None) -> str:
    if cell is None:
        return NOT_STATED
    if cell.basis is not Basis.QUOTE:
        return f"{cell.words} ({_BASES[cell.basis]})"
    page = f" (p. {cell.quote.page})" if cell.quote and cell.quote.page else ""
    scanned = " (read by OCR)" * bool(cell.quote and cell.quote.ocr)
    return f"“{cell.words}”{page}{scanned}"
