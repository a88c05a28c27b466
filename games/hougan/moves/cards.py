"""The orders that play a card. Each is named after its card."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from games.grid import Square
from games.hougan.events import Discarded, Played
from games.hougan.house import CARDS_A_FIGHT, CLASSES, ENGINEER, HAND, RECRUITS, Card, mustered, without
from games.hougan.moves.marching import Order, arrive, no_room, not_yours, out_of_range
from games.hougan.position import Mission, Squad
from games.hougan.town import label
from games.turn import Turn


@dataclass(frozen=True)
class Play(Order):
    @classmethod
    def card(cls) -> Card:
        return Card(cls.verb())

    def objection(self, mission: Mission) -> str:
        return _not_held(mission, self.card()) or self.hindrance(mission)

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        turn.tell(Played(mission.seat, self.card(), **vars(self)))
        return self.effect(_spend(mission, self.card()))

    @abstractmethod
    def hindrance(self, mission: Mission) -> str:
        """Why one who holds the card cannot play it so, or ""."""

    @abstractmethod
    def effect(self, mission: Mission) -> Mission: ...


@dataclass(frozen=True)
class PlayOnSquad(Play):
    example = "b2"
    zone: Square

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        return (cls(squad.zone) for squad in mission.own)

    def objection(self, mission: Mission) -> str:
        return not_yours(mission, self.zone) or super().objection(mission)


@dataclass(frozen=True)
class Recruit(Play):
    example = "a1 as"
    zone: Square
    units: str

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        reserve = mission.player.reserve if Card.RECRUIT in mission.player.hand else ""
        groups = ("".join(group) for size in range(RECRUITS, 0, -1) for group in combinations(reserve, size))
        return (cls(zone, units) for units in dict.fromkeys(groups) for zone in _depots(mission))

    def hindrance(self, mission: Mission) -> str:
        if self.zone not in _depots(mission):
            return "Recruits arrive at your landing zone, or at a control point that you hold."
        if lacking := without(self.units, mission.player.reserve):
            return f"Your reserve has no more {CLASSES[lacking[0]]} units."
        if len(self.units) > RECRUITS:
            return f"A Recruit card brings at most {RECRUITS} units."
        return no_room(mission, self.zone, len(self.units))

    def effect(self, mission: Mission) -> Mission:
        mission = mission.with_player(mission.seat, reserve=without(mission.player.reserve, self.units))
        return arrive(mission, Squad(self.zone, mission.seat, mustered(self.units)))


@dataclass(frozen=True)
class Aim(Play):
    def hindrance(self, mission: Mission) -> str:
        if not mission.left.shot:
            return "Play Aim before you fire."
        return "Your next shot is aimed already." if mission.left.aimed else _no_fight(mission)

    def effect(self, mission: Mission) -> Mission:
        return mission.with_left(aimed=True, fight_cards=mission.left.fight_cards + 1)


@dataclass(frozen=True)
class Volley(Play):
    def hindrance(self, mission: Mission) -> str:
        return "Fire first, then play Volley to fire again." if mission.left.shot else _no_fight(mission)

    def effect(self, mission: Mission) -> Mission:
        return mission.with_left(shot=True, fight_cards=mission.left.fight_cards + 1)


@dataclass(frozen=True)
class Dash(Play):
    def hindrance(self, mission: Mission) -> str:
        return "Move first, then play Dash to move again." if mission.left.move else ""

    def effect(self, mission: Mission) -> Mission:
        return mission.with_left(move=True)


@dataclass(frozen=True)
class Brace(PlayOnSquad):
    def hindrance(self, mission: Mission) -> str:
        full = mission.squad_at[self.zone].braces >= CARDS_A_FIGHT
        return f"A fight takes at most {CARDS_A_FIGHT} cards, and that squad has them." if full else ""

    def effect(self, mission: Mission) -> Mission:
        squad = mission.squad_at[self.zone]
        return mission.with_squad(replace(squad, braces=squad.braces + 1))


@dataclass(frozen=True)
class Tank(PlayOnSquad):
    def hindrance(self, mission: Mission) -> str:
        squad = mission.squad_at[self.zone]
        free = squad.units.count(ENGINEER) > squad.tanks
        return "" if free else f"Each tank needs an Engineer, and {label(self.zone)} has none free."

    def effect(self, mission: Mission) -> Mission:
        squad = mission.squad_at[self.zone]
        return mission.with_squad(replace(squad, tanks=squad.tanks + 1))


@dataclass(frozen=True)
class Air(PlayOnSquad):
    def hindrance(self, mission: Mission) -> str:
        return "You have an aircraft up already." if mission.player.aircraft else ""

    def effect(self, mission: Mission) -> Mission:
        return mission.with_player(mission.seat, aircraft=self.zone)


@dataclass(frozen=True)
class Discard(Order):
    example = "tank"
    card: Card

    @classmethod
    def candidates(cls, mission: Mission) -> Iterable[Self]:
        return map(cls, dict.fromkeys(mission.player.hand))

    def objection(self, mission: Mission) -> str:
        if len(mission.player.hand) < HAND:
            return f"You may discard only from a full hand of {HAND}."
        return _not_held(mission, self.card)

    def carry_out(self, mission: Mission, turn: Turn) -> Mission:
        turn.tell(Discarded(mission.seat, self.card))
        return _spend(mission, self.card)


def _not_held(mission: Mission, card: Card) -> str:
    return "" if card in mission.player.hand else f"You hold no {card.title()} card."


def _spend(mission: Mission, card: Card) -> Mission:
    hand = list(mission.player.hand)
    hand.remove(card)
    return mission.with_player(mission.seat, hand=tuple(hand))


def _depots(mission: Mission) -> tuple[Square, ...]:
    return mission.town.landings[mission.seat], *mission.player.points


def _no_fight(mission: Mission) -> str:
    if mission.left.fight_cards >= CARDS_A_FIGHT:
        return f"A turn's shooting takes at most {CARDS_A_FIGHT} cards."
    if all(out_of_range(mission, squad, zone) for squad in mission.own for zone in mission.horde_at):
        return "No zombies are in range."
    return ""
