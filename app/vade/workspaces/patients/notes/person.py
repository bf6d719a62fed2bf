"""Who a note's patient is: name, age, sex and pregnancy."""

import re
from dataclasses import replace
from datetime import date
from itertools import product

from vade.clinical.assertion.relatives import is_relative, stretches
from vade.clinical.frame import Value
from vade.clinical.lists import ENGLISH
from vade.clinical.quantities.quantity import YEAR
from vade.clinical.quantities.units import words
from vade.clinical.reading import Reading
from vade.clinical.tokens import tokens
from vade.system.clock import earliest_today
from vade.workspaces.patients.notes.facts import Demographics, Measurement, Stated, WrittenDate
from vade.workspaces.patients.notes.layout import segments
from vade.workspaces.patients.notes.pregnancy import clause_before, gestation, pregnancy
from vade.workspaces.patients.notes.reading import Reader
from vade.workspaces.patients.notes.wording import form, noted, phrases

_SEX = r"(?:<sex>|(?-i:[MF]))\b"
_FIELD = r"(?:^|(?<=[,(:|] )|(?<=\()|(?<=\. )|(?<=  ))"
_NAMED = r"(?-i:\b[A-Z][a-z]+ [A-Z][a-z]+|\b(?:Mrs?|Ms)\.? [A-Z][a-z]+), "
# What stands before and after an age, the surest first.
_AGES = [
    (r"\bage(?: ?/ ?(?:sex|gender))?[* ]{0,3}[:|=-][*\s]{0,4}", ""),
    ("", rf"[ -]{words('old', ENGLISH)}\b|(?<=[y/.]o)\b|yo[MF]\b|(?<=[a-z]) ?/? ?(?={_SEX})"),
    (_FIELD, rf"(?:(?<=[a-z]),| ?/)? ?(?={_SEX}(?! ?cath| ?foley| pattern))"),
    ("(?-i:[a-z]) ", r"(?<=[1-9]\d)(?=(?-i:[MF])$)"),
    (rf"\b{_SEX} ?/ ?", ""),
    (rf"\b{_SEX}, ", "(?<=[a-z])"),
    (rf"(?:{_FIELD}|(?:man|ale|boy|girl|lady|child) )aged? ", ""),
    (r"\baged? ", r"(?<=/12|/52)|(?<=/7)"),
    (rf"{_NAMED}|\b(?:she|he|patient) is (?:now )?", r"(?=,|\.(?!\d)|$)"),
]
_CAPITAL = r"(?-i:[A-ZÀ-Ý])[\w'’.-]*"
# Not "paciente con 3 días de fiebre", nor "de 10 años de evolución".
_NO_LENGTH = r"(?<![\d,])(?! (?:de |d['’])(?!<of_age>))"
_ROMANCE_AGES = [
    (r"\b<age_label>[* ]{0,3}[:|=-]?[*\s]{0,4}", ""),
    (r"\b<aged> ", _NO_LENGTH),
    (
        rf"\b<person>(?:,? (?:<person>|<described>|{_CAPITAL})){{0,6}}"
        r"(?:,? <with_age> |,? \(?| ?: )",
        _NO_LENGTH,
    ),
    (rf"(?:^|{_CAPITAL} {_CAPITAL}, |\b(?-i:[MFH]),? )", r"(?<=ans|ños|nos)(?=[,.)]|$| <sex>)"),
]
_NOT_NOW = r"\b<not_now>\b(?: <before_age>)*[ :]{1,2}\Z"
_NOT_A_PERSON = re.compile(r" (?:wound|injury|fracture|rash|burn|ulcer|scar|history|lesion)")
_BORN = r"\b<born>\W{0,6}\Z"
_NAME = (
    r"(?m)(?:^|[|\t]|  )[*# ]{0,4}(?:(?P<sure><name_label>)|<patient_label>)"
    r"[* ]{0,3}[:|][* \t]{0,9}(?P<title><honorific>\.? )?"
    r"(?P<name>(?-i:[^\W\d_a-z])[\w'’.-]{0,30}"
    r"(?:,? (?:<particle> )?(?-i:[^\W\d_a-z])[\w'’.-]{0,30}(?![\w'’.-]| ?[:/])){0,4})"
)
_LABELS = r",? <next_field>\b.*"
_LABELLED_SEX = r"\b<sex_label>\W{1,5}(?:\d{1,3} ?[a-z]{0,6} ?/ ?)?(<sex>|[fmh])\b"
_DATED = re.compile(r"/\d")
_NEAR = 60  # characters
_YOUNGEST_MOTHER = 9


