"""Coming and going between rounds, the host's corrections, and games while waiting."""

from dataclasses import replace

import discord

from storage import tournaments
from storage.tournaments import Entrant, Stage
from tests.support.cups import called, confirm, notice, open_tournament, paired, ready, settle, stored


async def four(world, *more, **options):
    """In a Swiss, Ann plays Cat, and Ben plays Mod."""
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod, *more], **options)


async def waiting_games(world):
    async with world.bot.database.reading() as connection:
        ids = await tournaments.waiting_tables(connection, 1)
    return [(await world.bot.referee.load(each)).table for each in ids]


async def test_a_late_entry_plays_from_the_next_round_and_a_break_earns_no_bye(world):
    dan, eve = world.person("Dan"), world.person("Eve")
    await four(world)
    assert "from round 2" in (await dan.press("I'm in", notice(world))).text
    assert "in already" in (await dan.press("I'm in", notice(world))).text
    for person in (world.cat, world.ben):
        assert "this round's match" in (await person.press("Take a break", notice(world))).text
    await world.ben.press("I'm in", notice(world))
    assert "On a break: **Cat**." in notice(world).text
    before = notice(world)
    await world.restart()
    await settle(world.mod, world.ann)
    assert "in already" in (await world.ben.press("I'm in", before)).text
    await settle(world.mod, world.ben)
    assert await paired(world) == [["Ann", "Ben"], ["Mod", "Dan"]]
    assert "Round 2 of 2" in notice(world).text
    assert "I'm in" not in notice(world).labels
    assert "last round has been paired" in (await world.mod.slash("tournament add", player=eve)).text


async def test_the_host_adds_and_removes_and_the_removed_cannot_come_back(world):
    dan = world.person("Dan")
    await four(world)
    assert "Only <@" in (await world.ann.slash("tournament add", player=dan)).text
    assert "Only <@" in (await world.ann.slash("tournament remove", player=world.ben)).text
    assert "from round 2" in (await world.mod.slash("tournament add", player=dan)).text
    assert "in already" in (await world.mod.slash("tournament add", player=dan)).text
    await confirm(world.mod, "remove", player=world.cat)
    assert "**Ann** beat **Cat** by forfeit" in notice(world).text
    assert "taken you out" in (await world.cat.press("I'm in", notice(world))).text
    assert "You are out" in (await world.cat.press("I'm here", notice(world))).text
    await dan.delete_data()
    await settle(world.mod, world.ben)
    assert await paired(world) == [["Ann", "Ben"], ["Mod"]]


async def test_a_nights_swiss_follows_its_entrants_and_has_no_entries_of_its_own(world):
    dan = world.person("Dan")
    await open_tournament(world, [world.ann, world.ben, world.cat, world.person("Eve")])
    director = world.bot.get_cog("Tournaments").director
    async with director.editing(1) as edit:
        entrants = (*edit.tournament.entrants, Entrant(dan.id, "Dan", "dan", came=True))
        edit.tournament = replace(edit.tournament, night_id=9, rounds=1, entrants=entrants)
    await world.wait(1)
    assert {"I'm in", "Play while you wait"} & set(notice(world).labels) == {"Play while you wait"}
    assert "game night" in (await world.mod.slash("tournament remove", player=dan)).text
    for person in (world.ann, world.ben):
        await settle(world.mod, person, result="both lose")
    assert (await stored(world)).stage == Stage.FINISHED
    assert "Dan" not in notice(world).text


async def test_a_correction_pays_nothing_twice_and_ends_when_the_next_round_is_paired(world, ledger):
    await four(world)
    await settle(world.mod, world.ann)
    paid = await ledger()
    assert "its result already" in (await world.mod.slash("tournament correct", player=world.ann)).text
    assert "Only <@" in (await world.cat.slash("tournament correct", player=world.cat)).text
    for person in (world.cat, world.ann, world.cat):
        await confirm(world.mod, "correct", player=person)
    assert "**Cat** beat **Ann**, says the host.\n" in notice(world).text
    assert await ledger() == paid
    asked = (await world.mod.slash("tournament correct", player=world.ann)).shown
    await settle(world.mod, world.ben)
    assert "earlier results stand" in (await world.mod.press("Correct it", asked)).text
    assert (await paired(world))[0] == ["Ben", "Cat"]


async def test_the_interval_lets_the_last_match_be_corrected_before_the_podium(world, ledger):
    await open_tournament(world, [world.ann, world.ben], format="knockout", interval=1)
    await world.wait(300)
    assert "The podium follows" in notice(world).text
    await world.wait(50)
    asked = (await world.mod.slash("tournament correct", player=world.ben)).shown
    await world.restart(down_for=400)
    await world.mod.press("Correct it", asked)
    await world.wait(180)
    assert f"<@{world.ben.id}> is the champion" in notice(world).text
    assert [len(row["victims"].split(", ")) for row in await ledger()] == [1, 3]


async def test_a_played_match_that_is_corrected_pays_no_prize(world, ledger):
    await four(world, interval=2)
    thread, pair = (await called(world))[0]
    await ready(*pair)
    await pair[0].press("Resign", (await pair[0].slash("game resign")).shown)
    await settle(world.mod, world.ben)
    paid = await ledger()
    await confirm(world.mod, "correct", player=world.ann)
    await world.wait(120)
    assert ((await paired(world))[0], await ledger()) == (["Ann", "Ben"], paid)
    assert not (await world.loaded(thread)).table.live


async def test_two_who_wait_play_each_other_until_their_round_is_called(world):
    await four(world)
    await settle(world.mod, world.ann)
    assert "Play that first" in (await world.ben.press("Play while you wait", notice(world))).text
    asked = await world.ann.press("Play while you wait", notice(world))
    assert "**Ann** would like a game" in notice(world).text
    await world.restart()
    await world.cat.press("Play while you wait", notice(world))
    assert "Your game is in" in (await world.ann.press("Play the computer", asked.shown)).text
    (table,) = await waiting_games(world)
    assert (table.people, table.night_id) == ([world.cat.id, world.ann.id], None)
    await settle(world.mod, world.ben)
    assert "next round is called" in (await world.board(world.channel_of(table.channel_id))).text
    assert (len(await called(world)), await waiting_games(world)) == (2, [])


async def test_one_who_waits_alone_plays_the_computer_and_the_thread_is_archived_at_the_end(world):
    await open_tournament(world, [world.ann, world.ben, world.cat])
    assert "3. Cat" not in notice(world).alt
    assert "Cat 0 won, 1 bye" in notice(world).alt
    assert "**Cat** 0 won, 1 bye (1)" in (await world.cat.press("Standings", notice(world))).text
    await world.cat.press("Play while you wait", notice(world))
    (table,) = await waiting_games(world)
    assert (table.people, len(table.seats)) == ([world.cat.id], 2)
    await confirm(world.mod, "cancel")
    assert not await waiting_games(world)
    await world.wait(600)
    assert (await world.bot.fetch_channel(table.channel_id)).archived


async def test_without_threads_no_game_takes_the_channel_from_the_matches(world):
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(
        channel.guild.default_role, overwrite=discord.PermissionOverwrite(create_public_threads=False)
    )
    await open_tournament(world, [world.ann, world.ben, world.cat], interval=1)
    assert "Play while you wait" not in notice(world).labels
    await settle(world.mod, world.ann)
    assert "cannot open a thread" in (await world.cat.press("Play while you wait", notice(world))).text
    await world.wait(60)
    assert len(await called(world)) == 1
