"""The form in which a document's provenance is corrected."""

from dataclasses import asdict, replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from vade.document import Caveat, Provenance, SourceType
from vade.gui.evidence import CAVEATS, LEVELS, SOURCE_TYPES
from vade.gui.library import languages
from vade.gui.widgets import choices, field, form
from vade.translation import tr

_FIELDS = {
    "title": tr("Title"),
    "publisher": tr("Publisher"),
    "authors": tr("Authors"),
    "date": tr("Date"),
    "country": tr("Country"),
    "doi": tr("DOI"),
    "pmid": tr("PMID"),
}
_HINTS = {
    "publisher": tr("Or journal"),
    "authors": tr("Separated by semicolons"),
    "date": tr("2023, 2023-10 or 2023-10-16"),
}


class ProvenanceForm(QFrame):
    edited = Signal()
    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._source = Provenance()
        self.fields = {key: field(name, _HINTS.get(key, "")) for key, name in _FIELDS.items()}
        for line in self.fields.values():
            line.textEdited.connect(self.edited)
            line.returnPressed.connect(self.submitted)
        kinds = [(name, kind.value) for kind, name in SOURCE_TYPES.items()]
        self.kind = choices(tr("Type"), [(tr("Not stated"), None), *kinds])
        levels = [(f"{level} · {name}", level) for level, name in LEVELS.items()]
        self.level = choices(tr("Evidence"), [(tr("Not stated"), None), *levels])
        self.retracted = QCheckBox(tr("Retracted"))
        caveats = [(name, caveat.value) for caveat, name in CAVEATS.items()]
        self.caveat = choices(tr("Warning"), [(tr("None"), None), *caveats])
        self.language = choices(tr("Language"), languages.options())
        lists = self.language, self.kind, self.level, self.caveat
        for signal in *(one.activated for one in lists), self.retracted.clicked:
            signal.connect(self.edited)
        parts = *self.fields.values(), *lists
        named = [(part.accessibleName(), part) for part in parts]
        self.setLayout(form(*named, ("", self.retracted), look="small"))

    def fill(self, source: Provenance) -> None:
        self._source = source
        for key, line in self.fields.items():
            line.setText("; ".join(source.authors) if key == "authors" else getattr(source, key))
            line.setCursorPosition(0)
        if self.language.findData(source.language) < 0:
            self.language.addItem(source.language, source.language)
        self.language.setCurrentIndex(self.language.findData(source.language))
        kind = source.source_type.value if source.source_type else None
        self.kind.setCurrentIndex(max(self.kind.findData(kind), 0))
        self.level.setCurrentIndex(max(self.level.findData(source.evidence_level), 0))
        caveat = source.caveat.value if source.caveat else None
        self.caveat.setCurrentIndex(max(self.caveat.findData(caveat), 0))
        self.retracted.setChecked(source.retracted)

    def changes(self) -> dict[str, Any]:
        """A new reading may have changed the other fields since the form was filled."""
        before = asdict(self._source)
        return {key: new for key, new in asdict(self.provenance()).items() if new != before[key]}

    def provenance(self) -> Provenance:
        text = {key: line.text().strip() for key, line in self.fields.items()}
        kind, caveat = self.kind.currentData(), self.caveat.currentData()
        return replace(
            self._source,
            title=text["title"],
            publisher=text["publisher"],
            authors=tuple(name.strip() for name in text["authors"].split(";") if name.strip()),
            date=text["date"],
            doi=text["doi"],
            pmid=text["pmid"],
            country=text["country"],
            language=self.language.currentData(),
            source_type=SourceType(kind) if kind else None,
            evidence_level=self.level.currentData(),
            retracted=self.retracted.isChecked(),
            caveat=Caveat(caveat) if caveat else None,
        )
