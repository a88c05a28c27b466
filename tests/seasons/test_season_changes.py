"""Starting, ending and editing seasons, and correcting their scores."""

import discord
import pytest

from bot.discord.clock import DAY, now
from bot.discord.post import Post, button
from tests.seasons.steps import delete_data, end_season, give, next_season, season_names, titles_of

YES = "End it and begin anew"


def podiums(world):
    return [
        shown.text.splitlines()[0]
        for shown in world.messages()
        if shown.text.startswith("###") and "is over" in shown.text
    ]


async def posted(world, custom_id):
    """A message with that button, as an earlier release left it."""
    post = Post("A question", rows=[[button("Old", custom_id)]])
    await world.bot.get_partial_messageable(world.channel.id).send(**post.sent())
    await world.env.settle()
    return world.messages()[-1]


async def test_starting_asks_before_it_ends_a_season_and_names_who_would_be_crowned(world):
    for person, board in ((world.ann, "versus"), (world.ben, "versus"), (world.cat, "solo")):
        await give(world, person, 5, board=board)
    asked = await world.mod.slash("season start", name="Spring|1: x", end="31 March")
    for fact in (
        "End **Season 1**",
        "versus title goes to **Ann** and **Ben**",
        "solo title goes to **Cat**",
        "`/season edit`",
    ):
        assert fact in asked.text
    assert asked.private
    assert [each["style"] for each in asked.shown.buttons] == [
        discord.ButtonStyle.danger.value,
        discord.ButtonStyle.secondary.value,
    ]
    assert (await season_names(world), await titles_of(world.ann), podiums(world)) == (["Season 1"], [], [])
    begun = await world.mod.press(YES, asked.shown)
    assert r"**Spring\|1\: x** has begun. It ends <t:1775001540:F>" in begun.text
    assert not begun.private
    assert await titles_of(world.ann) == ["Season 1: versus champion"]
    assert podiums(world) == ["### Season 1 is over"]


async def test_a_confirmed_season_can_be_monthly(world):
    await world.mod.slash("season start")
    assert "**January 2026** has begun" in (await next_season(world, monthly=True)).text
    await world.wait(31 * DAY)
    assert await season_names(world) == ["Season 1", "January 2026", "February 2026"]


async def test_a_doubled_confirmation_ends_only_the_season_that_it_named(world):
    await give(world, world.ann, 5)
    first, second = [(await world.mod.slash("season start", name="Next")).shown for _ in range(2)]
    assert first.buttons == second.buttons
    await world.mod.press(YES, first)
    assert "nothing changed" in (await world.mod.press(YES, second)).text
    assert (await season_names(world), len(podiums(world))) == (["Season 1", "Next"], 1)


@pytest.mark.parametrize("end", [{"end": "in 2 days"}, {}], ids=["its date has passed", "its season is over"])
async def test_a_stale_confirmation_changes_nothing(world, end):
    await world.mod.slash("season start")
    asked = (await world.mod.slash("season start", name="Next", **end)).shown
    await (world.wait(3 * DAY) if end else end_season(world))
    assert (await world.mod.press(YES, asked)).private
    assert (await season_names(world), len(podiums(world))) == (["Season 1"], 0 if end else 1)


@pytest.mark.parametrize(("command", "yes"), [("season start", YES), ("season end", "End the season")])
async def test_a_confirmation_asks_again_if_the_lead_has_changed(world, command, yes):
    await give(world, world.ann, 5)
    asked = (await world.mod.slash(command)).shown
    await give(world, world.ben, 6)
    again = await world.mod.press(yes, asked)
    assert "goes to **Ben**" in again.text
    assert podiums(world) == []
    await world.mod.press(yes, again.shown)
    assert await titles_of(world.ben) == ["Season 1: versus champion"]


async def test_choosing_between_two_dates_is_no_leave_to_end_a_season(world):
    await give(world, world.ann, 5)
    days = (await world.mod.slash("season start", name="Spring", end="03/04")).shown
    asked = await world.mod.press("3 April 2026", days)
    assert await season_names(world) == ["Season 1"]
    assert "It ends <t:1775260740:F>" in (await world.mod.press(YES, asked.shown)).text


async def test_the_releases_buttons_still_start_and_end_a_season_for_managers_only(world):
    start = await posted(world, f"season-start:{now() + DAY:.0f}:Winter: 2")
    assert "Manage Server" in (await world.ann.press("Old", start)).text
    assert r"**Winter\: 2** has begun" in (await world.mod.press("Old", start)).text
    end = await posted(world, "season-end:1")
    assert "Manage Server" in (await world.ann.press("Old", end)).text
    assert "is over" in (await world.mod.press("Old", end)).text


async def test_editing_mends_a_name_and_a_date_and_ends_nothing(world):
    await world.mod.slash("season start", name="Wintre", end="in 2 days")
    await give(world, world.ann, 5)
    assert (
        "now called **Winter**" in (await world.mod.slash("season edit", name="Winter", end="in 4 days")).text
    )
    await world.wait(3 * DAY)
    assert (await season_names(world), podiums(world)) == (["Winter"], [])
    await world.wait(DAY)
    assert podiums(world) == ["### Winter is over"]
    assert await titles_of(world.ann) == ["Winter: versus champion"]


@pytest.mark.parametrize("begun", [{"end": "in 2 days"}, {"monthly": True}])
@pytest.mark.parametrize("typed", ["none", "Never"])
async def test_an_end_date_can_be_taken_away(world, begun, typed):
    await world.mod.slash("season start", name="Long", **begun)
    assert "no end date" in (await world.mod.slash("season edit", end=typed)).text
    await world.wait(70 * DAY)
    assert (await season_names(world), podiums(world)) == (["Long"], [])


