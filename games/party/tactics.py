"""How the computer plays the two party games in which the best choice depends on the rest of the room.

`hard` works out how a room of thoughtful players would split, and takes its own part in that. It imagines
everybody going by the odds, and then lets each lean, a few times over, towards whatever would do most for
their prize while the others choose as they do. So a crowded choice loses its appeal, leaders play safe, and
those who trail gamble. Where the scores or the last reveal show that the room is not so thoughtful, it
allows for that. The weights were found by simulation, and `python -m benchmarks.party` measures them.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log, prod, sqrt, tanh
from random import Random

from games.game import Level
from games.madness.onemore import BANK, ROLL
from games.party.getaway import CALLS, HIGHER, LAST_POT, LOWER, ROUNDS, SAME, Chase, chance
from games.party.onemore import DIGS, LONE_BONUS, Dig
from games.party.position import Position
from games.scoring import PLACE_PRIZES

Mix = list[float]  # how likely one player is to make each choice

RETHINKS = 6
NOTHING = 1e-6  # too little to weigh
CLIMB = 0.6  # how much the best luck in a crowd will raise the score to beat

# The luck still to come blurs the standings: by this much at the end, and more for each roll or dig left.
BLUR, ROLL_BLUR, DIG_BLUR = 2, 2.5, 6
# How firmly a player leans. One more roll changes less than another call does, so it needs more.
CALL_LEAN, DIG_LEAN = 2, 3

ROLLS_AHEAD = 5
MEAN_ROLL = 4  # of a die that is not a 1
# The chance of each number of rolls before a 1. The last is for that many or more.
SAFE_ROLLS = [*((5 / 6) ** rolls / 6 for rolls in range(ROLLS_AHEAD)), (5 / 6) ** ROLLS_AHEAD]


def call(chase: Chase, seat: int, level: Level, rng: Random) -> str:
    """`easy` tosses a coin, and `normal` makes each call as often as it comes up."""
    calls = chase.choices(seat)
    odds = [chance(each, chase.beat) for each in calls]
    if level == "easy":
        return rng.choice([each for each in calls if each != SAME])
    if level == "normal":
        return rng.choices(calls, odds)[0]
    if (herd := _herd(chase, seat)) and (habit := _habit(chase, herd)):
        # Ahead of a herd, it cannot be caught while it calls with them. Behind, it needs a pot to itself.
        if seat in chase.leaders:
            return habit
        return max((each for each in calls if each != habit), key=lambda each: chance(each, chase.beat))
    seats = chase.playing
    to_come = 0 if chase.doubled else ROUNDS - chase.rounds - 2 + LAST_POT**2  # luck goes by a pot's square
    scores = tuple(chase.players[each].score for each in seats)
    mixes = _calling(scores, tuple(odds), chase.pot, BLUR + ROLL_BLUR * sqrt(to_come), _reckless(chase))
    return rng.choices(calls, mixes[seats.index(seat)])[0]


def roll_or_bank(dig: Dig, seat: int, level: Level, rng: Random) -> str:
    """`easy` tosses a coin, and `normal` banks at about 15, but for the obvious cases."""
    if level == "easy":
        return rng.choice((ROLL, BANK))
    if _wins_outright(dig, seat):
        return BANK
    if _out_of_reach(dig, seat):
        return ROLL
    if level == "normal":
        return BANK if dig.held >= rng.randint(5, 30) else ROLL
    if (herd := _herd(dig, seat)) and dig.asks(herd[0]) and seat not in dig.leaders:
        return ROLL  # to outlast them, and then bank more, and alone
    seats = dig.playing
    scores = tuple(dig.players[each].score for each in seats)
    diggers = tuple(index for index, each in enumerate(seats) if dig.asks(each))
    mixes = _digging(scores, diggers, dig.held, BLUR + DIG_BLUR * sqrt(DIGS - dig.number))
    return BANK if rng.random() < mixes[seats.index(seat)][0] else ROLL


def _herd(position: Position, seat: int) -> list[int]:
    """Its rivals, if they are level with each other but not with it: they must have been choosing alike."""
    rivals = [each for each in position.playing if each != seat]
    scores = {position.players[each].score for each in rivals}
    if len(rivals) > 1 and len(scores) == 1 and position.players[seat].score not in scores:
        return rivals
    return []


def _habit(chase: Chase, herd: Sequence[int]) -> str | None:
    """What a herd will call, if it keeps to the likely side, the unlikely side or `same`."""
    habit, *others = {chase.showing(seat).choice for seat in herd}
    if others or not chase.last or habit not in CALLS:
        return None
    if (chase.beat > 7) != (chase.last.beat > 7):
        habit = {HIGHER: LOWER, SAME: SAME, LOWER: HIGHER}[habit]
    return habit if chance(habit, chase.beat) else None


def _reckless(chase: Chase) -> float:
    """The part of the room that likes long shots, judged by how few took the last roll's likely call."""
    made = [showing.choice for showing in chase.reveal if showing.choice]
    if not chase.last or not made:
        return 0
    odds = {each: chance(each, chase.last.beat) for each in CALLS}
    best = max(odds.values())
    due = len(made) * sum(each for each in odds.values() if each == best)
    missing = due - sum(odds[each] == best for each in made) - 1  # one fewer may well be chance
    return max(0, missing / due)


