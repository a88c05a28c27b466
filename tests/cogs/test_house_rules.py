"""Presets, and a server's own names for victims."""

import json
import re

import pytest

from games import GAMES
from games.i18n import OwnWord, saying
from games.victims import EVERYONE
from rendering import render
from tests.seasons.steps import three_moves_each
from tests.support import cups, nights
from tests.support.world import duel

NASTY = "@everyone *x_y* <@1>"
ESCAPED = "@\u200beveryone \\*x\\_y\\* \\<@\u200b1\\>"


async def save(world, name, command, **options):
    await world.mod.slash(command, **options)
    answer = await world.mod.slash("preset save", name=name)
    await world.mod.press("Leave")
    return answer


async def name_all(world, name):
    for number, victim in enumerate(EVERYONE):
        await world.mod.slash(
            "victims rename", victim=victim.name, name=name.replace("1", chr(ord("a") + number))
        )


@pytest.mark.parametrize(
    ("command", "options", "again", "option"),
    [
        ("zombiemadness start", {"count": 2, "rows": "2, 4, 6", "target": 20}, {}, "preset"),
        ("zombiemadness challenge", {"game": "onemore", "target": 50}, {"game": "onemore"}, "preset"),
        ("hougan start", {"difficulty": "hard", "relentless": True}, {}, "preset"),
        ("survival start", {"subplot": "fog", "team": "coven"}, {}, "preset"),
        ("signs start", {"preset": "full", "pawns": 3}, {}, "saved_preset"),
        ("horde start", {"emblems": 2, "extra_life": -5}, {}, "preset"),
    ],
)
async def test_a_preset_gives_any_start_command_its_options(world, command, options, again, option):
    await world.mod.slash(command, **options)
    chosen = (await world.loaded()).table
    assert "It is saved" in (await world.mod.slash("preset save", name="Ours")).text
    await world.mod.press("Leave")
    await world.restart()
    (offered,) = await world.ann.actor.autocomplete(world.channel, command, option, "ou")
    await world.ann.slash(command, **again, **{option: offered["name"]})
    opened = (await world.loaded()).table
    assert (opened.host_id, opened.game, opened.options) == (world.ann.id, chosen.game, chosen.options)


async def test_a_party_preset_picks_its_game(world):
    await world.mod.slash("party start", game="party_crowd")
    await world.mod.pick("Deathrows")
    await world.mod.slash("preset save", name="Mob")
    await world.mod.press("Leave")
    await world.ann.slash("party start", preset="mob")
    assert (await world.loaded()).table.options == {"minigame": "deathrows"}


async def test_typed_options_change_a_presets_and_a_matchs_serves_its_minigames(world):
    await save(world, "Ours", "zombiemadness start", twice=True, target=20, track=5)
    await world.ann.slash("zombiemadness start", preset="OURS", target=40)
    assert (await world.loaded()).table.options == {"twice": True, "target": 40, "track": 5}
    await world.ann.press("Leave")
    await world.ann.slash("zombiemadness challenge", game="getaway", preset="ours")
    assert (await world.loaded()).table.options == {"track": 5}
    assert (
        "a preset for Zombie Madness, not for The Hougan"
        in (await world.ann.slash("hougan start", preset="ours")).text
    )
    assert "Try **Ours**" in (await world.ann.slash("hougan start", preset="theirs")).text
    assert (
        "no preset called"
        in (await (await world.elsewhere(world.ann)).slash("hougan start", preset="ours")).text
    )
    assert "none in a DM" in (await (await world.dm()).slash("hougan start", preset="ours")).text


async def test_a_preset_from_a_game_in_play_does_not_keep_its_seating(world):
    await world.mod.slash("signs start", pawns=3)
    await world.mod.press("Play the computer")
    await world.mod.slash("preset save", name="Three")
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    await world.ann.pick("Three", on=(await world.ann.slash("preset list")).shown)
    assert (await world.loaded()).table.options == {"pawns": 3}


async def test_only_a_host_saves_replaces_or_deletes_and_is_asked_first(world):
    assert "First start a game" in (await world.mod.slash("preset save", name="x")).text
    assert "nothing to save" in (await save(world, "x", "hougan start")).text
    assert ESCAPED in (await save(world, NASTY, "hougan start", difficulty="hard")).text
    for command in ("preset save", "preset delete"):
        assert "Only a host" in (await world.ann.slash(command, name=NASTY)).text
    asked = await save(world, NASTY.upper(), "hougan start", difficulty="easy")
    assert "difficulty hard" in (await world.ann.slash("preset list")).text
    await world.mod.press("Replace it", asked.shown)
    assert re.findall(r"difficulty \w+", (await world.ann.slash("preset list")).text) == ["difficulty easy"]
    await world.mod.press("Delete it", (await world.mod.slash("preset delete", name=NASTY)).shown)
    assert "no preset yet" in (await world.ann.slash("preset list")).text


async def test_a_server_keeps_25_presets(world):
    await world.mod.slash(
        "survival start", team="2 rookie witches, veteran werewolf", subplot="fog", tougher=3, scatter=True
    )
    answers = [
        (await world.mod.slash("preset save", name=f"{'*' * 30}{number}")).text for number in range(26)
    ]
    assert "keeps 25 presets" in answers[-1]
    listed = (await world.ann.slash("preset list")).shown
    assert len(listed.menus[0]["options"]) == listed.text.count("(Survival") == 25


