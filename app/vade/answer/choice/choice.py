"""What Vade replies to a multiple-choice question."""

from dataclasses import dataclass

from vade.answer.statement.marks import Evidence, Mark
from vade.search.quote import Quote
from vade.translation import tr_later

MOST_OPTIONS = 12
DISPUTE = tr_later("One passage supports it and another contradicts it. Read each.")


@dataclass(frozen=True)
class Option:
    label: str
    text: str
    mark: Mark = Mark.NOT_FOUND
    """What the library says of the option itself. For "all EXCEPT", the best is not supported."""
    reason: str = ""
    evidence: tuple[Evidence, ...] = ()
    """Best first, with notes on each source. Under NOT_FOUND, a passage that settles nothing."""

    @property
    def is_unsettled(self) -> bool:
        """It has a passage to show, over which "not found" would read as a mistake."""
        return self.mark is Mark.NOT_FOUND and bool(self.evidence)

    @property
    def quotes(self) -> tuple[Quote, ...]:
        return tuple(evidence.quote for evidence in self.evidence)


@dataclass(frozen=True)
class Choice:
    question: str
    options: tuple[Option, ...]
    best: str | None
    """An option's label. None if the library does not single one out."""
    reason: str
    """Why that one, or why none. Always show it: it also says how far to trust the choice."""
    estimate: float | None = None
    """If the choice is a reading of a passage that the check could not confirm, as with a paper's
    "yes" or "no": the chance that it is right. Show such a choice as "probably", never as sure."""
