"""Loading and changing a night, and the jobs that act on one."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot import Graveyard
from bot.dates.repeats import Repeat, following
from bot.dates.zones import zone_of
from bot.discord.clock import next_tick, now
from bot.refusal import Refusal
from bot.tables.referee import Also
from cogs.tournaments.links import NIGHT, night_pool
from games.facts import stored
from games.i18n import tr
from storage import Connection, jobs, nights
from storage.formats import Overtaken
from storage.nights import Guest, Night, Stage

# NIGHT does whatever is missing, and plans the others. WAKE is its next deadline, and asks for NIGHT.
WAKE, SHOW, REMIND, EVENT = "night-wake", "night-show", "night-remind", "night-event"
BETWEEN_EDITS = 5  # seconds; the hub shares its channel's rate limit with a party's board
AFTER_PODIUM = 5  # seconds until the next night's card


@dataclass
class Edit:
    connection: Connection
    night: Night  # assign to it, and that is saved


@asynccontextmanager
async def editing(bot: Graveyard, night_id: int, *, then: str | None = NIGHT) -> AsyncIterator[Edit]:
    """One transaction that loads a night, saves any change, and plans a job to act on it."""
    async with bot.database.transaction() as connection:
        before = await loaded(connection, night_id)
        yield (edit := Edit(connection, before))
        await nights.save(connection, before, edit.night)
        if then and edit.night != before:
            await jobs.put(connection, then, night_id, now())
    bot.timers.nudge()


async def load(bot: Graveyard, night_id: int) -> Night:
    async with bot.database.transaction() as connection:
        return await loaded(connection, night_id)


async def loaded(connection: Connection, night_id: int) -> Night:
    if (night := await nights.get(connection, night_id)) is None:
        raise Refusal(tr("That night is no longer on record. `/night show` brings up the next."))
    return night


def still_guests(night_id: int, guests: Sequence[Guest]) -> Also:
    """For the transaction that seats them: another process may have just deleted somebody's data."""

    async def check(connection: Connection) -> None:
        night = await loaded(connection, night_id)
        if not all(night.guest(guest.user_id) for guest in guests):
            raise Overtaken

    return check


async def show_soon(connection: Connection, night_id: int) -> None:
    await jobs.put(connection, SHOW, night_id, next_tick(BETWEEN_EDITS))


async def add(connection: Connection, night: Night, *, after: float) -> Night:
    """Its jobs begin that many seconds later, so that its card comes where it should."""
    night = await nights.add(connection, night)
    for kind in (NIGHT, EVENT):
        await jobs.put(connection, kind, night.id, now() + after)
    return night


async def close(bot: Graveyard, edit: Edit, stage: Stage, note: str = "", *, repeats: bool = True) -> None:
    """End a night, archive its threads, and schedule the one that follows it."""
    night = edit.night = replace(edit.night, stage=stage, note=stored(note))
    await bot.threads.release(edit.connection, night_pool(night.id))
    for kind, due in ((SHOW, now()), (EVENT, now()), (WAKE, None), (REMIND, None)):
        await jobs.put(edit.connection, kind, night.id, due)
    if not repeats or await nights.in_channel(edit.connection, night.channel_id, Stage.SCHEDULED) not in (
        None,
        night.id,
    ):
        return
    if (starts_at := next_time(night)) is not None:
        kept = ("guild_id", "channel_id", "host_id", "by_host", "name", "role_id", "repeat", "timezone")
        successor = Night(
            **{name: getattr(night, name) for name in kept},
            first_at=night.first_at,
            last_week=night.last_week,
            starts_at=starts_at,
            programme=night.programme,
            presets=night.presets,
            seed=bot.referee.new_seed(),
        )
        await add(edit.connection, successor, after=AFTER_PODIUM)


def next_time(night: Night) -> float | None:
    after = max(now(), night.starts_at)
    return following(
        night.first_at, Repeat(night.repeat), zone_of(night.timezone), after, last_week=night.last_week
    )
