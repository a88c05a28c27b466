"""One router for every button, menu and form, and one tree for commands. Both always answer."""

from collections.abc import Awaitable, Callable

import discord
from discord import app_commands

from bot.refusal import Refusal
from bot.reply import Reply

# Gets what follows the route's name and its colon in the `custom_id`.
Route = Callable[[Reply, str], Awaitable[None]]


class Unknown(Refusal):
    def __init__(self) -> None:
        super().__init__("That control is no longer in use. `/game show` brings up this channel's game.")


class Router:
    def __init__(self) -> None:
        self._routes: dict[str, Route] = {}

    def add(self, name: str, route: Route) -> None:
        self._routes[name] = route

    async def dispatch(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        reply = Reply.to(interaction)
        name, _, rest = str(dict(interaction.data or {}).get("custom_id")).partition(":")
        try:
            if name not in self._routes:
                raise Unknown
            await self._routes[name](reply, rest)
            await reply.acknowledge()
        except Exception as error:  # noqa: BLE001 - `explain` logs whatever was not meant for the player
            await reply.explain(error)


class Tree(app_commands.CommandTree[discord.Client]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.application_command:
            Reply.to(interaction)  # starts the watchdog
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await Reply.to(interaction).explain(cause)


def number(text: str) -> int:
    """An id or an index from a `custom_id`."""
    if not (text.isascii() and text.isdecimal() and len(text) <= 19 and int(text) < 2**63):
        raise Unknown
    return int(text)
