"""Tells when two cards ask the same thing, so that a student is not asked it twice."""

from collections.abc import Iterable
from dataclasses import dataclass

from vade.clinical.subjects import Subjects
from vade.clinical.terms import terms, words
from vade.workspaces.study.cloze import Cloze
from vade.workspaces.study.faces import face
from vade.workspaces.study.facts import statements
from vade.workspaces.study.framing import named, reader_of

_GAP = "□"
_ALIKE = 0.6
"""The share of the shorter question's words that the other has too."""


@dataclass(frozen=True)
class Gist:
    answers: frozenset[str]
    front: tuple[str, ...]
    """Its words, headings included."""
    about: tuple[frozenset[str], ...]
    """Its drugs, conditions and patients, and the numbers that it shows."""
    cues: frozenset[str]
    source: tuple[str, ...]
    """The sentence that it is cut from, under its headings."""

    def repeats(self, other: "Gist") -> bool:
        if self.source == other.source and self.answers & other.answers:
            return True
        same = self.answers <= other.answers or other.answers <= self.answers
        shared, fewer = self.cues & other.cues, min(len(self.cues), len(other.cues))
        return same and self.about == other.about and len(shared) >= _ALIKE * fewer


def answers(cloze: Cloze) -> frozenset[str]:
    return frozenset(" ".join(words(answer)) for answer in cloze.answers)


def gist(cloze: Cloze, subjects: Subjects) -> Gist:
    quote, shown = cloze.quote, face(cloze, lambda *_: _GAP)
    subjects = reader_of(quote, subjects)
    spans = statements(shown.cells[0], quote.language) if len(shown.cells) == 1 else []
    gapped = [(a, b) for a, b in spans if _GAP in shown.cells[0][a:b]]
    lead = shown.cells[0][: gapped[0][0]] if gapped else ""
    own = [shown.cells[0][a:b] for a, b in gapped] or shown.cells
    asked = " ; ".join([*shown.heads, *own])
    lines = asked, lead, *reversed(shown.headings), shown.title
    levels = [named(line, subjects) for line in lines]
    # The nearest line that names a drug says which is meant. All that name a patient hold.
    drugs = next(filter(None, (level["drug"] for level in levels)), frozenset[str]())
    held = (
        frozenset(name for level in levels for name in level[kind])
        for kind in ("condition", "patient")
    )
    numbers = frozenset(word for word in words(asked) if word[0].isdigit())
    start, end = next(
        span for span in statements(quote.text, quote.language) if cloze.gaps[0].start < span[1]
    )
    # "Mild" and "Severe" may be all that tells two doses apart, and so may a row's first cell.
    setting = [*shown.headings[-1:], *shown.cells[:-1][:1]]
    return Gist(
        answers(cloze),
        tuple(words(shown.text)),
        (
            drugs,
            *held,
            numbers,
            frozenset(terms(" ".join(setting), quote.language)) - {*words(" ".join(drugs))},
        ),
        frozenset(terms(asked, quote.language)),
        (*quote.path, *quote.heads, quote.text[start:end]),
    )


def distinct(clozes: Iterable[Cloze], subjects: Subjects) -> list[tuple[Cloze, Gist]]:
    """The first of those that ask the same, and none whose front has two different answers."""
    every = [(cloze, gist(cloze, subjects)) for cloze in clozes]
    replies: dict[tuple[str, ...], set[frozenset[str]]] = {}
    for _, one in every:
        replies.setdefault(one.front, set()).add(one.answers)
    kept: list[tuple[Cloze, Gist]] = []
    for cloze, one in every:
        if len(replies[one.front]) == 1 and not any(one.repeats(other) for _, other in kept):
            kept.append((cloze, one))
    return kept
