"""Names of an earlier release that have no successor of the same signature. Nothing here imports this."""

from abc import ABC
from dataclasses import replace
from typing import Literal

from games.events import Event
from games.survival import events, moves, staging, turns
from games.survival.figures import Figure
from games.survival.ground import Edge
from games.survival.moves.base import refuse
from games.survival.position import Position
from games.turn import Turn

Notice = Literal["woke", "exit", "home", "dawn", "midnight"]


class Noticed(ABC):  # noqa: B024
    """Makes, and is the type of, the events that took its place."""

    def __new__(cls, what: Notice) -> Event:  # type: ignore[misc]
        if what == "dawn" or what == "midnight":
            return events.ClockStruck(what)
        return {"woke": events.SecondMapWoke(), "exit": events.ExitOpened(), "home": events.WentHome()}[what]


for _kind in (events.ClockStruck, events.SecondMapWoke, events.ExitOpened, events.WentHome):
    Noticed.register(_kind)


def legal(night: Position) -> list[str]:
    return [str(move) for move in moves.legal(night, night.mover)]


def play(night: Position, move: str, turn: Turn) -> Position:
    return moves.read(move, night).make(night, night.mover, turn)


def obey(night: Position, move: str, turn: Turn) -> Position:
    """As `play`, but a move on the map that decides the level does not end it."""
    order = moves.read(move, night)
    refuse(order.objection(night, night.mover))
    if isinstance(order, moves.MapMove):
        return order.effect(replace(night, trails=()), turn)
    return order.carry_out(night, night.mover, turn)


def door_move(night: Position, figure: Figure, door: Edge) -> str:
    return str(moves.Open.of(night, figure, door))


def cannot_act(figure: Figure) -> str:
    return moves.cannot_act(figure) or ""


def cannot_escape(night: Position, figure: Figure) -> str:
    return moves.Escape(figure.tag).obstacle(night, figure) or ""


def stage(night: Position, turn: Turn) -> Position:
    return turns.preview(staging.set_out(night, turn), turn)
