"""`/season start` and `/season end`. Neither ends a season without asking."""

import zlib
from dataclasses import replace
from typing import NamedTuple

from bot import Graveyard
from bot.discord.permissions import require_manager
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import fields, number
from bot.refusal import Refusal
from bot.text import plain
from cogs.seasons import calendar, enddates, names, titles, wording
from cogs.seasons.wording import escaped
from games.facts import worded
from games.i18n import mark, tr
from storage import Connection
from storage.seasons import Season

MONTHLY = "monthly"  # in a button, in place of the moment at which the new season ends
LEAD_CHANGED = mark("The lead has changed since I asked, so nothing has ended yet.")


class Plan(NamedTuple):
    """A season that is to begin."""

    name: str
    ends_at: float | None = None
    monthly: bool = False


class Stakes(NamedTuple):
    """What ending a season would do."""

    season: Season
    lines: list[str]
    checksum: str  # goes in the button, so that a press crowns nobody but those whom the question meant


class Turnover:
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("season-start", self._start_on_date)
        bot.router.add("season-replace", self._replace)
        bot.router.add("season-end", self._end)

    async def start(self, reply: Reply, name: str, end: str, *, monthly: bool) -> None:
        guild_id = require_manager(reply.interaction)
        moments = await enddates.readings(self.bot.database, guild_id, end, monthly=monthly)
        if len(moments) > 1:
            await reply.private(enddates.which_day(moments, "season-start", name))
        else:
            await self._begin_or_ask(reply, Plan(name, moments[0].timestamp() if moments else None, monthly))

    async def ask_to_end(self, reply: Reply) -> None:
        async with self.bot.database.transaction() as connection:
            season = await calendar.running(connection, require_manager(reply.interaction))
            if season is None:
                raise Refusal(
                    tr("No season is running. The next begins with `/season start`, or with a scored game.")
                )
            stakes = await _stakes(connection, season)
        await reply.private(_ask_to_end(stakes))

    async def _start_on_date(self, reply: Reply, address: str) -> None:
        ends_at, _, name = address.partition(":")
        await self._begin_or_ask(reply, Plan(name, enddates.pressed(ends_at)))

    async def _begin_or_ask(self, reply: Reply, plan: Plan) -> None:
        async with self.bot.database.transaction() as connection:
            running = await calendar.running(connection, require_manager(reply.interaction))
            if running is None:
                answer = await _begin(connection, reply, plan)
            elif reply.in_panel and _is_as_planned(running, plan):
                raise Refusal(tr("That season has begun already."))
            else:
                answer = _ask_to_replace(await _stakes(connection, running), plan)
        self.bot.timers.nudge()
        await (reply.panel(answer) if running else reply.public(answer))

    async def _replace(self, reply: Reply, address: str) -> None:
        terms, _, name = address.partition("|")
        season_id, checksum, end = fields(terms, 3)
        async with self.bot.database.transaction() as connection:
            stakes = await _still_running(connection, reply, season_id)
            plan = Plan(name, None if end in ("", MONTHLY) else enddates.pressed(end), end == MONTHLY)
            begun = None
            if stakes.checksum == checksum:
                await calendar.end(connection, stakes.season)
                begun = await _begin(connection, reply, plan)
        if begun is None:
            await reply.update(replace(_ask_to_replace(stakes, plan), heading=tr(LEAD_CHANGED)))
            return
        self.bot.timers.nudge()
        await reply.update(_is_over(stakes.season))
        await reply.public(begun)

    async def _end(self, reply: Reply, address: str) -> None:
        season_id, _, checksum = address.partition(":")
        async with self.bot.database.transaction() as connection:
            stakes = await _still_running(connection, reply, season_id)
            agreed = checksum in ("", stakes.checksum)  # a question with no checksum named nobody
            if agreed:
                here = reply.interaction.channel_id or 0
                await calendar.end(connection, replace(stakes.season, channel_id=here))
        if not agreed:
            await reply.update(replace(_ask_to_end(stakes), heading=tr(LEAD_CHANGED)))
            return
        self.bot.timers.nudge()
        await reply.update(_is_over(stakes.season))


async def _begin(connection: Connection, reply: Reply, plan: Plan) -> Post:
    guild_id, channel_id = require_manager(reply.interaction), reply.interaction.channel_id or 0
    season = await calendar.begin(
        connection, guild_id, channel_id, plan.name, ends_at=plan.ends_at, monthly=plan.monthly
    )
    with reply.publicly():
        begun = tr("**{season}** has begun.", season=escaped(season.name))
        return Post(" ".join([begun, *enddates.terms(season)]))


def _is_as_planned(season: Season, plan: Plan) -> bool:
    return season.ends_at == plan.ends_at and plan.name in ("", worded(season.name))


def _is_over(season: Season) -> Post:
    return Post(tr("**{season}** is over.", season=escaped(season.name)))


async def _still_running(connection: Connection, reply: Reply, season_id: str) -> Stakes:
    season = await calendar.running(connection, require_manager(reply.interaction))
    if season is None or season.id != number(season_id):
        raise Refusal(tr("That season is over already, so nothing changed."))
    return await _stakes(connection, season)


async def _stakes(connection: Connection, season: Season) -> Stakes:
    champions = await titles.champions(connection, season)
    lines = []
    for board, people in champions.items():
        if people:
            crowned = await names.listing(connection, season.guild_id, people)
            lines.append(wording.title_given(board, crowned))
    checksum = zlib.crc32(str(list(champions.values())).encode())
    return Stakes(season, lines or [tr("Nobody has points, so nobody is crowned.")], f"{checksum:x}")


def _ask_to_end(stakes: Stakes) -> Post:
    question = tr("End **{season}** now?", season=escaped(stakes.season.name))
    lines = [question, *stakes.lines, tr("This cannot be undone.")]
    yes = button(tr("End the season"), f"season-end:{stakes.season.id}:{stakes.checksum}", "danger")
    return Post("\n".join(lines), rows=[[yes, button(tr("Let it run"), "keep")]])


def _ask_to_replace(stakes: Stakes, plan: Plan) -> Post:
    name = escaped(stakes.season.name)
    if plan.name:
        question = tr("End **{season}** now, and begin **{next}**?", season=name, next=plain(plan.name))
    else:
        question = tr("End **{season}** now, and begin a new season?", season=name)
    lines = [
        question,
        *stakes.lines,
        tr("This cannot be undone. To change only a name or a date, use `/season edit`."),
    ]
    end = f"{plan.ends_at:.0f}" if plan.ends_at else ""
    if plan.monthly:
        end = MONTHLY
    address = f"season-replace:{stakes.season.id}:{stakes.checksum}:{end}|{plan.name}"
    return Post(
        "\n".join(lines),
        rows=[[button(tr("End it and begin anew"), address, "danger"), button(tr("Let it run"), "keep")]],
    )
