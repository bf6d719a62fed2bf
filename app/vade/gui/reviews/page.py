"""The Reviews screen."""

from PySide6.QtWidgets import QWidget

from vade.gui.desk import Desk


class ReviewsPage(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
