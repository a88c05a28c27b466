"""What Discord does that SimCord does not."""

import asyncio

import discord
import pytest

from benchmarks.standin import BOT_ID, PRIVATE, PRIVATE_THREAD, VOICE, controls, reply, text_of
from bot.discord import logins
from bot.discord.permissions import NEEDED
from bot.discord.post import Post
from bot.jobs.threads import LINGER

CHANNEL = 100


@pytest.mark.parametrize(
    "command", ["zombiemadness start", "survival start", "signs start", "tournament create", "settings"]
)
async def test_a_menu_that_may_be_left_empty_is_not_required(live, command):
    assert any(each.get("min_values") == 0 for each in controls(await live.command(CHANNEL, 1, command)))


@pytest.mark.parametrize("command", ["hougan start", "tournament create"])
async def test_in_a_private_thread_it_asks_to_be_added_before_starting(live, command):
    live.standin.permissions = str(NEEDED.value)
    thread = live.standin.add_thread(CHANNEL, PRIVATE_THREAD)
    live.standin.shut_out_of.add(thread)
    assert f"Mention <@{BOT_ID}>" in text_of(await live.command(thread, 1, command))
    live.standin.shut_out_of.clear()
    await live.command(thread, 1, command)
    assert "Join" in live.labels(thread)


async def test_in_a_voice_chat_it_asks_for_connect_before_starting(live):
    live.standin.channels[CHANNEL] = {"type": VOICE, "bitrate": 64000, "user_limit": 0}
    live.standin.permissions = str(NEEDED.value)
    assert "**Connect**" in text_of(await live.command(CHANNEL, 1, "hougan start"))
    live.standin.permissions = str((NEEDED | discord.Permissions(connect=True)).value)
    await live.command(CHANNEL, 1, "hougan start")
    assert "Join" in live.labels(CHANNEL)


async def test_an_install_without_the_bot_scope_gets_the_right_link(live):
    live.standin.installed, live.standin.permissions = False, "0"
    answer = text_of(await live.command(CHANNEL, 1, "hougan start"))
    assert "without the bot itself" in answer
    assert "scope=bot" in answer


@pytest.mark.parametrize("presser", [CHANNEL + 1, 999], ids=["the player", "a bystander"])
async def test_where_the_bot_cannot_edit_a_stale_press_redraws_the_board(live, presser):
    person = await live.solo(CHANNEL)
    live.standin.shut_out_of.add(CHANNEL)
    for column in "AG":
        await live.press(CHANNEL, person, column)
        await live.idle()
        step = await live.step(CHANNEL)
        assert "Computer** played" not in live.text(CHANNEL)
        await live.press(CHANNEL, presser, "D")
        assert "Computer** played" in live.text(CHANNEL)
        assert await live.step(CHANNEL) == step


async def test_an_expired_press_or_command_is_shown_with_the_bots_own_token(live):
    first, _ = await live.duel(CHANNEL)
    await live.bot.timers.stop()  # so that it is not the redraw job's doing
    expired = {"message": "Unknown interaction", "code": 10062}
    live.standin.fault = lambda request: reply(expired, 404) if "interactions" in request.path else None
    await live.send_press(CHANNEL, first, "B2")
    await live.until(lambda: "played B2" in live.text(CHANNEL))
    await live.standin.command(CHANNEL + 50, first, "hougan start")
    await live.until(lambda: CHANNEL + 50 in live.standin.boards)


@pytest.mark.parametrize("audience", ["private", "public"])
async def test_a_large_upload_is_deferred_first_and_then_edited_in(live, audience):
    async def send(reply, _rest):
        await getattr(reply, audience)(Post("Here", download=("large.bin", bytes(4_000_000))))

    await live.duel(CHANNEL)
    live.bot.router.add("large", send)
    live.standin.uplink = 10_000_000 / 8  # at which it takes 3.2 of Discord's 3 seconds
    answer = await live.answered(live.standin.press(live.standin.board(CHANNEL), 1, "large"))
    deferral, upload = live.requests[-2:]
    assert (deferral.body["type"], upload.method, upload.path.split("/")[-1]) == (5, "PATCH", "@original")
    assert (text_of(answer), bool(answer["flags"] & PRIVATE)) == ("Here", audience == "private")


async def test_after_a_deferral_the_first_answer_edits_the_original_response(live):
    await live.duel(CHANNEL)
    async with live.bot.database.transaction():  # which holds the command up
        exchange = await live.standin.command(CHANNEL, 1, "game log")
        await live.until(lambda: exchange.deferred)
    assert (await exchange.answer)["flags"] & PRIVATE
    assert (live.requests[-1].method, live.requests[-1].path.split("/")[-1]) == ("PATCH", "@original")


