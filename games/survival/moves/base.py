"""What the kinds of move have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from games.facts import Fact
from games.game import IllegalMove
from games.moves import Move
from games.survival import refusals, turns
from games.survival.figures import Figure
from games.survival.position import Phase, Position
from games.turn import Turn


@dataclass(frozen=True)
class SurvivalMove(Move[Position]):
    """`read` finds the pieces that a move names, so `objection` and `carry_out` may count on them."""

    phases: ClassVar[tuple[Phase, ...]]  # in any other, its verb is unknown

    @classmethod
    def read(cls, words: Sequence[str], position: Position) -> Self:
        if words:
            raise IllegalMove(usage(position))
        return cls()


@dataclass(frozen=True)
class MapMove(SurvivalMove):
    """A move on the map. It wipes the last one's trails, and may open the exit or end the level."""

    def carry_out(self, position: Position, seat: int, turn: Turn) -> Position:
        return turns.settle(position, self.effect(replace(position, trails=()), turn), turn)

    @abstractmethod
    def effect(self, position: Position, turn: Turn) -> Position: ...


def usage(position: Position) -> Fact:
    """The refusal for words that are no move in this phase."""
    match position.phase:
        case Phase.TEAM | Phase.DECK:
            clear = ["clear"] if position.third_rules else []
            return refusals.BUILDER_USAGE(verbs=["add", "drop", *clear, "use", "map", "back", "done"])
        case Phase.CAMP:
            return refusals.CAMP_USAGE(verbs=["recruit", "onward", "retire"])
        case Phase.SUSPENSE:
            return refusals.SUSPENSE_USAGE()
    return refusals.HUNTING_USAGE()


def refuse(reason: Fact | None) -> None:
    """For `read`, where an objection to a move's first words matters more than a slip in its last."""
    if reason:
        raise IllegalMove(reason)


def own_figure(position: Position, word: str) -> Figure:
    """One of the team, by its letter or its kind."""
    for figure in position.mine:
        if word in (figure.tag, figure.monster.kind.lower()):
            return figure
    raise IllegalMove(refusals.NOT_YOUR_MONSTER(tags=tags_of(position.mine)))


def tags_of(figures: Iterable[Figure]) -> str:
    return ", ".join(figure.tag.upper() for figure in figures)


def exit_shut(position: Position) -> Fact | None:
    if not position.rules.escapes:
        return refusals.NO_EXIT()
    if position.exit_open:
        return None
    have, needed = position.exit_progress
    return refusals.EXIT_SHUT[position.rules.exit](n=needed, have=have)
