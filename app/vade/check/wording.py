"""A text as atoms: its numbers, the drugs and patients that it names, its denials and its words."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest

from vade.check.atom import Atom, Sort
from vade.check.phrasebook import ORDINAL, WORD, Phrase, Phrasebook, phrasebook
from vade.check.values import Values
from vade.clinical.assertion.negations import DENYING, OPPOSING, Negates
from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH, table, word_list
from vade.clinical.population.groups import groups, words_of
from vade.clinical.terms import fold, terms
from vade.clinical.vocabulary import Mention, Vocabulary

_CODE = re.compile(r"\b[A-Z]+-\d+\b(?![.,/]\d)")  # "CURB-65"
_TOUCHING = 20  # characters
_LONGEST_PHRASE = 4  # words


def atoms(text: str, vocabulary: Vocabulary, book: Phrasebook) -> list[Atom]:
    """In the order of the text. A character belongs to one atom at most, but for a combination."""
    text = book.pattern("numbering").sub(spaces, text)
    codes = {code.start(): code.end() for code in _CODE.finditer(text)}
    grades = [] if book.is_english else list(_grades(text, book))
    text = _blanked(text, grades)
    mentions = [
        m for m in vocabulary.mentions(text, book.language) if m.end >= codes.get(m.start, 0)
    ]
    # The numbers in "type 2 diabetes" and "5-fluorouracil" are no quantities.
    named = [m for m in mentions if m.role is not Role.TERM and _is_sure(text, m, book)]
    written = text
    text = book.pattern("endings").sub(spaces, _blanked(text, named))
    found = [Atom(Sort.WORD, *code.span(), fold(code[0])) for code in _CODE.finditer(text)]
    values = Values(ORDINAL.sub(spaces, _blanked(text, found)), book)
    found += (
        [atom for mention in named for atom in _named(written, mention, book)]
        + values.atoms
        + grades
    )
    rest = values.rest.replace("’", "'")
    for ordinal in ORDINAL.finditer(text):
        rest = rest[: ordinal.start()] + ordinal[0] + rest[ordinal.end() :]
    for reader in _denials, _patients:
        found += (read := list(reader(rest, book)))
        rest = _blanked(rest, (atom for atom in read if not _has_sex(atom, book)))
    left = [
        m for m in mentions if m not in named and rest[m.start : m.end] == text[m.start : m.end]
    ]
    found += _words(rest, left, book)
    found.sort(key=lambda atom: atom.start)
    _set_aside(written, found, book)
    return found


def _grades(text: str, book: Phrasebook) -> Iterator[Atom]:
    """Read first, or the "no" of "malaria no complicada" would deny its whole clause."""
    return (
        _word(text, *g.span(), book.phrase_of(g[0]), [], book) for g in book.grades.finditer(text)
    )


def _is_absent(text: str, atom: Atom, before: Atom, book: Phrasebook) -> bool:
    """As in "not taking warfarin" and "except in children"."""
    reading, near = book.read(text), max(0, atom.start - _TOUCHING)
    if not any(near <= one.start < atom.start for one in reading.negations(~Negates.ADVICE)):
        return False
    if before.sort is Sort.EXCEPTION and not book.terms(text[before.end : atom.start]):
        return True
    assertion = reading.assertion(atom.start, atom.end)
    start, end = assertion.cue
    return assertion.denied and start < atom.start and not book.terms(text[end : atom.start])


def _set_aside(text: str, found: list[Atom], book: Phrasebook) -> None:
    """Marks the drugs, routes and patients that are named without being the subject."""
    drugs = {atom.family or atom.key for atom in found if atom.sort is Sort.DRUG}
    for before, atom, after in zip([None, *found], found, [*found[1:], None], strict=False):
        if before and atom.sort in (Sort.ROUTE, Sort.POPULATION, Sort.DRUG):
            atom.aside = _is_absent(text, atom, before, book)
        dosed = after and after.is_dose and not text[atom.end : after.start].strip(" (")
        if atom.sort is Sort.DRUG and len(drugs) > 1 and not dosed:
            listed = (
                before
                and before.sort is Sort.COMPANION
                and book.pattern("drug_list").fullmatch(text[before.end : atom.start])
            )
            if listed or book.pattern("beside_a_drug").search(
                text, max(0, atom.start - 45), atom.start
            ):
                atom.sort = Sort.COMPANION


def spaces(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _blanked(text: str, parts: Iterable[Atom | Mention]) -> str:
    letters = list(text)
    for part in parts:
        letters[part.start : part.end] = " " * (part.end - part.start)
    return "".join(letters)


def _is_sure(text: str, mention: Mention, book: Phrasebook) -> bool:
    """Not so a phrase such as "severe malaria", whose first word has a rival of its own."""
    written = book.phrase_of(text[mention.start : mention.end])
    if mention.role is Role.DRUG:
        return not phrasebook(ENGLISH).names("glucose").fullmatch(mention.name)
    names = table("population")["groups"]
    whom = {
        book.phrase_of(word)
        for name in names
        for word in words_of(name, "words", language=book.language)
    }
    graded = book.contrasts.get(written[:1], ("",))[0] in ("severity", "course")
    return written not in whom and not (len(written) > 1 and graded)


def _named(text: str, mention: Mention, book: Phrasebook) -> Iterator[Atom]:
    sort = Sort.DRUG if mention.role is Role.DRUG else Sort.CONDITION
    aliases = _aliases(text, mention, book)
    written = fold(text[mention.start : mention.end])
    # Doses pair off with a combination's parts in the order in which these are written.
    for name in sorted(mention.parts, key=lambda p: written.find(fold(p)[:3])) or [mention.name]:
        family = mention.name if mention.parts else ""
        stems = frozenset(terms(name))
        yield Atom(sort, mention.start, mention.end, name, stems, aliases, family)


def _aliases(text: str, mention: Mention, book: Phrasebook) -> frozenset[str]:
    """The vocabulary's other names are English, and no words of another language's text."""
    forms = mention.forms if book.is_english else [text[mention.start : mention.end]]
    return book.with_paraphrases(term for form in forms for term in book.terms(form))


def _denials(text: str, book: Phrasebook) -> Iterator[Atom]:
    found = book.read(text).negations(~(Negates.EMPTY | Negates.SHORTFALL))
    for one, following in zip_longest(found, found[1:]):
        word = text[one.start : one.end].lower()
        if following and following.undoes:
            yield Atom(Sort.WORD, one.start, following.end, "not denied")
        elif one.undoes or book.pattern("only").match(text, one.start):  # "ne doit être ... que"
            continue
        elif one.sort in OPPOSING and not (
            one.sort in DENYING
            and book.opening("having", text[one.end :])
            and book.ending("people", text[: one.start])
        ):
            # "Unnecessary" both denies and says what is denied.
            said = book.paraphrases.get(book.phrase_of(word), frozenset())
            yield Atom(Sort.DENIAL, one.start, one.end, word, said)
        else:
            yield Atom(Sort.EXCEPTION, one.start, one.end, word)


def _has_sex(atom: Atom, book: Phrasebook) -> bool:
    """ "Girl" is two atoms: a child, and female."""
    return atom.sort is Sort.POPULATION and any((word,) in book.contrasts for word in atom.stems)


def _patients(text: str, book: Phrasebook) -> Iterator[Atom]:
    for group in (group for group in groups(text, book.language) if not group.implied):
        said = text[group.start : group.end]
        # A "pregnant woman" is one patient.
        expecting = group.name == "adult" and book.pattern("expecting").match(text, group.start)
        if not (
            expecting or book.pattern("fertile").search(text, max(0, group.start - 20), group.end)
        ):
            kinds = {f"~{n}" for n in ("woman", "baby") if book.pattern(n).search(said)}
            stems = book.with_paraphrases(book.phrase_of(said)) | kinds
            yield Atom(
                Sort.POPULATION, group.start, group.end, group.name, stems, family=group.relative
            )
    for name in book.table["routes"]:
        for found in book.cues("routes", name).finditer(text):
            needle = ["inject"] * name.startswith(("intra", "subcut"))
            yield Atom(
                Sort.ROUTE,
                *found.span(),
                name,
                book.with_paraphrases([*book.terms(" ".join(book.table["routes"][name])), *needle]),
            )


def _words(text: str, mentions: list[Mention], book: Phrasebook) -> Iterator[Atom]:
    words = [*WORD.finditer(text)]
    stems = [book.stem(word[0]) for word in words]
    at = 0
    while at < len(words):
        length = next(
            n
            for n in range(min(_LONGEST_PHRASE, len(words) - at), 0, -1)
            if n == 1 or _is_listed(text, words[at : at + n], tuple(stems[at : at + n]), book)
        )
        first, phrase = words[at], tuple(stems[at : at + length])
        start, end = first.start(), words[at + length - 1].end()
        lettered = (
            at > 0
            and fold(words[at - 1][0]) in word_list("lettered", book.language)
            and first[0].isupper()
        )
        at += length
        if lettered and end - start <= 3:  # "Plan A", "class III"
            yield Atom(Sort.CONTRAST, start, end, first[0], frozenset(phrase), family=stems[at - 2])
        elif (
            length > 1
            or not book.is_small(first[0])
            or book.pattern("not_small").match(text, start)
        ):
            yield _word(text, start, end, phrase, mentions, book)


def _is_listed(text: str, words: list[re.Match[str]], phrase: Phrase, book: Phrasebook) -> bool:
    joined = re.fullmatch(r"\w+(?:[ '-]\w+)*", text[words[0].start() : words[-1].end()])
    listed = any(
        phrase in phrases for phrases in (book.paraphrases, book.contrasts, book.implications)
    )
    return listed and joined is not None


def _word(
    text: str, start: int, end: int, phrase: Phrase, mentions: list[Mention], book: Phrasebook
) -> Atom:
    stems = book.paraphrases.get(phrase, frozenset()) | {" ".join(phrase)}
    # The words of "lymph node" are still there for a claim that says "node".
    aliases = frozenset(phrase) - book.small_stems if len(phrase) > 1 else frozenset()
    if book.pattern("only").match(text, start):
        stems |= {"~only"}
    if not book.is_english:
        # Or "complicada" would be found in "no complicada", and "comidas" in the "antes" before it.
        aliases, mentions = frozenset(), [] if phrase in book.contrasts else mentions
    for mention in mentions:
        if mention.start < end and start < mention.end:
            # Every word of "blood sugar" is a way to say "blood glucose".
            stems |= {f"={mention.name}"}
            aliases |= _aliases(text, mention, book) if book.is_english else set()
    if phrase in book.contrasts and not book.cues("not_contrasts").fullmatch(text[start:end]):
        family, member = book.contrasts[phrase]
        return Atom(Sort.CONTRAST, start, end, f"{family} {member}", stems, aliases, family)
    neutral = all(word in book.neutral_stems for word in phrase)
    return Atom(Sort.WORD, start, end, " ".join(phrase), stems, aliases, is_neutral=neutral)
