"""An installed package adds games with no edit here, and one that is broken or gone spoils nothing else."""

import os
import subprocess
import sys

import pytest

from bot.discord.clock import DAY, MINUTE
from bot.tables import workers
from games import GAMES, transcript
from games.registry import MOST_GAMES
from storage.tables import Status
from tests.support.plugins import Site
from tests.support.prose import ROOT

# A whole variant, which is no minigame, with a command of its own.
VARIANT = {
    "game": """
        from games import Game, IllegalMove, Options

        print("Digging in")

        class Dig(Game[int, int, Options]):
            name, seats, position_type, options_type = "dig", range(1, 4), int, Options
            def setup(self, options, turn): return 0
            def movers(self, position): return (0,)
            def legal(self, position, seat): return ["dig"]
            def show(self, position, seat): return position
            def choose(self, view, moves, level, rng): return "dig"
            def forfeit(self, position, seat, reason, turn): return position
            def apply(self, position, seat, move, turn):
                if position == 1:
                    turn.win([0], "the grave is dug")
                return position + 1

        GAMES = [Dig()]
    """,
    "paint": """
        from rendering.canvas import Canvas
        from rendering.painters import Drawing, paints

        paints("dig")(lambda view, focus: Drawing(Canvas(100), f"{view.position} feet down"))
    """,
    "presenter": """
        from bot.controls import HINT, Button, Screen, play
        from bot.presenter import Presenter

        class Digging(Presenter):
            name, title, blurb, rules, command = "dig", "Dig", "Dig a grave.", "Press Dig.", "/dig"
            def board(self, view, step):
                return Screen("Dig.", [[Button("Dig", play("dig")), Button("Hint", HINT)]])
            def word(self, event): return ""

        PRESENTERS = [Digging()]
    """,
    "commands": """
        from __future__ import annotations

        import discord
        from bot import slash_command
        from bot.discord.arguments import Pace

        @slash_command(description="Dig a grave")
        async def dig(interaction: discord.Interaction, pace: Pace | None = None):
            await interaction.client.lobbies.open(interaction, "dig", {}, pace=pace)

        async def setup(bot):
            bot.tree.add_command(dig)
    """,
}


def copies(count):
    """Code that makes the example's game into that many."""
    names = [f"nails{number}" for number in range(count)]
    return {
        "game": f"GAMES = [type('Copy', (CoffinNails,), dict(name=name))() for name in {names}]",
        "paint": f"for name in {names}: paints(name)(paint)",
        "presenter": f"""
            PRESENTERS = [
                type('Copy', (CoffinNailsPresenter,), dict(name=name, title=f"{{name}}!"))()
                for name in {names}
            ]
        """,
    }


@pytest.fixture
def site(tmp_path, monkeypatch):
    site = Site(tmp_path / "site", monkeypatch)
    yield site
    site.clear()


async def match_of_nails(world):
    await world.ann.slash("zombiemadness start")
    await world.ann.pick("Coffin Nails")
    await world.ben.press("Join")
    await world.ann.press("Start")


async def test_a_minigame_is_played_alone_against_the_computer_and_verified(site, world):
    site.install_example()
    await world.restart()
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="nails")
    assert "nails left" in (await dee.board()).alt
    assert (await world.play(dee.channel)).table.status is Status.FINISHED
    assert "pulled" in (await dee.slash("game log")).text
    file = (await dee.slash("game verify")).shown.file()
    assert transcript.verify(transcript.Transcript.model_validate_json(file))
    assert "lets the zombie out" in (await dee.slash("rules", game="coffin")).text


async def test_a_whole_variant_brings_its_own_command(site, world):
    site.install("dig", **VARIANT)
    await world.restart()
    assert "**Dig:** </dig:" in (await world.ann.slash("help")).text
    await world.ann.slash("dig")
    await world.ann.press("Start")
    await world.ann.press("Dig")
    hint = await world.ann.press("Hint")  # from a worker, in which the plug-in prints
    await world.ann.press("Do that", hint.shown)
    assert "wins: the grave is dug" in (await world.board()).text


