"""Calling a round's matches side by side."""

import discord

from tests.support.cups import called, stored


async def start_without_one(world):
    """Six sign up, and Cat leaves the server before the start. Returns who was asked about by a request."""
    people = [world.ann, world.ben, world.cat, *map(world.person, ("Dan", "Eve", "Fay"))]
    sign_up = (await world.mod.slash("tournament create", games="teeth", count=1)).shown
    for person in people:
        await person.press("Join", sign_up)
    world.guild.remove_member(world.cat.actor)
    await world.mod.press("Start", sign_up)
    assert [each.name for each in (await stored(world)).entrants if each.out] == ["Cat"]
    assert len(await called(world)) == len(world.channel.threads) == 2
    return {int(each.path.split("/")[-1]) for each in world.env.http_requests if "/members/" in each.path}


async def test_only_somebody_whom_the_gateway_does_not_find_costs_a_request(world):
    assert await start_without_one(world) == {world.cat.id}


async def test_if_the_gateway_does_not_answer_each_is_asked_about(world, monkeypatch):
    async def unanswered(*_args, **_options):
        raise TimeoutError

    monkeypatch.setattr(discord.Guild, "query_members", unanswered)
    assert len(await start_without_one(world)) == 6
