"""The Zombie Master: his coming, his followers, and facing him."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from games.signs import events
from games.signs.cards import Slot, in_slot
from games.signs.position import HEART, SETS, Pawn, Position
from games.signs.tiles import HOMES, TILES, Laid
from games.signs.working_copy import WorkingCopy, vacant

MOST_OFFERED = 3
FAILURE_COST = 2 * HEART


def look_for(work: WorkingCopy, laid: Laid | None) -> None:
    """After a turn's tile. Once no lair is left to come, he is in the last one laid."""
    now = work.now
    if now.master:
        return
    if not any(TILES[kind].lair for kind in now.stack):
        away = [each for each in now.tiles if each.kind not in HOMES]
        _appear(work, ([each for each in away if each.tile.lair] or away)[-1])
    elif laid and laid.tile.lair:
        die = work.dice.roll() if now.rules.master_rolls else None
        if die is None or die == 6:
            _appear(work, laid, die)
        else:
            work.tell(events.FoundNoMaster(work.go.pawn, die))


def summon(work: WorkingCopy) -> None:
    """His card was drawn."""
    work.tell(events.Summoned(work.go.pawn))
    _appear(work, work.now.streets.tile_at[work.pawn.square])
    if work.now.beside_master(work.pawn.square):
        work.tell(events.Shaken(work.go.pawn))
        work.set_pawn(work.pawn, shaken=True)
        work.wound(HEART)


def _appear(work: WorkingCopy, laid: Laid, die: int | None = None) -> None:
    centre, streets = laid.centre, work.now.streets
    work.tell(events.MasterRose(laid.kind, centre, die))
    work.remove(work.now.zombies_on(centre))
    aside = min(streets.ways[centre], key=lambda square: len(work.now.zombies_on(square)))
    for pawn in work.now.pawns:
        if pawn.square == centre:
            work.drive(pawn, aside)
    work.set(master=centre)
    work.spawn(vacant(work.now, streets.squares(laid)))


def raise_followers(work: WorkingCopy) -> None:
    """After each round, on a 6, the zombies round him step outward and new ones rise beside him."""
    master, streets = work.now.master, work.now.streets
    if master is None or work.dice.roll() != 6:
        return
    steps = streets.steps_from([master], 3)
    around = [zombie for zombie in work.now.zombies if steps.get(zombie.square, 3) < 3]
    for zombie in sorted(around, key=lambda zombie: -steps[zombie.square]):
        work.shove(zombie, (to for to in streets.ways[zombie.square] if steps[to] > steps[zombie.square]))
    empty = [square for square in streets.ways[master] if not work.now.zombies_on(square)]
    work.spawn(empty)
    work.tell(events.FollowersRose(die=6, count=len(empty)))


def offerings(position: Position) -> list[tuple[Slot, ...]]:
    """What the pawn may discard as it faces him, from nothing up. Empty if it cannot face him."""
    pawn = position.pawn
    ready = position.beside_master(pawn.square) and not pawn.shaken and "face" not in position.go.done
    if not ready or position.lacks(pawn.team, at_master=True):
        return []
    slots = [slot for slot, count in SETS[pawn.team].items() for _ in range(count)]
    return list(dict.fromkeys(each for size in range(MOST_OFFERED + 1) for each in combinations(slots, size)))


def winning_roll(offering: Sequence[Slot]) -> int:
    """The least that the die must show."""
    return 6 - len(offering)


def winning_chance(offering: Sequence[Slot]) -> float:
    return (7 - winning_roll(offering)) / 6


def offered_by(position: Position, offering: Sequence[Slot]) -> list[tuple[Pawn, str]]:
    """The cards that an offering spends, with their holders. The pawn's own go first."""
    present = [pawn for pawn in (position.pawn, *position.mates) if position.with_master(pawn)]
    return [
        held
        for slot, count in Counter(offering).items()
        for held in [(pawn, card) for pawn in present for card in in_slot(pawn.table, slot)][:count]
    ]


def face(work: WorkingCopy, offering: tuple[Slot, ...]) -> None:
    offered = offered_by(work.now, offering)
    team, die = work.pawn.team, work.dice.roll()
    cards = tuple(card for _, card in offered)
    work.did("face")
    if die >= winning_roll(offering):  # the last board still shows the winning set
        work.tell(events.Prevailed(work.go.pawn, cards, die))
        work.turn.win(work.now.seats_of(team), events.VICTORIES[team]())
        return
    work.tell(events.Failed(work.go.pawn, cards, die))
    for holder, card in offered:
        work.discard(holder, card)
    work.wound(FAILURE_COST)
