"""Finds where a document says that it is withdrawn, a draft or for animals."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from vade.clinical.lists import alternatives, table
from vade.document import Caveat, Document, Kind
from vade.readers.language import language, reading_in, wording

_OPENING = 12  # blocks
_LONGEST = 500  # characters
_STATUS = re.compile(r"(?:\w+ )?(?:statu[st]|estado|situação) ?[:|]", re.IGNORECASE)
# A colon after a stamp makes it a label, as in "Superseded: version 2".
_BREAK = re.compile(
    r"\s[-–—]\s|[|¦•*\[\]()!,;]|\.(?!\d)|(?<=:)"
    r"|(?<=[a-z]) (?=[A-Z]{5})|(?<=[A-Z]{5}) (?=[A-Z][a-z])"
)


def gravest(found: Iterable[Caveat | None]) -> Caveat | None:
    held = set(found)
    return next((caveat for caveat in Caveat if caveat in held), None)


def marked(document: Document) -> Document:
    """With the caveat that its margins, its title or its opening lines give."""
    about = document.provenance
    opening = [block for block in document.blocks[:_OPENING] if not block.apparatus]
    with reading_in(about.language):
        found = [
            about.caveat,
            *in_margins([about.title, *document.margins.splitlines()]),
            *in_margins(block.text for block in opening if _STATUS.match(block.text)),
            # A table at the front lists the earlier versions, drafts among them.
            *in_text(block.text for block in opening if block.kind is not Kind.ROW),
        ]
    return replace(document, provenance=replace(about, caveat=gravest(found)))


def in_margins(lines: Iterable[str]) -> Iterator[Caveat]:
    for line in lines:
        yield from _stamps(_BREAK.split(line[:_LONGEST]))
        yield from _said(line)


def in_text(lines: Iterable[str]) -> Iterator[Caveat]:
    """Here a stamp must open its line, in capitals."""
    for line in lines:
        yield from _stamps(filter(str.isupper, _BREAK.split(line[:_LONGEST].lstrip("*[( "))[:1]))
        yield from _said(line)


def _stamps(parts: Iterable[str]) -> Iterator[Caveat]:
    for part in map(str.strip, parts):
        if re.fullmatch(r"(?:\w +)+\w", part):
            part = part.replace(" ", "")
        if found := _stamp(language()).fullmatch(part.rstrip(":") if part.isupper() else part):
            yield Caveat(str(found.lastgroup))


def _said(line: str) -> Iterator[Caveat]:
    if found := _sentence(language()).search(line):
        yield Caveat(found.lastgroup or Caveat.WITHDRAWN)
    if wording("caveats", "phrases", "veterinary").search(line):
        yield Caveat.VETERINARY


def _kinds(language: str) -> str:
    stamps = table("caveats", language)["stamps"]
    return "|".join(f"(?P<{kind}>{alternatives(words)})" for kind, words in stamps.items())


@cache
def _stamp(language: str) -> re.Pattern[str]:
    around = table("caveats", language)["around"]
    before, after = alternatives(around["before"]), alternatives(around["after"])
    return re.compile(
        rf"(?:(?:{before}|v?\d[\w.]*) ){{0,3}}(?:{_kinds(language)})"
        rf"(?:[ -](?:(?:{after})\b|v?\d)[^:]*(?<! by)(?<! on))?",
        re.IGNORECASE,
    )


@cache
def _sentence(language: str) -> re.Pattern[str]:
    said = table("caveats", language)["sentences"]
    subjects, verbs, fates, conditions = (
        alternatives(said[part]) for part in ("subjects", "verbs", "fates", "conditions")
    )
    # "This document is out of date once printed" stands on every page of a current one.
    return re.compile(
        rf"(?:^|[.:!\]–—-] )(?:{subjects}) (?:{verbs}) (?:{_kinds(language)}|{fates})\b"
        rf"(?! (?:{conditions})\b)",
        re.IGNORECASE,
    )
