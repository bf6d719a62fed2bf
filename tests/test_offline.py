"""Once the models are installed, nothing attempts a connection, native libraries included.

Each step runs under strace, in a network namespace of its own that leads nowhere.
"""

import json
import os
import shutil
import subprocess
import sys

import pymupdf
import pytest

from vade import sample

ISOLATED = ["unshare", "--map-root-user", "--net"]
TRACED = ["strace", "-f", "-qq", "--seccomp-bpf", "-e", "trace=connect,sendto,sendmsg,sendmmsg"]
VADE = ["-m", "vade"]
PAGE = """<html><head><title>Ward notes</title>
<link rel="stylesheet" href="http://127.0.0.1:9/style.css">
<script src="http://127.0.0.1:9/script.js"></script></head>
<body><h1>Amoxicillin</h1><img src="http://127.0.0.1:9/chart.png" alt="Chart">
<p>The adult dose of amoxicillin is 500 mg three times daily. Keep the bottle dry.</p>
<img src="http://localhost:9/pixel.gif"></body></html>"""
PAGE_QUESTION = "What is the adult dose of amoxicillin?"
CONTROL = """
import multiprocessing, socket
child = multiprocessing.get_context("spawn").Process(
    target=socket.create_connection, args=[("127.0.0.1", 9)]
)
child.start()
child.join()
"""
WINDOW = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from vade.gui.app import run
from vade.gui.window import Window

def steps():
    (window,) = [w for w in app.topLevelWidgets() if isinstance(w, Window)]
    history = window.desk.vade.library.history
    for question in sys.argv[1:]:
        window.ask.ask(question)
        while not history.entries(question):
            yield
        window.ask.open_quote(0)
        while window.ask.source.isHidden():
            yield
        yield from range(10)
        print("shown", window.grab().width() > 0)
    for screen in "Library", "Settings":
        window.go(screen)
        yield from range(5)
    app.quit()

app = QApplication([])
timer, script = QTimer(interval=100), steps()
timer.timeout.connect(lambda: next(script, None))
timer.start()
sys.exit(run())
"""


@pytest.fixture(scope="module")
def traced(tmp_path_factory, models_folder):
    """Runs Python, and gives its output and the calls it made to internet addresses."""
    folder = tmp_path_factory.mktemp("offline")
    log = folder / "calls.txt"
    watched = [*ISOLATED, *TRACED, "-o", log]
    if missing := [tool for tool in ("unshare", "strace") if not shutil.which(tool)]:
        obstacle = f"needs {' and '.join(missing)}"
    else:
        trial = subprocess.run([*watched, "true"], capture_output=True, text=True, check=False)
        obstacle = trial.returncode and f"cannot trace in a network namespace: {trial.stderr}"
    if obstacle:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(obstacle)

    # Vade must turn telemetry off by itself, not inherit that from this process.
    environment = {k: v for k, v in os.environ.items() if k != "ORT_DISABLE_TELEMETRY"}
    environment |= {
        "VADE_LIBRARY": str(folder / "library"),
        "VADE_MODELS": str(models_folder),
        "QT_QPA_PLATFORM": "offscreen",
        "VADE_PASSPHRASE": "a passphrase for tests",
    }

    def run(*arguments):
        command = [*watched, sys.executable, *arguments]
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=300, check=False
        )
        assert done.returncode == 0, done.stderr
        calls = log.read_text(errors="replace").splitlines()
        return done.stdout, [call for call in calls if "sa_family=AF_INET" in call]

    return run


@pytest.fixture(scope="module")
def added(traced, tmp_path_factory):
    folder = tmp_path_factory.mktemp("documents")
    sample.write_handbook(folder / "handbook.pdf")
    (folder / "notes.html").write_text(PAGE)
    with pymupdf.open() as printed, pymupdf.open() as scan:
        page = printed.new_page(width=420, height=200)
        page.insert_text((30, 90), "Keep the vaccine refrigerator locked at night.", fontsize=16)
        scan.new_page(width=420, height=200).insert_image(
            page.rect, pixmap=page.get_pixmap(dpi=200)
        )
        scan.save(folder / "scan.pdf")
    return traced(*VADE, "add", folder, "--json")


def test_the_detector_sees_a_child_process_try_to_connect(traced):
    _, attempts = traced("-c", CONTROL)
    assert len(attempts) == 1
    assert "127.0.0.1" in attempts[0]


def test_adding_a_pdf_a_scan_and_a_web_page_attempts_no_connection(traced, added):
    output, attempts = added
    assert json.loads(output) == {"added": 3, "unchanged": 0, "failed": []}
    assert attempts == []
    output, attempts = traced(*VADE, "search", "vaccine refrigerator", "--json")
    assert json.loads(output)["hits"][0]["ocr"]
    assert attempts == []


def test_a_written_answer_attempts_no_connection(traced, added):
    output, attempts = traced(*VADE, "ask", PAGE_QUESTION, "--json")
    answer = json.loads(output)
    assert answer["sentences"] or answer["withheld"], "the writer did not run"
    assert attempts == []


def test_the_window_asks_and_shows_sources_and_attempts_no_connection(traced, added):
    output, attempts = traced("-c", WINDOW, sample.QUESTION, PAGE_QUESTION)
    assert output.splitlines() == ["shown True"] * 2
    assert attempts == []


def test_the_workspaces_attempt_no_connection(traced, added, tmp_path):
    (tmp_path / "note.txt").write_text("Weight 17 kg. Allergic to penicillin.")
    (tmp_path / "set.jsonl").write_text(
        json.dumps({"question": PAGE_QUESTION, "answer": "500 mg", "must": [["500 mg"]]})
    )
    for command in (
        ("patient", "add", "Ada", tmp_path / "note.txt"),
        ("patient", "ask", "Ada", PAGE_QUESTION, "--quotes-only"),
        ("review", "add", "amoxicillin"),
        ("review", "export", "1", tmp_path / "review.pdf"),
        ("study", "make", PAGE_QUESTION),
        ("study", "export", tmp_path / "deck.apkg"),
        ("eval", tmp_path / "set.jsonl", "--quotes-only"),
    ):
        assert traced(*VADE, *command)[1] == []
