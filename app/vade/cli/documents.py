"""vade add, list and remove."""

from argparse import Namespace
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

from vade.cli.options import Commands, add_filters, command, engine, filters, positive
from vade.cli.terminal import counted, one_line, progress, say, say_json, tell
from vade.library.records import Entry


def register(commands: Commands) -> None:
    parser = command(
        commands,
        "add",
        add,
        "import files, folders and archives",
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
    add_filters(command(commands, "list", list_documents, "list the documents", json=True))
    parser = command(
        commands,
        "remove",
        remove,
        "remove a document",
        "The library's copy is deleted. The file that you imported is not touched.",
    )
    parser.add_argument("id", type=positive, metavar="ID", help="its id in `vade list`")


def add(options: Namespace) -> int:
    with engine() as vade:
        with progress() as watch:
            report = vade.add(
                options.paths, collection=options.collection, quick=options.quick, watch=watch
            )
        for failure in report.failed:
            tell(f"{failure.file}: {failure.reason}")
        if options.json:
            say_json(asdict(report))
        else:
            say(
                f"Added {counted(report.added, 'file')}; {report.unchanged:,} already in the "
                f"library; {len(report.failed):,} failed."
            )
        for entry in vade.library.incomplete():
            if not entry.rough:
                tell(f"{entry.file}: pages that could not be read: {_spans(entry.unread_pages)}")
        if not options.quick and not vade.models.has_encoders:
            tell("To ask questions, run `vade models install` and then this command again.")
    return 1 if report.failed else 0


def list_documents(options: Namespace) -> None:
    with engine() as vade:
        entries = vade.library.entries(filters(options, vade.library))
        if options.json:
            say_json([_as_json(entry) for entry in entries])
        elif entries:
            for entry in entries:
                say(_as_text(entry))
        elif vade.library.count():
            say("No document passes these filters.")
        else:
            say("The library is empty. Add documents with `vade add PATH`.")


def remove(options: Namespace) -> None:
    with engine() as vade:
        entry = vade.library.entry(options.id)
        vade.library.remove(entry.id)
    say(one_line(f"Removed {entry.provenance.title or entry.file}."))


def _as_json(entry: Entry) -> dict[str, object]:
    return {
        "id": entry.id,
        "file": entry.file,
        "record": entry.record,
        "title": entry.provenance.title or entry.file,
        "year": entry.provenance.year,
        "pages": entry.pages,
        "superseded_by": None,
        "provenance": asdict(entry.provenance),
        "collections": entry.collections,
        "unread_pages": entry.unread_pages,
        "rough": entry.rough,
        "failure": entry.failure or None,
    }


def _as_text(entry: Entry) -> str:
    about = entry.provenance
    waiting = f"search only: {entry.failure}" if entry.failure else "not yet read in full"
    details = [
        "RETRACTED" if about.retracted else "",
        entry.file + (f" ({entry.record})" if entry.record else ""),
        about.publisher,
        about.date,
        about.country,
        about.source_type,
        entry.pages and counted(entry.pages, "page"),
        entry.collections and f"in {', '.join(entry.collections)}",
        entry.unread_pages and f"unread pages: {_spans(entry.unread_pages)}",
        entry.rough and waiting,
    ]
    line = one_line("; ".join(str(detail) for detail in details if detail))
    return f"{entry.id:>5}  {one_line(about.title or entry.file)}\n       {line}"


def _spans(pages: tuple[int, ...]) -> str:
    """Such as "2-5, 9"."""
    runs = [
        [page for _, page in run] for _, run in groupby(enumerate(pages), lambda p: p[1] - p[0])
    ]
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
