"""Everything in a text that identifies someone."""

import re
from collections.abc import Iterable, Iterator, Sequence

from vade.clinical.lists import ENGLISH
from vade.clinical.quantities.units import dose_units
from vade.clinical.terms import fold
from vade.clinical.vocabulary import Vocabulary
from vade.workspaces.patients.deidentify.identifier import Identifier, Kind
from vade.workspaces.patients.deidentify.names import names, repeated
from vade.workspaces.patients.deidentify.numbers import numbers
from vade.workspaces.patients.deidentify.placeholders import merged, occurrences
from vade.workspaces.patients.deidentify.places import address_lines, places
from vade.workspaces.patients.deidentify.times import AGE_AFTER_NAME, times
from vade.workspaces.patients.deidentify.words import Words
from vade.workspaces.patients.notes.measurements import measurements


def identifiers(
    text: str, vocabulary: Vocabulary, known: Iterable[str] = (), language: str = ENGLISH
) -> list[Identifier]:
    """In order and without overlap. `known` holds the patient's names, numbers and address."""
    words = Words(text, vocabulary, language)
    results = bytearray(len(text))
    for one in measurements(text, language=language):
        results[one.end - 1] = 1
    guessed = [
        one
        for one in (*times(text, language), *numbers(text, language))
        if not results[one.end - 1]
    ]
    found = merged([*places(words), *guessed, *names(words), *_known(words, known)])
    found = merged([*found, *address_lines(words, found), *_following(text, found)])
    return list(_joined(text, found))


def identifiers_by_language(
    parts: Sequence[tuple[str, str]], vocabulary: Vocabulary, known: Sequence[str]
) -> list[Identifier]:
    """Of the joined parts, each a text and its language. A name found in one is sought in all."""
    languages = dict.fromkeys(language for _, language in parts)
    texts = {
        language: "".join(text if own == language else "\n" * len(text) for text, own in parts)
        for language in languages
    }

    def found(known: Sequence[str]) -> list[Identifier]:
        each = (identifiers(text, vocabulary, known, one) for one, text in texts.items())
        return sorted((one for own in each for one in own), key=lambda one: one.start)

    first, whole = found(known), "".join(text for text, _ in parts)
    names = [whole[one.start : one.end] for one in first if one.kind is Kind.NAME]
    return found([*known, *names]) if len(texts) > 1 else first


def _following(text: str, found: list[Identifier]) -> Iterator[Identifier]:
    """A great age after a name, and a postal code after a town, which can pass for a name."""
    for one in found:
        if one.kind is Kind.NAME and (age := AGE_AFTER_NAME.match(text, one.end)):
            yield Identifier(Kind.AGE, *age.span("age"))
        if one.kind in (Kind.NAME, Kind.PLACE) and (code := _POSTAL.match(text, one.end)):
            yield Identifier(Kind.PLACE, *code.span(1))


def _known(words: Words, known: Iterable[str]) -> Iterator[Identifier]:
    parts: dict[str, Kind] = {}
    for phrase in known:
        if not any(map(str.isdigit, phrase)):
            parts |= {fold(p): Kind.NAME for p in re.findall(r"[^\W\d_][\w'’]+", phrase)}
            if " " in phrase.strip() or not phrase.isascii():
                yield from occurrences(words.text, [phrase], Kind.NAME)
            if re.fullmatch(r"[\u3040-\u9fff]{2,}", phrase):  # Written without spaces around it.
                yield from (
                    Identifier(Kind.NAME, *f.span()) for f in re.finditer(phrase, words.text)
                )
        elif re.search(r"[^\W\d]{3} [^\W\d]{2}|\d [^\W\d]{3}", phrase):
            yield from occurrences(words.text, [phrase], Kind.PLACE)
        elif len(characters := [c for c in phrase if c.isalnum()]) >= 4:
            # However it is grouped, but never as part of a longer number or as an amount.
            spaced = r"[\s()./-]{0,2}".join(characters)
            pattern = (
                rf"(?<![^\W_])(?<!\d[.,]){spaced}(?![^\W_]|[.,]\d| ?{dose_units(ENGLISH).pattern})"
            )
            for found in re.finditer(pattern, words.text, re.IGNORECASE):
                yield Identifier(Kind.ID, *found.span())
    titles = {word.folded for word in words.all if word.has("title", "particle")}
    yield from repeated(words, {part: kind for part, kind in parts.items() if part not in titles})


def _joined(text: str, found: list[Identifier]) -> Iterator[Identifier]:
    """With the words of one name, or the parts of one place, made one."""
    last = None
    for one in found:
        if last and last.kind is one.kind and (one.kind, text[last.end : one.start]) in _JOINTS:
            last = Identifier(one.kind, last.start, one.end)
            continue
        if last:
            yield last
        last = one
    if last:
        yield last


_POSTAL = re.compile(r",? (?!(?:19|20)\d\d\b|\d+00\b)(\d{4,5})\.?\r?$", re.MULTILINE)
_JOINTS = {(Kind.NAME, " "), (Kind.NAME, "-"), (Kind.PLACE, " "), (Kind.PLACE, ", ")}
