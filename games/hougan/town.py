"""The map: zones on a grid, laid out from a plan and the seed."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from importlib.resources import files
from typing import Self

from pydantic import BaseModel, ConfigDict, PositiveInt, model_validator

from games.dice import Dice
from games.grid import Grid, Square, distances


class Ground(StrEnum):
    OPEN = "."
    WATER = "~"
    COVER = "#"
    POINT = "*"
    LAIR = "Z"  # the Zombie Starting Zone of the author's rules
    LANDING = "H"


@dataclass(frozen=True)
class Town:
    grid: Grid
    grounds: str  # a `Ground` for each zone, in board order
    names: tuple[str, ...]  # likewise; water and landing zones have none
    lairs: tuple[Square, ...]
    landings: tuple[Square, ...]  # by seat

    def ground(self, zone: Square) -> Ground:
        return Ground(self.grounds[zone.row * self.grid.columns + zone.column])

    def name(self, zone: Square) -> str:
        """As it is saved and typed. Show it with `tr`."""
        return self.names[zone.row * self.grid.columns + zone.column]

    def named(self, name: str) -> Square:
        return self.grid.squares()[self.names.index(name)]

    def zones(self, ground: Ground) -> list[Square]:
        return [zone for zone, mark in zip(self.grid.squares(), self.grounds, strict=True) if mark == ground]

    @property
    def points(self) -> list[Square]:
        return self.zones(Ground.POINT)

    @cached_property
    def beside(self) -> dict[Square, tuple[Square, ...]]:
        """Each zone of dry land, with those that share a side with it."""
        land = [zone for zone in self.grid.squares() if self.ground(zone) is not Ground.WATER]
        return {zone: tuple(other for other in land if span(zone, other) == 1) for zone in land}

    @cached_property
    def steps(self) -> dict[Square, dict[Square, int]]:
        """The walk from any zone to any other. A walk may start or end at a lair, but not cross one."""

        def walks(start: Square) -> dict[Square, int]:
            return distances(
                [start], lambda at: self.beside[at] if at == start or at not in self.lairs else ()
            )

        return {zone: walks(zone) for zone in self.beside}


def span(zone: Square, other: Square) -> int:
    """Zones apart as a bullet or an aircraft goes: over anything, but not diagonally."""
    return abs(zone.column - other.column) + abs(zone.row - other.row)


def zone_order(zone: Square) -> tuple[int, int]:
    """The last tie-break: a1, b1 and on, row by row."""
    return zone.row, zone.column


def label(zone: Square) -> str:
    """A zone as the map shows it: B2."""
    return str(zone).upper()


class Plan(BaseModel):
    model_config = ConfigDict(extra="forbid")

    water: PositiveInt
    cover: PositiveInt
    points: PositiveInt
    picture: str

    @property
    def rows(self) -> list[str]:
        return self.picture.split()[::-1]

    @property
    def lairs(self) -> int:
        return sum(map(str.isdigit, self.picture))

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if len(set(map(len, self.rows))) != 1:
            raise ValueError("A plan's rows must be equally long.")
        wanted = "123456789"[: self.lairs] + "AaBbCcDd"[: 2 * self.lairs]
        if sorted("".join(self.rows).replace(".", "")) != sorted(wanted):
            raise ValueError(f"This plan must mark each of {wanted} once, and nothing else.")
        return self


class Atlas(BaseModel):
    plans: list[Plan]
    names: dict[str, list[str]]

    @model_validator(mode="after")
    def _names_are_distinct_words(self) -> Self:
        names = [name for kind in self.names.values() for name in kind]
        if len(set(names)) < len(names) or not all(map(str.isalpha, names)):
            raise ValueError("Each zone's name must be one word, used once.")
        return self

    def kind_of(self, name: str) -> str:
        return next(kind for kind, names in self.names.items() if name in names)

    def names_for(self, ground: Ground) -> list[str]:
        kinds = ("park", "homes", "shops") if ground is Ground.OPEN else (ground.name.lower(),)
        return [name for kind in kinds for name in self.names.get(kind, ())]


ATLAS = Atlas.model_validate(tomllib.loads(files(__package__).joinpath("towns.toml").read_text("utf-8")))


def survey(seats: int, lair_count: int, dice: Dice) -> tuple[Town, tuple[Square, ...]]:
    """A town, and the zone where each seat's second squad lands."""
    plan = next(plan for plan in ATLAS.plans if plan.lairs >= lair_count)
    mirror = dice.pick((1, -1))
    grid = Grid(len(plan.rows[0]), len(plan.rows))
    marked = {plan.rows[zone.row][::mirror][zone.column]: zone for zone in grid.squares()}
    lairs, landings, seconds = (
        tuple(marked[mark] for mark in marks)
        for marks in ("123456789"[:lair_count], "ABCD"[:seats], "abcd"[:seats])
    )
    grounds = dict.fromkeys(lairs, Ground.LAIR) | dict.fromkeys(landings, Ground.LANDING)
    free = [zone for zone in dice.shuffled(grid.squares()) if zone not in (*grounds, *seconds)]
    grounds |= dict.fromkeys(_flood(grid, free, lairs, plan.water), Ground.WATER)
    inland = [zone for zone in free if all(span(zone, end) > 1 for end in (*lairs, *landings))]
    for ground, count, zones in ((Ground.POINT, plan.points, inland), (Ground.COVER, plan.cover, free)):
        grounds |= dict.fromkeys(_spread([zone for zone in zones if zone not in grounds], count), ground)
    laid = [grounds.get(zone, Ground.OPEN) for zone in grid.squares()]
    unused = {ground: iter(dice.shuffled(ATLAS.names_for(ground))) for ground in Ground}
    names = tuple(next(unused[ground], "") for ground in laid)
    return Town(grid, "".join(laid), names, lairs, landings), seconds


def _flood(grid: Grid, zones: list[Square], lairs: Collection[Square], count: int) -> list[Square]:
    """Zones for water that leave two routes between any two others, and one that crosses no lair."""
    around = {zone: tuple(grid.neighbours(zone)) for zone in grid.squares()}

    def joined(*closed: Square) -> bool:
        land = around.keys() - closed
        return len(distances([min(land)], lambda at: filter(land.__contains__, around[at]))) == len(land)

    water: list[Square] = []
    for zone in zones:
        if joined(*water, zone, *lairs) and all(joined(*water, zone, choke) for choke in around):
            water.append(zone)
        if len(water) == count:
            break
    return water


def _spread(zones: list[Square], count: int) -> list[Square]:
    """That many of the zones, apart from each other where there is room."""
    apart: list[Square] = []
    for zone in zones:
        if all(span(zone, other) > 1 for other in apart):
            apart.append(zone)
    return list(dict.fromkeys(apart + zones))[:count]
