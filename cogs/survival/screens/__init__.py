"""The board in the builder, in camp and on the map; the panels; and the form for a list of monsters."""

from bot.controls import Form, Screen
from bot.text import who
from cogs.survival.screens import hunt, muster, panels
from games import View
from games.survival.position import Phase, Position


def board(view: View[Position], step: str) -> Screen:
    position = view.position
    if not position.on_the_map:
        return muster.camp(position) if position.phase is Phase.CAMP else muster.builder(position, step)
    player = f"{who(view.to_move[0])} · " if len(position.seats) > 1 else ""
    return hunt.screen(position, step, player)


def panel(view: View[Position], name: str) -> Screen:
    return panels.screen(view.position, name)


def form(view: View[Position], name: str) -> Form:
    return muster.list_form()
