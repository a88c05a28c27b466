"""Each card of the other published Hordes, in a test named after it."""

import pytest

from games import IllegalMove
from games.horde.abilities import Keyword
from games.horde.board import Phase
from tests.horde.table import FILLER, GAME, Table


def refusal(table, move):
    with pytest.raises(IllegalMove) as refused:
        table.do(move)
    return str(refused.value)


def unblocked(field, **facts):
    """After a whole Horde turn in which only these attack."""
    return Table(field=field, **facts).charge().do("fight")


def test_abattoir_ghoul_strikes_first_and_heals_the_horde_by_what_it_kills():
    table = Table(field="abattoir-ghoul", graveyard="bad-moon*5").charge().do("block 9/2 a", "fight")
    assert (table.field, table.board.library.count("bad-moon")) == ({"abattoir-ghoul": 1}, 2)
    table = Table(field="abattoir-ghoul", graveyard="bad-moon*5").charge().do("block 2/4 a", "fight")
    assert (table.field, table.board.library.count("bad-moon")) == ({}, 0)


def test_aphetto_vulture_puts_a_zombie_card_on_top_as_it_dies():
    table = Table(field="aphetto-vulture", graveyard="grave-titan")
    assert table.has("aphetto-vulture", Keyword.FLYING)
    board = table.do("destroy a").board
    assert (board.library[0], board.graveyard) == ("aphetto-vulture", ("grave-titan",))


def test_back_to_nature_destroys_the_hordes_enchantments_too_but_not_a_god():
    table = Table("back-to-nature", "bad-moon zombie erebos-god-of-the-dead").cast()
    assert table.field == {"zombie": 1, "erebos-god-of-the-dead": 1}
    assert table.todo() == ["**Back to Nature:** destroy all your enchantments."]


def test_barter_in_blood_takes_two_from_everyone():
    table = Table("barter-in-blood", "zombie*5").cast()
    assert (table.field, table.tasks) == ({"zombie": 3}, {"barter-in-blood": 2})


def test_blind_creeper_shrinks_for_each_spell_of_a_later_reveal():
    assert Table("zombie*4 blind-creeper").cast().size("blind-creeper") == (3, 3)
    table = Table("zombie", "blind-creeper").do("end")
    assert table.size("blind-creeper") == (1, 1)
    assert table.do("resolve", "fight").size("blind-creeper") == (3, 3)
    assert Table("zombie*2", "blind-creeper*2").do("end").field == {}


def test_boneknitter_regenerates_every_zombie_while_there_is_mana():
    field = "boneknitter zombie*2 grave-titan"
    assert Table(field=field).do("destroy all").field == {"boneknitter": 1, "zombie": 2}
    assert Table(field=field, under=0).do("destroy all").field == {}


def test_brain_gorgers_offer_a_counter_only_while_cast_and_have_madness():
    table = Table("brain-gorgers").do("end")
    assert table.tasks == {"brain-gorgers": 1}
    assert (table.do("resolve wait").tasks, table.size("brain-gorgers")) == ({}, (4, 2))
    board = Table(hand="brain-gorgers ghoulraiser").do("discard 2").board
    assert (board.hand, board.graveyard) == (("brain-gorgers",), ("ghoulraiser",))


def test_carrion_crow_flies_and_enters_tapped():
    table = Table("zombie carrion-crow").do("end", "resolve")
    assert (table.attacking, table.has("carrion-crow", Keyword.FLYING)) == ({"zombie": 1}, True)
    assert table.do("fight").charge().attacking == {"zombie": 1, "carrion-crow": 1}


def test_carrion_wurm_can_be_paid_off_and_still_killed_by_its_blocker():
    table = Table(field="carrion-wurm").charge()
    assert (table.tasks, table.board.incoming()) == ({"carrion-wurm": 1}, 6)
    assert table.do("disarm a", "fight").board.life == 50
    assert table.charge().board.incoming() == 6
    assert table.do("disarm a", "block 5 a", "fight").field == {}


