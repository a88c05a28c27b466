"""The welcome, `/play`, `/games` and Challenge."""

import re

import discord
import pytest
from simcord.backend import serializers

from bot.discord.clock import DAY
from games import GAMES
from games.registry import MOST_GAMES
from storage.tables import Status
from tests.support.plugins import Site
from tests.support.world import Answer, Person
from tests.test_plugins import copies

HIDDEN = discord.PermissionOverwrite(view_channel=False)
MUTED = discord.PermissionOverwrite(send_messages=False)


async def arrives(world, guild=None):
    """SimCord's servers are always "available". Discord leaves that field out for one that adds the bot."""
    backend = world.env.backend
    payload = dict(serializers.guild_create_payload(backend, backend.get_guild((guild or world.guild).id)))
    del payload["unavailable"]
    backend.emit("GUILD_CREATE", payload)
    await world.env.settle()


async def channel(world, name, overwrites=None):
    made = world.guild.create_text_channel(name, overwrites=overwrites)
    await world.env.settle()
    return made


def linked(answer):
    """The channels of the boards that it links to, in order."""
    return [int(found) for found in re.findall(r"/channels/[^/]+/(\d+)/\d+\)", answer.text)]


async def challenge(world, person, target):
    return Answer(world.env, await person.actor.context_menu(person.channel, "Challenge", target))


async def test_the_welcome_leads_to_the_picker_and_the_settings(world):
    await arrives(world)
    (welcome,) = world.messages()
    assert welcome.labels == ["Play now", "Schedule a night", "Settings"]
    assert welcome.buttons[1]["custom_id"] == "night:ask"
    assert not welcome.handle.message.mentions
    for person, label, words in [
        (world.ann, "Play now", "Pick a game"),
        (world.ann, "Settings", "Manage Server** permission"),
        (world.mod, "Settings", "start in any channel"),
    ]:
        answer = await person.press(label, welcome)
        assert answer.private
        assert words in answer.text
    assert world.messages()[0].text == welcome.text


async def test_neither_a_restart_nor_an_outage_repeats_the_welcome(world):
    await arrives(world)
    await world.restart()
    await arrives(world)
    await world.wait(DAY)
    await arrives(world)
    assert len(world.messages()) == 1


@pytest.mark.parametrize("system", ["open", "muted", "refusing"])
async def test_the_welcome_prefers_the_system_channel_if_it_may_post_there(world, system):
    hall = await channel(world, "hall", {world.guild.default_role: MUTED} if system == "muted" else None)
    world.env.backend.get_guild(world.guild.id).system_channel_id = hall.id
    if system == "refusing":
        world.env.inject_error("POST", f"/channels/{hall.id}/messages", status=403, code=50013)
    await arrives(world)
    assert (len(world.messages(hall)), len(world.messages())) == ((1, 0) if system == "open" else (0, 1))


async def test_with_nowhere_to_post_there_is_no_welcome(world):
    guild = world.env.create_guild("Quiet")
    only = guild.create_text_channel("news", overwrites={guild.default_role: MUTED})
    await arrives(world, guild)
    assert world.messages(only) == []


async def test_the_picker_opens_every_game_in_public_and_then_goes(world):
    for name in GAMES:
        here = world.ann.at(await channel(world, name))
        picker = (await here.slash("play")).shown
        assert picker.private
        menu = next(each for each in picker.menus if name in [entry["value"] for entry in each["options"]])
        await here.actor.select(picker.handle, [name], custom_id=menu["custom_id"])
        (lobby,) = world.messages(here.channel)
        table = (await world.loaded(here.channel)).table
        assert (table.game, table.message_id, lobby.private) == (name, lobby.id, False)


async def test_help_leads_to_a_party_of_three_games(world):
    helped = await world.ann.slash("help")
    assert re.search(r"</game show:\d+>", helped.text)
    assert re.search(r"A game night.* </night start:\d+> </night schedule:\d+>", helped.text)
    picker = await world.ann.press("Play now", helped.shown)
    await world.ann.press("Three party games", picker.shown)
    table = (await world.loaded()).table
    assert (len(set(table.options["series"])), table.options["series"][0]) == (3, table.game)


async def test_in_a_dm_a_pick_starts_at_once_and_a_refusal_keeps_the_picker(world):
    dee = await world.dm()
    await dee.pick("Deathrows", on=(await dee.slash("play")).shown)
    assert (await world.loaded(dee.channel)).table.status is Status.PLAYING
    picker = (await dee.slash("play")).shown
    refused = await dee.press("Zombie Madness", picker)
    assert refused.private
    assert "a game here already" in refused.text
    assert picker.id in [message.id for message in world.messages(dee.channel)]


