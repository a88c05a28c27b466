"""Seasons and tournaments with games that installed packages bring, and take away again."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.discord.clock import DAY, MINUTE
from storage.tournaments import DecidedBy, Stage
from tests.seasons.steps import record_of
from tests.support.cups import called, notice, open_tournament, ready, settle, stored
from tests.support.plugins import Site

THIRTY = {
    "game": """
        GAMES = [type("Copy", (CoffinNails,), {"name": f"nails{n}"})() for n in range(30)]
    """,
    "presenter": """
        PRESENTERS = [
            type("Copy", (CoffinNailsPresenter,), {"name": f"nails{n}", "title": f"Nails {n}."})()
            for n in range(30)
        ]
    """,
    "paint": """
        for n in range(30):
            paints(f"nails{n}")(paint)
    """,
}


@pytest.fixture
def site(tmp_path, monkeypatch):
    site = Site(tmp_path / "site", monkeypatch)
    yield site
    site.clear()


@pytest.fixture
async def nails(site, world):
    """Installs the example. `await nails(installed=False)` takes it away, with a restart."""

    async def change(*, installed):
        site.clear()
        if installed:
            site.install_example()
        await world.restart(down_for=5)
        await world.env.settle()

    await change(installed=True)
    return change


@pytest.fixture
async def paused(world, nails):
    """Ann and Ben are in the middle of a match, and Cat has a bye. Gives its thread and its save."""
    await open_tournament(world, [world.ann, world.ben, world.cat], games="coffin nails")
    ((thread, pair),) = await called(world)
    await ready(*pair)
    snapshot = (await world.play(thread, moves=2)).table.snapshot
    await nails(installed=False)
    return thread, snapshot


def tournament_jobs(world):
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        return raw.execute("SELECT kind FROM job WHERE kind LIKE 'tournament%'").fetchall()


def pinged(message):
    return {user.id for user in message.handle.message.mentions}


async def play_to_the_podium(world):
    while (await stored(world)).live:
        ((thread, pair),) = await called(world)
        await ready(*pair)
        await world.play(thread, level="easy")
    assert "is the champion" in notice(world).text


async def test_an_uninstalled_games_scores_go_by_its_name(world, nails, quick_win, ledger):
    await quick_win(world.ann, world.ben)
    _, points = await quick_win(world.ben, world.ann, game="nails")
    assert "Coffin Nails: 1–0–0" in await record_of(world.ben)
    await nails(installed=False)
    assert f"nails: 1–0–0, {points} points" in await record_of(world.ben)
    board = await world.ann.slash("leaderboard", game="Nails")
    assert "Versus: nails" in board.text
    assert (f"**Ben** {points} points" in board.text, "**Ann**" in board.text) == (True, False)
    assert "Solo: nails" in (await world.ann.press("Solo", board.shown)).text
    assert (
        "no game called" in (await (await world.elsewhere(world.ann)).slash("leaderboard", game="nails")).text
    )
    assert {row["game"] for row in await ledger()} == {"fourrow", "nails"}
    choices = await world.mod.actor.autocomplete(
        world.channel, "season void", "score", "", player=world.ben.actor
    )
    assert choices[0]["name"] == f"+{points} 01 Jan 00:00 UTC, nails"
    assert "is void" in (await world.mod.slash("season void", player=world.ben, reason="gone")).text


async def test_data_can_be_had_and_deleted_in_the_middle_of_an_uninstalled_game(world, nails, quick_win):
    await quick_win(world.ann, world.ben, game="nails")
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="nails")
    await world.ben.press("Accept")
    await nails(installed=False)
    file = (await world.ann.press("Download mine", (await world.ann.slash("privacy")).shown)).shown.file()
    assert [row["game"] for row in json.loads(file)["seat"]] == ["nails", "nails"]
    await world.ann.delete_data()
    assert world.ann.id not in (await world.loaded()).table.people
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    assert not (await world.loaded()).table.live


async def test_a_tournament_offers_a_plug_ins_minigame_and_plays_it(world, nails):
    sign_up = (await world.mod.slash("tournament create")).shown
    assert "More minigames" not in sign_up.labels
    assert "1 minigame from Coffin Nails" in (await world.mod.pick("Coffin Nails", on=sign_up)).text
    for person in (world.ann, world.ben):
        await person.press("Join", sign_up)
    await world.mod.press("Start", sign_up)
    await play_to_the_podium(world)
    assert (await world.loaded(world.channel.threads[0])).state.position.programme == ("nails",)


async def test_more_minigames_than_a_menu_holds_are_chosen_page_by_page(site, world):
    site.install_example(**THIRTY)
    await world.restart()
    sign_up = (await world.mod.slash("tournament create", games="nails28")).shown
    assert "Only <@" in (await world.ann.press("More minigames", sign_up)).text
    assert "from Nails 28. and Deathrows" in (await world.mod.pick("Deathrows", on=sign_up)).text
    page = (await world.mod.press("More minigames", sign_up)).shown
    assert (page.private, page.labels) == (True, ["Previous"])
    offered = [entry["value"] for each in (sign_up, page) for entry in each.menus[0]["options"]]
    assert len(offered) == len(set(offered)) == 40
    assert [entry["value"] for entry in page.menus[0]["options"] if entry.get("default")] == ["nails28"]
    page = (await world.mod.pick("Nails 29.", on=page)).shown
    assert "from Deathrows and Nails 29." in notice(world).text
    page = (await world.mod.press("Previous", page)).shown
    page = (await world.mod.pick("Nails 0.", on=page)).shown
    assert (await stored(world)).options["games"] == ["nails29", "nails0"]
    for person in (world.ann, world.ben):
        await person.press("Join", sign_up)
    await world.mod.press("Start", sign_up)
    assert "sign-up has closed" in (await world.mod.pick("Deathrows", on=page)).text
    suggested = await world.ann.actor.autocomplete(world.channel, "leaderboard", "game", "nails")
    assert len(suggested) == 25


async def test_a_tournament_without_its_minigame_tells_its_host_and_waits(world, nails, paused):
    thread, snapshot = paused
    before, told = await stored(world), notice(world)
    assert "needs the minigame `nails`" in told.text
    assert pinged(told) == {world.mod.id}
    await world.wait(20 * MINUTE)
    await world.restart(down_for=30 * DAY)
    await world.wait(20 * MINUTE)
    assert (await stored(world), notice(world).id, tournament_jobs(world)) == (before, told.id, [])

    await nails(installed=True)
    assert ("installed again" in notice(world).text, pinged(notice(world))) == (True, {world.mod.id})
    await world.wait(20 * MINUTE)
    assert "Only <@" in (await world.ann.press("Resume", notice(world))).text
    assert "goes on" in (await world.mod.press("Resume", notice(world))).text
    await world.wait(14 * MINUTE)
    assert (await world.loaded(thread)).table.snapshot == snapshot
    assert "Round 1 of 2" in notice(world).text
    await world.play(thread, level="easy")
    assert (await stored(world)).fixtures[0].how == DecidedBy.PLAYED
    await play_to_the_podium(world)


async def test_the_host_may_go_on_without_the_minigame(world, paused):
    first, second = [(await world.mod.press("Resume", notice(world))).shown for _ in range(2)]
    assert (await stored(world)).paused
    await world.mod.press("Go on without", first)
    assert "nothing changed" in (await world.mod.press("Go on without", second)).text
    assert (await stored(world)).options == {"games": [], "count": 1}
    await play_to_the_podium(world)


async def test_a_paused_tournament_still_pays_prizes_and_lets_people_go(world, paused, ledger):
    await settle(world.mod, world.ann)
    assert [row["reason"] for row in await ledger()] == ["Graveyard Cup: a settled match"]
    await world.ben.delete_data()
    tournament = await stored(world)
    assert (tournament.paused, tournament.round, tournament.entrants[1].out) == (True, 1, True)


async def test_a_paused_tournament_can_be_cancelled(world, paused):
    asked = await world.mod.slash("tournament cancel")
    assert "in finished matches" in asked.text
    await world.mod.press("Cancel the tournament", asked.shown)
    assert "called it off" in notice(world).text
    assert not (await world.loaded(paused[0])).table.live


async def test_a_sign_up_starts_only_once_its_host_has_chosen_again(world, nails):
    sign_up = (await world.mod.slash("tournament create", games="nails, teeth")).shown
    for person in (world.ann, world.ben):
        await person.press("Join", sign_up)
    await nails(installed=False)
    assert pinged(notice(world)) == {world.mod.id}
    assert "not installed" in (await world.mod.press("Start", notice(world))).text
    assert "not installed" not in (await world.mod.pick("Teeth", on=notice(world))).text
    await world.mod.press("Start", notice(world))
    await play_to_the_podium(world)


async def test_a_sign_up_forgets_the_trouble_once_the_minigame_is_back(world, nails):
    await world.mod.slash("tournament create", games="nails")
    await nails(installed=False)
    await nails(installed=True)
    assert "Resume" not in notice(world).labels


async def test_a_start_time_that_comes_meanwhile_calls_nobody(world, nails):
    sign_up = (await world.mod.slash("tournament create", games="nails", start="in 20 minutes")).shown
    for person in (world.ann, world.ben):
        await person.press("Join", sign_up)
    await nails(installed=False)
    await world.wait(DAY)
    tournament = await stored(world)
    assert (tournament.stage, tournament.fixtures, tournament_jobs(world)) == (Stage.RUNNING, (), [])
    await nails(installed=True)
    await world.mod.press("Resume", notice(world))
    await play_to_the_podium(world)
