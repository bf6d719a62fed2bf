"""Patients, as the window and the command line use it."""

from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from vade.answer.paper.printout import Letter
from vade.engine import Vade
from vade.library.records import AddReport
from vade.progress import Watch
from vade.system.caches import forget_texts
from vade.workspaces.patients.export import Change, Preview, preview
from vade.workspaces.patients.letter import PLACE, draft
from vade.workspaces.patients.medicines.finding import Finding, Force, Noted, Review, Unchecked
from vade.workspaces.patients.notes import ANY_ALLERGY
from vade.workspaces.patients.questions.values import stated_age
from vade.workspaces.patients.record.model import Patient, Record
from vade.workspaces.patients.today import note_clock, stated_today
from vade.workspaces.patients.vault.earlier import Erasure
from vade.workspaces.patients.vault.identity import OTHER_PERSON, same_name
from vade.workspaces.patients.vault.intake import (
    LARGEST_FILE,
    SUFFIXES,
    files_in,
    named_in,
    typed_note,
)
from vade.workspaces.patients.vault.store import Vault

if TYPE_CHECKING:
    from vade.workspaces.patients.questions.ask import Consultation

__all__ = ["ANY_ALLERGY", "OTHER_PERSON", "PLACE", "SUFFIXES", "same_name", "stated_age"]
__all__ += ["Change", "Erasure", "Patients", "Preview", "Vault"]
__all__ += ["LARGEST_FILE", "Finding", "Force", "Noted", "Review", "Unchecked"]


class Patients:
    def __init__(self, vade: Vade) -> None:
        self._vade = vade
        self.vault = Vault(vade.library.folder, on_lock=self.forget)

    def whose(self, paths: Iterable[Path]) -> tuple[int, str]:
        """How many files there are, and the name that the first few give, if any."""
        files = files_in(paths)
        return len(files), next(filter(None, map(named_in, files[:3])), "")

    def add(
        self,
        name: str,
        paths: Iterable[Path],
        watch: Watch,
        *,
        same_person: bool,
        names: Mapping[Path, str] | None = None,
        note: str | None = None,
    ) -> tuple[Patient, AddReport]:
        """Makes the patient if they are new, unless no file could be added."""
        typed = {} if note is None else dict([typed_note(note, date.today())])
        known = self.vault.patient(name)
        patient = known or self.vault.add_patient(name)
        report = self.vault.add(
            patient.id,
            paths,
            watch,
            same_person=same_person,
            alias=not known,
            names=names,
            typed=typed,
        )
        if not (known or report.added):
            self.vault.remove(patient.id)
        return patient, report

    def add_note(self, record: Record, text: str, *, same_person: bool) -> AddReport:
        """One that gives no date of its own is dated today."""
        typed = dict([typed_note(text, record.today or date.today())])
        return self.vault.add(record.patient.id, (), same_person=same_person, typed=typed)

    def forget(self) -> None:
        """Locking does this. Call it again after work on a record that outlasted the lock."""
        forget_texts()
        self._vade.vocabulary.forget()

    def today(self, stated: date | None = None) -> date | None:
        """None if the clock is right. Unless it is `stated`, a doubt raises `ClockBehind`."""
        if stated:
            return stated_today(self._vade.library, stated)
        note_clock(self._vade.library)
        return None

    def record(self, patient: int, today: date | None = None) -> Record:
        return self.vault.record(patient, self._vade.vocabulary, today)

    def consultation(self, record: Record) -> "Consultation":
        from vade.workspaces.patients.questions.ask import Consultation

        return Consultation(self._vade, record)

    def letter(self, record: Record) -> Letter:
        return draft(record)

    def review(self, record: Record, watch: Watch) -> Review:
        from vade.workspaces.patients.medicines.review import review

        return review(record, self._vade.library, self._vade.vocabulary, watch)

    def deidentified(self, record: Record) -> Preview:
        return preview(record, self._vade.vocabulary)
