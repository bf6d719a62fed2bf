"""Translates the window's own words. A document's or a user's text never comes through here."""

import gettext

from vade.folders import RESOURCES

_CATALOGUE = gettext.translation("vade", RESOURCES / "locale", fallback=True)


def tr(text: str) -> str:
    """Takes a literal, so that it can be extracted. Fill its `{names}` afterwards."""
    return _CATALOGUE.gettext(text)


def trn(one: str, many: str, n: int, **values: object) -> str:
    """The form for `n`, with `{n}` and any other names filled in."""
    return _CATALOGUE.ngettext(one, many, n).format(n=f"{n:,}", **values)
