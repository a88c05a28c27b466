"""`/leaderboard` and `/profile`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown, fields, number
from bot.refusal import Refusal
from bot.text import counted, plain, when
from cogs.seasons import names, profile
from cogs.seasons.lookup import find_season, suggest_seasons
from rendering import standings
from rendering.names import Name, drawable
from storage import ledger, seasons
from storage.ledger import Board, Ranked
from storage.seasons import Season

PAGE = 10
MOST_RIVALS, MOST_TITLES = profile.MOST_RIVALS, profile.MOST_TITLES  # also importable from here


class Leaderboard(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.freshener = names.Freshener(bot.database)
        bot.router.add("standings", self._turn_page)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.freshener.see(interaction.guild_id, interaction.user)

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
        await Reply.to(interaction).public(await self._page(chosen, board, name, 0, interaction.user))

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
        await self.freshener.see(guild_id, person)
        await Reply.to(interaction).public(await profile.post(self.bot, guild_id, person, own=own))

    async def _turn_page(self, reply: Reply, address: str) -> None:
        season_id, board, game, page = fields(address, 4)
        async with self.bot.database.reading() as connection:
            season = await seasons.get(connection, number(season_id))
        if season is None or season.guild_id != reply.interaction.guild_id:
            raise Unknown
        await reply.update(await self._page(season, board, game, number(page), reply.interaction.user))

    async def _page(
        self, season: Season, board: str, game: str, page: int, reader: discord.User | discord.Member
    ) -> Post:
        """With no board named, it is the versus one unless only the solo one has points."""
        await self.freshener.see(season.guild_id, reader)  # the listener may not have run yet
        async with self.bot.database.reading() as connection:
            for shown in [board] if board else [Board.VERSUS, Board.SOLO, Board.VERSUS]:
                window = slice(page * PAGE, (page + 1) * PAGE)
                rows, own, total = await ledger.standings(
                    connection, season, shown, game, page=window, user_id=reader.id
                )
                if total:
                    break
            rows += [own] if own and own not in rows else []
            called = await names.of_rows(connection, season.guild_id, rows)
        subtitle = f"{shown.title()}{f': {self.bot.referee.presenters[game].title}' if game else ''}"
        lines = [line_of(row, called[row.user_id], own=row == own) for row in rows]
        picture = standings.table(
            drawable(season.name, f"Season {season.number}"), subtitle, ["Points"], lines
        )
        text = [text_of(row, called[row.user_id], own=row == own) for row in rows]
        text = text or ["Nobody has scored here yet."]
        ends = f" {'Ended' if season.ended else 'Ends'} {when(season.ends_at)}." if season.ends_at else ""
        text.append(f"-# Page {page + 1} of {max(1, -(-total // PAGE))}.{ends}")
        other = Board.SOLO if shown == Board.VERSUS else Board.VERSUS
        here = f"standings:{season.id}:{shown}:{game}"
        buttons = []
        if total > PAGE:
            buttons.append(button("Previous", f"{here}:{page - 1}", enabled=page > 0))
            buttons.append(button("Next", f"{here}:{page + 1}", enabled=(page + 1) * PAGE < total))
        buttons.append(button(f"{other.title()} board", f"standings:{season.id}:{other}:{game}:0"))
        return Post(
            "\n".join(text), f"### {plain(season.name)} · {subtitle}", picture, [buttons], framed=False
        )


def line_of(row: Ranked, name: Name | None = None, *, own: bool = False) -> standings.Line:
    drawn = name.drawn if name else drawable(row.name, row.account)
    return standings.Line(row.rank, drawn, (f"{row.points:,}",), own)


def text_of(row: Ranked, name: Name | None = None, *, own: bool = False) -> str:
    written = plain(name.written if name else row.name) or "Nameless"
    line = f"`{row.rank}.` **{written}** {counted(row.points, 'point')}"
    return f"{line} ◀" if own else line