def _wins_outright(dig: Dig, seat: int) -> bool:
    """Whether it is the last to dig in the game, and holds enough to come first."""
    reach = dig.players[seat].score + dig.held + LONE_BONUS
    return (
        dig.number == DIGS
        and dig.asked == [seat]
        and all(reach > dig.players[each].score for each in dig.present)
    )


def _out_of_reach(dig: Dig, seat: int) -> bool:
    """Whether it trails on the last dig, and banking would neither catch anybody nor hold anybody off."""
    score = dig.players[seat].score
    if dig.number < DIGS or not score:
        return False
    reach = score + dig.held + LONE_BONUS
    rivals = {each: dig.players[each].score for each in dig.playing if each != seat}
    return max(rivals.values(), default=0) > reach and not any(
        theirs <= reach and (theirs > score or dig.asks(each)) for each, theirs in rivals.items()
    )


@lru_cache(maxsize=64)  # every computer in a room asks the same question
def _calling(
    scores: tuple[int, ...], odds: tuple[float, ...], pot: int, blur: float, reckless: float
) -> list[Mix]:
    """Each player's mix of calls, if that part of the room takes a long shot whatever it pays."""
    mixes = [list(odds) for _ in scores]
    for _ in range(RETHINKS):
        gains: list[list[float]] = [[] for _ in scores]
        for likelihood, callers in zip(odds, zip(*mixes, strict=True), strict=True):
            crowd = sum(callers)
            blind = 0 if likelihood == max(odds) else reckless * (len(scores) - 1) / (len(odds) - 1)
            shares = [_share(pot, blind + (1 - reckless) * (crowd - own), len(scores)) for own in callers]
            marks = _marks(
                [s + own * share for s, own, share in zip(scores, callers, shares, strict=True)], blur
            )
            for gain, score, share in zip(gains, scores, shares, strict=True):
                gain.append(likelihood * (_worth(score + share, marks, blur) - _worth(score, marks, blur)))
        mixes = [_leaning(mix, gain, CALL_LEAN) for mix, gain in zip(mixes, gains, strict=True)]
    return mixes


def _share(pot: int, others: float, room: int) -> float:
    """The mean share of a right call, if that many others make it on average."""
    each = max(NOTHING, others / max(1, room - 1))
    return pot * (1 - (1 - each) ** room) / (room * each)


@lru_cache(maxsize=64)
def _digging(scores: tuple[int, ...], diggers: tuple[int, ...], held: int, blur: float) -> dict[int, Mix]:
    """Each digger's mix of banking now, after one more roll, after two, and so on."""
    mixes = dict.fromkeys(diggers, SAFE_ROLLS)
    for _ in range(RETHINKS):
        expected: list[float] = list(scores)
        banked: dict[int, list[float]] = {each: [] for each in diggers}  # their score, by when they bank
        gains = {each: [0.0] * len(SAFE_ROLLS) for each in diggers}
        for safe, likelihood in enumerate(SAFE_ROLLS):
            stays = {each: max(NOTHING, 1 - mix[safe]) for each, mix in mixes.items()}
            all_stay = prod(stays.values())
            for each in diggers:
                haul = held + MEAN_ROLL * safe + LONE_BONUS * all_stay / stays[each]
                banked[each].append(scores[each] + haul)
                expected[each] += mixes[each][safe] * haul
            marks = _marks(expected, blur)
            for each in diggers:
                bust = _worth(scores[each], marks, blur)
                for rolls, score in enumerate(banked[each]):
                    gains[each][rolls] += likelihood * (_worth(score, marks, blur) - bust)
        mixes = {each: _leaning(mixes[each], gains[each], DIG_LEAN) for each in diggers}
    return mixes


def _marks(scores: Sequence[float], blur: float) -> list[float]:
    """The score to beat for each victim: for first place, for second, and for the last that draws any."""
    ranked, field = sorted(scores, reverse=True), len(scores)
    return [
        (ranked[place - 1] + ranked[place]) / 2 + CLIMB * blur * log((field - place) / place)
        for place in (1, 2, max(len(PLACE_PRIZES), field // 2))
        if place < field
    ]


def _worth(score: float, marks: Sequence[float], blur: float) -> float:
    """How many of those victims a score can expect."""
    victims = 0.0
    for mark in marks:
        victims += 0.5 + 0.5 * tanh((score - mark) / (2 * blur))
    return victims


def _leaning(mix: Mix, gains: Sequence[float], lean: int) -> Mix:
    weights = [share * max(NOTHING, gain) ** lean for share, gain in zip(mix, gains, strict=True)]
    total = sum(weights)
    return [weight / total for weight in weights]
