"""The board stays in view and within a phone's screen, and its panels stay usable."""

from io import BytesIO

import pytest
from PIL import Image

from bot.testing.routes import actions_of
from cogs.horde.naming import suggestions
from cogs.horde.presenter import HordePresenter
from cogs.horde.screens import room
from cogs.horde.wording.tips import TIPS
from games import IllegalMove
from games.horde.board import Zone
from games.horde.options import HordeOptions
from rendering import render
from rendering.boards.horde.tiles import tiles_of
from rendering.canvas import Canvas, shortened
from tests.horde.table import GAME, Table
from tests.horde.test_commands import SNAKES, board_of, crowded, start

PRESENTER = HordePresenter()
REPORTS = [
    ("hit", {"amount": 1}),
    ("mill", {"amount": 1}),
    ("token", {"count": 9}),
    ("counter", {"cards": "dragon"}),  # refused by the cog
    ("counter", {"cards": "fensnake"}),  # refused by the rules
    ("counters", {"amount": 3, "cards": "all"}),
    ("damage", {"amount": 1, "cards": "zombie"}),
    ("shrink", {"amount": 1, "cards": "zombie"}),
    ("remove", {"how": "exile", "cards": "zombie"}),
    ("block", {"cards": "fensnake", "power": 1}),
    ("move", {"from": "graveyard", "to": "exile", "cards": "all"}),
    ("planeswalker", {"change": "add", "name": "Jace"}),
    ("fog", {}),
    ("life", {"change": "lose", "amount": 999}),  # which has a second answer
]


async def attacked(world):
    (ann,) = await start(world, extra_turns=-5, emblems=3, deck=SNAKES)
    await ann.press("Resolve")
    return ann


def lettering(monkeypatch, table):
    """The words in the picture that the board shows, as they are drawn."""
    drawn, view = [], GAME.view(table.state, None)

    def note(_canvas, _x, _y, text, size, *_colour, bold=True, fit=None, **_style):
        drawn.append(text if fit is None else shortened(text, size, fit, bold))

    with monkeypatch.context() as patch:
        render(view, PRESENTER.board(view, "").focus)  # the cached parts are drawn for real
        patch.setattr(Canvas, "text", note)
        render(view, PRESENTER.board(view, "").focus)
    return drawn


async def test_no_answer_to_a_report_by_command_stays_below_the_board(world):
    ann = await attacked(world)
    commands = {command.name for command in world.bot.tree.get_command("horde").commands}
    assert commands - {name for name, _options in REPORTS} == {"start", "save", "lists", "checkdeck"}
    for name, options in REPORTS:
        answer = await ann.slash(f"horde {name}", **options)
        assert (answer.private, len(answer.text.splitlines()) in (1, 2)) == (True, True)
    await world.wait(15)
    assert [shown.id for shown in world.messages()] == [(await world.board()).id]


async def test_removal_from_the_block_panel_leads_back_to_it(world):
    ann = await attacked(world)
    panel = (await ann.press("Block")).shown
    for label in ("Remove an attacker…", "Damage", "1"):
        panel = (await ann.press(label, panel)).shown
    panel = (await ann.pick("1 of 3", on=panel)).shown
    assert "**10** damage is still coming" in panel.text
    for label in ("Remove an attacker…", "Exile"):
        panel = (await ann.press(label, panel)).shown
    panel = (await ann.fill(await ann.press("Type them…", panel), "a")).shown
    assert "**5** damage is still coming" in panel.text
    await ann.press("No more blocks: damage", panel)
    assert (await board_of(world)).life == 65


@pytest.mark.parametrize(("command", "options"), [("remove", {"how": "destroy"}), ("block", {"power": 0})])
async def test_the_block_panel_catches_up_after_ones_own_report(world, command, options):
    ann = await attacked(world)
    panel = (await ann.press("Block")).shown
    await ann.slash(f"horde {command}", cards="a", **options)
    panel = (await ann.press("0", (await ann.pick("A: 3×", on=panel)).shown)).shown
    assert "**5** damage is still coming" in panel.text


@pytest.mark.parametrize(("command", "options"), [("remove", {"how": "destroy"}), ("block", {"power": 0})])
async def test_the_power_buttons_outlast_ones_own_report(world, command, options):
    ann = await attacked(world)
    powers = (await ann.pick("A: 3×", on=(await ann.press("Block")).shown)).shown
    await ann.slash(f"horde {command}", cards="a", **options)
    assert "**5** damage is still coming" in (await ann.press("2", powers)).shown.text


async def test_the_form_for_blocks_outlasts_ones_own_report(world):
    ann = await attacked(world)
    powers = (await ann.pick("A: 3×", on=(await ann.press("Block")).shown)).shown
    await ann.slash("horde hit", amount=1)
    await ann.fill(await ann.press("Several, or more power…", powers), "12", "2")
    assert (await board_of(world)).incoming() == 5


