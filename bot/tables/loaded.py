"""A table as loaded, together with its game: the questions that everything else asks of both."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, cast

from bot.presenter import Presenter
from bot.refusal import Refusal
from bot.tables.news import in_words
from bot.text import fill, plain
from games import Level, State, View
from games.facts import Stored, worded
from storage.tables import Table


class LoadedTable:
    def __init__(self, table: Table, presenter: Presenter[Any], state: State[Any] | None = None) -> None:
        self.table = table
        self.presenter = presenter
        self.game = presenter.game
        if state is not None:
            self.state = state

    @cached_property
    def state(self) -> State[Any]:
        try:
            return self.game.load(self.table.snapshot)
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
        sitter = self.table.seats[seat]
        name = "Computer" if sitter.user_id is None else plain(sitter.name) or "Nameless"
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
    def __init__(self) -> None:
        super().__init__(
            "This game's save cannot be read. `/game end` frees the channel, and the save is kept."
        )
