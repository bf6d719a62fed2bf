"""What Vade replies to a question."""

from dataclasses import dataclass
from enum import StrEnum

from vade.answer.working import Working
from vade.check.evidence import Support
from vade.clinical.frame import Frame
from vade.clinical.lists import ENGLISH
from vade.clinical.shown_names import worded
from vade.search.quote import Quote
from vade.search.section import Section
from vade.search.trace import Stage
from vade.translation import tr, tr_later


class Status(StrEnum):
    ANSWERED = "answered"
    NOT_FOUND = "not_found"


class NoteKind(StrEnum):
    MISSING = "missing"
    ABSENT = "absent"
    NEEDS_VALUE = "needs_value"
    UNSURE_LINE = "unsure_line"
    UNMATCHED_VALUE = "unmatched_value"
    DISAGREEMENT = "disagreement"
    OLD_SOURCE = "old_source"
    RETRACTED = "retracted"
    CAVEAT = "caveat"
    RECOMMENDED_AGAINST = "recommended_against"
    UNREAD_PAGES = "unread_pages"
    UNREAD_LANGUAGE = "unread_language"
    WRITER = "writer"
    SUPERSEDED = "superseded"
    REMOVED = "removed"
    OLD_READING = "old_reading"
    READ_AGAIN = "read_again"
    HIGH_RISK = "high_risk"
    IMPLAUSIBLE = "implausible"
    CALCULATED = "calculated"
    NOT_CALCULATED = "not_calculated"
    NOT_CARRIED = "not_carried"
    SOURCE = "source"
    OTHER_SOURCE = "other_source"


_READ_FIRST = (
    NoteKind.RETRACTED,
    NoteKind.CAVEAT,
    NoteKind.SUPERSEDED,
    NoteKind.REMOVED,
    NoteKind.READ_AGAIN,
    NoteKind.IMPLAUSIBLE,
    NoteKind.RECOMMENDED_AGAINST,
    NoteKind.DISAGREEMENT,
    NoteKind.NOT_CARRIED,
    NoteKind.OTHER_SOURCE,
)
_STANDING = NoteKind.RETRACTED, NoteKind.CAVEAT, NoteKind.SUPERSEDED, NoteKind.REMOVED
UNCHOSEN = NoteKind.NEEDS_VALUE, NoteKind.UNSURE_LINE
CAUTIONS = tr_later("Cautions from your library, not a complete list")


@dataclass(frozen=True)
class Note:
    kind: NoteKind
    text: str
    quotes: tuple[int, ...] = ()
    """The quotes that it is about. Those of a disagreement are shown as equals."""
    grave: bool = False
    """A result above its maximum, a contraindication that names this patient, or a source that
    must not be acted on."""
    working: Working | None = None
    """Of a calculation, whose text it is."""

    @property
    def is_standing(self) -> bool:
        """Whether it is about the source as a whole, and so can change while it is on screen."""
        return self.kind in _STANDING

    @property
    def comes_first(self) -> bool:
        """Whether it must be read before its quote, lest somebody read a dose and stop there."""
        return self.kind in _READ_FIRST or (self.grave and self.kind is NoteKind.HIGH_RISK)


class CautionKind(StrEnum):
    CONTRAINDICATION = "contraindication"
    BOXED_WARNING = "boxed_warning"
    ADVICE_AGAINST = "advice_against"
    MAXIMUM = "maximum"
    ADULT_DOSE = "adult_dose"


@dataclass(frozen=True)
class Caution:
    """A quote that does not answer the question, but bears on giving its drug."""

    kind: CautionKind
    drug: str
    quote: Quote
    mentions: str = ""
    """What it names of the question's patient: "pregnancy", "eGFR 25"."""

    @property
    def title(self) -> str:
        kind = {
            CautionKind.CONTRAINDICATION: tr("Contraindication"),
            CautionKind.BOXED_WARNING: tr("Boxed warning"),
            CautionKind.ADVICE_AGAINST: tr("Advice against"),
            CautionKind.MAXIMUM: tr("Maximum"),
            CautionKind.ADULT_DOSE: tr("Adult dose"),
        }[self.kind]
        return " · ".join(filter(None, [kind, self.drug, worded(self.mentions)]))


