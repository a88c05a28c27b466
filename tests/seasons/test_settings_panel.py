import discord
import pytest

from storage import servers
from tests.support.world import Answer


async def stored(world):
    async with world.bot.database.reading() as connection:
        return await servers.get(connection, world.guild.id)


async def denying(world, name, **permissions):
    overwrites = {
        world.guild.default_role: discord.PermissionOverwrite(**permissions),
        world.mod.actor: discord.PermissionOverwrite(view_channel=True),
    }
    channel = world.guild.create_text_channel(name, overwrites=overwrites)
    await world.env.settle()
    return channel


async def choose(world, setting, *channels):
    """Returns the panel as the pick left it."""
    panel = (await world.mod.slash("settings")).shown
    return Answer(
        world.env, await world.mod.actor.select(panel.handle, channels, custom_id=f"settings:{setting}")
    )


@pytest.mark.parametrize(
    ("typed", "zone", "time"),
    [
        ("GMT+3", "UTC+03:00", "03:00 on Thursday"),
        ("UTC -3:30", "UTC-03:30", "20:30 on Wednesday"),
        ("EST", "America/New_York", "19:00 on Wednesday"),
    ],
)
async def test_the_answer_shows_the_time_in_the_zone(world, typed, zone, time):
    assert f"where it is {time}" in (await world.mod.slash("settings", timezone=typed)).text
    assert (await stored(world)).timezone == zone


@pytest.mark.parametrize(("typed", "meant"), [("IST", "Asia/Kolkata"), ("Berln", "Europe/Berlin")])
async def test_a_doubtful_zone_changes_nothing_until_one_is_picked(world, typed, meant):
    asked = await world.mod.slash("settings", timezone=typed)
    assert "Which do you mean?" in asked.text
    assert (await stored(world)).timezone == "UTC"
    assert meant in (await world.mod.pick(meant, on=asked.shown)).text
    assert (await stored(world)).timezone == meant


async def test_the_list_offers_an_offset_with_its_time(world):
    offered = await world.mod.actor.autocomplete(world.channel, "settings", "timezone", "GMT+3")
    assert [(each["name"], each["value"]) for each in offered] == [
        ("UTC+03:00 (03:00 on Thursday)", "UTC+03:00")
    ]


async def test_a_stored_zone_stays_as_it_is_when_another_setting_changes(world):
    async with world.bot.database.transaction() as connection:
        await servers.save(connection, servers.Server(world.guild.id, timezone="Etc/GMT+3"))
    assert "21:00 on Wednesday" in (await choose(world, "game_channels", world.channel)).text
    assert (await stored(world)).timezone == "Etc/GMT+3"


@pytest.mark.parametrize("setting", ["announce_channel_id", "game_channels"])
@pytest.mark.parametrize(
    ("denied", "name"),
    [("view_channel", "View Channel"), ("send_messages", "Send Messages"), ("attach_files", "Attach Files")],
)
async def test_a_channel_that_the_bot_cannot_post_in_is_named_at_the_pick_and_afterwards(
    world, setting, denied, name
):
    shut = await denying(world, "shut", **{denied: False})
    warning = f"I cannot post in {shut.mention}: I need **{name}**"
    assert warning in (await choose(world, setting, shut)).text
    assert warning in (await world.mod.slash("settings")).text
    assert "I cannot" not in (await choose(world, setting, world.channel)).text


async def test_channels_that_lack_the_same_share_one_sentence(world):
    one, two = [await denying(world, name, attach_files=False) for name in ("one", "two")]
    text = (await choose(world, "game_channels", one, world.channel, two)).text
    assert f"I cannot post in {one.mention} and {two.mention}: I need **Attach Files** there." in text


async def test_a_deleted_channel_is_named(world):
    news = await denying(world, "news")
    await choose(world, "announce_channel_id", news)
    world.env.backend.delete_channel(news.id)
    await world.env.settle()
    assert f"I cannot find {news.mention}" in (await world.mod.slash("settings")).text
