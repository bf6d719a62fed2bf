"""A text's words, each with what the lists know of it."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import cache

from vade.clinical.languages import knows
from vade.clinical.lists import ENGLISH, lines, table, word_list
from vade.clinical.terms import fold
from vade.clinical.tokens import Phrases, listed, tokens
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.word_for_word import is_foreign, pieces
from vade.workspaces.patients.notes import Kind, findings
from vade.workspaces.patients.notes.reading import Reader
from vade.workspaces.patients.notes.wording import data, phrases

_WORD = re.compile(
    r"(?<!\w)(?![dl]['’][A-ZÀ-Ý])[^\W\d_]{1,40}(?:(?:[\u0300-\u036f]|-|['’](?![sS]\b))[^\W\d_]{0,30}){0,4}"
    r"(?<![-'’])(?!\w)"
)
_INFLECTIONS = ("ed", "d", "ing", "ly", "ness", "ful")
_OPENERS = frozenset(".!?:;\n\r•|-–—>()[]/")


@dataclass
class Word:
    start: int
    end: int
    written: str
    folded: str = ""
    gap: str = "\n\n"
    """What stands between it and the word before."""
    tags: frozenset[str] = frozenset()
    """The lists of identifiers.toml that hold it; "relative", "town" or "name"; "term" for a
    clinical term, "dosed" for a medicine with its dose, "wording" for a cue or a heading."""
    closes: bool = True
    """It is the last word of the phrase that gave it those tags."""

    @property
    def capital(self) -> bool:
        return self.written[:1].isupper()

    @property
    def shouted(self) -> bool:
        return len(self.written) > 1 and self.written.isupper()

    @property
    def is_initial(self) -> bool:
        return len(self.written) == 1 and self.capital

    @property
    def opens(self) -> bool:
        """Whether it begins a sentence, an item or a field, where any word has a capital."""
        mark = self.gap.rstrip(" \t*_#\"“'‘")[-1:]
        return mark in _OPENERS or mark.isdigit() or self.gap.endswith(("  ", "\t"))

    @property
    def is_taken(self) -> bool:
        """Whether a list gives it a meaning that is no name."""
        return bool(self.tags - {"town", "name", "particle", "street", "everyday"})

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


_NOTHING = Word(0, 0, "", tags=frozenset({"wording"}))


@cache
def _borrowed(language: str) -> Phrases:
    relatives = table("cues", language)["words"]
    return Phrases(
        {
            "town": ", ".join(lines("notes/towns")),
            "ordinary": ", ".join(lines("countries", language)).replace("|", ",").lower(),
            "wording": ", ".join(one["words"] for one in data("sections", language).values()),
            "relative": ", ".join(relatives[name] for name in ("female", "male", "relative")),
        }
    )


@cache
def _affixes(name: str) -> tuple[str, ...]:
    return tuple(listed(data("identifiers", ENGLISH)["affixes"][name]))


def is_word(word: str, vocabulary: Vocabulary, language: str) -> bool:
    return vocabulary.is_word(word) or _is_own(word, language)


def _is_own(word: str, language: str) -> bool:
    """Whether it is in the lists of a language other than English."""
    if not is_foreign(language):
        return False
    # A short name too often has the stem of some word.
    inflected = len(word) > 7 and all(one.english for one in pieces(word.lower(), language))
    return inflected or all(knows(language, part) for part in re.split("[-'’]", fold(word)))


class Words:
    def __init__(self, text: str, vocabulary: Vocabulary, language: str) -> None:
        self.text, self.language = text, language
        self.all: list[Word] = []
        for found in _WORD.finditer(text):
            word = Word(*found.span(), found[0], fold(found[0]))
            if self.all:
                word.gap = text[max(self.all[-1].end, word.start - 40) : word.start]
            first, *rest = word.written.split("-")
            parts = [first, *(part for part in rest if part[:1].isupper())]
            if not word_list("notes/names").isdisjoint(map(fold, parts)):
                word.tags = frozenset({"name"})
            self.all.append(word)
        self._starts = [word.start for word in self.all]
        self._small = {word.folded for word in self.all if word.written.islower()}
        self._knows = cache(vocabulary.is_word)
        self._vocabulary = vocabulary
        self._tag_lists()
        self._tag_clinical(vocabulary)

    def __getitem__(self, at: int) -> Word:
        """Past either end, a word that is no name and joins nothing."""
        return self.all[at] if 0 <= at < len(self.all) else _NOTHING

    def within(self, start: int, end: int) -> list[Word]:
        inside = self.all[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        return [word for word in inside if word.end <= end]

    def _tag(self, start: int, end: int, *tags: str) -> None:
        for word in self.within(start, end):
            word.tags |= set(tags)

    def _tag_lists(self) -> None:
        among = tokens(self.text)
        for lists in (phrases("identifiers", self.language), _borrowed(self.language)):
            for at, end, tags in lists.scan(among):
                inside = self.within(among[at].start, among[end - 1].end) if tags else []
                for word in inside:
                    word.tags |= tags
                    word.closes &= word is inside[-1] or lists is _borrowed(self.language)

    def _tag_clinical(self, vocabulary: Vocabulary) -> None:
        for mention in vocabulary.mentions(self.text, self.language):
            self._tag(mention.start, mention.end, "term")
        for unit in Reader(self.text, self.language).units(0, len(self.text)):
            if unit.tags - {"time", "date"} and not unit.has("time"):
                self._tag(unit.start, unit.end, "wording")
        for one in findings(self.text, vocabulary, language=self.language):
            dosed = one.kind is Kind.MEDICINE and one.detail[:1].isdigit()
            inside = self.within(one.start, one.end)
            # A signature under a list can be read as its last item, so a name stays a name.
            signed = any(word.has("name") for word in inside) or (
                len(inside) > 1 and all(word.capital and not word.tags for word in inside)
            )
            if dosed or not signed:
                self._tag(one.start, one.end, "term", *["dosed"] * dosed)

    def is_english(self, word: Word) -> bool:
        parts = filter(None, re.split("[-'’]", word.folded))
        american = (re.sub("[ao]e", "e", word.folded), re.sub("is(?=e|ing|at)", "iz", word.folded))
        if _is_own(word.written, self.language):
            return True
        return all(map(self._knows, parts)) or (
            len(word.folded) > 6 and any(map(self._knows, american))
        )

    def is_unknown(self, word: Word) -> bool:
        """Whether it is in no list, and is no misspelling of a word that is."""
        if len(word.written) < 4 or self.is_english(word) or self.is_common(word):
            return False
        return len(word.written) < 7 or not self._vocabulary.correct(word.folded, lambda _: 0)

    def is_inflected(self, word: Word) -> bool:
        """Whether it takes endings, as names do not."""
        stem = word.folded.rpartition("-")[2]
        stems = {stem, stem.removesuffix("s"), stem.removesuffix("e")}
        forms = (one + ending for one in stems for ending in _INFLECTIONS)
        return len(stem) > 2 and any(map(self._knows, forms))

    def is_common(self, word: Word) -> bool:
        """Whether it is an everyday or clinical word. The English list holds names as well."""
        folded = word.folded
        if word.is_taken or word.has("street") or folded in word_list("stopwords"):
            return True
        if _is_own(word.written, self.language) and not word.has("name"):
            return True
        if not self.is_english(word):
            rests = (folded[len(p) :] for p in _affixes("beginnings") if folded.startswith(p))
            built = any(len(rest) > 4 and self._knows(rest) for rest in rests)
            return built or (len(folded) > 7 and folded.endswith(_affixes("clinical")))
        derived = len(folded) > 5 and folded.removesuffix("s").endswith(_affixes("endings"))
        return folded in self._small or derived or (len(folded) > 3 and self.is_inflected(word))
