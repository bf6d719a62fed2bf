"""The time to an answer, beside an earlier Vade whose source is in the folder --peer."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import cost
from benchmarks.bench import HERE, Bench, batch, existing
from benchmarks.page import Row

TURNS = 2


def run(bench: Bench) -> Iterator[Row]:
    """The two take turns, each with its own library, since the earlier cannot open a later one."""
    for name in bench.names or ["clinic"]:
        trees = {name: HERE.parent, f"{name}-earlier": existing(bench.peer, "--peer")}
        seconds: dict[str, list[float]] = {library: [] for library in trees}
        with TemporaryDirectory() as scratch:
            asked = batch(bench.questions(name), Path(scratch))
            adding = "add", bench.folder(name) / "library"
            for arguments in adding, *[("ask", "--quotes-only", "--batch", asked)] * TURNS:
                for library, tree in trees.items():
                    source = str(tree.resolve() / "app")
                    done = cost.command(bench.libraries / library, *arguments, PYTHONPATH=source)
                    replies = map(json.loads, done.output.splitlines())
                    seconds[library] += [r["seconds"]["quotes"] for r in replies if "seconds" in r]
        now, earlier = map(median, seconds.values())
        yield Row("earlier", name, {"Seconds": now, "Earlier": earlier, "Ratio": now / earlier})
