"""vade patient: the encrypted vault."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING

from vade.cli.ask import show
from vade.cli.documents import say_added
from vade.cli.options import Call, Commands, Run, add_filters, command, group
from vade.cli.terminal import agreed, draw, progress, say, say_json, tell
from vade.errors import VadeError
from vade.library.records import AddReport
from vade.system.clock import ClockBehind
from vade.system.text import counted, decode

if TYPE_CHECKING:
    from vade.workspaces.patients.interface import Erasure, Vault
    from vade.workspaces.patients.record.model import Patient, Record

_PASSPHRASE = "The passphrase comes from a prompt, or from VADE_PASSPHRASE."


def register(commands: Commands) -> None:
    commands = group(commands, "patient", "keep patients' records in an encrypted vault")

    def about_one(
        name: str, run: Run, summary: str, more: str, json: bool = True
    ) -> ArgumentParser:
        parser = command(commands, name, run, summary, f"{more} {_PASSPHRASE}".strip(), json=json)
        parser.add_argument("name", metavar="NAME", help="what you call the patient")
        return parser

    more = "Makes the vault and the patient if they are new. Exits with 1 if a file failed."
    parser = about_one("add", add, "add notes or FHIR bundles to a patient's record", more)
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="or a folder, or - for a note on standard input",
    )
    parser.add_argument(
        "--same-person", action="store_true", help="add files that give another name or birth date"
    )

    more = "Searches the record and the library. Nothing is saved."
    parser = about_one("ask", ask, "answer a question about a patient", more)
    parser.add_argument("question", metavar="QUESTION", help="in quotes")
    parser.add_argument("--quotes-only", action="store_true", help="write no answer")
    parser.add_argument(
        "--confirm",
        action="append",
        default=[],
        metavar="VALUE",
        help="use this value although it is old, such as weight; can be repeated",
    )
    add_filters(parser)
    _add_today(parser)

    command(commands, "list", list_patients, "list the patients", _PASSPHRASE, json=True)
    parser = about_one("summary", summary, "show problems, medicines, allergies and results", "")
    parser.add_argument("--timeline", action="store_true", help="and every event, newest first")
    _add_today(parser)

    more = "Each finding quotes the record and the library. No finding does not mean no risk."
    _add_today(about_one("review", review, "check the current medicines against the record", more))

    more = "Without FILE it prints the preview. Read all of it: an identifier may be missed."
    parser = about_one("export", export, "write a de-identified copy of a record", more, False)
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a new text file")
    for flag, told in ("--hide", "replace these words too"), ("--keep", "leave these as they are"):
        parser.add_argument(flag, action="append", default=[], metavar="WORDS", help=told)

    more = "Without FILE it prints the draft. Fill in what stands in [[ ]], and read all of it."
    parser = about_one("letter", letter, "draft a referral letter from a record", more, False)
    told = "a new .docx or .pdf file, which is not encrypted"
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=told)
    _add_today(parser)

    more = "It cannot be undone. Backups that were made before still hold them."
    parser = about_one("remove", remove, "erase a patient, or one of their files", more, False)
    parser.add_argument("--file", metavar="FILE", help="only this file, by its name in the record")
    parser.add_argument("--yes", action="store_true", help="do not ask first")

    more = "Without a terminal, they come from VADE_PASSPHRASE and VADE_NEW_PASSPHRASE."
    command(commands, "passphrase", passphrase, "change the vault's passphrase", more)


def _add_today(parser: ArgumentParser) -> None:
    told = "today's date, as YYYY-MM-DD, when Vade doubts the computer's clock"
    parser.add_argument("--today", type=date.fromisoformat, metavar="DATE", help=told)


def _at_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def _secret(variable: str, prompt: str, *, new: bool = False) -> str:
    if given := os.environ.get(variable):
        return given
    if not _at_terminal():
        raise VadeError(f"There is no terminal to ask for the passphrase. Set {variable}.")
    draw("")
    if new:
        tell("Without this passphrase nobody can open the vault, and it cannot be reset.")
    try:
        typed = getpass(f"{prompt}: ")
        if new and getpass("The same again: ") != typed:
            raise VadeError("The two passphrases differ. Nothing was changed.")
    except EOFError:
        raise VadeError("No passphrase was given.") from None
    return typed


def _opened(call: Call, *, making: bool = False) -> "Vault":
    vault = call.patients.vault
    if vault.unlocked:
        return vault
    if vault.exists:
        vault.unlock(_secret("VADE_PASSPHRASE", "Passphrase"))
    elif making:
        vault.create(_secret("VADE_PASSPHRASE", "Passphrase for the new vault", new=True))
    else:
        raise VadeError("There is no patient vault yet. Run `vade patient add NAME FILE`.")
    return vault


def _patient(call: Call) -> "Patient":
    if patient := _opened(call).patient(name := call.name):
        return patient
    raise VadeError(f"There is no patient called {name}. `vade patient list` shows the names.")


def _today(call: Call, *, needed: bool) -> date | None:
    """None if the clock is right. What shows no age or dose goes ahead, with a warning."""
    try:
        return call.patients.today(call.today)
    except ClockBehind as doubt:
        advice = "Or give today's date with --today YYYY-MM-DD, also if the clock is right."
        if not _at_terminal():
            if needed:
                raise VadeError(f"{doubt} {advice} No age or dose was worked out.") from None
            tell(f"{doubt} Until then, a finished course may be listed as current. {advice}")
            return None
        tell(f"{doubt} What is today's date? (YYYY-MM-DD)")
    try:
        given = date.fromisoformat(sys.stdin.readline().strip())
    except ValueError:
        raise VadeError("That is not a date. Write it as YYYY-MM-DD.") from None
    return call.patients.today(given)


def _record(call: Call, today: date | None = None) -> "Record":
    return call.patients.record(_patient(call).id, today)


def add_files(
    call: Call, files: Iterable[Path], names: Mapping[Path, str], note: str | None = None
) -> "tuple[Patient, AddReport]":
    """`names` are those of files that are stored under another."""
    from vade.workspaces.patients.interface import OTHER_PERSON

    _opened(call, making=True)
    patient, report = call.patients.add(
        call.name, files, progress(), same_person=call.same_person, names=names, note=note
    )
    for failure in report.failed:
        flag = " If it is, add --same-person." * failure.reason.endswith(OTHER_PERSON)
        tell(f"{names.get(Path(failure.file), failure.file)}: {failure.reason}{flag}")
    return patient, report


def _piped() -> str:
    from vade.workspaces.patients.interface import LARGEST_FILE

    if _at_terminal():
        tell("Type or paste the note. End it with Ctrl+D (on Windows, Ctrl+Z and Enter).")
    try:
        return decode(sys.stdin.buffer.read(LARGEST_FILE))
    except UnicodeError:
        raise VadeError("Standard input is not text. Give a file by its name.") from None


def add(call: Call) -> int:
    from vade.workspaces.patients.formats import heading

    with suppress(ClockBehind):  # It is asked about where the date matters.
        call.patients.today()
    known = _opened(call, making=True).patient(call.name)
    files = [file for file in call.files if str(file) != "-"]
    patient, report = add_files(call, files, {}, None if files == call.files else _piped())
    if report.added:
        record = call.patients.record(patient.id)
        tell(f"{'Patient' if known else 'Added patient'}: {heading(record)}")
        for gap in record.gaps:
            tell(gap)
    say_added(call, report, "record")
    return int(bool(report.failed))


def ask(call: Call) -> None:
    from vade.workspaces.patients import formats

    vade, chosen = call.vade, call.filters
    record = _record(call, _today(call, needed=True))
    writes = not call.quotes_only and not vade.models.privacy_warning
    if not (writes or call.quotes_only):
        tell("No answer is written, as the writer's server is not on this computer.")
    if writes:
        vade.start_writer()
    consultation = call.patients.consultation(record)
    reply = consultation.find(call.question, filters=chosen)
    flagged = {name.casefold() for name in call.confirm}
    confirmed = [value.name for value in reply.stale if value.name.casefold() in flagged]
    for value in (value for value in reply.stale if value.name not in confirmed):
        doubt = f"{formats.value_text(value)}. {value.reason}"
        if not _at_terminal():
            tell(f'Not used: {doubt} To use it, add --confirm "{value.name}".')
        elif agreed(f"{doubt} Use it?"):
            confirmed.append(value.name)
    if confirmed:
        reply = consultation.find(call.question, confirmed=confirmed, filters=chosen)
    if call.json:
        written = [reply.library, *(vade.write(reply.library) if writes else ())][-1]
        say_json(formats.answer_json(replace(reply, library=written)))
        return
    say("\n".join([formats.heading(record), *formats.record_text(reply), "\nFrom the library"]))
    show(vade, reply.library, quotes_only=not writes)


def list_patients(call: Call) -> None:
    call.list(
        _opened(call).patients(),
        lambda patient: {"name": patient.name, "files": patient.files},
        lambda patient: f"{patient.name}  ({counted(patient.files, 'file')})",
        "None. Add one with `vade patient add NAME FILE`.",
    )


def summary(call: Call) -> None:
    from vade.workspaces.patients import formats

    record = _record(call, _today(call, needed=False))
    if call.json:
        say_json(formats.summary_json(record, timeline=call.timeline))
        return
    say("\n".join(formats.summary_text(record)))
    if call.timeline:
        say("\n".join(formats.timeline_text(record)))


def review(call: Call) -> None:
    from vade.workspaces.patients import formats

    record = _record(call, _today(call, needed=True))
    found = call.patients.review(record, progress())
    if call.json:
        say_json(formats.review_json(found))
    else:
        say("\n".join(formats.review_text(record, found)))


def export(call: Call) -> None:

    if call.file and call.file.exists():
        raise VadeError(f"{call.file} exists already. Choose a new name.")
    made = call.patients.deidentified(_record(call))
    for words in call.keep:
        made = made.keeping(words)
    for words in call.hide:
        made = made.hiding(words)
    replaced = counted(sum(not change.kept for change in made.changes), "identifier")
    if call.file:
        made.save(call.file)
        say(f"Wrote {call.file}, with {replaced} replaced. Read it before you share it.")
    else:
        say(made.text)
        tell(f"Replaced {replaced}. Correct it with --hide and --keep, then give a FILE to save.")


def letter(call: Call) -> None:
    if call.file and call.file.exists():
        raise VadeError(f"{call.file} exists already. Choose a new name.")
    drafted = call.patients.letter(_record(call, _today(call, needed=True)))
    if call.file:
        call.vade.paper.save(drafted, call.file, progress())
        say(f"Wrote {call.file}, which is not encrypted. Fill in what stands in [[ ]].")
    else:
        say(drafted.text)


def remove(call: Call) -> int:
    patient, vault = _patient(call), call.patients.vault
    hashes = [sha256 for sha256, name in vault.files(patient.id) if name == call.file]
    what = f"{patient.name} and {counted(patient.files, 'file')}"
    if call.file is not None:
        if not hashes:
            raise VadeError(f"The record of {patient.name} has no file {call.file}.")
        what = f"{counted(len(hashes), 'file')} called {call.file} from {patient.name}"
    if not (call.yes or (_at_terminal() and agreed(f"Erase {what} for ever?"))):
        raise VadeError(f"Nothing was erased. To erase {what}, answer yes or add --yes.")
    erasures = [vault.remove_file(patient.id, sha256) for sha256 in hashes]
    erasures = erasures or [vault.remove(patient.id)]
    say(f"Erased {what}. Backups that were made before are unchanged.")
    return _follow_up(vault, erasures)


def _follow_up(vault: "Vault", erasures: "list[Erasure]") -> int:
    """Carries them into the vaults that restores replaced, where those need the user's help."""
    left, variable = erasures[0], "VADE_EARLIER_PASSPHRASE"
    while left.closed:
        tell(f"The earlier vault in {left.closed[0]} does not open with this passphrase.")
        try:
            if not (other := _secret(variable, "Its passphrase, or Enter to leave it")):
                break
            left = vault.erase_earlier(left, other)
        except VadeError as error:
            tell(str(error))
            break
        for erasure in erasures[1:]:
            vault.erase_earlier(erasure, other)
    for folder in (*left.closed, *left.namesakes):
        held = "may still hold the record" if folder in left.closed else "holds a namesake"
        tell(
            f"The earlier vault in {folder} {held}. To erase there too, run this command again "
            "with VADE_LIBRARY set to that folder."
        )
    return 1 if left.closed else 0


def passphrase(call: Call) -> None:
    vault = call.patients.vault
    vault.unlock(old := _secret("VADE_PASSPHRASE", "Present passphrase"))
    vault.change_passphrase(old, _secret("VADE_NEW_PASSPHRASE", "New passphrase", new=True))
    say("Changed. Backups that were made before still open with the old passphrase.")
