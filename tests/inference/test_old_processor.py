import json
import os
import platform
import subprocess
import sys

import pytest

from vade.engine import Vade

pytestmark = pytest.mark.skipif(
    platform.machine().lower() not in ("x86_64", "amd64"), reason="AVX2 is x86's"
)


def without_avx2(models, *arguments):
    environment = os.environ | {"NPY_DISABLE_CPU_FEATURES": "X86_V3", "VADE_MODELS": str(models)}
    command = [sys.executable, "-m", "vade", *arguments, "--json"]
    return json.loads(subprocess.check_output(command, env=environment))


def test_an_old_processor_gives_quotes_and_says_why_nothing_is_written(models_folder, tmp_path):
    label = tmp_path / "label.md"
    dose = "The adult dose of amoxicillin is 500 mg three times daily."
    label.write_text(f"# Amoxicillin\n\n{dose} Keep the bottle dry.")
    with Vade(models=models_folder) as vade:
        vade.add([label])
    answer = without_avx2(models_folder, "ask", "What is the adult dose of amoxicillin?")
    assert "500 mg" in answer["quotes"][0]["text"]
    assert any("too old" in note["text"] for note in answer["notes"] if note["kind"] == "writer")


def test_an_old_processor_is_recommended_no_writer(tmp_path):
    offers = without_avx2(tmp_path, "models", "list")["writers"]
    assert offers and all("too old" in o["remark"] and not o["recommended"] for o in offers)
