"""The zombies' phase: Move, Spawn, Combat, Second Move."""

from collections.abc import Container, Iterable
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from games.grid import Square
from games.hougan import combat
from games.hougan.events import Bit, Emerged, Overran, Refilled, Shambled, Spawned, Stirred, Turned
from games.hougan.house import BRACE_BLOCKS, CARDS_A_FIGHT, without
from games.hougan.position import Horde, Position, Squad, Trail
from games.hougan.town import zone_order
from games.turn import Turn

GUARDS = 4
SPAWNS = {1: (2, 0), 2: (2, 0), 3: (2, 1), 4: (2, 1), 5: (2, 1), 6: (2, 2)}  # Regulars and Ubers, by d6

Path = tuple[Square, ...]


class _Prey(NamedTuple):
    """A squad, as a horde sees it."""

    steps: int
    size: int
    zone: Square


def phase(position: Position, lair: Square, turn: Turn) -> Position:
    """Each lair has a phase. Once the lair is cleared, its phase still moves and attacks."""
    turn.tell(Stirred(position.town.name(lair) if len(position.town.lairs) > 1 else ""))
    position = move(position, turn)
    if lair in position.cleared:
        return attack(position, turn)
    position, spawned = spawn(position, lair, turn)
    position = attack(position, turn)
    return second_move(position, spawned, turn) if position.squads else position


def move(position: Position, turn: Turn) -> Position:
    """The nearest horde that is not yet beside a squad, and has somewhere to go."""
    roaming = [horde for horde in position.hordes if horde.zone not in position.town.lairs]
    hunts = [(horde, _nearest(position, horde.zone)) for horde in roaming]
    for horde, prey in sorted(hunts, key=lambda hunt: (hunt[1].steps, hunt[1].size)):
        if prey.steps <= 1:
            continue
        if paths := _paths(position, horde, prey.zone, _closer(position, horde.zone, prey.zone)):
            going, staying = horde.parted(position.room_for_zombies(paths[0][-1]))
            turn.tell(Shambled(going, paths[0][-1]))
            return _walk(position.with_horde(staying), going, paths[0], turn)
    return position


def spawn(position: Position, lair: Square, turn: Turn) -> tuple[Position, Horde]:
    """The new zombies stay off the map until their second move, so they neither guard nor attack."""
    guards = position.horde_at.get(lair)
    if position.relentless and guards and guards.ubers < GUARDS:
        turn.tell(Refilled(GUARDS - guards.ubers))
        position = position.with_horde(Horde(lair, ubers=GUARDS))
    die = turn.dice.roll()
    spawned = Horde(lair, *SPAWNS[die])
    turn.tell(Spawned(die, spawned))
    return position, spawned


def next_attack(position: Position, spent: Container[Square]) -> tuple[Horde, Squad] | None:
    """The largest horde beside a squad, and the smallest squad beside that."""
    pairs = [
        (horde, position.squad_at[zone])
        for horde in position.hordes
        for zone in position.town.beside[horde.zone]
        if zone in position.squad_at and horde.zone not in spent
    ]
    return min(pairs, key=lambda pair: (-pair[0].size, pair[1].size), default=None)


def attack(position: Position, turn: Turn) -> Position:
    """However many phases follow a player's turn, each horde attacks in only one of them."""
    spent = [event.start for event in turn.events if isinstance(event, Bit)]
    if not (pair := next_attack(position, spent)):
        return position
    horde, squad = pair
    player = position.players[squad.seat]
    roll = combat.bite(horde, squad, position.town).roll(turn.dice)
    braces = min(squad.braces, CARDS_A_FIGHT, ceil(roll.unblocked / BRACE_BLOCKS))
    hits = max(0, roll.unblocked - braces * BRACE_BLOCKS)
    tanks = min(squad.tanks, hits)
    bitten = "".join(sorted(squad.units, key=player.casualties.index)[: hits - tanks])
    turn.tell(Bit(horde.zone, squad, roll, braces, tanks, bitten))
    rest = Squad(
        squad.zone, squad.seat, without(squad.units, bitten), squad.tanks - tanks, squad.braces - braces
    )
    position = position.with_squad(rest).with_player(squad.seat, bitten=player.bitten + len(bitten))
    position = position.with_trail(Trail("bite", (horde.zone, squad.zone), len(bitten)))
    return _turn_the_bitten(position, len(bitten), squad.zone, horde.zone, turn)


