"""Every request to Discord has a deadline, and fails in one way: with a `discord.HTTPException`.

This is the one module that uses parts of discord.py which are not public.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import IntEnum
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any, cast

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.discord.throttle import waiting_on_discord
from games.i18n import tr

DEADLINE = 10.0  # seconds, for all of discord.py's own retries together
SLOWEST_UPLOAD = 125_000  # bytes a second


@dataclass
class Attempt:
    timeout: asyncio.Timeout
    answer: asyncio.Future[bytes] = field(default_factory=asyncio.Future)  # set if it used up a rate limit


_attempt: ContextVar[Attempt | None] = ContextVar("attempt", default=None)


class Code(IntEnum):
    CHANNEL_GONE = 10003
    MEMBER_GONE = 10007
    MESSAGE_GONE = 10008
    INTERACTION_EXPIRED = 10062
    TOO_MANY_EDITS = 30046
    THREAD_ARCHIVED = 50083


class Unanswered(discord.HTTPException):
    """The request timed out or its connection failed. Discord may or may not have carried it out."""

    def __init__(self, cause: Exception) -> None:
        status = HTTPStatus.GATEWAY_TIMEOUT.value
        response = SimpleNamespace(status=status, reason="No answer")  # untranslated
        super().__init__(cast("Any", response), str(cause) or tr("Discord did not answer in time"))


def passing(error: discord.HTTPException) -> bool:
    """Whether the same request may work later, as opposed to being refused."""
    return error.status >= HTTPStatus.INTERNAL_SERVER_ERROR or error.status == HTTPStatus.TOO_MANY_REQUESTS


@asynccontextmanager
async def deadline(upload: int = 0) -> AsyncIterator[Attempt]:
    """Around one request, with the bytes that it uploads. `watch` does this for those made with our token."""
    try:
        with waiting_on_discord():
            async with asyncio.timeout(DEADLINE + upload / SLOWEST_UPLOAD) as timeout:
                outer = _attempt.set(attempt := Attempt(timeout))
                try:
                    yield attempt
                finally:
                    _attempt.reset(outer)
    except (OSError, aiohttp.ClientError) as error:
        raise Unanswered(error) from error


def watch(client: discord.Client, on_trouble: Callable[[], Awaitable[None]]) -> None:
    """discord.py has no setting for a deadline, so this wraps the one method that its requests go through."""
    request = client.http.request
    sleeping: set[asyncio.Task[Any]] = set()

    async def answered(attempt: Attempt, sending: asyncio.Task[Any]) -> Any:
        """After the last request that a limit allows, discord.py sleeps until it resets. We do not wait."""
        try:
            await asyncio.wait([sending, attempt.answer], return_when=asyncio.FIRST_COMPLETED)
        except asyncio.CancelledError:
            sending.cancel()
            raise
        if sending.done():
            return sending.result()
        sleeping.add(sending)
        sending.add_done_callback(sleeping.discard)
        return json.loads(attempt.answer.result() or b'""')

    async def watched(*args: Any, **options: Any) -> Any:
        try:
            async with deadline() as attempt:
                return await answered(attempt, asyncio.create_task(request(*args, **options)))
        except discord.HTTPException as error:
            if passing(error):
                await on_trouble()
            raise

    client.http.request = watched  # type: ignore[method-assign]


def redirect(api_url: str, gateway_url: str) -> None:
    """Use these in place of Discord's own addresses, for the whole process. An empty one is left alone."""
    if api_url:
        discord.http.Route.BASE = api_url.rstrip("/")
    if gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url)


def rate_limits() -> aiohttp.TraceConfig:
    """For the client's `http_trace`, which sees a rate limit before discord.py sleeps through it."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_on_rate_limit)
    return trace


async def _on_rate_limit(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
    attempt = _attempt.get()
    used_up = ended.response.ok and ended.response.headers.get("X-RateLimit-Remaining") == "0"
    if used_up and attempt and not attempt.answer.done():
        attempt.answer.set_result(await ended.response.read())
    if ended.response.status != HTTPStatus.TOO_MANY_REQUESTS:
        return
    body = None
    with suppress(ValueError):  # Cloudflare's is a web page
        body = json.loads(await ended.response.read())
    match body, attempt:
        case {"code": Code.TOO_MANY_EDITS}, _:
            raise discord.HTTPException(ended.response, body)
        case {"global": True, "retry_after": seconds}, Attempt(timeout):
            # All requests wait for this one's sleep. Cut short, it would leave them waiting for ever.
            timeout.reschedule(asyncio.get_running_loop().time() + seconds + DEADLINE)
