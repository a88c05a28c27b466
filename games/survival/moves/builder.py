"""The builder's moves, with which the team, the Monster Deck and the map are chosen."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.facts import Fact
from games.game import IllegalMove
from games.survival import muster, refusals, staging, turns
from games.survival.bestiary import (
    DECK_SIZE,
    DECKS,
    FOR_DECKS,
    MONSTERS,
    TEAMS,
    Lineup,
    lineup_named,
    monster_named,
)
from games.survival.ground import MAPS
from games.survival.moves.base import SurvivalMove, usage
from games.survival.position import Phase, Position
from games.turn import Turn

_BUILDING = (Phase.TEAM, Phase.DECK)


@dataclass(frozen=True)
class Done(SurvivalMove):
    """On from the team to the deck, or from the deck to the map."""

    verb = "done"
    phases = _BUILDING

    def objection(self, position: Position, seat: int) -> Fact | None:
        if position.phase is Phase.TEAM:
            return None if position.team else refusals.FAULT(fault=refusals.TEAM_EMPTY())
        if short := DECK_SIZE - len(position.deck):
            return refusals.DECK_SHORT(short=short, size=DECK_SIZE)
        return muster.exit_fault(position)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        if position.phase is Phase.TEAM:
            return replace(position, phase=Phase.DECK)
        return turns.first_level(position, turn)


@dataclass(frozen=True)
class Back(SurvivalMove):
    """From the deck to the team."""

    verb = "back"
    phases = (Phase.DECK,)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return replace(position, phase=Phase.TEAM)


@dataclass(frozen=True)
class PickMap(SurvivalMove):
    verb = "map"
    phases = _BUILDING
    name: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        typed = " ".join(words)
        name = next((name for name, each in MAPS.items() if each.title.lower() == typed), typed)
        if name not in MAPS:
            raise IllegalMove(refusals.FAULT(fault=refusals.NO_SUCH_MAP(maps=", ".join(MAPS))))
        return cls(name)

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls(name) for name in MAPS if name != position.layout.maps[0]]

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return position.with_layout(staging.bare(self.name))


@dataclass(frozen=True)
class Redraft(SurvivalMove):
    """A change to the monsters of the side that is being built."""

    phases = _BUILDING

    def objection(self, position: Position, seat: int) -> Fact | None:
        return muster.draft_fault(position, self.changed(muster.draft(position)))

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        keys = self.changed(muster.draft(position))
        return replace(position, deck=keys) if position.phase is Phase.DECK else replace(position, team=keys)

    @abstractmethod
    def changed(self, draft: tuple[str, ...]) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class Use(Redraft):
    """A whole team or deck, in place of the draft."""

    verb = "use"
    keys: tuple[str, ...]
    name: str = ""  # of a ready-made one

    def words(self) -> Iterable[object]:
        return [self.name or ", ".join(self.keys)]

    @classmethod
    def typed(cls, monsters: str) -> str:
        """The text of the move for a player's own list, which may have a monster on each line."""
        return f"{cls.verb} {', '.join(monsters.splitlines())}"

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if not words:
            raise IllegalMove(usage(position))
        text, lineups = " ".join(words), ready_made(position)
        return cls(lineup_named(text, lineups), text if text in lineups else "")

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return [cls(lineup.monsters, name) for name, lineup in ready_made(position).items()]

    def changed(self, draft: tuple[str, ...]) -> tuple[str, ...]:
        return self.keys


@dataclass(frozen=True)
class Add(Redraft):
    verb = "add"
    key: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        return cls(monster_named(" ".join(words)))

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, FOR_DECKS)

    def changed(self, draft: tuple[str, ...]) -> tuple[str, ...]:
        return (*draft, self.key)


@dataclass(frozen=True)
class Drop(Redraft):
    verb = "drop"
    key: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        key = monster_named(" ".join(words))
        if key not in muster.draft(position):
            raise IllegalMove(refusals.NOT_PICKED(monster=MONSTERS[key].name))
        return cls(key)

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return map(cls, dict.fromkeys(muster.draft(position)))

    def changed(self, draft: tuple[str, ...]) -> tuple[str, ...]:
        place = draft.index(self.key)
        return draft[:place] + draft[place + 1 :]


@dataclass(frozen=True)
class Clear(Redraft):
    verb = "clear"

    def objection(self, position: Position, seat: int) -> Fact | None:
        if not position.third_rules:
            return usage(position)
        return None if muster.draft(position) else refusals.NOTHING_PICKED()

    def changed(self, draft: tuple[str, ...]) -> tuple[str, ...]:
        return ()


def ready_made(position: Position) -> dict[str, Lineup]:
    """The lineups for the side that is being built."""
    return TEAMS if position.phase is Phase.TEAM else DECKS
