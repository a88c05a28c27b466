"""For programs written against an earlier release. Nothing of ours imports this."""

from bot.controls import Button, Screen, step
from cogs.hougan.screens import board
from games import View
from games.hougan.position import Position

BACK = Button("Back", step())  # untranslated


class Screens:
    def __init__(self, mission: Position) -> None:
        self.mission = mission

    def at(self, name: str) -> Screen:
        return board(View("hougan", self.mission, None, (self.mission.seat,), None, ()), name)
