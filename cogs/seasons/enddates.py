"""Reading the `end` option of `/season start` and `/season edit`."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot import dates
from bot.dates.names import full_date
from bot.dates.zones import zone_of
from bot.discord.clock import now
from bot.discord.post import Post, button
from bot.discord.router import number
from bot.refusal import Refusal
from bot.text import when
from games.i18n import tr
from storage import Database, servers
from storage.seasons import Season


async def readings(database: Database, guild_id: int, typed: str, *, monthly: bool) -> list[datetime]:
    """Each moment that the text can mean; none if it is empty or asks for no end."""
    if typed and monthly:
        raise Refusal(tr("Give a season an end date or make it monthly, not both."))
    if not typed or dates.means_no_end(typed):
        return []
    async with database.transaction() as connection:
        zone = zone_of((await servers.get(connection, guild_id)).timezone)
    return dates.readings(typed, datetime.fromtimestamp(now(), UTC), zone, end_of_day=True)


def which_day(moments: Sequence[datetime], route: str, name: str) -> Post:
    answers = [button(full_date(each), f"{route}:{each.timestamp():.0f}:{name}") for each in moments]
    return Post(tr("Which day do you mean?"), rows=[answers])


def pressed(text: str) -> float:
    """The moment in a button, which may be pressed long after it was posted."""
    if number(text) <= now():
        raise Refusal(tr("That day has passed meanwhile."))
    return number(text)


def terms(season: Season) -> list[str]:
    """Sentences on when a running season ends."""
    said = []
    if season.ends_at:
        said.append(
            tr("It ends {date}, {when}.", date=f"<t:{season.ends_at:.0f}:F>", when=when(season.ends_at))
        )
    if season.monthly:
        said.append(tr("A new one begins each month."))
    return said
