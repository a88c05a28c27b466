"""Missions written as pictures."""

import re

from bot.testing.playouts import apply
from games import GAMES
from games.grid import Grid
from games.hougan.house import Card
from games.hougan.position import Horde, Player, Position, Squad
from games.hougan.town import Town

GAME = GAMES["hougan"]
at = Grid(9, 9).parse

# Faces of a d6: nothing, a hit or a block, and two hits on an upgraded attack die.
LOW, ONE, TWO = 1, 5, 6


def pictured(picture, *, hand="", reserve="", seats=1, difficulty="normal", relentless=False):
    """A zone is its ground (`.~#*ZH`), then a squad (`aas`, or `AAS` for seat 1) or a horde (`2+1`)."""
    rows = [line.split() for line in picture.strip().splitlines()][::-1]
    grid, grounds, squads, hordes = Grid(len(rows[0]), len(rows)), {}, [], []
    for zone in grid.squares():
        ground, figures = re.fullmatch(r"([.~#*ZH]?)(.*)", rows[zone.row][zone.column]).groups()
        grounds[zone] = ground or "."
        if figures.isalpha():
            squads.append(Squad(zone, int(figures.isupper()), figures.lower()))
        elif figures:
            hordes.append(Horde(zone, *map(int, figures.split("+"))))
    lairs, landings = ([zone for zone in grounds if grounds[zone] == mark] for mark in "ZH")
    names = tuple(f"Place{zone}" for zone in grounds)
    town = Town(grid, "".join(grounds.values()), names, tuple(lairs), (*landings, *[at("a1")] * seats))
    players = (Player(reserve, tuple(map(Card, hand.split()))),) * seats
    return Position(town, difficulty, relentless, players, tuple(squads), tuple(hordes), spares_waste=True)


def order(position, move, *dice):
    """The mission afterwards, and the turn that led there."""
    return apply(GAME, position, position.seat, move, dice, seats=len(position.players))


def after(position, *moves):
    for move in moves:
        position, _ = order(position, move)
    return position


def told(turn, kind):
    return [event for event in turn.events if isinstance(event, kind)]


def hordes(position):
    """Without the guards."""
    roaming = (horde for horde in position.hordes if horde.zone not in position.town.lairs)
    return {str(horde.zone): f"{horde.regulars}+{horde.ubers}" for horde in roaming}


def squads(position):
    return {str(squad.zone): squad.units for squad in position.squads}
