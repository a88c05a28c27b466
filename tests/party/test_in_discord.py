"""Party games through the real bot."""

from itertools import pairwise
from random import Random

import pytest

from bot.discord.clock import now
from bot.tables.draft import Draft
from games.drop_in import Presence
from games.madness.sums import solve
from games.transcript import Transcript, verify
from storage import ledger, seasons
from storage.tables import Status

NAMES = ["getaway", "onemore", "limbs", "brains", "crowd"]


async def choose(world, person, rng):
    """The person plays their part in this round, if they have one."""
    clock = (loaded := await world.loaded()).game.clock(loaded.state)
    while (
        loaded.game.clock(loaded.state) == clock
        and (seat := loaded.table.seat_of(person.id)) in loaded.to_move
    ):
        game, state = loaded.game, loaded.state
        await person.move(game.choose(game.view(state, seat), game.moves(state, seat), "normal", rng))
        loaded = await world.bot.referee.load(loaded.table.id)


async def play_round(world, people, rng):
    """Those people choose, and the clock closes the round if they are not all who are awaited."""
    before = await world.loaded()
    clock = before.game.clock(before.state)

    async def still_open():
        return before.game.clock((await world.bot.referee.load(before.table.id)).state) == clock

    for person in people:
        if await still_open():
            await choose(world, person, rng)
    while await still_open():
        await world.wait(5)
    await world.wait(2)


async def play_out(world, people):
    rng, table_id = Random(0), (await world.loaded()).table.id
    while (loaded := await world.bot.referee.load(table_id)).table.live:
        await play_round(world, people, rng)
    return loaded


async def hurry_through(world, people):
    """As `play_out`, for a test that is about what follows. The moves go straight to the referee."""
    rng, referee, table_id = Random(0), world.bot.referee, (await world.loaded()).table.id
    while (loaded := await referee.load(table_id)).table.live:
        async with referee.hold(table_id) as held:
            draft, game = Draft(held), held.game
            seats = {held.table.seat_of(each.id) for each in people}
            while movers := seats.intersection(game.to_move(draft.state)):
                seat, state = min(movers), draft.state
                draft.play(seat, game.choose(game.view(state, seat), game.moves(state, seat), "easy", rng))
            if draft.entries:
                await referee.commit(draft)
        await world.wait(5)
    return loaded


async def call(person, name):
    return await person.press(next(label for label in (await person.board()).labels if name in label))


async def scores(world):
    async with world.bot.database.reading() as connection:
        season = await seasons.latest(connection, world.guild.id)
        return [score for score, _name in await ledger.of_season(connection, season)] if season else []


@pytest.mark.parametrize("name", NAMES)
async def test_a_game_is_played_out_with_a_latecomer_a_leaver_an_idler_and_a_restart(world, party, name):
    *stayers, leaver, idler = await party(name, 6)
    late, rng = world.person("Late"), Random(1)
    await play_round(world, [*stayers, leaver], rng)
    assert "You are playing" in (await late.press("Join")).text
    assert "You have left" in (await leaver.press("Leave")).text
    while (await world.loaded()).state.position.resting:
        await world.wait(5)

    before = await world.loaded()
    first = next(each for each in [*stayers, late] if before.table.seat_of(each.id) in before.to_move)
    await choose(world, first, rng)
    await world.restart(down_for=120)
    await world.wait(2)
    again = await world.loaded()
    assert (again.state.position.rounds, again.to_move) == (before.state.position.rounds, before.to_move)
    assert again.state.position.players == before.state.position.players
    assert "played again" in (await world.board()).text

    ended = await play_out(world, [*stayers, late])
    seat_of, position = ended.table.seat_of, ended.state.position
    presences = [ended.presence(seat_of(each.id)) for each in (late, leaver, idler)]
    assert presences == [Presence.PLAYING, Presence.GONE, Presence.BREAK]
    assert position.players[seat_of(late.id)].played
    assert not any(ended.state.outcome.victims[seat_of(each.id)] for each in (leaver, idler))
    board = await world.board()
    assert "🏆" in board.text
    assert [label for label in board.labels if label != "What happened?"] == [
        "Play again",
        "Results",
        "Replay",
    ]
    assert " lead" not in board.text
    assert (await late.press("Results")).text.count("**Late**") == 2  # their own line, and the list
    assert (await late.press("Replay")).shown.alt
    written = Transcript.model_validate_json((await late.slash("game verify")).shown.file())
    assert (written.seats, verify(written)) == (6, ended.state.dice_used)


