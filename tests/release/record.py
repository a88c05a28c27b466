"""Record a release. With a checkout of its commit as the working folder, and this folder copied into it:

    python -m tests.release.record FOLDER

What it writes is never edited afterwards.
"""

import asyncio
import hashlib
import json
import os
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

import simcord

from games import BELL, CLOCK, GAMES, RESIGN, TIMEOUT, transcript
from tests.release import interface
from tests.support.world import World, new_bot

TOURNAMENT = {"roll_call": True, "fair_seats": True, "sudden_death": True}
# Seats and options, beyond the defaults with which every game is played.
VARIED = {
    "zombiemania": [(2, {"budget": 120, "team_size": 4}), (2, {"budget": 50, "team_size": 2})],
    "limbs": [(2, {"all_clicks": True})],
    "getaway": [(2, {"track": 5}), (2, {"track": 15})],
    "walking": [(2, {"move_limit": 4})],
    "madness": [
        (2, {"count": 10, "hobby_gamer": True, "track": 7}),
        (2, {"games": ["teeth", "limbs"], "twice": True, "equal_victims": True}),
        (2, {"games": ["deathrows", "brains"], "equal_victims": True, **TOURNAMENT}),
    ],
    "hougan": [
        (1, {"difficulty": "easy"}),
        (2, {"difficulty": "hard", "relentless": True}),
        (4, {"difficulty": "nightmare"}),
    ],
    "survival": [
        (1, {"difficulty": "gentle"}),
        (2, {"difficulty": "grim"}),
        (1, {"difficulty": "nightmare"}),
        (1, {"campaign": True, "healing": True, "exit_at": 1}),
        (3, {"two_maps": True, "unique": True, "subplot": "fog", "clock": "dawn"}),
        (1, {"team": "build", "deck": "build", "subplot": "minions"}),
        (1, {"exit": "points", "exit_at": 1000, "healing": True}),
        (1, {"exit": "victims", "exit_at": 1, "healing": True, "subplot": "minions"}),
    ],
    "signs": [
        (4, {"face_down": True, "item_rolls": True, "computers": [1, 3]}),
        (2, {"woods": True, "pawns": 3, "handicap": True}),
        (12, {"preset": "full"}),
    ],
    "horde": [
        (3, {"emblems": 2, "buries_tokens": True, "extra_life": 100}),
        (6, {"drains_each": True, "extra_turns": 2, "extra_life": 200}),
        (2, {"deck": {"zombie": 20, "grave-titan": 2, "bad-moon": 1}}),
    ],
    "party_crowd": [
        (4, {"minigame": "dawn"}),
        (5, {"minigame": "deathrows", "against_computer": True}),
        (6, {"minigame": "walking"}),
    ],
}
LONGEST = 500  # moves, before somebody resigns
STARTS = {
    **{
        name: ("zombiemadness challenge", {"game": name})
        for name in GAMES
        if GAMES[name].seats == range(2, 3)
    },
    "madness": ("zombiemadness start", {}),
    **{name: (f"{name} start", {}) for name in ("hougan", "survival", "signs", "horde")},
    **{name: ("party start", {"game": name}) for name in GAMES if name.startswith("party_")},
}


def prospect(game, state):
    """Who is to move, the decisions that their controls name, and a digest of their moves."""
    seats = game.to_move(state)
    listed = json.dumps([sorted(game.moves(state, seat)) for seat in seats])
    decisions = ",".join(game.decision(state, seat) for seat in (None, *seats))
    return f"{list(seats)} {decisions} {hashlib.sha256(listed.encode()).hexdigest()[:8]}"


