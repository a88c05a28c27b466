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
from simcord.backend import serializers
from simcord.preview import Preview

from bot.cli.demo.night import DemoNight
from bot.cli.demo.pages import Pages
from bot.client import Graveyard, create_bot
from bot.settings import Settings
from storage import people, servers

SEATS = ("Ann", "Ben", "Cat", "Dev", "Eve")
TICK = 0.25


async def serve(
    *, dm: bool, night: bool, port: int | None, open_browser: bool, language: str | None = None
) -> None:
    # SimCord's ids repeat from run to run, so each demo gets a database of its own.
    with tempfile.TemporaryDirectory(prefix="graveyard-demo-") as folder:
        database = str(Path(folder, "demo.db"))
        bot = create_bot(Settings(database_url=database, shard_count=1, backups_kept=0, health_port=None))
        try:
            async with simcord.run(bot, check_errors=False, settle_timeout=60) as env:
                evening = await plan_night(env, bot, language) if night else None
                if evening:
                    preview = env.preview(evening.channel, viewers=[evening.ann], layout="channel", port=port)
                    advice = "You are Ann. The night starts within a minute: press I'm in when it does."
                else:
                    preview = await _preview(env, bot, dm=dm, port=port, language=language)
                    switch = "" if dm else ' Switch seats with "Viewing as".'
                    advice = f"Type /help or /zombiemadness start.{switch}"
                async with preview:
                    print(f"The demo is at {preview.url}")
                    print(f"{advice} Ctrl+C stops it.", flush=True)
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, preview.url)
                    await _run_clock(env, preview, evening)
        finally:
            await bot.close()


async def plan_night(env: simcord.Env, bot: Graveyard, language: str | None = None) -> DemoNight:
    guild = env.create_guild("The Graveyard")
    hosts = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
    ann = guild.add_member(env.create_user("ann", global_name="Ann"), roles=[hosts])
    bot.owner_id = ann.id
    await _speak(bot, language, [ann.id], guild.id)
    night = DemoNight(env, bot, guild.create_text_channel("game-night"), ann)
    # For the welcome. Discord leaves this field out for a server that has just added it.
    joined = dict(serializers.guild_create_payload(env.backend, env.backend.get_guild(guild.id)))
    del joined["unavailable"]
    env.backend.emit("GUILD_CREATE", joined)
    await night.plan(hosts)
    return night


async def _preview(
    env: simcord.Env, bot: Graveyard, *, dm: bool, port: int | None, language: str | None
) -> Preview:
    users = [env.create_user(name.lower(), global_name=name) for name in SEATS]
    bot.owner_id = users[0].id  # for `/status`
    if dm:
        await _speak(bot, language, [users[0].id])
        await users[0].slash("help")
        return env.preview(users[0].dm_channel, viewers=users[:1], layout="channel", port=port)
    guild = env.create_guild("The Graveyard")
    moderator = guild.create_role(
        "Host", permissions=discord.Permissions(manage_guild=True, manage_roles=True)
    )
    guild.create_role("Champion")  # for `/settings`
    members = [guild.add_member(user, roles=[moderator] if user is users[0] else []) for user in users]
    # The preview shows one channel, so a thread would be out of sight.
    no_threads = discord.PermissionOverwrite(create_public_threads=False)
    channel = guild.create_text_channel("game-night", overwrites={guild.default_role: no_threads})
    await _speak(bot, language, [user.id for user in users], guild.id)
    await env.settle()
    await members[0].slash(channel, "help")
    return env.preview(channel, viewers=members, layout="channel", port=port)


async def _speak(
    bot: Graveyard, language: str | None, user_ids: list[int], guild_id: int | None = None
) -> None:
    """SimCord's people and servers are all American, so these choose their language."""
    if language is None:
        return
    async with bot.database.transaction() as connection:
        for user_id in user_ids:
            await people.note_speech(connection, user_id, people.Speech(language))
        if guild_id is not None:
            await servers.save(connection, servers.Server(guild_id, language=language))
    await bot.languages.load()


async def _run_clock(env: simcord.Env, preview: Preview, night: DemoNight | None) -> None:
    """SimCord's time stands still unless moved. A refresh interrupts the page, so only news causes one."""
    turn, act = asyncio.Lock(), preview._action
    pages = Pages(env, preview, night.channel.id) if night else None

    async def act_in_turn(page_id: str | None, body: Any) -> Any:
        async with turn:
            result = await act(page_id, pages.caught_up(page_id, body) if pages else body)
            if pages:
                pages.note()
            return result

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
                if night:
                    await night.step()
                if night.has_news() if night else len(env.http_requests) > requests:
                    await preview.refresh()
                if pages:
                    pages.note()
