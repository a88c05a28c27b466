"""The real process with one request hung: how late other tables get, and how soon the hung one recovers."""

import asyncio
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.standin import Request, StandIn, controls, text_of

LATENCY = 0.05  # seconds, for every request
OTHERS = range(2000, 2020)
PACE = 1.5  # seconds between a table's presses; at 1, it would wait on its own channel's rate limit
WATCHED = 15  # seconds from the hang

Matches = Callable[[Request], bool]


async def press(standin: StandIn, channel: int, user: int, label: str | None = None) -> None:
    """With no label, the first control."""
    board = standin.board(channel)
    control = next(each for each in controls(board) if label in (None, each.get("label")))
    await (await standin.press(board, user, control["custom_id"])).answer


def shows(standin: StandIn, channel: int, *texts: str) -> bool:
    return any(text in text_of(standin.board(channel)) for text in texts)


async def until(condition: Callable[[], bool]) -> None:
    while not condition():  # noqa: ASYNC110
        await asyncio.sleep(0.005)


async def own_turn(standin: StandIn, channel: int) -> None:
    await until(lambda: shows(standin, channel, f"user{channel}**, pick", "🏆"))


async def sit_down(standin: StandIn, channel: int) -> None:
    """The channel's number is its player's too."""
    start = await standin.command(channel, channel, "zombiemadness challenge", game="fourrow", level="easy")
    await start.answer
    await press(standin, channel, channel, "Play the computer")
    await own_turn(standin, channel)


async def play(
    standin: StandIn, channel: int, seconds: float, presses: list[float], replies: list[float]
) -> None:
    """Each press is timed to its answer, and from there to the computer's reply on the board."""
    ends = time.perf_counter() + seconds
    await asyncio.sleep(channel % len(OTHERS) / len(OTHERS))
    while (sent := time.perf_counter()) < ends:
        if shows(standin, channel, "🏆"):
            await sit_down(standin, channel)
            continue
        await press(standin, channel, channel)
        presses.append((answered := time.perf_counter()) - sent)
        await own_turn(standin, channel)
        replies.append(time.perf_counter() - answered)
        await asyncio.sleep(sent + PACE - time.perf_counter())


async def watch_others(standin: StandIn) -> str:
    presses: list[float] = []
    replies: list[float] = []
    await asyncio.gather(*(play(standin, channel, WATCHED, presses, replies) for channel in OTHERS))
    return f"other tables' slowest of {len(presses)}: press {max(presses):.2f} s, computer's move {max(replies):.2f} s"


async def hung_table(standin: StandIn, channel: int, matches: Matches) -> str:
    await sit_down(standin, channel)
    hang, board = standin.hang(matches), standin.board(channel)
    await standin.press(board, channel, next(controls(board))["custom_id"])
    await hang.reached.wait()
    began, others = time.perf_counter(), asyncio.create_task(watch_others(standin))
    await (await standin.command(channel + 1, channel, "roll")).answer
    command = time.perf_counter() - began
    await until(
        lambda: standin.board(channel) is not board and shows(standin, channel, f"user{channel}**, pick")
    )
    recovered = time.perf_counter() - began
    return f"recovered in {recovered:.1f} s; its player's /roll took {command:.2f} s; {await others}"


async def hung_notice(standin: StandIn, channel: int) -> str:
    await (await standin.command(channel, 1, "tournament create")).answer
    for user in range(100, 164):
        await press(standin, channel, user, "Join")
    hang = standin.hang(lambda request: request.method == "PATCH" and f"channels/{channel}/" in request.path)
    await press(standin, channel, 1, "Start")
    await hang.reached.wait()
    began, others = time.perf_counter(), asyncio.create_task(watch_others(standin))
    await until(lambda: text_of(standin.board(channel)).count("<#") == 32)
    return f"recovered in {time.perf_counter() - began:.1f} s; {await others}"


async def main(database: Path) -> None:
    async with StandIn().serving() as standin, standin.bot(database):
        standin.latency, standin.limits_rates = LATENCY, True
        for channel in OTHERS:
            await sit_down(standin, channel)
        print("Nothing hung:", await watch_others(standin))
        print(
            "A board's edit:", await hung_table(standin, 10, lambda request: "channels/10/" in request.path)
        )
        print("A press's answer:", await hung_table(standin, 20, lambda request: "callback" in request.path))
        print("A notice for 64:", await hung_notice(standin, 30))
    print(f"Tracebacks in the log: {database.with_suffix('.log').read_text().count('Traceback')}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder, "hangs.db")))
