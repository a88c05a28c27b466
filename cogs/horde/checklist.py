"""The checklist as the board shows it."""

from itertools import groupby

from bot.text import counted, listed, who
from cogs.horde.wording import task_line
from games.horde.board import Board, Task
from games.horde.position import Scene

MOST_TASKS = 8


def lines(scene: Scene) -> list[str]:
    board, shown = scene.board, []
    if scene.wiped:
        shown += ["-# From before the last step", *(task_line(board, task) for task in scene.wiped)]
        if board.checklist:
            shown.append("-# Since then")
    if earlier := board.checklist[:-MOST_TASKS]:
        shown.append(f"-# `/game log` has {counted(len(earlier), 'earlier task')}.")
    for turn, tasks in groupby(board.checklist[-MOST_TASKS:], key=lambda task: task.turn):
        if turn and turn != board.turn:
            shown.append(
                f"-# From Horde turn {turn.number}" if turn.hordes else f"-# From your turn {turn.number}"
            )
        elif turn and shown:
            shown.append("-# This turn")
        for task in tasks:
            shown += [task_line(board, task), *_waiting(board, task)]
    return ["**On your own boards**", *shown] if shown else []


def _waiting(board: Board, task: Task) -> list[str]:
    """Who is left, once somebody has ticked off a task for all."""
    if task.defender is None and task.owed_by and task.owed_by != board.survivors:
        return [f"-# Waiting for {listed(map(who, task.owed_by))}."]
    return []
