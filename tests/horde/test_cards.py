"""Each card of the standard Horde, in a test named after it."""

import pytest

from games.horde.board import Phase
from games.horde.cards import CARDS, STANDARD_DECK, Kind, read_cards
from rendering import render
from tests.horde import test_more_cards
from tests.horde.table import FILLER, GAME, Table


def test_every_card_has_a_test():
    names = [*globals(), *vars(test_more_cards)]
    assert [
        key for key in CARDS if not any(n.startswith(f"test_{key.replace('-', '_')}_") for n in names)
    ] == []


def test_the_deck_is_50_zombies_10_giants_and_40_others_of_33_names():
    others = [copies for key, copies in STANDARD_DECK.items() if CARDS[key].kind is not Kind.TOKEN]
    assert (STANDARD_DECK["zombie"], STANDARD_DECK["zombie-giant"], sum(others), len(others)) == (
        50,
        10,
        40,
        33,
    )


@pytest.mark.parametrize(
    "facts", ["", 'size = [1, 1]\non.dies = ["explode"]', 'size = [1, 1]\non.dies = ["task"]']
)
def test_a_faulty_card_is_refused_on_load(facts):
    with pytest.raises(ValueError, match="validation error"):
        read_cards(f"[Ghoul]\n{facts}")


def test_zombie_tokens_are_two_two():
    assert Table("zombie").cast().size("zombie") == (2, 2)


def test_zombie_giant_tokens_are_five_five():
    assert Table("zombie-giant").cast().size("zombie-giant") == (5, 5)


def test_bad_moon_lifts_every_creature_and_two_add_up():
    table = Table("bad-moon", "bad-moon zombie grave-titan").cast()
    assert (table.size("zombie"), table.size("grave-titan")) == ((4, 4), (8, 8))
    assert table.tasks == {"bad-moon": 1}


def test_call_to_the_grave_takes_the_hordes_own_titan_and_no_zombie():
    assert Table(field="call-to-the-grave grave-titan zombie").do("end").field == {
        "call-to-the-grave": 1,
        "zombie": 1,
    }


def test_call_to_the_grave_asks_a_sacrifice_in_the_survivors_upkeep():
    assert Table(field="call-to-the-grave zombie").skip().tasks == {"call-to-the-grave": 1}


def test_call_to_the_grave_goes_at_an_end_step_with_no_creatures():
    asked = Table("call-to-the-grave").do("end", "resolve")
    assert asked.board.phase is Phase.END_STEP
    assert asked.do("end").field == {"call-to-the-grave": 1}
    assert asked.do("end empty").board.graveyard == ("call-to-the-grave",)
    assert "end empty" not in GAME.moves(Table(field="call-to-the-grave zombie").state, 0)


def test_endless_ranks_of_the_dead_adds_half_rounded_down():
    table = Table(field="endless-ranks-of-the-dead zombie*4 zombie-giant*3 grave-titan").do("end")
    assert table.field["zombie"] == 7


def test_army_of_the_damned_arrives_tapped_and_attacks_next_turn():
    table = Table("zombie army-of-the-damned").do("end", "resolve")
    assert (table.field, table.attacking) == ({"zombie": 14}, {"zombie": 1})
    assert table.suspended == [("army-of-the-damned", 2)]
    assert table.do("fight").charge().attacking == {"zombie": 14}


def test_moan_of_the_unhallowed_makes_two_and_flashes_back():
    table = Table("moan-of-the-unhallowed").cast()
    assert (table.field, table.suspended) == ({"zombie": 2}, [("moan-of-the-unhallowed", 2)])


def test_chainers_edict_picks_one_survivor():
    tables = [Table("chainers-edict", seats=3, seed=str(n)).cast() for n in range(20)]
    assert {task.defender for table in tables for task in table.board.checklist} == {0, 1, 2}
    assert (tables[0].tasks, tables[0].suspended) == ({"chainers-edict": 1}, [("chainers-edict", 2)])


def test_delirium_skeins_empties_three_from_every_hand():
    table = Table("delirium-skeins", f"{FILLER}*4").do("end", "bounce all", "resolve wait")
    assert (table.tasks, table.board.hand) == ({"delirium-skeins": 3}, (FILLER,))
    assert table.board.graveyard == (FILLER, FILLER, FILLER, "delirium-skeins")


def test_plague_wind_spares_the_horde():
    table = Table("plague-wind", "zombie").cast()
    assert (table.tasks, table.field) == ({"plague-wind": 1}, {"zombie": 1})


