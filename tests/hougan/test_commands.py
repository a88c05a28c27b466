"""Missions through the real bot."""

import re

from games.simulation import simulate
from tests.cogs.test_records import verdict
from tests.hougan.scenes import GAME

WEEK = 7 * 24 * 3600


async def solo(world, seed="a mission", **options):
    dee = await world.dm()
    world.seed(seed)
    await dee.slash("hougan start", **options)
    return dee


async def state_of(person):
    return (await person.world.loaded(person.channel)).state


async def test_a_dm_gets_the_briefing_and_the_map_at_once(world):
    board = await (await solo(world, difficulty="hard", relentless=True)).board()
    assert "The Hougan (hard, relentless)" in board.text
    assert "**To win,** clear every lair" in board.text
    assert board.file().startswith(b"\x89PNG")
    assert "End turn" in board.labels


async def test_a_mission_is_won_in_a_dm_across_a_restart_and_a_week(world):
    seed = next(seed for seed in map(str, range(50)) if simulate(GAME, ["hard"], seed).outcome.winners)
    dee = await solo(world, seed)
    await world.play(dee.channel, moves=8, level="hard")
    before, board = await state_of(dee), await dee.board()
    await world.restart(down_for=WEEK + 3600)
    assert await state_of(dee) == before
    assert (await dee.board()).buttons == board.buttons
    await world.play(dee.channel, level="hard")
    board, (player,) = await dee.board(), (await world.result(dee.channel)).players
    assert "the Hougan is taken" in board.text
    assert "Debrief" in board.text
    assert "Play again" in board.labels
    assert "End turn" not in board.labels
    assert (player.won, len(player.victims)) == (True, 1)


async def test_two_people_play_a_mission_in_a_server(world):
    await world.ann.slash("hougan start")
    await world.ann.pick("Easy")
    await world.ben.press("Join")
    await world.ann.press("Start")
    assert "not your turn" in (await world.ben.press("End turn")).text
    position = (await world.play(level="hard")).state.position
    assert (position.difficulty, len(position.town.lairs)) == ("easy", 2)
    assert all(player.kills for player in position.players)
    assert [player.user_id for player in (await world.result()).players] == [world.ann.id, world.ben.id]
    assert "Debrief" in (await world.board()).text


async def test_the_computer_takes_its_turns_as_a_teammate(world):
    await world.ann.slash("hougan start")
    await world.ann.press("Play the computer")
    await world.ann.press("End turn")
    position = (await state_of(world.ann)).position
    assert (position.round, position.seat) == (2, 0)
    assert re.search(r"Computer\*\*.* moved", (await world.board()).text)


async def test_a_move_a_shot_and_the_zombies_reply_take_three_presses_and_show_their_dice(world):
    dee = await solo(world)
    state = await state_of(dee)
    move, shot = next(
        (move, shot)
        for move in GAME.moves(state, 0)
        for shot in GAME.moves(GAME.play(state, 0, move)[0], 0)
        if move.startswith("move") and shot.startswith("fire")
    )
    presses = await dee.move(move)
    board = await dee.board()
    assert re.search(r"Fire \w\d → \w\d: .*\d+% to kill", str(board.menus[0]["options"][0]))
    presses += await dee.move(shot)
    assert "killed" in (await dee.board()).text
    assert re.search(
        r"\d hits? from 3 dice \(\d strong\), \d blocked", (await dee.press("What happened?")).text
    )
    presses += await dee.move("end")
    assert presses == 3
    assert "new zombies came out" in (await dee.board()).text
    text = (await dee.press("What happened?")).text
    assert text.index("The zombies' turn") < text.index("The lair rolled 🎲") < text.index("came out")


async def test_a_move_is_undone_but_not_a_shot(world):
    dee = await solo(world)
    before = await state_of(dee)
    await dee.move(GAME.moves(before, 0)[0])
    assert "Taken back" in (await dee.slash("game undo")).text
    assert (await state_of(dee)).position == before.position
    await dee.move(next(move for move in GAME.moves(before, 0) if move.startswith("fire")))
    assert "Dice were rolled" in (await dee.slash("game undo")).text


async def test_a_resigned_mission_is_replayed_and_verified(world, capsys):
    await world.ann.slash("hougan start", difficulty="nightmare")
    await world.ben.press("Join")
    await world.ann.press("Start")
    await world.ann.pick("→")
    await world.ann.slash("hougan order", order="Dash, then end turn")
    await world.ben.press("Resign", (await world.ben.slash("game resign")).shown)
    assert (await state_of(world.ann)).position.round == 2
    await world.ann.press("Resign", (await world.ann.slash("game resign")).shown)
    assert "the mission was called off" in (await world.board()).text
    assert (await world.ann.slash("game replay")).shown.file().startswith(b"GIF")
    assert verdict(capsys, (await world.ann.slash("game verify")).shown.file())[0] == 0


