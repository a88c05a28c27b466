"""Every request to Discord has a deadline, and fails in one way: with a `discord.HTTPException`."""

import asyncio
import json
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from http import HTTPStatus
from types import SimpleNamespace
from typing import Any, cast

import aiohttp
import discord

from bot.doorman import waiting_on_discord

DEADLINE = 10.0  # seconds, for all of discord.py's own retries together
SLOWEST_UPLOAD = 125_000  # bytes a second


@dataclass
class Attempt:
    timeout: asyncio.Timeout
    answer: bytes | None = None  # kept if discord.py is about to sleep on it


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
        response = SimpleNamespace(status=HTTPStatus.GATEWAY_TIMEOUT.value, reason="No answer")
        super().__init__(cast("Any", response), str(cause) or "Discord did not answer in time")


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

    async def watched(*args: Any, **options: Any) -> Any:
        try:
            async with deadline() as attempt:
                return await request(*args, **options)
        except discord.HTTPException as error:
            if attempt.answer is not None:
                return json.loads(attempt.answer) if attempt.answer else ""
            if passing(error):
                await on_trouble()
            raise

    client.http.request = watched  # type: ignore[method-assign]


def rate_limits() -> aiohttp.TraceConfig:
    """For the client's `http_trace`, which sees a rate limit before discord.py sleeps through it."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_on_rate_limit)
    return trace


async def _on_rate_limit(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
    attempt = _attempt.get()
    if attempt and ended.response.ok and ended.response.headers.get("X-RateLimit-Remaining") == "0":
        attempt.answer = await ended.response.read()  # it worked, but returns only when the limit resets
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
