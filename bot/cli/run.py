"""Run the bot on Discord."""

import argparse
import asyncio
import gc
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import discord

from bot.cli import Failure, demo
from bot.client import create_bot
from bot.discord import portal, requests
from bot.discord.permissions import invite_link
from bot.settings import Settings, load_settings
from storage import DatabaseError, backups
from storage.formats import NewerFormat

log = logging.getLogger(__name__)

AUTHENTICATION_FAILED = 4004  # the gateway's close code
YOUNG_OBJECTS = 20_000  # between collections; at Python's 700, one press's own would set off several


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--or-demo", action="store_true", help="with no token set, start the demo instead")
    demo.configure(parser.add_argument_group("for --or-demo"))


def main(args: argparse.Namespace) -> int:
    settings = load_settings()
    if settings.discord_token is None:
        if not args.or_demo:
            raise Failure("DISCORD_TOKEN is not set: put it in .env, or try `graveyard demo` without one.")
        print("DISCORD_TOKEN is not set, so this is the demo. The README shows how to get a token.")
        return demo.main(args)
    start_logging(settings)
    point_at(settings)
    with asyncio.Runner(loop_factory=_fastest_loop) as runner:
        runner.run(_serve(settings, settings.discord_token.get_secret_value()))
    return 0


def _fastest_loop() -> asyncio.AbstractEventLoop:
    try:
        import uvloop  # noqa: PLC0415 - Windows has none
    except ImportError:
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


def start_logging(settings: Settings) -> None:
    discord.utils.setup_logging(level=logging.getLevelNamesMapping()[settings.log_level])
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # Their debug lines hold tokens and seeds; the warning is about prefix commands, of which we have none.
    for name, level in (("discord", logging.INFO), ("aiosqlite", logging.INFO), ("PIL", logging.INFO)):
        logging.getLogger(name).setLevel(max(level, logging.getLogger().level))
    logging.getLogger("alembic").setLevel(logging.WARNING)
    logging.getLogger("discord.ext.commands.bot").setLevel(logging.ERROR)


def point_at(settings: Settings) -> None:
    """Use a proxy in place of Discord's own addresses, if one is set."""
    requests.redirect(str(settings.discord_api_url or ""), str(settings.discord_gateway_url or ""))


async def _serve(settings: Settings, token: str) -> None:
    async with create_bot(settings) as bot:
        bot.database.claim(bot.share)
        _require_whole(bot.database.path)
        await bot.database.open()
        with login_failures():
            await bot.login(token)
        if bot.application:
            if blocker := portal.blocker(bot.application):
                raise Failure(blocker)
            for sentence in portal.advice(bot.application):
                log.warning("%s", sentence)
        print(
            f"Logged in as {bot.user}. Add it to a server: {invite_link(bot.application_id or 0)}", flush=True
        )
        gc.freeze()  # what start-up made lasts, and scanning it would stall every press for 100 ms
        gc.set_threshold(YOUNG_OBJECTS)
        stop, ousted = asyncio.Event(), asyncio.get_running_loop().create_future()
        bot.database.on_ousted = lambda why: None if ousted.done() else ousted.set_result(why)
        ousted.add_done_callback(lambda _: stop.set())
        with suppress(NotImplementedError):  # on Windows, Ctrl+C cancels this task to the same effect
            for each in (signal.SIGTERM, signal.SIGINT):
                asyncio.get_running_loop().add_signal_handler(each, stop.set)
        connection = asyncio.create_task(bot.connect())
        connection.add_done_callback(lambda _: stop.set())
        try:
            await stop.wait()
            await bot.throttle.close()  # still connected, so that late presses get an answer
        finally:
            connection.cancel()
        with suppress(asyncio.CancelledError), login_failures():
            await connection
        if ousted.done():
            raise Failure(
                f"The database was out of reach, and this copy has been replaced. {ousted.result()}"
            )


def _require_whole(path: Path | None) -> None:
    """Playing on in a damaged file, or starting afresh in an emptied one, would hide the loss."""
    if path is not None and path.exists():
        try:
            backups.check(path, quick=True)
        except NewerFormat:
            raise
        except DatabaseError as error:
            raise Failure(
                f"{error} Bring back a backup with `graveyard restore`, or move it away to start afresh."
            ) from None


@contextmanager
def login_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise Failure(portal.TOKEN_REFUSED) from None
    except discord.ConnectionClosed as error:
        closed = f"Discord closed the connection with code {error.code}."
        raise Failure(portal.TOKEN_RESET if error.code == AUTHENTICATION_FAILED else closed) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise Failure(f"Discord could not be reached: {error}.") from None
