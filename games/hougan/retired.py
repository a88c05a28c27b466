"""The orders as an earlier release had them, for programs written against it. Nothing of ours imports this.

An order is a move that needs no seat, has a `verb()` to call, and objects with "" where it has no objection.
"""

from collections.abc import Iterable
from typing import Any, Self

from games.grid import Square
from games.hougan import moves, refusals
from games.hougan.moves import base, shooting
from games.hougan.position import Position, Squad
from games.hougan.town import Town
from games.moves import by_verb

MOVED, INDOORS, NO_AIRCRAFT = refusals.MOVE_SPENT(), refusals.INDOORS(), refusals.NO_AIRCRAFT()


class _Verb(str):
    __slots__ = ()

    def __call__(self) -> str:
        return str(self)


class Order(moves.HouganMove):
    """Its methods take the seat too, so that it can be handed to today's code."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.verb = _Verb(cls.__name__.lower())

    @classmethod
    def candidates(cls, mission: Position, seat: int | None = None) -> Iterable[Self]:
        return super().candidates(mission, mission.seat)

    def objection(self, mission: Position, seat: int | None = None) -> Any:
        """Asked in the old way, with no seat, it leaves a split to the function `objection`."""
        return (self.obstacle(mission) if seat is None else super().objection(mission, seat)) or ""

    def carry_out(self, mission: Position, *rest: Any, turn: Any = None) -> Position:
        return super().carry_out(mission, mission.seat, turn or rest[-1])  # type: ignore[safe-super]


class Move(Order, moves.March): ...


class Detach(Order, moves.Detach): ...


class Regroup(Order, moves.Regroup): ...


class Fire(Order, moves.Fire): ...


class Fly(Order, moves.Fly): ...


class Strike(Order, moves.Strike): ...


class Play(Order, moves.Play): ...


class PlayOnSquad(Play, moves.PlayOnSquad): ...


class Recruit(Play, moves.Recruit): ...


class Aim(Play, moves.Aim): ...


class Brace(PlayOnSquad, moves.Brace): ...


class Volley(Play, moves.Volley): ...


class Dash(Play, moves.Dash): ...


class Tank(PlayOnSquad, moves.Tank): ...


class Air(PlayOnSquad, moves.Air): ...


class Discard(Order, moves.Discard): ...


class Casualties(Order, moves.Casualties): ...


class End(Order, moves.End): ...


class Withdraw(Order, moves.Withdraw): ...


class Stay(Order, moves.Stay): ...


KINDS: dict[str, type[Order]] = by_verb(
    *(Move, Detach, Regroup, Fire, Fly, Strike),
    *(Recruit, Aim, Brace, Volley, Dash, Tank, Air, Discard),
    *(Casualties, End, Withdraw, Stay),
)


def legal_orders(mission: Position) -> list[Order]:
    return [_order(move) for move in moves.legal(mission, mission.seat)]


def objection(order: moves.HouganMove, mission: Position) -> str:
    return order.objection(mission, mission.seat) or ""


def written(*orders: moves.HouganMove) -> str:
    return " then ".join(map(str, orders))


def read_all(text: str, town: Town) -> list[Order]:
    move = moves.read(text, Position(town, "normal", False, (), (), ()))
    parts = [*move.cards, move.last] if isinstance(move, moves.Combined) else [move]
    return [_order(part) for part in parts]


def read(text: str, town: Town) -> Order:
    first, *others = read_all(text, town)
    if others:
        raise first.mistyped()
    return first


def not_yours(mission: Position, zone: Square) -> str:
    return base.not_yours(mission, zone) or ""


def no_room(mission: Position, zone: Square, arriving: int) -> str:
    return base.no_room(mission, zone, arriving) or ""


def out_of_range(mission: Position, squad: Squad, target: Square) -> str:
    return shooting.out_of_range(mission, squad, target) or ""


def arrive(mission: Position, squad: Squad) -> Position:
    return mission.with_arrival(squad)


def _order(move: moves.HouganMove) -> Order:
    return KINDS[move.verb](**vars(move))
