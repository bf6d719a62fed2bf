"""That a line belongs under one of a drug's topics, and what it is worth there."""

from dataclasses import dataclass

from vade.clinical.lists import table
from vade.document import CELL, Kind, Location
from vade.topics.page import Topic
from vade.topics.source import AUTHORITIES, Source
from vade.topics.statement import Statement
from vade.topics.subject import PLUS

_LONG = 300  # characters


@dataclass(frozen=True)
class Claim:
    topic: Topic
    score: float
    statement: Statement
    place: Location
    heading: str = ""
    """The step under which all is on this drug and this topic."""
    whom_unstated: bool = False
    of_class: str = ""


def worth(source: Source, claim: Claim) -> float:
    """Advice before an account of studies, and a main section before a special case."""
    line = claim.statement
    text, block, path = line.text, line.block, line.block.path
    features = {
        "authority": source.entry.provenance.source_type in AUTHORITIES,
        "graded": any(line.said.wording("dosing", "doses", "grades").match(step) for step in path),
        "telling": line.said.wording("topics", "telling", claim.topic).search(text),
        "other drugs": claim.topic is not Topic.INTERACTIONS and len(line.drugs) > 1,
        "headless row": CELL in block.text and not any(block.heads),
        "figure": block.kind is Kind.FIGURE or block.ocr,
        "reports": line.reports
        or line.said.says(text, "reports")
        or line.said.says(" ".join(path), "discussion"),
        "boilerplate": line.said.says(text, "boilerplate"),
        "aside": any(line.said.says(step, "asides") for step in line.steps),
        "long": len(text) > _LONG,
        "names it": line.subject.name in line.drugs,
        "in a combination": any(
            PLUS in drug and line.subject.name in drug.split(PLUS)
            for step in path
            for drug in line.subject.drugs(step)
        ),
        "of its class": claim.of_class,
    }
    weights = table("topics")["weights"]
    return float(sum(weights[name] for name, has in features.items() if has) - 0.05 * len(path))
