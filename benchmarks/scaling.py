"""How the time and memory of `vade add` grow from a tenth of a corpus to all of it. Prints JSON.

CORPUS is a gzipped JSON Lines file, and the tenth is every tenth line. Each import makes vectors
too. The tenth is imported before and after the whole. Exits with 1 if a target is missed.
"""

import argparse
import gzip
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import trial
import usage
from trial import Row
from vade.folders import models_folder
from vade.inference.models import Models
from vade.library.library import Library

MOST = {"wall": 12, "cpu": 12, "peak_mb": 1.5}


def imported(corpus: Path) -> Row:
    with TemporaryDirectory() as folder:
        cost = usage.command(Path(folder), "add", corpus)
        with Library(Path(folder)) as library:
            return cost | {"documents": library.count(), "passages": library.passage_count}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    corpus = parser.parse_args().corpus
    if not Models(models_folder()).has_encoders:
        sys.exit("The search models are missing. Run `vade models install tiny`.")
    with TemporaryDirectory() as folder:
        tenth = Path(folder, "tenth.jsonl.gz")
        with gzip.open(corpus) as lines:
            tenth.write_bytes(gzip.compress(b"".join(list(lines)[::10])))
        before, whole, after = map(imported, (tenth, corpus, tenth))
    figures = usage.compared({"tenth": [before, after], "all": [whole]})
    met = all(figures["ratio"][key] <= most for key, most in MOST.items())
    about = {"computer": trial.computer(), "most": MOST, "tenth_runs": [before, after]}
    print(json.dumps(about | figures | {"targets_met": met}, indent=2))
    sys.exit(not met)


if __name__ == "__main__":
    main()
