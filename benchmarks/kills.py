"""`kill -9` at random moments under load, with tournaments, nights and seasons, and an audit after each."""

import argparse
import asyncio
import json
import re
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from benchmarks.crowd import (
    Party,
    act,
    answer_to,
    labelled,
    parties,
    play_through,
    press_a_move,
    press_through,
)
from benchmarks.standin import PRIVATE, Exchange, Json, Request, StandIn, controls, text_of
from cogs.seasons.calendar import PODIUM

CUPS = {100: "swiss", 200: "knockout", 300: "round robin"}  # by channel
NIGHTS = {400: "party 3, arena 3", 500: "arena 3, party 3"}
GUESTS = 5  # at each night, whose ids follow its channel's
OFFICE = 600  # the channel where seasons are ended
HOST = 1
SEASON_LASTS = 2  # seconds, so that many kills fall on an ending
LIFE = 10, 100  # answers
LONG_LIFE = 10, 25  # seconds, for every tenth process: a party's round begins again after each kill

# Each must find nothing.
AUDITS = {
    "a snapshot and its move log disagree": """
        SELECT id FROM game_table WHERE snapshot != '' AND json_extract(snapshot, '$.state.step')
            != (SELECT count(*) FROM move WHERE table_id = game_table.id AND seat IS NOT NULL)""",
    "a finished game has no result, or a live one has": """
        SELECT id FROM game_table WHERE (status = 'finished') != (id IN (SELECT table_id FROM result))""",
    "the ledger differs from a result, and the board did not say so": """
        SELECT source FROM ledger WHERE source LIKE 'table:%' AND substr(source, 7) + 0 NOT IN
            (SELECT id FROM game_table WHERE note LIKE '%partly.rival_limit%' OR note LIKE '%partly.none_unplayed%')
        GROUP BY source, user_id HAVING sum(points) IS NOT
            (SELECT points FROM result_player WHERE table_id = substr(source, 7) AND user_id = ledger.user_id)""",
    "a game said that it scored, and did not": """
        SELECT id FROM game_table WHERE note LIKE '%"season.scored.%' AND 'table:' || id NOT IN (SELECT source FROM ledger)""",
    "somebody is paired twice in a round": """
        SELECT 1 FROM (SELECT tournament_id, round, first AS who FROM fixture
            UNION ALL SELECT tournament_id, round, second FROM fixture)
        WHERE who IS NOT NULL AND tournament_id IN (SELECT id FROM tournament WHERE format != 'arena')
        GROUP BY tournament_id, round, who HAVING count(*) > 1""",
    "a fixture has two tables": """
        SELECT origin FROM game_table WHERE origin != '' AND origin NOT LIKE 'night:%'
        GROUP BY origin HAVING count(*) > 1""",
    "a night's standing differs from its rows in the ledger": """
        SELECT 1 FROM (SELECT night_id, user_id, points FROM guest
            UNION ALL SELECT night_id, user_id, -points FROM ledger WHERE night_id IS NOT NULL)
        GROUP BY night_id, user_id HAVING sum(points) != 0""",
    "somebody is at two live tables of a night": """
        SELECT 1 FROM seat JOIN game_table ON id = table_id
        WHERE night_id IS NOT NULL AND user_id IS NOT NULL AND status IN ('lobby', 'playing')
        GROUP BY night_id, user_id HAVING count(*) > 1""",
    "a night is over, and a table of it is not": """
        SELECT 1 FROM game_table JOIN night ON night.id = night_id
        WHERE stage = 'finished' AND status IN ('lobby', 'playing')""",
    "two seasons run at once": "SELECT 1 FROM season WHERE NOT ended GROUP BY guild_id HAVING count(*) > 1",
    "a score came after its season's end": """
        SELECT 1 FROM ledger JOIN season ON season.id = season_id WHERE ended AND at > ends_at""",
    "a title was given twice": """
        SELECT 1 FROM title WHERE title LIKE '%"season.%' GROUP BY user_id, title HAVING count(*) > 1""",
    "the seasons that ended with points are not those that gave titles": """
        SELECT 1 WHERE (SELECT count(DISTINCT json_extract(substr(title, 2), '$.values.season'))
                FROM title WHERE title LIKE '%"season.%')
            != (SELECT count(DISTINCT season_id) FROM ledger JOIN season ON season.id = season_id
                WHERE ended AND points > 0)""",
    "a foreign key is broken": "PRAGMA foreign_key_check",
    "the file is damaged": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
}

# What a night's ping is for, by the nonce of its message. The group is a table or a night.
PINGS = {
    "game": r"call(\d+)|(\d+)\.\d+",
    "reminder": r"r(\d+\.\d+)\.1",  # with its time: a night that is moved has a new reminder
    "podium": r"(\d+)\.-2\.\w+",
}


