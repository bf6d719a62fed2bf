"""Uses the Linux app as a clinic would: from a USB drive, with no Python and no network.

It unpacks the app in portable mode, imports a pack that holds the models, moves the whole drive,
asks on the command line, then asks in the window and looks for the highlight on the screen.
It needs Xvfb, xdotool and unshare.

    uv run packaging/try_bundle.py dist/Vade-*.tar.gz PACK QUESTION --screenshot FILE
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from PySide6.QtGui import QGuiApplication, QImage

from vade.folders import PORTABLE

ISOLATED = ["/usr/bin/unshare", "--map-root-user", "--net"]
SECONDS_TO_ANSWER = 120
LEAST_HIGHLIGHTED_PIXELS = 200  # About one short table cell.


def highlighted(screen: QImage) -> int:
    """The highlighter's pixels in the third of the screen where only the page is."""
    image = screen.convertToFormat(QImage.Format.Format_RGBX8888)
    pixels = np.array(image.constBits()).reshape(image.height(), -1, 4).astype(int)
    red, green, blue, _ = pixels[:, 2 * image.width() // 3 :].T
    return int(((red > 240) & (green > 210) & (green - blue > 60)).sum())


def ask_in_window(program: Path, bare: dict[str, str], question: str, screenshot: Path) -> int:
    def xdotool(*arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], check=True, capture_output=True, timeout=60)

    viewer = QGuiApplication(["try_bundle", "-platform", "xcb"])
    with subprocess.Popen([*ISOLATED, program], env=bare) as app:
        try:
            xdotool("search", "--sync", "--onlyvisible", "--name", "^Vade$", "windowfocus")
            time.sleep(3)
            xdotool("key", "ctrl+l", "type", question)
            xdotool("key", "Return")
            for _ in range(SECONDS_TO_ANSWER):
                time.sleep(1)
                if highlighted(viewer.primaryScreen().grabWindow(0).toImage()):
                    break
            time.sleep(15)  # For the written answer to be in the picture.
            screen = viewer.primaryScreen().grabWindow(0).toImage()
            screen.save(str(screenshot))
        finally:
            app.terminate()
    return highlighted(screen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("pack", type=Path, help="made with --models --writer")
    parser.add_argument("question")
    parser.add_argument("--screenshot", type=Path, required=True)
    arguments = parser.parse_args()
    if "DISPLAY" not in os.environ:
        screen = "-screen 0 1366x768x24"
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", screen, sys.executable, *sys.argv])
    with tempfile.TemporaryDirectory() as scratch:
        home, drive = Path(scratch, "home"), Path(scratch, "drive")
        (drive / PORTABLE).mkdir(parents=True)
        home.mkdir()
        subprocess.run(["tar", "-xf", arguments.archive, "-C", drive], check=True)
        bare = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
        bare |= {"HOME": str(home), "PATH": str(home), "LANG": "C.UTF-8"}

        def vade(*command: str | Path) -> bytes:
            return subprocess.check_output([*ISOLATED, drive / "Vade/vade", *command], env=bare)

        vade("pack", "import", arguments.pack.resolve(), "--models")
        drive = drive.rename(drive.with_name("clé USB"))
        answer = json.loads(vade("ask", arguments.question, "--json"))
        pixels = ask_in_window(drive / "Vade/vade", bare, arguments.question, arguments.screenshot)
        left = [str(file.relative_to(home)) for file in home.rglob("*") if file.is_file()]
    report = {
        "quote": [quote["text"] for quote in answer["quotes"][:1]],
        "written": [sentence["text"] for sentence in answer["sentences"]],
        "highlighted_pixels": pixels,
        "left_on_the_computer": left,
    }
    print(json.dumps(report, indent=2))
    sys.exit(not answer["sentences"] or pixels < LEAST_HIGHLIGHTED_PIXELS)


if __name__ == "__main__":
    main()
