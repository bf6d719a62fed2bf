"""Run this file to write docs/commands.md from the command line's own help."""

from argparse import HelpFormatter, _SubParsersAction
from functools import partial
from pathlib import Path

from vade.cli.parser import build

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
INTRODUCTION = """# Commands

This page is each command's `--help`. `uv run python tests/cli/reference.py` writes it again.
"""


def sections(parser):
    parser.formatter_class = partial(HelpFormatter, width=96)
    yield f"\n## {parser.prog}\n\n```text\n{parser.format_help()}```\n"
    for action in parser._actions:
        if isinstance(action, _SubParsersAction):
            for command in action.choices.values():
                yield from sections(command)


def page():
    return INTRODUCTION + "".join(sections(build()))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
