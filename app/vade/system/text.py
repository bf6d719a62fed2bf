"""Bytes to text, text that can be stored, and a count in words."""

import io
import re

from vade.errors import ReadError

WESTERN = "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"
"""For a text too short to show its script, where the detector takes "café" for Greek."""
# Given the Central European, Korean, Thai or Big5 code page as well, the detector reads the
# "½ tablet" of a Western file as "˝ tablet", or its "µg" as one Asian letter.
_SCRIPTS = "cp1251", "cp1253", "cp1255", "cp1256", "koi8-r", "cp932", "gb18030"
_ENCODINGS = *WESTERN, "cp1254", "cp1257", *_SCRIPTS
_WHOLE_WORD = re.compile(rb"[\x80-\xff]{3}")
"""Another script has these. Without one, the detector may read "Lévétiracétam" as Cyrillic."""


def encoding_of(data: bytes, among: tuple[str, ...] = _ENCODINGS) -> str:
    import chardet

    if data.isascii() or not _WHOLE_WORD.search(data):
        among = tuple(name for name in among if name not in _SCRIPTS)
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=among)["encoding"]
    if found is None:
        raise ReadError("It is not text. Check that its name ends as its format requires.")
    return found


def decode(data: bytes, among: tuple[str, ...] = _ENCODINGS) -> str:
    """Any line end becomes a line feed."""
    return io.TextIOWrapper(io.BytesIO(data), encoding_of(data, among)).read()


def storable(text: str) -> str:
    """UTF-8 has no lone surrogates, which file names, arguments and JSON escapes can bring."""
    return text.encode(errors="replace").decode()


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
