"""What a host may change in a party game."""

from typing import Any, Literal

from pydantic import Field, PositiveInt

from games.madness.minigames import MINIGAMES
from games.records import Options

FEWEST_PLAYERS, MOST_PLAYERS = 3, 30

Name = Literal["party_getaway", "party_onemore", "party_limbs", "party_brains", "party_crowd"]
VotedGame = Literal["fourrow", "dawn", "deathrows", "walking"]


class PartyOptions(Options):
    """These two are for the lobby. The rules do not read them."""

    series: tuple[Name, ...] = ()  # the games that are played one after another, this one among them
    room: int = Field(default=0, ge=0, le=MOST_PLAYERS)  # computer players fill the room up to this many


def _newest_rules(options: dict[str, Any]) -> int:
    return MINIGAMES[options.get("minigame", "fourrow")].rules_version


class CrowdOptions(PartyOptions):
    minigame: VotedGame = "fourrow"
    against_computer: bool = False  # seat 0 plays alone against all the others
    minigame_rules: PositiveInt = Field(default_factory=_newest_rules)
