"""What a table's one message says once its game has begun, and its private panels."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from discord import ui

from bot import controls
from bot.controls import HINT, Menu, Row, Screen, Tip
from bot.discord.clock import now
from bot.discord.post import Post, Widgets, button
from bot.discord.widgets import Address, widgets
from bot.tables.deadlines import clock_ends, turn_ends
from bot.tables.headlines import digest
from bot.tables.hurry import moves_due
from bot.tables.loaded import LoadedTable, Uninstalled
from bot.tables.lobby_card import lobby_card
from bot.tables.news import anybody_acted
from bot.tables.sequels import sequel_of
from bot.tables.tips import NO_TIPS, tip_for
from bot.text import clipped, listed, when, who
from games import View
from games.dice import seal
from games.i18n import TranslatedDict, mark, tr, trn
from rendering import render
from rendering.painters import render_unfinished
from storage.tables import Status

log = logging.getLogger(__name__)

ROW = 5  # buttons
# Translators: how well the computer plays, as in "Computer (hard)".
_LEVELS = TranslatedDict({"easy": mark("easy"), "normal": mark("normal"), "hard": mark("hard")})


def board(loaded: LoadedTable, step: str = "", page: int = 0) -> Post:
    try:
        return _board(loaded, step, page)
    except Uninstalled as missing:
        return Post(str(missing), f"### {loaded.presenter.title}", framed=False)


def _board(loaded: LoadedTable, step: str, page: int) -> Post:
    table = loaded.table
    if table.status is Status.LOBBY:
        return lobby_card(loaded)
    if table.status is Status.PLAYING:
        return _playing(loaded, step, page)
    post = _finished(loaded) if table.status is Status.FINISHED else _closed(loaded)
    seed = tr("Seed {seed}", seed=table.seed)
    return replace(post, heading=f"{post.heading}\n-# {seed}") if table.seed and not loaded.sealed else post


def panel(
    loaded: LoadedTable, view: View[Any], screen: Screen, shown_by: controls.Action, page: int = 0
) -> Post:
    own, shared = (loaded.game.decision(loaded.state, seat) for seat in (view.seat, None))
    address = Address(loaded.table.id, own, shown_by, shared)
    picture = render(view, screen.focus) if screen.picture else None
    text, rows = screen.text, widgets(_offered(loaded, screen.rows), address, page)
    if tip := tip_for(loaded, screen, [] if view.seat is None else [view.seat]):
        text, rows = _with_tip(text, tip), [*rows, [_no_tips(loaded, tip)]]
    return Post(loaded.named(text), picture=picture, rows=rows, framed=False)


def titled(title: str, subtitle: str) -> str:
    """A message's heading."""
    return f"### {title}\n-# {subtitle}" if subtitle else f"### {title}"


def _heading(loaded: LoadedTable) -> str:
    presenter, view = loaded.presenter, loaded.public
    subtitle = tr("the daily mission: one try") if loaded.table.daily_id else presenter.subheading(view)
    title = titled(presenter.heading(view), subtitle)
    return title if loaded.drop_in else f"{title}\n-# {_players(loaded)}"  # a party's picture names them


def _players(loaded: LoadedTable) -> str:
    """Computer players that wear one badge are counted, and a person with several seats is named once."""
    level, names = _LEVELS[loaded.level], []
    seated = Counter((loaded.name(seat), each.user_id) for seat, each in enumerate(loaded.table.seats))
    badges = {loaded.name(seat): loaded.presenter.badge(loaded.public, seat) for seat in loaded.computers}
    for (name, user_id), count in seated.items():
        if user_id is not None:
            names.append(name)
        elif count == 1:
            names.append(tr("{computer} ({level})", computer=name, level=level))
        else:
            computers = trn("**{n} computer** ({level})", "**{n} computers** ({level})", count, level=level)
            names.append(f"{badges[name]} {computers}".lstrip())
    names = [_unbroken(name) for name in names]
    if loaded.presenter.duel and len(names) == 2:
        return tr("{one} vs {other}", one=names[0], other=names[1])
    return " · ".join(names)


def _unbroken(name: str) -> str:
    """A badge stays in one piece, and with its name."""
    badge, found, rest = name.partition(" **")
    if not found:
        return name
    if badge[1:].isdecimal():
        badge = f"{badge[0]}\N{WORD JOINER}{badge[1:]}"
    return f"{badge}\N{NO-BREAK SPACE}**{rest}"


