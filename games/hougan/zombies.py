"""The zombies' phase: Move, Spawn, Combat, Second Move."""

from collections.abc import Container, Iterable
from dataclasses import replace

from games.grid import Square
from games.hougan import combat
from games.hougan.events import Bit, Captured, Emerged, Refilled, Shambled, Spawned, Stirred, Turned
from games.hougan.house import BRACE_BLOCKS, CARDS_A_FIGHT, without
from games.hougan.position import Horde, Mission, Squad, Trail
from games.hougan.town import zone_order
from games.turn import Turn

GUARDS = 4
SPAWNS = {1: (2, 0), 2: (2, 0), 3: (2, 1), 4: (2, 1), 5: (2, 1), 6: (2, 2)}  # Regulars and Ubers, by d6

Path = tuple[Square, ...]


def phase(mission: Mission, lair: Square, turn: Turn) -> Mission:
    """Each lair has a phase. Once the lair is cleared, its phase still moves and attacks."""
    turn.tell(Stirred(mission.town.name(lair) if len(mission.town.lairs) > 1 else ""))
    mission = move(mission, turn)
    if lair in mission.cleared:
        return attack(mission, turn)
    mission, spawned = spawn(mission, lair, turn)
    mission = attack(mission, turn)
    return second_move(mission, spawned, turn) if mission.squads else mission


def move(mission: Mission, turn: Turn) -> Mission:
    """The nearest horde that is not yet beside a squad, and has somewhere to go."""
    roaming = [horde for horde in mission.hordes if horde.zone not in mission.town.lairs]
    for horde in sorted(roaming, key=lambda horde: _nearest(mission, horde.zone)[:2]):
        steps, _, prey = _nearest(mission, horde.zone)
        if steps > 1 and (paths := _paths(mission, horde, prey, _closer(mission, horde.zone, prey))):
            going, staying = horde.parted(mission.room_for_zombies(paths[0][-1]))
            turn.tell(Shambled(going, paths[0][-1]))
            return _walk(mission.with_horde(staying), going, paths[0], turn)
    return mission


def spawn(mission: Mission, lair: Square, turn: Turn) -> tuple[Mission, Horde]:
    """The new zombies stay off the map until their second move, so they neither guard nor attack."""
    guards = mission.horde_at.get(lair)
    if mission.relentless and guards and guards.ubers < GUARDS:
        turn.tell(Refilled(GUARDS - guards.ubers))
        mission = mission.with_horde(Horde(lair, ubers=GUARDS))
    die = turn.dice.roll()
    spawned = Horde(lair, *SPAWNS[die])
    turn.tell(Spawned(die, spawned))
    return mission, spawned


def next_attack(mission: Mission, spent: Container[Square]) -> tuple[Horde, Squad] | None:
    """The largest horde beside a squad, and the smallest squad beside that."""
    pairs = [
        (horde, mission.squad_at[zone])
        for horde in mission.hordes
        for zone in mission.town.beside[horde.zone]
        if zone in mission.squad_at and horde.zone not in spent
    ]
    return min(pairs, key=lambda pair: (-pair[0].size, pair[1].size), default=None)


