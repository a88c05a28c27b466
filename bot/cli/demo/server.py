"""The unchanged bot in SimCord's browser preview, with a few seats and a clock that runs."""

import asyncio
import tempfile
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.preview import Preview

from bot.client import create_bot
from bot.settings import Settings

SEATS = ("Ann", "Ben", "Cat", "Dev", "Eve")
TICK = 0.25


async def serve(*, dm: bool, port: int | None, open_browser: bool) -> None:
    # SimCord's ids repeat from run to run, so each demo gets a database of its own.
    with tempfile.TemporaryDirectory(prefix="graveyard-demo-") as folder:
        bot = create_bot(Settings(database_url=str(Path(folder, "demo.db")), shard_count=1))
        try:
            async with (
                simcord.run(bot, check_errors=False, settle_timeout=60) as env,
                await _preview(env, dm=dm, port=port) as preview,
            ):
                print(f"The demo is at {preview.url}")
                switch = "" if dm else ' Switch seats with "Viewing as".'
                print(f"Type /help or /zombiemadness start.{switch} Ctrl+C stops it.", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, preview.url)
                await _run_clock(env, preview)
        finally:
            await bot.close()


async def _preview(env: simcord.Env, *, dm: bool, port: int | None) -> Preview:
    users = [env.create_user(name.lower(), global_name=name) for name in SEATS]
    if dm:
        await users[0].slash("help")
        return env.preview(users[0].dm_channel, viewers=users[:1], layout="channel", port=port)
    guild = env.create_guild("The Graveyard")
    moderator = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
    members = [guild.add_member(user, roles=[moderator] if user is users[0] else []) for user in users]
    # The preview shows one channel, so a thread would be out of sight.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("game-night", overwrites={guild.default_role: no_threads})
    await env.settle()
    await members[0].slash(channel, "help")
    return env.preview(channel, viewers=members, layout="channel", port=port)


async def _run_clock(env: simcord.Env, preview: Preview) -> None:
    """SimCord's time stands still unless moved. A refresh interrupts the page, so only news causes one."""
    turn, act = asyncio.Lock(), preview._action

    async def act_in_turn(*request: Any) -> Any:
        async with turn:
            return await act(*request)

    # A press that met a tick would be refused, which freezes the page. SimCord has no public way to queue it.
    preview._action = act_in_turn  # type: ignore[method-assign,assignment]
    closed, last = asyncio.create_task(preview.wait_closed()), time.monotonic()
    while not (await asyncio.wait([closed], timeout=TICK))[0]:
        async with turn:
            requests, tick = len(env.http_requests), time.monotonic()
            with suppress(simcord.SetupError):  # busy with a capture: the next tick makes up for it
                await env.advance_time(tick - last)
                last = tick
                preview._advance_presentation_time()  # or countdowns would count from the last refresh
                if len(env.http_requests) > requests:
                    await preview.refresh()