def test_creeping_corrosion_destroys_artifacts_on_both_sides():
    table = Table("creeping-corrosion", "zombie Myr|1/1_artifact Idol|artifact").cast()
    assert (table.field, table.todo()) == (
        {"zombie": 1},
        ["**Creeping Corrosion:** destroy all your artifacts."],
    )


def test_damnation_buries_the_hordes_own_but_not_the_tokens_cast_after_it():
    table = Table("zombie damnation", "walking-dead bad-moon vengeful-dead").cast()
    assert (table.field, table.board.life) == ({"zombie": 1, "bad-moon": 1}, 48)
    assert table.todo() == ["**Damnation:** destroy all your creatures, with no regeneration."]


def test_decree_of_pain_draws_for_the_hordes_dead_and_asks_for_yours():
    table = Table("decree-of-pain", "zombie*3").cast()
    assert (table.field, table.board.hand, table.tasks) == ({}, (FILLER,) * 3, {"decree-of-pain": 1})
    assert table.do("draw 2", "attack", "end").stack == (FILLER,) * 6


def test_destructive_flow_takes_a_land_in_each_of_your_upkeeps():
    assert Table(field="destructive-flow").skip().todo() == [
        "**Destructive Flow:** each of you sacrifices a nonbasic land."
    ]


def test_diregraf_ghoul_enters_tapped():
    table = Table("diregraf-ghoul").do("end", "resolve")
    assert (table.field, table.board.life, table.board.phase) == ({"diregraf-ghoul": 1}, 50, Phase.SURVIVORS)


def test_dread_slaver_takes_a_blocker_that_is_no_card_of_the_hordes():
    assert unblocked("dread-slaver").tasks == {}
    table = Table(field="dread-slaver undead-warchief").charge().do("block 1 dread-slaver", "fight")
    assert table.tasks == {"dread-slaver": 1}
    assert table.do("turned Serra Angel: 4/4 white, flying").size("serra-angel") == (6, 5)
    assert table.do("destroy serra-angel").board.graveyard == (FILLER,)


def test_erebos_god_of_the_dead_is_a_creature_only_with_devotion_and_forbids_your_life_gain():
    assert Table("erebos-god-of-the-dead").cast().board.creatures == []
    table = Table("erebos-god-of-the-dead", "cackling-fiend*2").do("end", "resolve")
    assert table.attacking == {"erebos-god-of-the-dead": 1, "cackling-fiend": 2}
    assert "Erebos" in refusal(table, "gain 3")
    assert "erebos-god-of-the-dead" in table.do("bury erebos-god-of-the-dead").attacking
    assert table.do("exile cackling-fiend").attacking == {"cackling-fiend": 1}
    assert table.do("exile all", "mill 99").board.beaten


def test_everlasting_torment_withers_and_forbids_gain_and_prevention():
    table = Table(field="everlasting-torment zombie-giant", graveyard="bad-moon").do("damage 2 all").charge()
    assert table.size("zombie-giant") == (3, 3)
    assert all("Everlasting Torment" in refusal(table, move) for move in ("gain 1", "heal 1", "fog"))
    assert "fog" not in GAME.moves(table.state, 0)


def test_festering_march_comes_back_every_third_turn_until_it_is_countered():
    table = Table("festering-march").do("end", "resolve")
    assert (table.tasks, table.suspended) == ({"festering-march": 1}, [("festering-march", 3)])
    assert table.skip().skip().do("end", f"counter {FILLER}", "resolve").suspended == [("festering-march", 3)]
    table.skip().skip().skip()
    assert (table.suspended, "festering-march" in table.board.graveyard) == ([], True)


def test_forsaken_wastes_drain_both_sides_and_stop_the_hordes_gain():
    table = Table("bad-moon syphon-soul", "forsaken-wastes").do("end", "resolve")
    assert (table.board.life, table.board.graveyard) == (47, ("bad-moon", "syphon-soul"))
    assert Table(field="forsaken-wastes").do("destroy a").tasks == {"forsaken-wastes": 1}
    assert Table(field="forsaken-wastes").do("destroy enchantments").tasks == {}
    assert Table("zombie forsaken-wastes", "forsaken-wastes").cast().field == {"forsaken-wastes": 1}


