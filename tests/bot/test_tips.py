"""A newcomer's tips: one at each new kind of decision, and never again."""

import json
import re

import pytest

from bot.testing.playouts import playout, sample
from bot.testing.routes import screens
from games import GAMES
from tests.storage.test_released import FROZEN, thaw
from tests.support.world import duel

LONGEST_TIP = 125  # three lines of small print


async def tip(person):
    return next(iter(re.findall("💡 (.*)", (await person.board()).text)), None)


async def test_each_person_gets_each_tip_once(world):
    first, second = await duel(world, "dawn")
    calling = await tip(first)
    await first.press("Roll for a row")
    removing = await tip(first)
    assert calling.startswith("The die picks")
    assert removing.startswith("Your opponent wants")
    await first.press("Pass")
    assert await tip(second) == calling
    await second.press("Roll for a row")
    assert await tip(second) == removing
    await second.press("Pass")
    assert await tip(first) is None
    assert "No tips" not in (await first.board()).labels


async def test_a_tip_stays_read_in_another_server_and_after_a_restart(world):
    first, _ = await duel(world, "teeth")
    await first.press("B2")
    await world.restart()
    alone = await world.dm_of(first)
    await alone.slash("zombiemadness challenge", game="teeth")
    assert "B2" in str((await alone.board()).buttons)
    assert await tip(alone) is None


async def test_looking_at_the_rules_or_pressing_out_of_turn_does_not_use_a_tip_up(world):
    first, second = await duel(world, "teeth")
    shown = await tip(first)
    await first.press("Rules")
    await second.press("A1")
    await world.cat.press("A1")
    assert (await first.slash("game show")).text.count(shown) == 1
    await first.press("B2")
    assert await tip(second) == shown


async def test_no_tips_clears_the_board_for_that_person_alone_and_can_be_undone(world):
    first, second = await duel(world, "dawn")
    assert "no more tips" in (await first.press("No tips")).text
    assert await tip(first) is None
    await first.press("Roll for a row")
    assert await tip(first) is None
    await first.press("Pass")
    assert await tip(second)

    listed = await first.pick("send me a DM", on=(await first.slash("games")).shown)
    assert "Turn tips off" in (await first.press("Turn tips on", listed.shown)).shown.labels
    await world.play(moves=2)
    assert await tip(first)


async def test_tips_are_in_a_persons_data_and_go_with_it(world):
    async def stored():
        answer = await first.press("Download mine", (await first.slash("privacy")).shown)
        return [row["tips_had"] for row in json.loads(answer.shown.file())["person"]]

    first, _ = await duel(world, "teeth")
    await first.press("B2")
    assert await stored() == [["teeth.place"]]
    await first.delete_data()
    assert await stored() == []


async def test_somebody_who_finished_a_game_before_there_were_tips_gets_none_for_it(world, tmp_path):
    script = next(each for each in FROZEN if each.stem == "format-0004").read_text("utf-8")
    script += "INSERT INTO result VALUES (1, $server, 'dawn', 'won', 0, 0);"
    script += "INSERT INTO result_player VALUES (1, 0, $mod, 1, 4, '[]');"
    (tmp_path / "veteran.sql").write_text(script, "utf-8")
    await thaw(world, tmp_path / "veteran.sql")
    veteran = await world.dm_of(world.mod)
    await veteran.slash("zombiemadness challenge", game="dawn")
    assert "Roll for a row" in (await veteran.board()).labels
    assert await tip(veteran) is None
    await veteran.press("End it", (await veteran.slash("game end")).shown)
    await veteran.slash("zombiemadness challenge", game="teeth")
    assert await tip(veteran)


@pytest.mark.parametrize("name", [name for name in GAMES.ours if not name.startswith("party_")])
async def test_every_game_has_tips_that_are_short_and_named_for_it(world, name):
    presenter, found = world.bot.referee.presenters[name], set()
    for state, _events in sample(playout(name, 1, level="easy"), 8):
        for seat in presenter.game.to_move(state)[:1]:
            found.update(tip for _path, screen in screens(presenter, state, seat) for tip in screen.tips)
    assert any(tip.code.startswith(f"{name}.") for tip in found)
    assert [tip for tip in found if tip.code.partition(".")[0] not in GAMES or len(tip.code) > 40] == []
    assert [tip for tip in found if len(tip.text) > LONGEST_TIP] == []
