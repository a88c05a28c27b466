"""A season's titles, which follow its name and its ledger. All run in their caller's transaction."""

from collections import Counter
from collections.abc import Collection

from cogs.seasons import facts
from games.facts import Stored, restored, stored
from games.scoring import EVENTS_TO_CROWN
from storage import Connection, seasons, servers, standings
from storage.ledger import Board
from storage.seasons import Season

# How titles were stored before they were facts. Old rows are known by it, so it never changes.
_OLD_TITLE = "{season}: {board} champion"  # untranslated


def title_of(season: Season, board: str) -> Stored:
    return stored(facts.TITLES[board](season=restored(season.name)))


async def deciding_board(connection: Connection, season: Season) -> Board:
    """The one whose leader is the season's champion, and that a bare `/leaderboard` shows."""
    if await _nights_crowns(connection, season):
        return Board.NIGHTS
    for board in (Board.VERSUS, Board.SOLO):
        if await standings.has_points(connection, season.id, board):
            return board
    return Board.VERSUS


async def champions(connection: Connection, season: Season) -> dict[Board, list[int]]:
    """Who has each board's title, or would have if the season ended now."""
    boards = [Board.NIGHTS] if await _nights_crowns(connection, season) else []
    boards += [Board.VERSUS, Board.SOLO]
    return {board: await standings.leaders(connection, season.id, board) for board in boards}


async def winners(connection: Connection, season: Season) -> list[int]:
    """The season's champions, who lead its deciding board."""
    return await standings.leaders(connection, season.id, await deciding_board(connection, season))


async def holders(connection: Connection, season: Season, board: str, leaders: Collection[int]) -> list[int]:
    """Those of an ended season's leaders who have its title. A champion's deletion crowns nobody."""
    held = await seasons.holders(connection, season.guild_id, title_of(season, board))
    held += await seasons.holders(
        connection, season.guild_id, _OLD_TITLE.format(season=season.name, board=board)
    )
    return [person for person in leaders if person in held]


async def crown(connection: Connection, season: Season) -> None:
    """The greatest title is given last, since a profile's card shows the latest."""
    for board, people in reversed((await champions(connection, season)).items()):
        for user_id in people:
            await seasons.award_title(connection, season.guild_id, user_id, title_of(season, board))


async def pass_over(connection: Connection, season: Season, gone: Collection[int]) -> None:
    """Those are who had left when it ended, so any title of theirs goes to the next in line."""
    before = await champions(connection, season)
    await standings.note_leavers(connection, season.id, gone)
    for board, people in (await champions(connection, season)).items():
        await _move(connection, season, board, Counter(before[board]), Counter(people))


async def pass_over_later_leavers(connection: Connection, season: Season) -> None:
    """Before a correction. Somebody who has left since its end keeps any title, but gains none."""
    titled = {person for people in (await champions(connection, season)).values() for person in people}
    gone = await servers.gone(connection, season.guild_id) - titled
    await standings.note_leavers(connection, season.id, gone | await standings.leavers(connection, season.id))


async def rename(connection: Connection, season: Season, renamed: Season) -> None:
    for board, people in (await champions(connection, season)).items():
        await _upgrade(connection, season, board)
        old, new = title_of(season, board), title_of(renamed, board)
        for user_id in people:
            await seasons.replace_title(connection, season.guild_id, user_id, old, new)


async def review(connection: Connection, season: Season, board: str) -> tuple[list[int], list[int]]:
    """Give an ended season's title to whoever leads its board. Returns who gained and who lost it."""
    await _upgrade(connection, season, board)
    earned: Counter[int] = Counter()
    for each in await seasons.of_server(connection, season.guild_id):
        if each.ended and each.name == season.name:  # a title names its season by name alone
            earned.update((await champions(connection, each)).get(Board(board), []))
    held = Counter(await seasons.holders(connection, season.guild_id, title_of(season, board)))
    return await _move(connection, season, board, held, earned)


async def _move(
    connection: Connection, season: Season, board: str, held: Counter[int], earned: Counter[int]
) -> tuple[list[int], list[int]]:
    title, gained, lost = title_of(season, board), earned - held, held - earned
    for user_id in gained.elements():
        await seasons.award_title(connection, season.guild_id, user_id, title)
    for user_id in lost.elements():
        await seasons.withdraw_title(connection, season.guild_id, user_id, title)
    return list(gained), list(lost)


async def _nights_crowns(connection: Connection, season: Season) -> bool:
    return len(await standings.events_held(connection, season.id)) >= EVENTS_TO_CROWN


async def _upgrade(connection: Connection, season: Season, board: str) -> None:
    """Turn the board's titles that are stored as the old sentence into facts."""
    if not isinstance(season.name, str):  # a name that is a fact is newer than any such title
        return
    old = _OLD_TITLE.format(season=season.name, board=board)
    for user_id in await seasons.holders(connection, season.guild_id, old):
        await seasons.replace_title(connection, season.guild_id, user_id, old, title_of(season, board))
