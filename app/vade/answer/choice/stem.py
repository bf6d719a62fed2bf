"""Reads a question's stem: its case, what it asks, and whether it wants the odd one out."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from vade.clinical.assertion.negations import DENYING, Negates
from vade.clinical.context import Context
from vade.clinical.lists import ENGLISH, wording
from vade.clinical.reading import read
from vade.clinical.sentences import sentences

_BLANK = re.compile(r"_{2,}|\.{3,}|…")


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
    language: str

    @property
    def question(self) -> str:
        """As it would be asked without options."""
        bare = _cues("options", self.language).sub(" ", self.asking)
        return _tidy(f"{self.case} {_BLANK.sub(' ', bare)}")

    @property
    def bans(self) -> bool:
        """Whether it asks for what a source is against, as "Which must be avoided?" does."""
        language = self.language
        opening = self.asking[: _gap(self.asking, language)].rpartition(",")[2]
        return _cues("bans", language).search(opening + _main(self.asking, language)) is not None


def read_stem(question: str, language: str) -> Stem:
    start = sentences(question, Context(language=language))[-1][0]
    case, asking = question[:start].strip(), question[start:]
    of_statements = bool(
        _cues("statements", language).search(asking)
        and not _cues("things", language).search(asking)
    )
    banned = _cues("banned", language)
    main = _main(asking, language)
    nots = read(main, Context(language=language)).negations(Negates.NOT)
    odd = next((one for one in nots if not banned.match(main, one.end + 1)), None)
    if cue := _cues("untrue", language).search(asking) or _last_exception(asking, language):
        turned = asking[: cue.start()] + asking[cue.end() :]
    elif odd and (
        _cues("asking", language).search(asking) or _cues("options", language).search(asking)
    ):
        at = _gap(asking, language)
        verb = _cues("auxiliaries", language).match(
            main[odd.start : odd.end][:-3]
        )  # the "is" of "isn't"
        before = _cues("particles", language).sub("", asking[: at + odd.start])
        turned = before + (verb[0] if verb else "") + asking[at + odd.end :]
    else:
        wanted = Wanted.RANKED if _is_ranked(asking, language) else Wanted.TRUE
        return Stem(case, asking, wanted, of_statements, language)
    turned = re.sub(r"(?i)\ball(?= are\b|\W*$)", "which", _tidy(turned))
    return Stem(case, turned, Wanted.ODD_ONE_OUT, of_statements, language)


def as_statement(question: str, language: str) -> str:
    """ "Is A given in B?" as "A given in B": the check needs no grammar."""
    bare = _cues("true_or_false", language).sub("", question).strip(" ¿?:,-–") or question
    asking = bare[sentences(bare, Context(language=language))[-1][0] :].lstrip("¿")
    if verb := _cues("auxiliaries", language).match(asking):
        asking = asking[verb.end() :].lstrip()
    return f"{asking[:1].upper()}{asking[1:].rstrip('.')}."


def is_negative(question: str, language: str) -> bool:
    """As "Is it not given in pregnancy?" is, and "It is not given in pregnancy." is not."""
    asking = question[sentences(question, Context(language=language))[-1][0] :]
    main = _cues("asides", language).split(asking)[0]
    nots = read(main, Context(language=language)).negations(Negates.NOT)
    # Elsewhere a question has the order of a statement, so only its mark tells.
    if language != ENGLISH and "?" in asking:
        return bool(read(main, Context(language=language)).negations(DENYING))
    return bool(nots and (_cues("auxiliaries", language).match(main) or nots[0].start == 0))


def _main(asking: str, language: str) -> str:
    """Only the verb's own "not" counts: "in a child who is not dehydrated" is the patient's."""
    return _cues("asides", language).split(asking[_gap(asking, language) :])[0]


def _gap(asking: str, language: str) -> int:
    gap = _cues("asking", language).search(asking) or _cues("options", language).search(asking)
    return gap.end() if gap else 0


def _last_exception(asking: str, language: str) -> re.Match[str] | None:
    """In "all but for neonates", it is part of the question; at the end, it asks."""
    for cue in _cues("excepts", language).finditer(asking):
        rest = _cues("options", language).sub(
            "", _cues("asking", language).sub("", asking[cue.end() :])
        )
        if cue[0].isupper() or not _cues("sorts", language).sub("", rest).strip(" ?:.,_…"):
            return cue
    return None


def _is_ranked(asking: str, language: str) -> bool:
    return _cues("ranks", language).search(_cues("no_ranks", language).sub("", asking)) is not None


def _cues(name: str, language: str) -> re.Pattern[str]:
    return wording("choices", "stems", name, language=language)


def _tidy(text: str) -> str:
    return " ".join(text.split())