def test_syphon_flesh_makes_a_zombie_for_each_sacrifice():
    table = Table("syphon-flesh", seats=3).do("end")
    assert GAME.moves(table.state, 0)[:4] == ["resolve 0", "resolve 1", "resolve 2", "resolve 3"]
    assert (table.do("resolve 2").attacking, table.tasks) == ({"zombie": 2}, {"syphon-flesh": 1})


@pytest.mark.parametrize(("drains_each", "total"), [(False, 2), (True, 6)])
def test_syphon_soul_heals_the_horde_by_what_it_deals(drains_each, total):
    board = Table("syphon-soul", graveyard="bad-moon*9", seats=3, drains_each=drains_each).cast().board
    assert (board.life, board.library.count("bad-moon")) == (50 - total, total)


def test_zombie_apocalypse_raises_only_zombies_tapped_and_they_trigger():
    table = Table("zombie-apocalypse", graveyard="grave-titan cackling-fiend bad-moon").do("end", "resolve")
    assert (table.field, table.attacking) == ({"cackling-fiend": 1}, {})
    assert table.board.graveyard == ("grave-titan", "bad-moon", "zombie-apocalypse")
    assert table.tasks == {"zombie-apocalypse": 1, "cackling-fiend": 1}


def test_cackling_fiend_makes_each_survivor_discard():
    table = Table("cackling-fiend").cast()
    assert (table.tasks, table.size("cackling-fiend")) == ({"cackling-fiend": 1}, (2, 1))


def test_cemetery_reaper_taps_once_a_turn_for_a_zombie():
    table = Table("cemetery-reaper", graveyard="bad-moon grave-titan*2").do("end", "resolve")
    assert (table.attacking, table.board.exile) == ({"zombie": 1}, ("grave-titan",))
    assert (table.size("zombie"), table.size("cemetery-reaper")) == ((3, 3), (2, 2))


def test_cemetery_reaper_attacks_with_no_corpse_or_no_mana():
    assert Table("cemetery-reaper", graveyard="bad-moon").do("end", "resolve").attacking == {
        "cemetery-reaper": 1
    }
    last = Table("cemetery-reaper", graveyard="grave-titan", under=0)
    assert last.do("end", "resolve").attacking == {"cemetery-reaper": 1}


def test_death_baron_gives_other_zombies_size_and_deathtouch():
    table = Table(field="death-baron zombie grave-titan")
    assert [table.size(card) for card in table.field] == [(2, 2), (3, 3), (6, 6)]
    assert (table.deathtouch("zombie"), table.deathtouch("death-baron")) == (True, False)
    pair = Table(field="death-baron*2")
    assert (pair.size("death-baron"), pair.deathtouch("death-baron")) == ((3, 3), True)


def test_death_baron_leaving_kills_a_damaged_zombie():
    table = Table(field="death-baron zombie*2").do("damage 2 zombie")
    assert table.field["zombie"] == 2
    assert table.do("exile death-baron").field == {"zombie": 1}


def test_diregraf_captain_drains_one_for_each_other_zombie():
    table = Table(field="diregraf-captain zombie*3 grave-titan", seats=4, drains_each=True)
    assert (table.size("zombie"), table.deathtouch("diregraf-captain")) == ((3, 3), True)
    assert table.do("destroy all").board.life == 47


def test_fleshbag_marauder_takes_a_random_creature_of_the_hordes_too():
    tables = [Table("fleshbag-marauder", "zombie", seed=str(n)).cast() for n in range(12)]
    assert {tuple(table.field) for table in tables} == {("zombie",), ("fleshbag-marauder",)}
    assert tables[0].tasks == {"fleshbag-marauder": 1}


def test_ghoulraiser_returns_a_zombie_card_to_hand():
    board = Table("ghoulraiser", graveyard="grave-titan death-baron bad-moon").cast().board
    assert (board.hand, board.graveyard) == (("death-baron",), ("grave-titan", "bad-moon"))


def test_grave_titan_makes_two_on_entering_and_two_that_stay_home():
    table = Table("grave-titan").do("end", "resolve")
    assert (table.field["zombie"], table.attacking) == (4, {"zombie": 2, "grave-titan": 1})
    assert table.deathtouch("grave-titan")


def test_gray_merchant_of_asphodel_drains_by_devotion():
    field = "bad-moon diregraf-captain zombie*5 cackling-fiend*2"
    board = Table("gray-merchant-of-asphodel", field, "plague-wind*10").cast().board
    assert (board.life, len(board.graveyard)) == (50 - (2 + 1 + 1 + 4), 2)


