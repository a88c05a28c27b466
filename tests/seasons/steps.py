"""What the tests of seasons do again and again."""

import re
from itertools import count

from bot.discord.clock import now
from bot.tables.draft import Draft
from cogs.seasons import calendar
from storage import ledger, servers
from storage.ledger import Score
from tests.support.world import Answer

_events = count(1000)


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
    referee = world.bot.referee
    async with referee.hold((await world.loaded(channel)).table.id) as loaded:
        draft, made = Draft(loaded), [0, 0]
        while min(made) < 3:
            seat = loaded.game.to_move(draft.state)[0]
            draft.play(seat, loaded.game.moves(draft.state, seat)[0])
            made[seat] += 1
        await referee.commit(draft)


async def hold_event(world, **points):
    """An official night's rows go straight into the ledger, by each person's name in lower case."""
    async with world.bot.database.transaction() as connection:
        season = await calendar.current(connection, world.guild.id, world.channel.id)
        event = ledger.event_of(next(_events))
        for name, won in points.items():
            person = getattr(world, name).id
            await servers.note_name(connection, world.guild.id, person, name.title(), name)
            common = {"board": "versus", "game": "teeth", "kind": "official", "source": event, "event": event}
            await ledger.add(
                connection, Score(season_id=season.id, user_id=person, points=won, at=now(), **common)
            )
    world.bot.timers.nudge()


async def board_of(person, **options):
    """Each name on the page, with its points."""
    text = (await person.slash("leaderboard", **options)).text
    return {
        name: int(points) for name, points in re.findall(r"` \*\*(.+?)\*\*(?: \(left\))? (-?\d+) point", text)
    }


async def record_of(person, **options):
    """The text of a profile, and of what is behind its Record button."""
    card = await person.slash("profile", **options)
    return (
        f"{card.text}\n{(await person.press('Record', card.shown)).text}" if card.shown.buttons else card.text
    )


async def feats_of(person):
    listed = await person.press("Achievements", (await person.slash("profile")).shown)
    return re.findall(r"🏅 \*\*(.+?)\*\*", listed.text)


async def choose(person, setting, *values):
    panel = await person.press("Seasons and the daily mission…", (await person.slash("settings")).shown)
    picked = await person.actor.select(panel.shown.handle, values, custom_id=f"settings:{setting}")
    return Answer(person.world.env, picked)