@pytest.mark.parametrize(
    ("module", "code", "cause"),
    [
        ("game", "import no_such_library", "no_such_library"),
        ("game", "def (", "SyntaxError"),
        ("game", "raise SystemExit('goodbye')", "goodbye"),
        ("game", "GAMES = [CoffinNails]", "instances of Game"),
        ("game", "CoffinNails.name = 'teeth'", "Another game has the name"),
        ("game", "CoffinNails.name = 'a:b'", "small letters and digits"),
        ("game", "CoffinNails.setup = lambda *given: 1 / 0", "ZeroDivisionError"),
        ("game", copies(MOST_GAMES)["game"], f"at most {MOST_GAMES} games"),
        ("paint", "_coffin = None", "TypeError"),
        ("paint", "paints('teeth')(paint)", "only its own games"),
        ("presenter", "PRESENTERS = []", "one presenter for each"),
        ("presenter", "CoffinNailsPresenter.blurb = ''", "a blurb"),
    ],
    ids=lambda value: value[:25],
)
async def test_a_broken_plug_in_is_named_and_spoils_nothing_else(site, world, caplog, module, code, cause):
    world.expect_errors = True
    site.install_example(**{module: code})
    site.install("dig", **VARIANT)
    await world.restart()
    assert "The plug-in coffin_nails is broken, so its games are left out" in caplog.text
    assert cause in GAMES.broken["coffin_nails"]
    assert set(GAMES) == set(world.bot.referee.presenters) == {*GAMES.ours, "dig"}
    await world.ann.slash("zombiemadness challenge", game="teeth", opponent=world.ben)
    await world.ben.press("Accept")
    assert (await world.board()).alt
    assert (await world.play()).table.status is Status.FINISHED


@pytest.mark.parametrize(
    "fault",
    ["raise RuntimeError", "dig.name = 'roll'", "del setup"],
    ids=["raises", "takes /roll", "no setup"],
)
async def test_broken_commands_are_left_out_and_ours_stay(site, world, caplog, fault):
    world.expect_errors = True
    site.install("dig", **{**VARIANT, "commands": f"{VARIANT['commands']}\n        {fault}"})
    await world.restart()
    assert "The plug-in dig is broken, so its commands are left out" in caplog.text
    assert world.bot.tree.get_command("dig") is None
    assert "🎲 5" in (await world.ann.slash("roll", dice="1d1 + 4")).text


async def duel_of_nails(site, world, **appended):
    site.install_example(**appended)
    await world.restart()
    await world.ann.slash("zombiemadness challenge", game="nails", opponent=world.ben)
    await world.ben.press("Accept")
    return await world.mover()


@pytest.mark.parametrize("inside_a_match", [False, True])
async def test_a_game_whose_painter_fails_goes_on_without_its_picture(site, world, caplog, inside_a_match):
    world.expect_errors = True
    fault = "paints('nails')(lambda view, focus: 1 / 0 if view.position.nails < 9 else paint(view, focus))"
    if inside_a_match:
        site.install_example(paint=fault)
        await world.restart()
        await match_of_nails(world)
    else:
        await duel_of_nails(site, world, paint=fault)
    assert (await world.play()).table.status is Status.FINISHED
    assert "The painter of nails failed" in caplog.text
    assert (await world.ann.press("Replay")).shown.alt


async def test_nobody_loses_on_time_at_a_board_that_cannot_be_shown(site, world):
    world.expect_errors = True
    fault = """
        board = CoffinNailsPresenter.board
        CoffinNailsPresenter.board = lambda me, v, step: 1 / 0 if v.to_move == (1,) else board(me, v, step)
    """
    await (await duel_of_nails(site, world, presenter=fault)).press("Pull 1")
    await world.wait(11 * MINUTE)
    assert not any("your move" in message.text for message in world.messages())
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    assert "Ended by a moderator" in (await world.board()).text


async def test_an_event_that_cannot_be_worded_spoils_one_line_of_the_log(site, world, monkeypatch):
    mover = await duel_of_nails(site, world)
    await mover.press("Pull 1")
    await mover.press("Resign", (await mover.slash("game resign")).shown)
    monkeypatch.setattr(type(world.bot.referee.presenters["nails"]), "word", lambda *_: 1 / 0)
    assert "can no longer read.)\n" in (log := (await mover.slash("game log")).text)
    assert "resigned." in log


async def test_rules_that_fail_keep_nobody_from_deleting_their_data(site, world):
    world.expect_errors = True
    await duel_of_nails(site, world, game="CoffinNails.forfeit = lambda *given: 1 / 0")
    await world.ann.delete_data()
    assert world.ann.id not in (await world.loaded()).table.people
    assert "A former player" in (await world.ben.slash("game show")).text


async def test_a_computer_that_never_answers_is_stopped_and_others_think_on(site, monkeypatch):
    site.install_example(game="import time\nCoffinNails.choose = lambda *given: time.sleep(1000)")
    nails, teeth = (GAMES[name].view(GAMES[name].new(), 0) for name in ("nails", "teeth"))
    with monkeypatch.context() as short:
        short.setattr(workers, "LONGEST_THOUGHT", 2)
        with pytest.raises(TimeoutError):
            await workers.QUICK.ask(nails, ["pull 1"], "easy", "seed")
    moves = GAMES["teeth"].moves(GAMES["teeth"].new(), 0)
    assert await workers.QUICK.ask(teeth, moves, "easy", "seed") in moves


