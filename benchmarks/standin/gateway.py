"""The gateway: one socket a shard."""

import asyncio
import json
from itertools import count

from aiohttp import web

from benchmarks.standin.payloads import (
    BOT_ID,
    EVERYTHING,
    Json,
    a_guild,
    a_member,
    a_user,
)

AUTHENTICATION_FAILED = 4004


class Gateway:
    def __init__(self) -> None:
        self.url = ""
        self.permissions = EVERYTHING  # the bot's in its server
        self.latency = 0.0  # seconds, for each request
        self.identified: Json = {}
        self.ready = asyncio.Event()
        self.guilds: list[int] = []  # those that the gateway tells their shards of
        self.gateway_open = asyncio.Event()
        self.gateway_open.set()
        self._token_reset = False
        self._sockets: dict[int, web.WebSocketResponse] = {}  # by shard
        self._identifying: dict[int, asyncio.Event] = {}  # by shard, for a process that is starting
        self._shard_count = 1
        self._sequence = count(1)

    async def reset_token(self) -> None:
        self._token_reset = True
        await self.drop_gateway(AUTHENTICATION_FAILED)

    async def drop_gateway(self, code: int = 4000) -> None:
        self.ready.clear()
        for socket in list(self._sockets.values()):
            await socket.close(code=code)

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self._shard_count

    async def _dispatch(self, socket: web.WebSocketResponse, name: str, data: Json) -> None:
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    async def _identify(self, socket: web.WebSocketResponse, identity: Json) -> None:
        self.identified = identity
        shard, self._shard_count = identity.get("shard", (0, 1))
        self._sockets[shard] = socket
        guilds = [a_guild(each, self.permissions) for each in self.guilds if self._shard_of(each) == shard]
        session = {
            "session_id": str(shard),
            "resume_gateway_url": f"ws://{self.url}/",
            "shard": [shard, self._shard_count],
        }
        awaited = [{"id": guild["id"], "unavailable": True} for guild in guilds]
        await self._dispatch(socket, "READY", {"user": a_user(BOT_ID), "guilds": awaited, **session})
        for guild in guilds:
            await self._dispatch(socket, "GUILD_CREATE", guild | {"unavailable": False})
        if shard in self._identifying:
            self._identifying.pop(shard).set()

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        await self.gateway_open.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41_250}})
        async for frame in socket:
            match json.loads(frame.data):
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2 | 6} if self._token_reset:
                    await socket.close(code=AUTHENTICATION_FAILED)
                case {"op": 2, "d": identity}:
                    await self._identify(socket, identity)
                    self.ready.set()
                case {"op": 6, "d": {"session_id": shard}}:
                    self._sockets[int(shard)] = socket
                    await self._dispatch(socket, "RESUMED", {})
                    self.ready.set()
                case {"op": 8, "d": {"guild_id": guild_id, "user_ids": user_ids, "nonce": nonce}}:
                    await asyncio.sleep(self.latency)
                    chunk = {"guild_id": str(guild_id), "chunk_index": 0, "chunk_count": 1, "nonce": nonce}
                    members = [a_member(int(each)) for each in user_ids]
                    await self._dispatch(socket, "GUILD_MEMBERS_CHUNK", {**chunk, "members": members})
        return socket
