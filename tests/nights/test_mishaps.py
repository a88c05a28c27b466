"""A night that meets something else: a deleted thread, a crash, a host's button, or another night."""

from datetime import datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.dates.repeats import Repeat, following
from bot.discord.clock import MINUTE, now
from cogs.nights import store
from cogs.nights.parts import missions
from games import RESIGN
from storage.nights import Attendance, Guest, Stage
from tests.nights.test_running import crowd, games, host_does
from tests.support.nights import begin, live_tables, play, play_to_the_end, press, stored, table_of


async def column(world, query):
    async with world.bot.database.transaction() as connection:
        return list((await connection.exec_driver_sql(query)).scalars())


async def places_paid(world):
    return await column(world, "SELECT source FROM ledger WHERE source LIKE 'prize:%:place%'")


async def delete_threads(world):
    for thread in list(world.channel.threads):
        await world.bot.get_channel(thread.id).delete()


def refusal(status, code=0):
    response = type("Response", (), {"status": status, "reason": "refused"})()
    return discord.HTTPException(response, {"code": code, "message": "refused"})


async def test_a_party_whose_thread_is_deleted_goes_on_in_another(world):
    await world.mod.slash("hougan start")
    await begin(world, crowd(world, 3), programme="party 20")
    await delete_threads(world)
    await world.wait(25)
    assert await column(world, "SELECT status FROM game_table WHERE night_id = 1") == ["closed", "playing"]


@pytest.mark.parametrize(("part", "game"), [("swiss", "madness"), ("missions", "hougan")])
async def test_a_deleted_thread_is_not_used_again(world, part, game):
    await begin(world, crowd(world, 4), programme=f"arena 3, {part} 20")
    await world.wait(5)
    await host_does(world, "Skip this part", "Skip it")
    await delete_threads(world)
    await world.wait(70)
    assert set(await games(world)) == {game}
    assert len(await column(world, "SELECT id FROM game_table")) <= 8


async def test_a_board_that_cannot_be_drawn_does_not_hold_the_night(world, monkeypatch):
    await begin(world, crowd(world, 3), programme="party 3")

    async def locked(_loaded):
        raise refusal(403, 160005)

    monkeypatch.setattr(world.bot.boards, "_edit_or_send", locked)
    await world.wait(5 * MINUTE)
    assert not (await stored(world)).live


async def test_an_arena_that_is_interrupted_pays_its_places_once(world):
    await begin(world, crowd(world, 4), programme="arena 3")
    await play(world, 20, moves=30)
    world.bot.threads._refused[world.channel.id] = now() + 1
    await press(world.cat, "Take a break")
    await press(world.cat, "I'm in")
    await host_does(world, "Extend by 10 minutes")
    await play(world, 300, step=15, moves=9, until=lambda: second_arena(world))
    await play(world, 30, step=10, moves=30)
    await host_does(world, "End this part", "End it")
    await play_to_the_end(world, step=15, moves=30)
    assert {source.split(":")[1] for source in await places_paid(world)} == {"2"}


async def second_arena(world):
    return (await stored(world)).tournament_id == 2


async def test_skipping_the_next_part_leaves_an_arena_its_podium(world):
    await begin(world, crowd(world, 4), programme="arena 10, party 10, arena 10")
    await play(world, 20, moves=30)
    await world.wait(25)
    await host_does(world, "End this part", "End it")
    await host_does(world, "Skip this part", "Skip it")
    await world.wait(5)
    assert "prize:1:place1" in await places_paid(world)


async def test_a_duel_that_a_crash_left_half_set_is_closed_when_its_arena_is_over(world, monkeypatch):
    async def crash(*_arguments):
        raise refusal(500)

    monkeypatch.setattr(world.bot.referee, "start", crash)
    await begin(world, crowd(world, 4), programme="arena 3, party 20")
    await world.wait(5)
    await world.restart(down_for=200)
    await world.wait(30)
    assert [len(each.table.people) for each in await live_tables(world)] == [4]


async def test_a_pair_whose_thread_is_still_opening_is_not_taken_into_a_party(world, monkeypatch):
    await begin(world, crowd(world, 2), programme="party 10")
    open_thread = world.bot.threads.open

    async def slowly(*arguments):
        async with store.editing(world.bot, 1) as edit:
            edit.night = edit.night.with_guest(Guest(world.cat.id, "Cat", "cat", attendance=Attendance.IN))
        for _ in range(300):
            await column(world, "SELECT 1")
        return await open_thread(*arguments)

    monkeypatch.setattr(world.bot.threads, "open", slowly)
    await world.wait(25)
    seated = [person for each in await live_tables(world) for person in each.table.people]
    assert sorted(seated) == sorted(person.id for person in crowd(world, 3))


async def test_a_crash_while_missions_are_dealt_leaves_no_team_out(world, monkeypatch):
    set_table = missions.set_table

    async def crash_once(*arguments, **options):
        monkeypatch.setattr(missions, "set_table", set_table)
        await set_table(*arguments, **options)
        raise refusal(500)

    monkeypatch.setattr(missions, "set_table", crash_once)
    await begin(world, crowd(world, 6), programme="missions 20")
    await world.wait(121)
    await world.restart()
    await world.wait(30)
    assert [len(each.table.people) for each in await live_tables(world)] == [3, 3]


