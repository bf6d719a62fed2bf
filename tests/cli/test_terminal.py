import os
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from cli import reference

VADE = [sys.executable, "-m", "vade"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and file names")


def test_the_command_reference_is_current():
    # Versions of argparse wrap their lines differently.
    written = "".join(reference.PAGE.read_text("utf-8").split())
    assert written == "".join(reference.page().split()), f"Run {reference.__file__}"


def test_help_and_version_load_no_engine():
    command = [sys.executable, "-X", "importtime", *VADE[1:], "--version"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout == f"vade {version('vade')}\n"
    assert not [name for name in ("numpy", "tantivy", "PySide6") if name in done.stderr]


@posix
def test_output_is_utf8_and_a_document_cannot_command_the_terminal(vade):
    name = "µg ≥\x1b[2J\x9b\u202e.txt"
    Path(name).write_text("Give veltramycin.")
    assert vade("add", name, "--quick").status == 0
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    listed = subprocess.check_output([*VADE, "list"], env=ascii_only).decode()
    assert "µg ≥" in listed
    assert not set(listed) & set("\x1b\x9b\u202e")
    assert vade("list", "--json").values[0][0]["file"] == name


@posix
def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*VADE, "list"], stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@posix
def test_ctrl_c_stops_an_import_without_a_traceback():
    Path("long.jsonl").write_text('{"text": "Give veltramycin."}\n' * 200_000)
    with subprocess.Popen(
        [*VADE, "add", "long.jsonl"],
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as adding:
        assert "Reading" in adding.stderr.readline()
        os.killpg(adding.pid, signal.SIGINT)
        said = adding.stderr.read()
    assert (adding.returncode, said.splitlines()[-1]) == (130, "Stopped.")
    assert "Traceback" not in said


@pytest.mark.skipif(sys.platform != "linux", reason="other platforms always have a display")
def test_without_a_display_the_window_says_so(vade, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    refused = vade()
    assert refused.status == 1
    assert "no display" in refused.err
