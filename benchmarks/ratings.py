"""How well ratings put 20 people in order after 30 games each, as Spearman's rank correlation.

Each round pairs everybody at random. In the first rows, each person has a true rating, and games go by the
chances that those give. In the last, they play the arena's minigames, and differ in how often they move at
random in place of the computer's normal move.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import correlation, median

from games import GAMES, ratings
from games.arena import MINIGAMES
from games.ratings import Skill

PEOPLE, GAMES_EACH, AIM = 20, 30, 0.9
SPREADS = 100, 200, 300  # standard deviations of true ratings; 200 is the one that Elo took for chess
UNTIMED = [name for name in MINIGAMES if name != "limbs"]

FirstWins = Callable[[float, float, Random], bool]  # from two true strengths


def by_the_odds(first: float, second: float, rng: Random) -> bool:
    return rng.random() < 1 / (1 + 10 ** ((second - first) / 400))


def by_playing(first: float, second: float, rng: Random) -> bool:
    game = GAMES[rng.choice(UNTIMED)]
    state = game.new(2, str(rng.random()))
    while not state.outcome:
        seat = game.to_move(state)[0]
        moves, careful = game.moves(state, seat), rng.random() < (first, second)[seat]
        move = game.choose(game.view(state, seat), moves, "normal", rng) if careful else rng.choice(moves)
        state, _events = game.play(state, seat, move)
    return state.outcome.winners == (0,)


def agreement(
    strengths: Sequence[float], first_wins: FirstWins, rng: Random, games: int = GAMES_EACH
) -> float:
    skills = [Skill()] * len(strengths)
    for _ in range(games):
        order = rng.sample(range(len(strengths)), len(strengths))
        for one, other in zip(order[::2], order[1::2], strict=True):
            won = first_wins(strengths[one], strengths[other], rng)
            (skills[one],), (skills[other],) = ratings.after([[skills[one]], [skills[other]]], [won, not won])
    return correlation(_places(strengths), _places([skill.mu for skill in skills]))


def with_spread(spread: int, rng: Random) -> float:
    return agreement([rng.gauss(0, spread) for _ in range(PEOPLE)], by_the_odds, rng)


def with_minigames(rng: Random) -> float:
    return agreement([number / (PEOPLE - 1) for number in range(PEOPLE)], by_playing, rng)


def _places(values: Sequence[float]) -> list[int]:
    return [sorted(values).index(value) for value in values]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=200, help="for each row; the last has a tenth as many")
    seasons = parser.parse_args().seasons
    rows = {
        f"True ratings with a spread of {each}": (partial(with_spread, each), seasons) for each in SPREADS
    }
    rows["Real minigames, from always careless to never"] = with_minigames, max(1, seasons // 10)
    print(f"| Players | Seasons | Median | Lowest | At least {AIM} |\n|---|---|---|---|---|")
    for label, (season, count) in rows.items():
        found = [season(Random(seed)) for seed in range(count)]
        met = sum(each >= AIM for each in found) / count
        print(f"| {label} | {count} | {median(found):.2f} | {min(found):.2f} | {met:.0%} |")


if __name__ == "__main__":
    main()
