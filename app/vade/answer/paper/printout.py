"""What is to be printed, saved or copied, before it has any layout."""

from dataclasses import dataclass, replace
from itertools import count

from vade.answer.answer import Note
from vade.search.quote import Quote


@dataclass(frozen=True)
class Extract:
    """Words of a source. Its citation, page, OCR warning and standing are added for it."""

    source: Quote
    """A `Section`, or a lone quote, which is then what its page highlights."""
    keys: tuple[Quote, ...] = ()
    """The lines to mark."""
    notes: tuple[Note, ...] = ()
    """Its warnings and its calculation."""
    label: str = ""
    """What stands above its headings: "Contraindication · codeine"."""
    whole: bool = True
    """If not, only its headings, citation and warnings are given, as on a folded card."""
    number: int = 0
    """What it is cited as. Without one, it is numbered in turn."""


@dataclass(frozen=True)
class Part:
    title: str = ""
    extracts: tuple[Extract, ...] = ()
    notes: tuple[str, ...] = ()
    """Paragraphs under the title: "Your library is silent on this."."""
    warnings: tuple[str, ...] = ()
    """Boxed, above the notes."""


@dataclass(frozen=True)
class Printout:
    title: str
    """With one, it is also dated."""
    parts: tuple[Part, ...] = ()
    notes: tuple[str, ...] = ()
    """Lines under the title: the case, or who the patient is."""
    warnings: tuple[str, ...] = ()
    """Boxed, above all the parts."""
    verdict: str = ""
    """What every sheet must say, lest one be read alone: "No sure answer"."""
    private: bool = False
    """It is about a patient: its file is not named after it, and is said not to be encrypted."""

    @property
    def extracts(self) -> list[Extract]:
        """In order, and each with a number."""
        every = [extract for part in self.parts for extract in part.extracts]
        free = count(max((one.number for one in every), default=0) + 1)
        return [one if one.number else replace(one, number=next(free)) for one in every]


@dataclass(frozen=True)
class Letter:
    """The user's own words, line by line. Nothing is added to them."""

    title: str
    text: str
    private: bool = True


Printable = Printout | Letter
