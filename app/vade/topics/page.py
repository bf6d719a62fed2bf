"""A drug's or a condition's page, as the window and the command line show it."""

from dataclasses import dataclass
from enum import StrEnum

from vade.answer.answer import Note, NoteKind
from vade.clinical.frame import Role
from vade.search.quote import Quote, by_source
from vade.search.section import Section


class Topic(StrEnum):
    USES = "uses"
    ADULT_DOSE = "adult dose"
    CHILD_DOSE = "child dose"
    KIDNEY = "kidney"
    LIVER = "liver"
    PREGNANCY = "pregnancy"
    CONTRAINDICATIONS = "contraindications"
    INTERACTIONS = "interactions"
    ADVERSE_EFFECTS = "adverse effects"
    DIAGNOSIS = "diagnosis"
    SYMPTOMS = "symptoms"
    CAUSES = "causes"
    TREATMENT = "treatment"
    PREVENTION = "prevention"


DRUG_TOPICS, CONDITION_TOPICS = tuple(Topic)[:9], tuple(Topic)[9:]


class Relation(StrEnum):
    """How a line names two things together. It holds whichever of them the page is about."""

    INDICATION = "indication"
    TREATMENT = "listed_in_treatment"
    """The drug is dosed under the condition's treatment, perhaps only for a symptom."""
    PREVENTION = "prevention"
    CONTRAINDICATION = "contraindication"
    ADVICE_AGAINST = "advice_against"
    INTERACTION = "interaction"
    SIDE_EFFECT = "side_effect"


@dataclass(frozen=True)
class Extract:
    section: Section
    keys: tuple[Quote, ...] = ()
    """The lines to mark. A condition's own section has none."""
    notes: tuple[Note, ...] = ()
    topic: Topic | None = None
    whom_unstated: bool = False
    """The dose does not say whom it is for, and is listed by what the whole document is about."""
    of_class: str = ""
    """The line is about this class, and does not name the drug."""


@dataclass(frozen=True)
class Part:
    """One topic of a drug, or one document's sections on a condition."""

    extracts: tuple[Extract, ...]
    """Best first, with the sources taking turns. None, if the library is silent."""
    topic: Topic | None = None
    source: str = ""
    """The document's title and year."""
    left_out: int = 0
    """How many more sections there are."""

    @property
    def is_contents(self) -> bool:
        """Its sections are whole chapters in their order, with no line marked."""
        return any(not extract.keys for extract in self.extracts)

    @property
    def leading(self) -> tuple[Extract, ...]:
        """What to show unasked: the treatment, or the first section of each of two sources."""
        if self.is_contents:
            treating = [one for one in self.extracts if one.topic is Topic.TREATMENT]
            return (
                (max(treating, key=lambda one: len(one.section.text)),)
                if treating
                else self.extracts[:1]
            )
        return self.extracts[: len(by_source(one.section for one in self.extracts[:2]))]


@dataclass(frozen=True)
class Related:
    relation: Relation
    name: str
    """The other drug or condition, whose own page goes by this name."""
    words: str
    """With what the line narrows it by: "severe renal impairment"."""
    quote: Quote
    notes: tuple[Note, ...] = ()
    limited: bool = False
    """The line says so only with a condition or an exception."""


@dataclass(frozen=True)
class Page:
    name: str
    role: Role
    typed: str
    listed: bool
    """False if no vocabulary has it, so that its role is a guess and it has no synonyms."""
    mentioned: bool
    parts: tuple[Part, ...]
    """A drug has one for each of its topics."""
    related: tuple[Related, ...] = ()
    notes: tuple[Note, ...] = ()
    suggestions: tuple[str, ...] = ()
    """Names in the library that may have been meant, or that have pages of their own."""
    own_name: str = ""
    """Its name in the user's language, where they typed that."""

    @property
    def title(self) -> str:
        return self.own_name or self.name

    @property
    def is_absent(self) -> bool:
        """A document in a language that is not read may have it under a name of its own."""
        return not (self.mentioned or any(n.kind is NoteKind.UNREAD_LANGUAGE for n in self.notes))

    @property
    def is_renamed(self) -> bool:
        return self.typed.casefold() != self.title.casefold()
