"""The main board of a turn: what can be done on the spot, and where to go."""

from collections.abc import Iterator

from bot import controls
from bot.controls import Button, Row, Screen, step
from cogs.signs.screens import spot, walks
from cogs.signs.screens.buttons import my_cards, play
from cogs.signs.screens.notes import notes
from cogs.signs.wording.tips import tips
from games.i18n import tr, trn
from games.signs import advice, quest
from games.signs.advice import Advice
from games.signs.goals import goals
from games.signs.moves import End, Search, Steal
from games.signs.position import HAND, Position
from games.signs.routes import reach, squares_left

MOST_ON_THE_SPOT = 2  # buttons; the rest are under More
SMALL_PRINT = 4  # lines, of which a second row of suggestions takes two


def acting(position: Position) -> Screen:
    near = reach(position)
    options = goals(position, near)
    actions = spot.buttons(position)[:MOST_ON_THE_SPOT]
    urgent = any(button.style == "success" for button in actions)
    way = None if urgent else advice.advise(position, options, near)
    helpful: list[Row] = [[button] for button in actions if button.style == "success"]
    others: list[Row] = [[button] for button in actions if button.style != "success"]
    last = [my_cards()]
    if way:
        helpful.append([walks.suggestion(position, way)])
    if End.offered(position):
        last.append(Button(tr("Share…") if quest.gifts(position) else tr("More…"), step("more")))
        if helpful:
            last.insert(0, Button(tr("End turn"), play(End())))
        else:
            helpful.append(list(_endings(position)))
    rows = [*helpful, *others[:1], walks.destinations(position, options, near), last]
    unadvised = walks.why_none(position, options, near) if near and not (urgent or way) else ""
    room = SMALL_PRINT - 2 if near and len(helpful) + len(others) > 1 else SMALL_PRINT
    small_print = notes(position, walks.odds_of(way) if way else unadvised, room)
    text = "\n".join([_allowance(position, walking=bool(near)), *(f"-# {note}" for note in small_print)])
    return Screen(text, rows, str(way.stop) if way else "", tips=tips(*_topics(position, way)))


def _endings(position: Position) -> Iterator[Button]:
    yield Button(tr("End turn"), play(End()), "primary")
    if len(position.pawn.hand) >= HAND:
        yield Button(tr("Discard and end…"), controls.look("discard"))


def _allowance(position: Position, *, walking: bool) -> str:
    squares = squares_left(position)
    if not walking:
        return tr("no moves left.")
    if position.pawn.jeep:
        return trn("drive **{n} square**.", "drive up to **{n}**.", squares)
    return trn("move **{n} square**.", "move up to **{n}**.", squares)


def _topics(position: Position, way: Advice | None) -> Iterator[str]:
    """What may not be on offer again for a while comes before what is always there."""
    yield "goal"
    if way and way.route.zombies:
        yield "danger"
    if Search.offered(position):
        yield "search"
    if Steal.offered(position):
        yield "steal"
    if way:
        yield "walk"
    if advice.is_awaited(position):
        yield "master"
    yield "cards"
    if not way and len(position.pawn.hand) >= HAND:
        yield "discard"
    if quest.gifts(position):
        yield "share"
