"""The names that each server has given its victims. Every answer needs them, so they are kept in memory."""

from collections.abc import Mapping

from bot.text import plain
from games.i18n import OwnWord


class OwnWords:
    def __init__(self) -> None:
        self._by_server: dict[int | None, dict[str, OwnWord]] = {}

    def of(self, guild_id: int | None) -> Mapping[str, OwnWord]:
        """For `games.i18n.saying`."""
        return self._by_server.get(guild_id, {})

    def note(self, guild_id: int, names: Mapping[str, str]) -> None:
        self._by_server[guild_id] = {victim: OwnWord(plain(name), name) for victim, name in names.items()}
