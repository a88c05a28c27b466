"""A finished game written out, and checking one by playing it again from its seed."""

# untranslated: its messages are for the command line

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from games import GAMES
from games.dice import seal
from games.drop_in import seats_at_start
from games.game import AnyGame, IllegalMove, IllegalSetup
from games.records import Outcome, State


class Differs(Exception):
    """The message names the first thing in a transcript that its seed and moves do not give."""


class Verified(NamedTuple):
    """How many draws of the dice were confirmed, and the result that the moves give."""

    draws: int
    result: Outcome | None


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Step(_Record):
    """One move of a transcript."""

    seat: int
    move: str
    dice: str  # as drawn at the time, such as "d6=4 d6=1"
    check: str  # of the set-up and every move so far, to show where a file was edited


class Transcript(_Record):
    """All that is needed to play a game again and check its dice. It is shared as JSON."""

    format: Literal[1, 2] = 1  # 2 added the rules' version, and gives the result's reason as a fact
    game: str
    rules_version: int = 1
    seats: int  # at the start
    options: dict[str, Any]  # every one, defaults included
    seal: str
    seed: str
    setup_dice: str
    moves: list[Step]
    result: Outcome | None  # None if the game was ended without one. Its wording is not checked


def replay(
    game: AnyGame,
    seats: int,
    seed: str,
    options: Mapping[str, object],
    moves: Iterable[tuple[int, str]],
    *,
    rules_version: int | None = None,
) -> Iterator[State[Any]]:
    """The first state, and the one after each move."""
    yield (state := game.new(seats, seed, options, rules_version=rules_version))
    for seat, move in moves:
        yield (state := game.play(state, seat, move)[0])


def write(
    game: AnyGame,
    last: State[Any],
    options: Mapping[str, object],
    setup_dice: str,
    moves: Sequence[tuple[int, str, str]],
) -> Transcript:
    """`moves` are each a seat, its move and the dice that were logged for it."""
    every_option = game.options(options, rules_version=last.rules_version).model_dump(mode="json")
    played = [(seat, move) for seat, move, _ in moves]
    seats = seats_at_start(game, last, played)
    checks = _checks([game.name, seats, last.seed, every_option, last.rules_version], played)
    return Transcript(
        format=2,
        game=game.name,
        rules_version=last.rules_version,
        seats=seats,
        options=every_option,
        seal=seal(last.seed),
        seed=last.seed,
        setup_dice=setup_dice,
        moves=[
            Step(seat=s, move=m, dice=d, check=check) for (s, m, d), check in zip(moves, checks, strict=True)
        ],
        result=last.outcome,
    )


def verify(transcript: Transcript) -> int:
    """Returns how many draws were confirmed, or raises Differs."""
    return verified(transcript).draws


def verified(transcript: Transcript) -> Verified:
    """As `verify`, with the result in today's words."""
    if seal(transcript.seed) != transcript.seal:
        raise Differs("The seed does not hash to the seal.")
    if (game := GAMES.get(transcript.game)) is None:
        raise Differs(f"There is no game called {transcript.game!r}.")
    setup = transcript.seats, transcript.seed, transcript.options
    version = transcript.rules_version if transcript.format > 1 else 1
    try:
        state, turn = game.first_turn(*setup, rules_version=version)
    except IllegalSetup as error:
        raise Differs(f"The set-up is not allowed: {error}") from None
    draws = _compare("The set-up", transcript.setup_dice, turn.dice.drawn)
    played = [(step.seat, step.move) for step in transcript.moves]
    checks = _checks([game.name, *setup, version] if transcript.format > 1 else [game.name, *setup], played)
    for number, (step, check) in enumerate(zip(transcript.moves, checks, strict=True), 1):
        where = f"Move {number} ({step.move[:40]!r} by seat {step.seat})"
        try:
            state, turn = game.next_turn(state, step.seat, step.move)
        except IllegalMove as error:
            raise Differs(f"{where} is not legal: {error}") from None
        draws += _compare(where, step.dice, turn.dice.drawn)
        if step.check != check:
            raise Differs(f"{where} does not match its check: it, or what comes before it, was edited.")
    if state.outcome != transcript.result:
        raise Differs(f"The result should be {described(state.outcome)}, not {described(transcript.result)}.")
    return Verified(draws, state.outcome)


def described(outcome: Outcome | None) -> str:
    """A result in a line of English, for the command line."""
    if outcome is None:
        return "no result"
    winners = " and ".join(f"seat {seat}" for seat in outcome.winners) or (
        "a draw" if outcome.drawn else "the zombies"
    )
    victims = ", ".join(f"{victim.name} {victim.movement}" for hand in outcome.victims for victim in hand)
    return f"{winners} ({outcome.reason}; victims: {victims or 'none'})"


def _compare(where: str, written: str, drawn: Sequence[str]) -> int:
    for number, (said, true) in enumerate(zip_longest(written.split(), drawn, fillvalue="nothing"), 1):
        if said != true:
            raise Differs(
                f"{where}, draw {number}: the transcript says {said[:20]!r}, but the seed gives {true!r}."
            )
    return len(drawn)


def _checks(setup: Sequence[object], moves: Iterable[tuple[int, str]]) -> Iterator[str]:
    running = hashlib.sha256(json.dumps(setup, sort_keys=True).encode())
    for move in moves:
        running.update(json.dumps(move).encode())
        yield running.hexdigest()[:8]