async def test_an_old_board_that_takes_no_more_edits_is_posted_anew_not_slept_on(live):
    person = await live.solo(CHANNEL)
    old = live.standin.boards[CHANNEL]
    live.standin.old_messages.add(old)
    await live.press(CHANNEL, person, "D")
    await live.until(lambda: old not in live.standin.messages)
    assert "Computer** played" in live.text(CHANNEL)


@pytest.mark.parametrize(("pace", "minutes"), [("normal", 1440), ("relaxed", 10080)])
async def test_a_second_games_thread_gets_its_host_and_is_archived_when_done(live, pace, minutes):
    await live.duel(CHANNEL)
    await live.command(CHANNEL, 7, "hougan start", pace=pace)
    thread = live.standin.channels[live.threads()[0]]
    await live.until(lambda: thread["members"] == [7])
    assert thread["thread_metadata"]["auto_archive_duration"] == minutes
    live.skip(LINGER)
    await live.idle()
    await live.press(live.threads()[0], 7, "Leave")
    assert not thread["thread_metadata"]["archived"]
    live.skip(LINGER)
    await live.until(lambda: thread["thread_metadata"]["archived"])


async def test_a_tournaments_threads_are_archived_and_somebody_elses_is_not(live):
    theirs = live.standin.add_thread(CHANNEL + 50)
    await live.command(theirs, 7, "hougan start")
    await live.tournament(CHANNEL, [11, 12])
    await live.press(CHANNEL, 1, "Start")
    for _ in range(4):
        await live.idle()
        live.skip(LINGER)
    await live.idle()
    assert [live.standin.channels[each]["thread_metadata"]["archived"] for each in live.threads()] == [
        False,
        True,
    ]


async def test_at_the_cap_on_threads_a_tournament_plays_in_its_channel(live):
    capped = {"message": "Maximum number of active threads reached", "code": 160006}
    live.standin.fault = lambda request: reply(capped, 400) if request.path.endswith("threads") else None
    await live.tournament(CHANNEL, [11, 12, 13, 14])
    await live.press(CHANNEL, 1, "Start")
    await live.idle()
    assert sum("press **Ready**" in text for text in live.said(CHANNEL)) == 1


@pytest.mark.parametrize(("code", "left"), [(10007, True), (10004, False), (0, False)])
async def test_only_unknown_member_means_that_somebody_has_left(live, code, left):
    live.standin.fault = lambda request: (
        reply({"code": code}, 404) if request.path.endswith("members/12") else None
    )
    await live.tournament(CHANNEL, [11, 12])
    await live.press(CHANNEL, 1, "Start")
    await live.idle()
    assert any("by forfeit" in text for text in live.said(CHANNEL)) == left


async def test_with_few_logins_left_it_waits_before_connecting_and_says_so(live, caplog):
    await live.stop()
    live.standin.identified = {}
    live.standin.logins |= {"remaining": 2, "reset_after": 7_200_000}
    starting = asyncio.create_task(live.start())
    await live.until(lambda: "so I wait 60 minutes" in caplog.text)
    assert not live.standin.identified
    assert live.bot.uptime.down
    starting.cancel()


@pytest.mark.parametrize(("remaining", "seconds"), [(1000, 0), (100, 0), (50, 72), (1, 3600), (0, 3600)])
async def test_the_logins_that_are_left_are_spread_until_the_reset(live, remaining, seconds):
    live.standin.logins |= {"remaining": remaining, "reset_after": 3_600_000}
    assert await logins.Logins(live.bot)._pause() == seconds


async def test_a_podium_that_the_announcement_channel_refuses_says_so_where_it_lands(live):
    panel = await live.command(CHANNEL, 1, "settings")
    await live.answered(live.standin.press(panel, 1, "settings:announce_channel_id", ["555"]))
    live.standin.shut_out_of.add(555)
    await live.tournament(CHANNEL, [11, 12])
    await live.press(CHANNEL, 1, "Start")
    await live.command(CHANNEL, 1, "season start")
    await live.press(CHANNEL, 1, "End the season", await live.command(CHANNEL, 1, "season end"))
    await live.idle()
    live.skip(301)
    await live.idle()
    assert sum("I could not post the podium in <#555>" in text for text in live.said(CHANNEL)) == 2
