"""Where the computer thinks: away from the event loop, and from one seat's view alone."""

import asyncio
from random import Random

from bot.sitting import Sitting
from games import Level


class Thinker:
    async def choose(self, sitting: Sitting, seat: int, level: Level) -> str:
        game, state = sitting.game, sitting.state
        view, moves = game.view(state, seat), game.moves(state, seat)
        repeatable = Random(f"computer {state.seed} {state.step}")  # hashed, so it tells nothing of the dice
        return await asyncio.to_thread(game.choose, view, moves, level, repeatable)
