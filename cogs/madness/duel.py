"""What the presenters of two-player games share."""

from collections.abc import Sequence
from typing import Any

from bot.controls import Headline
from bot.presenter import Presenter, V
from bot.text import rolled, who
from games import Event, View
from games.i18n import tr
from games.madness.minigame import RolledOff
from rendering.theme import SIDES


class Duel(Presenter[V]):
    """The presenter of a `Minigame`. It serves unchanged in a match, which turns its seats into the match's.

    There, the panel named `victims` is the match's own, and a button left from an earlier minigame may
    ask for a panel that this one lacks: raise `Stale` for a name that you do not know.
    """

    command = "/zombiemadness challenge"
    rolls_for_seats = True

    def badge(self, view: View[V], seat: int) -> str:
        """The emoji of the colour that this seat wears."""
        return SIDES[view.sides[seat]].emoji

    def options_told(self, options: Any) -> list[str]:
        """A few words for each option, for the lobby and the rules card."""
        return []

    def summary(self, options: Any) -> str:
        """The options that are not the defaults, and the prize."""
        usual = self.options_told(self.game.options())
        changed = [f"- {line}" for line in self.options_told(options) if line not in usual]
        return "\n".join([*changed, "-# " + tr("The winner takes a victim, worth 3 to 6 points.")])

    def in_force(self, options: Any) -> list[str]:
        """Every option, whether or not it is the default."""
        told = [f"- {line}" for line in self.options_told(options)]
        return told or [line for line in super().in_force(options) if not line.startswith("-# ")]

    def headlines(self, view: View[V], events: Sequence[Event]) -> Sequence[Headline]:
        """A line for each event, from `brief`."""
        return [Headline(text) for event in events if (text := self.brief(event))]

    def brief(self, event: Event) -> str:
        """An event for the board, where `word` says more than a short line can."""
        if not isinstance(event, RolledOff):
            return self.tell(event)
        first, second = sum(event.dice[0]), sum(event.dice[1]) + event.bonus
        if first == second:  # they roll again
            return ""
        return tr(
            "{player} rolls higher: {high} to {low}.",
            player=who(0 if first > second else 1),
            high=max(first, second),
            low=min(first, second),
        )

    def tell(self, event: Event) -> str:
        """As `Presenter.tell`, with the roll-off."""
        if not isinstance(event, RolledOff):
            return super().tell(event)
        first, second = event.dice
        bonus = f" + {event.bonus}" if event.bonus else ""
        return tr(
            "Roll-off: {player} {roll}, {opponent} {other_roll}.",
            player=who(0),
            roll=f"{rolled(first)} = {sum(first)}",
            opponent=who(1),
            other_roll=f"{rolled(second)}{bonus} = {sum(second) + event.bonus}",
        )