def attack(mission: Mission, turn: Turn) -> Mission:
    """However many phases follow a player's turn, each horde attacks in only one of them."""
    spent = [event.start for event in turn.events if isinstance(event, Bit)]
    if not (pair := next_attack(mission, spent)):
        return mission
    horde, squad = pair
    player = mission.players[squad.seat]
    roll = combat.bite(horde, squad, mission.town).roll(turn.dice)
    braces = min(squad.braces, CARDS_A_FIGHT, -(-roll.unblocked // BRACE_BLOCKS))
    hits = max(0, roll.unblocked - braces * BRACE_BLOCKS)
    tanks = min(squad.tanks, hits)
    bitten = "".join(sorted(squad.units, key=player.casualties.index)[: hits - tanks])
    turn.tell(Bit(horde.zone, squad, roll, braces, tanks, bitten))
    rest = Squad(
        squad.zone, squad.seat, without(squad.units, bitten), squad.tanks - tanks, squad.braces - braces
    )
    mission = mission.with_squad(rest).with_player(squad.seat, bitten=player.bitten + len(bitten))
    mission = mission.with_trail(Trail("bite", (horde.zone, squad.zone), len(bitten)))
    return _turn_the_bitten(mission, len(bitten), squad.zone, horde.zone, turn)


def second_move(mission: Mission, spawned: Horde, turn: Turn) -> Mission:
    """New zombies must leave their lair, by any open side. Those that find no room are not placed."""
    prey = _nearest(mission, spawned.zone)[2]
    exits = [zone for zone in mission.town.beside[spawned.zone] if zone not in mission.squad_at]
    placed, told = [], len(turn.events)
    while spawned.size and (paths := _paths(mission, spawned, prey, exits)):
        going, spawned = spawned.parted(mission.room_for_zombies(paths[0][-1]))
        mission = _walk(mission, going, paths[0], turn)
        placed.append(replace(going, zone=paths[0][-1]))
    turn.events.insert(told, Emerged(tuple(placed), spawned.size))  # before any point that they took
    return mission


def _nearest(mission: Mission, zone: Square) -> tuple[int, int, Square]:
    """The closest squad's distance, size and zone. Ties go to the smaller squad, then by zone order."""
    steps = mission.town.steps[zone]
    prey = min(mission.squads, key=lambda squad: (steps[squad.zone], squad.size))
    return steps[prey.zone], prey.size, prey.zone


def _closer(mission: Mission, zone: Square, prey: Square) -> list[Square]:
    steps = mission.town.steps[prey]
    return [
        to for to in mission.town.beside[zone] if steps[to] < steps[zone] and to not in mission.town.lairs
    ]


def _paths(mission: Mission, horde: Horde, prey: Square, first_steps: Iterable[Square]) -> list[Path]:
    """The moves that end where there is room: nearest the prey first, then those that keep it together."""
    paths: list[Path] = []
    for first in first_steps:
        paths.append((horde.zone, first))
        if not any(zone in mission.squad_at for zone in mission.town.beside[first]):
            paths += [(horde.zone, first, second) for second in _closer(mission, first, prey)]

    def rank(path: Path) -> tuple[int, bool, tuple[int, int]]:
        end = path[-1]
        return mission.town.steps[prey][end], mission.room_for_zombies(end) < horde.size, zone_order(end)

    return sorted((path for path in paths if mission.room_for_zombies(path[-1])), key=rank)


def _walk(mission: Mission, horde: Horde, path: Path, turn: Turn) -> Mission:
    for zone in path[1:-1]:
        mission = _overrun(mission, zone, turn)
    return _join(mission, replace(horde, zone=path[-1]), turn).with_trail(Trail("shamble", path))


def _join(mission: Mission, horde: Horde, turn: Turn) -> Mission:
    there = mission.horde_at.get(horde.zone, Horde(horde.zone))
    merged = Horde(horde.zone, there.regulars + horde.regulars, there.ubers + horde.ubers)
    return _overrun(mission.with_horde(merged), horde.zone, turn)


def _overrun(mission: Mission, zone: Square, turn: Turn) -> Mission:
    if (seat := mission.holder(zone)) is None:
        return mission
    turn.tell(Captured(None, mission.town.name(zone)))
    return mission.with_player(
        seat, points=tuple(held for held in mission.players[seat].points if held != zone)
    )


def _turn_the_bitten(mission: Mission, count: int, where: Square, attacker: Square, turn: Turn) -> Mission:
    """They join the attacker, else the nearest horde with room, else start one. Guards take nobody in."""
    steps, hordes = mission.town.steps[where], mission.horde_at
    for zone in sorted(mission.town.beside, key=lambda at: (at != attacker, at not in hordes, steps[at])):
        if joining := min(count, mission.room_for_zombies(zone)):
            turn.tell(Turned(Horde(zone, joining)))
            mission = _join(mission, Horde(zone, joining), turn)
            count -= joining
    return mission
