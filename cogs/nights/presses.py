"""What a guest presses. A night's ids read `night:<verb>:<night>`."""

from dataclasses import replace

from bot import Graveyard
from bot.discord.clock import now
from bot.discord.reply import Reply
from bot.refusal import Refusal
from bot.text import when
from cogs.nights import messages, programme, store
from cogs.nights.hub import Hub
from cogs.nights.parts import party
from cogs.nights.room import Room, look
from games.brackets import MOST_ENTRANTS
from games.i18n import tr
from storage.nights import Attendance, Guest, Night, Rsvp, Stage

MOST_REPLIES = 500


class GuestPresses:
    def __init__(self, bot: Graveyard, hub: Hub) -> None:
        self._bot, self._hub = bot, hub

    async def answer(self, rsvp: Rsvp, reply: Reply, night_id: int) -> None:
        async with store.editing(self._bot, night_id) as edit:
            night = edit.night
            if night.stage == Stage.RUNNING:
                raise Refusal(tr("The night has begun. `/night show` brings up **I'm in**."))
            _require_live(night)
            if night.guest(reply.user_id) is None and len(night.guests) >= MOST_REPLIES:
                raise Refusal(
                    tr("{most} people have answered already. You can still just come.", most=MOST_REPLIES)
                )
            edit.night = night.with_guest(replace(_guest(night, reply), reply=rsvp, since=now()))
        await self._hub.answer(reply, night_id, anew=False)

    async def come_in(self, reply: Reply, night_id: int) -> None:
        async with store.editing(self._bot, night_id) as edit:
            night, guest = edit.night, _guest(edit.night, reply)
            _require_running(night)
            if guest.attendance != Attendance.IN:
                if len(night.present) >= MOST_ENTRANTS:
                    raise Refusal(
                        tr("{most} people are in. Try again when somebody takes a break.", most=MOST_ENTRANTS)
                    )
                guest = replace(guest, attendance=Attendance.IN, since=now(), channel_id=night.channel_id)
                edit.night = night.with_guest(guest)
        room = await look(self._bot, night_id)
        await party.follow(self._bot, room, reply.user_id, playing=True)
        words = _what_next(room, reply.user_id)
        there = None if room.has_threads else await self._bot.referee.live_in(night.channel_id)
        if there and not room.parties and reply.user_id not in there.people:
            words = tr("You play once the game that is on in this channel is over.")
        await reply.fleeting(f"{tr('✅ You are in.')} {words}")

    async def take_break(self, reply: Reply, night_id: int) -> None:
        playing = reply.user_id in (await look(self._bot, night_id)).seated
        async with store.editing(self._bot, night_id) as edit:
            _require_running(edit.night)
            if edit.night.guest(reply.user_id) is None and not playing:
                raise Refusal(tr("You are not playing. Press **I'm in** first."))
            if (guest := _guest(edit.night, reply)).attendance == Attendance.IN:
                edit.night = edit.night.with_guest(replace(guest, attendance=Attendance.BREAK, since=now()))
        room = await look(self._bot, night_id)
        await party.follow(self._bot, room, reply.user_id, playing=False)
        words = tr("☕ You are on a break, and keep your points. Press **I'm in** to play on.")
        if any(reply.user_id in table.people for table in room.tables if table not in room.parties):
            words += " " + tr("Please finish the game that you are in.")
        if room.night.part_begun and room.kind == programme.KNOCKOUT:
            words += " " + tr("A break gives up your place in the knockout.")
        await reply.fleeting(words)

    async def standings(self, reply: Reply, night_id: int) -> None:
        await reply.private(messages.all_standings(await store.load(self._bot, night_id), reply.user_id))


def _guest(night: Night, reply: Reply) -> Guest:
    """With the name that they go by now."""
    user = reply.interaction.user
    return replace(night.guest(user.id) or Guest(user.id, "", ""), name=user.display_name, account=user.name)


def _require_live(night: Night) -> None:
    if not night.live:
        raise Refusal(tr("That night is over. `/night show` brings up the next."))


def _require_running(night: Night) -> None:
    _require_live(night)
    if night.stage == Stage.SCHEDULED:
        raise Refusal(tr("The night starts {when}.", when=when(night.starts_at)))


def _what_next(room: Room, user_id: int) -> str:
    night = room.night
    own = next((table for table in room.tables if user_id in table.people), None)
    if table := own or next(iter(room.parties), None):
        if table.channel_id == night.channel_id:
            return tr("The game is in this channel.")
        return tr("The game is in {channel}.", channel=f"<#{table.channel_id}>")
    if night.part >= len(night.programme):
        return tr("The last games are finishing, though.")
    if len(night.present) == 1:
        return tr("You are the first. If nobody comes soon, I will offer you the computer.")
    if night.part_begun and room.kind == programme.KNOCKOUT:
        return tr("The knockout has begun, so you play from the next part.")
    if night.part_begun and room.kind == programme.SWISS:
        return tr("You play from the next round.")
    if room.kind == programme.PARTY:
        return tr("The game begins here in a moment.")
    return tr("I will ping you for each game.")