def test_ghoultree_is_a_zombie_but_not_black():
    assert Table(field="ghoultree bad-moon death-baron").size("ghoultree") == (11, 11)


def test_gibbering_descent_skips_the_hordes_upkeep_unless_it_has_a_hand():
    table = Table(field="gibbering-descent").skip()
    assert (table.board.surge, len(table.board.library), table.board.life) == (0, 19, 49)
    assert table.tasks == {"gibbering-descent": 1}
    board = Table("bad-moon", "gibbering-descent", hand="ghoulraiser").do("end").board
    assert (board.surge, board.graveyard) == (1, ("bad-moon", "ghoulraiser"))


def test_gluttonous_zombie_has_fear():
    table = Table(field="gluttonous-zombie")
    assert (table.size("gluttonous-zombie"), table.has("gluttonous-zombie", Keyword.FEAR)) == ((3, 3), True)


def test_grave_betrayal_raises_your_dead_with_a_counter_at_the_end_step():
    table = Table("grave-betrayal").cast().do("turned Bear: 2/2")
    assert (table.size("bear"), table.do("attack").board.life) == ((3, 3), 50)
    assert table.charge().attacking == {"bear": 1}
    assert len(table.todo()) == 1
    assert table.do("exile grave-betrayal").todo() == []


def test_grave_pact_costs_a_creature_for_each_of_the_hordes():
    table = Table(field="grave-pact zombie*2 grave-titan")
    assert table.do("exile zombie", "destroy all").tasks == {"grave-pact": 2}


def test_grave_peril_takes_the_hordes_own_first_nonblack_creature():
    assert Table("zombie", "grave-peril").cast().field == {"zombie": 1, FILLER: 1, "grave-peril": 1}
    assert Table("ghoultree*2", "grave-peril", emblems=2).cast().field == {"ghoultree": 1}
    assert Table("grave-peril").cast().tasks == {"grave-peril": 1}


def test_graveborn_muse_draws_and_mills_by_its_zombies():
    table = Table("bad-moon*3 ghoulraiser*3", "graveborn-muse zombie*2 grave-titan").do("end")
    assert (table.stack, table.board.graveyard) == (("bad-moon",) * 3 + (FILLER,), ("ghoulraiser",) * 3)


@pytest.mark.parametrize(("drains_each", "life"), [(False, 12), (True, 6)])
def test_havoc_festival_halves_both_sides_rounding_up(drains_each, life):
    board = Table(field="havoc-festival", life=25, under=21, seats=2, drains_each=drains_each).skip().board
    assert (board.life, len(board.library)) == (life, 10 - 1)


def test_hollow_dogs_hit_for_five_and_shrink_back():
    table = unblocked("hollow-dogs*2", seats=4)
    assert (table.board.life, table.size("hollow-dogs")) == (40, (3, 3))


def test_intimidation_gives_every_creature_fear():
    table = Table(field="intimidation grave-titan")
    assert table.has("grave-titan", Keyword.FEAR)
    assert not table.do("destroy intimidation").has("grave-titan", Keyword.FEAR)


def test_lightning_reaver_charges_up_and_burns_at_each_end_step():
    table = unblocked("lightning-reaver")
    assert table.board.life == 50 - 3 - 1
    assert table.charge().do("fight").board.life == 46 - 3 - 2
    assert table.skip().board.life == 41 - 2


def test_lilianas_reaver_makes_whom_it_hits_discard_and_gets_a_tapped_zombie():
    table = Table(field="lilianas-reaver", seats=3).charge()
    hit = table.board.attackers[0].defender
    assert table.do("fight").todo() == [f"**Liliana's Reaver:** <seat:{hit}> discards 1 card."]
    assert (table.pack("zombie").permanent.tapped, table.deathtouch("lilianas-reaver")) == (True, True)
    assert Table(field="lilianas-reaver").charge().do("block 0 a", "fight").field == {"lilianas-reaver": 1}


