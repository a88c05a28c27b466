"""Evasion, the keywords of combat, loyalty and poison."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import IllegalMove
from games.horde import turns
from games.horde.events import BlockFailed
from tests.horde.table import GAME, Table
from tests.horde.test_commands import board_of, start


def attacker(description, **facts):
    return Table(field=f"Ogre|{description.replace(' ', '_')}", **facts).charge()


@pytest.mark.parametrize("keyword", ["flying", "fear", "intimidate", "shadow"])
def test_a_blocker_that_is_not_said_to_be_able_is_asked_about_until_combat_ends(keyword):
    assert attacker(f"3/3 {keyword}").do("block 1 a able").todo() == []
    table = attacker(f"3/3 {keyword}", seats=2).do("block 1 a", seat=1)
    assert [task.owed_by for task in table.board.checklist] == [(1,)]
    assert "can your creature block" in table.todo()[0]
    assert (table.do("fight").todo(), table.board.life) == ([], 50)


def test_a_game_under_earlier_rules_asks_nothing_of_a_blocker_and_has_no_loyalty():
    table = Table(field="severed-legion", rules_version=3).charge()
    assert table.do("block 1 a", "walker Jace loyalty 3").todo() == []
    assert [(each.name, each.loyalty) for each in table.board.walkers] == [("Jace loyalty 3", None)]


def test_one_blocker_alone_neither_stops_nor_hurts_a_creature_with_menace():
    table = attacker("3/3 menace").do("block 5 a")
    assert (table.board.incoming(), table.do("fight").board.life, table.field) == (3, 47, {"ogre": 1})
    table = attacker("3/3 menace").do("block 2 a", "block 1 a", "fight")
    assert (table.board.life, table.field) == (50, {})


def test_a_name_means_the_attacker_that_needs_a_second_blocker_and_a_failed_block_is_told():
    table = Table(field="Ogre|3/3_menace*2").charge().do("block 1 ogre", "block 1 ogre", "block 1 ogre")
    assert table.board.incoming() == 3
    assert BlockFailed(((table.pack("ogre").permanent.card, 1),)) in table.do("fight").events


def test_what_cannot_be_blocked_is_not_and_a_defender_stays_home():
    with pytest.raises(IllegalMove, match="cannot be blocked"):
        attacker("3/3 unblockable").do("block 1 a")
    assert attacker("3/3 defender").board.life == 50


@pytest.mark.parametrize(
    ("description", "blockers", "through", "lives"),
    [
        ("6/6 trample", ["1/2"], 4, True),
        ("6/6 trample", ["3/2", "3/3"], 1, False),
        ("6/6 trample", ["1/7"], 0, True),
        ("6/6 trample", ["1"], 0, True),
        ("6/6 trample deathtouch", ["1/7", "1/2"], 4, True),
        ("6/6 trample", ["6/1 first-strike"], 0, False),
        ("6/6 trample indestructible", ["6/1 first-strike"], 5, True),
        ("3/3 first strike", ["5/3"], 0, True),
        ("3/3 first strike", ["5/4"], 0, False),
        ("3/3 first strike", ["3/1 first-strike"], 0, False),
        ("3/3 double strike", [], 6, True),
        ("3/3 double strike", ["5/1"], 0, True),
        ("3/3 double strike trample", ["5/2"], 4, True),
        ("3/3 double strike trample", ["2/4"], 2, True),
        ("3/3 first strike wither", ["5/5"], 0, True),
        ("3/3 flanking trample", ["3/3"], 1, True),
    ],
)
def test_combat_goes_by_magics_rules_and_as_the_board_foretold(description, blockers, through, lives):
    table = attacker(description).do(*(f"block {each} a" for each in blockers))
    assert table.board.incoming() == through
    assert (50 - table.do("fight").board.life, bool(table.field)) == (through, lives)


FIGHTING = ["trample", "first strike", "double strike", "deathtouch", "menace", "flanking", "regenerate"]
BLOCKERS = st.tuples(
    st.integers(0, 5), st.integers(1, 5), st.sampled_from(["", "first-strike", "deathtouch"])
)


@settings(max_examples=150)
@given(st.integers(0, 7), st.sets(st.sampled_from(FIGHTING)), st.lists(BLOCKERS, max_size=3))
def test_the_damage_that_is_foretold_is_the_damage_that_is_taken(power, keywords, blockers):
    table = attacker(" ".join([f"{power}/4", *keywords]))
    table.do(*(f"block {power}/{toughness} a {flag}" for power, toughness, flag in blockers))
    assert table.board.incoming() == 50 - table.do("fight").board.life


def test_a_blocker_whose_toughness_matters_is_asked_for_it():
    assert "toughness matters" in attacker("6/6 trample").do("block 1 a").todo()[0]


def test_lifelink_heals_the_horde_and_annihilator_costs_its_defender_permanents():
    table = attacker("3/3 lifelink annihilator 2", graveyard="bad-moon*9")
    assert table.todo() == ["**Ogre:** <seat:0> sacrifices 2 permanents."]
    assert table.do("fight").board.library.count("bad-moon") == 3


def test_combat_damage_comes_off_loyalty_and_at_none_the_planeswalker_goes():
    table = Table(field="zombie*12").do("walker Jace loyalty 30").charge()
    damage = table.board.threats()[10]
    assert [each.loyalty for each in table.do("fight").board.walkers] == [30 - damage]
    assert table.do("loyalty 1 jace").charge().do("fight").board.walkers == ()
    assert Table().do("walker Jace", "loyalty 0 10").board.walkers == ()


@pytest.mark.parametrize(("seats", "lethal"), [(1, 10), (2, 15), (6, 35)])
def test_poison_kills_a_team_as_in_magics_team_games(seats, lethal):
    state = GAME.play(GAME.new(seats), 0, f"poison {lethal - 1}")[0]
    assert not state.position.board.decided
    state = GAME.play(GAME.play(state, 0, "poison 1")[0], 0, "finish")[0]
    assert turns.POISONED.matches(state.outcome.reason)


def test_infect_is_lethal_by_poison_alone():
    board = attacker("10/1 infect").board
    assert (board.incoming(), board.lethal(), replace(board, fog=True).lethal()) == (0, True, False)


async def test_the_block_panel_asks_about_evasion_and_then_toughness(world):
    deck = ("deck.txt", b"30 Drake: creature 6/6, flying, trample")
    (ann,) = await start(world, extra_turns=-5, deck=deck)
    await ann.press("Resolve")
    asked = await ann.pick("A: Drake", on=(await ann.press("Block")).shown)
    assert "a creature that has flying or reach?" in asked.text
    asked = await ann.press("2", (await ann.press("Yes, it can block", asked.shown)).shown)
    assert "**2** damage is still coming" in (await ann.press("2/4", asked.shown)).text
    await ann.slash("horde block", cards="a", power=1, toughness=1, can_block=True)
    assert ((await board_of(world)).checklist, "Take 1" in (await world.board()).labels) == ((), True)


async def test_loyalty_is_given_changed_and_shown(world):
    (ann,) = await start(world)
    await ann.fill(await ann.pick("Add a planeswalker", on=(await ann.press("More…")).shown), "Jace", "3")
    await ann.press("+2", (await ann.press("Jace (3)", (await ann.press("More…")).shown)).shown)
    assert "Planeswalkers: Jace (5)." in (await world.board()).alt
    await ann.slash("horde planeswalker", change="loyalty", name="jace", loyalty=0)
    assert (await board_of(world)).walkers == ()


@pytest.mark.parametrize(
    ("card", "presses", "check"),
    [
        (
            "Temporal Extortion",
            ["Pay 35 life: counter Extortion"],
            lambda board: (board.life, board.stack) == (35, ()),
        ),
        ("Carrion Wurm", ["Resolve", "We pay to stop Carrion Wurm"], lambda board: not board.incoming()),
        ("Syphon Mind", ["Resolve", "The Horde draws…", "2"], lambda board: len(board.hand) == 2),
        ("Vulturous Zombie", ["Resolve", "Counters on Vulturous…", "4"], lambda board: board.incoming() == 7),
        ("Wight of Precinct Six", ["Resolve", "Count our dead creatures…", "4"], lambda b: b.incoming() == 5),
    ],
)
async def test_the_board_offers_the_report_that_a_task_asks_for(world, card, presses, check):
    (ann,) = await start(world, extra_turns=-5, deck=("deck.txt", f"30 {card}".encode()))
    shown = None
    for label in presses:
        answer = await ann.press(label, shown)
        shown = answer.shown if answer.private else None
    assert check(await board_of(world))
