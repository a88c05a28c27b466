"""Keeping a tournament's message in step with the database."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.clock import now
from bot.discord.locks import Locks
from bot.discord.permissions import cannot_announce
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.requests import Code
from bot.discord.throttle import waiting_on_discord
from bot.tables.boards import POST_ANEW
from cogs.tournaments import links, notices, progress
from cogs.tournaments.director import SHOW, Director
from cogs.tournaments.matches import ADVANCE
from cogs.tournaments.notices import edition
from cogs.tournaments.progress import LAST_CALL, OVER
from storage import jobs, servers
from storage.jobs import About, Job
from storage.tournaments import Stage, Tournament


class Noticeboard:
    """The message is edited within a round, and posted anew for each round so that it stays in sight."""

    def __init__(self, bot: Graveyard, director: Director) -> None:
        self._bot, self._director = bot, director
        self._locks = Locks(waiting_on_discord)
        bot.timers.handle(SHOW, self._refresh, About.TOURNAMENT)

    async def answer(self, reply: Reply, tournament_id: int) -> None:
        """A press on the message edits it, and a command posts it anew."""
        async with self._locks.hold(tournament_id):
            tournament, post = await self._load(tournament_id)
            try:
                if reply.message_id is None:
                    await self._posted(tournament, await reply.public(post))
                else:
                    await reply.update(post)
            except discord.HTTPException:
                await self.refresh_soon(tournament_id)
                raise

    async def refresh_soon(self, tournament_id: int) -> None:
        async with self._bot.database.transaction() as connection:
            await jobs.put(connection, SHOW, tournament_id, now())
        self._bot.timers.nudge()

    async def _refresh(self, job: Job) -> None:
        async with self._locks.hold(job.subject):
            tournament, post = await self._load(job.subject)
            if tournament.night_id and links.is_arena(tournament):  # the night's hub shows it
                return
            channel = self._bot.get_partial_messageable(tournament.channel_id, guild_id=tournament.guild_id)
            if tournament.message_id and tournament.announced == edition(tournament):
                try:
                    await channel.get_partial_message(tournament.message_id).edit(**post.edited())
                except discord.HTTPException as error:
                    if error.code == Code.CHANNEL_GONE:
                        return
                    if error.code not in POST_ANEW:
                        raise
                else:
                    return
            nonce = f"{tournament.message_id or tournament.id}.{edition(tournament)}"
            if tournament.stage == Stage.FINISHED and tournament.announced != OVER:
                await self._announce_elsewhere(tournament, post, f"{nonce}a")
            if message := await self._bot.announce(post, nonce, tournament.channel_id):
                await self._posted(tournament, message.id)

    async def _announce_elsewhere(self, tournament: Tournament, podium: Post, nonce: str) -> None:
        async with self._bot.database.transaction() as connection:
            elsewhere = (await servers.get(connection, tournament.guild_id)).announce_channel_id
        if elsewhere is None or elsewhere == tournament.channel_id:
            return
        if not await self._bot.announce(replace(podium, pings=(), rows=()), nonce, elsewhere):
            await self._bot.announce(Post(cannot_announce(elsewhere)), f"{nonce}w", tournament.channel_id)

    async def _load(self, tournament_id: int) -> tuple[Tournament, Post]:
        async with self._director.editing(tournament_id) as edit:
            prizes = await progress.prizes(edit.connection, edit.tournament)
        with self._bot.languages.in_server(edit.tournament.guild_id):
            return edit.tournament, notices.notice(edit.tournament, prizes, self._bot.referee.presenters)

    async def _posted(self, tournament: Tournament, message_id: int) -> None:
        last_call_begins = edition(tournament) == LAST_CALL and tournament.announced != LAST_CALL
        async with self._director.editing(tournament.id, then=ADVANCE if last_call_begins else None) as edit:
            if last_call_begins:
                edit.tournament = replace(
                    edit.tournament, last_call_ends=now() + progress.roll_call(tournament)
                )
            edit.tournament = replace(edit.tournament, message_id=message_id, announced=edition(tournament))
        if tournament.message_id not in (None, message_id):
            channel = self._bot.get_partial_messageable(tournament.channel_id)
            with suppress(discord.HTTPException):
                await channel.get_partial_message(tournament.message_id or 0).delete()