def test_mikaeus_the_unhallowed_brings_other_non_human_cards_back_once():
    table = Table(field="mikaeus-the-unhallowed ghoultree zombie Monk|1/1_Human")
    assert [table.size(card) for card in table.field] == [(5, 5), (11, 11), (3, 3), (1, 1)]
    assert table.do("hit 1").tasks == {"mikaeus-the-unhallowed": 1}
    assert table.do("destroy ghoultree").size("ghoultree") == (12, 12)
    assert "ghoultree" not in table.do("destroy ghoultree").field
    assert Table(field="mikaeus-the-unhallowed ghoultree zombie").do("destroy all").field == {"ghoultree": 1}


def test_no_mercy_answers_damage_and_not_milling():
    assert Table(field="no-mercy").do("mill 2").tasks == {}
    assert Table(field="no-mercy").do("hit 2").todo() == [
        "**No Mercy:** destroy each creature of yours that dealt that damage."
    ]


def test_nocturnal_raid_pumps_the_black_creatures_already_there_for_a_turn():
    table = Table("zombie nocturnal-raid", "zombie ghoultree").do("end", "resolve")
    assert (table.board.incoming(), table.tasks) == (4 + 10 + 2, {"nocturnal-raid": 1})
    assert table.do("fight").charge().board.incoming() == 14


def test_painful_quandary_reminds_you_in_each_of_your_turns():
    table = Table("painful-quandary").do("end", "resolve", "done")
    assert table.skip().todo() == [
        "**Painful Quandary:** for each spell that you cast, discard a card or report 5 life lost."
    ]


def test_past_in_flames_suspends_every_spell_in_the_graveyard_and_itself():
    table = Table("past-in-flames", graveyard="damnation bad-moon nocturnal-raid").cast()
    assert table.suspended == [("damnation", 2), ("nocturnal-raid", 2), ("past-in-flames", 2)]
    assert table.board.graveyard == ("bad-moon",)


def test_raving_dead_hunts_players_and_halves_your_life_rounding_down():
    assert Table(field="raving-dead*9").do("walker Jace").charge().board.threats() == {0: 18}
    assert unblocked("raving-dead", life=27).board.life == 13


def test_rotting_mastodon_is_a_two_eight():
    assert Table("rotting-mastodon").cast().size("rotting-mastodon") == (2, 8)


def test_rotting_rats_are_unearthed_and_make_everyone_discard_again():
    table = Table(graveyard="rotting-rats").charge()
    assert (table.attacking, table.tasks) == ({"rotting-rats": 1}, {"rotting-rats": 1})


def test_ruination_is_wholly_on_your_side():
    assert Table("ruination").cast().todo() == ["**Ruination:** destroy all your nonbasic lands."]


def test_sedris_the_traitor_king_unearths_every_creature_card():
    table = Table("sedris-the-traitor-king", graveyard="ghoultree bad-moon").do("end", "resolve", "fight")
    assert (table.board.life, table.board.exile, table.board.graveyard) == (35, ("ghoultree",), ("bad-moon",))


def test_sibsig_icebreakers_make_the_horde_discard_too():
    table = Table("sibsig-icebreakers", "ghoultree").do("end", "bounce all", "resolve wait")
    assert (table.tasks, table.board.graveyard) == ({"sibsig-icebreakers": 1}, ("ghoultree",))


def test_skulking_knight_flanks_and_is_sacrificed_when_it_is_named():
    assert Table(field="skulking-knight*2").do("exile a").board.graveyard == ("skulking-knight",)
    assert Table(field="skulking-knight").do("damage 1 all").field == {"skulking-knight": 1}
    for blocker, left in (("3/3", 1), ("9/1", 1), ("4/2", 0)):
        table = Table(field="skulking-knight").charge().do(f"block {blocker} a", "fight")
        assert (len(table.field), table.board.life) == (left, 50)


