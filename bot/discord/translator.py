"""Commands as Discord shows them to each person. Their names and their choices' values stay English."""

from collections.abc import Iterator
from typing import Any

from discord import app_commands

DESCRIPTION, CHOICE = "command", "choice"  # the contexts that their messages have in the catalogue


def texts_in(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu,
) -> Iterator[tuple[str, str]]:
    """The context and the English of all in a command that is translated."""
    if isinstance(command, app_commands.ContextMenu):
        yield CHOICE, command.name
        return
    yield DESCRIPTION, command.description
    if isinstance(command, app_commands.Group):
        for member in command.commands:
            yield from texts_in(member)
        return
    for parameter in command.parameters:
        yield DESCRIPTION, parameter.description
        yield from ((CHOICE, str(choice.name)) for choice in parameter.choices)
