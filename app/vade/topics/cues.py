"""The wording of topics.toml, and what a heading says of the lines under it."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from vade.answer.tongue import Tongue
from vade.clinical.lists import table
from vade.clinical.terms import terms
from vade.topics.page import Topic

DOSES, CAUTIONS, OTHER = "doses", "cautions", "other"
"""The sorts of heading that are no one `Topic`."""
_LEADING, _LEAD = (Topic.USES, Topic.DIAGNOSIS, Topic.SYMPTOMS, Topic.CAUSES), 4
"""Later in a long heading than this many words, these are only one of the things it covers."""


@dataclass(frozen=True)
class Cues(Tongue):
    def cue(self, kind: str) -> re.Pattern[str]:
        return self.wording("topics", "cues", kind)

    def says(self, text: str, kind: str) -> bool:
        return self.cue(kind).search(text) is not None

    def terms(self, text: str) -> list[str]:
        return terms(text, self.language)

    def phrase(self, template: str) -> re.Pattern[str]:
        """A regular expression in which <kind> stands for any of the cues of that kind.

        A "~" is a space, with the articles that some languages put before every name.
        """
        return _phrase(template, self)

    def sorts_of(self, heading: str) -> frozenset[str]:
        """By its first telling words, and those listed with them: "Dosage forms" are no doses."""
        return _sorts_of(heading, self)

    def run_in(self, sentence: str) -> str:
        """The heading that is run into a paragraph: "Side effects.", "Liver Avoid…"."""
        found = _run_in(self).match(sentence)
        return found[1] if found and sentence[0].isupper() else ""

    def states_of(self, text: str) -> frozenset[Topic]:
        """Which of the kidney, the liver and pregnancy it speaks of."""
        return _states_of(text, self)


@cache
def _phrase(template: str, said: Cues) -> re.Pattern[str]:
    template = template.replace("~", "[ '’](?:<articles>[ '’])*")
    filled = re.sub(r"(?<!P)<([a-z_]+)>", lambda kind: f"(?:{said.cue(kind[1]).pattern})", template)
    return re.compile(filled, re.IGNORECASE)


@lru_cache(maxsize=4096)
def _sorts_of(heading: str, said: Cues) -> frozenset[str]:
    if said.cue("use").fullmatch(heading):
        return frozenset([Topic.USES])
    cues = sorted(
        (found.start(), -found.end(), sort)
        for sort in table("topics")["headings"]
        if (found := said.wording("topics", "headings", sort).search(heading))
    )
    sorts: set[str] = set()
    reached = 0
    for start, end, sort in cues:
        late = sort in _LEADING and len(heading[:start].split()) > _LEAD
        listed = start > reached and said.phrase(r"\W*(?:<and> |[,/&] ?)").fullmatch(
            heading, reached, start
        )
        if listed if sorts else not late:
            sorts.add(sort)
            reached = -end
    return frozenset(sorts)


@cache
def _run_in(said: Cues) -> re.Pattern[str]:
    lists = [(kind, name) for kind in ("headings", "states") for name in table("topics")[kind]]
    words = "|".join(said.wording("topics", *key).pattern for key in [*lists, ("cues", "labels")])
    return said.phrase(
        rf"((?:{words})(?:(?: <and>|,)? (?:{words}))*)(?:\.$|\.? (?-i:(?=[A-Z][a-z])))"
    )


@lru_cache(maxsize=4096)
def _states_of(text: str, said: Cues) -> frozenset[Topic]:
    found = [
        s for s in table("topics")["states"] if said.wording("topics", "states", s).search(text)
    ]
    text = said.cue("not_states").sub(" ", text) if found else text
    return frozenset(Topic(s) for s in found if said.wording("topics", "states", s).search(text))
