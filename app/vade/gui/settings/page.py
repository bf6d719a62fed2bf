"""The Settings screen. Each change but the language takes effect at once."""

from functools import partial

from PySide6.QtWidgets import QFrame

from vade.gui import theme
from vade.gui.desk import Desk
from vade.gui.intake import Intake
from vade.gui.layouts import Part, centred, column, flow, frame, row, scrolling, stack
from vade.gui.settings.about import About
from vade.gui.settings.encoders import Encoders
from vade.gui.settings.install import InstallPanel
from vade.gui.settings.language import LanguagePicker
from vade.gui.settings.multilingual import MultilingualPanel
from vade.gui.settings.vocabularies import Vocabularies
from vade.gui.widgets import TabBar, button, choices, field, form, label
from vade.translation import tr

_MEASURE = 780
_ON_LANGUAGE = tr(
    "The translations were made by a model, and no clinician has reviewed them. Quotes are never "
    "translated."
)
_ON_WRITER = tr(
    "Optional. A small language model, the writer, puts the marked line into a sentence or two."
)
_ON_ENCODERS = tr(
    "They find and order the sections, and the usual ones suit most libraries. Any BERT-family "
    "model can take their place. Your library is then indexed again, and you can keep asking."
)
_ON_MULTILINGUAL = tr(
    "Optional. A further model that helps to order the sections when a question or a document is "
    "not in English. Search works without it."
)
_ON_VOCABULARIES = tr(
    "Vade knows common drug names and shorthand. Add your own, such as local brands, from a CSV "
    "file of two columns, or from MeSH XML, UMLS RRF or SNOMED RF2."
)
_ON_QUALITY = tr(
    "Keep questions whose answers you know, and see how often Vade finds them. It tells you when "
    "a new document spoils one."
)


def _card(title: str, advice: str, *parts: Part) -> QFrame:
    head = column(label(title, "heading"), label(advice, "small"), gap=2)
    return frame(column(head, *parts, gap=10, margin=(20, 16)), "card")


def _cards(name: str, *cards: QFrame) -> QFrame:
    return scrolling(centred(frame(column(*cards, None, gap=12, margin=(22, 14))), _MEASURE), name)


class SettingsPage(QFrame):
    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__()
        self._desk, self._vade = desk, desk.vade
        self.writer, self.encoders = InstallPanel(desk), Encoders(desk)
        self.multilingual = MultilingualPanel(desk)
        self.vocabularies = Vocabularies(desk, intake)
        self.language = LanguagePicker(desk)
        language = _card(tr("Language"), _ON_LANGUAGE, self.language)
        about = _card(
            tr("About Vade"), tr("Answers from your own documents, offline."), About(self._vade)
        )
        quality = button(tr("Open Quality"), partial(desk.screen_wanted.emit, "Quality"))
        views = stack(
            _cards(tr("General"), self._display(), language, self._country(), about),
            _cards(
                tr("Advanced"),
                _card(tr("Written answers"), _ON_WRITER, self.writer),
                _card(tr("Your own names for things"), _ON_VOCABULARIES, self.vocabularies),
                _card(tr("Test Vade on your documents"), _ON_QUALITY, row(quality, None)),
                _card(tr("Search in other languages"), _ON_MULTILINGUAL, self.multilingual),
                _card(tr("Search models"), _ON_ENCODERS, self.encoders),
            ),
        )
        self.tabs = TabBar(tr("Parts of Settings"), "record", tr("General"), tr("Advanced"))
        self.tabs.currentChanged.connect(views.setCurrentIndex)
        self.tabs.turn_by_keys(self)
        head = flow(label(tr("Settings"), "title", wrap=False), self.tabs, None, gap=18)
        head.setContentsMargins(22, 14, 22, 0)
        self.setLayout(column(centred(frame(head), _MEASURE), views, gap=0, grow=1))
        self.setFocusProxy(self.tabs)

    def _display(self) -> QFrame:
        options = [(text, name) for name, text in theme.CHOICES.items()]
        self.theme = choices(tr("Appearance"), options, self._desk.theme.choice)
        self.theme.currentIndexChanged.connect(self._choose_theme)
        sizes = [(f"{size}%", size) for size in theme.TEXT_SIZES]
        self.text_size = choices(tr("Text size"), sizes, self._desk.theme.text_size)
        self.text_size.currentIndexChanged.connect(self._choose_text_size)
        lines = form((tr("Text size"), self.text_size), (tr("Appearance"), self.theme))
        return _card(tr("Display"), tr("A source’s pages have a zoom of their own."), lines)

    def _country(self) -> QFrame:
        self.country = field(tr("Your country"), tr("Not set"))
        self.country.setText(self._vade.library.setting("country") or "")
        self.country.textEdited.connect(lambda text: self._store("country", text.strip()))
        advice = tr(
            "When sources disagree, your country’s comes first. The others are still shown."
        )
        return _card(tr("Your country"), advice, self.country)

    def _store(self, key: str, value: str) -> None:
        self._desk.writes.run(partial(self._vade.library.set_setting, key, value), latest=key)

    def _choose_theme(self) -> None:
        self._desk.theme.choose(self.theme.currentData())
        self._store("theme", self.theme.currentData())

    def _choose_text_size(self) -> None:
        self._desk.theme.resize_text(self.text_size.currentData())
        self._store("text_size", str(self.text_size.currentData()))
