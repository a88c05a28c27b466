"""A tournament's sign-up: what its message says, and what its controls do."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot.discord.clock import now
from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import number
from bot.discord.widgets import MENU_SIZE
from bot.refusal import Refusal
from bot.tables.presenters import Presenters
from bot.text import clipped, latest, when
from cogs.tournaments import attendance, pauses, progress, wording
from cogs.tournaments.arena import notices as arena_notices
from cogs.tournaments.director import CHECK_IN, WAKE, Edit
from cogs.tournaments.roles import require_entrant, require_host
from games.brackets import MOST_ENTRANTS, Format
from games.facts import worded
from games.i18n import TranslatedDict, all_of, any_of, mark, tr, trc, trn
from games.madness.minigames import MINIGAMES
from games.madness.turns import SEAT_DECIDES
from rendering.scenery import cover
from storage import jobs
from storage.privacy import NOBODY
from storage.tournaments import Tournament

SURE = "sure"  # follows the id of a Start that has been confirmed

_FORMATS: TranslatedDict[str] = TranslatedDict(
    {
        Format.SWISS: mark(
            "Zombie Madness, **swiss**: all play every round, each against somebody doing as well."
        ),
        Format.KNOCKOUT: mark("Zombie Madness, **knockout**: lose a match and you are out."),
        Format.ROUND_ROBIN: mark("Zombie Madness, **round robin**: everybody plays everybody."),
    }
)


def post(tournament: Tournament, heading: str, presenters: Presenters) -> Post:
    names = [wording.name(tournament, each) for each in range(len(tournament.entrants))]
    if checking_in := attendance.check_in_is_open(tournament):
        names = [
            f"✅ {name}" if each.checked_in else name
            for name, each in zip(names, tournament.entrants, strict=True)
        ]
    lines = [
        *_format(tournament, presenters),
        _starts(tournament),
        *_check_in(tournament),
        "",
        _signed_up(names),
    ]
    check_in = [check_in_button(tournament)] if checking_in and attendance.awaited(tournament) else []
    room, enough = len(names) < MOST_ENTRANTS, len(names) >= 2
    buttons = [
        button(
            tr("Join"),
            f"tournament:join:{tournament.id}",
            "secondary" if check_in else "success",
            enabled=room,
        ),
        button(tr("Start"), f"tournament:start:{tournament.id}", "primary", enabled=enough),
        button(tr("Leave"), f"tournament:leave:{tournament.id}"),
    ]
    if len(MINIGAMES) > MENU_SIZE:
        buttons.append(button(tr("More minigames"), f"tournament:minigames:{tournament.id}:1"))
    menu = _menu(tournament, 0, presenters)
    return Post("\n".join(lines), heading, cover(tr("Tournament")), [[menu], check_in, buttons], framed=False)


def check_in_button(tournament: Tournament) -> ui.Button[Any]:
    return button(tr("Check in"), f"tournament:checkin:{tournament.id}", "success")


def _check_in(tournament: Tournament) -> list[str]:
    if attendance.check_in_is_open(tournament):
        return [tr("**The check-in is open.** Only those with a ✅ will play. Joining now checks you in.")]
    if (opens := attendance.check_in_opens(tournament)) is None:
        return []
    return [
        tr("The check-in opens {when}, with a ping. Only those who check in will play.", when=when(opens))
    ]


def _format(tournament: Tournament, presenters: Presenters) -> list[str]:
    if tournament.format == Format.ARENA:
        return arena_notices.described(tournament, presenters)
    lines = [
        _FORMATS[tournament.format],
        _a_match(tournament, presenters),
        *_played_twice(tournament, presenters),
        *wording.house_rules(tournament, presenters),
        trn(
            "A round has {n} minute on the clock.",
            "A round has {n} minutes on the clock.",
            tournament.round_minutes,
        ),
    ]
    if minutes := tournament.interval_minutes:
        lines.append(trn("{n} minute passes between rounds.", "{n} minutes pass between rounds.", minutes))
    elif minutes == 0 and tournament.starts_at:
        lines.append(tr("Each round follows the last at once."))
    return lines


def page_of_minigames(tournament: Tournament, page: int, presenters: Presenters) -> Post:
    """The host's own panel, for more minigames than one menu holds."""
    pages = math.ceil(len(MINIGAMES) / MENU_SIZE)
    page, address = min(page, pages - 1), f"tournament:minigames:{tournament.id}"
    buttons = [
        button(trc("page", "Previous"), f"{address}:{page - 1}", enabled=page > 0),
        button(trc("page", "Next"), f"{address}:{page + 1}", enabled=page + 1 < pages),
    ]
    small_print = tr("Page {page} of {pages}.", page=page + 1, pages=pages)
    text = f"{_a_match(tournament, presenters)}\n-# {small_print}"
    return Post(text, rows=[[_menu(tournament, page, presenters)], buttons])


def _menu(tournament: Tournament, page: int, presenters: Presenters) -> ui.Select[Any]:
    chosen = tournament.options["games"]
    options = [
        discord.SelectOption(
            label=clipped(presenters[name].title, 100),
            value=name,
            description=clipped(presenters[name].subtitle, 100) or None,
            default=name in chosen,
        )
        for name in _on_page(page)
    ]
    return ui.Select(
        custom_id=f"tournament:games:{tournament.id}:{page}" if page else f"tournament:games:{tournament.id}",
        placeholder=tr("Host: pick minigames…"),
        options=options,
        min_values=0,
        max_values=len(options),
    )


