"""The variant's lettered rules, section by section, and then the rulings that fill its gaps."""

from collections import Counter

import pytest

from bot.testing.playouts import play
from games import RESIGN, IllegalMove, IllegalSetup
from games.horde.battle import MOST_CREATURES
from games.horde.board import Phase
from games.horde.events import BlockersHit
from games.horde.packs import headcount
from tests.horde.table import FILLER, GAME, Table


def start(seats=1, **options):
    return GAME.new(seats, "rules", options).position.board


def free_turns(seats, **options):
    state, ended = GAME.new(seats, "rules", options), 0
    while not state.position.board.horde_turns:
        state, ended = play(GAME, state, "end"), ended + 1
    return ended


def test_survivors_general_a_the_table_declares_one_format():
    assert start(format="Pauper").format == "Pauper"
    with pytest.raises(IllegalSetup, match="format"):
        start(format="Chess")


def test_survivors_general_b_life_is_shared_and_set_by_the_player_count():
    assert [start(seats).life for seats in GAME.seats] == [70, 60, 50, 40, 30, 20]


def test_survivors_general_c_nothing_is_secret_among_survivors():
    state = Table(hand="ghoulraiser", seats=2).state
    assert GAME.view(state, 0).position == GAME.view(state, 1).position == GAME.view(state, None).position


def test_survivors_offense_a_all_take_their_turn_at_once():
    table = Table(seats=3)
    assert GAME.to_move(table.state) == (0, 1, 2)
    assert len(table.do("hit 2", seat=2).do("hit 3", seat=0).board.library) == 15


def test_survivors_offense_b_free_turns_are_set_by_the_player_count():
    assert [free_turns(seats) for seats in GAME.seats] == [5, 4, 3, 2, 1, 0]


def test_survivors_defense_a_anyone_blocks_for_anyone():
    table = Table(field="zombie", seats=2).charge()
    other = 1 - table.board.attackers[0].defender
    assert (table.do("block 2 a", "fight", seat=other).board.life, table.field) == (50, {})


def test_horde_general_a_the_last_reveal_is_cast_and_then_there_is_no_mana():
    table = Table("zombie moan-of-the-unhallowed", under=0).do("end", "resolve")
    assert (table.field, table.suspended, table.board.graveyard) == (
        {"zombie": 3},
        [],
        ("moan-of-the-unhallowed",),
    )
    stuck = Table(field="zombie", hand="grave-titan", graveyard="viscera-dragger", under=0).do(
        "end", "attack"
    )
    assert (stuck.field, stuck.board.hand) == ({"zombie": 1}, ("grave-titan",))


def test_horde_general_b_the_horde_has_no_life_to_run_out_of():
    table = Table(field="zombie").do("hit 9999")
    assert (table.board.library, table.state.outcome) == ((), None)


def test_horde_general_c_its_choices_are_random_by_creature():
    spared = Counter(
        tuple(Table(field="zombie*3 ghoulraiser", seed=str(n)).do("edict 1").field) for n in range(200)
    )
    assert 35 < spared["zombie",] < 65


def test_horde_general_d_dead_and_milled_tokens_are_exiled():
    board = Table("zombie-giant", "zombie").do("destroy a", "mill 1").board
    assert (board.exile, board.graveyard) == (("zombie", "zombie-giant"), ())


def test_horde_general_e_the_horde_wins_by_killing_the_survivors():
    outcome = Table(life=5).do("end", "resolve", "fight", "finish").state.outcome
    assert (outcome.winners, outcome.drawn) == ((), False)


def test_horde_general_f_it_loses_with_no_library_and_no_creatures():
    table = Table(field="maalfeld-twins bad-moon", seats=2).do("hit 20", "destroy all")
    assert table.state.outcome is None  # the Twins' trigger resolves first
    outcome = table.do("destroy all", "finish").state.outcome
    assert (outcome.winners, [len(victims) for victims in outcome.victims]) == ((0, 1), [1, 1])


def test_horde_general_g_it_begins_with_one_emblem():
    assert start().emblems == 1


@pytest.mark.parametrize(("seats", "turn"), list(zip(GAME.seats, [10, 5, 4, 3, 2, 2], strict=True)))
def test_horde_general_h_ten_surge_counters_make_an_emblem_that_counts_at_once(seats, turn):
    table = Table(seats=seats)
    for _ in range(turn - 1):
        assert table.skip().board.emblems == 1
    assert (table.do("end").board.emblems, table.board.surge, len(table.stack)) == (2, seats * turn - 10, 2)


