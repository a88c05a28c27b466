"""What the presenters of two-player games share."""

from bot.presenter import Presenter, V
from bot.text import rolled, who
from games import Event, View
from games.madness.minigame import RolledOff
from rendering.theme import SIDES


class Duel(Presenter[V]):
    command = "/zombiemadness challenge"
    rolls_for_seats = True

    def badge(self, view: View[V], seat: int) -> str:
        return SIDES[view.sides[seat]].emoji

    def tell(self, event: Event) -> str:
        if isinstance(event, RolledOff):
            first, second = event.dice
            bonus = f" + {event.bonus}" if event.bonus else ""
            return (
                f"Roll-off: {who(0)} {rolled(first)} = {sum(first)}, "
                f"{who(1)} {rolled(second)}{bonus} = {sum(second) + event.bonus}."
            )
        return super().tell(event)
