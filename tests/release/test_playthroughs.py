"""Games recorded with a release go exactly as they did, under the rules that they began with."""

import json
from pathlib import Path

import pytest

from games import GAMES
from games.transcript import Transcript, verify
from tests.release.record import prospect

RECORDED = {
    f"{path.parents[1].name} {recorded['transcript']['seed']}": recorded
    for path in sorted(Path(__file__).parent.glob("*/playthroughs/*.jsonl"))
    for recorded in map(json.loads, path.read_text(encoding="utf-8").splitlines())
}


def test_every_game_is_recorded():
    assert {recorded["transcript"]["game"] for recorded in RECORDED.values()} == set(GAMES.ours)


@pytest.mark.parametrize("name", RECORDED)
def test_the_same_moves_give_the_same_choices_and_positions(name):
    recorded = RECORDED[name]
    written = Transcript.model_validate(recorded["transcript"])
    game = GAMES[written.game]
    states = [game.new(written.seats, written.seed, recorded["options"], rules_version=written.rules_version)]
    for step in written.moves:
        states.append(game.play(states[-1], step.seat, step.move)[0])
    assert [prospect(game, state) for state in states] == recorded["prospects"]
    for save in recorded["saves"]:
        assert game.load(json.dumps(save)) == states[save["state"]["step"]]


@pytest.mark.parametrize("name", RECORDED)
def test_the_transcript_verifies(name):
    recorded = RECORDED[name]
    draws = verify(Transcript.model_validate(recorded["transcript"]))
    assert draws == recorded["saves"][-1]["state"]["dice_used"]
