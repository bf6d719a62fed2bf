"""Who a note's patient is: name, age, sex and pregnancy."""

import re
from dataclasses import replace

from vade.clinical.bands import YEAR
from vade.clinical.frame import Value
from vade.patients.notes.finding import Demographics, Measurement, Stated, WrittenDate
from vade.patients.notes.layout import segments
from vade.patients.notes.reading import Reader
from vade.patients.notes.relatives import is_relative, stretches
from vade.patients.notes.wording import phrases, tokens

_WEEK = 10_080  # minutes
_UNITS = {"y": 1.0, "m": 1 / 12, "w": _WEEK / YEAR, "d": 1440 / YEAR, "h": 60 / YEAR}
_COUNT = r"(?<![\w./-])(?P<n>\d{1,3}(?:\.\d)?)"
_UNIT = r"(?P<unit>y(?:ea)?rs?|y|months?|mths?|mos?|weeks?|wks?|days?|hours?)"
_MORE = r"(?:,? (?:and )?(?P<months>\d\d?)[ -]?(?:months?|mo|m)\b)?"
_SEX = r"(?:male|female|man|woman|boy|girl|lady|gentleman|(?-i:[MF]))\b"
_AGES = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?<!gestational )(?<!bone )(?<!at )(?<!at the )(?<!since )(?<!from )\bage(?: ?/ ?(?:sex|gender))?d?\W{{1,4}}{_COUNT}(?!/\d)(?: ?{_UNIT}\b{_MORE})?",
        rf"{_COUNT}[ -]?{_UNIT}{_MORE}(?:[ -]old\b| of age\b|,? ?/? ?(?={_SEX}))",
        rf"{_COUNT} ?(?:y/?o|y\.o\.?)(?:\b|(?=[MF]\b))",
        rf"{_COUNT} ?(?P<unit>m)/o\b",
        rf"(?:^|(?<=[,(:] )|(?<=\()|(?<=\. )){_COUNT}(?: ?/ ?| ?)(?=(?-i:[MF])\b)",
        rf"\b(?-i:[MF]) ?/ ?(?P<n>\d{{1,3}})\b(?!/)(?: ?{_UNIT}\b)?",
    )
]
_NOT_AGE = re.compile(
    r"\b(?:when|at|since|from|until|under|over|temp|temperature|t|fever|catheter|foley|size)\b[\w :]{0,9}\Z",
    re.I,
)
_BORN = re.compile(
    r"\b(?:d\.?o\.?b\.?|date of birth|birth ?date|born(?: on)?)\W{0,6}\Z", re.IGNORECASE
)
_NAME = re.compile(
    r"(?:^|[|\t]|  )[*# ]{0,4}(?i:patient(?:['’]s)? name|name of patient|full name|name|patient|pt|re)[* ]{0,3}[:|][* \t]{0,9}"
    r"(?:(?i:mr|mrs|ms|miss|master|mx|smt|shri|dr)\.? )?(?P<name>[^\W\d_][\w'’.-]{0,30}(?:,? [^\W\d_a-z][\w'’.-]{0,30}(?![\w'’.-]| ?[:/])){0,4})",
    re.MULTILINE,
)
_LABELS = re.compile(r",? (?:DOB|D\.O\.B|MRN|NHS|Age|Sex|Date|Hospital|UHID|ID)\b.*", re.IGNORECASE)
_LABELLED_SEX = re.compile(
    r"\b(?:sex|gender)\W{1,5}(?:\d{1,3} ?[a-z]{0,6} ?/ ?)?(female|male|f|m)\b", re.I
)
_WEEKS = r"(?<![\w./])(?P<n>\d\d?)(?: ?\+ ?(?P<days>[0-6]))?"
_W = r"[ -]?(?:weeks?|wks?|w)(?:,? ?(?:and |\+ ?)?(?P<d>[0-6]) ?(?:days?|d)?\b)?['’]?"
_GESTATIONS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_WEEKS}/40\b",
        rf"{_WEEKS}{_W} (?:of )?(?:gestation|pregnan(?:t|cy)|ga\b|pog\b|aog\b)",
        rf"\b(?:gestation(?:al age)?|e?ga|pog|aog|pregnant|pregnancy|primi(?:gravida|p)?|multigravida|G\d ?P\d[\dAL+ ]{{0,6}}?)"
        rf"\W{{1,4}}(?:(?:at|of|is|now|with|currently) ){{0,2}}{_WEEKS}(?:{_W}|(?<=\+\d))",
    )
]
_PREGNANT = re.compile(
    r"\bpregnant\b|\b(?:primi|multi)gravida\b|\bgravid uterus|\b(?:first|second|third|1st|2nd|3rd) trimester"
    r"|\b(?:pregnancy test|upt|(?:urine |beta[- ]|b-?)?hcg)\W{1,3}(?:(?:is|was) )?(?:positive|\+ve|(?P<no>negative|-ve|neg))\b"
    r"|\b(?:positive|(?P<not>negative)) (?:urine )?pregnancy test|\b(?P<denies>denies pregnancy)"
    r"|\b(?P<over>(?:\d\d? (?:days?|weeks?)|day \d\d?) post-?(?:partum|natal))",
    re.IGNORECASE,
)
_DENIED = re.compile(r"\b(?:not|non|isn't|no longer|denies being)[ -](?:currently |now )?\Z", re.I)
_UNREAL = re.compile(
    r"\b(?:if|when|while|become|becomes|becoming|became|get|gets|getting|fall|falling|could|may|might|possibly|whether|trying"
    r"|planning|was|were|never|previous|previously|last|born|delivered|delivery|birth|miscarriage|miscarried|stillbirth|ex|preterm"
    r"|avoid|until|scan at|repeat|review at|due at|induction|induce)\b[^,;]{0,28}\Z|\? ?\Z",
    re.IGNORECASE,
)


