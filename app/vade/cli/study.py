"""vade study."""

from vade.cli.options import Commands


def register(commands: Commands) -> None:
    pass
