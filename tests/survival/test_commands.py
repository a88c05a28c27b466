"""Through the real bot."""

from bot.controls import Menu
from bot.discord.clock import DAY
from bot.testing.playouts import playout, sample
from bot.testing.routes import routes, screens
from games.survival.position import Phase
from tests.cogs.test_records import verdict
from tests.survival.scenes import GAME


async def position_of(world, person):
    return (await world.loaded(person.channel)).state.position


async def make_camp(world, person):
    await person.slash("survival start", campaign=True, team="court", deck="shamble", map="manor", exit_at=0)
    while (await position_of(world, person)).phase is not Phase.CAMP:
        assert (await world.play(person.channel, moves=1, level="hard")).table.live


async def test_a_game_starts_at_once_in_a_dm_and_is_played_to_its_end(world):
    dee = await world.dm()
    started = await dee.slash("survival start", points=100, deck="moon", crowd=8)
    assert "First flip a ? token" in started.text
    assert "more than twice your team" in started.text
    assert "Hunter A" in started.shown.alt
    await world.play(dee.channel, level="easy")
    board = await dee.board()
    assert "The night wins" in board.text
    assert board.labels == ["What happened?", "Play again", "Replay"]
    assert "has nobody in reach, so hunts" in (await dee.slash("game log")).shown.file().decode()


async def test_a_campaign_goes_from_its_first_map_to_its_second_across_a_restart(world):
    dee = await world.dm()
    await make_camp(world, dee)
    survivors = (await position_of(world, dee)).team
    await world.restart(down_for=30 * DAY)
    assert "Level 1 survived" in (await dee.board()).text
    assert "Level 2: Saint Agnes Graveyard" in (await dee.press("Next level")).text
    assert [(f.key, f.wounds) for f in (await position_of(world, dee)).mine] == [
        (key, 0) for key in survivors
    ]
    await world.play(dee.channel, moves=2)
    assert (await position_of(world, dee)).actions == 2


async def test_retiring_asks_first_and_the_campaign_replays_and_verifies(world, capsys):
    dee = await world.dm()
    await make_camp(world, dee)
    assert "after 7 days with no move" in (await dee.board()).text
    asked = await dee.press("Retire")
    assert (await world.loaded(dee.channel)).table.live
    await dee.press("Yes, I am sure", asked.shown)
    (player,) = (await world.result(dee.channel)).players
    assert f"with {player.points} points" in asked.text
    assert "The team retires" in (await dee.board()).text
    assert "Level 1 survived" in (await dee.slash("game replay")).shown.alt
    assert verdict(capsys, (await dee.slash("game verify")).shown.file())[0] == 0


async def test_a_campaign_in_a_server_says_when_it_will_expire(world):
    assert "after 7 days with no move" in (await world.ann.slash("survival start", campaign=True)).text
    assert "after 7 days with no move" in (await world.ann.press("Start")).text
    await world.restart(down_for=7 * DAY + 60)
    await world.wait(180)
    assert "Nobody moved for 7 days" in (await world.board()).text


async def test_a_move_can_be_undone_but_not_a_flip_and_resigning_loses(world, capsys):
    dee = await world.dm()
    await dee.slash("survival start", map="manor")
    await dee.slash("survival order", order="flip b15")
    assert "cannot be taken back" in (await dee.slash("game undo")).text
    before = await position_of(world, dee)
    await dee.slash("survival order", order="move a e1")
    assert await position_of(world, dee) != before
    await dee.slash("game undo")
    assert await position_of(world, dee) == before
    await dee.press("Resign", (await dee.slash("game resign")).shown)
    assert "the team gave up" in (await dee.board()).text
    assert (await dee.slash("game replay")).shown.file().startswith(b"GIF")
    assert verdict(capsys, (await dee.slash("game verify")).shown.file())[0] == 0


async def test_a_fight_is_shown_close_up_with_the_whole_map_a_press_away(world):
    dee = await world.dm()
    await dee.slash("survival start")
    while "Out of view" not in (await dee.board()).alt:
        assert (await world.play(dee.channel, moves=1, level="hard")).table.live
    assert "Out of view" not in (await dee.press("Map")).shown.alt


async def test_a_win_scores_the_victims_held(world):
    dee = await world.dm()
    await dee.slash("survival start", team="court", deck="12 shamblers")
    loaded = await world.play(dee.channel, level="hard")
    (player,) = (await world.result(dee.channel)).players
    assert player.won
    assert 0 < len(player.victims) == len(loaded.state.position.haul)
    assert "You survived" in (await dee.board()).text


