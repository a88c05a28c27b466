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
from bot.tables.presets import MATCH
from cogs.tournaments import attendance, facts, presets
from cogs.tournaments.archive import Archive
from cogs.tournaments.arena.director import Arenas
from cogs.tournaments.calls import Calls
from cogs.tournaments.director import CHECK_IN, SHOW, WAKE, Director
from cogs.tournaments.entries import Entries
from cogs.tournaments.hosting import Hosting
from cogs.tournaments.noticeboard import Noticeboard
from cogs.tournaments.presses import BOTH_LOSE, DRAW, Presses
from cogs.tournaments.roles import is_host
from cogs.tournaments.waiting import Waiting
from games.brackets import Format
from games.facts import stored
from games.i18n import any_of, tr
from games.madness.minigames import MINIGAMES
from storage import jobs, servers, tournaments
from storage.servers import Server
from storage.tables import ChannelBusy
from storage.tournaments import Tournament

ROUND_MINUTES, ARENA_MINUTES = 15, 30
_RESULTS = [app_commands.Choice(name=each, value=each) for each in ("win", DRAW, BOTH_LOSE)]


@app_commands.allowed_contexts(guilds=True, dms=False)
class Tournaments(commands.GroupCog, group_name="tournament", group_description="Zombie Madness for 2 to 64"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.director = Director(bot)
        self.noticeboard = Noticeboard(bot, self.director)
        self.calls = Calls(bot, self.director)
        self.arenas = Arenas(bot, self.director)
        self.presses = Presses(bot, self.director, self.noticeboard)
        self.archive = Archive(bot, self.director, self.presses)
        self.entries = Entries(bot, self.director, self.presses)
        self.hosting = Hosting(self.director, self.presses)
        self.waiting = Waiting(bot, self.director, self.presses)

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
        preset="A ready-made kind of match, or one saved with /preset save. Your other options change it",
        interval="Minutes between rounds, in which to correct a result (1 with a start time, or else 0)",
        twice="Play each minigame twice, swapping who starts",
        equal_victims="Every victim is worth 4",
        hobby_gamer="Add the Hobby Gamer, worth 9, to the victims",
        budget="Zombiemania: points for a team (80)",
        team_size="Zombiemania: zombies in a team (3)",
        track="Get away!: squares on the path, an odd number (9)",
        move_limit="The Walking Dead: moves before pairs stick (12)",
        all_clicks="Twenty-four limbs: deal dials that cannot make 24, too",
        rows="Deathrows: the zombies in each of 2 to 5 rows (1 3 5 7)",
        target="One More Brain: brains to bank (30)",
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
        preset: Range[str, 1, 100] = "",
        interval: Range[int, 0, 1440] | None = None,
        twice: bool | None = None,
        equal_victims: bool | None = None,
        hobby_gamer: bool | None = None,
        budget: Range[int, 30, 200] | None = None,
        team_size: Range[int, 2, 4] | None = None,
        track: Range[int, 5, 15] | None = None,
        move_limit: Range[int, 2, 100] | None = None,
        all_clicks: bool | None = None,
        rows: Range[str, 1, 40] | None = None,
        target: Range[int, 10, 50] | None = None,
    ) -> None:
        await require_access(interaction)
        async with self.bot.database.transaction() as connection:
            server = await servers.get(connection, interaction.guild_id or 0)
        require_game_channel(interaction, server.game_channels)
        chosen = self._minigames(games)
        house_rules = {
            "twice": twice,
            "equal_victims": equal_victims,
            "hobby_gamer": hobby_gamer,
            "budget": budget,
            "team_size": team_size,
            "track": track,
            "move_limit": move_limit,
            "all_clicks": all_clicks,
            "rows": rows,
            "target": target,
        }
        own = await self.bot.lobbies.presets.of_server(server.guild_id)
        saved = self.bot.lobbies.presets.among(own, preset)
        if style == Format.ARENA:
            of_a_match = {name: house_rules[name] for name in presets.OF_A_MATCH}
            presets.refuse_for_arena(
                {"preset": None if saved else preset or None, "interval": interval, **of_a_match}
            )
        if saved:
            base = presets.of_saved(self.bot.lobbies.presets.options_for(saved, MATCH))
        else:
            base = presets.find(preset, [each.name for each in own if each.game in (MATCH, *MINIGAMES)])
        options = presets.match_options(base, chosen, count, house_rules)
        if style == Format.ARENA:
            options = presets.for_arena(options)
        starts_at = _start_time(start, server)
        tournament = Tournament(
            guild_id=server.guild_id,
            channel_id=interaction.channel_id or 0,
            host_id=interaction.user.id,
            by_host=is_host(interaction, server),
            name=stored(" ".join(name.split()) or facts.DEFAULT_NAME()),
            format=style,
            options=options,
            interval_minutes=interval,
            round_minutes=minutes
            or base.minutes
            or (ARENA_MINUTES if style == Format.ARENA else ROUND_MINUTES),
            starts_at=starts_at,
            seed=self.bot.referee.new_seed(),
        )
        try:
            async with self.bot.database.transaction() as connection:
                tournament = await tournaments.add(connection, tournament)
                await jobs.put(connection, WAKE, tournament.id, starts_at or now() + DAY)
                await jobs.put(connection, CHECK_IN, tournament.id, attendance.check_in_opens(tournament))
                await jobs.put(connection, SHOW, tournament.id, now() + 10)  # in case the answer fails
        except ChannelBusy:
            raise Refusal(
                tr("This channel has a tournament already. `/tournament show` brings it up.")
            ) from None
        self.bot.timers.nudge()
        await self.noticeboard.answer(Reply.to(interaction), tournament.id)

    @create.autocomplete("preset")
    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        own = await self.bot.lobbies.presets.suggest(interaction, typed, [MATCH, *MINIGAMES])
        taken = {choice.value.casefold() for choice in own}
        return [*own, *(choice for choice in presets.suggest(typed) if choice.value not in taken)][:25]

    @slash_command(
        description="Bring the tournament's message to the bottom of the channel, or see a past one"
    )
    @app_commands.describe(name="A past tournament's name or number (the one in this channel)")
    async def show(self, interaction: discord.Interaction, name: Range[str, 1, 100] = "") -> None:
        found = self.archive.find(interaction, name) if name else self._here(interaction)
        tournament = await self.director.load(await found)
        if not tournament.live:
            await self.archive.show(Reply.to(interaction), tournament.id)
            return
        if tournament.channel_id != interaction.channel_id:
            raise Refusal(
                tr("The tournament's message is in {channel}.", channel=f"<#{tournament.channel_id}>")
            )
        await self.noticeboard.answer(Reply.to(interaction), tournament.id)

    @show.autocomplete("name")
    async def _names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self.archive.suggest(interaction, typed)

    @slash_command(name="list", description="This server's tournaments, past and present")
    async def list_all(self, interaction: discord.Interaction) -> None:
        await self.archive.list_all(Reply.to(interaction))

    @slash_command(description="Leave the tournament")
    async def drop(self, interaction: discord.Interaction) -> None:
        await self.presses.ask_to_drop(Reply.to(interaction), await self._here(interaction))

    @slash_command(description="Decide a player's match in this round (the host)")
    @app_commands.describe(player="One of the two", result="(they win)")
    @app_commands.choices(result=_RESULTS)
    async def settle(
        self, interaction: discord.Interaction, player: discord.User, result: str = "win"
    ) -> None:
        await self.presses.ask_to_settle(Reply.to(interaction), await self._here(interaction), player, result)

    @slash_command(description="Change a player's result, until the next round is paired (the host)")
    @app_commands.describe(player="One of the two", result="(they win)")
    @app_commands.choices(result=_RESULTS)
    async def correct(
        self, interaction: discord.Interaction, player: discord.User, result: str = "win"
    ) -> None:
        await self.hosting.ask_to_correct(
            Reply.to(interaction), await self._here(interaction), player, result
        )

    @slash_command(description="Sign somebody up, or enter them late in a Swiss (the host)")
    @app_commands.describe(player="Whom to add")
    async def add(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.hosting.add(Reply.to(interaction), await self._here(interaction), player)

    @slash_command(description="Take somebody out of the tournament (the host)")
    @app_commands.describe(player="Whom to remove")
    async def remove(self, interaction: discord.Interaction, player: discord.User) -> None:
        await self.hosting.ask_to_remove(Reply.to(interaction), await self._here(interaction), player)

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
        raise Refusal(
            tr(
                "There is no tournament in this channel. `/tournament create` opens one, "
                "and `/tournament list` has the past ones."
            )
        )


def _start_time(typed: str, server: Server) -> float | None:
    if dates.means_now(typed):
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