class Witness:
    """What players have been shown."""

    def __init__(self) -> None:
        self.steps: dict[int, int] = {}  # by table; a party game's board names its round instead
        self.finished: set[int] = set()
        self.seasons_over: set[int] = set()  # by their ids
        self.season_podiums: set[int] = set()
        self.pings: Counter[tuple[str, str, int]] = Counter()  # by kind, subject and person

    def hear(self, request: Request) -> None:
        """Discord would drop a quick repeat of a nonce, but that is not relied on here."""
        if request.method != "POST" or not re.fullmatch(r"channels/\d+/messages", request.path):
            return
        if found := re.fullmatch(r"podium(\d+)", str(request.body.get("nonce"))):
            self.season_podiums.add(int(found[1]))
        people = map(int, (request.body.get("allowed_mentions") or {}).get("users", ()))
        guests = [person for person in people if any(person in guests_of(channel) for channel in NIGHTS)]
        for kind, pattern in PINGS.items():
            if found := re.fullmatch(pattern, str(request.body.get("nonce"))):
                self.pings.update((kind, found[found.lastindex or 0], guest) for guest in guests)

    def see(self, message: Json) -> None:
        for control in controls(message):
            if found := re.match(r"move:(\d+):(\d+)r?:", control["custom_id"]):
                self.steps[int(found[1])] = max(int(found[2]), self.steps.get(int(found[1]), 0))
            if found := re.match(r"replay:(\d+)", control["custom_id"]):
                self.finished.add(int(found[1]))

    def audit(self, database: Path) -> list[str]:
        with closing(sqlite3.connect(database)) as raw:
            faults = [name for name, query in AUDITS.items() if raw.execute(query).fetchone()]
            saved = raw.execute("SELECT id, game, snapshot FROM game_table WHERE snapshot != ''").fetchall()
            ended = {season_id for (season_id,) in raw.execute("SELECT id FROM season WHERE ended")}
            owed = {each for (each,) in raw.execute("SELECT subject FROM job WHERE kind = ?", [PODIUM])}
        faults += [f"season {n} lost its ending" for n in (self.seasons_over | self.season_podiums) - ended]
        faults += [f"season {n} lost its podium" for n in ended - self.season_podiums - owed]
        states = {table_id: json.loads(snapshot)["state"] for table_id, _, snapshot in saved}
        reached = {n: progress(game, states[n]) for n, game, _ in saved}
        faults += [f"table {n} lost a move" for n, step in self.steps.items() if reached[n] < step]
        faults += [
            f"user{person} was pinged twice for {kind} {subject}"
            for (kind, subject, person), times in self.pings.items()
            if times > 1
        ]
        return faults + [f"table {n} lost its ending" for n in self.finished if not states[n]["outcome"]]


def progress(game: str, state: Json) -> int:
    """The number that its board's controls carry."""
    if game == "party_limbs":
        return len(state["position"]["dials"])
    return int(state["position"]["rounds"] if game.startswith("party_") else state["step"])


async def host_cup(standin: StandIn, channel_id: int) -> Exchange | None:
    board = standin.messages.get(standin.boards.get(channel_id, 0), {})
    labels = {control.get("label"): control["custom_id"] for control in controls(board)}
    if "Drop out" in labels:
        return None
    if "Join" not in labels:
        options = {"format": CUPS[channel_id], "games": "teeth", "count": 1}
        return await standin.command(channel_id, 1, "tournament create", **options)
    absent = [user for user in range(channel_id, channel_id + 5) if f"user{user}" not in text_of(board)]
    return await standin.press(board, absent[0] if absent else 1, labels["Join" if absent else "Start"])


def guests_of(channel_id: int) -> range:
    return range(channel_id, channel_id + GUESTS)


async def host_night(standin: StandIn, channel_id: int, rng: Random) -> None:
    """The next thing that its host or a guest does. A part has at least 3 minutes, so the host ends it early."""
    own = [
        message
        for message in standin.messages.values()
        if message["channel_id"] == str(channel_id) and not message["flags"] & PRIVATE
    ]
    hub = next((each for each in reversed(own) if labelled(each, "Going") or labelled(each, "I'm in")), None)
    if hub is None:
        options = {"when": "tomorrow 23:00", "programme": NIGHTS[channel_id]}
        await answer_to(await standin.command(channel_id, HOST, "night schedule", **options))
    elif labelled(hub, "Going"):
        if silent := [guest for guest in guests_of(channel_id) if f"user{guest}" not in text_of(hub)]:
            await press_through(standin, hub, silent[0], "Going")
            return
        soon = f"{datetime.now(UTC) + timedelta(minutes=10):%Y-%m-%d %H:%M}"  # which makes the reminder due
        await answer_to(await standin.command(channel_id, HOST, "night edit", when=soon))
        await asyncio.sleep(0.3)
        await answer_to(await standin.command(channel_id, HOST, "night start"))
    elif f"{GUESTS} people are in" not in text_of(hub) and rng.random() < 0.3:
        for guest in guests_of(channel_id):
            await press_through(standin, hub, guest, "I'm in")
    elif boards := boards_of_night(standin, channel_id):
        board, chance = rng.choice(boards), rng.random()
        if chance < 0.01 and "The night ends" in text_of(hub):
            await press_through(standin, hub, HOST, "Host…", "End the night", "End the night")
        elif chance < 0.04:
            await press_through(standin, hub, HOST, "Host…", "End this part", "End it")
        elif chance < 0.045:
            await press_through(standin, hub, rng.choice(guests_of(channel_id)), "Take a break")
        else:
            prompt = text_of(board).rpartition("\n\n")[2].rpartition("Waiting for")[2]
            named = re.findall(r"user(\d+)", prompt) or re.findall(r"user(\d+)", text_of(board))
            await play_through(standin, board, int(rng.choice(named or guests_of(channel_id))), rng)


