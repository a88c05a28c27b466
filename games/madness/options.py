"""A match's options, which include those of our minigames."""

from typing import Any

from pydantic import Field, PositiveInt, field_validator

from games.madness import refusals
from games.madness.deathrows import DeathrowsOptions
from games.madness.getaway import GetAwayOptions
from games.madness.limbs import LimbsOptions
from games.madness.minigames import MINIGAMES
from games.madness.onemore import OneMoreOptions
from games.madness.walking import WalkingOptions
from games.madness.zombiemania import ZombiemaniaOptions
from games.records import Options

DEFAULT_COUNT = 3


def _newest_rules(options: dict[str, Any]) -> dict[str, int]:
    """A plug-in that was not picked is left out, so that installing it changes no match."""
    versions = {name: MINIGAMES[name].rules_version for name in (*MINIGAMES.ours, *options.get("games", ()))}
    return {name: version for name, version in versions.items() if version > 1}


class MadnessOptions(
    ZombiemaniaOptions, LimbsOptions, GetAwayOptions, WalkingOptions, DeathrowsOptions, OneMoreOptions
):
    games: tuple[str, ...] = ()  # none: any of ours but The Walking Dead, which runs long
    count: int | None = Field(default=None, ge=1, le=len(MINIGAMES.ours))  # how many to draw from those
    equal_victims: bool = False
    hobby_gamer: bool = False
    twice: bool = False
    # For tournaments:
    roll_call: bool = False  # nothing starts until both say that they are there
    fair_seats: bool = False  # the games that the seat decides are played twice
    sudden_death: bool = False  # a drawn match goes to one more minigame
    # The version of each minigame's rules, where that is past the first.
    minigame_rules: dict[str, PositiveInt] = Field(default_factory=_newest_rules)

    @field_validator("games", mode="before")
    @classmethod
    def _known(cls, games: object) -> object:
        names = games.replace(",", " ").split() if isinstance(games, str) else games
        if not isinstance(names, list | tuple):
            return games
        if unknown := [name for name in map(str, names) if name.lower() not in MINIGAMES]:
            raise ValueError(refusals.NO_SUCH_MINIGAME(name=unknown[0]))
        return tuple(dict.fromkeys(name.lower() for name in names))

    @property
    def drawn_at_random(self) -> int:
        """How many minigames the dice pick. It is 0 if all of `games` are played, in that order."""
        if self.games and not self.count:
            return 0
        return min(self.count or DEFAULT_COUNT, len(self.games or MINIGAMES.ours))

    def rules_of(self, minigame: str) -> int:
        return self.minigame_rules.get(minigame, 1)

    def options_of(self, minigame: str) -> Options:
        """A match has no place for a plug-in's own options, so that plays with its defaults."""
        game = MINIGAMES[minigame]
        if issubclass(MadnessOptions, game.options_type):
            return self
        defaults: Options = game.options(rules_version=self.rules_of(minigame))
        return defaults
