"""The formatting that applies to a Word paragraph or run, once its styles are followed."""

from collections.abc import Iterator

from lxml.etree import _Element as Element

from vade.readers.office import whole_number
from vade.readers.safe_xml import attribute

Properties = dict[str, Element]


def value(properties: Properties, name: str) -> str:
    return attribute(properties.get(name), "val")


class Styles:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = {attribute(style, "styleId"): style for style in styles.iter("style")}
        self._inherited: dict[tuple[str, str], Properties] = {}
        schemes = {attribute(s, "abstractNumId"): s for s in numbering.iter("abstractNum")}
        self._indents = {
            (attribute(number, "numId"), attribute(level, "ilvl")): level.find("pPr/ind")
            for number in numbering.iter("num")
            for level in schemes.get(attribute(number.find("abstractNumId"), "val"), ())
        }

    def name(self, paragraph: Element) -> str:
        """In English whatever Word's language, unlike the style's id."""
        key = attribute(paragraph.find("pPr/pStyle"), "val")
        style = self._styles.get(key)
        return (key if style is None else attribute(style.find("name"), "val")).lower()

    def of_paragraph(self, paragraph: Element) -> Properties:
        inherited = self._of_style(attribute(paragraph.find("pPr/pStyle"), "val"), "pPr")
        return inherited | _own(paragraph, "pPr")

    def of_run(self, run: Element, paragraph: Element) -> Properties:
        return (
            self._of_style(attribute(paragraph.find("pPr/pStyle"), "val"), "rPr")
            | self._of_style(attribute(run.find("rPr/rStyle"), "val"), "rPr")
            | _own(run, "rPr")
        )

    def list_depth(self, paragraph: Element) -> int | None:
        """By indentation, since a sub-list is often a list of its own at level 0."""
        properties = self.of_paragraph(paragraph)
        if (listed := properties.get("numPr")) is None:
            return None
        number, level = (attribute(listed.find(tag), "val", "0") for tag in ("numId", "ilvl"))
        if number == "0":
            return None
        indents = (paragraph.find("pPr/ind"), self._indents.get((number, level)))
        stated = (attribute(indent, side) for indent in indents for side in ("left", "start"))
        left = whole_number(next(filter(None, stated), ""))
        return max(0, round(left / 180)) + 2 * whole_number(level)

    def _of_style(self, key: str, kind: str) -> Properties:
        if (key, kind) not in self._inherited:
            found: Properties = {}
            for style in self._ancestry(key):
                found = _own(style, kind) | found
            self._inherited[key, kind] = found
        return self._inherited[key, kind]

    def _ancestry(self, key: str) -> Iterator[Element]:
        seen = set()
        while key in self._styles and key not in seen:
            seen.add(key)
            yield self._styles[key]
            key = attribute(self._styles[key].find("basedOn"), "val")


def _own(element: Element, kind: str) -> Properties:
    return {str(child.tag): child for child in element.iterfind(f"{kind}/*")}
