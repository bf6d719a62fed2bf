"""Reads a question's stem: its case, what it asks, and whether it wants the odd one out."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from vade.clinical.assertion.negations import Negates
from vade.clinical.lists import wording
from vade.clinical.reading import read
from vade.clinical.sentences import sentences

_BLANK = re.compile(r"_{2,}|\.{3,}|…")
_ASIDE = re.compile(r"\b(?:who|whose|that|if|when|but|and)\b")


class Wanted(Enum):
    TRUE = auto()
    ODD_ONE_OUT = auto()
    """As in "all EXCEPT"."""
    RANKED = auto()
    """As in "least likely"."""


@dataclass(frozen=True)
class Stem:
    case: str
    """The sentences before the one that asks."""
    asking: str
    """Without the words that ask for the odd one out."""
    wanted: Wanted
    of_statements: bool
    """Whether its options are statements in themselves, as after "Which is true?"."""

    @property
    def question(self) -> str:
        """As it would be asked without options."""
        return _tidy(f"{self.case} {_BLANK.sub(' ', _cues('options').sub(' ', self.asking))}")

    @property
    def bans(self) -> bool:
        """Whether it asks for what a source is against, as "Which must be avoided?" does."""
        opening = self.asking[: _gap(self.asking)].rpartition(",")[2]
        return _cues("bans").search(opening + _main(self.asking)) is not None


def read_stem(question: str) -> Stem:
    start = sentences(question)[-1][0]
    case, asking = question[:start].strip(), question[start:]
    of_statements = bool(_cues("statements").search(asking) and not _cues("things").search(asking))
    banned = _cues("banned")
    main = _main(asking)
    nots = read(main).negations(Negates.NOT)
    odd = next((one for one in nots if not banned.match(main, one.end + 1)), None)
    if cue := _cues("untrue").search(asking) or _last_exception(asking):
        turned = asking[: cue.start()] + asking[cue.end() :]
    elif odd and (_cues("asking").search(asking) or _cues("options").search(asking)):
        at = _gap(asking)
        verb = _cues("auxiliaries").match(main[odd.start : odd.end][:-3])  # the "is" of "isn't"
        turned = asking[: at + odd.start] + (verb[0] if verb else "") + asking[at + odd.end :]
    else:
        wanted = Wanted.RANKED if _is_ranked(asking) else Wanted.TRUE
        return Stem(case, asking, wanted, of_statements)
    turned = re.sub(r"(?i)\ball(?= are\b|\W*$)", "which", _tidy(turned))
    return Stem(case, turned, Wanted.ODD_ONE_OUT, of_statements)


def as_statement(question: str) -> str:
    """ "Is A given in B?" as "A given in B": the check needs no grammar."""
    bare = _cues("true_or_false").sub("", question).strip(" ?:,-–") or question
    asking = bare[sentences(bare)[-1][0] :]
    if verb := _cues("auxiliaries").match(asking):
        asking = asking[verb.end() :].lstrip()
    return f"{asking[:1].upper()}{asking[1:].rstrip('.')}."


def is_negative(question: str) -> bool:
    """As "Is it not given in pregnancy?" is, and "It is not given in pregnancy." is not."""
    asking = question[sentences(question)[-1][0] :]
    main = _ASIDE.split(asking)[0]
    nots = read(main).negations(Negates.NOT)
    return bool(nots and (_cues("auxiliaries").match(main) or nots[0].start == 0))


def _main(asking: str) -> str:
    """Only the verb's own "not" counts: "in a child who is not dehydrated" is the patient's."""
    return _ASIDE.split(asking[_gap(asking) :])[0]


def _gap(asking: str) -> int:
    gap = _cues("asking").search(asking) or _cues("options").search(asking)
    return gap.end() if gap else 0


def _last_exception(asking: str) -> re.Match[str] | None:
    """In "all but for neonates", it is part of the question; at the end, it asks."""
    for cue in _cues("excepts").finditer(asking):
        rest = _cues("options").sub("", _cues("asking").sub("", asking[cue.end() :]))
        if cue[0].isupper() or not _cues("sorts").sub("", rest).strip(" ?:.,_…"):
            return cue
    return None


def _is_ranked(asking: str) -> bool:
    return _cues("ranks").search(re.sub(r"(?i)\bat least\b", "", asking)) is not None


def _cues(name: str) -> re.Pattern[str]:
    return wording("choices", "stems", name)


def _tidy(text: str) -> str:
    return " ".join(text.split())
