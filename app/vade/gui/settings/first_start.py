"""What a new user meets before any model is installed."""

from PySide6.QtWidgets import QFrame

from vade.gui.desk import Desk
from vade.gui.intake import Intake
from vade.gui.layouts import centred, column, flow, frame, scrolling
from vade.gui.settings.install import InstallPanel
from vade.gui.transfer.buttons import ImportPackButton
from vade.gui.widgets import label
from vade.translation import tr


class FirstStart(QFrame):
    """Stands in for Ask until the search models are installed."""

    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__()
        self.panel = InstallPanel(desk)
        why = tr(
            "Vade needs two small search models, and can use a third to write a short answer "
            "above the source. This download is the only time it uses the internet: your "
            "documents and questions stay on this computer, unless you name a server on another."
        )
        card = frame(
            column(label(tr("Choose a writer"), "heading"), self.panel, margin=(20, 16)), "card"
        )
        later = tr("You can add documents in the Library meanwhile, and change this in Settings.")
        offline = tr(
            "No internet? A pack from a colleague brings documents, and can bring the models."
        )
        pack = flow(label(offline, "muted"), ImportPackButton(desk, intake), grow=0)
        welcome = label(tr("Welcome to Vade"), "title"), label(why, "muted")
        limits = tr(
            "Vade is a reference tool, not a medical device, and is not clinically validated."
        )
        parts = *welcome, card, pack, label(later, "small"), label(limits, "small")
        body = frame(column(None, *parts, None, gap=12, margin=(22, 18)))
        self.setLayout(column(scrolling(centred(body, 700), tr("First start"))))
