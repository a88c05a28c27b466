"""The REST API, which keeps the messages and can be slow, limit rates, hang and refuse."""

import asyncio
import json
import math
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Any, NamedTuple

from aiohttp import web

from benchmarks.standin.gateway import Gateway
from benchmarks.standin.payloads import (
    BOT_ID,
    DM,
    GUILD_ID,
    NOW,
    PRIVATE,
    PUBLIC_THREAD,
    TEXT,
    Json,
    a_guild,
    a_member,
    a_user,
    controls,
    parts,
)

TOKEN = "stand.in.token"  # noqa: S105
WINDOW, MOST_A_WINDOW, MOST_A_SECOND = 5, 5, 50  # a channel's messages in 5 seconds; all requests in one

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


class Api(Gateway):
    def __init__(self) -> None:
        super().__init__()
        self.messages: dict[int, Json] = {}
        self.boards: dict[int, int] = {}  # each channel's newest public message with controls
        self.commands: list[Json] = []
        self.calls: Counter[str] = Counter()
        self.fault: Fault | None = None  # may answer any REST request in Discord's place
        self.on_message: Callable[[Json], None] = lambda _message: None
        self.on_request: Callable[[Request], None] = lambda _request: None
        self.uplink = math.inf  # bytes a second
        self.limits_rates = False
        self.checks_controls = True
        self.old_messages: set[int] = set()  # over an hour old, and edited too often
        self.channels: dict[int, Json] = {}  # any that differ from a plain text channel
        self.shut_out_of: set[int] = set()  # channels where only an interaction's token works
        self.installed = True  # with the `bot` scope
        self.application: Json = {}  # what differs in the Developer Portal
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self._hangs: list[Hang] = []
        self._windows: dict[str, list[float]] = defaultdict(list)
        self._exchanges: dict[str, Exchange] = {}
        self._ids = count(1 << 50)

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

    def add_dm(self, user_id: int, channel_id: int | None = None) -> int:
        self.channels[channel_id := channel_id or next(self._ids)] = {
            "type": DM,
            "guild_id": None,
            "recipients": [a_user(user_id)],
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
            return reply(a_guild(int(path[1]), self.permissions))
        if path[2:3] == ["scheduled-events"]:  # it has none, and a night does without
            return reply({"message": "Missing Permissions", "code": 50013}, 403)
        if path[0] == "guilds":
            member = a_member(int(path[-1]))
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
            "owner": a_user(1),
            "verify_key": "",
            **self.application,
        }
        known = {
            "users/@me": a_user(BOT_ID),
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
            **{"id": str(message_id), "channel_id": str(channel_id), "author": a_user(BOT_ID), "type": 0},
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


async def _body(request: web.Request) -> Any:
    if request.content_type == "multipart/form-data":
        data = await request.read()  # the JSON comes first; the picture is taken in but not kept
        start = data.index(b"\r\n\r\n") + 4
        return json.loads(data[start : data.index(b"\r\n--", start)])
    return await request.json() if request.can_read_body else {}
