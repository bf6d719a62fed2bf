"""What the benchmarks share: a data set's questions, Vade's command, and the computer's name."""

import json
import os
import platform
import sysconfig
from pathlib import Path
from typing import Any

from vade.inference import machine

Row = dict[str, Any]

VADE = Path(sysconfig.get_path("scripts")) / "vade"
PEER = Path(__file__).resolve().parent / "peer"


def cases(data: Path, every: int) -> list[Row]:
    lines = (data / "questions.jsonl").read_text("utf-8").split("\n")
    return [json.loads(line) for line in lines if line.strip()][::every]


def write_questions(asked: list[Row], folder: Path) -> Path:
    """A batch file that carries no labels."""
    path = folder / "questions.jsonl"
    path.write_text("".join(json.dumps({"question": case["question"]}) + "\n" for case in asked))
    return path


def with_library(folder: Path) -> dict[str, str]:
    return os.environ | {"VADE_LIBRARY": str(folder)}


def computer() -> Row:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": machine.cores(),
        "memory_gb": round(machine.memory() / 1e9, 1),
    }
