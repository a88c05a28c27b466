"""Slash commands that always answer: in time, in turn, and with a refusal's reason."""

from collections.abc import Callable, Coroutine
from functools import wraps
from inspect import signature
from typing import Any

import discord
from discord import app_commands

from bot.discord.reply import Reply
from bot.refusal import REFUSALS

Callback = Callable[..., Coroutine[Any, Any, None]]


def slash_command(**options: Any) -> Callable[[Callback], app_commands.Command[Any, ..., None]]:
    """`app_commands.command`, around a callback that is `answering`."""
    return lambda callback: app_commands.command(**options)(answering(callback))


def answering(callback: Callback) -> Callback:
    """Waits for the person's turn, and makes a refusal an answer before it can count as an error."""

    @wraps(callback)
    async def answer(*args: Any, **options: Any) -> None:
        interaction = args[-1]
        reply = Reply.to(interaction)
        try:
            async with interaction.client.throttle.admit(reply.user_id):
                await callback(*args, **options)
        except REFUSALS as refusal:
            await reply.explain(refusal)

    # discord.py would look for the names in a quoted annotation in this module.
    vars(answer)["__signature__"] = signature(callback, eval_str=True)
    return answer


class Tree(app_commands.CommandTree[discord.Client]):
    """Defers any slow command and explains any error, also for those made without `slash_command`."""

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.application_command:
            Reply.to(interaction)  # which starts its timer
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await Reply.to(interaction).explain(cause)
