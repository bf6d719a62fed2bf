"""Runs the user's test questions again after a change, and shows the alert on every screen."""

from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk


class Sentry(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.hide()
