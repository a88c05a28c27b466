"""A whole night of the default programme, for 16 who sign up and then behave as people do.

It is the real bot, under SimCord's virtual clock. Somebody has a game while they are seated and playing at a
live table whose board has been posted. Every other second of their stay is idle.
"""

import argparse
import asyncio
import logging
import re
import tempfile
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import discord
import simcord
from simcord.components import walk_components

from bot import Graveyard, create_bot
from bot.cli.demo.guests import IM_IN, TAKE_A_BREAK, Guest, Party
from bot.discord.clock import MINUTE
from bot.settings import Settings
from storage import ledger, results, seasons
from storage.nights import Stage

PRESS = 6  # seconds, for each step of a move
SIGNED_UP, NEVER_COME = 16, 2
LATE = 7, 22, 53  # the minutes at which they come
LEAVING = 20, 45  # the minutes between which two leave
LONGEST_NIGHT = 120 * MINUTE
TO_ARCHIVE = 2 * MINUTE  # after the podium

MOST_IDLE_SHARE, LONGEST_IDLE, LONGEST_TO_BEGIN, MOST_THREADS = 0.10, 60, 30, 10


class Gap(NamedTuple):
    """A stretch with no game, in seconds."""

    length: int
    began: int  # into the night
    who: str


@dataclass
class Stay:
    """One person's night. Times are seconds from its start."""

    guest: Guest
    comes: int
    leaves: int = LONGEST_NIGHT
    walks_away: bool = False  # in the first game after `leaves` in which they have moved
    seconds: int = 0
    gaps: list[Gap] = field(default_factory=list)
    first_game: int | None = None
    kept_waiting: int = 0  # in a game, by the one who walked away

    @property
    def idle_share(self) -> float:
        return sum(gap.length for gap in self.gaps) / self.seconds

    @property
    def to_begin(self) -> int:
        return self.seconds if self.first_game is None else self.first_game - self.comes

    def count(self, second: int, *, playing: bool) -> None:
        self.seconds += 1
        if playing:
            self.first_game = second if self.first_game is None else self.first_game
        elif self.gaps and self.gaps[-1].began + self.gaps[-1].length == second:
            self.gaps[-1] = self.gaps[-1]._replace(length=self.gaps[-1].length + 1)
        else:
            self.gaps.append(Gap(1, second, self.guest.actor.name))


class Row(NamedTuple):
    measure: str
    aim: str
    found: str
    met: bool = True


class Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1
        logging.StreamHandler().emit(record)


def cast(party: Party, rng: Random) -> list[Stay]:
    """The latecomers are first. Nobody can press I'm in sooner than one press after the start."""
    coming = party.guests[NEVER_COME:]
    minutes = [*LATE, *[0] * (len(coming) - len(LATE))]
    stays = [Stay(guest, minute * MINUTE + PRESS) for guest, minute in zip(coming, minutes, strict=True)]
    polite, rude = stays[-2:]
    polite.leaves, rude.leaves = (rng.randint(LEAVING[0] * MINUTE, LEAVING[1] * MINUTE) for _ in range(2))
    rude.walks_away = True
    for stay in stays:
        stay.guest.errands.append((party.night.starts_at + stay.comes, IM_IN))
    polite.guest.errands.append((party.night.starts_at + polite.leaves, TAKE_A_BREAK))
    return stays


def observe(party: Party, stays: list[Stay], second: int) -> None:
    walked = {stay.guest.actor.id for stay in stays if stay.guest.gone}
    for stay in stays:
        person = stay.guest.actor.id
        if second < stay.comes or stay.guest.gone or (second >= stay.leaves and not stay.walks_away):
            continue
        loaded = party.table_of(person)
        stay.count(second, playing=loaded is not None)
        if loaded is None:
            continue
        seats = loaded.table.seats
        if loaded.to_move and all(seats[seat].user_id in walked for seat in loaded.to_move):
            stay.kept_waiting += 1
        has_moved = any(seat.user_id == person and seat.acted_at for seat in seats)
        stay.guest.gone = stay.walks_away and second >= stay.leaves and has_moved


async def live(env: simcord.Env, bot: Graveyard, seed: int) -> list[Row]:
    rng, guild = Random(seed), env.create_guild("The Graveyard")
    channel = guild.create_text_channel("game-night")
    hosts = guild.create_role("Host", permissions=discord.Permissions(manage_guild=True))
    host = guild.add_member(env.create_user("host"), roles=[hosts])
    party = Party(env, bot, channel, rng, lambda: PRESS)
    party.guests = [Guest(guild.add_member(env.create_user(f"guest{n}"))) for n in range(SIGNED_UP)]
    await env.settle()
    await party.schedule(host, minutes_ahead=30)
    stays, start = cast(party, rng), party.night.starts_at
    for second in range(LONGEST_NIGHT):
        await env.advance_time(max(0, start + second - party.now))
        await party.step()
        if not party.night.live and party.night.announced < 0 and party.night.message_id:
            break
        observe(party, stays, second)
    length = round(party.now - start)
    await env.advance_time(TO_ARCHIVE)
    threads = [env.backend.get_channel(thread.id).thread_metadata for thread in channel.threads]
    left_open = sum(not (each and each.archived) for each in threads)
    agrees = await agrees_with_ledger(bot, party, host)
    return [
        *waiting(stays),
        Row("Threads", f"at most {MOST_THREADS}", str(len(threads)), len(threads) <= MOST_THREADS),
        Row("Threads not archived at the end", "0", str(left_open), not left_open),
        Row("Podium and standing equal the ledger", "yes", "yes" if agrees else "no", agrees),
        Row("Moves that no control made", "0", str(len(party.lost)), not party.lost),
        Row("Length of the night (min:s)", "", clock(length)),
        Row("Games played", "", await games_played(bot, party.night.id)),
        Row("Presses", "", str(party.presses)),
        Row("Pings a player: median, most", "", pings(env, stays)),
    ]


