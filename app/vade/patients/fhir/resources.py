"""What each kind of resource says, as a line to show and to cite."""

import base64
from collections.abc import Iterator
from dataclasses import dataclass, replace

from vade.patients.fhir.bundle import Bundle
from vade.patients.fhir.values import Json, codes, dosage, is_coded, moment, named, result, words
from vade.patients.record import Standing, Topic
from vade.readers.source import decode


@dataclass(frozen=True)
class Line:
    section: str
    topic: Topic
    name: str
    moment: str
    state: str = ""
    """The resource's own status."""
    detail: str = ""
    standing: Standing | None = None
    """Set for a problem, a medicine or an allergy."""
    observed: tuple[Json, ...] = ()
    """An observation's values: its own and its components'."""
    pregnant: bool | None = None
    body: tuple[str, ...] = ()
    """The lines of a note that the resource holds."""


SECTIONS = (
    "Allergies",
    "Conditions",
    "Medicines",
    "Family history",
    "Observations",
    "Reports and notes",
    "Care",
)
_TAKING = {
    "active": Standing.CURRENT,
    "completed": Standing.PAST,
    "stopped": Standing.PAST,
    "ended": Standing.PAST,
    "cancelled": Standing.PAST,
    "not-taken": Standing.NEGATED,
}
_CARE = {
    "Encounter": ("Visit", "type", "period"),
    "Procedure": ("Procedure", "code", "performed"),
    "Immunization": ("Vaccination", "vaccineCode", "occurrence"),
    "CarePlan": ("Care plan", "category", "period"),
    "ServiceRequest": ("Request", "code", "authoredOn"),
    "Flag": ("Flag", "code", "period"),
}
"""What to call each, and the fields with its name and its time."""
_GIVEN = {"MedicationAdministration": "Given", "MedicationDispense": "Dispensed"}
_ORDINARY = {"finished", "completed", "final", "current"}


def lines(resource: Json, bundle: Bundle) -> Iterator[Line]:
    """None for what was entered in error, nor for bills and other kinds that are not clinical."""
    kind, status = resource["resourceType"], resource.get("status", "")
    if status == "entered-in-error" or "entered-in-error" in _state(resource, "verification"):
        return
    for line in _lines(kind, resource, bundle):
        remarks = (words(note.get("text", "")) for note in resource.get("note", []))
        line = replace(line, body=(*line.body, *filter(None, remarks)))
        # It may reverse the resource's meaning, in a way that only its author knows.
        if resource.get("modifierExtension"):
            standing = line.standing and Standing.UNCERTAIN
            state = f"{line.state} with a modifier that Vade does not know".strip()
            line = replace(line, state=state, standing=standing, observed=(), pregnant=None)
        yield line


def _lines(kind: str, resource: Json, bundle: Bundle) -> Iterator[Line]:
    status = resource.get("status", "")
    state = "" if status in _ORDINARY else words(status)
    if kind == "Condition":
        yield _condition(resource)
    elif kind == "AllergyIntolerance":
        yield from _allergies(resource)
    elif kind in ("MedicationRequest", "MedicationStatement"):
        yield _medicine(resource, bundle)
    elif kind == "FamilyMemberHistory":
        relative, when = named(resource.get("relationship")), moment(resource, "date")
        for condition in resource.get("condition", []):
            name = named(condition.get("code"))
            yield Line("Family history", Topic.PROBLEM, name, when, "", relative, Standing.FAMILY)
    elif kind == "Observation" and status != "cancelled":
        yield from _observation(resource, state)
    elif kind in ("DiagnosticReport", "DocumentReference") and status != "superseded":
        yield _report(resource, state)
    elif kind in _GIVEN:
        when = moment(resource, "effective", "whenHandedOver")
        yield Line("Care", Topic.CARE, f"{_GIVEN[kind]}: {_drug(resource, bundle)}", when, state)
    elif kind in _CARE:
        label, naming, timing = _CARE[kind]
        given = resource.get(naming)
        name = ", ".join(filter(None, map(named, given if isinstance(given, list) else [given])))
        name = ": ".join(filter(None, [label, name]))
        yield Line("Care", Topic.CARE, name, moment(resource, timing), state, _reason(resource))


def _state(resource: Json, which: str) -> set[str]:
    return codes(resource.get(f"{which}Status"))


def _standing(resource: Json, unstated: Standing) -> Standing:
    clinical, verified = _state(resource, "clinical"), _state(resource, "verification")
    if "refuted" in verified:
        return Standing.NEGATED
    over = (
        clinical & {"inactive", "remission", "resolved"} if clinical else unstated is Standing.PAST
    )
    if over:
        return Standing.PAST
    if verified & {"unconfirmed", "provisional", "differential", "presumed"}:
        return Standing.UNCERTAIN
    return Standing.CURRENT if clinical & {"active", "recurrence", "relapse"} else unstated


def _states(resource: Json) -> str:
    said = (named(resource.get(f"{which}Status")) for which in ("clinical", "verification"))
    return ", ".join(state.lower() for state in said if state and state.lower() != "confirmed")


