"""How tall a team of four's last boards are on a phone: `python -m benchmarks.hougan_endings [FOLDER]`.

`benchmarks.screens` follows the computer, which seldom wins the largest map and never asks to pull out.
The folder is for screenshots.
"""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from benchmarks import screens
from bot.discord.post import Post
from bot.tables import compose
from bot.tables.lobbies import begin
from games import GAMES, State
from games.hougan.position import Position
from storage.tables import Seat, Table

GAME = GAMES["hougan"]
CASES = {
    "won": screens.Case("hougan", 4, {"difficulty": "easy"}),
    "asked": screens.Case("hougan", 4, {"difficulty": "nightmare"}),
    "pulled out": screens.Case("hougan", 4, {"difficulty": "nightmare"}),
}


def _move(state: State[Position], seat: int, *, to_win: bool) -> str:
    if to_win:
        return GAME.choose(GAME.view(state, seat), GAME.moves(state, seat), "hard", Random(0))
    return "withdraw" if state.position.is_lost_cause else "end"


async def _last_board(bot: Any, case: screens.Case, _seed: str, first_id: int) -> AsyncIterator[Post]:
    to_win, referee = case is CASES["won"], bot.referee
    seats = tuple(Seat(first_id + n, screens.NAMES[n], 0) for n in range(case.people))
    referee.new_seed = lambda: "0" * 32
    table = Table(guild_id=1, channel_id=first_id, game=case.game, options=case.options, seats=seats)
    loaded = await begin(referee, await referee.open(table))
    while not (loaded.state.outcome or (case is CASES["asked"] and loaded.state.position.asked)):
        seat = loaded.to_move[0]
        loaded = await referee.play(loaded, seat, _move(loaded.state, seat, to_win=to_win))
    if to_win and not (loaded.state.outcome and loaded.state.outcome.winners):
        raise SystemExit("The computer lost the mission that it is to win. Pick another seed.")
    yield compose.board(loaded)


def main(shots: Path | None = None) -> None:
    with patch.object(screens, "CASES", CASES), patch.object(screens, "boards", _last_board):
        found = asyncio.run(screens.run(list(CASES), 1, shots))
    print(
        json.dumps(
            {name: {"height": each.heights[0], "headline": each.headline} for name, each in found.items()}
        )
    )


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
