"""Whole games of every variant, measured in the demo's page at a phone's width."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.browser import ROOT, chromium

SCREEN, NEVER_PAST, LEAST_FIGURE = 660, 760, 24  # pixels
LONGEST_HEADLINE = 80  # letters: two lines, with long names
WITH_MAPS = ("madness", "hougan", "survival", "signs")
IN_GERMAN = "hougan-solo survival-solo signs-twelve horde-six --language de"  # its words are the longest


@pytest.mark.slow
@pytest.mark.skipif(not chromium() and not os.environ.get("CI"), reason="needs Chromium on PATH")
@pytest.mark.parametrize("asked", [*WITH_MAPS, "horde", IN_GERMAN])
def test_boards_fit_one_screen(asked):
    """In a process of its own, since a figure is measured as it is drawn, and drawings are cached."""
    command = [
        sys.executable,
        "-m",
        "tests.support.measuring",
        "benchmarks.screens",
        *asked.split(),
        "--json",
    ]
    cases = json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
    assert cases
    for name, case in cases.items():
        heights = case["heights"]
        assert len(heights) >= 20, name
        assert sum(height <= SCREEN for height in heights) >= 0.95 * len(heights), name
        assert 300 < max(heights) <= NEVER_PAST, name
        assert 0 < len(case["headline"]) <= LONGEST_HEADLINE, case["headline"]
        if name.startswith(WITH_MAPS):
            assert case["figure"] >= LEAST_FIGURE, name
