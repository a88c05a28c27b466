"""`/tournament`: creating one, signing up, and what its host can do."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard, dates
from bot.permissions import require_board, require_game_channel
from bot.post import Post, button
from bot.refusal import Refusal
from bot.reply import Reply
from bot.router import Unknown, number
from bot.schedule import DAY, now
from bot.text import listed, plain
from cogs.madness.minigames import MINIGAMES
from cogs.tournaments import progress
from cogs.tournaments.director import ADVANCE, SHOW, WAKE, Director, Edit
from cogs.tournaments.noticeboard import Noticeboard, whole_table
from games.brackets import MOST_ENTRANTS, Format
from games.madness.match import DEFAULT_COUNT
from storage import jobs, servers, tournaments
from storage.servers import Server
from storage.tables import ChannelBusy
from storage.tournaments import Entrant, How, Stage, Tournament


@app_commands.allowed_contexts(guilds=True, dms=False)
class Tournaments(commands.GroupCog, group_name="tournament", group_description="Zombie Madness for 2 to 64"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.director = Director(bot)
        self.noticeboard = Noticeboard(bot, self.director)
        bot.router.add("tournament", self._press)
        bot.forgetting.append(self._withdraw)

    @app_commands.command(description="Open the sign-up for a tournament that runs itself")
    @app_commands.describe(
        style="swiss: few sit out (the default). knockout: one loss ends it. round robin: all meet all",
        name="What to call it",
        start="When, such as now, 8pm, friday 19:30 or in 20 minutes (when you press Start)",
        games="Which minigames, with commas between (any but The Walking Dead)",
        count="How many minigames in a match (3)",
        minutes="A round's clock (15)",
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
        minutes: Range[int, 3, 1440] = 15,
    ) -> None:
        require_board(interaction)
        async with self.bot.database.transaction() as connection:
            server = await servers.get(connection, interaction.guild_id or 0)
        require_game_channel(interaction, server.game_channels)
        chosen = self._minigames(games)
        if count and count > len(chosen or MINIGAMES):
            raise Refusal(f"A match of {count} needs at least {count} minigames to choose from.")
        starts_at = _start_time(start, server)
        tournament = Tournament(
            guild_id=server.guild_id,
            channel_id=interaction.channel_id or 0,
            host_id=interaction.user.id,
            by_host=_hosts(interaction, server),
            name=" ".join(name.split()) or "Graveyard Cup",
            format=style,
            options={"games": chosen, "count": count or DEFAULT_COUNT},
            round_minutes=minutes,
            starts_at=starts_at,
            seed=self.bot.referee.new_seed(),
        )
        try:
            async with self.bot.database.transaction() as connection:
                tournament = await tournaments.add(connection, tournament)
                await jobs.put(connection, WAKE, tournament.id, starts_at or now() + DAY)
                await jobs.put(connection, SHOW, tournament.id, now() + 10)  # in case the answer fails
        except ChannelBusy:
            raise Refusal("This channel has a tournament already. `/tournament show` brings it up.") from None
        self.bot.timers.nudge()
        await self.noticeboard.answer(Reply.to(interaction), tournament.id)

    @app_commands.command(description="Bring the tournament's message to the bottom of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        async with self.director.editing(await self._here(interaction)) as edit:
            home = edit.tournament.channel_id
        if home != interaction.channel_id:
            raise Refusal(f"The tournament's message is in <#{home}>.")
        await self.noticeboard.answer(Reply.to(interaction), edit.tournament.id)

    @app_commands.command(description="Leave the tournament")
    async def drop(self, interaction: discord.Interaction) -> None:
        await self._ask_to_drop(Reply.to(interaction), await self._here(interaction))

    @app_commands.command(description="Decide a player's match in this round (the host)")
    @app_commands.describe(player="One of the two", result="(they win)")
    @app_commands.choices(
        result=[app_commands.Choice(name=each, value=each) for each in ("win", "draw", "both lose")]
    )
    async def settle(
        self, interaction: discord.Interaction, player: discord.User, result: str = "win"
    ) -> None:
        async with self.director.editing(await self._here(interaction)) as edit:
            await _require_host(interaction, edit)
            tournament, entrant = edit.tournament, edit.tournament.entrant_of(player.id)
            match = next((n for n, each in tournament.open_fixtures.items() if entrant in each.players), None)
            if match is None:
                raise Refusal(f"{plain(player.display_name)} has no match waiting for a result.")
            if result != "draw":
                winner = entrant if result == "win" else None
                edit.tournament = await progress.walk_over(
                    edit.connection, tournament, match, winner, settled=True
                )
            elif tournament.format == Format.KNOCKOUT:
                raise Refusal("A knockout match cannot be drawn.")
            else:
                edit.tournament = tournament.with_fixture(match, how=How.SETTLED, drawn=True)
        await Reply.to(interaction).public(
            Post(f"The host settled **{plain(player.display_name)}**'s match: {result}.")
        )

    @app_commands.command(description="Call the tournament off (the host)")
    async def cancel(self, interaction: discord.Interaction) -> None:
        async with self.director.editing(await self._here(interaction)) as edit:
            await _require_host(interaction, edit)
        yes = button("Cancel the tournament", f"tournament:cancel:{edit.tournament.id}", "danger")
        await Reply.to(interaction).private(Post("Call it off? Points already won are kept.", rows=[[yes]]))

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
        raise Refusal("There is no tournament in this channel. `/tournament create` opens one.")

    async def _press(self, reply: Reply, address: str) -> None:
        verb, _, key = address.partition(":")
        if verb in _SIGN_UP:
            async with self.director.editing(number(key), then=ADVANCE if verb == "start" else None) as edit:
                if edit.tournament.stage != Stage.SIGN_UP:
                    raise Refusal("The sign-up has closed.")
                await _SIGN_UP[verb](reply, edit)
            await self.noticeboard.answer(reply, number(key))
        elif verb == "drop":
            await self._ask_to_drop(reply, number(key))
        else:
            async with self.director.editing(number(key)) as edit:
                post = await _act(verb, reply, edit)
            await reply.panel(post)

    async def _ask_to_drop(self, reply: Reply, tournament_id: int) -> None:
        async with self.director.editing(tournament_id) as edit:
            _entrant(reply.user_id, edit.tournament)
        yes = button("Drop out", f"tournament:dropped:{tournament_id}", "danger")
        await reply.private(
            Post("Leave the tournament? You forfeit any match that you have left.", rows=[[yes]])
        )

    async def _withdraw(self, user_id: int) -> None:
        async with self.bot.database.transaction() as connection:
            entered = await tournaments.entered_by(connection, user_id)
        for tournament_id in entered:
            async with self.director.editing(tournament_id) as edit:
                if (entrant := edit.tournament.entrant_of(user_id)) is not None:
                    edit.tournament = _without(edit.tournament, entrant)


async def _act(verb: str, reply: Reply, edit: Edit) -> Post:
    if verb == "standings":
        return whole_table(edit.tournament)
    if verb == "dropped":
        edit.tournament = _without(edit.tournament, _entrant(reply.user_id, edit.tournament))
        return Post("You have left the tournament.")
    if verb != "cancel" or not edit.tournament.live:
        raise Unknown
    await _require_host(reply.interaction, edit)
    edit.tournament = replace(edit.tournament, stage=Stage.CANCELLED, note="The host called it off.")
    return Post("The tournament is cancelled.")


async def _join(reply: Reply, edit: Edit) -> None:
    entrants, user = edit.tournament.entrants, reply.interaction.user
    if edit.tournament.entrant_of(user.id) is not None:
        raise Refusal("You are signed up already.")
    if len(entrants) >= MOST_ENTRANTS:
        raise Refusal(f"All {MOST_ENTRANTS} places are taken.")
    edit.tournament = replace(
        edit.tournament, entrants=(*entrants, Entrant(user.id, user.display_name, user.name))
    )


async def _leave(reply: Reply, edit: Edit) -> None:
    edit.tournament = _without(edit.tournament, _entrant(reply.user_id, edit.tournament))


async def _choose_games(reply: Reply, edit: Edit) -> None:
    await _require_host(reply.interaction, edit)
    edit.tournament = replace(edit.tournament, options={**edit.tournament.options, "games": reply.values})


async def _start(reply: Reply, edit: Edit) -> None:
    await _require_host(reply.interaction, edit)
    if len(edit.tournament.entrants) < 2:
        raise Refusal("At least two people have to sign up.")
    edit.tournament = await progress.begin(edit.connection, edit.tournament)


_SIGN_UP: dict[str, Callable[[Reply, Edit], Awaitable[None]]] = {
    "join": _join,
    "leave": _leave,
    "games": _choose_games,
    "start": _start,
}


def _entrant(user_id: int, tournament: Tournament) -> int:
    entrant = tournament.entrant_of(user_id)
    if entrant is None or tournament.entrants[entrant].out or not tournament.live:
        raise Refusal("You are not in this tournament." if tournament.live else "This tournament is over.")
    return entrant


def _without(tournament: Tournament, entrant: int) -> Tournament:
    if tournament.stage == Stage.SIGN_UP:
        return replace(
            tournament, entrants=tournament.entrants[:entrant] + tournament.entrants[entrant + 1 :]
        )
    return tournament.without(entrant)


def _hosts(interaction: discord.Interaction, server: Server) -> bool:
    user, role = interaction.user, server.host_role_id
    has_role = isinstance(user, discord.Member) and role is not None and user.get_role(role) is not None
    return has_role or interaction.permissions.manage_guild


async def _require_host(interaction: discord.Interaction, edit: Edit) -> None:
    """A host may run any tournament in the server, and anybody their own."""
    server = await servers.get(edit.connection, edit.tournament.guild_id)
    if interaction.user.id != edit.tournament.host_id and not _hosts(interaction, server):
        raise Refusal(f"Only <@{edit.tournament.host_id}>, or a host of this server, can do that.")


def _start_time(typed: str, server: Server) -> float | None:
    if typed.strip().lower() in ("", "now"):
        return None
    moments = dates.readings(
        typed, datetime.fromtimestamp(now(), UTC), ZoneInfo(server.timezone), end_of_day=False
    )
    if len(moments) > 1:
        days = listed((f"{each.day} {each:%B}" for each in moments), "or")
        raise Refusal(f"Do you mean {days}? Write the month's name.")
    return moments[0].timestamp()


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Tournaments(bot))
