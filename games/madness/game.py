"""A match of Zombie Madness: minigames for face-down victims, and the reveal."""

from collections.abc import Mapping
from random import Random
from typing import Any

from games.game import Game, Level
from games.madness import computer, hidden, moves, turns
from games.madness.minigames import MINIGAMES
from games.madness.options import MadnessOptions
from games.madness.position import Position, Visible, check_playable
from games.records import Clock, State, View
from games.turn import Turn


class Madness(Game[Position, Visible, MadnessOptions]):
    """Moves: the minigame's own, and `next` from both players between two minigames."""

    name = "madness"
    seats = range(2, 3)
    position_type = Position
    options_type = MadnessOptions
    format = 2
    rules_version = 2
    keeps_case = True  # if the minigame under way does: see `next_turn`

    def next_turn(self, state: State[Position], seat: int, move: str) -> tuple[State[Position], Turn]:
        bout = state.position.playing
        return super().next_turn(state, seat, move if bout and bout.minigame.keeps_case else move.lower())

    def upgraded(self, position: Any, version: int) -> Any:
        """Raises NotInstalled for a minigame that is gone. From a validator, pydantic would wrap it."""
        position = super().upgraded(position, version)
        check_playable(position)
        return position

    def setup(self, options: MadnessOptions, turn: Turn) -> Position:
        return turns.begin(options, turn)

    def movers(self, position: Position) -> tuple[int, ...]:
        if bout := position.playing:
            return tuple(sorted(map(bout.across, bout.minigame.movers(bout.position))))
        return tuple(seat for seat in (0, 1) if seat not in position.ready)

    def legal(self, position: Position, seat: int) -> list[str]:
        return [str(move) for move in moves.legal(position, seat)]

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        return moves.read(move, position).make(position, seat, turn)

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        return turns.forfeit(position, seat, reason, turn)

    def bell(self, position: Position, turn: Turn) -> Position:
        return turns.bell(position, turn)

    def adjudicate(self, position: Position, winner: int | None, turn: Turn, *, drawn: bool) -> Position:
        return turns.adjudicate(position, winner, turn, drawn=drawn)

    def earned(self, position: Position, seat: int) -> int:
        return position.winners.count(seat)

    def show(self, position: Position, seat: int | None) -> Visible:
        return hidden.concealed(position, seat)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        return hidden.redealt(position, seat, rng)

    def question(self, position: Position, seat: int | None) -> str | None:
        bout = position.playing
        asked = bout.minigame.question(bout.position, bout.viewer(seat)) if bout else moves.Next.verb
        return f"{len(position.winners)}.{asked}" if asked else None

    def countdown(self, position: Position) -> Clock | None:
        bout = position.playing
        return bout.minigame.countdown(bout.position) if bout else None

    def pause(self, view: View[Visible], level: Level, rng: Random) -> float:
        return computer.pause(view.position, level, rng)

    def choose(self, view: View[Visible], moves: list[str], level: Level, rng: Random) -> str:
        return str(computer.choose(view.position, moves, level, rng))

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        return {"minigame_rules": {}} if rules_version == 1 else {}

    def upgrade(self, position: Any, version: int) -> Any:
        """Format 2 names the minigame's own format, and the rules of each minigame."""
        options = {**position["options"], **self.former_defaults(1)}
        return {**position, "options": options, "bout": position["bout"] and [*position["bout"], 1]}


GAMES = (*MINIGAMES.ours.values(), Madness())
