"""Tells headings from text: by a network on a printed page, and by rule in other formats."""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import log, log1p
from statistics import fmean

from vade.document import Kind
from vade.readers.language import is_english, pattern, word_list, wording
from vade.readers.tree.candidate import Candidate
from vade.readers.tree.leads import names_group_or_line
from vade.readers.tree.network import Scale, Signs
from vade.readers.tree.numbering import SECTION
from vade.readers.tree.part import Part, Style
from vade.readers.tree.survey import LISTINGS, Survey

SURE = 4.0
HEADS = -0.6
"""The least odds of a heading."""
ENDS = -2.2
"""And of a line that may end one. Left open, "Amoxicillin" would stand above the next drug."""
_SPACED = re.compile(r" (?=[:;?!»])|[¿¡]|« ?")
_FEW = 40  # parts


def find_headings(survey: Survey, scale: Scale) -> list[Candidate]:
    """With their `odds`. Those below `HEADS` can only end other headings."""
    printed = [one for one in survey.candidates if one.part.place and may_head(one)]
    for one, odds in zip(printed, scale(list(line_signs(printed, survey))), strict=True):
        one.odds = min(odds, SURE)
    _judge_alike(printed, survey.body)
    judged = set(printed)
    for one in survey.candidates:
        part = one.part
        if not part.place or part.level is not None:
            one.odds = SURE if part.level is not None or _is_set_off(one) else -SURE
        elif one not in judged:
            one.odds = -SURE
        elif _is_its_tables_own(one, survey):
            one.odds = min(one.odds, HEADS)
        elif not one.listed and names_group_or_line(part):
            # "Adults" and "Children" must be judged alike. In plain type they are `leads`.
            stands_out = part.style.bold or part.style.size > 1.1 * survey.body.size
            one.odds = max(one.odds, 1) if stands_out else -SURE
        elif _is_plainly_one(one, survey):
            one.odds = max(one.odds, 1)
        elif _is_more_of_a_lead(one, survey.body):
            one.odds = min(one.odds, HEADS)
    return [one for one in survey.candidates if one.odds > ENDS]


def _judge_alike(lines: list[Candidate], body: Style) -> None:
    """If "B. Cholera" is a heading, so is "A. Dysentery", or its doses would have no disease."""
    last: dict[object, Candidate] = {}
    for one in lines:
        style = one.part.style
        if one.number and (style.bold > body.bold or style.size > 1.1 * body.size):
            way = one.number.scheme, len(one.number.counts), style.size, style.bold
            other, last[way] = last.get(way), one
            in_step = other and other.number and other.number.precedes(one.number)
            if other and in_step and one.page - other.page < 5 and max(one.odds, other.odds) > 0:
                one.odds, other.odds = max(one.odds, 0), max(other.odds, 0)


def _is_its_tables_own(one: Candidate, survey: Survey) -> bool:
    """The table has put it above the rows that it governs, and knows best where that ends."""
    given = any(one.part.text in row.block.path for row in survey.parts[one.at + 1 : one.at + 2])
    return given and bool(one.part.inset) and not (one.number or one.listed)


def _is_plainly_one(one: Candidate, survey: Survey) -> bool:
    """A few lines give the network too little to go by, and there the type alone is trusted."""
    if len(survey.parts) > _FEW or one.at + 1 == len(survey.parts) or one.has_dose or one.is_order:
        return False
    part, style, body = one.part, one.part.style, survey.body
    if part.inset:
        return bool(one.number)
    stands_out = style.size > 1.12 * body.size or style.bold > survey.parts[-1].style.bold
    said = part.text[-1] in ".;,!" or part.text[0].islower() or part.tabbed or part.lines > 2
    return stands_out and not said and not (part.marked and not one.number) and not part.block.ocr


def _is_more_of_a_lead(one: Candidate, body: Style) -> bool:
    """An item or a lead-in governs only what is indented under it, which is the safer reading."""
    part, style = one.part, one.part.style
    plain = not (style.bold or style.underlined or style.italic) and style.size <= body.size
    leads = (part.marked or part.text.endswith(":")) and not (one.sectional or one.listed)
    return leads and plain and one.odds < 1.5


def may_head(one: Candidate) -> bool:
    part, text = one.part, one.part.text
    if one.listed or one.sectional:
        return True
    sentence = text[-1] in ".;," and text.count(" ") > (20 if part.style.bold else 6)
    return not (sentence or text.lower().strip(":, ") in {"either", *word_list("connectives")})


def _is_set_off(one: Candidate) -> bool:
    """In a format that could have declared it a heading, and did not."""
    part, text = one.part, one.part.text
    if part.inset or len(text) > 120 or text[-1] in ".!;," or one.is_order or not may_head(one):
        return False
    if one.sectional:
        return part.style.bold or len(text.split()) < 14
    if part.marked or (text[0].islower() and not one.number):
        return False
    return part.style.bold or wording("headings", "apparatus").fullmatch(text) is not None


def line_signs(lines: list[Candidate], survey: Survey) -> Iterator[Signs]:
    alike: dict[object, list[Candidate]] = defaultdict(list)
    for one in lines:
        alike[one.look].append(one)
    looks = {look: _of_look(those, survey) for look, those in alike.items()}
    pages = {page: _of_page(page, survey) for page in {one.page for one in lines}}
    for one in lines:
        yield (
            _of_words(one)
            | _of_type(one, survey)
            | _of_neighbour(one, one.at - 1, survey, "last")
            | _of_neighbour(one, one.at + 1, survey, "next")
            | looks[one.look]
            | pages[one.page]
        )


