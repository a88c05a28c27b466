"""Lobbies, consent, and one game to a channel."""

import discord
import pytest

from storage.tables import Status


async def test_a_challenge_binds_nobody_until_it_is_accepted(world):
    answer = await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="teeth")
    assert [user.id for user in answer.shown.handle.message.mentions] == [world.ben.id]
    assert (await world.loaded()).table.people == [world.ann.id]
    for other in (world.ann, world.cat):
        assert "can accept" in (await other.press("Accept")).text
    elsewhere = world.guild.create_text_channel("elsewhere")
    assert "Join" in (await world.ben.at(elsewhere).slash("zombiemadness start")).shown.labels


@pytest.mark.parametrize(("who", "word"), [("ben", "declined"), ("ann", "withdrawn")])
async def test_a_declined_challenge_frees_the_channel(world, who, word):
    await world.ann.slash("zombiemadness start", opponent=world.ben)
    assert (await world.cat.press("Decline")).private
    answer = await getattr(world, who).press("Decline")
    assert word in answer.text
    assert not answer.shown.buttons
    assert not (await world.cat.slash("zombiemadness start")).private


async def test_nobody_can_challenge_themselves_or_another_bot(world):
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    assert "yourself" in (await world.ann.slash("zombiemadness start", opponent=world.ann)).text
    assert "Other bots" in (await world.ann.slash("zombiemadness start", opponent=robot)).text


async def test_only_the_host_starts_and_sets_and_a_full_lobby_takes_nobody(world):
    lobby = (await world.ann.slash("zombiemadness start")).shown
    assert "Start" not in lobby.labels
    assert "seat already" in (await world.ann.press("Join")).text
    assert "Only the host" in (await world.cat.press("Play the computer")).text
    assert "Join" not in (await world.ben.press("Join")).shown.labels
    assert "Only the host" in (await world.ben.press("Start")).text
    assert "Only the host" in (await world.ben.pick("Deathrows")).text


async def test_when_the_host_leaves_the_next_player_hosts(world):
    await world.ann.slash("zombiemadness start")
    await world.ben.press("Join")
    await world.ann.press("Leave")
    await world.ben.pick("plays hard")
    await world.ben.press("Play the computer")
    table = (await world.loaded()).table
    assert (table.status, table.people, table.level) == (Status.PLAYING, [world.ben.id], "hard")


async def test_a_lobby_expires_after_15_minutes(world):
    await world.ann.slash("zombiemadness start")
    await world.wait(899)
    assert "Join" in world.messages()[-1].labels
    await world.wait(1)
    assert "Nobody started" in world.messages()[-1].text
    assert "no game in this channel" in (await world.ann.slash("game show")).text


async def test_a_second_game_in_a_busy_channel_gets_a_thread(world, duel):
    answer = await world.cat.slash("zombiemadness challenge", game="deathrows")
    (thread,) = world.channel.threads
    assert answer.private
    assert thread.mention in answer.text
    await world.cat.at(thread).press("Play the computer")
    assert not (await world.play(thread)).table.live
    assert (await world.loaded()).table.live


async def test_without_the_permission_for_a_thread_it_says_so(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    ann = world.ann.at(world.guild.create_text_channel("plain", overwrites=denied))
    await ann.slash("zombiemadness start")
    assert "Create Public Threads" in (await ann.slash("zombiemadness start")).text


async def test_too_many_threads_is_explained(world, duel):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006, message="Too many threads")
    assert "Too many threads" in (await world.cat.slash("zombiemadness start")).text


async def test_a_dm_holds_one_game_and_takes_no_opponent(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="teeth")
    assert "/game end" in (await dee.slash("zombiemadness start")).text


async def test_play_again_is_a_challenge_between_people(world, duel):
    await world.play()
    finished = await world.board()
    await world.ben.press("Play again", finished)
    assert "opened here already" in (await world.ann.press("Play again", finished)).text
    await world.ann.press("Accept")
    assert (await world.loaded()).table.status is Status.PLAYING


async def test_play_again_starts_at_once_against_the_computer(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="getaway", track=5, level="easy")
    await world.play(dee.channel)
    await dee.press("Play again")
    loaded = await world.loaded(dee.channel)
    assert (loaded.table.status, loaded.table.level, loaded.state.position.length) == (
        Status.PLAYING,
        "easy",
        5,
    )


async def test_one_person_cannot_fill_a_server_with_threads(world):
    answers = [(await world.ann.slash("zombiemadness start")).text for _ in range(6)]
    assert "5 games open" in answers[-1]
    assert len(world.channel.threads) == 4
    assert "yours is in" in (await world.ben.slash("zombiemadness start")).text
