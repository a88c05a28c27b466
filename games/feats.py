"""Achievements. Each marks one thing done well, and none is a count of games played."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

from games import GAMES
from games.records import State

GIANT = 200  # rating points ahead
HOT_STREAK = 5  # rated wins
BIG_PARTY = 8  # people
SWEEP = 3  # minigames
DAILY_FIELD = 3  # people
DAILY_WEEK = 7  # days


class Feat(StrEnum):
    """The values are stored."""

    FIRST_BLOOD = "first_blood"
    GIANT_KILLER = "giant_killer"
    HOT_STREAK = "hot_streak"
    CLEAN_SWEEP = "clean_sweep"
    GRAVE_ROBBER = "grave_robber"
    MIND_READER = "mind_reader"
    GLUTTON = "glutton"
    BRAINIAC = "brainiac"
    UNBITTEN = "unbitten"
    NIGHTMARE = "nightmare"
    UNTOUCHABLE = "untouchable"
    GRIM_REAPER = "grim_reaper"
    PROPHET = "prophet"
    HORDEBREAKER = "hordebreaker"
    PARTY_ANIMAL = "party_animal"
    NIGHT_KING = "night_king"
    CUP_WINNER = "cup_winner"
    CHAMPION = "champion"
    UNDER_PAR = "under_par"
    TOP_OF_THE_DAY = "top_of_the_day"
    FULL_WEEK = "full_week"
    RARE_FIND = "rare_find"


def of_winner(
    name: str, state: State[Any], seat: int, options: Any, *, hard_computer: bool
) -> Iterator[Feat]:
    """What the last position shows of somebody who has won a game that was played to its end."""
    position = state.position
    if name == "madness":
        yield from _in_a_match(position.winners, seat)
    elif name == "brains" and 0 < len(position.guesses) <= 2:
        yield Feat.MIND_READER
    elif name == "onemore" and sum(position.before) >= max(position.target, GAMES[name].options().target):
        yield Feat.GLUTTON
    elif name in ("fourrow", "dawn", "walking") and hard_computer:
        yield Feat.BRAINIAC
    elif name == "signs" and not GAMES[name].easier(options):
        yield Feat.PROPHET
    elif name == "horde" and options.emblems > 1 and not GAMES[name].easier(options):
        yield Feat.HORDEBREAKER
    elif name in ("hougan", "survival"):
        yield from _on_a_mission(name, state, options)


def _in_a_match(winners: tuple[int, ...], seat: int) -> Iterator[Feat]:
    if winners.count(seat) == len(winners) >= SWEEP:
        yield Feat.CLEAN_SWEEP
    if winners.count(seat) < winners.count(1 - seat):
        yield Feat.GRAVE_ROBBER


def _on_a_mission(name: str, state: State[Any], options: Any) -> Iterator[Feat]:
    game = GAMES[name]
    if game.easier(options) or (report := game.report(state)) is None:
        return
    if not report.losses:
        yield Feat.UNBITTEN if name == "hougan" else Feat.UNTOUCHABLE
    if name == "hougan" and options.difficulty == "nightmare":
        yield Feat.NIGHTMARE
    if name == "survival" and any(
        options.as_hard_as(game.options({"difficulty": each})) for each in ("grim", "nightmare")
    ):
        yield Feat.GRIM_REAPER
