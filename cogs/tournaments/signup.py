"""A tournament's sign-up: what its message says, and what its controls do."""

import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot.discord.post import Post, button
from bot.discord.reply import Reply
from bot.discord.router import number
from bot.discord.widgets import MENU_SIZE
from bot.refusal import Refusal
from bot.tables.presenters import Presenters
from bot.text import clipped, latest, when
from cogs.tournaments import pauses, progress, wording
from cogs.tournaments.arena import notices as arena_notices
from cogs.tournaments.director import Edit
from cogs.tournaments.roles import require_entrant, require_host
from games.brackets import MOST_ENTRANTS, Format
from games.facts import worded
from games.i18n import TranslatedDict, all_of, mark, tr, trc, trn
from games.madness.minigames import MINIGAMES
from rendering.scenery import cover
from storage.privacy import NOBODY
from storage.tournaments import Entrant, Tournament

_FORMATS: TranslatedDict[str] = TranslatedDict(
    {
        Format.SWISS: mark("Zombie Madness, **swiss**."),
        Format.KNOCKOUT: mark("Zombie Madness, **knockout**."),
        Format.ROUND_ROBIN: mark("Zombie Madness, **round robin**."),
    }
)


def post(tournament: Tournament, heading: str, presenters: Presenters) -> Post:
    names = [wording.name(tournament, each) for each in range(len(tournament.entrants))]
    lines = [
        *_format(tournament, presenters),
        _starts(tournament),
        "",
        _signed_up(names),
    ]
    room, enough = len(names) < MOST_ENTRANTS, len(names) >= 2
    buttons = [
        button(tr("Join"), f"tournament:join:{tournament.id}", "success", enabled=room),
        button(tr("Start"), f"tournament:start:{tournament.id}", "primary", enabled=enough),
        button(tr("Leave"), f"tournament:leave:{tournament.id}"),
    ]
    if len(MINIGAMES) > MENU_SIZE:
        buttons.append(button(tr("More minigames"), f"tournament:minigames:{tournament.id}:1"))
    menu = _menu(tournament, 0, presenters)
    return Post("\n".join(lines), heading, cover(tr("Tournament")), [[menu], buttons])


def _format(tournament: Tournament, presenters: Presenters) -> list[str]:
    if tournament.format == Format.ARENA:
        return arena_notices.described(tournament, presenters)
    return [
        f"{_FORMATS[tournament.format]} {_a_match(tournament, presenters)}",
        trn(
            "A round has {n} minute on the clock.",
            "A round has {n} minutes on the clock.",
            tournament.round_minutes,
        ),
    ]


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
        discord.SelectOption(label=clipped(presenters[name].title, 100), value=name, default=name in chosen)
        for name in _on_page(page)
    ]
    return ui.Select(
        custom_id=f"tournament:games:{tournament.id}:{page}" if page else f"tournament:games:{tournament.id}",
        placeholder=tr("Host: choose the minigames…"),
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
    players = all_of(latest(names, 3200))
    return tr(
        "Signed up ({count} of {most}): {players}", count=len(names), most=MOST_ENTRANTS, players=players
    )


def page_in(address: str) -> int:
    """The first page's menu has no number."""
    return number(address) if address else 0


async def _join(reply: Reply, edit: Edit, _rest: str) -> None:
    entrants, user = edit.tournament.entrants, reply.interaction.user
    if edit.tournament.entrant_of(user.id) is not None:
        raise Refusal(tr("You are signed up already."))
    if len(entrants) >= MOST_ENTRANTS:
        raise Refusal(tr("All {most} places are taken.", most=MOST_ENTRANTS))
    edit.tournament = replace(
        edit.tournament, entrants=(*entrants, Entrant(user.id, user.display_name, user.name))
    )


async def _leave(reply: Reply, edit: Edit, _rest: str) -> None:
    edit.tournament = progress.withdrawn(edit.tournament, require_entrant(reply.user_id, edit.tournament))


async def _choose_games(reply: Reply, edit: Edit, page: str) -> None:
    """What was chosen on other pages stays."""
    await require_host(reply.interaction, edit)
    options, replaced = edit.tournament.options, {*_on_page(page_in(page)), *reply.values}
    kept = [name for name in options["games"] if name in MINIGAMES and name not in replaced]
    chosen = replace(edit.tournament, options={**options, "games": [*kept, *reply.values]})
    edit.tournament = pauses.checked(chosen)


async def _start(reply: Reply, edit: Edit, _rest: str) -> None:
    entrant = edit.tournament.entrant_of(reply.user_id)
    if entrant is None or edit.tournament.host_id != NOBODY or edit.tournament.starts_at:
        await require_host(reply.interaction, edit)
    if len(edit.tournament.entrants) < 2:
        raise Refusal(tr("At least two people have to sign up."))
    edit.tournament = pauses.checked(edit.tournament)
    if edit.tournament.paused:
        raise Refusal(worded(edit.tournament.note))
    if entrant is not None:
        edit.tournament = edit.tournament.with_entrant(entrant, came=True)
    edit.tournament = await progress.begin(edit.connection, edit.tournament)


# By verb. Each gets whatever follows the tournament's id in the `custom_id`.
CHANGES: dict[str, Callable[[Reply, Edit, str], Awaitable[None]]] = {
    "join": _join,
    "leave": _leave,
    "games": _choose_games,
    "start": _start,
}
