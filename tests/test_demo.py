"""The demo, in a real browser at a phone's width."""

import os
import re

import pytest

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
