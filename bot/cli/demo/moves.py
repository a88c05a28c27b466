"""The presses that make a move, and where a simulated message has the control for one."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from simcord.components import walk_components

from bot.controls import Action, Menu
from bot.discord.widgets import read_action
from bot.tables.loaded import LoadedTable

TYPED = "typed"  # the verb of sending a form, whose fields are the lines of its argument


class Control(NamedTuple):
    custom_id: str
    value: str = ""  # in a menu
    turns_page: bool = False  # what is wanted is on a later page of that menu


def presses_for(loaded: LoadedTable, seat: int, move: str) -> list[Action]:
    """The fewest, found by walking the presenter's screens. None, if no control makes the move."""
    presenter, own = loaded.presenter, loaded.game.view(loaded.state, seat)
    queue: deque[list[Action]] = deque([[]])
    seen = {Action("step")}
    while queue:
        path = queue.popleft()
        verb, name = path[-1] if path else Action("step")
        if verb == "ask":
            if typed := presenter.form(own, name).typing(move):
                return [*path, Action(TYPED, "\n".join(typed))]
            continue
        screen = presenter.board(loaded.public, name) if verb == "step" else presenter.panel(own, name)
        offered = (each for row in screen.rows for each in (row.choices if isinstance(row, Menu) else row))
        for action in (each.action for each in offered if each.action):
            if action.verb == "do" and action.argument.partition("|")[2] == move:
                return [*path, action]
            if action == Action("sure", move):
                return [*path, action, Action("do", f"|{move}")]
            if action.verb in ("step", "open", "look", "ask") and action not in seen:
                seen.add(action)
                queue.append([*path, action])
    return []


def control_for(action: Action, components: list[dict[str, Any]], decisions: Sequence[str]) -> Control | None:
    """`decisions` are the beginnings, `<table>:<decision>:`, of the ids that are not stale."""
    more = None
    for part in walk_components(components):
        address = part.get("custom_id", "").partition(":")[2]
        if not address.startswith(tuple(decisions)):
            continue
        if read_action(address.split(":", 2)[2]) == action:
            return Control(part["custom_id"])
        for option in part.get("options", ()):
            offered = read_action(option["value"].partition(":")[2])
            if offered == action:
                return Control(part["custom_id"], option["value"])
            if offered.verb == "page":
                more = Control(part["custom_id"], option["value"], turns_page=True)
    return more
