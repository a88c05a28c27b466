"""What a table's one message says at each stage, and its private panels."""

from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot import controls
from bot.controls import Screen, Setting
from bot.post import MOST_TEXT, Post, Widgets, button
from bot.schedule import LOBBY_LIFE, clock_ends, now, turn_ends
from bot.sitting import Damaged, Sitting
from bot.text import clipped, latest, listed, when, who
from bot.widgets import Address, widgets
from games import LEVELS, IllegalSetup, Options, View
from games.dice import seal
from rendering import render
from rendering.scenery import cover
from storage.tables import Status

MOST_NEWS = 1400  # characters; more than a phone's screen of news is not read


def board(sitting: Sitting, step: str = "", page: int = 0) -> Post:
    table = sitting.table
    if table.status is Status.LOBBY:
        return _lobby(sitting)
    if table.status is Status.PLAYING:
        whole = sitting.state.step < 2  # it takes three lines on a phone, so later boards show its start
        footer = f"-# Dice seal {seal(table.seed) if whole else clipped(seal(table.seed), 21)}"
        return replace(_playing(sitting, step, page), footer=footer)
    post = _finished(sitting) if table.status is Status.FINISHED else _closed(sitting)
    return replace(post, footer=f"-# Seed {table.seed}, for `/game verify`") if table.seed else post


def panel(
    sitting: Sitting, view: View[Any], screen: Screen, shown_by: controls.Action, page: int = 0
) -> Post:
    address = Address(sitting.table.id, sitting.game.decision(sitting.state, view.seat), shown_by)
    picture = render(view, screen.focus) if screen.picture else None
    return Post(
        sitting.named(screen.text), picture=picture, rows=widgets(screen.rows, address, page), framed=False
    )


def lobby_settings(sitting: Sitting) -> list[Setting]:
    """The game's own, then the computer's level where it may play."""
    table, presenter = sitting.table, sitting.presenter
    settings = list(presenter.settings(_lobby_options(sitting)))
    if presenter.computer_plays and table.invited_id is None and len(table.seats) < sitting.game.seats[-1]:
        labels: dict[str, str] = {level: f"The computer plays {level}" for level in LEVELS}
        settings.append(Setting("The computer", labels, [table.level], lambda got: {"level": got[0]}))
    return settings


def _lobby_options(sitting: Sitting) -> Options:
    """A lobby from before an upgrade may hold options that the new rules refuse. Start then says why."""
    try:
        options: Options = sitting.game.options(sitting.table.options)
    except IllegalSetup:
        options = sitting.game.options(sitting.table.options, rules_version=sitting.table.rules_version)
    return options


def _button(sitting: Sitting, verb: str, label: str, style: controls.Style = "secondary") -> ui.Button[Any]:
    return button(label, f"{verb}:{sitting.table.id}", style)


def _heading(sitting: Sitting) -> str:
    seats = range(len(sitting.table.seats))
    players = (" vs " if sitting.presenter.duel else " · ").join(map(sitting.name, seats))
    return f"### {sitting.presenter.heading(sitting.public)}\n{players}"


def _story(sitting: Sitting, heading: str, ending: str) -> str:
    """What just happened, cut from the top to leave room for what comes next."""
    ending = sitting.named(ending)
    news = [sitting.named(line) for line in sitting.table.news]
    shown = latest(news, min(MOST_NEWS, MOST_TEXT - len(heading) - len(ending) - 200))
    cut = ["-# Earlier lines are in `/game log`."] if len(shown) < len(news) else []
    return "\n".join([*cut, *shown, "", ending]).strip()


def _playing(sitting: Sitting, step: str, page: int) -> Post:
    screen = sitting.presenter.board(sitting.public, step)
    text, footer = screen.text, [_button(sitting, "rules", "Rules")]
    if (ends := clock_ends(sitting)) is not None:
        text += f"\n⏳ Time runs out {when(ends)}."
    if (ends := turn_ends(sitting)) is not None and now() >= ends - 1:
        text += f"\n⌛ Time is up for {listed(map(who, sitting.people_to_move))}."
        footer.append(_button(sitting, "claim", sitting.presenter.claim_label(sitting.public), "success"))
    address = Address(sitting.table.id, sitting.game.decision(sitting.state, None), controls.step(step))
    rows = [row for row in widgets(screen.rows, address, page) if row]
    while rows and len(rows[-1]) + len(footer) <= 3 and all(_is_aside(widget) for widget in rows[-1]):
        footer = [*rows.pop(), *footer]  # type: ignore[list-item]
    heading = _heading(sitting)
    return Post(
        _story(sitting, heading, text),
        heading,
        render(sitting.public, screen.focus),
        [*rows, footer],
        framed=False,
    )


