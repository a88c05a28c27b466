"""The fight in Zombiemania: figures that cannot move, and one close attack a turn."""

from collections.abc import Callable
from typing import NamedTuple

from games.dials import Attack, Click, Monster, aim, backfires
from games.events import Event, event
from games.grid import Grid, Square
from games.roster import ZOMBIES

HELD, SHAKEN = 2, 1  # it loses its next turn; then, for one more, it cannot be held again


class Fighter(NamedTuple):
    seat: int
    key: str
    square: Square
    wounds: int = 0
    kills: int = 0
    hold: int = 0

    @property
    def zombie(self) -> Monster:
        return ZOMBIES[self.key]

    @property
    def health(self) -> int:
        return len(self.zombie.dial) - self.wounds

    @property
    def click(self) -> Click:
        return self.zombie.dial[self.wounds]


@event("zombiemania.struck")
class Struck(Event):
    undoable = False
    attacker: Fighter  # both as they stood before the blow
    target: Fighter
    attack: Attack
    dice: tuple[int, int]

    @property
    def holds(self) -> bool:
        return self.attack.holds and self.attack.hits(self.dice) and not self.target.hold


@event("zombiemania.rotted")
class Rotted(Event):
    fighter: Fighter


@event("zombiemania.fell")
class Fell(Event):
    fighter: Fighter


@event("zombiemania.idled")
class Idled(Event):
    seat: int


@event("zombiemania.closed")
class Closed(Event):
    pass


Tell = Callable[[Event], None]


class Brawl(NamedTuple):
    fighters: tuple[Fighter, ...]
    mover: int = 0

    @property
    def standing(self) -> set[int]:
        return {fighter.seat for fighter in self.fighters}

    def attacks(self) -> dict[tuple[Fighter, Fighter], Attack]:
        """What the mover can do, by attacker and target."""
        return {
            (mine, theirs): aim(mine.click, theirs.click, kills=mine.kills, target_kills=theirs.kills)
            for mine in self.fighters
            if mine.seat == self.mover and mine.hold != HELD and mine.click.attack is not None
            for theirs in self.fighters
            if _touch(mine, theirs) and theirs.click.defense is not None
        }

    def after(self, blow: Struck, tell: Tell) -> "Brawl":
        """The blow, the rest of that turn, and any turns in which a side has to pass."""
        tell(blow)
        attacker, target = blow.attacker, blow.target
        hurt = target._replace(
            wounds=target.wounds + blow.attack.dealt(blow.dice), hold=HELD if blow.holds else target.hold
        )
        spent = attacker._replace(
            wounds=attacker.wounds + 1 if backfires(blow.dice) else attacker.wounds,
            kills=attacker.kills + 1 if hurt.health <= 0 else attacker.kills,
        )
        changed = {attacker: spent, target: hurt}
        brawl = self._keeping([changed.get(fighter, fighter) for fighter in self.fighters], tell)._ended(tell)
        while len(brawl.standing) == 2 and not brawl.attacks():
            tell(Idled(brawl.mover))
            brawl = brawl._ended(tell)
        return brawl

    def _ended(self, tell: Tell) -> "Brawl":
        """The mover's hourglass phase; then the gap closes if no enemies touch."""
        fighters = list(self.fighters)
        for index, fighter in enumerate(fighters):
            if fighter.seat == self.mover and (fighter.hold or fighter.click.hourglass):
                wounds = fighter.wounds
                if fighter.click.hourglass:
                    tell(Rotted(fighter))
                    wounds += 1
                fighters[index] = fighter._replace(wounds=wounds, hold=max(0, fighter.hold - 1))
        brawl = self._keeping(fighters, tell)
        left = brawl.fighters
        if len(brawl.standing) == 2 and not any(_touch(one, other) for one in left for other in left):
            tell(Closed())
            used = sorted({fighter.square.column for fighter in left})
            left = tuple(f._replace(square=Square(used.index(f.square.column), f.square.row)) for f in left)
        return Brawl(left, 1 - self.mover)

    def _keeping(self, fighters: list[Fighter], tell: Tell) -> "Brawl":
        for fighter in fighters:
            if fighter.health <= 0:
                tell(Fell(fighter))
        return Brawl(tuple(fighter for fighter in fighters if fighter.health > 0), self.mover)


def usual_damage(attack: Attack) -> int:
    """What a hit deals, short of a double 6."""
    return max(0, attack.damage - attack.soak)


def arena(team_size: int) -> Grid:
    return Grid(team_size, 2)


def place(seat: int, column: int) -> Square:
    """The teams interlock, with seat 0 on the top left."""
    return Square(column, (column + seat + 1) % 2)


def _touch(one: Fighter, other: Fighter) -> bool:
    return one.seat != other.seat and abs(one.square.column - other.square.column) <= 1
