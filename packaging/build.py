"""Builds the app for the system that this runs on, into dist/.

uv run --group packaging packaging/build.py
"""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK, DIST = ROOT / "build", ROOT / "dist"
ICON = ROOT / "resources" / "icons" / "vade.svg"
NAME = f"Vade-{version('vade')}-{platform.system()}-{platform.machine()}"
MOST_BYTES = 400_000_000


def run(*command: str | Path) -> None:
    subprocess.run(command, cwd=ROOT, check=True)


def freeze() -> None:
    WORK.mkdir(exist_ok=True)
    icon = QImageReader(str(ICON))
    icon.setScaledSize(QSize(512, 512))
    icon.read().save(str(WORK / "vade.png"))
    places = "--workpath", WORK, "--distpath", DIST
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", *places, HERE / "vade.spec")
    program = DIST / "Vade" / ("vade-cli.exe" if sys.platform == "win32" else "vade")
    run(program, "-P", "-m", "import_all")


def add_papers(folder: Path) -> None:
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    shutil.copy(WORK / "NOTICES.txt", folder)
    shutil.copy(ROOT / "README.md", folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    run("git", "archive", "--prefix=vade/", "--output", folder / "vade-source.tar.gz", "HEAD")


def linux() -> list[Path]:
    app, archive = DIST / "Vade", DIST / f"{NAME}.tar.gz"
    add_papers(app)
    for file in (ICON, *(HERE / "linux").iterdir()):
        shutil.copy(file, app)
    run("tar", "--owner=0", "--group=0", "-czf", archive, "-C", DIST, app.name)
    return [archive]


def windows() -> list[Path]:
    add_papers(DIST / "Vade")
    run("iscc", f"/DVersion={version('vade')}", f"/O{DIST}", f"/F{NAME}", HERE / "windows/vade.iss")
    portable = shutil.make_archive(str(DIST / NAME), "zip", DIST, "Vade")
    return [DIST / f"{NAME}.exe", Path(portable)]


def macos() -> list[Path]:
    disk, image = WORK / "disk", DIST / f"{NAME}.dmg"
    shutil.rmtree(disk, ignore_errors=True)
    shutil.copytree(DIST / "Vade.app", disk / "Vade.app", symlinks=True)
    add_papers(disk)
    run(
        "hdiutil", "create", "-ov", "-format", "UDZO", "-volname", "Vade", "-srcfolder", disk, image
    )
    return [image]


def main() -> None:
    freeze()
    for made in {"linux": linux, "win32": windows, "darwin": macos}[sys.platform]():
        size = made.stat().st_size
        print(f"{made.name}: {size / 1e6:.0f} MB")
        if size > MOST_BYTES:
            sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
