"""What the referee does for any game in which several seats move at once."""

import asyncio
from dataclasses import replace

import pytest

from bot.tables import workers
from storage import ledger, seasons
from tests.support.plugins import Site

# Everybody shouts once, in any order. The last seat that has not left wins.
SHOUT = {
    "game": """
        from games import Event, Game, Options
        from games.events import event

        @event("shout.shouted")
        class Shouted(Event):
            seat: int

        class Shout(Game):
            name, seats, position_type, options_type = "shout", range(2, 7), tuple[str, ...], Options

            def setup(self, options, turn): return ("",) * turn.seats
            def movers(self, position): return tuple(n for n, said in enumerate(position) if not said)
            def legal(self, position, seat): return ["boo"]
            def show(self, position, seat): return position
            def choose(self, view, moves, level, rng): return "boo"
            def question(self, position, seat): return "all"
            def opposed(self, position, seat, other): return True
            def forfeit(self, position, seat, reason, turn): return self.apply(position, seat, "gone", turn)

            def apply(self, position, seat, move, turn):
                position = (*position[:seat], move, *position[seat + 1 :])
                turn.tell(Shouted(seat))
                if all(position):
                    turn.win([max(n for n, said in enumerate(position) if said == "boo")], "the last word")
                return position

        GAMES = [Shout()]
    """,
    "paint": """
        from rendering.canvas import Canvas
        from rendering.painters import Drawing, paints

        paints("shout")(lambda view, focus: Drawing(Canvas(100), "A dark room."))
    """,
    "presenter": """
        from bot import controls
        from bot.presenter import Presenter
        from bot.text import who
        from storage.tables import Seat

        class Shouting(Presenter):
            name, title, blurb, rules, command = "shout", "Shout", "Shout.", "Shout.", "/shout"

            def board(self, view, step):
                return controls.Screen("Shout!", [[controls.Button("Boo", controls.play("boo"))]])

            def word(self, event): return f"{who(event.seat)} shouted."
            def seating(self, seats, options): return [*seats, *[Seat()] * 2 * seats.count(Seat())], options

        PRESENTERS = [Shouting()]
    """,
    "commands": """
        import discord
        from bot import slash_command

        async def setup(bot):
            @slash_command(description="Shout")
            async def shout(interaction: discord.Interaction):
                await bot.lobbies.open(interaction, "shout", {})

            bot.tree.add_command(shout)
    """,
}


@pytest.fixture
async def lobby(world, tmp_path, monkeypatch):
    site = Site(tmp_path / "site", monkeypatch)
    site.install("shout", **SHOUT)
    await world.restart()
    await world.ann.slash("shout")
    for person in (world.ben, world.cat):
        await person.press("Join")
    yield
    site.clear()


pytestmark = pytest.mark.usefixtures("lobby")


async def test_one_persons_move_leaves_the_news_of_the_others(world):
    await world.ann.press("Start")
    await world.ann.press("Boo")
    assert "**Ann** shouted.\n**Ben** shouted." in (await world.ben.press("Boo")).text


async def test_a_claim_deals_with_every_late_seat(world):
    await world.ann.press("Start")
    await world.ann.press("Boo")
    await world.wait(600)
    board = (await world.ann.press("Claim the win")).text
    assert (board.count("ran out of time"), "**Ann** wins" in board) == (2, True)


async def test_a_free_for_all_scores_on_the_versus_board(world):
    await world.ann.press("Start")
    for person in (world.ann, world.ben, world.cat):
        await person.press("Boo")
    async with world.bot.database.reading() as connection:
        scores = await ledger.of_season(connection, await seasons.latest(connection, world.guild.id))
    assert [(name, score.board, score.points > 0) for score, name in scores] == [
        ("Ann", "versus", False),
        ("Ben", "versus", False),
        ("Cat", "versus", True),
    ]


async def test_computers_think_together_and_keep_their_answers_through_other_saves(world, monkeypatch):
    asked, together, choose, referee = [], asyncio.Barrier(3), workers.choose, world.bot.referee

    async def interrupted(loaded, seat, level):
        asked.append(seat)
        if await asyncio.wait_for(together.wait(), 60) == 0:  # a person moves, and another takes a hint
            async with referee.hold(loaded.table.id) as held:
                moved = await referee.play(held, 0, "boo")
                await referee.save(moved, replace(moved.table, assisted=True))
        return await choose(loaded, seat, level)

    monkeypatch.setattr(workers, "choose", interrupted)
    await world.ann.press("Play the computer")
    assert (asked, (await world.loaded()).state.position) == ([3, 4, 5], ("boo", "", "", "boo", "boo", "boo"))
