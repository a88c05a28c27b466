"""`/season adjust` and `/season void`. Every function runs inside its caller's transaction."""

from dataclasses import replace

import discord

from bot.discord.clock import now
from bot.discord.post import Post
from bot.refusal import Refusal
from bot.text import plain
from cogs.seasons import calendar, names, titles
from cogs.seasons.lookup import one_season
from storage import Connection, ledger, seasons, servers
from storage.ledger import Kind, Score
from storage.seasons import Season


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
    guild_id, opening = interaction.guild_id or 0, []
    if not which and await seasons.latest(connection, guild_id) is None:
        season = await calendar.begin(connection, guild_id, interaction.channel_id or 0)
        opening = [f"There was no season yet, so **{plain(season.name)}** has begun."]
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
    return Post("\n".join([*opening, *await _enter(connection, season, score)]))


async def void(
    connection: Connection, guild_id: int, which: str, player: discord.User, score_id: int | None, reason: str
) -> Post:
    season = await _chosen(connection, guild_id, which)
    scores = await ledger.voidable(connection, season, player.id)
    if (voided := next((each for each in scores if score_id in (None, each.id)), None)) is None:
        raise Refusal(f"{plain(player.display_name)} has no such score standing in **{plain(season.name)}**.")
    back = replace(voided, points=-voided.points, source=ledger.voiding(voided), kind=Kind.VOID)
    back = replace(back, reason=reason, victims=(), at=now())
    which_one = f"{plain(voided.reason) or 'a game'}, <t:{voided.at:.0f}:f>"
    return Post("\n".join([f"A score is void ({which_one}).", *await _enter(connection, season, back)]))


async def _chosen(connection: Connection, guild_id: int, which: str) -> Season:
    """An ended season is corrected only if it is named."""
    await calendar.running(connection, guild_id)
    season = await one_season(connection, guild_id, which)
    if season.ended and not which:
        raise Refusal(
            f"No season is running, so nothing changed. To correct **{plain(season.name)}**, "
            f"add `season: #{season.number}`. `/season start` begins the next."
        )
    return season


async def _enter(connection: Connection, season: Season, score: Score) -> list[str]:
    await ledger.add(connection, score)
    person = await names.listing(connection, season.guild_id, [score.user_id])
    where = f"on the {score.board} board of **{plain(season.name)}**"
    lines = [f"{person} gets **{score.points:+}** {where}: {plain(score.reason)}"]
    if not season.ended:
        return lines
    gained, lost = await titles.review(connection, season, score.board)
    if lost:
        losers = await names.listing(connection, season.guild_id, lost)
        lines.append(f"The {score.board} title is taken from {losers}.")
    if gained:
        winners = await names.listing(connection, season.guild_id, gained)
        lines.append(f"👑 The {score.board} title goes to {winners}.")
    if not (gained or lost):
        lines.append("That season is over, and its titles stand.")
    return lines
