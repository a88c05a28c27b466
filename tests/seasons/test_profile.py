"""A profile agrees with the ledger."""

import re
from collections import Counter
from random import Random

import pytest

from bot.discord.clock import now
from cogs.seasons import calendar
from games.scoring import draw_victims
from storage import ledger as books
from storage import servers
from storage.ledger import Board, Kind, Score
from tests.seasons.steps import give, next_season, record_of


async def award(world, person, key):
    """Two victims, as a tournament gives for a bye. Returns their points."""
    victims = draw_victims(str(key), 2)
    async with world.bot.database.transaction() as connection:
        season = await calendar.current(connection, world.guild.id, world.channel.id)
        await servers.note_name(connection, world.guild.id, person.id, "Somebody", "somebody")
        score = Score(
            season_id=season.id,
            user_id=person.id,
            board=Board.VERSUS,
            game="madness",
            points=sum(victim.movement for victim in victims),
            source=f"prize:1:{key}",
            kind=Kind.PRIZE,
            reason="Cup: a bye",
            victims=tuple(victim.name for victim in victims),
            at=now(),
        )
        await books.add(connection, score)
    return score.points


def album(answer):
    found = re.findall(r"(\d+) ([A-Za-z ]+)", re.search(r"victims: (.*?)\.", answer.shown.alt)[1])
    return Counter({name: int(count) for count, name in found})


def figure(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


async def test_a_voided_score_takes_its_points_and_victims_and_leaves_the_win(world, quick_win):
    await quick_win(world.ann, world.ben)
    await world.mod.slash("season void", player=world.ann, reason="collusion")
    answer = await world.ann.slash("profile")
    text = await record_of(world.ann)
    assert "deathrow: 1–0–0\n" in text
    assert ("point" in text, album(answer)) == (False, {})


async def test_prizes_and_adjustments_count_without_a_game(world):
    points = await award(world, world.ann, 0)
    await give(world, world.ann, -2, board="solo")
    text = await record_of(world.ann)
    for fact in (
        "2 victims scored, 2 of them from prizes",
        f"Season 1: 0 on the nights board, {points} on versus, -2 on solo",
        f"All seasons: {points - 2} points",
        f"Madness: 0–0–0, {points} points",
    ):
        assert fact in text


async def test_a_game_over_the_limit_adds_a_win_and_no_points(world, quick_win):
    won = [(await quick_win(world.ann, world.ben))[1] for _ in range(6)]
    text = await record_of(world.ann)
    assert f"deathrow: 6–0–0, {sum(won[:5])} points" in text
    assert "5 victims scored.\n-# 1 victim from games that did not score." in text


async def test_a_dm_game_fills_the_album_and_gives_no_points(world):
    private = await world.dm_of(world.ann)
    for _ in range(10):
        await private.slash("zombiemadness challenge", game="fourrow", level="easy")
        await world.play(private.channel)
        if any(player.won and player.user_id for player in (await world.result(private.channel)).players):
            break
    for place in (private, world.ann):
        answer = await place.slash("profile")
        assert "1 victim from games that did not score" in answer.text
        assert ("point" in await record_of(place), album(answer).total()) == (False, 1)


@pytest.mark.parametrize("seed", range(4))
async def test_after_any_history_a_profile_equals_the_exported_ledger(world, quick_win, ledger, seed):
    rng, people, latest = Random(seed), [world.ann, world.ben], 1
    unscored = {person.id: Counter() for person in people}
    await world.mod.slash("season start")
    for step in range(30):
        person, other = rng.sample(people, 2)
        season = f"#{rng.randint(1, latest)}"
        match rng.choices(["game", "prize", "adjust", "void", "season"], [5, 2, 2, 4, 1])[0]:
            case "game":
                board, _ = await quick_win(person, other, rng.choice(["fourrow", "dawn"]))
                if "Scored" not in board:
                    for player in (await world.result()).players:
                        unscored[player.user_id].update(name for name, _ in player.victims)
            case "prize":
                await award(world, person, step)
            case "adjust":
                await give(
                    world, person, rng.choice([-7, 1, 12]), board=rng.choice(list(Board)), season=season
                )
            case "void":
                choices = await world.mod.actor.autocomplete(
                    world.channel, "season void", "score", "", player=person.actor, season=season
                )
                if choices:
                    score = rng.choice(choices)["value"]
                    await world.mod.slash(
                        "season void", player=person, reason=str(score), score=score, season=season
                    )
            case "season":
                await next_season(world)
                latest += 1
    exports = [await ledger(season=f"#{number}") for number in range(1, latest + 1)]
    for person in people:
        seasons = [[row for row in rows if row["user"] == f"<@{person.id}>"] for rows in exports]
        card, text = await person.slash("profile"), await record_of(person)
        check(card, text, seasons, unscored[person.id], world.bot.referee.presenters)


def check(answer, text, seasons, unscored, presenters):
    """Each void's reason is the id of the score that it takes back."""
    rows = [row for season in seasons for row in season]

    def points(among, **wanted):
        return sum(int(row["points"]) for row in among if wanted.items() <= row.items())

    assert figure(r"All seasons: (-?\d+)", text) == points(rows)
    assert figure(r"Adjustments in that: (\S+)", text) == points(rows, game="")
    for board in Board:
        assert figure(rf"(-?\d+) on (?:the )?{board}\b", text) == points(seasons[-1], board=board)
    for game in ("fourrow", "dawn", "madness"):
        assert figure(rf"{presenters[game].title}: \S+, (\d+) point", text) == points(rows, game=game)
    voided = {row["reason"] for row in rows if row["kind"] == "void"}
    kept = [row["victims"] for row in rows if row["victims"] and row["score_id"] not in voided]
    victims = Counter(name for names in kept for name in names.split(", "))
    assert figure(r"(\d+) victims? scored", text) == victims.total()
    assert album(answer) == victims + unscored
