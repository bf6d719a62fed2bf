"""What the cross-encoder learns from and is judged on: questions with right and wrong passages."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from vade.clinical.terms import terms
from vade.document import Passage
from vade.library.library import Library
from vade.progress import Watch
from vade.readers.passages import context_of
from vade.search.anchors import Anchors
from vade.search.placed_passage import PlacedPassage
from vade.search.quote import Quote
from vade.workspaces.quality.feedback import feedback_pairs

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder

_ONE_HELD_OUT_IN = 4
_BATCH = 64


@dataclass(frozen=True)
class Example:
    question: str
    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()


def from_feedback(library: Library) -> list[Example]:
    anchors = Anchors(library)

    def as_read(quote: Quote | None) -> tuple[str, ...]:
        return _as_read(library, anchors.place(quote).quote) if quote else ()

    return [
        Example(pair.question, right, as_read(pair.wrong))
        for pair in feedback_pairs(library)
        if (right := as_read(pair.right))
    ]


def _as_read(library: Library, quote: Quote) -> tuple[str, ...]:
    """As the cross-encoder is shown it in a search. Nothing, if its document is gone."""
    if not (entry := library.find(quote.sha256, quote.record)):
        return ()
    passage = Passage(quote.text, context_of(quote.path, quote.heads), quote.kind, quote.locations)
    lineage = library.lineage(entry.id, quote.locations[0].block) if quote.locations else ()
    return (PlacedPassage(entry, passage, lineage=lineage).read_out,)


def split(examples: Iterable[Example], tests: Iterable[str]) -> tuple[list[Example], list[Example]]:
    """Those to learn from and those held out, one example a question.

    A question's side follows from its words, so no later run learns what an earlier one held out.
    Test questions are always held out, or the quality figures would flatter the new model.
    """
    alike: dict[str, list[Example]] = defaultdict(list)
    for example in examples:
        alike[_key(example.question)].append(example)
    reserved = set(map(_key, tests))
    sides: tuple[list[Example], list[Example]] = [], []
    for key, same in alike.items():
        held = key in reserved or sha256(key.encode()).digest()[0] % _ONE_HELD_OUT_IN == 0
        sides[held].append(_merged(same))
    return sides


def _key(question: str) -> str:
    """The same for a question typed in another case or order, or with other small words."""
    return " ".join(sorted(set(terms(question))))


def _merged(same: Sequence[Example]) -> Example:
    right = dict.fromkeys(text for example in same for text in example.right)
    wrong = dict.fromkeys(text for example in same for text in example.wrong if text not in right)
    return Example(same[0].question, tuple(right), tuple(wrong))


def with_rivals(
    examples: Sequence[Example], wanted: int, embedder: "Embedder", watch: Watch
) -> list[Example]:
    """Makes up each one's wrong passages with the nearest of the others' passages.

    Not with the library's: a guideline repeats itself, so its nearest passage is often right too.
    """
    pool = list(dict.fromkeys(text for e in examples for text in (*e.right, *e.wrong)))
    vectors = []
    for start in range(0, len(pool), _BATCH):
        watch.report("Finding rival passages", start, len(pool))
        vectors.append(embedder.passages(pool[start : start + _BATCH]))
    every, filled = np.concatenate(vectors), []
    for example in examples:
        watch.check()
        nearest = (pool[at] for at in np.argsort(-(every @ embedder.query(example.question))))
        rivals = (text for text in nearest if text not in (*example.right, *example.wrong))
        more = islice(rivals, max(0, wanted - len(example.wrong)))
        filled.append(replace(example, wrong=(*example.wrong, *more)))
    return filled
