"""A question about one patient. SIGNATURES ONLY, for a few minutes."""

from collections.abc import Collection
from datetime import date

from vade.engine import Vade
from vade.library.records import NO_FILTERS, Filters
from vade.patients.record import Record
from vade.patients.reply import PatientAnswer


class Consultation:
    """Questions about one record. It holds the record's indexes: drop it with the record."""

    def __init__(self, vade: Vade, record: Record, today: date | None = None) -> None: ...

    def find(
        self,
        question: str,
        *,
        confirmed: Collection[str] = (),
        declined: Collection[str] = (),
        filters: Filters = NO_FILTERS,
    ) -> PatientAnswer:
        """`confirmed` and `declined` hold names of `Filled`. Nothing is saved."""
