"""A text as atoms: its numbers, the drugs and patients that it names, its denials and its words."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from vade.answer.checking.atom import Atom, Sort
from vade.answer.checking.values import Values
from vade.clinical.frame import Role
from vade.clinical.lists import lines, table, word_list, wording
from vade.clinical.terms import fold, stem, terms
from vade.clinical.vocabulary import Mention, Vocabulary

_WORD = re.compile(r"[^\W\d_][^\W_]*")
_LONGEST_PHRASE = 4  # words
Phrase = tuple[str, ...]


def _phrase(written: str) -> Phrase:
    return tuple(stem(fold(word)) for word in _WORD.findall(written))


@cache
def _paraphrases() -> dict[Phrase, frozenset[str]]:
    """Each phrase with the names of the lines that it is on."""
    found: dict[Phrase, frozenset[str]] = {}
    for number, line in enumerate(lines("paraphrases")):
        for phrase in map(_phrase, line.split(",")):
            found[phrase] = found.get(phrase, frozenset()) | {f"~{number}"}
    return found


@cache
def _contrasts() -> dict[Phrase, tuple[str, str]]:
    """Each phrase with its set and its member of the set."""
    return {
        _phrase(written): (family, member[0])
        for family, members in table("check")["contrasts"].items()
        for member in members
        for written in member
        if not written[0].isdigit()
    }


@cache
def stems_of(name: str) -> frozenset[str]:
    return frozenset(stem(word) for word in word_list(name))


def _keys(stems: Iterable[str]) -> frozenset[str]:
    own = frozenset(stems)
    return own.union(*(_paraphrases().get((word,), ()) for word in own))


def atoms(text: str, vocabulary: Vocabulary) -> list[Atom]:
    """In the order of the text. A character belongs to one atom at most, but for a combination."""
    mentions = vocabulary.mentions(text)
    # The numbers in "type 2 diabetes" and "5-fluorouracil" are no quantities.
    named = [m for m in mentions if m.role is not Role.TERM and _is_sure(text, m, vocabulary)]
    text = re.sub(r"(?<=\d)(?:st|nd|rd|th)\b|(?<=[a-z]{2})['’]s\b", _spaces, _blanked(text, named))
    values = Values(text)
    found = [atom for mention in named for atom in _named(text, mention)] + values.atoms
    rest = values.rest.replace("’", "'")
    for reader in _denials, _patients:
        found += (read := list(reader(rest)))
        rest = _blanked(rest, read)
    left = [
        m for m in mentions if m not in named and rest[m.start : m.end] == text[m.start : m.end]
    ]
    found += _words(rest, left)
    return sorted(found, key=lambda atom: atom.start)


def _spaces(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _blanked(text: str, parts: Iterable[Atom | Mention]) -> str:
    letters = list(text)
    for part in parts:
        letters[part.start : part.end] = " " * (part.end - part.start)
    return "".join(letters)


def _is_sure(text: str, mention: Mention, vocabulary: Vocabulary) -> bool:
    """Not so a phrase such as "severe malaria", whose first word has a rival of its own."""
    written = _phrase(text[mention.start : mention.end])
    if mention.role is Role.DRUG:
        return not wording("measures", "glucose", "names").fullmatch(mention.name)
    patients = table("patients")["populations"].values()
    whom = {_phrase(word) for group in patients for word in group["words"]}
    return written not in whom and not (len(written) > 1 and written[:1] in _contrasts())


def _named(text: str, mention: Mention) -> Iterator[Atom]:
    sort = Sort.DRUG if mention.role is Role.DRUG else Sort.CONDITION
    aliases = _keys(term for form in mention.forms for term in terms(form))
    for name in mention.parts or [mention.name]:
        family = mention.name if mention.parts else ""
        stems = frozenset(terms(name))
        yield Atom(sort, mention.start, mention.end, name, stems, aliases, family)


def _denials(text: str) -> Iterator[Atom]:
    excepting = [*wording("check", "exceptions").finditer(text)]
    yield from (Atom(Sort.EXCEPTION, *found.span(), found[0].lower()) for found in excepting)
    for found in wording("check", "denials").finditer(text):
        # "Unnecessary" both denies and says what is denied.
        said = _paraphrases().get(_phrase(found[0]), frozenset())
        if not re.match(r" (?:only|just)\b", text[found.end() :]):
            yield Atom(Sort.DENIAL, *found.span(), found[0].lower(), said)


def _patients(text: str) -> Iterator[Atom]:
    for name in table("patients")["populations"]:
        for found in wording("patients", "populations", name, "words").finditer(text):
            # A "pregnant woman" is one patient, and "woman" says more about sex than about age.
            if name != "adult" or _phrase(found[0]) not in _contrasts():
                stems = _keys(_phrase(found[0]))
                yield Atom(Sort.POPULATION, *found.span(), name, stems)
    for name, phrases in table("check")["routes"].items():
        for found in wording("check", "routes", name).finditer(text):
            yield Atom(Sort.ROUTE, *found.span(), name, _keys(terms(" ".join(phrases[:1]))))


def _words(text: str, mentions: list[Mention]) -> Iterator[Atom]:
    words = [*_WORD.finditer(text)]
    stems = [stem(fold(word[0])) for word in words]
    at = 0
    while at < len(words):
        length = next(
            n
            for n in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1)
            if n == 1 or _is_listed(text, words[at : at + n], tuple(stems[at : at + n]))
        )
        first, phrase = words[at], tuple(stems[at : at + length])
        start, end = first.start(), words[at + length - 1].end()
        lettered = at > 0 and fold(words[at - 1][0]) in word_list("lettered") and first[0].isupper()
        at += length
        if lettered and end - start <= 3:  # "Plan A", "class III"
            yield Atom(Sort.CONTRAST, start, end, first[0], family=stems[at - 2])
        elif length > 1 or fold(first[0]) not in word_list("stopwords"):
            yield _word(start, end, phrase, mentions)


def _is_listed(text: str, words: list[re.Match[str]], phrase: Phrase) -> bool:
    joined = re.fullmatch(r"\w+(?:[ -]\w+)*", text[words[0].start() : words[-1].end()])
    return (phrase in _paraphrases() or phrase in _contrasts()) and joined is not None


def _word(start: int, end: int, phrase: Phrase, mentions: list[Mention]) -> Atom:
    stems = _paraphrases().get(phrase, frozenset()) | {" ".join(phrase)}
    aliases: frozenset[str] = frozenset()
    for mention in mentions:
        if mention.start < end and start < mention.end:
            # Every word of "blood sugar" is a way to say "blood glucose".
            stems |= {f"={mention.name}"}
            aliases = _keys(term for form in mention.forms for term in terms(form))
    if phrase in _contrasts():
        family, member = _contrasts()[phrase]
        return Atom(Sort.CONTRAST, start, end, f"{family} {member}", stems, aliases, family)
    return Atom(Sort.WORD, start, end, " ".join(phrase), stems, aliases)
