"""A night before it starts: its card, its repeats, its reminders and its Discord event."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.discord.clock import DAY, MINUTE, now
from storage.nights import Stage
from tests.support.nights import (
    live_tables,
    message,
    pings,
    play,
    play_to_the_end,
    points_in_ledger,
    press,
    stored,
)


@pytest.fixture
def role(world):
    return world.guild.create_role("Gamers", mentionable=True)


async def until(world, moment):
    await world.wait(moment - now())


async def events(world):
    return await world.bot.get_guild(world.guild.id).fetch_scheduled_events()


async def test_four_weekly_nights_across_a_clock_change_and_two_outages(world, role):
    await world.mod.slash("settings", timezone="Europe/Berlin")
    await until(world, datetime(2026, 3, 16, tzinfo=ZoneInfo("UTC")).timestamp())
    await world.mod.slash("night schedule", when="every friday 8pm", role=role, programme="party 3, arena 4")
    people, starts, total = [world.ann, world.ben, world.cat], [], {}
    for week in range(1, 5):
        night = await stored(world, week)
        starts.append(datetime.fromtimestamp(night.starts_at, ZoneInfo("Europe/Berlin")).isoformat())
        assert [event.start_time.timestamp() for event in await events(world)] == [night.starts_at]
        for person, answer in zip(people, ("Going", "Maybe", "Can't"), strict=True):
            await press(person, answer, week)
        since = len(world.env.http_requests)
        if week == 2:  # over the role's reminder
            await until(world, night.starts_at - DAY - MINUTE)
            await world.restart(down_for=3 * 3600)
        await until(world, night.starts_at - 5 * MINUTE)
        await world.restart()
        await until(world, night.starts_at + 1)
        assert pings(world, since) == [[role.id], [world.ann.id, world.ben.id]]
        for person in people:
            await press(person, "I'm in", week)
        if week == 3:

            async def in_a_duel():
                return any(each.presenter.duel for each in await live_tables(world))

            await play(world, 600, until=in_a_duel)
            (duel,) = await live_tables(world)
            await world.restart(down_for=90)
            await world.wait(1)
            assert (await world.bot.referee.load(duel.table.id)).state == duel.state
        night = await play_to_the_end(world, week, step=10, moves=6)
        assert night.stage == Stage.FINISHED
        for guest in night.guests:
            total[guest.user_id] = total.get(guest.user_id, 0) + guest.points
        assert {person: points for person, points in total.items() if points} == await points_in_ledger(world)
        assert [each.labels for each in world.messages()[-2:]] == [["Standings"], ["Going", "Maybe", "Can't"]]
    assert starts == [
        f"2026-{day}T20:00:00+0{hours}:00"
        for day, hours in (("03-20", 1), ("03-27", 1), ("04-03", 2), ("04-10", 2))
    ]


async def test_after_an_outage_over_both_reminders_one_message_says_what_is_true_now(world, role):
    await world.mod.slash("night schedule", when="in 3 days 8pm", role=role)
    await press(world.ann, "Going")
    await world.restart(down_for=(await stored(world)).starts_at + 5 * MINUTE - now())
    await world.wait(15)
    assert pings(world) == [[world.ann.id, role.id]]
    assert "is on now" in world.messages()[-1].text
    night = await stored(world)
    assert night.part_ends_at == night.starts_at + 10 * MINUTE


async def test_a_night_that_an_outage_covers_is_missed_in_silence_and_the_next_is_planned(world, role):
    await world.mod.slash("night schedule", when="every monday 8pm", role=role)
    await press(world.ann, "Going")
    first = await stored(world)
    await world.restart(down_for=first.starts_at + 9 * DAY - now())
    await world.wait(15)
    assert "could not hold this night" in (await message(world, 1)).text
    assert ((await stored(world)).starts_at, pings(world)) == (first.starts_at + 14 * DAY, [])


async def test_the_card_lists_the_answers_as_text(world):
    await world.mod.slash("night schedule", when="friday 8pm", name="@everyone *night*")
    await press(world.person("_Zed_ @here"), "Going")
    await press(world.ben, "Going")
    text = (await press(world.ben, "Maybe")).text
    assert "Going (1): **\\_Zed\\_ @\u200bhere**" in text
    assert "Maybe (1): **Ben**" in text
    assert "@\u200beveryone \\*night\\*" in text


async def test_moving_a_night_tells_its_guests_moves_its_event_and_pings_its_role_no_more(world, role):
    await world.mod.slash("night schedule", when="in 2 hours", role=role)
    await press(world.ann, "Going")
    assert "Only" in (await world.ann.slash("night edit", when="in 5 hours")).text
    await world.mod.slash("night edit", when="in 5 hours", minutes=30, name="Late show")
    night, (event,) = await stored(world), await events(world)
    assert (event.name, event.end_time.timestamp()) == ("Late show", night.starts_at + 30 * MINUTE)
    await until(world, night.starts_at - MINUTE)
    assert pings(world) == [[role.id], [world.ann.id], [world.ann.id]]


async def test_a_skip_leaves_out_one_night_and_a_cancel_all(world):
    await world.mod.slash("night schedule", when="friday 8pm", repeat="every two weeks")
    await press(world.ann, "Going")
    first = await stored(world)
    asked = (await world.mod.slash("night skip")).shown
    await world.mod.press("Skip it", asked)
    await world.wait(6)
    assert ((await stored(world)).starts_at, pings(world)) == (first.starts_at + 14 * DAY, [[world.ann.id]])
    assert len(await events(world)) == 1
    await world.mod.press("Call it off", (await world.mod.slash("night cancel")).shown)
    await world.wait(30 * DAY)
    assert ((await stored(world)).id, await events(world)) == (2, [])
    assert "no night here" in (await world.ann.slash("night show")).text


async def test_starting_shortly_before_a_planned_night_begins_that_one(world):
    await world.mod.slash("night schedule", when="in 20 minutes", repeat="weekly")
    assert "already" in (await world.mod.slash("night schedule", when="tomorrow 8pm")).text
    planned = await stored(world)
    await world.mod.slash("night start")
    assert (await stored(world)).id == planned.id
    assert "is on in this channel" in (await world.mod.slash("night start")).text
    await world.wait(16 * MINUTE)
    assert (await stored(world)).starts_at == planned.starts_at + 7 * DAY


async def test_nobody_has_the_bot_ping_what_they_could_not(world):
    quiet = world.guild.create_role("Staff")
    assert "may not mention" in (await world.ann.slash("night start", role=quiet)).text
    assert (
        "do not ping everybody" in (await world.mod.slash("night start", role=world.guild.default_role)).text
    )


async def test_the_welcomes_button_schedules_a_night(world):
    view = discord.ui.View().add_item(discord.ui.Button(label="Schedule a night", custom_id="night:ask"))
    view.stop()
    await world.bot.get_channel(world.channel.id).send("Hello", view=view)
    box = await world.mod.press("Schedule a night", world.messages()[-1])
    await world.mod.fill(box, "every friday 8pm")
    assert (await stored(world)).repeat == "weekly"


async def test_a_night_whose_channel_is_deleted_does_not_come_round_again(world):
    await world.mod.slash("night schedule", when="every friday 8pm")
    await world.bot.get_channel(world.channel.id).delete()
    await world.wait(20 * DAY)
    assert ((await stored(world)).id, (await stored(world)).live) == (1, False)
