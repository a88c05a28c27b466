"""Threads and calls that overlap."""

import asyncio
from collections import Counter

from benchmarks.standin import reply
from cogs.tournaments.director import uncalled

CHANNEL = 100


async def test_a_pools_threads_open_side_by_side_and_none_is_given_twice(live):
    def opens(_request):
        thread = live.standin.channel(live.standin.add_thread(CHANNEL))
        return reply(
            thread,
            **{"X-RateLimit-Limit": "50", "X-RateLimit-Remaining": "49", "X-RateLimit-Reset-After": "1"},
        )

    live.standin.fault = lambda request: opens(request) if request.path.endswith("/threads") else None
    places = [await live.bot.threads.place("night:1", CHANNEL)]  # discord.py now knows the route's limit
    live.standin.fault = None
    hang = live.standin.hang(lambda request: request.path.endswith("/threads"))
    hung = asyncio.create_task(live.bot.threads.place("night:1", CHANNEL))
    await hang.reached.wait()
    places += await asyncio.gather(*(live.bot.threads.place("night:1", CHANNEL) for _ in range(8)))
    assert (hang.pending, sorted(places)) == (1, live.threads())
    names = [each.body["name"] for each in live.requests if each.path.endswith("/threads")]
    assert sorted(names) == sorted(f"Table {number}" for number in range(2, 11))
    hung.cancel()


async def test_a_restart_in_the_middle_of_a_round_calls_each_match_once(live):
    def with_boards():
        return [thread for thread in live.threads() if thread in live.standin.boards]

    await live.tournament(CHANNEL, range(1000, 1020))
    live.standin.hang(lambda request: "round 1 of" in str(request.body), times=3)
    await live.press(CHANNEL, 1, "Start")
    director = live.bot.get_cog("Tournaments").director
    await live.until(lambda: len(with_boards()) == 7)
    async with asyncio.timeout(120):
        while len(uncalled(await director.load(1))) > 3:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    await live.stop()
    await live.start()
    await live.idle()
    pings = Counter(thread for thread in live.threads() for text in live.said(thread) if "round 1 of" in text)
    assert (len(live.threads()), with_boards()) == (10, live.threads())
    assert pings == dict.fromkeys(live.threads(), 1)
