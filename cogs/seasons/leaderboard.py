"""`/leaderboard` and `/profile`."""

from collections import Counter

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard
from bot.post import Post, button
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import Unknown, fields, number
from bot.text import counted, listed, plain, when
from cogs.seasons.lookup import find_season, suggest_seasons
from games.scoring import streaks
from rendering import standings
from rendering.names import drawable
from storage import ledger, profiles, seasons
from storage.ledger import Board, Ranked
from storage.seasons import Season

PAGE = 10
MOST_RIVALS, MOST_TITLES = 5, 10


class Leaderboard(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        bot.router.add("standings", self._turn_page)

    @app_commands.command(description="This server's standings in victim points")
    @app_commands.describe(
        season="Which season (the latest)",
        board="versus: games between people. solo: against the zombies or the computer",
        game="Only one game's points",
    )
    @app_commands.choices(board=[app_commands.Choice(name=board, value=board) for board in Board])
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def leaderboard(
        self, interaction: discord.Interaction, season: str = "", board: str = "", game: str = ""
    ) -> None:
        name = self.bot.referee.presenters.find(game).name if game else ""
        chosen = await find_season(self.bot, interaction, season)
        await Reply.to(interaction).public(await self._page(chosen, board, name, 0, interaction.user.id))

    @leaderboard.autocomplete("season")
    async def _seasons(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_seasons(self.bot, interaction, typed)

    @leaderboard.autocomplete("game")
    async def _games(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self.bot.referee.presenters.suggest(typed)

    @app_commands.command(description="A player's record, titles and victims")
    @app_commands.describe(player="Whose (yours)")
    async def profile(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person, guild_id = player or interaction.user, interaction.guild_id
        own = person.id == interaction.user.id
        if guild_id is None and not own:
            raise Refusal("In a DM, I show only your own profile.")
        async with self.bot.database.reading() as connection:
            places = None if guild_id is None else [guild_id, *[None] * own]
            record = await profiles.record(connection, person.id, places)
        if not (record.games or record.titles or record.prizes):
            raise Refusal(
                f"{plain(person.display_name)} has not finished a game here yet. `/help` lists them."
            )
        present, longest = streaks([game.won for game in record.games])
        headline = {
            "Games": len(record.games),
            "Wins": sum(game.won for game in record.games),
            "Streak": present,
            "Best streak": longest,
        }
        victims = Counter([*record.prizes, *(name for game in record.games for name in game.victims)])
        picture = standings.collection(drawable(person.display_name, person.name), headline, victims)
        lines = [f"Win streak {present}, best {longest}. {counted(victims.total(), 'victim')} collected."]
        post = Post("\n".join([*lines, *self._record(record)]), f"### {plain(person.display_name)}", picture)
        await Reply.to(interaction).public(post)

    def _record(self, record: profiles.Record) -> list[str]:
        lines = [f"👑 {plain(title)}" for title in record.titles[-MOST_TITLES:]]
        lines.append("**Won, drawn, lost**")
        for name, played in Counter(game.game for game in record.games).most_common():
            games = [game for game in record.games if game.game == name]
            won, drawn = sum(game.won for game in games), sum(game.drawn for game in games)
            points = counted(sum(game.points for game in games), "point")
            lines.append(
                f"{self.bot.referee.presenters[name].title}: {won}–{drawn}–{played - won - drawn}, {points}"
            )
        names = {meeting.rival_id: meeting.rival for meeting in record.meetings}
        rivals = []
        for rival, met in Counter(meeting.rival_id for meeting in record.meetings).most_common(MOST_RIVALS):
            won = sum(meeting.won for meeting in record.meetings if meeting.rival_id == rival)
            rivals.append(f"{won}–{met - won} against **{plain(names[rival])}**")
        return [*lines, "**Head to head**", listed(rivals)] if rivals else lines

    async def _turn_page(self, reply: Reply, address: str) -> None:
        season_id, board, game, page = fields(address, 4)
        async with self.bot.database.reading() as connection:
            season = await seasons.get(connection, number(season_id))
        if season is None or season.guild_id != reply.interaction.guild_id:
            raise Unknown
        await reply.update(await self._page(season, board, game, number(page), reply.user_id))

    async def _page(self, season: Season, board: str, game: str, page: int, user_id: int) -> Post:
        """With no board named, it is the versus one unless only the solo one has points."""
        async with self.bot.database.reading() as connection:
            for shown in [board] if board else [Board.VERSUS, Board.SOLO, Board.VERSUS]:
                window = slice(page * PAGE, (page + 1) * PAGE)
                rows, own, total = await ledger.standings(
                    connection, season, shown, game, page=window, user_id=user_id
                )
                if total:
                    break
        rows += [own] if own and own not in rows else []
        subtitle = f"{shown.title()}{f': {self.bot.referee.presenters[game].title}' if game else ''}"
        lines = [line_of(row, own=row == own) for row in rows]
        picture = standings.table(
            drawable(season.name, f"Season {season.number}"), subtitle, ["Points"], lines
        )
        text = [text_of(row) + " ◀" * (row == own) for row in rows] or ["Nobody has scored here yet."]
        ends = f" {'Ended' if season.ended else 'Ends'} {when(season.ends_at)}." if season.ends_at else ""
        text.append(f"-# Page {page + 1} of {max(1, -(-total // PAGE))}.{ends}")
        other = Board.SOLO if shown == Board.VERSUS else Board.VERSUS
        here = f"standings:{season.id}:{shown}:{game}"
        buttons = [
            button("Previous", f"{here}:{page - 1}", enabled=page > 0),
            button("Next", f"{here}:{page + 1}", enabled=(page + 1) * PAGE < total),
        ] * (total > PAGE)
        buttons.append(button(f"{other.title()} board", f"standings:{season.id}:{other}:{game}:0"))
        return Post(
            "\n".join(text), f"### {plain(season.name)} · {subtitle}", picture, [buttons], framed=False
        )


def line_of(row: Ranked, *, own: bool = False) -> standings.Line:
    return standings.Line(row.rank, drawable(row.name, row.account), (f"{row.points:,}",), own)


def text_of(row: Ranked) -> str:
    return f"`{row.rank}.` **{plain(row.name) or 'Nameless'}** {counted(row.points, 'point')}"
