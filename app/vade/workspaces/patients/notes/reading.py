"""What a note has beyond any clinical text: its dates, its doses and medicines that no list has."""

from bisect import bisect_left
from collections.abc import Callable
from datetime import timedelta

from vade.clinical.assertion.findings import Term, said
from vade.clinical.assertion.mention import Kind
from vade.clinical.assertion.units import Timed, UnitReader
from vade.clinical.lists import word_list
from vade.clinical.tokens import Token
from vade.clinical.vocabulary import Vocabulary
from vade.system.clock import earliest_today
from vade.workspaces.patients.notes.dates import dates, own_date
from vade.workspaces.patients.notes.doses import dose_end, dose_phrases, dose_tags, dose_words
from vade.workspaces.patients.notes.facts import WrittenDate
from vade.workspaces.patients.notes.wording import data, form, noted

_RECENT = timedelta(days=14)
"""What happened this soon before a note is part of what the note is about."""
_LENGTHS = {"day": timedelta(), "month": timedelta(days=30), "year": timedelta(days=365)}
_UNTIL = r"(?:\b<until>|\d\d ?(?:[-–]|<to>)) ?\Z"


class Reader(UnitReader):
    """Reads the sentences of one note. Without a vocabulary it finds cues and no findings."""

    def __init__(
        self,
        text: str,
        language: str,
        vocabulary: Vocabulary | None = None,
        day_first: bool | None = None,
    ) -> None:
        super().__init__(text, noted(language), vocabulary)
        self.language = language
        self.dates = dates(text, day_first, language)
        self.written = own_date(text, self.dates, language)

    def dates_in(self, start: int, end: int) -> list[WrittenDate]:
        first, last = (bisect_left(self.dates, at, key=lambda d: d.start) for at in (start, end))
        return self.dates[first:last]

    def _terms(self, words: list[Token], plain: set[int]) -> dict[int, Term]:
        if not self._vocabulary:
            return {}
        named = super()._terms(words, plain)
        return named | _unlisted_medicines(
            self.text, words, plain, named, self._is_strange, self.language
        )

    def _timed(self, start: int, end: int) -> list[Timed]:
        dated = [(one.start, one.end, self._meaning(one)) for one in self.dates_in(start, end)]
        return super()._timed(start, end) + dated

    def _dose(self, words: list[Token], at: int, stops: set[int]) -> tuple[int, set[str], str]:
        if (end := dose_end(words, at, stops, self.language)) == at:
            return at, set(), ""
        needed = {"needed:ahead"} if "needed" in dose_tags(words[at:end], self.language) else set()
        return end, {"dose", *needed}, dose_words(self.text[words[at].start : words[end - 1].end])

    def _meaning(self, one: WrittenDate) -> str:
        today = max(self.written.readings) if self.written else earliest_today()
        before = self.text[max(0, one.start - 24) : one.start].lower()
        last = max(one.readings) + _LENGTHS[one.precision]
        if form(_UNTIL, self.language).search(before):
            return "time date " + ("stopped:back previous:back" if last < today else "takes:back")
        # In a note without a date of its own, a full date may well be that of the visit.
        since = form(r"<since> \Z", self.language).search(before)
        if since or (one.precision == "day" and not self.written):
            return "time date"
        over = min(one.readings) <= today if one.precision == "year" else last < today - _RECENT
        return "time date when:either" if over else "time date"


def _unlisted_medicines(
    text: str,
    words: list[Token],
    plain: set[int],
    named: dict[int, Term],
    is_strange: Callable[[str], bool],
    language: str,
) -> dict[int, Term]:
    """Those that no list knows: "Tab Zerodol", "Xylora 10 mg bd"."""
    taken = {n for at, term in named.items() for n in range(at, term.end)}
    doses = {at: (end, tags) for at, end, tags in dose_phrases(language).scan(words)}
    forms = {end for end, tags in doses.values() if "form" in tags}
    endings = tuple(word_list("drug_endings", language))
    found = {}
    for at in sorted(plain - taken):
        word = words[at]
        if len(word.word) < 3 or at not in doses or doses[at][1] or at - 1 in taken:
            continue
        formed = at in forms or (at - 1 in forms and words[at - 1].word == ".")
        dose = words[at + 1 : dose_end(words, at + 1, named, language)]
        counted = bool(dose) and dose[0].word[0].isalnum()
        dosed = counted and dose[0].word[0].isdigit() and "strength" in dose_tags(dose, language)
        if formed and word.written[0].isupper():
            medicine = counted or is_strange(word.word)
        else:
            before = " ".join(one.word for one in words[max(0, at - 2) : at])
            # "Taking Wanjiku to school" is no prescription.
            carried = any(one.word in ("to", "home", "back") for one in words[at + 1 : at + 2])
            taken_in = before.endswith(tuple(data("doses", language)["taking"])) and not carried
            medicine = (dosed or taken_in or word.word.endswith(endings)) and is_strange(word.word)
        if medicine:
            found[at] = Term(at + 1, Kind.MEDICINE, said(text, word.start, word.end))
    return found
