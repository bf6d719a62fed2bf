"""Brings the .ts files in resources/locale up to date with the source, and compiles them.

--todo prints a line of JSON for each text that lacks a translation:
    {"id": "5c0e21aa", "at": "gui/desk.py:12", "en": "Stop"}
--add takes files of such lines with the translations, which replace any earlier ones:
    {"id": "5c0e21aa", "fr": "Arrêter", "es": "Detener", "pt": "Parar"}
A text with a plural is a list: singular, plural.
"""

import argparse
import hashlib
import json
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from tempfile import TemporaryDirectory
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

ROOT = Path(__file__).resolve().parents[1]
SOURCE, CATALOGUES = ROOT / "app" / "vade", ROOT / "resources" / "locale"
# The locale decides the plural rule. Brazil's, "0 documento", is wrong everywhere else.
LOCALES = {"fr": "fr", "es": "es", "pt": "pt_PT"}


def qt(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def extract(*arguments: str | Path, source: Path = SOURCE) -> None:
    names = "-tr-function-alias", "tr+=trn,tr+=tr_later", "-extensions", "py"
    guesses = "-disable-heuristic", "sametext", "-disable-heuristic", "similartext"
    qt("lupdate", *names, *guesses, "-no-obsolete", "-source-language", "en", source, *arguments)


def messages(root: Element) -> dict[str, Element]:
    def identify(message: Element) -> str:
        key = f"{message.findtext('source')}\0{message.findtext('comment', '')}"
        return hashlib.sha256(key.encode()).hexdigest()[:8]

    return {identify(message): message for message in root.iter("message")}


def in_source(source: Path = SOURCE) -> dict[str, Element]:
    """Each with the places where it stands, which the catalogues omit to keep their diffs small."""
    with TemporaryDirectory() as folder:
        extract("-ts", file := Path(folder, "source_en.ts"), source=source)
        found = messages(ElementTree.parse(file).getroot())
        for place in (place for one in found.values() for place in one.iter("location")):
            path = Path(folder, place.attrib["filename"]).resolve().relative_to(source.resolve())
            place.text = f"{path.as_posix()}:{place.get('line')}"
    return found


def english(message: Element) -> list[str]:
    """`trn` gives its plural where Qt expects a comment."""
    tags = ("source", "comment") if message.get("numerus") else ("source",)
    return [message.findtext(tag, "") for tag in tags]


def forms(message: Element) -> list[Element]:
    return message.findall("translation/numerusform") or message.findall("translation")


def names(text: str) -> set[tuple[str | None, ...]]:
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def fault(message: Element, texts: list[str]) -> str:
    sources = english(message)
    if len(texts) != len(sources):
        return "needs a singular and a plural" if sources[1:] else "needs one text"
    if not all(isinstance(text, str) and text.strip() for text in texts):
        return "is unfinished"
    try:
        wanted, given = list(map(names, sources)), list(map(names, texts))
    except ValueError:
        return "has an unmatched brace"
    # French has the singular for none as well, so it may need the number where English does not.
    if not all(own <= got <= set().union(*wanted) for own, got in zip(wanted, given, strict=True)):
        return "has other {names} than the English"
    return ""


def is_finished(message: Element) -> bool:
    return message.find("translation[@type]") is None


def faults(wanted: dict[str, Element], file: Path) -> Iterator[str]:
    have = messages(ElementTree.parse(file).getroot())
    for id, message in (wanted | have).items():
        if id not in have or id not in wanted:
            why = "is stale" if id in have else "is missing"
        elif not is_finished(message):
            why = "is unfinished"
        else:
            why = fault(message, [form.text or "" for form in forms(message)])
        if why:
            yield f"{english(message)[0]!r} {why}"


def add(file: Path, code: str, lines: list[dict[str, str | list[str]]]) -> Iterator[str]:
    """Yields why a line was refused. The others are kept."""
    tree = ElementTree.parse(file)
    have = messages(tree.getroot())
    for line in (line for line in lines if code in line):
        given, message = line[code], have.get(str(line.get("id")))
        texts = given if isinstance(given, list) else [given]
        if why := "is not in the source" if message is None else fault(message, texts):
            yield f"{line.get('id')} in {code} {why}"
            continue
        message.findall("translation")[0].attrib.clear()
        for form, text in zip(forms(message), texts, strict=True):
            form.text = text
    tree.write(file, "utf-8")


def read_lines(file: Path) -> Iterator[dict[str, str | list[str]]]:
    for number, line in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        try:
            if line.strip():
                yield dict(json.loads(line))
        except (ValueError, TypeError) as error:
            sys.exit(f"Line {number} of {file} is not an object in JSON: {error}")


def print_todo(unfinished: set[str], under: str) -> None:
    for id, message in in_source().items():
        places = [place.text or "" for place in message.iter("location")]
        if id in unfinished and (at := [place for place in places if place.startswith(under)]):
            texts = english(message)
            line = {"id": id, "at": at[0], "en": texts if texts[1:] else texts[0]}
            hints = message.findtext("extracomment"), not texts[1:] and message.findtext("comment")
            if hint := ". ".join(filter(None, hints)):
                line["meaning"] = hint
            print(json.dumps(line, ensure_ascii=False))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--todo", nargs="?", const="", metavar="PATH", help="such as gui/ask")
    parser.add_argument("--add", nargs="+", type=Path, default=[], metavar="FILE")
    arguments = parser.parse_args()
    lines = [line for file in arguments.add for line in read_lines(file)]
    files = {code: CATALOGUES / f"vade_{code}.ts" for code in LOCALES}
    tidily = "-locations", "none", "-sort-messages"
    for code, file in files.items():
        if not file.exists():
            extract(*tidily, "-target-language", LOCALES[code], "-ts", file)
    extract(*tidily, "-ts", *files.values())
    refused = [why for code, file in files.items() if lines for why in add(file, code, lines)]
    if lines:  # Back to Qt's layout.
        extract(*tidily, "-ts", *files.values())
    qt("lrelease", "-nounfinished", *files.values())
    every = (messages(ElementTree.parse(file).getroot()) for file in files.values())
    unfinished = {id for have in every for id in have if not is_finished(have[id])}
    if arguments.todo is not None:
        print_todo(unfinished, arguments.todo)
    print(*refused, f"Texts left to translate: {len(unfinished)}", sep="\n", file=sys.stderr)
    sys.exit(bool(refused))


if __name__ == "__main__":
    main()
