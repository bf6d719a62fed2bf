"""The encrypted vault that holds every patient's files. SIGNATURES ONLY, for a few minutes."""

from collections.abc import Iterable
from pathlib import Path

from vade.clinical.vocabulary import Vocabulary
from vade.errors import VadeError
from vade.library.records import AddReport
from vade.patients.record import Patient, Record
from vade.progress import Watch

SHORTEST_PASSPHRASE = 8
IDLE_SECONDS = 600


class WrongPassphrase(VadeError): ...


class Locked(VadeError): ...


class Vault:
    """`Vault(vade.library.folder)`. Any thread may call it. While locked, it raises `Locked`."""

    def __init__(self, library: Path, idle_seconds: float = IDLE_SECONDS) -> None:
        self.idle_seconds = idle_seconds

    @property
    def exists(self) -> bool: ...

    @property
    def unlocked(self) -> bool: ...

    def create(self, passphrase: str) -> None:
        """Makes the vault and leaves it unlocked. About 0.3 s, as `unlock` is."""

    def unlock(self, passphrase: str) -> None: ...

    def lock(self) -> None:
        """Does not wait for an import, which then raises `Locked`."""

    def change_passphrase(self, old: str, new: str) -> None: ...

    def touch(self) -> None:
        """The user is here. Costs nothing."""

    def lock_if_idle(self) -> bool:
        """Call from a timer. True if this call locked it. Time asleep counts."""

    def patients(self) -> list[Patient]: ...

    def patient(self, name: str) -> Patient | None:
        """Whatever its case and spacing."""

    def add_patient(self, name: str) -> Patient:
        """Refuses an empty name, and one that is taken."""

    def rename(self, patient: int, name: str) -> Patient: ...

    def remove(self, patient: int) -> None: ...

    def add(self, patient: int, paths: Iterable[Path], watch: Watch | None = None) -> AddReport:
        """Files or folders. A file that is about someone else is among the failures."""

    def remove_file(self, patient: int, sha256: str) -> None: ...

    def original(self, patient: int, sha256: str) -> bytes:
        """The file as it was added, for the viewer."""

    def record(self, patient: int, vocabulary: Vocabulary) -> Record:
        """May take a second or two: not for the UI thread."""
