"""A table's message before its game starts: who is there, the options, and the controls for both."""

from contextlib import suppress
from typing import Any

import discord
from discord import ui

from bot.controls import Setting
from bot.discord.post import Post, Widgets, button
from bot.discord.widgets import in_menus, numbered
from bot.tables.deadlines import expires, lobby_starts
from bot.tables.loaded import LoadedTable
from bot.text import clipped, listed, when
from games import Game, IllegalSetup, Options
from games.i18n import TranslatedDict, mark, tr, trn
from rendering.scenery import cover

_LEVELS = TranslatedDict(
    {
        "easy": mark("The computer plays easy"),
        "normal": mark("The computer plays normal"),
        "hard": mark("The computer plays hard"),
    }
)


def lobby_settings(loaded: LoadedTable) -> list[Setting]:
    """The game's own, then the computer's level where it may play."""
    table, presenter = loaded.table, loaded.presenter
    settings = list(presenter.settings(lobby_options(loaded)))
    if loaded.drop_in and presenter.people_needed(lobby_options(loaded)) > 1:  # no computer is to play
        return settings
    if presenter.computer_plays and table.invited_id is None and len(table.seats) < loaded.game.seats[-1]:
        settings.append(Setting(tr("The computer"), _LEVELS, [table.level], lambda got: {"level": got[0]}))
    return settings


def people_needed(lobby: LoadedTable) -> int:
    """Before Start. A lobby that starts by itself does so with whoever is there."""
    return 1 if lobby_starts(lobby.table) else lobby.presenter.people_needed(lobby_options(lobby))


def lobby_options(loaded: LoadedTable) -> Options:
    """An upgrade, or a plug-in's removal, may leave a lobby with options that are refused. Start says why."""
    game: Game[Any, Any, Options] = loaded.game
    for rules_version in (None, loaded.table.rules_version):
        with suppress(IllegalSetup):
            return game.options(loaded.table.options, rules_version=rules_version)
    return game.options()


def lobby_card(loaded: LoadedTable) -> Post:
    table, presenter = loaded.table, loaded.presenter
    lines = [
        f"{presenter.rules}\n" if loaded.drop_in else presenter.blurb,
        presenter.summary(lobby_options(loaded)),
    ]
    if table.pace == "relaxed":
        lines.append(tr("The pace is relaxed: a turn may take three days."))
    lines = [*filter(None, lines), "", _call(loaded)]
    if starts := lobby_starts(table):
        lines.append(tr("⏳ It starts by itself {when}.", when=when(starts)))
    else:
        lines.append("-# " + tr("Closes {when}.", when=when(expires(table))))
    menus = [
        [_menu(f"set:{table.id}:{number}", setting, part)]
        for number, setting in enumerate(lobby_settings(loaded))
        for part in range(len(in_menus(setting.labels)))
    ]
    pings = [] if table.invited_id is None else [table.invited_id]
    if loaded.drop_in:  # its rules need the room that a picture and a frame would take
        return Post(
            "\n".join(lines), f"### {presenter.title}", rows=[*menus, *_buttons(loaded)], framed=False
        )
    return Post("\n".join(lines), "", cover(presenter.title), [*menus, *_buttons(loaded)], pings=pings)


def _call(loaded: LoadedTable) -> str:
    table, presenter = loaded.table, loaded.presenter
    if table.invited_id is not None:
        return tr(
            "{host} challenges {player}. Do you accept?", host=loaded.name(0), player=f"<@{table.invited_id}>"
        )
    if table.guild_id is None:
        return tr("Change what you like, then start.")
    seats = range(len(table.seats))
    players = []
    for team, label in enumerate(presenter.teams or (mark("Playing"),)):
        names = listed(loaded.name(seat) for seat in seats if table.seats[seat].team == team)
        players.append(tr("{team}: {players}", team=tr(label), players=names or tr("nobody yet")))
    if lobby_starts(table):
        return "\n".join([*players, tr("Others may **Join**.")])
    if len(seats) < people_needed(loaded) and loaded.drop_in:
        call = trn(
            "It can start once {n} more has pressed **Join**, or with **Play the computer**.",
            "It can start once {n} more have pressed **Join**, or with **Play the computer**.",
            people_needed(loaded) - len(seats),
        )
        return "\n".join([*players, call])
    if len(seats) < people_needed(loaded):
        return "\n".join([*players, tr("Press **Join** to play.")])
    call = tr("{host}, press **Start** when you are ready.", host=loaded.name(0))
    if len(seats) < loaded.game.seats[-1]:
        call = " ".join([tr("Others may **Join**."), call])
    return "\n".join([*players, call])


def _buttons(loaded: LoadedTable) -> list[Widgets]:
    table, presenter = loaded.table, loaded.presenter
    rules = button(tr("Rules"), f"rules:{table.id}")
    if table.invited_id is not None:
        return [
            [
                button(tr("Accept"), f"accept:{table.id}", "success"),
                button(tr("Decline"), f"decline:{table.id}"),
                rules,
            ]
        ]
    in_server, room = table.guild_id is not None, len(table.seats) < loaded.game.seats[-1]
    ready = len(table.seats) >= people_needed(loaded)
    main = []
    if in_server:
        main.append(button(tr("Join"), f"join:{table.id}", "success", enabled=room))
    if in_server or ready:
        main.append(button(tr("Start"), f"start:{table.id}", "primary", enabled=ready))
    if presenter.computer_plays and room:
        main.append(
            button(tr("Play the computer"), f"computer:{table.id}", "secondary" if in_server else "primary")
        )
    teams = [button(tr("Switch team"), f"team:{table.id}")] if presenter.teams else []
    own = [button(label, f"{route}:{table.id}") for route, label in presenter.lobby_buttons().items()]
    return [main, [*teams, *own, button(tr("Leave"), f"leave:{table.id}"), rules]]


def _menu(custom_id: str, setting: Setting, part: int) -> ui.Select[Any]:
    """A setting with more choices than a menu holds takes several. The first needs no number in its id."""
    parts = in_menus(setting.labels)
    return ui.Select(
        custom_id=f"{custom_id}:{part}" if part else custom_id,
        placeholder=numbered(setting.placeholder, part, len(parts)),
        options=[
            discord.SelectOption(
                label=clipped(setting.labels[value], 100),
                value=value,
                description=clipped(setting.descriptions.get(value, ""), 100) or None,
                default=value in setting.chosen,
            )
            for value in parts[part]
        ],
        min_values=0 if setting.many else 1,
        max_values=len(parts[part]) if setting.many else 1,
    )
