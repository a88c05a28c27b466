"""Making each day's mission, closing it, and posting the next."""

from datetime import date, datetime, time, timedelta

from bot import Graveyard
from bot.dates.zones import zone_of
from bot.discord.clock import EARLY, MINUTE, now
from bot.discord.locks import Locks
from bot.refusal import Refusal
from bot.tables import workers
from bot.tables.seating import close_table
from cogs.daily import cards, facts, ranking, watch
from cogs.seasons import achievements
from games import GAMES
from games.daily import MOST_TRIALS, Trial
from games.feats import DAILY_FIELD, Feat
from games.i18n import tr
from games.twists import twist_of
from storage import dailies, jobs, servers, tables
from storage.dailies import Daily
from storage.jobs import About, Job

CLOSE, POST = "daily-close", "daily-post"  # their subjects are a mission and a server
ABANDONED = 30 * MINUTE  # with no move


class Days:
    def __init__(self, bot: Graveyard) -> None:
        self._bot, self._making = bot, Locks()
        bot.timers.handle(CLOSE, self._close, About.DAILY)
        bot.timers.handle(POST, self._post, About.SERVER)

    async def today(self, guild_id: int) -> Daily:
        """The mission that is open. It is made when it is first wanted."""
        async with self._making.hold(guild_id):
            async with self._bot.database.transaction() as connection:
                last = await dailies.latest(connection, guild_id)
                if last and now() + EARLY < last.closes_at:
                    return last
                server = await servers.get(connection, guild_id)
            day, opens_at, closes_at = next_day(last, server.timezone, now() + EARLY)
            twist = twist_of(day.toordinal())
            trial, par = await self._winnable(
                twist.game, GAMES[twist.game].options(twist.options).model_dump(mode="json")
            )
            daily = Daily(
                guild_id=guild_id,
                day=day.isoformat(),
                opens_at=opens_at,
                closes_at=closes_at,
                twist=twist.code,
                game=twist.game,
                options=trial.options,
                seed=trial.seed,
                par=par,
            )
            async with self._bot.database.transaction() as connection:
                daily = await dailies.add(connection, daily)
                await jobs.put(connection, CLOSE, daily.id, closes_at)
                await watch.begin(connection, self._bot.share.home)
        self._bot.timers.nudge()
        return daily

    async def _winnable(self, game: str, options: dict[str, object]) -> tuple[Trial, int]:
        for _ in range(MOST_TRIALS):
            if par := await workers.par(trial := Trial(game, options, self._bot.referee.new_seed())):
                return trial, par
        raise Refusal(tr("I have not yet found a mission that can be won today. Try again."))

    async def _close(self, job: Job) -> None:
        """Where people play, the next mission is made at once, so that nobody waits for it."""
        async with self._bot.database.transaction() as connection:
            if (daily := await dailies.get(connection, job.subject)) is None:
                return
            tries = await dailies.tries(connection, daily.id)
            for place, attempt in ranking.placed(tries) if len(tries) >= DAILY_FIELD else ():
                if place == 1 and attempt.won:
                    await achievements.grant(connection, daily.guild_id, attempt.user_id, Feat.TOP_OF_THE_DAY)
            await jobs.put(connection, POST, daily.guild_id, now())
        for attempt in tries:
            await self._clear_away(attempt.table_id)
        if tries:
            await self.today(daily.guild_id)

    async def _clear_away(self, table_id: int) -> None:
        """A try that was abandoned would hold its channel, or its player's DM, against the next day's."""
        async with self._bot.database.transaction() as connection:
            table = await tables.get(connection, table_id)
        if table and table.live and now() - table.moved_at > ABANDONED:
            await close_table(self._bot.referee, self._bot.boards, table_id, facts.LEFT_UNFINISHED())

    async def _post(self, job: Job) -> None:
        """After an outage, only the mission that is open then is posted."""
        await self._bot.wait_until_ready()
        async with self._bot.database.transaction() as connection:
            channel_id = (await servers.get(connection, job.subject)).daily_channel_id
        if channel_id is None or self._bot.get_guild(job.subject) is None:
            return
        if (daily := await self.today(job.subject)).posted:
            return
        async with self._bot.database.reading() as connection:
            post = await cards.announcement(connection, daily, self._bot.referee.presenters[daily.game])
        if await self._bot.announce(post, f"daily{daily.id}", channel_id):
            async with self._bot.database.transaction() as connection:
                await dailies.note_posted(connection, daily.id)


def next_day(last: Daily | None, timezone: str, moment: float) -> tuple[date, float, float]:
    """Its date, and when it opens and closes. Whatever is done to the time zone, no two days overlap."""
    zone = zone_of(timezone)
    day = datetime.fromtimestamp(moment, zone).date()
    if last:
        day = max(day, date.fromisoformat(last.day) + timedelta(days=1))
    opens_at, closes_at = (
        datetime.combine(day + timedelta(days=n), time(), zone).timestamp() for n in (0, 1)
    )
    if last and not last.closes_at <= opens_at <= moment:
        opens_at = last.closes_at
    return day, opens_at, closes_at
