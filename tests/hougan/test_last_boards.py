"""Boards that the computer's missions seldom or never reach, measured at a phone's width."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.browser import ROOT, chromium
from tests.test_screens import LONGEST_HEADLINE, SCREEN


@pytest.mark.slow
@pytest.mark.skipif(not chromium() and not os.environ.get("CI"), reason="needs Chromium on PATH")
def test_a_team_of_four_wins_and_pulls_out_on_one_screen():
    command = [sys.executable, "-m", "tests.support.measuring", "benchmarks.hougan_endings"]
    found = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
    assert set(found) == {"won", "asked", "pulled out"}
    for name, each in found.items():
        assert 300 < each["height"] <= SCREEN, name
        assert len(each["headline"]) <= LONGEST_HEADLINE, name
