"""What anybody can look at: a whole map, or a figure's dial."""

from bot.controls import Button, Choice, Menu, Screen, look
from cogs.survival.wording.cards import dossier
from cogs.survival.wording.terms import brief
from cogs.survival.wording.tips import tips
from games.i18n import tr, trn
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
    shown = len(titles) if number == "2" else 1
    key = tr(
        "Webs, brambles, water and bones stop a move and give cover. Dark squares and walls block the way, "
        "as does a brown door until it is opened. Lines and red arrows are the last moves and attacks. "
        "Bloodstains do nothing."
    )
    twists = trn(
        "{n} Plot Twist card is left, to help a victim whom an enemy attacks.",
        "{n} Plot Twist cards are left, each to help a victim whom an enemy attacks.",
        len(position.crypt),
    )
    others = [Button(title, look(f"map {n}")) for n, title in enumerate(titles, 1) if n != shown]
    heading = f"**{titles[shown - 1]}**"
    if others:
        heading = (
            tr("{map}, the first map", map=heading)
            if shown == 1
            else tr("{map}, the second map", map=heading)
        )
    return Screen(f"{heading}\n-# {key} {twists}", [others], f"map {shown}")


def _dial(position: Position, tag: str) -> Screen:
    figure = position.find(tag) or position.figures[0]
    others = [
        Choice(brief(other), look(f"dial {other.tag}"), emoji="🟪" if other.hostile else "🟠")
        for other in position.figures
    ]
    return Screen(
        dossier(position, figure),
        [Menu(tr("Another monster…"), others)],
        f"dial {figure.tag}",
        tips=tips("stats"),
    )