@pytest.mark.parametrize(("drains_each", "life"), [(False, 46), (True, 26)])
def test_infectious_horror_drains_as_it_attacks(drains_each, life):
    assert Table(field="infectious-horror*2", seats=6, drains_each=drains_each).charge().board.life == life


def test_maalfeld_twins_leave_two_zombies_only_by_dying():
    assert Table(field="maalfeld-twins").do("destroy all").field == {"zombie": 2}
    assert Table(field="maalfeld-twins").do("exile all").field == {}


def test_maggot_carrier_costs_everyone_a_life():
    board = Table("maggot-carrier bad-moon").cast().board
    assert (board.life, board.graveyard) == (49, ("bad-moon",))


def test_nested_ghoul_makes_a_zombie_for_each_source():
    assert Table(field="nested-ghoul").do("damage 9 a").field == {"zombie": 1}
    blocked = Table(field="nested-ghoul").charge().do("block 1 a", "block 1 a", "block 0 a", "fight")
    assert blocked.field == {"zombie": 2}


def test_noxious_ghoul_sees_every_token_of_its_reveal_and_withers_the_titan():
    table = Table("zombie*3 noxious-ghoul", "grave-titan").cast()
    assert (table.tasks, table.size("grave-titan")) == ({"noxious-ghoul": 4}, (2, 2))
    assert "grave-titan" not in table.do("attack").field  # its own two Zombies finish it


def test_rotting_fensnake_hits_for_five():
    assert Table().do("end", "resolve", "fight").board.life == 45


def test_severed_legion_has_fear():
    assert "Severed Legion 2/2, fear" in render(GAME.view(Table(field="severed-legion").state, None)).alt


def test_soulless_one_counts_zombies_in_play_and_in_graveyards():
    table = Table(field="soulless-one zombie*2 grave-titan", graveyard="ghoulraiser bad-moon")
    assert table.size("soulless-one") == (4, 4)
    assert table.do("zombies 3").size("soulless-one") == (7, 7)


def test_twisted_abomination_regenerates_from_all_but_shrinking_and_burial():
    def left(move):
        return Table(field="twisted-abomination").do(move).field

    assert left("destroy a") == left("damage 3 a") == {"twisted-abomination": 1}
    assert left("shrink 3 a") == left("bury a") == left("edict 1") == {}


def test_unbreathing_horde_counts_no_token_of_its_own_reveal():
    table = Table("zombie*3 unbreathing-horde", "zombie*2", "ghoulraiser grave-titan").cast()
    assert table.size("unbreathing-horde") == (3, 3)
    assert table.do("damage 9 deathtouch unbreathing-horde").size("unbreathing-horde") == (2, 2)


def test_unbreathing_horde_dies_alone_but_counts_itself_when_raised():
    assert Table("unbreathing-horde").cast().field == {}
    assert Table("zombie-apocalypse", graveyard="unbreathing-horde").cast().size("unbreathing-horde") == (
        1,
        1,
    )


def test_undead_warchief_lifts_itself_too():
    table = Table(field="undead-warchief zombie grave-titan")
    assert [table.size(card) for card in table.field] == [(3, 2), (4, 3), (6, 6)]


def test_vengeful_dead_costs_a_life_for_every_death_in_a_wipe():
    assert Table(field="vengeful-dead zombie*5 grave-titan").do("destroy all").board.life == 44
    assert Table(field="vengeful-dead*2 zombie").do("destroy all").board.life == 44


def test_viscera_dragger_is_unearthed_for_one_attack():
    table = Table(graveyard="viscera-dragger").charge()
    assert table.attacking == {"viscera-dragger": 1}
    assert (table.do("fight").field, table.board.exile, table.board.life) == ({}, ("viscera-dragger",), 47)


@pytest.mark.parametrize("verb", ["bounce", "destroy"])
def test_viscera_dragger_once_unearthed_is_exiled_however_it_leaves(verb):
    board = (
        Table(field="vengeful-dead", graveyard="viscera-dragger").charge().do(f"{verb} viscera-dragger").board
    )
    assert (board.exile, board.life) == (("viscera-dragger",), 50)


def test_walking_dead_regenerates_out_of_combat():
    table = Table(field="walking-dead").charge().do("destroy a")
    assert (table.field, table.attacking) == ({"walking-dead": 1}, {})
