"""First start, Settings, and what holds on every screen."""

import shutil
import socket
from importlib.metadata import version
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QApplication,
)

from inference.fake_server import FakeServer
from vade import gui, sample
from vade.gui.settings.install import Elsewhere, InstallPanel
from vade.gui.theme import schemes
from vade.gui.window import Window
from vade.inference.download import NotServed

SERVER = Elsewhere.SERVER


def test_first_start_offers_the_writers_and_a_failed_install_leaves_the_choices(start, tmp_path):
    app = start(tmp_path / "models")
    panel = app.window.first_start.panel
    assert "Welcome to Vade" in app.text()
    assert set(panel.options) == {offer.name for offer in app.vade.models.offers()} | {None, SERVER}
    panel.options["tiny"].click()
    with_writer = panel.go.text()
    panel.options["tiny"].setFocus()
    app.press("Down")
    assert panel.go.text().startswith("Download")
    assert panel.go.text() != with_writer

    (tmp_path / "stick").mkdir()
    panel.install(tmp_path / "stick")
    app.settle()
    assert "could not be installed" in app.text()
    assert panel.go.isEnabled()
    assert panel.options[None].isChecked()


def test_a_larger_download_waits_for_a_button_that_gives_its_size(start, monkeypatch):
    app, asked = start(), []

    def refused(release, *_):
        asked.append(release.size)
        raise NotServed("the hub did not hand it over")

    monkeypatch.setattr("vade.inference.install.download", refused)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**11))
    monkeypatch.setattr("vade.inference.machine.memory", lambda: 8 * 10**9)
    panel = InstallPanel(app.window.desk)
    app.settle()
    panel.options["standard"].click()
    assert panel.go.text() == "Download 1.1 GB"
    panel.go.click()
    app.settle()
    assert panel.go.text() == "Download 3.4 GB" and "3.4 GB" in panel.problem.text()
    assert max(asked) < 2e9
    panel.go.click()
    app.settle()
    assert max(asked) > 3e9


def test_an_install_shows_progress_can_be_stopped_and_then_leads_to_ask(
    start, tmp_path, encoders_only, monkeypatch
):
    app = start(tmp_path / "models")

    def endless(writer, watch, source, allow_larger):
        watch.report("Downloading", 3 * 2**31, 4 * 2**31)
        watch.stop.wait()
        watch.check()

    monkeypatch.setattr(app.vade.models, "install", endless)
    panel = app.window.first_start.panel
    app.click(panel.options[None])
    panel.go.click()
    app.until(lambda: "Downloading" in app.text())
    assert not panel.go.isEnabled()
    app.click("Stop")
    assert "Welcome to Vade" in app.text()

    monkeypatch.undo()
    shutil.copytree(encoders_only, tmp_path / "models", dirs_exist_ok=True)
    app.click(panel.go)
    assert app.page.question.isVisible()


def test_the_writer_can_be_any_gguf_file_or_none(start, tmp_path, encoders_only, models_folder):
    app = start(shutil.copytree(encoders_only, tmp_path / "models"))
    app.advanced()
    panel = app.window.settings.writer
    (tmp_path / "notes.gguf").write_text("not a model")
    panel.use_file(tmp_path / "notes.gguf")
    app.settle()
    assert "not a GGUF file" in app.text()
    file = models_folder / "writers" / "tiny.gguf"
    panel.use_file(file)
    app.settle()
    assert app.vade.models.writer_file == file
    assert panel.options[file].isChecked()
    app.click(panel.options[None])
    app.click("Use this")
    assert app.vade.models.writer_file is None


