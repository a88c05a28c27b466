"""Reminders, timeouts and redraws, which live in the database."""

import pytest

from bot.discord.clock import DAY
from games.madness.sums import solve
from storage.jobs import About
from storage.tables import Status


async def test_the_one_to_move_is_pinged_once_after_3_minutes(world, duel):
    await world.wait(179)
    assert len(world.messages()) == 1
    await world.wait(300)
    _board, reminder = world.messages()
    assert [user.id for user in reminder.handle.message.mentions] == [duel[0].id]


async def test_a_move_resets_the_turn_clock(world, duel):
    await world.wait(170)
    await duel[0].press("B2")
    await world.wait(170)
    assert len(world.messages()) == 1


async def test_after_10_minutes_the_opponent_may_claim_even_across_a_restart(world, duel):
    await world.restart(down_for=590)
    assert "Claim the win" not in (await world.board()).labels
    await world.wait(10)
    assert "you still can" in (await duel[0].press("Claim the win")).text
    assert "not playing" in (await world.cat.press("Claim the win")).text
    assert "ran out of time" in (await duel[1].press("Claim the win")).text
    assert [player.user_id for player in (await world.result()).players if player.won] == [duel[1].id]


async def test_a_turn_that_ran_out_during_an_outage_gets_3_more_minutes(world, duel):
    await world.restart(down_for=3600)
    assert "only just come back" in (await duel[1].press("Claim the win")).text
    await world.wait(180)
    assert "ran out of time" in (await duel[1].press("Claim the win")).text


async def test_the_relaxed_pace_is_1_and_3_days(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="teeth", pace="relaxed")
    await world.ben.press("Accept")
    await world.wait(DAY - 1)
    _board, _acceptance = world.messages()
    await world.wait(2 * DAY - 10)
    assert sum("it is your move" in message.text for message in world.messages()) == 1
    assert "Claim the win" not in (await world.board()).labels
    await world.wait(11)
    assert "Claim the win" in (await world.board()).labels


async def test_an_idle_server_game_ends_unscored_and_a_dm_game_waits(world, duel):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="teeth")
    await world.wait(7 * DAY)
    assert (await world.loaded()).table.status is Status.CLOSED
    assert await world.result() is None
    assert not (await world.board()).buttons
    assert len(world.messages(dee.channel)) == 1
    assert (await world.play(dee.channel)).table.status is Status.FINISHED


async def test_a_restart_before_the_computer_has_moved_does_not_stall(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="fourrow", level="easy")
    await world.bot.timers.stop()
    await dee.press("D")
    assert (await world.loaded(dee.channel)).computers_to_move
    await world.restart()
    assert "**Computer** played" in (await dee.board()).text


@pytest.mark.parametrize("code", [10008, 30046, 50083])
async def test_a_board_that_takes_no_edit_is_posted_anew(world, duel, code):
    old = await world.board()
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=404 if code == 10008 else 400, code=code)
    await world.wait(600)
    assert (await world.board()).id != old.id
    assert "Claim the win" in (await world.board()).labels


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (403, 50001), (403, 160005), (503, 0)])
async def test_a_refused_edit_is_tried_again(world, duel, status, code):
    await world.wait(590)
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code, times=2)
    await world.wait(60)
    assert "Claim the win" in (await world.board()).labels


async def test_a_deleted_channel_closes_its_game(world, duel):
    await world.bot.get_channel(world.channel.id).delete()
    await world.wait(600)
    assert (await world.loaded()).table.status is Status.CLOSED


async def test_fiddling_with_a_secret_team_does_not_put_off_the_claim(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="zombiemania")
    await world.ben.press("Accept")
    await world.ben.press("Random team")
    for move in ("add cop-r", "drop", "add cop-r"):
        await world.wait(200)
        await world.ann.move(move)
    assert "Claim the win" in (await world.board()).labels
    assert sum("your move" in message.text for message in world.messages()) == 1


async def test_seven_idle_days_that_end_in_an_outage_get_3_more_minutes(world, duel):
    await world.restart(down_for=8 * DAY)
    await world.wait(179)
    assert (await world.loaded()).table.live
    await world.wait(1)
    assert (await world.loaded()).table.status is Status.CLOSED


@pytest.mark.parametrize("then", ["answers", "passes", "stays away"])
async def test_a_restart_does_not_lose_a_dial_to_the_computer(world, then):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="limbs", level="hard")
    await dee.press("Ready")
    await world.restart(down_for=45)
    await world.wait(100)
    race = (await world.loaded(dee.channel)).state.position
    if then == "answers":
        await dee.move(f"answer {solve(race.dial.numbers)[0]}")
    elif then == "passes":
        await dee.move("pass")
    else:
        assert (await world.loaded(dee.channel)).table.live
        await world.wait(80)
    assert f"**{'Dee' if then == 'answers' else 'Computer'}** wins" in (await dee.board()).text


async def test_a_win_can_be_claimed_from_a_bot_that_was_made_before_its_clock_was_set(world, duel):
    """As in the demo, whose clock starts in the past."""
    await world.wait(600)
    assert "ran out of time" in (await duel[1].press("Claim the win")).text


async def test_only_chores_that_need_no_servers_cache_are_left_to_shard_0(world):
    """A kind that does not say what it is about would be done for every server by the process of shard 0."""
    unplaced = {kind for kind, about in world.bot.timers.subjects.items() if about is About.NO_SERVER}
    assert unplaced == {"archive-thread", "backup", "daily-mark", "delete-logs", "pair-mark", "scrub"}
