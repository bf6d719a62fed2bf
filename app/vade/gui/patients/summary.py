"""The summary: allergies, problems, medicines and latest results, each line cited."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QFrame, QWidget

from vade.gui.layouts import column, frame, row
from vade.gui.patients.lines import Line, Opener, remark, section
from vade.gui.patients.wording import capitalised, day
from vade.gui.widgets import button, label
from vade.translation import tr, trn
from vade.workspaces.patients.formats import in_usual_order
from vade.workspaces.patients.interface import ANY_ALLERGY
from vade.workspaces.patients.record.measures import result_text, shown_name, shown_value
from vade.workspaces.patients.record.model import Fact, Measurement, Record, Standing, Topic

T = TypeVar("T")
_RESULTS = 8
_STEP = 100
"""Lines made at a time, so that a record of any length opens at once."""


def _doubts(record: Record) -> Iterator[str]:
    yield from record.gaps
    if unread := [source.file for source in record.sources if source.document.unread_pages]:
        yield tr("Some pages of {files} could not be read.").format(files=", ".join(unread))
    if doubtful := [each for each in record.measurements if each.or_when]:
        text = tr("Day and month could be either way round in {files}: {shown} may mean {other}.")
        files = ", ".join(dict.fromkeys(each.quote.file for each in doubtful))
        yield text.format(
            files=files, shown=day(doubtful[-1].when), other=day(doubtful[-1].or_when)
        )


class SummaryView(QFrame):
    def __init__(self, record: Record, opener: Opener, review: QWidget) -> None:
        super().__init__()
        self._opener, summary = opener, record.summary
        doubted = [fact for fact in summary.uncertain if fact.topic is Topic.ALLERGY]
        denied = [fact for fact in summary.negated if fact.concept == ANY_ALLERGY]
        allergies = [*summary.allergies, *doubted]
        self.allergies = self._facts(tr("Allergies"), allergies or denied)
        self.problems = self._facts(tr("Problems"), summary.problems)
        self.medicines = self._facts(tr("Medicines"), summary.medicines)
        # Those that doses depend on are never behind "Show more".
        results = in_usual_order(summary.results)
        first = max(sum(bool(result.measure) for result in results), _RESULTS)
        self.results = self._listed(tr("Latest results"), results, self._result, first)
        others = {
            tr("Uncertain"): [fact for fact in summary.uncertain if fact not in doubted],
            tr("Past or stopped"): summary.past,
            tr("Denied or ruled out"): [f for f in summary.negated if allergies or f not in denied],
            tr("Family history"): summary.family,
        }
        rest = [self._listed(title, fs, self._fact, 4) for title, fs in others.items() if fs]
        caveat = tr(
            "Read from the files by rules, which can miss things. Click a line to check it."
        )
        doubts = (label(text, "warning") for text in _doubts(record))
        parts = *doubts, review, self.allergies, self.problems, self.medicines, self.results, *rest
        self.setLayout(column(*parts, remark(caveat, "small"), None, margin=(16, 12)))

    def _facts(self, title: str, facts: Sequence[Fact]) -> QFrame:
        return self._listed(title, facts, self._fact, _STEP)

    def _listed(
        self, title: str, things: Sequence[T], line: Callable[[T], QWidget], first: int
    ) -> QFrame:
        if not things:
            return section(title, remark(tr("None found in the files. Ask the patient.")))
        lines, more = column(gap=0), button("", look="link")

        def extend(by: int) -> None:
            for thing in things[lines.count() : lines.count() + by]:
                lines.addWidget(line(thing))
            left = len(things) - lines.count()
            more.setText(trn("Show {n} more", "Show {n} more", left))
            more.setVisible(bool(left))

        made = section(title, lines, row(more, None))
        more.clicked.connect(lambda: extend(_STEP))
        extend(first)
        return made

    def _fact(self, fact: Fact) -> QWidget:
        name = " · ".join(filter(None, [capitalised(fact.name), fact.detail]))
        allergy = fact.topic is Topic.ALLERGY
        if fact.concept == ANY_ALLERGY and fact.standing is Standing.NEGATED:
            name = tr("No known drug allergies")
        elif allergy and fact.standing is Standing.NEGATED and name.startswith(("No ", "Nil ")):
            name = capitalised(fact.name)
        elif allergy and fact.standing is Standing.NEGATED:
            name = tr("Not allergic to {allergy}").format(allergy=fact.name)
        elif allergy and fact.standing is Standing.UNCERTAIN:
            name = tr("Uncertain: {allergy}").format(allergy=name)
        elif allergy and fact.standing is not Standing.CURRENT:
            name = tr("Allergy: {allergy}").format(allergy=name)
        grave = allergy and fact.standing in (Standing.CURRENT, Standing.UNCERTAIN)
        words = column(label(name, "alarm" * grave), gap=0)
        if fact.disputed:
            opening = partial(self._opener, fact.disputed)
            words.addLayout(row(button(tr("Another entry disagrees"), opening, "changed"), None))
        return Line(words, name, fact.when, fact.quote, self._opener)

    def _result(self, result: Measurement) -> QWidget:
        words = row(label(capitalised(shown_name(result))), label(shown_value(result), "strong"))
        words.setStretch(0, 3)
        words.setStretch(1, 2)
        name = result_text(result)
        return Line(frame(words), name, result.when, result.quote, self._opener)
