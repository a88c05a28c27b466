"""What the players choose before a mission."""

from games.hougan.house import HOUSE, Difficulty, House
from games.records import Options


class HouganOptions(Options):
    difficulty: Difficulty = "normal"
    relentless: bool = False  # fallen guards are replaced at each Spawn, unless all four have fallen
    house: House = HOUSE
