"""A question's language is found, and a translated question is read as its English is.

The translations at even places shaped the reader, so frames are compared on the others.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.bench import HERE, Bench
from benchmarks.page import Row, tally
from vade.clinical.frame import Frame, Role
from vade.clinical.lists import ENGLISH, LANGUAGES
from vade.clinical.question import QuestionReader
from vade.clinical.vocabulary import Vocabulary


def questions(file: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in file.read_text("utf-8").splitlines()]


def facets(frame: Frame) -> dict[str, object]:
    roles = {"drugs": Role.DRUG, "conditions": Role.CONDITION, "groups": Role.POPULATION}
    return {
        **{name: {slot.name for slot in frame.having(role)} for name, role in roles.items()},
        "values": {(v.measure, round(v.number, 1)) for slot in frame.slots if (v := slot.value)},
        "denials": {slot.name for slot in frame.slots if not (slot.is_present or slot.sought)},
        "intent": frame.intent,
    }


def judge(bench: Bench, language: str) -> Iterator[tuple[str, bool]]:
    reader = QuestionReader(Vocabulary(), lambda _: 0, lambda _: [])
    files = "training/*.jsonl" if language == ENGLISH else f"translated/{language}.jsonl"
    lines = (line for file in (HERE / "questions").glob(files) for line in questions(file))
    for at, line in enumerate(lines):
        if (found := reader.language(line["question"])) != language:
            bench.miss(language, f"{found}: {line['question']}")
        yield "Language found", found == language
        if language != ENGLISH and at % 2:
            ours = facets(reader.read(line["question"]))
            theirs = facets(reader.read(line["english"], ENGLISH))
            yield from ((f"Same {name}", ours[name] == theirs[name]) for name in ours)


def run(bench: Bench) -> Iterator[Row]:
    for language in bench.names or LANGUAGES:
        yield Row("languages", language, tally(judge(bench, language)))