def playthrough(game, seats, options, seed, *, level=None, stop_at=LONGEST, last_move=RESIGN):
    rng = Random(seed)
    state, setup = game.first_turn(seats, seed, options)
    states, played = [state], []
    while not state.outcome:
        seat, clock = rng.choice(game.to_move(state)), game.clock(state)
        moves = game.moves(state, seat)
        if _awaits_reveal(state) if stop_at is None else state.step >= stop_at:
            seat, move = (CLOCK if last_move == BELL else seat), last_move
        elif game.name.startswith("party_") and (comes := _comes_or_goes(state)):
            seat, move = comes
        elif clock and rng.random() < (0.04 if game.name.startswith("party_") else 0.2):
            seat, move = CLOCK, clock.move
        elif level and rng.random() < 0.95:
            move = game.choose(game.view(state, seat), moves, level, rng)
        else:
            move = rng.choice(moves)
        state, turn = game.next_turn(state, seat, move)
        states.append(state)
        played.append((seat, move, " ".join(turn.dice.drawn)))
    written = transcript.write(game, state, options, " ".join(setup.dice.drawn), played)
    return {
        "options": options,
        "transcript": written.model_dump(mode="json"),
        "prospects": [prospect(game, each) for each in states],
        "saves": [json.loads(game.dump(states[step])) for step in (len(states) // 2, -1)],
    }


def _comes_or_goes(state):
    """A latecomer, who leaves and comes back, and an outage."""
    last = state.seats - 1
    return {2: (state.seats, "join"), 5: (last, RESIGN), 6: (CLOCK, "again"), 8: (last, "back")}.get(
        state.step
    )


def _awaits_reveal(state):
    return len(state.position.winners) == len(state.position.programme)


def playthroughs(name):
    game, fewest = GAMES[name], GAMES[name].seats[0]
    yield playthrough(game, fewest, {}, f"{name} at random")
    yield playthrough(game, fewest, {}, f"{name} with care", level="normal")
    yield playthrough(
        game, game.seats[-1], {}, f"{name} given up", stop_at=2 if "party" in name else 3, last_move=TIMEOUT
    )
    for number, (seats, options) in enumerate(VARIED.get(name, ())):
        yield playthrough(game, seats, options, f"{name} {number}", level="normal")
    if name == "madness":
        yield playthrough(game, 2, TOURNAMENT, "the bell", level="easy", stop_at=6, last_move=BELL)
        for seed in ("left before the reveal", "left before another"):
            yield playthrough(game, 2, {"count": 1}, seed, level="easy", stop_at=None)


async def start_each_game(world):
    """Ann and Ben make a few moves at each, in a channel of its own. Returns the channels."""
    rooms = {}
    for name, (command, options) in STARTS.items():
        channel = rooms[name] = world.guild.create_text_channel(name)
        await world.env.settle()
        await world.ann.at(channel).slash(command, **options)
        await world.ben.at(channel).press("Join")
        if name.startswith("party_"):
            await world.ann.at(channel).pick("fill the room to 5")
        await world.ann.at(channel).press("Start")
        moves = 1 if name.startswith("party_") else {"brains": 1, "limbs": 2}.get(name, 3)
        await world.play(channel, moves=moves, level="easy")
    return rooms


async def dumped(world, ids):
    """Stops the bot, and gives its database as SQL, with those ids and the world's own replaced by names."""
    await world.stop()
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        script = "\n".join(raw.iterdump()).replace("$", "$$")
    own = {getattr(world, name).id: f"${name}" for name in ("ann", "ben", "cat", "mod", "channel")}
    for number, name in {**ids, **own, world.guild.id: "$server"}.items():
        script = script.replace(str(number), name)
    return script + "\n"


async def evening(world):
    """Every game in mid-play, a finished one, lobbies, a season and two tournaments. Returns the channels."""
    ann, ben, cat, mod = world.ann, world.ben, world.cat, world.mod
    rooms = {}

    async def room(name):
        rooms[name] = world.guild.create_text_channel(name)
        await world.env.settle()
        return rooms[name]

    await mod.slash("season start", name="Winter")
    rooms |= await start_each_game(world)
    await ann.at(await room("finished")).slash("zombiemadness challenge", game="teeth", opponent=ben)
    await ben.at(rooms["finished"]).press("Accept")
    await world.play(rooms["finished"])
    await ann.at(await room("lobby")).slash("hougan start")
    await ann.at(await room("challenge")).slash("zombiemadness start", opponent=ben)
    for name in ("sign_up", "tournament"):
        card = (await mod.at(await room(name)).slash("tournament create")).shown
        for person in (ann, ben, cat):
            await person.press("Join", card)
    await mod.press("Start", card)
    rooms["match"] = rooms["tournament"].threads[0]
    await cat.at(await room("leaderboard")).slash("leaderboard")
    return rooms


async def stored_evening(folder):
    """The database and the public messages, with Discord's ids named by a dollar sign."""
    async with simcord.run(new_bot(), settle_timeout=120) as env:
        world = World(env)
        rooms = await evening(world)
        posted = [
            {"id": f"$message_{n}_{name}", "stood": shown.id, "in": name, "components": message.components}
            for name, channel in rooms.items()
            for n, shown in enumerate(world.messages(channel))
            if not shown.private and shown.buttons
            for message in [env.backend.get_message(channel.id, shown.id)]
        ]
        ids = {message.pop("stood"): message["id"] for message in posted}
        ids |= {channel.id: f"$in_{name}" for name, channel in rooms.items()}
        (folder / "database.sql").write_text(await dumped(world, ids), encoding="utf-8")
        _write_lines(folder / "messages.jsonl", posted)
        described = {
            "python": interface.python_names(world.bot),
            "defined": interface.defined(),
            "slash": interface.slash_commands(world.bot),
            "flags": interface.flags(),
            "settings": interface.settings(),
        }
    (folder / "interface.json").write_text(json.dumps(described, indent=1) + "\n", encoding="utf-8")


def _write_lines(path, records):
    lines = (json.dumps(each, separators=(",", ":")) + "\n" for each in records)
    path.write_text("".join(lines), encoding="utf-8")


def main(folder):
    (folder / "playthroughs").mkdir(parents=True)
    for name in GAMES:
        _write_lines(folder / "playthroughs" / f"{name}.jsonl", playthroughs(name))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DATABASE_URL"] = str(Path(scratch, "release.db"))
        asyncio.run(stored_evening(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
