"""Drawing plus PNG encoding for every game, against the Pillow boards of `discord-games` in the same run."""

import statistics
import sys
import time
from collections.abc import Callable
from io import BytesIO
from random import Random
from typing import Any

from discord_games import Twenty48, Wordle, battleship
from PIL import Image

from games import GAMES, View
from rendering import layers, render


def cost(draw: Callable[[], bytes]) -> tuple[float, float, int]:
    """Milliseconds of CPU, the same for each megapixel, and bytes."""
    start = time.thread_time()
    png = draw()
    spent = 1000 * (time.thread_time() - start)
    width, height = Image.open(BytesIO(png)).size
    return spent, spent * 1e6 / (width * height), len(png)


def rivals() -> dict[str, Callable[[], bytes]]:
    """Each in mid-game, and called without its thread pool."""
    tiles, words, sea = Twenty48(render_image=True), Wordle("brain"), battleship.Board(None)
    tiles.board = [[2, 4, 8, 0], [0, 16, 32, 2], [0, 0, 64, 4], [2, 0, 128, 8]]
    for guess in ("grave", "night", "train"):
        words.parse_guess(guess)
    return {
        "2048": lambda: Twenty48.render_image.__wrapped__(tiles).fp.read(),
        "Wordle": lambda: Wordle.render_image.__wrapped__(words).getvalue(),
        "Battleship": lambda: battleship.Board.to_image.__wrapped__(sea).read(),
    }


def views(name: str, seed: int) -> list[View[Any]]:
    """Every position of one game between easy computers, up to 150."""
    game, rng = GAMES[name], Random(seed)
    state, seen = game.new(seed=str(seed)), []
    while len(seen := [*seen, game.view(state, None)]) < 150 and not state.outcome:
        seat = rng.choice(game.to_move(state))
        state, _ = game.play(
            state, seat, game.choose(game.view(state, seat), game.moves(state, seat), "easy", rng)
        )
    return seen


def from_nothing(view: View[Any]) -> bytes:
    """As the first board after a start is drawn, but for its sprites."""
    layers.SEEN.forget()
    return render(view).png


def main() -> None:
    """The fastest rival is drawn between every two of our pictures, so that a busy moment slows both."""
    theirs = {name: statistics.median(cost(draw)[1] for _ in range(30)) for name, draw in rivals().items()}
    print("discord-games, ms a megapixel:", ", ".join(f"{name} {each:.1f}" for name, each in theirs.items()))
    fastest = rivals()[min(theirs, key=theirs.__getitem__)]
    print(
        "| Game | Median ms | ms a megapixel | Times as fast | With no band kept | Largest KB |\n|---|---|---|---|---|---|"
    )
    for name in sys.argv[1:] or GAMES:
        for view in views(name, 0):  # another game warms the sprites; each timed position is new
            render(view)
        timed = [view for seed in (1, 2, 3) for view in views(name, seed)]
        costs = [(*cost(lambda view=view: render(view).png), cost(fastest)[1]) for view in timed]
        spent, rate, _, rival = map(statistics.median, zip(*costs, strict=True))
        afresh = [(cost(lambda view=view: from_nothing(view))[1], cost(fastest)[1]) for view in timed[::5]]
        whole, its_rival = map(statistics.median, zip(*afresh, strict=True))
        print(
            f"| `{name}` | {spent:.1f} | {rate:.1f} | {rival / rate:.1f} | {its_rival / whole:.1f} | {max(each[2] for each in costs) / 1000:.0f} |"
        )


if __name__ == "__main__":
    main()
