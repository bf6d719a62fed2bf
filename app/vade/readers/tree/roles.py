"""What kind of part of its document a section is, by its heading and those above it."""

from collections.abc import Iterable

from vade.document import Role
from vade.readers.language import table, wording

_TRIMMINGS = "0123456789.:*¹²³ "


def is_apparatus(heading: str) -> bool:
    return wording("headings", "apparatus").fullmatch(heading.strip(_TRIMMINGS)) is not None


def role_named(heading: str) -> Role | None:
    words = heading.strip(_TRIMMINGS)
    for role in table("headings")["roles"]["whole"]:
        if wording("headings", "roles", "whole", role).fullmatch(words):
            return Role(role)
    holding = table("headings")["roles"]["holding"]
    found = (r for r in holding if wording("headings", "roles", "holding", r).search(words))
    return next(map(Role, found), None)


def role_under(named: Iterable[Role | None]) -> Role:
    """From the innermost heading out. "Treatment" within a review of studies is no guidance."""
    roles = [role for role in named if role]
    others = (role for role in roles if role is not Role.GUIDANCE)
    return next(others, Role.GUIDANCE if roles else Role.TEXT)