async def test_a_lobby_sets_the_options_and_friends_take_turns(world):
    await world.ann.slash("survival start")
    for label in ("Two maps", "Gentle", "The Vigil", "Greywater"):
        await world.ann.pick(label)
    assert "no season points" in (await world.board()).text
    await world.ben.press("Join")
    await world.ann.press("Start")
    position = await position_of(world, world.ann)
    assert (position.rules.healing, position.layout.maps, position.team[0]) == (True, ("asylum",), "hunter-v")
    assert "Healing" in (await world.cat.press("Rules")).text
    assert "not your turn" in (await world.ben.press("Hint")).text
    await world.play(moves=1)
    await world.ann.press("End turn")
    assert (await world.loaded()).to_move == (1,)


async def test_the_builder_by_menus_and_by_a_typed_list(world):
    dee = await world.dm()
    await dee.slash("survival start", team="build", points=150)
    await dee.pick("Veteran Werewolf")
    refusal = await dee.fill(await dee.press("Type a list"), "Countess, Greyback")
    assert "costs 195 points, and the limit is 150" in refusal.text
    await dee.pick("Rookie Witch")
    await dee.press("Next: the deck")
    await dee.fill(await dee.press("Type a list"), "6 Cops\n6 veteran chefs")
    await dee.press("Start")
    position = await position_of(world, dee)
    assert (position.team, set(position.deck)) == (("werewolf-v", "witch-r"), {"cop-r", "chef-v"})


async def test_an_illegal_team_or_order_is_refused_and_costs_nothing(world):
    dee = await world.dm()
    assert "at most 6 monsters" in (await dee.slash("survival start", team="7 cops")).text
    await dee.slash("survival start", map="manor")
    await dee.slash("survival order", order="Flip B4")
    before = (await world.loaded(dee.channel)).state
    refusal = await dee.slash("survival order", order="move A to f13")
    assert refusal.private
    assert "Vampire A cannot get to f13" in refusal.text
    assert (await world.loaded(dee.channel)).state == before


async def test_the_teams_minions_are_set_by_the_command_or_in_the_lobby(world):
    dee = await world.dm()
    await dee.slash("survival start", team_minions=True)
    await world.ann.slash("survival start")
    await world.ann.pick("Your slayings raise minions")
    assert "no season points" not in (await world.board()).text
    await world.ann.press("Start")
    for person in (dee, world.ann):
        assert "on its slayer's side" in (await person.press("Rules")).text


async def test_an_exit_out_of_reach_is_refused_by_the_command_and_in_the_lobby(world):
    refusal = await world.ann.slash("survival start", exit_at=13)
    assert (refusal.private, "the most that can be reached is 12" in refusal.text) == (True, True)
    await world.ann.slash("survival start", exit="victims", exit_at=5)
    refusal = await world.ann.pick("Escape to win", "Most tokens are monsters")
    assert "the most that can be reached is 4" in refusal.text
    await world.ann.press("Start")
    assert (await position_of(world, world.ann)).exit_progress == (0, 5)


async def test_the_builder_says_why_it_cannot_start_or_offer_a_unique(world):
    dee = await world.dm()
    await dee.slash("survival start", team="countess", deck="build", exit="points", exit_at=500)
    board = await dee.pick("The Horde")
    assert "the most that can be reached is 349" in board.text
    assert "On the team, so not for the deck: Countess" in board.text
    await dee.fill(await dee.press("Type a list"), "12 veteran cops")
    assert "First flip a ? token" in (await dee.press("Start")).text


async def test_hint_dials_maps_and_reachable_squares(world):
    dee = await world.dm()
    await dee.slash("survival start", two_maps=True)
    await dee.press("Do that", on=(await dee.press("Hint")).shown)
    dial = await dee.pick("Werewolf B", on=(await dee.press("Stats")).shown)
    assert "a die roll under 3" in dial.text
    assert "8/9/16/3" in dial.shown.alt
    second, board = (await dee.press("Map")).shown, await dee.board()
    assert second.file() != board.file()
    assert "Can reach" in (await dee.press("Vampire A")).shown.alt


async def test_any_order_takes_at_most_three_presses_and_attacks_show_their_odds(world):
    presenter, odds = world.bot.referee.presenters["survival"], []
    for state, _ in sample(playout("survival", 1, options={"difficulty": "gentle"}, level="hard"), 12)[:-1]:
        moves = GAME.moves(state, 0)
        found = routes(presenter, state, 0, moves)
        assert all(len(found[move][0]) <= 3 for move in moves)
        for _, screen in screens(presenter, state, 0):
            menus = [row.choices for row in screen.rows if isinstance(row, Menu)]
            assert all(len({choice.action for choice in menu}) == len(menu) <= 25 for menu in menus)
        first = presenter.board(GAME.view(state, 0), "").rows[0]
        odds += [choice.description for choice in getattr(first, "choices", ())]
    assert odds
    assert all("% to " in words for words in odds)


async def test_an_order_is_refused_in_another_game(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="deathrows")
    assert "not Survival HorrorClix" in (await dee.slash("survival order", order="1 1")).text