def _condition(resource: Json) -> Line:
    abated = any(field.startswith("abatement") for field in resource)
    standing = _standing(resource, Standing.PAST if abated else Standing.UNCERTAIN)
    onset, code = moment(resource, "onset"), resource.get("code")
    ended = resource.get("abatementPeriod", {}).get("end") or moment(resource, "abatement")
    when = (standing is Standing.PAST and ended) or moment(resource, "recordedDate") or onset
    details = [named(resource.get("severity")), *map(named, resource.get("bodySite", []))]
    details += [f"onset {onset[:10]}"] * (onset[:10] not in ("", when[:10]))
    line = Line("Conditions", Topic.PROBLEM, named(code) or "Unnamed condition", when)
    pregnant = is_coded(code, "pregnant") and standing is not Standing.UNCERTAIN
    return replace(
        line,
        state=_states(resource),
        detail=", ".join(filter(None, details)),
        standing=standing,
        pregnant=standing is Standing.CURRENT if pregnant else None,
    )


def _allergies(resource: Json) -> Iterator[Line]:
    reactions, code = resource.get("reaction", []), resource.get("code")
    signs = [named(sign) for reaction in reactions for sign in reaction.get("manifestation", [])]
    signs += [reaction.get("severity", "") for reaction in reactions]
    signs += ["high risk"] * (resource.get("criticality") == "high")
    signs += ["intolerance"] * (resource.get("type") == "intolerance")
    standing = _standing(resource, Standing.CURRENT)
    if is_coded(code, "no_allergy"):
        standing = Standing.NEGATED if standing is Standing.CURRENT else Standing.PAST
    # The code may be only "drug allergy", with the drug under the reaction.
    substances = dict.fromkeys(named(reaction.get("substance")) for reaction in reactions)
    others = [name for name in substances if name.lower() not in named(code).lower()]
    name = named(code) + (f" ({', '.join(others)})" if code and others else ", ".join(others))
    when = moment(resource, "recordedDate", "lastOccurrence", "onset")
    detail = ", ".join(dict.fromkeys(filter(None, signs)))
    name = name or "Unnamed allergen"
    yield Line("Allergies", Topic.ALLERGY, name, when, _states(resource), detail, standing)


def _medicine(resource: Json, bundle: Bundle) -> Line:
    state = words(resource.get("status", "unknown"))
    standing = _TAKING.get(state, Standing.UNCERTAIN)
    if resource.get("doNotPerform"):
        state, standing = "not to be given", Standing.NEGATED
    elif standing is Standing.CURRENT and resource.get("intent") in ("proposal", "option"):
        state, standing = "only proposed", Standing.UNCERTAIN
    ended = resource.get("effectivePeriod", {}).get("end") if standing is Standing.PAST else ""
    when = ended or moment(resource, "authoredOn", "dateAsserted", "effective")
    dose = dosage(resource.get("dosageInstruction") or resource.get("dosage", []))
    detail = "; ".join(filter(None, [dose, _reason(resource)]))
    return Line("Medicines", Topic.MEDICINE, _drug(resource, bundle), when, state, detail, standing)


def _drug(resource: Json, bundle: Bundle) -> str:
    reference = resource.get("medicationReference", {})
    product = bundle.resolve(reference, resource) or {}
    parts = (named(part.get("itemCodeableConcept")) for part in product.get("ingredient", []))
    return (
        named(resource.get("medicationCodeableConcept"))
        or named(product.get("code"))
        or " + ".join(filter(None, parts))
        or words(reference.get("display", ""))
        or "Unnamed medicine"
    )


def _reason(resource: Json) -> str:
    reasons = [*map(named, resource.get("reasonCode", []))]
    reasons += (words(cause.get("display", "")) for cause in resource.get("reasonReference", []))
    return f"for {', '.join(filter(None, reasons))}" if any(reasons) else ""


def _observation(resource: Json, state: str) -> Iterator[Line]:
    name, when = named(resource.get("code")), moment(resource, "effective", "issued")
    parts = [part for part in resource.get("component", []) if result(part)]
    said = [result(resource), *(f"{named(part.get('code'))} {result(part)}" for part in parts)]
    if not any(said):
        return
    line = Line("Observations", Topic.RESULT, f"{name}: {'; '.join(filter(None, said))}", when)
    if resource.get("focus"):
        yield replace(line, state="of someone or something else, such as a fetus")
        return
    value, pregnant = resource.get("valueCodeableConcept"), None
    if is_coded(resource.get("code"), "pregnancy_status"):
        pregnant = is_coded(value, "pregnant") or (None, False)[is_coded(value, "not_pregnant")]
    observed = (*[resource] * bool(said[0]), *parts)
    yield replace(line, state=state, observed=observed, pregnant=pregnant)


def _report(resource: Json, state: str) -> Line:
    attached = [content.get("attachment", {}) for content in resource.get("content", [])]
    texts, unread = [resource.get("conclusion", "")], False
    for attachment in *attached, *resource.get("presentedForm", []):
        if attachment.get("contentType", "").startswith("text/plain") and attachment.get("data"):
            texts += decode(base64.b64decode(attachment["data"])).splitlines()
        else:
            unread = True
    name = named(resource.get("code") or resource.get("type")) or "Document"
    when = moment(resource, "effective", "date", "issued")
    line = Line("Reports and notes", Topic.NOTE, name, when, state)
    body = tuple(filter(None, map(words, texts)))
    return replace(line, detail="its attachment was not read" * unread, body=body)