def test_a_server_is_tested_before_use_and_another_computer_needs_leave(
    start, qtbot, tmp_path, encoders_only, monkeypatch
):
    app = start(shutil.copytree(encoders_only, tmp_path / "models"))
    app.advanced()
    panel = app.window.settings.writer
    form = panel.form
    app.click(panel.options[SERVER])
    with FakeServer() as server:
        connect = socket.create_connection
        monkeypatch.setattr(socket, "create_connection", lambda *_: connect(server.server_address))
        qtbot.keyClicks(form.address, "ward.invalid")
        assert "leave this computer for ward.invalid" in app.text()
        app.click("Test and use")
        assert "is not this computer" in app.text() and server.requests == []
        form.allow.click()
        app.click("Test and use")
        assert "It works" in app.text() and app.vade.models.privacy_warning
        assert panel.go.text() == "In use"
        server.reply = 503, "{}"
        app.click("Test")
        assert "503" in app.text()
    qtbot.keyClicks(form.address, ":81")
    assert not form.allow.isChecked() and panel.go.isEnabled()


def test_a_folder_that_holds_no_embedder_is_refused_and_asking_still_works(
    start, tmp_path, encoders_only, sample_library
):
    app = start(shutil.copytree(encoders_only, tmp_path / "models"), sample_library)
    app.advanced()
    app.window.settings.encoders.use_embedder(tmp_path)
    app.settle()
    assert app.window.settings.encoders.problem.isVisible()
    assert app.ask(sample.QUESTION).quotes


def test_a_vocabulary_is_imported_used_and_removed(app, tmp_path):
    (tmp_path / "ward.csv").write_text("dorquazine,Steadyx\n", "utf-8")
    app.window.settings.vocabularies.add(tmp_path / "ward.csv")
    app.settle()
    assert "dorquazine" in [slot.name for slot in app.ask("maximum dose of Steadyx").frame.slots]
    app.advanced()
    app.click("Remove")
    app.confirm("Remove")
    assert app.vade.vocabularies.names() == []


def test_theme_and_country_take_effect_and_are_remembered(start):
    app = start()
    app.window.go("Settings")
    app.type(app.window.settings.country, "Ghana ")
    app.window.settings.theme.setCurrentText("Dark")
    app.window.close()
    again = start()
    assert again.vade.library.setting("country") == "Ghana"
    assert again.window.grab().toImage().pixelColor(1300, 20).name() == schemes()["dark"]["ground"]


def luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_enough_contrast(scheme):
    grounds = "ground", "surface", "sidebar", "accent_soft", "warning_soft"
    pairs = [(ink, ground) for ink in ("text", "muted", "accent", "warning") for ground in grounds]
    pairs += [("danger", "danger_soft"), ("on_accent", "accent"), ("on_mark", "mark")]
    for pair in pairs:
        darker, lighter = sorted(luminance(schemes()[scheme][name]) for name in pair)
        assert lighter / darker >= 4.5, pair


def test_run_asks_its_question_and_returns_when_the_window_closes(app):
    asked = []

    def close_once_answered():
        for window in QApplication.topLevelWidgets():
            if isinstance(window, Window) and window.isVisible() and window.ask.view:
                asked.append(window.ask.consultation.answer.question)
                window.close()

    app.window.close()
    timer = QTimer(interval=20, timeout=close_once_answered)
    timer.start()
    QApplication.setQuitOnLastWindowClosed(True)
    assert gui.run(app.vade, sample.QUESTION) == 0
    timer.stop()
    assert asked == [sample.QUESTION]


def test_a_new_embedder_indexes_the_library_again(
    start, tmp_path, encoders_only, sample_library, make_bert
):
    app = start(shutil.copytree(encoders_only, tmp_path / "models"), sample_library)
    before = app.vade.models.embedder().name
    app.window.settings.encoders.use_embedder(make_bert("ward")[0])
    app.settle()
    embedder = app.vade.models.embedder()
    assert embedder.name != before
    assert app.vade.library.dense_search(embedder.name, embedder.query("dose"), 1)
    assert app.window.settings.encoders.titles["embedder"].text() == "ward"


def test_about_gives_the_version_the_licence_the_folders_and_the_limits(empty):
    empty.press("Ctrl+8")
    text = empty.text(empty.window.settings)
    folders = str(empty.vade.library.folder), str(empty.vade.models.folder)
    for fact in version("vade"), "AGPL-3.0", *folders, "not a medical device":
        assert fact in text