def test_horde_offense_a_it_reveals_a_non_token_for_each_emblem_and_casts_in_order():
    table = Table("zombie ghoulraiser zombie-giant plague-wind bad-moon zombie", emblems=3).do("end")
    assert table.stack == ("bad-moon", "plague-wind", "ghoulraiser", "zombie", "zombie-giant")
    assert table.board.library[0] == "zombie"


def test_horde_offense_b_its_creatures_have_haste():
    assert Table("zombie").do("end", "resolve").attacking == {"zombie": 1, FILLER: 1}


def test_horde_offense_c_all_that_can_attack_do_so_every_turn():
    table = Table(field="zombie*3 zombie-giant").do("pacify zombie-giant").skip()
    assert table.charge().attacking == {"zombie": 3}


@pytest.mark.parametrize(
    "way", [("mill 1",), ("end", "counter all"), ("move library hand moan-of-the-unhallowed", "discard 1")]
)
def test_horde_offense_d_flashback_is_suspended_however_it_reaches_the_graveyard(way):
    assert Table("moan-of-the-unhallowed").do(*way).suspended == [("moan-of-the-unhallowed", 2)]


def test_horde_offense_d_it_is_cast_two_turns_later_and_then_exiled():
    table = Table("moan-of-the-unhallowed").do("mill 1").skip()
    assert table.suspended == [("moan-of-the-unhallowed", 1)]
    assert (table.cast().field["zombie"], table.suspended, table.board.exile) == (
        2,
        [],
        ("moan-of-the-unhallowed",),
    )


def test_horde_offense_e_it_never_cycles_and_pays_for_everything_else():
    table = Table("twisted-abomination viscera-dragger", emblems=2).cast()
    assert table.field == {"twisted-abomination": 1, "viscera-dragger": 1}
    assert "twisted-abomination" in table.do(*["destroy twisted-abomination"] * 20).field


def test_horde_offense_g_each_attacker_picks_evenly_among_players_and_planeswalkers():
    table = Table(seats=2).do("walker Jace", "token 900").charge()
    aims = {pack.defender: pack.count for pack in table.board.attackers}
    assert list(aims) == [0, 1, 10]
    assert all(250 < count < 350 for count in aims.values())
    table.do("gain 2000", "fight")
    assert (table.board.life, table.tasks) == (2050 - 2 * (aims[0] + aims[1]), {"": 2 * aims[10]})


def test_horde_defense_a_damage_mills():
    board = Table("bad-moon ghoulraiser plague-wind").do("hit 2").board
    assert (board.graveyard, board.library[0]) == (("bad-moon", "ghoulraiser"), "plague-wind")


def test_horde_defense_b_regeneration_needs_a_library():
    assert Table(field="walking-dead zombie", under=1).do("destroy all").field == {"walking-dead": 1}
    assert Table(field="walking-dead zombie", under=0).do("destroy a").field == {"zombie": 1}


def test_horde_defense_c_life_returns_the_oldest_cards_and_shuffles():
    boards = [
        Table(graveyard="bad-moon ghoulraiser plague-wind", seed=seed).do("heal 2").board for seed in "abc"
    ]
    assert (boards[0].graveyard, len(boards[0].library)) == (("plague-wind",), 22)
    assert len({board.library for board in boards}) == 3


def test_easier_a_and_harder_a_change_the_life():
    assert [start(4, extra_life=change).life for change in (15, -15, -69)] == [55, 25, 1]


def test_easier_b_and_harder_b_change_the_free_turns():
    assert [free_turns(4, extra_turns=change) for change in (2, -1, -5)] == [4, 1, 0]


def test_harder_c_dead_tokens_are_buried_as_zombie_cards_but_made_ones_vanish():
    table = Table("zombie-giant", "zombie soulless-one", buries_tokens=True).do(
        "token 3", "destroy tokens", "mill 1"
    )
    assert (table.board.graveyard, table.size("soulless-one")) == (("zombie", "zombie-giant"), (3, 3))
    assert start(buries_tokens=True).buries_tokens


def test_harder_d_more_emblems_at_the_start():
    assert start(emblems=3).emblems == 3


