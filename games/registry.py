"""Every game by name: our own, and those that installed packages add.

A package names itself under the entry point group `graveyard.games`. Its module `game` lists its `GAMES`.
"""

import logging
from collections.abc import Iterable, Iterator, Mapping
from importlib import import_module
from importlib.metadata import entry_points
from typing import Any, TypeVar

from games.game import AnyGame, Game

GROUP = "graveyard.games"
LONGEST_NAME = 20  # a name goes into buttons' ids
MOST_GAMES = 200  # a message has room for menus of this many
FAULTS = (Exception, SystemExit)  # all that loading somebody else's code may raise

G = TypeVar("G", bound=AnyGame)

log = logging.getLogger(__name__)


class NotInstalled(ValueError):
    """A save needs a game that is not installed now."""

    def __init__(self, game: str) -> None:
        super().__init__(f"The game {game!r} is not installed.")  # untranslated
        self.game = game


class Registry(Mapping[str, AnyGame]):
    """Plug-ins import this package, so they load late: at the first question that ours cannot answer."""

    def __init__(self) -> None:
        self.ours: dict[str, AnyGame] = {}
        self.broken: dict[str, str] = {}  # what went wrong, by package
        self._packages: dict[str, dict[str, AnyGame]] | None = None

    def __getitem__(self, name: str) -> AnyGame:
        return self.ours[name] if name in self.ours else self._all()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    @property
    def packages(self) -> Mapping[str, Mapping[str, AnyGame]]:
        """The games of each plug-in that loaded, by the name of its package."""
        if self._packages is None:
            self._packages = {}
            for package in sorted({entry.value for entry in entry_points(group=GROUP)}):
                try:
                    self._packages[package] = self._checked(import_module(f"{package}.game").GAMES)
                except FAULTS as error:
                    self.report(package, error, "games")
        return self._packages

    def report(self, package: str, error: BaseException, left_out: str) -> None:
        """Name a broken plug-in in the log, and for `graveyard doctor`."""
        self.broken[package] = f"{type(error).__name__}: {error}"
        log.error("The plug-in %s is broken, so its %s are left out", package, left_out, exc_info=error)

    def withdraw(self, package: str) -> None:
        """Leave out a plug-in whose other parts turn out to be broken."""
        self._packages = {name: dict(games) for name, games in self.packages.items() if name != package}

    def _all(self) -> dict[str, AnyGame]:
        return self.ours | {name: game for games in self.packages.values() for name, game in games.items()}

    def _checked(self, games: Iterable[Any]) -> dict[str, AnyGame]:
        found: dict[str, AnyGame] = {}
        for game in games:
            if not isinstance(game, Game):
                raise TypeError(f"GAMES must hold instances of Game, and {game!r} is not one.")
            name = game.name
            if not (name.isascii() and name.isalnum() and name.islower() and len(name) <= LONGEST_NAME):
                raise ValueError(f"The name {name!r} is not up to {LONGEST_NAME} small letters and digits.")
            if name in self or name in found:
                raise ValueError(f"Another game has the name {name!r}.")
            game.load(game.dump(game.new()))  # one that cannot start or be saved is not offered
            found[name] = game
        if len(self) + len(found) > MOST_GAMES:
            raise ValueError(f"The bot can hold at most {MOST_GAMES} games.")
        return found


GAMES = Registry()


class GamesOfType(Mapping[str, G]):
    """Those of `GAMES` that are instances of one class. `ours` are known before any plug-in loads."""

    def __init__(self, kind: type[G], ours: Iterable[G]) -> None:
        self._kind = kind
        self.ours = {game.name: game for game in ours}

    def __getitem__(self, name: str) -> G:
        game = self.ours.get(name) or GAMES[name]
        if not isinstance(game, self._kind):
            raise KeyError(name)
        return game

    def __iter__(self) -> Iterator[str]:
        return (name for name, game in GAMES.items() if isinstance(game, self._kind))

    def __len__(self) -> int:
        return sum(1 for _ in self)
