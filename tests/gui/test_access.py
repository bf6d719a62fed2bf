"""Every screen and dialog: by screen reader, by keyboard, on a small display, in large text."""

import os
from itertools import chain
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QDialog

from gui.inspecting import clipped, describe, nameless, out_of_reach, tab_stops
from vade import sample
from vade.gui import language
from vade.gui.library.editions import LinkDialog
from vade.gui.settings.install import Elsewhere
from vade.gui.study.bookmark_button import StudyButton
from vade.translation import tr
from vade.workspaces.quality.own import OwnQuestions
from workspaces.reviews.exports import FIRST, TOPIC


def screens(app):
    """Stops at each view, with something in it."""
    window = app.window
    app.ask(sample.QUESTION)
    app.press("Ctrl+F")
    yield "an answer"
    app.press("Ctrl+N")
    app.ask("veltramycin dose")
    app.press("Alt+1")
    yield "a whole dose table"
    app.select(0)
    yield "a document's details"
    for view in "Watched folders", "Bin":
        app.click(view)
        yield view
        app.click("Back to documents")
    window.check.text.setPlainText("Give veltramycin twice daily.")
    window.check.check()
    window.go("Settings")
    app.settle()
    yield "general settings"
    app.press("F9")
    yield "the sidebar, folded or unfolded"
    app.press("F9")
    app.advanced()
    window.settings.writer.options[Elsewhere.SERVER].click()
    for name in list(window.tabs)[2:]:
        window.go(name)
        app.settle()
        yield name
    yield from reviews(app)
    yield from quality(app)


def reviews(app):
    (export := app.vade.library.folder.parent / "first.nbib").write_text(FIRST, "utf-8")
    app.drop(export)
    app.press("Ctrl+5")
    view = app.window.reviews.view
    app.type(app.window.reviews.form.topic, TOPIC)
    app.press("Return")
    view.table.cellClicked.emit(1, 0)
    app.settle()
    for tab in range(view.tabs.count()):
        view.tabs.setCurrentIndex(tab)
        yield view.tabs.tabText(tab)


def quality(app):
    other = app.vade.find("veltramycin dose 30 kg").quotes[0]
    OwnQuestions(app.vade.library).add(sample.QUESTION, other)
    app.ask(sample.QUESTION)
    app.press("Ctrl+M")
    app.click("Wrong", app.page.foot.marking.dialog)
    app.click("Save", app.page.foot.marking.dialog)
    app.press("Ctrl+7")
    page = app.window.quality
    app.click("Run")
    for tab in range(page.tabs.count()):
        page.tabs.setCurrentIndex(tab)
        app.settle()
        for browser in page.queue, page.questions:
            if browser.isVisible():
                app.click(browser.cards[0].citation)
        yield page.tabs.tabText(tab)


def dialogs(app):
    window, library = app.window, app.window.library
    menu = {action.text(): action.trigger for action in library.transfer.menu().actions()}
    entry, keep = app.vade.library.entries()[0], window.ask.view.findChild(StudyButton)
    for begin in (
        window.ask.foot.marking.trigger,
        keep.make.trigger,
        keep.note.trigger,
        lambda: window.quality.running.results.misses.chosen.emit(0),
        window.ask.foot.filters.click,
        window.ask.foot.why.trigger,
        window.history.clear.click,
        library.picker.new.trigger,
        menu[tr("Export a pack…")],
        lambda: LinkDialog(window, window.desk, entry).open(),
    ):
        begin()
        app.settle()
        [dialog] = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
        yield dialog
        dialog.reject()
        app.settle()


def test_every_control_has_a_name_and_is_reached_by_tab(app):
    for view in screens(app):
        assert (nameless(app.window), out_of_reach(app.window)) == ([], []), view
    for dialog in dialogs(app):
        assert (nameless(dialog), out_of_reach(dialog)) == ([], []), dialog.windowTitle()


def test_first_start_can_be_got_through_by_keyboard(start, tmp_path):
    window = start(models=tmp_path / "none").window
    assert (nameless(window), out_of_reach(window), clipped(window)) == ([], [], [])


@pytest.mark.parametrize("size, text", [((960, 490), 100), ((1366, 700), 200)])
def test_nothing_is_clipped_on_a_small_display_or_with_the_largest_text(app, size, text):
    app.window.desk.theme.resize_text(text)
    app.window.resize(*size)
    for view in screens(app):
        assert (app.window.size().toTuple(), clipped(app.window)) == (size, []), view


