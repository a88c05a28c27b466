"""Zombie Horde: one to six Magic players report what they do, and the rules play the Horde."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from games.first_rules import FIRST_DEFAULTS
from games.game import Game, IllegalMove, Level
from games.horde import checklist, computer, turns, undo
from games.horde.battle import Battle
from games.horde.board import Board, Phase, Zone
from games.horde.cards import CARDS, STANDARD_DECK
from games.horde.events import Deciding, Report
from games.horde.moves import ADVANCES, advances, last_step, make
from games.horde.options import HordeOptions
from games.horde.position import UNDO_DEPTH, Past, Position, Scene
from games.records import View
from games.turn import Turn

__all__ = ["ADVANCES", "UNDO_DEPTH", "Horde", "Past", "Position", "Scene", "advances"]

QUICK = range(1, 11)  # the amounts that are listed; any other can be typed


class Horde(Game[Position, Scene, HordeOptions]):
    name = "horde"
    seats = range(1, 7)
    position_type = Position
    options_type = HordeOptions
    rules_version = 2
    keeps_case = True  # for planeswalkers' names

    def setup(self, options: HordeOptions, turn: Turn) -> Position:
        board = Board(
            survivors=tuple(range(turn.seats)),
            life=options.life(turn.seats),
            library=turn.dice.shuffled(key for key in CARDS for _ in range(options.deck.get(key, 0))),
            free_turns=options.free_turns(turn.seats),
            format=options.format,
            buries_tokens=options.buries_tokens,
            drains_each=options.drains_each,
            emblems=options.emblems,
            rules_version=turn.rules_version,
        )
        battle = Battle(board, turn)
        turns.next_turn(battle)
        return Position(battle.board, (0,) * turn.seats)

    def movers(self, position: Position) -> tuple[int, ...]:
        return position.board.survivors

    def legal(self, position: Position, seat: int) -> list[str]:
        board = position.board
        moves = advances(board)
        if (place := undo.undoable(position, seat, board.rules_version)) is not None:
            moves.append(undo.CONFIRMED if undo.needs_confirming(position, place) else "undo")
        if board.decided:
            return moves
        if any(seat in task.owed_by for task in board.checklist):
            moves.append("done")
        moves += [f"hit {amount}" for amount in QUICK if board.library]
        moves += [f"counter {card}" for card in dict.fromkeys(board.cards_in(Zone.STACK))]
        for pack in board.lettered():
            moves += [f"{verb} {pack.letter.lower()}" for verb in ("destroy", "exile")]
            if pack.permanent.attacking and not pack.permanent.blockers:
                moves += [f"block {power} {pack.letter.lower()}" for power in QUICK[:5]]
        if board.creatures:
            moves.append("destroy all")
        if board.phase is Phase.BLOCKS and not board.fog:
            moves.append("fog")
        return moves

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        moves_by = tuple(count + (each == seat) for each, count in enumerate(position.moves_by))
        position = replace(position, moves_by=moves_by)
        verb = move.lower().partition(" ")[0]
        if move.lower() == "undo":
            position = undo.undo(position, seat, turn)
        elif move.lower() == undo.CONFIRMED and turn.rules_version > 1:
            position = undo.undo(position, seat, turn, confirmed=True)
        elif move.lower() == "back" and turn.rules_version > 1:
            position = undo.step_back(position, seat, turn)
        else:
            position = make(position, seat, move, turn)
        # In version 1, a step that decides the game ends it unconfirmed.
        if verb == "finish" or (verb in ADVANCES and turn.rules_version == 1):
            _judge(position.board, turn)
        elif position.board.decided:
            turn.tell(Deciding(seen_by=tuple(range(turn.seats))))
        return position

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        """The others play on with the same life. Only an unconfirmed loss can be undone past this."""
        board = position.board
        if seat not in board.survivors:
            raise IllegalMove("You have left this game already.")
        after = replace(position, board=_without(seat, board, turn), history=())
        if board.life <= 0 and after.board.survivors and turn.rules_version > 1:  # in version 1 it confirms
            fatal = position.history[-1]
            return replace(after, history=(replace(fatal, board=_without(seat, fatal.board, turn)),))
        if board.decided:
            _judge(board, turn)
        elif not after.board.survivors:
            turn.finish((), "the last survivor gave up")
        return after

    def show(self, position: Position, seat: int | None) -> Scene:
        board = replace(position.board, library=tuple(sorted(position.board.library)))
        recent = tuple(past.report for past in position.history)
        step = last_step(recent)
        if board.rules_version == 1 and step is not None:
            return Scene(board, recent, wiped=position.history[step].board.checklist)
        return Scene(board, recent)

    def reimagine(self, position: Position, seat: int | None, rng: Random) -> Position:
        library = rng.sample(position.board.library, len(position.board.library))
        return replace(position, board=replace(position.board, library=tuple(library)))

    def question(self, position: Position, seat: int | None) -> str:
        """The board's buttons last until a phase ends or is undone, and a panel until its owner moves."""
        return (
            f"{position.phases}u{position.undos}"
            if seat is None
            else (f"{position.phases}s{seat}m{position.moves_by[seat]}")
        )

    def choose(self, view: View[Scene], moves: list[str], level: Level, rng: Random) -> str:
        return computer.choose(view.position.board, since_last_advance(view.position), moves, level, rng)

    def length(self, position: Position) -> int:
        return position.board.horde_turns

    def easier(self, options: HordeOptions) -> bool:
        return options.extra_life > 0 or options.extra_turns > 0 or options.deck != STANDARD_DECK

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        return FIRST_DEFAULTS["horde"] if rules_version == 1 else {}


def since_last_advance(scene: Scene) -> tuple[Report, ...]:
    step = last_step(scene.recent)
    return scene.recent if step is None else scene.recent[step + 1 :]


def _without(seat: int, board: Board, turn: Turn) -> Board:
    board = replace(board, survivors=tuple(each for each in board.survivors if each != seat))
    return board if turn.rules_version == 1 else checklist.pruned(board)  # version 1's tasks are nobody's


def _judge(board: Board, turn: Turn) -> None:
    if board.beaten and board.life <= 0:
        turn.finish((), "the Horde and the survivors fell together", drawn=True)
    elif board.beaten:
        turn.win(board.survivors, "the Horde has no library and no creatures left")
    elif board.life <= 0:
        turn.finish((), "the survivors ran out of life")
