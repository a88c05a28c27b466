"""The real process, with 30 people pressing one party game's board within a second."""

import asyncio
import tempfile
import time
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.hangs import press, until
from benchmarks.standin import PRIVATE, Exchange, Json, StandIn, controls, text_of

LATENCY = 0.2  # seconds, for every request
PEOPLE = range(1, 31)
LONGEST_WAIT = 5  # seconds for which the room looks at a board before it presses
# What is played, how many are seated at the start, and the seconds over which a round's presses come.
CASES = (
    ("party_getaway", 30, 1.0),
    ("party_getaway", 30, 0.0),
    ("party_getaway", 3, 1.0),
    ("party_onemore", 30, 1.0),
    ("party_crowd", 30, 1.0),
)
MOST_ROUNDS = 8


@dataclass
class Measured:
    answers: list[float] = field(default_factory=list)  # seconds from each press to its acknowledgement
    reveals: list[float] = field(default_factory=list)  # from each round's last press
    edits: list[float] = field(default_factory=list)  # when each reached the stand-in
    refused: int = 0


def choices(board: Json) -> list[str]:
    return [each["custom_id"] for each in controls(board) if each["custom_id"].startswith("move:")]


async def open_room(standin: StandIn, channel: int, game: str, seated: int) -> list[Exchange]:
    """Returns the presses of Join, which all come at once. In Mob rule the whole room plays the computer."""
    await (await standin.command(channel, PEOPLE[0], "party start", game=game, level="easy")).answer
    lobby = standin.board(channel)
    if game == "party_crowd":
        sides = next(each for each in controls(lobby) if each.get("placeholder") == "Sides")
        await (await standin.press(lobby, PEOPLE[0], sides["custom_id"], ["True"])).answer
    join = next(each["custom_id"] for each in controls(lobby) if each.get("label") == "Join")
    joins = [await standin.press(lobby, person, join) for person in PEOPLE[1:seated]]
    await until(
        lambda: all(f"user{person}**" in text_of(standin.board(channel)) for person in PEOPLE[:seated])
    )
    await press(standin, channel, PEOPLE[0], "Start")
    return joins


async def burst(standin: StandIn, channel: int, spread: float, rng: Random) -> list[Exchange]:
    """Everybody presses the same board. Those who were seated first press last, so that the round stays open."""
    board, began = standin.board(channel), time.perf_counter()
    offered = [each for each in choices(board) if not each.endswith("|bank")]
    sent = []
    for person, moment in zip(reversed(PEOPLE), sorted(rng.uniform(0, spread) for _ in PEOPLE), strict=True):
        await asyncio.sleep(max(0, began + moment - time.perf_counter()))
        sent.append(await standin.press(board, person, rng.choice(offered)))
    return sent


async def measure(standin: StandIn, channel: int, game: str, seated: int, spread: float) -> Measured:
    found, rng = Measured(), Random(channel)
    joins = await open_room(standin, channel, game, seated)
    print(
        f"Join, {len(joins)} at once: the slowest was acknowledged in {max(each.acknowledged_after or 0 for each in joins):.2f} s"
    )

    def note(message: Json) -> None:
        if not message["flags"] & PRIVATE:
            found.edits.append(time.perf_counter())

    standin.on_message = note
    for _ in range(MOST_ROUNDS):
        await until(lambda: "Waiting for 🟪" not in text_of(standin.board(channel)))  # the computer's turn
        if not (asked := choices(standin.board(channel))):
            break
        await asyncio.sleep(rng.uniform(0, LONGEST_WAIT))
        sent = await burst(standin, channel, spread, rng)
        await until(lambda: not set(asked) & set(choices(standin.board(channel))))
        found.reveals.append(time.perf_counter() - sent[-1].sent_at)
        found.refused += sum(["✅" not in text_of(await each.answer) for each in sent])
        found.answers += [each.acknowledged_after or 0 for each in sent]
    if choices(standin.board(channel)):
        asked_to_end = await (await standin.command(channel, PEOPLE[0], "game end")).answer
        await (await standin.press(asked_to_end, PEOPLE[0], next(controls(asked_to_end))["custom_id"])).answer
        await until(lambda: not choices(standin.board(channel)))
    standin.on_message = lambda _message: None
    return found


async def main() -> None:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn().serving() as standin, standin.bot(Path(folder, "room.db")):
            standin.latency, standin.limits_rates = LATENCY, True
            for channel, (game, seated, spread) in enumerate(CASES, 1000):
                found = await measure(standin, channel, game, seated, spread)
                closest = min(later - earlier for earlier, later in pairwise(found.edits))
                rows.append(
                    f"| `{game}`, {seated} seated, within {spread:.0f} s | {len(found.answers)} | {found.refused} | "
                    f"{median(found.answers):.2f}, {max(found.answers):.2f} | "
                    f"{median(found.reveals):.2f}, {max(found.reveals):.2f} | {closest:.2f} |"
                )
    print(
        "| Case | Presses | Refused | Acknowledged: median, slowest (s) | Reveal: median, slowest (s) | Closest edits (s) |"
    )
    print("|---|---|---|---|---|---|", *rows, sep="\n")


if __name__ == "__main__":
    asyncio.run(main())
