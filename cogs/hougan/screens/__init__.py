"""The controls of a turn. A step is `move ZONE`, `split ZONE`, `fly` or `more`."""

from bot.controls import Screen
from cogs.hougan.screens import cards, marching, shooting, turn
from cogs.hougan.screens.offers import Offers
from games import View
from games.hougan.position import Position


def board(view: View[Position], step: str) -> Screen:
    position = view.position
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
        case ["more"]:
            return cards.more_screen(offers)
    return turn.screen(offers)
