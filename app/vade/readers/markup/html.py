"""Web pages, without their navigation."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from lxml import etree
from lxml.etree import _Element as Element

from vade.clinical.lists import ENGLISH
from vade.document import Document, Provenance
from vade.errors import ReadError
from vade.readers.language import reading_in
from vade.readers.markup import css
from vade.readers.markup.elements import drop_all, spell_maths
from vade.readers.markup.walker import APPARATUS, ENDNOTES, HEADINGS, MARK, Walker, text_of
from vade.readers.provenance import caveats, description
from vade.readers.source import read_text
from vade.readers.tree import Tree
from vade.readers.type.inline import STRUCK, clean
from vade.readers.type.symbols import PICTURE, in_cell, pictured
from vade.readers.type.ticks import EMPTY, TICKED

_UNSEEN = frozenset(
    {"head", "script", "style", "template", "noscript", "svg", "iframe", "select", "textarea"}
    | {"dialog", "annotation", "annotation-xml", "nav"}
)
_HIDDEN = re.compile(
    r"display:\s*none|visibility:\s*(?:hidden|collapse)|mso-hide:\s*all", re.IGNORECASE
)
_VANISHING = re.compile(r"(?<![\w-])(?:font-size|opacity):\s*0(?:\.0+)?[a-z%]*\s*(?:;|$)", re.I)
_PANEL = re.compile(
    r"(?<![a-z])(?:tab(?!le)|accordion|collaps|panel|pane\b|toggle|expand)", re.IGNORECASE
)
_CHROME_ROLES = frozenset(
    {"navigation", "banner", "contentinfo", "search", "menu", "doc-pagebreak"}
)
_CHROME = re.compile(
    r"(?:site-|main-|top-|page-)?(?:nav|navbar|navigation|menu|breadcrumbs?)|navbox|skip-?link"
    r"|cookie-?(?:banner|notice|consent)|site-(?:header|footer)|mw-editsection|mw-cite-backlink"
    r"|footnote-backref|catlinks|pagebreak|headerlink"
)
_APPARATUS = re.compile(
    r"(?:doc-)?(?:toc|bibliography|index)|table-of-contents|references|ref-?list|landmarks"
)
_NOTE_MARK = re.compile(r"\[?(?:\d{1,3}|[a-z]|[*†‡§¶]+)\]?")


def read(path: Path, name: str) -> Iterator[Document]:
    yield document(parse(read_text(path, name)))


def parse(text: str, linked: css.Sheets = lambda _: None) -> Element:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    root = etree.fromstring(text.encode() or b" ", parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise ReadError(
            "Its markup is nested more than 256 deep, or holds 10 MB of text in one element. "
            "Print it to PDF and add that."
        )
    if root is None:
        return etree.Element("html")
    css.apply(root, linked)
    return root


def document(root: Element, stated: Provenance | None = None) -> Document:
    """`stated` is what the page's container says about it."""
    stated = description.merge(stated or Provenance(), _stated(root))
    tab = text_of(root.find("head/title"))
    banners = root.xpath("//header | //footer | //*[@role='banner']")
    framing = [tab, *(clean(text) for banner in banners for text in banner.itertext())]
    with reading_in(root.get("lang", ENGLISH)[:2].lower()):
        stated = replace(stated, caveat=stated.caveat or caveats.gravest(caveats.in_text(framing)))
    body = content(root)
    # Of several top headings none is the title, and each must stay in its blocks' paths.
    tops = [text_of(heading) for heading in body.iter("h1")]
    title = stated.title or (tops[0] if len(tops) == 1 else tab)
    tree = Tree(title)
    walk(body, tree)
    return description.complete(replace(stated, title=title), tree.blocks())


def walk(body: Element, tree: Tree) -> None:
    Walker(tree, _link_notes(body)).walk(body)


def content(root: Element) -> Element:
    """The part of a page that its reader came for."""
    mains = root.xpath("//main | //*[@role='main']")
    body: Element = mains[0] if len(mains) == 1 and text_of(mains[0]) else root
    unread, struck = [], []
    opened = {
        name.lstrip("#")
        for names in root.xpath("//@aria-controls | //@data-target | //@data-bs-target")
        for name in names.split()
    }
    for element in list(body.iterdescendants("*")):
        names = " ".join(element.get(key, "") for key in ("class", "id", "role", "epub:type"))
        words = names.lower().split()
        if element.tag == "input" and element.get("type", "").lower() in ("checkbox", "radio"):
            element.text = f" {EMPTY if element.get('checked') is None else TICKED} "
        if element.tag == "img":
            element.text = _picture(element)
        style, cell = element.get("style", "").lower(), element.tag in ("td", "th")
        if _is_unseen(element, opened):
            # Only a cell that is not laid out moves the rest of its row under other heads.
            if cell and element.get("hidden") is None and not re.search(r"display:\s*none", style):
                element.text, element[:] = "", []
            else:
                unread.append(element)
        elif element.tag in ("del", "s", "strike") or "line-through" in style:
            struck.append(element)
        elif not cell and _is_chrome(element, words, body is root):
            unread.append(element)
        elif "footnotes" in words or "doc-endnotes" in words:
            element.set(ENDNOTES, "")
        elif _is_apparatus(element, words):
            element.set(APPARATUS, "")
    for element in struck:
        _strike(element)
    drop_all(body, unread)
    spell_maths(body)
    return body


