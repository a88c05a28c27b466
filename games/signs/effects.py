"""Playing a card: what it may be aimed at, and what it does."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from games.grid import Square
from games.signs import fights
from games.signs.cards import CARDS, HIDDEN
from games.signs.deeds import Act, Saw
from games.signs.position import HEART, MOST_LIFE, STEP, Breed, Pawn, Position, Zombie
from games.signs.scene import Scene, vacant, without

Target = Pawn | Square | None  # a tile is named by its centre

SWARM, SWARM_SPREAD = 10, 40  # so many zombies, over so many of the nearest squares
LURE_STEPS = 5


def plays(position: Position) -> list[tuple[str, Target]]:
    """A quest item may be used like any card, but is then spent."""
    if position.go.miss:
        return [(card, None) for card in fights.fight_cards(position)]
    if "card" in position.go.done:
        return []
    held = [card for card in dict.fromkeys((*position.pawn.hand, *position.pawn.items)) if card != HIDDEN]
    return [(card, target) for card in held for target in _targets(position, card)]


def play(scene: Scene, card: str, target: Target) -> None:
    scene.did("card")
    if isinstance(target, Pawn):
        scene.tell(Act.PLAYED, card, other=target.number)
    else:
        scene.tell(Act.PLAYED, card, square=target)
    if CARDS[card].gear:
        scene.set_pawn(scene.pawn, hand=without(scene.pawn.hand, card), table=(*scene.pawn.table, card))
        return
    scene.discard(scene.pawn, card)
    if isinstance(target, Pawn):
        _ON_A_RIVAL[card](scene, target)
    elif target:
        _ON_A_SQUARE[card](scene, target)
    else:
        _UNAIMED[card](scene)
    if scene.go.miss:
        fights.settle(scene)


def take(scene: Scene, rival: Pawn, card: str) -> None:
    """The Magic Key's second half."""
    scene.set_go(peek=None)
    scene.set_pawn(rival, hand=without(rival.hand, card))
    scene.tell(Act.PICKED, other=rival.number)
    if tabled := scene.receive(scene.pawn, card):
        scene.tell(Act.TABLED, *tabled)


def _targets(position: Position, card: str) -> Iterable[Target]:
    pawn, streets = position.pawn, position.streets
    if card == "amulet":
        barred = streets.indoors if "dread" in pawn.curses else ()
        near = (
            each for laid in streets.around(streets.tile_at[pawn.square]) for each in streets.squares(laid)
        )
        return [square for square in near if square != position.master and square not in barred]
    if card == "rocket":
        infested = dict.fromkeys(streets.tile_at[zombie.square] for zombie in position.zombies)
        return [laid.centre for laid in infested if streets.at_edge(laid)]
    if CARDS[card].aim == "tile":
        empty, taken = set(vacant(position, streets.indoors)), {zombie.square for zombie in position.zombies}
        return [
            laid.centre
            for laid in position.tiles
            if not empty.isdisjoint(rooms := streets.rooms(laid))
            and (card == "infest" or not taken.isdisjoint(rooms))
        ]
    if CARDS[card].aim == "rival":
        return [rival for rival in position.rivals if _touches(position, card, rival)]
    return [None] if _does_something(position, card) else []


def _touches(position: Position, card: str, rival: Pawn) -> bool:
    conditions = {
        "key": bool(rival.hand),
        "exile": rival.square in position.streets.indoors,
        "fumble": bool(rival.bullets or _gear(rival)),
        "home": rival.square != position.home(rival.team),
        "shift": bool(position.zombies),
    }
    return conditions.get(card, card not in rival.curses)


def _does_something(position: Position, card: str) -> bool:
    pawn, go, streets = position.pawn, position.go, position.streets
    if places := CARDS[card].places:
        return (
            pawn.square in streets.indoors
            and streets.tile_at[pawn.square].kind in places
            and card not in pawn.table
        )
    if card in ("grenade", "molotov"):
        return bool(_in_the_building(position))
    if card == "dynamite":
        return bool(_next_door(position))
    conditions = {
        "rage": False,
        "streak": not pawn.streak,
        "sprint": bool(go.allowance),
        "dash": bool(go.allowance) and "move" not in go.done,
        "rest": pawn.life < MOST_LIFE and "move" not in go.done,
        "tithe": any(rival.bullets for rival in position.rivals),
    }
    return conditions.get(card, True)


def _gear(pawn: Pawn) -> list[str]:
    return [card for card in pawn.table if CARDS[card].gear]


def _in_the_building(position: Position) -> list[Zombie]:
    building = position.streets.building_at(position.pawn.square)
    rooms = position.streets.rooms(building) if building else []
    return [zombie for zombie in position.zombies if zombie.square in rooms]


def _next_door(position: Position) -> list[Zombie]:
    """The zombies on the three worst squares beside the pawn."""
    packs = map(position.zombies_on, position.streets.ways[position.pawn.square])
    worst = sorted(packs, key=lambda pack: -sum(zombie.toughness for zombie in pack))[:3]
    return [zombie for pack in worst for zombie in pack]


def _blast(scene: Scene, zombies: list[Zombie], dice: tuple[int, ...] = ()) -> None:
    scene.remove(zombies)
    scene.tell(Act.BLASTED, count=len(zombies), dice=dice)


def _grenade(scene: Scene) -> None:
    _blast(scene, _in_the_building(scene.now))
    scene.wound(HEART)


def _dynamite(scene: Scene) -> None:
    if (die := scene.dice.roll()) >= 4:
        _blast(scene, _next_door(scene.now), (die,))
    else:
        scene.tell(Act.BACKFIRED, dice=(die,))
        scene.wound(2 * HEART)


