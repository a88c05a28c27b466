import re

import pytest

from bot.discord.clock import DAY
from cogs.seasons import scoring
from games import RESIGN
from games.madness.turns import QUICK
from storage.tables import Status
from tests.seasons.steps import give, next_season, record_of, three_moves_each
from tests.support import cups


async def beat_the_computer(world, **options):
    await world.ann.slash("zombiemadness challenge", game="teeth", **options)
    await world.ann.press("Play the computer")
    async with world.bot.referee.hold((await world.loaded()).table.id) as loaded:
        return (await world.bot.referee.play(loaded, 1 - loaded.table.seat_of(world.ann.id), RESIGN)).note


async def test_the_first_season_begins_with_the_first_scored_game(world, quick_win):
    assert "no season here yet" in (await world.ann.slash("leaderboard")).text
    board, points = await quick_win(world.ann, world.ben)
    assert "versus `/leaderboard` of Season 1" in board
    answer = await world.ann.slash("leaderboard")
    assert f"`1.` **Ann** {points} points ◀" in answer.text
    assert f"1. Ann {points}" in answer.shown.alt
    assert "Ben" not in answer.text


async def test_the_score_and_the_last_move_are_one_transaction(world, quick_win, ledger, monkeypatch):
    world.expect_errors = True
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="fourrow")
    await world.ben.press("Accept")
    await three_moves_each(world)
    asked = (await world.ben.slash("game resign")).shown
    with monkeypatch.context() as broken:
        broken.setattr(scoring, "Score", None)
        assert "went wrong" in (await world.ben.press("Resign", asked)).text
    assert ((await world.loaded()).table.status, await world.result()) == (Status.PLAYING, None)
    await world.ben.press("Resign", asked)
    assert len(await ledger()) == 2


async def test_a_pair_scores_five_games_a_day(world, quick_win):
    boards = [(await quick_win(*pair))[0] for pair in [(world.ann, world.ben), (world.ben, world.ann)] * 3]
    assert ["No season points" in board for board in boards] == [False] * 5 + [True]
    assert "Scored" in (await quick_win(world.ann, world.cat))[0]
    await next_season(world)
    assert "No season points" in (await quick_win(world.ann, world.ben))[0]
    await world.wait(DAY)
    assert "Scored" in (await quick_win(world.ann, world.ben))[0]


async def test_the_solo_board_counts_three_wins_a_day_and_none_on_easy(world):
    assert "easier than the default" in await beat_the_computer(world, level="easy")
    notes = [await beat_the_computer(world) for _ in range(4)]
    assert ["solo `/leaderboard`" in note for note in notes] == [True, True, True, False]
    assert "Solo" in (await world.ann.slash("leaderboard")).text
    assert "Nobody" in (await world.ann.slash("leaderboard", board="versus")).text


async def test_a_dm_game_is_on_its_players_own_record_only(world):
    private = await world.dm_of(world.ann)
    await private.slash("zombiemadness challenge", game="teeth")
    await world.play(private.channel)
    assert "Teeth" in await record_of(private)
    assert "Teeth" in await record_of(world.ann)
    assert "not finished a game" in (await world.ben.slash("profile", player=world.ann)).text
    assert "no season" in (await world.ann.slash("leaderboard")).text


async def test_no_server_sees_anothers_scores(world, quick_win):
    await quick_win(world.ann, world.ben)
    abroad = await world.elsewhere(world.ann)
    for command in ("leaderboard", "season export", "season list"):
        assert "no season" in (await abroad.slash(command)).text
    assert "not finished a game" in (await abroad.slash("profile")).text


async def test_ties_share_a_rank_and_pages_keep_the_callers_own(world):
    for number, points in enumerate([9, 9, 8, *[5] * 8]):
        await give(world, world.person(f"P{number}"), points)
    await give(world, world.ann, 1)
    first = await world.ann.slash("leaderboard")
    assert re.findall(r"`(\d+)\.`", first.text) == ["1", "1", "3", *["4"] * 7, "12"]
    assert re.findall(r"`(\d+)\.`", (await world.ann.press("Next", first.shown)).text) == ["4", "12"]


async def test_one_games_points_can_be_shown_alone(world, quick_win):
    await quick_win(world.ann, world.ben, "dawn")
    await quick_win(world.cat, world.ben, "teeth")
    text = (await world.ben.slash("leaderboard", game="Dawn of the dead")).text
    assert ("Ann" in text, "Cat" in text) == (True, False)


async def test_a_profile_has_the_record_streaks_rivals_titles_and_victims(world, quick_win):
    for winner, loser in [(world.ann, world.ben)] * 2 + [(world.ben, world.ann), (world.ann, world.cat)]:
        await quick_win(winner, loser)
    await next_season(world, name="Next")
    answer = await world.cat.slash("profile", player=world.ann)
    for fact in (
        "streak 1, best 2",
        "3 victims",
        "deathrow: 3–0–1",
        "2–1 against **Ben**",
        "versus champion",
    ):
        assert fact in await record_of(world.cat, player=world.ann)
    assert sum(map(int, re.findall(r"\d", re.search(r"victims: .*?\.", answer.shown.alt)[0]))) == 3


