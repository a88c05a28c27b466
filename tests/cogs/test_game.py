"""`/game`, `/help` and `/rules`."""

import re
from dataclasses import replace

import pytest

from storage import tables
from storage.tables import Status


@pytest.fixture
async def started(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="dawn")
    await world.ben.press("Accept")


async def test_show_moves_the_board_to_the_bottom(world, started):
    await world.cat.actor.send(world.channel, "chatter")
    await world.cat.slash("game show")
    assert [bool(message.buttons) for message in world.messages()] == [False, True]
    assert (await world.play(moves=1)).state.step == 1


async def test_show_brings_back_a_deleted_board(world, started):
    await world.mod.actor.delete((await world.board()).handle)
    assert "Roll for a row" in (await world.ann.slash("game show")).shown.labels


async def test_a_long_log_comes_whole_as_a_file(world, started):
    referee = world.bot.referee
    for _ in range(120):
        async with referee.hold((await world.loaded()).table.id) as loaded:
            if loaded.table.live:
                moves = loaded.game.moves(loaded.state, loaded.to_move[0])
                await referee.play(loaded, loaded.to_move[0], moves[-1])
    answer = await world.cat.slash("game log")
    assert answer.private
    lines = answer.shown.file().decode().splitlines()
    assert len(lines) == (await world.loaded()).state.step
    assert "*" not in lines[0]


async def test_resigning_is_red_and_asks_first(world, started):
    assert "not playing" in (await world.cat.slash("game resign")).text
    asked = (await world.ann.slash("game resign")).shown
    assert (asked.private, asked.buttons[0]["style"]) == (True, 4)
    await world.ann.press("Keep playing", asked)
    assert (await world.loaded()).table.live
    await world.ann.press("Resign", (await world.ann.slash("game resign")).shown)
    assert "**Ben** wins" in (await world.board()).text


async def test_a_moderator_can_end_any_game_and_a_player_cannot(world, started):
    assert "Only a moderator" in (await world.ann.slash("game end")).text
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    assert (await world.loaded()).table.status is Status.CLOSED
    assert await world.result() is None


async def test_a_solo_player_can_end_their_own(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="teeth")
    await dee.press("End it", (await dee.slash("game end")).shown)
    assert "no result" in (await dee.board()).text


async def test_a_damaged_save_spoils_only_itself_and_is_kept(world, started):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="teeth")
    table = (await world.loaded()).table
    async with world.bot.database.transaction() as connection:
        await tables.save(connection, table, replace(table, snapshot=table.snapshot[:40]))
    await world.restart(down_for=700)
    assert "cannot be read" in (await world.ann.press("Roll for a row")).text
    assert not (await world.play(dee.channel)).table.live
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    assert (await world.loaded()).table.snapshot == table.snapshot[:40]
    assert not (await world.ann.slash("zombiemadness start")).private


@pytest.mark.parametrize("command", ["game show", "game log", "game resign", "game end", "rules"])
async def test_with_no_game_each_command_says_so(world, command):
    assert "no game in this channel" in (await world.ann.slash(command)).text


async def test_help_lists_every_variant_and_leads_to_the_rules(world):
    answer = await world.ann.slash("help")
    assert all(each.command in answer.text for each in world.bot.referee.presenters.values())
    commands = {command.qualified_name for command in world.bot.tree.walk_commands()}
    assert set(re.findall(r"[`<]/([\w ]+)[`:]", answer.text)) <= commands
    assert "Not affiliated" in answer.text
    assert "last** zombie" in (await world.ann.pick("Deathrows", on=answer.shown)).text


async def test_rules_are_found_by_a_loosely_typed_title_or_from_the_board(world, started):
    assert "three in a row" in (await world.ann.slash("rules", game=" TEETH, thumbs")).text.lower()
    assert "no game called" in (await world.ann.slash("rules", game="chess")).text
    suggested = await world.ann.actor.autocomplete(world.channel, "rules", "game", "dawn")
    assert [choice["value"] for choice in suggested] == ["dawn"]
    answer = await world.cat.press("Rules")
    assert answer.private
    assert "six passes" in answer.text


async def test_a_typed_order_cannot_resign_without_being_asked(world):
    dee = await world.dm()
    await dee.slash("hougan start")
    assert "/game resign" in (await dee.slash("hougan order", order=" Resign")).text
    assert (await world.loaded(dee.channel)).table.live
