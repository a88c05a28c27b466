"""Points need play, and the nights board decides a season."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from bot.discord.clock import DAY, WEEK, now, week_began
from bot.tables.draft import Draft
from games.scoring import RIVAL_LIMIT
from storage.standings import without_worst
from tests.seasons.steps import board_of, end_season, give, hold_event, titles_of
from tests.support import cups, nights

EVENTS = st.lists(st.dictionaries(st.integers(1, 4), st.integers(0, 60)), max_size=13)


async def resign(person):
    await person.press("Resign", (await person.slash("game resign")).shown)
    return (await person.board()).text


async def test_a_game_given_up_before_the_winners_third_move_scores_nothing(world, quick_win):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="fourrow")
    await world.ben.press("Accept")
    await world.play(moves=4, level="easy")
    assert "given up before the winner had made 3 moves" in await resign(world.ben)
    assert "no season here yet" in (await world.cat.slash("leaderboard")).text
    _, points = await quick_win(world.ann, world.ben)
    assert await board_of(world.cat) == {"Ann": points}


async def test_the_pool_of_a_match_that_is_given_up_scores_nothing(world):
    await world.ann.slash("zombiemadness start", opponent=world.ben, count=9)
    await world.ben.press("Accept")
    await world.play(moves=30, level="easy")
    match = (await world.loaded()).state.position
    assert match.pool
    assert match.winners
    winner = match.winners[0]
    seats = (await world.loaded()).table.seats
    assert "not played for score nothing" in await resign(world.people[seats[1 - winner].user_id])
    assert (await board_of(world.cat))[seats[winner].name] == match.points(winner)


async def test_one_opponent_yields_40_points_a_week_even_if_they_delete_their_data(world, quick_win):
    assert week_began(now()) == now() - 3 * DAY  # the simulator starts on a Thursday
    won, told = 0, ""
    for game in range(15):
        if game % 5 == 0:
            await world.ben.delete_data()
            await world.wait(DAY)
        told, points = await quick_win(world.ann, world.ben)
        won += points
    assert won > RIVAL_LIMIT
    assert "scores 0: one opponent yields at most 40 points a week" in told
    assert await board_of(world.cat) == {"Ann": RIVAL_LIMIT}
    _, from_cat = await quick_win(world.ann, world.cat)
    await world.wait(week_began(now()) + WEEK - now())
    _, on_monday = await quick_win(world.ann, world.ben)
    assert await board_of(world.cat) == {"Ann": RIVAL_LIMIT + from_cat + on_monday}


async def test_only_an_official_tournaments_prizes_reach_the_season(world):
    await cups.open_tournament(world, [world.ann, world.ben], host=world.ann, format="knockout")
    await cups.settle(world.ann, world.ann)
    podium = cups.notice(world).text
    assert "takes the" in podium
    assert ": 0 points" not in podium
    assert "these prizes earn no season points" in podium
    assert await board_of(world.cat) == {}


async def test_an_official_tournament_is_an_event_and_pays_for_a_forfeit(world):
    await cups.open_tournament(world, [world.ann, world.ben, world.cat, world.mod], format="knockout")
    for _round in range(2):
        for _place, (first, _second) in await cups.called(world):
            await cups.settle(world.mod, first)
    assert "no season points" not in cups.notice(world).text
    assert await board_of(world.cat, board="nights") == await board_of(world.cat, board="versus") != {}


async def test_a_hosts_night_counts_on_the_nights_board_and_anybody_elses_does_not(world):
    for night, host in enumerate((world.ann, world.mod), 1):
        await nights.begin(world, [world.ann, world.ben], host, programme="arena", minutes=5)
        ended = await nights.play_to_the_end(world, night)
        standing = {guest.name: guest.points for guest in ended.guests if guest.points}
        assert standing
        assert bool(await board_of(world.cat, board="nights")) == (host is world.mod)


async def test_the_second_official_event_hands_the_season_to_the_nights_board(world):
    await give(world, world.cat, 334)
    await hold_event(world, ann=54, ben=20)
    await hold_event(world, ann=500)  # which nobody else came to
    assert "· Versus" in (await world.cat.slash("leaderboard")).text
    await hold_event(world, ann=5, ben=30)
    assert await board_of(world.cat) == {"Ann": 59, "Ben": 50}
    await give(world, world.ben, 10, board="nights")
    await end_season(world)
    assert await titles_of(world.ben) == ["Season 1: champion"]
    assert await titles_of(world.ann) == ["Season 1: versus champion"]
    assert f"<@{world.ben.id}> is the champion!" in world.messages()[-3].text


async def test_the_worst_night_in_four_is_dropped_and_a_void_counts_for_its_night(world):
    for ann, ben in ((10, 12), (10, 12), (10, 1)):
        await hold_event(world, ann=ann, ben=ben)
    await hold_event(world, ben=12, cat=3)
    assert await board_of(world.cat) == {"Ben": 36, "Ann": 30, "Cat": 3}
    await end_season(world)
    told = await world.mod.slash("season void", player=world.ben, reason="cheating", season="#1")
    assert await board_of(world.cat) == {"Ann": 30, "Ben": 25, "Cat": 3}
    assert "The champion's title goes to **Ann**" in told.text
    assert await titles_of(world.ben) == []


async def test_friends_who_resign_all_night_have_three_games_on_the_nights_board(world):
    await nights.begin(world, [world.ann, world.ben], programme="arena")
    totals = []
    for _game in range(6):
        await world.wait(10)
        told = await resign(
            world.ben.at(world.channel_of((await nights.table_of(world.ann)).table.channel_id))
        )
        totals.append([(await board_of(world.cat, board=board))["Ann"] for board in ("nights", "versus")])
    assert totals[2][0] == totals[2][1] == totals[5][0] < totals[5][1]
    assert "only 3 games between the same two people" in told


async def test_somebody_elses_deletion_changes_no_total_and_crowns_nobody(world):
    await hold_event(world, ann=54, cat=50)
    await hold_event(world, ann=40, ben=1)
    await end_season(world)
    await world.ben.delete_data()
    assert await board_of(world.cat) == {"Ann": 94, "Cat": 50}
    assert "👑 **Ann**" in (await world.cat.slash("season list")).text
    await world.ann.delete_data()
    assert "Cat" not in (await world.cat.slash("season list")).text


async def test_a_night_pays_for_a_mission_that_its_host_made_easy(world):
    await world.mod.slash("hougan start", difficulty="easy")
    await world.mod.slash("preset save", name="Gentle")
    await world.mod.press("Leave")
    await nights.begin(world, [world.ann, world.ben], programme="missions 30", presets="gentle")
    await world.wait(130)
    table = (await nights.table_of(world.ann)).table
    rng = Random(0)
    async with world.bot.referee.hold(table.id) as loaded:
        game, draft = loaded.game, Draft(loaded)
        while not draft.state.outcome:
            (seat,) = game.to_move(draft.state)
            draft.play(
                seat, game.choose(game.view(draft.state, seat), game.moves(draft.state, seat), "normal", rng)
            )
        await world.bot.referee.commit(draft)
    assert draft.state.outcome.winners
    standing = {guest.name: guest.points for guest in (await nights.stored(world)).guests}
    assert await board_of(world.cat, board="nights") == standing


@given(EVENTS, st.dictionaries(st.integers(1, 4), st.integers(0, 60)))
def test_another_event_never_lowers_a_total(events, another):
    before, after = without_worst(events), without_worst([*events, another])
    assert all(after[person] >= points for person, points in before.items())


@given(EVENTS)
def test_a_total_is_all_but_the_worst_quarter(events):
    for person, total in without_worst(events).items():
        own = sorted(event.get(person, 0) for event in events)
        assert total == sum(own[len(events) // 4 :])