def _tithe(scene: Scene) -> None:
    payers = [rival for rival in scene.now.rivals if rival.bullets]
    for rival in payers:
        scene.add_bullets(rival, -1)
    scene.add_bullets(scene.pawn, len(payers))
    scene.tell(Act.TITHED, count=len(payers))


def _rest(scene: Scene) -> None:
    scene.did("move")
    scene.set_go(strides=0, allowance=0)
    before = scene.pawn.life
    scene.heal(2 * HEART)
    scene.tell(Act.HEALED, count=scene.pawn.life - before)


def _rocket(scene: Scene, centre: Square) -> None:
    squares = scene.now.streets.squares(scene.now.streets.tile_at[centre])
    _blast(scene, [zombie for zombie in scene.now.zombies if zombie.square in squares])


def _infest(scene: Scene, centre: Square, *, double: bool = False) -> None:
    rooms = scene.now.streets.rooms(scene.now.streets.tile_at[centre])
    count = sum(zombie.square in rooms for zombie in scene.now.zombies) if double else len(rooms)
    _rouse(scene, vacant(scene.now, rooms)[:count])


def _rouse(scene: Scene, squares: Sequence[Square], breed: Breed | None = None) -> None:
    before = len(scene.now.zombies)
    scene.spawn(squares, breed)
    scene.tell(Act.ROUSED, *(zombie.breed for zombie in scene.now.zombies[before:]))


def _curse(card: str, scene: Scene, rival: Pawn) -> None:
    scene.set_pawn(rival, curses=(*rival.curses, card))


def _key(scene: Scene, rival: Pawn) -> None:
    scene.set_go(peek=rival.number)
    scene.turn.tell(Saw(rival.number, rival.hand, seen_by=(scene.pawn.seat,)))


def _round(position: Position, pawn: Pawn) -> list[Square]:
    """Every square but the Master's, nearest to the pawn first."""
    return [square for square in position.streets.steps_from([pawn.square]) if square != position.master]


def _outdoors(position: Position, pawn: Pawn) -> list[Square]:
    indoors = position.streets.indoors
    return [square for square in _round(position, pawn) if square not in indoors]


def _fumble(scene: Scene, rival: Pawn) -> None:
    if gear := _gear(rival):
        scene.tell(Act.LOST, gear[0], by=rival)
        scene.discard(rival, gear[0], gear=True)
    else:
        scene.tell(Act.LOST, *["bullet"] * min(2, rival.bullets), by=rival)
        scene.add_bullets(rival, -2)


def _lure(scene: Scene, rival: Pawn) -> None:
    now = scene.now
    steps = now.streets.steps_from([now.master or now.home(rival.team)])
    near = [square for square in now.streets.steps_from([rival.square], LURE_STEPS) if square != now.master]
    scene.drive(rival, (max if now.master else min)(near, key=steps.__getitem__))


def _swarm(scene: Scene, rival: Pawn) -> None:
    near = vacant(scene.now, _outdoors(scene.now, rival))[:SWARM_SPREAD]
    _rouse(scene, scene.dice.shuffled(near)[:SWARM])


def _shift(scene: Scene, rival: Pawn) -> None:
    steps = scene.now.streets.steps_from([scene.pawn.square])
    nearest = sorted(scene.now.zombies, key=lambda zombie: steps[zombie.square])[:2]
    sent = [zombie for zombie in nearest if scene.shove(zombie, vacant(scene.now, _round(scene.now, rival)))]
    scene.tell(Act.SENT, *(zombie.breed for zombie in sent))


_UNAIMED: dict[str, Callable[[Scene], None]] = {
    "chainsaw": lambda scene: scene.set_go(boosts=("chainsaw",)),
    "grenade": _grenade,
    "molotov": lambda scene: scene.set_go(ablaze=scene.now.streets.tile_at[scene.pawn.square].cell),
    "dynamite": _dynamite,
    "tithe": _tithe,
    "sprint": lambda scene: scene.set_go(strides=scene.go.strides + scene.go.allowance),
    "rage": lambda scene: scene.set_go(boosts=("rage",)),
    "streak": lambda scene: scene.set_pawn(scene.pawn, streak=3),
    "dash": lambda scene: scene.set_go(strides=10 * STEP),
    "rest": _rest,
    "ammo": lambda scene: scene.add_bullets(scene.pawn, 3),
    "marbles": lambda scene: scene.set(stillness=len(scene.now.pawns)),
    "truce": lambda scene: scene.set(truce=len(scene.now.pawns)),
}
_ON_A_SQUARE: dict[str, Callable[[Scene, Square], None]] = {
    "rocket": _rocket,
    "amulet": lambda scene, square: scene.put(scene.pawn, square),
    "infest": _infest,
    "breed": partial(_infest, double=True),
}
_ON_A_RIVAL: dict[str, Callable[[Scene, Pawn], None]] = {
    **{card: partial(_curse, card) for card in ("palsy", "freeze", "limp", "dread")},
    "key": _key,
    "exile": lambda scene, rival: scene.drive(rival, _outdoors(scene.now, rival)[0]),
    "hounds": lambda scene, rival: _rouse(scene, vacant(scene.now, _round(scene.now, rival))[:2], "dog"),
    "fumble": _fumble,
    "lure": _lure,
    "home": lambda scene, rival: scene.drive(rival, scene.now.home(rival.team)),
    "swarm": _swarm,
    "shift": _shift,
}