async def test_nobody_plays_a_mission_twice_and_a_skipped_one_pays_nothing(world):
    await begin(world, crowd(world, 6), programme="missions 20, party 5")
    await world.wait(125)
    await play(world, 10, moves=6)
    async with world.bot.referee.hold((await table_of(world.ann)).table.id) as loaded:
        await world.bot.referee.unseat(loaded, [loaded.table.seat_of(world.ann.id)], RESIGN)
    await press(world.ann, "I'm in")
    await world.wait(5)
    assert await games(world) == ["hougan", "hougan"]
    await host_does(world, "Skip this part", "Skip it")
    assert await column(world, "SELECT source FROM ledger") == []


async def test_a_break_gives_up_a_place_in_a_knockout(world):
    await begin(world, crowd(world, 4), programme="knockout 13")
    await world.wait(130)
    assert "gives up your place" in (await press(world.ann, "Take a break")).text
    await world.wait(5)
    assert await table_of(world.ann) is None
    await press(world.ann, "I'm in")
    assert (await stored(world)).guest(world.ann.id).attendance == Attendance.IN


async def test_a_night_is_not_started_across_the_planned_one(world):
    await world.mod.slash("night schedule", when="in 65 minutes")
    assert "run into the night" in (await world.ann.slash("night start", minutes=120)).text


async def test_anybody_s_night_gives_way_to_a_host_s(world):
    await begin(world, [world.ann], host=world.ann, minutes=120)
    await world.mod.slash("night schedule", when="in 2 minutes")
    await world.wait(8 * MINUTE)
    assert [(await stored(world, each)).stage for each in (1, 2)] == [Stage.CANCELLED, Stage.RUNNING]


async def test_a_new_programme_keeps_the_night_s_length(world):
    await world.mod.slash("night schedule", when="every friday 8pm", minutes=120)
    await world.mod.slash("night edit", programme="party 10, arena, party")
    assert (await stored(world)).minutes == 120


async def test_the_last_friday_in_a_typed_zone_stays_that(world):
    answer = await world.mod.slash("night schedule", when="last friday of every month 8pm ET")
    night, zone = await stored(world), ZoneInfo("America/New_York")
    assert (night.timezone, night.last_week, "last Friday" in answer.text) == (zone.key, True, True)
    february, march = (datetime(2027, month, 26, 20, tzinfo=zone).timestamp() for month in (2, 3))
    april = following(february, Repeat.MONTHLY, zone, march, last_week=True)
    assert april == datetime(2027, 4, 30, 20, tzinfo=zone).timestamp()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"when": "15th of every month 8pm"}, "keeps to a weekday"),
        ({"when": "friday 8pm", "programme": "swiss 5, party 10"}, "at least 8 minutes"),
    ],
)
async def test_a_plan_that_would_not_be_kept_is_refused(world, options, words):
    assert words in (await world.mod.slash("night schedule", **options)).text


async def test_a_night_that_is_ended_before_any_score_does_not_blame_the_turnout(world):
    await begin(world, crowd(world, 3))
    await host_does(world, "End the night", "End the night")
    await world.wait(10)
    assert "Nobody scored" in world.messages()[-1].text


async def test_without_threads_a_game_against_the_computer_makes_way_for_a_party(world):
    world.bot.threads._refused[world.channel.id] = now() + 60 * MINUTE
    await begin(world, [world.ann])
    await world.wait(50)
    await world.ann.press("Play the computer", world.messages()[-1])
    for person in (world.ben, world.cat):
        await press(person, "I'm in")
    assert [len(each.table.people) for each in await live_tables(world)] == [3]


async def test_somebody_who_runs_out_of_time_is_given_the_way_back_and_not_promised_a_call(world):
    await begin(world, crowd(world, 2), programme="arena 5")
    await world.wait(5)
    (thread,), loaded = world.channel.threads, await table_of(world.ann)
    absent = world.people[loaded.table.seats[loaded.people_to_move[0]].user_id]
    await world.wait(61)
    *_, board, offer = world.messages(thread)
    assert ("is on a break" in board.text, "I will call you" in board.text) == (True, False)
    await absent.at(thread).press("I'm in", offer)
    assert (await stored(world)).guest(absent.id).attendance == Attendance.IN


async def test_somebody_who_takes_a_break_in_mid_game_is_not_promised_a_call(world):
    await begin(world, crowd(world, 2), programme="arena 10")
    await world.wait(5)
    (thread,) = world.channel.threads
    await press(world.ann, "Take a break")
    await world.wait(5)
    await world.play(thread)
    said = "\n".join(each.text for each in world.messages(thread))
    assert ("**Ann** is on a break" in said, "I will call you" in said) == (True, False)


async def test_a_night_that_runs_over_stops_counting_down_at_once(world):
    await begin(world, crowd(world, 4), programme="party 3")
    await play(world, 150, step=19, moves=1)
    await press(world.person("Zed"), "I'm in")
    await play(world, 15, step=15, moves=1)
    night = await stored(world)
    await world.wait(night.part_ends_at - now() + 8)
    assert await live_tables(world)
    assert any("ends once the games in hand are over" in each.text for each in world.messages())


async def test_somebody_whose_duel_runs_into_a_party_game_cannot_sit_at_both(world):
    await begin(world, crowd(world, 2), programme="arena 5, party 10")
    await world.wait(5)
    (thread,) = world.channel.threads
    await host_does(world, "End this part", "End it")
    await press(world.cat, "I'm in")
    await world.wait(5)
    assert thread.mention in (await world.ann.press("Join")).text
    assert sorted(len(each.table.people) for each in await live_tables(world)) == [1, 2]
    await world.play(thread)
    await world.wait(5)
    assert [len(each.table.people) for each in await live_tables(world)] == [3]
