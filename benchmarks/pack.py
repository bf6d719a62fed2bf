"""Times importing a library as a pack against indexing its files, and compares their answers.

    python benchmarks/pack.py DATA

DATA holds `library/` and `questions.jsonl`. The pack brings the search models to an empty models
folder. Each time is that of a whole command, with its child processes. Exits with 1 if any answer
differs or any work is left after the import.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from trial import VADE, Row, cases, computer, with_library, write_questions
from vade.engine import Vade


def run(environment: dict[str, str], *arguments: str | Path) -> tuple[Row, str]:
    before, started = os.times(), time.perf_counter()
    done = subprocess.run([VADE, *arguments], env=environment, stdout=subprocess.PIPE, check=True)
    wall, after = time.perf_counter() - started, os.times()
    cpu = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return {"wall_s": round(wall, 1), "cpu_s": round(cpu, 1)}, done.stdout.decode()


def answers(environment: dict[str, str], questions: Path) -> list[Row]:
    _, lines = run(environment, "ask", "--quotes-only", "--json", "--batch", questions)
    return [json.loads(line) | {"seconds": None} for line in lines.splitlines()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with TemporaryDirectory() as name:
        folder = Path(name)
        pack, questions = folder / "clinic.vadepack", write_questions(cases(data, 1), folder)
        sender = with_library(folder / "sender")
        laptop = with_library(folder / "laptop") | {"VADE_MODELS": str(folder / "models")}
        indexing, _ = run(sender, "add", data / "library")
        exporting, _ = run(sender, "pack", "export", pack, "--models")
        importing, _ = run(laptop, "pack", "import", pack, "--models")
        with Vade(folder / "laptop", folder / "models") as vade:
            unfinished = vade.unfinished
        pairs = list(zip(answers(sender, questions), answers(laptop, questions), strict=True))
        different = [ours["question"] for ours, theirs in pairs if ours != theirs]
        figures = {
            "computer": computer(),
            "pack_mb": round(pack.stat().st_size / 1e6),
            "indexing": indexing,
            "exporting": exporting,
            "importing": importing,
            "times_faster": {key: round(indexing[key] / importing[key], 1) for key in indexing},
            "work_left": unfinished,
            "questions": len(pairs),
            "different_answers": different,
        }
    print(json.dumps(figures, indent=2))
    return int(unfinished or bool(different))


if __name__ == "__main__":
    sys.exit(main())
