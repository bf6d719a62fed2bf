"""The window's words are ready for translation."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

import vade.gui

GUI = Path(vade.gui.__file__).parent
SHOWN = {
    **dict.fromkeys(("label", "button", "choices", "QCheckBox", "QRadioButton", "tooltip"), (0,)),
    **dict.fromkeys(("setText", "setToolTip", "setWindowTitle", "setPlaceholderText"), (0,)),
    **dict.fromkeys(("setAccessibleName", "setAccessibleDescription", "addAction"), (0,)),
    **dict.fromkeys(("addItem", "addTab", "setTabText", "say", "scrolling"), (0, 1)),
    **dict.fromkeys(("field", "TextBox", "empty_state"), (0, 1)),
    **dict.fromkeys(("confirm", "message_box", "inform", "Sheet"), (1, 2)),
}
"""The calls that put words on screen, and which of their arguments those are."""
PROSE = re.compile(r"[A-Za-z][a-z]+[,.]? [a-z]{2,}\b")
MARKUP = re.compile(r"<[^>]*>?|^[^<]*>|&\w+;|\bVade\b")


def called(node):
    return (
        getattr(node.func, "id", getattr(node.func, "attr", "")) if type(node) is ast.Call else ""
    )


def literals(node):
    """Those that an expression may put into its value."""
    match node:
        case ast.Constant(value=str()):
            yield node
        case ast.JoinedStr(values=parts) | ast.BoolOp(values=parts):
            for part in parts:
                yield from literals(part)
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, right=other):
            yield from (*literals(one), *literals(other))
        case ast.Call(func=ast.Attribute(value=text, attr="format")):
            yield from literals(text)


def untranslated(source):
    nodes = list(ast.walk(ast.parse(source)))
    exempt = {node.value for node in nodes if type(node) is ast.Expr}
    faults, shown = [], set()
    for node in nodes:
        if (name := called(node)) in ("tr", "trn"):
            exempt.update(texts := node.args[: 1 if name == "tr" else 2])
            faults += [text for text in texts if type(text) is not ast.Constant]
        elif name in SHOWN:
            parts = [part for at, part in enumerate(node.args) if at in SHOWN[name]]
            parts += [key.value for key in node.keywords if key.arg in ("name", "placeholder")]
            shown.update(text for part in parts for text in literals(part))
    for node in nodes:
        if type(node) is ast.Constant and type(node.value) is str and node not in exempt:
            words = MARKUP.sub("", node.value)
            if re.search(r"[A-Za-z]{2}" if node in shown else PROSE, words):
                faults.append(node)
    return [f"{fault.lineno}: {ast.unparse(fault)}" for fault in faults]


def test_no_words_reach_the_window_untranslated():
    found = {
        path.relative_to(GUI).as_posix(): faults
        for path in GUI.rglob("*.py")
        if (faults := untranslated(path.read_text("utf-8")))
    }
    assert found == {}


@pytest.mark.parametrize(
    "slip",
    [
        'button("Stop", stop)',
        'button(tr("Stop"), name="Halt")',
        'title.setText(f"{n} left" if n else "")',
        'label(tr(f"Open {name}"))',
        'ADVICE = "Drop files here"',
    ],
)
def test_the_search_for_untranslated_words_finds_each_kind(slip):
    assert len(untranslated(slip)) >= 1
    assert untranslated('label(tr("Open {name}").format(name=name), "small")') == []


SHOW = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication, QLabel, QPushButton
from vade.gui import language
language.CATALOGUES = Path(sys.argv[1])
from vade.engine import Vade
from vade.gui.window import Window

app = QApplication([])
with Vade(models=sys.argv[1]) as vade:
    window = Window(vade)
    window.resize(1366, 700)
    window.show()
    window.go("Library")
    while not window.library.count_label.text():
        app.processEvents()
    for part in *window.findChildren(QLabel), *window.findChildren(QPushButton):
        if part.isVisible():
            print(part.text().strip())
    window.close()
"""


def test_a_compiled_catalogue_changes_every_word_of_a_screen_and_picks_the_plural(tmp_path):
    def run(*arguments, **environment):
        command, environment = [sys.executable, *arguments], {**os.environ, **environment}
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    pybabel, template = ("-m", "babel.messages.frontend"), tmp_path / "vade.pot"
    run(*pybabel, "extract", "-k", "tr", "-k", "trn:1,2", "-o", template, GUI)
    with template.open("rb") as file:
        catalogue = read_po(file, locale="fr")
    catalogue.locale, catalogue.fuzzy = "fr", False
    for message in filter(lambda message: message.id, catalogue):
        forms = message.id
        message.string = tuple(f"«{f}»" for f in forms) if message.pluralizable else f"«{forms}»"
    (folder := tmp_path / "fr" / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "vade.po").open("wb") as file:
        write_po(file, catalogue)
    run(*pybabel, "compile", "-D", "vade", "-d", tmp_path)

    shown = run("-c", SHOW, tmp_path, LANGUAGE="fr_CD", LC_ALL="fr_CD.UTF-8", PYTHONUTF8="1")
    words = set(shown.splitlines()) - {"", "Vade"}
    assert {"«Settings»", "«Add files…»", "«0 document»"} <= words  # French has one for none.
    assert all(text.startswith("«") for text in words)
