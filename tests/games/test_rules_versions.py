"""A game goes on under the rules and options that it began with."""

import json
from dataclasses import replace

import pytest

from bot.testing.playouts import play
from games import GAMES, IllegalSetup, transcript
from games.hougan.house import HOUSE
from games.hougan.options import HouganOptions
from games.madness.deathrows import Deathrows
from games.transcript import Differs, Transcript


@pytest.fixture
def edit_house(monkeypatch):
    """As if `house.toml` had been edited, and the bot restarted."""

    def edit():
        edited = HOUSE.model_copy(update={"squads": ("aa", "rr"), "deck": {"air": 5, "tank": 1}})
        monkeypatch.setattr(
            HouganOptions.model_fields["house"],
            "default",
            type(HOUSE).model_validate(edited.model_dump(warnings=False)),
        )
        HouganOptions.model_rebuild(force=True)

    yield edit
    monkeypatch.undo()
    HouganOptions.model_rebuild(force=True)


async def test_after_an_edit_to_the_house_numbers_an_old_mission_undoes_plays_on_and_verifies(
    world, edit_house
):
    dee, game = await world.dm(), GAMES["hougan"]
    await dee.slash("hougan start")
    if "Start" in (await dee.board()).labels:
        await dee.press("Start")
    before = (await world.loaded(dee.channel)).state
    await dee.move(next(move for move in game.moves(before, 0) if move.startswith("move")))
    edit_house()
    assert game.new().position.squads != game.new(rules_version=1).position.squads
    await dee.slash("game undo")
    assert (await world.loaded(dee.channel)).state == before
    await dee.move("end")
    assert (await world.loaded(dee.channel)).state == play(game, before, "end")
    await dee.press("Resign", (await dee.slash("game resign")).shown)
    written = Transcript.model_validate_json((await dee.slash("game verify")).shown.file())
    assert transcript.verify(written)
    assert (await dee.slash("game replay")).shown.alt
    await dee.press("Play again")
    assert {squad.units for squad in (await world.loaded(dee.channel)).state.position.squads} == {"aa", "rr"}


async def test_undo_restores_what_was_stored_and_a_replay_that_differs_says_so(world, monkeypatch):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="deathrows", level="easy")
    before = await world.loaded(dee.channel)
    await dee.move(before.game.moves(before.state, before.to_move[0])[0])
    setup = Deathrows.setup
    monkeypatch.setattr(Deathrows, "setup", lambda *given: replace(setup(*given), left=(1, 3, 5, 9)))
    await dee.slash("game undo")
    assert (await world.loaded(dee.channel)).state == before.state
    await dee.press("Resign", (await dee.slash("game resign")).shown)
    assert "have been edited since" in (await dee.slash("game replay")).text


async def test_a_table_records_its_rules_and_every_option(world):
    await world.ann.slash("zombiemadness start", opponent=world.ben, twice=True)
    await world.ben.press("Accept")
    table, game = (await world.loaded()).table, GAMES["madness"]
    assert (table.rules_version, table.options) == (game.rules_version, {"twice": True})
    assert table.resolved_options.keys() == game.options_type.model_fields.keys()


def resigned(name):
    game = GAMES[name]
    state, setup = game.first_turn(None, "seed", {})
    state, turn = game.next_turn(state, 0, "resign")
    moves = [(0, "resign", " ".join(turn.dice.drawn))]
    return transcript.write(game, state, {}, " ".join(setup.dice.drawn), moves)


def test_a_transcript_holds_however_its_result_was_worded():
    written = resigned("teeth")
    reworded = written.model_copy(update={"result": replace(written.result, reason="they gave up")})
    assert transcript.verified(reworded).result.reason == written.result.reason


@pytest.mark.parametrize(("version", "fault"), [(1, "does not match its check"), (99, "no version 99")])
def test_a_transcript_cannot_be_moved_to_other_rules(version, fault):
    with pytest.raises(Differs, match=fault):
        transcript.verify(resigned("madness").model_copy(update={"rules_version": version}))


def test_a_game_from_newer_rules_is_refused():
    game = GAMES["teeth"]
    with pytest.raises(ValueError, match="newer release"):
        game.load(game.dump(replace(game.new(), rules_version=2)))
    with pytest.raises(IllegalSetup, match="no version 2"):
        game.new(rules_version=2)


def test_a_match_upgrades_the_minigame_inside_it(monkeypatch):
    game = GAMES["madness"]
    state = game.new(2, "seed", {"games": ["deathrows"]})
    saved = json.loads(game.dump(state))
    inner = saved["state"]["position"]["bout"][2]
    inner["rows"] = inner.pop("left")
    monkeypatch.setattr(Deathrows, "format", 2)
    monkeypatch.setattr(
        Deathrows, "upgrade", lambda _game, old, _version: {"left": old.pop("rows")[::-1], **old}
    )
    loaded = game.load(json.dumps(saved))
    assert loaded.position.bout.position.left == state.position.bout.position.left[::-1]
    assert game.load(game.dump(loaded)) == loaded


def test_a_match_keeps_each_minigames_rules(monkeypatch):
    game, seen, apply = GAMES["madness"], [], Deathrows.apply
    old = game.dump(game.new(2, "seed", {"games": ["deathrows"]}))
    monkeypatch.setattr(Deathrows, "rules_version", 2)
    monkeypatch.setattr(
        Deathrows, "apply", lambda *given: seen.append(given[-1].rules_version) or apply(*given)
    )
    for state in (game.load(old), game.new(2, "seed", {"games": ["deathrows"]})):
        play(game, state, "1 1")
    assert seen == [1, 2]


async def test_a_lobby_whose_options_the_new_rules_refuse_still_works_and_says_why_at_start(world):
    await world.ann.slash("survival start")
    async with world.bot.referee.hold(1) as lobby:
        await world.bot.referee.save(lobby, replace(lobby.table, options={"exit_at": 99}, rules_version=1))
    assert "Ben" in (await world.ben.press("Join")).text
    assert "the most that can be reached" in (await world.ann.press("Start")).text
