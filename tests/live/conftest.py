"""The real client, in this process, over real sockets to the loopback stand-in for Discord."""

import asyncio
import sys
import time
from datetime import UTC, datetime, timedelta

import discord
import pytest
from discord.gateway import DiscordWebSocket

from benchmarks.standin import TOKEN, StandIn, controls, text_of
from bot import create_bot
from bot.cli.run import point_at
from bot.discord.clock import now
from bot.jobs import uptime
from bot.settings import Settings
from tests.support.databases import migrated

PATIENCE = 120  # seconds; only a failing test waits that long


class Live:
    """People are numbers. In channel N, N + 1 challenges N + 2."""

    def __init__(self, standin, database):
        self.standin, self.requests, self.bot = standin, [], None
        self.wall_ahead = self.steady_ahead = 0
        standin.on_request = self.requests.append
        self.settings = Settings(
            database_url=str(database),
            discord_api_url=f"http://{standin.url}/api",
            discord_gateway_url=f"ws://{standin.url}/",
        )

    async def start(self):
        point_at(self.settings)
        self.standin.ready.clear()
        self.bot = create_bot(self.settings)
        await self.bot.login(TOKEN)
        self.connection = asyncio.create_task(self.bot.connect())
        await self.until(lambda: self.standin.ready.is_set() and not self.bot.uptime.down)

    async def stop(self):
        await self.bot.timers.stop()
        cogs = {name: module for name, module in sys.modules.items() if name.startswith("cogs.")}
        await self.bot.close()
        sys.modules.update(cogs)  # closing forgets them, and the next bot would import them all again
        self.connection.cancel()
        await asyncio.gather(self.connection, return_exceptions=True)

    def skip(self, seconds):
        """That much time passes."""
        self.wall_ahead += seconds
        self.steady_ahead += seconds
        self.bot.timers.nudge()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):  # noqa: ASYNC110 - it may be anything
                await asyncio.sleep(0.01)
        return found

    async def idle(self):
        """Until no job is due or running."""
        async with asyncio.timeout(PATIENCE):
            while True:
                async with self.bot.database.transaction() as connection:
                    due = (await connection.exec_driver_sql("SELECT min(due) FROM job")).scalar()
                if (due is None or due > now()) and not self.bot.timers._running:
                    return
                await asyncio.sleep(0.01)

    async def answered(self, sent):
        return await asyncio.wait_for((await sent).answer, PATIENCE)

    async def command(self, channel, user, name, /, **options):
        return await self.answered(self.standin.command(channel, user, name, **options))

    async def send_press(self, channel, user, label, on=None):
        on = on or self.standin.board(channel)
        control = next(each for each in controls(on) if each.get("label") == label)
        return await self.standin.press(on, user, control["custom_id"])

    async def press(self, channel, user, label, on=None):
        return await self.answered(self.send_press(channel, user, label, on))

    def text(self, channel):
        return text_of(self.standin.board(channel))

    def labels(self, channel):
        return [each.get("label") for each in controls(self.standin.board(channel))]

    def said(self, channel):
        return [
            text_of(each) for each in self.standin.messages.values() if each["channel_id"] == str(channel)
        ]

    async def duel(self, channel, game="teeth", **options):
        """Returns the two people, in the order of their seats."""
        await self.command(channel, channel + 1, "zombiemadness challenge", game=game, **options)
        await self.press(channel, channel + 2, "Join")
        await self.press(channel, channel + 1, "Start")
        return (await self.bot.referee.in_channel(channel)).table.people

    async def solo(self, channel, game="fourrow", level="easy"):
        """Against the computer, until it is the person's turn. Returns the person."""
        await self.command(channel, channel + 1, "zombiemadness challenge", game=game, level=level)
        await self.press(channel, channel + 1, "Play the computer")
        await self.idle()
        return channel + 1

    async def step(self, channel):
        return (await self.bot.referee.in_channel(channel, or_last=True)).state.step

    async def tournament(self, channel, people, **options):
        await self.command(channel, 1, "tournament create", games="teeth", count=1, **options)
        for person in people:
            await self.press(channel, person, "Join")

    def threads(self):
        return [number for number, channel in self.standin.channels.items() if "thread_metadata" in channel]


@pytest.fixture
async def live(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(discord.http.Route, "BASE", discord.http.Route.BASE)
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY)
    async with StandIn().serving() as standin:
        live = Live(standin, migrated(tmp_path / "live.db"))
        monkeypatch.setattr(
            discord.utils, "utcnow", lambda: datetime.now(UTC) + timedelta(seconds=live.wall_ahead)
        )
        monkeypatch.setattr(uptime, "monotonic", lambda: time.monotonic() + live.steady_ahead)
        await live.start()
        yield live
        standin.gateway_open.set()
    await live.stop()
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