def waiting(stays: list[Stay]) -> list[Row]:
    share, worst = median(stay.idle_share for stay in stays), max(stay.idle_share for stay in stays)
    gap = max((gap for stay in stays for gap in stay.gaps), default=Gap(0, 0, ""))
    late, kept = [stay.to_begin for stay in stays[: len(LATE)]], [stay.kept_waiting for stay in stays]
    return [
        Row(
            "Median player's stay with no game",
            f"under {MOST_IDLE_SHARE:.0%}",
            f"{share:.1%}",
            share < MOST_IDLE_SHARE,
        ),
        Row("Worst player's", "", f"{worst:.1%}"),
        Row(
            "Longest stretch with no game",
            f"at most {LONGEST_IDLE} s",
            f"{gap.length} s, from {clock(gap.began)}",
            gap.length <= LONGEST_IDLE,
        ),
        Row(
            "Latecomers' waits for a game",
            f"at most {LONGEST_TO_BEGIN} s",
            ", ".join(map(str, late)) + " s",
            max(late) <= LONGEST_TO_BEGIN,
        ),
        Row("Waiting in a game for the one who walked away, in all", "", f"{sum(kept)} s"),
    ]


async def agrees_with_ledger(bot: Graveyard, party: Party, viewer: simcord.MemberActor) -> bool:
    """What is stored, what the podium says, and what its Standings button says."""
    night, earned = party.night, Counter[int]()
    if night.stage != Stage.FINISHED:
        return False
    async with bot.database.reading() as connection:
        season = await seasons.latest(connection, night.guild_id)
        for score, _name in await ledger.of_season(connection, season) if season else []:
            earned[score.user_id] += score.points
    earned = +earned
    third = sorted(earned.values(), reverse=True)[:3][-1]
    podium = re.findall(r"<@(\d+)>: \*\*(\d+) point", text_of(party.hub))
    answer = await viewer.click(party.hub, label="Standings")
    listed = re.findall(r"(guest\d+) \*\*([1-9]\d*)\*\*", text_of(answer.response or party.hub))
    ids = {guest.actor.name: guest.actor.id for guest in party.guests}
    return (
        {guest.user_id: guest.points for guest in night.guests if guest.points} == earned
        and {ids[name]: int(points) for name, points in listed} == earned
        and [int(points) for _, points in podium]
        == sorted((n for n in earned.values() if n >= third), reverse=True)
        and all(earned[int(person)] == int(points) for person, points in podium)
    )


async def games_played(bot: Graveyard, night_id: int) -> str:
    async with bot.database.reading() as connection:
        played = await results.of_night(connection, night_id)
    parties = sum(result.game.startswith("party_") for result in played)
    return f"{parties} party, {len(played) - parties} arena"


def pings(env: simcord.Env, stays: list[Stay]) -> str:
    """New messages that were allowed to notify somebody. An edit notifies nobody."""
    pinged = Counter[int]()
    for request in env.http_requests:
        if request.method == "POST" and isinstance(request.json, dict):
            allowed = request.json.get("data", request.json).get("allowed_mentions") or {}
            pinged.update(map(int, allowed.get("users", ())))
    counts = [pinged[stay.guest.actor.id] for stay in stays]
    return f"{median(counts):g}, {max(counts)}"


def text_of(message: simcord.ResponseMessage) -> str:
    return "\n".join(
        [message.content, *(part.get("content", "") for part in walk_components(message.components))]
    )


def clock(seconds: int) -> str:
    return f"{seconds // MINUTE}:{seconds % MINUTE:02}"


async def one_night(seed: int) -> list[Row]:
    errors, seeds, began = Errors(), count(), time.process_time()
    logging.getLogger().addHandler(errors)
    with tempfile.TemporaryDirectory() as folder:
        bot = create_bot(Settings(database_url=str(Path(folder, "night.db")), shard_count=1))
        bot.referee.new_seed = lambda: f"night {seed} {next(seeds)}"
        try:
            async with simcord.run(bot, settle_timeout=120) as env:
                rows = await live(env, bot, seed)
        finally:
            await bot.close()
            logging.getLogger().removeHandler(errors)
    return [
        *rows,
        Row("Errors logged", "0", str(errors.count), not errors.count),
        Row("CPU time", "", f"{time.process_time() - began:.0f} s"),
    ]


def main(seeds: range) -> int:
    nights = [asyncio.run(one_night(seed)) for seed in seeds]
    print("| Measure | Aim |", *(f"Seed {seed} |" for seed in seeds))
    print("|---|---|" + "---|" * len(seeds))
    for rows in zip(*nights, strict=True):
        found = (row.found if row.met else f"**{row.found}: missed**" for row in rows)
        print(f"| {rows[0].measure} | {rows[0].aim} |", *(f"{each} |" for each in found))
    return 0 if all(row.met for rows in nights for row in rows) else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first night's")
    parser.add_argument("--nights", type=int, default=1)
    args = parser.parse_args()
    raise SystemExit(main(range(args.seed, args.seed + args.nights)))
