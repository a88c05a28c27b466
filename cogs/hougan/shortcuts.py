"""Cards played in the same press as the move that they are for."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.controls import Action, play
from games.hougan import combat, zombies
from games.hougan.house import BRACE_BLOCKS
from games.hougan.moves import Aim, Air, Brace, Combined, Fire, HouganMove, Play, Strike, Volley
from games.hougan.position import Position
from games.hougan.town import span
from games.hougan.turns import rehearsal


class Prelude(NamedTuple):
    """Some cards, perhaps none, and the position once they are played."""

    position: Position
    cards: tuple[Play, ...] = ()

    def allows(self, move: HouganMove) -> bool:
        return not move.objection(self.position, self.position.seat)

    def playing(self, card: Play) -> "Prelude | None":
        """With one more card, if that can be played."""
        return Prelude(card.played(self.position), (*self.cards, card)) if self.allows(card) else None

    def then(self, move: HouganMove) -> Action:
        """One press for the cards and the move."""
        return play(str(Combined(self.cards, move)))


def shots(position: Position) -> Iterator[tuple[Prelude, Fire | Strike]]:
    """Every shot and strike that can be made now, or with a Volley, an Aim or an Air from the hand."""
    now = Prelude(position)
    loaded = now.playing(Volley()) or now
    for prelude in filter(None, (loaded, loaded.playing(Aim()))):
        for fire in Fire.candidates(position, position.seat):
            if prelude.allows(fire) and (prelude is loaded or fire.gains_by_aim(position)):
                yield prelude, fire
    for target in position.horde_at:
        nearest = min(position.own, key=lambda squad: span(squad.zone, target), default=None)
        airborne = (nearest and now.playing(Air(nearest.zone))) or now
        if airborne.allows(Strike(target)):
            yield airborne, Strike(target)


def brace(position: Position) -> Brace | None:
    """For the player's squad that the zombies would attack if the turn ended now, if they could hurt it."""
    attack = zombies.next_attack(zombies.move(position, rehearsal(position)), ())
    if attack is None:
        return None
    horde, squad = attack
    if not combat.bite(horde, squad, position.town).chance(BRACE_BLOCKS * squad.braces + 1):
        return None
    card = Brace(squad.zone)
    return None if card.objection(position, position.seat) else card
