"""What one marked line says to this question, if that adds to the line."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from threading import Event

from vade.answer.answer import Answer, Sentence, Withheld
from vade.answer.writing import composition, excerpt
from vade.answer.writing.guards import Guards
from vade.answer.writing.headline import headline
from vade.answer.writing.prompt import guide, prompt
from vade.answer.writing.sequel import is_only_a_part, sequel
from vade.check.omissions import omissions
from vade.check.verdict import check_quote
from vade.clinical.lists import wording
from vade.clinical.sentences import sentences
from vade.clinical.subjects import Subjects
from vade.document import CELL, Kind
from vade.inference.writers.writer import Writer
from vade.library.library import Library
from vade.search.query import Query
from vade.search.quote import Quote
from vade.search.quoting import quote as quoted
from vade.search.section import Section
from vade.translation import tr

_MOST_TOKENS = 130
_LONGEST_COPY = 300
"""Characters. A longer line is not said again whole only to put its heading before it."""
_SHORT_LINE = 200
"""Where all of a line this short bears on the question, the writer is not asked to choose."""


@dataclass(frozen=True)
class _Words:
    """What is taken from a marked line, before its headings are put to it."""

    text: str = ""
    headed: bool = False
    """It has been read out with its heads."""
    cut: bool = False
    """Some of the line's sentences are left out."""
    ends_line: bool = False
    withheld: tuple[Withheld, ...] = ()


