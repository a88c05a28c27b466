import asyncio
import os
import subprocess
import sys

import pytest

from bot.tables import workers
from games import GAMES
from tests.support.browser import ROOT

GAME = GAMES["fourrow"]
VIEW, MOVES = GAME.view(GAME.new(), 0), GAME.moves(GAME.new(), 0)


def test_the_worker_imports_only_the_rules():
    code = "import sys, games.worker; print(*{name.split('.')[0] for name in sys.modules})"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    ).stdout
    assert "games" in loaded
    assert not set(loaded.split()) & {"bot", "cogs", "rendering", "storage", "discord", "PIL", "sqlalchemy"}


async def test_a_move_repeats_even_after_the_worker_is_killed():
    first = await workers.DEEP.ask(VIEW, MOVES, "hard", "seed")
    workers.DEEP.process.kill()
    assert await workers.DEEP.ask(VIEW, MOVES, "hard", "seed") == first


@pytest.mark.skipif(not hasattr(os, "getpriority"), reason="needs Unix")
async def test_the_worker_has_a_low_priority():
    await workers.QUICK.ask(VIEW, MOVES, "easy", "seed")
    assert os.getpriority(os.PRIO_PROCESS, workers.QUICK.process.pid) >= 10


async def test_a_failure_in_the_worker_is_raised_here():
    with pytest.raises(RuntimeError, match="KeyError"):
        await workers.QUICK.ask(VIEW, MOVES, "no such level", "seed")


async def test_thinking_holds_no_lock_and_a_late_move_is_dropped(world, monkeypatch):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="fourrow", level="easy")
    choose = workers.choose

    async def overtaken(loaded, seat, level):
        async with asyncio.timeout(30), world.bot.referee.hold(loaded.table.id) as held:
            await world.bot.referee.close(held, "Closed while it thought.")
        return await choose(loaded, seat, level)

    monkeypatch.setattr(workers, "choose", overtaken)
    before = (await world.loaded(dee.channel)).state.step
    await dee.press("D")
    assert (await world.loaded(dee.channel)).state.step == before + 1
