"""The zip package in which Word, PowerPoint, Excel and OpenDocument keep their parts."""

import posixpath
import zipfile
from urllib.parse import unquote

from lxml import etree
from lxml.etree import _Element as Element

from vade.errors import ReadError
from vade.readers import safe_xml
from vade.readers.markup.elements import drop_all, spell_maths
from vade.readers.source import read_member
from vade.translation import tr_later

TRUE = ("1", "true")
"""The ways in which an attribute says yes."""


class Package:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._names = {name.lower(): name for name in archive.namelist()}
        self._shared: dict[str, Element] = {}

    def main(self, root: str) -> tuple[str, Element]:
        """The name and content of the part that the others hang from."""
        for name in self.related("", "officeDocument").values():
            if (part := self.part(name)).tag == root:
                return name, part
        raise ReadError(
            tr_later("It is not the kind of Office file that its name says. Save a new copy.")
        )

    def part(self, name: str) -> Element:
        """A part that is missing is empty."""
        if name.lower() not in self._names:
            return etree.Element("missing")
        root = safe_xml.parse(read_member(self._archive, self._names[name.lower()]))
        # A text box or an equation is stored twice, the second time for older programs.
        drop_all(root, root.iter("Fallback"))
        spell_maths(root)
        return root

    def shared(self, name: str) -> Element:
        """A part that many others refer to, and that nobody edits."""
        if name not in self._shared:
            self._shared[name] = self.part(name)
        return self._shared[name]

    def data(self, name: str) -> bytes:
        held = self._names.get(name.lower())
        return read_member(self._archive, held) if held else b""

    def related(self, name: str, kind: str) -> dict[str, str]:
        """The names of the parts of one kind that a part refers to, by id."""
        folder, file = posixpath.split(name)
        return {
            link.get("Id", ""): posixpath.normpath(
                posixpath.join(folder, unquote(link.get("Target", "")))
            ).lstrip("/")
            for link in self.part(posixpath.join(folder, "_rels", f"{file}.rels"))
            if link.get("Type", "").endswith(f"/{kind}") and link.get("TargetMode") != "External"
        }

    def only(self, name: str, kind: str) -> Element:
        return self.part(next(iter(self.related(name, kind).values()), ""))


def link_id(element: Element) -> str:
    return next((value for key, value in element.items() if key.endswith("relationships}id")), "")


def is_on(switch: Element | None) -> bool:
    return switch is not None and safe_xml.attribute(switch, "val") not in (
        "0",
        "false",
        "off",
        "none",
    )


def whole_number(text: str | None, default: int = 0) -> int:
    return int(text) if text and len(text) < 12 and text.removeprefix("-").isdecimal() else default