@pytest.mark.parametrize("name", NAMES)
async def test_one_person_plays_a_room_of_computers(world, party, name):
    (ann,) = await party(name, 1, "fill the room to 8")
    ended = await play_out(world, [ann])
    assert (len(ended.table.seats), ended.table.status) == (8, Status.FINISHED)
    assert all(player.played and not player.missed for player in ended.state.position.players)
    assert await scores(world) == []


@pytest.mark.parametrize("name", NAMES)
async def test_no_choice_shows_before_the_reveal_in_text_picture_alt_text_or_log(world, party, name):
    people = await party(name, 4)
    loaded = await world.loaded()
    seat, game = loaded.to_move[0], loaded.game
    options = game.moves(loaded.state, seat)[:2]
    if name == "limbs":
        options.append(f"answer {solve(loaded.state.position.numbers)[0]}")
    if name == "brains":
        options = [code for code in game.moves(loaded.state, seat) if code != loaded.state.position.code][:2]
    seen, logs = set(), set()
    for option in options:
        async with world.bot.referee.hold(loaded.table.id) as held:  # the same round, with another choice
            await world.bot.referee.save(held, loaded.table, loaded.state)
        await people[seat].move(option)
        await world.wait(2)
        board = await world.board()
        seen.add((board.text, board.alt, board.file(), tuple(board.labels)))
        logs |= {(await each.slash("game log")).text for each in (people[seat - 1], world.mod)}
    assert len(seen) == (2 if name == "crowd" else 1)  # whose tally is open
    assert len(logs) == 1
    assert (await people[seat].slash("game log")).text not in logs


async def test_a_choice_is_acknowledged_at_once_may_be_changed_and_the_answer_removes_itself(world, party):
    ann, *_ = await party("onemore")
    first, second = await call(ann, "Roll"), await call(ann, "Bank")
    assert (first.private, "**roll**" in first.text, "**bank**" in second.text) == (True, True, True)
    assert [pick.choice for pick in (await world.loaded()).state.position.picks] == ["bank"]
    await world.wait(8)
    assert [message.private for message in world.messages()] == [False]


async def test_a_spectator_who_presses_a_choice_is_playing_and_level_with_the_last(world, party):
    people = await party("onemore")
    for person in people:
        await call(person, "Bank")
    await world.wait(2)
    answer, position = await call(world.mod, "Roll"), (await world.loaded()).state.position
    assert f"level with the last, on {position.players[0].score}" in answer.text
    assert position.picks == ((3, "roll", ()),)


async def test_a_newcomer_is_seated_by_opening_the_answer_box_or_the_guess_panel(world, party):
    await party("limbs")
    numbers = (await world.loaded()).state.position.numbers
    assert "❌" in (await world.mod.fill(await world.mod.press("Answer"), "1+1")).text
    assert "✅" in (await world.mod.fill(await world.mod.press("Answer"), solve(numbers)[0])).text
    assert "You have finished this round" in (await world.mod.press("Answer")).text


async def test_the_board_is_edited_at_most_every_two_seconds_and_says_who_is_awaited(world, party):
    people = await party("getaway", 12)
    edits = [now()]
    for tenth in range(70):
        count = len(world.env.http_requests)
        await call(people[tenth % 10], "Same")
        await world.wait(0.1)
        edits += [now() for each in world.env.http_requests[count:] if each.method == "PATCH"]
    assert len(edits) >= 4
    assert min(later - earlier for earlier, later in pairwise(edits)) >= 1.89  # seen every 0.1 s
    loaded = await world.loaded()
    assert f"Waiting for {loaded.name(10)} and {loaded.name(11)}." in (await world.board()).text


