"""What the tests of seasons do again and again."""

import re
from random import Random

from bot.tables.draft import Draft


async def give(world, person, points, **more):
    return await world.mod.slash(
        "season adjust", player=person, points=points, **{"reason": "a test", **more}
    )


async def next_season(world, **options):
    return await world.mod.press(
        "End it and begin anew", (await world.mod.slash("season start", **options)).shown
    )


async def end_season(world):
    return await world.mod.press("End the season", (await world.mod.slash("season end")).shown)


async def delete_data(person):
    asked = await person.press("Delete mine", (await person.slash("privacy")).shown)
    await person.press("Delete everything", asked.shown)


async def season_names(world):
    """Oldest first."""
    return re.findall(r"`#\d+` \*\*(.+?)\*\*", (await world.cat.slash("season list")).text)


async def titles_of(person):
    return re.findall(r"👑 (.+)", (await person.slash("profile")).text.replace("\\", ""))


async def three_moves_each(world, channel=None):
    """Straight through the referee, as many tests need a game that has been played for."""
    referee, rng = world.bot.referee, Random(0)
    async with referee.hold((await world.loaded(channel)).table.id) as loaded:
        draft, made = Draft(loaded), [0, 0]
        while min(made) < 3:
            seat = loaded.game.to_move(draft.state)[0]
            draft.play(seat, rng.choice(loaded.game.moves(draft.state, seat)))
            made[seat] += 1
        await referee.commit(draft)
