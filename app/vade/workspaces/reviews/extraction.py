"""Fills a paper's row of the evidence table."""

from collections.abc import Sequence
from dataclasses import dataclass

from vade.clinical.lists import ENGLISH
from vade.document import Kind, Location, Passage, Provenance
from vade.library.library import Library
from vade.library.records import Entry
from vade.readers.passages import context_of
from vade.readers.provenance.description import classify
from vade.search.quoting import quote
from vade.workspaces.reviews.abstract import OPENING_BLOCKS, Part, Phrase, Sentence, abstract
from vade.workspaces.reviews.conclusion import conclusion, finding
from vade.workspaces.reviews.counts import Count
from vade.workspaces.reviews.design import LABORATORY, designs
from vade.workspaces.reviews.direction import direction
from vade.workspaces.reviews.population import population
from vade.workspaces.reviews.records import Basis, Cell, Direction, Paper, Place, Result, Study
from vade.workspaces.reviews.relevance import Reading
from vade.workspaces.reviews.results import results
from vade.workspaces.reviews.size import one_patient, size

_LONGEST_TITLE = 1_000
LEVELS = {
    1: "Systematic review",
    2: "Randomised trial",
    3: "Other trial or observational study",
    4: "Case report or series",
    5: "Opinion, narrative review or laboratory study",
}


@dataclass(frozen=True)
class Abstract:
    library: Library
    entry: Entry
    sentences: Sequence[Sentence]

    @property
    def language(self) -> str:
        return self.entry.provenance.language

    def cell(self, phrase: Phrase | None) -> Cell | None:
        if phrase is None:
            return None
        sentence = phrase.sentence
        context = context_of([sentence.heading] if sentence.heading else [])
        passage = Passage(sentence.text, context, Kind.PARAGRAPH, (sentence.at,))
        quoted = quote(self.library, self.entry, passage)
        return Cell(phrase.words, quoted) if quoted else None

    def whole(self, sentence: Sentence | None) -> Cell | None:
        return self.cell(Phrase(sentence, 0, len(sentence.text))) if sentence else None


def read(library: Library, paper: Paper) -> Abstract:
    """The abstract of the first copy that has one."""
    for copy in paper.copies:
        if not copy.rough:
            blocks = library.blocks(copy.id, 0, OPENING_BLOCKS)
            if sentences := abstract(blocks, copy.provenance.title, copy.provenance.language):
                return Abstract(library, copy, sentences)
    return Abstract(library, paper.copies[0], ())


def study(paper: Paper, place: Place, text: Abstract, reading: Reading) -> Study:
    if text.language != ENGLISH:
        return _by_its_labels(paper, place, text, reading)
    counted = size(text.sentences)
    level, design, planned = _design(paper.about, text, counted)
    if level == 1:
        counted = size(text.sentences, of_studies=True)
    elif level == 4:
        counted = counted or one_patient(text.sentences)
    found = None if planned else finding(text.sentences, paper.about.title, reading.share)
    way = Direction.UNCLEAR
    if found and reading.names_outcomes(found.text):
        way = direction(found.text, reading.is_subject, reading.conditions)
    who = text.cell(population(text.sentences, counted))
    if who is None and (titled := population([_title(paper.about)], None)):
        who = Cell(titled.words, basis=Basis.TITLE)
    concluded = [] if planned else conclusion(text.sentences)
    figures = [] if planned else results(text.sentences)
    return Study(
        paper,
        place,
        level,
        design,
        who,
        text.cell(counted.phrase if counted else None),
        text.whole(found),
        way,
        tuple(filter(None, map(text.whole, concluded))),
        any(sentence.part is Part.CONCLUSION for sentence in concluded),
        tuple(Result(cell, effects) for said, effects in figures if (cell := text.whole(said))),
        lacks=reading.lacks,
    )


def _by_its_labels(paper: Paper, place: Place, text: Abstract, reading: Reading) -> Study:
    """The rules for a design, a size and a direction know only English, and would misread."""
    labelled = [sentence for sentence in text.sentences if sentence.part is Part.CONCLUSION]
    concluded = tuple(filter(None, map(text.whole, conclusion(labelled))))
    level = paper.about.evidence_level or None
    design = Cell(LEVELS[level], basis=Basis.LIBRARY) if level else None
    found, way = next(iter(concluded), None), Direction.UNCLEAR
    return Study(
        paper,
        place,
        level,
        design,
        None,
        None,
        found,
        way,
        concluded,
        bool(concluded),
        (),
        lacks=reading.lacks,
    )


def _title(about: Provenance) -> Sentence:
    return Sentence(about.title[:_LONGEST_TITLE], Location(0, 0, 0), Part.METHODS)


def _design(
    about: Provenance, text: Abstract, counted: Count | None
) -> tuple[int | None, Cell | None, bool]:
    """The level, what it rests on, and whether the paper only plans a study.

    The level in the library comes first, since an indexer or the user gave it.
    """
    titled = [(d.level, Cell(d.phrase.words, basis=Basis.TITLE)) for d in designs([_title(about)])]
    quoted = [(d.level, text.cell(d.phrase)) for d in designs(text.sentences)]
    typed = Cell(about.publication_type, basis=Basis.PUBLICATION_TYPE)
    if level := about.evidence_level:
        named = quoted[:1]
        named.append((classify(Provenance(), [typed.words]).evidence_level, typed))
        named += [*titled, *quoted[1:]]
        named.append(
            (classify(Provenance(about.title)).evidence_level, Cell(about.title, basis=Basis.TITLE))
        )
        stated = next((cell for its, cell in named if its == level), None)
        return level, stated or Cell(LEVELS[level], basis=Basis.LIBRARY), False
    if "protocol" in typed.words.lower():
        return None, typed, True
    plans = [(its, cell) for its, cell in titled if its is None]
    level, cell = [*plans, *quoted, *titled, (None, None)][0]
    planned = cell is not None and level is None
    # Randomised rats make no clinical trial.
    if counted and counted.kind == "animals" and not planned:
        return LABORATORY, cell or text.cell(counted.phrase), False
    return level, cell, planned
