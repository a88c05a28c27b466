import json
import sqlite3
from contextlib import closing

import pytest

from bot.discord.clock import DAY
from cogs.privacy import FORGET_SERVER
from storage import jobs, privacy, tables, tournaments
from storage.formats import Overtaken
from storage.shards import ID_SHIFT, Shards
from storage.tables import Table
from tests.support.cups import called, open_tournament, ready, stored


def whole_database(world):
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        return "\n".join(raw.iterdump())


async def test_games_start_only_in_the_game_channels_and_at_the_servers_pace(world):
    arena = world.guild.create_text_channel("arena")
    await world.env.settle()
    assert "Manage Server" in (await world.ann.slash("settings")).text
    panel = (await world.mod.slash("settings")).shown
    await world.mod.actor.select(panel.handle, [arena], custom_id="settings:game_channels")
    await world.mod.pick("Relaxed", on=panel)
    for command in ("zombiemadness start", "tournament create"):
        assert arena.mention in (await world.ann.slash(command)).text
    assert "relaxed" in (await world.ann.at(arena).slash("zombiemadness start")).text


async def test_an_unknown_time_zone_is_refused(world):
    assert "not one time zone" in (await world.mod.slash("settings", timezone="america")).text
    assert r"New\_York" in (await world.mod.slash("settings", timezone="new york")).text


async def test_download_has_mine_and_nobody_elses(world, quick_win):
    await quick_win(world.ann, world.ben)
    file = (await world.ann.press("Download mine", (await world.ann.slash("privacy")).shown)).shown.file()
    assert all(json.loads(file)[part] for part in ("seat", "result", "ledger", "member"))
    assert str(world.ben.id).encode() not in file


async def test_download_has_the_cards_of_my_saved_horde(world):
    await world.ann.slash("horde save", name="Kings", file=("horde.txt", b"20 Ogre King"))
    file = (await world.ann.press("Download mine", (await world.ann.slash("privacy")).shown)).shown.file()
    assert [each["cards"] for each in json.loads(file)["horde_list"]] == [{"Ogre King|": 20}]


async def test_delete_leaves_no_trace_of_me_and_all_of_the_others(world, quick_win):
    zed = world.person("Zebedee")
    await quick_win(zed, world.ben)
    _, points = await quick_win(world.ben, zed)
    cup = world.guild.create_text_channel("cup")
    sign_up = (await zed.at(cup).slash("tournament create")).shown
    for person in (zed, world.ann, world.cat):
        await person.press("Join", sign_up)
    await zed.press("Start", sign_up)
    await zed.slash("zombiemadness challenge", opponent=world.cat, game="dawn")
    await world.cat.press("Accept")
    asked = await zed.press("Delete mine", (await zed.slash("privacy")).shown)
    assert str(zed.id) in whole_database(world)
    await zed.press("Delete everything", asked.shown)
    assert "**Cat** wins" in (await world.board()).text
    assert not [
        line for line in whole_database(world).splitlines() if str(zed.id) in line or "Zebedee" in line
    ]
    assert f"**Ben** {points}" in (await world.ben.slash("leaderboard")).text
    assert "A former player" in (await world.ben.slash("game log")).text


def on_disk(world):
    return b"".join(path.read_bytes() for path in world.bot.database.path.parent.glob("test.db*"))


async def test_a_deleted_name_leaves_the_file_and_its_log_while_the_bot_runs(world, quick_win):
    zed = world.person("Zebedee")
    await quick_win(zed, world.ben)
    with closing(sqlite3.connect(world.bot.database.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM seat").fetchone()
        await zed.delete_data()
        assert b"Zebedee" in on_disk(world)  # until this reader is done
    await world.wait(5)
    assert b"Zebedee" not in on_disk(world)
    assert b"Ben" in on_disk(world)


@pytest.mark.parametrize("leaver", ["ann", "ben"])
async def test_a_lobby_stays_open_for_the_others_when_somebody_deletes_their_data(world, leaver):
    await world.ann.slash("hougan start")
    await world.ben.press("Join")
    await world.cat.press("Join")
    await getattr(world, leaver).delete_data()
    host = world.ben if leaver == "ann" else world.ann
    assert leaver.title() not in (await world.board()).text
    await host.press("Start")
    assert (await world.loaded()).table.people == [host.id, world.cat.id]


async def test_a_match_that_is_redrawn_during_a_deletion_is_drawn_again_without_the_name(world):
    await open_tournament(world, [world.ann, world.ben])
    ((place, people),) = await called(world)
    await ready(*people)
    table_id, races = (await world.loaded(place)).table.id, [Overtaken()]

    async def as_its_own_shard_may(_person):
        await world.bot.boards.refresh(table_id)
        if races:
            raise races.pop()

    world.bot.forgetting.append(as_its_own_shard_may)
    await world.ann.delete_data()
    board = (await world.board(place)).text
    assert ("Ann" in board, "A former player" in board) == (False, True)


async def test_somebody_whom_another_process_deletes_as_their_match_is_called_is_not_seated(
    world, monkeypatch
):
    open_table = world.bot.referee.open

    async def delete_first(table):
        async with world.bot.database.transaction() as connection:
            cup = await tournaments.get(connection, 1)
            await tournaments.save(connection, cup, cup.without(cup.entrant_of(world.ann.id)))
            await privacy.forget_person(connection, world.ann.id)
        return await open_table(table)

    monkeypatch.setattr(world.bot.referee, "open", delete_first)
    await open_tournament(world, [world.ann, world.ben])
    cup = await stored(world)
    assert cup.fixtures[0].winner == cup.entrant_of(world.ben.id)
    assert str(world.ann.id) not in whole_database(world)


async def test_a_servers_data_goes_30_days_after_it_removes_the_bot(world, quick_win):
    await quick_win(world.ann, world.ben)
    abroad = await world.elsewhere(world.ann)
    await abroad.slash("zombiemadness start")
    await world.bot.get_guild(world.guild.id).leave()
    await world.wait(30 * DAY - 1)
    assert str(world.ben.id) in whole_database(world)
    await world.wait(1)
    assert str(world.ben.id) not in whole_database(world)
    async with world.bot.database.reading() as connection:
        assert await privacy.known_servers(connection) == {abroad.channel.guild.id}


async def test_a_removal_while_the_bot_was_down_is_noticed(world, quick_win):
    await quick_win(world.ann, world.ben)
    await world.bot.remove_cog("Privacy")
    await world.bot.get_guild(world.guild.id).leave()
    await world.restart()
    await world.wait(30 * DAY)
    assert str(world.ben.id) not in whole_database(world)


async def test_another_shards_server_is_not_taken_for_one_that_removed_the_bot(world, quick_win):
    await quick_win(world.ann, world.ben)
    ours = world.bot.share = Shards(2, ((world.guild.id >> ID_SHIFT) % 2,))
    theirs, left = (world.guild.id + (step << ID_SHIFT) for step in (1, 2))
    assert (ours.serve(theirs), ours.serve(left)) == (False, True)
    async with world.bot.database.transaction() as connection:
        for guild_id in (theirs, left):
            await tables.add(connection, Table(guild_id=guild_id, channel_id=guild_id, game="teeth"))
        await jobs.put(connection, FORGET_SERVER, theirs, 0)  # as from a time with other shards
    world.bot.dispatch("ready")
    await world.wait(31 * DAY)
    async with world.bot.database.reading() as connection:
        assert await privacy.known_servers(connection) == {world.guild.id, theirs}
