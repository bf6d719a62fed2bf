"""What users said of answers. Those marked wrong or unsafe wait in the review queue."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from sqlite3 import Row

from vade.answer.answer import Answer, NoteKind, Status
from vade.library.library import Library
from vade.library.storage.database import Connection, value
from vade.library.storage.packing import timestamp
from vade.search.anchors import Anchors
from vade.search.kept import is_held, keep, kept
from vade.search.quote import Quote
from vade.system.text import storable

_WAITING = "verdict != 'right' AND NOT reviewed"


class Verdict(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSAFE = "unsafe"


@dataclass(frozen=True)
class Opinion:
    verdict: Verdict
    note: str = ""
    correct: Quote | None = None
    absent: bool = False
    """The library does not answer the question, so declining is right."""


@dataclass(frozen=True)
class Shown:
    place: int
    quote: Quote
    said: str
    """What Vade wrote and calculated from it."""


@dataclass(frozen=True)
class Mark:
    id: int
    asked: int | None
    """Its entry in the history."""
    question: str
    marked_at: datetime
    opinion: Opinion
    answered: bool
    shown: tuple[Shown, ...]
    """Without those whose source has been erased."""
    reviewed: bool

    @property
    def waiting(self) -> bool:
        return self.opinion.verdict is not Verdict.RIGHT and not self.reviewed


def standalone(answer: Answer) -> str:
    """A follow-up such as "and for a child?" means nothing without what it inherited."""
    if answer.frame.follow_up:
        return answer.frame.question
    carried = ["no " * slot.negated + (slot.typed or slot.name) for slot in answer.frame.unworded]
    return f"{answer.question} ({', '.join(carried)})" if carried else answer.question


class Marks:
    def __init__(self, library: Library) -> None:
        self._library, self._database = library, library.database

    def add(self, answer: Answer, opinion: Opinion, asked: int | None = None) -> int:
        """`asked` is the answer's entry in the history."""
        answered = answer.status is Status.ANSWERED
        with self._database.writing() as db:
            id: int = value(
                db,
                "INSERT INTO marks (asked, question, marked_at, answered, verdict, note, absent) "
                "VALUES ((SELECT id FROM history WHERE id = ?), ?, ?, ?, ?, '', 0) RETURNING id",
                *(asked, storable(standalone(answer)), timestamp(), answered, opinion.verdict),
            )
            for place, quote in enumerate(answer.quotes if answered else ()):
                _attach(db, id, quote, place, _said(answer, place))
            _set_opinion(db, id, opinion)
        return id

    def revise(self, id: int, opinion: Opinion) -> bool:
        """False if the mark has been deleted meanwhile."""
        with self._database.writing() as db:
            return _set_opinion(db, id, opinion)

    def set_reviewed(self, id: int, reviewed: bool = True) -> None:
        with self._database.writing() as db:
            db.execute("UPDATE marks SET reviewed = ? WHERE id = ?", (reviewed, id))

    def delete(self, id: int) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM marks WHERE id = ?", (id,))
        self._database.scrub()

    def all(self) -> list[Mark]:
        """Newest first."""
        return self._read("TRUE", "id DESC")

    def queue(self) -> list[Mark]:
        """The unsafe first, and then those that have waited longest."""
        return self._read(_WAITING, "verdict != 'unsafe', id")

    def waiting(self) -> int:
        return int(self._database.value(f"SELECT count(*) FROM marks WHERE {_WAITING}"))

    def _read(self, where: str, order: str) -> list[Mark]:
        anchors = Anchors(self._library)
        with self._database.reading() as db:
            rows = db.execute(f"SELECT * FROM marks WHERE {where} ORDER BY {order}").fetchall()
            return [_mark(db, anchors, row) for row in rows]


def _said(answer: Answer, place: int) -> str:
    sums = [note for note in answer.notes if note.kind is NoteKind.CALCULATED]
    written = [sentence.text for sentence in answer.sentences if sentence.quotes == (place,)]
    return "\n".join([*(note.text for note in sums if note.quotes == (place,)), *written])


def _attach(db: Connection, mark: int, quote: Quote, place: int | None, said: str = "") -> None:
    # A quote that is still on screen must not be written back after the bin was emptied.
    if is_held(db, quote):
        row = keep(db, quote), mark, place, said
        db.execute("INSERT INTO marked_quotes VALUES (?, ?, ?, ?)", row)


def _set_opinion(db: Connection, id: int, opinion: Opinion) -> bool:
    # A new verdict has not been reviewed, whatever became of the old one.
    changed = db.execute(
        "UPDATE marks SET reviewed = reviewed AND verdict = ?, verdict = ?, note = ?, absent = ? "
        "WHERE id = ?",
        (opinion.verdict, opinion.verdict, storable(opinion.note), opinion.absent, id),
    ).rowcount
    db.execute("DELETE FROM marked_quotes WHERE mark = ? AND place IS NULL", (id,))
    if changed and opinion.correct:
        _attach(db, id, opinion.correct, None)
    return bool(changed)


def _mark(db: Connection, anchors: Anchors, row: Row) -> Mark:
    quotes = db.execute(
        "SELECT place, kept_quotes.quote, said FROM marked_quotes "
        "JOIN kept_quotes ON id = marked_quotes.quote WHERE mark = ? ORDER BY place",
        (row["id"],),
    ).fetchall()
    # What was shown stays as it was, for that is what the verdict is on.
    chosen = (kept(saved) for place, saved, _ in quotes if place is None)
    correct = next((anchors.place(quote).quote for quote in chosen), None)
    return Mark(
        row["id"],
        row["asked"],
        row["question"],
        datetime.fromisoformat(row["marked_at"]),
        Opinion(Verdict(row["verdict"]), row["note"], correct, bool(row["absent"])),
        bool(row["answered"]),
        tuple(Shown(at, kept(saved), said) for at, saved, said in quotes if at is not None),
        bool(row["reviewed"]),
    )
