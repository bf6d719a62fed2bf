"""A source that is for another age than the patient's. Every treatment here is made up."""

import pytest

from vade.answer.answer import NoteKind

SCABIES = "## Scabies\n\nApply reed lotion overnight."
TITLED = f"# Childhood illness\n\n{SCABIES}"
UNTITLED = "# Ward book\n\n" + "Weigh the child.\n\nFeed the infant.\n\n" * 2 + SCABIES
FRENCH = "# Guide des soins de l'enfant\n\n## Gale\n\nAppliquer la lotion le soir sur la peau."
ADULTS = f"# Medicine for adults\n\n{SCABIES}"
BOTH = f"# Adults and children\n\n{SCABIES}"
EXCEPTED = "# Childhood illness\n\n## Scabies\n\nAdults in the house: apply reed lotion."
PAGES = [TITLED, UNTITLED, FRENCH, ADULTS, BOTH, EXCEPTED]


@pytest.mark.parametrize(
    ("page", "patient", "about"),
    [
        (TITLED, "adults", "children"),
        (UNTITLED, "a 40 year old", "children"),
        (FRENCH, "adults", "children"),
        (ADULTS, "a child", "adults"),
        (TITLED, "a child", None),
        (TITLED, "a prison", None),
        (BOTH, "adults", None),
        (EXCEPTED, "adults", None),
    ],
)
def test_a_book_for_another_age_is_warned_of(shelf, page, patient, about):
    answer = shelf.ask(page, f"How do I treat scabies in {patient}?", "lotion")
    warnings = [note.text for note in answer.notes if note.kind is NoteKind.HIGH_RISK]
    assert [f"is about {about}" in text for text in warnings] == [True] * bool(about)
