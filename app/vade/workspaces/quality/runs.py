"""The runs that were made, for the charts and the alerts."""

import os
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from vade.library.library import Library
from vade.library.storage.database import Connection, value
from vade.library.storage.packing import timestamp
from vade.system.json_text import as_json
from vade.workspaces.quality.alerts import Alert, alerts
from vade.workspaces.quality.results import Figures, Result

if TYPE_CHECKING:
    from vade.workspaces.quality.evaluation import Evaluation

_COMPARED = 5
"""How many accepted runs keep their results. Older runs keep only their figures."""
_LATEST = "(SELECT max(id) FROM test_runs WHERE source = ?)"


@dataclass(frozen=True)
class Conditions:
    """What a run met. When any of it changes, the user's set is due again."""

    library: str
    questions: str
    embedder: str
    reranker: str
    writer: str
    written: bool = False
    multilingual: str = ""


@dataclass(frozen=True)
class Run:
    id: int
    source: Path | None
    ran_at: datetime
    conditions: Conditions
    figures: Figures
    accepted: bool


@dataclass(frozen=True)
class Outcome:
    question: str
    test: int | None
    result: Result


class Runs:
    def __init__(self, library: Library) -> None:
        self._database = library.database

    def record(self, evaluation: "Evaluation", conditions: Conditions) -> None:
        source = _key(evaluation.questions.source)
        with self._database.writing() as db:
            insert = "INSERT INTO test_runs VALUES (NULL, ?, ?, ?, ?, 0) RETURNING id"
            run = value(
                db, insert, source, timestamp(), as_json(conditions), as_json(evaluation.figures)
            )
            for case, result in zip(evaluation.questions.cases, evaluation.results, strict=True):
                # A question that was deleted during the run stays deleted.
                if source or value(db, "SELECT 1 FROM test_questions WHERE id = ?", case.id):
                    row = run, case.id, case.question if source else None, as_json(result)
                    db.execute("INSERT INTO test_results VALUES (?, ?, ?, ?)", row)
            # A run with an alert is no baseline, or the next run would clear the alert unseen.
            if source or not _alerts(db):
                db.execute("UPDATE test_runs SET accepted = 1 WHERE id = ?", (run,))
            db.execute(
                "DELETE FROM test_results WHERE run IN (SELECT id FROM test_runs "
                "WHERE source = :source AND id != :run EXCEPT SELECT * FROM (SELECT id FROM "
                "test_runs WHERE source = :source AND accepted ORDER BY id DESC LIMIT :kept) "
                "EXCEPT SELECT max(id) FROM test_runs WHERE source = x'' AND accepted "
                "AND json_extract(conditions, '$.written'))",
                {"source": source, "run": run, "kept": 0 if source else _COMPARED},
            )

    def sources(self) -> list[Path]:
        """The files that have been run, the latest first."""
        rows = self._database.rows(
            "SELECT source FROM test_runs WHERE source != x'' GROUP BY 1 ORDER BY max(id) DESC"
        )
        return [Path(os.fsdecode(source)) for (source,) in rows]

    def of(self, source: Path | None = None) -> list[Run]:
        """Oldest first."""
        rows = self._database.rows(
            "SELECT * FROM test_runs WHERE source = ? ORDER BY id", _key(source)
        )
        return [
            Run(
                row["id"],
                source,
                datetime.fromisoformat(row["ran_at"]),
                msgspec.json.decode(row["conditions"], type=Conditions),
                msgspec.json.decode(row["figures"]),
                bool(row["accepted"]),
            )
            for row in rows
        ]

    def outcomes(self, source: Path | None = None) -> list[Outcome]:
        """Of a set's latest run."""
        rows = self._database.rows(
            "SELECT coalesce(test_results.question, test_questions.question), test, result "
            "FROM test_results LEFT JOIN test_questions ON id = test "
            f"WHERE run = {_LATEST} ORDER BY test_results.rowid",
            _key(source),
        )
        return [Outcome(question, test, _result(saved)) for question, test, saved in rows]

    def alerts(self) -> list[Alert]:
        """They stand until a later run is as good as before, or until they are accepted."""
        with self._database.reading() as db:
            return _alerts(db)

    def accept(self) -> None:
        """Takes the latest run of the user's set as the new normal."""
        with self._database.writing() as db:
            db.execute(f"UPDATE test_runs SET accepted = 1 WHERE id = {_LATEST}", (b"",))

    def forget(self, source: Path) -> None:
        with self._database.writing() as db:
            db.execute("DELETE FROM test_runs WHERE source = ?", (_key(source),))
        self._database.scrub()


def _alerts(db: Connection) -> list[Alert]:
    latest = value(db, f"SELECT id FROM test_runs WHERE id = {_LATEST} AND NOT accepted", b"")
    if latest is None:
        return []
    now, earlier = {}, defaultdict(list)
    for run, test, saved in db.execute(
        "SELECT run, test, result FROM test_results JOIN test_runs ON id = run "
        "WHERE test IS NOT NULL AND (accepted OR run = ?) ORDER BY run, test",
        (latest,),
    ):
        if run == latest:
            now[test] = _result(saved)
        else:
            earlier[test].append(_result(saved))
    return alerts(now, earlier)


def _key(source: Path | None) -> bytes:
    return os.fsencode(source or "")


def _result(saved: str) -> Result:
    return msgspec.json.decode(saved, type=Result)
