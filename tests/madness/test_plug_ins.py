"""A minigame that another package adds, played alone and in a match."""

import json
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import pytest

from bot import controls
from bot.controls import Button, Screen
from bot.testing.playouts import play, playout
from bot.text import who
from cogs.madness.duel import Duel
from cogs.madness.presenter import MatchPresenter
from games import BELL, CLOCK, GAMES, Event, IllegalMove, IllegalSetup, Options
from games.events import event, restored_event, stored_event
from games.madness import events, refusals
from games.madness.minigame import Minigame
from games.madness.minigames import MINIGAMES
from games.registry import NotInstalled
from rendering import painters
from rendering.canvas import Canvas
from tests.release.interface import slash_commands
from tests.support.world import new_bot

MATCH = GAMES["madness"]


@event("groan.groaned")
class Groaned(Event):
    seat: int
    sound: str


class GroanOptions(Options):
    groans: int = 3


@dataclass(frozen=True)
class Groans:
    left: int
    mover: int = 0


class Groan(Minigame):
    """The last groan wins, and a truce is a draw."""

    position_type = Groans
    options_type = GroanOptions
    keeps_case = True
    rules_version = 2

    def __init__(self, name):
        self.name = name

    def setup(self, options, turn):
        return Groans(options.groans)

    def movers(self, position):
        return (position.mover,)

    def legal(self, position, seat):
        return ["Urgh", "truce"]

    def apply(self, position, seat, move, turn):
        if move == "truce":
            turn.finish([], "a truce", drawn=True)
            return position
        if move != "Urgh":
            raise IllegalMove("Groan properly.")
        turn.tell(Groaned(seat, move))
        if position.left == 1:
            turn.win([seat], "the last groan")
        return Groans(position.left - 1, 1 - seat)

    def choose(self, view, moves, level, rng):
        return "Urgh"


class GroanPresenter(Duel):
    blurb = rules = "The last groan wins."

    def __init__(self, name):
        self.name, self.title = name, f"The Great {name.title()}"

    def board(self, view, step):
        buttons = [Button("Groan", controls.play("Urgh")), Button("Truce", controls.confirm("truce"))]
        return Screen(f"{who(view.position.mover)}, groan.", [buttons])

    def describe(self, view, move):
        return f"Make peace with {who(1 - view.seat)}"

    def word(self, event):
        return f"{who(event.seat)} said {event.sound}."


def paint_groans(view, _focus):
    return painters.Drawing(Canvas(200), f"Groans left: {view.position.left}.")


@pytest.fixture
def install(monkeypatch):
    def put_in(name):
        monkeypatch.setitem(GAMES.ours, name, Groan(name))
        monkeypatch.setitem(painters._painters, name, paint_groans)

    return put_in


@pytest.fixture
def plug_ins():
    return 1


@pytest.fixture
def simcord_bot(install, plug_ins):
    bot = new_bot()
    for name in ["groan", *(f"moan{number}" for number in range(1, plug_ins))]:
        install(name)
        bot.referee.present(GroanPresenter(name))
    return bot


