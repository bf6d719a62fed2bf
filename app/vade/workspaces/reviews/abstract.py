"""A paper's abstract as sentences, each in its part: background, aim, methods and so on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, partial

from vade.clinical.context import Context
from vade.clinical.lists import ENGLISH, alternatives, table, wording
from vade.clinical.sentences import sentences
from vade.document import Block, Kind, Location

OPENING_BLOCKS = 80
"""An abstract lies within this many blocks of the start."""
_INTERRUPTION = 12
_LONGEST_ABSTRACT = 6_000
_LONGEST_SENTENCE = 1_500
_TO = re.compile(r"(?:\(?\w\) )?To (?!date|our)[a-z]")


class Part(StrEnum):
    SKIPPED = "skipped"
    CONCLUSION = "conclusion"
    RESULTS = "results"
    METHODS = "methods"
    AIM = "aim"
    BACKGROUND = "background"
    UNLABELLED = "unlabelled"
    """What follows the background in an abstract without labels."""


@dataclass(frozen=True)
class Sentence:
    text: str
    at: Location
    part: Part
    heading: str = ""

    @property
    def is_own(self) -> bool:
        """Whether it speaks of this study, and not of earlier or future ones."""
        return self.part is not Part.BACKGROUND and not (
            says("others", self.text) or says("future", self.text)
        )

    def adjoins(self, following: "Sentence") -> bool:
        return (self.at.block, self.at.end + 1) == (following.at.block, following.at.start)


def joined(run: Sequence[Sentence]) -> Sentence:
    """Sentences that adjoin, as one."""
    text = " ".join(sentence.text for sentence in run)
    return replace(run[-1], text=text, at=run[0].at._replace(end=run[-1].at.end))


def says(cue: str, text: str) -> bool:
    return wording("studies", "sentences", cue).search(text) is not None


def abstract(blocks: Sequence[Block], title: str, language: str = ENGLISH) -> list[Sentence]:
    """Of a full text, what is headed as its abstract, or else its opening.

    Outside English, only its labels say which part a sentence is in.
    """
    part_of = partial(_part, language=language)
    prose = [
        (number, block)
        for number, block in enumerate(blocks)
        if block.kind in (Kind.PARAGRAPH, Kind.ITEM) and not block.apparatus and block.text != title
    ]
    headed = [
        (n, block)
        for n, block in prose
        if any(_heads_abstract(step, language) for step in block.path)
    ]
    if headed and not any(part_of(block.path[-1]) is Part.CONCLUSION for _, block in headed):
        # On a printed page, a box can cut the abstract off from its conclusion.
        after = [(n, block) for n, block in prose if 0 < n - headed[-1][0] <= _INTERRUPTION]
        headed += [(n, b) for n, b in after if b.path and part_of(b.path[-1]) is Part.CONCLUSION][
            :1
        ]
    # A printed paper opens with authors and addresses, which end in no full stop.
    prose = [(n, block) for n, block in prose if not block.words or ". " in f"{block.text[-200:]} "]
    found: list[Sentence] = []
    length = 0
    for number, block in headed or prose:
        heading = next((step for step in reversed(block.path) if part_of(step)), "")
        part = part_of(heading) or Part.UNLABELLED
        # After the conclusion, a full text starts again with its introduction.
        ended = found and found[-1].part is Part.CONCLUSION and part is not Part.CONCLUSION
        # A Cochrane review's results can outrun any other abstract.
        if ended or length > _LONGEST_ABSTRACT * (1 + (part in (Part.RESULTS, Part.CONCLUSION))):
            break
        length += len(block.text)
        for label, first, last in _labelled(block.text[: 2 * _LONGEST_ABSTRACT], language):
            part = part_of(label) or part
            for start, end in sentences(block.text[first:last], Context(language=language)):
                at = Location(number, first + start, first + end)
                text = block.text[at.start : at.end]
                wanted = part is not Part.SKIPPED and not says("boilerplate", text[:40])
                if wanted and 0 < len(text) <= _LONGEST_SENTENCE:
                    found.append(Sentence(text, at, part, label or heading))
    return _with_background(found) if language == ENGLISH else found


@cache
def _run_in(language: str) -> re.Pattern[str]:
    labels = table("studies", language)["sentences"]["labels"]
    titled, capitals = alternatives(labels), alternatives(map(str.upper, labels))
    # An English abstract has been cut at its colons on import.
    colon = "" if language == ENGLISH else " ?: ?|"
    label = rf"({capitals})(?:{colon}:? ?)|({titled})(?:{colon}[-—.] ?| )"
    return re.compile(rf"(?:^|(?<=[.)]) ?)(?:{label})(?=[A-ZÀ-Ý\d·])")


def _labelled(text: str, language: str) -> Iterator[tuple[str, int, int]]:
    """Stretches of a paragraph, each with any label such as "Results-" that opens it."""
    label, start = "", 0
    for found in _run_in(language).finditer(text):
        yield label, start, found.start()
        label, start = found[1] or found[2], found.end()
    yield label, start, len(text)


def _heads_abstract(heading: str, language: str) -> bool:
    return (
        wording("studies", "sentences", "abstract", language=language).fullmatch(
            heading.strip(": ")
        )
        is not None
    )


def _part(heading: str, language: str) -> Part | None:
    if len(heading) > 60:
        return None
    # "Background and purpose" holds both, which its sentences then tell apart.
    if wording("studies", "headings", "background", language=language).search(heading):
        return Part.BACKGROUND
    labelled = (part for part in Part if part is not Part.UNLABELLED)
    return next(
        (
            p
            for p in labelled
            if wording("studies", "headings", p, language=language).search(heading)
        ),
        None,
    )


def _with_background(found: list[Sentence]) -> list[Sentence]:
    """The background lasts until the authors first speak of their own work."""
    told, opening = [], True
    # Where the labels stop after "Aim", the rest of the abstract is not all aim.
    unfinished = not any(s.part in (Part.METHODS, Part.RESULTS, Part.CONCLUSION) for s in found)
    for number, sentence in enumerate(found):
        text, part = sentence.text, Part.UNLABELLED if unfinished else sentence.part
        aims = bool(_TO.match(text)) or (says("aims", text) and says("own", text))
        aims &= opening or number < len(found) / 2
        if part in (Part.BACKGROUND, Part.AIM, Part.UNLABELLED):
            own = aims or says("own", text) or not (says("present", text) or len(text) > 90)
            opening = opening and (not own or says("others", text))
            if opening:
                part = Part.BACKGROUND
            elif aims or part is Part.BACKGROUND:
                part = Part.AIM
        else:
            opening = False
        told.append(replace(sentence, part=part))
    return told


@dataclass(frozen=True)
class Phrase:
    """The characters `start:end` of a sentence."""

    sentence: Sentence
    start: int
    end: int

    @property
    def words(self) -> str:
        return self.sentence.text[self.start : self.end]
