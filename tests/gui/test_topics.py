import pytest
from PySide6.QtWidgets import QApplication

from gui.driving import marked
from gui.inspecting import clipped, nameless, out_of_reach
from topics.conftest import stocked  # noqa: F401
from vade.topics.printout import of_page


@pytest.fixture
def plain(start, stocked):  # noqa: F811
    return start(library=stocked)


def opened(app, name):
    app.ask(name)
    return app.page.topic


def test_a_drugs_page_sets_sources_side_by_side_says_what_is_silent_and_leads_on(plain):
    view = opened(plain, "Glucophage")
    assert "“Glucophage” was read as metformin." in plain.text(view)
    doses, child = view.parts[1:3]
    left, right = doses.cards
    assert left.y() == right.y() and left.x() < right.x()
    assert "Give metformin 850 mg once daily." in marked(doses)
    assert "Your library is silent on this" in plain.text(child)
    printed = {part.title: part for part in of_page(view.page).parts}
    assert len(printed["Adult dose"].extracts) == 2 and "silent" in printed["Liver"].notes[0]

    plain.click("Adult dose", view)
    assert QApplication.focusWidget() is left.citation
    plain.press("Return")
    assert plain.source.isVisible() and left.y() < right.y()
    assert not [*nameless(plain.window), *out_of_reach(plain.window), *clipped(plain.window)]
    plain.click("cimetidine", view)
    assert plain.page.topic.page.name == "cimetidine"


def test_further_sections_open_on_request(plain):
    part = opened(plain, "ibuprofen").parts[6]
    assert "Not for gout." not in marked(part)
    plain.click("Show 1 more section", part)
    assert "Not for gout." in marked(part)


def test_a_conditions_contents_are_turned_by_keyboard(plain):
    [guideline] = opened(plain, "pneumonia").parts
    assert "500 mg three times daily" in plain.text(guideline)
    guideline.list.setFocus()
    plain.press("Up")
    assert "fast breathing" in plain.text(guideline) and "500 mg" not in plain.text(guideline)
