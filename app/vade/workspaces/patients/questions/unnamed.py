"""Questions as they may be stored outside the vault: without whatever says who is meant."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from vade.answer import formats
from vade.answer.answer import Answer
from vade.clinical.frame import Slot
from vade.clinical.lists import word_list
from vade.clinical.terms import fold, terms
from vade.engine import Vade
from vade.library.storage.database import set_state
from vade.progress import Watch
from vade.workspaces.patients.deidentify import Identifier, Kind, identifiers, replaced
from vade.workspaces.patients.deidentify.words import is_word
from vade.workspaces.patients.notes.wording import form

_BORN = r"\b(?:<born>|<born_in>|birthday)\W{1,3}\Z"
_WORD = re.compile(r"(?<![\w-])[^\W\d_]{3,30}(?![\w-])")
_DESCRIBED = (
    r"\W{1,3}(?:dob|mrn|aged?|born|(?:<with_age> )?\d+ ?(?:kg|y\w*|months?|[mf]|<particulars>))\b"
)
_INTRODUCED = r"\b(?:<honorific>|<patient_label>|baby|named?)(?<!\bre)\W{1,2}\Z"
_FOLLOW_UPS = 20
_Spans = Sequence[tuple[int, int]]


class Unnaming:
    def __init__(self, vade: Vade) -> None:
        self._vade = vade

    def question(self, text: str) -> str:
        return replaced(text, self._identifiers(text)).text

    def answer(self, answer: Answer, earlier: Sequence[str] = ()) -> Answer:
        """`earlier` is what was typed before it in its case, whose words it may have."""
        found = [(text, self._identifiers(text)) for text in earlier]
        gone = [text[one.start : one.end] for text, ones in found for one in ones]
        # Reworded, a name may have lost the age beside it, by which it was known.
        carried = _any(gone)
        typed, question = [answer.question, *earlier], carried.sub("[…]", answer.question)
        found.insert(0, (question, own := self._identifiers(question)))
        gone += [question[one.start : one.end] for one in own]
        if not gone:
            return answer
        left = [replaced(text, ones).text for text, ones in found]
        remains = re.sub(r"\[[A-Z]+ \d+\]", "|", "|".join(left))

        def is_gone(slot: Slot) -> bool:
            words = _any([slot.typed or slot.name])
            return bool(words.search("|".join(typed)) and not words.search(remains))

        dropped = list(filter(is_gone, answer.frame.slots))
        # A note repeats what the frame read, which may be a name with its spelling "corrected".
        gone += [word for slot in dropped for word in (slot.typed, slot.name)]
        gone += [word for phrase in gone for word in re.findall(r"[^\W\d]{3,}|\d{4,}", phrase)]
        hidden = _any(phrase for phrase in gone if not _any([phrase]).search(remains))

        def clean(text: str) -> str:
            return hidden.sub("[…]", text)

        slots = tuple(slot for slot in answer.frame.slots if slot not in dropped)
        frame = replace(
            answer.frame,
            question=clean(self.question(carried.sub("[…]", answer.frame.question))),
            slots=slots,
            follow_up=answer.frame.follow_up and left[0],
            left=tuple(map(clean, answer.frame.left)),
        )
        return replace(
            answer,
            question=left[0],
            frame=frame,
            notes=tuple(replace(note, text=clean(note.text)) for note in answer.notes),
            # Altered, a sentence would no longer be the one that was checked.
            sentences=tuple(one for one in answer.sentences if not hidden.search(one.text)),
            withheld=tuple(w for w in answer.withheld if not hidden.search(f"{w.text} {w.reason}")),
            cautions=tuple(
                replace(one, drug=clean(one.drug), mentions=clean(one.mentions))
                for one in answer.cautions
            ),
        )

    def stored(self, watch: Watch) -> None:
        """Rewrites what an earlier release stored. It is repeated until no trace is left."""
        database = self._vade.library.database
        if not self._vade.library.history.may_hold_names:
            return
        changes: list[tuple[str, tuple[object, ...]]] = []
        earlier: list[str] = []
        ids = database.rows("SELECT id FROM history ORDER BY id")
        for done, (id,) in enumerate(ids):
            watch.report("Taking names out of the history", done, len(ids))
            for asked, saved in database.rows(
                "SELECT question, answer FROM history WHERE id = ?", id
            ):
                question, answer = self.question(asked), formats.loads(saved)
                inherits = any(slot.inherited for slot in answer.frame.slots)
                unnamed = self.answer(answer, earlier[-_FOLLOW_UPS:] if inherits else ())
                if unnamed != answer or question != asked:
                    sql = "UPDATE history SET question = ?, answer = ? WHERE id = ?"
                    changes.append((sql, (question, formats.dumps(unnamed), id)))
                earlier.append(asked)
        for table in "marks", "test_questions":
            for id, asked in database.rows(f"SELECT id, question FROM {table}"):
                if (question := self.question(asked)) != asked:
                    changes.append(
                        (f"UPDATE {table} SET question = ? WHERE id = ?", (question, id))
                    )
        with database.writing() as db:
            for change in changes:
                db.execute(*change)
        # Secure delete misses the copies that SQLite leaves behind when it moves a row.
        watch.report("Erasing traces", 0, 0)
        database.vacuum(watch)
        if database.scrub():
            with database.writing() as db:
                set_state(db, "named_questions", 0)

    def _identifiers(self, text: str) -> list[Identifier]:
        vocabulary, frequency = self._vade.vocabulary, self._vade.library.frequency
        language = self._vade.case.reader.language(text)
        clinical = [(one.start, one.end) for one in vocabulary.mentions(text, language)]
        for word in _WORD.finditer(text):
            meant = vocabulary.correct(word[0], frequency, language)
            if meant and vocabulary.mentions(meant):
                clinical.append(word.span())
        found = identifiers(
            self._capitalised(text, clinical, language), vocabulary, language=language
        )
        return [one for one in found if self._identifies(text, one, clinical, language)]

    def _capitalised(self, text: str, clinical: _Spans, language: str) -> str:
        """Names are found by their capitals, which few people type in a question."""
        words = [
            word
            for word in _WORD.finditer(text)
            if (_is_listed(word[0]) or not is_word(word[0], self._vade.vocabulary, language))
            and not _within(*word.span(), clinical)
        ]
        named = [
            word
            for word in words
            if form(_DESCRIBED, language).match(text, word.end())
            and not (_is_listed(word[0]) or self._is_in_library(word[0]))
        ]
        for pair in pairwise(words):
            first, last = (word[0] for word in pair)
            unknown = not (self._is_in_library(first) or self._is_in_library(last))
            if pair[0].end() + 1 == pair[1].start() and (
                unknown or any(map(_is_listed, (first, last)))
            ):
                named += pair
        letters = list(text)
        for word in named:
            letters[word.start()] = word[0].upper()[0]
        return "".join(letters)

    def _identifies(self, text: str, one: Identifier, clinical: _Spans, language: str) -> bool:
        """An age, a country and the month of a guideline are part of what is asked."""
        written = text[one.start : one.end]
        if one.kind is Kind.DATE:
            whole = re.search(r"\d\D+\d|\d{6}", written)
            return bool(whole or form(_BORN, language).search(text, 0, one.start))
        if one.kind is Kind.PLACE:
            return any(map(str.isdigit, written)) or self._names_someone(written)
        if one.kind is Kind.NAME and not form(_INTRODUCED, language).search(text, 0, one.start):
            # A brand or an eponym is told from a lone surname by the documents that use it.
            lone = " " not in written and not _is_listed(written)
            used = lone and self._is_in_library(written)
            return not (used or _within(one.start, one.end, clinical))
        return one.kind is not Kind.AGE

    def _names_someone(self, place: str) -> bool:
        """In "warfarin in Grace Mwangi", the patient is taken for a place."""
        return " " in place and not self._is_in_library(place)

    def _is_in_library(self, written: str) -> bool:
        return all(map(self._vade.library.frequency, terms(written)))


def _is_listed(word: str) -> bool:
    return fold(word) in word_list("notes/names")


def _within(start: int, end: int, spans: _Spans) -> bool:
    return any(first <= start and end <= last for first, last in spans)


def _any(phrases: Iterable[str]) -> re.Pattern[str]:
    either = "|".join(map(re.escape, sorted(filter(None, phrases), key=len, reverse=True)))
    return re.compile(rf"(?<![^\W_])(?:{either or '(?!)'})(?![^\W_])", re.IGNORECASE)
