"""A season's recaps, notice, podium and champion's role, and what becomes of those who leave."""

import discord
import pytest

from bot.discord.clock import DAY, WEEK
from tests.seasons.steps import choose, end_season, feats_of, give, hold_event, next_season, titles_of
from tests.support.nights import pings

TO_MONDAY_NOON = 4.5 * DAY  # from where the simulator starts


def posts(world, words):
    return [each for each in world.messages() if words in each.text and not each.private]


def wearers(world, role):
    members = world.env.backend.guilds[world.guild.id].members
    return {
        person
        for person in world.people.values()
        if person.id in members and role.id in members[person.id].role_ids
    }


@pytest.fixture
async def crown(world):
    """The champion's role, chosen by somebody who may give it."""
    powers = discord.Permissions(manage_guild=True, manage_roles=True)
    boss = world.person("Boss", roles=[world.guild.create_role("Boss", permissions=powers)])
    role = world.guild.create_role("Champion")  # a new role goes to the bottom
    await world.env.settle()
    assert f"gets {role.mention}.\n**A recap" in (await choose(boss, "champion_role_id", role)).text
    return role


async def test_the_recap_says_who_moved_up_and_a_quiet_week_has_none(world):
    await hold_event(world, ann=30, ben=20, cat=10)
    await world.wait(TO_MONDAY_NOON + 60)
    await hold_event(world, ann=1, cat=35)
    await world.wait(WEEK)
    first, second = posts(world, "the week")
    assert "**Ann** leads **Ben** by 10 points" in first.text
    assert "📈" not in first.text
    assert "**Cat** is up 2 places, to number 1" in second.text
    assert "**Cat** won the most this week: 35 points" in second.text
    whole = await world.ben.press("Leaderboard", second)
    assert whole.private
    assert "**Ben** 20 points ◀" in whole.text
    await world.wait(2 * WEEK)
    assert len(posts(world, "the week")) == 2
    assert pings(world) == []


async def test_notice_goes_out_three_days_before_an_end_that_may_move(world):
    await world.mod.slash("season start", end="in 2 weeks")
    await give(world, world.ann, 5)
    await world.mod.slash("season edit", end="2026-01-05")
    await world.wait(2 * DAY - 600)
    assert posts(world, "Season 1 ends") == []
    await world.wait(1200)
    (notice,) = posts(world, "Season 1 ends")
    assert "**Ann** leads" in notice.text


async def test_after_an_outage_a_season_that_is_over_gets_only_its_podium(world):
    await world.mod.slash("season start", end="2026-01-08")
    await hold_event(world, ann=30, ben=20)
    before = len(world.messages())
    await world.restart(down_for=2 * WEEK)
    (podium,) = world.messages()[before:]
    assert "is over" in podium.text


async def test_recaps_can_be_turned_off(world):
    await world.mod.slash("season start", end="2026-01-08")
    assert "**No recap**" in (await choose(world.mod, "recaps", "off")).text
    await hold_event(world, ann=30, ben=20)
    before = len(world.messages())
    await world.wait(WEEK)
    assert len(world.messages()) == before


async def test_the_podium_pings_the_winners_and_the_role_moves(world, crown):
    await give(world, world.ann, 5)
    await give(world, world.cat, 5, board="solo")
    await next_season(world)
    assert pings(world) == [[world.ann.id, world.cat.id]]
    assert wearers(world, crown) == {world.ann}
    assert await feats_of(world.ann) == ["Champion"]
    await next_season(world)  # in which nobody scored
    assert wearers(world, crown) == {world.ann}
    await give(world, world.ben, 5)
    await end_season(world)
    assert wearers(world, crown) == {world.ben}
    await give(world, world.cat, 9, season="#3")
    assert wearers(world, crown) == {world.cat}
    await world.cat.delete_data()
    assert wearers(world, crown) == set()


