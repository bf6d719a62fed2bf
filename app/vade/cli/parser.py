"""Puts the groups of commands together."""

from argparse import Action, ArgumentParser

from vade.cli import (
    ask,
    bin,
    check,
    choose,
    documents,
    editions,
    find,
    held,
    models,
    patient,
    quality,
    review,
    start,
    study,
    terminal,
    topics,
    transfer,
    tune,
    vocabulary,
    watch,
)


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        terminal.say(f"vade {version('vade')}")
        parser.exit()


def build() -> ArgumentParser:
    parser = ArgumentParser(
        "vade",
        description="Answers clinical questions from your own documents, offline. "
        "With no command, opens the window.",
        epilog="VADE_LIBRARY and VADE_MODELS name the folders of the library and the models. "
        "With --json, standard output holds only JSON, one value a line. Progress and errors go "
        "to standard error. The exit status is 1 for a failure, 2 for a mistake in the command "
        "and 130 after Ctrl-C.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version and exit")
    parser.set_defaults(run=start.window)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    library = documents, bin, held, editions, watch
    workspaces = patient, review, study, choose, quality, tune
    asking = ask, topics, find, check
    for group in (start, *library, *asking, *workspaces, transfer, models, vocabulary):
        group.register(commands)
    return parser
