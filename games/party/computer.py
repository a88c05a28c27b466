"""The computer in a party game: what it chooses, and how long it takes."""

from random import Random

from games.game import Level
from games.madness import brains, limbs
from games.madness.minigame import best_of
from games.party import tactics
from games.party.brains import Vault
from games.party.crowd import COMPUTER, Vote
from games.party.getaway import Chase
from games.party.limbs import Sprint
from games.party.moves import Choose, Move, Ready
from games.party.onemore import Dig
from games.party.position import Position

GUESSING: dict[Level, int] = {"easy": 20, "normal": 15, "hard": 10}  # seconds for each guess
LAST_WORD = 3  # seconds before a vote closes, when it casts its own


def choose(visible: Position, listed: list[str], level: Level, rng: Random, seat: int) -> Move:
    if visible.resting:
        return Ready()
    match visible:
        case Chase():
            return Choose(tactics.call(visible, seat, level, rng))
        case Dig():
            return Choose(tactics.roll_or_bank(visible, seat, level, rng))
        case Sprint():
            return Choose(str(limbs.found_answer(visible.numbers, level, rng) or limbs.PASS))
        case Vault():
            guess = brains.next_guess(visible.guesses(seat), level, rng)
            return Choose(guess if guess in listed else rng.choice(listed))
        case Vote():
            return Choose(_vote(visible, listed, level, rng, seat))
    raise TypeError(type(visible))


def pause(visible: Position, level: Level, rng: Random, seat: int) -> float:
    if visible.resting:
        return 0
    match visible:
        case Sprint():
            seconds = limbs.thinking_time(visible.numbers, level, rng) * rng.uniform(0.8, 1.5)
        case Vault():
            seconds = GUESSING[level] * rng.uniform(0.7, 1.3) * (len(visible.picks_of(seat)) + 1)
        case Vote():
            seconds = visible.seconds - LAST_WORD
        case _:
            return 0
    return min(seconds, visible.seconds - LAST_WORD)


def _vote(vote: Vote, listed: list[str], level: Level, rng: Random, seat: int) -> str:
    """It votes late and backs the leading move, so that it never outvotes the people in its team."""
    if vote.tally:
        return best_of(dict(vote.tally), rng)
    alone = vote.against_computer and vote.players[seat].team == COMPUTER
    if level == "hard" and not alone:  # a deep search for each of 15 voters would outlast the vote
        level = "normal"
    return vote.bout.minigame.choose(vote.bout.view(vote.voting), listed, level, rng)
