"""A match's board, its panel of victims, and its lobby's menus."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot import controls
from bot.controls import Button, Form, Row, Screen, Setting, switches
from bot.presenter import Presenter
from bot.refusal import Stale
from bot.text import who
from cogs.madness import wording
from cogs.madness.tips import tips
from games import View
from games.i18n import all_of, tr, trc, trn
from games.madness.minigames import MINIGAMES
from games.madness.moves import Next
from games.madness.options import MadnessOptions
from games.madness.position import Visible

VICTIMS = "victims"  # the panel's name, and the painter's focus


def minigames_among(presenters: Mapping[str, Presenter[Any]]) -> dict[str, Presenter[Any]]:
    """Those that can be offered: ours, then the plug-ins'."""
    return {name: presenters[name] for name in MINIGAMES if name in presenters}


def settings(options: MadnessOptions, presenters: Mapping[str, Presenter[Any]]) -> list[Setting]:
    offered = minigames_among(presenters)
    return [
        Setting(
            tr("Choose the minigames…"),
            {name: presenter.title for name, presenter in offered.items()},
            options.games,
            lambda got: {"games": got},
            many=True,
            descriptions={name: presenter.subtitle for name, presenter in offered.items()},
        ),
        switches(tr("Extras…"), dict(wording.EXTRAS), options),
    ]


def board(view: View[Visible], step: str, presenters: Mapping[str, Presenter[Any]]) -> Screen:
    if bout := view.position.playing:
        screen = _in_match(presenters[bout.game].board(bout, step), bout)
    else:
        screen = _breather(view, presenters)
    rows: list[Row] = [*screen.rows]
    if any(view.position.hands):
        rows.append([Button(tr("My victims"), controls.look(VICTIMS))])
    return replace(screen, rows=rows, tips=[*screen.tips, *tips("madness.victims")])


def panel(view: View[Visible], name: str, presenters: Mapping[str, Presenter[Any]]) -> Screen:
    if name == VICTIMS:
        return _victims(view)
    if bout := view.position.playing:
        return _in_match(presenters[bout.game].panel(bout, name), bout)
    raise Stale


def form(view: View[Visible], name: str, presenters: Mapping[str, Presenter[Any]]) -> Form:
    if bout := view.position.playing:
        return presenters[bout.game].form(bout, name)
    raise Stale


def _breather(view: View[Visible], presenters: Mapping[str, Presenter[Any]]) -> Screen:
    match = view.position
    if match.on_or_next is None:
        label, words = tr("Reveal the victims"), tr("That was the last minigame.")
    else:
        upcoming = presenters[match.on_or_next]
        if match.winners:
            label, words = tr("Next game"), tr("Next is **{minigame}**.", minigame=upcoming.title)
        else:
            label, words = trc("button", "Ready"), tr("First is **{minigame}**.", minigame=upcoming.title)
        words += f" {upcoming.blurb}"
    prompt = trn(
        "{players}, press **{button}**.",
        "{players}, press **{button}**.",
        len(view.to_move),
        players=all_of(map(who, view.to_move)),
        button=label,
    )
    return Screen(f"{words}\n{prompt}", [[Button(label, controls.play(str(Next())), "success")]])


def _victims(view: View[Visible]) -> Screen:
    if view.seat is None:
        return Screen(tr("The victims stay face down until the match is over."), picture=False)
    points = view.position.points(view.seat)
    words = trn("Your victims are worth **{n} point**.", "Your victims are worth **{n} points**.", points)
    return Screen(words, focus=VICTIMS)


def _in_match(screen: Screen, bout: View[Any]) -> Screen:
    return replace(screen, text=wording.in_match(screen.text, bout))
