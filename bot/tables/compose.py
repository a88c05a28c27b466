"""What a table's one message says at each stage, and its private panels."""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from bot import controls
from bot.controls import Screen, Setting
from bot.discord.clock import now
from bot.discord.post import MOST_TEXT, Post, Widgets, button
from bot.discord.widgets import Address, in_menus, numbered, widgets
from bot.tables.deadlines import clock_ends, expires, lobby_starts, turn_ends
from bot.tables.hurry import moves_due
from bot.tables.loaded import LoadedTable, Uninstalled
from bot.tables.sequels import sequel_of
from bot.text import clipped, latest, listed, when, who
from games import Game, IllegalSetup, Options, View
from games.dice import seal
from games.i18n import TranslatedDict, mark, tr, trn
from rendering import render
from rendering.scenery import cover
from storage.tables import Status

log = logging.getLogger(__name__)

MOST_NEWS = 1400  # characters; more than a phone's screen of news is not read


_LEVELS = TranslatedDict(
    {
        "easy": mark("The computer plays easy"),
        "normal": mark("The computer plays normal"),
        "hard": mark("The computer plays hard"),
    }
)


def board(loaded: LoadedTable, step: str = "", page: int = 0) -> Post:
    try:
        return _board(loaded, step, page)
    except Uninstalled as missing:
        return Post(str(missing), f"### {loaded.presenter.title}", framed=False)


def _board(loaded: LoadedTable, step: str, page: int) -> Post:
    table = loaded.table
    if table.status is Status.LOBBY:
        return _lobby(loaded)
    if table.status is Status.PLAYING:
        whole = loaded.state.step < 2 and not loaded.drop_in  # it takes three lines on a phone
        shown = seal(table.seed) if whole else clipped(seal(table.seed), 21)
        footer = "-# " + tr("Dice seal {seal}", seal=shown)
        return replace(_playing(loaded, step, page), footer=footer)
    post = _finished(loaded) if table.status is Status.FINISHED else _closed(loaded)
    footer = "-# " + tr("Seed {seed}, for `/game verify`", seed=table.seed)
    return replace(post, footer=footer) if table.seed and not loaded.sealed else post


def panel(
    loaded: LoadedTable, view: View[Any], screen: Screen, shown_by: controls.Action, page: int = 0
) -> Post:
    address = Address(loaded.table.id, loaded.game.decision(loaded.state, view.seat), shown_by)
    picture = render(view, screen.focus) if screen.picture else None
    return Post(
        loaded.named(screen.text), picture=picture, rows=widgets(screen.rows, address, page), framed=False
    )


def lobby_settings(loaded: LoadedTable) -> list[Setting]:
    """The game's own, then the computer's level where it may play."""
    table, presenter = loaded.table, loaded.presenter
    settings = list(presenter.settings(_lobby_options(loaded)))
    if loaded.drop_in and presenter.people_needed(_lobby_options(loaded)) > 1:  # no computer is to play
        return settings
    if presenter.computer_plays and table.invited_id is None and len(table.seats) < loaded.game.seats[-1]:
        settings.append(Setting(tr("The computer"), _LEVELS, [table.level], lambda got: {"level": got[0]}))
    return settings


def people_needed(lobby: LoadedTable) -> int:
    """Before Start. A lobby that starts by itself does so with whoever is there."""
    return 1 if lobby_starts(lobby.table) else lobby.presenter.people_needed(_lobby_options(lobby))


def _lobby_options(loaded: LoadedTable) -> Options:
    """An upgrade, or a plug-in's removal, may leave a lobby with options that are refused. Start says why."""
    game: Game[Any, Any, Options] = loaded.game
    for rules_version in (None, loaded.table.rules_version):
        with suppress(IllegalSetup):
            return game.options(loaded.table.options, rules_version=rules_version)
    return game.options()


def _button(
    loaded: LoadedTable, verb: str, label: str, style: controls.Style = "secondary"
) -> ui.Button[Any]:
    return button(label, f"{verb}:{loaded.table.id}", style)


def _heading(loaded: LoadedTable) -> str:
    if loaded.drop_in:  # its picture names the players
        return f"### {loaded.presenter.heading(loaded.public)}"
    names = [loaded.name(seat) for seat in range(len(loaded.table.seats))]
    players = (
        tr("{one} vs {other}", one=names[0], other=names[1]) if loaded.presenter.duel else " · ".join(names)
    )
    return f"### {loaded.presenter.heading(loaded.public)}\n{players}"


def _story(loaded: LoadedTable, heading: str, ending: str) -> str:
    """What just happened, cut from the top to leave room for what comes next."""
    ending = loaded.named(ending)
    news = loaded.news
    shown = latest(news, min(MOST_NEWS, MOST_TEXT - len(heading) - len(ending) - 200))
    cut = ["-# " + tr("Earlier lines are in `/game log`.")] if len(shown) < len(news) else []
    return "\n".join([*cut, *shown, "", ending]).strip()


