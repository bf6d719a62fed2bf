"""Which topics of a page a passage belongs under, and how squarely."""

import re
from collections.abc import Iterator, Sequence

from vade.clinical.frame import Role
from vade.clinical.lists import table, wording
from vade.document import CELL, SourceType
from vade.workspaces.study.concepts.concept import TOPICS, Relation, Topic
from vade.workspaces.study.concepts.links import Link
from vade.workspaces.study.concepts.placed import Placed, cue, says

_HEADED, _STATED, _LISTED = 3.0, 2.6, 1.8
"""Under the topic's own heading; in a sentence that says so; only by where it stands."""
_OF_A_DRUG = {
    Relation.INDICATION: Topic.INDICATIONS,
    Relation.TREATMENT: Topic.INDICATIONS,
    Relation.PREVENTION: Topic.INDICATIONS,
    Relation.CONTRAINDICATION: Topic.CONTRAINDICATIONS,
    Relation.ADVICE_AGAINST: Topic.CONTRAINDICATIONS,
    Relation.INTERACTION: Topic.INTERACTIONS,
    Relation.SIDE_EFFECT: Topic.SIDE_EFFECTS,
}
_OF_A_CONDITION = {
    Relation.INDICATION: Topic.TREATMENT,
    Relation.TREATMENT: Topic.TREATMENT,
    Relation.PREVENTION: Topic.PREVENTION,
    Relation.CONTRAINDICATION: Topic.AVOID,
    Relation.ADVICE_AGAINST: Topic.AVOID,
    Relation.SIDE_EFFECT: Topic.CAUSES,
}
_AFTER = {"defines": Topic.DIAGNOSIS, "caused": Topic.CAUSES}
_BEFORE = {"diagnoses": Topic.DIAGNOSIS, "shows": Topic.SYMPTOMS, "causes": Topic.CAUSES}


def topics(placed: Placed, links: Sequence[Link]) -> dict[Topic, float]:
    """`links` are the passage's own that concern the subject."""
    found: dict[Topic, float] = {}
    read = _of_a_drug if placed.subject.role is Role.DRUG else _of_a_condition
    for topic, score in read(placed, links):
        if topic in TOPICS[placed.subject.role]:
            found[topic] = max(found.get(topic, 0), score + _worth(placed, topic, links))
    return found


def _of_a_drug(placed: Placed, links: Sequence[Link]) -> Iterator[tuple[Topic, float]]:
    name = placed.subject.name
    dosed = name in placed.dosed
    if placed.owned and placed.heading in tuple(Topic):
        # A section on dosing says much besides doses, some of it about other drugs.
        if placed.heading != Topic.DOSES or dosed:
            yield Topic(placed.heading), _HEADED
        elif not placed.dosed and re.search(r"\d", placed.text):
            yield Topic.DOSES, _LISTED
    if placed.owned:
        yield from ((Topic(label), _STATED) for label in placed.labels - {Topic.DOSES})
        # Under its name, "Do not use in pregnancy" need not name it again.
        parts = placed.text.split(CELL) if placed.is_row else placed.sentences
        alone = placed.subject.names(placed.text, Role.DRUG) <= {name}
        if alone and any(map(wording("study", "headings", "contraindications").match, parts)):
            yield Topic.CONTRAINDICATIONS, _STATED
    if dosed:
        yield Topic.DOSES, _STATED
    for link in links:
        topic = _OF_A_DRUG[link.relation] if link.drug == name else Topic.INTERACTIONS
        yield topic, _LISTED if link.relation is Relation.TREATMENT else _STATED


def _of_a_condition(placed: Placed, links: Sequence[Link]) -> Iterator[tuple[Topic, float]]:
    if placed.owned and placed.purpose in tuple(Topic):
        yield Topic(placed.purpose), _HEADED
    elif placed.is_a_case and placed.purpose == Topic.TREATMENT:
        yield Topic.TREATMENT, _LISTED
    for link in links:
        if topic := _OF_A_CONDITION.get(link.relation):
            yield topic, _LISTED if link.relation is Relation.SIDE_EFFECT else _HEADED
    for sentence in placed.sentences:
        for name in placed.subject.within(sentence):
            before, after = sentence[: name.start].rstrip(), sentence[name.end :].lstrip()
            for kind, topic in _AFTER.items():
                if len(before.split()) < 2 and cue(kind).match(after):
                    yield topic, _STATED
            for kind, topic in _BEFORE.items():
                opening = (c for c in cue(kind).finditer(before) if c.end() == len(before))
                if any(len(before[: c.start()].split()) < 4 for c in opening):
                    yield topic, _STATED


def _worth(placed: Placed, topic: Topic, links: Sequence[Link]) -> float:
    """Advice before an account of studies, and a main section before a special case."""
    text, steps = placed.text, placed.steps
    authority = placed.found.entry.provenance.source_type in (
        SourceType.GUIDELINE,
        SourceType.LABEL,
    )
    telling = topic in table("study")["telling"] and wording("study", "telling", topic).search(text)
    graded = any(wording("dosing", "doses", "grades").match(step) for step in steps)
    named = topic is Topic.TREATMENT and placed.subject.named(text, Role.DRUG)
    related = sum(bool(link.other) and _OF_A_DRUG[link.relation] is topic for link in links)
    headed_row = placed.is_row and CELL in "".join(steps[:1])
    features = {
        "authority": authority,
        "graded": graded and topic is not Topic.INDICATIONS,
        "telling": telling,
        "relates": named or related,
        "relates to many": related > 3,
        "dose table": topic is Topic.DOSES and headed_row,
        "headless row": placed.is_row and not headed_row,
        "reports": says(text, "reports") or any(says(step, "discussion") for step in steps),
        "boilerplate": says(text, "boilerplate") or text.endswith(":"),
        "aside": any(says(step, "asides") for step in steps),
        "in doubt": topic is not Topic.CONTRAINDICATIONS and any(says(s, "doubts") for s in steps),
    }
    weights = table("study")["weights"]
    return float(sum(weights[name] for name, has in features.items() if has) - 0.08 * len(steps))
