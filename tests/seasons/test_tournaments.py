import re
from collections import Counter
from dataclasses import replace

import discord
import pytest

from games import RESIGN
from storage import results, tables
from storage.tournaments import DecidedBy, Stage
from tests.seasons.steps import three_moves_each
from tests.support.cups import called, notice, open_tournament, ready, settle, stored


@pytest.mark.parametrize("style", ["swiss", "knockout", "round robin"])
async def test_five_play_to_a_champion_with_a_restart_and_a_no_show(world, ledger, style):
    absent = world.person("Absent")
    people = [world.ann, world.ben, world.cat, world.person("Dan"), absent]
    await open_tournament(world, people, format=style, games="teeth, thumbs, toes")
    revealed, restarted = Counter(), False
    while (await stored(world)).live:
        matches = await called(world)
        if not (playable := [match for match in matches if absent.id not in [each.id for each in match[1]]]):
            await ready(*(person for person in matches[0][1] if person.id != absent.id))
            await world.wait(300)
        for channel, pair in playable:
            await ready(*pair)
            if not restarted:
                await world.play(channel, moves=2)
                await world.restart()
                restarted = True
            loaded = await world.play(channel, level="easy")
            async with world.bot.database.reading() as connection:
                result = await results.of_table(connection, loaded.table.id)
            revealed.update({player.user_id: player.points for player in result.players})
    tournament = await stored(world)
    assert tournament.stage == Stage.FINISHED
    assert DecidedBy.FORFEIT in [fixture.how for fixture in tournament.fixtures]
    pairs = [frozenset(fixture.players) for fixture in tournament.fixtures if len(fixture.players) == 2]
    assert len(pairs) == len(set(pairs))
    assert len(world.channel.threads) <= len(pairs)
    prizes = [row for row in await ledger() if row["reason"]]
    assert [len(row["victims"].split(", ")) for row in prizes] == [1] * (len(prizes) - 3) + [3, 2, 1]
    for row in prizes:
        revealed[int(row["user"][2:-1])] += int(row["points"])
    names = {entrant.name: entrant.user_id for entrant in tournament.entrants}
    shown = re.findall(r"\*\*(\w+)\*\* (\d+) points", (await world.mod.slash("leaderboard")).text)
    assert {names[name]: int(points) for name, points in shown} == +revealed
    (champion,) = notice(world).handle.message.mentions
    assert "Cup\\: champion" in (await world.people[champion.id].slash("profile")).text


async def test_without_threads_matches_take_turns_in_the_channel(world):
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(
        channel.guild.default_role, overwrite=discord.PermissionOverwrite(create_public_threads=False)
    )
    await world.cat.slash("zombiemadness start")
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod], format="knockout")
    assert not await called(world)
    await world.cat.press("Leave")
    for _ in range(3):
        ((place, pair),) = await called(world)
        assert place.id == world.channel.id
        await ready(*pair)
        await pair[0].press("Resign", (await pair[0].slash("game resign")).shown)
    assert "champion" in notice(world).text


async def test_it_starts_by_itself_at_the_set_time_seeded_by_season_points(world):
    await world.mod.slash("season adjust", player=world.cat, points=9, reason="form")
    sign_up = (await world.ann.slash("tournament create", start="in 20 minutes", format="knockout")).shown
    for person in (world.ann, world.ben, world.cat, world.mod):
        await person.press("Join", sign_up)
    await world.mod.press("Leave", sign_up)
    assert "signed up already" in (await world.ben.press("Join", sign_up)).text
    assert "Only <@" in (await world.ben.press("Start", sign_up)).text
    await world.restart(down_for=700)
    for person in (world.ann, world.ben, world.cat):
        await person.press("Check in", notice(world))
    await world.restart(down_for=490)
    assert (await stored(world)).stage == Stage.SIGN_UP
    await world.wait(10)
    assert "**Cat** has a bye" in notice(world).text
    ((thread, _),) = await called(world)
    assert {user.id for user in world.messages(thread)[0].handle.message.mentions} == {
        world.ann.id,
        world.ben.id,
    }


async def test_too_few_or_nobody_starting_cancels_it(world):
    await world.ann.slash("tournament create", start="in 5 minutes")
    assert "tournament already" in (await world.ben.slash("tournament create")).text
    await world.wait(300)
    assert "Fewer than two" in notice(world).text


async def test_both_no_shows_forfeit(world):
    await open_tournament(world, [world.ann, world.ben])
    await world.wait(300)
    assert "no champion" in notice(world).text
    assert "Both players forfeit" in (await world.board(world.channel.threads[0])).text


async def test_at_the_bell_more_minigames_won_takes_the_match(world):
    await open_tournament(world, [world.ann, world.ben], games="teeth fourrow", count=2)
    ((thread, pair),) = await called(world)
    await ready(*pair)
    while not (won := (await world.loaded(thread)).state.position.winners):
        await world.play(thread, moves=1, level="easy")
    await world.wait(899)
    assert (await stored(world)).live
    await world.wait(1)
    assert (await stored(world)).fixtures[0].winner == won[0]


async def test_a_knockout_level_at_the_bell_goes_to_one_more_minigame(world):
    await open_tournament(world, [world.ann, world.ben], format="knockout", minutes=6)
    ((thread, pair),) = await called(world)
    await ready(*pair)
    await world.wait(360)
    assert "one minigame decides" in (await world.board(thread)).text
    await world.wait(300)
    assert "champion" in notice(world).text


