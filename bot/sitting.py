"""A table as loaded, together with its game: the questions that everything else asks of both."""

from functools import cached_property
from typing import Any, cast

from bot.presenter import Presenter
from bot.refusal import Refusal
from bot.text import fill, plain
from games import Level, State, View
from storage.tables import Table


class Sitting:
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

    def named(self, text: str) -> str:
        return fill(text, self.name)


class Damaged(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "This game's save cannot be read. `/game end` frees the channel, and the save is kept."
        )
