"""vade add, finish, list, language and remove, and what other commands say about documents."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from vade.cli.editions import describe
from vade.cli.options import Call, Commands, add_filters, command, positive
from vade.cli.terminal import one_line, progress, say, tell, tell_failures
from vade.cli.transfer import add_packs
from vade.errors import VadeError
from vade.library.records import AddReport, Entry, KeptOut, page_spans
from vade.progress import Watch
from vade.system.disks import sized
from vade.system.text import counted

_ANNOUNCED = 10
_TO_PATIENTS = (
    "To put a patient’s file in the encrypted vault, run `vade patient add NAME FILE`. "
    "To have it in the library all the same, run `vade add --teaching-case FILE`."
)


def register(commands: Commands) -> None:
    parser = command(
        commands,
        "add",
        add,
        "import files, folders, archives and packs",
        "What is in the library already is left as it is, and work that was interrupted is "
        "finished. Exits with 1 if a file failed; the others are still imported.",
        json=True,
    )
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument("--collection", metavar="NAME", help="file them in this collection")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="stop once keyword search works; a later add, or the window, finishes",
    )
    parser.add_argument(
        "--teaching-case",
        action="store_true",
        help="add them even if they are about one identified person; they are then not encrypted, "
        "answer questions and go into packs",
    )
    command(
        commands,
        "finish",
        finish,
        "finish reading and indexing, and read again what an earlier Vade read",
        "The window and `vade add` do this too. It can be stopped, and carries on the next time. "
        "Exits with 1 if a file that cannot answer yet failed.",
    )
    parser = command(commands, "list", list_documents, "list the documents", json=True)
    add_filters(parser, searching=False)
    parser = command(
        commands,
        "language",
        language,
        "show or correct a document's language",
        "A corrected document is indexed again.",
    )
    parser.add_argument("id", type=positive, metavar="ID", help="its id in `vade list`")
    parser.add_argument("language", nargs="?", metavar="LANGUAGE", help="such as fr or French")
    parser = command(
        commands,
        "remove",
        remove,
        "move a document to the bin",
        "It stops answering, and can be restored until the bin is emptied. "
        "The file that you imported is not touched.",
    )
    parser.add_argument("id", type=positive, metavar="ID", help="its id in `vade list`")


def add(call: Call) -> int:
    from vade.library.transfer.parts import is_pack

    vade, packs = call.vade, list(filter(is_pack, call.paths))
    with announcing_editions(call), offering_multilingual(call):
        packed = add_packs(call, packs)
        report = vade.add(
            [path for path in call.paths if path not in packs],
            collection=call.collection,
            quick=call.quick,
            teaching_case=call.teaching_case,
            watch=progress(),
        )
        added, unchanged = packed.added + report.added, packed.unchanged + report.unchanged
        status = report_on(call, AddReport(added, unchanged, packed.failed + report.failed))
        for entry in vade.library.incomplete():
            if not entry.rough:
                pages = page_spans(entry.unread_pages, "-")
                tell(f"{entry.file}: pages that could not be read: {pages}")
        if not call.quick and not vade.models.has_encoders:
            tell("To ask questions, run `vade models install` and then this command again.")
    return status


def finish(call: Call) -> int:
    with announcing_editions(call):
        status = tell_failures(call.vade.finish(progress()))
        say("Nothing is left to read.")
    return status


def list_documents(call: Call) -> None:
    library, nothing = (
        call.vade.library,
        "The library is empty. Add documents with `vade add PATH`.",
    )
    call.vade.links.recognise(Watch())
    nothing = "No document passes these filters." if library.count() else nothing
    call.list(library.entries(call.filters), entry_json, entry_text, nothing)


def language(call: Call) -> int:
    from vade.engine.documents import LANGUAGES, language_names

    status = 0
    if call.language:
        with offering_multilingual(call):
            call.vade.documents.set_language(call.id, call.language)
            status = tell_failures(call.vade.finish_if_due(progress()))
    entry = call.vade.library.entry(call.id)
    code = entry.provenance.language
    name = language_names().get(code, code)
    say(one_line(f"{entry.provenance.title or entry.file}: {name} ({code})."))
    if code not in LANGUAGES:
        say("Vade cannot read that language clinically: it only finds and highlights passages.")
    return status


def remove(call: Call) -> None:
    entry = call.vade.library.entry(call.id)
    if entry.held:
        raise VadeError(f"Document {entry.id} waits for your decision. See `vade held list`.")
    if entry.binned:
        raise VadeError(f"Document {entry.id} is in the bin already. See `vade bin list`.")
    call.vade.library.remove(entry.id)
    title = entry.provenance.title or entry.file
    say(one_line(f"Moved {title} to the bin. Undo with `vade bin restore {entry.id}`."))


def report_on(call: Call, report: AddReport) -> int:
    status = tell_failures(report.failed)
    if any(isinstance(failure, KeptOut) for failure in report.failed):
        tell(_TO_PATIENTS)
    say_added(call, report, "library")
    return status


def say_added(call: Call, report: AddReport, place: str) -> None:
    counts = f"{report.unchanged:,} already in the {place}; {len(report.failed):,} failed"
    call.reply(report, asdict, lambda _: f"Added {counted(report.added, 'file')}; {counts}.")


@contextmanager
def announcing_editions(call: Call) -> Iterator[None]:
    """A recognised link takes a document out of answers at once, so it is never made silently."""

    _, before = call.vade.links.suggested(0)
    yield
    latest, total = call.vade.links.suggested(_ANNOUNCED)
    if total <= before:
        return
    for link in latest:
        ids = f"{link.older.id} {link.newer.id}"
        tell(f"{describe(link)} If that is wrong, run `vade editions undo {ids}`.")
    if total > len(latest):
        tell(f"`vade editions list` has {counted(total - len(latest), 'more such link')}.")


@contextmanager
def offering_multilingual(call: Call) -> Iterator[None]:
    """Only when the first such document arrives."""
    offered = call.vade.lacks_multilingual
    yield
    if call.vade.lacks_multilingual and not offered:
        size = sized(call.vade.models.multilingual_offer.size)
        tell(
            f"A further model improves search in French, Spanish and Portuguese ({size}): "
            "`vade models install multilingual`."
        )


def entry_json(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "file": entry.file,
        "record": entry.record,
        "title": entry.provenance.title or entry.file,
        "year": entry.provenance.year,
        "pages": entry.pages,
        "superseded_by": entry.superseded_by,
        "provenance": asdict(entry.provenance),
        "collections": entry.collections,
        "unread_pages": entry.unread_pages,
        "rough": entry.rough,
        "old_reading": entry.outdated,
        "failure": entry.failure or None,
    }


def entry_text(entry: Entry) -> str:
    about = entry.provenance
    waiting = f"search only: {entry.failure}" if entry.failure else "not yet read in full"
    details = [
        "RETRACTED" if about.retracted else (about.caveat or "").upper(),
        entry.superseded_by and f"SUPERSEDED by {entry.superseded_by}",
        entry.file + (f" ({entry.record})" if entry.record else ""),
        about.publisher,
        about.date,
        about.version and f"version {about.version}",
        about.country,
        about.language != "en" and f"language {about.language}",
        about.source_type,
        entry.pages and counted(entry.pages, "page"),
        entry.collections and f"in {', '.join(entry.collections)}",
        entry.unread_pages and f"unread pages: {page_spans(entry.unread_pages, '-')}",
        entry.rough and waiting,
        entry.outdated and f"OLD READING: {entry.failure or 'not yet read again'}",
    ]
    line = one_line("; ".join(str(detail) for detail in details if detail))
    return f"{entry.id:>5}  {one_line(about.title or entry.file)}\n       {line}"
