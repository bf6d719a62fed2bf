"""A document as the statements that two editions are compared by: sentences and table rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from vade.clinical.context import Context
from vade.clinical.lists import pattern, wording
from vade.clinical.quantities.frequencies import Said
from vade.clinical.quantities.numerals import DIGITS, Doubt, meanings, numeral
from vade.clinical.quantities.routes import routes
from vade.clinical.quantities.units import DOSE_UNITS, units_named
from vade.clinical.reading import read
from vade.clinical.sentences import sentences
from vade.clinical.terms import fold
from vade.document import CELL, Block, Kind, Location

# Words, numbers and the signs that change a dose. A dash counts only between numbers.
_TOKEN = re.compile(
    rf"(?!(?<=[^\W\d])\.){DIGITS}"
    r"|[^\W\d_⁰¹²³⁴-⁹½¼¾]+|(?<=m)²|[<>≤≥=+±×%/↑↓✓✔✗✘]|(?<=\d) ?[-‐‑–—] ?(?=\d)|(?<![\w])[-−](?=\d)"
    r"|(?<=10)[⁻⁰¹²³⁴-⁹]+"
)
_DIVISIONS = "tableau|tabe?la|[cq]uadro|figura|encadré|chapitre|capítulo|sección|seção|annexe|anexo"
# "6.2.1 Access", "Table 3:", "(a)". A number before a unit is a value: "2.5 mg", "10 Years".
_NUMBERING = re.compile(
    rf"(?:(?i:table|figure|fig\.|box|section|chapter|annex|appendix|{_DIVISIONS})"
    r" \d+(?:[.-]\d+)*[.:]?"
    r"|\d{1,2}(?:\.\d{1,2})+\.?|\(?(?:\d{1,2}|[a-z])[.)]) (?=[^\W\d_a-z])"
)
_HEADING_NUMBER = re.compile(r"\d{1,2} (?=[A-Z])")
_POINTER = re.compile(
    rf"(?i:\b(?:sections?|tables?|figures?|chapters?|annex|pages?|pp?\.|p[áa]ginas?|{_DIVISIONS})"
    r" ?\d+(?:\.\d+)*)"
    r"|\[\d+(?:[,–-] ?\d+)*\]"
)
# Where a name ends and remarks on it begin: "morphine* Alternatives: ...".
_REMARK = re.compile(r" [*†‡]+(?= ?\w)|(?<=[a-z*†‡)\]]) (?=[A-Z][a-z]+ [a-z])")
_MARK = re.compile(r"(?<!\S)[a-z](?!\S)|\[\w\]")
_LABEL = re.compile(r"\b(?:\d+(?:st|nd|rd|th)|[A-Z]+\d+[A-Z]+)\b")

Key = tuple[str, ...]
Span = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Statement:
    at: Location
    block: Block
    text: str
    key: Key
    """Its words and signs, without what only typesetting or renumbering changes."""
    spans: tuple[Span, ...]
    """Where in `text` each part of `key` is."""
    section: tuple[Key, ...]
    language: str
    subject: Key
    """What a row's first cell names."""
    implied: Key = ()
    """The subject of a row that leaves it to the row above."""

    @property
    def words(self) -> Key:
        return self.implied + self.key

    @property
    def terms(self) -> tuple[list[str], list[Span]]:
        """Its key and spans with each number and its unit as one, so that both are marked."""
        terms: list[str] = []
        spans: list[Span] = []
        for word, (start, end) in zip(self.key, self.spans, strict=True):
            if terms and terms[-1][-1].isdigit() and units_named(word, self.language):
                word, start = f"{terms.pop()} {word}", spans.pop()[0]
            terms.append(word)
            spans.append((start, end))
        return terms, spans

    @cached_property
    def has_dose(self) -> bool:
        """A table may give the unit only in its heads."""
        units = [
            quantity.unit
            for quantity in read(self.text, Context(language=self.language)).quantities
        ]
        units += [unit for head in self.block.heads for unit, _ in units_named(head, self.language)]
        strength = "%" in units and pattern("dosage_forms", self.language).search(self.text)
        return bool(strength) or any(map(_is_amount, units))

    @property
    def has_timing(self) -> bool:
        """Whether it says how often or how long, which a sentence beside the amount often does."""
        reading = read(self.text, Context(language=self.language))
        timed = any(found.unit.startswith(("minute", "times")) for found in reading.quantities)
        return timed or any(found.said is not Said.TIME_OF_DAY for found in reading.frequencies)

    @property
    def regimen(self) -> Key:
        """Its numbers, units, signs, routes and words of frequency, in order."""
        said = (word for word, _ in _tokens(_LABEL.sub(" ", self.text), self.language))
        return tuple(
            word for word in said if not word.isalpha() or _is_regimen(word, self.language)
        )