async def test_commands_that_discord_refuses_are_left_out_and_ours_stay(site, world, caplog):
    world.expect_errors = True
    site.install("dig", **VARIANT)
    world.env.inject_error("PUT", "/applications/*/commands", status=400, code=50035)
    await world.restart()
    assert "The plug-in dig is broken, so its commands are left out" in caplog.text
    assert {command.name for command in await world.bot.tree.fetch_commands()} & {"dig", "roll"} == {"roll"}


@pytest.mark.parametrize("inside_a_match", [False, True])
async def test_an_uninstalled_games_save_waits_with_its_clocks_stopped(site, world, inside_a_match):
    site.install_example()
    await world.restart()
    if inside_a_match:
        await match_of_nails(world)
    else:
        await world.ann.slash("zombiemadness challenge", game="nails", opponent=world.ben)
        await world.ben.press("Accept")
    mover, saved = await world.mover(), (await world.loaded()).table.snapshot
    site.clear()
    await world.restart()
    assert "`nails` is not installed" in (await mover.press("Pull 1")).text
    for command in (
        "game undo",
        "game log",
        "game show",
        "game verify",
        "game replay",
        "game resign",
        "rules",
    ):
        assert "went wrong" not in (await mover.slash(command)).text
    await world.wait(11 * MINUTE)
    await world.restart(down_for=8 * DAY)
    await world.wait(10 * MINUTE)
    assert "`nails` is not installed" in (await world.board()).text
    assert (await world.loaded()).table.snapshot == saved

    site.install_example()
    await world.restart()
    await world.wait(MINUTE)
    assert "Pull 1" in (await world.board()).labels
    assert not any("Claim" in label for label in (await world.board()).labels)
    assert (await world.play()).table.status is Status.FINISHED


async def test_a_channel_held_by_an_uninstalled_game_can_be_freed(site, world):
    site.install_example()
    await world.restart()
    await world.ann.slash("zombiemadness challenge", game="nails", opponent=world.ben)
    await world.ben.press("Accept")
    before = (await world.loaded()).table
    site.clear()
    await world.restart()
    assert "Only a moderator" in (await world.cat.slash("game end")).text
    await world.ben.press("End it", (await world.ben.slash("game end")).shown)
    after = (await world.loaded()).table
    assert (after.status, after.snapshot) == (Status.CLOSED, before.snapshot)
    assert "Ended by its player" in (await world.board()).text


@pytest.mark.parametrize("game", ["nails", "madness"])
async def test_a_lobby_for_an_uninstalled_game_says_so_and_closes_in_time(site, world, game):
    site.install_example()
    await world.restart()
    if game == "nails":
        await world.ann.slash("zombiemadness challenge", game="nails")
    else:
        await world.ann.slash("zombiemadness start")
        await world.ann.pick("Coffin Nails")
    lobby = await world.loaded()
    site.clear()
    await world.restart()
    assert "nails" in (await world.ann.press("Play the computer")).text
    assert not (await world.ann.slash("game show")).private
    await world.wait(20 * MINUTE)
    assert (await world.bot.referee.load(lobby.table.id)).table.status is Status.CLOSED


async def test_a_finished_game_outlives_its_plug_in(site, world):
    site.install_example()
    await world.restart()
    await world.ann.slash("zombiemadness challenge", game="nails", opponent=world.ben)
    await world.ben.press("Accept")
    await world.play()
    result = await world.result()
    site.clear()
    await world.restart()
    for label in ("Play again", "Replay"):
        assert "`nails` is not installed" in (await world.ann.press(label)).text
    for command in ("game log", "game show", "game verify", "profile", "leaderboard"):
        assert "went wrong" not in (await world.ann.slash(command)).text
    assert await world.result() == result
    await world.ann.delete_data()


async def test_menus_hold_as_many_games_as_the_bot_does(site, world):
    count = MOST_GAMES - len(GAMES.ours)
    site.install_example(**copies(count))
    await world.restart()
    last = f"nails{count - 1}!"
    shown = (await world.ann.slash("help")).shown
    assert {entry["value"] for menu in shown.menus for entry in menu["options"]} == set(GAMES)
    assert f"### {last}" in (await world.ann.pick(last, on=shown)).text

    await world.ann.slash("zombiemadness start")
    await world.ann.pick("Deathrows")
    await world.ann.pick(last)
    assert list((await world.loaded()).table.options["games"]) == ["deathrows", last[:-1]]
    await world.ann.pick("nails0!")  # in the first menu, so in place of Deathrows
    assert set((await world.loaded()).table.options["games"]) == {"nails0", last[:-1]}


def test_the_doctor_names_a_broken_plug_in(site):
    site.install_example(game="import no_such_library")
    command = [sys.executable, "-m", "bot", "doctor"]
    path = os.pathsep.join(map(str, (ROOT, site.folder)))
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert "FAIL  Commands: The plug-in coffin_nails is broken (ModuleNotFoundError" in done.stdout