def _playing(loaded: LoadedTable, step: str, page: int) -> Post:
    screen = loaded.presenter.board(loaded.public, step)
    text, footer = screen.text, [_button(loaded, "rules", tr("Rules"))]
    if loaded.drop_in and loaded.table.guild_id is not None:
        footer[:0] = [_button(loaded, "join", tr("Join")), _button(loaded, "leave", tr("Leave"))]
    if (ends := clock_ends(loaded) or min(moves_due(loaded).values(), default=None)) is not None:
        text += "\n" + tr("⏳ Time runs out {when}.", when=when(ends))
    if (ends := turn_ends(loaded)) is not None and now() >= ends - 1:
        text += "\n" + tr("⌛ Time is up for {players}.", players=listed(map(who, loaded.people_to_move)))
        footer.append(_button(loaded, "claim", loaded.presenter.claim_label(loaded.public), "success"))
    address = Address(loaded.table.id, loaded.game.decision(loaded.state, None), controls.step(step))
    rows = [row for row in widgets(screen.rows, address, page) if row]
    while rows and len(rows[-1]) + len(footer) <= 3 and all(_is_aside(widget) for widget in rows[-1]):
        footer = [*rows.pop(), *footer]  # type: ignore[list-item]
    heading = _heading(loaded)
    return Post(
        _story(loaded, heading, text),
        heading,
        render(loaded.public, screen.focus),
        [*rows, footer],
        framed=False,
    )


def _is_aside(widget: ui.Item[Any]) -> bool:
    """Buttons that make no move can share the last row with Rules."""
    custom_id = (widget.custom_id or "") if isinstance(widget, ui.Button) else ""
    return custom_id.startswith("look:") or custom_id.endswith(":hint:")


def _finished(loaded: LoadedTable) -> Post:
    view, heading = loaded.public, _heading(loaded)
    verdict = loaded.presenter.verdict(view, view.outcome) if view.outcome else ""
    verdict += "".join(f"\n-# {line}" for line in loaded.note.splitlines())
    if sequel := sequel_of(loaded):
        verdict += "\n" + tr(
            "In half a minute, the next game begins below: **{game}**", game=sequel.presenter.title
        )
    again = [] if loaded.table.origin or sequel else [_button(loaded, "again", tr("Play again"), "primary")]
    if loaded.drop_in and loaded.drop_in.results(view):
        again.append(_button(loaded, "results", tr("Results")))
    return Post(
        _story(loaded, heading, verdict),
        heading,
        render(view),
        [[*again, _button(loaded, "replay", tr("Replay"))]],
        framed=False,
    )


def _closed(loaded: LoadedTable) -> Post:
    """Ending a game is the way out of any fault, so this does without a picture if it must."""
    try:
        picture = render(loaded.public) if loaded.table.snapshot and not loaded.drop_in else None
    except Exception as error:  # noqa: BLE001
        log.warning("Table %d is shown without its picture: %r", loaded.table.id, error)
        loaded, picture = LoadedTable(replace(loaded.table, snapshot=""), loaded.presenter), None
    return Post(loaded.note, f"### {loaded.presenter.title}", picture, framed=False)


def _lobby(loaded: LoadedTable) -> Post:
    table, presenter = loaded.table, loaded.presenter
    lines = [
        f"{presenter.rules}\n" if loaded.drop_in else presenter.blurb,
        presenter.summary(_lobby_options(loaded)),
    ]
    if table.pace == "relaxed":
        lines.append(tr("The pace is relaxed: a turn may take three days."))
    lines = [*filter(None, lines), "", _lobby_call(loaded)]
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
            "\n".join(lines), f"### {presenter.title}", rows=[*menus, *_lobby_buttons(loaded)], framed=False
        )
    return Post("\n".join(lines), "", cover(presenter.title), [*menus, *_lobby_buttons(loaded)], pings=pings)


def _lobby_call(loaded: LoadedTable) -> str:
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


def _lobby_buttons(loaded: LoadedTable) -> list[Widgets]:
    table, presenter = loaded.table, loaded.presenter
    rules = _button(loaded, "rules", tr("Rules"))
    if table.invited_id is not None:
        return [
            [
                _button(loaded, "accept", tr("Accept"), "success"),
                _button(loaded, "decline", tr("Decline")),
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
            _button(loaded, "computer", tr("Play the computer"), "secondary" if in_server else "primary")
        )
    teams = [_button(loaded, "team", tr("Switch team"))] if presenter.teams else []
    return [main, [*teams, _button(loaded, "leave", tr("Leave")), rules]]


def _menu(custom_id: str, setting: Setting, part: int) -> ui.Select[Any]:
    """A setting with more choices than a menu holds takes several. The first needs no number in its id."""
    parts = in_menus(setting.labels)
    return ui.Select(
        custom_id=f"{custom_id}:{part}" if part else custom_id,
        placeholder=numbered(setting.placeholder, part, len(parts)),
        options=[
            discord.SelectOption(
                label=clipped(setting.labels[value], 100), value=value, default=value in setting.chosen
            )
            for value in parts[part]
        ],
        min_values=0 if setting.many else 1,
        max_values=len(parts[part]) if setting.many else 1,
    )
