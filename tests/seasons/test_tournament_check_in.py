"""Before a scheduled start, people say that they are there. An absentee is never paired."""

import asyncio
from dataclasses import replace

from storage.tournaments import Stage
from tests.support.cups import notice, paired, stored


async def schedule(world, people, start="in 20 minutes", **options):
    await world.mod.slash("tournament create", start=start, games="Get away", count=1, **options)
    for person in people:
        await person.press("Join", notice(world))


def calls(world):
    return [each for each in world.messages() if "Press **Check in**" in each.text]


async def test_an_absentee_is_pinged_once_and_never_paired_but_may_enter_a_swiss_late(world, ledger):
    dan = world.person("Dan")
    await schedule(world, [world.ann, world.ben, world.cat])
    assert "Check in" not in notice(world).labels
    await world.wait(600)
    await world.restart(down_for=30)
    (call,) = calls(world)
    assert {user.id for user in call.handle.message.mentions} == {world.ann.id, world.ben.id, world.cat.id}
    assert "You are checked in" in (await world.ann.press("Check in", call)).text
    await world.ben.press("Join", notice(world))
    assert "✅ **Ben**, **Cat** and ✅ **Dan**" in (await dan.press("Join", notice(world))).text
    await world.wait(570)
    assert await paired(world) == [["Ann", "Ben"], ["Dan"]]
    assert [row["user"] for row in await ledger()] == [f"<@{dan.id}>"]
    assert "I'm here" not in notice(world).labels
    assert "You are in from round 2" in (await world.cat.press("Check in", call)).text
    assert len(calls(world)) == 1


async def test_a_start_that_is_minutes_away_checks_in_whoever_joins(world):
    await schedule(world, [world.ann, world.ben], start="in 2 minutes")
    await world.wait(120)
    assert (await paired(world), calls(world)) == ([["Ann", "Ben"]], [])


async def test_an_early_start_opens_the_check_in_and_a_second_asks_first(world):
    await schedule(world, [world.ann, world.ben, world.cat], start="in 3 hours", format="knockout")
    assert "The check-in is open" in (await world.mod.press("Start", notice(world))).text
    (call,) = calls(world)
    assert "two people have to check in" in (await world.mod.press("Start", notice(world))).text
    for person in (world.ann, world.ben):
        await person.press("Check in", call)
    asked = await world.mod.press("Start", notice(world))
    assert "**Cat**" in asked.text
    await world.mod.press("Start without them", asked.shown)
    assert await paired(world) == [["Ann", "Ben"]]
    assert "only a Swiss" in (await world.cat.press("Check in", call)).text


async def test_an_outage_over_the_whole_check_in_leaves_three_minutes_for_it(world):
    await schedule(world, [world.ann, world.ben])
    await world.restart(down_for=3600)
    await world.wait(170)
    (call,) = calls(world)
    await world.ann.press("Check in", call)
    await world.wait(10)
    assert "Fewer than two people checked in" in notice(world).text


async def test_a_stop_just_after_the_ping_does_not_repeat_it(world, monkeypatch):
    await schedule(world, [world.ann, world.ben])
    announce = world.bot.announce

    async def then_die(*arguments):
        await announce(*arguments)
        raise asyncio.CancelledError

    monkeypatch.setattr(world.bot, "announce", then_die)
    await world.wait(600)
    await world.restart(down_for=400)
    assert len(calls(world)) == 1


async def test_an_arenas_absentee_is_on_a_break_until_they_come(world):
    await schedule(world, [world.ann, world.ben, world.cat], format="arena")
    await world.wait(600)
    (call,) = calls(world)
    for person in (world.ann, world.ben):
        await person.press("Check in", call)
    await world.wait(605)
    assert [each.resting for each in (await stored(world)).entrants] == [False, False, True]
    await world.cat.press("Check in", call)
    assert not (await stored(world)).entrants[2].resting


async def test_a_sign_up_from_before_the_check_in_starts_with_everybody(world):
    await schedule(world, [world.ann, world.ben])
    async with world.bot.get_cog("Tournaments").director.editing(1) as edit:
        edit.tournament = replace(edit.tournament, rules_version=1)
    await world.wait(1200)
    assert ((await stored(world)).stage, calls(world)) == (Stage.RUNNING, [])


async def test_a_ping_that_discord_refuses_is_sent_again(world):
    await schedule(world, [world.ann, world.ben])
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=1)
    await world.wait(600)
    await world.wait(60)
    assert len(calls(world)) == 1
