"""Through the real bot."""

from bot.controls import Menu
from games.survival.night import Phase
from tests.support.playouts import playout, sample
from tests.support.routes import routes, screens
from tests.survival.scenes import GAME


async def night_of(world, person):
    return (await world.sitting(person.channel)).state.position


async def test_a_game_starts_at_once_in_a_dm_and_is_played_to_its_end(world):
    dee = await world.dm()
    started = await dee.slash("survival start", points=100, deck="moon", crowd=8)
    assert "Suspense" in started.text
    assert "more than twice your team" in started.text
    assert "Hunter A" in started.shown.alt
    await world.play(dee.channel, level="easy")
    board = await dee.board()
    assert "The night wins" in board.text
    assert board.labels == ["Play again", "Replay"]
    assert "has nobody in reach, so hunts" in (await dee.slash("game log")).shown.file().decode()


async def test_a_campaign_goes_from_its_first_map_to_its_second_across_a_restart(world):
    dee = await world.dm()
    await dee.slash("survival start", campaign=True, team="court", deck="shamble", map="manor", exit_at=0)
    while (await night_of(world, dee)).phase is not Phase.CAMP:
        assert (await world.play(dee.channel, moves=1, level="hard")).table.live
    survivors = (await night_of(world, dee)).team
    await world.restart(down_for=3 * 86400)
    assert "Level 1 survived" in (await dee.board()).text
    assert "Level 2: Saint Agnes Graveyard" in (await dee.press("Next level")).text
    assert [(f.key, f.wounds) for f in (await night_of(world, dee)).mine] == [(key, 0) for key in survivors]
    await world.play(dee.channel, moves=2)
    assert (await night_of(world, dee)).actions == 2


async def test_a_win_scores_the_victims_held(world):
    dee = await world.dm()
    await dee.slash("survival start", team="court", deck="12 shamblers")
    sitting = await world.play(dee.channel, level="hard")
    (player,) = (await world.result(dee.channel)).players
    assert player.won
    assert 0 < len(player.victims) == len(sitting.state.position.haul)
    assert "You survived" in (await dee.board()).text


async def test_a_lobby_sets_the_options_and_friends_take_turns(world):
    await world.ann.slash("survival start")
    for label in ("Two maps", "Gentle", "The Vigil", "Greywater"):
        await world.ann.pick(label)
    await world.ben.press("Join")
    await world.ann.press("Start")
    night = await night_of(world, world.ann)
    assert (night.rules.healing, night.scene.maps, night.team[0]) == (True, ("asylum",), "hunter-v")
    assert "Healing" in (await world.cat.press("Rules")).text
    assert "not your turn" in (await world.ben.press("Hint")).text
    await world.play(moves=1)
    await world.ann.press("End turn")
    assert (await world.sitting()).to_move == (1,)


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
    night = await night_of(world, dee)
    assert (night.team, set(night.deck)) == (("werewolf-v", "witch-r"), {"cop-r", "chef-v"})


async def test_an_illegal_team_or_order_is_refused_and_costs_nothing(world):
    dee = await world.dm()
    assert "at most 6 monsters" in (await dee.slash("survival start", team="7 cops")).text
    await dee.slash("survival start", map="manor")
    await dee.slash("survival order", order="Flip B4")
    before = (await world.sitting(dee.channel)).state
    refusal = await dee.slash("survival order", order="move A to f13")
    assert refusal.private
    assert "Vampire A cannot get to f13" in refusal.text
    assert (await world.sitting(dee.channel)).state == before


async def test_hint_dials_maps_and_reachable_squares(world):
    dee = await world.dm()
    await dee.slash("survival start", two_maps=True)
    await dee.press("Do that", on=(await dee.press("Hint")).shown)
    dial = await dee.pick("Werewolf B", on=(await dee.press("Dials")).shown)
    assert "a d6 under 3" in dial.text
    assert "8/9/16/3" in dial.shown.alt
    second, board = (await dee.press("Maps")).shown, await dee.board()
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
    assert all("% for" in words for words in odds)


async def test_an_order_is_refused_in_another_game(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="deathrows")
    assert "takes no such orders" in (await dee.slash("survival order", order="1 1")).text
