"""Making one move: a report of what a survivor did, or a step that leaves the phase."""

from collections.abc import Sequence
from dataclasses import replace

from games.dice import Dice
from games.game import IllegalMove
from games.horde import checklist, turns
from games.horde.battle import Battle
from games.horde.board import Board, Phase
from games.horde.events import Assigned, Report
from games.horde.position import UNDO_DEPTH, Past, Position
from games.horde.reports import Filing, report, tick_off
from games.turn import Turn

ADVANCES = ("end", "resolve", "attack", "fight", "finish")  # the verbs that leave a phase
REHEARSALS = 8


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


def make(position: Position, seat: int, move: str, turn: Turn, earlier: Past | None = None) -> Position:
    """With `earlier`, that move is made again: on the same cards, and with the same luck."""
    verb, *typed = move.split() or [""]
    lots = (*earlier.lots, *position.spare_lots) if earlier else position.spare_lots
    filing = Filing(Battle(position.board, turn, lots), seat, verb.lower(), typed, earlier)
    if position.board.decided and filing.verb != "finish":
        raise IllegalMove("The last report ends the game. Confirm it on the board, or undo it.")
    if filing.verb in ADVANCES:
        _advance(filing)
        position = replace(position, phases=position.phases + 1)
    elif filing.verb == "done" and turn.rules_version > 1:
        tick_off(filing)
    else:
        report(filing)
        # Letters that came and went within the report were never seen, so they are still free.
        used = (pack.number + 1 for pack in filing.board.battlefield)
        filing.battle.update(next_number=max([position.board.next_number, *used]))
    past = Past(position.board, next(event for event in turn.events if isinstance(event, Report)))
    if turn.rules_version == 1:  # it neither makes a move again nor keeps a checklist past a step
        return _recorded(position, filing.board, past)
    chance = filing.battle.chance
    for task in checklist.merged(filing.battle.assigned):
        walker = next((each.name for each in filing.board.walkers if each.number == task.defender), "")
        turn.tell(Assigned(task, walker, seen_by=tuple(range(turn.seats))))
    past = replace(
        past, move=move, packs=tuple(filing.named), tasks=tuple(filing.ticked), lots=tuple(chance.used)
    )
    position = replace(position, spare_lots=tuple(sorted(chance.spare)))
    return _recorded(position, checklist.pruned(filing.board), past)


def could_end(board: Board, step: str) -> bool:
    """Whether a step may decide the game, judged by rehearsing it with dice that are not the game's."""
    for rehearsal in range(REHEARSALS):
        turn = Turn(Dice(str(rehearsal)), len(board.survivors), board.rules_version)
        if make(Position(board, ()), board.survivors[0], step, turn).board.decided:
            return True
        if not turn.dice.drawn:
            break
    return False


def last_step(reports: Sequence[Report]) -> int | None:
    """Where among them the phase began."""
    return max((place for place, each in enumerate(reports) if each.verb in ADVANCES), default=None)


def _recorded(position: Position, board: Board, past: Past) -> Position:
    return replace(position, board=board, history=(*position.history, past)[-UNDO_DEPTH:])


def _advance(filing: Filing) -> None:
    battle, words, ways = filing.battle, filing.words, advances(filing.board)
    if " ".join([filing.verb, *words]) not in ways:
        raise IllegalMove(f"That is not the next step. The game goes on with “{ways[0]}”.")
    battle.sacrifices = next((int(word) for word in words if word.isdecimal()), 0)
    filing.file(battle.sacrifices, words=[word for word in words if not word.isdecimal()])
    if battle.turn.rules_version == 1:  # later, a task stays until it is ticked off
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
