"""One router for every button, menu and form, and one tree for commands. Both always answer."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from bot.discord.reply import Reply
from bot.discord.throttle import Throttle
from bot.refusal import REFUSALS, Refusal
from games.i18n import tr

# Gets what follows the route's name and its colon in the `custom_id`.
Route = Callable[[Reply, str], Awaitable[None]]


class Unknown(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That control is no longer in use. `/game show` brings up this channel's game."))


class Router:
    def __init__(self, throttle: Throttle) -> None:
        self._throttle = throttle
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
            async with self._throttle.admit(reply.user_id):
                await self._routes[name](reply, rest)
            await reply.acknowledge()
        except Exception as error:  # noqa: BLE001 - `explain` logs whatever was not meant for the player
            await reply.explain(error)


class Tree(app_commands.CommandTree[discord.Client]):
    def add_command(self, command: Any, /, **options: Any) -> None:
        for each in command.walk_commands() if isinstance(command, app_commands.Group) else [command]:
            if isinstance(each, app_commands.Command):
                each._callback = _answering(each.callback)  # discord.py has no public hook around a call
        super().add_command(command, **options)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await Reply.to(interaction).explain(cause)


def _answering(callback: Callable[..., Awaitable[None]]) -> Any:
    """Starts a command's watchdog, and turns a refusal into an answer before it can count as an error."""

    @wraps(callback)
    async def answering(*args: Any, **options: Any) -> None:
        reply = Reply.to(args[-1])
        try:
            async with args[-1].client.throttle.admit(reply.user_id):
                await callback(*args, **options)
        except REFUSALS as refusal:
            await reply.explain(refusal)

    return answering


def number(text: str) -> int:
    """An id or an index from a `custom_id`."""
    if not (text.isascii() and text.isdecimal() and len(text) <= 19 and int(text) < 2**63):
        raise Unknown
    return int(text)


def fields(address: str, count: int) -> list[str]:
    if len(parts := address.split(":")) != count:
        raise Unknown
    return parts
