"""Documents in other languages, and the further model that is offered for them."""

import shutil

from gui.inspecting import clipped
from inference.multilingual import further, guideline  # noqa: F401
from inference.test_install import hub  # noqa: F401

# ruff: noqa: F811

OFFER = "A further model improves search"


def test_it_is_offered_with_its_size_until_it_is_declined(start, hub, tmp_path):
    app = start()
    app.drop(guideline(tmp_path, "sw"))
    assert OFFER not in app.text()
    app.drop(guideline(tmp_path, "es"))
    assert OFFER in app.text() and "Download 488 MB" in app.text() and not clipped(app.window)
    app.click("Not now")
    app.drop(guideline(tmp_path, "pt"))
    assert OFFER not in app.text()
    app.window.close()
    app = start()
    app.advanced()
    assert OFFER not in app.text() and app.window.settings.multilingual.download.isVisible()
    assert hub.starts == []


def test_it_is_downloaded_from_the_bar_and_removed_in_settings(
    further, start, hub, encoders_only, tmp_path
):
    app = start(shutil.copytree(encoders_only, tmp_path / "models"))
    app.drop(guideline(tmp_path, "fr"))
    download = next(line for line in app.text().splitlines() if line.startswith("Download"))
    app.click(download)
    assert "could not be installed" in app.text() and OFFER in app.text()
    hub.files |= further.served
    app.click(download)
    assert app.vade.models.multilingual_name and OFFER not in app.text()
    app.advanced()
    app.click(app.window.settings.multilingual.remove)
    assert not app.vade.models.multilingual_name and OFFER not in app.text()
    assert "Further · Not installed" in app.text()


def test_a_documents_language_is_shown_and_corrected(empty, tmp_path):
    empty.drop(guideline(tmp_path, "sw"))
    options = empty.select(0).form.language
    assert options.currentText() == "Swahili" and "cannot read this language" in empty.text()
    options.setCurrentIndex(options.findText("French"))
    options.activated.emit(options.currentIndex())
    empty.click("Save changes")
    assert empty.vade.library.languages() == ["fr"] and not empty.vade.unfinished
    assert "cannot read this language" not in empty.text() and OFFER in empty.text()
