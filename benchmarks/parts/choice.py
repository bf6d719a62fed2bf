"""Multiple choice. No choice is right only where the "answer" is null."""

import shelve
from collections import Counter
from collections.abc import Iterator, MutableMapping, Sequence
from contextlib import contextmanager, nullcontext
from hashlib import sha256
from itertools import groupby
from operator import itemgetter
from threading import Event
from time import monotonic
from typing import Any

import numpy as np

from benchmarks.bench import HERE, Bench, Case, cases
from benchmarks.page import Row, tally
from vade import Vade
from vade.answer.choice import stance
from vade.answer.choice.formats import as_text
from vade.answer.choice.yes_no import meanings
from vade.inference.writers.writer import Message

UNAIDED = Message("system", "Answer the medical research question with Yes, No or Maybe.")


def remember(model: Any, method: str, name: str, cache: MutableMapping[str, Any]) -> None:
    """Has a model look up what it has worked out before from the same first two arguments."""
    work = getattr(model, method)

    def remembered(*arguments: Any) -> Any:
        key = sha256(repr((name, arguments[:2])).encode()).hexdigest()
        if key not in cache:
            cache[key] = work(*arguments)
        return cache[key]

    setattr(model, method, remembered)


@contextmanager
def with_papers(bench: Bench) -> Iterator[tuple[Vade, dict[str, list[Case]]]]:
    """PubMedQA's library, and its questions in two halves. A question's "record" is never read."""
    asked = cases(bench.folder("pubmedqa") / "questions.jsonl")
    cached = shelve.open(bench.cache) if bench.cache else nullcontext({})  # noqa: SIM115
    with bench.opened("pubmedqa", "corpus.jsonl") as vade, cached as cache:
        remember(vade.models.reranker(), "scores", vade.models.reranker().name, cache)
        if bench.written:
            remember(vade._chosen_writer(), "odds", str(vade.models.writer_name), cache)
        yield vade, {"heldout": asked[1::2][:: bench.every], "fitted": asked[::2][:: bench.every]}


def unaided(vade: Vade, case: Case) -> str:
    """The writer's likeliest answer to the question alone."""
    prompt = [UNAIDED, Message("user", case["question"])]
    odds = vade._chosen_writer().odds(prompt, stance.ANSWERS, Event())
    return meanings(case["options"], "en")[stance.ANSWERS[int(np.argmax(odds))]]


def judged(bench: Bench, name: str, vade: Vade, asked: Sequence[Case]) -> dict[str, int | str]:
    counts, estimates = Counter({"Right": 0, "Wrong": 0, "No choice": 0}), []
    for case in asked:
        choice = vade.choose(case["question"], case["options"], quotes_only=not bench.written)
        if not (right := choice.best == case["answer"]):
            bench.miss(name, f"{as_text(choice)}\nThe answer is {case['answer']}.\n")
        counts["Right" if right else "No choice" if choice.best is None else "Wrong"] += 1
        if choice.estimate:
            most = next(most for most in (0.6, 0.8, 1) if choice.estimate <= most)
            estimates.append((f"Estimates up to {most:.0%}", right))
    return {**counts, **tally(estimates)}


def exams(bench: Bench) -> Iterator[Row]:
    with bench.opened("clinic") as vade:
        for name in bench.names or ["choices", "heldout-choices"]:
            asked = cases(HERE / "questions" / f"{name}.jsonl")[:: bench.every]
            yield Row("choice", name, judged(bench, name, vade, asked))


def vignettes(bench: Bench) -> Iterator[Row]:
    """Each question is asked of its own set's library."""
    for name in bench.names or ["vignettes", "heldout-vignettes"]:
        asked = cases(HERE / "questions" / f"{name}.jsonl")[:: bench.every]
        counts, seconds = Counter[str](), 0.0
        for library, own in groupby(asked, itemgetter("set")):
            folder, _, documents = library.partition("-")
            with bench.opened(folder, documents or "library") as vade:
                vade.find("dose")  # loads the models
                started = monotonic()
                counts.update(judged(bench, name, vade, list(own)))
                seconds += monotonic() - started
        yield Row(
            "vignettes", name, {**counts, "Seconds a question": f"{seconds / len(asked):.1f}"}
        )


def pubmedqa(bench: Bench) -> Iterator[Row]:
    with with_papers(bench) as (vade, halves):
        for name, asked in halves.items():
            label = f"{name}, {'with the writer' if bench.written else 'quotes only'}"
            yield Row("pubmedqa", label, judged(bench, name, vade, asked))
        baselines = {"always yes": lambda case: meanings(case["options"], "en")[stance.ANSWERS[0]]}
        if bench.written:
            baselines["the writer without retrieval"] = lambda case: unaided(vade, case)
        for name, choose in baselines.items():
            counts = Counter(choose(case) == case["answer"] for case in halves["heldout"])
            figures = {"Right": counts[True], "Wrong": counts[False]}
            yield Row("pubmedqa", f"heldout, {name}", figures)
