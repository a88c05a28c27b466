"""Check the settings, the commands, the database, the token and permissions. Exits 1 if any is wrong."""

import argparse
import asyncio
import os
import shutil
from collections.abc import Callable

import discord
from discord.ext import commands

from bot import create_bot
from bot.cli import Failure
from bot.cli.run import login_failures, point_at
from bot.discord import portal
from bot.discord.extensions import CogsHidden
from bot.discord.permissions import invite_link, lacking
from bot.settings import BadSetting, Settings, load_settings
from bot.text import counted
from games import GAMES
from storage import Database, DatabaseError, backups, postgres
from storage.database import require_sqlite, sqlite_version
from storage.formats import stored_format

LEAST_FREE = 100 * 2**20
AT_ONCE = 8  # servers asked about


def configure(_parser: argparse.ArgumentParser) -> None:
    pass


def main(_args: argparse.Namespace) -> int:
    try:
        settings = load_settings()
    except BadSetting as error:
        print(f"FAIL  Settings: {error}")
        return 1
    print("ok    Settings")
    checks: dict[str, Callable[[Settings], str]] = {
        "Commands": _commands,
        "Database": _database,
        "Token and permissions": _discord,
    }
    status = 0
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check(settings)}")
        except (Failure, CogsHidden, DatabaseError) as error:
            print(f"FAIL  {name}: {error}")
            status = 1
    return status


def _commands(settings: Settings) -> str:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    return asyncio.run(_load_cogs(settings))


async def _load_cogs(settings: Settings) -> str:
    async with create_bot(settings) as bot:
        try:
            await bot.load_cogs()
        except commands.ExtensionError as error:
            raise Failure(f"{error.name} cannot be loaded: {error.__cause__ or error}.") from None
        if GAMES.broken:
            raise Failure(
                " ".join(f"The plug-in {name} is broken ({why})." for name, why in GAMES.broken.items())
            )
        found = f"{len(bot.tree.get_commands())} load, for {counted(len(bot.referee.presenters), 'game')}."
        return f"{found} Plug-ins: {', '.join(GAMES.packages)}." if GAMES.packages else found


def _database(settings: Settings) -> str:
    if postgres.is_address(settings.database_url):
        return asyncio.run(_server(Database(settings.database_url)))
    if (path := Database(settings.database_url).path) is None:
        return "not a SQLite file, so it was not checked."
    require_sqlite()
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not (folder.is_dir() and all(os.access(each, os.W_OK) for each in (folder, path) if each.exists())):
        raise Failure(f"{path} cannot be written.")
    if (free := shutil.disk_usage(folder).free) < LEAST_FREE:
        raise Failure(f"Only {free >> 20} MB are free in {folder}.")
    if not path.exists():
        return f"{path} will be made at the first start, with SQLite {sqlite_version()}."
    stored = backups.check(path)
    return f"{path} is whole, in format {stored}, with {free >> 20:,} MB free and SQLite {sqlite_version()}."


async def _server(database: Database) -> str:
    """It only reads, so it can run beside the bot."""
    try:
        async with database.reading() as connection:
            stored = await connection.run_sync(stored_format)
    finally:
        await database.close()
    return (
        f"PostgreSQL answers, and is in format {stored}." if stored else "PostgreSQL answers, and is empty."
    )


def _discord(settings: Settings) -> str:
    if settings.discord_token is None:
        raise Failure("DISCORD_TOKEN is not set.")
    point_at(settings)
    return asyncio.run(_ask_discord(settings.discord_token.get_secret_value()))


async def _ask_discord(token: str) -> str:
    """By REST alone, so it can run beside the bot."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        slots = asyncio.Semaphore(AT_ONCE)
        with login_failures():
            await client.login(token)
            servers = [server async for server in client.fetch_guilds(limit=None, with_counts=False)]
            allowed = await asyncio.gather(*(_permissions(client, server, slots) for server in servers))
        if client.application and (blocker := portal.blocker(client.application)):
            raise Failure(blocker)
        advice = portal.advice(client.application) if client.application else []
        link = invite_link(client.application_id or 0)
        short = [
            f"\n      {server.name!r} lacks {missing.replace('*', '')}."
            for server, permissions in zip(servers, allowed, strict=True)
            if (missing := lacking(permissions))
        ]
        if short:
            raise Failure(
                f"the token works, but some servers should use this link again: {link}{''.join(short)}"
            )
        found = f"{client.user} is in {counted(len(servers), 'server')}. To add it to another: {link}"
        return "\nnote  ".join([found, *advice])


async def _permissions(
    client: discord.Client, listed: discord.Guild, slots: asyncio.Semaphore
) -> discord.Permissions:
    """The list of servers comes without their roles."""
    async with slots:
        server = await client.fetch_guild(listed.id, with_counts=False)
        return (await server.fetch_member(client.user.id if client.user else 0)).guild_permissions
