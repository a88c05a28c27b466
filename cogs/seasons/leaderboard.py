"""`/leaderboard` and `/profile`."""

import math
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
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
from cogs.seasons import names, profile, ratings, titles, wording
from cogs.seasons.leavers import Leavers
from cogs.seasons.lookup import find_season, suggest_seasons
from cogs.seasons.wording import RATING
from games.i18n import tr, trc, trn
from games.ratings import PROVISIONAL_FOR, shown
from games.scoring import EVENTS_TO_CROWN
from rendering import standings
from rendering.names import Name, drawable
from storage import Connection, ledger, seasons
from storage import ratings as stored_ratings
from storage.ledger import Board
from storage.seasons import Season
from storage.standings import DROP_ONE_IN, Ranked, Totals, events_held, ranked, totals

PAGE = 10


class Leaderboard(commands.Cog):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.refresher = names.Refresher(bot.database)
        self.leavers = Leavers(bot, self.refresher)
        bot.router.add("standings", self._turn_page)
        bot.router.add("standings-open", partial(self._turn_page, private=True))
        bot.router.add("profile", partial(profile.pressed, bot))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.refresher.see(interaction.guild_id, interaction.user)

    @slash_command(description="This server's standings in victim points")
    @app_commands.describe(
        season="Which season (the latest)",
        board="nights: official events. versus: between people. solo: against the bot. rating: skill",
        game="Only one game's points",
    )
    @app_commands.choices(board=[app_commands.Choice(name=board, value=board) for board in wording.BOARDS])
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def leaderboard(
        self, interaction: discord.Interaction, season: str = "", board: str = "", game: str = ""
    ) -> None:
        if game and board == RATING:
            raise Refusal(tr("A rating covers every game between people, so leave `game` out."))
        name = await self._game_called(game, interaction.guild_id or 0) if game else ""
        chosen = await find_season(self.bot, interaction, season)
        reply = Reply.to(interaction)
        with reply.publicly():
            await self._show(reply, reply.public, chosen, board, name, 0)

    @leaderboard.autocomplete("season")
    async def _seasons(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await suggest_seasons(self.bot, interaction, typed)

    @leaderboard.autocomplete("game")
    async def _games(self, _interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return self.bot.referee.presenters.suggest(typed)

    @slash_command(description="A player's card: titles, rating, bests, victims and achievements")
    @app_commands.describe(player="Whose (yours)")
    async def profile(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        person, guild_id = player or interaction.user, interaction.guild_id
        own = person.id == interaction.user.id
        if guild_id is None and not own:
            raise Refusal(tr("In a DM, I show only your own profile."))
        await self.refresher.see(guild_id, person)
        reply = Reply.to(interaction)
        with reply.publicly():
            await reply.public(await profile.post(self.bot, guild_id, person, own=own))

    async def _game_called(self, typed: str, guild_id: int) -> str:
        """A game that was uninstalled keeps its points, and goes by its name."""
        presenters, name = self.bot.referee.presenters, typed.strip().lower()
        if name and name not in presenters:
            async with self.bot.database.reading() as connection:
                if await ledger.has_game(connection, guild_id, name):
                    return name
        return presenters.find(typed).name

    async def _turn_page(self, reply: Reply, address: str, *, private: bool = False) -> None:
        season_id, board, game, page = fields(address, 4)
        async with self.bot.database.reading() as connection:
            season = await seasons.get(connection, number(season_id))
        if season is None or season.guild_id != reply.interaction.guild_id or board not in wording.BOARDS:
            raise Unknown
        with nullcontext() if private or reply.in_panel else reply.publicly():
            await self._show(
                reply, reply.private if private else reply.update, season, board, game, number(page)
            )

    async def _show(
        self,
        reply: Reply,
        send: Callable[[Post], Awaitable[object]],
        season: Season,
        board: str,
        game: str,
        page: int,
    ) -> None:
        """The answer waits for nothing. Only afterwards is Discord asked who on the page has left."""
        reader = reply.interaction.user
        await self.refresher.see(season.guild_id, reader)  # the listener may not have run yet
        post, people = await self._page(season, board, game, page, reader.id)
        await send(post)
        if await self.leavers.check(season.guild_id, people - {reader.id}):
            post, _ = await self._page(season, board, game, page, reader.id)
            with suppress(discord.HTTPException):  # the marks show next time
                await reply.interaction.edit_original_response(**post.edited())

    async def _page(
        self, season: Season, board: str, game: str, page: int, reader: int
    ) -> tuple[Post, set[int]]:
        """With the people on it."""
        async with self.bot.database.reading() as connection:
            board, everyone = await _board(connection, season, board, game)
            window = slice(page * PAGE, (page + 1) * PAGE)
            rows, own, total = await ranked(
                connection, season.guild_id, everyone, page=window, user_id=reader
            )
            if own and own not in rows:
                rows.append(own)
            called = await names.of_rows(connection, season.guild_id, rows)
            about = await _about(connection, season, board, reader)
        title, name, subtitle = (
            wording.drawn_name(season),
            wording.escaped(season.name),
            wording.BOARDS[board],
        )
        if game:
            subtitle += f": {self.bot.referee.presenters[game].title}"
        heading, column = f"### {name} · {subtitle}", tr("Points")
        if board == RATING:
            heading, title, subtitle, column = f"### {subtitle}", subtitle, tr("All seasons"), subtitle
        lines = [line_of(row, called[row.user_id], own=row == own) for row in rows]
        picture = standings.table(title, subtitle, [column], lines)
        text = [text_of(row, called[row.user_id], own=row == own, rating=board == RATING) for row in rows]
        text = text or [tr("Nobody is on this board.")]
        text.append("-# " + " ".join([*about, *_small_print(season, board, page, total)]))
        post = Post(
            "\n".join(text), heading, picture, _buttons(season, board, game, page, total), framed=False
        )
        return post, set(called).intersection(row.user_id for row in rows)


async def _board(connection: Connection, season: Season, board: str, game: str) -> tuple[str, Totals]:
    """With none named, it is the one that decides the season, or else the first with points at that game."""
    if board == RATING:
        return board, await ratings.board(connection, season.guild_id)
    boards = [board] if board else [await titles.deciding_board(connection, season), Board.VERSUS, Board.SOLO]
    for each in dict.fromkeys(boards):
        if everyone := await totals(connection, season.id, each, game):
            return each, everyone
    return boards[0], []


async def _about(connection: Connection, season: Season, board: str, reader: int) -> list[str]:
    if board == Board.VERSUS:
        return [tr("Points from games between people.")]
    if board == Board.SOLO:
        return [tr("Points from wins against the zombies or the computer.")]
    if board == RATING:
        return await _about_ratings(connection, season, reader)
    held = len(await events_held(connection, season.id))
    said = [tr("Points from hosts' game nights and tournaments: {count} so far.", count=held)]
    if dropped := held // DROP_ONE_IN:
        said.append(trn("Each player's worst is dropped.", "Each player's {n} worst are dropped.", dropped))
    if held < EVENTS_TO_CROWN and not season.ended:
        said.append(
            tr("Once there have been {count}, this board decides the champion.", count=EVENTS_TO_CROWN)
        )
    return said


async def _about_ratings(connection: Connection, season: Season, reader: int) -> list[str]:
    said = [tr("Skill against other people, listed after {count} games.", count=PROVISIONAL_FOR)]
    own = (await stored_ratings.of_people(connection, season.guild_id, [reader])).get(reader)
    if own and own.games < PROVISIONAL_FOR:
        places = {"player": f"<@{reader}>", "rating": standings.numeral(shown(own.mu))}
        said.append(
            trn(
                "{player} has {rating} after {n} game.",
                "{player} has {rating} after {n} games.",
                own.games,
                **places,
            )
        )
    return said


def _small_print(season: Season, board: str, page: int, total: int) -> list[str]:
    said = (
        [tr("Page {page} of {pages}.", page=page + 1, pages=math.ceil(total / PAGE))] if total > PAGE else []
    )
    if board == RATING:
        return said
    if season.ends_at and season.ended:
        # Translators: of a season. {when} is such as "3 days ago".
        said.append(tr("Ended {when}.", when=when(season.ends_at)))
    elif season.ends_at:
        # Translators: of a season. {when} is such as "in 3 days".
        said.append(tr("Ends {when}.", when=when(season.ends_at)))
    return said


def address_of(season_id: int, board: str, game: str, page: int, *, private: bool = False) -> str:
    """A `private` page opens as a new message, and leaves the one that was pressed as it is."""
    return f"{'standings-open' if private else 'standings'}:{season_id}:{board}:{game}:{page}"


def _buttons(season: Season, board: str, game: str, page: int, total: int) -> list[Widgets]:
    address = partial(address_of, season.id)
    pages = [
        button(trc("page", "Previous"), address(board, game, page - 1), enabled=page > 0),
        button(trc("page", "Next"), address(board, game, page + 1), enabled=(page + 1) * PAGE < total),
    ]
    others = [
        button(wording.BOARDS[other], address(other, "" if other == RATING else game, 0))
        for other in (Board.NIGHTS, Board.VERSUS, Board.SOLO, RATING)
        if other != board
    ]
    return [pages, others] if total > PAGE else [others]


def line_of(row: Ranked, name: Name | None = None, *, own: bool = False) -> standings.Line:
    drawn = name.drawn if name else drawable(row.name, row.account)
    drawn = tr("{player} (left)", player=drawn) if row.gone else drawn
    return standings.Line(row.rank, drawn, (standings.numeral(row.points),), own, faded=row.gone)


def text_of(row: Ranked, name: Name | None = None, *, own: bool = False, rating: bool = False) -> str:
    written = f"**{plain(name.written if name else row.name) or tr('Nameless')}**"
    # Translators: somebody who has left the server.
    written = tr("{player} (left)", player=written) if row.gone else written
    points = standings.numeral(row.points) if rating else trn("{n} point", "{n} points", row.points)
    line = f"`{row.rank}.` {written} {points}"
    return f"{line} ◀" if own else line