def test_nothing_is_clipped_in_any_screen_or_dialog_of_a_laptop(app):
    """test_language.py runs this in the other languages too."""
    app.window.resize(size := QSize(1093, 560))
    cut = []
    for number, view in enumerate(chain(screens(app), dialogs(app))):
        shown = view if isinstance(view, QDialog) else app.window
        shown.resize(shown.size().boundedTo(size))
        cut += [f"{number}: {part}" for part in clipped(shown)]
        if shown.size().expandedTo(size) != size:
            cut.append(f"{number}: {shown.size()}")
        if folder := os.environ.get("VADE_SCREENSHOTS"):
            Path(folder).mkdir(exist_ok=True)
            shown.grab().save(f"{folder}/{language.spoken()}-{number:02}.png")
    assert not cut, "\n".join(cut)


def test_tab_goes_from_the_sidebar_through_the_answer_and_the_question_to_the_source(app):
    app.ask(sample.QUESTION)
    tabs, page = app.window.tabs, app.page
    tabs["Ask"].setFocus()
    stops = tab_stops(app.window)
    landmarks = (
        tabs["Library"],
        tabs["Study"],
        app.window.history.questions,
        tabs["Settings"],
        page.case.intent,
        page.question,
        page.source.pages,
    )
    places = list(map(stops.index, landmarks))
    assert places == sorted(places)
    page.case.intent.setFocus()
    app.press("Tab")
    app.press("Shift+Backtab")
    assert page.case.intent.hasFocus()


def test_the_keyboard_scrolls_to_wherever_it_goes(empty):
    empty.window.resize(1366, 490)
    empty.press("Ctrl+8")
    empty.window.tabs["Ask"].setFocus()
    for keys in "Shift+Backtab", "Ctrl+8":  # To the last control, then to the first.
        empty.press(keys)
        focused = QApplication.focusWidget()
        assert empty.window.settings.isAncestorOf(focused)
        assert not focused.visibleRegion().isEmpty(), keys


def test_every_tab_stop_looks_different_while_it_has_the_keyboard(app):
    for view in "Settings", "Ask":
        app.window.go(view)
        if view == "Ask":
            app.ask(sample.QUESTION)
        for stop in tab_stops(app.window):
            stop.setFocus(Qt.FocusReason.ShortcutFocusReason)
            focused = stop.grab().toImage()
            stop.clearFocus()
            assert stop.grab().toImage() != focused, describe(stop)


def test_each_screen_has_its_key_and_takes_the_keyboard(empty):
    for number, name in enumerate(empty.window.tabs, 1):
        empty.press(f"Ctrl+{number}")
        screen = getattr(empty.window, name.lower())
        assert empty.window.tabs[name].isChecked() and screen.isVisible()
        assert screen.isAncestorOf(QApplication.focusWidget()), name
    assert number == 8


def test_text_size_changes_at_once_and_is_remembered(start):
    def height(window):
        return window.ask.question.fontMetrics().height()

    app = start()
    usual = height(app.window)
    app.press("Ctrl+8")
    app.window.settings.text_size.setFocus()
    app.press("End")
    assert height(app.window) >= 1.7 * usual
    app.window.close()
    assert height(start().window) >= 1.7 * usual


def test_scrolling_past_a_setting_leaves_it_alone(empty):
    empty.press("Ctrl+8")
    buttons = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    turn = QPointF(), QPointF(), QPoint(), QPoint(0, -120), *buttons, Qt.ScrollPhase(0), False
    QApplication.sendEvent(empty.window.settings.text_size, QWheelEvent(*turn))
    assert empty.window.desk.theme.text_size == 100


def test_a_narrow_window_folds_its_sidebar_and_the_history_is_still_one_key_away(app):
    app.ask(sample.QUESTION)
    sidebar, search = app.window.sidebar, app.window.history.search
    app.window.resize(960, 490)
    app.settle()
    assert sidebar.width() < 80 and not search.isVisible()
    app.press("Ctrl+H")
    assert search.isVisible() and search.hasFocus()
    app.press("F9")
    assert not search.isVisible()
    app.window.resize(1366, 700)
    app.settle()
    assert search.isVisible() and app.window.history.questions.height() > 200


def test_quality_is_out_of_the_way_until_it_is_opened_from_settings(empty):
    assert not empty.window.tabs["Quality"].isVisible()
    empty.advanced()
    empty.click("Open Quality")
    assert empty.window.quality.isVisible() and empty.window.tabs["Quality"].isVisible()


def test_the_history_is_out_of_sight_beside_patients(empty):
    empty.press("Ctrl+4")
    assert not empty.window.history.isVisible()
    empty.press("Ctrl+H")
    assert empty.window.history.isVisible() and empty.page.isVisible()
