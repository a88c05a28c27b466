"""A table as loaded, together with its game: the questions that everything else asks of both."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, cast

from bot.presenter import Presenter
from bot.refusal import Refusal
from bot.tables.news import in_words
from bot.text import fill, plain
from games import AnyGame, Level, State, View
from games.facts import Stored, worded
from games.i18n import tr
from games.registry import NotInstalled
from storage.privacy import NOBODY
from storage.tables import Table


class LoadedTable:
    def __init__(self, table: Table, presenter: Presenter[Any], state: State[Any] | None = None) -> None:
        self.table = table
        self.presenter = presenter
        if state is not None:
            self.state = state

    @cached_property
    def game(self) -> AnyGame:
        return self.presenter.game

    @property
    def missing_game(self) -> str | None:
        """The name of a game that its save needs, and that is not installed."""
        try:
            _ = self.state if self.table.snapshot else self.game
        except Damaged as error:
            return error.game if isinstance(error, Uninstalled) else None
        return None

    @cached_property
    def state(self) -> State[Any]:
        try:
            return self.game.load(self.table.snapshot)
        except NotInstalled as error:
            raise Uninstalled(error.game) from error
        except ValueError as error:
            raise Damaged from error

    @cached_property
    def public(self) -> View[Any]:
        return self.game.view(self.state, None)

    @cached_property
    def to_move(self) -> tuple[int, ...]:
        return self.game.to_move(self.state)

    @property
    def people_to_move(self) -> list[int]:
        return [seat for seat in self.to_move if self.table.seats[seat].user_id is not None]

    @property
    def computers_to_move(self) -> list[int]:
        return [seat for seat in self.to_move if self.table.seats[seat].user_id is None]

    @property
    def level(self) -> Level:
        return cast("Level", self.table.level)

    def name(self, seat: int) -> str:
        """A player's name for a message, with their badge once the game has begun."""
        occupant = self.table.seats[seat]
        if occupant.user_id is None:
            name = tr("Computer")
        elif occupant.user_id == NOBODY:
            name = tr("A former player")
        else:
            name = plain(occupant.name) or tr("Nameless")
        badge = self.presenter.badge(self.public, seat) if self.table.snapshot else ""
        return f"{badge} **{name}**".lstrip()

    def lines(self, stored: Iterable[Stored]) -> list[str]:
        """Lines of the news or the log, in words, with the players' names."""
        return [self.named(text) for content in stored if (text := in_words(self.presenter, content))]

    @property
    def news(self) -> list[str]:
        return self.lines(self.table.news)

    @property
    def note(self) -> str:
        return self.named(worded(self.table.note))

    def named(self, text: str) -> str:
        return fill(text, self.name)


class Damaged(Refusal):
    """A table's save cannot be opened."""

    def __init__(self, why: str = "") -> None:
        super().__init__(
            why or tr("This game's save cannot be read. `/game end` frees the channel, and the save is kept.")
        )


class Uninstalled(Damaged):
    """A table's game came from a plug-in that is not installed now."""

    def __init__(self, game: str) -> None:
        super().__init__(
            tr(
                "`{game}` is not installed on this bot any more. Its games are kept, and open again if the "
                "bot's operator puts it back. If one is holding this channel, `/game end` frees it.",
                game=game,
            )
        )
        self.game = game