async def test_the_picker_holds_as_many_games_as_the_bot_does(world, tmp_path, monkeypatch):
    site, count = Site(tmp_path / "site", monkeypatch), MOST_GAMES - len(GAMES.ours)
    try:
        site.install_example(**copies(count))
        await world.restart()
        picker = (await world.ann.slash("play")).shown
        assert {entry["value"] for menu in picker.menus for entry in menu["options"]} == set(GAMES)
        await world.ann.pick(f"nails{count - 1}!", on=picker)
        assert (await world.loaded()).table.game == f"nails{count - 1}"
        picker = (await world.ann.slash("play")).shown
    finally:
        site.clear()
    await world.restart()
    assert "not installed" in (await world.ann.pick("nails0!", on=picker)).text
    assert linked(await world.ben.slash("play")) == []
    assert "Paused" in (await world.ann.slash("games")).text


async def test_play_lists_only_what_one_can_see_and_join(world):
    party, full, duel = [await channel(world, name) for name in ("party", "full", "duel")]
    secret = await channel(world, "secret", {world.ben.actor: HIDDEN})
    for place in (world.channel, secret, full):
        await world.ann.at(place).slash("zombiemadness challenge", game="teeth")
    await world.cat.at(full).press("Join")
    await world.ann.at(duel).slash("zombiemadness start", opponent=world.cat)
    await world.ann.at(party).slash("party start", game="party_getaway")
    await world.ann.at(party).press("Play the computer")
    await (await world.elsewhere(world.ann)).slash("hougan start")
    answer = await world.ben.slash("play")
    assert linked(answer) == [party.id, world.channel.id]
    assert "under way" in answer.text
    assert secret.id in linked(await world.cat.slash("play"))


async def test_a_lobby_shows_from_a_public_thread_and_not_from_a_private_one(world):
    parent, threads = world.bot.get_channel(world.channel.id), []
    for kind in (discord.ChannelType.public_thread, discord.ChannelType.private_thread):
        threads.append(await parent.create_thread(name="aside", type=kind))
        await threads[-1].add_user(discord.Object(world.ann.id))
        await world.ann.at(world.channel_of(threads[-1].id)).slash("hougan start")
    assert linked(await world.ben.slash("play")) == [threads[0].id]
    assert len(linked(await world.ann.slash("play"))) == 2


async def test_challenge_in_a_members_menu_always_answers(world):
    assert "cannot challenge yourself" in (await challenge(world, world.ann, world.ann.actor)).text
    robot = world.guild.add_member(world.env.create_user("robot", bot=True))
    assert "Other bots" in (await challenge(world, world.ann, robot)).text
    assert not (await challenge(world, world.ann, world.ben.actor)).private
    await world.ben.press("Accept")
    assert (await world.loaded()).table.game == "madness"
    assert not world.env.errors


async def test_to_challenge_the_bot_is_to_play_the_computer(world):
    itself = type(world.ann.actor)(
        world.env, world.guild, type(world.accounts[world.ann.id])(world.env, world.env.backend.bot_user)
    )
    await challenge(world, world.ann, itself)
    loaded = await world.loaded()
    assert (loaded.table.status, len(loaded.computers)) == (Status.PLAYING, 1)


async def test_games_lists_those_that_wait_on_oneself_first(world):
    assert "no game going" in (await world.ann.slash("games")).text
    sent, received = await channel(world, "sent"), await channel(world, "received")
    await world.ann.at(sent).slash("zombiemadness start", opponent=world.ben)
    await world.person("*@everyone*").at(received).slash("zombiemadness start", opponent=world.ann)
    abroad = await world.elsewhere(world.ann)
    await abroad.slash("zombiemadness start")
    at_home = Person(world, world.accounts[world.ann.id], world.accounts[world.ann.id].dm_channel)
    await at_home.slash("hougan start")
    answer = await world.ann.slash("games")
    assert answer.private
    assert linked(answer) == [received.id, at_home.channel.id, sent.id]
    assert re.findall(r"\[(.*?)\]", answer.text) == ["Accept or decline", "Your move", "Not yet accepted"]
    assert "\\*@\u200beveryone\\*" in answer.text
    assert linked(await at_home.slash("games")) == [*linked(answer), abroad.channel.id]


async def test_long_lists_say_how_much_they_leave_out(world):
    for number in range(13):
        await world.ann.at(await channel(world, f"room-{number}")).slash("zombiemadness start")
    for command, shown, rest in [("games", 12, "you have 1 more"), ("play", 8, "5 older games")]:
        answer = await world.ann.slash(command)
        assert len(linked(answer)) == shown
        assert rest in answer.text


async def test_a_party_that_one_has_left_is_not_listed(world):
    await world.ann.slash("party start", game="party_getaway")
    await world.ben.press("Join")
    await world.ann.press("Play the computer")
    await world.ben.press("Leave")
    assert linked(await world.ann.slash("games")) == [world.channel.id]
    assert linked(await world.ben.slash("games")) == []


async def test_the_way_of_being_told_is_kept_until_ones_data_is_deleted(world):
    async def chosen():
        (menu,) = (await world.ann.slash("games")).shown.menus
        return [entry["value"] for entry in menu["options"] if entry.get("default")]

    assert await chosen() == ["ping"]
    await world.ann.pick("DM", on=(await world.ann.slash("games")).shown)
    assert await chosen() == ["dm"]
    await world.ann.delete_data()
    assert await chosen() == ["ping"]
