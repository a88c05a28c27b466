"""A loopback stand-in for Discord's gateway and REST API, and the real bot process pointed at it.

Unlike SimCord it lets presses overlap, and it times each answer. It can also be slow, limit rates, hang, and
refuse what Discord refuses.
"""

import asyncio
import json
import math
import os
import sys
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import web

ROOT = Path(__file__).parents[1]
TOKEN = "stand.in.token"  # noqa: S105
BOT_ID, GUILD_ID = 900, 1 << 40
EVERYTHING = str((1 << 53) - 1)
PRIVATE = 64
TEXT, DM, VOICE, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 2, 11, 12
WINDOW, MOST_A_WINDOW, MOST_A_SECOND = 5, 5, 50  # a channel's messages in 5 seconds; all requests in one
AUTHENTICATION_FAILED = 4004
NOW = "2026-01-01T00:00:00+00:00"

Json = dict[str, Any]
Fault = Callable[[web.Request], web.Response | None]


class Request(NamedTuple):
    method: str
    path: str
    body: Any
    caller: str = ""  # which process made it, if its DISCORD_API_URL came from `api_for`


@dataclass
class Hang:
    """Requests that match get no answer, until the bot gives up on them."""

    matches: Callable[[Request], bool]
    times: int
    reached: asyncio.Event = field(default_factory=asyncio.Event)
    pending: int = 0


@dataclass
class Exchange:
    """One interaction, from the gateway's dispatch to the bot's answer."""

    channel_id: int
    message_id: int | None
    sent_at: float = field(default_factory=time.perf_counter)
    acknowledged_after: float | None = None
    deferred: bool = False
    requests: int = 0
    answer: asyncio.Future[Json] = field(default_factory=asyncio.Future)


