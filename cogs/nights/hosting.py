"""What a host does to a night once it exists: extend, end or skip a part, and skip or cancel the night."""

from dataclasses import replace

import discord

from bot import Graveyard
from bot.discord.clock import MINUTE, now
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.refusal import Refusal
from bot.text import when
from cogs.nights import facts, programme, reminders, stopping, store
from cogs.seasons.wording import escaped
from cogs.tournaments.roles import is_host
from cogs.tournaments.wording import mentions
from games.i18n import tr, trn
from storage import servers
from storage.nights import Night, Stage
from storage.privacy import NOBODY

EXTENSION = 10  # minutes


async def require_host(interaction: discord.Interaction, edit: store.Edit) -> None:
    """A host may run any night in the server, and anybody their own."""
    night = edit.night
    if interaction.user.id == night.host_id or is_host(
        interaction, await servers.get(edit.connection, night.guild_id)
    ):
        return
    if night.host_id == NOBODY:
        raise Refusal(tr("Only a host of this server can do that."))
    raise Refusal(tr("Only {creator}, or a host of this server, can do that.", creator=f"<@{night.host_id}>"))


async def tell_guests(reply: Reply, night: Night, words: str) -> None:
    """A change of plan is public, and pings those who meant to come."""
    people = reminders.expected(night)
    await reply.public(Post(f"{words}\n{mentions(people)}".strip(), pings=people, framed=False))


