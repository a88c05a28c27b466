"""The real process calls a round of 64: how long until every match has its thread, its ping and its board."""

import asyncio
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil
from aiohttp import web

from benchmarks.hangs import press, until
from benchmarks.standin import GUILD_ID, StandIn, text_of

LATENCIES = (0.05, 0.15, 0.4)  # seconds, for every request
CHANNEL, HOST, PLAYERS = 30, 1, range(100, 164)
MATCHES = len(PLAYERS) // 2


class Announcing(StandIn):
    """discord.py makes a route's requests one at a time until it is told that route's limit. These are roomy."""

    async def _rest(self, request: web.Request) -> web.Response:
        response = await super()._rest(request)
        if request.path.endswith("/threads") or "/members/" in request.path:
            limit = {"Limit": "50", "Remaining": "49", "Reset-After": "1"}
            response.headers.update({f"X-RateLimit-{name}": value for name, value in limit.items()})
        return response


async def call_round(database: Path, latency: float) -> str:
    standin = Announcing()
    standin.guilds.append(GUILD_ID)
    async with standin.serving(), standin.bot(database) as process:
        await (await standin.command(CHANNEL, HOST, "tournament create")).answer
        for user in PLAYERS:
            await press(standin, CHANNEL, user, "Join")
        standin.latency, standin.limits_rates = latency, True
        standin.calls.clear()
        began, cpu = time.perf_counter(), sum(psutil.Process(process.pid).cpu_times()[:2])
        await press(standin, CHANNEL, HOST, "Start")
        await until(lambda: len(standin.boards) > MATCHES)
        took, requests = time.perf_counter() - began, standin.calls.total()
        cpu = sum(psutil.Process(process.pid).cpu_times()[:2]) - cpu
    pings = Counter(each["channel_id"] for each in standin.messages.values() if "round 1 of" in text_of(each))
    limited = database.with_suffix(".log").read_text().count("responded with 429")
    return (
        f"{took:.1f} s, with {cpu:.1f} s of CPU; {len(standin.channels)} threads, "
        f"{pings.total()} pings in {len(pings)} of them; {requests} requests, {limited} over a rate limit"
    )


async def main(folder: Path) -> None:
    for latency in LATENCIES:
        print(f"{latency * 1000:.0f} ms a request:", await call_round(folder / f"{latency}.db", latency))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
