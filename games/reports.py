"""How a mission went, so that one try can be set against another."""

from typing import NamedTuple

WIN, A_TURN, A_LOSS = 5000, 100, 5  # a win's score, and what comes off it
LEAST_WIN = 1000  # a defeat scores less, by how far it got


class Report(NamedTuple):
    """What `Game.report` gives."""

    won: bool
    turns: int
    losses: int
    progress: float  # toward a win, from 0 to below 1
    own_score: int | None = None  # where longer is better, as in a campaign

    @property
    def rank(self) -> tuple[float, ...]:
        """The lower, the better: a win, then fewer turns, then fewer losses. Defeats go by their progress."""
        return (0, self.turns, self.losses) if self.won else (1, -self.progress, self.losses)

    @property
    def score(self) -> int:
        """The higher, the better. No losses cost as much as a turn, so it agrees with `rank`.

        >>> Report(True, 9, 3, 0).score, Report(False, 9, 3, 0.5).score
        (4085, 500)
        """
        if self.own_score is not None:
            return self.own_score
        if not self.won:
            return int(LEAST_WIN * self.progress)
        return max(LEAST_WIN, WIN - A_TURN * self.turns - min(A_LOSS * self.losses, A_TURN - 1))
