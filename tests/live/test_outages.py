"""No deadline is held against players who could not see the board, or could not reach the bot."""

import pytest

from benchmarks.standin import reply, text_of
from bot.discord.clock import DAY
from bot.jobs import uptime
from bot.tables.deadlines import AFTER_OUTAGE
from storage import tournaments

CHANNEL = 100


def fail(live, wanted=lambda _request: True):
    live.standin.fault = lambda request: reply({}, 503) if wanted(request) else None


async def run_for(live, seconds, step=30):
    for _ in range(seconds // step):
        live.skip(step)
        await live.idle()


async def run_until(live, condition):
    for _ in range(300):
        if condition():
            return
        await run_for(live, 5, step=5)
    pytest.fail("it never happened")


async def results(live):
    async with live.bot.database.transaction() as connection:
        return [fixture.how for fixture in (await tournaments.get(connection, 1)).fixtures]


async def lose_connection(live):
    live.standin.gateway_open.clear()
    await live.standin.drop_gateway()
    await live.until(lambda: live.bot.uptime.down)


async def regain_connection(live):
    live.standin.gateway_open.set()
    await live.until(lambda: not live.bot.uptime.down)


@pytest.mark.parametrize("failing", ["", "messages", "threads"])
async def test_eight_minutes_of_503s_across_a_tournaments_start_forfeit_nobody(live, failing):
    await live.tournament(CHANNEL, [11, 12, 13, 14], start="in 2 minutes")
    fail(live, lambda request: failing in request.path)
    await run_for(live, 540)
    live.standin.fault = None
    await run_until(live, lambda: len(set(live.threads()) & set(live.standin.boards)) == 2)
    await run_for(live, 270)
    assert await results(live) == ["", ""]
    assert len(live.threads()) == 2
    await run_for(live, 360)
    assert await results(live) == ["forfeit", "forfeit"]


@pytest.mark.parametrize("outage", ["gateway", "api"])
async def test_a_roll_call_that_ends_in_an_outage_gets_3_more_minutes(live, outage):
    await live.tournament(CHANNEL, [11, 12])
    await live.press(CHANNEL, 1, "Start")
    await live.idle()
    await run_for(live, 240)  # past the reminder, so the bot has nothing to send that would fail
    await lose_connection(live) if outage == "gateway" else fail(live)
    await run_for(live, 600)
    live.standin.fault = None
    await regain_connection(live) if outage == "gateway" else await run_for(live, 30)
    await run_for(live, 150)
    assert await results(live) == [""]
    await run_for(live, 240)
    assert await results(live) == ["forfeit"]


async def test_a_turn_that_runs_out_while_the_connection_is_lost_cannot_be_claimed_at_once(live):
    _, second = await live.duel(CHANNEL)
    await lose_connection(live)
    await run_for(live, 660)
    await regain_connection(live)
    assert "only just come back" in text_of(await live.press(CHANNEL, second, "Claim the win"))
    live.skip(AFTER_OUTAGE)
    assert "ran out of time" in text_of(await live.press(CHANNEL, second, "Claim the win"))


async def test_a_turns_clock_starts_when_its_board_is_shown(live):
    first, _ = await live.duel(CHANNEL)
    fail(live, lambda request: "channels" in request.path)
    await live.bot.referee.move(1, first, None, "b2")
    await run_for(live, 660)
    live.standin.fault = None
    await run_until(live, lambda: "played B2" in live.text(CHANNEL))
    await run_for(live, 540)
    assert "Claim the win" not in live.labels(CHANNEL)
    await run_for(live, 90)
    assert "Claim the win" in live.labels(CHANNEL)


async def test_a_dial_that_could_not_be_shown_is_not_lost_to_the_computer(live):
    person = await live.solo(CHANNEL, "limbs", "hard")
    fail(live, lambda request: "channels" in request.path)
    await live.bot.referee.move(1, person, None, "ready")
    await live.bot.boards.refresh(1)
    await run_for(live, 120)
    assert (await live.bot.referee.load(1)).table.live
    live.standin.fault = None
    await run_until(live, lambda: "Answer" in live.labels(CHANNEL))
    assert (await live.bot.referee.load(1)).table.live
    await run_for(live, 60)
    assert "Computer** wins" in live.text(CHANNEL)


async def test_timers_wake_when_the_wall_clock_jumps_and_a_long_jump_is_an_outage(live):
    await live.duel(CHANNEL)
    await run_for(live, 30)
    live.wall_ahead += 8 * DAY  # and nothing tells the bot
    await live.until(lambda: "Claim the win" in live.labels(CHANNEL))
    await live.idle()
    assert (await live.bot.referee.load(1)).table.live
    await run_for(live, AFTER_OUTAGE + 30)
    assert "Nobody moved for 7 days" in live.text(CHANNEL)


async def test_the_last_calls_clock_starts_when_it_is_posted(live):
    await live.tournament(CHANNEL, [11, 12])
    await live.press(CHANNEL, 1, "Start")
    await live.idle()
    fail(live, lambda request: "messages" in request.path)
    await live.press(CHANNEL, 11, "Drop out", await live.command(CHANNEL, 11, "tournament drop"))
    await run_for(live, 480)
    live.standin.fault = None
    await run_until(live, lambda: "you have won without playing" in live.text(CHANNEL))
    await run_for(live, 270)
    await live.press(CHANNEL, 12, "I'm here")
    await live.until(lambda: "<@12> is the champion" in live.text(CHANNEL))


async def test_a_tournament_calls_its_matches_however_long_its_channel_was_shut(live):
    await live.tournament(CHANNEL, [11, 12])
    live.standin.shut_out_of.add(CHANNEL)
    await live.press(CHANNEL, 1, "Start")
    await run_for(live, 20 * DAY, step=DAY)
    live.standin.shut_out_of.clear()
    await run_for(live, 120)
    assert "Ready" in live.labels(*live.threads())


async def test_players_who_have_begun_are_not_called_again(live):
    await live.tournament(CHANNEL, [11, 12])
    fail(live, lambda request: request.content_type == "multipart/form-data" and "channels" in request.path)
    await live.press(CHANNEL, 1, "Start")
    await live.idle()
    (thread,) = live.threads()
    await live.command(thread, 11, "game show")
    for person in (11, 12):
        await live.press(thread, person, "Ready")
    live.standin.fault = None
    await run_for(live, 60)
    assert sum("at the latest" in text for text in live.said(thread)) == 1


@pytest.mark.parametrize("blip", ["a quick reconnection", "one failed request"])
async def test_a_blip_is_no_outage_and_holds_up_no_race(live, monkeypatch, blip):
    monkeypatch.setattr(uptime, "BLIP", 20)  # however busy this machine is
    person = await live.solo(CHANNEL, "limbs", "hard")
    await live.press(CHANNEL, person, "Ready")
    if blip == "a quick reconnection":
        await lose_connection(live)
        await regain_connection(live)
    else:
        failures = [reply({}, 503)]
        live.standin.fault = lambda _request: failures.pop() if failures else None
        await live.bot.uptime.check()
    await live.idle()
    await run_for(live, 30)
    assert "Computer** wins" in live.text(CHANNEL)


async def test_a_slow_edit_takes_no_time_off_a_dial(live):
    person = await live.solo(CHANNEL, "limbs", "easy")
    started = (await live.bot.referee.move(1, person, None, "ready")).table.clock_started_at
    live.standin.on_request = lambda _request: live.skip(8)
    await live.bot.boards.refresh(1)
    assert (await live.bot.referee.load(1)).table.clock_started_at >= started + 8
