"""The user's cards: proposing, keeping and reviewing them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache
from sqlite3 import Row

from msgspec.json import decode

from vade.answer.answer import Note
from vade.clinical.frame import Frame
from vade.clinical.lists import LANGUAGES
from vade.clinical.subjects import Subjects
from vade.clinical.terms import fold
from vade.engine import Vade
from vade.errors import VadeError
from vade.library.storage.database import Connection, value
from vade.progress import Watch
from vade.search.kept import kept
from vade.search.quote import Quote
from vade.system.json_text import as_json
from vade.workspaces.study.cloze import Cloze, Gap, hiding, refiled
from vade.workspaces.study.facts import Asks
from vade.workspaces.study.framing import clozes
from vade.workspaces.study.likeness import answers, distinct, gist
from vade.workspaces.study.schedule import Grade, Review, reviewed
from vade.workspaces.study.section import as_read_today, parts, section
from vade.workspaces.study.sources import keep_from_library, moment, sourcing, stamp

_ROWS = (
    "SELECT c.id AS card, identity, asks, gaps, c.due_at AS next_at, k.quote, reviewed_at, grade, "
    "phase, step, stability, difficulty, r.due_at "
    "FROM cards c JOIN kept_quotes k ON k.id = c.quote "
    "LEFT JOIN card_reviews r ON r.id = (SELECT max(id) FROM card_reviews WHERE card = c.id)"
)
_IN_USE = (
    "c.quote NOT IN (SELECT q.id FROM held CROSS JOIN documents d ON d.id = document "
    "CROSS JOIN kept_quotes q ON q.sha256 = d.sha256 AND q.record IS d.record)"
)
"""A card from what looks like a patient's record is not shown or exported until that is kept."""


@dataclass(frozen=True)
class Proposal:
    cloze: Cloze
    notes: tuple[Note, ...]
    """What to beware of in its source."""
    held: bool
    """The deck has it already."""
    alike: bool = False
    """The deck has a card that asks much the same."""

    @property
    def advised(self) -> bool:
        """Whether to make it unless the user says otherwise."""
        doubtful = self.cloze.doubtful or any(note.comes_first for note in self.notes)
        return not (self.held or self.alike or doubtful)


@dataclass(frozen=True)
class Card:
    id: int
    identity: str
    """That of its cloze when it was made, whose headings may have been corrected since."""
    cloze: Cloze
    notes: tuple[Note, ...]
    due_at: datetime
    last: Review | None = None

    def outcomes(self, now: datetime | None = None) -> list[Review]:
        """What each grade would do."""
        return [reviewed(self.last, grade, now or moment()) for grade in Grade]


@dataclass(frozen=True)
class Queue:
    card: Card | None
    """The one to review now."""
    due: int
    total: int
    next_at: datetime | None
    """When the first card that is not yet due will be."""


