"""The wording of topics.toml, and what a heading says of the lines under it."""

import re
from functools import cache, lru_cache

from vade.clinical.lists import table, wording
from vade.topics.page import Topic

DOSES, CAUTIONS, OTHER = "doses", "cautions", "other"
"""The sorts of heading that are no one `Topic`."""
_LEADING, _LEAD = (Topic.USES, Topic.DIAGNOSIS, Topic.SYMPTOMS, Topic.CAUSES), 4
"""Later in a long heading than this many words, these are only one of the things it covers."""


def cue(kind: str) -> re.Pattern[str]:
    return wording("topics", "cues", kind)


def says(text: str, kind: str) -> bool:
    return cue(kind).search(text) is not None


@cache
def phrase(template: str) -> re.Pattern[str]:
    """A regular expression in which <kind> stands for any of the cues of that kind."""
    filled = re.sub(r"(?<!P)<([a-z_]+)>", lambda kind: f"(?:{cue(kind[1]).pattern})", template)
    return re.compile(filled, re.IGNORECASE)


@lru_cache(maxsize=4096)
def sorts_of(heading: str) -> frozenset[str]:
    """By its first telling words, and those listed with them: "Dosage forms" are no doses."""
    if cue("use").fullmatch(heading):
        return frozenset([Topic.USES])
    cues = sorted(
        (found.start(), -found.end(), sort)
        for sort in table("topics")["headings"]
        if (found := wording("topics", "headings", sort).search(heading))
    )
    sorts: set[str] = set()
    reached = 0
    for start, end, sort in cues:
        late = sort in _LEADING and len(heading[:start].split()) > _LEAD
        listed = start > reached and phrase(r"\W*(?:<and> |[,/&] ?)").fullmatch(
            heading, reached, start
        )
        if listed if sorts else not late:
            sorts.add(sort)
            reached = -end
    return frozenset(sorts)


def run_in(sentence: str) -> str:
    """The heading that is run into a paragraph with no colon: "Side effects.", "Liver Avoid…"."""
    found = _run_in().match(sentence)
    return found[1] if found and sentence[0].isupper() else ""


@cache
def _run_in() -> re.Pattern[str]:
    lists = [(kind, name) for kind in ("headings", "states") for name in table("topics")[kind]]
    words = "|".join(wording("topics", *key).pattern for key in [*lists, ("cues", "labels")])
    return phrase(rf"((?:{words})(?:(?: <and>|,)? (?:{words}))*)(?:\.$|\.? (?-i:(?=[A-Z][a-z])))")


@lru_cache(maxsize=4096)
def states_of(text: str) -> frozenset[Topic]:
    """Which of the kidney, the liver and pregnancy it speaks of."""
    found = [s for s in table("topics")["states"] if wording("topics", "states", s).search(text)]
    text = cue("not_states").sub(" ", text) if found else text
    return frozenset(Topic(s) for s in found if wording("topics", "states", s).search(text))
