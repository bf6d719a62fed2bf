"""The drugs, conditions and shorthand that a text names."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH, table, word_list
from vade.clinical.terms import fold
from vade.clinical.vocabulary.lexicon import Lexicon
from vade.clinical.vocabulary.listed import Listed, listed
from vade.clinical.vocabulary.packaged import packaged
from vade.clinical.vocabulary.phrases import Concept, Match, Phrase, key, scan, split, word_key
from vade.clinical.vocabulary.spelling import SHORTEST, Speller
from vade.clinical.vocabulary.word_for_word import aligned, in_english, is_foreign, pieces

SUFFIX = ".vocabulary"
"""Of an imported vocabulary's file."""

# What may stand between a phrase's words: "P. vivax" and "b.d." are one, "iron, zinc" are two.
_JOINT = re.compile(r"['’%]?\s*[-‐‑–/+&]?\s*|\.|(?<=\b\w)\.\s")
_CODE = re.compile(r"(?<![\w/.-])([A-Za-z]\d\d)(\.\d{1,4})?(?![\w/-]|\.\d)")
_PLACE = re.compile(r"\b[A-Z]\w+(?:[/–-]| [–-] | \()$")  # "Campinas-SP"
_SELDOM_BARE = "QSTUVWXYZ"
"""Without a decimal these are seldom codes: q12 is a dosing interval, T10 a vertebra."""


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    role: Role
    name: str
    """The preferred name. An abbreviation with several meanings is its own name."""
    forms: tuple[str, ...]
    """The ways a document may write the same thing, the name first."""
    parts: tuple[str, ...] = ()
    """The preferred names of a combination's ingredients."""


class Vocabulary:
    """Vade's lists, the data packages and whatever the user has imported into `user_folder`.

    Follows that folder as it changes, and is usable from several threads.
    """

    def __init__(self, user_folder: Path | None = None) -> None:
        self._folder = user_folder
        self._speller = Speller(packaged())
        self._sources = _Sources(())

    def mentions(self, text: str, language: str = ENGLISH) -> list[Mention]:
        """The longest phrases that name something, in order and without overlap.

        Their names are English, whatever the text's language.
        """
        if is_foreign(language):
            return self._through_english(text, language)
        sources = self._current()
        words = scan(text)
        keys = [word_key(word[1]) for word in words]
        codes = {code.start(): code for code in _CODE.finditer(text)}
        found: list[Mention] = []
        reached = 0
        for at, word in enumerate(words):
            if word.start() < reached:
                continue
            mention = sources.longest(text, words, keys, at)
            if mention is None and word.start() in codes:
                mention = sources.coded(codes[word.start()])
            if mention:
                found.append(mention)
                reached = mention.end
        return found

    def _through_english(self, text: str, language: str) -> list[Mention]:
        stretches = list(aligned(text, language))
        origins = [(start, end) for start, end, english in stretches for _ in english]
        found: list[Mention] = []
        for one in self.mentions("".join(english for _, _, english in stretches)):
            start, end = origins[one.start][0], origins[one.end - 1][1]
            before, after = origins[one.start - 1 : one.start], origins[one.end : one.end + 1]
            if origins[one.start] in before or origins[one.end - 1] in after:
                start, end = self._narrowed(text, start, end, one.name, language)
            written = text[start:end]
            # Other languages' abbreviations are in their word lists: "AS" is no artesunate there.
            foreign = one.role is not Role.DRUG or not (
                len(written) > 2 or _is_shared(text, start, end)
            )
            if foreign and len(written) < SHORTEST and in_english(written, language) == written:
                continue
            if not found or found[-1].end <= start:
                found.append(replace(one, start=start, end=end))
        return found

    def _narrowed(
        self, text: str, start: int, end: int, name: str, language: str
    ) -> tuple[int, int]:
        """The name's own words in a phrase that says more: "allergie à la pénicilline"."""
        words = scan(text[start:end])
        for length in range(1, len(words)):
            for first, last in zip(words, words[length - 1 :], strict=False):
                span = start + first.start(), start + last.end()
                english = in_english(text[span[0] : span[1]], language)
                if any(one.name == name for one in self.mentions(english)):
                    return span
        return start, end

    def correct(
        self, word: str, frequency: Callable[[str], int], language: str = ENGLISH
    ) -> str | None:
        """The word that was meant, or None if this one is a real word or the choice is in doubt.

        `frequency` tells how many of the library's passages hold a word. In another language
        only a drug is mended, as any other word would be made into an English one.
        """
        if not self.is_strange(word, language) or frequency(fold(word)):
            return None
        if language != ENGLISH:
            return self._speller.nearest_drug(fold(word))
        return self._speller.nearest(fold(word), frequency)

    def is_word(self, word: str) -> bool:
        """Whether it is English, or in the lists that come with Vade."""
        return self._speller.knows(fold(word))

    def is_strange(self, word: str, language: str = ENGLISH) -> bool:
        """Whether a word is long enough to judge, and in no dictionary and no vocabulary."""
        if is_foreign(language) and any(piece.english for piece in pieces(word, language)):
            return False
        word = fold(word)
        if len(word) < SHORTEST or not (word.isascii() and word.isalpha()):
            return False
        return not (
            self._speller.knows(word)
            or any(lexicon.has_word(word) for lexicon in self._current().imported)
            or self.mentions(word)
        )

    @property
    def state(self) -> tuple[tuple[Path, int], ...]:
        """Each imported vocabulary, and when it was changed."""
        files = sorted(self._folder.glob(f"*{SUFFIX}")) if self._folder else []
        return tuple((file, file.stat().st_mtime_ns) for file in files)

    def forget(self) -> None:
        """Drops the words that it has looked up."""
        self._sources.forget()

    def _current(self) -> "_Sources":
        if (state := self.state) != self._sources.state:
            self._sources = _Sources(state)
        return self._sources


