"""Signs of the Apocalypse: how games between `hard` teams end, and what a turn and a picture cost."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Mapping
from random import Random

from games import GAMES
from games.signs.events import VICTORIES
from games.signs.position import TEAMS
from rendering import render

GAME = GAMES["signs"]
FULL_MAP = 80  # tiles on the table


def measure(label: str, options: Mapping[str, object], games: int) -> None:
    rounds, turns, winners, at_master, complete = [], [], Counter[str](), 0, 0
    costs: dict[str, list[float]] = defaultdict(list)
    for number in range(games):
        state, rng = GAME.new(2, f"0/{number}", options), Random(number)
        spent: dict[tuple[int, int], float] = defaultdict(float)
        while not state.outcome:
            before, started = state.position, time.process_time()
            seat = GAME.to_move(state)[0]
            state, _ = GAME.play(
                state, seat, GAME.choose(GAME.view(state, seat), GAME.moves(state, seat), "hard", rng)
            )
            if len(before.tiles) >= FULL_MAP:
                spent[before.round, before.go.pawn] += time.process_time() - started
        last = state.position
        rounds.append(last.round)
        turns.append((last.round - 1) * len(last.pawns) + last.go.pawn + 1)
        winners[TEAMS[state.outcome.winners[0]] if state.outcome.winners else "drawn"] += 1
        at_master += any(victory.matches(state.outcome.reason) for victory in VICTORIES)
        complete += not last.stack
        costs["a pawn's turn on the full map"] += spent.values()
        for focus, name in (("", "the board"), ("map", "the whole map")) if number < 10 else ():
            render(GAME.view(state, None), focus)
            started = time.process_time()
            render(GAME.view(state, None), focus)
            costs[f"drawing {name} again"].append(time.process_time() - started)
    print(f"{label}: {games} games")
    print(f"  {at_master / games:.1%} end at the Master, and {complete / games:.0%} use up the tiles")
    print("  wins:", ", ".join(f"{name} {count / games:.1%}" for name, count in sorted(winners.items())))
    for unit, lengths in (("rounds", rounds), ("turns", turns)):
        print(f"  {unit}: median {statistics.median(lengths):g}, from {min(lengths)} to {max(lengths)}")
    for name, seconds in costs.items():
        if seconds:
            ranked = sorted(1000 * each for each in seconds)
            median, most, worst = ranked[len(ranked) // 2], ranked[len(ranked) * 99 // 100], ranked[-1]
            print(f"  {name}, ms of CPU: median {median:.0f}, 99% under {most:.0f}, worst {worst:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", type=int, default=300, help="games of quick with 4 pawns (300)")
    parser.add_argument("--others", type=int, default=50, help="games of each other kind (50)")
    args = parser.parse_args()
    measure("quick, 4 pawns", {}, max(1, args.quick))
    measure("quick, 12 pawns", {"pawns": 6}, max(1, args.others))
    measure("full, 4 pawns", {"preset": "full", "pawns": 2}, max(1, args.others))
    measure("full, 12 pawns", {"preset": "full"}, max(1, args.others))
    measure("full, 12 pawns, no handicap", {"preset": "full", "handicap": False}, max(1, args.others))


if __name__ == "__main__":
    main()
