"""The optional role that the latest season's champions wear."""

import logging
from contextlib import suppress

import discord

from bot import Graveyard
from bot.discord.permissions import lacking
from bot.discord.requests import passing
from cogs.seasons import titles
from games.i18n import tr
from storage import Connection, honours, seasons, servers
from storage.jobs import About, Job

log = logging.getLogger(__name__)

MOVE = "champion-role"  # its subject is a server


class ChampionRole:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        bot.timers.handle(MOVE, self._move, About.SERVER)
        bot.forgetting.append(self._give_back)

    async def _move(self, job: Job) -> None:
        """It is noted before it is given and after it is taken, so no crash leaves it on somebody."""
        await self._bot.wait_until_ready()
        guild_id = job.subject
        async with self._bot.database.reading() as connection:
            role_id = (await servers.get(connection, guild_id)).champion_role_id
            held = await honours.role_holders(connection, guild_id)
            due = (
                {(person, role_id) for person in await _reigning(connection, guild_id)} if role_id else set()
            )
        for person, role in held - due:
            if await self._set(guild_id, person, role, wanted=False):
                await self._note(guild_id, person, role, held=False)
        for person, role in due:
            await self._note(guild_id, person, role, held=True)
            await self._set(guild_id, person, role, wanted=True)

    async def _give_back(self, user_id: int) -> None:
        """Before a person's data is deleted, after which nothing would say whom to take it from."""
        async with self._bot.database.reading() as connection:
            held = await honours.roles_of(connection, user_id)
        for guild_id, role_id in held:
            with suppress(discord.HTTPException):
                await self._set(guild_id, user_id, role_id, wanted=False)

    async def _note(self, guild_id: int, user_id: int, role_id: int, *, held: bool) -> None:
        async with self._bot.database.transaction() as connection:
            await honours.note_role(connection, guild_id, user_id, role_id, held=held)

    async def _set(self, guild_id: int, user_id: int, role_id: int, *, wanted: bool) -> bool:
        """Returns whether that is settled. It is if the member or the role is gone."""
        elsewhere = not self._bot.share.serve(guild_id)  # so it is in another process's cache
        if (
            guild := await self._bot.fetch_guild(guild_id) if elsewhere else self._bot.get_guild(guild_id)
        ) is None:
            return False
        if wanted and (role := guild.get_role(role_id)) and is_powerful(role):
            return False
        try:
            member = await guild.fetch_member(user_id)
            await (member.add_roles if wanted else member.remove_roles)(discord.Object(role_id))
        except discord.HTTPException as error:
            if passing(error):
                raise
            if not isinstance(error, discord.NotFound):
                log.warning("Server %d would not move its champion's role: %s", guild_id, error)
                return False
        return True


def is_powerful(role: discord.Role) -> bool:
    """Winning a season must never make somebody a moderator."""
    return bool(role.permissions.value & discord.Permissions.elevated().value)


def trouble(guild: discord.Guild | None, role_id: int) -> str:
    """Why the bot cannot give that role, or "" if nothing is known to be wrong."""
    if guild is None or guild.unavailable or guild.me is None:
        return ""
    if (role := guild.get_role(role_id)) is None:
        return tr("⚠️ The champion's role has been deleted. Pick another in `/settings`.")
    if is_powerful(role):
        return tr("⚠️ I do not give {role}, as it has a moderator's powers.", role=role.mention)
    if absent := lacking(guild.me.guild_permissions, ["manage_roles"]):
        return tr("⚠️ To give {role}, I need {permissions}.", role=role.mention, permissions=absent)
    if role >= guild.me.top_role:
        return tr("⚠️ To give {role}, my own role must be above it in the server's list.", role=role.mention)
    return ""


async def _reigning(connection: Connection, guild_id: int) -> list[int]:
    """A season in which nobody scored unseats nobody."""
    for season in await seasons.of_server(connection, guild_id):
        if season.ended and (winners := await titles.winners(connection, season)):
            return await titles.holders(
                connection, season, await titles.deciding_board(connection, season), winners
            )
    return []
