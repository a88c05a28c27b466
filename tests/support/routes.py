"""Finding the presses that make a move, by walking a presenter's screens."""

from collections import deque
from contextlib import suppress

from bot.controls import Menu
from games import IllegalMove

MOST_SCREENS = 3000


def actions_of(screen):
    for row in screen.rows:
        for control in row.choices if isinstance(row, Menu) else row:
            if control.action:
                yield control.action


def screens(presenter, state, seat):
    """Yields every screen that a seat can reach, nearest first, with the actions that lead to it."""
    public, own = (presenter.game.view(state, viewer) for viewer in (None, seat))
    queue, seen = deque([((), presenter.board(public, ""))]), {("step", "")}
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


def move_of(action):
    return {"do": action.argument.partition("|")[2], "sure": action.argument}.get(action.verb)


def routes(presenter, state, seat, moves):
    """For each of the moves that can be made: the actions that lead to it, and the text to type or None."""
    wanted, found, forms = set(moves), {}, {}
    for path, screen in screens(presenter, state, seat):
        for action in actions_of(screen):
            if move_of(action) in wanted:
                found.setdefault(move_of(action), ((*path, action), None))
            elif action.verb == "ask":
                forms.setdefault(action, (*path, action))
        if len(found) == len(wanted):
            return found
    for action, path in forms.items():
        form = presenter.form(presenter.game.view(state, seat), action.argument)
        for move in wanted - set(found):
            if typed := _typing(form, move):
                found[move] = path, typed
    return found


def _typing(form, move):
    """The move's last words, spread over the form's fields, if that makes the move."""
    words, last = move.split(), len(form.fields) - 1
    for start in range(len(words)):
        tail = words[start:] + [""] * last
        typed = [*tail[:last], " ".join(tail[last:]).strip()]
        with suppress(IllegalMove):
            if form.move(*typed) == move:
                return typed
    return None
