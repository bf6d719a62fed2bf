"""Takes the words of erased documents out of saved answers, which it knows only as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

from msgspec.json import decode

from vade.library.storage.database import Connection
from vade.system.json_text import as_json

Json = dict[str, Any]
_NAMING = ("unread_pages", "superseded", "removed")
"""The kinds of note that can name a document which their answer does not quote."""
_SPELLING = ("missing", "absent")
"""Those that can spell out one of its abbreviations."""
_BLANK_QUOTE: Json = {
    "text": "",
    "context": "",
    "file": "",
    "sha256": "",
    "record": None,
    "provenance": {},
    "kind": "paragraph",
    "locations": [],
}
"""Keeps the place of an erased quote, since sentences and notes cite quotes by number."""


@dataclass(frozen=True)
class Erased:
    sources: set[tuple[str, str | None]]
    pmids: set[str]
    """An answer may quote an earlier version of a record, from another file."""
    files: set[str]
    titles: set[str]
    long_forms: set[str]
    """Of the abbreviations that they define, in lower case."""

    def gave(self, quote: Json) -> bool:
        record = quote.get("record")
        pmid = record is not None and quote.get("provenance", {}).get("pmid")
        return (quote.get("sha256"), record) in self.sources or pmid in self.pmids

    def defined(self, slot: Json) -> bool:
        """Whether a slot of the question's frame spells out an abbreviation in their words."""
        spelt_out = slot["role"] == "term" and slot["name"] != slot["typed"]
        return spelt_out and not self.long_forms.isdisjoint(map(str.casefold, slot["forms"]))

    def is_named_in(self, note: Json) -> bool:
        """Only in a note about documents: a title such as "Dose" is in many a warning too."""
        names = chain(self.files, self.titles)
        return note.get("kind") in _NAMING and any(name in note["text"] for name in names)


def redact_history(db: Connection, erased: Erased) -> None:
    for id, saved in db.execute("SELECT id, answer FROM history").fetchall():
        answer = decode(saved)
        if (left := _redacted(answer, erased)) != answer:
            db.execute("UPDATE history SET answer = ? WHERE id = ?", (as_json(left), id))


def drop_kept_quotes(db: Connection, erased: Erased) -> None:
    db.executemany("DELETE FROM kept_quotes WHERE sha256 = ? AND record IS ?", erased.sources)
    db.executemany("DELETE FROM kept_quotes WHERE pmid = ?", zip(erased.pmids))


def _redacted(answer: Json, erased: Erased) -> Json:
    if any(map(erased.gave, _objects(answer))):
        answer = _without_quotes(answer, erased)
    left = dict(answer)
    if notes := answer.get("notes"):
        left["notes"] = [note for note in notes if not erased.is_named_in(note)]
    # The trace holds passages that were never quoted, and knows them only by their file.
    if any(row.get("file") in erased.files for row in _objects(answer.get("trace"))):
        left["trace"] = []
    slots = answer.get("frame", {}).get("slots", [])
    if defined := [slot for slot in slots if erased.defined(slot)]:
        typed = [s | {"name": s["typed"], "forms": []} if s in defined else s for s in slots]
        left["frame"] = answer["frame"] | {"slots": typed}
        left["notes"] = [note for note in left["notes"] if note["kind"] not in _SPELLING]
    return left


def _without_quotes(answer: Json, erased: Erased) -> Json:
    """Keeps only the fields named here, so that one added later cannot hold on to the text."""
    quotes = answer.get("quotes", [])
    gone = {number for number, quote in enumerate(quotes) if erased.gave(quote)}

    def of_other_quotes(part: Json) -> bool:
        return gone.isdisjoint(part.get("quotes", ())) and not any(map(erased.gave, _objects(part)))

    return {
        **{key: answer[key] for key in ("question", "status", "frame", "seconds") if key in answer},
        "quotes": [_BLANK_QUOTE if number in gone else q for number, q in enumerate(quotes)],
        **{
            key: list(filter(of_other_quotes, answer.get(key, [])))
            for key in ("sentences", "notes", "cautions", "sections")
        },
    }


def _objects(value: object) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from _objects(part)
