"""From a game's controls to Discord's components, and the `custom_id` that leads back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import discord
from discord import ui

from bot.controls import Action, Button, Form, Menu, Row
from bot.discord.post import Widgets, button
from bot.text import clipped
from games.i18n import as_typed, tr

T = TypeVar("T")

MENU_SIZE = 25


@dataclass(frozen=True, slots=True)
class Address:
    """Where controls are shown. Their ids read `move:<table>:<decision>:<verb>:<argument>`."""

    table_id: int
    decision: str
    screen: Action  # what shows this screen again, for turning a menu's pages
    boards_decision: str = ""  # for a panel's lasting buttons

    def of(self, action: Action, *, lasting: bool = False) -> str:
        route = "look" if action.verb.startswith("look") else "move"
        decision = self.boards_decision if lasting and self.boards_decision else self.decision
        return f"{route}:{self.table_id}:{decision}:{action.verb}:{action.argument}"


def read_action(text: str) -> Action:
    verb, _, argument = text.partition(":")
    return Action(verb.rstrip("+"), argument)


def _distinct(action: Action, taken: set[Action]) -> Action:
    """Two controls may do the same, but may not share an id."""
    while action in taken:
        action = Action(action.verb + "+", action.argument)
    taken.add(action)
    return action


def widgets(rows: Sequence[Row], address: Address, page: int = 0) -> list[Widgets]:
    taken: set[Action] = set()

    def built(control: Button) -> ui.Button[Any]:
        if control.action is None:
            spent = ":".join(_distinct(Action("spent", str(len(taken))), taken))
            return button(control.label, spent, control.style, emoji=control.emoji, enabled=False)
        style = "danger" if control.action.verb == "sure" else control.style
        custom_id = address.of(_distinct(control.action, taken), lasting=control.lasting)
        return button(control.label, custom_id, style, emoji=control.emoji)

    return [
        _menu(row, address, number, page) if isinstance(row, Menu) else [built(control) for control in row]
        for number, row in enumerate(rows)
    ]


def in_menus(things: Iterable[T]) -> list[list[T]]:
    """Split into as many menus as they need, for a message that has no page to remember."""
    whole = list(things)
    return [whole[start : start + MENU_SIZE] for start in range(0, len(whole), MENU_SIZE)]


def numbered(placeholder: str, part: int, parts: int) -> str:
    """The number comes first, as a phone cuts off the end."""
    if parts == 1:
        return placeholder
    return tr("{part}/{parts}: {menu}", menu=placeholder, part=part + 1, parts=parts)


def modal(form: Form, custom_id: str) -> ui.Modal:
    box = ui.Modal(title=clipped(form.title, 45), custom_id=custom_id, timeout=None)
    for number, field in enumerate(form.fields):
        entry: ui.TextInput[Any] = ui.TextInput(
            custom_id=f"field{number}",
            placeholder=clipped(field.placeholder, 100) or None,
            default=field.default or None,
            required=field.required,
            max_length=max(field.length, len(field.default)),
            style=discord.TextStyle.long if field.length > 200 else discord.TextStyle.short,
        )
        description = clipped(field.description, 100) or None
        box.add_item(ui.Label(text=clipped(field.label, 45), description=description, component=entry))
    box.stop()  # the router takes the answer, so it outlives a restart and a dismissed box leaks nothing
    return box


def _menu(menu: Menu, address: Address, number: int, page: int) -> Widgets:
    """Values begin with the decision, so that no client keeps the last turn's pick selected."""
    taken: set[Action] = set()
    options = [
        discord.SelectOption(
            label=clipped(as_typed(choice.label), 100),
            value=":".join((address.decision, *_distinct(choice.action, taken))),
            description=clipped(as_typed(choice.description), 100) or None,
            emoji=choice.emoji,
        )
        for choice in menu.choices
    ]
    if not options:
        return []
    looking = all(choice.action.verb == "look" for choice in menu.choices)
    if len(options) > MENU_SIZE:
        size = MENU_SIZE - 1
        pages = -(-len(options) // size)
        shown = page % pages
        more = discord.SelectOption(
            label=tr("More… (page {page} of {pages})", page=shown + 1, pages=pages),
            value=f"{address.decision}:page:{shown + 1}:{':'.join(address.screen)}",
            emoji="⏭️",
        )
        options = [*options[shown * size : (shown + 1) * size], more]
    custom_id = f"{'look' if looking else 'move'}:{address.table_id}:{address.decision}:menu:{number}"
    return [
        ui.Select(
            custom_id=custom_id,
            placeholder=clipped(as_typed(menu.placeholder), 150),
            options=options,
            max_values=len(options) if menu.many else 1,
        )
    ]
