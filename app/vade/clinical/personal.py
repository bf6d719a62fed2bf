"""Tells a document about one identified person from a guideline, by how it opens.

A record says at its head whom it is about. A guideline's forms are blank, and its examples come
later or are announced. No reason given here repeats a word of the document.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, pairwise, product

from vade.clinical.languages import language_of_body
from vade.clinical.lists import ENGLISH, alternatives, table, wording
from vade.clinical.quantities.units import words
from vade.document import CELL, Block
from vade.translation import tr_later

OPENING = 4000
"""The characters that are looked at: enough to get past a fax's cover and a letterhead."""
_HEAD = 1500
"""Without a date of birth or a patient's number, a name counts only as early as this."""
_NEAR, _BESIDE, _ANNOUNCED, _TITLE = 400, 120, 500, 150

FHIR = tr_later("clinical data in FHIR")
_EXCHANGED = {
    FHIR: r'[{\[].*?"resourceType"\s*:\s*"(?:Patient|Bundle)"'
    r'|[{\[](?=.*?"resourceType"\s*:).*?"(?:subject|patient)"\s*:\s*\{',
    tr_later("clinical data in FHIR XML"): r"<(?:Bundle|Patient)\s[^<>]*hl7\.org/fhir",
    tr_later("clinical data in CDA"): r"<(?:\w+:)?ClinicalDocument[\s>]",
    tr_later("clinical data in HL7"): r"(?:MSH|FHS|BHS) ?\| ?\^~.*?\bPID ?\|",
}
# What may come first: a code fence, a line of comment, XML's declarations.
_PREAMBLE = r"(?:[^{\[<]{0,100}?)(?:<[?!][^>]{0,2000}>\s*){0,9}"
_TOKEN = re.compile(r"[a-zà-ž]+|[:|\n–#]|- ")
_CAPITALISED = r"[A-ZÀ-ÖØ-ÞĀ-Ž][^\W\d_]{0,30}(?:['’-][^\W\d_]{1,30}){0,2}\.?"
# "Starting treatment in the new Patient", above a line that begins with capitals.
_ENDS_A_HEADING = re.compile(r"(?<=[^\W\d] )[^\W\d]+\n")
_MONTH = r"[^\W\d_]{3,10}\.?"
_GAP = r"(?: ?\([^()\n]{1,20}\))?[\s:|.#*_=–-]{0,12}"
_DIGITS = r"(?-i:[A-Z]{0,5})[ /-]?(?!0+\b)\d(?:[ /-]?\d){3}"


def exchanged(text: str) -> str:
    """Which of the formats in which systems exchange records a text is in, if any."""
    if not any(mark in text for mark in ("resourceType", "hl7.org", "ClinicalDocument", "^~")):
        return ""
    found = (k for k, form in _EXCHANGED.items() if re.match(f"{_PREAMBLE}(?:{form})", text, re.S))
    return next(found, "")


def personal(blocks: Iterable[Block], *above: str) -> str:
    """What makes a document one person's, or nothing. `above` are its title and running heads."""
    text = ""
    for line in chain(filter(None, above), _lines(blocks)):
        text += f"{line[:OPENING]}\n"
        if len(text) >= OPENING:
            break
    text = text[:OPENING].replace("’", "'")
    # A form's labels are often in English, whatever it is filled in with.
    if reason := exchanged(text) or _Opening(text, ENGLISH).identification():
        return reason
    language = language_of_body(text.splitlines())
    return "" if language == ENGLISH else _Opening(text, language).identification()


def _lines(blocks: Iterable[Block]) -> Iterator[str]:
    """A form's labels stand beside their values or above them, and so a row is given both ways."""
    heads: tuple[str, ...] = ()
    for block in blocks:
        if block.heads and block.heads != heads:
            yield CELL.join(heads := block.heads)
        yield block.text
        if block.heads:
            cells = zip(block.heads, block.text.split(CELL), strict=False)
            yield CELL.join(f"{head}: {cell}" for head, cell in cells)


