"""The lists of resources/clinical/LANGUAGE/notes."""

import re
from functools import cache
from typing import Any

from vade.clinical.context import Context, Genre
from vade.clinical.lists import alternatives, table
from vade.clinical.tokens import Phrases, listed


@cache
def noted(language: str) -> Context:
    return Context(Genre.NOTE, language=language)


def data(name: str, language: str) -> dict[str, Any]:
    return table(f"notes/{name}", language)


@cache
def phrases(name: str, language: str) -> Phrases:
    """The lists at the top of a file, tagged with their keys."""
    lists = data(name, language)
    return Phrases({tag: text for tag, text in lists.items() if isinstance(text, str)})


@cache
def form(template: str, language: str) -> re.Pattern[str]:
    """A regular expression, in any letter case, in which <name> is that list of forms.toml."""

    def filled(name: re.Match[str]) -> str:
        return f"(?:{alternatives(listed(data('forms', language)[name[1]]))})"

    return re.compile(re.sub(r"(?<!\?P)<([a-z_]+)>", filled, template), re.IGNORECASE)
