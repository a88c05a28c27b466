"""Each of our games passes the suite that plug-ins' authors get, and that suite can fail."""

import json
from dataclasses import replace

import pytest

from bot import testing
from games import GAMES
from games.madness.deathrows import Deathrows

WITH_SECRETS = ["brains", "horde", "madness", "signs", "survival", "zombiemania"]
WITH_SECRETS += ["party_getaway", "party_onemore", "party_limbs", "party_brains", "party_crowd"]


class TestOurGames(testing.RulesSuite):
    @pytest.fixture(params=GAMES.ours)
    def game(self, request):
        return GAMES[request.param]

    def decided(self, state):
        """Once a match's last minigame is over, the victims decide, whoever leaves."""
        match = state.position
        return isinstance(match, GAMES["madness"].position_type) and len(match.winners) == len(
            match.programme
        )


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_the_secrecy_guard_fails_a_game_that_shows_its_secrets(name, monkeypatch):
    game = GAMES[name]
    testing.RulesSuite().test_a_secret_changes_no_view_picture_or_alt_text(game)
    monkeypatch.setattr(type(game), "show", lambda _game, position, _seat: position)
    with pytest.raises(AssertionError):
        testing.RulesSuite().test_a_secret_changes_no_view_picture_or_alt_text(game)


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_the_secrecy_guard_fails_a_game_that_never_deals_its_secrets_afresh(name, monkeypatch):
    game = GAMES[name]
    monkeypatch.setattr(type(game), "reimagine", lambda _game, position, _seat, _rng: position)
    with pytest.raises(AssertionError, match="must deal it afresh"):
        testing.RulesSuite().test_a_game_that_hides_something_deals_it_afresh(game)


class Third(Deathrows):
    """Format 1 called the rows `rows`, and format 2 listed them backwards."""

    format = 3

    def upgrade(self, position, version):
        if version == 1:
            return {"left": position.pop("rows")[::-1], **position}
        if version == 2:
            return {**position, "left": position["left"][::-1]}
        return super().upgrade(position, version)


def saved_in(version, position):
    saved = json.loads(Third().dump(Third().new()))
    return json.dumps({**saved, "format": version, "state": {**saved["state"], "position": position}})


@pytest.mark.parametrize(
    ("version", "position"),
    [(1, {"rows": [1, 2, 5, 0]}), (2, {"left": [0, 5, 2, 1]}), (3, {"left": [1, 2, 5, 0]})],
)
def test_an_old_save_goes_through_each_upgrade_in_turn(version, position):
    game = Third()
    state = game.load(saved_in(version, position))
    assert state.position == replace(game.new().position, left=(1, 2, 5, 0))
    assert json.loads(game.dump(state))["format"] == 3


@pytest.mark.parametrize(("version", "fault"), [(1, "damaged"), (0, "no format 0")])
def test_a_save_that_cannot_be_upgraded_is_refused(version, fault):
    with pytest.raises(ValueError, match=fault):
        Third().load(saved_in(version, {}))
