"""Running a tournament in the simulated server."""

from storage import tournaments


async def stored(world):
    async with world.bot.database.reading() as connection:
        return await tournaments.get(connection, 1)


async def open_tournament(world, people, host=None, **options):
    """Returns once its first matches have been called."""
    host = host or world.mod
    sign_up = (await host.slash("tournament create", **{"games": "Get away", "count": 1, **options})).shown
    for person in people:
        await person.press("Join", sign_up)
    await host.press("Start", sign_up)


async def called(world):
    """Each match that has a table: its channel and its two people."""
    tournament = await stored(world)
    return [
        (place, [world.people[tournament.entrants[each].user_id].at(place) for each in fixture.players])
        for fixture in tournament.open_fixtures.values()
        if fixture.table_id and (place := world.channel_of(fixture.channel_id))
    ]


async def ready(*people):
    for person in people:
        await person.press("Ready")


async def settle(host, player, **options):
    return await host.press(
        "Settle the match", (await host.slash("tournament settle", player=player, **options)).shown
    )


def notice(world):
    return next(each for each in reversed(world.messages()) if each.text.startswith("### 🏆"))


async def confirm(person, command, **options):
    """Give a command that asks first, and say yes."""
    asked = await person.slash(f"tournament {command}", **options)
    assert asked.shown.labels, asked.text
    return await person.press(asked.shown.labels[0], asked.shown)


async def paired(world):
    """The names in each fixture of the present round."""
    tournament = await stored(world)
    return [
        [tournament.entrants[each].name for each in fixture.players]
        for fixture in tournament.fixtures
        if fixture.round == tournament.round
    ]
