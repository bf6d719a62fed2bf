"""Reads question sets: the clinic format, BEIR, and MIRAGE's multiple choice."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from vade.answer.choice.choice import MOST_OPTIONS
from vade.errors import VadeError
from vade.library.library import Library
from vade.library.storage.packing import tidy
from vade.readers import given
from vade.system.json_text import as_json
from vade.workspaces.quality.cases import Case, KeyFact, Place, QuestionSet

T = TypeVar("T")
_Text = Annotated[str, msgspec.Meta(pattern=r"\S", max_length=20_000)]
_Group = Annotated[tuple[_Text, ...], msgspec.Meta(min_length=1)]
_GRADE = re.compile(r"(-?\d{1,3})(?:\.0+)?")
_FORMATS = (
    "Give a JSON Lines file of questions, MIRAGE's benchmark.json, or a BEIR folder with "
    "queries.jsonl and qrels/test.tsv."
)


class _Place(msgspec.Struct):
    file: str
    page: Annotated[int, msgspec.Meta(ge=1)] | None = None


class _Also(msgspec.Struct):
    must: Annotated[tuple[_Group, ...], msgspec.Meta(min_length=1)]
    must_not: tuple[_Text, ...] | None = None
    evidence: tuple[_Place, ...] = ()


class _Line(msgspec.Struct):
    question: _Text
    kind: str = ""
    language: str = ""
    answer: Annotated[str, msgspec.Meta(max_length=5_000)] | None = ""
    """Among options, null says that none should be chosen."""
    must: tuple[_Group, ...] = ()
    must_not: tuple[_Text, ...] | None = None
    must_written: tuple[_Group, ...] = ()
    evidence: tuple[_Place, ...] = ()
    also: tuple[_Also, ...] = ()
    options: dict[str, str] = {}
    record: str | int | None = None
    pmid: list[str | int] | str | int | None = None


class _Query(msgspec.Struct):
    id: str | int = msgspec.field(name="_id")
    text: _Text


def read_set(path: Path) -> QuestionSet:
    """`path` is the set's file or folder. Naming a file in BEIR's qrels/ chooses that split."""
    path = path.resolve()
    if path.is_dir():
        inside = (path / name for name in ("questions.jsonl", "benchmark.json", "queries.jsonl"))
        if not (found := next(filter(Path.is_file, inside), None)):
            raise VadeError(f"{path} holds no question set. {_FORMATS}")
        path = found
    if path.name.lower() == "queries.jsonl" and (path.parent / "qrels").is_dir():
        path = path.parent / "qrels" / "test.tsv"
    cases = tuple(_beir(path) if path.suffix.lower() == ".tsv" else _questions(path))
    if not cases:
        raise VadeError(f"{path} holds no questions. {_FORMATS}")
    return QuestionSet(path, cases)


def lacking(library: Library, questions: QuestionSet) -> str:
    """Says so if the set names documents that the library lacks, which would read as misses."""
    named = {place.file for case in questions.cases if case.fact for place in case.fact.evidence}
    named |= {record for case in questions.cases for record in case.grades}
    if not named:
        return ""
    rows = library.database.rows(
        "SELECT value FROM json_each(?) EXCEPT SELECT record FROM documents WHERE NOT binned "
        "EXCEPT SELECT pmid FROM documents WHERE NOT binned "
        "EXCEPT SELECT name FROM files JOIN documents USING (sha256) WHERE NOT binned",
        as_json(sorted(named)),
    )
    if not rows:
        return ""
    return (
        f"The library lacks {len(rows):,} of the {len(named):,} documents that the set names, "
        f"such as {rows[0][0]}. Add them, or their questions count as misses."
    )


def _lines(path: Path, text: str) -> Iterator[tuple[str, Any]]:
    return ((f"{path}, line {n}", given.parsed(line)) for n, line in given.lines(text))


def _shaped(where: str, record: Any, shape: type[T]) -> T:
    if not isinstance(record, dict):
        raise VadeError(f"{where} {given.not_an_object(record)}. {_FORMATS}")
    fields = {key.lower(): value for key, value in record.items()}
    fields = {key: value for key, value in fields.items() if value is not None or key == "answer"}
    try:
        return msgspec.convert(fields, shape, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        cause = re.sub(r"`str` matching regex \S+", "text that is not blank", str(error))
        raise VadeError(f"{where}: {cause}. Mend that field.") from error


def _questions(path: Path) -> Iterator[Case]:
    text = given.text(path, _FORMATS)
    whole = given.parsed(text)
    if isinstance(whole, list):
        records = [(f"{path}, question {n}", record) for n, record in enumerate(whole, 1)]
    elif isinstance(whole, dict) and all(isinstance(part, dict) for part in whole.values()):
        records = [
            (f"{path}, {name} {key}", {"kind": name} | r if isinstance(r, dict) else r)
            for name, dataset in whole.items()
            for key, r in dataset.items()
        ]
    elif isinstance(whole, dict):
        records = [(str(path), whole)]
    elif isinstance(whole, json.JSONDecodeError) and text.lstrip().startswith(("{\n", "[")):
        # One value over many lines, which the error counts as the file does.
        records = [(f"{path}, line {whole.lineno}", whole)]
    else:
        records = list(_lines(path, text))
    return (_case(where, _shaped(where, record, _Line)) for where, record in records)


def _case(where: str, line: _Line) -> Case:
    question, kind = tidy(line.question), tidy(line.kind.lower())
    if line.options:
        labels = {label.strip().casefold(): label for label in line.options}
        if not 2 <= len(labels) <= MOST_OPTIONS:
            raise VadeError(f'{where}: give from 2 to {MOST_OPTIONS} "options".')
        if line.answer is None:
            return Case(question, kind, absent=True, options=line.options)
        if (right := labels.get(line.answer.strip().casefold())) is None:
            raise VadeError(f'{where}: "answer" must be one of {", ".join(line.options)}.')
        records = [line.record, *(line.pmid if isinstance(line.pmid, list) else [line.pmid])]
        grades = {str(record): 1 for record in records if record is not None}
        return Case(question, kind, right, grades=grades, options=line.options)
    if kind == "absent":
        return Case(question, kind, absent=True)
    if not line.must:
        raise VadeError(
            f'{where} does not say what is right. Give "must": [["a phrase of the answer"]], '
            '"kind": "absent", or "options" and "answer".'
        )
    fact = replace(_fact(line), must_written=line.must_written, also=tuple(map(_fact, line.also)))
    return Case(question, kind, line.answer or "", fact=fact, language=tidy(line.language))


def _fact(label: _Line | _Also) -> KeyFact:
    places = tuple(Place(place.file, place.page) for place in label.evidence)
    return KeyFact(label.must, label.must_not, evidence=places)


def _beir(qrels: Path) -> Iterator[Case]:
    grades: dict[str, dict[str, int]] = defaultdict(dict)
    rows = list(given.lines(given.text(qrels, _FORMATS)))
    for number, line in rows:
        cells = [cell.strip(' "') for cell in line.strip().split("\t")]
        if len(cells) == 3 and all(cells) and (grade := _GRADE.fullmatch(cells[2])):
            if int(grade[1]) > 0:
                grades[cells[0]][cells[1]] = int(grade[1])
        elif number != rows[0][0] or len(cells) != 3 or re.search(r"\d", cells[2]):  # or a header
            raise VadeError(
                f"{qrels}, line {number}: write a query's id, a document's id and a whole number "
                "below 1000, with tabs between them."
            )
    path = qrels.parent.parent / "queries.jsonl"
    records = _lines(path, given.text(path, _FORMATS))
    queries = (_shaped(where, record, _Query) for where, record in records)
    texts = {str(query.id): query.text for query in queries}
    for id, graded in grades.items():
        if id not in texts:
            raise VadeError(f"{qrels} judges the query {id}, which {path} lacks. Add or remove it.")
        yield Case(tidy(texts[id]), grades=graded)
