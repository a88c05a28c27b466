"""Paths and lines of fire, against references that share no code with the engine."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.survival.ground import MAPS, Map, each, ring_of
from games.survival.tactics import cover, reach
from tests.survival.scenes import scene

SIZE = 6
CELLS = list(product(range(SIZE), repeat=2))


class Maze:
    """A random map, kept as plain sets of (column, row)."""

    def __init__(self, seed):
        rng = Random(seed)
        self.marks = {cell: rng.choice("......~#") for cell in CELLS}
        self.marks |= zip(rng.sample(CELLS, 5), "ab12v", strict=True)
        pairs = [
            ((x, y), other) for x, y in CELLS for other in ((x + 1, y), (x, y + 1)) if other in self.marks
        ]
        self.walls = {frozenset(pair) for pair in pairs if rng.random() < 0.15}
        lines = []
        for y in reversed(range(SIZE)):
            lines.append(
                "".join(self.marks[x, y] + " |"[self.wall((x, y), (x + 1, y))] for x in range(SIZE))[:-1]
            )
            lines.append(" ".join(" -"[self.wall((x, y), (x, y - 1))] for x in range(SIZE)))
        self.position = scene("\n".join(lines).rstrip(" \n"))
        self.at = {mark: cell for cell, mark in self.marks.items()}

    def wall(self, cell, other):
        return frozenset((cell, other)) in self.walls

    def step(self, cell, other):
        across, up = abs(cell[0] - other[0]), abs(cell[1] - other[1])
        if "#" in (self.marks[cell], self.marks[other]) or max(across, up) != 1:
            return False
        if across + up == 1:
            return not self.wall(cell, other)
        corners = (cell[0], other[1]), (other[0], cell[1])
        return any(self.step(cell, corner) and self.step(corner, other) for corner in corners)

    def walks(self, path, steps, barred, foes):
        """Every legal path, one by one."""
        yield path
        here = path[-1]
        stopped = self.marks[here] in "~v" or any(self.step(here, self.at[foe]) for foe in foes)
        if steps and not (stopped and len(path) > 1):
            for cell in CELLS:
                if cell not in path and self.marks[cell] not in barred and self.step(here, cell):
                    yield from self.walks([*path, cell], steps - 1, barred, foes)


def number(cell):
    return cell[0] + SIZE * cell[1]


def cell_of(square):
    return square % SIZE, square // SIZE


def crossed(start, end):
    """The cells under points along the line, closer than any cell's share of it and never on a border."""
    samples = 2 * max(1, abs(end[0] - start[0])) * max(1, abs(end[1] - start[1]))
    times = [Fraction(2 * n + 1, 2 * samples) for n in range(samples)]
    points = (tuple(round(a + (b - a) * time) for a, b in zip(start, end, strict=True)) for time in times)
    return list(dict.fromkeys(points))


@given(st.integers(0, 10**6))
@pytest.mark.parametrize(("tag", "barred", "foes"), [("a", "12", "12"), ("1", "abv", "ab")])
def test_a_move_reaches_what_trying_every_path_reaches(tag, barred, foes, seed):
    maze = Maze(seed)
    walks = [
        walk for walk in maze.walks([maze.at[tag]], 4, barred, foes) if maze.marks[walk[-1]] not in "ab12"
    ]
    found = reach(maze.position, maze.position.find(tag))
    assert set(each(found.ends)) == {number(walk[-1]) for walk in walks}
    for end in each(found.ends):
        path = [cell_of(square) for square in maze.position.ground.path(found.rings, end)]
        assert path in walks
        assert len(path) == min(len(walk) for walk in walks if walk[-1] == path[-1])


@given(st.integers(0, 10**6))
def test_distances_match_relaxing_every_step(seed):
    maze = Maze(seed)
    steps = [pair for pair in product(CELLS, repeat=2) if maze.step(*pair)]
    best = dict.fromkeys(CELLS, 999) | {maze.at["a"]: 0}
    for _, (here, there) in product(CELLS, steps):
        best[there] = min(best[there], best[here] + 1)
    rings = maze.position.ground.rings(1 << number(maze.at["a"]))
    assert {cell: ring_of(rings, 1 << number(cell)) for cell in CELLS} == best


@given(st.integers(0, 10**6))
def test_line_of_fire_matches_sampling_the_line(seed):
    maze = Maze(seed)
    for start, end in product([maze.at["a"], maze.at["1"]], CELLS):
        if start != end:
            cells = crossed(start, end)
            clear = all(maze.step(*pair) for pair in pairwise(cells))
            clear = clear and all(maze.marks[cell] in ".~" for cell in cells[1:-1])
            expected = int(any(maze.marks[cell] == "~" for cell in cells[1:])) if clear else None
            assert cover(maze.position, number(start), number(end)) == expected
            assert (cover(maze.position, number(end), number(start)) is None) == (expected is None)


def test_there_are_two_maps_indoors_and_two_out():
    assert sorted(each.indoors for each in MAPS.values()) == [False, False, True, True]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [("*", ".", "12 blood spots"), ("~", "@", "not a row"), (". # .|. E", ". # .|. E .", "not a row")],
)
def test_a_faulty_map_is_refused_on_load(old, new, reason):
    with pytest.raises(ValueError, match=reason):
        Map("Faulty", True, MAPS["manor"].picture.replace(old, new, 1))


def test_a_map_with_a_sealed_room_is_refused_on_load():
    with pytest.raises(ValueError, match="cannot be reached"):
        replace(MAPS["camp"], picture=MAPS["camp"].picture.replace(":", "|", 1).replace("=", "-", 1))
