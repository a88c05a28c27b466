from storage import ledger, seasons
from storage.ledger import Board, Kind, Score
from storage.seasons import Season


async def test_scores_are_found_by_the_start_of_their_source(database):
    async with database.transaction() as connection:
        season = await seasons.add(
            connection, Season(guild_id=1, channel_id=1, number=1, name="", started_at=0)
        )
        prize = {"season_id": season.id, "user_id": 1, "board": Board.VERSUS, "game": "", "kind": Kind.PRIZE}
        for source in ("cup:1:0", "cup:1:place", "cup:10:0", "cup:11:place", "cup:2:0"):
            await ledger.add(connection, Score(**prize, points=1, source=source, at=0))
        assert set(await ledger.from_sources(connection, "cup:1:")) == {"cup:1:0", "cup:1:place"}