class _Opening:
    def __init__(self, text: str, language: str) -> None:
        self._text, self._language = text, language

    def _wording(self, name: str) -> re.Pattern[str]:
        return wording("personal", name, language=self._language)

    def identification(self) -> str:
        # Most documents have nothing that could lead to a name, and cost only this look.
        tokens = _TOKEN.findall(self._text.lower())
        leads = _leads(self._language)
        if leads.isdisjoint(tokens) and leads.isdisjoint(pairwise(tokens)):
            return ""
        for name, what in (
            ("birth", tr_later("a date of birth")),
            ("patient_number", "a patient’s number"),
        ):
            for field in _forms(self._language)[name].finditer(self._text):
                if self._is_example(field.start()):
                    continue
                if self._is_named(field.start()):
                    return f"a name and {what}"
                if name == "birth" and self._has("patient_number", field.start(), _NEAR):
                    return tr_later("a date of birth and a patient’s number")
        for kind in ("patient", "introduced", "labelled", "titled"):
            for at in self._names(kind, 0, _HEAD):
                if not self._is_example(at) and (reason := self._beside(kind, at)):
                    return reason
        return ""

    def _beside(self, kind: str, at: int) -> str:
        """The less sure it is that a name is the patient's, the more must stand with it."""
        recorded = self._wording("records").search(self._text, 0, at + 2 * _NEAR)
        if kind != "titled" and self._has("age_field", at, _BESIDE):
            return tr_later("a name and an age")
        sure = kind in ("patient", "introduced")
        if (recorded or sure) and self._has("age", at, _BESIDE):
            return tr_later("a name and an age")
        if kind == "patient" and self._has("number", at, _NEAR):
            return tr_later("a name and a record’s number")
        if _ENDS_A_HEADING.match(self._text, at):
            return ""
        prescribed = self._wording("prescriptions").search(self._text, at, at + _NEAR)
        return (
            "a patient’s name" if (recorded and sure) or (prescribed and kind == "labelled") else ""
        )

    def _is_named(self, at: int) -> bool:
        return any(
            True
            for kind in ("patient", "labelled", "titled", "typed", "bare")
            for reach in [_BESIDE if kind == "bare" else _NEAR]
            for _ in self._names(kind, at - reach, at + reach, fewest=1 + (kind == "bare"))
        )

    def _names(self, kind: str, start: int, end: int, fewest: int = 2) -> Iterator[int]:
        start, common = max(start, 0), _not_names(self._language)
        while found := _forms(self._language)[kind].search(self._text, start, end):
            start = found.start("name") + 1
            parts = re.findall(r"[^\W\d_]+", found["name"].lower())
            own = next((n for n, word in enumerate(parts) if word in common), len(parts))
            titled = bool(found.groupdict().get("title"))
            if own + titled >= fewest and any(len(word) > 2 for word in parts[:own]):
                yield found.start()

    def _has(self, form: str, at: int, reach: int) -> bool:
        return bool(_forms(self._language)[form].search(self._text, max(0, at - reach), at + reach))

    def _is_example(self, at: int) -> bool:
        if at > _NEAR and self._wording("publications").search(self._text, 0, _TITLE):
            return True
        return bool(self._wording("examples").search(self._text, max(0, at - _ANNOUNCED), at))


@cache
def _leads(language: str) -> frozenset[str | tuple[str, ...]]:
    """The last one or two tokens of each label, one of which every rule needs."""
    lists = table("personal", language)
    labels = product(lists["patient_labels"] + lists["name_labels"], (":", "|", "\n", "–", "- "))
    registers = product(lists["patient_registers"], lists["number_words"])
    phrases = [*map(" ".join, chain(labels, registers))]
    phrases += lists["titles"] + lists["births"] + lists["patient_numbers"]
    ends = (_TOKEN.findall(phrase)[-2:] for phrase in phrases)
    return frozenset(tuple(end) if end[1:] else end[0] for end in ends)


