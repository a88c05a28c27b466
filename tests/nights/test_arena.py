"""The arena: its pairing on the pure rules, and the rest through the real bot."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.tournaments.arena import ladder
from games.arena import BREATHER, MINIGAMES, NO_REMATCH, Free, pairings
from storage import privacy
from storage.tournaments import Stage
from tests.support import cups
from tests.support.nights import live_tables, pings, play, points_in_ledger, table_of


@given(
    st.lists(st.tuples(st.integers(0, 40), st.integers(-2, 2)), max_size=12), st.integers(0, 8), st.randoms()
)
def test_pairings_keep_their_promises(people, playing, rng):
    order = rng.sample(range(len(people)), len(people))
    met = dict(zip(order[::2], order[1::2], strict=False))
    met |= {other: one for one, other in met.items()}
    free = [Free(n, waited, n + 1, met.get(n), starts) for n, (waited, starts) in enumerate(people)]
    pairs = pairings(free, playing)
    paired = [each for pair in pairs for each in pair]
    assert len(paired) == len(set(paired))
    for first, second in ((free[one], free[other]) for one, other in pairs):
        assert min(first.waited, second.waited) >= BREATHER
        assert first.starts <= second.starts
        if first.last_opponent == second.entrant:
            assert max(first.waited, second.waited) >= NO_REMATCH or (not playing and len(free) == 2)
    left = [each for each in free if each.entrant not in paired and each.waited >= 10]
    assert len(left) < 2 or (len(left) == 2 and left[0].last_opponent == left[1].entrant)


def test_people_meet_their_neighbours_in_the_standings():
    assert pairings([Free(n, 4, rank) for n, rank in enumerate([1, 14, 2, 15])], 12) == [(2, 0), (3, 1)]
    assert pairings([Free(0, 4, 1), Free(1, 4, 15)], 14) == []


def test_the_games_that_the_seat_decides_are_left_out():
    assert not {"deathrows", "brains", "walking"} & set(MINIGAMES)


@pytest.fixture
def official(monkeypatch):
    """However few are in it, so that all that is won reaches the ledger."""
    monkeypatch.setattr("cogs.seasons.scoring.OFFICIAL_FIELD", 2)


@pytest.fixture
def arena(world):
    async def begin(*people, games="Teeth", minutes=10):
        await cups.open_tournament(world, people, format="arena", games=games, minutes=minutes)
        await world.wait(4)

    return begin


async def seated(person):
    """The two people at that person's table, in its thread, in the order of their seats."""
    table = (await table_of(person)).table
    return [person.world.people[each].at(person.world.channel_of(table.channel_id)) for each in table.people]


async def win(person):
    loser = next(each for each in await seated(person) if each.id != person.id)
    await loser.press("Resign", (await loser.slash("game resign")).shown)
    return loser


async def test_one_ping_calls_each_game_and_a_latecomer_is_paired_within_ten_seconds(world, arena):
    await arena(world.ann, world.ben, world.cat)
    assert len(pings(world)) == 1
    await world.mod.press("I'm in", cups.notice(world))
    await world.wait(10)
    await world.restart()
    await world.wait(5)
    assert sorted(each for call in pings(world) for each in call) == sorted(world.people)
    assert len(await live_tables(world)) == len(world.channel.threads) == 2


@pytest.mark.usefixtures("official")
async def test_the_third_win_in_a_row_draws_two_victims_and_who_starts_alternates(world, arena):
    await arena(world.ann, world.ben)
    starters = []
    for _ in range(4):
        starters.append((await seated(world.ann))[0].id)
        await win(world.ann)
        await world.wait(4)
    boards = [each.text for each in world.messages(world.channel.threads[0]) if "🏆" in each.text]
    assert ["in a row: " in each for each in boards] == [False, False, True, True]
    assert (starters.count(world.ann.id), len(world.channel.threads)) == (2, 1)
    assert (
        ladder.standings(await cups.stored(world))[0].points == (await points_in_ledger(world))[world.ann.id]
    )


async def test_a_finished_board_links_to_each_players_next_game(world, arena):
    await arena(world.ann, world.ben, world.cat, world.mod)
    first, second = await live_tables(world)
    for loaded in (first, second):
        await win(world.people[loaded.table.people[0]])
    await world.wait(10)
    assert {frozenset(each.table.people) for each in await live_tables(world)}.isdisjoint(
        [frozenset(first.table.people)]
    )
    note = (await world.bot.referee.load(first.table.id)).note
    assert f"plays next in <#{second.table.channel_id}>" in note
    assert f"<#{world.channel.id}>" in note