def test_only_more_life_more_turns_and_another_deck_count_as_easier():
    easier = [{"extra_life": 1}, {"extra_turns": 1}, {"deck": {"zombie": 10}}]
    assert all(GAME.easier(GAME.options(options)) for options in easier)
    assert not any(GAME.easier(GAME.options(options)) for options in ({}, {"extra_life": -5, "emblems": 2}))


@pytest.mark.parametrize("slip", ["lose 55", "hit 22"])
def test_a_report_that_ends_the_game_waits_to_be_confirmed_or_undone(slip):
    before, table = Table().board, Table().do(slip)
    assert (table.state.outcome, GAME.moves(table.state, 0)) == (None, ["finish", "undo"])
    for move in ("end", "gain 9"):
        with pytest.raises(IllegalMove, match="Confirm it"):
            table.do(move)
    assert table.do("undo").board == before
    with pytest.raises(IllegalMove, match="not the next step"):
        table.do("finish")


def test_leaving_confirms_an_ending():
    assert Table(seats=2).do("hit 20", RESIGN).state.outcome.winners == (0, 1)


def test_both_sides_falling_at_once_is_a_draw():
    assert Table(field="vengeful-dead", life=1, under=0).do("destroy a", "finish").state.outcome.drawn


def test_survivors_who_die_to_a_spell_lose_before_the_next_one_resolves():
    table = Table("syphon-soul fleshbag-marauder", life=2, under=0, emblems=2).do("end", "resolve", "finish")
    assert (table.state.outcome.drawn, table.stack) == (False, ("fleshbag-marauder",))


def test_bounced_cards_are_cast_with_the_next_reveal_and_do_not_count():
    table = Table("bad-moon", "ghoulraiser zombie").do("token 2", "bounce all", "end")
    assert table.stack == ("bad-moon", "ghoulraiser", "zombie")


def test_first_strike_kills_before_the_attacker_strikes_back():
    def hits(move):
        table = Table(field="zombie-giant").charge().do(move, "fight")
        return table.field, [event.size.power for event in table.events if isinstance(event, BlockersHit)]

    assert hits("block 5 a") == hits("block 1 a deathtouch") == ({}, [5])
    assert hits("block 5 a first-strike") == ({}, [])
    assert hits("block 0 a deathtouch first-strike") == ({"zombie-giant": 1}, [5])


def test_a_lord_killed_by_first_strike_no_longer_adds_to_the_damage():
    table = Table(field="death-baron zombie*3").charge().do("block 2 death-baron first-strike", "fight")
    assert table.board.life == 44


def test_fog_stops_damage_both_ways_for_one_turn():
    table = Table(field="zombie*2").charge().do("block 9 a", "fog", "fight")
    assert (table.board.life, table.field) == (50, {"zombie": 2})
    assert table.charge().do("fight").board.life == 46


def test_damage_and_shrinking_wear_off_but_counters_stay():
    table = Table(field="zombie-giant").do("counters -1 a", "shrink 1 a", "damage 2 a", "end")
    assert (table.size("zombie-giant"), table.pack("zombie-giant").permanent.damage) == ((4, 4), 0)


def test_a_frozen_creature_misses_one_attack_and_a_tapped_one_untaps():
    table = Table(field="zombie zombie-giant").do("tap zombie", "freeze zombie-giant").charge()
    assert table.attacking == {"zombie": 1}
    assert table.do("fight").charge().attacking == {"zombie": 1, "zombie-giant": 1}


def test_attackers_of_a_planeswalker_that_leaves_deal_no_damage():
    table = Table(field="zombie*20").do("walker Jace").charge()
    incoming = table.board.incoming()
    assert incoming < 40
    assert (table.do("dismiss jace", "fight").board.life, table.tasks) == (50 - incoming, {})


def test_the_others_play_on_when_a_survivor_leaves():
    table = Table(seats=3).do("hit 1").do(RESIGN, seat=1)
    with pytest.raises(IllegalMove, match="nothing to take back"):
        table.do("undo")
    assert table.skip().board.surge == 2
    assert table.do("hit 99", "finish").state.outcome.winners == (0, 2)


def test_endless_ranks_left_alone_stays_small():
    table = Table(field="endless-ranks-of-the-dead zombie*8", seats=6, under=400)
    for _ in range(18):
        table.skip()
    assert headcount(table.board.creatures) == MOST_CREATURES
    assert table.board.phase is Phase.SURVIVORS
    assert len(GAME.dump(table.state)) < 250_000
