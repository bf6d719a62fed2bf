"""The window. Importing this package does not load Qt, so the drawing process starts quickly."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vade.engine import Vade


def run(vade: "Vade | None" = None, question: str | None = None) -> int:
    """Open the window, ask `question` if there is one, and return the exit code."""
    from vade.gui import app

    return app.run(vade, question)
