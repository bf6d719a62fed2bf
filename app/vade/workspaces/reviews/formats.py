"""A review as JSON for programs, and as text for a terminal."""

from typing import Any

from vade.answer.formats import quote_json
from vade.workspaces.reviews.records import Cell, Direction, News, Place, Result, Review, Study
from vade.workspaces.reviews.references import name, vancouver
from vade.workspaces.reviews.report import COLUMNS, Table, news, report, row


def summary_json(review: Review) -> dict[str, Any]:
    return {
        "id": review.topic.id,
        "topic": review.topic.text,
        "studies": len(review.studies),
        **{kind.value: review.count(kind) for kind in News},
    }


def review_json(review: Review) -> dict[str, Any]:
    standing = {n: study for n, study in enumerate(review.studies) if not study.retracted}
    return {
        "id": review.topic.id,
        "topic": review.topic.text,
        "read_at": review.topic.read_at,
        "records": review.records,
        "looked_at": review.looked_at,
        "capped": review.capped,
        "unread": review.unread,
        "studies": list(map(study_json, review.studies)),
        "left_out": list(map(study_json, review.left_out)),
        "synthesis": [
            {"text": study.finding.words, "study": n}
            for n, study in standing.items()
            if study.finding
        ],
        "disagreement": len({s.direction for s in standing.values()} - {Direction.UNCLEAR}) > 1,
    }


def study_json(study: Study) -> dict[str, Any]:
    return {
        "documents": [copy.id for copy in study.paper.copies],
        "study": name(study.paper),
        "reference": vancouver(study.paper),
        "year": study.paper.about.year,
        "level": study.level,
        "design": _cell_json(study.design),
        "population": _cell_json(study.population),
        "size": _cell_json(study.size),
        "finding": _cell_json(study.finding),
        "direction": study.direction.value,
        "conclusion": list(map(_cell_json, study.conclusion)),
        "conclusion_labelled": study.labelled,
        "effects": [effect for result in study.results for effect in _effects_json(result)],
        "retracted": study.retracted,
        "news": study.news and study.news.value,
        "place": study.place.value,
    }


def _effects_json(result: Result) -> list[dict[str, Any]]:
    return [
        {
            "text": result.words(effect),
            "measure": effect.measure or None,
            "estimate": effect.estimate or None,
            "interval": [effect.low, effect.high] if effect.low else None,
            "quote": result.cell.quote and quote_json(result.cell.quote),
        }
        for effect in result.effects
    ]


def _cell_json(cell: Cell | None) -> dict[str, Any] | None:
    if cell is None:
        return None
    quote = quote_json(cell.quote) if cell.quote else None
    return {"text": cell.words, "basis": cell.basis.value, "quote": quote}


def as_text(review: Review) -> str:
    parts = []
    for part in report(review):
        if isinstance(part, Table):
            parts += [_study_text(s, f"[{n}]") for n, s in enumerate(review.studies, 1)]
        else:
            parts.append(part.words.upper() if part.style == "h2" else part.words)
    if left_out := [f"{s.paper.id:>5}  {_why(s)}: {vancouver(s.paper)}" for s in review.left_out]:
        parts += ["LEFT OUT (`vade review include` takes these ids)", "\n".join(left_out)]
    return "\n\n".join(parts)


def news_text(review: Review) -> str:
    fresh = [_study_text(s, f"[{n}]") for n, s in enumerate(review.studies, 1) if s.news]
    return "\n\n".join([news(review) or f"Nothing new since {review.topic.read_at[:10]}.", *fresh])


def _study_text(study: Study, mark: str) -> str:
    title, *cells = (" · ".join(lines) for lines in row(study, mark))
    rest = (f"{head}: {cell}" for head, cell in zip(list(COLUMNS)[1:], cells, strict=True))
    return "\n    ".join([f"{title} (document {study.paper.id})", *rest])


def _why(study: Study) -> str:
    if study.place is Place.EXCLUDED:
        return "Excluded"
    return f"Lacks {', '.join(study.lacks)}" if study.lacks else "Only in passing"
