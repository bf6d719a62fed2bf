"""Where a question asks for one source's answer, by its wording alone.

Only an attribution counts. "In Kenya", "Indian child" and "WHO stage 3" name no document.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.frame import Role
from vade.clinical.lists import ENGLISH, alternatives, rows, table, word_list, wording
from vade.clinical.terms import fold, terms
from vade.clinical.vocabulary import Vocabulary

Span = tuple[int, int]
_WORD = re.compile(r"[^\W_](?:[\w-]|\.(?=\w))*(?:['’]s)?")
_YEAR = re.compile(r"[ (,]*\b((?:19|20)\d\d)\b\)?(?! ?(?:m?g|ml|mcg|units|iu)\b)", re.IGNORECASE)
_LONGEST_NAME = 6  # words


@dataclass(frozen=True)
class Name:
    forms: tuple[str, ...]
    """The ways a document may give it, the fullest first."""
    is_country: bool = False
    is_listed: bool = True
    bodies: tuple["Name", ...] = ()
    """A country's own, whose documents need not name it."""


@dataclass(frozen=True)
class Citation:
    start: int
    end: int
    names: tuple[Name, ...] = ()
    """All of them are the document's."""
    year: int | None = None
    is_label: bool = False
    is_document: bool = False
    """It has a word such as "guideline"."""
    topics: tuple[Span, ...] = ()
    """Its words that are still to be searched for: the "malaria" of "WHO malaria guideline"."""


def citations(text: str, vocabulary: Vocabulary, language: str) -> list[Citation]:
    found: list[Citation] = []
    named = (
        _named_after(text, noun, vocabulary, language)
        or _document(text, noun, vocabulary, language)
        for noun in _nouns(language).finditer(text)
    )
    documents = list(filter(None, named))
    for one in (
        _widened(text, c, language)
        for c in (*documents, *_bare(text, vocabulary, documents, language))
    ):
        if not any(other.start < one.end and one.start < other.end for other in found):
            found.append(one)
    return sorted(found, key=lambda one: one.start)


def countries(text: str, language: str) -> Iterator[tuple[int, int, Name]]:
    return (found for found in listed_names(text, language) if found[2].is_country)


def _document(
    text: str, noun: re.Match[str], vocabulary: Vocabulary, language: str
) -> Citation | None:
    """The run of words before "guideline" or "label"."""
    words = _run_before(text, noun.start(), language)
    start = words[0].start() if words else noun.start()
    cued = _cue(text, start, noun.end(), language, "according", "within") is not None
    if _is("labels", noun[0], language):
        own = [word for word in words if not _is("regulators", word[0], language)]
        drugged = any(
            m.role is Role.DRUG for m in vocabulary.mentions(text[start : noun.start()], language)
        )
        label = Citation(start, noun.end(), is_label=True, topics=tuple(w.span() for w in own))
        return label if (cued and not words) or drugged or own != words else None
    listed = [one for one in listed_names(text, language) if start <= one[0] < noun.start()]
    own = [word for word in words if not any(a <= word.start() < b for a, b, _ in listed)]
    if _is("national", noun[0], language):
        listed, own = [one for one in listed if one[2].is_country and not own], []
    # "Protocol" follows any topic, in capitals too.
    naming = not listed and (cued or not noun[0].lower().startswith("protocol"))
    proper = [word for word in own if naming and _is_proper(word, vocabulary, language)]
    names = listed or [(*w.span(), Name((_bare_word(w[0]),), is_listed=False)) for w in proper]
    if not names:
        return None
    start = start if cued else min([names[0][0], *(w.start() for w in own if _YEAR.match(w[0]))])
    topics = tuple(
        word.span()
        for word in own
        if word.start() >= start and word not in proper
        if not (_is("idle", word[0], language) or word[0].isdigit())
    )
    called = tuple(name for _, _, name in names)
    return Citation(start, noun.end(), called, is_document=True, topics=topics)


