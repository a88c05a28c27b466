"""What anybody can look at: a whole map, or a figure's dial."""

from bot.controls import Button, Choice, Menu, Screen, look
from cogs.survival.wording.cards import dossier
from cogs.survival.wording.terms import brief
from games.i18n import tr
from games.survival.ground import MAPS
from games.survival.position import Position


def screen(position: Position, name: str) -> Screen:
    """`name` is `map N` or `dial TAG`."""
    subject, _, detail = name.partition(" ")
    if not position.on_the_map or not position.figures:
        return Screen(tr("Nobody is on the map just now."), picture=False)
    return _map(position, detail) if subject == "map" else _dial(position, detail)


def _map(position: Position, number: str) -> Screen:
    titles = [tr(MAPS[name].title) for name in position.layout.maps]
    if len(titles) == 1:
        return Screen(titles[0])
    buttons = [Button(title, look(f"map {n}")) for n, title in enumerate(titles, 1)]
    return Screen(tr("Map {number} of {maps}.", number=number, maps=len(titles)), [buttons], f"map {number}")


def _dial(position: Position, tag: str) -> Screen:
    figure = position.find(tag) or position.figures[0]
    others = [
        Choice(brief(other), look(f"dial {other.tag}"), emoji="🟪" if other.hostile else "🟠")
        for other in position.figures
    ]
    return Screen(dossier(position, figure), [Menu(tr("Another figure…"), others)], f"dial {figure.tag}")
