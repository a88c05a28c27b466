"""Finding a game's rules, and the card's options."""

import pytest

from tests.support.world import duel


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("tic tac toe", "Teeth, Thumbs, Toes"),
        ("TicTacToe", "Teeth, Thumbs, Toes"),
        ("connect four", "For on the deathrow"),
        ("Connect 4", "For on the deathrow"),
        ("24", "Twenty-four limbs"),
        ("nim", "Deathrows"),
        ("deathrow", "Deathrows"),
        ("Deathrows (avoid the last zombie)", "Deathrows"),
        ("party get away", "Party: Get away!"),
    ],
)
async def test_rules_knows_a_game_by_its_everyday_name(world, typed, title):
    assert (await world.ann.slash("rules", game=typed)).text.startswith(f"### {title}\n")


@pytest.mark.parametrize("options", [{}, {"game": "*chess*"}])
async def test_with_no_such_game_rules_offers_the_list(world, options):
    answer = await world.ann.slash("rules", **options)
    assert ("\\*chess\\*" in answer.text) == bool(options)
    assert "last** zombie" in (await world.ann.pick("Deathrows", on=answer.shown)).text


async def test_a_challenge_shows_what_is_changed_and_the_rules_every_option(world):
    lobby = await world.ann.slash(
        "zombiemadness challenge", game="zombiemania", opponent=world.ben, budget=120
    )
    assert "A budget of 120 points" in lobby.text
    assert "in a team" not in lobby.text
    in_force = "**In this game**\n- 3 zombies in a team\n- A budget of 120 points"
    assert (await world.ben.press("Rules")).text.endswith(in_force)
    await world.ben.press("Accept")
    assert (await world.cat.slash("rules")).text.endswith(in_force)


async def test_in_a_match_the_rules_are_those_of_the_minigame_that_is_on_or_next(world):
    await world.ann.slash("zombiemadness start", track=13)
    await world.ann.pick("Deathrows", "Get away")
    await world.ben.press("Join")
    await world.ann.press("Start")
    assert (await world.cat.slash("rules")).text.startswith("### Deathrows\n")
    while "Next game" not in (await world.board()).labels:
        await world.play(moves=1)
    card = (await world.ann.press("Rules")).text
    assert "**Next: Get away!**\nA zombie stands on the path" in card
    assert "A path of 13 squares" in card
    assert "Sixteen zombies" not in card


async def test_just_after_a_game_the_log_has_its_result_and_undo_says_why_not(world):
    await duel(world, "teeth")
    await world.play()
    for _ in ("with the channel free", "with a new lobby in it"):
        assert "🏆" in (await world.cat.slash("game log")).text
        assert "Teeth, Thumbs, Toes is over" in (await world.ann.slash("game undo")).text
        await world.ann.press("Play again", on=world.messages()[0])
    await world.ben.press("Accept")
    log = await world.cat.slash("game log")
    assert "🏆" not in log.text
    assert "🏆" in (await world.cat.press("The game before this", log.shown)).text
