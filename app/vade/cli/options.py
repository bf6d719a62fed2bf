"""What every command is given, and the options that several share."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypeAlias, TypeVar

from vade.cli.terminal import agreed, draw, progress, say, say_json, tell
from vade.document import SourceType
from vade.errors import VadeError
from vade.library.records import Filters
from vade.system.text import counted
from vade.workspaces import Workspaces

if TYPE_CHECKING:
    from vade.engine import Vade

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"
T = TypeVar("T")


class Call(Namespace, Workspaces):
    """One command's options, and the engine, which is opened when it is first used."""

    reminding = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        draw("")
        if "vade" in vars(self):
            with self.vade:
                if self.reminding and not failure:
                    _remind(self.vade)

    @cached_property
    def vade(self) -> "Vade":  # type: ignore[override]
        from vade.engine import Vade

        self.vade = vade = Vade()  # At once, so that it is closed if the next step is stopped.
        if vade.library.history.may_hold_names:
            _unname_questions(vade)
        return vade

    @cached_property
    def filters(self) -> Filters:
        return _filters(self)

    def reply(self, thing: T, as_json: Callable[[T], object], as_text: Callable[[T], str]) -> None:
        if self.json:
            say_json(as_json(thing))
        else:
            say(as_text(thing))

    def list(
        self,
        things: Sequence[T],
        as_json: Callable[[T], object],
        as_text: Callable[[T], str],
        nothing: str,
        gap: str = "\n",
    ) -> None:
        if self.json:
            say_json(list(map(as_json, things)))
        else:
            say(gap.join(map(as_text, things)) or nothing)

    def warn_of_server(self) -> None:
        if not self.quotes_only and (warning := self.vade.models.privacy_warning):
            tell(warning)

    def confirm_erasure(self, warning: str) -> None:
        if not (self.yes or sys.stdin.isatty()):
            raise VadeError(f"{warning} To go ahead, add --yes.")
        if not (self.yes or agreed(f"{warning} Go ahead?")):
            raise VadeError("Nothing was erased.")


Run = Callable[[Call], int | None]


def command(
    commands: Commands, name: str, run: Run, summary: str, more: str = "", *, json: bool = False
) -> ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}. {more}".strip()
    parser = commands.add_parser(name, help=summary, description=description)
    parser.set_defaults(run=run)
    if json:
        parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def group(commands: Commands, name: str, summary: str) -> Commands:
    parser = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
    return parser.add_subparsers(title="commands", metavar="COMMAND", required=True)


def _remind(vade: "Vade") -> None:
    if waiting := vade.library.held.count():
        tell(
            f"Held back, as looking like a patient’s record: {counted(waiting, 'document')}. "
            "To decide what becomes of them, run `vade held list`."
        )
    old, stuck = vade.library.outdated()
    said = "Old readings, which may quote struck or hidden text"
    if old > stuck:
        tell(f"{said}: {counted(old - stuck, 'document')}. To renew them, run `vade finish`.")
    if stuck:
        many = counted(stuck, "document")
        tell(f"{said}: {many} that could not be read again. `vade list` says why.")


def _unname_questions(vade: "Vade") -> None:
    from vade.workspaces.patients.questions.unnamed import Unnaming

    try:
        Unnaming(vade).stored(progress())
    except VadeError as error:  # A full disk must not keep the library from answering.
        tell(f"The history may still hold patients’ names. {error}")


def positive(text: str) -> int:
    if not (text.isdecimal() and 0 < int(text) < 10**15):
        raise ArgumentTypeError(f"give a whole number from 1, not {text!r}")
    return int(text)


def _year(text: str) -> int:
    if not (text.isdecimal() and len(text) == 4):
        raise ArgumentTypeError(f"give a year such as 2023, not {text!r}")
    return int(text)


def add_filters(parser: ArgumentParser, *, searching: bool = True) -> None:
    add = parser.add_argument_group(
        "filters",
        "A document must pass them all; --collection, --document and --type can be repeated. "
        "A document that states no date, type or level passes no filter on it.",
    ).add_argument
    kinds = [kind.replace(" ", "-") for kind in SourceType]
    add("--collection", action="append", default=[], metavar="NAME", help="in this collection")
    add(
        "--document",
        action="append",
        default=[],
        type=positive,
        metavar="ID",
        help="this document, by its id in `vade list`",
    )
    add("--since", type=_year, metavar="YEAR", help="published in this year or later")
    add("--until", type=_year, metavar="YEAR", help="published in this year or earlier")
    add(
        "--type",
        action="append",
        default=[],
        type=lambda kind: kind.lower().replace(" ", "-"),
        choices=kinds,
        metavar="TYPE",
        help=", ".join(kinds),
    )
    add(
        "--evidence",
        type=int,
        choices=range(1, 6),
        metavar="LEVEL",
        help="this level or stronger: 1 systematic review, 2 randomised trial, "
        "3 other trial or observational study, 4 case report, 5 opinion",
    )
    parser.set_defaults(superseded=False)
    if searching:
        add("--superseded", action="store_true", help="search superseded editions too")


def _filters(call: Call) -> Filters:
    """A mistyped filter is refused: it would pass nothing, and read as "no sure answer"."""
    for name in call.collection:
        require_collection(name, call.vade)
    if call.since and call.until and call.since > call.until:
        raise VadeError(f"--since {call.since} is after --until {call.until}. Swap them.")
    for entry in map(call.vade.library.entry, call.document):
        if entry.held:
            raise VadeError(f"Document {entry.id} waits for your decision. See `vade held list`.")
        if entry.binned:
            raise VadeError(
                f"Document {entry.id} is in the bin. Run `vade bin restore {entry.id}`."
            )
    return Filters(
        tuple(call.collection),
        tuple(call.document),
        call.since,
        call.until,
        tuple(SourceType(kind.replace("-", " ")) for kind in call.type),
        call.evidence,
        call.superseded,
    )


def require_collection(name: str, vade: "Vade") -> None:
    if name not in (known := vade.library.collections()):
        choices = f"Choose from: {', '.join(known)}." if known else "The library has none."
        raise VadeError(f"There is no collection {name}. {choices}")
