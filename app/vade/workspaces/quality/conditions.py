"""The conditions that a run meets: the library, the questions and the models."""

from collections.abc import Callable
from importlib.metadata import version
from typing import TYPE_CHECKING

from vade.engine import Vade
from vade.errors import VadeError
from vade.workspaces.quality.runs import Conditions

if TYPE_CHECKING:
    from vade.inference.encoders.runtime import Embedder, Reranker


def conditions(vade: Vade) -> Conditions:
    library, models = vade.library, vade.models
    # No id is used twice, so the count and the highest change with every edit.
    edits = [
        tuple(library.database.rows(f"SELECT count(*), max({key}) FROM {table}")[0])
        for key, table in (("id", "test_questions"), ("quote", "test_quotes"))
    ]
    vocabularies = sorted(path.name for path in library.folder.glob("vocabularies/*"))
    state = library.generation, version("vade"), library.setting("country"), *vocabularies
    writer, file = models.writer_name or "", models.writer_file
    if server := models.server:
        writer += f" {server.model}"
    elif file and file.is_file():
        writer += f"@{file.stat().st_size}"
    encoders = _loaded(models.embedder), _loaded(models.reranker)
    further = models.multilingual_name  # An English library never loads it.
    return Conditions(repr(state), repr(edits), *encoders, writer, multilingual=further)


def _loaded(encoder: Callable[[], "Embedder | Reranker"]) -> str:
    """Not the one on disk, which the command line may have changed since this one was loaded."""
    try:
        return encoder().name
    except VadeError:
        return ""
