"""Times Survival's enemy turn, hint and picture: `python -m benchmarks.survival`."""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

from games import GAMES, Turn
from games.dice import Dice
from games.survival import turns
from games.survival.position import Phase
from rendering import render
from rendering.boards.survival.camera import close_up

GAME = GAMES["survival"]
SETUPS: dict[str, tuple[int, dict[str, object]]] = {
    "default": (50, {}),
    "nightmare, crowd 8, two maps": (10, {"difficulty": "nightmare", "crowd": 8, "two_maps": True}),
}


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def measure(games: int, options: dict[str, object]) -> dict[str, list[float]]:
    """The enemy plays a turn from every position of the team's Hunting phase in games at `hard`."""
    times: dict[str, list[float]] = defaultdict(list)
    for seed in map(str, range(games)):
        state, rng = GAME.new(1, seed, options), Random(seed)
        while not state.outcome:
            view = GAME.view(state, 0)
            choose = partial(GAME.choose, view, GAME.moves(state, 0), "hard", rng)
            times["hint"].append(milliseconds(choose))
            if state.position.phase is Phase.HUNTING:
                turn = Turn(Dice(seed, state.dice_used), 1)
                times["enemy turn"].append(milliseconds(partial(turns.end_turn, state.position, turn)))
            if state.step % 10 == 0:
                times["picture"].append(milliseconds(partial(render, view)))
                if state.position.phase is Phase.HUNTING and close_up(state.position):
                    times["close-up"].append(milliseconds(partial(render, view, "fight")))
            state, _events = GAME.play(state, 0, choose())
    return times


if __name__ == "__main__":
    for name, setup in SETUPS.items():
        print(name)
        for task, times in sorted(measure(*setup).items()):
            median, worst = statistics.median(times), statistics.quantiles(times, n=100)[98]
            print(f"  {task}: median {median:.1f} ms, 99th percentile {worst:.1f} ms, of {len(times)}")
