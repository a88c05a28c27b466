"""Through the real bot, nothing is left in English, and all is in the language of whoever can see it."""

import re
from contextlib import nullcontext
from itertools import count
from random import Random

import discord
import pytest
from discord import app_commands

from bot.tables.draft import Draft
from games import CLOCK, GAMES
from tests.support import nights
from tests.support.two_languages import SERVERS, two_languages
from tests.support.untranslated import LANGUAGE_NAMES, untranslated

OUR_NAME = {"Graveyard", "Shift"}
NO_WORD = re.compile("user|[a-f]+")  # the start of an account's name, or part of a seal


@pytest.fixture
def crowd(world):
    """Their names are no English words. The first is a host."""
    hosts = [
        world.guild.create_role("Δ", permissions=discord.Permissions(manage_guild=True, manage_messages=True))
    ]
    world.bot.referee.new_seed = map(str, count()).__next__
    return [world.person(name, hosts if name == "Δ" else ()) for name in ("Δ", "Σ", "Ψ", "Ω")]


def faults(seen, allowed=frozenset()):
    english = seen.english().items()
    left = {word: text for word, text in english if word not in allowed and not NO_WORD.fullmatch(word)}
    return left, seen.in_the_wrong_language()


@pytest.mark.parametrize("name", GAMES.ours)
async def test_a_whole_game(world, crowd, name):
    """Its first moves are pressed. For speed, the rest go straight to the referee."""
    player, command = crowd[0], world.bot.referee.presenters[name].command[1:]
    with two_languages(world.env) as seen:
        await player.slash(
            command, **({"game": name} if "challenge" in command or "party" in command else {})
        )
        for label in ("Play the computer", "Start"):
            if label in (await player.board()).labels:
                await player.press(label)
        table_id = (await world.play(moves=2, level="easy")).table.id
        if (await world.bot.referee.load(table_id)).table.live:
            await player.press("Rules")
        await to_its_end(world, table_id)
        await player.slash("game log")
    assert len(seen.texts) > 15
    assert faults(seen, untranslated(name)) == ({}, set())


async def to_its_end(world, table_id):
    referee, rng = world.bot.referee, Random(0)
    async with referee.hold(table_id) as loaded:
        draft, game = Draft(loaded), loaded.game
        while not (state := draft.state).outcome:
            if not (seats := game.to_move(state)):
                draft.play(CLOCK, game.clock(state).move)
            else:
                draft.play(
                    seats[0],
                    game.choose(game.view(state, seats[0]), game.moves(state, seats[0]), "easy", rng),
                )
        if draft.entries:
            await referee.commit(draft)
    await world.wait(15)


async def test_a_night_from_its_card_to_its_podium(world, crowd):
    with two_languages(world.env) as seen:
        await crowd[0].slash(
            "night schedule", when="in 20 minutes", repeat="weekly", programme="party 3, arena 3"
        )
        for guest in crowd:
            await nights.press(guest, "Going")
        await world.wait(20 * 60)
        for guest in crowd:
            await nights.press(guest, "I'm in")
        await nights.press(crowd[1], "Take a break")
        await nights.press(crowd[1], "I'm in")
        night = await nights.play_to_the_end(world, step=10, moves=9)
    assert night.stage == "finished"
    assert faults(seen, {"UTC"}) == ({}, set())


async def test_every_command(world, crowd):
    host, second, third, fourth = crowd
    used, slash = set(), host.slash

    async def use(name, /, **options):
        used.add(name)
        return (await slash(name, **options)).shown

    async def stop_the_game():
        await host.press("End it", await use("game end"))

    with two_languages(world.env) as seen:
        await use("season start", name="1", end="in 6 weeks")
        await use("season edit", name="2")
        await use("zombiemadness challenge", game="deathrows", rows="3 4", opponent=second)
        await use("preset save", name="3")
        await second.press("Accept")
        await (first := await world.mover()).move("2 1")
        await (second if first.id == host.id else host).press(
            "Decline", (await first.slash("game undo")).shown
        )
        await use("game undo")
        await host.press("Resign", await use("game resign"))
        await use("preset play", name="3")
        await stop_the_game()
        await use("season adjust", player=second, points=5, reason="4")
        await use("season void", player=second, reason="5")
        await use("profile", player=fourth)
        await use("victims rename", victim="Granny", name="Θ")
        await use("roll", dice="3d6!")
        await use("roll", dice="3d")
        await use("preset delete", name="3")

        for command, (order, options) in {
            "hougan start": ("hougan order", {"order": "0"}),
            "survival start": ("survival order", {"order": "0"}),
            "signs start": ("signs go", {"square": "0"}),
            "zombiemadness start": ("game show", {}),
            "party start": ("rules", {}),
        }.items():
            await use(command)
            await use(order, **options)
            await stop_the_game()

        await use("horde save", name="6", file=("0.txt", b"20 Zombie token\n5 Death Baron"))
        await use("horde checkdeck", file=("0.txt", b"60 Forest"))
        await use("horde start")
        await host.press("Start")
        await use("horde token", count=9)
        for report, options in {
            **{name: {"amount": 1} for name in ("hit", "mill")},
            **{name: {"amount": 1, "cards": "A"} for name in ("damage", "shrink", "counters")},
            "remove": {"how": "tap", "cards": "A"},
            "counter": {"cards": "A"},
            "block": {"cards": "A", "power": 1},
            "life": {"change": "gain", "amount": 1},
            "planeswalker": {"change": "add", "name": "Θ"},
            "move": {"from": "battlefield", "to": "exile", "cards": "A"},
            "fog": {},
        }.items():
            await use(f"horde {report}", **options)
        await stop_the_game()

        card = await use("tournament create", games="deathrows")
        for person in (host, second, third):
            await person.press("Join", card)
        await use("tournament add", player=fourth)
        await host.press("Start", card)
        asked = await use("tournament settle", player=second)
        await host.press(asked.labels[0], asked)
        await host.press("Correct it", await use("tournament correct", player=second, result="draw"))
        await host.press("Remove them", await use("tournament remove", player=third))
        for name in ("show", "list", "drop"):
            await use(f"tournament {name}")
        asked = await use("tournament cancel")
        await host.press(asked.labels[0], asked)

        await use("night schedule", when="in 3 days", repeat="weekly")
        await use("night edit", when="in 4 days")
        await host.press("Skip it", await use("night skip"))
        await world.wait(10)
        for name in ("show", "start", "cancel"):
            await use(f"night {name}")
        await host.press("Play", await use("daily"))

        world.bot.owner_id = host.id
        commands = [each for each in world.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
        for name in sorted({each.qualified_name for each in commands} - used):  # these need no options
            await use(name)
    allowed = untranslated("horde") | OUR_NAME | LANGUAGE_NAMES | {"UTC", "rows"}
    assert faults(seen, allowed) == ({}, set())


async def test_the_audit_finds_english_and_the_wrong_language(world, crowd, monkeypatch):
    monkeypatch.setattr("bot.discord.reply.Reply.publicly", lambda _reply: nullcontext())
    with two_languages(world.env) as seen:
        await crowd[0].slash("roll", dice="2d6! # for luck")
    english, misplaced = faults(seen)
    assert (set(english), {language for language, _text in misplaced}) == ({"for", "luck"}, {SERVERS})
