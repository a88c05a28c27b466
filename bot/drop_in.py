"""`DropInPresenter`: what the bot needs besides to show a `DropInGame`."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from bot.presenter import Presenter, V
from bot.text import who
from games import GAMES, Event, View
from games.drop_in import DropInGame
from games.i18n import tr
from games.records import Left


class Sequel(NamedTuple):
    """The game that follows another in the same channel, for the same people."""

    presenter: Presenter[Any]
    options: Mapping[str, object]


class DropInPresenter(Presenter[V]):
    """Whoever presses one of its controls is seated. They are answered with the events that only they see."""

    played_live = True
    turn_clock = False  # the rounds have clocks of their own

    @property
    def game(self) -> DropInGame[Any, Any, Any]:
        """The rules that it presents."""
        return cast("DropInGame[Any, Any, Any]", GAMES[self.name])

    @abstractmethod
    def welcome(self, view: View[V]) -> str:
        """For somebody who has just joined or come back, from their own view."""

    @abstractmethod
    def why_idle(self, view: View[V]) -> str:
        """Why a seat that is playing has nothing to choose just now."""

    def standing(self, view: View[V]) -> str:
        """How a seat is doing, to go with the answer to its choice. In a full room that is hard to find."""
        return ""

    def results(self, view: View[V]) -> str:
        """Everybody's place in a game that is over, for the Results button. Without this there is none."""
        return ""

    def sequel(self, options: Any) -> Sequel | None:
        """What follows a game with these options, if it is played to its end."""
        return None

    def tell(self, event: Event) -> str:
        """As `Presenter.tell`. Here, to resign is just to leave."""
        if isinstance(event, Left):
            return tr("{player} left.", player=who(event.seat))
        return self.word(event)
