"""Zombie Horde: one to six Magic players report what they do, and the rules play the Horde."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random

from games.first_rules import FIRST_DEFAULTS
from games.game import Game, IllegalMove, Level
from games.horde import computer, turns
from games.horde.battle import Battle
from games.horde.board import Board, Phase, Zone
from games.horde.cards import CARDS, STANDARD_DECK
from games.horde.events import Deciding, Report, Undone
from games.horde.options import HordeOptions
from games.horde.reports import Filing, report
from games.records import View
from games.turn import Turn

UNDO_DEPTH = 15
ADVANCES = ("end", "resolve", "attack", "fight", "finish")  # the verbs that leave a phase
QUICK = range(1, 11)  # the amounts that are listed; any other can be typed


@dataclass(frozen=True, slots=True)
class Past:
    board: Board  # before the report
    report: Report


@dataclass(frozen=True, slots=True)
class Position:
    board: Board
    moves_by: tuple[int, ...]  # by seat. It and the next two only grow: they name decisions
    phases: int = 0
    undos: int = 0
    history: tuple[Past, ...] = ()


@dataclass(frozen=True, slots=True)
class Scene:
    board: Board  # with the library sorted: what it holds follows from the deck, but its order is secret
    recent: tuple[Report, ...]  # what can be undone, oldest first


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
        )
        battle = Battle(board, turn)
        turns.next_turn(battle)
        return Position(battle.board, (0,) * turn.seats)

    def movers(self, position: Position) -> tuple[int, ...]:
        return position.board.survivors

    def legal(self, position: Position, seat: int) -> list[str]:
        board = position.board
        moves = advances(board) + ["undo"] * bool(position.history)
        if board.decided:
            return moves
        moves += [f"hit {amount}" for amount in QUICK if board.library]
        moves += [f"counter {card}" for card in dict.fromkeys(board.cards_in(Zone.STACK))]
        for pack in board.lettered():
            moves += [f"{verb} {pack.letter.lower()}" for verb in ("destroy", "exile")]
            if pack.permanent.attacking and not pack.permanent.blockers:
                moves += [f"block {power} {pack.letter.lower()}" for power in QUICK[:5]]
        moves += ["destroy all"] * bool(board.creatures)
        return moves + ["fog"] * (board.phase is Phase.BLOCKS and not board.fog)

    def apply(self, position: Position, seat: int, move: str, turn: Turn) -> Position:
        moves_by = tuple(count + (each == seat) for each, count in enumerate(position.moves_by))
        position = replace(position, moves_by=moves_by)
        if move.lower() == "undo":
            return _undo(position, seat, turn)
        verb, *typed = move.split() or [""]
        filing = Filing(Battle(position.board, turn), seat, verb.lower(), typed)
        advancing = filing.verb in ADVANCES
        if position.board.decided and filing.verb != "finish":
            raise IllegalMove("The last report ends the game. Confirm it on the board, or undo it.")
        if advancing:
            _advance(filing)
            _judge(filing.board, turn)
        else:
            report(filing)
            # Letters that came and went within the report were never seen, so they are still free.
            used = (pack.number + 1 for pack in filing.board.battlefield)
            filing.battle.update(next_number=max([position.board.next_number, *used]))
            if filing.board.decided:
                turn.tell(Deciding())
        past = Past(position.board, next(event for event in turn.events if isinstance(event, Report)))
        history = (*position.history, past)[-UNDO_DEPTH:]
        return replace(position, board=filing.board, phases=position.phases + advancing, history=history)

    def forfeit(self, position: Position, seat: int, reason: str, turn: Turn) -> Position:
        """The others play on with the same life. No undo goes back past this, so it confirms an ending."""
        if seat not in position.board.survivors:
            raise IllegalMove("You have left this game already.")
        survivors = tuple(each for each in position.board.survivors if each != seat)
        if position.board.decided:
            _judge(position.board, turn)
        elif not survivors:
            turn.finish((), "the last survivor gave up")
        return replace(position, board=replace(position.board, survivors=survivors), history=())

    def show(self, position: Position, seat: int | None) -> Scene:
        board = replace(position.board, library=tuple(sorted(position.board.library)))
        return Scene(board, tuple(past.report for past in position.history))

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


def advances(board: Board) -> list[str]:
    """The ways to leave this phase. Each carries any fact that the Horde cannot see, to save a press."""
    if board.decided:
        return ["finish"]
    match board.phase:
        case Phase.RESPONSES:
            counts = [f" {count}" for count in range(board.most_sacrifices + 1)]
            return [f"resolve{n}{wait}" for wait in ("", " wait") for n in (counts if counts[1:] else [""])]
        case Phase.BEFORE_COMBAT:
            return ["attack"]
        case Phase.BLOCKS:
            return ["fight"]
    return ["end", "end empty"] if board.starving else ["end"]


def since_last_advance(scene: Scene) -> tuple[Report, ...]:
    starts = [index + 1 for index, each in enumerate(scene.recent) if each.verb in ADVANCES]
    return scene.recent[max(starts, default=0) :]


def _advance(filing: Filing) -> None:
    battle, words, ways = filing.battle, filing.words, advances(filing.board)
    if " ".join([filing.verb, *words]) not in ways:
        raise IllegalMove(f"That is not the next step. The game goes on with “{ways[0]}”.")
    battle.sacrifices = next((int(word) for word in words if word.isdecimal()), 0)
    filing.file(battle.sacrifices, words=[word for word in words if not word.isdecimal()])
    battle.update(checklist=())
    match filing.verb:
        case "end":
            turns.end_turn(battle, no_creatures="empty" in words)
        case "resolve":
            turns.resolve(battle, wait="wait" in words)
        case "attack":
            turns.attack(battle)
        case "fight":
            turns.fight(battle)
    battle.reletter()


def _undo(position: Position, seat: int, turn: Turn) -> Position:
    if not position.history:
        raise IllegalMove(f"There is nothing more to undo. I keep the last {UNDO_DEPTH} reports.")
    now, past = position.board, position.history[-1]
    turn.tell(Undone(seat, past.report))
    advanced = past.report.verb in ADVANCES
    next_number = past.board.next_number if advanced else now.next_number
    return replace(
        position,
        board=replace(past.board, next_number=next_number, next_walker=now.next_walker),
        phases=position.phases + advanced,
        undos=position.undos + 1,
        history=position.history[:-1],
    )


def _judge(board: Board, turn: Turn) -> None:
    if board.beaten and board.life <= 0:
        turn.finish((), "the Horde and the survivors fell together", drawn=True)
    elif board.beaten:
        turn.win(board.survivors, "the Horde has no library and no creatures left")
    elif board.life <= 0:
        turn.finish((), "the survivors ran out of life")
