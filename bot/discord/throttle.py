"""Who gets in: one interaction a person at a time, and none once the bot is stopping."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar

from bot.discord.locks import Locks
from bot.refusal import Refusal
from games.i18n import tr

MOST_WAITING = 5  # of one person's presses and commands
PAUSE = 0.2  # seconds before each, while more of theirs queue behind it
STOP_WAIT = 15  # seconds that a stop waits for those in hand

_end_turn: ContextVar[Callable[[], None]] = ContextVar("end_turn", default=lambda: None)


class Throttle:
    """Somebody who waits for each answer never notices this. A flood is held to five a second."""

    def __init__(self) -> None:
        self._turns = Locks()
        self._in_hand = 0
        self._closing = False
        self._empty = asyncio.Event()

    @asynccontextmanager
    async def admit(self, user_id: int) -> AsyncIterator[None]:
        with await self.enter(user_id):
            yield

    async def enter(self, user_id: int) -> ExitStack:
        """Wait for the person's turn. Close what this returns once their interaction has been dealt with."""
        if self._closing:
            raise Refusal(tr("I am restarting, and nothing changed. Try again in a minute."))
        if self._turns.wanted_by(user_id) >= MOST_WAITING:
            raise Refusal(tr("That is faster than I can follow, so this one changed nothing."))
        with ExitStack() as visit:
            self._in_hand += 1
            visit.callback(self._leave)
            waited = await self._turns.acquire(user_id)
            turn = visit.enter_context(ExitStack())  # which may be closed early, and more than once
            turn.callback(self._turns.release, user_id)
            _end_turn.set(turn.close)
            if waited and self._turns.wanted_by(user_id) > 1:
                await asyncio.sleep(PAUSE)
            return visit.pop_all()

    def _leave(self) -> None:
        self._in_hand -= 1
        if self._closing and not self._in_hand:
            self._empty.set()

    async def close(self) -> None:
        """Let nobody else in, and wait for those inside."""
        self._closing = True
        if self._in_hand:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._empty.wait(), STOP_WAIT)


@contextmanager
def waiting_on_discord() -> Iterator[None]:
    """If this takes more than a moment, the person's next press or command is let in meanwhile."""
    timer = asyncio.get_running_loop().call_later(PAUSE, _end_turn.get())
    try:
        yield
    finally:
        timer.cancel()