class StandIn:
    def __init__(self) -> None:
        self.url = ""
        self.messages: dict[int, Json] = {}
        self.boards: dict[int, int] = {}  # each channel's newest public message with controls
        self.commands: list[Json] = []
        self.calls: Counter[str] = Counter()
        self.permissions = EVERYTHING  # the bot's in its server
        self.identified: Json = {}
        self.ready = asyncio.Event()
        self.fault: Fault | None = None  # may answer any REST request in Discord's place
        self.on_message: Callable[[Json], None] = lambda _message: None
        self.on_request: Callable[[Request], None] = lambda _request: None
        self.latency = 0.0  # seconds, for each request
        self.uplink = math.inf  # bytes a second
        self.limits_rates = False
        self.checks_controls = True
        self.old_messages: set[int] = set()  # over an hour old, and edited too often
        self.channels: dict[int, Json] = {}  # any that differ from a plain text channel
        self.guilds: list[int] = []  # those that the gateway tells their shards of
        self.shut_out_of: set[int] = set()  # channels where only an interaction's token works
        self.installed = True  # with the `bot` scope
        self.application: Json = {}  # what differs in the Developer Portal
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.gateway_open = asyncio.Event()
        self.gateway_open.set()
        self._token_reset = False
        self._hangs: list[Hang] = []
        self._windows: dict[str, list[float]] = defaultdict(list)
        self._exchanges: dict[str, Exchange] = {}
        self._sockets: dict[int, web.WebSocketResponse] = {}  # by shard
        self._identifying: dict[int, asyncio.Event] = {}  # by shard, for a process that is starting
        self._shard_count = 1
        self._ids, self._sequence = count(1 << 50), count(1)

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

    def board(self, channel_id: int) -> Json:
        return self.messages[self.boards[channel_id]]

    def channel(self, channel_id: int) -> Json:
        plain = {
            "id": str(channel_id),
            "type": TEXT,
            "guild_id": str(GUILD_ID),
            "name": "games",
            "position": 0,
        }
        return {
            name: value
            for name, value in (plain | self.channels.get(channel_id, {})).items()
            if value is not None
        }

    def shard_of(self, channel_id: int) -> int:
        return self._shard_of(int(self.channel(channel_id).get("guild_id", 0)))

    def add_dm(self, user_id: int, channel_id: int | None = None) -> int:
        self.channels[channel_id := channel_id or next(self._ids)] = {
            "type": DM,
            "guild_id": None,
            "recipients": [_user(user_id)],
        }
        return channel_id

    def add_thread(
        self, parent_id: int, kind: int = PUBLIC_THREAD, owner_id: int = 1, **details: object
    ) -> int:
        thread_id = next(self._ids)
        metadata = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": NOW, **details}
        self.channels[thread_id] = {
            **{"type": kind, "parent_id": str(parent_id), "owner_id": str(owner_id)},
            "guild_id": self.channel(parent_id)["guild_id"],
            **{"message_count": 0, "member_count": 0, "thread_metadata": metadata, "members": []},
        }
        return thread_id

    def hang(self, matches: Callable[[Request], bool], times: int = 1) -> Hang:
        self._hangs.append(hang := Hang(matches, times))
        return hang

    async def reset_token(self) -> None:
        self._token_reset = True
        await self.drop_gateway(AUTHENTICATION_FAILED)

    async def drop_gateway(self, code: int = 4000) -> None:
        self.ready.clear()
        for socket in list(self._sockets.values()):
            await socket.close(code=code)

    async def _interact(
        self, kind: int, channel_id: int, user_id: int, data: Json, message: Json | None = None
    ) -> Exchange:
        token = str(next(self._ids))
        exchange = self._exchanges[token] = Exchange(channel_id, int(message["id"]) if message else None)
        member = {
            "user": _user(user_id),
            "roles": [],
            "joined_at": NOW,
            "flags": 0,
            "permissions": EVERYTHING,
        }
        guild_id = self.channel(channel_id).get("guild_id")
        event = {
            **{"id": token, "token": token, "type": kind, "application_id": str(BOT_ID), "version": 1},
            **(
                {"guild_id": guild_id, "member": member}
                if guild_id
                else {"user": _user(user_id), "context": 1}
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

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self._shard_count

    async def _dispatch(self, socket: web.WebSocketResponse, name: str, data: Json) -> None:
        await socket.send_json({"op": 0, "t": name, "s": next(self._sequence), "d": data})

    async def _identify(self, socket: web.WebSocketResponse, identity: Json) -> None:
        self.identified = identity
        shard, self._shard_count = identity.get("shard", (0, 1))
        self._sockets[shard] = socket
        guilds = [_guild(each, self.permissions) for each in self.guilds if self._shard_of(each) == shard]
        session = {
            "session_id": str(shard),
            "resume_gateway_url": f"ws://{self.url}/",
            "shard": [shard, self._shard_count],
        }
        awaited = [{"id": guild["id"], "unavailable": True} for guild in guilds]
        await self._dispatch(socket, "READY", {"user": _user(BOT_ID), "guilds": awaited, **session})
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
        return socket

    async def _rest(self, request: web.Request) -> web.Response:
        path = request.match_info["path"].split("/")
        self.calls[f"{request.method} {path[0]} {'' if path[-1].isdigit() else path[-1]}".strip()] += 1
        if (
            path[0] not in ("interactions", "webhooks")
            and request.headers.get("Authorization") != f"Bot {TOKEN}"
        ):
            return reply({"message": "401: Unauthorized", "code": 0}, 401)
        if self.fault and (response := self.fault(request)) is not None:
            return response
        body = await _body(request)
        heard = Request(request.method, "/".join(path), body, request.match_info.get("caller", ""))
        await self._delay(heard, request.content_length or 0)
        sent = parts(body.get("data", body)) if isinstance(body, dict) else ()
        if self.checks_controls and any(map(_unsendable, sent)):
            return reply({"message": "Invalid Form Body", "code": 50035}, 400)
        if path[0] in ("interactions", "webhooks"):
            return self._answer(self._exchanges[path[2]], request.method, path, body)
        if self.limits_rates and (wait := self._take_slot("all", 1, MOST_A_SECOND)):
            return too_many(wait, **{"global": True})
        if path[0] == "channels":
            return self._within_limits(int(path[1]), request.method, path[2:], body)
        if path[0] == "guilds" and len(path) == 2:
            return reply(_guild(int(path[1]), self.permissions))
        if path[2:3] == ["scheduled-events"]:  # it has none, and a night does without
            return reply({"message": "Missing Permissions", "code": 50013}, 403)
        if path[0] == "guilds":
            member = {"user": _user(int(path[-1])), "roles": [], "joined_at": NOW, "flags": 0}
            return (
                reply(member) if self.installed else reply({"message": "Unknown Guild", "code": 10004}, 404)
            )
        if request.method == "PUT":
            self.commands = [
                {"description": "", **each, "id": "1", "application_id": str(BOT_ID)} for each in body
            ]
        return self._about_the_bot(path)

    async def _delay(self, request: Request, size: int) -> None:
        self.on_request(request)
        for hang in self._hangs:
            if hang.times and hang.matches(request):
                hang.times, hang.pending = hang.times - 1, hang.pending + 1
                hang.reached.set()
                try:
                    await asyncio.Future()
                finally:
                    hang.pending -= 1
        if seconds := self.latency + size / self.uplink:
            await asyncio.sleep(seconds)

    def _take_slot(self, bucket: str, seconds: float, most: int) -> float:
        """Counts a request in a fixed window. Returns 0, or how long it must wait."""
        window, moment = self._windows[bucket], time.monotonic()
        if window and moment >= window[0] + seconds:
            window.clear()
        if len(window) >= most:
            return window[0] + seconds - moment
        window.append(moment)
        return 0

    def _within_limits(self, channel_id: int, method: str, path: list[str], body: Json) -> web.Response:
        if not (self.limits_rates and path[:1] == ["messages"]):
            return self._in_channel(channel_id, method, path, body)
        bucket = f"{method} {channel_id}"
        if wait := self._take_slot(bucket, WINDOW, MOST_A_WINDOW):
            return too_many(wait)
        response, window = self._in_channel(channel_id, method, path, body), self._windows[bucket]
        left = {"Limit": MOST_A_WINDOW, "Remaining": MOST_A_WINDOW - len(window), "Bucket": method}
        left["Reset-After"] = f"{window[0] + WINDOW - time.monotonic():.3f}"
        response.headers.update({f"X-RateLimit-{name}": str(value) for name, value in left.items()})
        return response

    def _about_the_bot(self, path: list[str]) -> web.Response:
        application: Json = {"id": str(BOT_ID), "name": "Graveyard Shift", "description": "", "icon": None}
        application |= {
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": _user(1),
            "verify_key": "",
            **self.application,
        }
        if path[0] == "guilds" and path[2:3] == ["members"]:  # nobody ever leaves
            return reply({"user": _user(int(path[3])), "roles": [], "joined_at": None, "flags": 0})
        known = {
            "users/@me": _user(BOT_ID),
            "users/@me/guilds": [{"id": str(GUILD_ID), "name": "Stand-in"}],
            "oauth2/applications/@me": application,
            "gateway/bot": {"url": f"ws://{self.url}/", "shards": 1, "session_start_limit": self.logins},
            f"applications/{BOT_ID}/commands": self.commands,
        }
        return reply(known["/".join(path)])

    def _answer(self, exchange: Exchange, method: str, path: list[str], body: Json) -> web.Response:
        exchange.requests += 1
        callback = path[0] == "interactions"
        if callback:
            exchange.acknowledged_after = time.perf_counter() - exchange.sent_at
            exchange.deferred = body["type"] in (5, 6)
            if body["type"] == 5:  # "thinking…" is a new message, which becomes the original response
                exchange.message_id = int(self._store(exchange.channel_id, body.get("data", {}), None)["id"])
            if exchange.acknowledged_after > 3:
                return reply({"message": "Unknown interaction", "code": 10062}, 404)
        content = body.get("data", {}) if callback else body
        if method == "DELETE" or (callback and body["type"] in (5, 6, 9)):
            message: Json = {}
        else:
            edits = body["type"] == 7 if callback else method == "PATCH"
            message = self._store(exchange.channel_id, content, exchange.message_id if edits else None)
        if not (exchange.answer.done() or (callback and exchange.deferred)):
            exchange.answer.set_result(message)
        if not callback:
            return reply(message)
        return reply({"interaction": {"id": path[1], "type": 2, "response_message_id": message.get("id")}})

    def _in_channel(self, channel_id: int, method: str, path: list[str], body: Json) -> web.Response:
        if channel_id in self.shut_out_of:
            return reply({"message": "Missing Access", "code": 50001}, 403)
        if not path:
            if method == "PATCH":
                self.channels[channel_id]["thread_metadata"] |= body
            return reply(self.channel(channel_id))
        if path == ["threads"]:
            life = body["auto_archive_duration"]
            return reply(
                self.channel(self.add_thread(channel_id, owner_id=BOT_ID, auto_archive_duration=life))
            )
        if path[0] == "thread-members":
            if method == "PUT":
                self.channels[channel_id]["members"].append(int(path[1]))
            return reply({"id": str(channel_id), "user_id": path[1], "join_timestamp": NOW, "flags": 0})
        message_id = int(path[1]) if len(path) > 1 else None
        if message_id is not None and message_id not in self.messages:
            return reply({"message": "Unknown Message", "code": 10008}, 404)
        if method == "PATCH" and message_id in self.old_messages:
            return too_many(3600, code=30046)
        if method == "DELETE":
            return reply(self.messages.pop(message_id or 0))
        return reply(self._store(channel_id, body, message_id))

    def _store(self, channel_id: int, body: Json, message_id: int | None) -> Json:
        old = self.messages.get(message_id or 0, {})
        message_id = message_id or next(self._ids)
        message = self.messages[message_id] = {
            **{"id": str(message_id), "channel_id": str(channel_id), "author": _user(BOT_ID), "type": 0},
            **{"content": body.get("content") or "", "components": body.get("components") or []},
            **{
                "flags": old.get("flags", 0) | (body.get("flags") or 0),
                "timestamp": NOW,
                "edited_timestamp": None,
            },
            **{"attachments": [], "embeds": [], "mentions": [], "mention_roles": []},
            **{"pinned": False, "mention_everyone": False, "tts": False},
        }
        if not old.get("components") and not message["flags"] & PRIVATE and any(controls(message)):
            self.boards[channel_id] = message_id
        self.on_message(message)
        return message


def reply(data: object, status: int = 200, **headers: str) -> web.Response:
    """discord.py reads JSON only if the content type names no charset."""
    return web.Response(
        body=json.dumps(data).encode(), status=status, content_type="application/json", headers=headers
    )


def too_many(retry_after: float, **more: object) -> web.Response:
    return reply(
        {"message": "You are being rate limited.", "retry_after": retry_after, **more}, 429, Via="stand-in"
    )


def _unsendable(part: Json) -> bool:
    return part.get("min_values") == 0 and part.get("required", True)


def parts(holder: Json) -> Iterator[Json]:
    for part in holder.get("components", []):
        yield part
        yield from parts(part)


def controls(message: Json) -> Iterator[Json]:
    return (part for part in parts(message) if "custom_id" in part and not part.get("disabled"))


def text_of(message: Json) -> str:
    return "\n".join(
        filter(None, [message.get("content"), *(part.get("content") for part in parts(message))])
    )


async def _body(request: web.Request) -> Any:
    if request.content_type == "multipart/form-data":
        data = await request.read()  # the JSON comes first; the picture is taken in but not kept
        start = data.index(b"\r\n\r\n") + 4
        return json.loads(data[start : data.index(b"\r\n--", start)])
    return await request.json() if request.can_read_body else {}


def _user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def _guild(guild_id: int, permissions: str) -> Json:
    everybody = {
        "id": str(guild_id),
        "name": "@everyone",
        "permissions": permissions,
        "colors": {"primary_color": 0},
    }
    return {"id": str(guild_id), "name": "Stand-in", "owner_id": "1", "roles": [everybody]}