class _Sources:
    """Every source of phrases, in tiers. The first tier that knows a phrase gives its meaning."""

    def __init__(self, state: tuple[tuple[Path, int], ...]) -> None:
        self.state = state
        self.imported = [Lexicon(file) for file, _ in state]
        # A clinic's own list ranks with ours, so that its meaning of "PID" is not overruled.
        local = [lexicon for lexicon in self.imported if lexicon.about().get("local")]
        published = [lexicon for lexicon in self.imported if lexicon not in local]
        self._tiers: list[Sequence[Listed | Lexicon]] = [
            [listed(), *local],
            published,
            [packaged()],
        ]
        self._look_up = lru_cache(maxsize=30_000)(self._search)
        self._meaning = lru_cache(maxsize=10_000)(self._read)

    def forget(self) -> None:
        self._look_up.cache_clear()
        self._meaning.cache_clear()

    def longest(
        self, text: str, words: list[re.Match[str]], keys: list[str], first: int
    ) -> Mention | None:
        found, last, phrase_key = None, first, keys[first]
        while True:
            tiers, continues = self._look_up(phrase_key)
            if tiers:
                written = tuple(word[1] for word in words[first : last + 1])
                if concept := self._meaning(phrase_key, written):
                    found = _mention(words[first].start(), words[last].end(), concept)
            last += 1
            if not continues or last == len(words):
                return found
            if not _JOINT.fullmatch(text, words[last - 1].end(), words[last].start()):
                return found
            phrase_key += f" {keys[last]}"

    def coded(self, written: re.Match[str]) -> Mention | None:
        """The condition behind an ICD-10 code. A national one (E11.65) reads as its parent."""
        code, before = (
            written[0].upper(),
            written.string[max(0, written.start() - 12) : written.start()],
        )
        in_doubt = code in word_list("not_codes") or (not written[2] and code[0] in _SELDOM_BARE)
        numbered = not word_list("numbered").isdisjoint(split(fold(before))[-1:])
        if numbered or (in_doubt and "icd" not in before.lower()):
            return None
        name = packaged().code(code[:5]) or packaged().code(code[:3])
        if name is None:
            return None
        concept = _adopted(Concept(Role.CONDITION, (name,)))
        return _mention(*written.span(), replace(concept, role=Role.CONDITION), code)

    def _search(self, phrase_key: str) -> tuple[list[list[Phrase]], bool]:
        answers = [[source.look_up(phrase_key) for source in tier] for tier in self._tiers]
        tiers = [[phrase for phrases, _ in tier for phrase in phrases] for tier in answers]
        continues = any(longer for tier in answers for _, longer in tier)
        return tiers if any(tiers) else [], continues

    def _read(self, phrase_key: str, written: tuple[str, ...]) -> Concept | None:
        for tier in self._look_up(phrase_key)[0]:
            if phrases := _closest(tier, written):
                concepts = [_adopted(phrase.concept) for phrase in phrases]
                text = phrases[0].text
                if len({concept.name for concept in concepts}) == 1:
                    forms = [form for concept in concepts for form in concept.forms]
                    # "AS" is artesunate in a question, but would be searched for as "as".
                    typed = [] if phrases[0].match is Match.CAPITALS else [text]
                    return replace(concepts[0], forms=_distinct([*forms, *typed]))
                roles = {concept.role for concept in concepts}
                meanings = [form for concept in concepts for form in concept.forms]
                role = roles.pop() if len(roles) == 1 else Role.TERM
                return Concept(role, _distinct([text, *meanings]))
        return None


def _is_shared(text: str, start: int, end: int) -> bool:
    """Whether two letters are a drug's in every language: not in "ALERGIA AL HUEVO"."""
    if text[start:end] not in table("languages")["drugs"].split():
        return False
    before, after = text[max(0, start - 24) : start], text[end : end + 24]
    beside = " ".join([*before.split()[-1:], *after.split()[:1]])
    return not (_PLACE.search(before) or beside.isupper())


def _adopted(concept: Concept) -> Concept:
    """A concept as our lists know its name or, if its own source gave no role, the packages."""
    name_key, written = key(concept.name), split(concept.name)
    ours = {p.concept for p in _closest(listed().look_up(name_key)[0], written)}
    if concept in ours or len(ours) > 1:
        return concept
    if ours:
        return ours.pop()
    if concept.role is Role.TERM:
        for phrase in _closest(packaged().look_up(name_key)[0], written):
            known = _adopted(phrase.concept)
            return replace(known, forms=_distinct([*known.forms, *concept.forms]))
    return concept


def _closest(phrases: Sequence[Phrase], written: Sequence[str]) -> list[Phrase]:
    """The phrases that fit the words. Those spelt exactly so rule out the rest."""
    fitting = [phrase for phrase in phrases if phrase.fits(written)]
    letters = list(map(fold, written))
    return [phrase for phrase in fitting if split(fold(phrase.text)) == letters] or fitting


def _distinct(forms: Sequence[str]) -> tuple[str, ...]:
    first = {fold(form): form for form in reversed(forms)}
    return tuple(dict.fromkeys(first[fold(form)] for form in forms))


def _mention(start: int, end: int, concept: Concept, *more: str) -> Mention:
    parts = tuple(_adopted(Concept(Role.DRUG, (part,))).name for part in concept.parts)
    return Mention(start, end, concept.role, concept.name, concept.forms + more, parts)
