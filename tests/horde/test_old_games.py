"""Games that began under earlier rules, or with less card data, are played and verified as they began."""

import pytest

from games import RESIGN, IllegalMove, transcript
from games.horde.cards import CARDS, read_cards, standard_deck
from games.horde.options import HordeOptions
from tests.horde.table import GAME, Table
from tests.horde.test_commands import SNAKES, board_of, start

NEWCOMER = '["Aardvark Ghoul"]\ncopies = 0\ncost = "B"\nsize = [1, 1]'


@pytest.fixture
def first_rules(monkeypatch):
    """Games begin as they did when version 1 was the newest."""
    monkeypatch.setattr(type(GAME), "rules_version", 1)


def honest_transcript(version):
    state, setup = GAME.first_turn(2, "honest", {}, rules_version=version)
    played = []
    for seat, move in [(0, "hit 9"), (1, "heal 2"), (0, "end"), (0, RESIGN), (1, RESIGN)]:
        state, turn = GAME.next_turn(state, seat, move)
        played.append((seat, move, " ".join(turn.dice.drawn)))
    return transcript.write(GAME, state, {}, " ".join(setup.dice.drawn), played), state.dice_used


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_card_with_no_copies_leaves_honest_transcripts_verifying(monkeypatch, version):
    earlier = honest_transcript(version)
    monkeypatch.setitem(CARDS, "aardvark-ghoul", read_cards(NEWCOMER)["aardvark-ghoul"])
    deck = HordeOptions.model_fields["deck"]
    with monkeypatch.context() as upgrade:
        upgrade.setattr(deck, "default", standard_deck(CARDS))
        HordeOptions.model_rebuild(force=True)
        try:
            for written, draws in (earlier, honest_transcript(version)):
                assert transcript.verify(written) == draws
        finally:
            upgrade.undo()
            HordeOptions.model_rebuild(force=True)


@pytest.mark.parametrize("move", ["done", "back", "undo confirmed", "accept", "decline"])
def test_the_first_rules_gain_no_moves(move):
    with pytest.raises(IllegalMove, match="no such report"):
        Table("plague-wind", rules_version=1).cast().do(move)


def test_the_first_rules_still_take_the_attacker_of_the_reporter_though_blocked():
    table = Table(field="zombie*3", seats=3, seed="b", rules_version=1).charge()
    assert table.do(*["block 1 zombie"] * 3).board.incoming() > 0


@pytest.mark.usefixtures("first_rules")
class TestTheBoardOfAFirstRulesGame:
    async def test_a_step_that_may_end_it_asks_first_from_every_control(self, world):
        ann, _ben = await start(world, 2, extra_turns=-5, extra_life=-55, deck=SNAKES)
        await ann.press("Resolve")
        box = await ann.pick("Type a report", on=(await ann.press("More…")).shown)
        assert "may end the game" in (await ann.fill(box, " Fight")).text
        assert "**end the game**" in (await ann.press("Take 5 and lose")).text
        asked = await ann.press("We are all done: damage, and lose", (await ann.press("Block")).shown)
        assert "**end the game**" in asked.text
        await ann.press("Yes, I am sure", asked.shown)
        assert "The zombies win" in (await world.board()).text

    async def test_undo_says_whose_report_it_would_take(self, world):
        ann, ben = await start(world, 2)
        await ben.slash("horde mill", amount=5)
        asked = await ann.press("Undo")
        assert "**Ben** milled the Horde for 5" in asked.text
        await ann.press("Yes, I am sure", asked.shown)
        assert len((await board_of(world)).library) == 100

    async def test_undo_asks_a_lone_survivor_before_it_takes_back_a_step(self, world):
        (ann,) = await start(world)
        await ann.press("End turn")
        assert "takes back a step" in (await ann.press("Undo")).text

    async def test_a_name_goes_to_the_unblocked(self, world):
        ann, *_ = await start(world, 3, extra_turns=-5, emblems=6, deck=SNAKES)
        await ann.press("Resolve")
        for _ in range(4):
            await ann.slash("horde block", cards="fensnake", power=0)
        await ann.slash("horde remove", how="exile", cards="fensnake, fensnake")
        board = await board_of(world)
        assert (board.rules_version, board.incoming()) == (1, 0)

    async def test_the_checklist_is_shown_for_one_step_more(self, world):
        (ann,) = await start(world, extra_turns=-5, deck=("deck.txt", b"30 Cackling Fiend"))
        await ann.press("Resolve")
        assert "last step\n☐ **Cackling Fiend:**" in (await ann.press("Take 2")).text
