"""The monsters, ready-made teams and decks, and Plot Twists; and what makes a team or a deck legal."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from games.dials import Power, Rank
from games.facts import Fact, term
from games.game import IllegalMove
from games.roster import ZOMBIES, read_roster
from games.survival import refusals

TEAM_SIZE = 6
DECK_SIZE = 12
LONGEST_NAME = 40  # of a mistyped monster, where a refusal quotes it
_PRICE = re.compile(r" ?[,·]? ?\b[0-9]{1,4} points?\b")

Family = Literal["zombie", "vampire", "werewolf", "slasher", "occultist", "guardian", "minion"]


def _read(name: str) -> str:
    return files("games.survival").joinpath(name).read_text(encoding="utf-8")


MONSTERS = ZOMBIES | read_roster(_read("monsters.toml"))
Key = Annotated[str, AfterValidator(lambda key: MONSTERS[key].key)]


class _Card(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Kind(_Card):
    family: Family
    insanity: int = Field(default=0, ge=0, le=6)
    shares: Power | None = None


class Lineup(_Card):
    title: str
    monsters: tuple[Key, ...]


class Twist(_Card):
    title: str
    text: str
    lives_on: int = Field(default=1, ge=1, le=7)
    runs: bool = False
    hides: bool = False
    holds: bool = False
    wounds: int = 0
    pushes: int = 0


class _Cards(_Card):
    kinds: dict[str, Kind]
    minions: dict[Family, Key]
    teams: dict[str, Lineup]
    decks: dict[str, Lineup]
    twists: dict[str, Twist]


_CARDS = _Cards.model_validate(tomllib.loads(_read("cards.toml")))
KINDS = {key: _CARDS.kinds[monster.kind] for key, monster in MONSTERS.items()}
MINIONS, TEAMS, DECKS, TWISTS = _CARDS.minions, _CARDS.teams, _CARDS.decks, _CARDS.twists

FOR_DECKS = tuple(key for key in MONSTERS if KINDS[key].family != "minion")
# Ruling: the author's rules give Possession to the enemy alone.
FOR_TEAMS = tuple(
    key for key in FOR_DECKS if not any(Power.POSSESSION in click.powers for click in MONSTERS[key].dial)
)


def cost(keys: Sequence[str]) -> int:
    return sum(MONSTERS[key].points for key in keys)


def overweight(deck: Sequence[str], team: Sequence[str], maps: int = 1) -> bool:
    """Whether the deck breaks the author's rule of thumb: at most twice the team's points on each map."""
    return cost(deck) > 2 * cost(team) * maps


def ranked(keys: Sequence[str], *ranks: Rank) -> list[str]:
    return [key for key in keys if MONSTERS[key].rank in ranks]


COMMON = ranked(FOR_DECKS, Rank.ROOKIE, Rank.EXPERIENCED, Rank.VETERAN)


def team_fault(team: Sequence[str], limit: int) -> str:
    """Why a team, finished or not, is illegal, or ""."""
    if len(team) > TEAM_SIZE:
        return refusals.TEAM_FULL(n=TEAM_SIZE)
    if barred := [key for key in team if key not in FOR_TEAMS]:
        return refusals.ONLY_FOR_DECKS(kind=term(MONSTERS[barred[0]].kind))
    if cost(team) > limit:
        return refusals.TEAM_TOO_DEAR(n=cost(team), limit=limit)
    return _twice(team)


def deck_fault(deck: Sequence[str]) -> str:
    """Why a deck, finished or not, is illegal, or ""."""
    if len(deck) > DECK_SIZE:
        return refusals.WRONG_DECK_SIZE(n=DECK_SIZE, picked=len(deck))
    return _twice(deck)


def sides_fault(team: Sequence[str], deck: Sequence[str]) -> str:
    """Why this team cannot meet this deck, or ""."""
    if both := [key for key in ranked(team, Rank.UNIQUE) if key in deck]:
        return refusals.UNIQUE_ON_BOTH_SIDES(kind=term(MONSTERS[both[0]].kind))
    return ""


def _twice(keys: Sequence[str]) -> str:
    twice = [key for key in ranked(keys, Rank.UNIQUE) if keys.count(key) > 1]
    return refusals.UNIQUE_TWICE(kind=term(MONSTERS[twice[0]].kind)) if twice else ""


class UnknownMonster(IllegalMove):
    """It keeps the bare `fault`, with which an option that names the monster is refused."""

    def __init__(self, fault: Fact) -> None:
        super().__init__(refusals.FAULT(fault=fault))
        self.fault = fault


def _unpriced(text: str) -> str:
    """Menus put a price after a name, and people type what they read."""
    return _PRICE.sub("", unicodedata.normalize("NFKC", text).lower())


def monster_named(text: str) -> str:
    """Read `werewolf-v`, `Veteran Werewolf` or `vet werewolves`. With no rank, it is the lowest."""
    words = re.findall(r"[a-z]+", _unpriced(text))
    ranks = [rank for rank in Rank for word in words if rank.startswith(word)]
    kind = "".join(word for word in words if word != "the" and not any(r.startswith(word) for r in ranks))
    spellings = kind, kind.removesuffix("s"), kind.removesuffix("es"), kind.replace("ves", "f")
    for key in FOR_DECKS:
        if key[:-2] in spellings and ranks in ([], [MONSTERS[key].rank]):
            return key
    typed = " ".join(words)[:LONGEST_NAME]
    raise UnknownMonster(refusals.NO_SUCH_MONSTER(typed=typed) if typed else refusals.NO_MONSTER_NAMED())


def monsters_named(text: str) -> tuple[str, ...]:
    """Read a list such as `2 rookie cops, witch-v x2 and Countess`."""
    keys: list[str] = []
    text = re.sub(r"(-[revu]) +(?=[a-z]{2})", r"\1,", _unpriced(text))
    for entry in filter(str.strip, re.split(r"[,;+&/\n]|\band\b", text)):
        count = re.search(r"(?:\bx ?)?([0-9]{1,2})(?: ?x\b)?", entry)
        keys += [monster_named(entry.replace(count[0], " ") if count else entry)] * (
            int(count[1]) if count else 1
        )
    return tuple(keys)


def lineup_named(text: str, lineups: dict[str, Lineup]) -> tuple[str, ...]:
    """A ready-made team or deck by its name or title, or else a list of monsters."""
    for name, lineup in lineups.items():
        if _unpriced(text) in (name, lineup.title.lower(), lineup.title.lower().removeprefix("the ")):
            return lineup.monsters
    return monsters_named(text)