def _named_after(
    text: str, noun: re.Match[str], vocabulary: Vocabulary, language: str
) -> Citation | None:
    """Where a name follows its noun: "le guide paludisme de l'OMS", "la notice du produit"."""
    if not table("cues", language)["adjectives_follow"]:
        return None
    listed = [one for one in listed_names(text, language) if one[0] > noun.start()]
    own: list[re.Match[str]] = []
    end = noun.end()
    for word in list(_WORD.finditer(text, end))[: 2 * _LONGEST_NAME]:
        if text[end : word.start()] not in (" ", "'", "’"):
            break
        name = next((one for one in listed if one[0] == word.start()), None)
        if _is("labels", noun[0], language):
            if any(one.role is Role.DRUG for one in vocabulary.mentions(word[0], language)):
                return Citation(noun.start(), word.end(), is_label=True, topics=(word.span(),))
        elif name and (name[2].is_country or not _is("national", noun[0], language)):
            topics = tuple(one.span() for one in own)
            return Citation(noun.start(), name[1], (name[2],), is_document=True, topics=topics)
        if not (_is("links", word[0], language) or _is("idle", word[0], language)):
            if not terms(word[0], language):
                break
            own += [] if word[0].isdigit() else [word]
        end = word.end()
    cued = _cue(text, noun.start(), noun.end(), language, "according")
    if (
        cued
        and own
        and _is("documents", noun[0], language)
        and _is_proper(own[0], vocabulary, language)
    ):
        name_given = Name((own[0][0],), is_listed=False)
        return Citation(noun.start(), own[0].end(), (name_given,), is_document=True)
    return None


def _bare(
    text: str, vocabulary: Vocabulary, documents: list[Citation], language: str
) -> Iterator[Citation]:
    """A name by itself: "per WHO", "KDIGO 2024", "what does NICE say", "…, CDC?"."""
    for start, end, name in listed_names(text, language):
        dated = _YEAR.match(text, end)
        cued = _cue(text, start, dated.end() if dated else end, language, "according") is not None
        # "WHO and Kenyan guidelines"
        paired = any(_is("both", text[end : one.start].strip(), language) for one in documents)
        if name.is_country:
            firm = cued and not re.match(r"['’]s", text[end:]) and text[start:end] in name.forms
        else:
            opens = not start and text[end : end + 1] == ":"
            closes = re.search(r"[,(.?] ?$", text[:start]) and re.fullmatch(r"[)?. ]*", text[end:])
            firm = bool(cued or dated or opens or closes)
        if firm or paired:
            yield Citation(start, end, (name,))
    for word in re.finditer(rf"{_wording('according', language).pattern} (\w+)", text, re.I):
        if _is("regulators", word[1], language):
            yield Citation(*word.span(1), is_label=True)
        said = _WORD.match(text, word.start(1))
        if said and _is_proper(said, vocabulary, language) and not listed_names(said[0], language):
            yield Citation(*said.span(), (Name((_bare_word(said[0]),), is_listed=False),))


def _run_before(text: str, end: int, language: str) -> list[re.Match[str]]:
    words: list[re.Match[str]] = []
    framing = table("questions", language)["framing"]
    listed = {at for a, b, _ in listed_names(text, language) for at in range(a, b)}
    for word in reversed(list(_WORD.finditer(text, 0, end))[-_LONGEST_NAME:]):
        plain = word[0].lower() in word_list("stopwords", language) or word[0].lower() in framing
        if text[word.end() : end] not in (" ", ". ") or (plain and word.start() not in listed):
            break
        if text[word.end()] == "." and word.start() not in listed and len(word[0]) > 2:
            break
        words.insert(0, word)
        end = word.start()
    return words


def _cue(text: str, start: int, end: int, language: str, *kinds: str) -> Span | None:
    """With the words that attribute to it, if there are any."""
    cues = "|".join(_wording(kind, language).pattern for kind in kinds)
    article = rf" (?:{_wording('articles', language).pattern}[ '’])?$"
    if lead := re.search(rf"(?:{cues}){article}", text[:start], re.IGNORECASE):
        return lead.start(), end
    asking = rf"(?:\bwhat )?{_wording('auxiliaries', language).pattern}{article}"
    lead = re.search(asking, text[:start], re.IGNORECASE)
    said = _wording("says", language).match(text, end + 1)
    return (lead.start(), said.end()) if lead and said else None


def _widened(text: str, citation: Citation, language: str) -> Citation:
    """With its year and with the words that introduce it."""
    start, end = citation.start, citation.end
    dated = _YEAR.search(text, start, end) or _YEAR.match(text, end)
    end = max(end, dated.end()) if dated else end
    article = re.search(rf"{_wording('the', language).pattern}[ '’]$", text[:start], re.IGNORECASE)
    plain = article.start() if article else start, end
    start, end = _cue(text, start, end, language, "according", "within") or plain
    return replace(citation, start=start, end=end, year=int(dated[1]) if dated else None)


