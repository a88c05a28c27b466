"""Living through a night in the simulated server."""

from random import Random

from bot.discord.clock import now
from bot.tables.draft import Draft
from cogs.nights import store
from storage import ledger, nights, seasons, tables
from storage.nights import Stage


async def stored(world, night_id=None):
    """By default the one that is running, or else the latest."""
    async with world.bot.database.transaction() as connection:
        latest = (await connection.exec_driver_sql("SELECT max(id) FROM night")).scalar()
        running = await nights.in_channel(connection, world.channel.id, Stage.RUNNING)
    return await store.load(world.bot, night_id or running or latest)


async def message(world, night_id=None):
    message_id = (await stored(world, night_id)).message_id
    return next(each for each in world.messages() if each.id == message_id)


async def press(person, label, night_id=None):
    return await person.press(label, await message(person.world, night_id))


async def begin(world, people, host=None, **options):
    await (host or world.mod).slash("night start", **options)
    for person in people:
        await press(person, "I'm in")


async def live_tables(world):
    async with world.bot.database.transaction() as connection:
        ids = await connection.exec_driver_sql(
            "SELECT id FROM game_table WHERE status = 'playing' ORDER BY id"
        )
        return [world.bot.referee.with_game(await tables.get(connection, each)) for (each,) in ids.all()]


async def table_of(person):
    return next((each for each in await live_tables(person.world) if person.id in each.table.people), None)


async def play(world, seconds, *, idle=(), step=5, moves=3, until=None):
    """All but the idle make a few moves every few seconds. For speed, those go straight to the referee."""
    rng, ends, referee = Random(0), now() + seconds, world.bot.referee
    away = {person.id for person in idle}
    while now() < ends and not (until and await until()):
        for table in await live_tables(world):
            for _ in range(moves):
                async with referee.hold(table.table.id) as loaded:
                    game, state, seats = loaded.game, loaded.state, loaded.table.seats
                    movers = [seat for seat in loaded.people_to_move if seats[seat].user_id not in away]
                    if not (loaded.table.live and movers):
                        break
                    draft = Draft(loaded)
                    for seat in movers if loaded.drop_in else movers[:1]:
                        draft.play(
                            seat, game.choose(game.view(state, seat), game.moves(state, seat), "easy", rng)
                        )
                    await referee.commit(draft)
        await world.wait(step)


async def play_to_the_end(world, night_id=1, **options):
    async def over():
        return not (await stored(world, night_id)).live

    await play(world, 3 * 3600, until=over, **options)
    await world.wait(10)
    return await stored(world, night_id)


async def points_in_ledger(world):
    async with world.bot.database.reading() as connection:
        season = await seasons.latest(connection, world.guild.id)
        scores = await ledger.of_season(connection, season) if season else []
    totals = {}
    for score, _name in scores:
        totals[score.user_id] = totals.get(score.user_id, 0) + score.points
    return {person: points for person, points in totals.items() if points}


def pings(world, since=0):
    """For each message that the bot has sent, the people and roles that it was allowed to notify."""
    found = []
    for request in world.env.http_requests[since:]:
        body = request.json if isinstance(request.json, dict) else {}
        allowed = body.get("data", body).get("allowed_mentions") or {}
        assert not allowed.get("parse")
        if who := [int(each) for each in (*allowed.get("users", ()), *allowed.get("roles", ()))]:
            found.append(who)
    return found