class Deck:
    def __init__(self, vade: Vade) -> None:
        self._vade = vade
        self._library = vade.library
        self._database = vade.library.database

    def propose(
        self,
        quote: Quote,
        depth: int | None = None,
        watch: Watch | None = None,
        more: Sequence[Quote] = (),
    ) -> list[Proposal]:
        """From the quote or section and any `more`; or from all under `depth` of its headings."""
        library, subjects = self._library, Subjects(self._vade.vocabulary, Frame(""))
        quotes = [p for one in (quote, *more) for p in parts(library, as_read_today(library, one))]
        if any(one.language not in LANGUAGES for one in quotes):
            raise VadeError(
                "Vade finds doses only in English, French, Spanish and Portuguese, so it proposes "
                "no cards from this source. Choose the words to hide yourself."
            )
        if quotes and depth is not None:
            quotes = list(section(library, quotes[0], depth))

        def watched() -> Iterator[Quote]:
            for part in quotes:
                (watch or Watch()).check()
                yield part

        fresh = distinct(clozes(library, watched(), subjects), subjects)
        sought = {answer for _, one in fresh for answer in one.answers}
        ours = map(_cloze, self._database.rows(f"{_ROWS} WHERE {_IN_USE}"))
        rivals = [gist(cloze, subjects) for cloze in ours if answers(cloze) & sought]
        return [
            replace(proposal, alike=not proposal.held and any(map(one.repeats, rivals)))
            for proposal, (_, one) in zip(self._proposals(c for c, _ in fresh), fresh, strict=True)
        ]

    def propose_hiding(self, quote: Quote, words: str) -> Proposal:
        """Of a section, in its first passage that has the words."""
        quote = as_read_today(self._library, quote)
        quotes = parts(self._library, quote)
        having = (part for part in quotes if fold(" ".join(words.split())) in fold(part.text))
        return self._proposals([hiding(next(having, quote), words)])[0]

    def add(self, chosen: Iterable[Cloze]) -> list[int]:
        """The ids of those that the deck did not have."""
        now, ids, renamed = stamp(moment()), [], cache(self._renamed)
        with self._database.writing() as db:
            for cloze in chosen:
                if not _holds(db, cloze, renamed):
                    row = keep_from_library(db, cloze.quote), cloze.identity, cloze.asks.value
                    insert = "INSERT INTO cards VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id"
                    ids.append(value(db, insert, *row, as_json(cloze.gaps), now, now))
        return ids

    def remove(self, *ids: int) -> None:
        with self._database.writing() as db:
            for id in [_known(db, id) for id in ids]:
                sql = "DELETE FROM kept_quotes WHERE id = (SELECT quote FROM cards WHERE id = ?)"
                db.execute(sql, (id,))

    def cards(self, matching: str = "") -> list[Card]:
        """Newest first: those with every word of `matching` in their quote or headings."""
        wanted = fold(matching).split()
        rows = self._database.rows(f"{_ROWS} WHERE {_IN_USE} ORDER BY c.id DESC")
        return [
            card
            for card in self._cards(rows)
            if all(w in fold(f"{card.cloze.quote.context} {card.cloze.quote.text}") for w in wanted)
        ]

    def queue(self, now: datetime | None = None, *, first: int = 0) -> Queue:
        """After the card `first`, those seen before lead, as they are being forgotten."""
        at = stamp(now or moment())
        # By their hashes, so that a card does not follow the one whose answer it has just shown.
        order = "c.id != ?, r.id IS NULL, c.due_at, identity"
        with self._database.reading() as db:
            sql = f"{_ROWS} WHERE c.due_at <= ? AND {_IN_USE} ORDER BY {order} LIMIT 1"
            rows = db.execute(sql, (at, first)).fetchall()
            due = value(db, f"SELECT count(*) FROM cards c WHERE due_at <= ? AND {_IN_USE}", at)
            total = value(db, f"SELECT count(*) FROM cards c WHERE {_IN_USE}")
            later = value(db, f"SELECT min(due_at) FROM cards c WHERE due_at > ? AND {_IN_USE}", at)
        card = next(iter(self._cards(rows)), None)
        return Queue(card, due, total, datetime.fromisoformat(later) if later else None)

    def review(self, id: int, grade: Grade, now: datetime | None = None) -> Review:
        with self._database.writing() as db:
            row = db.execute(f"{_ROWS} WHERE c.id = ?", (_known(db, id),)).fetchone()
            done = reviewed(_review(row), grade, now or moment())
            state = done.phase, done.step, done.stability, done.difficulty, stamp(done.due_at)
            insert = "INSERT INTO card_reviews VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
            db.execute(insert, (id, stamp(done.reviewed_at), int(grade), *state))
            _settle(db, id)
        return done

    def undo(self, id: int) -> None:
        """Takes back a card's last review."""
        with self._database.writing() as db:
            last = "SELECT max(id) FROM card_reviews WHERE card = ?"
            db.execute(f"DELETE FROM card_reviews WHERE id = ({last})", (_known(db, id),))
            _settle(db, id)

    def _proposals(self, found: Iterable[Cloze]) -> list[Proposal]:
        sourced, renamed = sourcing(self._library), cache(self._renamed)
        with self._database.reading() as db:
            return [Proposal(c, sourced(c.quote).notes, _holds(db, c, renamed)) for c in found]

    def _renamed(self, sha256: str, reader: int) -> set[str]:
        """The identities that the cards from a file's earlier readings would have today."""
        earlier = "sha256 = ? AND coalesce(json_extract(k.quote, '$.reader'), 1) < ?"
        rows = self._database.rows(f"{_ROWS} WHERE {earlier}", sha256, reader)
        return {card.cloze.identity for card in self._cards(rows)}

    def _cards(self, rows: Iterable[Row]) -> list[Card]:
        sourced, cards = sourcing(self._library), []
        for row in rows:
            source = sourced((saved := _cloze(row)).quote)
            cloze = refiled(saved, source.quote)
            due_at = datetime.fromisoformat(row["next_at"])
            cards.append(
                Card(row["card"], row["identity"], cloze, source.notes, due_at, _review(row))
            )
        return cards


def _cloze(row: Row) -> Cloze:
    return Cloze(kept(row["quote"]), Asks(row["asks"]), decode(row["gaps"], type=tuple[Gap, ...]))


def _holds(db: Connection, cloze: Cloze, renamed: Callable[[str, int], set[str]]) -> bool:
    made = value(db, "SELECT 1 FROM cards WHERE identity = ?", cloze.identity)
    return bool(made) or cloze.identity in renamed(cloze.quote.sha256, cloze.quote.reader)


def _known(db: Connection, id: int) -> int:
    if not value(db, "SELECT 1 FROM cards WHERE id = ?", id):
        raise VadeError(f"There is no card {id}. It may have been removed.")
    return id


def _review(row: Row) -> Review | None:
    if row["grade"] is None:
        return None
    seen, due = (datetime.fromisoformat(row[column]) for column in ("reviewed_at", "due_at"))
    state = row["phase"], row["step"], row["stability"], row["difficulty"]
    return Review(seen, Grade(row["grade"]), *state, due)


def _settle(db: Connection, id: int) -> None:
    db.execute(
        "UPDATE cards SET due_at = coalesce((SELECT due_at FROM card_reviews "
        "WHERE card = cards.id ORDER BY id DESC LIMIT 1), made_at) WHERE id = ?",
        (id,),
    )
