"""A database that a release made plays on, from the buttons that the release had posted."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from string import Template

import discord
import pytest

from games import GAMES
from games.transcript import Transcript, verify
from tests.support.frozen import undoes_replays_and_verifies

RELEASES = sorted(Path(__file__).parent.glob("*/database.sql"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.parent.name)
async def rooms(world, request):
    """Puts the release's messages into Discord, and restarts the bot on its database. Gives the channels."""
    script = Template(request.param.read_text(encoding="utf-8"))
    names = [name.removeprefix("in_") for name in script.get_identifiers() if name.startswith("in_")]
    rooms = {name: world.guild.create_text_channel(name) for name in names}
    ids = {f"in_{name}": channel.id for name, channel in rooms.items()}
    ids |= {name: getattr(world, name).id for name in ("ann", "ben", "cat", "mod", "channel")}
    backend = world.env.backend
    for posted in map(json.loads, request.param.with_name("messages.jsonl").read_text("utf-8").splitlines()):
        if posted["in"] not in rooms:
            rooms[posted["in"]] = world.guild.create_text_channel(posted["in"])
        rows = [
            part
            for part in walk(posted["components"])
            if part["type"] == discord.ComponentType.action_row.value
        ]
        flags = discord.MessageFlags.components_v2.flag
        message = backend.create_message(
            rooms[posted["in"]].id, backend.bot_user.id, None, components=rows, flags=flags
        )
        ids[posted["id"].removeprefix("$")] = message.id
    await world.stop()
    world.bot.database.path.unlink()
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        raw.executescript(script.substitute(ids, server=world.guild.id))
        raw.execute("DELETE FROM job WHERE kind = 'redraw'")  # which would replace the old buttons unpressed
        raw.commit()
    await world.restart()
    return rooms


def walk(parts):
    for part in parts:
        yield part
        yield from walk(part.get("components", []))


async def test_every_game_plays_on_from_its_posted_buttons(world, rooms):
    for name in GAMES.keys() & rooms.keys():
        before, board = await world.loaded(rooms[name]), await world.board(rooms[name])
        assert (board.alt, before.table.rules_version) == (None, 1)  # it is the release's message
        after = await world.play(rooms[name], moves=1, level="easy")
        assert after.state.step > before.state.step, name
        assert (await world.board(rooms[name])).id == board.id


async def test_every_game_undoes_replays_and_verifies(world, rooms):
    undone = [
        await undoes_replays_and_verifies(world, rooms[name]) for name in sorted(GAMES.keys() & rooms.keys())
    ]
    assert sum(undone) >= 5


async def test_a_finished_game_replays_verifies_and_is_played_again(world, rooms):
    ann = world.ann.at(rooms["finished"])
    assert (await ann.press("Replay")).shown.alt
    assert verify(Transcript.model_validate_json((await ann.slash("game verify")).shown.file()))
    assert "Accept" in (await ann.press("Play again")).shown.labels


async def test_a_lobby_and_a_challenge_start_under_the_newest_rules(world, rooms):
    await world.cat.at(rooms["lobby"]).press("Join")
    await world.ann.at(rooms["lobby"]).pick("ard")
    await world.ann.at(rooms["lobby"]).press("Start")
    await world.ben.at(rooms["challenge"]).press("Accept")
    for name in ("lobby", "challenge"):
        loaded = await world.loaded(rooms[name])
        assert loaded.state.rules_version == loaded.game.rules_version


async def test_the_tournaments_and_the_leaderboard_go_on(world, rooms):
    def card(name):
        return [each for each in world.messages(rooms[name]) if each.buttons and not each.private][-1]

    assert "Winter · Solo" in (await world.cat.press("Solo board", card("leaderboard"))).text
    await world.mod.press("Join", card("sign_up"))
    await world.mod.press("Start", card("sign_up"))
    assert len(rooms["sign_up"].threads) == 2
    assert "Wins" in (await world.cat.press("Standings", card("tournament"))).text
    await world.play(rooms["match"], level="easy")
    assert "Round 2 of 2" in card("tournament").text
    await world.play(rooms["tournament"].threads[0], level="easy")
    assert "is the champion" in card("tournament").text
