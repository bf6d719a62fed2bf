"""Build the peer's environment, apart from Vade's, and fetch its encoders.

    uv run benchmarks/peer/make_environment.py FOLDER [--torch WHEEL] [--llama WHEEL]

This is the only step of the comparison that uses the network.
"""

import argparse
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from vade.inference import catalogue

HERE = Path(__file__).resolve().parent


def python_of(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--torch", type=Path, help="a CPU wheel of PyTorch, instead of its index")
    parser.add_argument(
        "--llama", type=Path, help="Vade's wheel of llama-cpp-python, if you kept it"
    )
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    torch = [arguments.torch.resolve()] if arguments.torch else ["--torch-backend", "cpu"]
    same_release = f"llama-cpp-python=={version('llama-cpp-python')}"
    llama = arguments.llama.resolve() if arguments.llama else same_release
    # Copies, because NLTK refuses to open its data through uv's hard links.
    install = ["pip", "install", "--link-mode", "copy", "--python", folder]
    for command in (
        ["venv", "--allow-existing", "--python", os.path.realpath(sys.executable), folder],
        [*install, "-r", HERE / "requirements.txt", llama, *torch],
    ):
        # From the project's root, so that [tool.uv] applies and llama.cpp is built as Vade's is.
        subprocess.run(["uv", *command], cwd=HERE.parents[1], check=True)
    for role, listing in catalogue.load().encoders.items():
        release = listing.releases[0]
        fetch = [HERE / "reference.py", "fetch", role, release.repository, release.revision]
        subprocess.run([python_of(folder), *fetch], check=True)


if __name__ == "__main__":
    main()
