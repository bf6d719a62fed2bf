"""The problems, medicines and allergens that a sentence names."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import takewhile

from vade.clinical.assertion.mention import Kind
from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH, table
from vade.clinical.tokens import Phrases, Token, key, listed, tokens
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.word_for_word import in_english, is_foreign, pieces

_SORTS = ("symptom", "episode", "lasting", "unsorted")
_LISTS = (*_SORTS, "allergen", "medicine", "operation", "of_site", "named", "not_problems")
_MOST_SITES = 3
_LONGEST = 5  # tokens of another language's name
_SHORTEST = 5  # letters of a word that is the same in English, and not by chance


@dataclass(frozen=True)
class Term:
    end: int
    """The token after its last."""
    kind: Kind
    name: str
    sort: str = ""
    """For a problem, one of `_SORTS` or "operation"; "allergen" if it is only ever that."""
    parts: tuple[str, ...] = ()


@cache
def _lexicon() -> Phrases:
    """The lists of problems.toml, tagged "list=name"."""
    plural = table("problems")["plural"]
    lists = {"site=": ", ".join(site + plural for site in listed(table("problems")["site"]))}
    for sort in _LISTS:
        for entry in listed(table("problems")[sort]):
            name, *others = (form.strip() for form in entry.split("="))
            # A name's capitals are for show; another form's say that it counts only so.
            forms = [name if name.isupper() else name.lower(), *others]
            lists[f"{sort}={name}"] = ", ".join(form + plural for form in forms)
    return Phrases(lists)


def _entry(words: list[Token], at: int, language: str) -> tuple[int, dict[str, str]]:
    if is_foreign(language):
        following = takewhile(_is_worded, words[at : at + _LONGEST])
        length, tags = _through_english(tuple(word.written for word in following), language)
        end = at + length
    else:
        end, tags = _lexicon().longest(words, at)
    return end, dict(tag.split("=") for tag in sorted(tags))


def _is_worded(word: Token) -> bool:
    return word.word[0].isalpha() or word.word == "'"


@lru_cache(maxsize=4096)
def _through_english(written: tuple[str, ...], language: str) -> tuple[int, frozenset[str]]:
    """How many of the words are one entry's, and its tags. Its words may be the other way round."""
    for length in range(len(written), 0, -1):
        own = " ".join(written[:length])
        # An article has no English, and is no part of the name beside it.
        if not all(_english(written[at], language) for at in (0, length - 1)):
            continue
        english = in_english(own, language)
        if english == own and len(own) < _SHORTEST and not next(pieces(own, language)).english:
            continue  # "Ça" is no cancer.
        said = tokens(english)
        for words in said, [word for word in reversed(said) if word.word != "of"]:
            end, tags = _lexicon().longest(words, 0)
            if tags and end == len(words) and (words is said or len(words) > 1):
                return length, tags
    return 1, frozenset()


@lru_cache(maxsize=20_000)
def _english(word: str, language: str) -> str:
    return in_english(word, language)


@cache
def _names(name: str) -> frozenset[tuple[str, ...]]:
    return frozenset(key(entry.split("=")[0]) for entry in listed(table("problems")[name]))


def _listed_sort(words: tuple[str, ...]) -> str | None:
    return next((sort for sort in _SORTS if words in _names(sort)), None)


def sort_of(name: str) -> str:
    """Of a problem's name, which is English whatever the text's language."""
    words = key(name)
    if sort := _listed_sort(words):
        return sort
    if sort := table("problems")["first_words"].get(words[0]):
        return str(sort)
    operations = tuple(table("problems")["operations"].split())
    if words[-1].endswith(operations) or "operation" in _entry(tokens(words[-1]), 0, ENGLISH)[1]:
        return "operation"
    endings = (_listed_sort(words[at:]) for at in range(1, len(words)))
    return next(filter(None, endings), "unsorted")


def is_reaction(name: str) -> bool:
    return not _names("reaction").isdisjoint([key(name), key(name)[-1:]])


def said(text: str, start: int, end: int) -> str:
    """A name in the note's own words, in small letters unless it may be an abbreviation."""
    words = text[start:end].split()
    return " ".join(w if len(w) <= 5 and not w[1:].islower() else w.lower() for w in words)


def terms(
    text: str, words: list[Token], plain: set[int], vocabulary: Vocabulary | None, language: str
) -> dict[int, Term]:
    """By first token. `plain` holds the tokens that are no cue and no word of grammar."""
    known = _mentioned(text, words, vocabulary, language) if vocabulary else {}
    found: dict[int, Term] = {}
    sites: dict[int, int] = {}
    at = reached = previous = 0
    while at < len(words):
        end, lists = _entry(words, at, language)
        term = _chosen(known.get(at), end, lists)
        term = term or (None if lists else _by_ending(words, at, language))
        first = at
        while first in sites and first > reached and at - first < _MOST_SITES:
            first = sites[first]
        if term and term.kind is not Kind.PROBLEM:
            first = at
        elif not term and (head := lists.get("named") or lists.get("of_site")):
            if is_foreign(language):
                term = _headed(words, end, head, "named" in lists, plain, known, language)
            elif first == at and "named" in lists:
                # "Lynch syndrome", "Graves' disease", "iron deficiency"
                drug = reached == at and previous in found and found[previous].kind is Kind.MEDICINE
                before = at - 2 if words[at - 1].word in ("'", "’") else at - 1
                first = (
                    previous if drug else before if before in plain and before >= reached else at
                )
            term = Term(end, Kind.PROBLEM, head) if first < at else term
        if "not_problems" in lists:
            at = end
        elif term:
            found[first] = _completed(text, words, first, at, term, known, language)
            at = reached = found[first].end
            previous = first
        elif (
            "site" in lists and not is_foreign(language) and known.keys().isdisjoint(range(at, end))
        ):
            sites[end], at = at, end
        else:
            at += 1
    return found


