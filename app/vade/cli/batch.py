"""Reads a --batch file whole, so that a bad line is reported before any work is done."""

import json
from pathlib import Path

from vade.errors import ReadError, VadeError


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
    example = json.dumps(dict.fromkeys(fields, "..."))
    rows = []
    for number, line in enumerate(text(path).split("\n"), 1):
        if not line.strip():
            continue
        try:
            rows.append(_fields(line, fields))
        except ValueError as error:
            raise VadeError(f"{path}, line {number}: {error}. Write it as {example}.") from error
    return rows


def _fields(line: str, fields: tuple[str, ...]) -> tuple[str, ...]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict):
        raise ValueError("it is not a JSON object")
    record = {key.lower(): value for key, value in record.items()}
    for field in fields:
        if not isinstance(record.get(field), str):
            raise ValueError(f'it has no text under "{field}"')
    return tuple(record[field] for field in fields)
