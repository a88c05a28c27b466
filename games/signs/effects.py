"""Playing a card: what it may be aimed at, and what it does."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from games.grid import Square
from games.signs import events, fights
from games.signs.cards import CARDS, HIDDEN, in_slot
from games.signs.position import HEART, MOST_LIFE, STEP, Breed, Pawn, Position, Zombie
from games.signs.routes import ducts, reach
from games.signs.working_copy import WorkingCopy, vacant, without

Target = Pawn | Square | None  # a tile is named by its centre

SWARM, SWARM_SPREAD = 10, 40  # so many zombies, over so many of the nearest squares
LURE_STEPS = 5
CURSES = ("palsy", "freeze", "limp", "dread")  # they bind a rival on its next turn


def plays(position: Position) -> list[tuple[str, Target]]:
    """A quest item may be used like any card, but is then spent."""
    if position.go.miss:
        return [(card, None) for card in fights.fight_cards(position)]
    if "card" in position.go.done:
        return []
    held = [card for card in dict.fromkeys((*position.pawn.hand, *position.pawn.items)) if card != HIDDEN]
    aimed = [(card, target) for card in held for target in _targets(position, card)]
    return [each for each in aimed if not (position.spares_waste and _is_wasted(position, *each))]


def play(work: WorkingCopy, card: str, target: Target) -> None:
    work.did("card")
    if isinstance(target, Pawn):
        work.tell(events.Played(work.go.pawn, card, rival=target.number))
    else:
        work.tell(events.Played(work.go.pawn, card, square=target))
    if CARDS[card].gear:
        work.set_pawn(work.pawn, hand=without(work.pawn.hand, card), table=(*work.pawn.table, card))
        return
    work.discard(work.pawn, card)
    if isinstance(target, Pawn):
        _ON_A_RIVAL[card](work, target)
    elif target:
        _ON_A_SQUARE[card](work, target)
    else:
        _UNAIMED[card](work)
    if work.go.miss:
        fights.settle(work)


def take(work: WorkingCopy, rival: Pawn, card: str) -> None:
    """The Magic Key's second half."""
    work.set_go(peek=None)
    work.set_pawn(rival, hand=without(rival.hand, card))
    work.tell(events.TookCard(work.go.pawn, rival.number))
    if tabled := work.receive(work.pawn, card):
        work.tell(events.Tabled(work.go.pawn, tuple(tabled)))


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


def _is_wasted(position: Position, card: str, target: Target) -> bool:
    """Whether a card that has a target would still change nothing."""
    if isinstance(target, Pawn):
        return _passes_by(position, card, target)
    if card == "molotov":
        rooms = position.streets.rooms(position.streets.tile_at[position.pawn.square])
        return _fights_in_reach(position).isdisjoint(rooms)
    return card == "chainsaw" and not _fights_in_reach(position)


def _passes_by(position: Position, card: str, rival: Pawn) -> bool:
    if card == "lure":
        return _lured_to(position, rival) == rival.square
    if card not in CURSES:
        return False
    if position.round == position.rules.last_round and rival.number < position.go.pawn:
        return True
    if card == "palsy":
        return position.truce > (rival.number - position.go.pawn) % len(position.pawns)
    may_jump = card == "dread" and bool(in_slot(rival.table, "magic"))  # with an Amulet
    return "freeze" in rival.curses and not may_jump


def _fights_in_reach(position: Position) -> set[Square]:
    """The squares on which the pawn could still fight this turn."""
    if position.truce:
        return set()
    near = {position.pawn.square, *reach(position), *ducts(position)}
    return near & {zombie.square for zombie in position.zombies}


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


def _blast(work: WorkingCopy, zombies: list[Zombie], die: int | None = None) -> None:
    work.remove(zombies)
    work.tell(events.Blasted(work.go.pawn, len(zombies), die))


def _grenade(work: WorkingCopy) -> None:
    _blast(work, _in_the_building(work.now))
    work.wound(HEART)


def _dynamite(work: WorkingCopy) -> None:
    if (die := work.dice.roll()) >= 4:
        _blast(work, _next_door(work.now), die)
    else:
        work.tell(events.Backfired(work.go.pawn, die))
        work.wound(2 * HEART)


def _tithe(work: WorkingCopy) -> None:
    payers = [rival for rival in work.now.rivals if rival.bullets]
    for rival in payers:
        work.add_bullets(rival, -1)
    work.add_bullets(work.pawn, len(payers))
    work.tell(events.Tithed(work.go.pawn, len(payers)))


def _rest(work: WorkingCopy) -> None:
    work.did("move")
    work.set_go(strides=0, allowance=0)
    before = work.pawn.life
    work.heal(2 * HEART)
    work.tell(events.Healed(work.go.pawn, work.pawn.life - before))


