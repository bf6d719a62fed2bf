"""Cuts pasted text into sentences that can each be checked alone."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, zip_longest

from vade.clinical.context import Context
from vade.clinical.frame import Frame, Role, Slot
from vade.clinical.languages import language_of
from vade.clinical.lists import ENGLISH, wording
from vade.clinical.reading import read
from vade.clinical.sentences import runs_on, sentences
from vade.clinical.vocabulary import Vocabulary
from vade.clinical.vocabulary.word_for_word import in_english
from vade.errors import VadeError
from vade.system.text import storable
from vade.translation import numeral, tr

LONGEST_TEXT = 20_000  # characters
MOST_SENTENCES = 100

_PATIENT = Role.POPULATION, Role.VALUE
_WORD = re.compile(r"\w+")
_BULLET = re.compile(r"(?:[-*–]|\d{1,2}[.)])\s+|[•▪◦]\s*")
_HEADING = re.compile(r"#{1,6}\s+")
_BOLD_LINE = re.compile(r"^\*\*([^*.:\n]+)\*\* *$", re.MULTILINE)
_DECORATION = re.compile(r"\*\*|__|\s?\[\d{1,3}(?:[,–-] ?\d{1,3})*\]|[\u00ad\u200b\ufeff]")


@dataclass(frozen=True)
class Piece:
    """A sentence, a heading or a list's item."""

    text: str
    opens_paragraph: bool = False
    heading: bool = False


@dataclass(frozen=True)
class Assertion:
    text: str
    carried: tuple[str, ...] = ()
    """The drugs, conditions and patients that it takes from the text before it."""

    @property
    def claim(self) -> str:
        """The sentence under what it is about, as a source's sentence is under its headings."""
        return f"{', '.join(self.carried)}: {self.text}" if self.carried else self.text


def split(text: str) -> list[Piece]:
    """Refuses a text that is empty or too long, rather than check a part of it."""
    if len(text) > LONGEST_TEXT:
        raise VadeError(
            tr(
                "This text has {count} characters, and at most {most} can be checked at once. "
                "Check it in parts."
            ).format(count=numeral(len(text)), most=numeral(LONGEST_TEXT))
        )
    # A shell can pass bytes that are not text, which SQLite and JSON refuse.
    text = "\n".join(storable(text).splitlines())
    context = Context(language=language_of(text))
    lines = _lines(_DECORATION.sub("", _BOLD_LINE.sub(r"# \1", text)), context)
    pieces = [piece for piece in _pieces(lines, context) if any(map(str.isalnum, piece.text))]
    count = sum(not piece.heading for piece in pieces)
    if not count:
        raise VadeError(tr("There is no sentence to check. Give one or more."))
    if count > MOST_SENTENCES:
        raise VadeError(
            tr(
                "This text has {count} sentences, and at most {most} can be checked at once. Check "
                "it in parts."
            ).format(count=numeral(count), most=MOST_SENTENCES)
        )
    return pieces


def _lines(text: str, context: Context) -> list[str]:
    """With the lines that a page's width broke joined again."""
    joined = [""]
    for line in _rows_read_out(" ".join(line.split()) for line in text.splitlines()):
        marked = _BULLET.match(line) or any(map(_HEADING.match, (joined[-1], line)))
        if joined[-1] and line and not marked and runs_on(joined[-1], line, context):
            joined[-1] += line if joined[-1][-1] in "-–/" else f" {line}"
        else:
            joined.append(line)
    return joined


def _rows_read_out(lines: Iterable[str]) -> Iterator[str]:
    """A Markdown table's rows become items, with each cell after its head. Rules become blank."""
    for tabular, run in groupby(lines, lambda line: line.startswith("|")):
        listed = [line if any(map(str.isalnum, line)) else "" for line in run]
        rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in listed if line]
        if not (tabular and rows[1:]):
            yield from listed
            continue
        for cells in rows[1:]:
            pairs = zip_longest(rows[0], cells, fillvalue="")
            yield "- " + ", ".join(f"{head} {cell}".strip() for head, cell in pairs if cell)