async def test_a_doubled_press_of_a_power_is_one_block_and_a_fresh_press_is_another(world):
    ann = await attacked(world)
    first, again = [(await ann.pick("A: 3×", on=(await ann.press("Block")).shown)).shown for _ in range(2)]
    panel = (await ann.press("2", first)).shown
    await ann.slash("horde hit", amount=1)
    assert "counted it once" in (await ann.press("2", again)).text
    assert (await board_of(world)).incoming() == 10
    await ann.press("2", (await ann.pick("A: 2×", on=panel)).shown)
    assert (await board_of(world)).incoming() == 5


def test_a_team_mates_like_block_is_no_repeat():
    table = Table(field="zombie*3", seats=2).charge().do("once 0 block 2 a", seat=1)
    assert table.do("once 3 block 2 a").board.incoming() == 2


def test_earlier_rules_know_no_once():
    table = Table(field="zombie", rules_version=2).charge()
    with pytest.raises(IllegalMove, match="no such report"):
        table.do("once 3 block 2 a")
    buttons = [each for row in PRESENTER.panel(GAME.view(table.state, 0), "blocker a").rows for each in row]
    assert not any(each.lasting or "once" in each.action.argument for each in buttons)


async def test_no_more_blocks_still_works_after_ones_own_removal(world):
    ann = await attacked(world)
    panel = (await ann.press("Block")).shown
    await ann.slash("horde remove", cards="a", how="destroy")
    await ann.press("No more blocks: damage", panel)
    assert (await board_of(world)).life == 60


def test_crowded_rows_keep_their_damage_and_blockers(monkeypatch):
    table = Table(
        field="zombie-giant*30 death-baron grave-titan twisted-abomination", seats=6, life=999
    ).charge()
    table.do(*(f"block {power} zombie-giant" for power in range(8)), "damage 2 zombie-giant")
    table.do("block 3 twisted-abomination", "damage 1 twisted-abomination")
    assert len(tiles_of(table.board)) > 12
    drawn = lettering(monkeypatch, table)
    assert sum(text.startswith("blocked") for text in drawn) == 9
    assert {"attacks, 2 damage…", "blocked, 1 damage…"} & set(drawn)
    assert sum(" damage" in text for text in drawn) == 2


def test_a_big_tile_keeps_both_too(monkeypatch):
    table = Table(field="grave-titan").charge().do("block 2 grave-titan", "damage 4 grave-titan")
    assert any(text.startswith("blocked, 4 d") for text in lettering(monkeypatch, table))


def test_the_picture_takes_only_the_room_that_the_text_leaves():
    view = GAME.view(crowded().state, None)
    screen = PRESENTER.board(view, "")
    picture = Image.open(BytesIO(render(view, screen.focus).png))
    below = room.height(screen.text.splitlines()) + room.BUTTONS * len(screen.rows) + room.SPARE
    assert picture.height * room.ACROSS / picture.width + below <= room.SCREEN


async def test_a_long_checklist_is_ticked_off_only_where_it_is_all_in_view(world):
    deck = ("deck.txt", b"4 Plague Wind\n4 Delirium Skeins\n4 Cackling Fiend\n4 Noxious Ghoul\n4 Bad Moon")
    (ann,) = await start(world, extra_turns=-5, emblems=10, extra_life=500, deck=deck)
    await ann.press("Resolve")
    tasks = len((await board_of(world)).checklist)
    assert "I have done my part" not in (await world.board()).labels
    panel = (await ann.press("The whole checklist")).shown
    assert panel.text.count("☐") == tasks > (await world.board()).text.count("☐")
    await ann.press("I have done my part", panel)
    assert (await board_of(world)).checklist == ()


def test_nothing_is_offered_that_would_change_nothing():
    view = GAME.view(Table(field="bad-moon").state, 0)
    verbs, more = (
        {action.argument for action in actions_of(PRESENTER.panel(view, name))} for name in ("verbs", "more")
    )
    assert verbs == {"pick destroy", "pick exile", "pick bounce"}
    assert more.isdisjoint({"amount edict", "amount discard", "amount heal", "amount zombies"})


def test_each_tip_fits_the_room_that_is_left_for_it():
    assert [code for code in TIPS if room.height([f"-# 💡 {TIPS[code]}"]) > 2 * room.SMALL_LINE] == []


def tips_on(table):
    return [tip.code.removeprefix("horde.") for tip in PRESENTER.board(GAME.view(table.state, 0), "").tips]


def test_a_tip_speaks_of_what_is_on_the_board():
    assert tips_on(Table("zombie").do("end"))[0] == "cast"
    assert tips_on(Table("syphon-soul").do("end"))[0] == "pause"
    assert "exile" in tips_on(Table("zombie").do("hit 1"))
    assert "exile" not in tips_on(Table().do("hit 1"))
    assert "exile" not in tips_on(Table("zombie", buries_tokens=True).do("hit 1"))
    assert "pace" in tips_on(Table())
    assert "pace" not in tips_on(Table(emblems=2))
    assert not PRESENTER.panel(GAME.view(Table().state, 0), "pick destroy").tips


