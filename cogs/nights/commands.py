"""`/night`: its commands, and the route of its buttons."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot import Graveyard, slash_command
from bot.controls import Field, Form
from bot.dates.repeats import Repeat
from bot.discord.clock import MINUTE, now
from bot.discord.permissions import require_access, require_game_channel
from bot.discord.reply import Reply
from bot.discord.router import Unknown, number
from bot.discord.widgets import modal
from bot.refusal import Refusal
from bot.text import when as relative
from cogs.nights import facts, house_rules, planning, store
from cogs.nights.director import Director
from cogs.nights.events import Events
from cogs.nights.hosting import Hosting, require_host, tell_guests
from cogs.nights.hub import Hub
from cogs.nights.parts import duels
from cogs.nights.planning import Wishes
from cogs.nights.presses import GuestPresses
from cogs.nights.programme import LONGEST_NIGHT
from cogs.nights.reminders import Reminders
from cogs.seasons.wording import escaped
from cogs.tournaments.links import NIGHT
from cogs.tournaments.roles import is_host
from games.facts import stored
from games.i18n import tr, trn
from storage import Connection, jobs, nights, servers
from storage.nights import Attendance, Night, Rsvp, Stage
from storage.presets import Preset
from storage.privacy import NOBODY
from storage.servers import Server

MOST_NIGHTS = 10  # scheduled or running in a server
MOST_CASUAL = 3  # of those, before somebody who is not a host can add another
EARLY_START = 60 * MINUTE  # within this of a scheduled night, `/night start` begins that one
IN_CASE = 10  # seconds until a job posts the card, if the answer to the command fails

_REPEATS = [app_commands.Choice(name=repeat.value, value=repeat.value) for repeat in Repeat]
_ABOUT = {  # untranslated: descriptions are read from the command tree
    "role": "A role to ping once, a day before (none)",
    "name": "What to call it",
    "programme": "Parts from party, arena, swiss, knockout and missions (party, arena, party)",
    "minutes": "How long it lasts (60)",
    "presets": "House rules saved with /preset save, with commas between (none)",
}
_WHEN = {"when": "Such as every friday 8pm, or tomorrow 19:30", "repeat": "How often (never)"}  # untranslated

Name = Range[str, 1, 40]
Text = Range[str, 1, 200]
Minutes = Range[int, 5, LONGEST_NIGHT]


@app_commands.allowed_contexts(guilds=True, dms=False)
class Nights(commands.GroupCog, group_name="night", group_description="A game night that runs itself"):
    def __init__(self, bot: Graveyard) -> None:
        self.bot = bot
        self.hub, self.hosting = Hub(bot), Hosting(bot)
        self.director, self.reminders, self.events = Director(bot, self.hub), Reminders(bot), Events(bot)
        guests, hosting = GuestPresses(bot, self.hub), self.hosting
        # Each gets the night's id, and a part's number if its control names one.
        self._verbs: dict[str, Callable[..., Awaitable[None]]] = {
            **{rsvp: partial(guests.answer, rsvp) for rsvp in (Rsvp.GOING, Rsvp.MAYBE, Rsvp.CANT)},
            "in": guests.come_in,
            "break": guests.take_break,
            "standings": guests.standings,
            "host": hosting.panel,
            "extend": hosting.extend,
            "ask-end": partial(hosting.ask_to_end, at_once=False),
            "ask-drop": partial(hosting.ask_to_end, at_once=True),
            "end": partial(hosting.end, at_once=False),
            "drop": partial(hosting.end, at_once=True),
            "ask-cancel": hosting.ask_to_cancel,
            "skip": partial(hosting.call_off, for_good=False),
            "cancel": partial(hosting.call_off, for_good=True),
            "finish": hosting.finish,
        }
        bot.router.add("night", self._press)
        bot.forgetting.append(self._withdraw)

    @slash_command(description="Plan a game night, once or every week")
    @app_commands.describe(**_WHEN, **_ABOUT)
    @app_commands.choices(repeat=_REPEATS)
    async def schedule(
        self,
        interaction: discord.Interaction,
        when: Text,
        repeat: str | None = None,
        role: discord.Role | None = None,
        name: Name = "",
        programme: Text = "",
        minutes: Minutes | None = None,
        presets: Text = "",
    ) -> None:
        saved = await self._saved(interaction, presets)
        await self._create(Reply.to(interaction), Wishes(when, repeat, role, name, programme, minutes, saved))

    @slash_command(description="Begin a game night now")
    @app_commands.describe(**{**_ABOUT, "role": "A role to ping once (none)"})
    async def start(
        self,
        interaction: discord.Interaction,
        role: discord.Role | None = None,
        name: Name = "",
        programme: Text = "",
        minutes: Minutes | None = None,
        presets: Text = "",
    ) -> None:
        saved = await self._saved(interaction, presets)
        await self._create(Reply.to(interaction), Wishes("", None, role, name, programme, minutes, saved))

    @slash_command(description="Change this channel's next night, and those after it")
    @app_commands.describe(**_WHEN, **_ABOUT, no_role="Stop pinging any role")
    @app_commands.choices(repeat=_REPEATS)
    async def edit(
        self,
        interaction: discord.Interaction,
        when: Text = "",
        repeat: str | None = None,
        role: discord.Role | None = None,
        name: Name = "",
        programme: Text = "",
        minutes: Minutes | None = None,
        no_role: bool = False,
        presets: Text = "",
    ) -> None:
        saved = await self._saved(interaction, presets)
        reply, wishes = Reply.to(interaction), Wishes(when, repeat, role, name, programme, minutes, saved)
        async with store.editing(
            self.bot, await self._here(interaction, Stage.SCHEDULED, Stage.RUNNING)
        ) as edit:
            await require_host(interaction, edit)
            before, server = edit.night, await servers.get(edit.connection, edit.night.guild_id)
            if wishes == Wishes() and not no_role:
                raise Refusal(tr("Give an option to change, such as `when` or `programme`."))
            if before.stage == Stage.RUNNING and (when or programme or minutes):
                raise Refusal(
                    tr("The night has begun. **Host…** on its message extends, ends or skips a part.")
                )
            edit.night = planning.granted(
                replace(before, role_id=None) if no_role else before, wishes, server, interaction
            )
            await jobs.put(edit.connection, store.EVENT, before.id, now())
        night = edit.night
        await reply.private(
            "\n".join(
                [
                    tr("I have changed the night."),
                    planning.advice(night, wishes, server, interaction, new=False),
                ]
            )
        )
        if night.starts_at != before.starts_at:
            with reply.publicly():
                words = tr(
                    "**{night}** has moved to {date}.",
                    night=escaped(night.name),
                    date=f"<t:{night.starts_at:.0f}:F>",
                )
            await tell_guests(reply, night, words)

    @schedule.autocomplete("presets")
    @start.autocomplete("presets")
    @edit.autocomplete("presets")
    async def _presets(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await house_rules.suggest(self.bot.lobbies.presets, interaction, typed)

    @slash_command(description="Leave out the next planned night, or else a part of the one that is on")
    async def skip(self, interaction: discord.Interaction) -> None:
        night = await store.load(self.bot, await self._here(interaction, Stage.SCHEDULED, Stage.RUNNING))
        await (self.hosting.panel if night.stage == Stage.RUNNING else self.hosting.ask_to_skip)(
            Reply.to(interaction), night.id
        )

    @slash_command(description="Call this channel's night off, or end the one that is on")
    async def cancel(self, interaction: discord.Interaction) -> None:
        night_id = await self._here(interaction, Stage.RUNNING, Stage.SCHEDULED)
        await self.hosting.ask_to_cancel(Reply.to(interaction), night_id)

    @slash_command(description="Bring the night's message to the bottom of the channel")
    async def show(self, interaction: discord.Interaction) -> None:
        night = await store.load(self.bot, await self._here(interaction, Stage.RUNNING, Stage.SCHEDULED))
        if night.channel_id != interaction.channel_id:
            raise Refusal(tr("The night's message is in {channel}.", channel=f"<#{night.channel_id}>"))
        await self.hub.answer(Reply.to(interaction), night.id, anew=True)

    async def _saved(self, interaction: discord.Interaction, typed: str) -> tuple[Preset, ...] | None:
        return await house_rules.read(self.bot.lobbies.presets, interaction.guild_id, typed)

    async def _create(self, reply: Reply, wishes: Wishes) -> None:
        interaction, channel_id = reply.interaction, reply.channel_id or 0
        await require_access(interaction)
        async with self.bot.database.transaction() as connection:
            server = await servers.get(connection, interaction.guild_id or 0)
            require_game_channel(interaction, server.game_channels)
            blank = Night(
                guild_id=server.guild_id,
                channel_id=channel_id,
                host_id=reply.user_id,
                by_host=is_host(interaction, server),
                name=stored(facts.DEFAULT_NAME()),
                first_at=now(),
                starts_at=now(),
                programme=(),
                seed=self.bot.referee.new_seed(),
            )
            night = await self._added(
                connection, planning.granted(blank, wishes, server, interaction), wishes, server, reply
            )
        await self.hub.answer(reply, night.id, anew=True)
        async with self.bot.database.transaction() as connection:
            for kind in (NIGHT, store.EVENT):
                await jobs.hasten(connection, kind, night.id, now())
        self.bot.timers.nudge()
        if advice := planning.advice(night, wishes, server, interaction, new=True):
            await reply.private(advice)

    async def _added(
        self, connection: Connection, night: Night, wishes: Wishes, server: Server, reply: Reply
    ) -> Night:
        planned_id = await nights.in_channel(connection, night.channel_id, Stage.SCHEDULED)
        planned = await store.loaded(connection, planned_id) if planned_id else None
        running_id = await nights.in_channel(connection, night.channel_id, Stage.RUNNING)
        if wishes.when and running_id and store.next_time(await store.loaded(connection, running_id)):
            raise Refusal(
                tr("The night that is on here repeats. `/night edit` changes the next, once it is posted.")
            )
        if wishes.when and planned:
            raise Refusal(
                tr(
                    "This channel has a night {when} already. `/night edit` changes it.",
                    when=relative(planned.starts_at),
                )
            )
        if not wishes.when:
            if running_id:
                raise Refusal(tr("A night is on in this channel. `/night show` brings it up."))
            if planned and planned.starts_at - now() <= EARLY_START:
                await require_host(reply.interaction, store.Edit(connection, planned))
                early = _begun(planning.granted(planned, wishes, server, reply.interaction))
                await nights.save(connection, planned, early)
                await jobs.put(connection, NIGHT, early.id, now() + IN_CASE)
                return early
            if planned and now() + night.minutes * MINUTE > planned.starts_at:
                raise Refusal(
                    tr(
                        "That would run into the night that begins here {when}. Give it fewer `minutes`.",
                        when=relative(planned.starts_at),
                    )
                )
            night = _begun(night)
        most = MOST_NIGHTS if night.by_host else MOST_CASUAL
        if len(await nights.live_in_server(connection, night.guild_id)) >= most:
            raise Refusal(
                trn(
                    "This server has {n} night planned already.",
                    "This server has {n} nights planned already.",
                    most,
                )
            )
        return await store.add(connection, night, after=IN_CASE)

    async def _here(self, interaction: discord.Interaction, *stages: Stage) -> int:
        """This channel's night, or that of the channel that this thread is in."""
        async with self.bot.database.transaction() as connection:
            for channel_id in (interaction.channel_id, getattr(interaction.channel, "parent_id", None)):
                for stage in stages:
                    if night_id := await nights.in_channel(connection, channel_id or 0, stage):
                        return night_id
            others = [
                await store.loaded(connection, each)
                for each in await nights.live_in_server(connection, interaction.guild_id or 0)
            ]
        for night in others:
            channel = interaction.guild and interaction.guild.get_channel_or_thread(night.channel_id)
            if (
                channel
                and isinstance(interaction.user, discord.Member)
                and channel.permissions_for(interaction.user).view_channel
            ):
                raise Refusal(
                    tr(
                        "There is no night in this channel, but there is one in {channel}.",
                        channel=channel.mention,
                    )
                )
        raise Refusal(
            tr("There is no night here. `/night schedule` plans one, and `/night start` begins one.")
        )

    async def _press(self, reply: Reply, address: str) -> None:
        verb, *numbers = address.split(":")
        if verb == "ask":  # the welcome's button
            # Translators: an example, which the bot must be able to read.
            field = Field(tr("When?"), tr("It is held in this channel."), tr("every friday 8pm"))
            await reply.form(modal(Form(tr("Schedule a night"), [field], str), "night:asked"))
        elif verb == "asked":
            await self._create(reply, Wishes(when="".join(reply.values).strip() or "?"))
        elif verb in self._verbs and numbers:
            night = await store.load(self.bot, number(numbers[0]))
            if night.channel_id not in (
                reply.channel_id,
                getattr(reply.interaction.channel, "parent_id", None),
            ):
                raise Unknown  # its id was given out again
            await self._verbs[verb](reply, *map(number, numbers))
        else:
            raise Unknown

    async def _withdraw(self, user_id: int) -> None:
        """Before a person's data is deleted. Their nights go on, and the server's hosts can run them."""
        async with self.bot.database.transaction() as connection:
            involved = await nights.live_with(connection, user_id)
        for night_id in involved:
            async with store.editing(self.bot, night_id) as edit:
                if guest := edit.night.guest(user_id):
                    edit.night = edit.night.with_guest(
                        replace(guest, attendance=Attendance.ABSENT, reply=Rsvp.NONE)
                    )
                if edit.night.host_id == user_id:
                    edit.night = replace(edit.night, host_id=NOBODY)
                await duels.withdraw(edit.connection, edit.night, user_id)


def _begun(night: Night) -> Night:
    return replace(
        night, stage=Stage.RUNNING, part=0, part_ends_at=now() + night.programme[0].minutes * MINUTE
    )


async def setup(bot: Graveyard) -> None:
    await bot.add_cog(Nights(bot))
