"""What a game is set up with. A difficulty is a set of defaults, and any option given overrides it."""

from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from games.records import Options
from games.survival import refusals
from games.survival.bestiary import (
    DECK_SIZE,
    DECKS,
    TEAMS,
    UnknownMonster,
    cost,
    deck_fault,
    lineup_named,
    team_fault,
)
from games.survival.ground import MAPS

BUILD = "build"  # as the team or the deck: open the builder
USUAL_POINTS, MOST_POINTS = 200, 300
USUAL_CROWD = 4

Difficulty = Literal["gentle", "normal", "grim", "nightmare"]
Exit = Literal["kills", "points", "victims"]
Subplot = Literal["none", "minions", "fog"]
TickingClock = Literal["none", "dawn", "midnight"]
EnemyDice = Literal["d8", "2d6"]

DIFFICULTIES: dict[Difficulty, dict[str, object]] = {
    "gentle": {"deck": "shamble", "healing": True, "escape": True},
    "normal": {},
    "grim": {"tougher": 2, "scatter": True, "subplot": "minions", "healing": True, "clock": "midnight"},
    "nightmare": {"points": 300, "crowd": 6, "unique": True, "transformation": True, "subplot": "minions"},
}

# The choices that simulations find no easier than the default. Points are a poor guide to that.
WEAK_TEAMS, STRONG_DECKS, HARD_MAPS = ("strays", "pair"), ("sabbath", "moon"), ("graveyard",)
_CHALLENGES = ("tougher", "extra", "crowd", "scatter", "unique", "transformation", "two_maps", "team_minions")


class SurvivalOptions(Options):
    difficulty: Difficulty = "normal"
    team: str = Field(default="", max_length=300)  # a ready-made team, a list of monsters, or BUILD
    points: int | None = Field(default=None, ge=100, le=MOST_POINTS)
    deck: str = Field(default="horde", max_length=400)
    map: str = "random"
    subplot: Subplot = "none"
    clock: TickingClock = "none"
    transformation: bool = False
    healing: bool = False
    escape: bool = False
    exit: Exit = "kills"
    exit_at: int | None = Field(default=None, ge=0, le=1000)
    campaign: bool = False
    tougher: int = Field(default=0, ge=0, le=DECK_SIZE)
    extra: int = Field(default=0, ge=0, le=DECK_SIZE)
    crowd: int = Field(default=USUAL_CROWD, ge=USUAL_CROWD, le=8)
    scatter: bool = False
    unique: bool = False
    two_maps: bool = False
    enemy_dice: EnemyDice = "d8"  # once the second map wakes
    team_minions: bool = False  # the team's slayings roll for minions too, as they do in any campaign

    @model_validator(mode="before")
    @classmethod
    def _preset(cls, given: dict[str, Any]) -> dict[str, Any]:
        named = [preset for name, preset in DIFFICULTIES.items() if name == given.get("difficulty")]
        raises = given.get("campaign") or given.get("team_minions")  # a campaign recruits from minions
        implied = {
            "escape": "exit" in given or "exit_at" in given,
            "two_maps": "enemy_dice" in given,
            "subplot": "minions" if raises else "none",
        }
        return implied | (named[0] if named else {}) | given

    @field_validator("team", "deck", "map", mode="before")
    @classmethod
    def _tidy(cls, given: object) -> str:
        return (", ".join(map(str, given)) if isinstance(given, list | tuple) else str(given)).lower().strip()

    @model_validator(mode="after")
    def _legal(self) -> Self:
        try:
            team, deck = self.first_team, self.first_deck
        except UnknownMonster as error:
            raise ValueError(error.fault) from None
        if fault := team_fault(team, self.limit) or deck_fault(deck):
            raise ValueError(fault)
        if not team and self.team != BUILD:
            raise ValueError(refusals.TEAM_EMPTY())
        if len(deck) < DECK_SIZE and self.deck != BUILD:
            raise ValueError(refusals.WRONG_DECK_SIZE(n=DECK_SIZE, picked=len(deck)))
        if self.map not in ("random", *MAPS):
            raise ValueError(refusals.NO_SUCH_MAP(maps=[*MAPS, "random"]))
        if self.team_minions and self.subplot != "minions":
            raise ValueError(refusals.WRONG_SUBPLOT(subplot=self.subplot))
        return self

    @property
    def limit(self) -> int:
        return self.points or (MOST_POINTS if self.team else USUAL_POINTS)

    @property
    def first_team(self) -> tuple[str, ...]:
        if self.team:
            return () if self.team == BUILD else lineup_named(self.team, TEAMS)
        fitting = [team.monsters for team in TEAMS.values() if cost(team.monsters) <= self.limit]
        return max(fitting, key=cost)

    @property
    def first_deck(self) -> tuple[str, ...]:
        return () if self.deck == BUILD else lineup_named(self.deck, DECKS)

    @property
    def escapes(self) -> bool:
        return self.escape or self.campaign

    @property
    def team_raises_minions(self) -> bool:
        return self.team_minions or self.campaign

    @property
    def builds(self) -> bool:
        return BUILD in (self.team, self.deck)

    def as_hard_as(self, preset: "SurvivalOptions") -> bool:
        """Whether it differs only in ways known to be no help, which a lineup of one's own is not."""
        teams = [preset.first_team, *(TEAMS[name].monsters for name in WEAK_TEAMS)]
        decks = [preset.first_deck, *(DECKS[name].monsters for name in STRONG_DECKS)]
        return (
            sorted(self.first_team) in map(sorted, teams)
            and sorted(self.first_deck) in map(sorted, decks)
            and self.map in (preset.map, *HARD_MAPS)
            and self.healing <= preset.healing
            and self.escapes <= preset.escapes
            and self.clock in (preset.clock, "midnight")
            and preset.subplot in (self.subplot, "none")
            and all(getattr(self, name) >= getattr(preset, name) for name in _CHALLENGES)
        )
