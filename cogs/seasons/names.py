"""The names on a server's boards: keeping them fresh, and telling namesakes apart."""

import math
from collections.abc import Iterable, Mapping, Sequence

import discord

from bot.discord.clock import MINUTE, now
from bot.text import plain
from games.i18n import all_of, trn
from rendering.names import Name, told_apart
from storage import Connection, Database, servers
from storage.standings import Ranked

MOST_REMEMBERED = 20_000
MOST_LISTED = 5
UNKEPT_FOR = 10 * MINUTE


class Refresher:
    """Remembers whose kept name it has checked, so that their presses cost no query until it changes."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # A hash, so that no deleted name lingers here, and until when it holds.
        self._checked: dict[tuple[int, int], tuple[int, float]] = {}

    def recheck(self, guild_id: int, people: Iterable[int]) -> None:
        for user_id in people:
            self._checked.pop((guild_id, user_id), None)

    async def see(self, guild_id: int | None, person: discord.User | discord.Member) -> None:
        if guild_id is None or not isinstance(person, discord.Member):  # somebody who has left is only a user
            return
        member, names = (guild_id, person.id), (person.display_name, person.name)
        seen, until = self._checked.get(member, (0, 0))
        if seen == hash(names) and now() < until:
            return
        self._checked.pop(member, None)
        async with self._database.transaction() as connection:
            kept = await servers.refresh_name(connection, *member, *names)
        if len(self._checked) >= MOST_REMEMBERED:
            self._checked.clear()
        # Somebody with no name kept is checked again, as their first score may bring an old one from a seat.
        self._checked[member] = hash(names), math.inf if kept else now() + UNKEPT_FOR


async def among_members(
    connection: Connection, guild_id: int | None, people: Mapping[int, tuple[str, str]]
) -> dict[int, Name]:
    """Those names and accounts, told apart from each other and from anybody who has scored in the server."""
    others = await servers.namesakes(connection, guild_id or 0, [name for name, _ in people.values()])
    return told_apart({**others, **people})


async def of_rows(connection: Connection, guild_id: int, rows: Iterable[Ranked]) -> dict[int, Name]:
    return await among_members(connection, guild_id, {row.user_id: (row.name, row.account) for row in rows})


async def listing(connection: Connection, guild_id: int, people: Sequence[int]) -> str:
    """Their names for a sentence, which stays short however many they are."""
    shown = people if len(people) <= MOST_LISTED else people[: MOST_LISTED - 1]
    kept = await servers.names_of(connection, guild_id, shown)
    called = await among_members(connection, guild_id, {each: kept.get(each, ("", "")) for each in shown})
    said = [bold(called[each]) for each in shown]
    if len(shown) < len(people):
        # Translators: the last item in a list of people.
        said.append(trn("{n} other", "{n} others", len(people) - len(shown)))
    return all_of(said)


def bold(name: Name) -> str:
    return f"**{plain(name.written)}**"
