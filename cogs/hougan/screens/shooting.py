"""The controls that fire, strike and fly."""

from typing import NamedTuple

from bot.controls import Action, Button, Choice, Menu, Row, Screen
from cogs.hougan import shortcuts
from cogs.hougan.screens.offers import Offers, back, focus
from cogs.hougan.wording import terms
from games.hougan.house import Card
from games.hougan.moves import Fire, Fly, Strike
from games.hougan.position import Position
from games.hougan.town import label
from games.i18n import tr, trn

FIRE = "💥"  # marks a shot that costs no card
MOST_BUTTONS = 2  # more shots than this go in a menu


class Shot(NamedTuple):
    """A shot or a strike, in words."""

    emoji: str
    name: str
    target: str
    odds: str
    action: Action


def shots_on_offer(position: Position) -> list[Shot]:
    """Those at guards come first."""
    shots = sorted(shortcuts.shots(position), key=lambda shot: shot[1].target not in position.town.lairs)
    return [_shot(prelude, move) for prelude, move in shots]


def shot_controls(shots: list[Shot]) -> tuple[Row, list[str]]:
    """A menu, or else buttons and a line of odds for each, since a button has no room for them."""
    if len(shots) > MOST_BUTTONS:
        choices = [
            Choice(f"{shot.name}: {shot.target}", shot.action, shot.odds, shot.emoji) for shot in shots
        ]
        return Menu(tr("💥 Fire at…"), choices), []
    buttons = [
        Button(shot.name, shot.action, "primary" if shot.emoji == FIRE else "secondary", shot.emoji)
        for shot in shots
    ]
    return buttons, [f"-# {shot.emoji} {shot.name}: {shot.target}. {shot.odds}." for shot in shots]


def flight_screen(offers: Offers) -> Screen:
    position = offers.position
    flights = sorted(offers.of(Fly), key=lambda flight: flight.end not in position.horde_at)
    choices = [Choice(offers.place(flight.end), offers.action(flight)) for flight in flights]
    return Screen(
        tr("Fly to a zone marked in yellow. A strike needs no flight first."),
        [Menu(tr("🚁 Fly to…"), choices), [back()]],
        focus(position.player.aircraft, (flight.end for flight in flights)),
    )


def _shot(prelude: shortcuts.Prelude, move: Fire | Strike) -> Shot:
    position, cards = prelude.position, [play.card() for play in prelude.cards]
    horde, zone = position.horde_at[move.target], label(move.target)
    if isinstance(move, Strike):
        emoji, name = terms.CARDS[Card.AIR].emoji, tr("Air strike {target}", target=zone)
    elif cards:
        emoji = terms.CARDS[cards[-1]].emoji
        name = f"{'+'.join(map(terms.card_name, cards))} {label(move.start)} → {zone}"
    else:
        emoji, name = FIRE, tr("Fire {start} → {target}", start=label(move.start), target=zone)
    if move.target in position.town.lairs:
        target = trn("{n} guard", "{n} guards", horde.size)
    else:
        target = terms.zombies(horde)
    odds = terms.odds(move.fight(position), horde)
    if cards:
        odds += ". " + tr("Plays {cards}", cards=terms.cards(cards))
    return Shot(emoji, name, target, odds, prelude.then(move))