def boards_of_night(standin: StandIn, channel_id: int) -> list[Json]:
    places = {str(n) for n, each in standin.channels.items() if each["parent_id"] == str(channel_id)}
    return [
        message
        for message in standin.messages.values()
        if message["channel_id"] in {str(channel_id), *places}
        and not message["flags"] & PRIVATE
        and any(each["custom_id"].startswith("move:") for each in controls(message))
    ]


async def keep_night(standin: StandIn, channel_id: int, rng: Random) -> None:
    while True:
        with suppress(TimeoutError):
            await host_night(standin, channel_id, rng)
        await asyncio.sleep(0.05)


async def keep_ending_seasons(standin: StandIn, witness: Witness, rng: Random) -> None:
    """The next score begins another."""
    while True:
        await asyncio.sleep(rng.uniform(0, 2 * SEASON_LASTS))
        with suppress(TimeoutError):
            question = await answer_to(await standin.command(OFFICE, HOST, "season end"))
            if yes := labelled(question, "End the season"):
                answer = await answer_to(await standin.press(question, HOST, yes))
                if "is over" in text_of(answer):
                    witness.seasons_over.add(int(yes.split(":")[1]))


async def keep_busy(standin: StandIn, crowd: list[Party], rng: Random) -> None:
    """In turn at casual tables, at the tournaments' own messages, and in their threads."""
    while True:
        threads = [
            standin.messages.get(board, {}) for channel, board in standin.boards.items() if channel > 10**6
        ]
        live = [
            board
            for board in threads
            if any(each["custom_id"].startswith("move:") for each in controls(board))
        ]
        exchanges = [
            (await act(standin, rng.choice(crowd), rng))[0],
            await host_cup(standin, rng.choice(list(CUPS))),
            await press_a_move(standin, rng.choice(live), rng) if live else None,
        ]
        for exchange in filter(None, exchanges):
            with suppress(TimeoutError):
                answer = await asyncio.wait_for(exchange.answer, 0.3)
                if answer.get("flags", 0) & PRIVATE:  # a board that the last kill left stale
                    command = "tournament show" if exchange.channel_id in CUPS else "game show"
                    await standin.command(exchange.channel_id, 1, command)


async def main(database: Path, kills: int, seed: int = 0) -> int:
    crowd, rng, witness, faults = parties(40), Random(seed), Witness(), []
    async with StandIn().serving() as standin:
        standin.on_message, standin.on_request = witness.see, witness.hear
        for kill in range(kills):
            async with standin.bot(database) as bot:
                players = [asyncio.create_task(keep_busy(standin, crowd[n::3], rng)) for n in range(3)]
                players += [asyncio.create_task(keep_night(standin, each, rng)) for each in NIGHTS]
                players.append(asyncio.create_task(keep_ending_seasons(standin, witness, rng)))
                enough, done = standin.calls["POST interactions callback"] + rng.randint(*LIFE), set()
                spared_until = time.monotonic() + (rng.uniform(*LONG_LIFE) if kill % 10 == 9 else 0)
                while not done and (
                    standin.calls["POST interactions callback"] < enough or time.monotonic() < spared_until
                ):
                    done, _ = await asyncio.wait(players, timeout=rng.uniform(0, 0.1))
                bot.kill()
                for player in players:
                    player.result() if player in done else player.cancel()
            faults += witness.audit(database)
    with closing(sqlite3.connect(database)) as raw:
        counted = {
            "moves": "move",
            "games": "result",
            "scores": "ledger",
            "matches": "fixture WHERE how = 'played'",
        }
        counted["champions"] = "tournament WHERE stage = 'finished' AND night_id IS NULL"
        at_night = "game_table WHERE status = 'finished' AND origin LIKE"
        counted["party games"], counted["arena games"] = f"{at_night} 'night:%'", f"{at_night} 'arena:%'"
        counted["podiums"] = "night WHERE stage = 'finished'"
        counted["seasons"], counted["titles"] = "season WHERE ended", "title"
        counts = {
            name: raw.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for name, rows in counted.items()
        }
    print(f"{kills} kills, {len(faults)} faults, over {counts}", *sorted(set(faults)), sep="\n")
    print(f"Pings at nights: {dict(Counter(kind for kind, _, _ in witness.pings))}")
    print(f"Tracebacks in the log: {database.with_suffix('.log').read_text().count('Traceback')}")
    return bool(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(asyncio.run(main(Path(folder, "kills.db"), args.kills, args.seed)))
