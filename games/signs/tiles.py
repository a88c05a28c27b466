"""The kinds of tile, read from `tiles.toml` and checked, and a tile as it lies on the map."""

import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from games.grid import STRAIGHT, Square, distances

Zone = Literal["town", "base", "mall", "woods"]
Area = Zone | Literal["upstairs"]  # the mall has two floors, which never join
Exits = tuple[Area | None, ...]  # where each side leads, in the order of STRAIGHT
Cell = Square  # counts tiles, where a square counts their ninths

ZONES: tuple[Zone, ...] = ("town", "base", "mall", "woods")
INDOORS, OUTDOORS = "#D", "ro"
HOMES = ("helipad", "square")  # by team
MOTOR_POOL = "motors"
FACINGS = ("south", "west", "north", "east")  # where a tile's bottom side points after each quarter turn
_MIDDLE, _BOTTOM = Square(0, 0), 2


class Tile(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    stack: Zone
    name: str
    title: str = ""
    shape: str = Field(pattern=r"^[#Dro~.]{3}/[#Dro~.][Dro][#Dro~.]/[#Dro~.]{3}$")  # untranslated
    count: int = Field(default=1, ge=0)
    holds: tuple[int, int, int] | None = None
    finds: tuple[str, ...] = ()
    opens: Area | None = None
    lair: bool = False
    enhanced: bool = False

    @property
    def zone(self) -> Zone:
        """An entrance is drawn with the town, but belongs to the zone that it opens."""
        return self.stack if self.opens is None or self.opens == "upstairs" else self.opens

    @property
    def needed(self) -> bool:
        return bool(self.finds or self.lair or self.opens)

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        ground, ways = layout(self.shape, 0), inner_ways(self.shape, 0)
        if len(distances([_MIDDLE], ways.__getitem__)) < len(ways):
            raise ValueError(f"Part of the {self.name} cannot be reached.")
        rooms = sum(mark in INDOORS for mark in ground.values())
        if self.finds and not rooms:
            raise ValueError(f"There is no building to search in the {self.name}.")
        zombies, hearts, bullets = self.holds or (0, 0, 0)
        if max(zombies / (2 if self.zone == "woods" else 1), hearts + bullets) > (rooms or len(ways)):
            raise ValueError(f"There is no room for all that the {self.name} holds.")
        return self


class Laid(NamedTuple):
    kind: str
    cell: Cell
    turns: int = 0  # quarter turns clockwise
    upstairs: bool = False

    @property
    def tile(self) -> Tile:
        return TILES[self.kind]

    @property
    def centre(self) -> Square:
        return centre_of(self.cell)

    @property
    def exits(self) -> Exits:
        return _exits(self.kind, self.turns, self.upstairs)

    @property
    def duct(self) -> Square | None:
        """A mall store's air duct is in a back corner."""
        store = self.tile.zone == "mall" and self.tile.shape.startswith("#")
        return self.centre.shifted(*_turned(Square(-1, 1), self.turns)) if store else None


def cell_of(square: Square) -> Cell:
    return Square(square.column // 3, square.row // 3)


@lru_cache(maxsize=256)
def centre_of(cell: Cell) -> Square:
    return Square(3 * cell.column + 1, 3 * cell.row + 1)


@lru_cache(maxsize=128)
def layout(shape: str, turns: int) -> dict[Square, str]:
    """Each square's mark, by its offset from the centre."""
    return {
        _turned(Square(column - 1, 1 - row), turns): mark
        for row, marks in enumerate(shape.split("/"))
        for column, mark in enumerate(marks)
    }


@lru_cache(maxsize=128)
def inner_ways(shape: str, turns: int) -> dict[Square, list[Square]]:
    """The steps within a tile. Only a door square joins indoors to outdoors."""
    ground = {at: mark for at, mark in layout(shape, turns).items() if mark in INDOORS + OUTDOORS}

    def joined(one: str, other: str) -> bool:
        return (one in INDOORS) == (other in INDOORS) or "D" in (one, other)

    return {
        here: [to for step in STRAIGHT if (to := here.shifted(*step)) in ground and joined(mark, ground[to])]
        for here, mark in ground.items()
    }


def _turned(offset: Square, turns: int) -> Square:
    for _ in range(turns):
        offset = Square(offset.row, -offset.column)
    return offset


@lru_cache(maxsize=1024)
def _exits(kind: str, turns: int, upstairs: bool) -> Exits:
    tile = TILES[kind]
    own: Area = "upstairs" if upstairs else tile.stack
    ground = layout(tile.shape, turns)
    areas = [own if (side - turns) % 4 == _BOTTOM else tile.opens or own for side in range(4)]
    return tuple(
        areas[side] if ground[Square(*way)] in OUTDOORS else None for side, way in enumerate(STRAIGHT)
    )


def read_tiles(text: str) -> dict[str, Tile]:
    stacks = tomllib.loads(text)
    shapes = stacks.pop("shapes")
    return {
        kind: Tile.model_validate({**entry, "stack": stack, "shape": shapes.get(entry.get("shape"))})
        for stack, entries in stacks.items()
        for kind, entry in entries.items()
    }


TILES = read_tiles(files("games.signs").joinpath("tiles.toml").read_text(encoding="utf-8"))
