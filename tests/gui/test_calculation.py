"""The calculation's box. Its dose is made up."""

from gui.driving import write_note
from vade.gui.quotes.calculation import Calculation

PAGE = "Amoxicillin for children: give 25 mg/kg orally every 12 hours. Syrup: 125 mg/5 mL."


def test_a_dose_is_measured_in_the_sections_strength_or_in_a_typed_one(app, tmp_path):
    app.vade.add([write_note(tmp_path, "otitis.md", "Amoxicillin", PAGE)])
    view = app.show(app.vade.find("amoxicillin dose for a 4-year-old of 16 kg"))
    box = view.findChild(Calculation)
    assert "400 mg a dose" in app.text(box) and "= 16 mL a dose" in app.text(box)
    box.strength.setFocus()
    app.qtbot.keyClicks(box.strength, "250 mg tablet")
    app.settle()
    assert "= 1.6 tablets" in app.text(box) and "16 mL" not in app.text(box)
    assert "= 1.6 tablets" in repr(view.printout())
    app.qtbot.keyClicks(box.strength, " of ibuprofen")
    app.settle()
    assert "cannot be read" in app.text(box) and "tablets a dose" not in app.text(box)
    box.strength.setCurrentIndex(0)
    app.settle()
    assert "= 16 mL a dose" in app.text(box)
