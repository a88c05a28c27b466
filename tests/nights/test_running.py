"""A night that is on."""

import json

import discord
import pytest

from bot.discord.clock import MINUTE, now
from storage import privacy
from storage.nights import Attendance, Stage
from tests.support.nights import (
    begin,
    live_tables,
    message,
    pings,
    play,
    play_to_the_end,
    points_in_ledger,
    press,
    stored,
    table_of,
)


def crowd(world, count):
    return [world.ann, world.ben, world.cat, *(world.person(f"Guest{n}") for n in range(3, count))][:count]


async def standing(world):
    return {guest.user_id: guest.points for guest in (await stored(world, 1)).guests if guest.points}


async def games(world):
    return [each.table.game for each in await live_tables(world)]


async def host_does(world, label, confirmation=None):
    answer = await world.mod.press(label, (await press(world.mod, "Host…")).shown)
    return await world.mod.press(confirmation, answer.shown) if confirmation else answer


async def test_with_one_person_the_night_waits_offers_the_computer_and_lapses(world):
    await begin(world, [world.ann])
    await world.wait(50)
    (offer,) = [each for each in world.messages() if "Play the computer" in each.labels]
    await world.ann.press("Play the computer", offer)
    assert (await table_of(world.ann)).computers
    night = await play_to_the_end(world, step=20, moves=9)
    assert (night.stage, now() - night.starts_at < 17 * MINUTE) == (Stage.CANCELLED, True)
    assert "Too few came" in world.messages()[-1].text


async def test_with_two_people_it_plays_duels_and_a_third_brings_the_party(world):
    await begin(world, [world.ann, world.ben], programme="party 8")
    await world.wait(20)
    assert (await table_of(world.ann)).presenter.duel
    await press(world.cat, "I'm in")
    assert (await table_of(world.cat)).drop_in

    async def all_together():
        return (table := await table_of(world.ann)) and table.drop_in and world.ben.id in table.table.people

    await play(world, 200, until=all_together, step=2, moves=9)
    assert await all_together()


async def test_two_people_play_a_whole_night_and_both_are_on_the_podium(world):
    await begin(world, [world.ann, world.ben], minutes=9)
    night = await play_to_the_end(world, step=10, moves=9)
    assert (night.stage, await standing(world)) == (Stage.FINISHED, await points_in_ledger(world))
    assert len(world.channel.threads) == 1
    assert set(pings(world)[-1]) == set(await standing(world))


async def test_sixty_four_people_all_play_and_the_podium_equals_the_ledger(world):
    people = crowd(world, 64)
    await begin(world, people, programme="party 3, arena 3")
    assert "64 people are in" in (await press(world.mod, "I'm in")).text
    await world.wait(5)
    everybody = sorted(each.id for each in people)
    assert sorted(person for each in await live_tables(world) for person in each.table.people) == everybody

    async def in_duels():
        return len(await games(world)) == 32

    await play(world, 400, until=in_duels, step=6, moves=15)
    assert sorted(person for each in await live_tables(world) for person in each.table.people) == everybody
    await host_does(world, "End this part", "End it")
    await play_to_the_end(world, step=10, moves=50)
    ledger = await points_in_ledger(world)
    assert await standing(world) == ledger
    best = max(ledger, key=ledger.get)
    assert f"🥇 <@{best}>: **{ledger[best]} points**" in (await message(world)).text
    await world.wait(MINUTE)
    assert [(await world.bot.fetch_channel(each.id)).archived for each in world.channel.threads] == [
        True
    ] * 32