def _of_words(one: Candidate) -> Signs:
    text, number = one.part.text, one.number
    # The network knows no space before a colon, and no mark that opens a question.
    words = (one.words if is_english() else _SPACED.sub("", one.words)).split() or [text]
    return {
        "words": log(len(words)),
        "lines": one.part.lines,
        "capitals": one.capitals,
        "capitalised": fmean(word[0].isupper() for word in words),
        "small letter": words[0][0].islower(),
        "opens with no letter": not words[0][0].isalpha(),
        "colon": text[-1] == ":",
        "stop": text[-1] in ".;!",
        "question": text[-1] == "?",
        "dangles": text[-1] in ",(+/-" or words[-1].strip(":") in word_list("connectives"),
        "inner colon": re.search(r"[:=] \S", one.words) is not None,
        "inner stop": re.search(r"\w{3}\. \S", one.words) is not None,
        "commas": min(text.count(","), 3),
        "brackets": "(" in one.words,
        "unbalanced": one.words.count("(") != one.words.count(")"),
        "digits": min(len(re.findall(r"\d+", one.words)), 3),
        "dose": one.has_dose,
        "common words": fmean(word.lower() in word_list("stopwords") for word in words),
        "verb": wording("headings", "verbs").search(text) is not None,
        "topic": one.is_topic,
        "names a topic": wording("headings", "topics").search(text) is not None,
        "group": one.is_group,
        "order": one.is_order,
        "role": one.role is not None,
        "therapy": pattern("therapy_lines").match(text) is not None,
        "named number": bool(number and number.named),
        "number": bool(number and number.scheme == SECTION),
        "deep number": bool(number and len(number.counts) > 1),
        "letter": bool(number and number.scheme in "AaIi"),
        "sectional": one.sectional,
    }


def _of_type(one: Candidate, survey: Survey) -> Signs:
    part, place, style, body = one.part, one.place, one.part.style, survey.body
    before = survey.parts[one.at - 1]
    return {
        "size": larger(style.size, body.size),
        "bold": style.bold,
        "bold body": body.bold,
        "italic": style.italic,
        "underlined": style.underlined,
        "coloured": style.colour != body.colour,
        "face": style.face != body.face,
        "body": style == body,
        "first": place.first,
        "centred": place.centred,
        "shaded": place.shaded,
        "above": min(place.above, 2.5),
        "below": min(place.below, 2.5),
        "width": place.box[2] - place.box[0],
        "height": place.box[1],
        "at the foot": place.box[1] > 0.9,
        "indent": min(part.indent / 30, 3),
        "boxed": bool(part.boxes),
        "opens a box": bool(set(part.boxes) - set(before.boxes)),
        "in a table": bool(part.inset),
        "opens a table": bool(part.inset) and part.inset != before.inset,
        "bullet": part.marked and not one.number,
        "tabbed": part.tabbed,
        "run in": bool(part.run_in),
        "uses": min(log(survey.uses[one.key]), 3),
        "running head": survey.is_running_head(one, one.page),
        **{name: name in one.listed for name in LISTINGS},
    }


def _of_neighbour(one: Candidate, at: int, survey: Survey, side: str) -> Signs:
    ours, other = one.part, survey.parts[at % len(survey.parts)]
    signs = {
        "elsewhere": other.block.page != one.page or not 0 <= at < len(survey.parts),
        "size": larger(ours.style.size, other.style.size),
        "alike": other.style == ours.style,
        "body": other.style == survey.body,
        "bold": other.style.bold,
        "marked": other.marked,
        "inset": bool(other.inset),
        "caption": other.block.kind is Kind.CAPTION,
        "length": log(min(len(other.text), 300)) / 2,
        "small letter": other.text[0].islower(),
        "stop": other.text[-1] == ".",
        "colon": other.text[-1] == ":",
        "indent": max(-1, min(1, (other.indent - ours.indent) / 15)),
        "boxed alike": other.boxes == ours.boxes,
    }
    return {f"{side}: {name}": value for name, value in signs.items()}


def _of_look(alike: list[Candidate], survey: Survey) -> Signs:
    """A style of headings is used now and then, for short lines, above text in another."""
    style, parts = alike[0].part.style, survey.parts
    after = [parts[(one.at + 1) % len(parts)] for one in alike]
    return {
        "look: count": log(len(alike)) / 2,
        "look: a page": len(alike) / len({one.page for one in alike}) / 4,
        "look: of the text": (survey.printed[style] / max(1, survey.printed.total())) ** 0.5,
        "look: listed": fmean(bool(one.listed) for one in alike),
        "look: sectional": fmean(one.sectional for one in alike),
        "look: topics": fmean(one.is_topic or one.role is not None for one in alike),
        "look: stops": fmean(one.part.text[-1] in ".;," for one in alike),
        "look: first": fmean(one.place.first for one in alike),
        "look: above": fmean(min(one.place.above, 2.5) for one in alike),
        "look: above text": fmean(p.lines > 1 or p.marked or bool(p.inset) for p in after),
        "look: above its like": fmean(p.style == style for p in after),
    }


def _of_page(page: int, survey: Survey) -> Signs:
    parts: list[Part] = survey.pages[page]
    letters = sum(len(part.text) for part in parts)
    return {
        "page: text": min(log1p(letters), 7.5) / 2,
        "page: length of parts": min(log(letters / len(parts)), 5) / 2,
        "page: bold": fmean(part.style.bold for part in parts),
        "page: cover": page <= 2 and len(survey.pages) > 4 and letters < 900,
        "page: first": page == 1 and len(survey.pages) > 4,
    }


def larger(ours: float, theirs: float) -> float:
    """From -2 to 2, and 1 for a quarter larger. A table's rows have no size."""
    return max(-2, min(2, 4.5 * log(ours / theirs))) if ours and theirs else 0
