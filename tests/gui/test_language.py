"""The window's words in French, Spanish and Portuguese."""

import ast
import os
import re
import runpy
import subprocess
import sys
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator

from vade.gui import language
from vade.translation import retold, tr, trn

ROOT = Path(__file__).parents[2]
GUI = ROOT / "app" / "vade" / "gui"
TOOL = SimpleNamespace(**runpy.run_path(str(ROOT / "packaging" / "translate.py")))
KEYED = {
    **dict.fromkeys(("QKeySequence", "setShortcut", "go", "icon", "get", "findData"), (0,)),
    **dict.fromkeys(("setting", "set_setting", "setProperty", "startswith", "endswith"), (0, 1)),
    "shortcut": (1,),
}
"""The calls that take a key or a name in code, and which of their arguments those are."""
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
            exempt.update(texts := node.args[:2])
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


def calls(node):
    return [part for part in ast.walk(node) if called(part) in ("tr", "trn", "tr_later")]


def misused(source, in_window):
    """Translations that would be made too early, or that something other than a reader reads."""
    tree, faults = ast.parse(source), []
    at_each_call = set()
    for node in ast.walk(tree):
        keys = []
        match node:
            case ast.FunctionDef(decorator_list=wrappers, body=body):
                if not any(re.match(r"(lru_)?cache\b", ast.unparse(one)) for one in wrappers):
                    at_each_call.update(call for line in body for call in calls(line))
            case ast.Lambda(body=body):
                at_each_call.update(calls(body))
            case ast.Compare():
                keys = [node.left, *node.comparators]
            case ast.Subscript():
                keys = [node.slice]
            case ast.Call() if called(node) in KEYED:
                keys = [part for at, part in enumerate(node.args) if at in KEYED[called(node)]]
        faults += [key for key in keys if called(key) in ("tr", "trn")]
    for call in calls(tree):
        early = call not in at_each_call and not in_window and called(call) != "tr_later"
        text = getattr(call.args[0], "value", None)
        if early or type(text) is not str or re.fullmatch(r"((Ctrl|Alt|Shift)\+)+\S+|F\d+", text):
            faults.append(call)
    return [f"{fault.lineno}: {ast.unparse(fault)}" for fault in faults]


def test_only_words_for_a_reader_are_translated_and_none_before_the_language_is_chosen():
    found = {
        path.name: faults
        for path in GUI.parent.rglob("*.py")
        if (faults := misused(path.read_text("utf-8"), GUI in path.parents))
    }
    assert found == {}


@pytest.mark.parametrize(
    "slip",
    [
        'STAGE = tr("Reading")',
        'def f(stage=tr("Reading")): pass',
        '@cache\ndef f(): return tr("Reading")',
        'def f(): shortcut(self, tr("Del"), go)',
        'def f(): return tr("Ctrl+K")',
        'def f(): return tabs[tr("Ask")]',
        'def f(): return stage == tr("Reading")',
        "def f(): return tr(stage)",
    ],
)
def test_the_search_for_misuse_finds_each_kind(slip):
    assert len(misused(slip, in_window=False)) == 1
    assert misused('A = tr_later("Late")\ndef f(): return tr("Now")', in_window=False) == []


@pytest.fixture(scope="module")
def wanted():
    return TOOL.in_source()


def test_qt_finds_every_text_that_the_source_asks_to_have_translated(wanted):
    """It misses one within an f-string."""
    trees = (ast.parse(path.read_text("utf-8")) for path in GUI.parent.rglob("*.py"))
    asked = {(c.args[0].value, called(c) == "trn") for tree in trees for c in calls(tree)}
    assert asked == {(one.findtext("source"), bool(one.get("numerus"))) for one in wanted.values()}


@pytest.mark.parametrize("code", TOOL.LOCALES)
def test_no_translation_is_missing_unfinished_stale_or_has_other_names(wanted, code):
    faults = list(TOOL.faults(wanted, language.CATALOGUES / f"vade_{code}.ts"))
    assert faults[:20] == [], f"{len(faults)} in all. Run packaging/translate.py --todo."


@pytest.mark.parametrize("code", TOOL.LOCALES)
def test_the_compiled_catalogue_says_what_its_source_does(code):
    file, compiled = language.CATALOGUES / f"vade_{code}.ts", QTranslator()
    compiled.load(str(file.with_suffix(".qm")))
    for one in filter(TOOL.is_finished, ElementTree.parse(file).iter("message")):
        key = "", one.findtext("source"), one.findtext("comment", "")
        said = [compiled.translate(*key, n) for n in ((1, 2) if one.get("numerus") else (-1,))]
        assert said == [form.text for form in TOOL.forms(one)], "Run packaging/translate.py."


FRENCH = {
    'tr("Check")': "Vérification",
    'tr("Check", "verb")': "Vérifier",
    'tr("Add files…")': "Ajouter des fichiers…",
    'trn("{n} page", "{n} pages", n)': ["{n} feuille", "{n} feuilles"],
    'tr("{a} to {b}")': "de {a} à {b}",
    'tr_later("It is empty.")': "Il est vide.",
    'tr_later("{file} cannot be read at all. {why}")': "{file} est illisible. {why}",
}


