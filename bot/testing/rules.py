"""What the rules and the painter of every game must do."""

import json
from dataclasses import replace
from io import BytesIO
from random import Random
from typing import Any

import pytest
from PIL import Image

from bot.testing.playouts import playout, sample
from bot.testing.suite import Suite, live, moments, states
from games import CLOCK, LEVELS, RESIGN, TIMEOUT, AnyGame, IllegalMove, IllegalSetup, Level, State, transcript
from games.events import restored_event, stored_event
from games.facts import Fact
from rendering import render
from rendering.replay import animate

NONSENSE = ["", " ", "no such move", "9" * 900, "a" * 5000, "z99", "-1", "🧟", "²", "\ud800", "\0"]


class RulesSuite(Suite):
    """Legal moves, refusals, saves, endings, secrets, the computer, pictures and transcripts."""

    hides_nothing = False  # set it if `show` only reshapes the position

    def decided(self, state: State[Any]) -> bool:
        """Whether the result is fixed though the game goes on, so that a seat which leaves may still win."""
        return False

    def test_only_seats_to_move_have_moves(self, game: AnyGame) -> None:
        for state in states(game):
            assert bool(game.to_move(state)) == (game.outcome(state) is None)
            for seat in range(state.seats):
                moves = game.moves(state, seat)
                assert bool(moves) == (seat in game.to_move(state))
                assert len(set(moves)) == len(moves)

    def test_listed_moves_are_legal_and_leave_the_state_alone(self, game: AnyGame) -> None:
        rng = Random(0)
        for state in live(game):
            saved, seat = game.dump(state), rng.choice(game.to_move(state))
            moves = game.moves(state, seat)
            for move in rng.sample(moves, min(len(moves), 10)):
                after, _ = game.play(state, seat, move)
                assert after.step == state.step + 1
                assert game.play(state, seat, f"  {move} ")[0] == after
            assert game.dump(state) == saved

    def test_a_move_out_of_turn_is_refused(self, game: AnyGame) -> None:
        for state in live(game):
            move = game.moves(state, game.to_move(state)[0])[0]
            for seat in {*range(state.seats + 1), CLOCK} - set(game.to_move(state)):
                with pytest.raises(IllegalMove):
                    game.play(state, seat, move)

    def test_nonsense_is_refused_with_a_reason(self, game: AnyGame) -> None:
        for state in sample(live(game), 12):
            for move in NONSENSE:
                with pytest.raises(IllegalMove, match=r"\w+ \w+"):
                    game.play(state, game.to_move(state)[0], move)

    def test_a_mangled_move_is_played_or_refused_but_never_crashes(self, game: AnyGame) -> None:
        rng, refused = Random(0), 0
        for state in live(game):
            seat = game.to_move(state)[0]
            move = rng.choice(game.moves(state, seat))
            verb, stem = move.split()[0], move.rpartition(" ")[0]
            for mangled in (verb, move[:-1], f"{move} x", *(f"{stem} {junk}" for junk in NONSENSE)):
                try:
                    after, _ = game.play(state, seat, mangled)
                except IllegalMove:
                    refused += 1
                else:
                    assert game.load(game.dump(after)) == after
        assert refused

    def test_save_and_load_agree(self, game: AnyGame) -> None:
        for state in states(game):
            assert game.load(game.dump(state)) == state

    def test_a_newer_or_damaged_save_is_refused(self, game: AnyGame) -> None:
        saved = json.loads(game.dump(game.new()))
        with pytest.raises(ValueError, match="newer release"):
            game.load(json.dumps({**saved, "format": game.format + 1}))
        with pytest.raises(ValueError, match="not a saved"):
            game.load(json.dumps({**saved, "game": "chess"}))

    def test_a_seed_replays_exactly(self, game: AnyGame) -> None:
        assert sample(playout(game.name, 1), 1)[-1][0] in states(game)

    def test_wrong_seats_and_options_are_refused(self, game: AnyGame) -> None:
        with pytest.raises(IllegalSetup, match="players"):
            game.new(game.seats[-1] + 1)
        with pytest.raises(IllegalSetup, match="no_such_option"):
            game.new(options={"no_such_option": 1})

    def test_an_ending_is_complete_and_final(self, game: AnyGame) -> None:
        endings = [state for state in states(game) if state.outcome]
        assert len(endings) == 3
        for state in endings:
            outcome = game.outcome(state)
            assert outcome
            assert outcome.reason
            assert set(outcome.winners) <= set(range(state.seats))
            assert len(outcome.victims) == state.seats
            with pytest.raises(IllegalMove, match="over"):
                game.play(state, 0, RESIGN)

    @pytest.mark.parametrize("leaving", [RESIGN, TIMEOUT])
    def test_a_seat_that_leaves_neither_moves_nor_wins(self, game: AnyGame, leaving: str) -> None:
        for state in sample(live(game), 6):
            if self.decided(state):
                continue
            after, _ = game.play(state, 0, leaving)
            assert 0 not in game.to_move(after)
            assert 0 not in after.outcome.winners if after.outcome else game.to_move(after)
            assert render(game.view(after, None)).alt

    def test_a_control_goes_stale_once_its_move_is_made(self, game: AnyGame) -> None:
        rng = Random(0)
        for state in live(game):
            seat = game.to_move(state)[0]
            after, _ = game.play(state, seat, rng.choice(game.moves(state, seat)))
            decision = game.decision(state, seat)
            assert ":" not in decision
            assert seat not in game.to_move(after) or game.decision(after, seat) != decision

    @pytest.mark.parametrize("level", LEVELS)
    def test_the_computer_makes_legal_moves(self, game: AnyGame, level: Level) -> None:
        for state in sample(live(game), 4):
            seat = game.to_move(state)[-1]
            move = game.choose(game.view(state, seat), game.moves(state, seat), level, Random(0))
            assert game.play(state, seat, move)[0].step == state.step + 1

    def test_a_secret_changes_no_view_picture_or_alt_text(self, game: AnyGame) -> None:
        rng = Random(0)
        for state in sample(live(game), 8):
            for seat in (None, state.seats - 1):
                other = replace(state, seed="another", position=game.reimagine(state.position, seat, rng))
                assert game.view(other, seat) == game.view(state, seat)
                assert render(game.view(other, seat)) == render(game.view(state, seat))
                if seat is not None:
                    assert game.moves(other, seat) == game.moves(state, seat)

    def test_a_game_that_hides_something_deals_it_afresh(self, game: AnyGame) -> None:
        """Or the test above would pass by changing nothing. Whatever `show` alters counts as hidden."""
        rng = Random(0)
        hides = any(game.view(state, None).position != state.position for state in live(game))
        varies = any(game.reimagine(state.position, None, rng) != state.position for state in live(game))
        assert varies or self.hides_nothing or not hides, (
            "`show` hides something, so `reimagine` must deal it afresh"
        )

    def test_events_and_endings_are_stored_as_codes_with_values(self, game: AnyGame) -> None:
        for state, events in moments(game):
            for event in events:
                assert restored_event(json.loads(json.dumps(stored_event(event)))) == event
            if state.outcome:
                assert isinstance(state.outcome.reason, Fact), "make the reason with a `Message`"

    def test_pictures_suit_a_phone(self, game: AnyGame) -> None:
        for state in sample(states(game), 12):
            picture = render(game.view(state, None))
            image = Image.open(BytesIO(picture.png))
            assert image.format == "PNG"
            assert image.width >= 720
            assert image.height <= 1.5 * image.width
            assert len(picture.png) < 200_000
            assert 20 < len(picture.alt) <= 1024

    def test_a_transcript_verifies_and_the_game_can_be_animated(self, game: AnyGame) -> None:
        rng, played = Random(0), []
        state, setup = game.first_turn(None, "seed", {})
        views = [game.view(state, None)]
        while not state.outcome:
            seat = game.to_move(state)[0]
            move = rng.choice(game.moves(state, seat)) if state.step < 300 else RESIGN
            state, turn = game.next_turn(state, seat, move)
            played.append((seat, move, " ".join(turn.dice.drawn)))
            views.append(game.view(state, None))
        written = transcript.write(game, state, {}, " ".join(setup.dice.drawn), played)
        assert (
            transcript.verify(transcript.Transcript.model_validate_json(written.model_dump_json()))
            == state.dice_used
        )
        assert getattr(Image.open(BytesIO(animate(sample(views, 4)).png)), "n_frames", 1) > 1