def _is_aside(widget: ui.Item[Any]) -> bool:
    """Buttons that make no move can share the last row with Rules."""
    custom_id = (widget.custom_id or "") if isinstance(widget, ui.Button) else ""
    return custom_id.startswith("look:") or custom_id.endswith(":hint:")


def _finished(sitting: Sitting) -> Post:
    view, heading = sitting.public, _heading(sitting)
    verdict = sitting.presenter.verdict(view, view.outcome) if view.outcome else ""
    verdict += f"\n-# {sitting.table.note}" if sitting.table.note else ""
    again = [] if sitting.table.origin else [_button(sitting, "again", "Play again", "primary")]
    return Post(
        _story(sitting, heading, verdict),
        heading,
        render(view),
        [[*again, _button(sitting, "replay", "Replay")]],
        framed=False,
    )


def _closed(sitting: Sitting) -> Post:
    try:
        picture = render(sitting.public) if sitting.table.snapshot else None
    except Damaged:
        sitting, picture = Sitting(replace(sitting.table, snapshot=""), sitting.presenter), None
    return Post(sitting.named(sitting.table.note), f"### {sitting.presenter.title}", picture, framed=False)


def _lobby(sitting: Sitting) -> Post:
    table, presenter = sitting.table, sitting.presenter
    lines = [presenter.blurb, presenter.summary(_lobby_options(sitting))]
    if table.pace == "relaxed":
        lines.append("The pace is relaxed: a turn may take three days.")
    lines = [*filter(None, lines), "", _lobby_call(sitting)]
    lines.append(f"-# Closes {when(table.moved_at + LOBBY_LIFE)}.")
    menus = [[_setting(sitting, number, setting)] for number, setting in enumerate(lobby_settings(sitting))]
    pings = [] if table.invited_id is None else [table.invited_id]
    return Post("\n".join(lines), "", cover(presenter.title), [*menus, *_lobby_buttons(sitting)], pings=pings)


def _lobby_call(sitting: Sitting) -> str:
    table, presenter = sitting.table, sitting.presenter
    if table.invited_id is not None:
        return f"{sitting.name(0)} challenges <@{table.invited_id}>. Do you accept?"
    if table.guild_id is None:
        return "Change what you like, then start."
    seats = range(len(table.seats))
    players = []
    for team, label in enumerate(presenter.teams or ("Playing",)):
        names = listed(sitting.name(seat) for seat in seats if table.seats[seat].team == team)
        players.append(f"{label}: {names or 'nobody yet'}")
    if len(seats) < presenter.fewest_people:
        return "\n".join([*players, "Press **Join** to play."])
    room = "Others may **Join**. " if len(seats) < sitting.game.seats[-1] else ""
    return "\n".join([*players, f"{room}{sitting.name(0)}, press **Start** when you are ready."])


def _lobby_buttons(sitting: Sitting) -> list[Widgets]:
    table, presenter = sitting.table, sitting.presenter
    rules = _button(sitting, "rules", "Rules")
    if table.invited_id is not None:
        return [
            [_button(sitting, "accept", "Accept", "success"), _button(sitting, "decline", "Decline"), rules]
        ]
    in_server, room = table.guild_id is not None, len(table.seats) < sitting.game.seats[-1]
    ready = len(table.seats) >= presenter.fewest_people
    main = []
    if in_server:
        main.append(button("Join", f"join:{table.id}", "success", enabled=room))
    if in_server or ready:
        main.append(button("Start", f"start:{table.id}", "primary", enabled=ready))
    if presenter.computer_plays and room:
        main.append(
            _button(sitting, "computer", "Play the computer", "secondary" if in_server else "primary")
        )
    teams = [_button(sitting, "team", "Switch team")] if presenter.teams else []
    return [main, [*teams, _button(sitting, "leave", "Leave"), rules]]


def _setting(sitting: Sitting, number: int, setting: Setting) -> ui.Select[Any]:
    return ui.Select(
        custom_id=f"set:{sitting.table.id}:{number}",
        placeholder=setting.placeholder,
        options=[
            discord.SelectOption(label=label, value=value, default=value in setting.chosen)
            for value, label in setting.labels.items()
        ],
        min_values=0 if setting.many else 1,
        max_values=len(setting.labels) if setting.many else 1,
    )
