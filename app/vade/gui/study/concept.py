"""The page of one drug or condition: its graph, and the library's quotes topic by topic."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QFrame, QWidget

from vade.clinical.frame import Role
from vade.gui.desk import Desk
from vade.gui.language import tr, trn
from vade.gui.layouts import column, fill, flow, frame, row
from vade.gui.quotes.card import is_table
from vade.gui.quotes.notes import note_widget
from vade.gui.quotes.section import SectionCard
from vade.gui.study.bookmark_button import study_button
from vade.gui.study.graph import Graph, Sideways
from vade.gui.study.view import View
from vade.gui.widgets import button, empty_state, field, label, shortcut
from vade.search.section import Section
from vade.workspaces.study.concepts.concept import Concept, Edge, Topic
from vade.workspaces.study.interface import LONGEST_NAME, Sourced

_AT_FIRST = 2  # quotes, or whole tables


def topic_text(topic: Topic) -> str:
    return {
        Topic.INDICATIONS: tr("Indications"),
        Topic.DOSES: tr("Doses"),
        Topic.CONTRAINDICATIONS: tr("Contraindications"),
        Topic.INTERACTIONS: tr("Interactions"),
        Topic.SIDE_EFFECTS: tr("Side effects"),
        Topic.DIAGNOSIS: tr("Definition and diagnosis"),
        Topic.SYMPTOMS: tr("Symptoms and signs"),
        Topic.CAUSES: tr("Causes and risk factors"),
        Topic.TREATMENT: tr("Treatment"),
        Topic.AVOID: tr("Drugs advised against"),
        Topic.PREVENTION: tr("Prevention"),
    }[topic]


class ConceptView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, tr("Concepts"))
        self.concept: Concept | None = None
        self.graph: Graph | None = None
        self._trail: list[str] = []
        self.words = field(
            tr("Drug or condition"), tr("Name a drug or a condition"), longest=LONGEST_NAME
        )
        self.words.returnPressed.connect(self._submit)
        show = button(tr("Show"), self._submit, "primary")
        self.back = button(tr("Back"), self._go_back, name=tr("Back (Alt+Left)"))
        self.set_head(row(self.words, show, self.back, grow=0), self.words)
        shortcut(self, "Alt+Left", self.back.click)
        self.forget()

    def forget(self) -> None:
        super().forget()
        self._trail = []
        self.back.setEnabled(False)
        advice = tr(
            "Name a drug, a brand or a condition. Vade sorts your library’s own words about it "
            "by topic, and shows what they relate it to."
        )
        self.begin(empty_state(tr("One page for a drug or a condition"), advice))

    def begin(self, *parts: QWidget) -> None:
        self.concept = self.graph = None
        super().begin(*parts)

    def go(self, name: str) -> None:
        if self._trail[-1:] != [name]:
            self._trail.append(name)
        self.words.setText(name)
        self.back.setEnabled(len(self._trail) > 1)
        self.tell(tr("Searching your library…"))
        self.refresh()

    def refresh(self) -> None:
        if self._trail:
            self.load(partial(self.desk.study.concept, self._trail[-1]), self._show)

    def mark_open(self, number: int | None) -> None:
        super().mark_open(number)
        if self.graph:
            self.graph.mark(None)

    def _submit(self) -> None:
        if name := self.words.text().strip():
            self.go(name)

    def _go_back(self) -> None:
        self.setFocus()
        self._trail.pop()
        self.go(self._trail[-1])

    def _show(self, concept: Concept) -> None:
        self.begin(label(concept.name, "title", copyable=True), *_read_as(concept))
        self.concept = concept
        fill(self.sheet, *map(note_widget, concept.notes))
        if not concept.mentioned:
            absent = tr("No passage in your library mentions {name}.").format(name=concept.name)
            self.sheet.addWidget(label(absent, "warning"))
            self.end(absent)
            return
        contents = flow(gap=2)
        self.sheet.addLayout(contents)
        if concept.edges:
            self.graph = Graph(self.desk.theme, concept.name, concept.edges)
            self.graph.opened.connect(self._open_edge)
            self.graph.followed.connect(self.go)
            advice = tr(
                "A few of the links. Each label opens its passage: read it before you rely on it."
            )
            self.sheet.addLayout(column(Sideways(self.graph), label(advice, "small"), gap=4))
        for topic, quotes in concept.sections.items():
            self.sheet.addSpacing(4)
            self.sheet.addWidget(section := self._section(topic, quotes))
            words = topic_text(topic)
            words = words if quotes else tr("{topic} (not found)").format(topic=words)
            contents.addWidget(button(words, partial(self._scroll_to, section), "link"))
        contents.addStretch(1)
        self.end(concept.name)

    def _section(self, topic: Topic, quotes: tuple[Sourced, ...]) -> QFrame:
        def expand() -> None:
            first = len(self.cards)
            for group in groups[_AT_FIRST:]:
                parts.addWidget(shown := self._group(group))
                shown.show()
            self.cards[first].citation.setFocus()
            more.hide()

        groups = _tables(quotes)
        parts = column(label(topic_text(topic), "heading"), *map(self._group, groups[:_AT_FIRST]))
        if not quotes:
            empty = tr("Nothing was found in your library. That does not mean there is nothing.")
            parts.addWidget(label(empty, "muted"))
        if rest := len(groups[_AT_FIRST:]):
            more = button(trn("Show {n} more", "Show {n} more", rest), expand, "link")
            parts.addLayout(row(more, None))
        section = frame(parts)
        section.setAccessibleName(topic_text(topic))
        return section

    def _group(self, sources: list[Sourced]) -> QWidget:
        if len(sources) == 1:
            return self.quote_card(sources[0])
        rows = [source.quote for source in sources]
        notes = [*dict.fromkeys(note for source in sources for note in source.notes)]
        table = SectionCard(self.desk, len(self.cards), Section.of(dict(enumerate(rows))), notes)
        table.offer(study_button(self.desk, rows))
        self.cite(table)
        return table

    def _scroll_to(self, section: QFrame) -> None:
        if first := next((card for card in self.cards if section.isAncestorOf(card)), None):
            first.citation.setFocus()
        self.scroll_area.verticalScrollBar().setValue(section.y())

    def _open_edge(self, edge: Edge) -> None:
        self.mark_open(None)
        self.opened.emit(edge.source.quote)
        if self.graph and self.concept:
            self.graph.mark(self.concept.edges.index(edge))


def _tables(quotes: Sequence[Sourced]) -> list[list[Sourced]]:
    """The rows of one table together, and every other quote alone."""

    def table(source: Sourced) -> object:
        one = source.quote
        return (one.sha256, one.record, one.path, one.heads) if is_table(one) else source

    return [list(rows) for _, rows in groupby(quotes, table)]


def _read_as(concept: Concept) -> list[QWidget]:
    said = [label(tr("Quotes sorted by rule: a selection, not a complete account."), "small")]
    if not concept.listed and concept.mentioned:
        guess = {
            Role.DRUG: tr("No vocabulary has this name. It was read as a drug, without synonyms."),
            Role.CONDITION: tr(
                "No vocabulary has this name. It was read as a condition, without synonyms."
            ),
        }
        said.append(label(guess[concept.role], "aside"))
    elif concept.typed.casefold() != concept.name.casefold():
        read = tr("“{typed}” was read as {name}.").format(typed=concept.typed, name=concept.name)
        said.insert(0, label(read, "warning"))
    return [*said]