@pytest.mark.parametrize("style", ["swiss", "arena"])
async def test_a_tournament_plays_by_a_preset(world, style):
    await save(world, "Short rows", "zombiemadness challenge", game="deathrows", rows="2-3-4")
    card = (await world.mod.slash("tournament create", format=style, preset="short rows")).shown
    assert "Deathrows: rows of 2, 3 and 4" in card.text
    for person in (world.ann, world.ben):
        await person.press("Join", card)
    await world.mod.press("Start", card)
    await world.wait(5)
    assert (await nights.table_of(world.ann)).options.rows == (2, 3, 4)


async def test_a_tournaments_options_can_be_saved(world):
    await world.mod.slash("tournament create", games="teeth, getaway", count=2, track=7)
    await world.mod.slash("preset save", name="Cup")
    await cups.confirm(world.mod, "cancel")
    await world.ann.slash("preset play", name="cup")
    assert (await world.loaded()).table.options == {"games": ["teeth", "getaway"], "count": 2, "track": 7}


async def test_a_night_keeps_its_presets_from_week_to_week(world):
    await save(world, "Hard", "hougan start", difficulty="hard")
    await world.mod.slash("zombiemadness start", target=10, twice=True)
    await world.mod.pick("One More Brain")
    await world.mod.slash("preset save", name="Snack")
    await world.mod.press("Leave")
    options = {"when": "in 20 minutes", "repeat": "weekly", "programme": "arena 3, missions 20"}
    assert (
        "no preset called “Soft”"
        in (await world.mod.slash("night schedule", presets="hard, Soft", **options)).text
    )
    await world.mod.slash("night schedule", presets="hard, snack", **options)
    await world.mod.press("Delete it", (await world.mod.slash("preset delete", name="hard")).shown)
    await nights.begin(world, [world.ann, world.ben])
    await world.wait(10)
    duel_table = await nights.table_of(world.ann)
    assert (duel_table.table.game, duel_table.options.target) == ("onemore", 10)

    async def on_a_mission():
        return any(each.table.game == "hougan" for each in await nights.live_tables(world))

    await nights.play(world, 600, until=on_a_mission)
    assert (await nights.table_of(world.ann)).options.difficulty == "hard"
    await world.mod.press("End the night", (await world.mod.slash("night cancel")).shown)
    await world.wait(10)
    assert "House rules: Hard and Snack." in (await nights.message(world, 2)).text
    await world.mod.slash("night edit", presets="none")
    assert (await nights.stored(world, 2)).presets == ()


async def test_a_victims_name_stays_text_on_the_board_in_the_log_and_in_files(world):
    await name_all(world, "=" + NASTY[1:])
    await world.restart()
    await duel(world, "fourrow")
    await three_moves_each(world)
    await world.ben.press("Resign", (await world.ben.slash("game resign")).shown)
    escaped = r"takes =everyone \\\*x\\_y\\\* \\<@\u200b[a-m]\\>"
    assert re.search(escaped, (await world.board()).text)
    assert re.search(escaped, (await world.cat.slash("game log")).text)
    assert "=everyone *x_y* <@" in (await world.ann.slash("profile")).shown.alt
    assert "\"'=everyone *x_y* <@" in (await world.cat.slash("season export")).shown.file().decode()
    mine = (await world.ann.press("Download mine", (await world.ann.slash("privacy")).shown)).shown.file()
    assert json.loads(mine)["ledger"][0]["victims"][0] in [each.name for each in EVERYONE]
    assert "everyone" not in (await (await world.elsewhere(world.ann)).slash("victims list")).text


async def test_a_board_that_a_timer_draws_and_its_buttons_have_the_names(world):
    await name_all(world, "Dark_Lord 1")
    await world.ann.slash("survival start")
    await world.ann.press("Start")
    for _ in range(40):
        await world.play(moves=1)
        await world.bot.boards.refresh((await world.loaded()).table.id, even_if_current=True)
        board = await world.board()
        if "Lord" in (controls := str([board.labels, board.menus])):
            break
    assert "Dark_Lord" in controls
    assert "Dark_Lord" in board.alt


async def test_names_are_checked_and_can_be_taken_back(world):
    async def rename(person=world.mod, victim="Granny", **name):
        return (await person.slash("victims rename", victim=victim, **name)).text

    assert "Only a host" in await rename(world.ann, name="Ann")
    assert "Another victim is called" in await rename(name="mayor")
    assert "nothing in it" in await rename(name="\u202e\u200b")
    assert "pictures cannot draw" in await rename(name="おばあさん")
    assert "**おばあさん** (Granny)" in (await world.ann.slash("victims list")).text
    assert "usual name again" in await rename()
    assert "**Granny**\n" in (await world.ann.slash("victims list")).text


def test_a_picture_keeps_the_usual_name_where_it_cannot_draw_the_servers():
    game = GAMES["madness"]
    view = game.view(game.play(game.new(2, "a"), 0, "resign")[0], None)
    with saying({each.name: OwnWord("田中", "田中") for each in EVERYONE}):
        undrawable = render(view)
    with saying({each.name: OwnWord("Bob", "Bob") for each in EVERYONE}):
        renamed = render(view)
    assert render(view) == undrawable != renamed
