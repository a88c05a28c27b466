"""The board's news is short, and keeps what the survivors must act on."""

from contextlib import suppress
from random import Random

import pytest

from cogs.horde.wording import headlines
from cogs.horde.wording.summary import LONGEST
from cogs.horde.wording.terms import as_seen
from games import RESIGN, IllegalMove
from tests.horde.table import GAME, Table, any_report, any_step


def news(table, *moves):
    events = [event for move in moves for event in table.do(move).events if event.seen_by is None]
    return headlines(GAME.view(table.state, None), events)


def texts(table, *moves):
    return [line.text for line in news(table, *moves)]


@pytest.mark.parametrize(
    ("seats", "start"), [(1, "70 life in all, and 5 free turns"), (6, "Horde goes first")]
)
def test_the_briefing_says_how_to_win_and_how_it_starts(seats, start):
    state, turn = GAME.first_turn(seats, "a", {})
    lines = [line.text for line in headlines(GAME.view(state, None), turn.events)]
    assert ("You **win** once" in lines[1], start in lines[2], len(lines) <= 6) == (True, True, True)


def test_earlier_hits_are_added_up_and_the_latest_is_told_with_its_cards():
    assert texts(Table(), "hit 1", "mill 2", "hit 3", "hit 4") == [
        "The team milled the Horde for 6.",
        "<seat:0> dealt 4 damage to the Horde.",
        "-# Milled: 4× Rotting Fensnake.",
    ]


def test_what_combat_does_to_the_survivors_is_never_left_out():
    table = (
        Table(field="zombie*3 grave-titan", seats=2).charge().do("block 2 zombie*2", "block 1 grave-titan")
    )
    assert [(line.text, tuple(line.done_to)) for line in news(table, "fight")[:3]] == [
        ("🩸 The attack costs you **2** life.", (0, 1)),
        ("🛡️ Blockers take **6** deathtouch from Grave Titan, **2** from each Zombie.", (0, 1)),
        ("🪦 2× Zombie died.", ()),
    ]


def test_a_combat_with_no_damage_says_so():
    assert texts(Table(field="zombie").charge().do("fog"), "fight")[0] == "No combat damage gets through."


def test_life_lost_to_several_cards_is_one_line():
    lines = texts(Table(field="vengeful-dead diregraf-captain zombie*3"), "destroy zombie*3")
    assert lines == ["<seat:0> destroyed 3× Zombie.", "🩸 Horde cards cost you **6** life."]


def test_a_block_says_which_attacker_it_took():
    table = Table(field="zombie", seats=3).charge().do("block 1 zombie")
    whose = f"It was attacking <seat:{table.board.attackers[0].defender}>."
    assert texts(table, "block 2 zombie")[1] == f"{whose} This joins an earlier block."


def test_a_resignation_is_news():
    assert texts(Table(seats=2), RESIGN) == [
        "<seat:0> has left the game.",
        "-# Nothing from before that can be undone.",
    ]


@pytest.mark.parametrize("seed", range(6))
def test_every_move_has_a_headline_and_each_is_one_short_line(seed):
    options = {"extra_life": 300, "extra_turns": -5, "emblems": 1 + seed}
    state, rng = GAME.new(1 + seed, str(seed), options), Random(seed)
    for _ in range(300):
        board, seat = state.position.board, rng.randrange(state.seats)
        moves = [any_step(board, rng), any_report(board, rng), rng.choice(GAME.moves(state, seat))]
        with suppress(IllegalMove):
            state, events = GAME.play(state, seat, rng.choice(moves))
            lines = headlines(GAME.view(state, None), [event for event in events if event.seen_by is None])
            assert lines
            assert [
                line for line in lines if "\n" in line.text or not 0 < len(as_seen(line.text)) <= LONGEST
            ] == []
        if state.outcome:
            break


def test_the_board_says_why_undo_is_off_after_a_resignation():
    assert "undone" in texts(Table(seats=2).do("hit 1"), RESIGN)[-1]
    assert "undone" not in texts(Table().do("hit 1"), RESIGN)[-1]
