"""Cards played in the same press as the order that they are for."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.controls import Action, play
from games.hougan import zombies
from games.hougan.computer import rehearsal
from games.hougan.moves import written
from games.hougan.moves.cards import Aim, Air, Brace, Play, Volley
from games.hougan.moves.marching import Fire, Order, Strike
from games.hougan.position import Mission
from games.hougan.town import span


class Prelude(NamedTuple):
    """Some cards, perhaps none, and the mission once they are played."""

    mission: Mission
    cards: tuple[Play, ...] = ()

    def playing(self, card: Play) -> "Prelude | None":
        if card.objection(self.mission):
            return None
        return Prelude(card.carry_out(self.mission, rehearsal(self.mission)), (*self.cards, card))

    def then(self, order: Order) -> Action:
        return play(written(*self.cards, order))


def shots(mission: Mission) -> Iterator[tuple[Prelude, Fire | Strike]]:
    """Every shot and strike that can be made now, or with a Volley, an Aim or an Air from the hand."""
    now = Prelude(mission)
    loaded = now.playing(Volley()) or now
    for prelude in filter(None, (loaded, loaded.playing(Aim()))):
        yield from (
            (prelude, fire) for fire in Fire.candidates(mission) if not fire.objection(prelude.mission)
        )
    for target in mission.horde_at:
        nearest = min(mission.own, key=lambda squad: span(squad.zone, target), default=None)
        airborne = (nearest and now.playing(Air(nearest.zone))) or now
        if not Strike(target).objection(airborne.mission):
            yield airborne, Strike(target)


def brace(mission: Mission) -> Brace | None:
    """For the player's squad that the zombies would attack if the turn ended now."""
    attack = zombies.next_attack(zombies.move(mission, rehearsal(mission)), ())
    card = Brace(attack[1].zone) if attack else None
    return card if card and not card.objection(mission) else None
