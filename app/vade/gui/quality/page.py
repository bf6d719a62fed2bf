"""The Quality screen."""

from PySide6.QtWidgets import QWidget

from vade.gui.desk import Desk
from vade.gui.quality.sentry import Sentry


class QualityPage(QWidget):
    def __init__(self, desk: Desk, sentry: Sentry | None = None) -> None:
        super().__init__()