@pytest.fixture
def french(tmp_path, monkeypatch):
    """A small catalogue, made as a translator makes one."""
    (tmp_path / "words.py").write_text("\n".join(FRENCH), "utf-8")
    TOOL.extract("-ts", file := tmp_path / "vade_fr.ts", source=tmp_path)
    ids = TOOL.in_source(tmp_path)
    lines = [{"id": id, "fr": text} for id, text in zip(ids, FRENCH.values(), strict=True)]
    assert list(TOOL.add(file, "fr", lines)) == []
    TOOL.qt("lrelease", file)
    monkeypatch.setattr(language, "CATALOGUES", tmp_path)
    language.speak("fr")
    yield SimpleNamespace(file=file, ids=ids)
    language.speak("en")


def test_words_counts_dates_and_stored_reasons_follow_the_language(french):
    said = tr("Check"), tr("Check", "verb"), tr("Add files…"), tr("Unknown")
    assert said == ("Vérification", "Vérifier", "Ajouter des fichiers…", "Unknown")
    counts = [trn("{n} page", "{n} pages", n) for n in (0, 1, 1250)]
    assert counts == ["0 feuille", "1 feuille", "1\u202f250 feuilles"]
    assert language.dated(datetime(2024, 8, 3, 9, 5)) == "3 août 2024, 09:05"
    stored = "{a}.pdf cannot be read at all. It is empty."
    assert retold(stored) == "{a}.pdf est illisible. Il est vide."
    assert retold("Go to bed") == "Go to bed"
    language.speak("en")
    assert (tr("Check"), retold(stored)) == ("Check", stored)


def test_each_fault_of_a_catalogue_is_found_and_a_bad_translation_is_refused(french):
    pages, span = list(french.ids)[3:5]
    bad = [{"id": span, "fr": "de {a}"}, {"id": pages, "fr": "{n} p."}, {"id": "0", "fr": "Non"}]
    assert len(list(TOOL.add(french.file, "fr", bad))) == 3
    assert list(TOOL.faults(french.ids, french.file)) == []
    text = french.file.read_text("utf-8").replace("à {b}", "à {c}").replace("files…", "them")
    french.file.write_text(text.replace(">Vérifier", ' type="unfinished">Vérifier'), "utf-8")
    assert sorted(TOOL.faults(french.ids, french.file)) == [
        "'Add files…' is missing",
        "'Add them' is stale",
        "'Check' is unfinished",
        "'{a} to {b}' has other {names} than the English",
    ]


def test_the_choice_in_settings_waits_for_the_next_start_and_says_so(empty):
    language.speak("en")
    empty.press("Ctrl+8")
    options = empty.window.settings.language.options
    assert "made by a model" in empty.text()
    for code, waits in ("es", True), ("", False):
        options.setCurrentIndex(options.findData(code))
        empty.settle()
        assert (language.chosen(), "next time you start" in empty.text()) == (code, waits)


START = """
import sys, types
from PySide6.QtCore import QCoreApplication
from vade import gui
from vade.gui import language

def look(*_):
    app = QCoreApplication([])
    language.translate_qt(app)
    print(language.spoken(), app.translate("QPlatformTheme", "Cancel"))

sys.modules["vade.gui.app"] = types.SimpleNamespace(run=look)
gui.run()
"""


def python(*arguments, **environment):
    environment = {**os.environ, "PYTHONUTF8": "1", **environment}
    command = [sys.executable, "-c", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


@pytest.mark.skipif(sys.platform != "linux", reason="Only there is the language a variable")
@pytest.mark.parametrize(
    "system, choice, said",
    [
        ("fr_CD", "", "fr Annuler"),
        ("sw_TZ:pt_MZ", "", "pt Cancelar"),
        ("de_DE", "", "en Cancel"),
        ("fr_FR", "es", "es Cancelar"),
        ("fr_FR", "en", "en Cancel"),
    ],
)
def test_the_window_and_qt_follow_the_system_unless_a_language_was_chosen(system, choice, said):
    language.choose(choice)
    assert python(START, LANGUAGE=system, LC_ALL=f"{system[:5]}.UTF-8") == said


TOUR = """
import sys, pytest
from vade.gui import language
language.speak(sys.argv[1])
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", sys.argv[2]]))
"""


@pytest.mark.parametrize("code", TOOL.LOCALES)
def test_nothing_is_clipped_in_another_language(code):
    """In a process of its own, as the window's constants are translated when they are imported."""
    tour = "tests/gui/test_access.py::test_nothing_is_clipped_in_any_screen_or_dialog_of_a_laptop"
    assert "1 passed" in python(TOUR, code, tour)


def test_what_the_core_words_is_french_in_a_french_window():
    assert "1 passed" in python(TOUR, "fr", "tests/gui/in_french.py")
