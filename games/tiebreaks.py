"""A tournament's results, and the order that they put its entrants in."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple


class Pairing(NamedTuple):
    """A decided match. With no winner and no draw, both forfeited."""

    round: int
    first: int | None
    second: int | None
    winner: int | None = None
    drawn: bool = False
    points: tuple[int, int] = (0, 0)  # of the victims that each won at the table
    forfeited: bool = False

    @property
    def bye(self) -> bool:
        return self.first is None or self.second is None

    def earned(self, entrant: int) -> float:
        if self.drawn:
            return 0.5
        return 1.0 if self.winner == entrant else 0.0

    @property
    def sides(self) -> list[tuple[int, int | None, int]]:
        """Each entrant, with their opponent and their points."""
        both = (self.first, self.second, self.points[0]), (self.second, self.first, self.points[1])
        return [(own, other, points) for own, other, points in both if own is not None]


class Standing(NamedTuple):
    entrant: int
    score: float  # 1 for a win or a bye, a half for a draw
    tiebreak: float
    points: int
    out: bool
    byes: int = 0

    @property
    def wins(self) -> float:
        """Its score without the byes."""
        return self.score - self.byes


def scores(history: Sequence[Pairing]) -> dict[int, float]:
    score: dict[int, float] = defaultdict(float)
    for pairing in history:
        for entrant, _, _ in pairing.sides:
            score[entrant] += pairing.earned(entrant)
    return score


def standings(
    entrants: int,
    history: Sequence[Pairing],
    out: Collection[int],
    *,
    head_to_head: bool = False,
    rounds_over: int | None = None,
) -> list[Standing]:
    """By score, then a tie-break, then victims' points, then seed. Those who dropped out come last.

    The tie-break is Buchholz, the sum of one's opponents' scores. Where all meet all that is the same for
    equal scores, so `head_to_head` counts the results between them instead.

    Given `rounds_over`, a round not played counts for Buchholz as an opponent with one's own score. That is
    a bye, a forfeit either way, or one of those rounds in which one was not paired.
    """
    score, tiebreak, points = scores(history), [0.0] * entrants, [0] * entrants
    for pairing in history:
        for entrant, opponent, won in pairing.sides:
            points[entrant] += won
            if head_to_head:
                if opponent is not None and score[opponent] == score[entrant]:
                    tiebreak[entrant] += pairing.earned(entrant)
            elif rounds_over is not None and (pairing.bye or pairing.forfeited):
                tiebreak[entrant] += score[entrant]
            elif opponent is not None:
                tiebreak[entrant] += score[opponent]
    if rounds_over and not head_to_head:
        paired = Counter(own for each in history if each.round <= rounds_over for own, _, _ in each.sides)
        for entrant in range(entrants):
            tiebreak[entrant] += (rounds_over - paired[entrant]) * score[entrant]
    byes = Counter(pairing.winner for pairing in history if pairing.bye)
    table = [
        Standing(each, score[each], tiebreak[each], points[each], each in out, byes[each])
        for each in range(entrants)
    ]
    return sorted(table, key=lambda row: (row.out, -row.score, -row.tiebreak, -row.points, row.entrant))