class Hosting:
    """A button for a part names it, so that a late or double press does nothing to the next."""

    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot

    async def panel(self, reply: Reply, night_id: int) -> None:
        night = await self._checked(reply, night_id)
        if night.stage != Stage.RUNNING or night.part not in range(len(night.programme)):
            raise Refusal(tr("No part of the night is on just now."))
        words = tr(
            "**{part}**: this part ends {when}.",
            part=programme.TITLES[night.programme[night.part].kind],
            when=when(night.part_ends_at),
        )
        words += "\n" + tr("Ending it pays its prizes. Skipping it stops its games, unscored.")
        address = f"{night.id}:{night.part}"
        extend = button(
            trn("Extend by {n} minute", "Extend by {n} minutes", EXTENSION),
            f"night:extend:{address}",
            "primary",
        )
        others = [
            button(tr("End this part"), f"night:ask-end:{address}", "danger"),
            button(tr("Skip this part"), f"night:ask-drop:{address}", "danger"),
        ]
        await reply.panel(
            Post(
                words,
                rows=[
                    [extend],
                    others,
                    [button(tr("End the night"), f"night:ask-cancel:{night.id}", "danger")],
                ],
            )
        )

    async def extend(self, reply: Reply, night_id: int, part: int) -> None:
        async with store.editing(self._bot, night_id) as edit:
            await _require_part(reply, edit, part)
            ends_at = max(now(), edit.night.part_ends_at) + EXTENSION * MINUTE
            if ends_at > edit.night.starts_at + programme.LONGEST_NIGHT * MINUTE:
                raise Refusal(tr("A night lasts at most {n} minutes.", n=programme.LONGEST_NIGHT))
            edit.night = replace(edit.night, part_ends_at=ends_at)
        await self.panel(reply, night_id)

    async def ask_to_end(self, reply: Reply, night_id: int, part: int, *, at_once: bool) -> None:
        night = await self._checked(reply, night_id)
        if at_once:
            words, label, verb = (
                tr("Skip this part? Its games in hand stop, unscored."),
                tr("Skip it"),
                "drop",
            )
        else:
            words, label, verb = _what_ending_does(night), tr("End it"), "end"
        answers = [button(label, f"night:{verb}:{night_id}:{part}", "danger"), button(tr("Play on"), "keep")]
        await reply.panel(Post(words, rows=[answers]))

    async def end(self, reply: Reply, night_id: int, part: int, *, at_once: bool) -> None:
        async with store.editing(self._bot, night_id, then=None) as edit:
            await _require_part(reply, edit, part)
        await stopping.end_part(self._bot, night_id, at_once=at_once)
        await reply.panel(
            Post(tr("The night moves on.") if at_once else tr("No more games begin in this part."))
        )

    async def ask_to_skip(self, reply: Reply, night_id: int) -> None:
        night = await self._checked(reply, night_id)
        if (following := store.next_time(night)) is None:
            raise Refusal(
                tr("This night does not repeat. `/night edit` moves it, and `/night cancel` calls it off.")
            )
        words = tr(
            "Skip the night of {date}? The next is then {next}.",
            date=f"<t:{night.starts_at:.0f}:F>",
            next=f"<t:{following:.0f}:F>",
        )
        answers = [button(tr("Skip it"), f"night:skip:{night_id}", "danger"), button(tr("Keep it"), "keep")]
        await reply.private(Post(words, rows=[answers]))

    async def ask_to_cancel(self, reply: Reply, night_id: int) -> None:
        night = await self._checked(reply, night_id)
        if night.stage == Stage.RUNNING:
            words = tr("End the night now? Games in hand stop, unscored.")
            if store.next_time(night):
                words += " " + tr("The next night stays. To stop that too, use `/night cancel` again.")
            yes = button(tr("End the night"), f"night:finish:{night_id}", "danger")
        else:
            repeats = store.next_time(night)
            words = (
                tr("Call off this night and all that follow it?") if repeats else tr("Call this night off?")
            )
            yes = button(tr("Call it off"), f"night:cancel:{night_id}", "danger")
        await reply.panel(Post(words, rows=[[yes, button(tr("Keep it"), "keep")]]))

    async def call_off(self, reply: Reply, night_id: int, *, for_good: bool) -> None:
        async with store.editing(self._bot, night_id, then=None) as edit:
            await require_host(reply.interaction, edit)
            if edit.night.stage != Stage.SCHEDULED:
                raise Refusal(tr("That night is no longer waiting to begin, so nothing changed."))
            note = facts.CANCELLED() if for_good else facts.SKIPPED()
            await store.close(self._bot, edit, Stage.CANCELLED, note, repeats=not for_good)
        night = edit.night
        await reply.panel(Post(tr("It is off.")))
        with reply.publicly():
            words = tr(
                "**{night}** on {date} is off.",
                night=escaped(night.name),
                date=f"<t:{night.starts_at:.0f}:F>",
            )
            if not for_good and (following := store.next_time(night)):
                words += " " + tr("The next is on {date}.", date=f"<t:{following:.0f}:F>")
        await tell_guests(reply, night, words)

    async def finish(self, reply: Reply, night_id: int) -> None:
        async with store.editing(self._bot, night_id, then=None) as edit:
            await require_host(reply.interaction, edit)
            if edit.night.stage != Stage.RUNNING:
                raise Refusal(tr("That night is over already."))
        await stopping.end_night(self._bot, night_id)
        await reply.panel(Post(tr("That ends the night.")))

    async def _checked(self, reply: Reply, night_id: int) -> Night:
        async with store.editing(self._bot, night_id, then=None) as edit:
            await require_host(reply.interaction, edit)
        return edit.night


async def _require_part(reply: Reply, edit: store.Edit, part: int) -> None:
    await require_host(reply.interaction, edit)
    if edit.night.stage != Stage.RUNNING or edit.night.part != part:
        raise Refusal(tr("That part is over already, so nothing changed."))


def _what_ending_does(night: Night) -> str:
    kind = night.programme[night.part].kind if night.part_begun and night.part < len(night.programme) else ""
    if kind == programme.MISSIONS:
        return tr("End this part? The missions stop, and the teams are ranked as they stand.")
    if kind == programme.KNOCKOUT:
        return tr("End this part? The knockout stops, with no champion.")
    return tr("End this part? Its games in hand are finished first.")