def _rocket(work: WorkingCopy, centre: Square) -> None:
    squares = work.now.streets.squares(work.now.streets.tile_at[centre])
    _blast(work, [zombie for zombie in work.now.zombies if zombie.square in squares])


def _infest(work: WorkingCopy, centre: Square, *, double: bool = False) -> None:
    rooms = work.now.streets.rooms(work.now.streets.tile_at[centre])
    count = sum(zombie.square in rooms for zombie in work.now.zombies) if double else len(rooms)
    _rouse(work, vacant(work.now, rooms)[:count])


def _rouse(work: WorkingCopy, squares: Sequence[Square], breed: Breed | None = None) -> None:
    before = len(work.now.zombies)
    work.spawn(squares, breed)
    work.tell(events.Roused(work.go.pawn, tuple(zombie.breed for zombie in work.now.zombies[before:])))


def _curse(card: str, work: WorkingCopy, rival: Pawn) -> None:
    work.set_pawn(rival, curses=(*rival.curses, card))


def _key(work: WorkingCopy, rival: Pawn) -> None:
    work.set_go(peek=rival.number)
    work.turn.tell(events.Saw(rival.number, rival.hand, seen_by=(work.pawn.seat,)))


def _nearest(position: Position, pawn: Pawn) -> list[Square]:
    """Every square but the Master's, nearest to the pawn first."""
    return [square for square in position.streets.steps_from([pawn.square]) if square != position.master]


def _outdoors(position: Position, pawn: Pawn) -> list[Square]:
    indoors = position.streets.indoors
    return [square for square in _nearest(position, pawn) if square not in indoors]


def _fumble(work: WorkingCopy, rival: Pawn) -> None:
    if gear := _gear(rival):
        work.tell(events.Lost(rival.number, (gear[0],)))
        work.discard(rival, gear[0], gear=True)
    else:
        work.tell(events.Lost(rival.number, ("bullet",) * min(2, rival.bullets)))
        work.add_bullets(rival, -2)


def _lured_to(now: Position, rival: Pawn) -> Square:
    steps = now.streets.steps_from([now.master or now.home(rival.team)])
    near = [square for square in now.streets.steps_from([rival.square], LURE_STEPS) if square != now.master]
    near.sort(key=steps.__getitem__, reverse=now.master is not None)
    return near[0]


def _swarm(work: WorkingCopy, rival: Pawn) -> None:
    near = vacant(work.now, _outdoors(work.now, rival))[:SWARM_SPREAD]
    _rouse(work, work.dice.shuffled(near)[:SWARM])


def _shift(work: WorkingCopy, rival: Pawn) -> None:
    steps = work.now.streets.steps_from([work.pawn.square])
    nearest = sorted(work.now.zombies, key=lambda zombie: steps[zombie.square])[:2]
    sent = [zombie for zombie in nearest if work.shove(zombie, vacant(work.now, _nearest(work.now, rival)))]
    work.tell(events.Sent(work.go.pawn, tuple(zombie.breed for zombie in sent)))


_UNAIMED: dict[str, Callable[[WorkingCopy], None]] = {
    "chainsaw": lambda work: work.set_go(boosts=("chainsaw",)),
    "grenade": _grenade,
    "molotov": lambda work: work.set_go(ablaze=work.now.streets.tile_at[work.pawn.square].cell),
    "dynamite": _dynamite,
    "tithe": _tithe,
    "sprint": lambda work: work.set_go(strides=work.go.strides + work.go.allowance),
    "rage": lambda work: work.set_go(boosts=("rage",)),
    "streak": lambda work: work.set_pawn(work.pawn, streak=3),
    "dash": lambda work: work.set_go(strides=10 * STEP),
    "rest": _rest,
    "ammo": lambda work: work.add_bullets(work.pawn, 3),
    "marbles": lambda work: work.set(stillness=len(work.now.pawns)),
    "truce": lambda work: work.set(truce=len(work.now.pawns)),
}
_ON_A_SQUARE: dict[str, Callable[[WorkingCopy, Square], None]] = {
    "rocket": _rocket,
    "amulet": lambda work, square: work.put(work.pawn, square),
    "infest": _infest,
    "breed": partial(_infest, double=True),
}
_ON_A_RIVAL: dict[str, Callable[[WorkingCopy, Pawn], None]] = {
    **{card: partial(_curse, card) for card in CURSES},
    "key": _key,
    "exile": lambda work, rival: work.drive(rival, _outdoors(work.now, rival)[0]),
    "hounds": lambda work, rival: _rouse(work, vacant(work.now, _nearest(work.now, rival))[:2], "dog"),
    "fumble": _fumble,
    "lure": lambda work, rival: work.drive(rival, _lured_to(work.now, rival)),
    "home": lambda work, rival: work.drive(rival, work.now.home(rival.team)),
    "swarm": _swarm,
    "shift": _shift,
}
