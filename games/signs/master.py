"""The Zombie Master: his coming, his followers, and facing him."""

from collections import Counter
from itertools import combinations

from games.signs.cards import Slot, in_slot
from games.signs.deeds import Act
from games.signs.position import HEART, SETS, Position
from games.signs.scene import Scene, vacant
from games.signs.tiles import HOMES, TILES, Laid

MOST_OFFERED = 3
VICTORIES = ("SWAT destroyed the Zombie Master", "the Zombie Master accepted the Cultists' gifts")


def look_for(scene: Scene, laid: Laid | None) -> None:
    """After a turn's tile. Once no lair is left to come, he is in the last one laid."""
    now = scene.now
    if now.master:
        return
    if not any(TILES[kind].lair for kind in now.stack):
        away = [each for each in now.tiles if each.kind not in HOMES]
        _appear(scene, ([each for each in away if each.tile.lair] or away)[-1])
    elif laid and laid.tile.lair:
        dice = (scene.dice.roll(),) if now.rules.master_rolls else ()
        if dice in ((), (6,)):
            _appear(scene, laid, dice)
        else:
            scene.tell(Act.NO_MASTER, dice=dice)


def summon(scene: Scene) -> None:
    """His card was drawn."""
    scene.tell(Act.SUMMONED)
    _appear(scene, scene.now.streets.tile_at[scene.pawn.square])
    if scene.now.beside_master(scene.pawn.square):
        scene.tell(Act.SHAKEN)
        scene.set_pawn(scene.pawn, shaken=True)
        scene.wound(HEART)


def _appear(scene: Scene, laid: Laid, dice: tuple[int, ...] = ()) -> None:
    centre, streets = laid.centre, scene.now.streets
    scene.tell(Act.MASTER, tile=laid.kind, square=centre, dice=dice)
    scene.remove(scene.now.zombies_on(centre))
    aside = min(streets.ways[centre], key=lambda square: len(scene.now.zombies_on(square)))
    for pawn in scene.now.pawns:
        if pawn.square == centre:
            scene.drive(pawn, aside)
    scene.set(master=centre)
    scene.spawn(vacant(scene.now, streets.squares(laid)))


def raise_followers(scene: Scene) -> None:
    """After each round, on a 6, the zombies round him step outward and new ones rise beside him."""
    master, streets = scene.now.master, scene.now.streets
    if master is None or scene.dice.roll() != 6:
        return
    steps = streets.steps_from([master], 3)
    around = [zombie for zombie in scene.now.zombies if steps.get(zombie.square, 3) < 3]
    for zombie in sorted(around, key=lambda zombie: -steps[zombie.square]):
        scene.shove(zombie, (to for to in streets.ways[zombie.square] if steps[to] > steps[zombie.square]))
    empty = [square for square in streets.ways[master] if not scene.now.zombies_on(square)]
    scene.spawn(empty)
    scene.tell(Act.FOLLOWERS, dice=(6,), count=len(empty))


def offerings(position: Position) -> list[tuple[Slot, ...]]:
    """What the pawn may discard as it faces him, from nothing up. Empty if it cannot face him."""
    pawn = position.pawn
    ready = position.beside_master(pawn.square) and not pawn.shaken and "face" not in position.go.done
    if not ready or position.lacks(pawn.team, at_master=True):
        return []
    slots = [slot for slot, count in SETS[pawn.team].items() for _ in range(count)]
    return list(dict.fromkeys(each for size in range(MOST_OFFERED + 1) for each in combinations(slots, size)))


def face(scene: Scene, offering: tuple[Slot, ...]) -> None:
    present = [pawn for pawn in (scene.pawn, *scene.now.mates) if scene.now.with_master(pawn)]
    offered = [
        held
        for slot, count in Counter(offering).items()
        for held in [(pawn, card) for pawn in present for card in in_slot(pawn.table, slot)][:count]
    ]
    team, die = scene.pawn.team, scene.dice.roll()
    won = die + len(offered) >= 6
    scene.did("face")
    scene.tell(
        Act.PREVAILED if won else Act.FAILED, *(card for _, card in offered), dice=(die,), bonus=len(offered)
    )
    if won:  # the last board still shows the winning set
        scene.turn.win(scene.now.seats_of(team), VICTORIES[team])
        return
    for holder, card in offered:
        scene.discard(holder, card)
    scene.wound(2 * HEART)
