"""What every part is given: the command's options, and the data sets that they lead to."""

import json
import runpy
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from vade.engine import Vade

HERE = Path(__file__).resolve().parent
Case = dict[str, Any]


@dataclass(frozen=True)
class Bench:
    names: list[str]
    data: Path | None
    scorer: Path | None
    libraries: Path
    peer: Path | None
    result: Path | None
    every: int
    count: int | None
    seed: int
    written: bool
    misses: bool
    cache: str | None
    adopt: bool

    def folder(self, name: str = "") -> Path:
        """A data set's."""
        return existing(self.data and self.data / name, "--data")

    def scorer_file(self) -> Path:
        return existing(self.scorer or self.folder().resolve().parent / "score.py", "--scorer")

    def scoring(self) -> SimpleNamespace:
        """The scorer's own functions, so that "right" means one thing."""
        return SimpleNamespace(**runpy.run_path(str(self.scorer_file())))

    def questions(self, name: str) -> list[Case]:
        return cases(self.folder(name) / "questions.jsonl")[:: self.every]

    @contextmanager
    def opened(self, name: str, documents: str = "library") -> Iterator[Vade]:
        """The set's kept library, with whatever it lacked added."""
        folder = self.folder(name) / documents
        apart = f"-{documents}" * (documents == "unlabelled")  # or they would change its figures
        with Vade(self.libraries / f"{name}{apart}") as vade:
            vade.add([folder])
            yield vade

    def miss(self, name: str, text: str) -> None:
        """Reading the misses of a held-out set would spend it."""
        if self.misses and "heldout" not in name:
            print(text, file=sys.stderr)


def existing(path: Path | None, option: str = "the name") -> Path:
    if path is None:
        sys.exit(f"This part needs {option}.")
    if not path.exists():
        sys.exit(f"{path} does not exist. Check {option}.")
    return path


def cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in existing(path).read_bytes().splitlines() if line.strip()]


def batch(asked: list[Case], folder: Path) -> Path:
    """A file for `vade ask --batch`, which carries no labels."""
    path = folder / "questions.jsonl"
    path.write_text("".join(json.dumps({"question": case["question"]}) + "\n" for case in asked))
    return path