async def test_without_thread_event_or_role_permissions_the_night_is_party_games(world):
    guild = world.env.create_guild("Old invite")
    basics = discord.Permissions(
        view_channel=True, send_messages=True, attach_files=True, use_application_commands=True
    )
    for each in world.env.backend.guilds[guild.id].roles.values():
        each.permissions = basics.value
    world.guild, world.channel = (
        guild,
        guild.create_text_channel(
            "games", overwrites={guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
        ),
    )
    host = world.person(
        "Host", [guild.create_role("Hosts", permissions=discord.Permissions(manage_guild=True))]
    )
    people, role = [world.person(f"Guest{n}") for n in range(4)], guild.create_role("Gamers")
    await world.env.settle()
    told = (
        await host.slash("night schedule", when="in 1 hour", role=role, programme="arena 3, swiss 8")
    ).text
    assert all(each in told for each in ("Create Events", "Create Public Threads", "cannot ping Gamers"))
    await world.wait(3601)
    for person in people:
        await press(person, "I'm in")
    await world.wait(5)
    assert "Now: Party games" in (await message(world)).text
    night = await play_to_the_end(world, step=10, moves=15)
    assert (night.stage, world.channel.threads, await standing(world)) == (
        Stage.FINISHED,
        [],
        await points_in_ledger(world),
    )
    assert not [
        each for each in world.env.http_requests if "threads" in each.path or "scheduled" in each.path
    ]


async def test_only_those_who_press_im_in_are_paired_though_anybody_may_join_a_party(world):
    await begin(world, crowd(world, 3), programme="party 3, arena 5")
    await world.mod.press("Join")
    hub = (await message(world)).id

    async def in_the_arena():
        return (await stored(world)).part == 1

    await play(world, 400, until=in_the_arena, moves=15)
    assert (await message(world)).id > hub
    await world.wait(25)
    assert await table_of(world.mod) is None
    assert all(world.mod.id not in call for call in pings(world))


async def test_a_break_leaves_the_party_and_an_idler_is_put_on_one(world):
    ann, ben, cat, dev, eve = people = crowd(world, 5)
    await begin(world, people, programme="party 3, arena 5")
    await press(ann, "Take a break")
    assert (await world.loaded()).table.seat_of(ann.id) not in (await world.loaded()).to_move
    await press(ann, "I'm in")
    await press(ben, "Take a break")

    async def duel():
        return any(each.presenter.duel for each in await live_tables(world))

    await play(world, 500, idle=[cat], until=duel, moves=15)
    assert {guest.user_id for guest in (await stored(world)).present} == {ann.id, dev.id, eve.id}


async def test_a_casual_game_in_the_channel_sends_the_party_to_a_thread(world):
    await world.mod.slash("hougan start")
    await begin(world, crowd(world, 3))
    assert (await table_of(world.ann)).table.channel_id == world.channel.threads[0].id
    assert sorted(pings(world)[0]) == sorted(each.id for each in crowd(world, 3))


async def test_a_host_extends_skips_and_ends(world):
    await begin(world, crowd(world, 4))
    ends = (await stored(world)).part_ends_at
    assert "Only" in (await press(world.ann, "Host…")).text
    late = (await host_does(world, "Extend by 10 minutes")).shown
    assert (await stored(world)).part_ends_at == ends + 10 * MINUTE
    await host_does(world, "Skip this part", "Skip it")
    await world.wait(5)
    assert len(await games(world)) == 2
    assert "over already" in (await world.mod.press("Extend by 10 minutes", late)).text
    await host_does(world, "End this part", "End it")
    assert ((await stored(world)).part, len(await games(world))) == (2, 2)
    await play(world, 60, moves=30)
    await host_does(world, "End the night", "End the night")
    await world.wait(15)
    assert ((await stored(world)).stage, await games(world)) == (Stage.FINISHED, [])


@pytest.mark.parametrize("part", ["swiss", "knockout"])
async def test_rounds_are_a_part_and_a_swiss_takes_a_latecomer(world, part):
    await begin(world, crowd(world, 4), programme=f"{part} 13")
    await world.wait(130)
    assert await games(world) == ["madness", "madness"]
    late = [world.person("Late"), world.person("Later")]
    for person in late:
        await press(person, "I'm in")
    night = await play_to_the_end(world, moves=30)
    assert (night.stage, await standing(world)) == (Stage.FINISHED, await points_in_ledger(world))
    called = {each for call in pings(world) for each in call}
    assert (late[0].id in called, len(world.channel.threads)) == (
        (True, 3) if part == "swiss" else (False, 2)
    )


async def test_teams_play_the_same_mission_whose_seed_stays_secret_and_are_ranked(world):
    people = crowd(world, 6)
    await begin(world, people, programme="missions 8")
    await world.wait(130)
    first, second = await live_tables(world)
    assert (len(first.table.people), first.state.position) == (3, second.state.position)
    await play(world, 20, moves=6)
    await host_does(world, "End this part", "End it")
    await world.wait(15)
    thread = world.channel_of(first.table.channel_id)
    shown = (await world.board(thread)).text + (await world.ann.at(thread).slash("game verify")).text
    assert first.table.seed not in shown
    assert await standing(world) == await points_in_ledger(world) != {}
    assert f"<#{thread.id}> cleared" in (await message(world)).text


async def test_anybodys_night_has_a_whole_standing_though_the_season_limits_it(world):
    await begin(world, crowd(world, 3), host=world.ann, programme="party 3")
    await play_to_the_end(world, moves=15)
    assert (len(await standing(world)), await points_in_ledger(world)) == (3, {})


async def test_a_deletion_in_mid_arena_takes_the_host_out_and_the_night_goes_on(world):
    await begin(world, [*crowd(world, 3), world.mod], programme="arena 4")
    await world.wait(5)
    kept = (await world.mod.press("Download mine", (await world.mod.slash("privacy")).shown)).shown.file()
    assert (json.loads(kept)["guest"][0]["attendance"], len(json.loads(kept)["night_hosted"])) == (
        Attendance.IN,
        1,
    )
    await world.mod.delete_data()
    since = len(world.env.http_requests)
    night = await play_to_the_end(world, step=10, moves=9)
    assert (night.stage, night.guest(world.mod.id), night.host_id) == (Stage.FINISHED, None, 0)
    assert all(world.mod.id not in call for call in pings(world, since))


@pytest.mark.parametrize("programme", ["party 5", "missions 10", "arena 5"])
async def test_somebody_deleted_by_another_process_as_their_table_is_set_gets_no_seat(world, programme):
    referee, doomed = world.bot.referee, [world.ben.id]
    opening = referee.open

    async def while_ben_is_deleted(table, **more):
        if doomed and world.ben.id in table.people:
            async with world.bot.database.transaction() as connection:
                await privacy.forget_person(connection, doomed.pop())
        return await opening(table, **more)

    referee.open = while_ben_is_deleted
    await begin(world, crowd(world, 4), programme=programme)
    await world.wait(2.5 * MINUTE if programme.startswith("missions") else 20)
    async with world.bot.database.reading() as connection:
        seated = set((await connection.exec_driver_sql("SELECT user_id FROM seat")).scalars())
    assert (doomed, world.ben.id in seated, world.cat.id in seated) == ([], False, True)


async def test_a_long_outage_ends_the_night_with_its_podium_and_no_further_games(world):
    await begin(world, crowd(world, 4), programme="arena 5, party 5")
    await play(world, 60, moves=30)
    await world.restart(down_for=5 * 3600)
    await world.wait(4 * MINUTE)
    assert ((await stored(world)).stage, await games(world)) == (Stage.FINISHED, [])
    assert not any("Party" in each.text for each in world.messages())
