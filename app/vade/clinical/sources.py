"""Where a question asks for one source's answer, by its wording alone.

Only an attribution counts. "In Kenya", "Indian child" and "WHO stage 3" name no document.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from vade.clinical.frame import Role
from vade.clinical.lists import alternatives, rows, table, word_list, wording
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


def citations(text: str, vocabulary: Vocabulary) -> list[Citation]:
    found: list[Citation] = []
    named = (_document(text, noun, vocabulary) for noun in _nouns().finditer(text))
    documents = list(filter(None, named))
    for one in (_widened(text, c) for c in (*documents, *_bare(text, vocabulary, documents))):
        if not any(other.start < one.end and one.start < other.end for other in found):
            found.append(one)
    return sorted(found, key=lambda one: one.start)


def countries(text: str) -> Iterator[tuple[int, int, Name]]:
    return (found for found in _listed(text) if found[2].is_country)


def _document(text: str, noun: re.Match[str], vocabulary: Vocabulary) -> Citation | None:
    """The run of words before "guideline" or "label"."""
    words = _run_before(text, noun.start())
    start = words[0].start() if words else noun.start()
    cued = _cue(text, start, noun.end(), "according", "within") is not None
    if _is("labels", noun[0]):
        own = [word for word in words if not _is("regulators", word[0])]
        drugged = any(m.role is Role.DRUG for m in vocabulary.mentions(text[start : noun.start()]))
        label = Citation(start, noun.end(), is_label=True, topics=tuple(w.span() for w in own))
        return label if (cued and not words) or drugged or own != words else None
    listed = [one for one in _listed(text) if start <= one[0] < noun.start()]
    own = [word for word in words if not any(a <= word.start() < b for a, b, _ in listed)]
    if _is("national", noun[0]):
        listed, own = [one for one in listed if one[2].is_country and not own], []
    # "Protocol" follows any topic, in capitals too.
    naming = not listed and (cued or not noun[0].lower().startswith("protocol"))
    proper = [word for word in own if naming and _is_proper(word, vocabulary)]
    names = listed or [(*w.span(), Name((_bare_word(w[0]),), is_listed=False)) for w in proper]
    if not names:
        return None
    start = start if cued else min([names[0][0], *(w.start() for w in own if _YEAR.match(w[0]))])
    topics = tuple(
        word.span()
        for word in own
        if word.start() >= start and word not in proper
        if not (_is("idle", word[0]) or word[0].isdigit())
    )
    called = tuple(name for _, _, name in names)
    return Citation(start, noun.end(), called, is_document=True, topics=topics)


def _bare(text: str, vocabulary: Vocabulary, documents: list[Citation]) -> Iterator[Citation]:
    """A name by itself: "per WHO", "KDIGO 2024", "what does NICE say", "…, CDC?"."""
    for start, end, name in _listed(text):
        dated = _YEAR.match(text, end)
        cued = _cue(text, start, dated.end() if dated else end, "according") is not None
        # "WHO and Kenyan guidelines"
        paired = any(_is("both", text[end : one.start].strip()) for one in documents)
        if name.is_country:
            firm = cued and not re.match(r"['’]s", text[end:]) and text[start:end] in name.forms
        else:
            opens = not start and text[end : end + 1] == ":"
            closes = re.search(r"[,(.?] ?$", text[:start]) and re.fullmatch(r"[)?. ]*", text[end:])
            firm = bool(cued or dated or opens or closes)
        if firm or paired:
            yield Citation(start, end, (name,))
    for word in re.finditer(rf"{wording('sources', 'according').pattern} (\w+)", text, re.I):
        if _is("regulators", word[1]):
            yield Citation(*word.span(1), is_label=True)
        said = _WORD.match(text, word.start(1))
        if said and _is_proper(said, vocabulary) and not _listed(said[0]):
            yield Citation(*said.span(), (Name((_bare_word(said[0]),), is_listed=False),))


def _run_before(text: str, end: int) -> list[re.Match[str]]:
    words: list[re.Match[str]] = []
    framing = table("questions")["framing"]
    listed = {at for a, b, _ in _listed(text) for at in range(a, b)}
    for word in reversed(list(_WORD.finditer(text, 0, end))[-_LONGEST_NAME:]):
        plain = word[0].lower() in word_list("stopwords") or word[0].lower() in framing
        if text[word.end() : end] not in (" ", ". ") or (plain and word.start() not in listed):
            break
        if text[word.end()] == "." and word.start() not in listed and len(word[0]) > 2:
            break
        words.insert(0, word)
        end = word.start()
    return words


def _cue(text: str, start: int, end: int, *kinds: str) -> Span | None:
    """With the words that attribute to it, if there are any."""
    cues = "|".join(wording("sources", kind).pattern for kind in kinds)
    article = r" (?:(?:the|our|my) )?$"
    if lead := re.search(rf"(?:{cues}){article}", text[:start], re.IGNORECASE):
        return lead.start(), end
    asking = rf"(?:\bwhat )?{wording('sources', 'auxiliaries').pattern}{article}"
    lead = re.search(asking, text[:start], re.IGNORECASE)
    said = wording("sources", "says").match(text, end + 1)
    return (lead.start(), said.end()) if lead and said else None


def _widened(text: str, citation: Citation) -> Citation:
    """With its year and with the words that introduce it."""
    start, end = citation.start, citation.end
    dated = _YEAR.search(text, start, end) or _YEAR.match(text, end)
    end = max(end, dated.end()) if dated else end
    article = re.search(r"\bthe $", text[:start], re.IGNORECASE)
    plain = article.start() if article else start, end
    start, end = _cue(text, start, end, "according", "within") or plain
    return replace(citation, start=start, end=end, year=int(dated[1]) if dated else None)


def _is_proper(word: re.Match[str], vocabulary: Vocabulary) -> bool:
    """A name, and not a topic. Every sentence begins with a capital."""
    name = _bare_word(word[0])
    first = re.search(r"(?:^|[.?:] )$", word.string[: word.start()])
    capital = name.isupper() or (name[0].isupper() and not (first and vocabulary.is_word(name)))
    shouted = word.string.isupper() or word.string.istitle()
    idle = _is("idle", name) or _is("documents", name) or len(name) < 3
    return capital and not (shouted or idle or vocabulary.mentions(name))


def _bare_word(word: str) -> str:
    return re.sub(r"['’]s$", "", word)


def _names_a_thing(text: str, end: int) -> bool:
    return wording("sources", "named_after").match(text, end + 1) is not None


def _is(kind: str, words: str) -> bool:
    return wording("sources", kind).fullmatch(words) is not None


@cache
def _nouns() -> re.Pattern[str]:
    kinds = (wording("sources", kind).pattern for kind in ("documents", "national", "labels"))
    return re.compile(rf"(?<![\w-])(?:{'|'.join(kinds)})", re.IGNORECASE)


def _listed(text: str) -> list[tuple[int, int, Name]]:
    """The bodies and countries. One that is also a word, as "who" is, needs a cue."""
    pattern, names = _names()
    found = []
    for said in pattern.finditer(text):
        name = names.get(_key(said[0]))
        if name and said[0].lower() in table("sources")["also_words"] and not said[0].isupper():
            cues = wording("sources", "according").pattern
            led = re.search(rf"(?:^|{cues} |\bthe )$", text[: said.start()], re.IGNORECASE)
            noun = wording("sources", "documents").match(text, said.end() + 1)
            name = name if led and (noun or _cue(text, *said.span(), "according")) else None
        if name and not _names_a_thing(text, said.end()):
            found.append((*said.span(), name))
    return found


@cache
def _names() -> tuple[re.Pattern[str], dict[str, Name]]:
    about = table("sources")
    issuers = {body: others for body, _, *others in rows("issuers")}
    bodies = {
        body: Name((body, *issuers.get(body, ()), *about["bodies"].get(body, ())))
        for body in issuers | about["bodies"]
    }
    known = {form: name for name in bodies.values() for form in name.forms}
    for country, *others in rows("countries"):
        own = tuple(bodies[body] for body, of, *_ in rows("issuers") if of == country)
        name = Name((country, *others), is_country=True, bodies=own)
        made = [country.rstrip("aeoy") + ending for ending in ("an", "ian", "ese", "i")]
        # "Nigerian" is made from Niger too.
        known = dict.fromkeys([*made, f"{country}ian"], name) | known
        spelt = [*name.forms, f"{country}n", *about["countries"].get(country, ())]
        known |= dict.fromkeys(spelt, name)
    pattern = re.compile(rf"(?<![\w-])(?:{alternatives(known)})(?![^\W\d]|-\w)", re.IGNORECASE)
    return pattern, {_key(form): name for form, name in known.items()}


def _key(form: str) -> str:
    return " ".join(form.casefold().replace("-", " ").split())
