"""`/leaderboard` and `/profile`."""

import math
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.discord.post import Post, Widgets, button
from bot.discord.reply import Reply
from bot.discord.router import Unknown, fields, number
from bot.refusal import Refusal
from bot.text import plain, when
from cogs.seasons import names, profile, wording
from cogs.seasons.lookup import find_season, suggest_seasons
from games.i18n import tr, trc, trn
from rendering import standings
from rendering.names import Name, drawable
from storage import ledger, seasons
from storage.ledger import Board, Ranked
from storage.seasons import Season

PAGE = 10


class Leaderboard(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.refresher = names.Refresher(bot.database)
        bot.router.add("standings", self._turn_page)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.refresher.see(interaction.guild_id, interaction.user)

    @slash_command(description="This server's standings in victim points")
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
        name = await self._game_called(game, interaction.guild_id or 0) if game else ""
        chosen = await find_season(self.bot, interaction, season)
        await Reply.to(interaction).public(await self._page(chosen, board, name, 0, interaction.user))

    @leaderboard.autocomplete("season")
    async def _seasons(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_seasons(self.bot, interaction, typed)

    @leaderboard.autocomplete("game")
    async def _games(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self.bot.referee.presenters.suggest(typed)

    @slash_command(description="A player's record, titles and victims")
    @app_commands.describe(player="Whose (yours)")
    async def profile(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person, guild_id = player or interaction.user, interaction.guild_id
        own = person.id == interaction.user.id
        if guild_id is None and not own:
            raise Refusal(tr("In a DM, I show only your own profile."))
        await self.refresher.see(guild_id, person)
        await Reply.to(interaction).public(await profile.post(self.bot, guild_id, person, own=own))

    async def _game_called(self, typed: str, guild_id: int) -> str:
        """A game that was uninstalled keeps its points, and goes by its name."""
        presenters, name = self.bot.referee.presenters, typed.strip().lower()
        if name and name not in presenters:
            async with self.bot.database.reading() as connection:
                if await ledger.has_game(connection, guild_id, name):
                    return name
        return presenters.find(typed).name

    async def _turn_page(self, reply: Reply, address: str) -> None:
        season_id, board, game, page = fields(address, 4)
        async with self.bot.database.reading() as connection:
            season = await seasons.get(connection, number(season_id))
        if season is None or season.guild_id != reply.interaction.guild_id or board not in wording.BOARDS:
            raise Unknown
        await reply.update(await self._page(season, board, game, number(page), reply.interaction.user))

    async def _page(
        self, season: Season, board: str, game: str, page: int, reader: discord.User | discord.Member
    ) -> Post:
        """With no board named, it is the versus one unless only the solo one has points."""
        await self.refresher.see(season.guild_id, reader)  # the listener may not have run yet
        async with self.bot.database.reading() as connection:
            window = slice(page * PAGE, (page + 1) * PAGE)
            standings_on = partial(
                ledger.standings, connection, season, game=game, page=window, user_id=reader.id
            )
            shown = board or Board.VERSUS
            found = await standings_on(shown)
            if not (board or found.total) and (solo := await standings_on(Board.SOLO)).total:
                shown, found = Board.SOLO, solo
            rows, own, total = found
            if own and own not in rows:
                rows.append(own)
            called = await names.of_rows(connection, season.guild_id, rows)
        subtitle = wording.BOARDS[shown]
        if game:
            subtitle += f": {self.bot.referee.presenters[game].title}"
        lines = [line_of(row, called[row.user_id], own=row == own) for row in rows]
        picture = standings.table(wording.drawn_name(season), subtitle, [tr("Points")], lines)
        text = [text_of(row, called[row.user_id], own=row == own) for row in rows]
        text = text or [tr("Nobody has scored here yet.")]
        text.append(f"-# {_small_print(season, page, total)}")
        heading = f"### {wording.escaped(season.name)} · {subtitle}"
        buttons = _buttons(season, shown, game, page, total)
        return Post("\n".join(text), heading, picture, [buttons], framed=False)


def _small_print(season: Season, page: int, total: int) -> str:
    said = [tr("Page {page} of {pages}.", page=page + 1, pages=max(1, math.ceil(total / PAGE)))]
    if season.ends_at and season.ended:
        # Translators: of a season. {when} is such as "3 days ago".
        said.append(tr("Ended {when}.", when=when(season.ends_at)))
    elif season.ends_at:
        # Translators: of a season. {when} is such as "in 3 days".
        said.append(tr("Ends {when}.", when=when(season.ends_at)))
    return " ".join(said)


def _buttons(season: Season, board: str, game: str, page: int, total: int) -> Widgets:
    def address(board: str, page: int) -> str:
        return f"standings:{season.id}:{board}:{game}:{page}"

    buttons = []
    if total > PAGE:
        buttons.append(button(trc("page", "Previous"), address(board, page - 1), enabled=page > 0))
        buttons.append(
            button(trc("page", "Next"), address(board, page + 1), enabled=(page + 1) * PAGE < total)
        )
    if board == Board.VERSUS:
        return [*buttons, button(tr("Solo board"), address(Board.SOLO, 0))]
    return [*buttons, button(tr("Versus board"), address(Board.VERSUS, 0))]


def line_of(row: Ranked, name: Name | None = None, *, own: bool = False) -> standings.Line:
    drawn = name.drawn if name else drawable(row.name, row.account)
    return standings.Line(row.rank, drawn, (standings.numeral(row.points),), own)


def text_of(row: Ranked, name: Name | None = None, *, own: bool = False) -> str:
    written = plain(name.written if name else row.name) or tr("Nameless")
    points = trn("{n} point", "{n} points", row.points)
    line = f"`{row.rank}.` **{written}** {points}"
    return f"{line} ◀" if own else line
