"""A table as loaded, together with its game: the questions that everything else asks of both."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import Any, cast

from bot.discord.clock import now
from bot.drop_in import DropInPresenter
from bot.presenter import Presenter
from bot.refusal import Refusal
from bot.tables.news import in_words, since
from bot.text import fill, plain
from games import AnyGame, Level, State, View
from games.drop_in import Presence
from games.facts import Stored, worded
from games.i18n import tr
from games.registry import NotInstalled
from rendering.names import Name, told_apart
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
        return self.labelled(self.game.view(self.state, None))

    def labelled(self, view: View[Any]) -> View[Any]:
        """With the players' names, if the game's pictures show them."""
        if not self.drop_in:
            return view
        names = tuple(name.drawn for name in self._distinct_names.values())
        return replace(view, names=names, computers=tuple(self.computers))

    @property
    def drop_in(self) -> DropInPresenter[Any] | None:
        """The presenter, if people may come and go in this game."""
        return self.presenter if isinstance(self.presenter, DropInPresenter) else None

    @property
    def options(self) -> Any:
        """Those that the game began with."""
        return self.game.options(self.table.options_in_force, rules_version=self.table.rules_version)

    @property
    def settled_options(self) -> Mapping[str, object]:
        """Those that were chosen, with what has been settled in play."""
        with suppress(Damaged):
            if self.table.snapshot:
                return self.presenter.carried_over(self.public, self.table.options)
        return self.table.options

    @property
    def computers(self) -> list[int]:
        return [seat for seat, occupant in enumerate(self.table.seats) if occupant.user_id is None]

    def presence(self, seat: int) -> Presence:
        return self.drop_in.game.presence(self.state.position, seat) if self.drop_in else Presence.PLAYING

    def people_who_are(self, *presences: Presence) -> list[int]:
        """Their seats."""
        seats = enumerate(self.table.seats)
        return [seat for seat, occupant in seats if occupant.user_id and self.presence(seat) in presences]

    @cached_property
    def to_move(self) -> tuple[int, ...]:
        return self.game.to_move(self.state)

    @property
    def people_to_move(self) -> list[int]:
        return [seat for seat in self.to_move if self.table.seats[seat].user_id is not None]

    @property
    def readers(self) -> list[int]:
        """The seats whose news the board shows. With none, it shows the latest move or round."""
        return [] if self.drop_in else self.people_to_move

    @property
    def computers_to_move(self) -> list[int]:
        return [seat for seat in self.to_move if self.table.seats[seat].user_id is None]

    @property
    def sealed(self) -> bool:
        """Whether its seed must stay secret even if it is over, as other tables have the same."""
        return now() < (self.table.sealed_until or 0)

    @property
    def level(self) -> Level:
        return cast("Level", self.table.level)

    def name(self, seat: int) -> str:
        """A player's name for a message, with their badge once the game has begun."""
        occupant = self.table.seats[seat]
        if self.drop_in:
            name = plain(self._distinct_names[seat].written)
        elif occupant.user_id is None:
            name = tr("Computer")
        elif occupant.user_id == NOBODY:
            name = tr("A former player")
        else:
            name = plain(occupant.name) or tr("Nameless")
        badge = self.presenter.badge(self.public, seat) if self.table.snapshot else ""
        return f"{badge} **{name}**".lstrip()

    @cached_property
    def _distinct_names(self) -> dict[int, Name]:
        """A large room has several computer players, and may have two people of one name."""
        names = {seat: (occupant.name, occupant.account) for seat, occupant in enumerate(self.table.seats)}
        for number, seat in enumerate(self.computers, 1):
            # Translators: a computer player's name, which must be short.
            names[seat] = tr("Bot {number}", number=number), ""
        for seat, occupant in enumerate(self.table.seats):
            if occupant.user_id == NOBODY:
                names[seat] = tr("A former player"), ""
        return told_apart(names)

    def lines(self, stored: Iterable[Stored]) -> list[str]:
        """Lines of the news or the log, in words, with the players' names."""
        return [self.named(text) for content in stored if (text := in_words(self.presenter, content))]

    @property
    def news(self) -> list[str]:
        """In full, since the latest move by a person."""
        return self.lines(since(self.table.news, ()))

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
