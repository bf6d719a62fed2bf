"""Checks that `vade eval` gives the figures of an independent scorer, one run after the other.

    VADE_LIBRARY=lib python benchmarks/agreement.py SCORER clinic DATA [--written] [--every N]
    VADE_LIBRARY=lib python benchmarks/agreement.py SCORER beir DATA

SCORER is a script that takes the arguments after it, adds the set's documents, and prints its
figures as a last line of JSON. Exits with 1 if a figure other than a time differs.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def figures(*command: object) -> dict[str, float | None]:
    done = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, text=True, check=True)
    return dict(json.loads(done.stdout.splitlines()[-1]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scorer", type=Path)
    parser.add_argument("mode", choices=["clinic", "beir"])
    parser.add_argument("data", type=Path)
    parser.add_argument("--written", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="every Nth question of a clinic set")
    options = parser.parse_args()

    theirs = figures(sys.executable, *sys.argv[1:])
    with TemporaryDirectory() as folder:
        questions = options.data
        if options.every > 1:
            lines = (options.data / "questions.jsonl").read_bytes().splitlines()
            questions = Path(folder, "questions.jsonl")
            questions.write_bytes(b"\n".join(lines[:: options.every]))
        ours = figures(
            "vade", "eval", questions, "--json", *["--quotes-only"] * (not options.written)
        )

    differing = [
        name for name in theirs if "seconds" not in name and theirs[name] != ours.get(name)
    ]
    print(f"{'':34}{'scorer':>9}{'vade eval':>11}")
    for name in theirs | ours:
        flag = "  differs" * (name in differing)
        print(f"{name:34}{theirs.get(name, '')!s:>9}{ours.get(name)!s:>11}{flag}")
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main())
