"""vade, and vade demo."""

import os
import sys
from typing import TYPE_CHECKING

from vade.cli.models import DEFAULT_WRITER, NO_WRITER, WRITERS, fetch, offer_larger
from vade.cli.options import Call, Commands, command
from vade.cli.terminal import draw, progress, tell
from vade.errors import VadeError

if TYPE_CHECKING:
    from vade.engine import Models


def register(commands: Commands) -> None:
    parser = command(
        commands,
        "demo",
        demo,
        "install missing models and ask a sample handbook a question",
        "The handbook's medicines are fictional, so it has a library of its own. Opens the window, "
        "or prints the answer where there is no display.",
    )
    parser.add_argument(
        "--writer",
        choices=WRITERS,
        help="the writer to install and choose (default: the one in use, or else standard); "
        "none installs no writer",
    )
    parser.add_argument("--no-window", action="store_true", help="print the answer")


def window(call: Call) -> int:
    # Qt would abort with a message about its plugins.
    if not (_has_display() or os.environ.get("QT_QPA_PLATFORM")):
        raise VadeError("There is no display for the window. `vade --help` lists the commands.")
    from vade.gui import run

    return run()


def demo(call: Call) -> int:
    from vade.cli import ask
    from vade.engine import Vade
    from vade.folders import library_folder

    with Vade(library=library_folder() / "sample") as vade:
        _install_missing(vade.models, call.writer)
        vade.reload_models()
        question = vade.add_sample(progress())
        draw("")
        if _has_display() and not call.no_window:
            from vade.gui import run

            try:
                return run(vade, question)
            except ImportError as error:
                tell(f"The window cannot open ({error}). The README lists the system libraries.")
        ask.show(vade, vade.find(question), quotes_only=call.writer == NO_WRITER)
    return 0


def _install_missing(models: "Models", writer: str | None) -> None:
    fetch(models, None)
    if writer == NO_WRITER or (writer is None and models.has_writer):
        return
    try:
        fetch(models, writer or DEFAULT_WRITER)
    except VadeError as error:
        tell(str(error))
    else:
        offer_larger(models)


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")
    )
