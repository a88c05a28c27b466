"""The survivors' planeswalkers: adding one, and changing its loyalty."""

from bot.controls import Button, Field, Form, Screen, ask, panel, play, rows_of
from bot.refusal import Stale
from bot.text import plain
from cogs.horde.screens import boxes
from cogs.horde.screens.choices import private
from games.horde.board import Board, Walker
from games.horde.moves.survivors import LONGEST_NAME, AddWalker, DismissWalker, SetLoyalty
from games.horde.moves.words import read_amount
from games.i18n import tr

CHANGES = (1, 2, 3, 4, -1, -2, -3, -4)


def tracks_loyalty(board: Board) -> bool:
    return board.rules_version >= SetLoyalty.since


def screen(board: Board, number: str) -> Screen:
    walker = _walker(board, number)
    name, now = plain(walker.name), walker.loyalty
    if now is None:
        text = tr("What is the loyalty of **{planeswalker}**?", planeswalker=name)
        numbers = [Button(str(n), play(str(SetLoyalty(n, number)))) for n in range(1, 9)]
    else:
        text = tr(
            "**{planeswalker}** has loyalty **{loyalty}**. How does it change?",
            planeswalker=name,
            loyalty=now,
        )
        numbers = [
            Button(f"{change:+}".replace("-", "−"), play(str(SetLoyalty(now + change, number))))
            for change in CHANGES
            if now + change >= 0
        ]
    other = [
        Button(tr("Another number…"), ask(f"loyalty {number}")),
        Button(tr("It has left"), play(str(DismissWalker(number)))),
        Button(tr("Back"), panel("more")),
    ]
    return private(text, *rows_of(numbers, 4), other)


def adding(board: Board) -> Form:
    def move(name: str, loyalty: str = "") -> str:
        return str(AddWalker(name, boxes.number(fields[-1], loyalty) if loyalty.strip() else None))

    fields = [Field(tr("Its name"), placeholder="Liliana", length=LONGEST_NAME)]  # untranslated
    if tracks_loyalty(board):
        hint = tr("I then take off combat damage, and remove it at 0.")
        fields.append(Field(tr("Its loyalty"), hint, "4", required=False))
    return Form(tr("Add a planeswalker"), fields, move)


def loyalty(board: Board, number: str) -> Form:
    def move(amount: str) -> str:
        return str(SetLoyalty(read_amount(amount.strip(), 0), number))

    return Form(_walker(board, number).name, [Field(tr("Its loyalty now"))], move)


def _walker(board: Board, number: str) -> Walker:
    for walker in board.walkers:
        if str(walker.number) == number:
            return walker
    raise Stale
