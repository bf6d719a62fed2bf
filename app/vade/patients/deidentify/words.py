"""A text's words, each judged for whether it could be a name."""

import re
from dataclasses import dataclass
from functools import cache

from vade.clinical.lists import lines, word_list
from vade.clinical.terms import fold
from vade.clinical.vocabulary import Vocabulary
from vade.patients.notes.layout import segments
from vade.patients.notes.reading import Reader
from vade.patients.notes.wording import Phrases, data, phrases, tokens

_WORD = re.compile(
    r"(?<!\w)[^\W\d_][^\W\d_\u0300-\u036f]{0,40}(?:(?:[\u0300-\u036f]|-|['’](?![sS]\b))[^\W\d_]{0,30}){0,4}(?<![-'’])(?!\w)"
)
_INFLECTIONS = ("ed", "d", "ing", "ly", "ness")
_ENDINGS = (
    "tion",
    "sion",
    "ment",
    "ology",
    "ist",
    "ical",
    "ial",
    "ive",
    "ous",
    "ing",
    "ed",
    "ity",
    "ance",
    "ence",
    "scopy",
    "gram",
    "graphy",
    "ary",
    "ory",
    "ics",
    "tic",
    "ular",
    "able",
    "ure",
    "ness",
    "ally",
)


@dataclass
class Word:
    start: int
    end: int
    written: str
    opens: bool = False
    """It begins a sentence, an item or a field, where any word has a capital."""
    tags: frozenset[str] = frozenset()
    """The lists of identifiers.toml that hold it, or "relative", "town", "term" or "wording"."""
    closes: bool = True
    """It is the last word of the phrase that gave it those tags."""

    @property
    def folded(self) -> str:
        return fold(self.written)

    @property
    def capital(self) -> bool:
        return self.written[0].isupper()

    @property
    def shouted(self) -> bool:
        return len(self.written) > 1 and self.written.isupper()

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


@cache
def _more() -> Phrases:
    relatives = data("cues")["words"]
    return Phrases(
        {
            "town": ", ".join(lines("notes/towns")),
            "ordinary": ", ".join(lines("countries")).replace("|", ",").lower(),
            "wording": ", ".join(one["words"] for one in data("sections").values()),
            "relative": ", ".join(relatives[name] for name in ("female", "male", "relative")),
        }
    )


class Words:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text
        self.all = [Word(*found.span(), found[0]) for found in _WORD.finditer(text)]
        self._vocabulary = vocabulary
        self._small = {word.written for word in self.all if word.written.islower()}
        self._english: dict[str, bool] = {}
        self._tag()

    def _tag(self) -> None:
        text = self.text
        owner = {at: word for word in self.all for at in range(word.start, word.end)}

        def tag(start: int, end: int, tags: frozenset[str]) -> None:
            inside = [
                w
                for at in range(start, end)
                if (w := owner.get(at)) and w.start == at and w.end <= end
            ]
            for word in inside:
                word.tags |= tags

        among = tokens(text)
        for lists in (phrases("identifiers"), _more()):
            for at, end, tags in lists.scan(among):
                if tags:
                    tag(among[at].start, among[end - 1].end, tags)
                    for token in among[at : end - 1] if lists is not _more() else ():
                        if (
                            (word := owner.get(token.start))
                            and word.end < among[end - 1].start
                            and among[end - 1].word.isalpha()
                        ):
                            word.closes = False
        reader = Reader(text, self._vocabulary)
        for segment in segments(text):
            for unit in reader.units(segment.start, segment.end):
                if unit.term or unit.has("dose"):
                    tag(
                        unit.start,
                        unit.end,
                        frozenset({"term", "dosed"} if unit.detail else {"term"}),
                    )
                elif unit.tags - {"time", "date"}:
                    tag(unit.start, unit.end, frozenset({"wording"}))
        for mention in self._vocabulary.mentions(text):
            tag(mention.start, mention.end, frozenset({"term"}))
        for word in self.all:
            before = text[max(0, word.start - 12) : word.start].rstrip(" \t*_#\"“'‘")
            word.opens = (
                not before
                or before[-1] in ".!?:\n\r•|-–—>)(;/"
                or text[word.start - 2 : word.start] == "  "
            )

    def gap(self, at: int) -> str:
        """What stands between a word and the one before it; a line end before the first."""
        if not 0 < at < len(self.all):
            return "\n\n"
        return self.text[self.all[at - 1].end : min(self.all[at].start, self.all[at - 1].end + 40)]

    def is_listed(self, word: Word) -> bool:
        return any(part in word_list("notes/names") for part in word.folded.split("-"))

    def is_english(self, word: Word) -> bool:
        return all(
            self._knows(part) or self._knows(re.sub("[ao]e", "e", part).replace("is", "iz"))
            for part in re.split("[-'’]", word.folded)
            if part
        )

    def is_common(self, word: Word) -> bool:
        """Whether it is an everyday or clinical word. The English list holds names as well."""
        if word.tags - {"town", "particle"} or word.folded in word_list("stopwords"):
            return True
        if not self.is_english(word):
            return False
        stem = word.folded.rpartition("-")[2]
        stems = {stem, stem.removesuffix("s"), stem.removesuffix("e")}
        return (
            word.folded in self._small
            or (len(stem) > 5 and stem.removesuffix("s").endswith(_ENDINGS))
            or (
                len(stem) > 3
                and any(self._knows(one + ending) for one in stems for ending in _INFLECTIONS)
            )
        )

    def _knows(self, word: str) -> bool:
        if word not in self._english:
            self._english[word] = self._vocabulary.is_word(word)
        return self._english[word]
