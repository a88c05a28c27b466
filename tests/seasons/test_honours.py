"""Ratings, achievements, rare victims and personal bests."""

import re
from random import Random
from statistics import median

import pytest

from benchmarks.ratings import with_spread
from bot.discord.clock import DAY
from cogs.seasons.achievements import ABOUT
from games import GAMES, arena, victims
from games.feats import Feat, of_winner
from games.reports import Report
from rendering.profile import Card, card
from storage import ratings
from storage.ratings import Rated
from tests.seasons.steps import board_of, feats_of, next_season
from tests.support import cups


async def rated(world, **people):
    async with world.bot.database.transaction() as connection:
        rows = {getattr(world, name).id: Rated(mu, 3, 20, 0) for name, mu in people.items()}
        await ratings.save(connection, world.guild.id, rows)


async def mission(world, person, seed, **options):
    """Returns the last board's text, and the score."""
    world.seed(seed)
    await person.slash("hougan start", **options)
    if person.channel.guild:
        await person.press("Start")
    loaded = await world.play(person.channel)
    return (await person.board()).text, loaded.game.report(loaded.state).score


def last_state(name, wanted, options=None, levels=("normal", "normal")):
    """Of the first simulated game that ends as wanted."""
    game = GAMES[name]
    for seed in range(400):
        state, rng = game.new(len(levels), str(seed), options), Random(seed)
        while not state.outcome:
            seat = game.to_move(state)[0]
            state, _ = game.play(
                state, seat, game.choose(game.view(state, seat), game.moves(state, seat), levels[seat], rng)
            )
        if state.outcome.winners and wanted(state):
            return state
    raise AssertionError("no game ended so")


def shown_by(name, state, options=None, *, hard=False):
    return list(
        of_winner(name, state, state.outcome.winners[0], GAMES[name].options(options), hard_computer=hard)
    )


async def test_a_rating_is_provisional_until_ten_games(world, quick_win):
    await quick_win(world.ann, world.ben)
    assert "Rating 1,579?" in (await world.ann.slash("profile")).shown.alt
    assert "has 1,421 after 1 game" in (await world.ben.slash("leaderboard", board="rating")).text
    for game in range(1, 10):
        if game == 5:
            assert "No season points" in (await quick_win(world.ann, world.ben))[0]  # and so it is not rated
            await world.wait(DAY)
        assert "`1.`" not in (await world.ben.slash("leaderboard", board="rating")).text
        await quick_win(world.ann, world.ben)
    assert re.findall(r"\*\*(\w+)\*\* 1,", (await world.cat.slash("leaderboard", board="rating")).text) == [
        "Ann",
        "Ben",
    ]
    assert {"First Blood", "Hot Streak"} <= set(await feats_of(world.ann))
    assert await feats_of(world.ben) == []


async def test_ratings_seed_a_bracket(world):
    await rated(world, ann=20, ben=30, cat=27)
    await cups.open_tournament(world, [world.ann, world.mod, world.cat, world.ben], format="knockout")
    assert [each.name for each in (await cups.stored(world)).entrants] == ["Ben", "Cat", "Mod", "Ann"]


def test_the_arena_pairs_like_with_like_among_those_who_are_near():
    free = [arena.Free(n, 9 - n, n + 1, rating=rating) for n, rating in enumerate((1800, 1300, 1750, 1350))]
    assert sorted(map(sorted, arena.pairings(free, playing=0))) == [[0, 2], [1, 3]]


def test_ratings_find_the_true_order():
    assert median(with_spread(200, Random(seed)) for seed in range(20)) >= 0.9


async def test_an_achievement_is_announced_once_and_stays_in_its_server(world, quick_win):
    await rated(world, ben=33)
    first, second = [(await quick_win(world.ann, world.ben))[0] for _ in range(2)]
    assert re.search(r"🏅 .*Ann.*: First Blood and Giant Killer", first)
    assert "First Blood" not in second
    abroad = await world.elsewhere(world.ann)
    await abroad.slash("zombiemadness challenge", game="teeth")
    await abroad.press("Play the computer")
    await abroad.press("Resign", (await abroad.slash("game resign")).shown)
    assert await feats_of(abroad) == []
    assert "First Blood" in await feats_of(await world.dm_of(world.ann))


