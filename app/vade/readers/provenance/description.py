"""Infers what a document is, and whose, from what it says. The rules are lists in resources/."""

import datetime
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import fields, replace
from functools import cache

from vade.clinical.lists import rows
from vade.clinical.terms import fold
from vade.document import Block, Document, Kind, Provenance, SourceType
from vade.readers.language import language, language_among, reading_in
from vade.readers.provenance.dates import date, stated_date
from vade.readers.provenance.issuers import country_of, issuer

__all__ = ["classify", "complete", "date", "describe", "doi", "merge"]

_DOI = re.compile(r"\b10\.\d{4,9}/[^\s\"]+")
_RETRACTED = re.compile(
    r"\W*(?:(?i:retracted|withdrawn)(?i: article)?\s*(?::|\]|$)|RETRACTED\b|WITHDRAWN\b)"
)
_RETRACTION_NOTICE = re.compile(
    r"^\W*RETRACTED(?: ARTICLE)?\W*$"
    r"|(?i:^this (?:article|paper|review) (?:has been|was) retracted)",
    re.MULTILINE,
)
_REFERENCES = re.compile(
    r"^\W*(?:r[eé]f[eéê]r[eê]nc(?:es|ias)(?: bibliogr\w+)?|bibliogra(?:phy|phie|f[ií]a))\W*$",
    re.IGNORECASE | re.MULTILINE,
)
_CITING = re.compile(r"\bet al\b|^\[?\d+[.\]] |\b(?:see|adapted|available)\b", re.IGNORECASE)
_HOLDER = re.compile(
    r"ADVERSE\sREACTIONS,\scontact\s+(\D{3,80}?)\s+at\s"
    r"|(?i:marketing authorisation holder|manufactured by|distributed by):?\s+([A-Z].{2,70})"
)
_FRONT_BLOCKS = 12

_Rule = tuple[SourceType | None, int | None]


@cache
def _rules(name: str, language: str) -> dict[str, _Rule]:
    return {
        fold(phrase): (SourceType(kind) if kind else None, int(level) if level else None)
        for phrase, kind, level in rows(name, language)
    }


@cache
def _phrases(name: str, language: str) -> re.Pattern[str]:
    longest_first = sorted(_rules(name, language), key=len, reverse=True)
    return re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})s?\b")


def _first_rule(name: str, found: Iterable[str]) -> _Rule | None:
    """A list's earlier lines overrule its later ones."""
    phrases = set(found)
    if not phrases:
        return None
    return next(
        (rule for phrase, rule in _rules(name, language()).items() if phrase in phrases), None
    )


def _rule_in(name: str, text: str) -> _Rule | None:
    plain = " ".join(re.sub(r"[-‐–,]", " ", fold(text).replace("’", "'")).split())
    return _first_rule(
        name, _phrases(name, language()).findall(plain.replace("randomiz", "randomis"))
    )


def doi(text: str) -> str:
    found = _DOI.search(text)
    if not found:
        return ""
    value = found[0].rstrip(".,;]")
    return value.removesuffix(")") if value.count(")") > value.count("(") else value


def merge(first: Provenance, second: Provenance) -> Provenance:
    """`first`, with its gaps filled from `second`."""
    gaps = (field.name for field in fields(first) if not getattr(first, field.name))
    return replace(first, **{name: getattr(second, name) for name in gaps})


def classify(stated: Provenance, publication_types: Sequence[str] = ()) -> Provenance:
    """Adds source type, evidence level, retraction and country to what a file's fields give."""
    types = [kind.casefold().replace("-", " ").replace("_", " ") for kind in publication_types]
    listed, titled = _first_rule("publication_types", types), _rule_in("title_words", stated.title)
    kind, level = listed or titled or (None, None)
    # Records from before PubMed had the type "Systematic Review" say so only in their titles.
    if titled and (kind, level) == (SourceType.REVIEW, 5) and titled[1] == 1:
        level = 1
    kind = stated.source_type or kind
    spelt = dict(zip(types, publication_types, strict=True))
    deciding = next(
        (spelt[known] for known in _rules("publication_types", language()) if known in spelt), ""
    )
    # A study is not its journal's country's advice, so only an issuing body gives a country.
    issued = kind in (SourceType.GUIDELINE, SourceType.LABEL) or not (stated.pmid or stated.doi)
    return replace(
        stated,
        source_type=kind,
        publication_type=deciding,
        evidence_level=stated.evidence_level or level,
        country=stated.country or (country_of(stated.publisher) if issued else ""),
        retracted=stated.retracted
        or "retracted publication" in types
        or bool(_RETRACTED.match(stated.title)),
    )


def describe(title: str, front_text: str) -> Provenance:
    """What a title and the lines of the first pages state. What they do not state stays empty."""
    front = _REFERENCES.split(front_text[:30_000])[0]
    own = [" ".join(line.split()) for line in front.splitlines() if line.strip()]
    kind, level = _rule_in("label_words", front) or _rule_in("title_words", title) or (None, None)
    if kind is None and level is None:
        # The rest of a cover: short lines, as opposed to prose that mentions other works.
        cover = [line for line in own[:12] if len(line) < 80 and not re.search(r"\.( |$)", line)]
        kind, level = _rule_in("title_words", " ".join(cover)) or (None, None)
    if kind is None and level is None:
        # An excerpt has no cover, but repeats the name of its book at the foot of each page.
        running = [
            line for line, count in Counter(own).items() if count > 1 and 20 < len(line) < 100
        ]
        kind, level = _rule_in("title_words", " ".join(running)) or (None, None)
    body = issuer(title, own, study=level is not None)
    is_label = kind is SourceType.LABEL
    return Provenance(
        title=title,
        publisher=_label_holder(front) if is_label else body.name,
        date=stated_date(title, own, datetime.date.today().year),
        doi=_own_doi(own),
        country=_label_country(front) if is_label else body.country,
        source_type=kind,
        evidence_level=level,
        retracted=bool(_RETRACTED.match(title) or _RETRACTION_NOTICE.search(front)),
    )


def _own_doi(front: Sequence[str]) -> str:
    found = [
        value
        for number, line in enumerate(front)
        if (value := doi(line))
        and not any(map(_CITING.search, front[max(0, number - 1) : number + 1]))
    ]
    return max(found, key=found.count, default="")


def _label_holder(front: str) -> str:
    found = _HOLDER.search(front)
    return " ".join(found[found.lastindex or 0].split()).rstrip(",") if found else ""


def _label_country(front: str) -> str:
    """A label belongs to its regulator's country, wherever its maker is."""
    text = " ".join(front.casefold().split())
    return next(
        (country for phrase, country in rows("label_countries", language()) if phrase in text), ""
    )


def complete(stated: Provenance, blocks: tuple[Block, ...]) -> Document:
    """The document, with what its opening says added to what its file's fields say."""
    body = [block for block in blocks if not block.apparatus and block.kind is not Kind.ROW]
    front = body[:_FRONT_BLOCKS] + body[_FRONT_BLOCKS:][-2:]
    with reading_in(language_among([block.text for block in body or blocks])):
        described = describe(stated.title, "\n".join(block.text for block in front))
        if stated.publisher and (country := country_of(stated.publisher)):
            described = replace(described, country=country)
    return Document(merge(stated, described), blocks)
