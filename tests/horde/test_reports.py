"""Reports, undoing them, and what stays true whatever is reported."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.testing.playouts import playout
from games import IllegalMove
from games.horde.board import Phase, Zone
from games.horde.cards import STANDARD_DECK
from games.horde.moves.steps import STEPS
from games.horde.position import UNDO_DEPTH
from games.simulation import simulate
from tests.horde.table import FILLER, GAME, Table, any_report, any_step, letters


def test_a_report_names_one_some_or_all_of_several_packs():
    table = Table(field="zombie*9 zombie-giant*4 ghoulraiser bad-moon")
    assert table.do("DESTROY a b*2 a*3").field == {
        "zombie": 5,
        "zombie-giant": 2,
        "ghoulraiser": 1,
        "bad-moon": 1,
    }
    assert table.do("exile a*all d").field == {"zombie-giant": 2, "ghoulraiser": 1}


def test_a_changed_creature_leaves_its_pack_and_joins_its_like():
    table = Table(field="zombie*5").do("damage 1 a", "damage 1 a")
    assert letters(table) == {"A": ("zombie", 3), "B": ("zombie", 2)}


def test_a_letter_is_not_used_again_within_a_phase_even_after_an_undo():
    table = Table(field="zombie ghoulraiser").do("destroy a", "token 1 giant", "undo", "token 1")
    assert letters(table) == {"B": ("ghoulraiser", 1), "D": ("zombie", 1)}


def test_a_block_can_pick_out_a_planeswalkers_attacker():
    table = Table(field="zombie*20").do("walker Jace").charge()
    before = table.board.threats()
    assert table.do("block 1 a@10").board.threats() == {0: before[0], 10: before[10] - 2}
    assert table.do("block 1 a").board.threats() == {0: before[0] - 2, 10: before[10] - 2}


def test_a_countered_token_is_exiled_and_a_countered_card_buried():
    table = Table("zombie*3 grave-titan").do("end", "counter zombie*2 grave-titan", "resolve")
    assert (table.field, table.board.exile, table.board.graveyard) == (
        {"zombie": 1},
        ("zombie",) * 2,
        ("grave-titan",),
    )


def test_any_card_moves_between_zones():
    table = Table(field="ghoulraiser", graveyard="grave-titan bad-moon*2")
    assert table.do("move battlefield top a").board.library[0] == "ghoulraiser"
    assert table.do("move graveyard bottom bad-moon").board.library[-1] == "bad-moon"
    assert table.do("move graveyard battlefield grave-titan").field == {"grave-titan": 1, "zombie": 2}
    assert (table.do("move graveyard exile all").board.exile, table.board.graveyard) == (("bad-moon",), ())


def test_a_freed_creature_attacks_again():
    assert Table(field="zombie").do("pacify a", "freeze a", "release a").charge().attacking == {"zombie": 1}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("hit 0", "from 1 to 9999"),
        ("hit three", "whole number"),
        ("destroy", "which cards"),
        ("destroy z", "not on the battlefield"),
        ("destroy a*3", "only 2"),
        ("damage 1 b", "cannot be done to Bad Moon"),
        ("block 2 a", "Nothing is attacking"),
        ("counter zombie", "casting nothing"),
        ("fog", "Horde's turn"),
        ("fight", "goes on with “end”"),
        ("move graveyard battlefield plague-wind", "sorcery"),
        ("move graveyard attic plague-wind", "The zones are"),
        ("move hand exile ghoulraiser", "no Ghoulraiser in the Horde's hand"),
        ("walker " + "x" * 31, "at most 30"),
        ("dismiss Jace", "no such planeswalker"),
    ],
)
def test_a_faulty_report_is_refused_with_its_cause(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        Table(field="zombie*2 bad-moon", graveyard="plague-wind").do(move)


@pytest.mark.parametrize(("version", "seat"), [(1, 0), (2, 1)])
def test_reports_are_undone_latest_first_even_past_a_shuffle_and_a_reveal(version, seat):
    table = Table("zombie bad-moon ghoulraiser", graveyard="grave-titan", seats=2, rules_version=version)
    boards = []
    for move in ("hit 1", "heal 1", "end", "resolve"):
        boards.append(table.board)
        table.do(move, seat=1)
    while boards:
        assert table.do("undo" if version == 1 else "undo confirmed", seat=seat).board == boards.pop()
    undone = table.events[0]
    assert (undone.seat, undone.report.seat, undone.report.verb) == (seat, 1, "hit")


def test_the_history_is_bounded():
    table = Table().do(*["gain 1"] * (UNDO_DEPTH + 2), *["undo"] * UNDO_DEPTH)
    assert table.board.life == 52
    assert "undo" not in GAME.moves(table.state, 0)


def test_a_report_leaves_other_seats_and_the_board_their_decisions():
    table = Table(seats=2)

    def changed(move):
        before = [GAME.decision(table.state, seat) for seat in (0, 1, None)]
        table.do(move)
        return [
            GAME.decision(table.state, seat) != old for seat, old in zip((0, 1, None), before, strict=True)
        ]

    assert changed("hit 1") == [True, False, False]
    assert changed("undo") == [True, False, True]
    assert changed("end") == [True, True, True]
    assert changed("undo") == changed("undo confirmed") == [True, False, True]  # each only asks
    before = GAME.decision(table.state, 0)
    assert GAME.decision(table.do("accept", seat=1).state, 0) != before


def test_a_view_does_not_show_the_order_of_the_library():
    assert GAME.view(Table(f"zombie {FILLER}").state, 0) == GAME.view(Table(f"{FILLER} zombie").state, 0)


@settings(max_examples=40)
@given(st.integers(), st.sampled_from(GAME.seats), st.booleans())
def test_all_100_cards_are_always_in_exactly_one_zone(seed, seats, buries_tokens):
    options = {"buries_tokens": buries_tokens, "extra_life": 300, "extra_turns": -5, "emblems": 2}
    state, rng = GAME.new(seats, str(seed), options), Random(seed)
    for _ in range(200):
        board = state.position.board
        assert Counter(card for zone in Zone for card in board.cards_in(zone)) == STANDARD_DECK
        assert all(size.toughness > 0 for size in board.sizes().values())
        assert not board.attackers or board.phase is Phase.BLOCKS or state.outcome
        if state.outcome:
            break
        move = any_step(board, rng) if rng.random() < 0.15 else any_report(board, rng)
        with suppress(IllegalMove):
            state, _ = GAME.play(state, rng.randrange(seats), move)


@pytest.mark.parametrize("seats", [1, 4])
def test_an_unanswered_horde_turn_takes_at_most_three_moves(seats):
    for seed in range(12):
        state, moves = GAME.new(seats, str(seed), {"extra_life": 500, "emblems": 2}), 0
        while not state.position.board.decided:
            state, moves = GAME.play(state, 0, GAME.moves(state, 0)[0])[0], moves + 1
            assert moves <= 3
            if state.position.board.phase is Phase.SURVIVORS:
                moves = 0


def test_simulated_survivors_both_win_and_lose():
    assert {bool(simulate(GAME, ["normal"] * 4, str(n)).outcome.winners) for n in range(8)} == {True, False}


def test_the_computer_reports_more_than_the_ends_of_phases():
    states = [state for state, _ in playout("horde", 1, seats=3, level="hard")][1:]
    assert {"hit", "block"} <= {state.position.history[-1].report.verb for state in states} - set(STEPS)
