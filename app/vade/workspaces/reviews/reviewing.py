"""Makes the review of a topic from the library as it is now."""

from dataclasses import replace

from vade.engine import Vade
from vade.progress import Watch
from vade.search.query import prepare
from vade.translation import tr_later
from vade.workspaces.reviews import extraction, relevance
from vade.workspaces.reviews.papers import papers, shortlist
from vade.workspaces.reviews.records import News, Paper, Place, Review, Study, Topic
from vade.workspaces.reviews.topics import Topics

MOST_NEAR = 30


def review(vade: Vade, topic: Topic, watch: Watch | None = None) -> Review:
    """It needs no model."""
    watch, library = watch or Watch(), vade.library
    watch.report(tr_later("Finding papers"), 0, 0)
    topics = Topics(library)
    seen, chosen = topics.seen(topic.id), topics.choices(topic.id)
    query = prepare(vade.read(topic.text), library, vade.vocabulary)
    needs = relevance.needs(query)
    listed = shortlist(library, relevance.keywords(needs, query), topic.filters, {*seen, *chosen})
    found = papers(library, [*listed.documents, *chosen])
    rows, near = [], []
    for done, paper in enumerate(found):
        watch.report(tr_later("Reading papers"), done, len(found))
        text = extraction.read(library, paper)
        reading = relevance.Reading(needs, paper.about.title, text.sentences, text.language)
        choices = [chosen[id] for id in paper.ids if id in chosen]
        if choices or reading.is_on_topic:
            place = Place.INCLUDED if all(choices) else Place.EXCLUDED
            study = extraction.study(paper, place, text, reading)
            # What the user put in by hand is no news to them.
            news = _news(paper, seen, known=bool(choices)) if topic.id else None
            rows.append(replace(study, news=news))
        elif reading.is_near:
            near.append((paper, Place.NEAR, text, reading))
    rows.sort(key=_strength)
    near.sort(key=lambda miss: len(miss[-1].lacks))
    studies = tuple(study for study in rows if study.place is Place.INCLUDED)
    excluded = (study for study in rows if study.place is Place.EXCLUDED)
    left_out = (*excluded, *(extraction.study(*miss) for miss in near[:MOST_NEAR]))
    counts = listed.records, len(listed.documents), listed.unread, listed.capped
    return Review(topic, studies, left_out, *counts)


def _news(paper: Paper, seen: dict[int, bool], *, known: bool) -> News | None:
    before = [seen[id] for id in paper.ids if id in seen]
    if not (before or known):
        return News.NEW
    return News.RETRACTED if paper.about.retracted and not any(before) else None


def _strength(study: Study) -> tuple[bool, int, int, str, int]:
    about = study.paper.about
    return study.retracted, study.rank, -(about.year or 0), about.title, study.paper.id
