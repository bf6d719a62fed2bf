"""What a document shows as a whole, against which each of its lines is judged."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from vade.document import Kind
from vade.readers.language import pattern, table
from vade.readers.tables.footnotes import footnote_mark
from vade.readers.tree.candidate import Candidate
from vade.readers.tree.listings import key, locate
from vade.readers.tree.numbering import number_of, sectional
from vade.readers.tree.part import CAPTION, Listed, Part, Style

LISTINGS = "bookmarks", "contents", "tags"


class Survey:
    def __init__(self, parts: Sequence[Part], listed: Listed) -> None:
        self.parts = parts
        self.printed: Counter[Style] = Counter()
        """How much of the running text is set in each style."""
        self.pages: dict[int, list[Part]] = defaultdict(list)
        for part in parts:
            self.pages[part.block.page or 0].append(part)
            if not (part.block.apparatus or part.inset):
                self.printed[part.style] += len(part.text) * (3 if part.lines > 1 else 1)
        self.body = max(self.printed, key=self.printed.__getitem__, default=Style(0))
        self.heads: dict[int, set[str]] = defaultdict(set)
        """The letters of each page's running heads, but for those that name the whole document."""
        running = [(key(entry.text), entry.page) for entry in listed.get("heads", ())]
        uses = Counter(text for text, _ in running)
        for text, page in running:
            if len(text) > 3 and uses[text] < 0.4 * len(self.pages):
                self.heads[page].add(text)
        listings = {n: locate(listed.get(n, ()), parts, exact=n != "contents") for n in LISTINGS}
        self.candidates = [
            Candidate(part, at, number_of(part.text))
            for at, part in enumerate(parts)
            if part.level is not None or _is_shaped_like_a_heading(part)
        ]
        for place in sectional([candidate.number for candidate in self.candidates]):
            self.candidates[place].sectional = True
        for one in self.candidates:
            for name, (levels, ends) in listings.items():
                if one.part in levels:
                    one.listed[name] = levels[one.part]
                if one.part in ends and name != "tags":
                    one.last_page = min(one.last_page, ends[one.part])
        self.uses = Counter(candidate.key for candidate in self.candidates)

    def is_running_head(self, candidate: Candidate, page: int) -> bool:
        """Whether its words stand at the edge of this page or the next, which may face it."""
        heads = (head for near in (page, page + 1) for head in self.heads.get(near, ()))
        return len(candidate.key) > 3 and any(candidate.key[:30] in head for head in heads)


def _is_shaped_like_a_heading(part: Part) -> bool:
    text = part.text
    if len(text) > 220 or part.lines > 4 or text.count(",") > 5 or part.block.apparatus:
        return False
    if part.inset and part.block.kind is not Kind.HEADING:
        return False
    if not re.search(r"[^\W\d]{2}", text) or pattern("grades").match(text):
        return False
    if any(text.casefold() in words for words in table("headings")["divisions"].values()):
        return False
    return not (CAPTION.match(text) or (footnote_mark(text) and not text[0].isalpha()))
