"""From the start of the process to the window's first paint, beside an empty PySide6 window.

    python benchmarks/startup.py [--runs 15]

It opens the library and models that VADE_LIBRARY and VADE_MODELS name. The two programs take turns,
after one run each to fill the disk's cache and compile the bytecode, as installing does.
"""

import argparse
import os
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

TARGET = 3
# The timer fires once the paint that it was started in has reached the screen.
PROBE = """
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

def report():
    print(time.time(), time.process_time(), flush=True)
    os._exit(0)

def painted(window, event):
    QTimer.singleShot(0, report)
"""
PROGRAMS = {
    "Empty window": """
class Empty(QWidget):
    paintEvent = painted

app = QApplication([])
window = Empty()
window.show()
app.exec()
""",
    "Vade": """
from vade.cli import main
from vade.gui.window import Window

Window.paintEvent = painted
main([])
""",
}


def start(program: str, environment: dict[str, str]) -> tuple[float, float]:
    """Seconds on the clock, and of the processor."""
    began = time.time()
    printed = subprocess.check_output([sys.executable, "-c", PROBE + program], env=environment)
    painted, processor = map(float, printed.split())
    return painted - began, processor


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    with TemporaryDirectory() as bytecode:
        environment = {"PYTHONPYCACHEPREFIX": bytecode, **os.environ, "PYTHONDONTWRITEBYTECODE": ""}
        turns = [[start(text, environment) for text in PROGRAMS.values()] for _ in range(runs + 1)]
    medians = [
        [median(seconds) for seconds in zip(*times, strict=True)]
        for times in zip(*turns[1:], strict=True)
    ]
    for name, (clock, processor) in zip(PROGRAMS, medians, strict=True):
        print(f"{name:13} {clock:.2f} s, of the processor {processor:.2f} s")
    clock, processor = (ours / empty for empty, ours in zip(*medians, strict=True))
    print(f"{'Ratio':13} {clock:.2f}x, of the processor {processor:.2f}x (target: {TARGET}x)")
    return int(clock > TARGET)


if __name__ == "__main__":
    sys.exit(main())