@pytest.mark.usefixtures("official")
async def test_the_first_lapse_is_moved_for_and_the_second_loses_and_is_a_break(world, arena):
    await arena(world.ann, world.ben)
    first, second = await seated(world.ann)
    await first.press("A1")
    await second.press("B2")
    await world.wait(29)
    assert (await table_of(first)).state.step == 2
    await world.wait(2)
    assert "so I moved for them" in (await first.board()).text
    await second.press((await second.board()).labels[0])
    await world.wait(31)
    assert "is on a break" in (await first.board()).text
    await world.wait(20)
    assert (await live_tables(world), list(await points_in_ledger(world))) == ([], [second.id])


async def test_a_missed_first_move_costs_nobody_anything(world, arena):
    await arena(world.ann, world.ben)
    first, _ = await seated(world.ann)
    await world.wait(50)
    assert await table_of(first)
    await world.wait(11)
    assert "does not count" in (await first.board()).text
    assert [each.games for each in ladder.records(await cups.stored(world))] == [0, 0]
    await first.at(world.channel).press("I'm in", cups.notice(world))
    await world.wait(4)
    assert await table_of(first)


async def test_no_move_clock_runs_out_in_an_outage(world, arena):
    await arena(world.ann, world.ben)
    first, second = await seated(world.ann)
    await first.press("A1")
    await second.press("B2")
    await world.restart(down_for=200)
    await world.wait(29)
    assert (await table_of(first)).state.step == 2


async def test_somebody_left_over_is_offered_the_computer_once_for_half_the_points(world, arena):
    await arena(world.ann, world.ben, world.cat)
    (spare,) = [each for each in (world.ann, world.ben, world.cat) if not await table_of(each)]
    await world.wait(40)
    (offer,) = [each for each in world.messages() if "Play the computer" in each.labels]
    await spare.press("Play the computer", offer)
    assert "game already" in (await spare.press("Play the computer", offer)).text
    loaded = await table_of(spare)
    async with world.bot.referee.hold(loaded.table.id) as held:
        ended = await world.bot.referee.play(held, held.computers[0], "resign")
    whole = ended.state.outcome.points(ended.table.seat_of(spare.id))
    assert (await points_in_ledger(world))[spare.id] == (whole + 1) // 2


async def test_games_in_hand_get_two_minutes_and_then_the_podium_comes_and_threads_close(world, arena):
    await arena(world.ann, world.ben, games="Dawn", minutes=3)
    await win(world.ann)
    await play(world, 290, step=25, moves=1)
    await world.wait(70)
    assert (await cups.stored(world)).stage == Stage.FINISHED
    assert "Time is up, so this game does not count" in world.messages(world.channel.threads[0])[-1].text
    assert f"<@{world.ann.id}> is the champion" in cups.notice(world).text
    assert (await world.bot.fetch_channel(world.channel.threads[0].id)).archived


async def test_dropping_out_and_deleting_ones_data_give_up_the_game_in_hand(world, arena):
    await arena(world.ann, world.ben, world.cat, world.mod)
    (dropper, _), (deleter, _) = [
        [world.people[p] for p in each.table.people] for each in await live_tables(world)
    ]
    await dropper.press("Drop out", (await dropper.slash("tournament drop")).shown)
    await deleter.delete_data()
    await world.wait(10)
    (only,) = await live_tables(world)
    assert (
        set(only.table.people)
        == set(world.people) - {dropper.id, deleter.id}
        == set(await points_in_ledger(world))
    )


async def test_somebody_deleted_by_another_process_while_a_thread_is_found_gets_no_seat(world, arena):
    place = world.bot.threads.place

    async def while_ann_is_deleted(*arguments):
        async with world.bot.database.transaction() as connection:
            await privacy.forget_person(connection, world.ann.id)
        return await place(*arguments)

    world.bot.threads.place = while_ann_is_deleted
    await arena(world.ann, world.ben)
    async with world.bot.database.reading() as connection:
        seated = set((await connection.exec_driver_sql("SELECT user_id FROM seat")).scalars())
    assert seated == {privacy.NOBODY, world.ben.id}
