"""Each survivor strikes out a report of their own, and what was reported since is kept if it still fits."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import IllegalMove
from games.horde.board import Phase, Zone
from games.horde.cards import STANDARD_DECK
from games.horde.events import Dropped, Kept, Milled, Redone
from tests.horde.table import CONFIRMED, FILLER, GAME, Table, any_report, any_step, letters, with_consent

ANN, BEN, CAT = range(3)
MOTLEY = "ghoulraiser grave-titan walking-dead severed-legion cackling-fiend maggot-carrier"


def dropped(table):
    return [(each.report.seat, each.report.verb) for each in table.events if isinstance(each, Dropped)]


def test_undo_strikes_out_ones_own_report_and_keeps_the_others():
    table = Table(seats=3).do("hit 12").do("hit 3", seat=BEN).do("hit 4", seat=CAT).do("undo")
    assert (len(table.board.library), table.events[0].report.amount) == (13, 12)
    assert Kept(2) in table.events
    assert len(table.do("undo", seat=BEN).board.library) == 16


def test_somebody_with_no_report_undoes_nobody_elses():
    table = Table(seats=2).do("hit 3", seat=BEN)
    assert ["undo" in GAME.moves(table.state, seat) for seat in (ANN, BEN)] == [False, True]
    with pytest.raises(IllegalMove, match="only your own"):
        table.do("undo")


def test_a_kept_report_that_turns_out_otherwise_is_told_again():
    table = Table("bad-moon ghoulraiser", seats=2).do("hit 1").do("hit 1", "gain 2", seat=BEN).do("undo")
    assert [each.report.verb for each in table.events if isinstance(each, Redone)] == ["hit"]
    assert Milled((("bad-moon", 1),)) in table.events


def test_a_report_that_no_longer_makes_sense_is_named():
    table = Table(field="zombie", seats=3).do("token 1 giant").do("exile b", seat=BEN).do("gain 4", seat=CAT)
    assert dropped(table.do("undo")) == [(BEN, "exile")]
    assert (table.field, table.board.life) == ({"zombie": 1}, 54)


def test_a_kept_report_hits_the_same_card_though_its_letter_came_from_the_undone_one():
    table = Table(field="zombie*3 zombie-giant*2", seats=3).do("damage 1 a")
    table.do("damage 1 b", seat=CAT).do("exile c", seat=BEN).do("undo")
    assert letters(table) == {"A": ("zombie", 2), "B": ("zombie-giant", 1), "D": ("zombie-giant", 1)}


def test_a_kept_wipe_takes_what_the_undo_brought_back():
    table = Table(field="zombie ghoulraiser", seats=2).do("exile b").do("destroy all", seat=BEN).do("undo")
    assert (table.field, table.board.graveyard) == ({}, ("ghoulraiser",))


def test_a_second_blocker_becomes_the_first_when_that_is_undone():
    table = Table(field="zombie*2", seats=2).charge().do("block 1 a").do("block 5 b", seat=BEN).do("undo")
    assert (table.board.incoming(), table.do("fight").field) == (2, {"zombie": 1})


def test_a_kept_planeswalker_keeps_its_number_and_name():
    table = Table(seats=2).do("walker Jace").do("walker Jace", seat=BEN).do("undo")
    assert [(each.number, each.name) for each in table.board.walkers] == [(11, "Jace 2")]
    assert table.do("walker Liliana").board.walkers[-1].number == 12


def test_steps_since_are_kept_and_the_life_is_reckoned_again():
    table = Table(field="zombie-giant*2", seats=2).charge().do("block 1 a").do("fight", "hit 2", seat=BEN)
    assert table.board.life == 45
    assert (table.agreed(CONFIRMED).board.life, table.board.phase, dropped(table)) == (
        40,
        Phase.SURVIVORS,
        [],
    )


def test_an_undo_never_swaps_the_spells_that_were_revealed():
    table = (
        Table("bad-moon plague-wind", seats=2).do("hit 1").do("end", "resolve", seat=BEN).agreed(CONFIRMED)
    )
    assert (table.board.phase, dropped(table)) == (Phase.SURVIVORS, [(BEN, "end"), (BEN, "resolve")])
    assert table.do("hit 1", "end").stack == ("plague-wind",)


def test_undoing_a_step_keeps_the_reports_that_do_not_need_it():
    table = Table(field="zombie", seats=2).do("end", "resolve")
    table.do("block 1 a", "gain 3", "fight", seat=BEN).agreed(CONFIRMED)
    assert dropped(table) == [(BEN, "block"), (BEN, "fight")]
    assert (table.stack, table.board.life) == ((FILLER,), 53)


def test_the_end_of_a_turn_that_never_began_is_not_kept():
    state = GAME.new(2, "free turns")
    for seat, move in ((ANN, "end"), (BEN, "end"), (ANN, CONFIRMED)):
        state, _ = with_consent(state, seat, move)
    assert state.position.board.survivor_turns == 1


def test_anybody_may_take_back_a_step():
    table = Table(seats=2).do("end", "resolve", seat=BEN).agreed("gain 1", "back")
    assert (table.stack, table.board.life) == ((FILLER,), 51)
    with pytest.raises(IllegalMove, match="no step"):
        table.agreed("back", "back")


def test_an_undo_past_a_step_makes_every_control_stale():
    table = Table(seats=3).do("gain 1").do("end", seat=BEN)
    before = GAME.decision(table.state, CAT)
    assert GAME.decision(table.agreed(CONFIRMED).state, CAT) != before


def test_an_undo_that_leaves_no_life_waits_to_be_confirmed():
    table = Table(seats=2, life=5).do("gain 10").do("lose 8", seat=BEN).do("undo")
    assert (table.state.outcome, GAME.moves(table.state, ANN)) == (None, ["finish", "undo"])


@pytest.mark.parametrize(
    "moves",
    [
        ["heal 2"],
        ["edict 2"],
        ["discard 2"],
        ["move library hand zombie"],
        ["move graveyard library all"],
        ["move library battlefield ghoulraiser"],
        ["end", "resolve"],
    ],
    ids=" ".join,
)
def test_a_move_that_is_undone_and_made_again_has_the_same_luck(moves):
    for seed in "abc":
        top = "chainers-edict zombie*9 ghoulraiser"
        table = Table(top, f"{MOTLEY} cemetery-reaper zombie*9", MOTLEY, MOTLEY, seats=6, seed=seed)
        first, draws = table.do(*moves).events, table.state.dice_used
        library = table.board.library
        table.agreed(*[CONFIRMED] * len(moves), "gain 1", *moves)
        assert (table.events, table.board.library, table.state.dice_used) == (first, library, draws)
        assert draws


def test_a_shuffle_in_between_does_not_change_an_undone_pick():
    for seed in "abcdef":
        table = Table(field=MOTLEY, graveyard="bad-moon", seed=seed)
        first = table.do("edict 1").field
        assert table.do("undo", "heal 1", "edict 1").field == first


def test_a_kept_pick_stands_unless_the_creature_that_came_back_takes_its_place():
    for seed in "abcdefgh":
        table = Table(field=MOTLEY, seats=2, seed=seed).do("exile ghoulraiser").do("edict 1", seat=BEN)
        first = table.board.graveyard
        assert table.do("undo").board.graveyard in (first, ("ghoulraiser",))


def test_lots_are_fair():
    victims, aims = Counter(), Counter()
    for seed in range(400):
        victims.update(Table(field="zombie*3 zombie-giant", seed=str(seed)).do("edict 1").board.exile)
    for pack in Table(field="zombie*1200", seats=3).charge().board.attackers:
        aims[pack.defender] += pack.count
    assert 70 < victims["zombie-giant"] < 130
    assert all(340 < aims[seat] < 460 for seat in range(3))


def unlettered(board):
    packs = Counter({replace(pack, number=0, count=0): pack.count for pack in board.battlefield})
    return packs, replace(board, battlefield=(), next_number=0, next_walker=0)


def random_moves(seed, seats):
    """Yields each state of a game full of reports and undos, with the one before it and the move."""
    options = {"extra_life": 100, "extra_turns": -5, "emblems": 3}
    state, rng = GAME.new(seats, str(seed), options), Random(seed)
    for _ in range(150):
        board = state.position.board
        step = any_step(board, rng)
        move = rng.choices([step, CONFIRMED, "back", "done", any_report(board, rng)], [10, 8, 1, 3, 78])[0]
        with suppress(IllegalMove):
            before, state = state, with_consent(state, rng.randrange(seats), move)[0]
            if state.outcome:
                return
            yield before, move, state


@settings(max_examples=25)
@given(st.integers())
def test_no_undo_loses_a_card_or_gives_a_letter_to_another_card_within_a_phase(seed):
    named = {}
    for _before, _move, state in random_moves(seed, 3):
        board = state.position.board
        assert Counter(card for zone in Zone for card in board.cards_in(zone)) == STANDARD_DECK
        assert len({(p.number, p.permanent) for p in board.battlefield}) == len(board.lettered())
        for pack in board.battlefield:
            assert named.setdefault((state.position.phases, pack.letter), pack.card) == pack.card


@settings(max_examples=15)
@given(st.integers())
def test_striking_out_a_report_leaves_the_game_as_if_it_had_never_been_made(seed):
    """Seat 1 gains life in one of two games, which bears on nothing that seat 0 goes on to report."""
    rng = Random(seed)
    plain = GAME.new(2, str(seed), {"extra_life": 400, "extra_turns": -5, "emblems": 4})
    for _ in range(5):
        slipped, made = GAME.play(plain, BEN, "gain 7")[0], 0
        while made < 12 and not plain.position.board.decided:
            board = plain.position.board
            move = any_step(board, rng) if rng.random() < 0.1 else any_report(board, rng)
            if not move.startswith("undo"):
                with suppress(IllegalMove):
                    plain, slipped = GAME.play(plain, ANN, move)[0], GAME.play(slipped, ANN, move)[0]
                    made += 1
        if plain.position.board.decided:
            break
        struck = with_consent(slipped, BEN, CONFIRMED)[0]
        assert unlettered(struck.position.board) == unlettered(plain.position.board)
