"""The window. Importing this package does not load Qt, so the drawing process starts quickly."""

import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vade.engine import Vade


def run(vade: "Vade | None" = None, question: str | None = None) -> int:
    """Open the window, ask `question` if there is one, and return the exit code."""
    # Importing makes many objects and no garbage, and looking for it would slow the start.
    gc.disable()
    try:
        from vade.gui import language

        language.speak(language.wanted())
        from vade.gui import app
    finally:
        gc.freeze()
        gc.enable()
    try:
        return app.run(vade, question)
    finally:
        language.speak("en")
