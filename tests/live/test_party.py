"""A full room's presses overlap, which they cannot under SimCord."""

import asyncio
from random import Random

from benchmarks.room import burst, choices, open_room
from benchmarks.standin import reply, text_of

ROOM = 5000


async def position(live):
    return (await live.bot.referee.in_channel(ROOM, or_last=True)).state.position


async def test_thirty_presses_at_once_all_count_and_most_of_them_seat_a_newcomer(live):
    await open_room(live.standin, ROOM, "party_getaway", 3)
    asked = choices(live.standin.board(ROOM))
    answers = await asyncio.gather(*(each.answer for each in await burst(live.standin, ROOM, 0, Random(0))))
    assert ["✅" in text_of(answer) for answer in answers] == [True] * 30
    await live.until(lambda: choices(live.standin.board(ROOM)) != asked)
    after = await position(live)
    assert [player.played for player in after.players] == [1] * 30


async def test_a_lobby_that_thirty_join_at_once_seats_them_all_in_a_few_edits(live):
    live.standin.latency = 0.2
    joins = await open_room(live.standin, ROOM, "party_limbs", 30)
    assert len((await position(live)).players) == 30
    assert sum(each.answer.done() for each in joins) < 15  # the rest were only acknowledged


async def test_a_round_that_discord_was_down_for_is_played_again(live):
    await open_room(live.standin, ROOM, "party_onemore", 3)
    live.standin.gateway_open.clear()
    await live.standin.drop_gateway()
    await live.until(lambda: live.bot.uptime.down)
    live.skip(60)
    await live.idle()
    live.standin.gateway_open.set()
    await live.until(lambda: "played again" in live.text(ROOM))
    after = await position(live)
    assert (after.rounds, [player.missed for player in after.players]) == (0, [0, 0, 0])


async def test_a_round_whose_board_cannot_be_shown_does_not_run_out(live):
    await open_room(live.standin, ROOM, "party_getaway", 3)
    asked = choices(live.standin.board(ROOM))
    refusal = {"message": "Missing Access", "code": 50001}
    live.standin.fault = lambda request: reply(refusal, 403) if "/channels/" in request.path else None
    for person in (1, 2, 3):
        await live.answered(live.standin.press(live.standin.board(ROOM), person, asked[0]))
    await live.until(lambda: live.bot.boards.stuck(1))
    live.skip(60)
    await live.idle()
    assert (await position(live)).rounds == 1
    live.standin.fault = None
    live.skip(60)
    await live.until(lambda: choices(live.standin.board(ROOM)) != asked)
    await live.idle()
    assert (await position(live)).rounds == 1


async def test_an_answer_that_was_deferred_removes_itself_and_not_the_board(live):
    await open_room(live.standin, ROOM, "party_getaway", 3)
    async with live.bot.referee.hold(1):
        board = live.standin.board(ROOM)
        sent = await live.standin.press(board, 1, choices(board)[0])
        await live.until(lambda: sent.deferred)
    answer = await sent.answer
    (removal,) = await live.until(lambda: [each for each in live.requests if each.method == "DELETE"])
    assert removal.path.endswith(f"/messages/{answer['id']}")
