"""Playing a card, alone or with the move that it is for, and discarding one."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from games.events import Event
from games.facts import Fact, term
from games.grid import Square
from games.hougan import combat, refusals
from games.hougan.events import Discarded, Played, PlayedOnSquad, Recruited
from games.hougan.house import (
    CARD_NAMES,
    CARDS_A_FIGHT,
    CLASSES,
    ENGINEER,
    HAND,
    RECRUITS,
    Card,
    mustered,
    without,
)
from games.hougan.moves.base import HouganMove, no_room, not_yours, read_units, read_zone
from games.hougan.moves.marching import has_way_out
from games.hougan.moves.shooting import Fire
from games.hougan.position import Position, Squad
from games.hougan.town import label
from games.turn import Turn


@dataclass(frozen=True)
class Play(HouganMove):
    """Plays the card that its verb names. Each card fills in its `hindrance` and its `effect`."""

    @classmethod
    def card(cls) -> Card:
        return Card(cls.verb)

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        return cls.uses(position) if cls.card() in position.player.hand else []

    @classmethod
    def uses(cls, position: Position) -> Iterable[Self]:
        """The candidates of one who holds the card."""
        return [cls()]

    def obstacle(self, position: Position) -> Fact | None:
        return _not_held(position, self.card()) or self.hindrance(position)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(self.event(seat))
        return self.played(position)

    def event(self, seat: int) -> Event:
        return Played(seat, self.card())

    def played(self, position: Position) -> Position:
        """The position afterwards. A card rolls no dice, so this can be known beforehand."""
        return self.effect(_spend(position, self.card()))

    @abstractmethod
    def hindrance(self, position: Position) -> Fact | None:
        """Why one who holds the card cannot play it so."""

    @abstractmethod
    def effect(self, position: Position) -> Position: ...


@dataclass(frozen=True)
class PlayOnSquad(Play):
    example = "b2"
    zone: Square

    @classmethod
    def uses(cls, position: Position) -> Iterable[Self]:
        return [cls(squad.zone) for squad in position.own]

    def obstacle(self, position: Position) -> Fact | None:
        return not_yours(position, self.zone) or super().obstacle(position)

    def event(self, seat: int) -> Event:
        return PlayedOnSquad(seat, self.card(), self.zone)


@dataclass(frozen=True)
class Recruit(Play):
    verb = "recruit"
    example = "a1 as"
    zone: Square
    units: str

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if len(words) < 2:
            raise cls.mistyped()
        return cls(units=read_units(words[1:]), zone=read_zone(words[0], position.town))

    @classmethod
    def uses(cls, position: Position) -> Iterable[Self]:
        reserve = position.player.reserve
        groups = ("".join(group) for size in range(RECRUITS, 0, -1) for group in combinations(reserve, size))
        return [cls(zone, units) for units in dict.fromkeys(groups) for zone in _depots(position)]

    def event(self, seat: int) -> Event:
        return Recruited(seat, self.zone, self.units)

    def hindrance(self, position: Position) -> Fact | None:
        if self.zone not in _depots(position):
            return refusals.NO_RECRUITS_THERE()
        if lacking := without(self.units, position.player.reserve):
            return refusals.RESERVE_LACKS(unit=term(CLASSES[lacking[0]]))
        if len(self.units) > RECRUITS:
            return refusals.TOO_MANY_RECRUITS(most=RECRUITS)
        return no_room(position, self.zone, len(self.units))

    def effect(self, position: Position) -> Position:
        position = position.with_player(position.seat, reserve=without(position.player.reserve, self.units))
        return position.with_arrival(Squad(self.zone, position.seat, mustered(self.units)))


@dataclass(frozen=True)
class Aim(Play):
    verb = "aim"

    def hindrance(self, position: Position) -> Fact | None:
        if not position.left.shot:
            return refusals.AIM_TOO_LATE()
        if position.left.aimed:
            return refusals.ALREADY_AIMED()
        if reason := _no_fight(position):
            return reason
        if position.spares_waste and not any(combat.gains_by_aim(*pair) for pair in combat.targets(position)):
            return refusals.AIM_ADDS_NOTHING()
        return None

    def effect(self, position: Position) -> Position:
        return position.with_left(aimed=True, fight_cards=position.left.fight_cards + 1)


@dataclass(frozen=True)
class Volley(Play):
    verb = "volley"

    def hindrance(self, position: Position) -> Fact | None:
        return refusals.VOLLEY_TOO_SOON() if position.left.shot else _no_fight(position)

    def effect(self, position: Position) -> Position:
        return position.with_left(shot=True, fight_cards=position.left.fight_cards + 1)


@dataclass(frozen=True)
class Dash(Play):
    verb = "dash"

    def hindrance(self, position: Position) -> Fact | None:
        if position.left.move:
            return refusals.DASH_TOO_SOON()
        if position.spares_waste and not any(has_way_out(position, squad.zone, 1) for squad in position.own):
            return refusals.NOWHERE_TO_GO()
        return None

    def effect(self, position: Position) -> Position:
        return position.with_left(move=True)


@dataclass(frozen=True)
class Brace(PlayOnSquad):
    verb = "brace"

    def hindrance(self, position: Position) -> Fact | None:
        if position.squad_at[self.zone].braces >= CARDS_A_FIGHT:
            return refusals.TOO_MANY_BRACES(most=CARDS_A_FIGHT)
        return None

    def effect(self, position: Position) -> Position:
        squad = position.squad_at[self.zone]
        return position.with_squad(replace(squad, braces=squad.braces + 1))


@dataclass(frozen=True)
class Tank(PlayOnSquad):
    verb = "tank"

    def hindrance(self, position: Position) -> Fact | None:
        squad = position.squad_at[self.zone]
        if squad.tanks >= squad.units.count(ENGINEER):
            return refusals.NO_ENGINEER(zone=label(self.zone))
        return None

    def effect(self, position: Position) -> Position:
        squad = position.squad_at[self.zone]
        return position.with_squad(replace(squad, tanks=squad.tanks + 1))


@dataclass(frozen=True)
class Air(PlayOnSquad):
    verb = "air"

    def hindrance(self, position: Position) -> Fact | None:
        return refusals.ALREADY_AIRBORNE() if position.player.aircraft else None

    def effect(self, position: Position) -> Position:
        return position.with_player(position.seat, aircraft=self.zone)


@dataclass(frozen=True)
class Combined(HouganMove):
    """`volley then aim then fire b2 b3`. Only cards come first, so a refusal gives no roll away."""

    verb = "then"
    cards: tuple[Play, ...]
    last: HouganMove

    def __str__(self) -> str:
        return f" {self.verb} ".join(map(str, (*self.cards, self.last)))

    def obstacle(self, position: Position) -> Fact | None:
        for card in self.cards:
            if reason := card.obstacle(position):
                return reason
            position = card.played(position)
        if reason := self.last.obstacle(position):
            return reason
        return refusals.AIM_ADDS_NOTHING() if position.spares_waste and self._wastes_aim(position) else None

    def _wastes_aim(self, position: Position) -> bool:
        return Aim() in self.cards and isinstance(self.last, Fire) and not self.last.gains_by_aim(position)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        for move in (*self.cards, self.last):
            position = move.carry_out(position, seat, turn)
        return position


@dataclass(frozen=True)
class Discard(HouganMove):
    verb = "discard"
    example = "tank"
    card: Card

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if len(words) != 1 or words[0] not in list(Card):
            raise cls.mistyped()
        return cls(Card(words[0]))

    @classmethod
    def candidates(cls, position: Position, seat: int) -> Iterable[Self]:
        hand = position.player.hand
        return [cls(card) for card in dict.fromkeys(hand)] if len(hand) >= HAND else []

    def obstacle(self, position: Position) -> Fact | None:
        if len(position.player.hand) < HAND:
            return refusals.HAND_NOT_FULL(most=HAND)
        return _not_held(position, self.card)

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        turn.tell(Discarded(seat, self.card))
        return _spend(position, self.card)


def _not_held(position: Position, card: Card) -> Fact | None:
    return None if card in position.player.hand else refusals.NOT_HELD(card=term(CARD_NAMES[card]))


def _spend(position: Position, card: Card) -> Position:
    hand = list(position.player.hand)
    hand.remove(card)
    return position.with_player(position.seat, hand=tuple(hand))


def _depots(position: Position) -> tuple[Square, ...]:
    """Where the player's recruits may arrive."""
    return position.town.landings[position.seat], *position.player.points


def _no_fight(position: Position) -> Fact | None:
    if position.left.fight_cards >= CARDS_A_FIGHT:
        return refusals.TOO_MANY_FIGHT_CARDS(most=CARDS_A_FIGHT)
    if not combat.targets(position):
        return refusals.NOTHING_IN_RANGE()
    return None
