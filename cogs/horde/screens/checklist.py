"""The checklist: on the board while it is short, and otherwise in a panel."""

from bot.controls import Button, Screen, look, play
from bot.text import who
from cogs.horde.screens import room
from cogs.horde.screens.choices import private
from cogs.horde.wording.tasks import task_line
from games.horde import checklist
from games.horde.board import Board, Task, TurnName
from games.horde.moves.survivors import Done
from games.horde.position import Visible
from games.i18n import all_of, tr, trn

MOST_TASKS = 20


def on_board(visible: Visible, height: int) -> tuple[list[str], list[Button]]:
    """Its lines and its button. A list that is cut short is ticked off in its panel, after reading."""
    board, whole = visible.board, lines(visible)
    if room.height(whole) <= height:
        return whole, [_tick()] if any(task.owed_by for task in board.checklist) else []
    tasks = [*visible.wiped, *checklist.items(board)]
    shown: list[Task] = []
    for task in checklist.by_urgency(tasks, board):
        fits = room.height([_count(tasks), *(task_line(board, each) for each in (task, *shown))]) <= height
        if not fits and (shown or not checklist.is_pressing(task, board)):
            break
        shown.append(task)
    first = [task_line(board, task) for task in tasks if task in shown]
    return [_count(tasks), *first] if first else [f"☐ {_count(tasks)}"], [
        Button(tr("The whole checklist"), look("checklist"), emoji="☑️")
    ]


def least_height(board: Board) -> int:
    """What the board must leave for it: a task that cannot wait is never folded away."""
    tasks = checklist.items(board)
    pressing = [task_line(board, task) for task in tasks if checklist.is_pressing(task, board)]
    return room.height([_count(tasks), pressing[-1]]) if pressing else 0


def _count(tasks: list[Task]) -> str:
    if any(task.by_hand for task in tasks):
        return trn("**{n} thing to do by hand**", "**{n} things to do by hand**", len(tasks))
    return trn(
        "**{n} thing to do on your own boards**", "**{n} things to do on your own boards**", len(tasks)
    )


def screen(visible: Visible, seat: int | None) -> Screen:
    board, text = visible.board, "\n".join(lines(visible)) or tr("The checklist is empty.")
    owed = any(seat in task.owed_by for task in board.checklist)
    return private(text, [_tick()]) if owed and not board.decided else private(text)


def _tick() -> Button:
    return Button(tr("I have done my part"), play(str(Done())), emoji="☑️")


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
    by_hand = any(task.by_hand for task in items)  # which may be about the Horde's cards
    return [tr("**To do by hand**") if by_hand else tr("**On your own boards**"), *shown] if shown else []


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