def _is_proper(word: re.Match[str], vocabulary: Vocabulary, language: str) -> bool:
    """A name, and not a topic. Every sentence begins with a capital."""
    name = _bare_word(word[0])
    first = re.search(r"(?:^|[.?:] )$", word.string[: word.start()])
    capital = name.isupper() or (name[0].isupper() and not (first and vocabulary.is_word(name)))
    shouted = word.string.isupper() or word.string.istitle()
    idle = _is("idle", name, language) or _is("documents", name, language) or len(name) < 3
    return capital and not (shouted or idle or vocabulary.mentions(name, language))


def _bare_word(word: str) -> str:
    return re.sub(r"['’]s$", "", word)


def _wording(kind: str, language: str) -> re.Pattern[str]:
    return wording("sources", kind, language=language)


def _names_a_thing(text: str, start: int, end: int, language: str) -> bool:
    scale, link = (_wording(kind, language).pattern for kind in ("named_before", "links"))
    if re.search(rf"{scale}(?:[ '’]{link})*[ '’]$", text[:start], re.IGNORECASE):
        return True
    return _wording("named_after", language).match(text, end + 1) is not None


def _is(kind: str, words: str, language: str) -> bool:
    return _wording(kind, language).fullmatch(words) is not None


@cache
def _nouns(language: str) -> re.Pattern[str]:
    kinds = (_wording(kind, language).pattern for kind in ("documents", "national", "labels"))
    return re.compile(rf"(?<![\w-])(?:{'|'.join(kinds)})", re.IGNORECASE)


def listed_names(text: str, language: str) -> list[tuple[int, int, Name]]:
    """The bodies and countries. One that is also a word, as "who" is, needs a cue."""
    pattern, names = _names(language)
    found = []
    for said in pattern.finditer(text):
        name = names.get(_key(said[0]))
        if (
            name
            and said[0].lower() in table("sources", language)["also_words"]
            and not said[0].isupper()
        ):
            cues = _wording("according", language).pattern
            led = re.search(
                rf"(?:^|{cues} |{_wording('the', language).pattern}[ '’])$",
                text[: said.start()],
                re.IGNORECASE,
            )
            noun = _wording("documents", language).match(text, said.end() + 1)
            name = (
                name if led and (noun or _cue(text, *said.span(), language, "according")) else None
            )
        if name and not _names_a_thing(text, *said.span(), language):
            found.append((*said.span(), name))
    return found


@cache
def _names(language: str) -> tuple[re.Pattern[str], dict[str, Name]]:
    about = table("sources", language)
    issuers: dict[str, list[str]] = defaultdict(list)
    for body, _, *others in rows("issuers", language):
        issuers[body] += others
    bodies = {
        body: Name(
            (body, *issuers.get(body, ()), *about["bodies"].get(body, ())),
            is_listed=body not in about["generic"],
        )
        for body in issuers | about["bodies"]
    }
    known = {form: name for name in bodies.values() for form in name.forms}
    for country, *others in rows("countries"):
        own = tuple(bodies[body] for body, of, *_ in rows("issuers") if of == country)
        if language != ENGLISH:
            others += about["countries"].get(country, ())
            others += [
                form for row in rows("countries", language) if row[0] == country for form in row
            ]
        name = Name(tuple(dict.fromkeys((country, *others))), is_country=True, bodies=own)
        made = [country.rstrip("aeoy") + ending for ending in ("an", "ian", "ese", "i")]
        # "Nigerian" is made from Niger too.
        known = dict.fromkeys([*made, f"{country}ian"], name) | known
        spelt = [*name.forms, f"{country}n", *about["countries"].get(country, ())]
        known |= dict.fromkeys(spelt, name)
    pattern = re.compile(rf"(?<![\w-])(?:{alternatives(known)})(?![^\W\d]|-\w)", re.IGNORECASE)
    return pattern, {_key(form): name for form, name in known.items()}


def _key(form: str) -> str:
    return " ".join(fold(form).replace("’", "'").replace("-", " ").split())
