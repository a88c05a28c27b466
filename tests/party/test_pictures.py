"""The party games' pictures show everybody, fit a phone, keep secrets, and say the same in their alt text."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from games import GAMES
from games.drop_in import BACK, JOIN, Presence
from games.game import CLOCK
from games.madness import sums
from games.madness.limbs import Answer
from games.party.brains import FAILED, Cracked
from games.party.position import Player, Showing
from rendering import painters, render
from rendering.boards.party import minigame, people
from rendering.canvas import LONGEST_ALT, Canvas
from rendering.layers import Group
from rendering.names import _has_glyph
from rendering.parts import DRAWN
from rendering.sprites.party import tick, waiting
from rendering.theme import SMALL
from tests.support.pseudo import every_message_reworded, leaks

TALLEST = 1080
SCORED = ["getaway", "onemore", "limbs", "brains"]
VOTED = ["fourrow", "dawn", "deathrows", "walking"]
SHORT = tuple(f"P{seat:02}" for seat in range(40))
LONG = tuple(f"{seat:02}".ljust(32, "W") for seat in range(40))


def start(kind, seats, **options):
    if kind in VOTED:
        game = GAMES["party_crowd"]
        return game, game.new(seats, "pictures", {"minigame": kind, **options})
    game = GAMES[f"party_{kind}"]
    return game, game.new(seats, "pictures")


def shown(game, state, names=SHORT):
    return replace(game.view(state, None), names=names[: state.seats], computers=(2,))


def played(game, state, *moves):
    for seat, move in moves:
        state, _ = game.play(state, seat, move)
    return state


def any_move(game, state, seat, rng):
    position = state.position
    if game.name == "party_limbs" and not position.resting and not position.picks_of(seat):
        return str(Answer(rng.choice([sums.solve(position.numbers)[0], "1+1"])))
    if game.name == "party_brains" and not position.resting and rng.random() < 0.25:
        return position.code
    return rng.choice(game.moves(state, seat))


@cache
def moments(kind, seats):
    """A state from each round, and the last. In a big room, 3 leaves, somebody joins, and 4 never plays."""
    (game, state), rng, kept = start(kind, seats), Random(seats), {}
    while not state.outcome:
        position = state.position
        kept[position.rounds, position.resting] = state
        if seats > 4 and position.rounds == 1 and state.seats == seats:
            state = played(game, state, (3, "resign"), (seats, JOIN))
        elif awake := [seat for seat in position.awaited if seat != 4]:
            seat = rng.choice(awake)
            state = played(game, state, (seat, any_move(game, state, seat, rng)))
        else:
            state = played(game, state, (CLOCK, "time"))
    return game, [*list(kept.values())[:12], state]


class Watched:
    """What was put on the canvas of one picture."""

    def __init__(self, view):
        DRAWN.forget()  # or a part that was drawn before would go unseen
        calls = {"text": [], "stamp": [], "_paste": []}
        with pytest.MonkeyPatch.context() as patch:
            for method, made in calls.items():
                patch.setattr(Canvas, method, self._noting(getattr(Canvas, method), made))
            self.canvas, self.alt = painters.paint(view)
        own = {
            method: [args for canvas, args in made if canvas is self.canvas] for method, made in calls.items()
        }
        self.texts = [args[2] for args in own["text"]]
        self.sizes = [args[3] for args in own["text"]]
        self.sprites = [args[0] for args in own["stamp"]]
        self.lettering = [
            (x, y, x + across, y + down)
            for ink, x, y, (across, down), *_ in own["_paste"]
            if isinstance(ink, tuple | Group)
        ]

    @staticmethod
    def _noting(method, made):
        def noting(canvas, *args, **keywords):
            made.append((canvas, args))
            return method(canvas, *args, **keywords)

        return noting

    def assert_fits(self):
        assert self.canvas.height <= TALLEST
        for left, top, right, bottom in self.lettering:
            assert 0 <= left <= right <= self.canvas.width
            assert 0 <= top <= bottom <= self.canvas.height
        assert min(self.sizes) >= SMALL
        assert all(map(_has_glyph, "".join(self.texts)))
        assert len(self.alt) <= LONGEST_ALT
        assert not self.alt.endswith("…")


@pytest.mark.parametrize("seats", [3, 12, 30])
@pytest.mark.parametrize("kind", SCORED + VOTED)
def test_everybody_present_is_named_once_and_no_leaver_is(kind, seats):
    game, states = moments(kind, seats)
    for state in states:
        picture, present = Watched(shown(game, state)), state.position.present
        named = [text for text in picture.texts if text in SHORT]
        assert set(named) == {SHORT[seat] for seat in present}
        assert state.outcome or len(named) == len(present)  # the podium names some again
        if 3 not in present:
            assert SHORT[3] not in picture.alt


@pytest.mark.parametrize("seats", [3, 30])
@pytest.mark.parametrize("kind", SCORED + VOTED)
def test_the_longest_names_fit_the_picture_and_the_alt_text(kind, seats):
    game, states = moments(kind, seats)
    for state in states:
        Watched(shown(game, state, LONG)).assert_fits()


@pytest.mark.parametrize("sizes", [(6, 6, 6, 6, 6), (5, 5, 5, 5, 10), (9, 5, 5, 5, 6), (1, 1, 1, 1, 26)])
def test_the_most_bands_fit_above_a_podium(sizes):
    game, states = moments("brains", 30)
    choices = [choice for choice, size in zip([*"1234", FAILED], sizes, strict=True) for _ in range(size)]
    position = replace(
        states[-1].position,
        players=(Player(score=20, played=3),) * 30,
        reveal=tuple(Showing(choice, 8) for choice in choices),
        last=Cracked("YBR", tuple(range(30 - sizes[-1]))),
    )
    prize = max(states[-1].outcome.victims, key=len)
    outcome = replace(states[-1].outcome, winners=tuple(range(30)), victims=(prize,) * 30)
    picture = Watched(shown(game, replace(states[-1], position=position, seats=30, outcome=outcome), LONG))
    picture.assert_fits()
    assert "30 players win with 20" in picture.texts


@pytest.mark.parametrize("kind", VOTED)
def test_a_full_room_against_the_computer_fits(kind):
    game, state = start(kind, 30, against_computer=True)
    state = played(game, state, (30, JOIN), (CLOCK, "time"))
    Watched(shown(game, state, LONG)).assert_fits()
    assert set(SHORT[:31]) <= set(Watched(shown(game, state)).texts)


@pytest.mark.parametrize("kind", SCORED + VOTED)
def test_a_choice_changes_its_makers_mark_and_not_the_height(kind):
    game, state = start(kind, 30)
    state, rng = played(game, state, (CLOCK, "time")), Random(0)
    pictures = []
    while len(state.position.awaited) > 1:
        pictures.append(picture := Watched(shown(game, state)))
        for sign, count in ((waiting, len(state.position.awaited)), (tick, len(state.position.done))):
            assert sum(sprite is sign(size) for sprite in picture.sprites for size in (22, 25)) == count
        seat = state.position.awaited[0]
        state = played(game, state, (seat, any_move(game, state, seat, rng)))
    assert all(before.canvas.height == after.canvas.height for before, after in pairwise(pictures))


@pytest.mark.parametrize(
    ("kind", "one", "other"), [("getaway", "higher", "lower"), ("onemore", "roll", "bank")]
)
def test_a_secret_choice_does_not_show(kind, one, other):
    game, state = start(kind, 5)
    assert_alike(game, played(game, state, (1, one)), played(game, state, (1, other)))


def test_a_right_answer_looks_like_a_pass_until_the_reveal():
    game, state = start("limbs", 5)
    right = str(Answer(sums.solve(state.position.numbers)[0]))
    assert_alike(game, played(game, state, (1, right)), played(game, state, (1, "pass")))
    assert_alike(game, played(game, state, (1, str(Answer("1+1")))), state)


def test_a_cracked_code_looks_like_four_misses_until_the_reveal():
    game, state = start("brains", 5)
    code = state.position.code
    misses = [(1, guess) for guess in game.moves(state, 1) if guess.upper() != code][:4]
    assert_alike(game, played(game, state, (1, code)), played(game, state, *misses))


def test_the_tally_does_not_show_whose_vote_is_which():
    game, state = start("fourrow", 6)
    first, second, _third = state.position.awaited
    one = played(game, state, (first, "a"), (second, "d"))
    assert_alike(game, one, played(game, state, (first, "d"), (second, "a")))
    assert "Votes so far – Column A (1), Column D (1)." in render(shown(game, one)).alt


def assert_alike(game, one, other):
    """Even from a view that has not been blanked."""
    assert render(shown(game, one)) == render(shown(game, other))
    bare = [replace(shown(game, state), position=state.position) for state in (one, other)]
    assert render(bare[0]) == render(bare[1])


def test_the_alt_text_gives_the_question_the_reveal_the_leader_and_the_calls_in_that_order():
    game, state = start("getaway", 3)
    state = replace(state, position=replace(state.position, dice=(3, 4)))
    state = played(game, state, (0, "higher"), (1, "same"), (2, "lower"))
    last = state.position.last
    winner = SHORT[["higher", "same", "lower"].index(last.call)]
    parts = [
        f"Now: roll 2 of 15. Higher or lower than {sum(last.dice)}?",
        f"Rolled {sum(last.dice)}",
        f"{winner} leads with 18.",
        f"{last.call.title()}: right! – {winner} has 18 (+18).",
        "Waiting for – P00, P01, P02.",
    ]
    places = [render(shown(game, state)).alt.index(part) for part in parts]
    assert places == sorted(places)


def test_a_shortened_list_says_how_many_it_leaves_out():
    alt = render(shown(*start("getaway", 30), LONG)).alt
    players = alt.partition("Players – ")[2].partition(".")[0]
    assert players.endswith(f" and {30 - players.count(' has ')} more")


def test_those_who_still_dig_are_set_apart_with_a_latecomer_among_them():
    game, state = start("onemore", 3)
    state = played(game, state, (0, "bank"), (1, "roll"), (2, "roll"))
    assert not state.position.last.bust
    alt = render(shown(game, played(game, state, (3, JOIN)))).alt
    assert "Still digging – P01 has 0, P02 has 0, P03 has 0. Banked" in alt


@pytest.mark.parametrize("kind", SCORED)
def test_the_last_picture_gives_the_winners_prize(kind):
    game, states = moments(kind, 12)
    outcome, picture = states[-1].outcome, Watched(shown(game, states[-1]))
    winner = outcome.winners[0]
    assert str(outcome.points(winner)) in picture.texts
    assert f"Place 1 – {SHORT[winner]} (prize: {outcome.points(winner)} points)" in picture.alt


@pytest.mark.parametrize("ending", [[(CLOCK, "time")] * 4, [(seat, "resign") for seat in range(3)]])
@pytest.mark.parametrize("kind", SCORED + VOTED)
def test_a_game_that_all_have_deserted_asks_nothing(kind, ending):
    game, state = start(kind, 3)
    for move in ending:
        state = state if state.outcome else played(game, state, move)
    picture = Watched(shown(game, state))
    picture.assert_fits()
    said = " ".join([*picture.texts, picture.alt])
    assert not any(words in said for words in ("to move", "is voting", "Now:", "Waiting for", "to choose"))
    assert ("Called off" if state.outcome.called_off else "The other team stopped playing") in said


@pytest.mark.parametrize("kind", SCORED)
def test_somebody_on_a_break_is_dimmed_until_they_come_back(kind):
    game, states = moments(kind, 12)
    state = next(state for state in states if state.position.players[4].presence is Presence.BREAK)
    away, back = shown(game, state), shown(game, played(game, state, (4, BACK)))
    assert people.figure(away, 4, 46).getextrema()[3][1] < people.figure(back, 4, 46).getextrema()[3][1]
    assert "On a break – P04" in render(away).alt
    assert "P04" in Watched(back).texts


def test_a_seat_without_a_name_has_a_number():
    game, state = start("getaway", 3)
    assert "Player 3" in Watched(game.view(state, None)).texts


@pytest.mark.parametrize(
    ("kind", "move", "words"),
    [
        ("fourrow", "d", "Column D"),
        ("dawn", "c4", "C4"),
        ("dawn", "pass", "Pass"),
        ("deathrows", "4 2", "Row 4, take 2"),
        ("walking", "a1 a2", "A1 to A2"),
    ],
)
def test_a_move_is_shown_as_people_read_it(kind, move, words):
    assert minigame.move_in_words(start(kind, 4)[1].position.motion(move)) == words


def test_a_vote_for_a_type_names_it():
    vote = start("walking", 4)[1].position
    assert minigame.move_in_words(vote.motion("pick 2")) == vote.bout.position.offered[1]


@pytest.mark.parametrize("kind", ["fourrow", "dawn", "walking"])
def test_a_grid_is_cut_from_where_its_own_painter_puts_it(kind, monkeypatch):
    """If that painter moves its grid, the letters and numbers that are drawn again would be out of line."""
    game, state = start(kind, 4)
    bout, plots = played(game, state, (CLOCK, "time"), (CLOCK, "time")).position.bout, []
    monkeypatch.setattr(minigame.Plot, "label", lambda plot, _canvas: plots.append(plot.box))
    painters.paint(bout.view(None))
    assert plots == [minigame._CUTS[kind].plot.box]


@pytest.mark.parametrize("kind", SCORED + VOTED)
def test_every_word_goes_through_the_catalogue(kind):
    game, states = moments(kind, 12)
    with every_message_reworded():
        pictures = [Watched(game.view(state, None)) for state in states]
    assert leaks(" ".join(text for picture in pictures for text in (*picture.texts, picture.alt))) == set()