def demographics(text: str, day_first: bool | None = None) -> Demographics:
    """What the note says of its own patient, and nothing that it says of a relative."""
    reader = Reader(text, day_first=day_first)
    own = _without_relatives(reader)
    age = _age(own)
    gestation = _gestation(own) if not age or age.number >= 9 else None
    pregnancy = _pregnancy(own) or (
        gestation and Stated("pregnant", gestation.start, gestation.end)
    )
    if pregnancy and pregnancy.value != "pregnant":
        gestation = None
    sex = _sex(own, age) or (pregnancy and replace(pregnancy, value="female"))
    return Demographics(_name(text), _born(reader, own), age, sex, pregnancy, gestation)


def _without_relatives(reader: Reader) -> str:
    """The text with blanks for what is said of others, so that offsets hold."""
    letters = list(reader.text)
    for segment in segments(reader.text):
        units = reader.units(segment.start, segment.end)
        spans = [(units[s[0]].start, units[s[-1]].end) for _, s in stretches(units) if s]
        for at, unit in enumerate(units):
            # "Her 4-year-old son", "his pregnant wife"
            if is_relative(unit) and at and (units[at - 1].word.endswith((" old", "pregnant"))):
                spans.append((units[max(0, at - 3)].start, unit.end))
            if is_relative(unit) and not unit.has("telling"):
                ages = [u for u in units[at + 1 : at + 5] if u.word.startswith("age")]
                spans += [(u.start, u.end) for u in ages]
        for start, end in [(segment.start, segment.end)] if segment.section == "family" else spans:
            letters[start:end] = "_" * (end - start)
    return "".join(letters)


def _before(text: str, at: int) -> str:
    return re.split(r"\n|\. ", text[max(0, at - 50) : at])[-1]