@dataclass(frozen=True)
class Draft:
    query: Query
    quote: Quote
    section: Section
    library: Library
    writer: Writer
    stop: Event

    @cached_property
    def guards(self) -> Guards:
        subjects = Subjects(self.query.vocabulary, self.query.frame, language=self.quote.language)
        return Guards(self.query.patient, subjects, self.quote)

    def added_to(self, answer: Answer, number: int, room: int) -> Answer:
        """With its sentences, at most `room`, where they are whole and add to the line."""
        quote, subjects = self.quote, self.guards.subjects
        if is_only_a_part(self.section, quote, subjects):
            return answer
        words = self._row() if CELL in quote.text else self._prose(room)
        answer = replace(answer, withheld=(*answer.withheld, *words.withheld))
        about = headline(self.query, quote, words.text, subjects) if words.text else None
        if about is None or not self.guards.allows_above(about.text):
            return answer
        joined = self._joined(words.text) if words.ends_line else []
        said = [words.text, *(composition.plain(one.text) for one in joined)]
        body = composition.joined(said)
        adds = words.headed or words.cut or joined or (about.adds and len(body) <= _LONGEST_COPY)
        text = composition.sentence(about.text, body)
        fits = not joined or self.guards.allows(body)
        if not (adds and fits) or composition.is_unfinished(body) or len(sentences(body)) > room:
            return answer
        # Its words are the source's own, or have passed every rule: it can only leave some out.
        own = composition.sentence(about.text, words.text)
        verdict = check_quote(own, quote, self.query.vocabulary, [omissions] if words.cut else [])
        if not verdict.supported:
            return replace(answer, withheld=(*answer.withheld, Withheld(text, verdict.reason)))
        more = (check_quote(one.text, one, self.query.vocabulary, []).support for one in joined)
        return _citing(answer, Sentence(text, (number,), (verdict.support, *more)), joined)

    def _row(self) -> _Words:
        cells = excerpt.cells(self.query, self.quote)
        heads, texts = [head for head, _ in cells], [text for _, text in cells]
        if len(cells) < 2 or not self.guards.allows(CELL.join(texts), heads):
            return _Words()
        return _Words(composition.row(cells), headed=any(heads))

    def _prose(self, room: int) -> _Words:
        quote, said = self.quote, excerpt.parts(self.quote.text)
        if quote.kind is Kind.PARAGRAPH and composition.is_torn(quote.text):
            return _Words()
        span = self._answering(said, room)
        if not span:
            return _Words()
        text = composition.joined([composition.plain(said[number]) for number in span])
        ends_line, before = span.stop == len(said), "".join(f"{s} " for s in said[: span.start])
        if excerpt.opens(text, "replies") or (len(span) < len(said) and self.guards.excludes(text)):
            return _Words()
        if self.guards.allows(text, before=before):
            head = composition.plain("".join(quote.heads))
            return _Words(
                composition.cell(head, text), bool(head), len(span) < len(said), ends_line
            )
        # Only rewording can part two patients' doses that stand in one sentence.
        if not (self.guards.is_mixed(text) and self._reply):
            return _Words()
        if reason := self._fault(self._reply, text):
            return _Words(withheld=(Withheld(self._reply, reason),))
        return _Words(self._reply, cut=True, ends_line=ends_line)

    def _answering(self, said: list[str], room: int) -> range:
        """Code and the writer each choose, and what either takes for the answer is kept.

        The writer finds the sentence well and rewords it badly, so its reply only points.
        """
        rivals, line = excerpt.likeliest(self.query, self.quote), range(len(said))
        # In a flowchart's box, it is not known which sentence binds which.
        if self.quote.kind is Kind.FIGURE or excerpt.whole(said, rivals[:1]) == line:
            return line
        if excerpt.whole(said, rivals) == line and len(self.quote.text) <= _SHORT_LINE:
            return line
        if not (drawn := excerpt.drawn_on(self._reply, said, self.query.frame.question)):
            return range(0)
        span = excerpt.whole(said, [*rivals, *drawn])
        # Between "if A" and "if B" the writer is no judge.
        branches = [n for n in rivals if wording("check", "provisos").match(said[n])]
        is_part = span != line and len(span) <= room
        return span if is_part or branches[1:] else excerpt.whole(said, [rivals[0], *drawn])

    @cached_property
    def _reply(self) -> str:
        """The writer's first sentence."""
        frame, text = self.query.frame, ""
        pieces = self.writer.stream(
            prompt(frame, self.quote), _MOST_TOKENS, self.stop, guide(frame, self.quote)
        )
        with closing(pieces):
            for piece in pieces:
                text = (text + piece.replace("\n", " ")).lstrip()
                (_, end), *others = sentences(text)
                if others:
                    return text[:end]
        return text.strip()

    def _fault(self, reply: str, source: str) -> str:
        """Why the writer's words may not stand for these of the source, if they may not."""
        verdict = check_quote(reply, self.quote, self.query.vocabulary)
        if self.guards.invents(reply):
            return tr("It says of the patient what neither the question nor the source does.")
        if not verdict.supported:
            return verdict.reason
        if not self.guards.allows(reply):
            return tr("It gives a dose that is not for this patient.")
        if not reply.endswith(".") or not self.guards.keeps(reply, source):
            return tr("It leaves out a part of this patient's dose.")
        return ""

    def _joined(self, said: str) -> list[Quote]:
        passages = sequel(self.section, self.quote, said, self.guards.subjects)
        entry = self.library.find(self.quote.sha256, self.quote.record)
        made = (quoted(self.library, entry, passage) for passage in passages if entry)
        return [replace(one, side=self.quote.side) for one in made if one]


def _citing(answer: Answer, sentence: Sentence, joined: list[Quote]) -> Answer:
    """With the sentence, and with the lines that were joined to it as quotes of its section."""
    quotes = (*answer.quotes, *(one for one in joined if one not in answer.quotes))
    cited = (*sentence.quotes, *map(quotes.index, joined))
    sections = tuple(
        replace(one, quotes=tuple(dict.fromkeys([*one.quotes, *cited])))
        if cited[0] in one.quotes
        else one
        for one in answer.sections
    )
    written = (*answer.sentences, replace(sentence, quotes=cited))
    return replace(answer, quotes=quotes, sections=sections, sentences=written)
