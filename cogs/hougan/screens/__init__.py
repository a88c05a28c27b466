"""A step is `move ZONE`, `split ZONE`, `fly` or `more`, and the one panel is `more`."""

from bot.controls import Screen
from bot.refusal import Stale
from cogs.hougan.screens import giving_up, marching, more, shooting, turn
from cogs.hougan.screens.offers import Offers
from games import View
from games.hougan.position import Position


def board(view: View[Position], step: str) -> Screen:
    position = view.position
    if position.asked:
        return giving_up.screen(position)
    offers = Offers(position)
    if detached := position.left.detached:
        return marching.split_screen(offers, detached.zone)
    match step.split():
        case ["move", zone]:
            return marching.squad_screen(offers, position.town.grid.parse(zone))
        case ["split", zone]:
            return marching.split_screen(offers, position.town.grid.parse(zone))
        case ["fly"]:
            return shooting.flight_screen(offers)
        case ["more"]:  # boards that were posted before More… became a panel
            return more.screen(offers)
    return turn.screen(offers)


def panel(view: View[Position], name: str) -> Screen:
    if name != "more":
        raise Stale
    return more.panel(view)
