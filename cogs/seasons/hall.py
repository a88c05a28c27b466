"""`/season list`: the hall of fame."""

from collections import Counter

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import number
from cogs.seasons import names, titles, wording
from cogs.seasons.leaderboard import line_of
from cogs.seasons.wording import escaped
from games.i18n import tr
from rendering.standings import table
from storage import Connection, seasons, standings
from storage.seasons import Season

PAGE, MOST_ROWS = 8, 5


async def turn_page(bot: Graveyard, reply: Reply, page: str) -> None:
    await reply.update(await post(bot, reply.interaction.guild_id or 0, number(page)))


async def open_page(bot: Graveyard, reply: Reply, page: str) -> None:
    await reply.private(await post(bot, reply.interaction.guild_id or 0, number(page)))


async def post(bot: Graveyard, guild_id: int, page: int = 0) -> Post:
    """Those with the most titles, and then each season with its champion. The first page has the latest."""
    async with bot.database.reading() as connection:
        known = await seasons.of_server(connection, guild_id)
        lines = [await _line(connection, each) for each in reversed(known[page * PAGE : (page + 1) * PAGE])]
        held = Counter(await seasons.title_holders(connection, guild_id)).most_common()
        rows = (await standings.ranked(connection, guild_id, held, page=slice(MOST_ROWS))).rows
        called = await names.of_rows(connection, guild_id, rows)
    drawn = [line_of(row, called[row.user_id]) for row in rows]
    picture = (
        table(tr("Hall of fame"), tr("Seasons and tournaments"), [tr("Titles")], drawn) if rows else None
    )
    buttons = [
        button(tr("Earlier"), f"hall:{page + 1}", enabled=(page + 1) * PAGE < len(known)),
        button(tr("Later"), f"hall:{page - 1}", enabled=page > 0),
    ]
    text = "\n".join([*lines, tr("-# For a season's standings, give its name or number to `/leaderboard`.")])
    heading = "" if picture else "### " + tr("Hall of fame")
    return Post(text, heading, picture, [buttons] if len(known) > PAGE else [], framed=False)


async def _line(connection: Connection, season: Season) -> str:
    lines = [f"`#{season.number}` **{escaped(season.name)}** {_span(season)}"]
    if not season.ended:
        return lines[0]
    deciding = await titles.deciding_board(connection, season)
    for board, leaders in (await titles.champions(connection, season)).items():
        people = await titles.holders(connection, season, board, leaders)
        players = await names.listing(connection, season.guild_id, people)
        if people and board == deciding:
            lines.insert(1, f"👑 {players}")
        elif people:
            lines.append("-# " + tr("{board}: {players}", board=wording.BOARDS[board], players=players))
    return "\n".join(lines if lines[1:] else [*lines, "-# " + tr("No champion is on record.")])


def _span(season: Season) -> str:
    start = f"<t:{season.started_at:.0f}:d>"
    if season.ends_at:
        return tr("{start} to {end}", start=start, end=f"<t:{season.ends_at:.0f}:d>")
    return tr("{start} to now", start=start)
