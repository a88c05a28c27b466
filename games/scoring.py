"""The limits that make season points hard to farm. A day runs from midnight UTC."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeVar

from games.dice import Dice
from games.victims import CAST, Victim

Who = TypeVar("Who")

PAIR_LIMIT = 5  # games a day between the same two people
SOLO_LIMIT = 3  # wins a day at one game
PARTY_LIMIT = 3  # party games a day
PARTY_FIELD = 5  # people who must play most of a party game's rounds
PRIZE_LIMIT = 5  # byes, forfeits and places a day, outside official tournaments
LARGEST_PRIZE = 3  # victims for each of those
UNPLAYED_LIMIT = 5  # victims that count from the pool of a match that the other side gave up
OFFICIAL_FIELD = 4  # entrants that make a host's tournament official
PLACE_PRIZES = (3, 2, 1)  # victims


def over_pair_limit(played_today: Mapping[Who, Collection[str]], person: Who, rivals: Iterable[Who]) -> bool:
    """`played_today` names the games that have counted for each person."""
    own = set(played_today.get(person, ()))
    return any(len(own.intersection(played_today.get(rival, ()))) >= PAIR_LIMIT for rival in rivals)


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
