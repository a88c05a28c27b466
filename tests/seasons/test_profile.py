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
from tests.seasons.steps import give, next_season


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
    found = re.findall(r"(\d+) ([A-Za-z ]+)", answer.shown.alt.partition(":")[2])
    return Counter({name: int(count) for count, name in found})


def figure(pattern, text):
    found = re.search(pattern, text)
    return int(found[1]) if found else 0


async def test_a_voided_score_takes_its_points_and_victims_and_leaves_the_win(world, quick_win):
    await quick_win(world.ann, world.ben)
    await world.mod.slash("season void", player=world.ann, reason="collusion")
    answer = await world.ann.slash("profile")
    assert "Toes: 1–0–0\n" in answer.text
    assert ("point" in answer.text, album(answer)) == (False, {})


async def test_prizes_and_adjustments_count_without_a_game(world):
    points = await award(world, world.ann, 0)
    await give(world, world.ann, -2, board="solo")
    text = (await world.ann.slash("profile")).text
    for fact in (
        "2 victims scored, 2 of them from prizes",
        f"Season 1: {points} versus, -2 solo",
        f"All seasons: {points - 2} points",
        f"Madness: 0–0–0, {points} points",
    ):
        assert fact in text


async def test_a_game_over_the_limit_adds_a_win_and_no_points(world, quick_win):
    won = [(await quick_win(world.ann, world.ben))[1] for _ in range(6)]
    text = (await world.ann.slash("profile")).text
    assert f"Toes: 6–0–0, {sum(won[:5])} points" in text
    assert "5 victims scored.\n1 victim from games that did not score." in text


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
        assert ("point" in answer.text, album(answer).total()) == (False, 1)


async def test_a_profile_has_only_the_victims_that_counted_from_a_resigned_match(world):
    await world.ann.slash("zombiemadness start", opponent=world.ben, count=10, twice=True)
    await world.ben.press("Accept")
    await world.ben.press("Resign", (await world.ben.slash("game resign")).shown)
    assert album(await world.ann.slash("profile")).total() == 5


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
                board, _ = await quick_win(person, other, rng.choice(["teeth", "dawn"]))
                if "No season points" in board:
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
        check(await person.slash("profile"), seasons, unscored[person.id], world.bot.referee.presenters)


def check(answer, seasons, unscored, presenters):
    """Each void's reason is the id of the score that it takes back."""
    rows, text = [row for season in seasons for row in season], answer.text

    def points(among, **wanted):
        return sum(int(row["points"]) for row in among if wanted.items() <= row.items())

    assert figure(r"All seasons: (-?\d+)", text) == points(rows)
    assert figure(r"Adjustments in that: (\S+)", text) == points(rows, game="")
    for board in Board:
        assert figure(rf"(-?\d+) {board}\b", text) == points(seasons[-1], board=board)
    for game in ("teeth", "dawn", "madness"):
        assert figure(rf"{presenters[game].title}: \S+, (\d+) point", text) == points(rows, game=game)
    voided = {row["reason"] for row in rows if row["kind"] == "void"}
    kept = [row["victims"] for row in rows if row["victims"] and row["score_id"] not in voided]
    victims = Counter(name for names in kept for name in names.split(", "))
    assert figure(r"(\d+) victims? scored", text) == victims.total()
    assert album(answer) == victims + unscored
