"""The languages that a document can be in, by name."""

from vade.document import Provenance
from vade.engine.documents import LANGUAGES, language_names
from vade.translation import tr

_READ = {"en": tr("English"), "fr": tr("French"), "es": tr("Spanish"), "pt": tr("Portuguese")}


def options() -> list[tuple[str, str]]:
    """First those that are read clinically. The rest have only their English names."""
    others = sorted((name, code) for code, name in language_names().items() if code not in _READ)
    return [*((name, code) for code, name in _READ.items()), *others]


def limits(source: Provenance) -> str:
    if source.language in LANGUAGES:
        return ""
    return tr(
        "Vade cannot read this language clinically. It finds and highlights passages here, but "
        "marks nothing for a patient, and calculates, checks and writes nothing from them."
    )
