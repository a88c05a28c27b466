"""CPU time and sizes in Zombie Horde, from an ordinary board to the largest."""

# untranslated: moves, and a report for the command line

import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from games import GAMES, State
from games.horde.battle import MOST_CREATURES
from games.horde.decklist import MOST_LINES
from games.horde.decks import check_deck
from games.horde.position import UNDO_DEPTH
from rendering import render

GAME = GAMES["horde"]
LORDS = "move library battlefield death-baron undead-warchief vengeful-dead bad-moon"


def milliseconds(work: Callable[[], object], times: int = 15) -> float:
    work()
    spans = []
    for _ in range(times):
        start = time.process_time()
        work()
        spans.append(time.process_time() - start)
    return 1000 * statistics.median(spans)


def before_combat(creatures: int) -> State[Any]:
    """Six survivors, and a full history to undo."""
    state = GAME.new(6, "benchmark", {"extra_turns": 1, "extra_life": 500})
    for move in (LORDS, f"token {creatures - 3}", *["gain 1"] * 15, "end", "counter all", "resolve wait"):
        state, _events = GAME.play(state, 0, move)
    return state


def long_ago(state: State[Any]) -> State[Any]:
    """Seat 1's report, then as many steps as the history holds, and its request to undo that report."""
    state, _events = GAME.play(state, 1, "gain 9999")
    for move in (["attack", "fog", "fight", "end", "counter all", "resolve wait"] * 3)[: UNDO_DEPTH - 1]:
        state, _events = GAME.play(state, 0, move)
    return GAME.play(state, 1, "undo")[0]


def round_trip(state: State[Any]) -> State[Any]:
    return GAME.load(GAME.dump(state))


def main() -> None:
    print(
        "Creatures | Attack, ms | Deepest undo, ms | Save and load, ms | Save, KB | Picture, ms | Picture, KB"
    )
    for creatures in (10, 300, MOST_CREATURES):
        state = before_combat(creatures)
        attack = partial(GAME.play, state, 0, "attack")
        undo = partial(GAME.play, long_ago(state), 0, "accept")
        state, _events = attack()
        draw = partial(render, GAME.view(state, None))
        saving = milliseconds(partial(round_trip, state)), len(GAME.dump(state)) / 1000
        figures = (
            milliseconds(attack),
            milliseconds(undo, 5),
            *saving,
            milliseconds(draw),
            len(draw().png) / 1000,
        )
        print(creatures, *(f"{figure:.1f}" for figure in figures), sep=" | ")
    for lines, ending in ((100, b""), (MOST_LINES, b""), (MOST_LINES, b" caf\xe9" * 30)):
        names = (f"1 Murderous Rider{'s' * (n % 17)} // End (ELD) 97".encode() for n in range(lines))
        deck = b"\n".join(name + ending for name in names)
        spent = milliseconds(partial(check_deck, deck), 3)
        print(f"A deck list of {lines} lines, {len(deck) // 1000} KB: {spent:.0f} ms")


if __name__ == "__main__":
    main()
