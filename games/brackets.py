"""Who plays whom in a tournament. Entrants are numbered by seed, from 0 for the best."""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import StrEnum
from functools import cache

from games.tiebreaks import Pairing, scores

MOST_ENTRANTS = 64

Pair = tuple[int | None, int | None]  # None: nobody, which makes it a bye


class Format(StrEnum):
    SWISS = "swiss"
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round robin"  # untranslated
    ARENA = "arena"  # it has no rounds: see `games.arena`


def rounds_for(style: Format, entrants: int) -> int:
    if style is not Format.ROUND_ROBIN:
        return (entrants - 1).bit_length()
    return entrants if entrants % 2 else entrants - 1  # in an odd field, each sits one round out


def next_round(
    style: Format, entrants: int, history: Sequence[Pairing], out: Collection[int], rounds: int | None = None
) -> list[Pair]:
    """The next round's pairs, given every earlier result and those who are not to be paired; [] at the end.

    A Swiss whose field may grow gives its number of `rounds`.
    """
    rounds = rounds_for(style, entrants) if rounds is None else rounds
    played = max((pairing.round for pairing in history), default=0)
    staying = [entrant for entrant in range(entrants) if entrant not in out]
    if played >= rounds or (len(staying) < 2 and style is not Format.KNOCKOUT):
        return []
    if style is Format.SWISS:
        return _swiss(staying, history)
    if style is Format.ROUND_ROBIN:
        return _round_robin(entrants, played)
    last = [pairing.winner for pairing in history if pairing.round == played]
    line = last or [seed if seed < entrants else None for seed in _bracket(rounds_for(style, entrants))]
    return list(zip(line[::2], line[1::2], strict=True))


def _bracket(rounds: int) -> list[int]:
    """Seeds from top to bottom, so that the best meet last, and get any byes."""
    line = [0]
    for _ in range(rounds):
        line = [seed for upper in line for seed in (upper, 2 * len(line) - 1 - upper)]
    return line


def _round_robin(entrants: int, played: int) -> list[Pair]:
    """One stands still while the others turn round."""
    others: list[int | None] = [*range(1, entrants)]
    if entrants % 2:
        others.append(None)
    circle = [0, *others[len(others) - played :], *others[: len(others) - played]]
    pairs = [(circle[place], circle[-1 - place]) for place in range(len(circle) // 2)]
    return [(second, first) if first is None else (first, second) for first, second in pairs]


def _swiss(staying: list[int], history: Sequence[Pairing]) -> list[Pair]:
    """Equal scores meet, top half against bottom half. A rematch happens only if no pairing avoids one."""
    score = scores(history)
    order = tuple(sorted(staying, key=lambda entrant: (-score[entrant], entrant)))
    met = {frozenset((pairing.first, pairing.second)) for pairing in history}
    matches = Counter(own for pairing in history for own, other, _ in pairing.sides if other is not None)

    @cache
    def pair_up(waiting: tuple[int, ...], rematches: int) -> list[Pair] | None:
        if not waiting:
            return []
        top, *rest = waiting
        halfway = sum(score[entrant] == score[top] for entrant in waiting) // 2 - 1
        for other in sorted(
            rest, key=lambda each: (score[top] - score[each], abs(rest.index(each) - halfway))
        ):
            spare = rematches - 1 if frozenset((top, other)) in met else rematches
            below = pair_up(tuple(each for each in rest if each != other), spare) if spare >= 0 else None
            if below is not None:
                return [(top, other), *below]
        return None

    # A round that was missed counts like a bye, so that coming late or resting never earns one.
    most = max(matches[entrant] for entrant in order)
    due_a_bye = [entrant for entrant in reversed(order) if matches[entrant] == most]
    return next(
        pairs if resting is None else [*pairs, (resting, None)]
        for rematches in range(len(order))
        for resting in (due_a_bye if len(order) % 2 else [None])
        if (pairs := pair_up(tuple(each for each in order if each != resting), rematches)) is not None
    )
