"""The places worth walking to. People pick from them, and so does the computer."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from games.grid import Square
from games.signs import quest
from games.signs.cards import CARDS
from games.signs.position import MOST_LIFE, SEARCH_PRICE, Pawn, Position
from games.signs.routes import Route, approach, reach, survey
from games.signs.tiles import Laid

Aim = Literal["master", "site", "dropped", "rival", "bullet", "heart", "counter", "mate", "place", "edge"]
_Spot = tuple[Aim, Collection[Square], tuple[str, ...], Laid | Pawn | None]


@dataclass(frozen=True, slots=True)
class Goal:
    aim: Aim
    cards: tuple[str, ...]  # what is to be had there
    subject: Laid | Pawn | None
    end: Square
    route: Route  # the whole way; empty if the pawn is there
    stop: Square | None  # how far it gets this turn
    needed: bool  # it brings the team nearer to winning, now


def goals(position: Position, near: dict[Square, Route] | None = None) -> list[Goal]:
    """Those that the team needs come first, and then the nearest. `near` saves working out `reach` again."""
    pawn, far, near = position.pawn, survey(position), near or reach(position)
    lacking, found = position.lacks(pawn.team), []
    for aim, squares, cards, subject in _spots(position):
        if ends := [square for square in squares if square != position.master]:
            end = min(ends, key=lambda square: far[square].cost)
            route, stop = approach(end, far, near)
            needed = not lacking if aim == "master" else any(CARDS[card].slot in lacking for card in cards)
            needed = needed and (aim != "site" or pawn.bullets >= SEARCH_PRICE)
            found.append(Goal(aim, cards, subject, end, route, stop, needed))
    return sorted(found, key=lambda goal: (not goal.needed, goal.route.cost))


def _spots(position: Position) -> Iterator[_Spot]:
    pawn, streets = position.pawn, position.streets
    if position.master:
        yield "master", streets.ways[position.master], (), streets.tile_at[position.master]
    for laid in position.tiles:
        if rooms := streets.rooms(laid):
            stock = tuple(position.stock(laid))
            if stock and position.truce:  # a zombie that cannot be fought would prevent the search
                rooms = [room for room in rooms if not position.zombies_on(room)] or rooms
            yield "site" if stock else "place", rooms, stock, laid
    for square in dict.fromkeys(loot.square for loot in position.loot if loot.thing in CARDS):
        cards = tuple(loot.thing for loot in position.loot if loot.square == square and loot.thing in CARDS)
        yield "dropped", [square], cards, None
    for rival in position.rivals:
        if cards := tuple(quest.coveted(position, rival)):
            yield "rival", (rival.square, *streets.ways[rival.square]), cards, rival
    for mate in position.mates:
        yield "mate", (mate.square, *streets.ways[mate.square]), (), mate
    supplies: list[Aim] = ["bullet", "counter"]
    if pawn.life < MOST_LIFE:
        supplies.append("heart")
    for thing in supplies:
        yield thing, [loot.square for loot in position.loot if loot.thing == thing], (), None
    if position.stack:  # new tiles are laid near the pawn in play
        edge = [
            laid for laid in position.tiles if streets.at_edge(laid) and laid != streets.tile_at[pawn.square]
        ]
        yield "edge", [laid.centre for laid in edge if laid.centre not in streets.indoors], (), None
