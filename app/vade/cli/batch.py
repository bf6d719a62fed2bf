"""Reads a --batch file whole, so that a bad line is reported before any work is done."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from vade.errors import VadeError

T = TypeVar("T")
Record = Mapping[str, object]


def read(path: Path, *fields: str) -> list[tuple[str, ...]]:
    """The text of these fields on each line. Blank lines are skipped."""
    example = dict.fromkeys(fields, "...")
    return records(path, lambda record: tuple(field(record, name) for name in fields), example)


def records(path: Path, parse: Callable[[Record], T], example: Record) -> list[T]:
    """Each line's object, with its keys in lower case. `parse` raises ValueError for a bad one."""
    from vade.readers import given

    rows = []
    for number, line in given.lines(given.text(path)):
        try:
            if not isinstance(record := given.parsed(line), dict):
                raise ValueError(f"it {given.not_an_object(record)}")
            rows.append(parse({key.lower(): value for key, value in record.items()}))
        except ValueError as error:
            raise VadeError(
                f"{path}, line {number}: {error}. Write it as {json.dumps(example)}."
            ) from error
    return rows


def field(record: Record, name: str) -> str:
    if not isinstance(value := record.get(name), str):
        raise ValueError(f'it has no text under "{name}"')
    return value
