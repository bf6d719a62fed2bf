"""Finds the passages about a concept by keyword, sorts them by rule, and picks the best."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, starmap, zip_longest

from vade.answer.answer import Status
from vade.answer.notes import unread_pages
from vade.clinical.frame import Role
from vade.clinical.lists import table
from vade.clinical.terms import terms
from vade.clinical.vocabulary.listed import drug_classes
from vade.document import CELL, Kind, Passage
from vade.engine import Vade
from vade.library.library import Library
from vade.library.records import Found
from vade.readers.passages import STEP
from vade.search.query import Terms
from vade.search.quoting import quote, siblings, whole_list
from vade.workspaces.study.concepts.concept import TOPICS, Concept, Edge, Relation, Topic
from vade.workspaces.study.concepts.links import Link, links
from vade.workspaces.study.concepts.placed import Placed
from vade.workspaces.study.concepts.subject import UNSURE, Subject, resolve
from vade.workspaces.study.concepts.topics import topics
from vade.workspaces.study.sources import Sourced, sourcing

MOST_QUOTES = 8
MOST_EDGES = 10
_DEPTH = 70
"""Passages read from each search, so that the time does not grow with the library."""
_MOST_FORMS = 12
_MOST_TABLES = 8
_LONGEST_TABLE = 10  # rows
_LEGEND = re.compile(r"[A-Z]\w{1,5}, [^;]{5,60}; [A-Z]\w{1,5}, ")
"""Under a table: "BP, blood pressure; CHD, coronary heart disease"."""
_CROSS_REFERENCE = re.compile(r"\([\d., ]+\)|\[see [^\]]*\]")
_SAME_SOURCE, _SAME_HEADINGS = 0.15, 0.1
"""What a passage loses for each one already chosen that it has these in common with."""
_IMPLIED = (
    (Relation.TREATMENT, Relation.INDICATION),
    (Relation.ADVICE_AGAINST, Relation.CONTRAINDICATION),
)
"""Of two such edges to one concept, the first is left out."""
_Cite = Callable[[Placed, Passage], Sourced | None]


def gather(vade: Vade, typed: str) -> Concept:
    """It needs no models."""
    library, typed = vade.library, " ".join(typed.split())
    subject, sourced = resolve(vade, typed), sourcing(library)

    def cite(placed: Placed, passage: Passage) -> Sourced | None:
        made = quote(library, placed.found.entry, passage)
        return sourced(made) if made else None

    scores: dict[Topic, dict[Placed, float]] = {topic: {} for topic in TOPICS[subject.role]}
    linked: list[tuple[float, Placed, Link]] = []
    with library.yielding():
        hits = _hits(library, subject)
        for placed in (Placed(hit, subject) for hit in hits if _can_advise(hit)):
            if not placed.reports:
                own = [
                    k
                    for k in links(placed)
                    if (k.drug == subject.name) != (k.other == subject.name)
                ]
                found = topics(placed, own)
                for topic, score in found.items():
                    scores[topic][placed] = score
                linked += [(max(found.values(), default=0), placed, k) for k in own if k.other]
        sections = {
            topic: tuple(filter(None, starmap(cite, _best(library, topic, scored))))
            for topic, scored in scores.items()
        }
        linked.sort(key=lambda scored: -scored[0])
        edges = tuple(
            _edges(subject, [(p, link) for _, p, link in linked], _named(hits, subject), cite)
        )
    notes = tuple(unread_pages(library.incomplete(), Status.ANSWERED))
    return Concept(
        subject.name, subject.role, typed, subject.listed, bool(hits), sections, edges, notes
    )


def _hits(library: Library, subject: Subject) -> list[Found]:
    """In the order of their documents, and each naming the subject in its words or above them."""
    written = subject.name, subject.slot.typed, *subject.slot.forms
    forms = [form for form in dict.fromkeys(tuple(terms(text)) for text in written) if form]
    forms = [form for form in forms if all(map(library.frequency, form))][:_MOST_FORMS]
    named = dict.fromkeys(chain(*forms), 2.0)
    if not named:
        return []
    words = table("study")
    cues = [
        *words["headings"].values(),
        *words["telling"].values(),
        ["strong recommendation treat"],
    ]
    cues += [table("questions")["passages"]["against"], ["mg kg"], sorted(drug_classes())]
    searches = [dict.fromkeys(terms(" ".join(cue)), 0.6) | named for cue in cues]
    ids = {id for search in [named, *searches] for id, _ in library.keyword_search(search, _DEPTH)}

    def names_it(hit: Found) -> bool:
        whole = Terms(f"{hit.entry.provenance.title} {hit.passage.context} {hit.passage.text}")
        return any(
            whole.has(form) or (subject.slot.parts and set(form) <= whole.set) for form in forms
        )

    hits = list(filter(names_it, library.found(sorted(ids))))
    # Which rows of a table of drugs score best is chance, so the rest are read too.
    rows = {hit.passage.context: hit.id for hit in hits if _lists_drugs(hit, subject)}
    near = {id + step for id in list(rows.values())[:_MOST_TABLES] for step in range(-60, 60)}
    hits += [hit for hit in library.found(sorted(near - ids)) if hit.passage.context in rows]
    return sorted(hits, key=lambda hit: hit.id)


def _lists_drugs(hit: Found, subject: Subject) -> bool:
    placed = Placed(hit, subject)
    listing = subject.role is Role.CONDITION and placed.purpose == Topic.TREATMENT
    return listing and placed.owned and bool(placed.itemised)


def _can_advise(hit: Found) -> bool:
    sound = not (hit.entry.rough or hit.entry.provenance.void or hit.passage.apparatus)
    # A running head that slipped into the text only repeats a heading.
    echo = len(hit.passage.text) > 20 and hit.passage.text in hit.passage.context.split(STEP)
    sound = sound and not _LEGEND.match(hit.passage.text)
    return sound and not echo and hit.passage.kind in (Kind.PARAGRAPH, Kind.ITEM, Kind.ROW)


def _best(
    library: Library, topic: Topic, scores: dict[Placed, float]
) -> list[tuple[Placed, Passage]]:
    """Among equals the earlier wins, since a section opens with what matters most."""
    left, picks = dict(scores), 0
    chosen: list[tuple[Placed, Passage]] = []
    while left and picks < MOST_QUOTES:
        best = max(left, key=left.__getitem__)
        del left[best]
        if any(_repeats(best.text, passage.text) for _, passage in chosen):
            continue
        # A dose shows an indication only by where it stands, and once is enough for that.
        placing = topic is Topic.INDICATIONS and best.heading != topic and bool(best.dosed)
        if placing and any(other.treated == best.treated for other, _ in chosen):
            continue
        picks += 1
        parts = [best.found.passage] if placing else _whole(library, best)
        chosen += [(best, passage) for passage in parts]
        for other in left:
            if other.found.entry.id == best.found.entry.id:
                left[other] -= _SAME_SOURCE + _SAME_HEADINGS * (other.steps == best.steps)
    return chosen


def _whole(library: Library, placed: Placed) -> list[Passage]:
    """One band of a dose table, or one of five contraindications, would pass for all there is."""
    entry, passage = placed.found.entry, placed.found.passage
    parts = []
    if placed.owned and placed.is_row:
        parts = siblings(library, entry, passage.locations[0].block)
        stubs = (part.text.partition(CELL)[0] for part in parts)
        if placed.subject.role is Role.DRUG and any(
            placed.subject.names(s, Role.DRUG) for s in stubs
        ):
            parts = []
    elif placed.owned and (passage.kind is Kind.ITEM or passage.text.endswith(":")):
        parts = whole_list(library, entry, passage)
        parts = [passage, *parts] if passage.kind is not Kind.ITEM else parts
    return parts if 0 < len(parts) <= (_LONGEST_TABLE if placed.is_row else 3) else [passage]


def _repeats(ours: str, theirs: str) -> bool:
    """A label says everything twice. But one number that differs makes another dose."""
    a, b = (set(terms(_CROSS_REFERENCE.sub("", text))) for text in (ours, theirs))
    return len(a & b) >= 0.85 * len(a) and not any(term[0].isdigit() for term in a - b)


def _named(hits: Sequence[Found], subject: Subject) -> Counter[str]:
    """How many of the passages about the subject name each other thing."""
    return Counter(
        name
        for hit in hits
        for name in {n.name for role in TOPICS for n in subject.named(hit.passage.text, role)}
    )


def _edges(
    subject: Subject, linked: Sequence[tuple[Placed, Link]], named: Counter[str], cite: _Cite
) -> Iterator[Edge]:
    """The relations take turns, so that a long list of interactions leaves room for the rest."""

    def other(link: Link) -> str:
        return link.other if link.drug == subject.name else link.drug

    def precedence(pair: tuple[Placed, Link]) -> int:
        """A source lists its gravest contraindication first, however seldom it is named."""
        placed, link = pair
        return (
            placed.found.id if link.relation is Relation.CONTRAINDICATION else -named[other(link)]
        )

    vague = set(table("questions")["vague"]) | set(table("study")["cards"]["broad_classes"])
    groups: dict[Relation, dict[str, tuple[Placed, Link]]] = {relation: {} for relation in Relation}
    for placed, link in sorted(linked, key=precedence):
        name = other(link)
        kin = name in subject.slot.parts or subject.name in name.split(" + ")
        if name not in vague and not kin and not name.endswith(UNSURE):
            groups[link.relation].setdefault(name, (placed, link))
    for weaker, stronger in _IMPLIED:
        groups[weaker] = {
            n: pair for n, pair in groups[weaker].items() if n not in groups[stronger]
        }
    turns = chain(*zip_longest(*(group.values() for group in groups.values())))
    chosen = list(filter(None, turns))[:MOST_EDGES]
    for placed, link in sorted(chosen, key=lambda pair: list(Relation).index(pair[1].relation)):
        if source := cite(placed, placed.part(link.sentence)):
            words = link.words
            if link.drug != subject.name:
                narrower = link.words.casefold() != subject.name.casefold()
                words = f"{link.drug} ({link.words})" if narrower else link.drug
            yield Edge(link.relation, other(link), words, source, link.limited)
