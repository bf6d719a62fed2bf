import gc
import shutil

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gui.driving import Driver
from inference.conftest import make_bert  # noqa: F401
from vade.engine import Vade
from vade.gui.window import Window
from vade.progress import Watch


def pytest_itemcollected(item):
    # Qt's offscreen platform has no window manager to tell, and says so.
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support"))


@pytest.fixture(scope="session")
def encoders_only(models_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    shutil.copytree(models_folder / "encoders", folder / "encoders")
    return folder


@pytest.fixture(scope="session")
def sample_library(encoders_only, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    with Vade(folder, encoders_only) as vade:
        vade.add_sample(Watch())
    return folder


@pytest.fixture
def start(qtbot, tmp_path, encoders_only):
    """Opens a window. All the windows of one test share a library."""
    opened = []

    def start(models=encoders_only, library=None):
        if library:
            shutil.copytree(library, tmp_path / "library")
        window = Window(Vade(tmp_path / "library", models))
        opened.append(window)
        window.resize(1366, 700)
        window.show()
        window.activateWindow()
        driver = Driver(qtbot, window)
        driver.settle()
        return driver

    yield start
    for window in opened:
        window.close()
        window.desk.vade.close()
        window.deleteLater()
    # Now, and on this thread. Or a later test would meet their timers, and their warnings.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    opened.clear()
    gc.collect()


@pytest.fixture
def empty(start):
    return start()


@pytest.fixture
def app(start, sample_library):
    """A window on the sample handbook."""
    return start(library=sample_library)