def test_importing_the_variant_loads_no_plug_in():
    script = """
import importlib.metadata
from unittest.mock import patch
with patch.object(importlib.metadata, "entry_points", wraps=importlib.metadata.entry_points) as asked:
    import games, rendering, cogs.madness
    games.GAMES["madness"].new(options={"count": 10})
assert not [call for call in asked.call_args_list if call.kwargs.get("group") == games.registry.GROUP]
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True, timeout=120)


def test_a_plug_in_comes_after_our_ten_and_other_games_are_no_minigames(install):
    install("groan")
    assert list(MINIGAMES) == [*MINIGAMES.ours, "groan"]
    assert len(MINIGAMES.ours) == 10
    assert "madness" not in MINIGAMES


@pytest.mark.parametrize("options", [{}, {"count": 9}, {"count": 10, "twice": True}, {"sudden_death": True}])
def test_a_seed_gives_the_same_match_whatever_is_installed(install, options):
    def matches():
        begun = [MATCH.new(2, str(seed), options) for seed in range(20)]
        return [MATCH.dump(state) for each in begun for state in (each, MATCH.play(each, CLOCK, BELL)[0])]

    before = matches()
    install("groan")
    assert matches() == before


def test_sudden_death_adds_one_of_ours(install):
    install("groan")
    state = MATCH.new(
        2, "seed", {"games": "groan", "twice": True, "equal_victims": True, "sudden_death": True}
    )
    level = play(MATCH, state, *["Urgh", "Urgh", "Urgh", "next", "next"] * 2)
    assert level.position.overtime
    assert level.position.bout.game in MINIGAMES.ours


def test_a_match_with_a_plug_in_saves_at_every_move_and_keeps_its_rules(install):
    install("groan")
    for state, told in playout("madness", 1, options={"games": "teeth groan", "twice": True}, level="easy"):
        assert MATCH.load(MATCH.dump(state)) == state
        assert tuple(restored_event(json.loads(json.dumps(stored_event(each)))) for each in told) == told
    assert state.position.options.minigame_rules == {"groan": 2}
    assert len(state.position.winners) == 4


def test_in_a_match_a_plug_in_has_its_own_defaults_and_may_keep_a_moves_case(install):
    install("groan")
    state = MATCH.new(2, "seed", {"games": "groan teeth"})
    assert state.position.bout.position == Groans(3)
    assert play(MATCH, state, "Urgh", "Urgh", "Urgh", "NEXT", "Next", "RESIGN").outcome


def test_in_a_match_a_drawn_minigame_is_rolled_off(install):
    install("groan")
    states = [play(MATCH, MATCH.new(2, str(seed), {"games": "groan"}), "truce") for seed in range(10)]
    assert {state.position.winners for state in states} == {(0,), (1,)}
    assert all(events.BOUT_UNDECIDED.matches(state.position.bout.outcome.reason) for state in states)


@pytest.mark.parametrize("games", ["groan teeth", "teeth groan"])
def test_a_match_whose_minigame_is_gone_neither_loads_nor_starts(install, games):
    install("groan")
    saved = MATCH.dump(MATCH.new(2, "seed", {"games": games}))
    del GAMES.ours["groan"]
    with pytest.raises(NotInstalled) as missing:
        MATCH.load(saved)
    assert missing.value.game == "groan"
    with pytest.raises(IllegalSetup) as refusal:
        MATCH.new(2, "seed", {"games": games})
    assert refusals.NO_SUCH_MINIGAME.matches(refusal.value.args[0].values["reason"])


def test_a_match_begun_with_a_newer_plug_in_does_not_load(install, monkeypatch):
    install("groan")
    saved = MATCH.dump(MATCH.new(2, "seed", {"games": "groan"}))
    monkeypatch.setattr(Groan, "rules_version", 1)
    with pytest.raises(ValueError, match="newer release of groan"):
        MATCH.load(saved)


def test_a_log_is_still_worded_once_its_plug_in_is_gone():
    presenter = MatchPresenter()
    assert "groan" in presenter.tell(events.BoutBegan("groan", 0))
    assert presenter.tell(events.InBout("groan", 0, Groaned(0, "Urgh"))) == ""


@pytest.mark.parametrize("first", [0, 1])
def test_a_match_describes_a_plug_ins_move_with_its_own_seats(install, first):
    install("groan")
    state = MATCH.new(2, "seed", {"games": "groan"})
    state = replace(state, position=replace(state.position, bout=replace(state.position.bout, first=first)))
    presenter, view = MatchPresenter({"groan": GroanPresenter("groan")}), MATCH.view(state, first)
    assert presenter.describe(view, "truce") == f"Make peace with {who(1 - first)}"
    assert MATCH.choose(view, MATCH.moves(state, first), "easy", Random(0)) == "Urgh"


async def test_a_plug_in_is_played_alone(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="groan")
    await world.ben.press("Accept")
    await world.play()
    assert "the last groan" in (await world.board()).text


async def test_the_host_picks_a_plug_in_for_a_match(world):
    await world.ann.slash("zombiemadness start")
    await world.ann.pick("Teeth", "The Great Groan")
    await world.ben.press("Join")
    await world.ann.press("Start")
    while (await world.loaded()).state.position.bout.game != "groan":
        await world.play(moves=1)
    await world.play(moves=1)
    board = await world.board()
    assert "said Urgh" in board.text
    assert "Groans left: 2. Game 2 of 2." in board.alt
    await world.play()
    assert "The Great Groan" in (await world.board()).text
    assert sum(len(player.victims) for player in (await world.result()).players) == 2


@pytest.mark.parametrize("plug_ins", [15])
async def test_up_to_25_minigames_are_fixed_choices(world):
    choices = slash_commands(world.bot)["zombiemadness challenge"]["options"]["game"]["choices"]
    assert choices[:11] == [*MINIGAMES.ours, "groan"]
    assert len(choices) == 25


@pytest.mark.parametrize("plug_ins", [16])
async def test_past_25_minigames_they_are_suggested_and_all_are_in_the_lobby(world):
    async def suggested(typed):
        found = await world.ann.actor.autocomplete(world.channel, "zombiemadness challenge", "game", typed)
        return [choice["value"] for choice in found]

    assert "choices" not in slash_commands(world.bot)["zombiemadness challenge"]["options"]["game"]
    assert len(await suggested("")) == 25
    assert await suggested("great moan15") == ["moan15"]
    for unknown in ("chess", "hougan", "madness"):
        answer = await world.ann.slash("zombiemadness challenge", game=unknown)
        assert answer.private
        assert f"no game called “{unknown}”" in answer.text
    await world.ann.slash("zombiemadness challenge", game="moan15")
    assert (await world.loaded()).table.game == "moan15"
    assert len(world.bot.referee.presenters["madness"].settings(MATCH.options())[0].labels) == 26