@dataclass(frozen=True)
class Sentence:
    """A written sentence that has passed the check against the quotes it cites."""

    text: str
    quotes: tuple[int, ...]
    support: tuple[Support, ...] = ()
    """One for each of `quotes`."""


@dataclass(frozen=True)
class Withheld:
    text: str
    reason: str


@dataclass(frozen=True)
class Option:
    label: str
    fact: str
    """The words that add it to the case."""


@dataclass(frozen=True)
class Unsaid:
    """What the answer turns on, and the question did not say. It has options or units."""

    about: str
    question: str
    options: tuple[Option, ...] = ()
    units: tuple[str, ...] = ()
    called: str = ""
    """What it is about, in the question's language, if that is not English."""

    def fact(self, number: str, unit: str) -> str:
        return f"{self.called or self.about} {number} {unit}"


@dataclass(frozen=True)
class Seconds:
    quotes: float = 0.0
    first_sentence: float | None = None
    total: float = 0.0


@dataclass(frozen=True, order=True)
class Confidence:
    """The chances that the first section answers, and that its marked line does."""

    section: float
    line: float


@dataclass(frozen=True)
class Answer:
    question: str
    status: Status
    frame: Frame
    quotes: tuple[Quote, ...] = ()
    """The key line first. If nothing was found, the closest passages, which are not an answer."""
    sentences: tuple[Sentence, ...] = ()
    withheld: tuple[Withheld, ...] = ()
    notes: tuple[Note, ...] = ()
    seconds: Seconds = Seconds()
    trace: tuple[Stage, ...] = ()
    cautions: tuple[Caution, ...] = ()
    """Those that name the patient come first. Never a complete list."""
    sections: tuple[Section, ...] = ()
    """Best first. If nothing was found, the nearest, in which nothing is marked."""
    unsaid: Unsaid | None = None
    confidence: Confidence | None = None

    @property
    def is_page(self) -> bool:
        """It only stands in the history for a drug's or a condition's page, which is made anew."""
        return self.status is Status.ANSWERED and not self.quotes

    @property
    def lacks_topic(self) -> bool:
        """The library has nothing on what was asked, which is more than "no sure answer"."""
        return any(note.kind is NoteKind.ABSENT for note in self.notes)

    @property
    def may_be_written(self) -> bool:
        """The writer knows only English."""
        languages = {self.frame.language, *(quote.language for quote in self.quotes[:1])}
        return self.status is Status.ANSWERED and languages == {ENGLISH}

    @property
    def is_unchosen(self) -> bool:
        """A section answers, but no one line of it can be picked."""
        return any(note.kind in UNCHOSEN for note in self.notes)

    def marked(self, section: Section) -> tuple[Quote, ...]:
        """Its key lines. A mark says "this one", so a doubt or a choice of bands gets none."""
        if self.is_unchosen or self.status is Status.NOT_FOUND:
            return ()
        return tuple(self.quotes[number] for number in section.quotes)

    def is_open(self, section: Section) -> bool:
        """Whether it is shown whole: the first and its equals, or the closest to a doubt."""
        if self.status is Status.NOT_FOUND:
            return not self.lacks_topic
        disputed = {
            n for note in self.notes if note.kind is NoteKind.DISAGREEMENT for n in note.quotes
        }
        first = next(one for one in self.sections if one.side == section.side)
        return section is first or not disputed.isdisjoint(section.quotes)

    def sections_of(self, quotes: tuple[int, ...]) -> list[int]:
        """Where these quotes lie. A reader sees the numbers of sections, not of quotes."""
        return [n for n, section in enumerate(self.sections) if set(quotes) & set(section.quotes)]
