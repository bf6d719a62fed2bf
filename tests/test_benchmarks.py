import json
import pkgutil
import re
import subprocess
import sys

import pytest

from benchmarks import page
from benchmarks.__main__ import PARTS
from benchmarks.bench import HERE
from benchmarks.page import Row

SCORER = """
import json, os, pathlib, sys
library = pathlib.Path(os.environ["VADE_LIBRARY"])
assert sys.argv[1] == "headings" and library.parts[-2:] == ("kept", "ward")
print("A miss.")
print(json.dumps({"found": 1.0, "path_false": 0.25}))
"""


def run(*arguments):
    command = [sys.executable, "-m", "benchmarks", *arguments, "--dry-run"]
    return subprocess.run(command, cwd=HERE.parent, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("part", PARTS)
def test_every_part_imports(part):
    needs = {"fit-outline": "sklearn", "fit-encoders": "torch", "fit-multilingual": "torch"}
    if needed := needs.get(part):
        pytest.importorskip(needed)
    assert callable(pkgutil.resolve_name(f"benchmarks.{PARTS[part][0]}"))


def test_the_page_has_a_place_for_every_table_that_a_part_writes():
    source = " ".join(path.read_text("utf-8") for path in HERE.glob("*/*.py"))
    written = set(re.findall(r'(?:Row|_row)\(\s*(?:bench, )?"([\w-]+)",', source))
    places = set(re.findall(r"<!-- figures: (\S+) -->", page.PAGE.read_text("utf-8")))
    assert places == written


def test_a_row_takes_the_place_of_its_namesake_and_leaves_the_rest(tmp_path):
    path, text = tmp_path / "page", "Before\n<!-- figures: doses -->\n{}<!-- end -->\nAfter\n"
    path.write_text(text.format(""))
    page.write(Row("doses", "ward", {"Right": 0.5, "Old": 1}), "aaa", path)
    page.write(Row("doses", "clinic", {"Right": 2 / 3}), "bbb", path)
    page.write(Row("doses", "ward", {"Right": 0.75, "Cards": 7699}), "ccc", path)
    assert path.read_text() == text.format(
        "\n|  | Right | Old | Cards | Commit |\n|---|---|---|---|---|\n"
        "| ward | 0.75 |  | 7,699 | ccc |\n| clinic | 0.667 |  |  | bbb |\n\n"
    )


def test_the_scorer_is_given_the_sets_own_library(tmp_path):
    (tmp_path / "data" / "ward").mkdir(parents=True)
    (tmp_path / "score.py").write_text(SCORER)
    done = run("headings", "ward", "--data", tmp_path / "data", "--libraries", tmp_path / "kept")
    assert json.loads(done.stdout).items() >= {"headings": "ward", "False": 0.25}.items()


def test_an_earlier_result_is_taken_only_by_its_own_part(tmp_path):
    (result := tmp_path / "result").write_text('A miss.\n{"right": 0.5, "safe": 1.0}\n')
    assert json.loads(run("traps", "traps", "--result", result).stdout)["Right"] == 0.5
    assert "no figures on answers" in run("answers", "ward", "--result", result).stderr
