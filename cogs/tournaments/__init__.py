"""`/tournament`: its commands."""

import re
from datetime import UTC, datetime

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard, dates, slash_command
from bot.dates import zones
from bot.dates.names import day_and_month
from bot.discord.clock import DAY, now
from bot.discord.permissions import require_access, require_game_channel
from bot.discord.reply import Reply
from bot.refusal import Refusal
from cogs.tournaments import facts
from cogs.tournaments.arena.director import Arenas
from cogs.tournaments.calls import Calls
from cogs.tournaments.director import SHOW, WAKE, Director
from cogs.tournaments.noticeboard import Noticeboard
from cogs.tournaments.presses import BOTH_LOSE, DRAW, Presses
from cogs.tournaments.roles import is_host
from games.brackets import Format
from games.facts import stored
from games.i18n import any_of, tr, trn
from games.madness.minigames import MINIGAMES
from games.madness.options import DEFAULT_COUNT
from storage import jobs, servers, tournaments
from storage.servers import Server
from storage.tables import ChannelBusy
from storage.tournaments import Tournament

ROUND_MINUTES, ARENA_MINUTES = 15, 30

_NOW = ("", "now", "right now", "right away", "straight away", "immediately", "asap")  # untranslated


@app_commands.allowed_contexts(guilds=True, dms=False)
class Tournaments(commands.GroupCog, group_name="tournament", group_description="Zombie Madness for 2 to 64"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.director = Director(bot)
        self.noticeboard = Noticeboard(bot, self.director)
        self.calls = Calls(bot, self.director)
        self.arenas = Arenas(bot, self.director)
        self.presses = Presses(bot, self.director, self.noticeboard)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Plug-ins come and go while the bot is down."""
        async with self.bot.database.reading() as connection:
            live = await tournaments.all_live(connection)
        for tournament_id in live:
            await self.director.check_minigames(tournament_id)

    @slash_command(description="Open the sign-up for a tournament that runs itself")
    @app_commands.describe(
        style="swiss (the default), knockout, round robin, or arena: no rounds, and come and go as you like",
        name="What to call it",
        start="When, such as now, 8pm, friday 19:30 or in 20 minutes (when you press Start)",
        games="Which minigames, with commas between (any but The Walking Dead)",
        count="How many minigames in a match (3)",
        minutes="A round's clock (15), or an arena's whole length (30)",
    )
    @app_commands.rename(style="format")
    @app_commands.choices(style=[app_commands.Choice(name=style, value=style) for style in Format])
    async def create(
        self,
        interaction: discord.Interaction,
        style: str = Format.SWISS,
        name: Range[str, 1, 40] = "",
        start: str = "",
        games: Range[str, 1, 300] = "",
        count: Range[int, 1, 10] | None = None,
        minutes: Range[int, 3, 1440] | None = None,
    ) -> None:
        await require_access(interaction)
        async with self.bot.database.transaction() as connection:
            server = await servers.get(connection, interaction.guild_id or 0)
        require_game_channel(interaction, server.game_channels)
        chosen = self._minigames(games)
        if count and count > len(chosen or MINIGAMES.ours):
            raise Refusal(
                trn(
                    "A match of {n} needs at least {n} minigame to choose from.",
                    "A match of {n} needs at least {n} minigames to choose from.",
                    count,
                )
            )
        starts_at = _start_time(start, server)
        tournament = Tournament(
            guild_id=server.guild_id,
            channel_id=interaction.channel_id or 0,
            host_id=interaction.user.id,
            by_host=is_host(interaction, server),
            name=stored(" ".join(name.split()) or facts.DEFAULT_NAME()),
            format=style,
            options={"games": chosen, "count": count or DEFAULT_COUNT},
            round_minutes=minutes or (ARENA_MINUTES if style == Format.ARENA else ROUND_MINUTES),
            starts_at=starts_at,
            seed=self.bot.referee.new_seed(),
        )
        try:
            async with self.bot.database.transaction() as connection:
                tournament = await tournaments.add(connection, tournament)
                await jobs.put(connection, WAKE, tournament.id, starts_at or now() + DAY)
                await jobs.put(connection, SHOW, tournament.id, now() + 10)  # in case the answer fails
        except ChannelBusy:
            raise Refusal(
                tr("This channel has a tournament already. `/tournament show` brings it up.")
            ) from None
        self.bot.timers.nudge()
        await self.noticeboard.answer(Reply.to(interaction), tournament.id)

    @slash_command(description="Bring the tournament's message to the bottom of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        tournament = await self.director.load(await self._here(interaction))
        if tournament.channel_id != interaction.channel_id:
            raise Refusal(
                tr("The tournament's message is in {channel}.", channel=f"<#{tournament.channel_id}>")
            )
        await self.noticeboard.answer(Reply.to(interaction), tournament.id)

    @slash_command(description="Leave the tournament")
    async def drop(self, interaction: discord.Interaction) -> None:
        await self.presses.ask_to_drop(Reply.to(interaction), await self._here(interaction))

    @slash_command(description="Decide a player's match in this round (the host)")
    @app_commands.describe(player="One of the two", result="(they win)")
    @app_commands.choices(
        result=[app_commands.Choice(name=each, value=each) for each in ("win", DRAW, BOTH_LOSE)]
    )
    async def settle(
        self, interaction: discord.Interaction, player: discord.User, result: str = "win"
    ) -> None:
        await self.presses.ask_to_settle(Reply.to(interaction), await self._here(interaction), player, result)

    @slash_command(description="Call the tournament off (the host)")
    async def cancel(self, interaction: discord.Interaction) -> None:
        await self.presses.ask_to_cancel(Reply.to(interaction), await self._here(interaction))

    def _minigames(self, typed: str) -> list[str]:
        """Commas separate names, and "Teeth, Thumbs, Toes" comes out as one since each part finds it."""
        words = [part for part in re.split(r"[,;+/]| and ", typed) if part.strip()]
        if len(words) == 1 and set(typed.lower().split()) <= set(MINIGAMES):
            words = typed.split()
        return list(
            dict.fromkeys(self.bot.referee.presenters.find(word, among=MINIGAMES).name for word in words)
        )

    async def _here(self, interaction: discord.Interaction) -> int:
        """The live tournament of this channel, or of the channel that this thread is in."""
        async with self.bot.database.transaction() as connection:
            for channel_id in (interaction.channel_id, getattr(interaction.channel, "parent_id", None)):
                if tournament_id := await tournaments.live_in(connection, channel_id or 0):
                    return tournament_id
        raise Refusal(tr("There is no tournament in this channel. `/tournament create` opens one."))


def _start_time(typed: str, server: Server) -> float | None:
    if " ".join(re.findall(r"\w+", typed.lower())) in _NOW:
        return None
    moments = dates.readings(
        typed, datetime.fromtimestamp(now(), UTC), zones.zone_of(server.timezone), end_of_day=False
    )
    if len(moments) > 1:
        days = any_of(map(day_and_month, moments))
        raise Refusal(tr("Do you mean {days}? Write the month's name.", days=days))
    return moments[0].timestamp()


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Tournaments(bot))