def test_the_last_position_shows_feats():
    three = {"games": ["teeth", "getaway", "onemore"]}

    def won(count):
        return lambda state: state.position.winners.count(state.outcome.winners[0]) == count

    assert shown_by("madness", last_state("madness", won(3), three)) == [Feat.CLEAN_SWEEP]
    assert shown_by("madness", last_state("madness", won(2), three)) == []
    assert shown_by("madness", last_state("madness", won(1), three | {"hobby_gamer": True})) == [
        Feat.GRAVE_ROBBER
    ]
    for guesses, feats in ((2, [Feat.MIND_READER]), (3, [])):
        assert (
            shown_by("brains", last_state("brains", lambda s, n=guesses: len(s.position.guesses) == n))
            == feats
        )
    short = last_state("onemore", lambda state: sum(state.position.before) >= 10, {"target": 10})
    assert shown_by("onemore", short) == []
    line = last_state("fourrow", bool, levels=("easy", "easy"))
    assert (shown_by("fourrow", line), shown_by("fourrow", line, hard=True)) == ([], [Feat.BRAINIAC])


def test_an_easy_mission_shows_no_feat():
    def unbitten(state):
        return not state.position.players[0].bitten

    easy = {"difficulty": "easy"}
    assert shown_by("hougan", last_state("hougan", unbitten, easy, ["normal"]), easy) == []
    assert shown_by("hougan", last_state("hougan", unbitten, None, ["normal"])) == [Feat.UNBITTEN]


def test_every_achievement_and_victim_can_be_drawn_and_has_words():
    assert set(ABOUT) == set(Feat)
    for season in range(1, 13):
        rare = victims.rare_in(season)
        picture = card(
            Card(
                "Ann",
                "A title",
                {"Wins": "1"},
                [("Hougan", 4200)],
                dict.fromkeys(rare, 120),
                rare,
                {each: each for each in Feat},
            )
        )
        assert f"120 {rare[1]}" in picture.alt
    assert len({name for season in range(1, 13) for name in victims.rare_in(season)}) == 24


def test_about_one_victim_in_25_is_one_of_the_seasons_two():
    found = victims.unmasked(["Granny"] * 5000, "any", 3)
    assert set(found) == {"Granny", *victims.rare_in(3)}
    assert 150 < len(found) - found.count("Granny") < 250


async def test_a_rare_victim_is_worth_what_was_drawn(world, quick_win, monkeypatch):
    monkeypatch.setattr(victims, "RARE_ODDS", 1)
    told, points = await quick_win(world.ann, world.ben)
    (rare,) = re.findall(r"under the mask is the (Astronaut|Pirate)!", told)
    assert await board_of(world.cat) == {"Ann": points}
    await next_season(world)
    assert f"Rare victims: {rare}" in (await world.ann.slash("profile")).text
    assert "Rare Find" in await feats_of(world.ann)


async def test_a_solo_mission_is_set_against_the_players_best_at_those_options(world):
    told, first = await mission(world, world.ann, "1", difficulty="easy")
    assert f"Mission score: **{first:,}**, your first at these options." in told
    told, second = await mission(world, world.ann, "2", difficulty="easy")
    assert first != second
    assert (f"a new best! Your last was {first:,}" if second > first else f"Your best is {first:,}") in told
    assert f"Hougan, easy {max(first, second):,}" in (await world.ann.slash("profile")).shown.alt
    told, _ = await mission(world, await world.dm_of(world.ann), "1", difficulty="easy")
    assert f"Your best is {max(first, second):,}" in told


async def test_other_options_have_a_best_of_their_own_and_a_hint_sets_none(world):
    dee = await world.dm()

    async def given_up(*, hint=False, **options):
        await dee.slash("hougan start", **options)
        if hint:
            await dee.press("Hint")
        while (loaded := await world.loaded(dee.channel)).table.live and not loaded.state.position.players[
            0
        ].kills:
            await world.play(dee.channel, moves=1)
        await dee.press("Resign", (await dee.slash("game resign")).shown)
        return (await dee.board()).text

    assert "it sets no best" in await given_up(hint=True)
    assert "your first" in await given_up()
    assert re.search("Your (best is|last was)", await given_up(relentless=False, difficulty="normal"))
    assert "your first" in await given_up(relentless=True)


@pytest.mark.parametrize("name", ["hougan", "survival"])
def test_a_report_tells_a_win_from_a_game_just_begun(name):
    state = last_state(name, bool, levels=["normal"])
    report = GAMES[name].report(state)
    assert (report.won, report.turns) == (True, GAMES[name].length(state.position))
    begun = GAMES[name].report(GAMES[name].new(1))
    assert (begun.won, begun.losses, begun.score) == (False, 0, 0)


def test_a_score_never_disagrees_with_the_rank():
    reports = [Report(True, turns, losses, 0) for turns in range(1, 50) for losses in range(25)]
    reports += [Report(False, 3, 0, share / 100) for share in range(100)]
    scores = [each.score for each in sorted(reports, key=lambda each: each.rank)]
    assert scores == sorted(scores, reverse=True)
