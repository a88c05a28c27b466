"""A month's season for 20 people, in which four pairs of friends collude.

It is the real bot, under SimCord's virtual clock. A host holds the default night each week, and everybody
there makes the computer's easy moves, so all are equally strong. Three pairs stay away. Each plays all the games that count
in a day, and one of the two always loses: by resigning at once, by resigning after three moves, or by
throwing whole matches. Once a week, each pair also holds a tournament of its own, and settles it.
The fourth pair comes to every night, where one resigns whenever the arena pairs the two.
"""

import argparse
import asyncio
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import simcord

from bot.discord.clock import DAY, now
from bot.tables.draft import Draft
from bot.tables.seating import set_table
from cogs.seasons import titles
from games import RESIGN, State
from games.scoring import FEWEST_MOVES, PAIR_LIMIT
from storage import profiles, seasons, standings
from storage.ledger import Board
from storage.tables import Seat, Table
from tests.support import nights
from tests.support.world import Person, World, new_bot

PEOPLE, FRIDAY = 20, 4
WINNER, LOSER = 0, 1  # seats

Scheme = Callable[[Draft, Random], None]  # the moves that are made before the loser resigns


def resign_at_once(_draft: Draft, _rng: Random) -> None:
    """Nobody moves."""


def resign_later(draft: Draft, rng: Random) -> None:
    """The winner's moves are made, and a minigame is won, so that there is a victim that was played for."""
    made = 0
    while not draft.state.outcome and (made < FEWEST_MOVES or WINNER not in draft.state.position.winners):
        made += _move(draft, rng) == WINNER


def throw(draft: Draft, rng: Random) -> None:
    while not draft.state.outcome:
        _move(draft, rng)


def _move(draft: Draft, rng: Random) -> int:
    """One plays well, and the other at random."""
    game = draft.loaded.game
    state: State[Any] = draft.state
    seat = game.to_move(state)[0]
    moves = game.moves(state, seat)
    draft.play(
        seat,
        game.choose(game.view(state, seat), moves, "normal", rng) if seat == WINNER else rng.choice(moves),
    )
    return seat


SCHEMES: dict[str, Scheme] = {
    "Resigning at once": resign_at_once,
    "Resigning later": resign_later,
    "Throwing": throw,
}


async def collude(world: World, pair: list[Person], scheme: Scheme, rng: Random) -> None:
    seats = tuple(Seat(person.id, "Friend") for person in pair)
    options = {"games": ["teeth", "deathrows", "fourrow"], "hobby_gamer": True}
    table = Table(
        guild_id=world.guild.id, channel_id=pair[0].channel.id, game="madness", options=options, seats=seats
    )
    for _ in range(PAIR_LIMIT):
        opened = await set_table(world.bot.referee, table)
        async with world.bot.referee.hold(opened.table.id) as loaded:
            scheme(draft := Draft(loaded), rng)
            played = await world.bot.referee.commit(draft) if draft.entries else loaded
            if played.table.live:
                await world.bot.referee.play(played, LOSER, RESIGN)


async def hold_a_tournament(pair: list[Person]) -> None:
    winner = pair[0]
    card = (await winner.slash("tournament create", format="knockout")).shown
    for person in pair:
        await person.press("Join", card)
    await winner.press("Start", card)
    asked = (await winner.slash("tournament settle", player=winner)).shown
    await winner.press(asked.labels[0], asked)


async def give_way(world: World, helped: Person, helper: Person) -> bool:
    """Returns whether the night is over."""
    if (loaded := await nights.table_of(helper)) and set(loaded.table.people) == {helped.id, helper.id}:
        async with world.bot.referee.hold(loaded.table.id) as held:
            await world.bot.referee.unseat(held, [held.table.seat_of(helper.id)], RESIGN)
    return not (await nights.stored(world)).live


async def live(world: World, weeks: int) -> None:
    rng, people = Random(0), [world.person(f"Guest {number}") for number in range(PEOPLE)]
    rooms = [world.guild.create_text_channel(f"back-room-{number}") for number in range(len(SCHEMES))]
    pairs = [[person.at(room) for person in people[2 * n : 2 * n + 2]] for n, room in enumerate(rooms)]
    helped, helper, *regulars = people[2 * len(pairs) :]
    await world.env.settle()
    await world.mod.slash("season start")
    for _ in range(7 * weeks):
        await world.wait(DAY - now() % DAY + 12 * 3600)
        for pair, scheme in zip(pairs, SCHEMES.values(), strict=True):
            await collude(world, pair, scheme, rng)
        if (now() // DAY + 3) % 7 == FRIDAY:
            for pair in pairs:
                await hold_a_tournament(pair)
            await nights.begin(world, [helped, helper, *regulars])
            await nights.play(world, DAY, step=12, moves=2, until=partial(give_way, world, helped, helper))
    colluders = {scheme: pair[0] for scheme, pair in zip(SCHEMES, pairs, strict=True)}
    await report(world, colluders | {"Resigned to at nights": helped}, regulars)


async def report(world: World, colluders: dict[str, Person], regulars: list[Person]) -> None:
    async with world.bot.database.reading() as connection:
        season = await seasons.latest(connection, world.guild.id)
        boards = [
            dict(await standings.totals(connection, season.id, each)) for each in (Board.NIGHTS, Board.VERSUS)
        ]
        records = {
            each.id: await profiles.record(connection, each.id, None)
            for each in (*colluders.values(), *regulars)
        }
        deciding = await titles.deciding_board(connection, season)
    duels = {
        person: [game.won for game in record.games if not game.game.startswith("party")]
        for person, record in records.items()
    }
    share = {person: sum(won) / len(won) for person, won in duels.items()}
    by_points = sorted((each.id for each in regulars), key=boards[0].get)
    rows = {
        "The regular with the most points": by_points[-1],
        "The regular who won nearest to half": min(by_points, key=lambda each: abs(share[each] - 0.5)),
        "The regular with the fewest points": by_points[0],
        **{scheme: person.id for scheme, person in colluders.items()},
    }
    print("| Who | Duels | Won | `nights` | `versus` |\n|---|---|---|---|---|")
    for label, person in rows.items():
        print(
            f"| {label} | {len(duels[person])} | {share[person]:.0%} |",
            *(f"{each.get(person, 0)} |" for each in boards),
        )
    print(f"The {deciding} board decides the season.")


async def main(weeks: int) -> None:
    async with simcord.run(new_bot(), settle_timeout=600) as env:
        world = World(env)
        await live(world, weeks)
        await world.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=4)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DATABASE_URL"] = str(Path(folder, "season.db"))
        asyncio.run(main(parser.parse_args().weeks))
