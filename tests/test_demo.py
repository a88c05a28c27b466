"""The demo, in a real browser at a phone's width, and its night without one."""

import os
import re
import sys

import pytest
from simcord import ResponseMessage

from bot.cli import main
from bot.cli.demo.guests import IM_IN
from bot.cli.demo.night import STARTS_IN
from bot.cli.demo.server import plan_night
from tests.support.browser import chromium, demo
from tests.support.world import Shown


@pytest.mark.slow
@pytest.mark.skipif(not chromium() and not os.environ.get("CI"), reason="needs Chromium on PATH")
def test_the_demo_starts_a_game_and_takes_a_move():
    with demo() as browser:
        browser.command("zombiemadness challenge", game="Deathrows")
        browser.press("Play the computer")
        browser.sees("Ann, pick a row")
        row = browser.labels()[0]
        browser.press(row)
        browser.sees(re.compile("how many from row|Ann took"))
        if "Take 1" in browser.labels():
            browser.press("Take 1")
        browser.sees(f"Ann took 1 zombie from {row.lower()}")
        browser.sees("Computer took")
        browser.page.wait_for_function(  # SimCord draws the board's picture without PyAV
            "() => [...document.querySelectorAll('[role=log] img[alt^=Deathrows]')].some(i => i.naturalWidth)"
        )


@pytest.mark.parametrize("module", ["simcord", "linkify_it", "markdown_it", "regex"])
def test_without_one_of_its_packages_the_demo_says_what_to_install(module, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, module, None)
    assert main(["demo", "--no-browser"]) == 2
    assert 'pip install ".[demo]"' in capsys.readouterr().err


@pytest.fixture
async def night(simcord_env):
    simcord_env.settle_timeout = 120
    yield await plan_night(simcord_env, simcord_env.bot)
    await simcord_env.bot.timers.stop()
    await simcord_env.bot.database.close()


async def live(env, night, seconds):
    """Returns how often Ann's page was redrawn."""
    redraws = 0
    for _ in range(seconds):
        await env.advance_time(1)
        await night.step()
        redraws += night.has_news()
    return redraws


async def test_the_demos_night_opens_on_its_card_and_soon_seats_ann_with_the_guests(simcord_env, night):
    stored = simcord_env.backend.messages[night.channel.id].values()
    shown = [Shown(simcord_env, ResponseMessage(simcord_env, each)) for each in stored]
    welcome, card = (each.text for each in shown if not each.private)
    assert "Graveyard Shift has risen" in welcome
    assert "Going (8): **Sim Bea**" in card

    await live(simcord_env, night, STARTS_IN + 1)
    await night.ann.click(night.party.hub, label=IM_IN)
    await live(simcord_env, night, 30)
    table = night.party.table_of(night.ann.id).table
    assert table.channel_id == night.channel.id
    assert len(table.people) == 8  # one is late
    assert night.party.presses > 7
    assert not night.party.lost


async def test_anns_duel_is_in_the_channel_and_those_in_threads_do_not_redraw_her_page(simcord_env, night):
    await night.ann.slash(night.channel, "night edit", programme="arena 10")
    await live(simcord_env, night, STARTS_IN + 1)
    await night.ann.click(night.party.hub, label=IM_IN)
    for _ in range(30):
        if not (duel := night.party.table_of(night.ann.id)):
            await live(simcord_env, night, 1)
    assert duel.table.channel_id == night.channel.id
    for guest in night.party.guests:  # her own board stands still
        guest.gone = guest.actor.id in duel.table.people

    await live(simcord_env, night, 1)
    presses = night.party.presses
    assert await live(simcord_env, night, 30) == 0
    assert night.party.presses > presses + 5