def _on_page(page: int) -> list[str]:
    return list(MINIGAMES)[page * MENU_SIZE : (page + 1) * MENU_SIZE]


def _a_match(tournament: Tournament, presenters: Presenters) -> str:
    count = progress.minigames_in_a_match(tournament)
    if titles := all_of(presenters[name].title for name in tournament.options["games"]):
        return trn(
            "A match is {n} minigame from {games}.",
            "A match is {n} minigames from {games}.",
            count,
            games=clipped(titles, 600),
        )
    return trn("A match is {n} minigame at random.", "A match is {n} minigames at random.", count)


def _played_twice(tournament: Tournament, presenters: Presenters) -> list[str]:
    """Or a match of three would surprise its players with a fourth game."""
    possible = tournament.options["games"] or SEAT_DECIDES
    titles = [presenters[name].title for name in SEAT_DECIDES if name in possible]
    if not titles or tournament.options.get("twice"):
        return []
    return [tr("At {games}, you play twice and change sides.", games=any_of(titles))]


def _starts(tournament: Tournament) -> str:
    if moment := tournament.starts_at:
        return tr("It starts {date}, {when}.", date=f"<t:{moment:.0f}:F>", when=when(moment))
    if tournament.host_id == NOBODY:
        return tr("It starts when at least two have joined and one of them presses **Start**.")
    return tr(
        "It starts when at least two have joined and {host} presses **Start**.",
        host=f"<@{tournament.host_id}>",
    )


def _signed_up(names: Sequence[str]) -> str:
    if not names:
        return tr("Signed up (0 of {most}): nobody yet", most=MOST_ENTRANTS)
    players = all_of(latest(names, 2500))
    return tr(
        "Signed up ({count} of {most}): {players}", count=len(names), most=MOST_ENTRANTS, players=players
    )


def page_in(address: str) -> int:
    """The first page's menu has no number."""
    return number(address) if address else 0


async def _join(reply: Reply, edit: Edit, _rest: str) -> None:
    entered = attendance.entered(edit.tournament, reply.interaction.user)
    if entered == edit.tournament:
        raise Refusal(tr("You are signed up already."))
    edit.tournament = entered


async def _leave(reply: Reply, edit: Edit, _rest: str) -> None:
    edit.tournament = progress.withdrawn(edit.tournament, require_entrant(reply.user_id, edit.tournament))


async def _choose_games(reply: Reply, edit: Edit, page: str) -> None:
    """What was chosen on other pages stays."""
    await require_host(reply.interaction, edit)
    options, replaced = edit.tournament.options, {*_on_page(page_in(page)), *reply.values}
    kept = [name for name in options["games"] if name in MINIGAMES and name not in replaced]
    chosen = replace(edit.tournament, options={**options, "games": [*kept, *reply.values]})
    edit.tournament = pauses.checked(chosen)


async def _start(reply: Reply, edit: Edit, rest: str) -> None:
    """Ahead of a scheduled start, those who signed up are first given a short check-in."""
    entrant = edit.tournament.entrant_of(reply.user_id)
    if entrant is None or edit.tournament.host_id != NOBODY or edit.tournament.starts_at:
        await require_host(reply.interaction, edit)
    if len(edit.tournament.entrants) < 2:
        raise Refusal(tr("At least two people have to sign up."))
    edit.tournament = pauses.checked(edit.tournament)
    if edit.tournament.paused:
        raise Refusal(worded(edit.tournament.note))
    if entrant is not None:
        edit.tournament = edit.tournament.with_entrant(entrant, came=True, checked_in=True)
    tournament, awaited = edit.tournament, attendance.awaited(edit.tournament)
    if awaited and not attendance.check_in_is_open(tournament):
        edit.tournament = replace(tournament, starts_at=now() + attendance.SHORTEST_CHECK_IN)
        await jobs.put(edit.connection, CHECK_IN, tournament.id, now())
        await jobs.put(edit.connection, WAKE, tournament.id, edit.tournament.starts_at)
    elif len(tournament.entrants) - len(awaited) < 2:
        raise Refusal(tr("At least two people have to check in."))
    elif not awaited or rest == SURE:
        edit.tournament = await attendance.begin(edit.connection, tournament)


def start_without(tournament: Tournament) -> Post:
    """The question for a host who presses Start during the check-in."""
    names = [wording.name(tournament, each) for each in attendance.awaited(tournament)]
    words = tr("Start without those who have not checked in? {players}", players=all_of(latest(names, 3200)))
    yes = button(tr("Start without them"), f"tournament:start:{tournament.id}:{SURE}", "danger")
    return Post(words, rows=[[yes, button(tr("Keep waiting"), "keep")]])


# By verb. Each gets whatever follows the tournament's id in the `custom_id`.
CHANGES: dict[str, Callable[[Reply, Edit, str], Awaitable[None]]] = {
    "join": _join,
    "leave": _leave,
    "games": _choose_games,
    "start": _start,
}
