"""The checklist as the board shows it."""

from dataclasses import replace

from bot.text import counted, listed, who
from cogs.horde.wording import task_line
from games.horde.board import Board, Task, roll_call
from games.horde.cards import CARDS
from games.horde.position import Scene

MOST_TASKS = 8


def lines(scene: Scene) -> list[str]:
    board, shown = scene.board, []
    if scene.wiped:
        shown += ["-# From before the last step", *(task_line(board, task) for task in scene.wiped)]
        if board.checklist:
            shown.append("-# Since then")
    items = _items(board)
    if earlier := items[:-MOST_TASKS]:
        shown.append(f"-# `/game log` has {counted(len(earlier), 'earlier task')}.")
    items = items[-MOST_TASKS:]
    for place, task in enumerate(items):
        if task.turn and (place == 0 or task.turn != items[place - 1].turn):
            if task.turn != board.turn:
                number = task.turn.number
                shown.append(
                    f"-# From Horde turn {number}" if task.turn.hordes else f"-# From your turn {number}"
                )
            elif shown:
                shown.append("-# This turn")
        shown += [task_line(board, task), *_waiting(board, task, items[place + 1 :])]
    return ["**On your own boards**", *shown] if shown else []


def _items(board: Board) -> list[Task]:
    """A lord's bonus is one item, which gives the total of all its copies in play."""
    in_play, items = dict(roll_call(board.battlefield)), list[Task]()
    for task in board.checklist:
        # Version 1 of the rules, whose tasks nobody owes, keeps a task after its lord has left.
        if task.card and CARDS[task.card].lord and task.owed_by:
            seats = {seat for each in board.checklist if each.card == task.card for seat in each.owed_by}
            items = [each for each in items if each.card != task.card]
            items.append(replace(task, amount=in_play[task.card], owed_by=tuple(sorted(seats))))
        else:
            items.append(task)
    return items


def _waiting(board: Board, task: Task, later: list[Task]) -> list[str]:
    """Who is left, once somebody has ticked off a task for all. Tasks in a row share one such line."""
    if task.defender is not None or task.owed_by in ((), board.survivors):
        return []
    following = next((each for each in later if each.defender is None), None)
    if following and following.owed_by == task.owed_by:
        return []
    return [f"-# Waiting for {listed(map(who, task.owed_by))}."]
