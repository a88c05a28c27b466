"""Nobody waits on somebody else's trouble. Each test checks what gets done while a request still hangs."""

import asyncio

import pytest

from benchmarks.standin import reply, text_of, too_many
from bot.discord import requests, throttle
from bot.discord.clock import now
from bot.jobs import timers
from storage import jobs

HUNG, OTHER, ELSEWHERE = 100, 200, 300


@pytest.fixture
def endless(monkeypatch):
    """No deadline comes to the rescue."""
    monkeypatch.setattr(requests, "DEADLINE", 3600)
    monkeypatch.setattr(throttle, "STOP_WAIT", 0)


def edit_in(channel):
    return lambda request: (
        request.method == "PATCH" and request.path.startswith(f"channels/{channel}/messages")
    )


def callback(request):
    return request.path.endswith("/callback")


async def computer_replies(live, channel, person):
    before = await live.step(channel)
    await live.press(channel, person, "D")
    await live.until(
        lambda: f"user{person}** played" in live.text(channel) and "Computer** played" in live.text(channel)
    )
    assert await live.step(channel) == before + 2


@pytest.mark.parametrize("hung", [edit_in(HUNG), callback], ids=["an edit", "an answer"])
async def test_a_hung_request_holds_up_no_other_table_and_no_command_of_its_player(live, endless, hung):
    person, other = await live.solo(HUNG), await live.solo(OTHER)
    hang = live.standin.hang(hung)
    await live.send_press(HUNG, person, "D")
    await hang.reached.wait()
    for _ in range(throttle.MOST_WAITING + 1):  # each waits for the board, and none keeps their turn
        await live.standin.command(HUNG, person, "game show")
        assert "🎲" in text_of(await live.command(ELSEWHERE, person, "roll"))
    await computer_replies(live, OTHER, other)
    assert hang.pending


@pytest.mark.parametrize("hung", [edit_in(HUNG), callback], ids=["an edit", "an answer"])
async def test_a_table_recovers_once_its_hung_request_meets_the_deadline(live, monkeypatch, hung):
    person = await live.solo(HUNG)
    hang = live.standin.hang(hung)
    with monkeypatch.context() as briefly:
        briefly.setattr(requests, "DEADLINE", 1)
        await live.send_press(HUNG, person, "D")
        await hang.reached.wait()
    await live.until(lambda: not hang.pending)
    live.skip(10)
    await live.until(
        lambda: f"user{person}** played" in live.text(HUNG) and "Computer** played" in live.text(HUNG)
    )
    await computer_replies(live, HUNG, person)


async def test_a_hung_notice_of_64_players_takes_one_slot_and_stops_no_match(live, endless):
    other = await live.solo(OTHER)
    await live.tournament(HUNG, range(1000, 1064))
    hang = live.standin.hang(edit_in(HUNG), times=100)
    await live.press(HUNG, 1, "Start")
    await live.until(lambda: sum(thread in live.standin.boards for thread in live.threads()) == 32)
    await hang.reached.wait()
    await computer_replies(live, OTHER, other)
    assert hang.pending == 1


async def test_a_hung_call_holds_up_no_other_match(live, endless):
    await live.tournament(HUNG, range(1000, 1016))
    hang = live.standin.hang(lambda request: "round 1 of" in str(request.body))
    await live.press(HUNG, 1, "Start")
    await live.until(lambda: sum(thread in live.standin.boards for thread in live.threads()) == 7)
    assert hang.pending


async def test_one_kind_of_job_cannot_starve_the_rest_and_repeats_merge(live):
    started, release = [], asyncio.Event()

    async def slow(job):
        started.append(job.subject)
        await release.wait()

    async def plan(subjects):
        async with live.bot.database.transaction() as connection:
            for subject in subjects:
                await jobs.put(connection, "slow", subject, now() - 1)
        live.bot.timers.nudge()

    other = await live.solo(OTHER)
    live.bot.timers.handle("slow", slow)
    for _ in range(5):
        await plan([0])
        await live.until(lambda: started)
    await plan(range(1, 200))
    await computer_replies(live, OTHER, other)
    assert len(started) == len(set(started)) == timers.AT_ONCE
    release.set()
    await live.idle()
    assert sorted(started) == [0, *range(200)]


async def test_a_global_rate_limit_that_outlasts_the_deadline_does_not_wedge_every_request(live, monkeypatch):
    person = await live.solo(OTHER)
    monkeypatch.setattr(requests, "DEADLINE", 2)
    limits = [too_many(3, **{"global": True})]
    live.standin.fault = lambda request: limits.pop() if limits and request.method == "PATCH" else None
    await computer_replies(live, OTHER, person)
    assert not limits


async def test_play_goes_on_under_latency_and_rate_limits(live):
    live.standin.latency, live.standin.limits_rates = 0.05, True
    person = await live.solo(OTHER, "deathrows")
    for _ in range(7):  # more edits than a channel's window takes
        await live.bot.boards.redraw(
            (await live.bot.referee.in_channel(OTHER)).table.id, even_if_current=True
        )
    assert f"user{person}**, pick a row" in live.text(OTHER)


async def test_a_press_that_races_game_show_lands_on_the_new_board(live):
    first, second = await live.duel(OTHER)
    await live.bot.timers.stop()  # so that no redraw job makes up for it
    old = live.standin.board(OTHER)
    live.standin.latency = 0.3
    shown = await live.standin.command(OTHER, second, "game show")
    await live.until(lambda: shown.answer.done() or live.bot.boards.drawing(1))
    await live.send_press(OTHER, first, "B2", old)
    await shown.answer
    await live.until(lambda: "played B2" in live.text(OTHER) and int(old["id"]) not in live.standin.messages)
    assert [each for each in live.requests if each.body and "type" in each.body][-1].body["type"] == 6
    assert (await live.bot.referee.in_channel(OTHER)).table.message_id == live.standin.boards[OTHER]


async def test_a_request_that_used_up_a_long_rate_limit_returns_without_waiting_for_it(live):
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "300"}
    live.standin.fault = lambda _request: reply(live.standin.channel(OTHER), **spent)
    assert (await live.bot.fetch_channel(OTHER)).id == OTHER
