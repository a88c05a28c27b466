"""Slash commands that always answer: in time, in turn, and with a refusal's reason."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import wraps
from inspect import signature
from typing import Any

import discord
from discord import app_commands

from bot.discord.reply import Reply
from bot.refusal import REFUSALS
from storage.database import until_not_overtaken

Callback = Callable[..., Coroutine[Any, Any, None]]


def slash_command(**options: Any) -> Callable[[Callback], app_commands.Command[Any, ..., None]]:
    """`app_commands.command`, around a callback that is `answering`."""
    return lambda callback: app_commands.command(**options)(answering(callback))


def answering(callback: Callback) -> Callback:
    """Makes a refusal an answer before it can count as an error."""

    @wraps(callback)
    async def answer(*args: Any, **options: Any) -> None:
        try:
            await until_not_overtaken(lambda: callback(*args, **options))
        except REFUSALS as refusal:
            await Reply.to(args[-1]).explain(refusal)

    # discord.py would look for the names in a quoted annotation in this module.
    vars(answer)["__signature__"] = signature(callback, eval_str=True)
    return answer


class Tree(app_commands.CommandTree[Any]):
    """Every command waits for its person's turn, is deferred if it is slow, and has its errors explained."""

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        """discord.py runs this and then the command in a task of their own, so the turn ends with that."""
        task = asyncio.current_task()
        if task is None or interaction.type is not discord.InteractionType.application_command:
            await self.client.languages.hear(interaction)  # for suggestions
            return True
        reply = Reply.to(interaction)  # which starts its timer
        await self.client.languages.hear(interaction)
        try:
            visit = await self.client.throttle.enter(reply.user_id)
        except REFUSALS as refusal:
            await reply.explain(refusal)
            return False
        task.add_done_callback(lambda _task: visit.close())
        return True

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        cause = error.original if isinstance(error, app_commands.CommandInvokeError) else error
        await Reply.to(interaction).explain(cause)
