"""Where a text's sentences begin and end."""

import re

from vade.clinical.lists import word_list

_STOP = re.compile(r"""[.!?。][)\]”"’]*(?:[⁰¹²³⁴⁵⁶⁷⁸⁹⁻,*†‡]+|(?: ?\[[\d,–\- ]+\])+)?\s+(?=\S)""")


def sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence. There is always at least one."""
    spans = []
    start = 0
    for stop in _STOP.finditer(text):
        word = text[max(start, stop.start() - 12) : stop.start()].rpartition(" ")[2].lstrip("([")
        initial = len(word) == 1 and word.isupper() and len(text[start : stop.start()]) < 3
        counter = word.replace(".", "").isdigit() and stop.start() - start == len(word)
        if text[stop.end()].islower() or initial or counter:
            continue
        if word.lower() not in word_list("not_sentence_ends"):
            spans.append((start, stop.start() + len(stop[0].rstrip())))
            start = stop.end()
    return [*spans, (start, len(text))]
