"""Beginning, changing and ending seasons. Every function runs inside its caller's transaction."""

from datetime import datetime

from dateutil.relativedelta import MO, relativedelta

from bot.dates.zones import zone_of
from bot.discord.clock import DAY, now
from cogs.seasons import facts, titles
from games.facts import stored
from storage import Connection, jobs, seasons, servers, standings
from storage.seasons import Season

SEASON_ENDS, PODIUM = "season-ends", "podium"
NOTICE, RECAP = "season-notice", "season-recap"
NOTICE_AHEAD = 3 * DAY


async def running(connection: Connection, guild_id: int) -> Season | None:
    """The server's season. One whose time has come is ended first, so no late point lands in it."""
    season = await seasons.latest(connection, guild_id)
    if season is None or season.ended:
        return None
    if season.ends_at is None or season.ends_at > now() + 0.01:
        return season
    await end(connection, season)
    return await begin(connection, guild_id, season.channel_id, monthly=True) if season.monthly else None


async def current(connection: Connection, guild_id: int, channel_id: int) -> Season:
    """For a score. As `running`, but a season begins if there is none, and its week gets a recap."""
    season = await running(connection, guild_id) or await begin(connection, guild_id, channel_id)
    if not await jobs.pending(connection, RECAP, season.id):
        await jobs.put(connection, RECAP, season.id, await _next_monday_noon(connection, guild_id))
    return season


async def begin(
    connection: Connection,
    guild_id: int,
    channel_id: int,
    name: str = "",
    *,
    ends_at: float | None = None,
    monthly: bool = False,
) -> Season:
    before = await seasons.latest(connection, guild_id)
    number = before.number + 1 if before else 1
    if monthly:
        today = await _today(connection, guild_id)
        name = name or facts.MONTHLY_NAME(year=today.year, month=today.month)
        ends_at = await month_end(connection, guild_id)
    season = Season(
        guild_id=guild_id,
        number=number,
        name=stored(name or facts.NUMBERED_NAME(number=number)),
        channel_id=channel_id,
        started_at=now(),
        ends_at=ends_at,
        monthly=monthly,
    )
    season = await seasons.add(connection, season)
    await _plan_end(connection, season)
    return season


async def change(connection: Connection, season: Season, changed: Season) -> None:
    """Its titles follow its name, and its timer follows its end."""
    await seasons.edit(connection, changed)
    if season.ended:
        await titles.rename(connection, season, changed)
    elif changed.ends_at != season.ends_at:
        await _plan_end(connection, changed)


async def end(connection: Connection, season: Season) -> None:
    await standings.note_leavers(connection, season.id, await standings.leavers(connection, season.id))
    await seasons.end(connection, season, min(now(), season.ends_at or now()))
    await titles.crown(connection, season)
    await jobs.plan(connection, season.id, [SEASON_ENDS, NOTICE, RECAP], [])
    await jobs.put(connection, PODIUM, season.id, now())


async def month_end(connection: Connection, guild_id: int) -> float:
    """The midnight that begins next month, in the server's time zone."""
    first = relativedelta(months=1, day=1, hour=0, minute=0, second=0, microsecond=0)
    return (await _today(connection, guild_id) + first).timestamp()


async def _plan_end(connection: Connection, season: Season) -> None:
    """One that is to end within three days gets no notice, as the answer to the command has said so."""
    notice = (season.ends_at or 0) - NOTICE_AHEAD
    await jobs.put(connection, SEASON_ENDS, season.id, season.ends_at)
    await jobs.put(connection, NOTICE, season.id, notice if notice > now() else None)


async def _next_monday_noon(connection: Connection, guild_id: int) -> float:
    today = await _today(connection, guild_id)
    noon = today + relativedelta(weekday=MO, hour=12, minute=0, second=0, microsecond=0)
    return (noon if noon > today else noon + relativedelta(weeks=1)).timestamp()


async def _today(connection: Connection, guild_id: int) -> datetime:
    """A second ahead, because the timer that ends a month may wake a hair early."""
    return datetime.fromtimestamp(now() + 1, zone_of((await servers.get(connection, guild_id)).timezone))
