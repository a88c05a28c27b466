"""The demo, in a real browser at a phone's width."""

import os
import re
import sys

import pytest

from bot.cli import main
from tests.support.browser import chromium, demo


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
