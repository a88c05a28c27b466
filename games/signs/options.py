"""What a table may choose, and the rules that those choices come to."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from games.grid import Grid
from games.records import Options
from games.signs.tiles import ZONES, Zone

MOST_PAWNS = 6  # a side


@dataclass(frozen=True, slots=True)
class ResolvedOptions:
    """The options with the preset filled in. A position keeps them, as its `rules`."""

    zones: tuple[Zone, ...]
    pawns: int
    item_rolls: bool
    master_rolls: bool
    face_down: bool
    handicap: bool
    computers: tuple[int, ...]

    @property
    def board(self) -> Grid:
        """In tiles. The town alone needs only the letters a to x."""
        return Grid(8, 8) if self.zones == ("town",) else Grid(14, 14)

    @property
    def squares(self) -> Grid:
        return Grid(3 * self.board.columns, 3 * self.board.rows)

    @property
    def packs(self) -> int:
        """Sets of the ordinary cards. With too few, the deal alone would hand out most quest items."""
        return max(2, len(self.zones), (self.pawns + 1) // 2)

    @property
    def last_round(self) -> int:
        return 40 if self.zones == ("town",) else 60


class SignsOptions(Options):
    """A part that is None follows the preset."""

    preset: Literal["quick", "full"] = "quick"
    pawns: int | None = Field(default=None, ge=1, le=MOST_PAWNS)
    base: bool | None = None
    mall: bool | None = None
    woods: bool | None = None
    item_rolls: bool | None = None
    master_rolls: bool | None = None
    handicap: bool | None = None  # a house rule: over long distances, beguiling beats Aid
    face_down: bool = False
    # The lobby reads the next two, and writes the two after.
    side: Literal["swat", "cultists"] = "swat"  # the people's, if none plays against another
    each: int = Field(default=1, ge=1, le=MOST_PAWNS)  # the most pawns that one person runs
    crew: tuple[int, ...] = Field(default=(), max_length=2 * MOST_PAWNS)  # each pawn's seat, in turn order
    computers: tuple[int, ...] = ()  # seats whose turns are summed up, rather than told move by move

    def has(self, part: str) -> bool:
        chosen: bool | None = getattr(self, part)
        return self.preset == "full" if chosen is None else chosen

    @property
    def rules(self) -> ResolvedOptions:
        return ResolvedOptions(
            tuple(zone for zone in ZONES if zone == "town" or self.has(zone)),
            self.pawns or (MOST_PAWNS if self.preset == "full" else 2),
            self.has("item_rolls"),
            self.has("master_rolls"),
            self.face_down,
            self.has("handicap"),
            self.computers,
        )