async def test_dropping_out_and_leaving_the_server_forfeit(world):
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod], format="knockout")
    await world.ann.press("Drop out", (await world.ann.slash("tournament drop")).shown)
    assert "**Mod** beat **Ann** by forfeit" in notice(world).text
    world.guild.remove_member(world.cat.actor)
    await world.env.settle()
    await settle(world.mod, world.accounts[world.cat.id])
    assert f"<@{world.mod.id}> is the champion" in notice(world).text


async def test_the_host_settles_and_cancels_and_nobody_else(world):
    hosts = world.guild.create_role("Hosts")
    host = world.person("Host", roles=[hosts])
    await world.env.settle()
    await world.mod.actor.select(
        (await world.mod.slash("settings")).shown.handle, [hosts], custom_id="settings:host_role_id"
    )
    await open_tournament(world, [world.ann, world.ben, world.cat])
    ((thread, _),) = await called(world)
    assert "Only <@" in (await world.ann.slash("tournament settle", player=world.ann)).text
    await settle(host.at(thread), world.ann, result="draw")
    assert "settled" in (await world.board(thread)).text
    assert "0.5" in (await world.cat.press("Standings", notice(world))).text
    ((thread, _),) = await called(world)
    await host.press("Cancel the tournament", (await host.slash("tournament cancel")).shown)
    assert "called it off" in notice(world).text
    assert not (await world.loaded(thread)).table.live


async def test_a_match_that_a_moderator_ends_is_called_again(world):
    await open_tournament(world, [world.ann, world.ben])
    ((thread, _),) = await called(world)
    await world.mod.at(thread).press("End it", (await world.mod.at(thread).slash("game end")).shown)
    ((again, _),) = await called(world)
    assert "Ready" in (await world.board(again)).labels


@pytest.mark.parametrize(("host", "counted"), [("mod", True), ("ann", False)])
async def test_only_a_hosts_tournament_of_four_is_free_of_the_pair_limit(world, quick_win, host, counted):
    for _ in range(5):
        await quick_win(world.ann, world.ben)
    await world.mod.slash("season start")
    await open_tournament(
        world,
        [world.ann, world.cat, world.ben, world.mod],
        getattr(world, host),
        format="knockout",
        games="fourrow",
    )
    thread, pair = (await called(world))[0]
    await ready(*pair)
    await three_moves_each(world, thread)
    async with world.bot.referee.hold((await world.loaded(thread)).table.id) as loaded:
        assert loaded.table.people == [world.ann.id, world.ben.id]
        assert ("Scored" in (await world.bot.referee.play(loaded, 0, RESIGN)).note) == counted


async def test_sixty_four_fit_one_message(world):
    people = [world.person(f"{'_' * 29}{number}") for number in range(64)]
    sign_up = (await world.mod.slash("tournament create", format="knockout")).shown
    for person in people:
        answer = await person.press("Join", sign_up)
    assert "Join" not in answer.shown.labels
    await world.mod.press("Start", sign_up)
    assert len(await called(world)) == 32
    assert "Round 1 of 6" in notice(world).text


async def test_a_failure_while_starting_on_time_is_made_up_for(world, monkeypatch):
    world.expect_errors = True
    sign_up = (await world.mod.slash("tournament create", start="in 5 minutes")).shown
    for person in (world.ann, world.ben):
        await person.press("Join", sign_up)
    monkeypatch.setattr(world.bot.threads, "open", None)
    await world.wait(300)
    assert not await called(world)
    await world.restart(down_for=20)
    assert await called(world)


async def test_the_bots_own_outage_forfeits_nobody(world):
    await open_tournament(world, [world.ann, world.ben])
    await world.restart(down_for=400)
    await world.wait(170)
    ((_, pair),) = await called(world)
    await ready(pair[0])
    await world.wait(10)
    assert f"<@{pair[0].id}> is the champion" in notice(world).text


async def test_a_long_round_has_a_long_roll_call_and_the_relaxed_pace(world):
    await open_tournament(world, [world.ann, world.ben], minutes=180)
    await world.wait(3599)
    ((thread, _),) = await called(world)
    assert (await world.loaded(thread)).table.pace == "relaxed"


@pytest.mark.parametrize(("present", "podium"), [(0, []), (1, ["Ann", "Ben"])])
async def test_only_the_finals_winner_is_a_knockouts_champion(world, present, podium):
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod], format="knockout")
    for _, (winner, loser) in await called(world):
        await ready(winner)
        await loser.press("Resign", (await loser.slash("game resign")).shown)
    ((_, finalists),) = await called(world)
    await ready(*finalists[:present])
    await world.wait(300)
    assert re.findall(r"[🥇🥈] \*\*(\w+)", notice(world).text) == podium


async def test_a_damaged_match_is_called_again(world):
    await open_tournament(world, [world.ann, world.ben])
    ((thread, _),) = await called(world)
    table = (await world.loaded(thread)).table
    async with world.bot.database.transaction() as connection:
        await tables.save(connection, table, replace(table, snapshot="{}"))
    await world.wait(300)
    ((again, _),) = await called(world)
    assert "Ready" in (await world.board(again)).labels


async def test_choosing_more_minigames_brings_the_count_back(world):
    sign_up = (await world.mod.slash("tournament create")).shown
    assert "1 minigame from" in (await world.mod.pick("Deathrows", on=sign_up)).text
    assert "3 minigames from" in (await world.mod.pick("Deathrows", "Teeth", "Dawn", "Get", on=sign_up)).text


async def test_the_sign_up_says_which_minigames_are_played_twice(world):
    sign_up = (await world.mod.slash("tournament create")).shown
    assert "At Deathrows or Zombie-brains, you play twice" in sign_up.text
    assert "At Deathrows, you play twice" in (await world.mod.pick("Deathrows", "Teeth", on=sign_up)).text
    assert "twice" not in (await world.mod.pick("Teeth", on=sign_up)).text