def test_smallpox_costs_the_horde_a_card_and_a_creature():
    table = Table("smallpox bad-moon", "zombie*2").cast()
    assert (table.board.life, table.field, table.board.graveyard) == (
        49,
        {"zombie": 1},
        ("bad-moon", "smallpox"),
    )
    assert table.tasks == {"smallpox": 1}


def test_sutured_ghoul_is_as_large_as_the_random_cards_that_it_exiles():
    graveyard = "ghoultree rotting-mastodon bad-moon"
    tables = [Table("sutured-ghoul", graveyard=graveyard, seed=str(n)).cast() for n in range(16)]
    assert {(table.size("sutured-ghoul"), len(table.board.exile)) for table in tables} == {
        ((10, 10), 1),
        ((2, 8), 1),
        ((12, 18), 2),
    }
    assert Table("sutured-ghoul").cast().field == {}


def test_syphon_mind_draws_what_you_report():
    table = Table("syphon-mind", seats=3).cast()
    assert (table.tasks, table.do("draw 3").board.hand) == ({"syphon-mind": 1}, (FILLER,) * 3)


def test_temporal_extortion_gives_one_more_turn_unless_half_your_life_is_paid():
    table = Table("temporal-extortion").do("end", "resolve")
    assert (table.board.phase, table.board.horde_turns) == (Phase.RESPONSES, 2)
    assert table.do("resolve", "fight").board.phase is Phase.SURVIVORS
    assert table.skip().board.phase is Phase.SURVIVORS
    paid = Table("temporal-extortion", life=25).do("end", "ransom", "resolve").board
    assert (paid.life, paid.phase, paid.checklist) == (12, Phase.SURVIVORS, ())


def test_toxic_nim_poisons_and_regenerates():
    table = unblocked("toxic-nim")
    assert (table.board.life, table.board.poison, table.do("destroy a").field) == (50, 4, {"toxic-nim": 1})


def test_tribute_to_the_wild_spares_the_horde():
    table = Table("tribute-to-the-wild", "bad-moon").cast()
    assert (table.field, table.tasks) == ({"bad-moon": 1}, {"tribute-to-the-wild": 1})


def test_twilights_call_returns_every_creature_card_ready_to_attack():
    table = Table("twilights-call", graveyard="ghoultree bad-moon grave-titan").do("end", "resolve")
    assert table.attacking == {"ghoultree": 1, "grave-titan": 1, "zombie": 2}
    assert (table.board.graveyard, table.tasks) == (("bad-moon", "twilights-call"), {"twilights-call": 1})


def test_vulturous_zombie_asks_for_its_counters_before_each_attack():
    table = Table(field="vulturous-zombie").do("end")
    assert (table.tasks, table.has("vulturous-zombie", Keyword.FLYING)) == ({"vulturous-zombie": 1}, True)


def test_walking_corpse_is_a_card_and_no_token():
    assert Table("walking-corpse zombie").cast().do("destroy all").board.graveyard == ("walking-corpse",)


def test_waning_wurm_attacks_twice():
    table = Table("waning-wurm").do("end", "resolve", "fight").charge().do("fight")
    assert (table.board.life, table.do("end").field) == (36, {})


def test_wight_of_precinct_six_counts_your_dead():
    table = Table("wight-of-precinct-six").cast()
    assert (table.tasks, table.do("dead 4").size("wight-of-precinct-six")) == (
        {"wight-of-precinct-six": 1},
        (5, 5),
    )


def test_yixlid_jailer_stops_the_hordes_own_flashback_and_unearth():
    table = Table("moan-of-the-unhallowed", "yixlid-jailer", "viscera-dragger").cast()
    assert (table.suspended, table.board.graveyard) == ([], ("viscera-dragger", "moan-of-the-unhallowed"))


def test_zombie_brute_tramples_and_counts_the_zombie_cards_in_hand():
    table = Table("zombie-brute", "ghoultree grave-titan").do("end", "bounce all", "resolve")
    assert (table.size("zombie-brute"), table.do("block 1/2 a").board.incoming()) == ((6, 5), 4)
