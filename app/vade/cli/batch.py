"""Reads a --batch file whole, so that a bad line is reported before any work is done."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from vade.errors import ReadError, VadeError

T = TypeVar("T")
Record = Mapping[str, object]


def text(path: Path) -> str:
    from vade.readers.source import read_text

    try:
        return read_text(path, path.name)
    except OSError as error:
        raise VadeError(f"Cannot read {path}: {error.strerror or error}.") from error
    except (UnicodeError, EOFError) as error:
        raise VadeError(f"Cannot read {path} as text. Save it as UTF-8.") from error
    except ReadError as error:
        raise VadeError(f"Cannot read {path}. {error}") from error


def read(path: Path, *fields: str) -> list[tuple[str, ...]]:
    """The text of these fields on each line. Blank lines are skipped."""
    example = dict.fromkeys(fields, "...")
    return records(path, lambda record: tuple(field(record, name) for name in fields), example)


def records(path: Path, parse: Callable[[Record], T], example: Record) -> list[T]:
    """Each line's object, with its keys in lower case. `parse` raises ValueError for a bad one."""
    rows = []
    for number, line in enumerate(text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            rows.append(parse(_record(line)))
        except ValueError as error:
            raise VadeError(
                f"{path}, line {number}: {error}. Write it as {json.dumps(example)}."
            ) from error
    return rows


def field(record: Record, name: str) -> str:
    if not isinstance(value := record.get(name), str):
        raise ValueError(f'it has no text under "{name}"')
    return value


def _record(line: str) -> Record:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise ValueError("it is not a JSON object")
    return {key.lower(): value for key, value in record.items()}
