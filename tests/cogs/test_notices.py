"""Being told of one's turn, and how long a relaxed lobby lasts."""

import pytest

from bot.discord.clock import DAY, MINUTE
from storage.tables import Status

HOUR = 60 * MINUTE


def pings(world, person):
    """The notices in the channel that mention them."""
    return [
        message.text
        for message in world.messages()
        if not message.parts and person.id in [user.id for user in message.handle.message.mentions]
    ]


def turns(world, person):
    return sum("it is your move" in text for text in pings(world, person))


async def relaxed(world, game="teeth"):
    """Returns Ann and Ben in the order that they move."""
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game=game, pace="relaxed")
    await world.ben.press("Accept")
    first = world.people[(await world.mover()).id]
    return first, world.ben if first is world.ann else world.ann


async def choose(person, label):
    await person.pick(label, on=(await person.slash("games")).shown)


async def test_a_player_is_told_at_once_and_never_again_after_a_restart(world):
    first, second = await relaxed(world)
    await first.press("B2")
    assert turns(world, second) == 1
    assert not [request for request in world.env.http_requests if request.method == "PATCH"]
    assert str((await world.board()).id) in pings(world, second)[-1]
    await world.restart(down_for=HOUR)
    await world.wait(HOUR)
    assert (turns(world, first), turns(world, second)) == (0, 1)


async def test_somebody_who_has_just_acted_is_told_when_their_minute_is_up(world):
    first, second = await relaxed(world)
    await first.press("B2")
    await second.press("A1")
    await world.restart(down_for=MINUTE - 1)
    assert turns(world, first) == 0
    await world.wait(1)
    assert turns(world, first) == 1


async def test_two_who_play_on_briskly_are_left_alone(world):
    first, second = await relaxed(world)
    for person, square in [(first, "B2"), (second, "A1"), (first, "A2"), (second, "C2"), (first, "B1")]:
        await person.press(square)
        await world.wait(20)
    assert (turns(world, first), turns(world, second)) == (0, 1)


async def test_a_long_turn_is_told_once_and_not_to_somebody_who_has_begun_it(world):
    await world.ann.slash("hougan start", pace="relaxed")
    await world.ben.press("Join")
    await world.ann.press("Start")
    assert turns(world, world.ann) == 0  # who pressed Start
    for _ in range(4):
        mover, loaded = await world.mover(), await world.loaded()
        if mover.id == world.ben.id:
            break
        await mover.move("end" if "end" in (moves := loaded.game.moves(loaded.state, 0)) else moves[0])
    assert turns(world, world.ben) == 1
    for _ in range(2):
        loaded = await world.loaded()
        await world.ben.move(next(move for move in loaded.game.moves(loaded.state, 1) if move != "end"))
        await world.wait(2 * MINUTE)
    assert (turns(world, world.ann), turns(world, world.ben)) == (0, 1)


async def test_steps_of_a_secret_choice_bring_no_notice(world):
    await world.ann.slash("zombiemadness challenge", game="zombiemania", pace="relaxed")
    await world.ben.press("Join")
    await world.ann.press("Start")
    for move in ("add cop-r", "drop"):
        await world.wait(2 * MINUTE)
        await world.ben.move(move)
    await world.wait(2 * MINUTE)
    assert (turns(world, world.ann), turns(world, world.ben)) == (0, 1)


async def test_a_notice_waits_until_the_board_shows_the_move(world):
    first, second = await relaxed(world)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013, times=None)
    table = (await world.loaded()).table
    await world.bot.referee.move(table.id, first.id, None, "b2")
    await world.wait(15)
    assert turns(world, second) == 0
    world.env.backend.faults.clear()
    await world.wait(2 * MINUTE)
    assert turns(world, second) == 1


@pytest.mark.parametrize(
    ("way", "closed", "told"),
    [("ping", False, (1, 0)), ("DM", False, (0, 1)), ("DM", True, (1, 0)), ("nothing", False, (0, 0))],
)
async def test_each_is_told_and_reminded_in_the_way_they_chose(world, way, closed, told):
    first, second = await relaxed(world)
    await choose(second, way)
    dm = world.accounts[second.id].dm_channel
    if closed:
        world.env.inject_error("POST", f"/channels/{dm.id}/messages", status=403, code=50007, times=None)
    await first.press("B2")
    assert (turns(world, second), len(world.messages(dm))) == told
    await world.wait(DAY)
    assert (turns(world, second), len(world.messages(dm))) == (2 * told[0], 2 * told[1])
    assert all(f"/{world.guild.id}/{world.channel.id}/" in message.text for message in world.messages(dm))


@pytest.mark.parametrize(("pace", "after", "told"), [("relaxed", 0, 1), ("normal", 59, 0), ("normal", 61, 1)])
async def test_a_challenger_is_told_of_an_acceptance(world, pace, after, told):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="teeth", pace=pace)
    await world.wait(after)
    await world.ben.press("Accept")
    await world.wait(2 * MINUTE)
    assert ["has accepted" in text for text in pings(world, world.ann)] == [True] * told
    assert pings(world, world.ben) == []


@pytest.mark.parametrize("challenge", [True, False])
async def test_a_relaxed_challenge_or_lobby_lasts_3_days(world, challenge):
    await world.ann.slash(
        "zombiemadness start", pace="relaxed", **({"opponent": world.ben} if challenge else {})
    )
    table = (await world.loaded()).table
    await world.wait(3 * DAY - 1)
    assert (await world.bot.referee.load(table.id)).table.status is Status.LOBBY
    await world.wait(1)
    assert (await world.bot.referee.load(table.id)).table.status is Status.CLOSED


async def test_a_buried_board_comes_down_with_the_notice_and_the_reminder(world):
    first, second = await relaxed(world)
    for prompt in (lambda: first.press("B2"), lambda: world.wait(DAY)):
        old = await world.board()
        await world.cat.actor.send(world.channel, "Anybody for pizza?")
        await prompt()
        *earlier, board, notice = world.messages()
        assert board.id == (await world.board()).id
        assert str(board.id) in notice.text
        assert old.id not in [message.id for message in earlier]
    await second.move("a1")


async def test_a_board_that_cannot_come_down_does_not_cost_the_notice(world):
    first, second = await relaxed(world)
    old = await world.board()
    await world.cat.actor.send(world.channel, "Anybody for pizza?")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await first.press("B2")
    assert str(old.id) in pings(world, second)[-1]
    assert turns(world, second) == 1
