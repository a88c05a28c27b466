"""`/season edit`. Every edit can be taken back by another, so it asks nothing first."""

from dataclasses import replace
from typing import NamedTuple

from bot import Graveyard
from bot.discord.permissions import require_manager
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.discord.router import Unknown, number
from bot.refusal import Refusal
from cogs.seasons import calendar, enddates
from cogs.seasons.lookup import one_season
from cogs.seasons.wording import escaped
from games.facts import worded
from games.i18n import tr
from storage import Connection, seasons
from storage.seasons import Season


class Edit(NamedTuple):
    """What is left at its default stays as it is."""

    name: str = ""
    monthly: bool | None = None
    moves_end: bool = False
    ends_at: float | None = None  # with `moves_end`, None takes the end away


class Editor:
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("season-edit", self._edit_to_date)

    async def edit(self, reply: Reply, which: str, name: str, end: str, *, monthly: bool | None) -> None:
        guild_id = require_manager(reply.interaction)
        if not name and not end and monthly is None:
            raise Refusal(tr("Say what to change: its `name`, its `end`, or whether it is `monthly`."))
        async with self.bot.database.transaction() as connection:
            await calendar.running(connection, guild_id)
            season = await one_season(connection, guild_id, which)
        moments = await enddates.readings(self.bot.database, guild_id, end, monthly=bool(monthly))
        if len(moments) > 1:
            _require_running(season)
            await reply.private(enddates.which_day(moments, f"season-edit:{season.id}", name))
        else:
            ends_at = moments[0].timestamp() if moments else None
            await self._apply(reply, season.id, Edit(name, monthly, bool(end), ends_at))

    async def _edit_to_date(self, reply: Reply, address: str) -> None:
        season_id, _, rest = address.partition(":")
        ends_at, _, name = rest.partition(":")
        await self._apply(reply, number(season_id), Edit(name, None, True, enddates.pressed(ends_at)))

    async def _apply(self, reply: Reply, season_id: int, edit: Edit) -> None:
        guild_id = require_manager(reply.interaction)
        async with self.bot.database.transaction() as connection:
            await calendar.running(connection, guild_id)
            season = await seasons.get(connection, season_id)
            if season is None or season.guild_id != guild_id:
                raise Unknown
            changed = await _edited(connection, season, edit)
            if changed == season:
                raise Refusal(
                    tr("**{season}** is like that already, so nothing changed.", season=escaped(season.name))
                )
            await calendar.change(connection, season, changed)
        self.bot.timers.nudge()
        with reply.publicly():
            await reply.public(Post(" ".join(_changes(season, changed))))


async def _edited(connection: Connection, season: Season, edit: Edit) -> Season:
    if edit.moves_end or edit.monthly is not None:
        _require_running(season)
    if edit.name and edit.name != worded(season.name):
        season = replace(season, name=edit.name)
    if edit.moves_end:
        return replace(season, ends_at=edit.ends_at, monthly=False)
    if edit.monthly:
        return replace(season, ends_at=await calendar.month_end(connection, season.guild_id), monthly=True)
    return season if edit.monthly is None else replace(season, monthly=False)


def _require_running(season: Season) -> None:
    if season.ended:
        raise Refusal(tr("**{season}** is over, so only its name can change.", season=escaped(season.name)))


def _changes(season: Season, changed: Season) -> list[str]:
    if changed.name == season.name:
        said = [tr("**{season}** goes on.", season=escaped(season.name))]
    else:
        said = [tr("**{old}** is now called **{new}**.", old=escaped(season.name), new=escaped(changed.name))]
    if changed.ended:
        return [*said, tr("Its titles take the new name.")]
    said += enddates.terms(changed) or [tr("It has no end date.")]
    if season.ends_at and season.ends_at != changed.ends_at:
        said.append(tr("It was to end {date}.", date=f"<t:{season.ends_at:.0f}:F>"))
    if season.monthly and not changed.monthly:
        said.append(tr("Seasons no longer begin each month."))
    return said