def _pieces(lines: list[str], context: Context) -> Iterator[Piece]:
    """An item of a list is read after its lead-in, which may be "Do not give if:"."""
    lead, opens, spent = "", True, False
    for line in lines:
        if not line:
            opens = True
            continue
        marker = _BULLET.match(line) or _HEADING.match(line)
        said = line[marker.end() :] if marker else line
        if line[0] == "#" and marker:
            yield from _unspent(lead, spent)
            # A heading that gives a dose asserts it.
            yield Piece(said, True, heading=not gives_dose(said, context.language))
            lead = ""
            continue
        if opens and spent and not marker:
            lead = ""
        parts = [said[start:end] for start, end in sentences(said, context)]
        next_lead = parts.pop() if said.endswith(":") else ""
        for number, part in enumerate(parts):
            yield Piece(part if number else f"{lead} {part}".lstrip(), opens)
            opens, spent = False, True
        if next_lead:
            lead, spent = next_lead if spent else f"{lead} {next_lead}".lstrip(), False
    yield from _unspent(lead, spent)


def _unspent(lead: str, spent: bool) -> list[Piece]:
    return [Piece(lead)] if lead and not spent else []


def assertions(
    pieces: list[Piece], frame_of: Callable[[str], Frame], vocabulary: Vocabulary
) -> Iterator[Assertion]:
    """One for each piece but the headings, which only say what the rest is about."""
    subject: list[Slot] = []
    heading: list[Slot] = []
    for piece in pieces:
        frame = frame_of(piece.text)
        named = _subject(frame, vocabulary)
        if piece.heading:
            subject = heading = named
            continue
        refers = _refers_back(piece.text, named, frame.language)
        if piece.opens_paragraph and not refers:
            subject = heading
        doses = gives_dose(piece.text, frame.language)
        meant = _meant(named, subject, refers=refers, doses=doses)
        # What is said of a drug holds whatever it is given for; its dose does not.
        aside = not doses and bool(_of(subject, Role.DRUG))
        carried = [slot for slot in meant if not (aside and slot.role is Role.CONDITION)]
        yield Assertion(piece.text, tuple(worded(slot, frame.language) for slot in carried))
        # "It can cause nausea" does not make nausea what the next dose is for.
        if aside and _of(meant, Role.DRUG):
            named = [*_of(named, *_PATIENT), *_of(subject, Role.CONDITION)]
        subject = list(dict.fromkeys([*meant, *named]))


def worded(slot: Slot, language: str) -> str:
    """How a claim in the language says it. A slot's name is English."""
    return slot.typed if slot.value or (language != ENGLISH and slot.typed) else slot.name


def gives_dose(text: str, language: str) -> bool:
    return any(quantity.is_dose for quantity in read(text, Context(language=language)).quantities)


def _of(slots: list[Slot], *roles: Role) -> list[Slot]:
    return [slot for slot in slots if slot.role in roles]


def _subject(frame: Frame, vocabulary: Vocabulary) -> list[Slot]:
    """The drugs, the conditions, and whom it is about."""
    sizes = [s for s in frame.slots if s.value and s.value.measure in ("age", "weight")]
    named = [*frame.having(Role.DRUG, Role.CONDITION, Role.POPULATION), *sizes]
    if frame.having(Role.DRUG):
        return named
    # A drug that no list has must not be given the name of the drug before it.
    known = " ".join(slot.typed for slot in frame.slots)
    words = (word for word in _WORD.findall(frame.question) if word not in known)
    strange = next((w for w in words if vocabulary.is_strange(in_english(w, frame.language))), None)
    return [Slot(Role.DRUG, strange.lower(), strange), *named] if strange else named


def _refers_back(text: str, named: list[Slot], language: str) -> bool:
    """In "Metformin is taken with food, as it upsets the stomach", "it" has its own subject."""
    pronoun = wording("statements", "pronouns", language=language).search(text)
    if not pronoun or wording("statements", "impersonal", language=language).match(
        text, pronoun.start()
    ):
        return False
    return not any(s.role is Role.DRUG and s.typed in text[: pronoun.start()] for s in named)


def _meant(named: list[Slot], before: list[Slot], *, refers: bool, doses: bool) -> list[Slot]:
    """What a sentence leaves unsaid of the subject before it. Nothing, if it changes the topic."""
    drugs, own = _of(before, Role.DRUG), {slot.name for slot in _of(named, Role.DRUG)}
    if refers or not own:
        if not (refers or doses) and _of(named, Role.CONDITION):
            return []
        # "It interacts with warfarin" is about both.
        meant = [drug for drug in drugs if drug.name not in own]
    elif drugs and own - {drug.name for drug in drugs}:
        return []
    else:
        meant = []
    for roles in (Role.CONDITION,), _PATIENT:
        meant += [] if _of(named, *roles) else _of(before, *roles)
    return meant