async def test_only_managers_change_seasons_and_scores(world):
    fix = {"player": world.ann, "reason": "no"}
    for command, options in [
        ("start", {}),
        ("edit", {"name": "Mine"}),
        ("end", {}),
        ("adjust", {**fix, "points": 5}),
        ("void", fix),
    ]:
        assert "Manage Server" in (await world.ann.slash(f"season {command}", **options)).text


async def test_a_score_is_voided_once_with_its_reason(world, quick_win, ledger):
    _, points = await quick_win(world.ann, world.ben)
    (choice,) = await world.mod.actor.autocomplete(
        world.channel, "season void", "score", "", player=world.ann.actor
    )
    answer = await world.mod.slash("season void", player=world.ann, reason="collusion", score=choice["value"])
    assert f"**-{points}**" in answer.text
    assert "no such score" in (await world.mod.slash("season void", player=world.ann, reason="again")).text
    assert "Nobody" in (await world.ann.slash("leaderboard")).text
    assert (await ledger())[-1]["reason"] == "collusion"


async def test_ending_posts_the_podium_and_the_season_stays_viewable(world):
    for person, points in ((world.ann, 5), (world.ben, 7)):
        await give(world, person, points)
    await world.mod.press("End the season", (await world.mod.slash("season end")).shown)
    assert any("1. Ben, 7; 2. Ann, 5" in (message.alt or "") for message in world.messages())
    await world.mod.slash("season start")
    await give(world, world.cat, 1)
    assert "Ben" not in (await world.ann.slash("leaderboard")).text
    assert "Ben" in (await world.ann.slash("leaderboard", season="season  1")).text
    assert (await world.ann.slash("season list")).text.count("Season") == 2


async def test_an_ambiguous_date_gets_a_question_and_the_season_ends_on_time(world):
    asked = (await world.mod.slash("season start", name="Spring: 1", end="03/04")).shown
    assert asked.labels == ["4 March 2026", "3 April 2026"]
    assert "has begun" in (await world.mod.press("4 March 2026", asked)).text
    assert "begun already" in (await world.mod.press("4 March 2026", asked)).text
    await world.restart(down_for=62 * DAY)
    assert not any("is over" in message.text for message in world.messages())
    await world.wait(DAY)
    assert r"Spring\: 1 is over" in world.messages()[-1].text


async def test_a_monthly_season_rolls_over_into_the_announcements_channel(world):
    news = world.guild.create_text_channel("news")
    await world.env.settle()
    panel = (await world.mod.slash("settings", timezone="tokyo")).shown
    await world.mod.actor.select(panel.handle, [news], custom_id="settings:announce_channel_id")
    await world.mod.slash("season start", monthly=True)
    await world.wait(31 * DAY - 9 * 3600)  # midnight in Tokyo
    assert "January 2026 is over" in world.messages(news)[0].text
    assert "February 2026" in (await world.ann.slash("leaderboard")).text


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2", "@cmd", "x;=1+1", " \t=A1"])
async def test_no_name_or_reason_becomes_a_formula(world, ledger, name):
    await give(world, world.person(name), -3, reason=name)
    (row,) = await ledger()
    assert row["points"] == "-3"
    assert not [
        cell for text in (row["name"], row["reason"]) for cell in text.split(";") if cell.strip()[0] in "=+-@"
    ]


@pytest.mark.parametrize(
    ("name", "in_text", "in_picture"),
    [
        ("**_x_**", r"\*\*\_x\_\*\*", "**_x_**"),
        ("@everyone", "@\u200beveryone", "@everyone"),
        ("Zoë 🧟", "Zoë 🧟", "Zoë"),
        ("שלום", "\u2068שלום\u2069", "user4"),
        ("\u202eevil", "evil", "evil"),
        ("丧尸", "丧尸", "user4"),
    ],
)
async def test_any_name_comes_out_harmless_and_readable(world, name, in_text, in_picture):
    await give(world, world.person(name), 3)
    answer = await world.ann.slash("leaderboard")
    assert f"**{in_text}** 3" in answer.text
    assert f"1. {in_picture} 3" in answer.shown.alt


async def test_resigning_a_long_official_match_scores_only_five_of_its_victims(world, ledger):
    await cups.open_tournament(
        world, [world.ann, world.ben, world.cat, world.mod], games=", ".join(QUICK), count=9, twice=True
    )
    thread, (winner, loser) = (await cups.called(world))[0]
    await cups.ready(winner, loser)
    await loser.press("Resign", (await loser.slash("game resign")).shown)
    assert max(len(player.victims) for player in (await world.result(thread)).players) == 18
    assert max(len(row["victims"].split(", ")) for row in await ledger()) == 5
    assert "Only 5 unplayed" in (await world.board(thread)).text


async def test_deleting_ones_data_does_not_reset_the_pair_limit(world, quick_win):
    for _ in range(5):
        await quick_win(world.ann, world.ben)
    asked = await world.ben.press("Delete mine", (await world.ben.slash("privacy")).shown)
    await world.ben.press("Delete everything", asked.shown)
    assert "Join" in (await world.ann.press("Play again")).shown.labels
    await world.ann.press("Leave")
    assert "No season points" in (await quick_win(world.ann, world.ben))[0]


async def test_a_dm_offers_no_command_that_needs_a_server(world):
    offered = {name.split()[0] for name in (await world.dm()).actor.available_commands()}
    assert "profile" in offered
    assert not offered & {"season", "tournament", "leaderboard", "settings"}
