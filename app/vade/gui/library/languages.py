"""The languages that a document can be in, by name."""

from vade.clinical.shown_names import worded
from vade.document import Provenance
from vade.engine.documents import LANGUAGES, language_names
from vade.translation import tr

_READ = {"en": tr("English"), "fr": tr("French"), "es": tr("Spanish"), "pt": tr("Portuguese")}


def _named(english: str) -> str:
    name = worded(english)
    return name[0].upper() + name[1:]


def options() -> list[tuple[str, str]]:
    """First those that are read clinically. The rarer ones have only their English names."""
    others = sorted(
        (_named(name), code) for code, name in language_names().items() if code not in _READ
    )
    return [*((name, code) for code, name in _READ.items()), *others]


def limits(source: Provenance) -> str:
    if source.language in LANGUAGES:
        return ""
    return tr(
        "Vade cannot read this language clinically. It finds and highlights passages here, but "
        "marks nothing for a patient, and calculates, checks and writes nothing from them."
    )
