"""The Hougan as a `Game`."""

from collections.abc import Mapping
from random import Random

from games.game import Game, IllegalMove, Level
from games.hougan import computer, moves, turns
from games.hougan.events import Briefed
from games.hougan.house import FIRST_HOUSE, HOUSE, Difficulty, House
from games.hougan.position import Horde, Mission, Player, Squad
from games.hougan.town import survey
from games.hougan.zombies import GUARDS
from games.records import Options, View
from games.turn import Turn


class HouganOptions(Options):
    difficulty: Difficulty = "normal"
    relentless: bool = False  # fallen guards are replaced at each Spawn, unless all four have fallen
    house: House = HOUSE


class Hougan(Game[Mission, Mission, HouganOptions]):
    name = "hougan"
    seats = range(1, 5)
    position_type = Mission
    options_type = HouganOptions
    rules_version = 2
    stand_in = True

    def setup(self, options: HouganOptions, turn: Turn) -> Mission:
        house = options.house
        town, seconds = survey(
            turn.seats, turn.seats + house.difficulties[options.difficulty].lairs, turn.dice
        )
        players = (Player(house.reserve),) * turn.seats
        mission = Mission(town, options.difficulty, options.relentless, players, (), (), house=house)
        for seat, zones in enumerate(zip(seconds, town.landings, strict=True)):
            for zone, units in zip(zones, house.squads, strict=True):
                mission = mission.with_squad(Squad(zone, seat, units))
        for lair in town.lairs:
            mission = mission.with_horde(Horde(lair, ubers=GUARDS))
        for point in town.points if len(town.lairs) == 1 else ():
            mission = mission.with_horde(Horde(point, house.garrison.regulars, house.garrison.ubers))
        turn.tell(Briefed(town))
        return turns.draw(mission, turn)

    def movers(self, position: Mission) -> tuple[int, ...]:
        return (position.seat,)

    def legal(self, position: Mission, seat: int) -> list[str]:
        return list(map(str, moves.legal_orders(position)))

    def apply(self, position: Mission, seat: int, move: str, turn: Turn) -> Mission:
        for order in moves.read_all(move, position.town):
            if reason := moves.objection(order, position):
                raise IllegalMove(reason)
            position = order.carry_out(position, turn)
        return position

    def forfeit(self, position: Mission, seat: int, reason: str, turn: Turn) -> Mission:
        """Only the last person to leave comes here: until then the computer stands in."""
        turn.finish((), "the mission was called off")
        return position

    def show(self, position: Mission, seat: int | None) -> Mission:
        return position

    def choose(self, view: View[Mission], moves: list[str], level: Level, rng: Random) -> str:
        return str(computer.choose(view.position, level, rng))

    def length(self, position: Mission) -> int:
        return position.round

    def easier(self, options: HouganOptions) -> bool:
        return options.difficulty == "easy"

    def former_defaults(self, rules_version: int) -> Mapping[str, object]:
        return {"house": FIRST_HOUSE} if rules_version == 1 else {}
