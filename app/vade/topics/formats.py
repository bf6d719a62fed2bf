"""A page as JSON for programs and as text for people."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Any

from vade.answer.answer import Note
from vade.answer.formats import quote_json, section_json, section_text
from vade.clinical.frame import Role
from vade.search.quote import Quote
from vade.topics.page import CONDITION_TOPICS, Extract, Page, Relation, Topic
from vade.translation import tr, tr_later

SILENT = tr_later("Your library is silent on this, as far as Vade can find. Check another source.")
_CONCEPT_TOPICS = {
    "indications": [Topic.USES],
    "doses": [Topic.ADULT_DOSE, Topic.CHILD_DOSE],
    "contraindications": [Topic.CONTRAINDICATIONS],
    "interactions": [Topic.INTERACTIONS],
    "side_effects": [Topic.ADVERSE_EFFECTS],
}


def page_json(page: Page) -> dict[str, Any]:
    """Each section's "quotes" are its marked lines, by their place in the page's."""
    quotes: list[Quote] = []

    def extract_json(extract: Extract) -> dict[str, Any]:
        own = {
            "quotes": list(range(len(quotes), len(quotes) + len(extract.keys))),
            "notes": _notes_json(extract.notes),
            "whom_unstated": extract.whom_unstated,
            "of_class": extract.of_class,
        }
        quotes.extend(extract.keys)
        return section_json(extract.section) | own

    parts = [
        ({"topic": part.topic.value} if part.topic else {"source": part.source})
        | {"sections": list(map(extract_json, part.extracts)), "left_out": part.left_out}
        for part in page.parts
    ]
    return {
        page.role.value: page.name,
        "topics" if page.role is Role.DRUG else "sources": parts,
        "quotes": list(map(quote_json, quotes)),
        "suggestions": list(page.suggestions),
    } | _shared_json(page)


def concept_json(page: Page) -> dict[str, Any]:
    """For `vade study concept`, which gives quotes under topics of its own."""

    def quoted(topics: list[Topic]) -> list[dict[str, Any]]:
        found = {
            quote: extract.notes
            for part in page.parts
            for extract in part.extracts
            if extract.topic in topics
            for quote in extract.keys or [extract.section]
        }
        return [_cited_json(*pair) for pair in found.items()]

    if page.role is Role.DRUG:
        sections = {name: quoted(topics) for name, topics in _CONCEPT_TOPICS.items()}
    else:
        against = Relation.CONTRAINDICATION, Relation.ADVICE_AGAINST
        avoid = {one.quote: one.notes for one in page.related if one.relation in against}
        sections = {topic.value: quoted([topic]) for topic in CONDITION_TOPICS}
        sections["avoid"] = [_cited_json(*pair) for pair in avoid.items()]
    return {"name": page.name, "role": page.role.value, "sections": sections} | _shared_json(page)


def _shared_json(page: Page) -> dict[str, Any]:
    related = [
        {"name": r.name, "words": r.words, "relation": r.relation.value, "limited": r.limited}
        | _cited_json(r.quote, r.notes)
        for r in page.related
    ]
    return {"mentioned": page.mentioned, "related": related, "notes": _notes_json(page.notes)}


def _cited_json(quote: Quote, notes: Iterable[Note]) -> dict[str, Any]:
    return {"quote": quote_json(quote), "notes": _notes_json(notes)}


def _notes_json(notes: Iterable[Note]) -> list[dict[str, str]]:
    return [{"kind": note.kind.value, "text": note.text} for note in notes]


def provisos(extract: Extract) -> list[str]:
    said = [tr("It does not say whom this dose is for.")] * extract.whom_unstated
    return said + [tr("This is said of its class: {name}.").format(name=extract.of_class)] * bool(
        extract.of_class
    )


def page_text(page: Page) -> str:
    return "\n\n".join(_paragraphs(page))


def _paragraphs(page: Page) -> Iterator[str]:
    role = page.role.value if page.listed else f"in no vocabulary; read as a {page.role}"
    yield f"{page.name} ({role})" + f", read from “{page.typed}”" * page.is_renamed
    yield from (f"Note: {note.text}" for note in page.notes)
    if page.is_absent:
        yield "Nothing in your library mentions it."
    elif page.mentioned and not any(part.extracts for part in page.parts):
        yield "Your library mentions it, but Vade found no section on it. Try `vade search`."
    if page.suggestions:
        yield f"{'See also' if page.mentioned else 'Your library has'}: " + ", ".join(
            page.suggestions
        )
    numbers = count(1)
    for part in page.parts if page.mentioned else ():
        yield part.topic.upper() if part.topic else part.source.upper()
        for extract in part.extracts:
            said = [*(note.text for note in extract.notes), *provisos(extract)]
            first, _, rest = section_text(extract.section, next(numbers), extract.keys).partition(
                "\n"
            )
            yield "\n    Note: ".join([first, *said]) + f"\n{rest}"
        if not part.extracts:
            yield SILENT
        elif part.left_out:
            yield f"({part.left_out} more in your library. Try `vade search`.)"
    if page.related:
        yield "RELATED"
    for one in page.related:
        relation = one.relation.replace("_", " ") + ", with provisos" * one.limited
        yield f"{one.words}: {relation}\n    “{one.quote.text}” ({one.quote.reference})"