async def test_a_press_for_a_round_that_has_closed_counts_in_no_other(world, party):
    people = await party("getaway")
    for person in people:
        await call(person, "Same")
    assert "moved on" in (await call(people[0], "Same")).text  # the board has yet to change
    assert (await world.loaded()).state.position.picks == ()


async def test_the_reveal_stays_while_people_come_and_go(world, party):
    people = await party("getaway", 4)
    await play_round(world, people, Random(0))
    reveal = (await world.loaded()).news
    await world.mod.press("Join")
    await people[0].press("Leave")
    await call(people[1], "Same")
    assert (await world.loaded()).news == reveal
    assert reveal[-1].startswith("✨")


async def test_the_first_press_after_a_short_restart_counts_in_the_round_that_begins_again(world, party):
    ann, ben, _ = await party("getaway")
    await call(ann, "Same")
    await world.restart(down_for=5)
    assert "You called" in (await call(ben, "Same")).text
    assert (await world.loaded()).to_move == (0, 2)


async def test_a_sum_for_the_dial_before_an_outage_costs_nothing(world, party):
    ann, *_ = await party("limbs")
    box = await ann.press("Answer")
    await world.restart(down_for=5)
    assert "begins again" in (await ann.fill(box, "1+1")).text
    assert (await world.loaded()).state.position.picks == ()


async def test_somebody_on_a_break_is_back_at_a_press(world, party):
    *others, idler = await party("getaway")
    for _ in range(2):
        await play_round(world, others, Random(0))
    assert "on a break" in (await world.board()).text
    assert "You called" in (await call(idler, "Same")).text
    assert (await world.loaded()).presence(2) is Presence.PLAYING


async def test_computers_do_not_rush_through_a_game_whose_only_person_is_on_a_break(world, party):
    await party("getaway", 1, button="Play the computer")
    for _ in range(70):
        await world.wait(1)
    assert (await world.loaded()).state.position.rounds == 3


async def test_a_computer_gives_its_seat_to_a_person_in_a_full_room(world, party):
    await party("getaway", 1, "fill the room to 30")
    assert "You called" in (await call(world.ben, "Same")).text
    assert len((await world.loaded()).state.position.present) == 30


async def test_the_last_person_is_asked_before_leaving_and_the_game_ends_with_them(world, party):
    (ann,) = await party("getaway", 1, button="Play the computer")
    asked = await ann.press("Leave")
    assert ("the game ends" in asked.text, (await world.loaded()).table.live) == (True, True)
    await ann.press("Leave", asked.shown)
    await world.wait(2)
    assert "Everybody left" in (await world.board()).text


async def test_a_join_that_just_misses_the_lobby_joins_the_game(world):
    await world.ann.slash("party start", game="party_getaway")
    lobby = await world.board()
    assert "Start" not in lobby.labels
    await world.ann.press("Play the computer")
    await world.ben.press_id("join:1", await world.board())
    assert (await world.loaded()).table.people == [world.ann.id, world.ben.id]
    assert "playing already" in (await world.ben.press("Join")).text


async def test_a_deletion_in_mid_round_leaves_the_game_and_the_name_goes(world, party):
    ann, ben, cat, dev = await party("getaway", 4)
    name = (await world.loaded()).table.seats[0].name
    await call(ann, "Same")
    await ann.delete_data()
    ended = await hurry_through(world, [ben, cat, dev])
    assert ended.table.status is Status.FINISHED
    board = await world.board()
    assert name not in board.text + board.alt + (await ben.slash("game log")).text