def _told(loaded: LoadedTable, text: str, focus: str, rows: list[Widgets]) -> Post:
    """From the top: the title, the news, the picture, the prompt and the controls."""
    news = digest(loaded)
    return Post(
        loaded.named(text),
        _heading(loaded),
        render(loaded.public, focus),
        rows,
        framed=False,
        news="\n".join(news.lines),
        news_row=[]
        if news.whole or not news.lines
        else [button(tr("What happened?"), f"news:{loaded.table.id}")],
    )


def _playing(loaded: LoadedTable, step: str, page: int) -> Post:
    screen = loaded.presenter.board(loaded.public, step)
    text, last_row = screen.text, [button(tr("Rules"), f"rules:{loaded.table.id}")]
    if loaded.drop_in and loaded.table.guild_id is not None:
        last_row[:0] = [
            button(tr("Join"), f"join:{loaded.table.id}"),
            button(tr("Leave"), f"leave:{loaded.table.id}"),
        ]
    if (ends := clock_ends(loaded) or min(moves_due(loaded).values(), default=None)) is not None:
        text += "\n" + tr("⏳ Time runs out {when}.", when=when(ends))
    if (ends := turn_ends(loaded)) is not None and now() >= ends - 1:
        text += "\n" + tr("⌛ Time is up for {players}.", players=listed(map(who, loaded.people_to_move)))
        last_row.append(
            button(loaded.presenter.claim_label(loaded.public), f"claim:{loaded.table.id}", "success")
        )
    elif tip := tip_for(loaded, screen, loaded.people_to_move):
        text = _with_tip(text, tip)
        last_row.append(_no_tips(loaded, tip))
    address = Address(loaded.table.id, loaded.game.decision(loaded.state, None), controls.step(step))
    rows = [row for row in widgets(_offered(loaded, screen.rows), address, page) if row]
    while rows and len(rows[-1]) + len(last_row) <= ROW and all(_is_aside(widget) for widget in rows[-1]):
        last_row = [*rows.pop(), *last_row]  # type: ignore[list-item]
    post = _told(loaded, text, screen.focus, [*rows, last_row])
    if anybody_acted(loaded.table.news):
        return post
    sealed = tr(
        "Fair dice: seal {seal}",
        seal=clipped(seal(loaded.table.seed), 21),
    )
    return replace(post, heading=f"{post.heading}\n-# {sealed}")


def _offered(loaded: LoadedTable, rows: Sequence[Row]) -> Sequence[Row]:
    """The daily mission has no Hint."""
    if not loaded.table.daily_id:
        return rows
    return [row if isinstance(row, Menu) else [each for each in row if each.action != HINT] for row in rows]


def _with_tip(text: str, tip: Tip) -> str:
    return f"{text}\n-# 💡 {tip.text}".lstrip()


def _no_tips(loaded: LoadedTable, tip: Tip) -> ui.Button[Any]:
    return button(tr("No tips"), f"{NO_TIPS}:{loaded.table.id}:{tip.code}")


def _is_aside(widget: ui.Item[Any]) -> bool:
    """Buttons that make no move can share the last row with Rules."""
    custom_id = (widget.custom_id or "") if isinstance(widget, ui.Button) else ""
    return custom_id.startswith("look:") or custom_id.endswith(":hint:")


def _finished(loaded: LoadedTable) -> Post:
    view = loaded.public
    verdict = loaded.presenter.verdict(view, view.outcome) if view.outcome else ""
    verdict += "".join(f"\n-# {line}" for line in loaded.note.splitlines())
    if sequel := sequel_of(loaded):
        verdict += "\n" + tr(
            "In half a minute, the next game begins below: **{game}**", game=sequel.presenter.title
        )
    again = (
        []
        if loaded.table.origin or sequel
        else [button(tr("Play again"), f"again:{loaded.table.id}", "primary")]
    )
    if daily_id := loaded.table.daily_id:
        again += [
            button(tr("Share"), f"daily:share:{daily_id}", "primary"),
            button(tr("Ranking"), f"daily:card:{daily_id}"),
        ]
    if loaded.drop_in and loaded.drop_in.results(view):
        again.append(button(tr("Results"), f"results:{loaded.table.id}"))
    return _told(loaded, verdict, "", [[*again, button(tr("Replay"), f"replay:{loaded.table.id}")]])


def _closed(loaded: LoadedTable) -> Post:
    """Ending a game is the way out of any fault, so this does without a picture if it must."""
    try:
        picture = render_unfinished(loaded.public) if loaded.table.snapshot and not loaded.drop_in else None
    except Exception as error:  # noqa: BLE001
        log.warning("Table %d is shown without its picture: %r", loaded.table.id, error)
        loaded, picture = LoadedTable(replace(loaded.table, snapshot=""), loaded.presenter), None
    return Post(loaded.note, f"### {loaded.presenter.title}", picture, framed=False)
