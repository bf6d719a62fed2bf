"""Gathers the licence of everything that is in the app, and refuses to leave one out."""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_LICENCE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
_COMMON = Path("/usr/share/common-licenses")
_UNSTATED = {"tokenizers": ["Apache-2.0"]}  # Its source says so, and its wheel does not.
_OPENING = """Vade is free software under the GNU Affero General Public License, version 3 or later,
which is in LICENSE.txt. Its source is in vade-source.tar.gz.

The app also holds the works below, each under its own licence. Qt and the other LGPL libraries are
separate files, which you may replace with builds of your own.
"""


def write(target: Path, bundled: Iterable[str]) -> None:
    files = {Path(file) for file in bundled if file and Path(file).is_absolute()}
    parts = [_python()]
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        own = {Path(str(file.locate())) for file in package.files or ()}
        if own & files and package.name != "vade":
            parts.append((f"{package.name} {package.version}", _licences(package)))
        files -= own
    if sys.platform == "linux":
        parts += _debian(f for f in files if f.is_relative_to("/usr") or f.is_relative_to("/lib"))
    rule = "=" * 79
    texts = (f"{rule}\n{title}\n{rule}\n\n{text}" for title, text in parts)
    target.write_text("\n\n".join([_OPENING, *texts]), "utf-8")


def _python() -> tuple[str, str]:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    (licence, *_) = (file for place in places for file in place.glob("LICENSE.txt"))
    return f"Python {sysconfig.get_python_version()}", licence.read_text("utf-8")


def _licences(package: Distribution) -> str:
    about = package.metadata
    named = [
        *_UNSTATED.get(package.name, []),
        *about.get_all("License-Expression", []),
        *about.get_all("License", []),
        *(line for line in about.get_all("Classifier", []) if line.startswith("License")),
    ]
    texts = [
        file.read_binary().decode(errors="replace")
        for file in package.files or ()
        if _LICENCE.search(file.name) and file.suffix not in (".py", ".pyc", ".pyi")
    ]
    if not (named or texts):
        sys.exit(f"{package.name} states no licence, so it cannot be shipped.")
    homes = [*about.get_all("Home-page", []), *about.get_all("Project-URL", [])]
    return "\n".join([*named, *homes, "", *dict.fromkeys(texts)])


def _debian(libraries: Iterable[Path]) -> Iterator[tuple[str, str]]:
    """The system's libraries, and the licences that their notices and Qt's refer to."""
    names = sorted(
        {f"*/{library.resolve().name}" for library in libraries if ".so" in library.name}
    )
    owners = subprocess.check_output(["dpkg", "--search", *names], text=True)
    for name in sorted({line.split(":")[0] for line in owners.splitlines() if " by " not in line}):
        yield name, Path("/usr/share/doc", name, "copyright").read_text(errors="replace")
    for name in ("Apache-2.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3", "MPL-2.0"):
        yield name, (_COMMON / name).read_text()
