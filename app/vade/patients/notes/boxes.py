"""The tick boxes of a form. What is left unticked is printed there, but not said."""

import re

_BOX = re.compile(r"(?P<empty>[☐□]|\[ {0,2}\])|[☒☑]|\[[xX✓✔]\]")
_YES_OR_NO = re.compile(r"\b(?:yes|no|y|n)\s*\Z", re.IGNORECASE)
_NEXT_FIELD = re.compile(r"[|;]|(?<=\w)\s{2}|\w+:|\Z")


def without_unticked(text: str) -> str:
    """With spaces for the boxes and for the empty ones' labels, so that offsets hold."""
    return re.sub(r".+", lambda line: _line(line[0]), text)


def _line(line: str) -> str:
    boxes, letters = list(_BOX.finditer(line)), list(line)
    trailing = bool(boxes) and not line[boxes[-1].end() :].strip(" .|\t")
    edges = [0, *(edge for box in boxes for edge in box.span()), len(line)]
    for box, before, after in zip(boxes, edges[::2], edges[3::2], strict=False):
        start, end = box.span()
        if box["empty"] and trailing:
            answer = _YES_OR_NO.search(line, before, start)
            heading = line.rfind(":", before, len(line[:start].rstrip(": ")))
            start = answer.start() if answer else max(before, heading + 1)
        elif box["empty"]:
            field = _NEXT_FIELD.search(line, end, after)
            end = field.start() if field else after
        letters[start:end] = " " * (end - start)
    return "".join(letters)
