"""Who was studied, in the paper's own words."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from vade.clinical.lists import ENGLISH, any_of, table, word_list, wording
from vade.clinical.quantities.numerals import spelt
from vade.workspaces.reviews.abstract import Part, Phrase, Sentence, says
from vade.workspaces.reviews.counts import Count

_ONE_PATIENT = re.compile(
    r"(?<!to )\b\d+[- ](?:year|month|week|day)[- ]old (?:[\w-]+ ){0,2}?"
    r"(?:man|woman|male|female|boy|girl|child|infant|patient)\b"
)
_RELATIVE = re.compile(r"\b(?:who|that|which|whom|whose)\b(?: [\w-]+){0,2} $|\b(?:and|or|had) $")
_OPENING = re.compile(r"(?:In|Of|Among|For|Out of) (?:[\w,-]+ ){0,4}")
_ASIDE = re.compile(r"(?: ?\([^()]*\)| ?\[[^\[\]]*\])?,? ?(?:\w+ly )?")
_TELLS = re.compile(r"\b(?:with|who|aged?|undergoing)\b")
_WORKERS = re.compile(r"(?<!completed)(?<!answered)(?<!returned) by (?:\w+ )?$")
_STOP = re.compile(r"[;?)]|\.$|(?<=\w{4})\. ")
_PAUSE = re.compile(r", (?!who|which|aged|with|and|or)")
_MOST_BEFORE = 5


@cache
def _people() -> re.Pattern[str]:
    lists = table("studies")["counted"]
    return any_of({*lists["people"], *lists["animals"]} - {"controls"})


def population(sentences: Sequence[Sentence], size: Count | None) -> Phrase | None:
    scored = [
        (score + _standing(phrase, size, sentence in sentences[-2:]) - 0.1 * min(number, 6), phrase)
        for number, sentence in enumerate(sentences)
        if sentence.is_own
        for score, phrase in _described(sentence, size)
    ]
    best, phrase = max(scored, key=lambda pair: pair[0], default=(0, None))
    if phrase is None or best <= 1:
        return None
    # Of "40 patients and 20 healthy volunteers", the volunteers alone are not who was studied.
    if size and size.phrase.sentence is phrase.sentence and phrase.start < size.phrase.end:
        text = phrase.sentence.text
        if first := _people().search(text, size.phrase.start, phrase.start):
            return Phrase(phrase.sentence, _start(text, first.start()), phrase.end)
        if " and " in text[size.phrase.start : phrase.start]:
            return Phrase(phrase.sentence, size.phrase.start, phrase.end)
    return phrase


def _standing(phrase: Phrase, size: Count | None, closes: bool) -> float:
    """How likely its place makes it the whole sample, and not a subgroup."""
    sentence = phrase.sentence
    if size and size.phrase.sentence is sentence:
        counted = phrase.start < size.phrase.end and size.phrase.start < phrase.end
        return 1.5 if counted else 0.5
    figures = re.search(r"%|\b[pP] ?[<=]", sentence.text)
    after_size = (
        size and sentence.at > size.phrase.sentence.at and sentence.part is not Part.METHODS
    )
    concludes = closes and after_size and not figures and says("present", sentence.text)
    if sentence.part is Part.CONCLUSION or concludes:
        # Whom a conclusion is for is who was studied only if anyone was.
        return -0.3 if size and size.kind == "people" else -9
    if says("participants", sentence.heading):
        return 1.5
    if sentence.part is Part.RESULTS or after_size or figures:
        return -2
    return 0.5 + 0.8 * bool(wording("studies", "counted", "enrolled").search(sentence.text))


def _described(sentence: Sentence, size: Count | None) -> Iterator[tuple[float, Phrase]]:
    """Each mention of people with the words that describe them, and how much those say."""
    text = sentence.text
    mentions = [*_ONE_PATIENT.finditer(text), *_people().finditer(text)]
    if size and size.kind == "things" and size.phrase.sentence is sentence:
        mentions += wording("studies", "counted", "things").finditer(
            text, size.phrase.start, size.phrase.end
        )
    for found in mentions:
        if text[found.end() : found.end() + 1] in ("'", "’", "-"):
            continue
        start = _start(text, found.start())
        if _WORKERS.search(text[:start]):
            continue
        aside = _ASIDE.match(text, found.end())
        qualifier = wording("studies", "population", "qualifiers").match(
            text, (aside or found).end()
        )
        bare = found[0].lower() in table("studies")["population"]["bare"]
        telling = found.re is _people() and not bare
        score = 1.0 * (start < found.start()) + 0.8 * telling + 2 * (found.re is _ONE_PATIENT)
        end = found.end()
        if qualifier and not text.startswith(("of whom", "of which"), qualifier.start()):
            vague = wording("studies", "population", "vague").fullmatch(qualifier[0])
            end = _end(text, qualifier.end(), opens=bool(_OPENING.fullmatch(text, 0, start)))
            score += 2 if not vague else 1.6 if _TELLS.search(text, found.end(), end) else 0.6
        # "Women" alone says who was studied only where they are counted.
        if score > 0.8 or (score >= 0.6 and size and size.phrase.sentence is sentence):
            yield score, Phrase(sentence, start, end)


def _start(text: str, noun: int) -> int:
    start = noun
    for word in reversed(list(re.finditer(r"\S+", text[:noun]))[-_MOST_BEFORE:]):
        plain = word[0].lower()
        numbered = plain in ("1", "2") and text[: word.start()].lower().endswith("type ")
        # "Low- to medium-risk" is one description.
        ranged = plain.endswith("-") or text[: word.start()].endswith("- ")
        if not (numbered or ranged) and (
            not re.fullmatch(r"[^\W_][\w/+-]*[^\W\d][\w+]*", plain)
            or (plain[0].isdigit() and re.search(r"\b(?:to|and|or) $", text[: word.start()]))
            or plain in word_list("stopwords")
            or _is_verb(plain, text[: word.start()])
            or wording("studies", "population", "empty").fullmatch(plain)
            or re.match(spelt(ENGLISH), plain, re.IGNORECASE)
        ):
            break
        start = word.start()
    return start


def _is_verb(word: str, before: str) -> bool:
    if "-" in word or wording("studies", "population", "participles").fullmatch(word):
        return False
    acts = re.search(r"\b(?:we|study|trial|authors|and|were|was)(?: \w+ly)? $", before, re.I)
    return word.endswith("ing") or (word.endswith("ed") and bool(acts))


def _end(text: str, at: int, *, opens: bool) -> int:
    """Where the description gives way to the sentence's verb. It never stops within brackets.

    One that `opens` its sentence, as in "Of 40 women with anaemia, half…", ends at its comma.
    """
    verbs = wording("studies", "population", "verbs").finditer(text, at)
    stops = [verb.start() for verb in verbs if not _RELATIVE.search(text, 0, verb.start())]
    stops += [s.start() for mark in [_STOP, *[_PAUSE] * opens] for s in mark.finditer(text, at)]
    closed = (s for s in sorted(stops) if text.count("(", at, s) <= text.count(")", at, s))
    return len(re.sub(r"(?: by| and| but)?[ ,]*$", "", text[: next(closed, None)]))
