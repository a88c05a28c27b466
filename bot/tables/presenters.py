"""The registered presenters, and finding one by what a person typed."""

from collections.abc import Collection
from typing import Any

from discord import app_commands

from bot.presenter import Presenter
from bot.refusal import Refusal
from bot.text import clipped, plain


class Presenters(dict[str, Presenter[Any]]):
    def find(self, typed: str, among: Collection[str] | None = None) -> Presenter[Any]:
        for presenter in self._matching(typed):
            if _letters(typed) and (among is None or presenter.name in among):
                return presenter
        raise Refusal(
            f"I have no game called “{plain(clipped(typed, 50))}” for that. `/help` lists them all."
        )

    def suggest(self, typed: str) -> list[app_commands.Choice[str]]:
        return [app_commands.Choice(name=each.title, value=each.name) for each in self._matching(typed)][:25]

    def _matching(self, typed: str) -> list[Presenter[Any]]:
        """The game of that name first, then those whose titles hold it."""
        wanted = _letters(typed)
        found = [each for each in self.values() if wanted == each.name or wanted in _letters(each.title)]
        return sorted(found, key=lambda each: each.name != wanted)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
