"""Whether a note's patient is pregnant now, and how far along."""

import re

from vade.clinical.assertion.mention import Assertion
from vade.clinical.frame import Value
from vade.clinical.quantities.quantity import WEEK
from vade.clinical.reading import Reading
from vade.clinical.tokens import tokens
from vade.workspaces.patients.notes.facts import Measurement, Stated
from vade.workspaces.patients.notes.wording import form, noted, phrases

_BEFORE_WEEKS = r"\b(?:<gestation>|G\d ?P\d[\dAL+ ]{0,6}?)\W{1,4}(?:<at_weeks> ){0,2}\Z"
_AFTER_WEEKS = r"['’]? (?:<of> |d['’])?<of_gestation>(?![^\W\d])"
_JOTTED = r" ?(?:w\b|(?:<weeks> ?)?\+ ?(?P<days>[0-6])(?:\b|(?=[jd]\b))|<weeks>(?![^\W\d]))"
_SINCE = r"\b(?:\d\d? <days_or_weeks>(?: <of>)?|<day> ?\d\d?(?: <of>)?) \Z"
_NEAR = 40  # characters
_TICKED_NO = r"(?:\s?[:?|-][ \t]*|[ \t]{2,})(?:<no>|n)\b(?!/)"
_LEFT_OPEN = (
    r" ?\?(?! *(?:y|<yes>))|:[ \t]{2,}(?![ \ty]|<yes>)| ?: *(?:<unsure>|\n|\Z)| women"
    r"| <in> (?:19|20)| <long_ago>|(?: \w+)? (?:years?|months?) (?:ago|back)"
)


def clause_before(text: str, at: int) -> str:
    return re.split(r"[\n;,]|\. ", text[max(0, at - 45) : at])[-1]


def _is_unreal(text: str, start: int, end: int, language: str) -> bool:
    before = clause_before(text, start)
    unreal = any(
        "not_this_pregnancy" in t for _, _, t in phrases("values", language).scan(tokens(before))
    )
    return (
        unreal or before.rstrip().endswith("?") or bool(form(_LEFT_OPEN, language).match(text, end))
    )


def _touching(text: str, start: int, end: int, language: str) -> Assertion:
    """Only by a cue that touches it: a pregnancy wrongly denied would hide every warning."""
    near = max(0, start - _NEAR)
    first = max(near, text.rfind("\n", near, start) + 1)
    line = text[first : end + _NEAR].partition("\n")[0]
    assertion = Reading(line, noted(language)).assertion(start - first, end - first)
    between = line[assertion.cue[1] : start - first] + line[end - first : assertion.cue[0]]
    return Assertion() if "," in between or len(between.split()) > 1 else assertion


def gestation(text: str, language: str) -> Measurement | None:
    for found in Reading(text, noted(language)).quantities:
        start, end, weeks = found.start, found.end, found.low / WEEK
        if not found.unit and (jotted := form(_JOTTED, language).match(text, end)):
            end, weeks = jotted.end(), found.low + int(jotted["days"] or 0) / 7
        elif found.scale != WEEK:
            continue
        led = form(_BEFORE_WEEKS, language).search(text, max(0, start - _NEAR), start)
        followed = form(_AFTER_WEEKS, language).match(text, end)
        start, end = led.start() if led else start, followed.end() if followed else end
        coded = form(r"[\d ]<weeks_of_gestation>(?![^\W\d])", language).search(text, start, end)
        named = led or followed or coded or text.endswith("/40", 0, end)
        if (
            named
            and found.is_point
            and 3 <= weeks <= 44
            and not _is_unreal(text, start, end, language)
        ):
            value, written = Value("gestation", weeks * WEEK), text[start:end]
            return Measurement("gestation", weeks, "weeks", start, end, value, written=written)
    return None


def pregnancy(text: str, language: str) -> Stated | None:
    words = tokens(text)
    for at, after, tags in phrases("pregnancy", language).scan(words):
        if not tags - {"required"}:
            continue
        start, end = words[at].start, words[after - 1].end
        said = _touching(text, start, end, language)
        # "No pregnancy test" gives no result.
        denied = said.denied and (said.tested or "test" not in tags)
        since = form(_SINCE, language).search(text, max(0, start - _NEAR), start)
        if "over" in tags and not (since or form(r" (?:<of> |<day>)\d", language).match(text, end)):
            continue
        if (
            denied
            or tags & {"over", "denied"}
            or ("is" in tags and form(_TICKED_NO, language).match(text, end))
        ):
            before = phrases("pregnancy", language).scan(tokens(clause_before(text, start)))
            if not any("required" in tags for _, _, tags in before):
                return Stated("not pregnant", start, end)
        elif (said.tested or "is" in tags) and not _is_unreal(text, start, end, language):
            return Stated("pregnant", start, end)
    return None
