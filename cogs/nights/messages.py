"""What a night's message says: its card, then its hub, then its podium."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from discord import ui

from bot.controls import Style
from bot.dates.names import weekday_name
from bot.dates.repeats import LAST, Repeat, week_of
from bot.dates.zones import zone_of
from bot.discord.clock import now
from bot.discord.post import Post, button
from bot.text import plain, when
from cogs.nights import highlights, house_rules, programme, store
from cogs.nights.room import Room
from cogs.seasons.wording import escaped
from cogs.tournaments import links
from cogs.tournaments.arena.notices import links_to
from cogs.tournaments.wording import mentions
from games.facts import worded
from games.i18n import all_of, mark, tr, trc, trn
from games.party.options import FEWEST_PLAYERS
from rendering import Picture, standings
from rendering.names import Name, drawable, told_apart
from rendering.scenery import cover
from rendering.standings import Line, numeral
from storage.nights import Attendance, Guest, Night, Rsvp, Stage
from storage.results import Result

MOST_NAMED = 20  # for each answer on the card
MOST_ROWS = 5  # on the hub; the Standings button has them all
MOST_WINNERS = 6
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_MONTHLY = {
    1: mark("Repeats on the first {weekday} of each month."),
    2: mark("Repeats on the second {weekday} of each month."),
    3: mark("Repeats on the third {weekday} of each month."),
    4: mark("Repeats on the fourth {weekday} of each month."),
    -1: mark("Repeats on the last {weekday} of each month."),
}


def heading(night: Night) -> str:
    return f"### 🌙 {escaped(night.name)}"


def card(night: Night) -> Post:
    lines = [f"**<t:{night.starts_at:.0f}:F>**, {when(night.starts_at)}"]
    if night.stage == Stage.CANCELLED:
        return Post(f"<t:{night.starts_at:.0f}:F>\n{worded(night.note)}", heading(night))
    terms = programme.in_words(night.programme), _repeats(night)
    lines += [
        tr("Come when you like, and leave when you like. There are no rules to learn first."),
        "-# " + " ".join(filter(None, terms)),
        *([f"-# {house_rules.in_words(night)}"] if night.presets else []),
        "",
        _answered(night, Rsvp.GOING, mark("✅ Going ({count}): {people}"))
        or tr("Nobody has said Going yet."),
        *filter(None, [_answered(night, Rsvp.MAYBE, mark("🤔 Maybe ({count}): {people}"))]),
    ]
    if count := sum(guest.reply == Rsvp.CANT for guest in night.guests):
        lines.append(tr("Can't: {count}", count=count))
    ping = [] if night.guests_told else [tr("Going or Maybe gets you one ping, 15 minutes before.")]
    lines.append("-# " + " ".join([*ping, tr("Once it begins, press **I'm in** to play.")]))
    buttons = [
        _button(night, tr("Going"), Rsvp.GOING, "success"),
        _button(night, tr("Maybe"), Rsvp.MAYBE),
        _button(night, tr("Can't"), Rsvp.CANT),
    ]
    return Post("\n".join(lines), heading(night), cover(tr("Game night")), [buttons])


def hub(room: Room) -> Post:
    night = room.night
    away = sum(guest.attendance == Attendance.BREAK for guest in night.guests)
    counts = [trn("{n} person is in", "{n} people are in", len(night.present))]
    if away:
        counts.append(trn("{n} on a break", "{n} on a break", away))
    lines = [
        *filter(None, [worded(night.note)]),
        *_now_and_next(room),
        "-# " + " · ".join(counts),
        *links_to(sorted({table.channel_id for table in room.tables} - {night.channel_id})),
    ]
    rows = [
        [_button(night, tr("I'm in"), "in", "success"), _button(night, tr("Take a break"), "break")],
        [_button(night, tr("Standings"), "standings"), _button(night, trc("button", "Host…"), "host")],
    ]
    return Post("\n".join(lines), heading(night), _standings_picture(night), rows, framed=False)


def podium(night: Night, results: Sequence[Result], *, pinging: bool) -> Post:
    names = _names(night)
    best = [(rank, guest) for rank, guest in ranked(night) if rank in MEDALS and guest.points][:MOST_WINNERS]
    lines = [*filter(None, [worded(night.note)])]
    for rank, guest in best:
        won = trn(
            "{player}: **{n} point**",
            "{player}: **{n} points**",
            guest.points,
            player=mentions([guest.user_id]),
        )
        lines.append(f"{MEDALS[rank]} {won}")
    following = store.next_time(night)
    lines.append(
        tr("Thank you for coming! The next night is below.") if following else tr("Thank you for coming!")
    )
    steps = [
        Line(rank, names[guest.user_id].drawn, (trn("{n} point", "{n} points", guest.points),))
        for rank, guest in best
    ]
    notes = highlights.of(results, {person: name.drawn for person, name in names.items()})
    return Post(
        "\n".join(lines),
        heading(night),
        standings.podium(_title(night), steps, notes),
        [[_button(night, tr("Standings"), "standings")]],
        pings=[guest.user_id for _, guest in best if pinging],
        framed=False,
    )


def all_standings(night: Night, viewer: int) -> Post:
    names, rows = _names(night), ranked(night)
    lines = [f"`{rank}.` {plain(names[guest.user_id].written)} **{guest.points}**" for rank, guest in rows]
    for rank, guest in rows:
        if guest.user_id == viewer:
            own = trn(
                "You are number {rank}, with {n} point.",
                "You are number {rank}, with {n} points.",
                guest.points,
                rank=rank,
            )
            lines.insert(0, own)
    about = "-# " + tr("Each game that you win draws victims, and each victim is worth 3 to 6 points.")
    return Post("\n".join([about, *lines] if lines else [tr("Nobody is in yet.")]), heading(night))


def ranked(night: Night) -> list[tuple[int, Guest]]:
    """Those who came, best first. Equal points share a rank."""
    came = sorted(
        (each for each in night.guests if each.attendance or each.points), key=lambda each: -each.points
    )
    points = [guest.points for guest in came]
    return [(points.index(guest.points) + 1, guest) for guest in came]


def _now_and_next(room: Room) -> list[str]:
    night = room.night
    if night.part >= len(night.programme):
        return [tr("The last games are finishing. The podium follows.")]
    part = max(0, night.part)
    planned, following = night.programme[part].kind, night.programme[part + 1 : part + 2]
    if len(night.present) < 2 and not room.tables:
        lines = [tr("**Now: {part}**, waiting for players.", part=programme.TITLES[planned])]
    elif (kind := _playing(room, planned)) == programme.ARENA and kind != planned:
        lines = [tr("**Now: short games for two**, until three people are in.")]
    else:
        lines = [tr("**Now: {part}.** {about}", part=programme.TITLES[kind], about=programme.ABOUT[kind])]
    ends = when(night.part_ends_at) if now() < night.part_ends_at else tr("once the games in hand are over")
    if following:
        lines.append(tr("Next: {part}, {when}.", part=programme.TITLES[following[0].kind], when=ends))
    else:
        lines.append(tr("The night ends {when}.", when=ends))
    return [*lines, tr("Press **I'm in** at any time to play.")]


def _playing(room: Room, planned: str) -> str:
    """Too few people, or no threads, change what a part is."""
    if room.parties or (
        planned == programme.ARENA and not room.has_threads and len(room.night.present) >= FEWEST_PLAYERS
    ):
        return programme.PARTY
    arena = room.tournament
    filling = arena and links.is_arena(arena) and arena.ends_at == room.night.part_ends_at
    return programme.ARENA if filling and not room.night.part_begun else planned


def _standings_picture(night: Night) -> Picture:
    if not any(guest.points for guest in night.guests):
        return cover(tr("Game night"))
    names = _names(night)
    lines = [
        Line(
            rank,
            names[guest.user_id].drawn,
            (numeral(guest.points),),
            faded=guest.attendance == Attendance.BREAK,
            placed=guest.points > 0,
        )
        for rank, guest in ranked(night)[:MOST_ROWS]
    ]
    return standings.table(_title(night), tr("Tonight"), [tr("Points")], lines)


def _answered(night: Night, reply: Rsvp, sentence: str) -> str:
    names = _names(night)
    people = [f"**{plain(names[guest.user_id].written)}**" for guest in night.guests if guest.reply == reply]
    shown = people[:MOST_NAMED]
    if more := len(people) - len(shown):
        shown.append(trn("{n} other", "{n} others", more))
    return tr(sentence, count=len(people), people=all_of(shown)) if people else ""


def _repeats(night: Night) -> str:
    first = datetime.fromtimestamp(night.first_at, UTC).astimezone(zone_of(night.timezone))
    match Repeat(night.repeat):
        case Repeat.WEEKLY:
            return "· " + tr("Repeats every week.")
        case Repeat.FORTNIGHTLY:
            return "· " + tr("Repeats every two weeks.")
        case Repeat.MONTHLY:
            return "· " + tr(
                _MONTHLY[LAST if night.last_week else week_of(first)], weekday=weekday_name(first)
            )
    return ""


def _names(night: Night) -> dict[int, Name]:
    return told_apart({guest.user_id: (guest.name, guest.account) for guest in night.guests})


def _title(night: Night) -> str:
    return drawable(worded(night.name), tr("Game night"))


def _button(night: Night, label: str, verb: str, style: Style = "secondary") -> ui.Button[Any]:
    return button(label, f"night:{verb}:{night.id}", style)
