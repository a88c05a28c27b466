"""Finding the presses that make a move, by walking a presenter's screens."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any

from bot.controls import Action, Menu, Screen
from bot.presenter import Presenter
from games import State

MOST_SCREENS = 3000

Path = tuple[Action, ...]
Route = tuple[Path, list[str] | None]  # the presses, and what to type into a form after them


def actions_of(screen: Screen) -> Iterator[Action]:
    for row in screen.rows:
        for control in row.choices if isinstance(row, Menu) else row:
            if control.action:
                yield control.action


def screens(presenter: Presenter[Any], state: State[Any], seat: int) -> Iterator[tuple[Path, Screen]]:
    """Yields every screen that a seat can reach, nearest first, with the actions that lead to it."""
    public, own = (presenter.game.view(state, viewer) for viewer in (None, seat))
    queue: deque[tuple[Path, Screen]] = deque([((), presenter.board(public, ""))])
    seen = {Action("step")}
    while queue:
        path, screen = queue.popleft()
        yield path, screen
        for action in actions_of(screen):
            if action.verb in ("step", "open", "look") and action not in seen:
                seen.add(action)
                name = action.argument
                shown = presenter.board(public, name) if action.verb == "step" else presenter.panel(own, name)
                queue.append(((*path, action), shown))
        assert len(seen) < MOST_SCREENS


def move_of(action: Action) -> str | None:
    return {"do": action.argument.partition("|")[2], "sure": action.argument}.get(action.verb)


def routes(presenter: Presenter[Any], state: State[Any], seat: int, moves: Iterable[str]) -> dict[str, Route]:
    """The way to each of the moves that the controls can make."""
    wanted = set(moves)
    found: dict[str, Route] = {}
    forms: dict[Action, Path] = {}
    for path, screen in screens(presenter, state, seat):
        for action in actions_of(screen):
            if (move := move_of(action)) and move in wanted:
                found.setdefault(move, ((*path, action), None))
            elif action.verb == "ask":
                forms.setdefault(action, (*path, action))
        if len(found) == len(wanted):
            return found
    for action, path in forms.items():
        form = presenter.form(presenter.game.view(state, seat), action.argument)
        for move in wanted - set(found):
            if typed := form.typing(move):
                found[move] = path, typed
    return found
