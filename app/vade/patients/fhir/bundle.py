"""Opens a bundle, and makes sure that all of it is about one patient."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from vade.errors import ReadError
from vade.patients.fhir.values import Json, person_name, words
from vade.readers.source import decode

_EXPORT = "Export one patient's record as a FHIR R4 Bundle in JSON."
_OWNERS = ("subject", "patient", "beneficiary")
_PEOPLE = ("Patient", "Practitioner", "RelatedPerson", "Organization", "Location")


@contextmanager
def understood(what: str) -> Iterator[None]:
    """A bundle is refused whole, as the resource that was skipped might be the allergy."""
    try:
        yield
    except (TypeError, AttributeError, LookupError, ValueError, ArithmeticError) as error:
        raise ReadError(f"Its {what} is not valid FHIR R4. {_EXPORT}") from error


class Bundle:
    def __init__(self, content: bytes) -> None:
        root = _parsed(content)
        self.resources: dict[str, Json] = {}
        """By type and id: "Condition/12"."""
        self._addressed: dict[str, Json] = {}
        with understood("list of entries"):
            self.made: str = root.get("timestamp") or root.get("meta", {}).get("lastUpdated", "")
            for number, (address, resource) in enumerate(_entries(root), 1):
                self._hold(address, resource, number)
        patients = [r for r in self.resources.values() if r["resourceType"] == "Patient"]
        if len(patients) != 1:
            raise ReadError(
                f"It is about {len(patients)} patients, whose records must not be mixed. {_EXPORT}"
                if patients
                else f"It has no Patient resource to say whose it is. {_EXPORT}"
            )
        self.patient = patients[0]
        for name, resource in self.resources.items():
            with understood(name):
                self._check_owner(name, resource)

    def resolve(self, reference: Json, within: Json) -> Json | None:
        address = reference.get("reference", "").partition("/_history")[0]
        if address.startswith("#"):
            return next((r for r in within.get("contained", []) if r["id"] == address[1:]), None)
        relative = "/".join(address.split("/")[-2:])
        return self._addressed.get(address) or self.resources.get(relative)

    def identifying(self) -> tuple[str, ...]:
        """The names, numbers and addresses of everyone in it."""
        people = [r for r in self.resources.values() if r["resourceType"] in _PEOPLE]
        with understood("Patient or Practitioner"):
            return tuple(dict.fromkeys(filter(None, map(words, _identifying(people)))))

    def _hold(self, address: str, resource: Json, number: int) -> None:
        own = resource.get("id") or address.rpartition(":")[2].rpartition("/")[2]
        name = f"{resource['resourceType']}/{own or f'#{number}'}"
        held = self.resources.get(name)
        if held and resource["resourceType"] == "Patient" and _names(held) != _names(resource):
            name += f"#{number}"
        # A history bundle holds every version.
        elif held and _version(held) != _version(resource):
            resource = max(held, resource, key=_version)
        elif held and held != resource and resource["resourceType"] != "Patient":
            name += f"#{number}"
        self.resources[name] = resource
        if address:
            self._addressed[address] = resource

    def _check_owner(self, name: str, resource: Json) -> None:
        ours = {entry.get("value") for entry in self.patient.get("identifier", [])}
        for field in _OWNERS:
            stated = resource.get(field, [])
            for owner in stated if isinstance(stated, list) else [stated]:
                found = self.resolve(owner, resource) or {}
                if "reference" in owner and "?" not in owner["reference"]:
                    same = found.get("resourceType") == "Patient" and not _is_local(owner)
                else:
                    number = owner.get("reference", "").rpartition("=")[2].rpartition("|")[2]
                    number = number or owner.get("identifier", {}).get("value")
                    same = number in ours if number else _is_named(owner, self.patient)
                if not same:
                    raise ReadError(
                        f"Its {name} is about someone other than its Patient. {_EXPORT}"
                    )


def _parsed(content: bytes) -> Json:
    def refuse(constant: str) -> None:
        raise ValueError(constant)

    try:
        root = json.loads(decode(content), parse_constant=refuse)
    except json.JSONDecodeError as error:
        raise ReadError(f"It is not valid JSON, from line {error.lineno} on. {_EXPORT}") from None
    except (ValueError, RecursionError):
        raise ReadError(f"It is not valid JSON, or is nested too deeply. {_EXPORT}") from None
    if not isinstance(root, dict) or root.get("resourceType") != "Bundle":
        raise ReadError(f"It is not a FHIR Bundle. {_EXPORT}")
    return root


def _entries(root: Json) -> Iterator[tuple[str, Json]]:
    waiting = list(reversed(root.get("entry", [])))
    while waiting:
        entry = waiting.pop()
        if (resource := entry.get("resource")) and resource["resourceType"] == "Bundle":
            waiting += reversed(resource.get("entry", []))
        elif resource:
            yield entry.get("fullUrl", ""), resource


def _version(resource: Json) -> tuple[str, int]:
    meta = resource.get("meta", {})
    number = meta.get("versionId", "")
    return meta.get("lastUpdated", ""), int(number) if number.isdecimal() else 0


def _names(patient: Json) -> list[str]:
    return [person_name(name) for name in patient.get("name", [])]


def _is_local(reference: Json) -> bool:
    return bool(reference["reference"].startswith("#"))


def _is_named(owner: Json, patient: Json) -> bool:
    said = set(owner.get("display", "").casefold().replace(",", " ").split())
    return not said or any(set(name.casefold().split()) <= said for name in _names(patient))


def _identifying(people: list[Json]) -> Iterator[str]:
    for person in people:
        for holder in person, *person.get("contact", []):
            for name in _each(holder.get("name")):
                yield name if isinstance(name, str) else person_name(name)
            for entry in *holder.get("identifier", []), *holder.get("telecom", []):
                # A short number would take every dose of that size with it.
                yield entry["value"] if len(entry.get("value", "")) > 4 else ""
            for place in _each(holder.get("address")):
                yield from place.get("line", [])
                yield from (place.get(key, "") for key in ("city", "district", "postalCode"))
        for extension in person.get("extension", []):
            if extension.get("url", "").endswith("MaidenName"):
                yield extension.get("valueString", "")


def _each(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] * bool(value)