def _mentioned(
    text: str, words: list[Token], vocabulary: Vocabulary, language: str
) -> dict[int, Term]:
    offset = words[0].start
    firsts = {word.start - offset: at for at, word in enumerate(words)}
    lasts = {word.end - offset: at for at, word in enumerate(words)}
    kinds = {Role.DRUG: Kind.MEDICINE, Role.CONDITION: Kind.PROBLEM}
    return {
        firsts[one.start]: Term(lasts[one.end] + 1, kinds[one.role], one.name, parts=one.parts)
        for one in vocabulary.mentions(text[offset : words[-1].end], language)
        if one.role in kinds and one.start in firsts and one.end in lasts
    }


def _chosen(known: Term | None, end: int, lists: dict[str, str]) -> Term | None:
    """The longer of the vocabulary's term and ours. For the same words, our lists give the name."""
    kinds = {**dict.fromkeys(_SORTS, Kind.PROBLEM), "medicine": Kind.MEDICINE}
    own = next((Term(end, kinds[name], lists[name]) for name in kinds if name in lists), None)
    if not own and "allergen" in lists:
        own = Term(end, Kind.ALLERGY, lists["allergen"], "allergen")
    if not known or not own or known.end != own.end:
        return max(filter(None, (known, own)), key=lambda term: term.end, default=None)
    ours = key(known.name) == key(own.name) or not _listed_sort(key(known.name))
    return own if ours and known.kind is own.kind else known


def _by_ending(words: list[Token], at: int, language: str) -> Term | None:
    endings = " ".join(table("problems")[name] for name in ("endings", "operations"))
    name = words[at].written.lower()
    if len(name) > 4 and is_foreign(language):
        name = _english(name, language)
    word = key(name)[-1] if name and is_foreign(language) else words[at].word
    if len(word) > 6 and word.endswith(tuple(endings.split())):
        return Term(at + 1, Kind.PROBLEM, name)
    return None


def _headed(
    words: list[Token],
    at: int,
    head: str,
    named: bool,
    plain: set[int],
    known: dict[int, Term],
    language: str,
) -> Term | None:
    """With the words after it that say which: "insuffisance mitrale", "síndrome de Lynch"."""
    which = _site_after(words, at, known, language)
    first = _past_link(words, at, language)
    if not which and named and first in plain and words[first].written.istitle():
        which = range(first, first + 1)
    return (
        Term(which.stop, Kind.PROBLEM, f"{_worded(words, which, language)} {head}")
        if which
        else None
    )


def _worded(words: list[Token], span: range, language: str) -> str:
    return in_english(" ".join(words[at].written for at in span), language).lower()


def _past_link(words: list[Token], at: int, language: str) -> int:
    """The place after "de la" or "no", if that stands at one."""
    links = ("", "'", "to", *(link for (link,) in _names("before_site")), "in the", "of the")
    last = min(len(words), at + 3)
    return next(
        (n for n in range(at, last) if _english(words[n].written, language) not in links), last
    )


def _completed(
    text: str,
    words: list[Token],
    first: int,
    at: int,
    term: Term,
    known: dict[int, Term],
    language: str,
) -> Term:
    """A problem with its sort, and with the part of the body before or after it in its name."""
    if term.kind is not Kind.PROBLEM:
        return term
    site = range(first, at)
    if not site and (is_foreign(language) or key(term.name) in _names("located")):
        site = _site_after(words, term.end, known, language)
    name = term.name
    if site and is_foreign(language):
        name = f"{_worded(words, site, language)} {name}"
    elif site:
        name = f"{said(text, words[site[0]].start, words[site[-1]].end)} {name}"
    return replace(term, end=max(term.end, site.stop), name=name, sort=sort_of(name))


def _site_after(words: list[Token], at: int, known: dict[int, Term], language: str) -> range:
    """The "knee" of "pain in the left knee"."""
    if is_foreign(language):
        first = _past_link(words, at, language)
    elif at < len(words) and (words[at].word,) in _names("before_site"):
        first = at + 1
    else:
        return range(0)
    while first < min(len(words), at + 4) and (words[first].word,) in _names("pointing"):
        first += 1
    last = first
    while last < min(len(words), first + _MOST_SITES) and last not in known:
        end, lists = _entry(words, last, language)
        if "site" not in lists:
            break
        last = end
    return range(first, last) or range(0)
