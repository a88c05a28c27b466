"""The party games' rules, on the pure engine."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.testing.playouts import LoadedDice, at
from games import CLOCK, GAMES, RESIGN, IllegalMove, Turn, transcript
from games.drop_in import AGAIN, BACK, JOIN, Presence
from games.madness.brains import CODES
from games.madness.sums import solve
from games.party import events, getaway
from games.party.events import Highlight, Moment
from games.party.moves import MOST_SEATS
from games.party.position import Player
from games.party.prizes import prize

GETAWAY, ONEMORE, LIMBS, BRAINS, CROWD = PARTY = [
    game for name, game in GAMES.ours.items() if "party" in name
]
every_game = pytest.mark.parametrize("game", PARTY, ids=lambda game: game.name)


def start(game, seats=3, options=None, **changes):
    return at(game, replace(game.new(seats, "party", options).position, **changes), seats)


def played(game, state, *moves):
    """Each is a seat and its move."""
    for seat, move in moves:
        state, _ = game.play(state, seat, move)
    return state


def round_of(game, position, choices, dice=()):
    """One round with loaded dice, in which "-" is no choice. Returns the position and the turn."""
    turn, before = Turn(LoadedDice(dice), len(position.players)), position.rounds
    for seat, choice in enumerate(choices.split()):
        if choice != "-":
            position = game.apply(position, seat, choice, turn)
    if position.rounds == before:
        position = game.apply(position, CLOCK, "time", turn)
    assert not turn.dice.faces
    return position, turn


def scores(position):
    return [player.score for player in position.players]


def scoring(*points):
    return tuple(Player(score, played=1) for score in points)


def moment(turn):
    (highlight,) = (event for event in turn.events if isinstance(event, Highlight))
    return highlight.moment, highlight.seats


# Get away!


def test_those_who_call_right_share_six_steps_a_player_rounded_down():
    chase = start(GETAWAY, 7, dice=(3, 3)).position
    after, _ = round_of(GETAWAY, chase, "higher higher higher higher lower same lower", [4, 5])
    assert scores(after) == [10, 10, 10, 10, 0, 0, 0]
    assert (after.beat, after.pot) == (9, 42)


def test_a_pot_that_nobody_wins_carries_over():
    chase, turn = round_of(GETAWAY, start(GETAWAY, dice=(3, 3)).position, "higher higher lower", [2, 4])
    assert (chase.pot, moment(turn)) == (36, (Moment.ALL_WRONG, ()))
    chase, turn = round_of(GETAWAY, chase, "higher higher lower", [1, 1])
    assert (scores(chase), chase.pot, moment(turn)) == ([0, 0, 36], 18, (Moment.LONE_CALL, (2,)))


def test_the_last_roll_has_a_double_pot_and_ends_the_game():
    chase = start(GETAWAY, dice=(3, 3), rounds=getaway.ROUNDS - 1, players=scoring(30, 5, 0)).position
    after, turn = round_of(GETAWAY, chase, "lower higher lower", [6, 6])
    assert (scores(after), turn.outcome.winners) == ([30, 41, 0], (1,))
    assert [len(hand) for hand in turn.outcome.victims] == [2, 3, 0]


def test_a_call_that_cannot_come_up_is_not_offered():
    state = start(GETAWAY, dice=(6, 6))
    assert GETAWAY.moves(state, 0) == ["same", "lower"]
    with pytest.raises(IllegalMove, match="cannot roll that"):
        GETAWAY.play(state, 0, "higher")


@pytest.mark.parametrize("beat", range(2, 13))
def test_the_odds_are_those_of_two_dice(beat):
    ways = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    assert getaway.chance("same", beat) == pytest.approx(ways[beat])
    assert getaway.chance("higher", beat) == pytest.approx(sum(ways[t] for t in ways if t > beat))


# One More Brain


def test_a_die_adds_to_what_diggers_hold_and_a_one_loses_it():
    dig, _ = round_of(ONEMORE, start(ONEMORE, 4, dice=(5,)).position, "bank bank roll roll", [6])
    assert (scores(dig), dig.held, dig.awaited) == ([5, 5, 0, 0], 11, [2, 3])
    dig, turn = round_of(ONEMORE, dig, "- - roll roll", [1, 4])
    assert (scores(dig), dig.number, dig.held, dig.awaited) == ([5, 5, 0, 0], 2, 4, [0, 1, 2, 3])
    assert moment(turn) == (Moment.WIPED_OUT, (2, 3))


def test_whoever_banks_alone_takes_three_more():
    dig, turn = round_of(ONEMORE, start(ONEMORE, dice=(5, 4)).position, "roll bank roll", [1, 2])
    assert (scores(dig), moment(turn)) == ([0, 12, 0], (Moment.JUST_IN_TIME, (1,)))


def test_the_first_roll_of_a_dig_is_safe():
    dig, _ = round_of(ONEMORE, start(ONEMORE, dice=(5,)).position, "bank bank bank", [1])
    assert (dig.number, dig.held, dig.awaited) == (2, 1, [0, 1, 2])


def test_an_idle_digger_banks_with_no_bonus_and_spoils_nobodys():
    dig, _ = round_of(ONEMORE, start(ONEMORE, dice=(5,)).position, "- bank roll", [2])
    assert scores(dig) == [5, 8, 0]


def test_a_banker_cannot_get_back_into_the_dig_by_leaving():
    dig, _ = round_of(ONEMORE, start(ONEMORE, dice=(5,)).position, "bank roll roll", [2])
    assert ONEMORE.to_move(played(ONEMORE, at(ONEMORE, dig), (0, RESIGN), (0, BACK))) == (1, 2)


# The races


def test_right_sums_score_in_the_order_that_they_come_and_wrong_ones_cost():
    state = start(LIMBS, 7, dials=((3, 14, 6, 1),))
    right, wrong = "answer 3x(14-6)x1", "answer 3+14+6+1+1"
    moves = [(4, right), (1, wrong), (2, right), (1, right), (0, right), (3, right), (5, wrong), (6, "pass")]
    state = played(LIMBS, state, *moves)
    assert scores(state.position) == [0] * 7  # nothing shows before the reveal
    assert scores(played(LIMBS, state, (CLOCK, "time")).position) == [2, 2, 4, 2, 5, -1, 0]


def test_a_typo_or_a_repeated_sum_costs_nothing_and_five_wrong_sums_end_the_round():
    state = played(LIMBS, start(LIMBS, dials=((3, 14, 6, 1),)), (0, "answer 1+1"))
    for typed in ("answer 1 + 1", "answer 3x(14-6", "answer dunno"):
        with pytest.raises(IllegalMove):
            LIMBS.play(state, 0, typed)
    state = played(LIMBS, state, *((0, f"answer 1+{number}") for number in range(2, 6)))
    assert LIMBS.to_move(state) == (1, 2)


def test_somebody_who_passed_may_still_answer_but_a_right_answer_is_final():
    state = played(LIMBS, start(LIMBS, dials=((3, 14, 6, 1),)), (0, "pass"), (0, "change answer 3x(14-6)x1"))
    with pytest.raises(IllegalMove, match="no choice to change"):
        LIMBS.play(state, 0, "change pass")
    assert scores(played(LIMBS, state, (CLOCK, "time")).position) == [5, 0, 0]


@given(st.text(max_size=5))
def test_every_dial_can_make_24_and_none_comes_twice(seed):
    state = LIMBS.new(3, seed)
    while not state.outcome:
        state, _ = (
            LIMBS.play(state, 0, LIMBS.moves(state, 0)[0])
            if 0 in LIMBS.to_move(state)
            else LIMBS.play(state, CLOCK, "time")
        )
    dials = state.position.dials
    assert len({tuple(sorted(numbers)) for numbers in dials}) == 4
    assert all(
        eval(solve(numbers)[0].translate(str.maketrans("×÷−", "*/-"))) == pytest.approx(24)
        for numbers in dials
    )


def test_a_code_scores_by_guesses_used_and_one_more_for_the_first():
    guesses = {2: "yyy bbb ybr", 0: "ybr", 1: "yyy bbb rrr ybr", 3: "yyy bbb rrr yyb"}
    moves = [(seat, guess) for seat, codes in guesses.items() for guess in codes.split()]
    state = played(BRAINS, start(BRAINS, 4, code="YBR"), *moves)
    assert (scores(state.position), state.position.last.code) == ([8, 2, 5, 0], "YBR")


def test_each_guesser_sees_their_own_clues_alone_and_leaving_gives_no_fresh_guesses():
    state = played(BRAINS, start(BRAINS, code="YBR"), (0, "bry"), (1, "ybb"), (0, RESIGN), (0, BACK))
    assert [BRAINS.view(state, seat).position.picks for seat in (0, 1, 2, None)] == [
        ((0, "BRY", (0, 3)),),
        ((1, "YBB", (2, 0)),),
        (),
        (),
    ]
    assert "YBR" not in repr(BRAINS.view(state, 0))
    assert BRAINS.moves(state, 0) == [code for code in CODES if code != "BRY"]


@pytest.mark.parametrize("game", [LIMBS, BRAINS], ids=lambda game: game.name)
def test_the_rest_between_races_ends_when_all_are_ready(game):
    state = played(game, start(game), (CLOCK, "time"))
    assert (game.moves(state, 0), game.clock(state).seconds) == (["ready"], 10)
    state = played(game, state, (0, "ready"), (1, "ready"), (2, "ready"))
    assert (state.position.resting, state.position.rounds, game.to_move(state)) == (False, 1, (0, 1, 2))


# Mob rule


def vote(seats=6, **options):
    """With the team of the even seats to move."""
    state = start(CROWD, seats, options)
    return at(CROWD, replace(state.position, bout=replace(state.position.bout, first=0)), seats)


def test_the_move_with_most_votes_is_made_and_the_other_team_votes_next():
    state = played(CROWD, vote(), (0, "a"), (2, "d"), (0, "change c"))
    assert CROWD.view(state, None).position.tally == [("c", 1), ("d", 1)]
    assert {pick.seat for pick in CROWD.view(state, 1).position.picks} == {-1}
    state = played(CROWD, state, (4, "d"))
    assert ([str(square) for square in state.position.bout.position.squares], CROWD.to_move(state)) == (
        ["d1"],
        (1, 3, 5),
    )


def test_a_leavers_vote_leaves_the_tally():
    assert CROWD.view(played(CROWD, vote(), (0, "a"), (0, RESIGN)), None).position.tally == []


def test_the_dice_break_a_tie_among_the_tied_moves_and_pick_any_if_nobody_votes():
    def made(*moves):
        return {
            played(CROWD, replace(vote(), seed=str(seed)), *moves, (CLOCK, "time")).position.last
            for seed in range(60)
        }

    assert made((0, "a"), (2, "g")) == {"a", "g"}
    assert made() == set("abcdefg")


def test_each_winner_who_voted_draws_one_victim():
    state = vote(5)
    while not state.outcome:
        seat = CROWD.to_move(state)[0]
        state = played(CROWD, state, (CLOCK, "time") if seat == 4 else (seat, "b" if seat % 2 else "a"))
    assert (state.outcome.winners, [len(hand) for hand in state.outcome.victims]) == ((0, 2), [1, 0, 1, 0, 0])


def test_a_latecomer_joins_the_smaller_team_and_an_empty_team_loses():
    state = played(CROWD, vote(3), (0, "a"), (2, "a"), (3, JOIN))
    assert [player.team for player in state.position.players] == [0, 1, 0, 1]
    assert played(CROWD, state, (1, RESIGN), (3, RESIGN)).outcome.winners == (0, 2)


def test_the_whole_room_of_thirty_may_play_the_computer():
    state = played(CROWD, vote(30, against_computer=True), (30, JOIN))
    assert (CROWD.to_move(state), state.position.team(1)) == (tuple(range(1, 31)), [0])


def test_dawn_of_the_dead_is_never_asked_for_its_call():
    state, rng = CROWD.new(4, "dawn", {"minigame": "dawn"}), Random(0)
    while not state.outcome:
        moves = CROWD.moves(state, seat := CROWD.to_move(state)[0])
        assert len(moves) > 1
        assert "row" not in moves
        state = played(CROWD, state, (seat, rng.choice(moves)))


# What they share


def test_a_choice_may_be_changed_until_the_last_is_in():
    state = played(GETAWAY, start(GETAWAY, dice=(3, 4)), (0, "higher"), (1, "lower"), (0, "change same"))
    assert GETAWAY.to_move(state) == (2,)
    state = played(GETAWAY, state, (2, "lower"))
    assert [shown.choice for shown in state.position.reveal] == ["same", "lower", "lower"]
    with pytest.raises(IllegalMove, match="no choice to change"):
        GETAWAY.play(state, 0, "change higher")


def test_a_latecomer_starts_level_with_the_last_who_is_playing():
    players = (*scoring(30, 12), Player(0, Presence.BREAK, missed=2), Player(3, Presence.GONE))
    state = played(GETAWAY, start(GETAWAY, 4, players=players), (4, JOIN), (2, BACK), (3, BACK))
    assert scores(state.position) == [30, 12, 12, 3, 12]  # a moment's leaving lifts nobody


def test_two_missed_rounds_in_a_row_put_a_player_on_a_break():
    chase = start(GETAWAY).position
    for choices in ("same same -", "same same same", "same same -"):
        chase, _ = round_of(GETAWAY, chase, choices)
    assert chase.awaited == [0, 1, 2]
    chase, turn = round_of(GETAWAY, chase, "same same -")
    assert (chase.awaited, events.OnBreak((2,)) in turn.events) == ([0, 1], True)


def test_a_round_closes_when_the_last_who_is_awaited_leaves():
    assert played(GETAWAY, start(GETAWAY), (0, "same"), (1, "same"), (2, RESIGN)).position.rounds == 1


@pytest.mark.parametrize("game", PARTY[:4], ids=lambda game: game.name)
def test_a_game_that_nobody_plays_is_called_off(game):
    state = start(game)
    while not state.outcome:
        state = played(game, state, (CLOCK, "time"))
    assert (state.position.rounds, state.outcome.called_off, any(state.outcome.victims)) == (2, True, False)


def test_in_a_full_room_only_somebody_on_a_break_gives_way():
    state = start(GETAWAY, 30)
    with pytest.raises(IllegalMove, match="holds 30"):
        GETAWAY.play(state, 30, JOIN)
    resting = state.position.with_players({7: Player(presence=Presence.BREAK, missed=2)})
    state = played(GETAWAY, at(GETAWAY, resting, 30), (30, JOIN))
    assert (len(state.position.present), GETAWAY.presence(state.position, 7)) == (30, Presence.GONE)


def test_a_game_takes_only_so_many_comings_and_goings():
    state = start(GETAWAY)
    for seat in range(3, MOST_SEATS):
        state = played(GETAWAY, state, (seat, JOIN), (seat, RESIGN))
    with pytest.raises(IllegalMove, match="Join the next one"):
        GETAWAY.play(state, MOST_SEATS, JOIN)


@every_game
def test_a_round_that_is_played_again_has_a_fresh_clock_no_choices_and_no_misses(game):
    before = start(game, 4)
    seat = game.to_move(before)[0]
    state = played(game, before, (seat, game.moves(before, seat)[0]), (CLOCK, AGAIN))
    assert (state.position.picks, state.position.players) == ((), before.position.players)
    assert (game.to_move(state), state.position.rounds) == (game.to_move(before), 0)
    assert game.clock(state) != game.clock(before)
    assert (game.decision(state, None) != game.decision(before, None)) == (game in (LIMBS, BRAINS))


@every_game
@pytest.mark.parametrize("move", ["time", AGAIN, JOIN, BACK, "ready"])
def test_a_player_cannot_make_the_clocks_moves_or_join_twice(game, move):
    state = start(game)
    with pytest.raises(IllegalMove):
        game.play(state, game.to_move(state)[0], move)


@pytest.mark.parametrize(
    ("points", "draws"),
    [
        ((9, 8, 7), [3, 2, 1]),
        ((9, 9, 7, 1), [3, 3, 1, 0]),
        ((9, 8, 8, 7, 1), [3, 2, 2, 0, 0]),
        ((12, 11, 10, 9, 8, 8, 6, 5, 4, 3), [3, 2, 1, 1, 1, 1, 0, 0, 0, 0]),
        ((5, 0, 0), [3, 0, 0]),
        ((5, 5, 5), [3, 3, 3]),
        ((9, 5, 5, 5, 5, 1), [3, 1, 1, 1, 1, 0]),
        ((0, 0, 0), [0, 0, 0]),
    ],
)
def test_three_places_and_the_upper_half_draw_victims_and_ties_share_the_better_place(points, draws):
    state = start(LIMBS, len(points), rounds=3, players=scoring(*points))
    assert [len(hand) for hand in played(LIMBS, state, (CLOCK, "time")).outcome.victims] == draws


def test_fifteen_of_thirty_draw():
    assert [prize(place, 30) for place in range(1, 31)] == [3, 2, *[1] * 13, *[0] * 15]


def test_a_change_of_leader_is_the_rounds_best_moment():
    chase = start(GETAWAY, 4, dice=(3, 3), players=scoring(10, 5, 0, 0)).position
    assert moment(round_of(GETAWAY, chase, "lower higher higher lower", [5, 5])[1]) == (
        Moment.NEW_LEADER,
        (1,),
    )


@every_game
@given(st.integers(0, 10**6))
def test_whatever_people_do_the_game_goes_on_keeps_its_secrets_and_verifies(game, seed):
    rng = Random(seed)
    options = {"minigame": rng.choice(["deathrows", "dawn", "walking", "fourrow"])} if game is CROWD else {}
    state, setup = game.first_turn(rng.choice([3, 4, 6]), str(seed), options)
    seats, log = state.seats, []
    while not state.outcome:
        assert game.to_move(state)
        assert all(game.presence(state.position, seat) is Presence.PLAYING for seat in game.to_move(state))
        mover, anybody = rng.choice(game.to_move(state)), rng.randrange(state.seats)
        choice = rng.choice(game.moves(state, mover))
        odd = [(state.seats, JOIN), (anybody, RESIGN), (anybody, BACK), (anybody, f"change {choice}")]
        seat, move = (
            rng.choice([*odd, (CLOCK, "time"), (CLOCK, AGAIN)]) if rng.random() < 0.2 else (mover, choice)
        )
        try:
            after, turn = game.next_turn(state, seat, move)
        except IllegalMove:
            assert (seat, move) != (mover, choice)
            continue
        if move == choice and game.clock(after) == game.clock(state):
            assert all(event.seen_by == (seat,) for event in turn.events)
            assert scores(after.position) == scores(state.position)
        state = after
        log.append((seat, move, " ".join(turn.dice.drawn)))
    assert len(state.outcome.victims) == state.seats == len(state.position.players)
    assert not any(state.outcome.victims[seat] for seat in state.position.seats(Presence.GONE))
    assert game.load(game.dump(state)) == state
    written = transcript.write(game, state, options, " ".join(setup.dice.drawn), log)
    assert (written.seats, transcript.verify(written)) == (seats, state.dice_used)
