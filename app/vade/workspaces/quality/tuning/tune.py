"""Trains a cross-encoder, converts it, and adopts it if it passes both trials."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from vade.engine import Vade
from vade.errors import VadeError
from vade.inference.encoders import bert
from vade.inference.encoders.delta import Delta
from vade.inference.encoders.merging import merge_checkpoint
from vade.progress import Watch
from vade.workspaces.quality.cases import QuestionSet
from vade.workspaces.quality.own import OwnQuestions
from vade.workspaces.quality.sets import lacking
from vade.workspaces.quality.tuning import contest, rerankers, training
from vade.workspaces.quality.tuning.contest import Answers, Ranking
from vade.workspaces.quality.tuning.examples import Example, from_feedback, split, with_rivals

FEWEST_LEARNT, FEWEST_HELD_OUT = 30, 10
FEWEST_ANSWERABLE, FEWEST_ABSENT = 15, 5
_RIVALS_WHEN_JUDGED = 9

Trainer = Callable[[Path, Sequence[Example], Path, Watch], None]


@dataclass(frozen=True)
class Outcome:
    adopted: bool
    reason: str
    trained_on: int
    held_out: int
    ranking: Ranking
    answers_before: Answers | None = None
    """None if the model had already lost, so that the test questions were not run."""
    answers_after: Answers | None = None

    @property
    def summary(self) -> str:
        ranking, before, after = self.ranking, self.answers_before, self.answers_after
        lines = [
            f"{'Adopted' if self.adopted else 'Not adopted'}. {self.reason}",
            f"Trained on {self.trained_on:,} questions, with {self.held_out:,} held out.",
            f"Mean reciprocal rank: {ranking.before} before, {ranking.after} after "
            f"(p = {ranking.luck}).",
        ]
        if before and after:
            lines += [
                f"Right answers: {before.right} before, {after.right} after.",
                f"Wrong answers: {before.wrong} before, {after.wrong} after.",
                f"Answered without a source: {before.not_declined} before, "
                f"{after.not_declined} after.",
            ]
        if self.adopted:
            lines.append("Restart an open window to use it. `vade tune --undo` goes back.")
        return "\n".join(lines)


def tune(
    vade: Vade,
    pairs: Sequence[Example],
    watch: Watch,
    *,
    tests: QuestionSet | None = None,
    base: Path | None = None,
    train: Trainer = training.train,
) -> Outcome:
    """Learns from the library's feedback and from `pairs`. `tests` are the user's own if None."""
    own = OwnQuestions(vade.library).read()
    tests = _usable(vade, tests or own)
    reserved = (case.question for case in (*own.cases, *tests.cases))
    learnt, held_out = split([*from_feedback(vade.library), *pairs], reserved)
    base, title = (base, base.resolve().name) if base else rerankers.base(vade.models)
    embedder = vade.models.embedder()
    if len(learnt) < FEWEST_LEARNT or len(held_out) < FEWEST_HELD_OUT:
        raise VadeError(
            f"There are {len(learnt)} questions to learn from and {len(held_out)} held out, and "
            f"tuning needs {FEWEST_LEARNT} and {FEWEST_HELD_OUT}. Mark more answers with their "
            "correct passage, or give a file of pairs."
        )
    try:
        with TemporaryDirectory(prefix="tuning-", dir=vade.models.folder) as folder:
            checkpoint, converted = Path(folder, "checkpoint"), Path(folder, "reranker")
            # A model that cannot be converted is refused before it is trained.
            card = bert.convert_reranker(base, converted)
            if delta := Delta.of(card, vade.models.delta("reranker")):
                published, base = base, Path(folder, "base")
                merge_checkpoint(published, delta.changes(), base)
            learnt = with_rivals(learnt, training.WRONG_AT_ONCE, embedder, watch)
            held_out = with_rivals(held_out, _RIVALS_WHEN_JUDGED, embedder, watch)
            if not all(example.wrong for example in (*learnt, *held_out)):
                raise VadeError("The questions share their passages. Add pairs with other ones.")
            train(base, learnt, checkpoint, watch)
            watch.report("Converting", 0, 0)
            bert.convert_reranker(checkpoint, converted, title + rerankers.TUNED)
            outcome = _judged(vade, converted, len(learnt), held_out, tests, watch)
            if outcome.adopted:
                rerankers.adopt(vade.models, converted, watch)
    except OSError as error:
        raise VadeError(f"Tuning stopped: {error}. Check the disk's free space.") from error
    return outcome


def _usable(vade: Vade, tests: QuestionSet) -> QuestionSet:
    """Those that show whether answers and declines get worse."""
    cases = tuple(case for case in tests.cases if case.absent or case.fact or case.passages)
    absent = sum(case.absent for case in cases)
    if len(cases) - absent < FEWEST_ANSWERABLE or absent < FEWEST_ABSENT:
        raise VadeError(
            f"To show that answers get no worse, tuning needs {FEWEST_ANSWERABLE} test questions "
            f"that the library answers and {FEWEST_ABSENT} that it does not, and there are "
            f"{len(cases) - absent} and {absent}. Add some in Quality, or give --questions."
        )
    if missing := lacking(vade.library, tests):
        raise VadeError(missing)
    return replace(tests, cases=cases)


def _judged(
    vade: Vade,
    converted: Path,
    learnt: int,
    held_out: Sequence[Example],
    tests: QuestionSet,
    watch: Watch,
) -> Outcome:
    tuned = copy(vade)
    tuned.models = rerankers.OnTrial(vade.models, converted)
    ranking = contest.rank(held_out, vade.models.reranker(), tuned.models.reranker(), watch)
    if not ranking.won:
        gained = ranking.after > ranking.before
        reason = "Its gain could be luck." if gained else "It ranks no better than the one in use."
        return Outcome(False, reason, learnt, len(held_out), ranking)
    before, after = (contest.answers(each, tests, watch) for each in (vade, tuned))
    if worse := after.is_worse_than(before):
        reason = "It ranks the held-out questions better, but answers the test questions worse."
    else:
        reason = "It ranks the held-out questions better, and answers the test questions no worse."
    return Outcome(not worse, reason, learnt, len(held_out), ranking, before, after)
