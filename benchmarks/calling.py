"""The real process calls a round of 64: how long until every match has its thread, its ping and its board."""

import asyncio
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
import psutil
from aiohttp import web

from benchmarks.hangs import press, until
from benchmarks.standin import EVERYTHING, GUILD_ID, NOW, Json, StandIn, text_of

LATENCIES = (0.05, 0.15, 0.4)  # seconds, for every request
CHANNEL, HOST, PLAYERS = 30, 1, range(100, 164)
MATCHES = len(PLAYERS) // 2
REQUEST_MEMBERS = 8  # the gateway's opcode


class Announcing(StandIn):
    """discord.py makes a route's requests one at a time until it is told that route's limit. These are roomy."""

    async def _rest(self, request: web.Request) -> web.Response:
        response = await super()._rest(request)
        if request.path.endswith("/threads") or "/members/" in request.path:
            limit = {"Limit": "50", "Remaining": "49", "Reset-After": "1"}
            response.headers.update({f"X-RateLimit-{name}": value for name, value in limit.items()})
        return response


@asynccontextmanager
async def gateway_with_server(standin: StandIn) -> AsyncIterator[str]:
    """The address of a relay to the stand-in's gateway, which adds the server and says who is in it."""
    everybody = {
        "id": str(GUILD_ID),
        "name": "@everyone",
        "permissions": EVERYTHING,
        "colors": {"primary_color": 0},
    }
    server = {"id": str(GUILD_ID), "name": "Stand-in", "unavailable": False, "roles": [everybody]}

    def members(asked: Json) -> Json:
        users = [
            {"id": str(each), "username": "user", "discriminator": "0", "avatar": None}
            for each in asked["user_ids"]
        ]
        found = [{"user": user, "roles": [], "joined_at": NOW, "flags": 0} for user in users]
        chunk = {"guild_id": str(GUILD_ID), "chunk_index": 0, "chunk_count": 1, "nonce": asked["nonce"]}
        return {"op": 0, "t": "GUILD_MEMBERS_CHUNK", "d": {**chunk, "members": found}}

    async def downward(source: aiohttp.ClientWebSocketResponse, bot: web.WebSocketResponse) -> None:
        async for frame in source:
            await bot.send_str(frame.data)
            if frame.json().get("t") == "READY":
                await bot.send_json({"op": 0, "t": "GUILD_CREATE", "d": server})

    async def relay(request: web.Request) -> web.WebSocketResponse:
        await (bot := web.WebSocketResponse()).prepare(request)
        async with aiohttp.ClientSession() as session, session.ws_connect(f"ws://{standin.url}/") as source:
            passing_down = asyncio.create_task(downward(source, bot))
            async for frame in bot:
                if frame.json()["op"] == REQUEST_MEMBERS:
                    await asyncio.sleep(standin.latency)
                    await bot.send_json(members(frame.json()["d"]))
                else:
                    await source.send_str(frame.data)
            passing_down.cancel()
        return bot

    app = web.Application()
    app.router.add_get("/", relay)
    await (runner := web.AppRunner(app, access_log=None)).setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"ws://127.0.0.1:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


async def call_round(database: Path, latency: float) -> str:
    async with (
        Announcing().serving() as standin,
        gateway_with_server(standin) as gateway,
        standin.bot(database, DISCORD_GATEWAY_URL=gateway) as process,
    ):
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
