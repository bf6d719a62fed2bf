"""Text and JSON Lines files that a user hands to a command, rather than adds to the library."""

import json
import zlib
from collections.abc import Iterator
from lzma import LZMAError
from pathlib import Path
from typing import Any

from vade.errors import ReadError, VadeError
from vade.readers.source import read_text


def text(path: Path, wanted: str = "") -> str:
    """`wanted` says what to give instead of a file that cannot be opened."""
    try:
        return read_text(path, path.name)
    except OSError as error:
        raise VadeError(
            f"Cannot read {path}: {error.strerror or error}. {wanted}".strip()
        ) from error
    except (EOFError, LZMAError, zlib.error) as error:
        raise VadeError(
            f"Cannot unpack {path}: it is damaged or incomplete. Get it again."
        ) from error
    except UnicodeError as error:
        raise VadeError(f"Cannot read {path} as text. Save it as UTF-8.") from error
    except ReadError as error:
        raise VadeError(f"Cannot read {path}. {error}") from error


def parsed(text: str) -> Any:
    """Its value or, if it is not JSON, the error, for the caller to say where it stood."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        return error


def not_an_object(value: object) -> str:
    """What is wrong with something that `parsed` gave, as the rest of a sentence."""
    if isinstance(value, json.JSONDecodeError):
        return f"is not a JSON object ({value.msg.lower()}: column {value.colno})"
    return "is not a JSON object"


def lines(text: str) -> Iterator[tuple[int, str]]:
    """Each that is not blank, with its number. A JSON string may hold U+2028, which ends none."""
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