async def test_a_season_can_become_monthly_and_stop_being_so(world):
    await world.mod.slash("season start", name="Winter")
    await world.mod.slash("season edit", monthly=True)
    await world.wait(31 * DAY)
    assert "no longer" in (await world.mod.slash("season edit", monthly=False)).text
    await world.wait(28 * DAY)
    assert (await season_names(world), len(podiums(world))) == (["Winter", "February 2026"], 2)


async def test_an_edit_asks_which_day_is_meant_and_keeps_the_name_meanwhile(world):
    await world.mod.slash("season start")
    days = (await world.mod.slash("season edit", name="A: b", end="03/04")).shown
    assert r"called **A\: b**. It ends <t:1775260740:F>" in (await world.mod.press("3 April 2026", days)).text
    assert "nothing changed" in (await world.mod.press("3 April 2026", days)).text
    await next_season(world)
    assert "only its name" in (await world.mod.press("4 March 2026", days)).text


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "Say what to change"),
        ({"name": "New", "end": "in 2 days", "monthly": True}, "not both"),
        ({"name": "New", "end": "whenever"}, "date"),
        ({"name": "New", "season": "#1", "end": "in 2 days"}, "only its name"),
        ({"name": "New", "season": "#1", "monthly": True}, "only its name"),
        ({"name": "New", "season": "autumn"}, "no season called"),
        ({"name": "New", "season": "season"}, "More than one"),
    ],
)
async def test_an_edit_that_cannot_be_made_says_why_and_changes_nothing(world, options, cause):
    await world.mod.slash("season start")
    await next_season(world)
    assert cause in (await world.mod.slash("season edit", **options)).text
    assert await season_names(world) == ["Season 1", "Season 2"]


async def test_titles_follow_their_own_season_even_beside_another_of_its_name(world):
    await world.mod.slash("season start", name="Cup")
    for name in ("Cup", "Third"):
        await give(world, world.ann, 5)
        await next_season(world, name=name)
    await give(world, world.ben, 9, season="#2")
    assert await titles_of(world.ann) == await titles_of(world.ben) == ["Cup: versus champion"]
    await give(world, world.ann, 4, season="#2")
    await world.mod.slash("season edit", season="#1", name="First")
    assert sorted(await titles_of(world.ann)) == ["Cup: versus champion", "First: versus champion"]
    assert await titles_of(world.ben) == ["Cup: versus champion"]


async def test_a_suggested_season_is_the_one_that_is_meant(world):
    await world.mod.slash("season start", name="Cup")
    await next_season(world, name="#1")
    choices = await world.mod.actor.autocomplete(world.channel, "season adjust", "season", "")
    assert [each["name"] for each in choices] == ["#2 #1", "#1 Cup"]
    for typed in (choices[1]["value"], choices[1]["name"]):
        assert "of **Cup**" in (await give(world, world.ann, 1, season=typed)).text


async def test_an_adjustment_says_so_when_it_opens_the_first_season(world):
    assert "no season called" in (await give(world, world.ann, 5, season="Winter")).text
    assert "**Season 1** has begun" in (await give(world, world.ann, 5)).text
    assert "has begun" not in (await give(world, world.ann, 5)).text


@pytest.mark.parametrize(("command", "more"), [("season adjust", {"points": 3}), ("season void", {})])
async def test_a_correction_after_the_end_opens_no_season_and_says_how_to_name_one(
    world, ledger, command, more
):
    await give(world, world.ann, 5)
    await end_season(world)
    assert "`season: #1`" in (await world.mod.slash(command, player=world.ann, reason="late", **more)).text
    assert (await season_names(world), len(await ledger())) == (["Season 1"], 1)


async def test_an_ended_seasons_title_follows_its_corrected_board(world):
    await give(world, world.ann, 5)
    await give(world, world.ben, 3)
    await give(world, world.ann, 1, board="solo")
    await next_season(world)
    versus, solo = "Season 1: versus champion", "Season 1: solo champion"
    assert "titles stand" in (await give(world, world.ben, 1, season="1")).text
    assert "goes to **Ben**" in (await give(world, world.ben, 1, season="1")).text
    assert (await titles_of(world.ann), await titles_of(world.ben)) == ([solo, versus], [versus])
    assert "taken from **Ann**" in (await give(world, world.ben, 1, season="1")).text
    assert (await titles_of(world.ann), await titles_of(world.ben)) == ([solo], [versus])
    assert "Nobody" in (await world.ann.slash("leaderboard")).text
    assert podiums(world) == ["### Season 1 is over"]


async def test_a_past_score_is_voided_in_its_own_season(world, quick_win, ledger):
    _, points = await quick_win(world.ann, world.ben)
    await next_season(world)
    await give(world, world.ann, 50)
    (choice,) = await world.mod.actor.autocomplete(
        world.channel, "season void", "score", "", player=world.ann.actor, season="#1"
    )
    void = {"player": world.ann, "reason": "collusion", "score": choice["value"]}
    assert "no such score standing in **Season 2**" in (await world.mod.slash("season void", **void)).text
    assert "taken from **Ann**" in (await world.mod.slash("season void", season="#1", **void)).text
    assert await titles_of(world.ann) == []
    assert int((await ledger(season="#1"))[-1]["points"]) == -points
    assert len(await ledger()) == 1


async def test_whoever_leads_after_a_champion_has_left_is_crowned_at_the_next_correction(world):
    for person, points in ((world.ann, 9), (world.ben, 5), (world.cat, 3)):
        await give(world, person, points)
    await end_season(world)
    await delete_data(world.ann)
    assert "goes to **Ben** and **Cat**" in (await give(world, world.cat, 2, season="1")).text
