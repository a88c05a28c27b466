"""The lobby, the board, and the private panels and forms that build a report."""

from bot.controls import Form, Screen
from cogs.horde.screens import forms, panels, public
from games import View
from games.horde.position import Visible


def board(view: View[Visible], step: str) -> Screen:
    """It has no steps: a report is built in private."""
    return public.screen(view.position)


def panel(view: View[Visible], name: str) -> Screen:
    return panels.screen(view.position, view.seat, name)


def form(view: View[Visible], name: str) -> Form:
    return forms.form(view.position.board, name)
