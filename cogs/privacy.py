"""`/privacy`, and forgetting a server that has removed the bot."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.clock import DAY, now
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.jobs.timers import NotYet
from bot.refusal import Refusal
from bot.tables.loaded import Damaged
from games import RESIGN, IllegalMove
from games.facts import worded
from games.i18n import mark, saying, tr
from storage import DatabaseError, jobs, privacy
from storage.database import until_not_overtaken
from storage.formats import Overtaken
from storage.jobs import About, Job
from storage.tables import Status

log = logging.getLogger(__name__)

FORGET_SERVER = "forget-server"
SCRUB = "scrub"
GRACE = 30 * DAY
SCRUB_AGAIN = 5  # seconds

KEPT = mark(
    "I keep your Discord id, the names that you played under, your games with their moves, and your scores, "
    "titles, ratings, achievements, personal bests, daily missions, tournament entries and part in game "
    "nights. I also keep the Hordes that you save, which tips you have had, your language, and how you want "
    "to be told of your turn. I cannot read messages, and I share nothing.\n"
    "A server sees only what was played in it. Its data is deleted 30 days after it removes me."
)
WARNING = mark(
    "Delete your scores, titles, ratings, achievements, streaks, saved Hordes and DM games in every "
    "server, for good? "
    "You resign from any game, and leave any tournament or night. "
    "Games that others played with you stay, without your id or name. A nameless mark stays for up to a "
    "week, so that deleting resets no limit on points and gives no second try at the daily mission."
)


class Privacy(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("privacy-download", self._download)
        bot.router.add("privacy-ask", self._ask)
        bot.router.add("privacy-delete", self._delete)
        bot.timers.handle(FORGET_SERVER, self._forget_server, About.SERVER)
        bot.timers.handle(SCRUB, self._scrub)

    @slash_command(name="privacy", description="What I keep about you: download it or delete it")
    async def show(self, interaction: discord.Interaction) -> None:
        buttons = [
            button(tr("Download mine"), "privacy-download"),
            button(tr("Delete mine"), "privacy-ask", "danger"),
        ]
        await Reply.to(interaction).private(Post(tr(KEPT), tr("### Privacy"), rows=[buttons]))

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Catch up with servers that removed or added the bot while it was down."""
        async with self.bot.database.reading() as connection:
            known = await privacy.known_servers(connection)
            to_forget = await jobs.subjects(connection, FORGET_SERVER)
        for guild_id in filter(self.bot.share.serve, known):  # the others are in other processes' caches
            removed, counting_down = self.bot.get_guild(guild_id) is None, guild_id in to_forget
            if removed != counting_down:
                await self._count_down(guild_id)

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def _membership_changed(self, guild: discord.Guild) -> None:
        await self._count_down(guild.id)

    async def _count_down(self, guild_id: int) -> None:
        async with self.bot.database.transaction() as connection:
            await jobs.put(
                connection, FORGET_SERVER, guild_id, None if self.bot.get_guild(guild_id) else now() + GRACE
            )
        self.bot.timers.nudge()

    async def _forget_server(self, job: Job) -> None:
        await self.bot.wait_until_ready()
        if self.bot.share.serve(job.subject) and self.bot.get_guild(job.subject) is None:
            async with self.bot.database.transaction() as connection:
                await privacy.forget_server(connection, job.subject)
                await jobs.put(connection, SCRUB, 0, now())
            self.bot.own_words.note(job.subject, {})
            self.bot.languages.note_server(job.subject, None)

    async def _scrub(self, _job: Job) -> None:
        if not await self.bot.database.scrub():
            raise NotYet(now() + SCRUB_AGAIN)

    async def _download(self, reply: Reply, _rest: str) -> None:
        async with self.bot.database.reading() as connection:
            kept = await privacy.export(connection, reply.user_id)
        with saying({}):  # it spans servers, so it has none's own names for victims
            readable = {part: [_in_words(row) for row in rows] for part, rows in kept.items()}
        file = "my-data.json", json.dumps(readable, ensure_ascii=False, indent=1).encode()
        await reply.private(
            Post(tr("Everything that I keep under your id. `/game log` has a game's moves."), download=file)
        )

    async def _ask(self, reply: Reply, _rest: str) -> None:
        answers = [button(tr("Delete everything"), "privacy-delete", "danger"), button(tr("Keep it"), "keep")]
        await reply.update(Post(tr(WARNING), rows=[answers]))

    async def _delete(self, reply: Reply, _rest: str) -> None:
        shown_at = await self._live_tables(reply.user_id)  # once: an overtaken attempt may have ended some
        shown_at |= await until_not_overtaken(partial(self._forget, reply.user_id))
        for table_id in shown_at:
            with _despite_faults(), suppress(Refusal):  # one in their DM has gone
                await until_not_overtaken(partial(self._plan_anew, table_id))
        await reply.update(
            Post(tr("It is deleted. Messages already in Discord stay until somebody removes them."))
        )
        for table_id in shown_at:
            await self.bot.boards.refresh(table_id)

    async def _forget(self, user_id: int) -> set[int]:
        """Returns the tables that go on with nobody in their place."""
        for leave in self.bot.forgetting:
            with _despite_faults():
                await leave(user_id)
        for table_id in sorted(await self._live_tables(user_id)):
            with _despite_faults():
                await self._leave(table_id, user_id)
        async with self.bot.database.transaction() as connection:
            going_on = await privacy.live_tables(connection, user_id)
            await privacy.forget_person(connection, user_id)
            await jobs.put(connection, SCRUB, 0, now())
        self.bot.timers.nudge()
        return set(going_on)

    async def _live_tables(self, user_id: int) -> set[int]:
        async with self.bot.database.reading() as connection:
            return set(await privacy.live_tables(connection, user_id))

    async def _plan_anew(self, table_id: int) -> None:
        """Its board may have been drawn meanwhile with their name, and a live one's jobs are out of date."""
        async with self.bot.referee.hold(table_id) as loaded:
            await self.bot.referee.save(loaded, loaded.table)

    async def _leave(self, table_id: int, user_id: int) -> None:
        async with self.bot.referee.hold(table_id) as loaded:
            seat = loaded.table.seat_of(user_id)
            if loaded.table.status is Status.LOBBY:
                await self.bot.lobbies.withdraw(loaded, user_id)
            elif loaded.table.live and seat is not None:
                with suppress(Damaged, IllegalMove):
                    await self.bot.referee.unseat(loaded, [seat], RESIGN)


@contextmanager
def _despite_faults() -> Iterator[None]:
    """A game that fails as a person leaves it, such as a faulty plug-in's, must not keep their data."""
    try:
        yield
    except (DatabaseError, Overtaken):
        raise
    except Exception:
        log.exception("A person could not be taken out of a game, and is deleted all the same")


def _in_words(row: Mapping[str, Any]) -> dict[str, Any]:
    """With its facts worded. A victim is a name in the ledger, and a name with points in a result."""
    words = {name: worded(value) if value and name in privacy.FACTS else value for name, value in row.items()}
    if victims := row.get("victims"):
        words["victims"] = [tr(each) if isinstance(each, str) else [tr(each[0]), each[1]] for each in victims]
    return words


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Privacy(bot))
