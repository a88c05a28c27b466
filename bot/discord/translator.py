"""Commands as Discord shows them to each person. Their names and their choices' values stay English."""

from collections.abc import Iterator
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.discord.languages import language_of
from games.i18n import ENGLISH, speaking, trc

DESCRIPTION, CHOICE = "command", "choice"  # the contexts that their messages have in the catalogue

_CONTEXTS = {
    Location.command_description: DESCRIPTION,
    Location.group_description: DESCRIPTION,
    Location.parameter_description: DESCRIPTION,
    Location.choice_name: CHOICE,
}
_LANGUAGES = {locale: name for locale in discord.Locale if (name := language_of(locale)) and name != ENGLISH}


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """The entry in a member's menu is read and never typed, so its name is translated too."""
        if locale not in _LANGUAGES:
            return None
        kind = (
            CHOICE if isinstance(context.data, app_commands.ContextMenu) else _CONTEXTS.get(context.location)
        )
        if kind is None:
            return None
        with speaking(_LANGUAGES[locale]):
            text = trc(kind, string.message)
        return None if text == string.message else text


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
