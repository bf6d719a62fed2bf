"""Works the window as a user does, and reads what it shows."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMessageBox

from vade.gui.quotes.words import Words
from vade.translation import retold

PATIENCE = 120_000
QUIET_TURNS = 6


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.vade, self.page, self.source = window.desk.vade, window.ask, window.ask.source

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def settle(self):
        """Counts turns of the event loop, not time, of which a busy machine gives few.

        Showing, each level of layout and painting take a turn each, and any may start more work.
        """
        quiet = 0
        while quiet < QUIET_TURNS:
            self.qtbot.wait(1)
            quiet = quiet + 1 if self.window.desk.idle else 0
            self.until(lambda: self.window.desk.idle)

    def text(self, within=None):
        parts = (within or self.window).findChildren(QLabel)
        parts += (within or self.window).findChildren(QAbstractButton)
        said = [part.text() for part in parts if part.isVisible()]
        sections = (within or self.window).findChildren(Words)
        return "\n".join(said + [part.toPlainText() for part in sections if part.isVisible()])

    def click(self, target, within=None):
        if isinstance(target, str):
            target = retold(target)
            buttons = (within or self.window).findChildren(QAbstractButton)
            [target] = [b for b in buttons if b.isVisible() and b.text().strip() == target]
        assert target.isVisible(), "a user could not click it"
        QTest.mouseClick(target, Qt.MouseButton.LeftButton, pos=QPoint(8, target.height() // 2))
        self.settle()

    def press(self, keys):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        self.settle()

    def type(self, field, text):
        field.setFocus()
        field.selectAll()
        field.insert(text)
        self.settle()

    def confirm(self, verb):
        [box] = [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        self.click(verb, box)

    def ask(self, question):
        self.press("Ctrl+L")
        self.type(self.page.question, question)
        self.press("Return")
        return self.answer

    @property
    def answer(self):
        return self.page.consultation.answer

    def show(self, answer):
        self.window.go("Ask")
        self.page.consultation.reset(answer)
        self.page.show_answer(answer)
        self.settle()
        return self.page.view

    def drop(self, *paths):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier(0)
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(600, 300), *how))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(600, 300), *how))
        self.settle()

    def rows(self, table=None):
        table = table or self.window.library.table

        def read():
            return [
                [table.index(row, column).data() for column in range(table.columnCount())]
                for row in range(table.rowCount())
            ]

        read()  # Rows are fetched when first asked for.
        self.settle()
        return read()

    def advanced(self):
        self.press("Ctrl+8")
        self.window.settings.tabs.setCurrentIndex(1)
        self.settle()

    def select(self, row):
        self.window.go("Library")
        self.until(lambda: self.window.library.table.rowCount() > row)
        self.window.library.list.setCurrentIndex(self.window.library.table.index(row, 0))
        self.settle()
        return self.window.library.details


def write_note(folder, name, title, text):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"# {title}\n\n{text}\n", "utf-8")
    return folder / name


def marked(within):
    """The words that are marked in the sections on screen. A row's come a cell at a time."""
    sections = [part for part in within.findChildren(Words) if part.isVisible()]
    return [mark.cursor.selectedText() for part in sections for mark in part.extraSelections()]


def colours(image, area):
    """The colours within a rectangle of a widget's picture."""
    area = area.toRect() & image.rect()
    columns, lines = range(area.left(), area.right()), range(area.top(), area.bottom())
    return {image.pixelColor(x, y).name() for x in columns for y in lines}