async def test_the_other_teams_vote_is_refused_with_the_reason(world, party):
    people = await party("crowd", 4)
    loaded = await world.loaded()
    waiting = next(each for seat, each in enumerate(people) if seat not in loaded.to_move)
    assert "is voting now" in (await waiting.press("D")).text
    assert (await world.loaded()).state == loaded.state


@pytest.mark.parametrize("title", ["Dawn of the Dead", "Deathrows", "The Walking Dead"])
async def test_the_room_plays_the_computer_at_each_board_game(world, party, title):
    people = await party("crowd", 2, title, button="Play the computer")
    ended = await hurry_through(world, people)
    assert (ended.computers, ended.table.status) == ([0], Status.FINISHED)
    assert title in (await world.board()).text


async def test_thirty_people_may_all_play_the_computer(world, party):
    people = await party("crowd", 30, "against the computer")
    assert (len(people), (await world.loaded()).state.position.team(1)) == (30, [0])


async def test_with_no_game_named_three_different_ones_follow_each_other(world, party):
    people, names = await party(None, 5), []
    for number in range(3):
        names.append((await hurry_through(world, people)).table.game)
        if number < 2:
            assert (
                "the next game begins below"
                in [each for each in world.messages() if not each.private][-1].text
            )
            await world.wait(10)
            assert "starts by itself" in (await world.board()).text
            await world.restart(down_for=60 * number)
            assert "✨" in (await world.ann.slash("game log")).text  # of the game that has just ended
            for _ in range(12):
                if (await world.loaded()).table.status is Status.LOBBY:
                    await world.wait(5)
            assert set((await world.loaded()).table.people) == {each.id for each in people}
    assert len(set(names)) == 3
    totals = {each.id: 0 for each in people}
    for score in await scores(world):
        totals[score.user_id] += score.points
    loaded, best = await world.loaded(), max(totals, key=totals.get)
    assert f"{loaded.name(loaded.table.seat_of(best))} ({totals[best]})" in loaded.note
    await world.ann.press("Play again")
    assert len((await world.loaded()).table.options["series"]) == 3


async def test_a_party_that_everybody_has_abandoned_goes_no_further(world, party):
    await party(None)
    for _ in range(60):
        await world.wait(5)
    tables = [each for each in world.messages() if not each.private]
    assert (await world.loaded()).table.live is False
    assert len(tables) <= 2  # in Mob rule one team outlasts the other, and is offered the next game


async def test_five_regular_players_score_on_the_versus_board_three_times_a_day(world, party):
    people = await party("brains", 5)
    for game in range(4):
        ended = await hurry_through(world, people)
        if game == 0:
            paid = {score.user_id: (score.board, score.points) for score in await scores(world)}
            assert paid == {
                each.id: ("versus", ended.state.outcome.points(n)) for n, each in enumerate(people)
            }
        if game < 3:
            await world.ann.press("Play again")
            for person in set(people) - {world.ann}:
                await person.press("Join")
            await world.ann.press("Start")
    assert (len(await scores(world)), "only 3 party games a day" in ended.note) == (15, True)


async def test_four_regulars_an_idler_and_computers_score_nothing(world, party):
    people = await party("getaway", 5, "fill the room to 8")
    ended = await hurry_through(world, people[:4])
    assert (await scores(world), "it takes 5 people" in ended.note) == ([], True)


async def test_a_refused_sum_removes_itself_too(world, party):
    ann, *_ = await party("limbs")
    assert "not closed" in (await ann.fill(await ann.press("Answer"), "3x(14-6")).text
    await world.wait(8)
    assert [message.private for message in world.messages()] == [False]


async def test_a_choice_is_answered_with_ones_own_standing(world, party):
    people = await party("onemore")
    held = (await world.loaded()).state.position.held
    for person in people:
        await call(person, "Bank")
    await world.wait(2)
    answer = await call(people[0], "Roll")
    assert f"Your score is {held} (+{held} last round): place 1 of 3." in answer.text
