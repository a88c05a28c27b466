"""Rosters of monsters, read from TOML and checked. The zombies serve more than one variant."""

import tomllib
from importlib.resources import files

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from games.dials import Click, Monster, Rank


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    points: int = Field(gt=0)
    range: int = Field(default=0, ge=0)
    dial: list[str] = Field(min_length=1)


def read_roster(text: str) -> dict[str, Monster]:
    """Read tables named `[Kind.rank]` into monsters by key."""
    kinds = TypeAdapter(dict[str, dict[Rank, _Entry]]).validate_python(tomllib.loads(text))
    monsters = [
        Monster(kind, rank, entry.points, tuple(map(Click.parse, entry.dial)), entry.range)
        for kind, ranks in kinds.items()
        for rank, entry in ranks.items()
    ]
    for monster in monsters:
        if monster.dial[0].hourglass:
            raise ValueError(f"{monster.name} starts on an hourglass.")
    return {monster.key: monster for monster in monsters}


ZOMBIES = read_roster(files("games").joinpath("zombies.toml").read_text(encoding="utf-8"))
ZOMBIE_KINDS = tuple(dict.fromkeys(zombie.kind for zombie in ZOMBIES.values()))