def _age(text: str) -> Measurement | None:
    found = []
    for form in _AGES:
        for age in form.finditer(text):
            parts, before = age.groupdict(), _before(text, age.start())
            years = float(age["n"]) * _UNITS[(parts.get("unit") or "y")[0].lower()]
            years += int(parts.get("months") or 0) / 12
            # "MI aged 50" and "a 3-day-old wound" tell of something else.
            event = (
                age[0].lower().startswith("age")
                and re.search(r"(?:\b[a-z]+|[A-Z]{2}) \(?\Z", before)
                and not re.search(r"(?:male|man|boy|girl|lady|patient|child|is|now) \Z", before)
                and ":" not in age[0]
            )
            thing = re.match(
                r" (?:wound|injury|fracture|rash|burn|ulcer|scar|history|lesion)",
                text[age.end() : age.end() + 10],
            )
            if years <= 120 and not (event or thing or _NOT_AGE.search(before)):
                value = Value("age", years * YEAR)
                found.append(
                    Measurement(
                        "age", years, "years", *age.span(), value, written=age[0].strip(" ,/")
                    )
                )
                break
    return min(found, key=lambda age: age.start, default=None)


def _born(reader: Reader, text: str) -> WrittenDate | None:
    for one in reader.dates:
        if _BORN.search(text[max(0, one.start - 22) : one.start]) and text[one.start] != "_":
            latest = (
                max(reader.written.readings).year
                if reader.written
                else one.readings[0].today().year
            )
            # "3/4/27" as a date of birth is 1927.
            readings = (
                d.replace(year=d.year - 100)
                if d.year > latest and (d.month, d.day) != (2, 29)
                else d
                for d in one.readings
            )
            return replace(one, readings=tuple(readings))
    return None


def _name(text: str) -> Stated | None:
    for found in _NAME.finditer(text):
        name = _LABELS.sub("", found["name"]).rstrip(".,")
        if name[0].isupper() and (" " in name or "name" in found[0].lower()):
            return Stated(name, found.start("name"), found.start("name") + len(name))
    return None


def _sex(text: str, age: Measurement | None) -> Stated | None:
    if labelled := _LABELLED_SEX.search(text):
        return Stated("female" if labelled[1][0] in "fF" else "male", *labelled.span())
    if age:
        near = tokens(text, age.start, min(len(text), age.end + 25))
        for at, end, tags in phrases("values").scan(near):
            if sexes := tags & {"female", "male"}:
                return Stated(min(sexes), near[at].start, near[end - 1].end)
    # A pronoun may be a relative's or a doctor's, so they count only if all agree.
    pronouns = {
        "female" if word[0].lower() in ("she", "her") else "male": word
        for word in reversed(list(re.finditer(r"\b(?:[Ss]he|[Hh]e|[Hh]is|[Hh]er)\b", text)))
    }
    others = re.search(r"\b(?:mother|father|mum|mom|dad|wife|husband|son|daughter)\b", text, re.I)
    if len(pronouns) == 1 and not others:
        [(sex, word)] = pronouns.items()
        return Stated(sex, *word.span())
    return None


def _gestation(text: str) -> Measurement | None:
    found = sorted((g for form in _GESTATIONS for g in form.finditer(text)), key=re.Match.start)
    for one in found:
        parts = one.groupdict()
        weeks = int(one["n"]) + int(parts["days"] or parts.get("d") or 0) / 7
        if 3 <= weeks <= 44 and not _UNREAL.search(_before(text, one.start())):
            value = Value("gestation", weeks * _WEEK)
            return Measurement("gestation", weeks, "weeks", *one.span(), value, written=one[0])
    return None


def _pregnancy(text: str) -> Stated | None:
    for found in _PREGNANT.finditer(text):
        before, after = _before(text, found.start()), text[found.end() : found.end() + 12].lower()
        if _DENIED.search(before) or found.lastgroup or re.match(r" ?[:?-] ?(?:no|n)\b", after):
            if not re.search(r"\b(?:if|unless|ensure|confirm|check)\b", before, re.IGNORECASE):
                return Stated("not pregnant", *found.span())
        elif not _UNREAL.search(before) and not re.match(
            r" ?\?(?! ?y)|: ?(?:unk|n/a|not|unsure)| women| in (?:19|20)", after
        ):
            return Stated("pregnant", *found.span())
    return None
