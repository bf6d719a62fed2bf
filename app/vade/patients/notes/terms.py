"""The problems, medicines and allergens that a sentence names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.frame import Role
from vade.clinical.lists import word_list
from vade.clinical.vocabulary import Vocabulary
from vade.patients.notes.finding import Kind
from vade.patients.notes.wording import Phrases, Token, data, key, listed

_SORTS = ("symptom", "episode", "lasting", "unsorted")
_MOST_SITES = 3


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
    """Tagged "list=name"."""
    lists = {}
    for sort in (*_SORTS, "allergen", "medicine", "operation", "of_site", "named", "not_problems"):
        for entry in listed(data("problems")[sort]):
            forms = [form.strip() for form in entry.split("=")]
            # A name's capitals are for show; another form's say that it counts only so.
            forms[0], name = forms[0] if forms[0].isupper() else forms[0].lower(), forms[0]
            lists[f"{sort}={name}"] = ", ".join(f"{form}, {form}s" for form in forms)
    return Phrases(lists | {"site=": data("problems")["site"]})


@cache
def _sorts() -> dict[tuple[str, ...], str]:
    problems = data("problems")
    return {key(e.split("=")[0]): sort for sort in _SORTS for e in listed(problems[sort])}


@cache
def _reactions() -> frozenset[tuple[str, ...]]:
    return frozenset(map(key, listed(data("problems")["reaction"])))


def sort_of(name: str) -> str:
    words = key(name)
    if not words or words in _sorts():
        return _sorts().get(words, "unsorted")
    if words[0] in ("chronic", "congenital", "acute"):
        return "episode" if words[0] == "acute" else "lasting"
    operations = tuple(data("problems")["operations"].split())
    if words[-1].endswith(operations) or "operation" in _lists(words[-1]):
        return "operation"
    endings = (words[at:] for at in range(1, len(words)))
    return next((_sorts()[ending] for ending in endings if ending in _sorts()), "unsorted")


def _lists(word: str) -> dict[str, str]:
    return _entry([Token(0, 0, word, word)], 0)[1]


def is_reaction(name: str) -> bool:
    return key(name) in _reactions() or key(name)[-1:] in _reactions()


def _entry(words: Sequence[Token], at: int) -> tuple[int, dict[str, str]]:
    end, tags = _lexicon().longest(words, at)
    return end, dict(tag.split("=") for tag in sorted(tags))


def terms(
    text: str, words: list[Token], plain: set[int], vocabulary: Vocabulary
) -> dict[int, Term]:
    """By first token. `plain` holds the tokens that are no cue and no word of grammar."""
    known = _mentioned(text, words, vocabulary)
    found: dict[int, Term] = {}
    sites: dict[int, int] = {}
    at = reached = 0
    while at < len(words):
        end, lists = _entry(words, at)
        term = known.get(at)
        if "not_problems" in lists:
            at = end
            continue
        if (own := _own(end, lists)) and (not term or end > term.end or _renames(term, own)):
            term = own
        term = term or (None if lists else _by_ending(words[at], at))
        first = at
        if not term or term.kind is Kind.PROBLEM:
            while first in sites and first > reached and at - first < _MOST_SITES:
                first = sites[first]
        if not term and "named" in lists and first == at:
            previous = next(
                (n for n in range(at - 3, at) if n in found and found[n].end == at), None
            )
            if previous is not None and found[previous].kind is Kind.MEDICINE:
                first = previous
            elif at > reached:
                first = at - 2 if words[at - 1].word in "'’" else at - 1
                first = first if first in plain and first >= reached else at
        if not term and first < at and {"of_site", "named"} & set(lists):
            term = Term(
                end,
                Kind.PROBLEM,
                words[at]
                .written.lower()
                .replace("ca", "cancer", end - at == 1 and words[at].word == "ca"),
            )
        if term:
            if first < at:
                term = replace(
                    term, name=f"{said(text, words[first].start, words[at - 1].end)} {term.name}"
                )
            if term.kind is Kind.PROBLEM:
                term = _located(
                    text, words, replace(term, sort=term.sort or sort_of(term.name)), known
                )
            found[first] = term
            at = reached = term.end
        else:
            if "site" in lists:
                sites[end] = at
            at = end if "site" in lists and not known.keys() & range(at, end) else at + 1
    return found


def said(text: str, start: int, end: int) -> str:
    """A name in the note's own words, in small letters unless it may be an abbreviation."""
    words = text[start:end].split()
    return " ".join(w if len(w) <= 5 and not w[1:].islower() else w.lower() for w in words)


def _mentioned(text: str, words: list[Token], vocabulary: Vocabulary) -> dict[int, Term]:
    offset = words[0].start
    firsts = {word.start - offset: at for at, word in enumerate(words)}
    lasts = {word.end - offset: at for at, word in enumerate(words)}
    kinds = {Role.DRUG: Kind.MEDICINE, Role.CONDITION: Kind.PROBLEM}
    return {
        firsts[one.start]: Term(lasts[one.end] + 1, kinds[one.role], one.name, parts=one.parts)
        for one in vocabulary.mentions(text[offset : words[-1].end])
        if one.role in kinds and one.start in firsts and one.end in lasts
    }


def _own(end: int, lists: dict[str, str]) -> Term | None:
    for sort in _SORTS:
        if sort in lists:
            return Term(end, Kind.PROBLEM, lists[sort])
    if "medicine" in lists:
        return Term(end, Kind.MEDICINE, lists["medicine"])
    if "allergen" in lists:
        return Term(end, Kind.ALLERGY, lists["allergen"], "allergen")
    return None


def _renames(known: Term, own: Term) -> bool:
    """Whether our name is the better for the same words: the packages' names are American."""
    same = known.end == own.end and known.kind is own.kind
    return same and (key(known.name) == key(own.name) or key(known.name) not in _sorts())


def _by_ending(token: Token, at: int) -> Term | None:
    word, problems = token.word, data("problems")
    if len(word) < 7:
        return None
    if word.endswith(tuple(f"{problems['endings']} {problems['operations']}".split())):
        return Term(at + 1, Kind.PROBLEM, token.written.lower())
    return None


def has_drug_ending(word: str) -> bool:
    return len(word) > 6 and word.endswith(tuple(word_list("drug_endings")))


def _located(text: str, words: list[Token], term: Term, known: dict[int, Term]) -> Term:
    """With the part of the body that follows it: "pain in the left knee"."""
    at = term.end
    general = term.name in (
        "pain",
        "swelling",
        "weakness",
        "numbness",
        "fracture",
        "cancer",
        "lump",
    )
    if not general or at == len(words) or words[at].word not in ("in", "of", "over"):
        return term
    at += 1
    while at < len(words) and at < term.end + 4 and words[at].word in _POINTING:
        at += 1
    first = at
    while at < len(words) and at < first + _MOST_SITES and at not in known:
        end, lists = _entry(words, at)
        if "site" not in lists:
            break
        at = end
    if at == first:
        return term
    return replace(
        term, end=at, name=f"{said(text, words[first].start, words[at - 1].end)} {term.name}"
    )


_POINTING = frozenset({"the", "his", "her", "left", "right", "both"})
