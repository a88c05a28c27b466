"""Dice and shuffles drawn from a secret seed and a counter, so that a game replays exactly."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_SPAN = 2**64


class Dice:
    """Draw number n is the first 8 bytes of HMAC-SHA-256(seed, n as 8 bytes), all big-endian."""

    def __init__(self, seed: str, used: int = 0) -> None:
        self._key = seed.encode()
        self.used = used
        self.drawn: list[str] = []  # such as "d6=4"; a pick among 12 is a d12

    def below(self, bound: int) -> int:
        """A number from 0 to `bound - 1`. Draws past the last whole multiple are skipped, for no bias."""
        fair = _SPAN - _SPAN % bound
        while True:
            draw = int.from_bytes(hmac.digest(self._key, self.used.to_bytes(8), "sha256")[:8])
            self.used += 1
            if draw < fair:
                self.drawn.append(f"d{bound}={draw % bound + 1}")
                return draw % bound

    def roll(self, sides: int = 6) -> int:
        """One die, from 1 to `sides`.

        >>> dice = Dice("any text")
        >>> dice.roll() in range(1, 7), dice.used
        (True, 1)
        """
        return self.below(sides) + 1

    def pair(self) -> tuple[int, int]:
        """2d6."""
        return self.roll(), self.roll()

    def pick(self, choices: Sequence[T]) -> T:
        """One of the choices, each as likely as the next."""
        return choices[self.below(len(choices))]

    def shuffled(self, things: Iterable[T]) -> tuple[T, ...]:
        """The things in a random order."""
        pile = list(things)
        for top in range(len(pile) - 1, 0, -1):
            other = self.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return tuple(pile)


def seal(seed: str) -> str:
    """Shown from the start of a game, it binds the bot to its seed without giving that away."""
    return hashlib.sha256(seed.encode()).hexdigest()
