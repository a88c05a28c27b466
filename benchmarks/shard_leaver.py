"""Somebody with a part in both shards, who deletes their data through one of them."""

from collections.abc import Sequence

from benchmarks.crowd import labelled
from benchmarks.kills import HOST
from benchmarks.shard_audits import traces_of
from benchmarks.shard_pair import Pair
from benchmarks.standin import Json, text_of

WINNING, LOSING = ("A3", "B3", "C3"), ("A1", "B1", "A2")  # at Teeth


class Leaver:
    """`servers` are by shard. Their friends' ids follow their own."""

    def __init__(self, pair: Pair, through: int, servers: Sequence[int]) -> None:
        self._pair, self._standin = pair, pair.standin
        self.id = (7 + through) * 10**12
        self._friend, self._name = self.id + 1, f"user{self.id}"
        near, far, first = servers[through], servers[1 - through], 700 + 10 * through
        self._near, self._far = pair.place(first + 1, near), pair.place(first + 2, far)
        self._mission, self._cup = pair.place(first + 3, far), pair.place(first, far)
        self._match = 0

    async def settle_in(self) -> None:
        """A score and a live duel on each shard, and on the far one a mission and a tournament's match."""
        for channel in (self._near, self._far):
            await self._duel(channel)
            await self._win(channel, self.id, self._friend)
            await self._duel(channel)
        await self._begin(self._mission, "hougan start")
        await self._enter_cup()
        await self._pair.until(
            "the leaver had scores in two servers",
            f"""SELECT 1 FROM ledger JOIN season ON season.id = season_id
                WHERE user_id = {self.id} AND points > 0 HAVING count(DISTINCT guild_id) = 2""",
        )

    async def delete(self) -> None:
        pair = self._pair
        panel = await pair.answered(self._standin.command(self._near, self.id, "privacy"))
        for label in ("Delete mine", "Delete everything"):
            panel = await pair.press(self._near, self.id, label, panel)
        if "It is deleted" not in text_of(panel):
            pair.faults.add(f"a deletion was answered with: {text_of(panel)}")
        await self.audit()
        for channel in (self._near, self._far, self._mission, self._match):
            await self._until_unnamed(channel)
        for channel in (self._near, self._far, self._match):
            await pair.until(
                f"the friend had won in channel {channel}",
                f"""SELECT 1 FROM result_player WHERE won AND user_id != 0
                    AND table_id = (SELECT max(id) FROM game_table WHERE channel_id = {channel})""",
            )
        await self._mission_goes_on()
        await self._cup_goes_on()

    async def audit(self) -> None:
        async with self._pair.database.reading() as connection:
            tables = await traces_of(connection, self.id)
        self._pair.faults.update(f"a deleted person is still in `{table}`" for table in tables)

    async def _begin(self, channel: int, command: str, **options: str) -> None:
        await self._pair.answered(self._standin.command(channel, self.id, command, **options))
        await self._pair.press(channel, self._friend, "Join")
        await self._pair.press(channel, self.id, "Start")

    async def _duel(self, channel: int) -> None:
        await self._begin(channel, "zombiemadness challenge", game="teeth")

    async def _win(self, channel: int, winner: int, loser: int) -> None:
        left = {winner: list(WINNING), loser: list(LOSING)}
        while left[winner]:
            person = winner if f"user{winner}**, place" in text_of(self._pair.board(channel)) else loser
            await self._pair.press(channel, person, left[person].pop(0))

    async def _enter_cup(self) -> None:
        pair = self._pair
        options: Json = {"format": "knockout", "games": "teeth", "count": 1}
        await pair.answered(self._standin.command(self._cup, HOST, "tournament create", **options))
        for person in range(self.id, self.id + 4):
            await pair.press(self._cup, person, "Join")
        await pair.press(self._cup, HOST, "Start")
        self._match, _, _ = await self._next_match()

    async def _next_match(self) -> tuple[int, int, int]:
        """Its channel and its players, who are ready. The leaver's comes first."""
        (channel, one, other), *_ = await self._pair.until(
            f"a match was called in channel {self._cup}",
            f"""SELECT f.channel_id, min(user_id), max(user_id) FROM fixture f JOIN seat USING (table_id)
                WHERE tournament_id = (SELECT id FROM tournament WHERE channel_id = {self._cup})
                    AND NOT EXISTS (SELECT FROM fixture WHERE tournament_id = f.tournament_id
                        AND how = '' AND ends_at IS NULL)
                GROUP BY 1 ORDER BY 2""",
        )
        for person in (one, other):
            await self._pair.press(channel, person, "Ready")
        return channel, one, other

    async def _cup_goes_on(self) -> None:
        for _match in ("the other semi-final", "the final"):
            channel, *players = await self._next_match()
            await self._win(channel, *players)
            for person in players:
                await self._pair.press(channel, person, "Reveal the victims")
        await self._pair.until(
            "a deleted person's tournament had its champion",
            f"SELECT 1 FROM tournament WHERE channel_id = {self._cup} AND stage = 'finished'",
        )
        await self._until_unnamed(self._cup)

    async def _until_unnamed(self, channel: int) -> None:
        await self._pair.until(
            f"the board in channel {channel} stopped naming a deleted person",
            lambda: self._name not in text_of(self._pair.board(channel)),
        )

    async def _mission_goes_on(self) -> None:
        """The computer has their seat, and its moves are jobs of the far process."""
        if labelled(self._pair.board(self._mission), "End turn"):
            await self._pair.answered(
                self._standin.command(self._mission, self._friend, "hougan order", order="end")
            )
        await self._pair.until(
            "the computer moved for a deleted person",
            f"""SELECT 1 FROM move JOIN game_table ON id = table_id JOIN seat s USING (table_id)
                WHERE channel_id = {self._mission} AND s.number = move.seat AND user_id IS NULL""",
        )
