"""Undo, replays and checkable dice."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bot import cli
from bot.testing.playouts import playout
from games import GAMES, transcript
from rendering.replay import MOST_FRAMES, animate
from tests.support.world import duel


async def test_alone_undo_is_immediate_and_takes_the_computers_reply_too(world, capsys):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="fourrow", level="easy")
    before = (await world.loaded(dee.channel)).state
    assert "no move" in (await dee.slash("game undo")).text
    await dee.press("A")
    await dee.press("G")
    for _ in range(2):
        await dee.slash("game undo")
    loaded = await world.loaded(dee.channel)
    assert (loaded.state, loaded.table.assisted) == (before, True)
    assert "took back" in (await dee.board()).text
    await world.play(dee.channel)
    assert verdict(capsys, (await dee.slash("game verify")).shown.file())[0] == 0


async def test_between_people_the_other_must_agree(world):
    first, second = await duel(world, "teeth")
    await first.press("B2")
    assert "move stands" in (await second.press("Decline", (await first.slash("game undo")).shown)).text
    asked = (await first.slash("game undo")).shown
    for other in (first, world.cat):
        assert (await other.press("Accept", asked)).private
    assert "B2" not in (await world.board()).labels
    await world.restart()
    await second.press("Accept", asked)
    assert "B2" in (await world.board()).labels


async def test_a_request_lapses_when_the_game_moves_on(world):
    first, second = await duel(world, "teeth")
    await first.press("B2")
    asked = (await first.slash("game undo")).shown
    await second.press("A1")
    assert "nothing was taken back" in (await second.press("Accept", asked)).text


@pytest.mark.parametrize(("game", "moves"), [("onemore", 1), ("brains", 2)])
async def test_never_past_a_roll_or_a_reveal(world, game, moves):
    first, _ = await duel(world, game)
    await world.play(moves=moves)
    assert "cannot be taken back" in (await first.slash("game undo")).text


async def test_never_in_a_tournament(world):
    sign_up = (await world.mod.slash("tournament create")).shown
    for person, label in ((world.ann, "Join"), (world.ben, "Join"), (world.mod, "Start")):
        await person.press(label, sign_up)
    ann = world.ann.at(world.channel.threads[0])
    await ann.press("Ready")
    assert "in a tournament" in (await ann.slash("game undo")).text


async def test_a_replay_is_of_the_last_finished_game_never_the_live_one(world):
    await duel(world, "teeth")
    assert "No game has finished" in (await world.cat.slash("game replay")).text
    moves = (await world.play()).state.step
    offered = await world.cat.press("Replay")
    await duel(world, "brains")
    answer = await world.cat.slash("game replay")
    assert (offered.private, answer.private) == (True, False)
    assert "Teeth" in answer.text
    assert Image.open(BytesIO(answer.shown.file())).n_frames == moves + 1


def test_a_replay_is_thinned_to_its_limits():
    views = [GAMES["teeth"].view(state, None) for state, _ in playout("teeth", 1)] * 500
    assert Image.open(BytesIO(animate(views).png)).n_frames == MOST_FRAMES
    assert len(animate(views[:20], largest=60_000).png) <= 60_000


async def test_the_seal_shows_from_the_start_and_the_seed_only_at_the_end(world):
    world.seed("0123abcd" * 4)
    await duel(world, "teeth")
    seal = re.search(r"seal (\w+)", (await world.board()).text)[1]
    answer = await world.cat.slash("game verify")
    whole = re.search(r"sealed with `(\w{64})`", answer.text)[1]
    assert whole[:20] == seal
    await world.play(moves=1)
    assert "seal" not in (await world.board()).text
    assert not answer.shown.attachments
    assert not any("0123abcd" in message.text for message in world.messages())
    await world.play()
    seed = re.search(r"Seed (\w+)", (await world.board()).text)[1]
    assert hashlib.sha256(seed.encode()).hexdigest() == whole


@pytest.fixture
async def written(world):
    await duel(world, "getaway")
    await world.play()
    return json.loads((await world.cat.slash("game verify")).shown.file())


def verdict(capsys, data):
    Path("game.json").write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return cli.main(["verify", "game.json"]), "".join(capsys.readouterr())


async def test_a_transcript_verifies_however_it_was_saved(written, capsys):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        status, output = verdict(capsys, json.dumps(written, indent=2).replace("\n", "\r\n").encode(encoding))
        assert (status, output.split(":")[0]) == (0, "Verified")


async def test_a_changed_transcript_fails_at_the_first_difference(written, capsys):
    def changed(**changes):
        return {
            **written,
            "moves": [written["moves"][0], {**written["moves"][1], **changes}, *written["moves"][2:]],
        }

    other_call = {"higher": "lower", "lower": "higher"}[written["moves"][1]["move"]]
    loser = 1 - written["result"]["winners"][0]
    for forged, named in [
        ({**written, "seed": "another"}, "does not hash to the seal"),
        ({**written, "setup_dice": "d6=7 d6=7"}, "The set-up, draw 1"),
        (changed(dice=written["moves"][1]["dice"][:-1] + "7"), "seat 1), draw 2"),
        (changed(seat=0), "Move 2 ('"),
        (changed(move=other_call), "does not match its check"),
        ({**written, "options": {"track": 15}}, "Move 1"),
        ({**written, "moves": written["moves"][:-1]}, "should be no result"),
        ({**written, "result": {**written["result"], "winners": [loser]}}, "The result should be"),
    ]:
        status, output = verdict(capsys, forged)
        assert (status, named in output) == (1, True), output


@pytest.mark.parametrize(
    "data",
    [b"", b"[]", b"{}", b"\x81\xff", b"[" * 100_000, b" " * 11_000_000, b'{"seed": "\\ud800"}'],
    ids=len,
)
def test_an_unreadable_file_exits_2_with_a_sentence(capsys, data):
    status, output = verdict(capsys, data)
    assert (status, len(output.splitlines())) == (2, 1)


JUNK = st.recursive(
    st.none() | st.integers() | st.text(max_size=8), lambda inner: st.lists(inner, max_size=2), max_leaves=3
)


@settings(max_examples=200)
@given(st.data())
def test_a_mangled_transcript_is_never_verified_and_never_crashes(data):
    game = GAMES["deathrows"]
    state, turn = game.next_turn(game.new(2, "seed"), 0, "resign")
    sound = transcript.write(game, state, {}, "", [(0, "resign", " ".join(turn.dice.drawn))]).model_dump(
        mode="json"
    )
    mangled = json.loads(json.dumps(sound))
    part = data.draw(st.sampled_from([mangled, mangled["moves"][0], mangled["result"]]))
    part[data.draw(st.sampled_from(sorted(part)))] = data.draw(JUNK)
    with suppress(transcript.Differs, ValueError):
        read = transcript.Transcript.model_validate(mangled)
        transcript.verify(read)
        worded = {**sound["result"], "reason": read.result.reason}  # which is no fact of the game
        assert read.model_dump(mode="json") == {**sound, "setup_dice": read.setup_dice, "result": worded}


async def test_declining_a_lapsed_request_does_not_say_that_the_move_stands(world):
    first, second = await duel(world, "teeth")
    await first.press("B2")
    old, new = [(await first.slash("game undo")).shown for _ in range(2)]
    await second.press("Accept", new)
    answer = await second.press("Decline", old)
    assert ("has been taken back" in answer.text, "stands" in answer.text, answer.shown.buttons) == (
        True,
        False,
        [],
    )


@pytest.mark.parametrize("command", [{"game": "zombiemania"}, None], ids=["alone", "in a match"])
async def test_an_undo_while_building_teams_leaves_the_other_team_alone(world, capsys, command):
    if command:
        await world.ann.slash("zombiemadness challenge", opponent=world.ben, **command)
    else:
        await world.ann.slash("zombiemadness start", opponent=world.ben)
        async with world.bot.referee.hold(1) as lobby:
            await world.bot.referee.save(lobby, replace(lobby.table, options={"games": ["zombiemania"]}))
    await world.ben.press("Accept")
    await world.ann.move("add cop-r")
    await world.ann.move("add chef-r")
    await world.ben.move("add chef-r")
    await world.ben.move("add cop-r")

    async def teams():
        loaded = await world.loaded()
        seats = [loaded.table.seat_of(person.id) for person in (world.ann, world.ben)]
        views = [repr(loaded.game.view(loaded.state, seat).position) for seat in seats]
        return [re.findall(r"(cop|chef)-r", view) for view in views]

    await world.ben.press("Accept", (await world.ann.slash("game undo")).shown)
    assert await teams() == [["cop"], ["chef", "cop"]]
    await world.ann.press("Accept", (await world.ben.slash("game undo")).shown)
    assert await teams() == [["cop"], ["chef"]]
    await world.ann.press("Resign", (await world.ann.slash("game resign")).shown)
    assert verdict(capsys, (await world.ann.slash("game verify")).shown.file())[0] == 0


async def test_the_positions_kept_for_undo_go_when_the_game_ends(world):
    async def kept():
        async with world.bot.database.reading() as connection:
            return (await connection.exec_driver_sql("SELECT count(played_on) FROM move")).scalar()

    await duel(world, "teeth")
    await world.play(moves=3)
    assert await kept() == 3
    await world.play()
    assert await kept() == 0