@cache
def _not_names(language: str) -> frozenset[str]:
    lists = table("personal", language)
    labels = ["patient_labels", "name_labels", "births", "born", "ages", "records", "registers"]
    labels += ["patient_numbers", "patient_registers", "number_words", "titles", "lesser_titles"]
    phrases = " ".join(phrase for name in labels for phrase in lists[name])
    return frozenset(re.findall(r"[^\W\d_]{2,}", f"{phrases} {lists['not_names']}"))


@cache
def _forms(language: str) -> dict[str, re.Pattern[str]]:
    def either(*names: str) -> str:
        return alternatives(phrase for key in names for phrase in table("personal", language)[key])

    def word(*names: str) -> str:
        return rf"(?<![^\W\d])(?i:{either(*names)})(?![^\W\d])"

    particles = rf"(?:(?:{either('particles')}) ){{0,2}}"
    name = rf"(?P<name>{_CAPITALISED}(?:(?:, ?| |\^){particles}{_CAPITALISED}){{0,3}})"
    day, of = rf"\d\d?(?:{either('ordinals')})?", rf"(?: (?:{either('of')}))?"
    date = (
        r"(?:\d\d? ?[-/.] ?\d\d? ?[-/.] ?\d\d|\d{4}[-/.]?[01]\d[-/.]?[0-3]\d"
        rf"|{day}{of}[ /-]?{_MONTH}{of}[ ,/-]{{0,2}}\d\d|{_MONTH} {day},? \d{{4}})"
    )
    sex = rf"(?:{either('sexes')})"
    # "MR Angiography" has no title in it.
    title = rf"(?P<title>(?![A-Z]{{2}} [A-Z][a-z]){word('titles')}\.? ?)"
    any_title = rf"(?P<title>{word('titles', 'lesser_titles')}\.? ?)"
    numbered = rf"\.? ?(?i:{either('number_words')})"
    # "Drug name:" and "Approved by, name:" are not the label "Name:".
    alone = r"(?<![a-z] )"
    value = rf"[\s.*_]{{0,3}}[:|–\n-][\s:|*_.]{{0,12}}{any_title}?{name}"
    no_range = rf"(?![\d.]| ?(?:[-–+]|{words('to', language)}) ?\d)"
    age_field = rf"{word('ages')} ?[:|][\s|*_]{{0,6}}\d{{1,3}}{no_range}"
    forms = {
        "patient": rf"(?=[A-ZÉ]){word('patient_labels')}{value}",
        "labelled": rf"{alone}(?=[A-ZÉ]){word('name_labels')}{value}",
        "introduced": rf"{word('introductions')}[:, ]{{1,3}}{title}{name}",
        "titled": rf"(?=[A-Z]){title}{name}",
        "typed": rf"{word('patient_labels', 'name_labels')} ?: ?(?P<name>[a-z]{{3,30}} [a-z]+)",
        "bare": rf"(?<!\w){name}",
        "birth": rf"{word('births')}{_GAP}{date}",
        "patient_number": rf"(?:{word('patient_numbers')}(?:{numbered})?"
        rf"|{word('patient_registers')}{numbered}){_GAP}{_DIGITS}",
        "number": rf"{word('registers')}(?:{numbered}|:){_GAP}{_DIGITS}",
        "age_field": age_field,
        "age": rf"{age_field}|{word('born')}{_GAP}{date}|\b\d{{1,3}}[ -]?{word('years_old')}"
        rf"|[,(] ?(?:{word('ages')} \d{{1,3}}\b|\d{{1,3}} ?{word('years')})"
        rf"|\b\d{{1,3}} ?(?i:{either('year_letters')})? ?/? ?{sex}\b|\b{sex} ?/ ?\d\d?\b",
    }
    return {kind: re.compile(form) for kind, form in forms.items()}
