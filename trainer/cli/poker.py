"""`trainer poker …`"""

from trainer.cli.command import Commands, add_group


def add_commands(commands: Commands) -> None:
    add_group(commands, "poker", "poker calculations")
