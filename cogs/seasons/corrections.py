"""`/season adjust` and `/season void`. Every function runs inside its caller's transaction."""

from dataclasses import replace

import discord

from bot.discord.clock import now
from bot.discord.post import Post
from bot.discord.reply import Reply
from bot.refusal import Refusal
from bot.text import plain
from cogs.seasons import calendar, champion_role, names, titles, wording
from cogs.seasons.lookup import one_season
from cogs.seasons.wording import escaped
from games.i18n import mark, tr
from storage import Connection, jobs, ledger, seasons, servers
from storage.ledger import Board, Kind, Score
from storage.seasons import Season

_ENTERED: dict[str, str] = {
    Board.VERSUS: mark("{player} gets **{points}** on the versus board of **{season}**: {reason}"),
    Board.SOLO: mark("{player} gets **{points}** on the solo board of **{season}**: {reason}"),
    Board.NIGHTS: mark("{player} gets **{points}** on the nights board of **{season}**: {reason}"),
}


async def adjust(
    connection: Connection,
    interaction: discord.Interaction,
    which: str,
    player: discord.User,
    *,
    board: str,
    points: int,
    reason: str,
) -> Post:
    guild_id = interaction.guild_id or 0
    if is_first := not which and await seasons.latest(connection, guild_id) is None:
        season = await calendar.begin(connection, guild_id, interaction.channel_id or 0)
    else:
        season = await _chosen(connection, guild_id, which)
    await servers.note_name(connection, guild_id, player.id, player.display_name, player.name)
    score = Score(
        season_id=season.id,
        user_id=player.id,
        board=board,
        game="",
        points=points,
        source=f"adjustment:{interaction.id}",
        kind=Kind.ADJUSTMENT,
        reason=reason,
        at=now(),
    )
    with Reply.to(interaction).publicly():
        lines = await _enter(connection, season, score)
        if is_first:
            lines.insert(
                0, tr("There was no season yet, so **{season}** has begun.", season=escaped(season.name))
            )
    return Post("\n".join(lines))


async def void(
    connection: Connection,
    interaction: discord.Interaction,
    which: str,
    player: discord.User,
    score_id: int | None,
    reason: str,
) -> Post:
    season = await _chosen(connection, interaction.guild_id or 0, which)
    scores = await ledger.voidable(connection, season, player.id)
    if (voided := next((each for each in scores if score_id in (None, each.id)), None)) is None:
        raise Refusal(
            tr(
                "{player} has no such score standing in **{season}**.",
                player=plain(player.display_name),
                season=escaped(season.name),
            )
        )
    back = replace(voided, points=-voided.points, source=ledger.voiding(voided), kind=Kind.VOID)
    back = replace(back, reason=reason, victims=(), at=now())
    with Reply.to(interaction).publicly():
        return Post("\n".join([_is_void(voided), *await _enter(connection, season, back)]))


def _is_void(score: Score) -> str:
    moment = f"<t:{score.at:.0f}:f>"
    if reason := escaped(score.reason):
        return tr("A score is void ({reason}, {date}).", reason=reason, date=moment)
    return tr("A score is void (a game, {date}).", date=moment)


async def _chosen(connection: Connection, guild_id: int, which: str) -> Season:
    """An ended season is corrected only if it is named."""
    await calendar.running(connection, guild_id)
    season = await one_season(connection, guild_id, which)
    if season.ended and not which:
        raise Refusal(
            tr(
                "No season is running, so nothing changed. To correct **{season}**, "
                "add `season: #{number}`. `/season start` begins the next.",
                season=escaped(season.name),
                number=season.number,
            )
        )
    return season


async def _enter(connection: Connection, season: Season, score: Score) -> list[str]:
    if season.ended:
        await titles.pass_over_later_leavers(connection, season)
    await ledger.add(connection, score)
    person = await names.listing(connection, season.guild_id, [score.user_id])
    message = _ENTERED[score.board]
    points, name, reason = f"{score.points:+}", escaped(season.name), escaped(score.reason)
    lines = [tr(message, player=person, points=points, season=name, reason=reason)]
    if not season.ended:
        return lines
    moved = []
    for board in (Board.NIGHTS, score.board) if score.event else (score.board,):
        gained, lost = await titles.review(connection, season, board)
        if lost:
            moved.append(wording.title_taken(board, await names.listing(connection, season.guild_id, lost)))
        if gained:
            moved.append(wording.title_given(board, await names.listing(connection, season.guild_id, gained)))
    if moved:
        await jobs.put(connection, champion_role.MOVE, season.guild_id, now())
    return [*lines, *(moved or [tr("That season is over, and its titles stand.")])]
