"""How zombies move and line up in The Walking Dead. The game and the computer's search share this.

Zombie `3 * type + colour` stands on `layout[3 * type + colour]`. Types 0 and 1 belong to those seats.
"""

from collections.abc import Iterator
from itertools import permutations

from games.grid import Grid, Square, lines

GRID = Grid(5, 5)
COLOURS = "YBR"

Layout = tuple[Square, ...]
Step = tuple[Square, Square]

# Ruling: the author's rules print B2 twice, and the bottom left one is B3.
_START = """
    R1 .  B2 .  Y3
    .  .  .  .  .
    Y2 .  R3 .  B1
    .  .  .  .  .
    B3 .  Y1 .  R2
"""
_PLACES = {
    label: Square(column, row)
    for row, text in enumerate(reversed(_START.strip().splitlines()))
    for column, label in enumerate(text.split())
}
START: Layout = tuple(_PLACES[f"{colour}{kind}"] for kind in "123" for colour in COLOURS)
LINES = frozenset(order for line in lines(GRID, 3) for order in permutations(line))
_BESIDE = {square: tuple(GRID.neighbours(square)) for square in GRID.squares()}


def of_type(layout: Layout, zombie: int) -> Layout:
    return layout[zombie - zombie % 3 : zombie - zombie % 3 + 3]


def of_colour(layout: Layout, zombie: int) -> Layout:
    return layout[zombie % 3 :: 3]


def stuck(layout: Layout, zombie: int) -> bool:
    """Beside one of its own type. One step always parts the two, so after the limit it cannot move."""
    return any(mate in _BESIDE[layout[zombie]] for mate in of_type(layout, zombie))


def steps(layout: Layout, last: Step | None, *, sticky: bool) -> Iterator[tuple[int, Square]]:
    """Each zombie that may move, with each square that it may move to."""
    for zombie, here in enumerate(layout):
        if not (sticky and stuck(layout, zombie)):
            for there in _BESIDE[here]:
                if there not in layout and (there, here) != last:
                    yield zombie, there


def winner(layout: Layout, zombie: int, mover: int) -> int | None:
    """Who has won, now that `mover` has moved that zombie. A colour's line beats the opponent's type."""
    if of_colour(layout, zombie) in LINES:
        return mover
    return zombie // 3 if zombie < 6 and of_type(layout, zombie) in LINES else None