async def test_nobody_gives_a_role_that_they_could_not_give_themselves(world):
    plain_role = world.guild.create_role("Champion")
    powerful = world.guild.create_role("Admin", permissions=discord.Permissions(ban_members=True))
    await world.env.settle()
    assert "You need **Manage Roles**" in (await choose(world.mod, "champion_role_id", plain_role)).text
    assert "Admin has a moderator's powers" in (await choose(world.mod, "champion_role_id", powerful)).text


async def test_a_role_that_discord_refuses_does_not_hold_up_the_podium(world, crown):
    await give(world, world.ann, 5)
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=50013)
    await end_season(world)
    assert len(posts(world, "is the champion")) == 1
    assert wearers(world, crown) == set()


async def test_somebody_who_has_left_is_marked_and_takes_no_title_or_role(world, crown):
    await give(world, world.ann, 9)
    await give(world, world.ben, 5)
    world.guild.remove_member(world.ann.actor)
    await end_season(world)
    (podium,) = posts(world, "is the champion")
    assert "**Ann** has left the server, and takes no title" in podium.text
    assert pings(world) == [[world.ben.id]]
    assert wearers(world, crown) == {world.ben}
    assert await titles_of(world.ben) == ["Season 1: versus champion"]
    assert "`1.` **Ann** (left) 9 points" in (await world.cat.slash("leaderboard")).text


async def test_the_board_marks_a_leaver_and_unmarks_them_when_they_play_again(world):
    await give(world, world.ann, 9)
    world.guild.remove_member(world.ann.actor)
    assert "**Ann** (left)" in (await world.cat.slash("leaderboard")).text
    world.ann.actor = world.guild.add_member(world.accounts[world.ann.id])
    await world.ann.slash("help")
    assert "(left)" not in (await world.cat.slash("leaderboard")).text


async def test_the_board_and_the_recap_together_ask_about_somebody_once_a_day(world):
    def times_asked():
        return sum(each.path.endswith(f"/members/{world.ann.id}") for each in world.env.http_requests)

    await hold_event(world, ann=30, ben=20)
    await world.wait(TO_MONDAY_NOON - 600)
    await world.cat.slash("leaderboard")
    assert times_asked() == 1
    await world.wait(1200)
    assert len(posts(world, "the week")) == 1
    assert times_asked() == 1
    await world.wait(DAY)
    await world.cat.slash("leaderboard")
    assert times_asked() == 2


async def test_only_unknown_member_means_that_somebody_has_left(world):
    await give(world, world.ann, 9)
    world.env.inject_error("GET", "/guilds/*/members/*", status=404, code=10004)
    await end_season(world)
    assert await titles_of(world.ann) == ["Season 1: versus champion"]


async def test_a_champion_who_leaves_afterwards_keeps_the_title(world):
    await give(world, world.ann, 9)
    await give(world, world.ben, 5)
    await end_season(world)
    world.guild.remove_member(world.ann.actor)
    await world.wait(2 * DAY)
    assert "(left)" in (await world.cat.slash("leaderboard")).text
    assert "its titles stand" in (await give(world, world.ben, 1, season="#1")).text
    assert "👑 **Ann**" in (await world.cat.slash("season list")).text


async def test_a_correction_gives_no_title_to_somebody_who_has_left_since(world):
    for person, points in ((world.ann, 9), (world.ben, 5), (world.cat, 3)):
        await give(world, person, points)
    await end_season(world)
    world.guild.remove_member(world.ben.actor)
    await world.wait(2 * DAY)
    await world.cat.slash("leaderboard")
    await world.cat.slash("profile", player=world.accounts[world.ben.id])
    assert "title goes to **Cat**" in (await give(world, world.ann, -9, season="#1")).text


async def test_the_hall_of_fame_turns_pages(world):
    for number in range(9):
        await give(world, world.ann if number else world.ben, 5)
        await next_season(world)
    hall = (await world.cat.slash("season list")).shown
    assert "1. Ann 8; 2. Ben 1" in hall.alt
    assert "**Ben**" not in hall.text
    assert "👑 **Ben**" in (await world.cat.press("Earlier", hall)).text
