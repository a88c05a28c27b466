"""Expectimax over attacks, and a sense of what a zombie is worth."""

from collections import Counter
from functools import cache

from games.dials import ROLLS, Attack, Click, Power, aim, backfires
from games.madness.brawl import HELD, Brawl, Fighter, Struck
from games.roster import ZOMBIES

NODES = 6_000

_TYPICAL = Click(4, 7, 13, 2)


def attack_worths(brawl: Brawl, *, deepest: int) -> dict[tuple[Fighter, Fighter], float]:
    """The mover's chance after each attack, from as deep a look as the budget is sure to allow."""
    known: dict[tuple[Brawl, int], float] = {}

    def worths(brawl: Brawl, depth: int) -> dict[tuple[Fighter, Fighter], float]:
        return {
            pair: sum(
                share
                * chance(brawl.after(Struck(*pair, attack, dice), lambda _event: None), brawl.mover, depth)
                for dice, share in _outcomes(attack)
            )
            for pair, attack in brawl.attacks().items()
        }

    def chance(brawl: Brawl, seat: int, depth: int) -> float:
        if (brawl, depth) not in known:
            playing_on = depth and len(brawl.standing) == 2
            known[brawl, depth] = max(worths(brawl, depth - 1).values()) if playing_on else _estimate(brawl)
        return known[brawl, depth] if brawl.mover == seat else 1 - known[brawl, depth]

    best = worths(brawl, 0)
    for depth in range(1, deepest + 1):
        if len(known) * 4 * len(brawl.fighters) ** 2 > 6 * NODES:
            break
        known.clear()
        best = worths(brawl, depth)
    return best


@cache
def strength(key: str, wounds: int = 0) -> tuple[float, float]:
    """Against a typical zombie: the attacks that it outlasts, and the damage that it deals with each."""
    clicks = ZOMBIES[key].dial[wounds:]
    lasting = [1.0 if click.defense is None else 1 / aim(_TYPICAL, click).expected for click in clicks]
    dealt = sum(time * _threat(click) for time, click in zip(lasting, clicks, strict=True))
    return sum(lasting), dealt / sum(lasting)


def _threat(click: Click) -> float:
    if click.attack is None:
        return 0.0
    damage = aim(click, _TYPICAL).expected
    return damage + 0.15 if Power.VENOM in click.powers else damage


def team_worth(team: list[tuple[str, int]]) -> float:
    """A side attacks once a turn, so its strength is how long it lasts times how hard its best hit."""
    strengths = sorted((strength(*member) for member in team), key=lambda pair: -pair[1])
    lasting = sum(time for time, _ in strengths)
    hitting = sum(damage * 0.5**rank for rank, (_, damage) in enumerate(strengths))
    return lasting * hitting / sum(0.5**rank for rank in range(len(strengths))) if team else 0.0


def _estimate(brawl: Brawl) -> float:
    """The mover's chance."""
    mine, theirs = (
        team_worth([(fighter.key, fighter.wounds) for fighter in brawl.fighters if fighter.seat == seat])
        - 0.3 * sum(fighter.hold == HELD for fighter in brawl.fighters if fighter.seat == seat)
        for seat in (brawl.mover, 1 - brawl.mover)
    )
    if len(brawl.standing) < 2:
        return float(brawl.mover in brawl.standing) if brawl.fighters else 0.5
    mine, theirs = max(mine, 0.1) + 0.5, max(theirs, 0.1)
    return mine**3 / (mine**3 + theirs**3)


@cache
def _outcomes(attack: Attack) -> list[tuple[tuple[int, int], float]]:
    """One roll for each different result, with that result's chance."""
    results = {dice: (attack.hits(dice), attack.dealt(dice), backfires(dice)) for dice in ROLLS}
    counts, examples = Counter(results.values()), {result: dice for dice, result in results.items()}
    return [(examples[result], count / len(ROLLS)) for result, count in counts.items()]
