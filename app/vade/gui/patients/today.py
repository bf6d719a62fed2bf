"""Asks for the date, in place of a record, when the clock has fallen back."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QFrame

from vade.gui.patients.wording import day
from vade.gui.widgets import button, empty_state
from vade.system.clock import RELEASED
from vade.translation import tr


def date_question(seen: date, stated: Callable[[date], object]) -> QFrame:
    text = tr(
        "This computer’s clock says {clock}, but Vade has already seen {seen}. Ages and doses "
        "depend on the date. Give it here, and set the clock if it is wrong."
    ).format(clock=day(date.today()), seen=day(seen))
    given = QDateEdit()
    given.setCalendarPopup(True)
    given.setDisplayFormat("d MMM yyyy")
    given.setAccessibleName(tr("Today’s date"))
    # The day before the first stands for "not chosen", so that no guess is accepted with a click.
    given.setMinimumDate(QDate(RELEASED.year, RELEASED.month, RELEASED.day).addDays(-1))
    given.setSpecialValueText(tr("Choose the date"))
    given.setDate(given.minimumDate())
    use = button(tr("Use this date"), lambda: stated(date(*given.date().getDate())), "primary")
    use.setEnabled(False)
    given.dateChanged.connect(lambda chosen: use.setEnabled(chosen > given.minimumDate()))
    return empty_state(tr("What is today’s date?"), text, given, use)
