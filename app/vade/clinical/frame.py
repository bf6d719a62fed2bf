"""A question as a frame: what a quote must cover to be its answer."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Intent(StrEnum):
    FACT = "fact"
    DOSE = "dose"
    SIDE_EFFECTS = "side effects"
    INTERACTION = "interaction"
    COMPARISON = "comparison"
    ACTION = "what to do"
    LITERATURE = "literature"


class Role(StrEnum):
    DRUG = "drug"
    CONDITION = "condition"
    POPULATION = "population"
    ROUTE = "route"
    VALUE = "value"
    TERM = "term"


@dataclass(frozen=True)
class Value:
    """A patient's weight, age or result, in its measure's first unit."""

    measure: str
    number: float


@dataclass(frozen=True)
class Slot:
    """One thing that the question names."""

    role: Role
    name: str
    """As Vade read it: "artemether + lumefantrine", "17 kg"."""
    typed: str = ""
    """As the user wrote it: "coartem", "17kg"."""
    negated: bool = False
    inherited: bool = False
    """Carried over from the question before."""
    corrected: bool = False
    """Read despite a spelling mistake."""
    forms: tuple[str, ...] = ()
    """The ways a document may write it."""
    parts: tuple[str, ...] = ()
    """A combination's ingredients."""
    value: Value | None = None
    relative: bool = False
    """Someone else's: "mother has epilepsy"."""
    tested: bool = False
    """Denied by a test's result."""
    cue: str = ""
    """The words that deny it or make it someone else's."""
    sought: bool = False
    """Denied, and yet it may be the topic: a symptom that is over, or the words of "no spacer"."""

    @property
    def is_present(self) -> bool:
        return not (self.negated or self.relative)


@dataclass(frozen=True)
class Fact:
    """Words of a question that stay with its case: "14 kg", "severe malaria", "not pregnant"."""

    text: str
    start: int


@dataclass(frozen=True)
class Frame:
    question: str
    """Of a follow-up, the whole question that it makes with its case."""
    intent: Intent = Intent.FACT
    slots: tuple[Slot, ...] = ()
    follow_up: str = ""
    """What was typed, if it leant on the questions before it."""
    left: tuple[str, ...] = ()
    """What was known of the earlier patient, and was not carried over."""
    language: str = "en"

    @property
    def unworded(self) -> list[Slot]:
        """What was carried over without its words, as in the follow-ups of an older history."""
        return [slot for slot in self.slots if slot.inherited and not self.follow_up]

    def having(self, *roles: Role) -> list[Slot]:
        """The slots of these roles that the question affirms."""
        return [slot for slot in self.slots if slot.role in roles and slot.is_present]

    def without(self, slot: Slot) -> "Frame":
        """The frame after the user has struck out one misread or inherited slot."""
        return replace(self, slots=tuple(kept for kept in self.slots if kept != slot))
