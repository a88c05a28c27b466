"""What the survivors must do on their own boards. A task stays until it is ticked off or has lapsed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.horde.abilities import TaskKind, Trigger
from games.horde.board import FIRST_WALKER, Board, Phase, Task, Zone
from games.horde.custom import card_of
from games.horde.packs import headcount, roll_call

_ABOUT_A_BLOCK = (TaskKind.CAN_IT_BLOCK, TaskKind.WHAT_TOUGHNESS, TaskKind.FLANKED)


def owed_by(board: Board, defender: int | None) -> tuple[int, ...]:
    """Who must tick off a new task. A planeswalker is taken to belong to whoever reported it."""
    owner = next((walker.seat for walker in board.walkers if walker.number == defender), defender)
    return (owner,) if owner is not None and owner in board.survivors else board.survivors


def merged(tasks: Iterable[Task]) -> tuple[Task, ...]:
    """Tasks that differ only in their amounts become one."""
    totals = Counter[Task]()
    for task in tasks:
        totals[replace(task, amount=0)] += task.amount
    return tuple(replace(task, amount=total) for task, total in totals.items())


def ticked(board: Board, tasks: Iterable[Task], seats: Iterable[int]) -> Board:
    done, by = set(tasks), set(seats)
    checklist = (
        replace(task, owed_by=tuple(seat for seat in task.owed_by if seat not in by))
        if task in done
        else task
        for task in board.checklist
    )
    return replace(board, checklist=tuple(checklist))


def pruned(board: Board) -> Board:
    """Without what is done, or was for a survivor, a planeswalker or a card that has since left."""
    in_play, kept = Counter(dict(roll_call(board.battlefield))), []
    for task in board.checklist:
        seats, amount = tuple(seat for seat in task.owed_by if seat in board.survivors), task.amount
        if _is_standing(task):
            amount = min(amount, in_play[task.card])
            in_play[task.card] -= amount
        elif _is_set_by(task, Trigger.ATTACKS):
            amount = min(amount, _still_coming(board, task.card))
        if seats and amount and not _has_lapsed(task, board):
            kept.append(replace(task, amount=amount, owed_by=seats))
    return board if tuple(kept) == board.checklist else replace(board, checklist=tuple(kept))


def items(board: Board) -> list[Task]:
    """The checklist as it is shown. A standing task is one item, with the total of all its copies in play."""
    in_play, found = dict(roll_call(board.battlefield)), list[Task]()
    for task in board.checklist:
        # Version 1 of the rules, whose tasks nobody owes, keeps a task after its card has left.
        if _is_standing(task) and task.owed_by:
            seats = {seat for each in board.checklist if each.card == task.card for seat in each.owed_by}
            found = [each for each in found if each.card != task.card]
            found.append(replace(task, amount=in_play[task.card], owed_by=tuple(sorted(seats))))
        else:
            found.append(task)
    return found


def _is_standing(task: Task) -> bool:
    return bool(task.card) and card_of(task.card).standing and not task.kind


def is_pressing(task: Task, board: Board) -> bool:
    """Whether the next step would be too late for it."""
    is_fleeting = _is_set_by(task, Trigger.CAST) or _is_set_by(task, Trigger.ATTACKS)
    return is_fleeting or task.kind in _ABOUT_A_BLOCK or task in board.being_resolved


def by_urgency(tasks: Sequence[Task], board: Board) -> list[Task]:
    """What is pressing, and then the newest."""
    return sorted(tasks, key=lambda task: is_pressing(task, board))[::-1]


def _is_set_by(task: Task, trigger: Trigger) -> bool:
    return bool(task.card) and not task.kind and card_of(task.card).sets_task(trigger)


def _still_coming(board: Board, card: str) -> int:
    """How many of that card are yet to deal combat damage."""
    armed = (p for p in board.attackers if p.permanent.card == card and not p.permanent.disarmed)
    return 0 if board.fog else headcount(armed)


def _has_lapsed(task: Task, board: Board) -> bool:
    if task.kind in _ABOUT_A_BLOCK:
        return board.phase is not Phase.BLOCKS
    if _is_set_by(task, Trigger.CAST):
        return task.card not in board.cards_in(Zone.STACK)
    if task.card and not task.kind and not (card_of(task.card).task or card_of(task.card).todo):
        return True  # its description was corrected
    return (task.defender or 0) >= FIRST_WALKER and task.defender not in board.defenders
