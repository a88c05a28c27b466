"""Beginning and ending seasons. Every function runs inside its caller's transaction."""

from datetime import datetime
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from bot.schedule import now
from storage import Connection, jobs, ledger, seasons, servers
from storage.ledger import Board
from storage.seasons import Season

SEASON_ENDS, PODIUM = "season-ends", "podium"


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
    """As `running`, but a season begins by itself if there is none."""
    return await running(connection, guild_id) or await begin(connection, guild_id, channel_id)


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
        today = datetime.fromtimestamp(
            now() + 1, ZoneInfo((await servers.get(connection, guild_id)).timezone)
        )
        name = name or f"{today:%B %Y}"
        ends_at = (
            today + relativedelta(months=1, day=1, hour=0, minute=0, second=0, microsecond=0)
        ).timestamp()
    season = Season(
        guild_id=guild_id,
        number=number,
        name=name or f"Season {number}",
        channel_id=channel_id,
        started_at=now(),
        ends_at=ends_at,
        monthly=monthly,
    )
    season = await seasons.add(connection, season)
    await jobs.put(connection, SEASON_ENDS, season.id, ends_at)
    return season


async def end(connection: Connection, season: Season) -> None:
    await seasons.end(connection, season, min(now(), season.ends_at or now()))
    for board in Board:
        everyone = await ledger.totals(connection, season.id, board)
        for user_id, points in everyone:
            if points == everyone[0][1] > 0:
                await seasons.award_title(
                    connection, season.guild_id, user_id, f"{season.name}: {board} champion"
                )
    await jobs.put(connection, SEASON_ENDS, season.id, None)
    await jobs.put(connection, PODIUM, season.id, now())
