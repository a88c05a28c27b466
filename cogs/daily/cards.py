"""What the daily mission's messages say. None of them knows anything of its map or its dice."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from babel.dates import format_skeleton
from discord import ui

from bot.discord.clock import DAY, now
from bot.discord.post import Post, Widgets, button
from bot.presenter import Presenter
from bot.text import when
from cogs.daily import facts, ranking
from cogs.seasons import marks, names
from cogs.seasons.bests import daily_streaks
from games.i18n import TranslatedDict, locale, mark, shown, tr, trn
from games.twists import TWISTS
from rendering.scenery import cover
from storage import Connection, dailies, jobs, servers, tables
from storage.dailies import Daily, Try

MARK = "daily-mark"  # as `marks.MARK`, so that deleting one's data gives no second try
MOST_ROWS, MOST_OF_YESTERDAY = 5, 3
_GOALS = TranslatedDict(
    {
        "hougan": mark("lead your squads through a town, and clear the zombies' lair."),
        "survival": mark("lead your monsters against a deck of enemies, and kill them all."),
    }
)


async def card(
    connection: Connection, daily: Daily, game: Presenter[Any], reader: int, *, in_dm: bool
) -> Post:
    """A person's own: the mission, its ranking, and where they stand."""
    tries, is_open = await dailies.tries(connection, daily.id), now() < daily.closes_at
    own = next((each for each in tries if each.user_id == reader), None)
    table = await tables.get(connection, own.table_id) if own else None
    spent = own is not None or await jobs.pending(connection, MARK, marks.subject(daily.id, reader))
    in_play, placed = bool(table and table.live), ranking.placed(tries)
    shown = [row for number, row in enumerate(placed) if number < MOST_ROWS or row[1] == own]
    lines = [*_briefing(daily, game, rules=is_open and not spent), ""]
    lines += await _rows(connection, daily, shown, reader) or [
        tr("Nobody has finished it yet.") if is_open else tr("Nobody finished it.")
    ]
    if is_open and (playing := len(tries) - len(placed)):
        lines.append("-# " + trn("{n} person is playing it.", "{n} people are playing it.", playing))
    present, longest = await daily_streaks(connection, daily.guild_id, reader)
    if present:
        lines.append(
            trn(
                "🔥 Your streak is {n} day. Your best is {best}.",
                "🔥 Your streak is {n} days. Your best is {best}.",
                present,
                best=longest,
            )
        )
    buttons: list[ui.Item[Any]] = []
    if is_open and spent and not in_play:
        lines.append(
            tr("You have had today's try. The next mission opens {when}.", when=when(daily.closes_at))
        )
    elif is_open and not in_dm:
        buttons += _play(daily, tr("Carry on") if own else tr("Play"))
    if own and own.ended_at and not own.shared:
        buttons.append(button(tr("Share"), f"daily:share:{daily.id}", "primary"))
    if not is_open and not in_dm:
        buttons.append(button(tr("Today's"), "daily:today:0", "primary"))
    if earlier := await _day_before(connection, daily):
        buttons.append(button(tr("Day before"), f"daily:card:{earlier.id}"))
    return Post("\n".join(lines), _heading(daily), cover(name_of(daily)), [buttons], framed=False)


async def announcement(connection: Connection, daily: Daily, game: Presenter[Any]) -> Post:
    lines = _briefing(daily, game, rules=True)
    if earlier := await _day_before(connection, daily):
        placed = ranking.placed(await dailies.tries(connection, earlier.id))[:MOST_OF_YESTERDAY]
        best = [(place, each) for place, each in placed if each.won or (place == 1 and each.progress)]
        if rows := await _rows(connection, earlier, best):
            lines += ["", tr("**Yesterday's best**, at {twist}", twist=name_of(earlier)), *rows]
    buttons = [*_play(daily, tr("Play")), button(tr("Ranking"), f"daily:card:{daily.id}")]
    return Post("\n".join(lines), _heading(daily), cover(name_of(daily)), [buttons], framed=False)


async def shared(connection: Connection, daily: Daily, attempt: Try) -> Post:
    """The line that somebody shows the server."""
    present, _ = await daily_streaks(connection, daily.guild_id, attempt.user_id)
    line = tr(
        "🧟 {player} · Daily {date}, {twist} · {result} · 🔥 {streak}",
        player=await names.listing(connection, daily.guild_id, [attempt.user_id]),
        date=_date(daily),
        twist=name_of(daily),
        result=ranking.result(attempt),
        streak=present,
    )
    return Post(line, rows=[[button(tr("Try it"), "daily:today:0")]], framed=False)


def name_of(daily: Daily) -> str:
    return tr(TWISTS[daily.twist].name) if daily.twist in TWISTS else daily.twist


def _date(daily: Daily) -> str:
    """As text, since Discord would show a timestamp as the reader's own date."""
    return format_skeleton("MMMd", date.fromisoformat(daily.day), locale=locale())


def _heading(daily: Daily) -> str:
    return tr("### The daily mission, {date}", date=_date(daily))


def _briefing(daily: Daily, game: Presenter[Any], *, rules: bool) -> list[str]:
    """`rules` are for somebody who has yet to play it."""
    lines = [tr("**{game}:** {about}", game=game.title, about=_GOALS[daily.game])] if rules else []
    lines.append(facts.TWIST(twist=daily.twist).worded())
    lines.append(trn("The computer won it in {n} turn.", "The computer won it in {n} turns.", daily.par))
    if now() >= daily.closes_at:
        lines.append("-# " + tr("It closed {when}.", when=when(daily.closes_at)))
    elif rules:
        terms = tr(
            "Everybody here gets the same mission, and one try with no hint or undo. Win in the fewest "
            "turns. You learn it as you play, and have until it closes {when}.",
            when=when(daily.closes_at),
        )
        lines.append(f"-# {terms}")
    return lines


def _play(daily: Daily, label: str) -> Widgets:
    return [
        button(label, f"daily:play:{daily.id}", "primary"),
        button(tr("Play in a DM"), f"daily:dm:{daily.id}"),
    ]


async def _rows(
    connection: Connection, daily: Daily, placed: Sequence[tuple[int, Try]], reader: int = 0
) -> list[str]:
    kept = await servers.names_of(connection, daily.guild_id, [each.user_id for _, each in placed])
    called, gone = (
        await names.among_members(connection, daily.guild_id, kept),
        await servers.gone(connection, daily.guild_id),
    )
    lines = []
    for place, attempt in placed:
        player = names.bold(called[attempt.user_id])
        player = tr("{player} (left)", player=player) if attempt.user_id in gone else player
        lines.append(
            f"`{place}.` {player} {shown(ranking.result(attempt))}"
            + (" ◀" if attempt.user_id == reader else "")
        )
    return lines


async def _day_before(connection: Connection, daily: Daily) -> Daily | None:
    earlier = await dailies.latest(connection, daily.guild_id, before=daily.day)
    return earlier if earlier and daily.opens_at - earlier.closes_at < DAY / 2 else None