@lru_cache(maxsize=50_000)
def _is_regimen(word: str, language: str) -> bool:
    limits = wording("editions", "limits", language=language)
    listed = bool(limits.fullmatch(word)) or word in meanings("times", language)
    reading = read(word, Context(language=language))
    return listed or bool(
        units_named(word, language)
        or reading.quantities
        or reading.frequencies
        or routes(word, language)
    )


def _is_amount(unit: str) -> bool:
    """Strengths ("125 mg/5 mL") count; laboratory values and clearances do not."""
    amount, *per = unit.split("/")
    return amount in DOSE_UNITS and not {"l", "dl", "min"} & set(per)


def _tokens(text: str, language: str, *, heading: bool = False) -> list[tuple[str, Span]]:
    number = _NUMBERING.match(text) or (heading and _HEADING_NUMBER.match(text))
    amounts = read(text[:40], Context(language=language)).quantities if number else ()
    if any(amount.unit and not amount.start for amount in amounts):
        number = None
    blanked = _POINTER.sub(lambda pointer: re.sub(r"[\d.,–-]", " ", pointer[0]), text)
    found = _TOKEN.finditer(blanked, number.end() if number else 0)
    return [(_plain(token[0], language), token.span()) for token in found]


@lru_cache(maxsize=50_000)
def _plain(token: str, language: str) -> str:
    if re.fullmatch(DIGITS, token):
        number, doubt = numeral(token, "", language)
        return token if doubt is Doubt.TWO_WAYS or "/" in token else f"{number:f}"
    return "-" if token.strip() in "-‐‑–—−" else fold(token).strip() or token


@lru_cache(maxsize=10_000)
def heading_key(text: str, language: str) -> Key:
    return tuple(word for word, _ in _tokens(text, language, heading=True))


def statements(blocks: Sequence[Block], language: str) -> Iterator[Statement]:
    """Contents, indexes and reference lists are left out."""
    context = Context(language=language)
    subject: Key = ()
    heads: tuple[str, ...] = ()
    for number, block in enumerate(blocks):
        if block.apparatus:
            continue
        whole = block.kind in (Kind.ROW, Kind.HEADING, Kind.CAPTION)
        # An empty first cell continues the one above it.
        stub = block.text.partition(CELL)[0] if block.kind is Kind.ROW else ""
        implied = subject if block.kind is Kind.ROW and not stub else ()
        subject = implied or heading_key(_MARK.sub("", _REMARK.split(stub)[0]), language)
        section = tuple(filter(None, (heading_key(step, language) for step in block.path)))
        if block.heads != heads and (tokens := _tokens(text := CELL.join(block.heads), language)):
            # Heads have no place of their own, so they open at their first row.
            key, spans = zip(*tokens, strict=True)
            yield Statement(
                Location(number, 0, len(block.text)), block, text, key, spans, section, language, ()
            )
        heads = block.heads
        for start, end in [(0, len(block.text))] if whole else sentences(block.text, context):
            text = block.text[start:end]
            if tokens := _tokens(text, language, heading=block.kind is Kind.HEADING):
                key, spans = zip(*tokens, strict=True)
                at = Location(number, start, end)
                yield Statement(at, block, text, key, spans, section, language, subject, implied)
