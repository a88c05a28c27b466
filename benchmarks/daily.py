"""A year of daily missions: how many seeds each takes to find, and whether each can then be won.

The win is checked afresh, by playing the computer's moves on a save that is dumped and loaded at every move.
"""

import argparse
import time
from collections import defaultdict
from datetime import date
from random import Random
from statistics import median

from games import GAMES
from games.daily import MOST_TRIALS, Trial
from games.i18n import tr
from games.twists import TWISTS, twist_of

FORTNIGHT = 14


def found(day: int) -> tuple[Trial, int, int]:
    """With its par, and how many seeds it took."""
    twist = twist_of(day)
    options = GAMES[twist.game].options(twist.options).model_dump(mode="json")
    for number in range(1, MOST_TRIALS + 1):
        if par := (trial := Trial(twist.game, options, f"{day} {number}")).par():
            return trial, par, number
    raise SystemExit(f"No seed wins {twist.code} on {date.fromordinal(day)}")


def is_won(trial: Trial, par: int) -> bool:
    game, rng = GAMES[trial.game], Random(f"players {trial.seed}")
    state = game.new(1, trial.seed, trial.options)
    while not state.outcome:
        seat = rng.choice(game.to_move(state))
        move = game.choose(game.view(state, seat), game.moves(state, seat), "normal", rng)
        state = game.load(game.dump(game.play(state, seat, move)[0]))
    report = game.report(state)
    return report is not None and (report.won, report.turns) == (True, par)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=365)
    first = date(2027, 1, 1).toordinal()
    days = range(first, first + parser.parse_args().days)
    seeds, pars, seconds, won = defaultdict(list), defaultdict(list), [], 0
    for day in days:
        began = time.process_time()
        trial, par, count = found(day)
        seconds.append(time.process_time() - began)
        seeds[twist_of(day).code].append(count)
        pars[twist_of(day).code].append(par)
        won += is_won(trial, par)
    print("| Twist | Game | Seeds won | Median par |\n|---|---|---|---|")
    for code, counts in seeds.items():
        twist = TWISTS[code]
        print(
            f"| {tr(twist.name)} | {twist.game} | {len(counts) / sum(counts):.0%} | {median(pars[code]):.0f} |"
        )
    repeats = sum(twist_of(day) in map(twist_of, range(day + 1, day + FORTNIGHT)) for day in days)
    print(f"Won again: {won} of {len(days)}. Twists repeated within a fortnight: {repeats}.")
    print(
        f"Most seeds: {max(map(max, seeds.values()))}. CPU: median {median(seconds):.2f} s, most {max(seconds):.1f} s."
    )


if __name__ == "__main__":
    main()
