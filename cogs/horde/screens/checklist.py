"""The checklist as the board shows it."""

from bot.text import who
from cogs.horde.wording.tasks import task_line
from games.horde import checklist
from games.horde.board import Board, Task, TurnName
from games.horde.position import Visible
from games.i18n import all_of, tr, trn

MOST_TASKS = 8


def lines(visible: Visible) -> list[str]:
    board, shown = visible.board, []
    if visible.wiped:
        shown += [tr("-# From before the last step"), *(task_line(board, task) for task in visible.wiped)]
        if board.checklist:
            shown.append(tr("-# Since then"))
    items = checklist.items(board)
    if earlier := items[:-MOST_TASKS]:
        shown.append(
            trn("-# `/game log` has {n} earlier task.", "-# `/game log` has {n} earlier tasks.", len(earlier))
        )
    items = items[-MOST_TASKS:]
    for place, task in enumerate(items):
        if task.turn and (place == 0 or task.turn != items[place - 1].turn):
            if task.turn != board.turn:
                shown.append(_from(task.turn))
            elif shown:
                shown.append(tr("-# This turn"))
        shown += [task_line(board, task), *_waiting(board, task, items[place + 1 :])]
    return [tr("**On your own boards**"), *shown] if shown else []


def _from(turn: TurnName) -> str:
    if turn.hordes:
        return tr("-# From Horde turn {number}", number=turn.number)
    return tr("-# From your turn {number}", number=turn.number)


def _waiting(board: Board, task: Task, later: list[Task]) -> list[str]:
    """Who is left, once somebody has ticked off a task for all. Tasks in a row share one such line."""
    if task.defender is not None or task.owed_by in ((), board.survivors):
        return []
    following = next((each for each in later if each.defender is None), None)
    if following and following.owed_by == task.owed_by:
        return []
    return [tr("-# Waiting for {players}.", players=all_of(map(who, task.owed_by)))]
