"""`Vade`: what the window and the command line call, with a part for each kind of work.

Each operation imports its machinery when first called, so that the window does not wait for it.
A module's `__all__` also names the values that its operations take and give.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property, partial, reduce
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Lock
from time import monotonic, sleep
from typing import TYPE_CHECKING, Self

from vade.answer.answer import Answer, Seconds
from vade.clinical.frame import Frame
from vade.clinical.lists import LANGUAGES
from vade.engine.documents import Documents, SavedAnswers
from vade.errors import VadeError
from vade.folders import library_folder, models_folder
from vade.inference.catalogue import LargerDownload
from vade.inference.machine import runs_writer
from vade.inference.models import Models, Offer
from vade.inference.writers.server import Server
from vade.inference.writers.server_key import UNMOVED
from vade.inference.writers.trial import try_out
from vade.inference.writers.writer import Writer
from vade.library.editions.decisions import Links
from vade.library.ingest.held import with_late
from vade.library.library import Library
from vade.library.records import NO_FILTERS, AddReport, Failure, Filters
from vade.library.storage import lock
from vade.library.transfer import recovery
from vade.progress import Watch
from vade.search.quote import Quote
from vade.translation import tr_later

if TYPE_CHECKING:
    from vade.answer.choice.choice import Choice
    from vade.answer.statement.marks import CheckedSentence
    from vade.clinical.case.case import Case
    from vade.clinical.vocabulary import Vocabulary
    from vade.clinical.vocabulary.imported import Vocabularies
    from vade.engine.annotations import Annotations
    from vade.engine.contents import Contents
    from vade.engine.keywords import Keywords
    from vade.engine.paper import Paper
    from vade.engine.topics import Topics
    from vade.engine.transfer import Transfer
    from vade.inference.encoders.runtime import Embedder
    from vade.library.ingest.watched_folders import Watching
    from vade.search.searcher import Searcher

__all__ = ["UNMOVED", "LargerDownload", "Models", "Offer", "Server", "Vade", "runs_writer"]

After = Frame | Sequence[str] | None


class Vade:
    """A library and the models that answer from it. Models load when first needed."""

    def __init__(self, library: Path | str | None = None, models: Path | str | None = None) -> None:
        self.library = Library(Path(library or library_folder()))
        self.models = Models(Path(models or models_folder()))
        self.documents, self.links = Documents(self.library), Links(self.library)
        self.answers = SavedAnswers(self.library)
        self._writer: Writer | None = None
        self._choosing_writer = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.reload_models()
        self.library.close()

    def claim_window(self) -> AbstractContextManager[bool]:
        """Gives False if another window is open on the library."""
        return lock.attempt(self.library.folder / "window.lock", 0.2)

    @property
    def identity(self) -> str | None:
        """Changes with each restore, after which a document's id may mean another document."""
        return recovery.identity(self.library.folder)

    def try_writer(self, watch: Watch) -> str:
        """What a test of the chosen writer found. Nothing, if there is none."""
        return try_out(writer, watch) if (writer := self.models.writer()) else ""

    def warm_up(self) -> None:
        """Loads the models now, so that the first question does not wait for them."""
        self.start_writer()
        if self.models.has_encoders:
            self.find("dose")
            if self.library.languages():
                self.models.multilingual()

    @property
    def lacks_multilingual(self) -> bool:
        """Whether the library has French, Spanish or Portuguese, and not the model for those."""
        held = set(self.library.languages())
        return not held.isdisjoint(LANGUAGES) and not self.models.multilingual_name

    def start_writer(self) -> None:
        """Has the writer load and read its instruction, in the background."""
        from vade.answer.writing.prompt import INSTRUCTION

        if writer := self._chosen_writer():
            writer.start(INSTRUCTION)

    def reload_models(self) -> None:
        """Frees the writer; the next answer starts whichever one is chosen then."""
        with self._choosing_writer:
            writer, self._writer = self._writer, None
        if writer:
            writer.close()

    def add(
        self,
        paths: Iterable[Path | str],
        *,
        collection: str | None = None,
        quick: bool = False,
        teaching_case: bool = False,
        watch: Watch | None = None,
    ) -> AddReport:
        """Imports files and folders. With `quick`, it stops once keyword search works.

        A file about one identified person fails, unless it is added as a `teaching_case`.
        """
        watch = watch or Watch()
        report = self.library.add(
            list(map(Path, paths)), collection=collection, watch=watch, teaching_case=teaching_case
        )
        return report if quick else with_late(report, self.finish(watch))

    def finish(self, watch: Watch | None = None) -> tuple[Failure, ...]:
        """Reads layout and scans, makes vectors and renews old readings, wherever that is due."""
        return self.library.finish(self._embedder(), watch or Watch())

    @property
    def unfinished(self) -> bool:
        embedder = self._embedder()
        return self.library.unfinished(embedder.name if embedder else None)

    def finish_if_due(self, watch: Watch) -> tuple[Failure, ...]:
        return self.finish(watch) if self.unfinished else ()

    def add_watched(self, watch: Watch) -> AddReport:
        """Imports what is new or changed in the watched folders, once."""
        if not (files := self.watching.look(watch)) and self.watching.waiting:
            watch.report(tr_later("Checking that copies are complete"), 0, 0)
            sleep(self.watching.still_for)
            files = self.watching.look(watch)
        return with_late(self.watching.take(files, watch), self.finish_if_due(watch))

    def add_sample(self, watch: Watch | None = None) -> str:
        """Adds the fictional handbook, and returns a question that it answers."""
        from vade import sample

        with TemporaryDirectory() as folder:
            handbook = Path(folder, "sample-handbook.pdf")
            sample.write_handbook(handbook)
            if failed := self.add([handbook], collection="Sample", watch=watch).failed:
                raise VadeError(f"The sample handbook could not be added. {failed[0].reason}")
        return sample.QUESTION

    def search(
        self,
        question: str,
        *,
        k: int = 10,
        by_document: bool = False,
        filters: Filters = NO_FILTERS,
    ) -> list[Quote]:
        """The best passages, whether or not they answer. Works before the models are installed."""
        from vade.search.documents import best_documents
        from vade.search.query import prepare
        from vade.search.quoting import quote
        from vade.search.searcher import DEPTH

        def search() -> list[Quote]:
            searcher = self.searcher(require_models=False)
            query = prepare(self.read(question), self.library, self.vocabulary)
            if by_document:
                found = best_documents(
                    self.library, searcher.embedder, searcher.reranker, query, k, filters
                )
                best = [(f.entry, f.passage) for f in found]
            else:
                order = searcher.rank(query, searcher.gather(query, filters, max(k, DEPTH)), k)
                best = [(c.entry, c.passage) for c in order[:k]]
            return list(filter(None, (quote(self.library, *placed) for placed in best)))

        with self.library.yielding():
            return self.library.steadily(search)

    def read(self, question: str, after: After = None) -> Frame:
        """`after` is the frame of the question before, or the earlier questions in order."""
        if after and not isinstance(after, Frame):
            first, *later = [after] if isinstance(after, str) else after
            after = reduce(lambda before, text: self.read(text, before), later, self.read(first))
        if isinstance(after, Frame):
            return self.case.follow(question, after)
        return self.case.reader.read(question)

    @cached_property
    def case(self) -> "Case":
        """Lists the facts of a frame, and amends them."""
        from vade.clinical.case.case import Case
        from vade.clinical.question import QuestionReader
        from vade.search.glossaries import long_forms
        from vade.search.named_sources import Sources

        library = self.library
        meanings = partial(long_forms, library, self.vocabulary)
        reader = QuestionReader(self.vocabulary, library.frequency, meanings, library.languages)
        return Case(reader, Sources(self.library, self.vocabulary, NO_FILTERS).spans)

    def find(
        self,
        question: str | Frame,
        *,
        filters: Filters = NO_FILTERS,
        after: After = None,
        strength: str = "",
    ) -> Answer:
        """The quotes. For a follow-up, `after` is as for `read`.

        `strength` is of the tablets or liquid at hand, in which the dose is then measured.
        """
        from vade.answer.from_source import from_source
        from vade.answer.notes import not_carried
        from vade.answer.selection import Finder
        from vade.answer.unsaid import unsaid
        from vade.search.named_sources import Sources

        started = monotonic()
        with self.library.yielding():
            given = question if isinstance(question, Frame) else self.read(question, after)
            frame = self.case.settled(given)
            finder = Finder(self.searcher(), self.vocabulary, strength)
            sources = Sources(self.library, self.vocabulary, filters)
            answer = self.library.steadily(
                lambda: self.answers.current(from_source(frame, sources, finder.find))
            )
        answer = replace(
            answer,
            question=frame.follow_up or frame.question,
            notes=(*answer.notes, *not_carried(frame)),
            unsaid=unsaid(answer),
        )
        seconds = monotonic() - started
        return replace(answer, seconds=Seconds(seconds, None, seconds))

    def write(self, answer: Answer, stop: Event | None = None) -> Iterator[Answer]:
        """The answer again with each sentence that is written. Nothing, if there is no writer."""
        from vade.answer.written import write

        if answer.may_be_written and (writer := self._chosen_writer()):
            with self.library.yielding():
                yield from write(answer, writer, self.library, self.vocabulary, stop or Event())

    def ask(
        self,
        question: str,
        *,
        quotes_only: bool = False,
        filters: Filters = NO_FILTERS,
        after: After = None,
        strength: str = "",
    ) -> Answer:
        answer = self.find(question, filters=filters, after=after, strength=strength)
        return answer if quotes_only else [answer, *self.write(answer)][-1]

    def check_statement(
        self, text: str, *, filters: Filters = NO_FILTERS, watch: Watch | None = None
    ) -> Iterator["CheckedSentence"]:
        """Finds the evidence for each sentence of a text, and checks the sentence against it."""
        from vade.answer.statement.marks import check_statement

        searcher = self.searcher()
        return check_statement(
            text, self.read, searcher, self.vocabulary, filters, watch or Watch()
        )

    def choose(
        self,
        question: str,
        options: Mapping[str, str],
        *,
        quotes_only: bool = False,
        filters: Filters = NO_FILTERS,
        watch: Watch | None = None,
    ) -> "Choice":
        """Finds the evidence for each option, given by label, and the best-supported one.

        The writer only helps to read a paper's conclusion as yes or no, unless `quotes_only`.
        """
        from vade.answer.choice.decision import choose
        from vade.answer.choice.inquiry import Inquiry

        writer = None if quotes_only else self._chosen_writer()
        inquiry = Inquiry(self.read, self.searcher(), self.vocabulary, filters, watch or Watch())
        with self.library.yielding():
            return choose(question, options, inquiry, writer)

    @cached_property
    def annotations(self) -> "Annotations":
        from vade.engine.annotations import Annotations

        return Annotations(self.library)

    @cached_property
    def keywords(self) -> "Keywords":
        from vade.engine.keywords import Keywords

        return Keywords(self.library)

    @cached_property
    def contents(self) -> "Contents":
        from vade.engine.contents import Contents

        return Contents(self.library)

    @cached_property
    def topics(self) -> "Topics":
        from vade.engine.topics import Topics

        return Topics(self.library, self.vocabulary, self.read)

    @cached_property
    def watching(self) -> "Watching":
        from vade.library.ingest.watched_folders import Watching

        return Watching(self.library)

    @cached_property
    def paper(self) -> "Paper":
        from vade.engine.paper import Paper

        return Paper(self.documents)

    @cached_property
    def transfer(self) -> "Transfer":
        from vade.engine.transfer import Transfer

        return Transfer(self.library, self.models, self.finish_if_due)

    @cached_property
    def vocabularies(self) -> "Vocabularies":
        from vade.clinical.vocabulary.imported import Vocabularies

        return Vocabularies(self.library.folder / "vocabularies")

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        from vade.clinical.vocabulary import Vocabulary

        return Vocabulary(self.library.folder / "vocabularies")

    def searcher(self, require_models: bool = True) -> "Searcher":
        from vade.search.ranker import fitted
        from vade.search.searcher import Searcher

        if require_models or self.models.has_encoders:
            models = self.models
            encoders = models.embedder(), models.reranker()
            return Searcher(self.library, *encoders, fitted(), models.multilingual)
        return Searcher(self.library, None, None, fitted(), lambda: None)

    def _embedder(self) -> "Embedder | None":
        return self.models.embedder() if self.models.has_encoders else None

    def _chosen_writer(self) -> Writer | None:
        with self._choosing_writer:
            # Patients judges by the saved choice, which the command line may have changed.
            server = getattr(self._writer, "server", None)
            if self._writer is None or (server and server != self.models.server):
                self._writer = self.models.writer()
            return self._writer
