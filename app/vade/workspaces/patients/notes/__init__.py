"""Reading a clinical note: pure text logic."""

from vade.clinical.assertion.mention import Kind, Status
from vade.workspaces.patients.notes.dates import note_date, visits
from vade.workspaces.patients.notes.facts import (
    ANY_ALLERGY,
    Demographics,
    Finding,
    Measurement,
    Stated,
    WrittenDate,
)
from vade.workspaces.patients.notes.language import note_language
from vade.workspaces.patients.notes.measurements import measurements
from vade.workspaces.patients.notes.person import demographics
from vade.workspaces.patients.notes.results import measured
from vade.workspaces.patients.notes.statuses import findings

__all__ = [
    "ANY_ALLERGY",
    "Demographics",
    "Finding",
    "Kind",
    "Measurement",
    "Stated",
    "Status",
    "WrittenDate",
    "demographics",
    "findings",
    "measured",
    "measurements",
    "note_date",
    "note_language",
    "visits",
]