def second_move(position: Position, spawned: Horde, turn: Turn) -> Position:
    """New zombies must leave their lair, by any open side. Those that find no room are not placed."""
    prey = _nearest(position, spawned.zone).zone
    exits = [zone for zone in position.town.beside[spawned.zone] if zone not in position.squad_at]
    placed, told = [], len(turn.events)
    while spawned.size and (paths := _paths(position, spawned, prey, exits)):
        going, spawned = spawned.parted(position.room_for_zombies(paths[0][-1]))
        position = _walk(position, going, paths[0], turn)
        placed.append(replace(going, zone=paths[0][-1]))
    turn.events.insert(told, Emerged(tuple(placed), spawned.size))  # before any point that they took
    return position


def _nearest(position: Position, zone: Square) -> _Prey:
    """The closest squad. Ties go to the smaller squad, then by zone order."""
    steps = position.town.steps[zone]
    prey = min(position.squads, key=lambda squad: (steps[squad.zone], squad.size))
    return _Prey(steps[prey.zone], prey.size, prey.zone)


def _closer(position: Position, zone: Square, prey: Square) -> list[Square]:
    steps = position.town.steps[prey]
    return [
        to for to in position.town.beside[zone] if steps[to] < steps[zone] and to not in position.town.lairs
    ]


def _paths(position: Position, horde: Horde, prey: Square, first_steps: Iterable[Square]) -> list[Path]:
    """The moves that end where there is room: nearest the prey first, then those that keep it together."""
    paths: list[Path] = []
    for first in first_steps:
        paths.append((horde.zone, first))
        if not any(zone in position.squad_at for zone in position.town.beside[first]):
            paths += [(horde.zone, first, second) for second in _closer(position, first, prey)]

    def rank(path: Path) -> tuple[int, bool, tuple[int, int]]:
        end = path[-1]
        return position.town.steps[prey][end], position.room_for_zombies(end) < horde.size, zone_order(end)

    return sorted((path for path in paths if position.room_for_zombies(path[-1])), key=rank)


def _walk(position: Position, horde: Horde, path: Path, turn: Turn) -> Position:
    for zone in path[1:-1]:
        position = _overrun(position, zone, turn)
    return _join(position, replace(horde, zone=path[-1]), turn).with_trail(Trail("shamble", path))


def _join(position: Position, horde: Horde, turn: Turn) -> Position:
    there = position.horde_at.get(horde.zone, Horde(horde.zone))
    merged = Horde(horde.zone, there.regulars + horde.regulars, there.ubers + horde.ubers)
    return _overrun(position.with_horde(merged), horde.zone, turn)


def _overrun(position: Position, zone: Square, turn: Turn) -> Position:
    if (seat := position.holder(zone)) is None:
        return position
    turn.tell(Overran(position.town.name(zone), seat))
    return position.with_player(
        seat, points=tuple(held for held in position.players[seat].points if held != zone)
    )


def _turn_the_bitten(position: Position, count: int, where: Square, attacker: Square, turn: Turn) -> Position:
    """They join the attacker, else the nearest horde with room, else start one. Guards take nobody in."""
    steps, hordes = position.town.steps[where], position.horde_at
    for zone in sorted(position.town.beside, key=lambda at: (at != attacker, at not in hordes, steps[at])):
        if joining := min(count, position.room_for_zombies(zone)):
            turn.tell(Turned(Horde(zone, joining)))
            position = _join(position, Horde(zone, joining), turn)
            count -= joining
    return position
