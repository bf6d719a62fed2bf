"""The sentences in which a paper gives its own effect sizes."""

from collections.abc import Iterator, Sequence

from vade.clinical.context import Context
from vade.clinical.effects import Effect
from vade.clinical.lists import wording
from vade.clinical.reading import Reading
from vade.workspaces.reviews.abstract import Part, Sentence, joined, says
from vade.workspaces.reviews.conclusion import leans


def results(sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, tuple[Effect, ...]]]:
    """Whole sentences, since only they say which outcome and comparison a figure is for."""
    context = Context(around=" ".join(sentence.text for sentence in sentences))
    runs: list[list[Sentence]] = []
    for before, sentence in zip([None, *sentences], sentences, strict=False):
        if not (_may_report(sentence) and Reading(sentence.text, context).effects):
            continue
        if not (before and before.adjoins(sentence) and _refers(sentence.text)):
            runs.append([sentence])
        elif runs and runs[-1][-1] is before:
            runs[-1].append(sentence)
        else:
            runs.append([before, sentence])
    for run in runs:
        found = (
            effect.moved(sentence.at.start - run[0].at.start)
            for sentence in filter(_may_report, run)
            for effect in Reading(sentence.text, context).effects
        )
        yield joined(run), tuple(found)


def _may_report(sentence: Sentence) -> bool:
    if sentence.part in (Part.RESULTS, Part.CONCLUSION):
        return True
    return sentence.part is not Part.BACKGROUND and not says("earlier", sentence.text)


def _refers(text: str) -> bool:
    return leans(text) or bool(wording("effects", "estimates", "referring").search(text[:90]))
