"""The controls that fire, strike and fly."""

from typing import NamedTuple

from bot.controls import Button, Choice, Menu, Screen
from cogs.hougan import shortcuts
from cogs.hougan.screens.offers import Offers, back, focus
from cogs.hougan.wording import terms, tips
from games.hougan.combat import Fight
from games.hougan.house import Card
from games.hougan.moves import Fire, Fly, Strike
from games.hougan.position import Horde, Position
from games.hougan.town import label
from games.i18n import tr

FIRE = "💥"  # marks a shot that costs no card


class Shot(NamedTuple):
    """A shot or a strike, with the cards that it takes."""

    prelude: shortcuts.Prelude
    move: Fire | Strike

    @property
    def cards(self) -> list[Card]:
        return [play.card() for play in self.prelude.cards]

    @property
    def horde(self) -> Horde:
        return self.prelude.position.horde_at[self.move.target]

    @property
    def fight(self) -> Fight:
        return self.move.fight(self.prelude.position)

    @property
    def at_guards(self) -> bool:
        return self.move.target in self.prelude.position.town.lairs


def shots_on_offer(position: Position) -> list[Shot]:
    """Those at guards come first, then those that take fewer cards, then the deadlier."""
    shots = [Shot(prelude, move) for prelude, move in shortcuts.shots(position)]
    return sorted(shots, key=lambda s: (not s.at_guards, len(s.cards), -s.fight.odds(s.horde).average))


def shot_button(shot: Shot) -> Button:
    words = f"{_name(shot)}: {terms.chance_to_kill(shot.fight, shot.horde)}"
    return Button(words, shot.prelude.then(shot.move), "primary", _emoji(shot))


def shot_menu(shots: list[Shot]) -> Menu:
    if any(isinstance(shot.move, Fire) and Card.VOLLEY not in shot.cards for shot in shots):
        placeholder = tr("💥 Fire at…")
    elif any(Card.VOLLEY in shot.cards for shot in shots):
        placeholder = tr("🔁 Volley: fire again…")
    else:
        placeholder = tr("🚁 Strike from the air…")
    return Menu(placeholder, [_choice(shot) for shot in shots])


def flight_screen(offers: Offers) -> Screen:
    position = offers.position
    flights = sorted(offers.of(Fly), key=lambda flight: flight.end not in position.horde_at)
    choices = [Choice(offers.place(flight.end), offers.action(flight)) for flight in flights]
    return Screen(
        tr("Fly to a zone marked in yellow."),
        [Menu(tr("🚁 Fly to…"), choices), [back()]],
        focus(position.player.aircraft, (flight.end for flight in flights)),
        tips=tips.for_flight(),
    )


def _choice(shot: Shot) -> Choice:
    target = terms.guards(shot.horde.size) if shot.at_guards else terms.zombies(shot.horde)
    notes = [terms.odds(shot.fight, shot.horde)]
    if shot.cards:
        notes.append(tr("Uses {cards}", cards=terms.cards(shot.cards)))
    position = shot.prelude.position
    if position.left.aimed and isinstance(shot.move, Fire) and not shot.move.gains_by_aim(position):
        notes.insert(0, tr("Wastes your Aim"))
    return Choice(f"{_name(shot)}: {target}", shot.prelude.then(shot.move), ". ".join(notes), _emoji(shot))


def _name(shot: Shot) -> str:
    target = label(shot.move.target)
    if isinstance(shot.move, Strike):
        return tr("Air strike {target}", target=target)
    if shot.cards:
        return f"{'+'.join(map(terms.card_name, shot.cards))} {label(shot.move.start)} → {target}"
    return tr("Fire {start} → {target}", start=label(shot.move.start), target=target)


def _emoji(shot: Shot) -> str:
    if isinstance(shot.move, Strike):
        return terms.CARDS[Card.AIR].emoji
    return terms.CARDS[shot.cards[-1]].emoji if shot.cards else FIRE
