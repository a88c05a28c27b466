"""One router for every button, menu and form. It always answers."""

from collections.abc import Awaitable, Callable

import discord

from bot.discord.languages import Languages
from bot.discord.reply import Reply
from bot.discord.throttle import Throttle
from bot.refusal import Refusal
from games.i18n import tr
from storage.database import until_not_overtaken

# Gets what follows the route's name and its colon in the `custom_id`.
Route = Callable[[Reply, str], Awaitable[None]]


class Unknown(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That control is no longer in use. `/game show` brings up this channel's game."))


class Router:
    def __init__(self, throttle: Throttle, languages: Languages) -> None:
        self._throttle, self._languages = throttle, languages
        self._routes: dict[str, Route] = {}

    def add(self, name: str, route: Route) -> None:
        self._routes[name] = route

    async def dispatch(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        reply = Reply.to(interaction)
        name, _, rest = str(dict(interaction.data or {}).get("custom_id")).partition(":")
        try:
            await self._languages.hear(interaction)
            if name not in self._routes:
                raise Unknown
            async with self._throttle.admit(reply.user_id):
                await until_not_overtaken(lambda: self._routes[name](reply, rest))
            await reply.acknowledge()
        except Exception as error:  # noqa: BLE001 - `explain` logs whatever was not meant for the player
            await reply.explain(error)


def number(text: str) -> int:
    """An id or an index from a `custom_id`."""
    if not (text.isascii() and text.isdecimal() and len(text) <= 19 and int(text) < 2**63):
        raise Unknown
    return int(text)


def fields(address: str, count: int) -> list[str]:
    if len(parts := address.split(":")) != count:
        raise Unknown
    return parts
