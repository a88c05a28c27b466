"""Words that do not fit their place. `python -m tests.support.fit de [GAME ...]` lists a language's."""

import asyncio
import sys
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import cache
from itertools import islice
from unittest.mock import patch

from bot import create_bot
from bot.controls import Menu
from bot.tables import compose
from bot.testing.playouts import sample
from bot.testing.routes import actions_of, screens
from bot.testing.screens import check_limits, seated
from games import GAMES
from games.horde.cards import CARDS
from games.i18n import ENGLISH, speaking
from rendering import glyphs, names, parts, render
from rendering.canvas import Canvas, shortened
from rendering.theme import BODY, font
from tests.support.texts import recorded_games

# In letters. A button and a closed menu have one line of a phone, and the rest are Discord's limits.
ROOM = {"button": 34, "menu": 36, "entry": 100, "form": 45, "help": 100}
SLACK = 2  # pixels


@contextmanager
def overflows():
    """Collects the words that pictures cut, draw off their edge or their panel, or draw over others."""
    found, panels, lines = set(), defaultdict(list), defaultdict(list)
    parts.DRAWN.forget()
    draw_text, draw_panel, draw_fill = Canvas.text, Canvas.panel, Canvas.fill

    def cover(canvas, box):
        lines[canvas] = [(text, other) for text, other in lines[canvas] if not _overlap(box, other)]

    def fill(canvas, box, colour):
        cover(canvas, box)
        panels[canvas] = [each for each in panels[canvas] if not (box[0] <= each[0] and _overlap(box, each))]
        draw_fill(canvas, box, colour)

    def panel(canvas, box, *more, **options):
        cover(canvas, box)
        panels[canvas].append(box)
        draw_panel(canvas, box, *more, **options)

    def text(canvas, x, y, words, size=BODY, *more, anchor="mm", bold=True, fit=None, **options):
        drawn = words if fit is None else shortened(words, size, fit, bold)
        if drawn.strip():
            mask, left, top = glyphs.lettering(drawn, size, bold, anchor, 0)
            box = x + left, y + top, x + left + mask.width, y + top + mask.height
            under = [each for each in panels[canvas] if each[0] <= x <= each[2] and each[1] <= y <= each[3]]
            bar = [each for each in under if each[1] == under[-1][1]]  # a gauge is a panel on a longer one
            edges = bar[0] if bar else (0, 0, canvas.width, canvas.height)
            found.update(_faults(drawn, box, edges, lines[canvas]))
            lines[canvas].append((drawn, box))
        draw_text(canvas, x, y, words, size, *more, anchor=anchor, bold=bold, fit=fit, **options)

    def cutting(words, *room):
        if (cut := shortened(words, *room)) != words and not _has_a_name(words):
            found.add(f"“{words}” is cut to “{cut}”")
        return cut

    painters = [each for name, each in sys.modules.items() if name.startswith("rendering.")]
    with ExitStack() as stack:
        stack.enter_context(patch.multiple(Canvas, text=text, panel=panel, fill=fill))
        for module in painters:
            if getattr(module, "shortened", None) is shortened and module is not names:
                stack.enter_context(patch.object(module, "shortened", cutting))
        yield found


def _faults(drawn, box, edges, others):
    if max(edges[0] - box[0], box[2] - edges[2]) > SLACK:
        yield f"“{drawn}” overflows"
    yield from (f"“{drawn}” runs into “{text}”" for text, other in others if _overlap(box, other))
    yield from (f"the font has no “{letter}”" for letter in set(drawn) if not _in_font(letter))


def _overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    return across > 0 and min(one[3], other[3]) - max(one[1], other[1]) > 3 * SLACK


@cache
def _has_a_name(words):
    """A player's, as `seated` has them, or a Magic card's."""
    return "_" in words or any((card.short or card.name[:8]) in words for card in CARDS.values())


@cache
def _in_font(letter):
    face = font(BODY, True)
    return bytes(face.getmask(letter)) != bytes(face.getmask("\U0010ffff"))


def misfits(presenter, language, positions=3):
    """Over the game's recorded playthroughs. A label counts only if it is longer than its English, too."""
    with speaking(ENGLISH):
        english = {place: text for place, _kind, text in _labels(presenter, positions, drawing=False)}
    with speaking(language), overflows() as found:
        translated = list(_labels(presenter, positions, drawing=True))
    for place, kind, text in translated:
        if len(text) > max(ROOM[kind], len(english.get(place, ""))):
            found.add(f"“{text[:110]}” has {len(text)} letters, and a {kind} has room for {ROOM[kind]}")
    return sorted(found)


def _labels(presenter, positions, *, drawing):
    """Each with its place, as a wordier board can have a control that the English lacks."""
    yield "blurb", "entry", presenter.blurb
    for game, (options, moments) in enumerate(recorded_games(presenter.name)):
        for number, setting in enumerate(presenter.settings(options)):
            texts = [("menu", text) for text in (setting.placeholder, *setting.labels.values())]
            texts += [("entry", text) for text in setting.descriptions.values()]
            yield from _placed((game, "setting", number), texts)
        for number, (state, events) in enumerate(sample(moments, positions)):
            if drawing:
                check_limits(compose.board(seated(presenter, state, events)))
            for place, texts in () if state.outcome else _at(presenter, state, drawing=drawing):
                yield from _placed((game, number, place), texts)


def _placed(place, texts):
    return (((place, number), kind, text) for number, (kind, text) in enumerate(texts))


def _at(presenter, state, *, drawing):
    game, seat = presenter.game, presenter.game.to_move(state)[0]
    public, own = game.view(state, None), game.view(state, seat)
    yield "claim", [("button", presenter.claim_label(public))]
    for number, (path, screen) in enumerate(islice(screens(presenter, state, seat), 60)):
        yield from (((*path, control), texts) for control, texts in _controls(screen))
        if drawing and screen.picture and path and number % 12 == 1:
            render(public if path[-1].verb == "step" else own, screen.focus)
        for action in (each for each in actions_of(screen) if each.verb == "ask"):
            yield (*path, action, "form"), _in_form(presenter.form(own, action.argument))


def _controls(screen):
    for number, row in enumerate(screen.rows):
        if isinstance(row, Menu):
            yield number, [("menu", row.placeholder)]
            yield from (
                (each.action, [("entry", each.label), ("entry", each.description)]) for each in row.choices
            )
        else:
            yield from ((button.action, [("button", button.label)]) for button in row)


def _in_form(form):
    yield "form", form.title
    for field in form.fields:
        yield from (("form", field.label), ("help", field.description), ("help", field.placeholder))


async def main(language, *games):
    await (bot := create_bot()).load_cogs()
    for name in games or GAMES.ours:
        for misfit in misfits(bot.referee.presenters[name], language.replace("-", "_"), positions=12):
            print(f"{name}: {misfit}")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
