"""All that a player can read in a game: its lobby, news, screens, pictures, refusals and ending."""

import json
from contextlib import contextmanager, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from bot.controls import Menu
from bot.refusal import Refusal
from bot.testing.playouts import sample
from bot.testing.routes import actions_of, screens
from games import GAMES, IllegalMove, IllegalSetup
from rendering import parts, render
from rendering.canvas import Canvas
from rendering.pen import Pen

RELEASES = Path(__file__).parents[1] / "release"


@cache
def recorded_games(name):
    """Played once for all the tests that only read them."""
    return tuple(replayed(name))


def replayed(name):
    """The moves of each recorded playthrough, played under the first rules and under the newest."""
    game = GAMES[name]
    for path in sorted(RELEASES.glob(f"*/playthroughs/{name}.jsonl")):
        for recorded in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
            written = recorded["transcript"]
            for version in sorted({1, game.rules_version}):
                setup = written["seats"], written["seed"], recorded["options"]
                with suppress(IllegalSetup):  # which newer rules may refuse
                    options = game.options(setup[2], rules_version=version)
                    yield options, _moments(game, setup, version, written["moves"])


def _moments(game, setup, version, steps):
    """Where the recorded move is no longer legal, a random one is made."""
    moments, rng = [game.begin(*setup, rules_version=version)], Random(0)
    for step in steps:
        if (state := moments[-1][0]).outcome:
            break
        try:
            moments.append(game.play(state, step["seat"], step["move"]))
        except IllegalMove:
            seat = game.to_move(state)[0]
            moments.append(game.play(state, seat, rng.choice(game.moves(state, seat))))
    return moments


def texts_of(presenter, positions=4):
    """Yields what kind of thing each is, and its text. Screens are read at that many positions a game."""
    yield from (("card", text) for text in (presenter.title, presenter.blurb, presenter.rules))
    for options, moments in recorded_games(presenter.name):
        yield "summary", presenter.summary(options)
        for setting in presenter.settings(options):
            yield from (("setting", text) for text in (setting.placeholder, *setting.labels.values()))
        yield from (("news", presenter.tell(event)) for _state, events in moments for event in events)
        for state, _events in sample(moments, positions):
            yield from _at(presenter, state)


def _at(presenter, state):
    game, public = presenter.game, presenter.game.view(state, None)
    yield "heading", presenter.heading(public)
    yield from _pictured(public, "")
    if state.outcome:
        yield "verdict", presenter.verdict(public, state.outcome)
        return
    seat = game.to_move(state)[0]
    own = game.view(state, seat)
    yield from (("card", text) for text in (presenter.rules_now(public), presenter.claim_label(public)))
    for move in sample(game.moves(state, seat), 8):
        with suppress(Refusal):
            if (described := presenter.describe(own, move)) != move:
                yield "move", described
    for number, (path, screen) in enumerate(sample(islice(screens(presenter, state, seat), 60), 20)):
        yield from (("screen", text) for text in _on(screen))
        if screen.picture and path and number % 4 == 1:
            yield from _pictured(public if path[-1].verb == "step" else own, screen.focus)
        for action in actions_of(screen):
            if action.verb == "ask":
                form = presenter.form(own, action.argument)
                yield "form", form.title
                yield from (("form", f"{field.label} {field.description}") for field in form.fields)


def _on(screen):
    yield screen.text
    for row in screen.rows:
        if isinstance(row, Menu):
            yield row.placeholder
            yield from (f"{choice.label} {choice.description}" for choice in row.choices)
        else:
            yield from (button.label for button in row)


def _pictured(view, focus):
    with lettering() as drawn:
        alt = render(view, focus).alt
    yield "alt", alt
    yield from (("picture", text) for text in drawn)


@contextmanager
def lettering():
    """Collects the words that are drawn."""
    drawn = []
    parts.DRAWN.forget()

    def listening(draw):
        def text(self, x, y, words, *args, **options):
            drawn.append(words)
            draw(self, x, y, words, *args, **options)

        return text

    with patch.object(Canvas, "text", listening(Canvas.text)), patch.object(Pen, "text", listening(Pen.text)):
        yield drawn


def refusals_of(name, positions=6):
    """Yields a move and its IllegalMove, for moves that suit other positions, and for mangled ones."""
    game, rng = GAMES[name], Random(0)
    for _options, moments in recorded_games(name):
        live = [state for state, _events in sample(moments, positions) if not state.outcome]
        known = sorted({move for state in live for move in game.moves(state, game.to_move(state)[0])})
        for state in live:
            for move in rng.sample(known, min(len(known), 25)):
                verb, stem = move.split()[0], move.rpartition(" ")[0]
                for typed in (
                    move,
                    rng.choice([verb, move[:-1], f"{move} 7", f"{stem} z9", f"{stem} 0", "?"]),
                ):
                    yield from _refused(game, state, typed)


def _refused(game, state, move):
    try:
        game.play(state, game.to_move(state)[0], move)
    except IllegalMove as refusal:
        yield move, refusal
