"""The registered presenters, and finding one by what a person typed."""

from collections.abc import Collection
from typing import Any

from discord import app_commands

from bot.controls import Screen
from bot.presenter import Presenter
from bot.refusal import Refusal
from bot.tables.loaded import Uninstalled
from bot.text import clipped, folded, plain
from games import AnyGame, Event, View
from games.i18n import ENGLISH, language, speaking, tr


class Absent(Presenter[Any]):
    """Stands in for a game that is not installed, so that its tables can still be named and closed."""

    blurb = rules = command = ""

    def __init__(self, name: str) -> None:
        vars(self).update(name=name, title=name)

    @property
    def game(self) -> AnyGame:
        raise Uninstalled(self.name)

    def board(self, view: View[Any], step: str) -> Screen:
        raise Uninstalled(self.name)

    def word(self, event: Event) -> str:
        raise Uninstalled(self.name)


class Presenters(dict[str, Presenter[Any]]):
    def __missing__(self, name: str) -> Presenter[Any]:
        return Absent(name)

    def installed(self, name: str) -> Presenter[Any]:
        if name not in self:
            raise Uninstalled(name)
        return self[name]

    def find(self, typed: str, among: Collection[str] | None = None) -> Presenter[Any]:
        for presenter in self._matching(typed):
            if _letters(typed) and (among is None or presenter.name in among):
                return presenter
        raise Refusal(
            tr(
                "I have no game called “{typed}” for that. `/help` lists them all.",
                typed=plain(clipped(typed, 50)),
            )
        )

    def suggest(self, typed: str) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=clipped(subtitled(each), 100), value=each.name)
            for each in self._matching(typed)
        ][:25]

    def _matching(self, typed: str) -> list[Presenter[Any]]:
        """The game of that very name first, then those whose titles hold it, then those so described."""
        wanted = _letters(typed)
        ranked = [(rank, each) for each in self.values() if (rank := _likeness(each, wanted)) is not None]
        if not ranked and language.get() != ENGLISH:  # the manual and other servers use the English names
            with speaking(ENGLISH):
                return self._matching(typed)
        return [each for _rank, each in sorted(ranked, key=lambda found: found[0])]


def subtitled(presenter: Presenter[Any]) -> str:
    return f"{presenter.title} ({presenter.subtitle})" if presenter.subtitle else presenter.title


def _likeness(presenter: Presenter[Any], wanted: str) -> int | None:
    """Lower is closer."""
    others = [_letters(each) for each in (presenter.subtitle, *presenter.also_called.split(",")) if each]
    tests = (
        wanted == _letters(presenter.name),
        wanted in (_letters(presenter.title), _letters(subtitled(presenter)), *others),
        wanted in _letters(presenter.title),
        any(wanted in each for each in others),
    )
    return tests.index(True) if any(tests) else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, folded(text)))
