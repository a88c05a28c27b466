"""The tests that every game must pass, for the authors of plug-ins. They need `graveyard-shift[testing]`.

class TestCoffinNails(Conformance):
    name = "nails"
"""

import pytest

pytest.register_assert_rewrite("bot.testing.rules", "bot.testing.screens")

from bot.testing.rules import RulesSuite  # noqa: E402 - pytest rewrites only what is imported afterwards
from bot.testing.screens import ScreensSuite  # noqa: E402

__all__ = ["Conformance", "RulesSuite", "ScreensSuite"]


class Conformance(RulesSuite, ScreensSuite):
    """Subclass it under a name that begins with `Test`, and set `name` to that of an installed game."""