def test_a_sacrifice_is_explained_before_blocks_are():
    table = Table("fleshbag-marauder", field="zombie*3").do("end", "resolve")
    assert tips_on(table)[:2] == ["checklist", "attack"]


@pytest.mark.parametrize(("field", "label"), [("", "Go on"), ("zombie", "Let it attack")])
def test_no_attack_is_promised_without_a_creature(field, label):
    screen = PRESENTER.board(GAME.view(Table("syphon-soul", field).cast().state, 0), "")
    assert label in [button.label for row in screen.rows for button in row]
    assert ("no creature" in screen.text) == (not field)


def test_the_rules_follow_the_options():
    options = HordeOptions(extra_life=10, extra_turns=-4, emblems=3, drains_each=True)
    before = PRESENTER.rules_for(options)
    during = PRESENTER.rules_now(GAME.view(GAME.new(1, "a", options.model_dump()), None))
    for words in ("**80 life**", "**1 free turn**", "**3 non-token cards**", "2 for each of you"):
        assert (words in before, words in during, words in PRESENTER.rules) == (True, True, False)
    assert len(PRESENTER.in_force(options)) == 5


@pytest.mark.parametrize("seats", range(1, 7))
def test_the_picture_foretells_the_turn_of_the_next_emblem(seats):
    table = Table(seats=seats)
    foretold = table.board.next_emblem_turn
    while table.board.emblems == 1:
        table.skip()
    assert table.board.horde_turns == foretold


def test_a_crowd_keeps_its_biggest_creature_in_view(monkeypatch):
    small = (
        "maggot-carrier death-baron ghoulraiser cackling-fiend noxious-ghoul vengeful-dead rotting-fensnake"
    )
    table = Table(field=f"zombie*40 {small} maalfeld-twins infectious-horror soulless-one")
    table.do(*(f"counters {n} a*2" for n in range(1, 14)))
    drawn = lettering(monkeypatch, table)
    assert any("more: press Cards" in text for text in drawn)
    assert "Soulless One" in drawn


def test_a_blockers_keywords_are_told_from_the_attackers():
    table = Table(field="grave-titan").charge().do("block 1 deathtouch grave-titan", "block 2 grave-titan")
    tile = next(each for each in tiles_of(table.board) if each.card == "grave-titan")
    assert tile.note == "blocked: power 1 (deathtouch)+2, has deathtouch"
    assert tile.fitted_note(292) == "blocked, has deathtouch"


def test_a_planeswalker_with_room_keeps_its_name(monkeypatch):
    assert "Liliana of the Veil" in lettering(monkeypatch, Table().do("walker Liliana of the Veil"))


def test_a_damaged_planeswalker_is_reported_dead_in_one_press():
    table = Table(field="zombie*20", life=999).do("walker Jace")
    assert "died" not in str(PRESENTER.panel(GAME.view(table.state, 0), "more"))
    view = GAME.view(table.charge().do("fight").charge().do("fight").state, 0)
    assert PRESENTER.panel(view, "checklist").text.count("If it dies, tell me in **More…**") == 1
    assert "If it dies" in PRESENTER.board(view, "").text
    (button,) = PRESENTER.panel(view, "more").rows[0]
    assert button.label == "Jace died"
    board = table.do(button.action.argument.partition("|")[2]).board
    assert (board.walkers, board.checklist) == ((), ())


def test_a_finished_game_foretells_no_spell_and_explains_its_points(monkeypatch):
    table = Table("chainers-edict", field="zombie").do("hit 1", "hit 20")
    assert "Chainer's Edict in 2 turns" in lettering(monkeypatch, table)
    table.do("destroy all", "finish")
    assert "Chainer's Edict in 2 turns" not in lettering(monkeypatch, table)
    assert "draws a victim" in PRESENTER.verdict(GAME.view(table.state, None), table.state.outcome)


def test_a_typed_letter_suggests_its_own_pack_first():
    board = Table(field="zombie-giant zombie").board
    assert list(suggestions(board, "b", Zone.BATTLEFIELD))[:2] == ["B: Zombie", "A: Zombie Giant"]


def test_soulless_one_asks_for_the_survivors_zombies():
    assert "zombies" in tips_on(Table(field="soulless-one"))
    assert "zombies" not in tips_on(Table(field="zombie"))


def test_attackers_are_the_last_to_be_folded(monkeypatch):
    attackers = "zombie*3 toxic-nim carrion-wurm ghoultree skulking-knight zombie-brute"
    table = Table(field=f"{attackers} havoc-festival painful-quandary no-mercy", life=999, poison=1).charge()
    names = {tile.name for tile in tiles_of(table.board) if tile.stats}
    assert len(names) == 6
    assert names <= {text.removeprefix("3× ") for text in lettering(monkeypatch, table)}


def test_names_that_the_font_lacks_are_told_apart():
    table = Table(field="Вожак|2/2_Goblin ゴブリン|2/2_Goblin 龍|5/5_Dragon Луна|enchantment")
    assert [tile.name for tile in tiles_of(table.board)] == ["Goblin 1", "Goblin 2", "Dragon", "Enchantment"]
