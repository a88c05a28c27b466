from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.testing.playouts import play, playout
from games import BELL, CLOCK, GAMES, RESIGN, TIMEOUT, IllegalSetup, Victim
from games.madness.events import DICE_AT_BELL
from games.victims import CAST, HOBBY_GAMER

GAME = GAMES["madness"]


def new(seed="seed", **options):
    return GAME.new(2, seed, options)


def win_teeth(state, seat):
    """Plays a game of Teeth so that this seat of the match wins it."""
    moves = "a1 a2 b1 b2 c1" if GAME.to_move(state) == (seat,) else "a1 a2 b1 b2 c3 c2"
    return play(GAME, state, *moves.split())


def teeth_match(winners, worth, *, of=None, **options):
    """Stops after the last of `winners` has won a game of Teeth."""
    state = new(games="teeth", **options)
    pool = tuple(Victim("Granny", points) for points in worth)
    state = replace(
        state, position=replace(state.position, programme=("teeth",) * (of or len(winners)), pool=pool)
    )
    for number, seat in enumerate(winners):
        state = win_teeth(go_on(state) if number else state, seat)
    return state


def go_on(state):
    return play(GAME, state, "next", "next")


def bell(state):
    return GAME.play(state, CLOCK, BELL)[0]


def test_the_default_is_three_at_random_and_never_the_walking_dead():
    programmes = [new(str(seed)).position.programme for seed in range(60)]
    assert {len(set(programme)) for programme in programmes} == {3}
    assert len({name for programme in programmes for name in programme} - {"walking"}) == 9
    assert not any("walking" in programme for programme in programmes)


def test_the_players_may_pick_any_minigames():
    assert new(games=["walking", "Teeth"]).position.programme == ("walking", "teeth")
    with pytest.raises(IllegalSetup, match="no minigame called chess"):
        new(games="teeth, chess")


def test_the_first_player_is_rolled_for_and_then_alternates():
    assert {GAME.to_move(new(str(seed), games="teeth")) for seed in range(20)} == {(0,), (1,)}
    state = new(games="teeth", twice=True)
    assert GAME.to_move(go_on(win_teeth(state, 0))) == (1 - GAME.to_move(state)[0],)


def test_the_pool_has_one_victim_for_each_minigame():
    assert {victim.movement for victim in CAST} == {3, 4, 5, 6}
    assert len(new(count=5).position.pool) == 5
    assert len(new(count=9, twice=True).position.pool) == 18


def test_equal_victims_are_all_worth_4():
    assert {victim.movement for victim in new(count=9, equal_victims=True).position.pool} == {4}


def test_the_hobby_gamer_is_added_to_the_pool():
    pool = new(hobby_gamer=True).position.pool
    assert (len(pool), pool.count(HOBBY_GAMER), HOBBY_GAMER.movement) == (4, 1, 9)


def test_a_minigames_options_reach_it():
    assert new(games="getaway", track=13).position.bout.position.length == 13


def test_a_victim_stays_face_down_for_all_but_its_winner():
    state = teeth_match([1], [5], of=2)
    assert [GAME.view(state, seat).position.hands[1] for seat in (1, 0, None)] == [
        (Victim("Granny", 5),),
        (None,),
        (None,),
    ]


@pytest.mark.parametrize(
    ("winners", "worth", "expected"),
    [([0, 0, 1], [3, 3, 9], (1,)), ([0, 0, 1], [3, 3, 6], (0,)), ([0, 1], [4, 4], ())],
)
def test_points_decide_then_minigames_won_or_it_is_a_draw(winners, worth, expected):
    state = go_on(teeth_match(winners, worth))
    assert (state.outcome.winners, state.outcome.drawn) == (expected, not expected)
    assert GAME.view(state, None).position.hands == state.outcome.victims


@pytest.mark.parametrize("leaving", [RESIGN, TIMEOUT])
def test_leaving_gives_away_the_match_and_the_rest_of_the_pool(leaving):
    outcome = GAME.play(teeth_match([0], [6, 3, 4], of=3), 0, leaving)[0].outcome
    assert (outcome.winners, outcome.points(0), outcome.points(1)) == ((1,), 6, 7)


@pytest.mark.parametrize("leaving", [RESIGN, TIMEOUT])
@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize(
    ("winners", "worth", "options"),
    [
        ([0, 0, 1], [3, 3, 9], {}),
        ([0, 0, 1], [3, 3, 6], {"sudden_death": True}),
        ([0, 1], [4, 4], {}),
        ([0], [3, 9], {"hobby_gamer": True}),
    ],
)
def test_after_the_last_minigame_the_victims_decide_whoever_leaves(winners, worth, options, leaver, leaving):
    over = teeth_match(winners, worth, **options)
    for state in (over, GAME.play(over, 1 - leaver, "next")[0]):
        assert GAME.play(state, leaver, leaving)[0].outcome == go_on(over).outcome


@pytest.mark.parametrize("leaver", [0, 1])
def test_leaving_a_level_match_that_needs_sudden_death_loses_it(leaver):
    level = teeth_match([0, 1], [4, 4], sudden_death=True)
    for state in (level, go_on(level)):
        assert GAME.play(state, leaver, TIMEOUT)[0].outcome.winners == (1 - leaver,)


def test_under_the_first_rules_leaving_before_the_reveal_gives_the_match_away():
    over = replace(teeth_match([0], [6]), rules_version=1)
    assert GAME.play(over, 0, TIMEOUT)[0].outcome.winners == (1,)


def test_fair_seats_doubles_the_games_that_the_seat_decides():
    programme = new(games="deathrows teeth brains", fair_seats=True).position.programme
    assert programme == ("deathrows", "deathrows", "teeth", "brains", "brains")


def test_at_the_bell_more_minigames_won_takes_the_match():
    assert bell(teeth_match([0, 0, 1], [3, 3, 9, 4], of=4)).outcome.winners == (0,)
    assert bell(teeth_match([0, 1], [3, 9, 4], of=3)).outcome.drawn


def test_sudden_death_adds_one_minigame_to_a_drawn_match():
    level = go_on(teeth_match([0, 1], [4, 4], sudden_death=True))
    assert level.outcome is None
    assert win_teeth(level, 1).outcome.winners == (1,)


def test_level_at_the_bell_the_next_minigame_decides_and_at_a_second_bell_the_dice():
    level = bell(teeth_match([0, 1], [9, 3, 3, 3], of=4, sudden_death=True))
    assert win_teeth(go_on(level), 1).outcome.winners == (1,)
    assert DICE_AT_BELL.matches(bell(level).outcome.reason)


@given(st.integers(), st.booleans())
def test_every_victim_is_always_in_the_pool_or_one_hand(seed, hobby_gamer):
    states = [state.position for state, _ in playout("madness", seed, options={"hobby_gamer": hobby_gamer})]
    for match in states:
        assert sorted([*match.pool, *sum(match.hands, ())], key=str) == sorted(states[0].pool, key=str)
    assert len(states[-1].pool) == hobby_gamer