async def test_a_squad_is_split_by_presses(world):
    dee = await solo(world)
    await dee.pick("Squad at")
    for label in ("Split…", "Add Assault", "Add Recon"):
        await dee.press(label)
    await dee.pick((await dee.board()).menus[0]["options"][0]["label"])
    assert "ar" in [squad.units for squad in (await state_of(dee)).position.squads]


async def test_a_hint_offers_the_computers_move(world):
    dee = await solo(world)
    hint = await dee.press("Hint")
    assert hint.private
    await dee.press("Do that", on=hint.shown)
    assert (await state_of(dee)).step == 1


async def test_an_illegal_order_is_refused_with_its_reason_and_costs_nothing(world):
    dee = await solo(world)
    before = await state_of(dee)
    answer = await dee.slash("hougan order", order="move c3 c4")
    assert (answer.private, answer.text) == (True, "You have no squad at C3.")
    assert await state_of(dee) == before


async def test_a_stale_order_is_refused_and_costs_nothing(world):
    dee = await solo(world)
    hint = await dee.press("Hint")
    await dee.slash("hougan order", order="End turn")
    before = await state_of(dee)
    assert before.position.round == 2
    assert "moved on" in (await dee.press("Do that", on=hint.shown)).text
    assert await state_of(dee) == before


async def test_an_order_is_not_passed_to_another_game(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="deathrows")
    assert "not The Hougan" in (await dee.slash("hougan order", order="end")).text


async def test_a_card_that_cannot_be_played_says_why(world):
    dee = await solo(world, difficulty="nightmare")
    more = await dee.press("More…")
    assert more.private
    assert "**Dash**: Move again.\n-# Not now: Move first" in more.text


async def test_an_order_is_given_from_more(world):
    dee = await solo(world)
    await dee.move("casualties a")
    assert "will lose Assault first" in (await dee.board()).text


async def test_a_partners_whole_turn_is_in_the_news(world):
    await world.ann.slash("hougan start")
    await world.ben.press("Join")
    await world.ann.press("Start")
    await world.ann.press("End turn")
    move = GAME.moves(await state_of(world.ben), 1)[0]
    await world.ben.move(move)
    await world.ben.press("End turn")
    assert re.search(rf"Ben\*\*.* moved .*{move[-2:].upper()}", (await world.board()).text)


async def test_a_lost_cause_is_given_up_after_a_question(world):
    dee = await solo(world, difficulty="nightmare")
    while "Pull out" not in (await dee.board()).labels:
        await dee.press("End turn")
    asked = await dee.press("Pull out")
    assert "The mission ends, and the zombies win" in asked.text
    assert not (await state_of(dee)).outcome
    await dee.press("Yes, I am sure", on=asked.shown)
    board = await dee.board()
    assert "the survivors pulled out" in board.text
    assert "Play again" in board.labels


async def ask_to_pull_out(world):
    """Two people pass until the cause is lost. Returns who asks, and who is asked."""
    world.seed("a mission")
    await world.ann.slash("hougan start", difficulty="nightmare")
    await world.ben.press("Join")
    await world.ann.press("Start")
    asker, partner = world.ann, world.ben
    while "Pull out" not in (await world.board()).labels:
        await asker.press("End turn")
        asker, partner = partner, asker
    asked = await asker.press("Pull out")
    assert "If all agree" in asked.text
    await asker.press("Yes, I am sure", on=asked.shown)
    assert "do you agree to pull out?" in (await world.board()).text
    return asker, partner


async def test_a_partner_accepts_a_call_to_pull_out(world):
    asker, partner = await ask_to_pull_out(world)
    assert "not your turn" in (await asker.press("Accept")).text
    await partner.press("Yes, I am sure", on=(await partner.press("Accept")).shown)
    assert "the survivors pulled out" in (await world.board()).text


async def test_a_partner_declines_to_pull_out(world):
    _asker, partner = await ask_to_pull_out(world)
    await partner.press("Decline")
    board = await world.board()
    assert "declined to pull out" in board.text
    assert {"End turn", "Pull out"} & set(board.labels) == {"End turn"}


async def test_the_computer_agrees_to_pull_out_for_a_partner_who_leaves(world):
    _asker, partner = await ask_to_pull_out(world)
    await partner.press("Resign", (await partner.slash("game resign")).shown)
    assert "the survivors pulled out" in (await world.board()).text


async def test_the_rules_card_has_this_missions_numbers(world):
    dee = await solo(world, difficulty="nightmare", relentless=True)
    text = (await dee.press("Rules")).text
    assert "This town has 3 lairs" in text
    assert "you draw 3 cards. You also get a Dash and a Volley." in text
    assert "Fallen guards rise again" in text
