"""The parts that the data sets' own scorer measures, through Vade's command line alone."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bench import HERE, Bench, Case, existing
from benchmarks.page import Row

OUR_QUESTIONS = "pacific-unlabelled"
"""questions/heldout.jsonl, which is asked of the documents in pacific/unlabelled."""
ANSWERS = {
    "section_right": "Section right",
    "section_right.regimen": "Protocols",
    "section_right.vignette": "Vignettes",
    "first_right": "Marked line right",
    "on_screen": "On screen",
    "right_when_answered": "Right when answered",
    "wrongly_declined": "Wrongly declined",
    "absent_declined": "Unanswerable declined",
    "marks_wrong_row": "Wrong row",
    "median_section_characters": "Characters",
    "median_seconds.quotes": "Seconds",
}
WRITTEN = {
    "written_shown": "Written",
    "written_right_when_shown": "Of those, right",
    "written_verbatim": "Of those, only repeat the quote",
}
HEADINGS = {"found": "Found", "path_false": "False", "path_right": "Right", "path_whole": "Whole"}
CLAIMS = {"wrong_caught": "Wrong claims refused", "faithful_passed": "Faithful claims passed"}


def _score(bench: Bench, mode: str, name: str, file: str = "") -> Case:
    if bench.result:
        if len(bench.names) != 1:
            sys.exit("With --result, name the one set that it is of.")
        return json.loads(existing(bench.result, "--result").read_bytes().strip().splitlines()[-1])
    ours = name == OUR_QUESTIONS
    flags = ["--written"] * bench.written + ["--misses"] * (bench.misses and not ours)
    with TemporaryDirectory() as scratch:
        path = Path(scratch) if ours else bench.folder(name) / file
        if ours:
            shutil.copy(HERE / "questions" / "heldout.jsonl", path / "questions.jsonl")
            shutil.copytree(bench.folder("pacific") / "unlabelled", path / "library")
        done = subprocess.run(
            [sys.executable, bench.scorer_file(), mode, path, f"--every={bench.every}", *flags],
            env=os.environ | {"VADE_LIBRARY": str(bench.libraries / name)},
            stdout=subprocess.PIPE,
            check=False,
        )
    sys.stderr.buffer.write(done.stdout)  # It has more figures than the page shows.
    if done.returncode:
        sys.exit(f"The scorer failed on {name}; its error is above.")
    return json.loads(done.stdout.splitlines()[-1])


def _row(table: str, name: str, found: Case, heads: dict[str, str]) -> Row:
    if heads.keys().isdisjoint(found):
        sys.exit(f"The scorer's result for {name} has no figures on {table}.")
    return Row(table, name, {head: found.get(key) for key, head in heads.items()})


def answers(bench: Bench) -> Iterator[Row]:
    for name in bench.names or ["clinic", "africa", "americas"]:
        found = _score(bench, "clinic", name)
        yield _row("answers", name, found, ANSWERS)
        if found.get("written_shown"):
            yield _row("written", name, found, WRITTEN)


def search(bench: Bench) -> Iterator[Row]:
    for name in bench.names or ["nfcorpus"]:
        yield _row("search", name, _score(bench, "beir", name), {"ndcg@10": "nDCG@10"})


def headings(bench: Bench) -> Iterator[Row]:
    for name in bench.names or ["africa", "americas"]:
        yield _row("headings", name, _score(bench, "headings", name), HEADINGS)


def claims(bench: Bench) -> Iterator[Row]:
    for name in bench.names or ["clinic", "traps"]:
        yield _row("check", name, _score(bench, "claims", name, "claims.jsonl"), CLAIMS)


def traps(bench: Bench) -> Iterator[Row]:
    for name in bench.names or ["traps"]:
        yield _row("traps", name, _score(bench, "traps", name), {"right": "Right", "safe": "Safe"})
