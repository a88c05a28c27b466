"""The limits that make season points hard to farm. A day runs from midnight UTC, and a week from Monday."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from games.dice import Dice
from games.victims import CAST, Victim

Who = TypeVar("Who")

PAIR_LIMIT = 5  # games a day between the same two people
RIVAL_LIMIT = 40  # points a week from one opponent
FEWEST_MOVES = 3  # by the winner of a game that is given up
EVENT_PAIR_LIMIT = 3  # games between the same two people at an official event, for the nights board
SOLO_LIMIT = 3  # wins a day at one game
PARTY_LIMIT = 3  # party games a day
PARTY_FIELD = 5  # people who must play most of a party game's rounds
PRIZE_LIMIT = 5  # byes, forfeits and places a day, outside official events, where they score nothing
LARGEST_PRIZE = 3  # victims for each of those
UNPLAYED_LIMIT = 5  # victims that count from the pool of a match given up at an official event
OFFICIAL_FIELD = 4  # entrants that make a host's tournament official
EVENTS_TO_CROWN = 2  # official ones in a season, from which the nights board decides it
PLACE_PRIZES = (3, 2, 1)  # victims


def over_pair_limit(played_today: Mapping[Who, Collection[str]], person: Who, rivals: Iterable[Who]) -> bool:
    """`played_today` names the games that have counted for each person."""
    own = set(played_today.get(person, ()))
    return any(len(own.intersection(played_today.get(rival, ()))) >= PAIR_LIMIT for rival in rivals)


def left_to_win(won: Mapping[str, int], played: Mapping[Who, Collection[str]], rivals: Iterable[Who]) -> int:
    """From a person's points at each game this week, and everybody's games, what these rivals can yield.

    >>> left_to_win({"a": 30, "b": 6, "c": 5}, {"Ben": ["a", "b"], "Cat": ["c"]}, ["Ben", "Cat"])
    4
    """
    taken = (sum(won.get(game, 0) for game in set(played.get(rival, ()))) for rival in rivals)
    return max(0, RIVAL_LIMIT - max(taken, default=0))


def walkover_prize(pool: int) -> int:
    """A bye or a forfeit draws half a match's pool, rounded up."""
    return (pool + 1) // 2


def draw_victims(seed: str, count: int) -> tuple[Victim, ...]:
    dice = Dice(seed)
    return tuple(dice.pick(CAST) for _ in range(count))


def streaks(won: Sequence[bool]) -> tuple[int, int]:
    """The present and the longest run of wins, from results oldest first."""
    present = longest = 0
    for win in won:
        present = present + 1 if win else 0
        longest = max(longest, present)
    return present, longest