def _strike(element: Element) -> None:
    """Its cells and headings keep their places, or what is left would stand under others."""
    for part in element.iter("*"):
        part.text = STRUCK.text if (part.text or "").strip() else None
        if part is not element:
            part.tail = None


def _picture(image: Element) -> str:
    described = clean(image.get("alt") or image.get("title") or "")
    sign = pictured(described)
    if sign != PICTURE:
        return sign
    if "math" in image.get("class", ""):
        return "" if image.xpath("..//math") else f" {described} "
    holders = image.xpath("parent::*[self::td or self::th] | parent::*/parent::td")
    if holders and not any(map(str.strip, holders[0].itertext())):
        # A tick or a cross, without which its row would say less than it does.
        spacer = image.get("alt") == "" or len(holders[0].getparent()) == 1
        return "" if spacer else in_cell(described)
    return PICTURE


def _is_unseen(element: Element, opened: set[str]) -> bool:
    """`opened` are the ids of what a click reveals."""
    if element.tag in _UNSEEN:
        return True
    if element.tag == "button":
        # An accordion's headings are buttons.
        in_heading = next(element.iterancestors(*HEADINGS), None) is not None
        return element.get("aria-expanded") is None and not in_heading
    style = element.get("style", "")
    # A size of 0 on a wrapper only closes the gaps between its parts.
    vanishes = _VANISHING.search(style) and (element.text or "").strip()
    if element.get("hidden") is None and not (vanishes or _HIDDEN.search(style)):
        return False
    # A closed tab or accordion panel is content that is one click away.
    panel = element.get("role") in ("tabpanel", "region") or element.get("hidden") == "until-found"
    named = element.tag in ("div", "section") and _PANEL.search(element.get("class", ""))
    # A script reveals the whole page, and an equation is hidden beside its own picture.
    revealed = element.tag == "body" or element.xpath(".//main | math[../../img]")
    return not (panel or named or revealed or element.get("id") in opened)


def _is_chrome(element: Element, names: list[str], whole_page: bool) -> bool:
    if element.tag == "body" or element.tag in HEADINGS:
        return False
    named = element.get("role") in _CHROME_ROLES or any(map(_CHROME.fullmatch, names))
    framing = whole_page and element.tag in ("header", "footer")
    if named or (framing and next(element.iterancestors("article", "section"), None) is None):
        return element.find(".//h1") is None
    return False


def _is_apparatus(element: Element, names: list[str]) -> bool:
    if element.tag in ("ul", "ol") and len(element) > 2:
        linked = sum(len(text_of(link)) for link in element.iterfind(".//a[@href]"))
        if linked > 0.9 * len(text_of(element).replace(" • ", "")):
            return True
    named = element.tag != "body" and any(map(_APPARATUS.fullmatch, names))
    return named and element.find(".//h1") is None


def _link_notes(body: Element) -> dict[str, str]:
    """Marks the links that cite, and returns the footnotes among their targets by id."""
    targets = {element.get("id"): element for element in body.iterfind(".//*[@id]")}
    notes = {}
    for link in body.iterfind(".//a[@href]"):
        key = link.get("href", "").partition("#")[2]
        target, parent = targets.get(key), link.getparent()
        raised = link.find("sup") is not None or (parent is not None and parent.tag == "sup")
        named = re.search(r"note|fn|ref|cite", key + link.get("epub:type", ""), re.IGNORECASE)
        if key and (raised or named) and _NOTE_MARK.fullmatch("".join(link.itertext()).strip()):
            link.set(MARK, key)
            if target is not None and not target.xpath(f"ancestor-or-self::*[@{APPARATUS}]"):
                holder = target.getparent() if target.tag in ("a", "sup") else target
                if key not in notes and len(note := text_of(holder)) < 1500:
                    notes[key] = note
    return notes


def _stated(root: Element) -> Provenance:
    values: dict[str, list[str]] = {}
    for meta in root.iter("meta"):
        key = (meta.get("name") or meta.get("property") or "").lower().replace("dcterms.", "dc.")
        if value := clean(meta.get("content", "")):
            values.setdefault(key, []).append(value)

    def first(*keys: str) -> list[str]:
        return next((values[key] for key in keys if key in values), [""])

    dates = ("citation_publication_date", "citation_date", "dc.issued", "dc.date")
    return Provenance(
        title=first("citation_title", "dc.title")[0],
        publisher=first(
            "citation_journal_title", "citation_publisher", "dc.publisher", "og:site_name"
        )[0],
        authors=tuple(filter(None, first("citation_author", "dc.creator", "author"))),
        date=description.date(first(*dates, "article:published_time")[0]),
        doi=description.doi(first("citation_doi", "dc.identifier")[0]),
        pmid=first("citation_pmid")[0],
    )
