"""What happens when an event's move clock runs out."""

from dataclasses import replace

from bot.discord.clock import now
from bot.jobs.schedule import JobKind
from bot.jobs.timers import NotYet, Timers
from bot.jobs.uptime import Uptime
from bot.tables import hurry, workers
from bot.tables.boards import Boards
from bot.tables.deadlines import restarted
from bot.tables.draft import Draft
from bot.tables.loaded import LoadedTable
from bot.tables.referee import Referee
from bot.text import who
from games import TIMEOUT
from games.facts import stored
from storage.jobs import About, Job
from storage.tables import Status

LOOK_AGAIN = 5  # seconds, while the players cannot see or press


class Hurrying:
    def __init__(self, timers: Timers, uptime: Uptime, referee: Referee, boards: Boards) -> None:
        self._uptime, self._referee, self._boards = uptime, referee, boards
        timers.handle(JobKind.HURRY, self._hurry, About.TABLE)

    async def _hurry(self, job: Job) -> None:
        asked = await self._referee.load(job.subject)
        if (
            asked.table.version != job.version
            or asked.table.status is not Status.PLAYING
            or asked.missing_game
        ):
            return
        late = [seat for seat, due in hurry.moves_due(asked).items() if due <= max(now(), job.due)]
        out = [seat for seat in late if hurry.is_out(asked.table, seat)]
        if out:
            await self._uptime.check()
        move = "" if out or not late else await workers.choose(asked, late[0], "easy")  # outside the lock
        async with self._referee.hold(job.subject) as loaded:
            if loaded.table.version != job.version or not late:
                return
            if self._uptime.down or self._boards.stuck(job.subject) or self._boards.drawing(job.subject):
                raise NotYet(now() + LOOK_AGAIN)
            if self._uptime.interrupted(loaded.table.moved_at):
                await self._referee.save(loaded, restarted(loaded.table))
            elif out:
                await self._put_out(loaded, out)
            else:
                await self._move_for(loaded, late[0], move)
        await self._boards.refresh(job.subject)

    async def _move_for(self, loaded: LoadedTable, seat: int, move: str) -> None:
        draft = Draft(loaded)
        draft.play(seat, move)
        news = (*draft.table.news, stored(hurry.MOVED_FOR(player=who(seat))))
        draft.table = replace(hurry.with_lapse(draft.table, seat), news=news)
        await self._referee.commit(draft)

    async def _put_out(self, loaded: LoadedTable, seats: list[int]) -> None:
        table = loaded.table
        for seat in seats:
            table = hurry.with_lapse(table, seat)
        marked = await self._referee.save(loaded, table, loaded.state)
        unseen = [seat for seat in seats if table.seats[seat].acted_at is None]
        if unseen and not loaded.game.stand_in:
            await self._referee.close(marked, hurry.never_began(unseen))
        else:
            await self._referee.unseat(marked, seats, TIMEOUT)
