"""Who issued a document, and for which country."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from vade.clinical.lists import alternatives, lines, rows
from vade.clinical.terms import fold
from vade.readers.language import is_english, language

_COVER_LINES = 40
_MAKER = re.compile(
    r"^(?:published|issued|manufactured|distributed|marketed) (?:by|for):? (.{3,70})$", re.I
)
_HOLDER = re.compile(r"(?:©|^Copyright\b)[\s©]*(?:[\d,–-]{4,10} )?(?:by )?([A-Z][^\d.©]{2,70})")
_JOURNAL = re.compile(r"^(?:[Cc]ite this as: )?([A-Z][A-Za-z ]{1,40})\.? (?:19|20)\d\d; ?\d+[:(]")


_SUBMITTED = re.compile(r"(?:received|accepted|abstract|correspondence)\b", re.IGNORECASE)


class Issuer(NamedTuple):
    name: str = ""
    country: str = ""


def _key(name: str) -> str:
    return re.sub(r"\W", "", fold(name))


def _any_of(names: Sequence[str]) -> re.Pattern[str]:
    """Initials match only in capitals: "WHO" and "US" are also words."""
    options = (
        re.escape(name) if name.isupper() else f"(?i:{alternatives([name])})"
        for name in sorted(names, key=len, reverse=True)
    )
    return re.compile(rf"(?<!\w)(?:{'|'.join(options)})(?!\w)")


@cache
def _bodies(language: str) -> tuple[re.Pattern[str], dict[str, Issuer]]:
    known = {
        form: Issuer(name, country)
        for name, country, *others in rows("issuers", language)
        for form in (name, *others)
    }
    return _any_of(list(known)), {_key(form): body for form, body in known.items()}


@cache
def _countries(language: str) -> tuple[re.Pattern[str], dict[str, str]]:
    known = {form: row[0] for row in rows("countries", language) for form in row}
    return _any_of(list(known)), {_key(form): name for form, name in known.items()}


@cache
def _national_body(language: str) -> re.Pattern[str]:
    return _any_of(lines("national_bodies", language))


def _named_countries(text: str) -> list[str]:
    pattern, names = _countries(language())
    return list(dict.fromkeys(names.get(_key(form), "") for form in pattern.findall(text)))


def _known_body(text: str) -> Issuer | None:
    pattern, bodies = _bodies(language())
    found = pattern.search(text)
    return bodies.get(_key(found[0])) if found else None


def country_of(publisher: str) -> str:
    if not publisher:
        return ""
    named = _named_countries(publisher)
    if len(named) == 1 and _national_body(language()).search(publisher):
        return named[0]
    return (_known_body(publisher) or Issuer()).country


def _is_imprint(line: str) -> bool:
    """A name set on a line of its own, and not a sentence that mentions it."""
    if not is_english():  # "Ministère de la santé publique" has few capitals.
        line = _national_body(language()).sub("", _bodies(language())[0].sub("", line))
    return len(line) < 110 and len(re.findall(r"(?<!\S)[a-zà-ÿ]{4,}", line)) < 2


def issuer(title: str, front: Sequence[str], *, study: bool) -> Issuer:
    """A study's authors work at bodies, and in countries, that did not issue it."""
    journal = next((found[1] for line in front if (found := _JOURNAL.match(line))), "")
    holders = [
        found[1].strip(" ,")
        for pattern in (_MAKER, _HOLDER)
        for line in front
        if (found := pattern.search(line))
    ]
    if study or (journal and any(map(_SUBMITTED.match, front))):
        return Issuer(journal or next(iter(holders), ""))
    imprints = [line for line in front if _is_imprint(line)]
    cover = imprints[:_COVER_LINES]
    if not is_english():  # Its own ministry's guide lists the agencies that helped.
        cover.sort(key=lambda line: not _national_body(language()).search(line))
    for line in (*holders, *cover, title):
        known, national = _known_body(line), _national_body(language()).search(line)
        if national and (named := _named_countries(line)) and not (known and not known.country):
            return Issuer(known.name if known else _tidy(line), named[0])
        if known:
            return known
        if national and line is not title:
            return Issuer(_tidy(line), _home(title, imprints))
    if journal:
        return Issuer(journal)
    return Issuer(next(iter(holders), ""), _home(title, imprints, stated_only=True))


def _home(title: str, imprints: Sequence[str], *, stated_only: bool = False) -> str:
    """The country of a ministry, whose own name seldom gives it."""
    state = re.compile(
        r"\b(?:republic|government|kingdom|national|state) (?:of\b|\w+ (?:guide|form))"
        r"|\b(?:r[ée]publique|rep[úu]blica|royaume|gouvernement|gobierno|governo)\b",
        re.I,
    )
    groups = [[line for line in (title, *imprints[:_COVER_LINES]) if state.search(line)]]
    if not stated_only:
        groups += [[title, *imprints[:_COVER_LINES]], list(imprints)]
    for group in groups:
        if named := _named_countries("\n".join(group)):
            return named[0] if len(named) == 1 else ""
    return ""


def _tidy(name: str) -> str:
    if not name.isupper():
        return name.strip(" ,.")
    return re.sub(
        r"(?<= )(?:Of|And|For|The|D[eouáa]s?|Del|La|Et|E|Y)\b",
        lambda word: word[0].lower(),
        name.title(),
    ).strip(" ,.")
