import pytest

from vade import Vade
from vade.answer.answer import Answer, Status
from vade.answer.safety.safety_notes import guarded
from vade.library.records import Filters
from vade.readers.passages import cut
from vade.search.quoting import quote
from vade.search.section import Section


class Shelf:
    """Answers with a chosen passage, so that these tests do not depend on ranking."""

    def __init__(self, folder):
        self.folder, self.vade, self._ids = folder, Vade(folder / "library", folder / "none"), {}

    def add(self, pages):
        """Importing starts a process, so a test file's pages go in together."""
        files = {self.folder / f"page{len(self._ids) + n}.md": p for n, p in enumerate(pages)}
        for file, page in files.items():
            file.write_text(page if page.startswith("# ") else f"# Formulary\n\n{page}", "utf-8")
        assert not self.vade.add(files).failed
        ids = {entry.file: entry.id for entry in self.vade.library.entries()}
        self._ids |= {page: ids[file.name] for file, page in files.items() if file.name in ids}

    def quoted(self, page, words):
        library = self.vade.library
        entry = library.entry(self._ids[page])
        passage = next(p for p in cut(library.blocks(entry.id)) if words in p.text)
        return quote(library, entry, passage)

    def answer(self, question, *quotes, pages=(), strength=""):
        status = Status.ANSWERED if quotes else Status.NOT_FOUND
        sections = tuple(Section.of(dict([one])) for one in enumerate(quotes))
        answer = Answer(question, status, self.vade.read(question), quotes, sections=sections)
        filters = Filters(documents=tuple(self._ids[page] for page in pages))
        return guarded(answer, self.vade.library, self.vade.vocabulary, filters, strength)

    def ask(self, page, question, words="kg", strength=""):
        return self.answer(question, self.quoted(page, words), pages=[page], strength=strength)


@pytest.fixture(scope="module")
def shelf(request, tmp_path_factory):
    """A library of the test file's PAGES."""
    made = Shelf(tmp_path_factory.mktemp("safety"))
    with made.vade:
        made.add(dict.fromkeys(request.module.PAGES))
        yield made
