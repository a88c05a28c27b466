"""A loopback stand-in for Discord's gateway and REST API, and the real bot process pointed at it.

Unlike SimCord it lets presses overlap, and it times each answer. It can also be slow, limit rates, hang, and
refuse what Discord refuses.
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from aiohttp import web

from benchmarks.standin.api import TOKEN, Api, Exchange, Request, reply, too_many
from benchmarks.standin.payloads import (
    BOT_ID,
    EVERYTHING,
    GUILD_ID,
    PRIVATE,
    PRIVATE_THREAD,
    VOICE,
    Json,
    a_member,
    a_user,
    controls,
    text_of,
)

__all__ = [
    "BOT_ID",
    "GUILD_ID",
    "PRIVATE",
    "PRIVATE_THREAD",
    "ROOT",
    "TOKEN",
    "VOICE",
    "Exchange",
    "Json",
    "Request",
    "StandIn",
    "controls",
    "reply",
    "text_of",
    "too_many",
]

ROOT = Path(__file__).parents[2]


class StandIn(Api):
    @asynccontextmanager
    async def serving(self) -> AsyncIterator["StandIn"]:
        app = web.Application(client_max_size=16 << 20)
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._rest)
        app.router.add_route("*", "/{caller}/api/{path:.*}", self._rest)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.url = f"127.0.0.1:{runner.addresses[0][1]}"
        try:
            yield self
        finally:
            await runner.cleanup()

    def api_for(self, caller: str) -> str:
        return f"http://{self.url}/{caller}/api"

    def environment(self, database: Path, **more: str) -> dict[str, str]:
        return {
            **os.environ,
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": str(database),
            "DISCORD_API_URL": f"http://{self.url}/api",
            "DISCORD_GATEWAY_URL": f"ws://{self.url}/",
            **more,
        }

    @asynccontextmanager
    async def bot(
        self,
        database: Path,
        command: Sequence[str] = (sys.executable, "-m", "bot"),
        cwd: Path = ROOT,
        **more: str,
    ) -> AsyncIterator[asyncio.subprocess.Process]:
        """`graveyard run`, connected. What it prints goes to a `.log` beside the database.

        With a DATABASE_URL, that path only places the log. SHARD_IDS may name one shard.
        """
        self.ready.clear()
        identified = self._identifying[int(more.get("SHARD_IDS", 0))] = asyncio.Event()
        with database.with_suffix(".log").open("ab") as log:
            environment = self.environment(database, **more)
            process = await asyncio.create_subprocess_exec(
                *command, "run", cwd=cwd, env=environment, stdout=log, stderr=log
            )
        try:
            await asyncio.wait_for(identified.wait(), 120)
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.terminate()
            await process.wait()

    async def command(
        self, channel_id: int, user_id: int, name: str, /, **options: str | int | bool
    ) -> Exchange:
        top, *sub = name.split()
        kinds = {str: 3, int: 4, bool: 5}
        given: list[Json]
        given = [{"name": key, "type": kinds[type(value)], "value": value} for key, value in options.items()]
        given = [{"name": sub[0], "type": 1, "options": given}] if sub else given
        return await self._interact(
            2, channel_id, user_id, {"id": "1", "name": top, "type": 1, "options": given}
        )

    async def press(
        self, message: Json, user_id: int, custom_id: str, values: Sequence[str] = ()
    ) -> Exchange:
        data: Json = {"custom_id": custom_id, "component_type": 3 if values else 2}
        data |= {"values": list(values)} if values else {}
        return await self._interact(3, int(message["channel_id"]), user_id, data, message)

    def shard_of(self, channel_id: int) -> int:
        return self._shard_of(int(self.channel(channel_id).get("guild_id", 0)))

    async def _interact(
        self, kind: int, channel_id: int, user_id: int, data: Json, message: Json | None = None
    ) -> Exchange:
        token = str(next(self._ids))
        exchange = self._exchanges[token] = Exchange(channel_id, int(message["id"]) if message else None)
        member = {**a_member(user_id), "permissions": EVERYTHING}
        guild_id = self.channel(channel_id).get("guild_id")
        event = {
            **{"id": token, "token": token, "type": kind, "application_id": str(BOT_ID), "version": 1},
            **(
                {"guild_id": guild_id, "member": member}
                if guild_id
                else {"user": a_user(user_id), "context": 1}
            ),
            **{"channel_id": str(channel_id), "channel": self.channel(channel_id)},
            **{
                "app_permissions": self.permissions,
                "attachment_size_limit": 10 << 20,
                "data": data,
            },
            **({"message": message} if message else {}),
        }
        with suppress(ConnectionError):  # the bot is down, and the interaction fails
            if socket := self._sockets.get(self.shard_of(channel_id)):
                await self._dispatch(socket, "INTERACTION_CREATE", event)
        return exchange
