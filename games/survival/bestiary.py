"""The monsters, ready-made teams and decks, and Plot Twists; and what makes a team or a deck legal."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from importlib.resources import files
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from games.dials import Power, Rank
from games.game import IllegalMove
from games.roster import ZOMBIES, read_roster

TEAM_SIZE = 6
DECK_SIZE = 12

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
# Ruling: the source gives Possession to the enemy alone.
FOR_TEAMS = tuple(
    key for key in FOR_DECKS if not any(Power.POSSESSION in click.powers for click in MONSTERS[key].dial)
)


def cost(keys: Sequence[str]) -> int:
    return sum(MONSTERS[key].points for key in keys)


def ranked(keys: Sequence[str], *ranks: Rank) -> list[str]:
    return [key for key in keys if MONSTERS[key].rank in ranks]


COMMON = ranked(FOR_DECKS, Rank.ROOKIE, Rank.EXPERIENCED, Rank.VETERAN)


def team_fault(team: Sequence[str], limit: int) -> str:
    """Why a team, finished or not, is illegal, or ""."""
    if len(team) > TEAM_SIZE:
        return f"A team holds at most {TEAM_SIZE} monsters"
    if barred := [key for key in team if key not in FOR_TEAMS]:
        return f"The {MONSTERS[barred[0]].kind} fights only for the Monster Deck"
    if cost(team) > limit:
        return f"That team costs {cost(team)} points, and the limit is {limit}"
    return _twice(team)


def deck_fault(deck: Sequence[str]) -> str:
    """Why a deck, finished or not, is illegal, or ""."""
    return f"A Monster Deck holds {DECK_SIZE} monsters, not {len(deck)}" if deck[DECK_SIZE:] else _twice(deck)


def sides_fault(team: Sequence[str], deck: Sequence[str]) -> str:
    """Why this team cannot meet this deck, or ""."""
    if both := [key for key in ranked(team, Rank.UNIQUE) if key in deck]:
        return f"There is only one {MONSTERS[both[0]].kind}: it cannot be in both the team and the deck"
    return ""


def _twice(keys: Sequence[str]) -> str:
    twice = [key for key in ranked(keys, Rank.UNIQUE) if keys.count(key) > 1]
    return f"There is only one {MONSTERS[twice[0]].kind}" if twice else ""


def monster_named(text: str) -> str:
    """Read `werewolf-v`, `Veteran Werewolf` or `vet werewolves`. With no rank, it is the lowest."""
    words = re.findall(r"[a-z]+", unicodedata.normalize("NFKC", text).lower())
    ranks = [rank for rank in Rank for word in words if rank.startswith(word)]
    kind = "".join(word for word in words if word != "the" and not any(r.startswith(word) for r in ranks))
    spellings = kind, kind.removesuffix("s"), kind.removesuffix("es"), kind.replace("ves", "f")
    for key in FOR_DECKS:
        if key[:-2] in spellings and ranks in ([], [MONSTERS[key].rank]):
            return key
    shown = " ".join(words)[:40] or "that"
    raise IllegalMove(f"No monster is called “{shown}”: name a rank and a kind, such as veteran werewolf.")


def monsters_named(text: str) -> tuple[str, ...]:
    """Read a list such as `2 rookie cops, witch-v x2 and Countess`."""
    keys: list[str] = []
    text = re.sub(r"(-[revu]) +(?=[a-z]{2})", r"\1,", unicodedata.normalize("NFKC", text).lower())
    for entry in filter(str.strip, re.split(r"[,;+&/\n]|\band\b", text)):
        count = re.search(r"(?:\bx ?)?([0-9]{1,2})(?: ?x\b)?", entry)
        keys += [monster_named(entry.replace(count[0], " ") if count else entry)] * (
            int(count[1]) if count else 1
        )
    return tuple(keys)


def lineup_named(text: str, lineups: dict[str, Lineup]) -> tuple[str, ...]:
    """A ready-made team or deck by its name or title, or else a list of monsters."""
    for name, lineup in lineups.items():
        if text in (name, lineup.title.lower(), lineup.title.lower().removeprefix("the ")):
            return lineup.monsters
    return monsters_named(text)
