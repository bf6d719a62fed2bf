"""Saved topics, with what the user has read of each and the papers put in or taken out."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Row

import msgspec

from vade.clinical.terms import terms
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.records import NO_FILTERS, Filters
from vade.library.storage import listing
from vade.library.storage.database import Connection, value
from vade.library.storage.packing import tidy, timestamp
from vade.system.json_text import as_json
from vade.translation import tr
from vade.workspaces.reviews.papers import with_copies
from vade.workspaces.reviews.records import Place, Review, Topic

LONGEST_TOPIC = 300


class Topics:
    def __init__(self, library: Library) -> None:
        self._database = library.database

    def all(self) -> list[Topic]:
        return list(map(_topic, self._database.rows("SELECT * FROM reviews ORDER BY id")))

    def get(self, id: int) -> Topic:
        with self._database.reading() as db:
            return _known(db, id)

    def add(self, review: Review) -> Review:
        """Saves the topic of a review that was made from a `draft`, as read."""
        text, filters = review.topic.text, as_json(review.topic.filters)
        with self._database.writing() as db:
            same = "SELECT id FROM reviews WHERE fold(topic) = fold(?) AND filters = ?"
            if id := value(db, same, text, filters):
                raise VadeError(
                    tr("Review {id} is already on “{text}”, with the same filters.").format(
                        id=id, text=text
                    )
                )
            sql = "INSERT INTO reviews VALUES (NULL, ?, ?, '') RETURNING id"
            return _read(db, value(db, sql, text, filters), review)

    def mark_read(self, review: Review) -> Review:
        """Takes the review as it was shown, so that a paper that came since is still new."""
        with self._database.writing() as db:
            return _read(db, _known(db, review.topic.id).id, review)

    def remove(self, id: int) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM reviews WHERE id = ?", (_known(db, id).id,))

    def choose(self, id: int, documents: Iterable[int], *, included: bool) -> None:
        """Puts papers in the table or takes them out, each with all its copies."""
        with self._database.writing() as db:
            _known(db, id)
            copies = with_copies(db, [listing.known(db, document) for document in documents])
            rows = [(id, copy.id, included) for copy in copies]
            db.executemany("REPLACE INTO review_choices VALUES (?, ?, ?)", rows)

    def choices(self, id: int) -> dict[int, bool]:
        """Whether each document that the user decided on is included."""
        sql = "SELECT document, included FROM review_choices WHERE review = ?"
        return {document: bool(included) for document, included in self._database.rows(sql, id)}

    def seen(self, id: int) -> dict[int, bool]:
        """Whether each document that the user has seen was retracted at the time."""
        sql = "SELECT document, retracted FROM review_seen WHERE review = ?"
        return {document: bool(retracted) for document, retracted in self._database.rows(sql, id)}


def draft(text: str, filters: Filters = NO_FILTERS) -> Topic:
    """A topic that is not saved yet."""
    text = tidy(text)
    if len(text) > LONGEST_TOPIC:
        raise VadeError(
            tr("A topic has at most {most} characters. Name only its subject.").format(
                most=LONGEST_TOPIC
            )
        )
    if not terms(text):
        raise VadeError(tr("A topic needs a subject, such as “zinc for diarrhoea in children”."))
    return Topic(0, text, filters)


def _topic(row: Row) -> Topic:
    filters = msgspec.json.decode(row["filters"], type=Filters)
    return Topic(row["id"], row["topic"], filters, row["read_at"])


def _known(db: Connection, id: int) -> Topic:
    if row := db.execute("SELECT * FROM reviews WHERE id = ?", (id,)).fetchone():
        return _topic(row)
    raise VadeError(f"There is no review {id}. `vade review list` shows those there are.")


def _read(db: Connection, id: int, review: Review) -> Review:
    db.execute("UPDATE reviews SET read_at = ? WHERE id = ?", (timestamp(), id))
    shown = [*review.studies, *(s for s in review.left_out if s.place is Place.EXCLUDED)]
    # Selected, since a document may have been erased after the review was made.
    db.executemany(
        "REPLACE INTO review_seen SELECT ?, id, ? FROM documents WHERE id = ?",
        [(id, study.retracted, copy) for study in shown for copy in study.paper.ids],
    )
    studies = tuple(replace(study, news=None) for study in review.studies)
    return replace(review, topic=_known(db, id), studies=studies)
