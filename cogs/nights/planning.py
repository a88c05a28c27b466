"""From what a host typed to a night, and what they should be told about it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

import discord

from bot import dates
from bot.dates import zones
from bot.dates.names import day_and_month
from bot.dates.repeats import LAST, first_in_week, recurrence_in
from bot.discord.clock import now
from bot.discord.permissions import invite_link, missing
from bot.refusal import Refusal
from bot.text import plain
from cogs.nights import programme
from games.facts import stored
from games.i18n import any_of, tr
from storage.nights import Night
from storage.presets import Preset
from storage.servers import Server


@dataclass(frozen=True)
class Wishes:
    """A command's options. What is empty stays as it is."""

    when: str = ""
    repeat: str | None = None
    role: discord.Role | None = None
    name: str = ""
    programme: str = ""
    minutes: int | None = None
    presets: tuple[Preset, ...] | None = None


def granted(night: Night, wishes: Wishes, server: Server, interaction: discord.Interaction) -> Night:
    """Raises a Refusal that names what is wrong."""
    if wishes.when:
        night = _timed(night, wishes, server)
    elif wishes.repeat and wishes.repeat != night.repeat:
        night = replace(night, repeat=wishes.repeat, first_at=night.starts_at, last_week=False)
    if wishes.role:
        _require_right_to_ping(wishes.role, interaction)
        night = replace(night, role_id=wishes.role.id)
    if wishes.presets is not None:
        night = replace(night, presets=wishes.presets)
    if name := " ".join(wishes.name.split()):
        night = replace(night, name=stored(name))
    if wishes.programme or wishes.minutes or not night.programme:
        typed = wishes.programme or " ".join(part.kind for part in night.programme)
        usual = night.minutes or programme.DEFAULT_MINUTES
        night = replace(night, programme=programme.read(typed, wishes.minutes, usual))
    return night


def advice(
    night: Night, wishes: Wishes, server: Server, interaction: discord.Interaction, *, new: bool
) -> str:
    """What more the bot could do with further permissions, and anything else that might surprise the host."""
    lines = []
    if wishes.when and night.timezone == server.timezone == Server(0).timezone:
        lines.append(
            tr("I read the time in UTC. If that is wrong, set `/settings timezone` and use `/night edit`.")
        )
    if new and not night.by_host:
        lines.append(
            tr("You are not a host of this server, so this night will not count on the nights board.")
        )
    wants = []
    if lacking := missing(interaction, "create_public_threads", "send_messages_in_threads"):
        wants.append(
            tr(
                "I lack the permission {permissions} here, so I can run only one game at a time. "
                "Three or more people will get party games in place of the arena or any rounds.",
                permissions=lacking,
            )
        )
    if wishes.when and (lacking := missing(interaction, "create_events")):
        wants.append(
            tr(
                "With the permission {permissions}, I would also list the night among the server's events.",
                permissions=lacking,
            )
        )
    if new and wants:
        link = invite_link(interaction.application_id)
        lines += [*wants, "-# " + tr("A moderator can grant that with [this link](<{link}>).", link=link)]
    if wishes.role and not wishes.role.mentionable and not interaction.app_permissions.mention_everyone:
        lines.append(
            tr(
                "I cannot ping {role} until its settings allow anybody to mention it.",
                role=plain(wishes.role.name),
            )
        )
    return "\n".join(lines)


def _timed(night: Night, wishes: Wishes, server: Server) -> Night:
    """A zone that is typed in `when` holds for the repeats too."""
    said = recurrence_in(wishes.when)
    if said.repeat and wishes.repeat and said.repeat != wishes.repeat:
        raise Refusal(tr("`when` and `repeat` disagree about how often it is. Leave `repeat` out."))
    if not said.rest.strip():
        raise Refusal(tr("Say the day and the time too, such as `every friday 8pm`."))
    today, home = datetime.fromtimestamp(now(), UTC), zones.zone_of(server.timezone)
    moments = dates.readings(said.rest, today, home, end_of_day=False)
    if len(moments) > 1:
        raise Refusal(
            tr("Do you mean {days}? Write the month's name.", days=any_of(map(day_and_month, moments)))
        )
    zone = dates.zone_in(said.rest, today, home)
    first = moments[0].astimezone(zone)
    starts_at = (first_in_week(first, said.week) if said.week else first).timestamp()
    return replace(
        night,
        first_at=starts_at,
        starts_at=starts_at,
        timezone=zones.stored(zone),
        repeat=said.repeat or wishes.repeat or night.repeat,
        last_week=said.week == LAST,
        guests_told=night.guests_told and starts_at == night.starts_at,
    )


def _require_right_to_ping(role: discord.Role, interaction: discord.Interaction) -> None:
    if role.is_default():
        raise Refusal(tr("I do not ping everybody. Name a role that people have chosen to have."))
    if not (
        role.mentionable or interaction.permissions.mention_everyone or interaction.permissions.manage_guild
    ):
        raise Refusal(
            tr("You may not mention {role} yourself, so I will not for you.", role=plain(role.name))
        )