def demographics(text: str, day_first: bool | None = None, language: str = ENGLISH) -> Demographics:
    """What the note says of its own patient, and nothing that it says of a relative."""
    reader = Reader(text, language, day_first=day_first)
    own = _without_relatives(reader)
    age = _age(own, language)
    # In a baby's note, the weeks of gestation are those of its birth.
    born = _born(reader, own)
    years = earliest_today().year - born.readings[0].year if born else age.number if age else None
    adult = years is None or years >= _YOUNGEST_MOTHER
    weeks = gestation(own, language) if adult else None
    state = pregnancy(own, language) if adult else None
    if weeks and not state:
        state = Stated("pregnant", weeks.start, weeks.end)
    if state and state.value != "pregnant":
        weeks = None
    sex = _sex(own, age, language) or (replace(state, value="female") if state else None)
    return Demographics(_name(reader), born, age, sex, state, weeks)


def _without_relatives(reader: Reader) -> str:
    """The text with blanks for what is said of others, so that offsets hold."""
    letters = list(reader.text)
    for segment in segments(reader.text, reader.language):
        units = reader.units(segment.start, segment.end)
        spans = [(units[s[0]].start, units[s[-1]].end) for _, s in stretches(units) if s]
        for at, unit in enumerate(units):
            # "Her 4-year-old son", "his pregnant wife"
            if at and is_relative(unit) and units[at - 1].word.endswith((" old", "pregnant")):
                spans.append((units[max(0, at - 3)].start, unit.end))
        for start, end in [(segment.start, segment.end)] if segment.section == "family" else spans:
            letters[start:end] = "_" * (end - start)
    return "".join(letters)


def _age(text: str, language: str) -> Measurement | None:
    numbers = [
        found
        for found in Reading(text, noted(language)).quantities
        if found.unit in ("", "minute") and found.is_point and not _DATED.match(text, found.end)
    ]
    for (before, after), found in product(_AGES if language == ENGLISH else _ROMANCE_AGES, numbers):
        tail = form(f"(?m){after}", language).match(text, found.end)
        lead = tail and form(rf"(?m)(?:{before})\Z", language).search(
            text, max(0, found.start - _NEAR), found.start
        )
        years = found.low / YEAR if found.unit else found.low
        if not (tail and lead) or years > 120 or text.endswith(("/", "-"), 0, lead.start()):
            continue
        span, written = (lead.start(), tail.end()), text[found.start : tail.end()].strip(" ,/")
        if not (
            form(_NOT_NOW, language).search(clause_before(text, span[0]))
            or _NOT_A_PERSON.match(text, span[1])
        ):
            return Measurement(
                "age", years, "years", *span, Value("age", years * YEAR), written=written
            )
    return None


def _born(reader: Reader, text: str) -> WrittenDate | None:
    now = max(reader.written.readings) if reader.written else earliest_today()
    for one in reader.dates:
        if (
            form(_BORN, reader.language).search(text[max(0, one.start - 26) : one.start])
            and text[one.start] != "_"
        ):
            # "3/4/27" as a date of birth is in 1927.
            if one.readings[0].year > now.year and not text[one.end - 4 : one.end].isdigit():
                return replace(one, readings=tuple(map(_century_before, one.readings)))
            return one
    return None


def _century_before(day: date) -> date:
    return date(day.year - 100, day.month, min(day.day, 28) if day.month == 2 else day.day)


def _name(reader: Reader) -> Stated | None:
    for found in form(_NAME, reader.language).finditer(reader.text):
        name = form(_LABELS, reader.language).sub("", found["name"]).rstrip(".,")
        start, end = found.start("name"), found.start("name") + len(name)
        # "Re: Blood Results" names nobody.
        parts = tokens(reader.text, start, end)
        clinical = any(unit.tags - {"comma", "filler"} for unit in reader.units(start, end)) or any(
            "ordinary" in tags for _, _, tags in phrases("identifiers", reader.language).scan(parts)
        )
        if found["sure"] or found["title"] or (" " in name and not clinical):
            return Stated(name, start, end)
    return None


def _sex(text: str, age: Measurement | None, language: str) -> Stated | None:
    if labelled := form(_LABELLED_SEX, language).search(text):
        _, tags = phrases("values", language).longest(tokens(labelled[1].upper()), 0)
        if len(sexes := tags & {"female", "male"}) == 1:
            return Stated(min(sexes), *labelled.span())
    near = tokens(text, age.start, min(len(text), age.end + 25)) if age else []
    for at, end, tags in phrases("values", language).scan(near):
        if len(sexes := tags & {"female", "male"}) == 1:
            return Stated(min(sexes), near[at].start, near[end - 1].end)
    if language != ENGLISH:  # There a pronoun goes with any noun.
        return None
    # A pronoun may be a relative's or a doctor's, so they count only if all agree.
    pronouns: dict[str, Stated] = {}
    for word in re.finditer(r"\b(?:(?P<she>[Ss]he|[Hh]er)|[Hh]e|[Hh]is)\b", text):
        sex = "female" if word["she"] else "male"
        pronouns.setdefault(sex, Stated(sex, *word.span()))
    others = re.search(r"\b(?:mother|father|mum|mom|dad|wife|husband|son|daughter)\b", text, re.I)
    return next(iter(pronouns.values())) if len(pronouns) == 1 and not others else None
