"""Every minigame, played to its end by commands and presses, across a restart."""

import re

import pytest

from bot.refusal import Stale
from bot.testing.playouts import playout
from cogs.madness.minigames import MINIGAMES
from games import GAMES
from games.madness.sums import solve
from games.roster import ZOMBIES
from tests.support.world import duel


async def finish_across_a_restart(world, channel):
    await world.play(channel, moves=1)
    before = await world.board(channel)
    await world.restart()
    assert (await world.board(channel)).buttons == before.buttons
    loaded = await world.play(channel)
    board, result = await world.board(channel), await world.result(channel)
    assert "🏆" in board.text
    assert [label for label in board.labels if label != "What happened?"] == ["Play again", "Replay"]
    assert len(board.attachments) == 1
    assert [len(player.victims) for player in result.players] == [player.won for player in result.players]
    assert sum(player.won for player in result.players) == 1
    assert [player.user_id for player in result.players] == [seat.user_id for seat in loaded.table.seats]


@pytest.mark.parametrize("name", MINIGAMES)
async def test_between_two_people_in_a_server(world, name):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game=name)
    await world.ben.press("Accept")
    await finish_across_a_restart(world, world.channel)


@pytest.mark.parametrize("name", MINIGAMES)
async def test_against_the_computer_in_a_dm(world, name):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game=name)
    await finish_across_a_restart(world, dee.channel)


async def test_a_match_from_the_lobby_to_the_reveal(world):
    await world.ann.slash("zombiemadness start")
    await world.ann.pick("Deathrows", "Zombie-brains", "Twenty-four limbs", "Zombiemania")
    await world.ann.pick("Hobby Gamer")
    await world.ben.press("Join")
    await world.ann.press("Start")
    await world.play(moves=12)
    await world.restart()
    await world.play()
    board, result = await world.board(), await world.result()
    assert sum(len(player.victims) for player in result.players) == 4
    for player in result.players:
        assert all(f"{name} {points}" in board.alt for name, points in player.victims)
    assert [label for label in board.labels if label != "What happened?"] == ["Play again", "Replay"]


async def test_a_match_of_all_ten_against_the_computer_in_a_dm(world):
    dee = await world.dm()
    await dee.slash("zombiemadness start", level="easy", track=5, move_limit=2, team_size=2)
    await dee.pick(*(presenter.title for presenter in MINIGAMES.values()))
    await dee.press("Play the computer")
    await world.play(dee.channel, moves=20)
    await world.restart()
    await world.play(dee.channel)
    result = await world.result(dee.channel)
    assert sum(len(player.victims) for player in result.players) == 10
    assert result.guild_id is None


async def test_only_its_winner_may_look_at_a_victim(world):
    await world.ann.slash("zombiemadness start")
    await world.ann.pick("Teeth", "Get away")
    await world.ben.press("Join")
    await world.ann.press("Start")
    while not (match := (await world.loaded()).state.position).winners:
        await world.play(moves=1)
    winner, loser = (world.ann, world.ben)[:: -1 if match.winners[0] else 1]
    name = match.hands[match.winners[0]][0].name
    assert name in (await winner.press("My victims")).shown.alt
    assert name in (await winner.slash("game log")).text
    for other in (loser, world.cat):
        assert name not in ((await other.press("My victims")).shown.alt or "")
        assert name not in (await other.slash("game log")).text
    board = await world.board()
    assert name not in board.text + board.alt


async def match_of(world, *titles):
    await world.ann.slash("zombiemadness start")
    await world.ann.pick(*titles)
    await world.ben.press("Join")
    await world.ann.press("Start")


async def test_a_loser_cannot_claim_the_match_from_a_winner_who_never_revealed(world):
    await match_of(world, "Teeth")
    while not (match := (await world.loaded()).state.position).winners:
        await world.play(moves=1)
    winner, loser = (world.ann, world.ben)[:: -1 if match.winners[0] else 1]
    await loser.press("Reveal the victims")
    await world.wait(601)
    board = await world.board()
    await loser.press("Reveal without them", board)
    assert [player.user_id for player in (await world.result()).players if player.won] == [winner.id]


async def begin(world, game, title, *, in_match):
    """The person who is first to move, and the other."""
    if in_match:
        await match_of(world, title)
    else:
        await world.ann.slash("zombiemadness challenge", opponent=world.ben, game=game)
        await world.ben.press("Accept")
    first = await world.mover()
    return first, world.ben if first.id == world.ann.id else world.ann


def all_of(shown):
    return f"{shown.text} {shown.alt}"


