"""A night's two reminders: one for the role that the host named, and one for those who said they may come."""

from dataclasses import replace

from bot import Graveyard
from bot.discord.clock import DAY, EARLY, MINUTE, now
from bot.discord.post import Post
from bot.jobs.timers import NotYet
from bot.text import link, when
from cogs.nights import store
from cogs.seasons.wording import escaped
from cogs.tournaments.wording import mentions
from games.i18n import tr
from storage.jobs import About, Job
from storage.nights import Attendance, Night, Rsvp, Stage

ROLE_BEFORE, GUESTS_BEFORE = DAY, 15 * MINUTE
MOST_PINGED = 100  # Discord's limit for one message
LOOK_AGAIN = 5  # seconds


def next_due(night: Night) -> float | None:
    due = []
    if night.role_id and not night.role_told:
        due.append(night.starts_at - ROLE_BEFORE)
    if not night.guests_told:
        due.append(night.starts_at - GUESTS_BEFORE)
    return max(now(), min(due)) if due and night.live else None


class Reminders:
    def __init__(self, bot: Graveyard) -> None:
        self._bot = bot
        bot.timers.handle(store.REMIND, self._remind, About.NIGHT)

    async def _remind(self, job: Job) -> None:
        """It is noted before it is sent, as a lost ping is better than two. Two that are due go as one."""
        await self._bot.uptime.check()
        if self._bot.uptime.down:
            raise NotYet(now() + LOOK_AGAIN)
        async with store.editing(self._bot, job.subject) as edit:
            night, left = edit.night, edit.night.starts_at - now() - EARLY
            if not night.live or night.message_id is None or (night.stage == Stage.SCHEDULED and left < -1):
                return  # the director plans it again, once it has dealt with the start
            started = night.stage == Stage.RUNNING
            role = night.role_id if not night.role_told and (started or left <= ROLE_BEFORE) else None
            guests = not night.guests_told and (started or left <= GUESTS_BEFORE)
            edit.night = replace(
                night, role_told=night.role_told or bool(role), guests_told=night.guests_told or guests
            )
        people = expected(night) if guests else []
        if role or people:
            await self._bot.announce(
                _reminder(night, role, people),
                f"r{night.id}.{night.starts_at:.0f}.{guests:d}",
                night.channel_id,
            )


def expected(night: Night) -> list[int]:
    """Those who said Going or Maybe, and are not there yet."""
    coming = (Rsvp.GOING, Rsvp.MAYBE)
    found = [
        each.user_id for each in night.guests if each.reply in coming and each.attendance == Attendance.ABSENT
    ]
    return found[:MOST_PINGED]


def _reminder(night: Night, role: int | None, people: list[int]) -> Post:
    if night.stage == Stage.RUNNING:
        words = tr("**{night}** is on now. Press **I'm in** to play.", night=escaped(night.name))
    elif people:
        words = tr("**{night}** starts here {when}.", night=escaped(night.name), when=when(night.starts_at))
    else:
        words = tr(
            "**{night}** starts {when}. [Say if you are coming]({link}).",
            night=escaped(night.name),
            when=when(night.starts_at),
            link=link(night.guild_id, night.channel_id, night.message_id),
        )
    called = " ".join(filter(None, [f"<@&{role}>" if role else "", mentions(people)]))
    return Post(f"{words}\n{called}", pings=people, role=role, framed=False)
