"""The tick boxes of a form. What is left unticked is printed there, but not said."""

import re

from vade.workspaces.patients.notes.wording import form

_BOX = re.compile(r"(?P<empty>[☐□◻]|\[ {0,2}\])|[☒☑]|\[[xX✓✔]\]")
_MARK = re.compile(r"[✓✔✗✘]|(?<=\| )[xX]\b")
_YES_OR_NO = r"\b(?:<yes>|<no>|y|n)\s*\Z"
_NEXT_FIELD = re.compile(r"[|;]|(?<=\w)\s{2}|\w+:|\Z")


def without_unticked(text: str, language: str) -> str:
    """With spaces for the boxes and for the empty ones' labels, so that offsets hold."""
    lines: list[str] = []
    heads: list[str] = []
    for line in text.split("\n"):
        cells = [_answer(cell.strip(), language) for cell in line.split("|")]
        heads = cells if {"yes", "no"} <= {*cells} else heads if len(cells) == len(heads) else []
        answer = cells[heads.index("yes")] if heads and heads is not cells else None
        if answer is not None and (_BOX.search(line) or _MARK.search(line)):
            # Under "Yes | No", a row holds only if its mark is in the first of those.
            said = answer and not ((box := _BOX.match(answer)) and box["empty"])
            line = _MARK.sub(_blank, _BOX.sub(_blank, line)) if said else " " * len(line)
        elif heads is cells and lines and lines[-1].endswith(":"):
            line = " " * len(line)
        lines.append(_line(line, language))
    return "\n".join(lines)


def _answer(cell: str, language: str) -> str:
    return next((one for one in ("yes", "no") if form(f"<{one}>", language).fullmatch(cell)), cell)


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _line(line: str, language: str) -> str:
    boxes, letters = list(_BOX.finditer(line)), list(line)
    trailing = bool(boxes) and not line[boxes[-1].end() :].strip(" .|\t")
    edges = [0, *(edge for box in boxes for edge in box.span()), len(line)]
    for box, before, after in zip(boxes, edges[::2], edges[3::2], strict=False):
        start, end = box.span()
        if box["empty"] and trailing:
            answer = form(_YES_OR_NO, language).search(line, before, start)
            heading = line.rfind(":", before, len(line[:start].rstrip(": ")))
            start = answer.start() if answer else max(before, heading + 1)
        elif box["empty"]:
            # In a table, the label has the next cell.
            label = after - len(line[end:after].lstrip(" |\t"))
            field = _NEXT_FIELD.search(line, label, after)
            end = field.start() if field else after
        letters[start:end] = " " * (end - start)
    return "".join(letters)