@pytest.mark.parametrize("in_match", [False, True])
async def test_only_the_host_sees_the_code_again(world, in_match):
    host, guesser = await begin(world, "brains", "Zombie-brains", in_match=in_match)
    await host.move("RBR")
    await guesser.move("YYY")
    await world.restart()
    mine = await host.press("My code")
    assert mine.private
    assert "red, blue, red" in mine.text
    assert "R B R" in mine.shown.alt
    for other in (guesser, world.cat):
        answer = await other.press("My code")
        assert answer.private
        assert "may see the code" in answer.text
        assert not answer.shown.attachments
    assert not re.search("red, blue|R B R", all_of(await world.board()))


@pytest.mark.parametrize("in_match", [False, True])
async def test_only_its_owner_sees_a_team_again(world, in_match):
    owner, rival = await begin(world, "zombiemania", "Zombiemania", in_match=in_match)
    await owner.press("Random team")
    position = (await world.loaded()).state.position
    teams = (position.bout.position if in_match else position).teams
    names = [ZOMBIES[key].name for team in teams for key in team.keys]
    mine = await owner.press("My team")
    assert mine.private
    assert len(names) == 3
    assert all(name in mine.text and name in mine.shown.alt for name in names)
    seen = [(await other.press("My team")).shown for other in (rival, world.cat)]
    for shown in (*seen, await world.board()):
        assert not any(name in all_of(shown) for name in names)


@pytest.mark.parametrize("name", MINIGAMES)
def test_a_button_left_from_another_minigame_of_a_match_is_stale(name):
    own = {"brains": {"code"}, "zombiemania": {"picks", "dials"}}.get(name, set())
    for state, _events in playout(name, 1):
        for panel in {"code", "picks", "dials"} - own:
            with pytest.raises(Stale):
                MINIGAMES[name].panel(GAMES[name].view(state, 0), panel)


async def race(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="limbs")
    await world.ben.press("Accept")
    return await both_ready(world)


async def both_ready(world):
    board = await world.board()
    await world.ann.press("Ready", board)
    await world.ben.press("Ready", board)
    return (await world.loaded()).state.position.dial.numbers


async def test_the_answer_box_repeats_the_numbers_and_a_typo_is_free(world):
    numbers = await race(world)
    asked = await world.ann.press("Answer")
    assert "{}, {}, {} and {}".format(*numbers) in asked.modal["components"][0]["label"]
    answer = await world.ann.fill(asked, "no idea")
    assert answer.private
    assert "try again" in answer.text
    assert (await world.loaded()).state.position.mistakes == (0, 0)


async def test_a_wrong_sum_gives_the_other_player_five_private_seconds(world):
    await race(world)
    await world.ann.fill(await world.ann.press("Answer"), "1+1")
    numbers = await both_ready(world)
    assert "not your turn" in (await world.ann.press("Peek")).text
    peek = await world.ben.press("Peek")
    assert peek.private
    assert f"**{numbers[2]}**" in peek.text
    asked = await world.ben.press("Answer", peek.shown)
    assert f"**{numbers[2]}**" in (await world.ben.press("Show it again")).text
    assert "make 24 from" not in (await world.ann.press("Show it again")).text
    await world.wait(4.9)
    assert "hidden" in (await world.board()).alt
    await world.wait(0.1)
    assert f"**{numbers[2]}**" in (await world.board()).text
    await world.ben.fill(asked, solve(numbers)[0])
    assert "**Ben** wins" in (await world.board()).text


async def test_a_dial_lasts_until_3_minutes_after_a_restart(world):
    await race(world)
    await world.wait(40)
    await world.ann.press("Pass")
    await world.restart(down_for=19)
    await world.wait(179)
    assert "Answer" in (await world.board()).labels
    await world.wait(1)
    assert "One way was" in (await world.board()).text


async def test_the_computer_answers_after_a_human_delay(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="limbs", level="hard")
    await dee.press("Ready")
    await world.wait(5)
    assert "Answer" in (await dee.board()).labels
    await world.wait(30)
    assert "**Computer** wins" in (await dee.board()).text


async def test_an_option_of_another_minigame_is_refused(world):
    answer = await world.ann.slash("zombiemadness challenge", game="teeth", track=7)
    assert "an option of Get away!" in answer.text
    assert "odd number" in (await world.ann.slash("zombiemadness challenge", game="getaway", track=8)).text


async def test_after_a_wrong_sum_the_board_says_what_comes_next(world):
    for person in await duel(world, "limbs"):
        await person.press("Ready")
    numbers = (await world.loaded()).state.position.dial.numbers
    await world.ann.fill(await world.ann.press("Answer"), "*".join(map(str, numbers)) + "*99")
    board = await world.board()
    assert "four new numbers" in board.text
    assert "**Ben** gets a head start" in board.text
    assert "One way: " in board.alt
