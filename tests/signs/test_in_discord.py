"""`/signs`, through the real bot."""

from dataclasses import replace

from bot.controls import Menu
from bot.tables import compose
from bot.tables.loaded import LoadedTable
from bot.tables.news import bookmark
from bot.testing.playouts import at
from bot.testing.routes import routes, screens
from games.facts import restored
from games.signs.cards import CARDS
from games.signs.events import VICTORIES
from games.signs.position import Go, Phase
from rendering import render
from storage.tables import Seat, Status, Table
from tests.signs.tables import GAME, RARE, SWAT_SET, do, moves, on, square, table, tile
from tests.signs.test_map import grown
from tests.support.pseudo import every_message_reworded, leaks

SHORT_GAME = "night 23"


async def at_the_table(world, position):
    """Ann runs SWAT and Ben the Cultists, from a position written by hand."""
    await world.ann.slash("signs start", each=2)
    await world.ben.press("Join")
    await world.ann.press("Start")
    async with world.bot.referee.hold((await world.loaded()).table.id) as loaded:
        state = replace(loaded.state, position=position)
        await world.bot.referee.save(loaded, replace(loaded.table, snapshot=GAME.dump(state)), state)
    await world.ann.slash("game show")


async def crew(world, channel=None):
    loaded = await world.loaded(channel)
    return [loaded.table.seats[pawn.seat].name or "computer" for pawn in loaded.state.position.pawns]


async def test_four_people_finish_across_a_restart_and_never_see_each_others_hands(world):
    people = [world.ann, world.ben, world.cat, world.mod]
    world.seed(SHORT_GAME)
    await world.ann.slash("signs start")
    for person in people[1:]:
        await person.press("Join")
    await world.ann.press("Start")
    assert await crew(world) == ["Ann", "Ben", "Cat", "Mod"]
    restarted, secrets_kept = False, 0
    while (loaded := await world.loaded()).table.live:
        now, board = loaded.state.position, await world.board()
        told = "\n".join(loaded.news)  # cards that were played or discarded are named there
        assert "In the hand" not in told
        for person, own in zip(people, now.pawns, strict=True):
            panel = await person.press("My cards")
            seen = f"{panel.text} {panel.shown.parts} {board.parts}".replace(told.replace("\n", "\\n"), "")
            others = {card for pawn in now.pawns for card in pawn.hand if not CARDS[card].slot}
            for card in others - {
                *own.hand,
                *own.table,
                *now.discards,
                *(c for p in now.pawns for c in p.table),
            }:
                secrets_kept += 1
                assert CARDS[card].name not in seen or CARDS[card].name in told
            assert panel.private
            assert all(CARDS[card].name in panel.text for card in own.hand) or now.go.peek is not None
        await world.play(moves=12)
        if not restarted:
            before, restarted = await world.board(), True
            await world.restart()
            assert (await world.board()).buttons == before.buttons
    result = await world.result()
    assert secrets_kept > 20
    assert any(victory.matches(restored(result.reason)) for victory in VICTORIES)
    assert [len(player.victims) for player in result.players] in ([1, 0, 1, 0], [0, 1, 0, 1])
    assert (await world.board()).labels[:2] == ["What happened?", "Play again"]


async def test_one_person_finishes_in_a_dm_and_plays_again_on_the_same_side(world):
    dee = await world.dm()
    world.seed(SHORT_GAME)
    await dee.slash("signs start", side="cultists")
    assert await crew(world, dee.channel) == ["computer", "Dee", "computer", "computer"]
    await world.play(dee.channel)
    assert "🏆" in (await dee.board()).text
    await dee.press("Play again")
    assert await crew(world, dee.channel) == ["computer", "Dee", "computer", "computer"]


async def test_the_lobby_sets_teams_and_each_part(world):
    await world.ann.slash("signs start", preset="full")
    await world.ben.press("Join")
    await world.ben.press("Switch team")
    await world.ann.pick("Quick")
    await world.ann.pick("Woods", "Face-down")
    await world.ann.pick("At least 5")
    await world.ann.pick("Up to 2")
    await world.ann.press("Start")
    rules = (await world.loaded()).state.position.rules
    assert (rules.zones, rules.face_down, rules.item_rolls) == (("town", "woods"), True, False)
    assert (await crew(world))[::2] == ["Ann", "Ben", "Ann", "Ben", "computer"]


async def test_play_the_computer_puts_everybody_on_the_hosts_side(world):
    await world.ann.slash("signs start")
    for person in (world.ben, world.cat):
        await person.press("Join")
    await world.ann.press("Play the computer")
    assert await crew(world) == ["Ann", "computer", "Ben", "computer", "Cat", "computer"]


async def test_twelve_people_have_a_pawn_each(world):
    await world.ann.slash("signs start")
    for number in range(11):
        await world.person(f"Guest {number}").press("Join")
    await world.ann.press("Start")
    assert await crew(world) == ["Ann", *(f"Guest {number}" for number in range(11))]


async def test_a_quiet_turn_is_a_destination_and_an_end(world):
    await at_the_table(world, table(tile("drugs", turns=1), s1="j14", zombies="l17", truce=9))
    entries = {entry["label"]: entry["description"] for entry in (await world.board()).menus[0]["options"]}
    assert entries["Toward the Drug Store: a Page"] == "6 squares; safe"  # past the zombie in the door
    await world.ann.pick("Toward the Drug Store")
    assert "(Cultist 1)" in (await world.ann.press("End turn")).text


async def test_a_square_may_be_typed_and_a_bad_one_is_explained(world):
    await at_the_table(world, table(s1="h14"))
    assert "nowhere to stand on a1" in (await world.ann.slash("signs go", square="a1")).text
    assert "not your turn" in (await world.ben.slash("signs go", square="p14")).text
    await world.ann.slash("signs go", square=" 14 K")
    assert (await world.loaded()).state.position.pawn.square == square("k14")


async def test_go_is_refused_in_another_game(world):
    await world.ann.slash("zombiemadness challenge", game="brains")
    assert "not Signs" in (await world.ann.slash("signs go", square="a1")).text


async def test_a_robbed_player_answers_out_of_turn(world):
    position = table(s1=on("k14", bullets=0), c1=on("l14", table=("key",)))
    await at_the_table(world, do(position, "steal c1 key", 5, 3))
    assert "not your turn" in (await world.ann.press("Add none")).text
    assert "beats off" in (await world.ben.press("Add 3: make it 6")).text


async def test_spending_part_of_the_set_asks_first(world):
    await at_the_table(world, table(s1=on("k14", table=("chainsaw",)), zombies="l14"))
    asked = await world.ann.pick("Chainsaw", on=(await world.ann.press("My cards")).shown)
    assert "This spends the Chainsaw" in asked.text
    assert asked.shown.labels == ["Yes, I am sure", "No"]
    await world.ann.press("Yes, I am sure", on=asked.shown)
    assert (await world.loaded()).state.position.discards == ("chainsaw",)


async def test_a_discard_asks_first(world):
    await at_the_table(world, table(s1=on("k14", hand=("lure", "rage", "rest")), steps=0))
    panel = await world.ann.press("Discard and end…")
    assert len(panel.shown.menus) == 1
    asked = await world.ann.pick("Voices", on=panel.shown)
    assert "This throws away **Voices** and ends your turn." in asked.text
    assert (await world.loaded()).state.position.discards == ()
    await world.ann.press("Yes, I am sure", on=asked.shown)
    assert (await world.loaded()).state.position.discards == ("lure",)


async def test_somebody_who_is_not_to_move_cannot_open_a_discard(world):
    await at_the_table(world, table(steps=0))
    panel = await world.ben.press("Discard and end…")
    assert "only on your own turn" in panel.text
    assert not panel.shown.menus


async def test_a_bystander_gets_the_whole_map_and_no_cards(world):
    await at_the_table(world, table(s1=on("k14", table=SWAT_SET)))
    whole = await world.cat.press("Whole map")
    assert (whole.private, len(whole.shown.attachments)) == (True, 1)
    assert "**SWAT** have all their items" in whole.text
    assert "no cards" in (await world.cat.press("My cards")).text


async def test_rare_choices_can_all_be_reached_by_pressing(world):
    presenter = world.bot.referee.presenters["signs"]
    for position in RARE:
        state, legal = at(GAME, position), moves(position)
        assert set(routes(presenter, state, 0, legal)) == set(legal)
        for _path, screen in screens(presenter, state, 0):
            assert render(GAME.view(state, 0), screen.focus).alt


async def test_rare_choices_are_worded_from_the_catalogue(world):
    presenter = world.bot.referee.presenters["signs"]
    with every_message_reworded():
        for position in RARE:
            for _path, screen in screens(presenter, at(GAME, position), 0):
                menus = [row for row in screen.rows if isinstance(row, Menu)]
                buttons = [button for row in screen.rows if not isinstance(row, Menu) for button in row]
                choices = [f"{each.label} {each.description}" for menu in menus for each in menu.choices]
                texts = [
                    screen.text,
                    *choices,
                    *(menu.placeholder for menu in menus),
                    *(b.label for b in buttons),
                ]
                assert leaks(" ".join(texts)) == set()


async def test_the_whole_map_and_twelve_pawns_fit_a_message(world):
    position = grown("every tile", {"preset": "full"}, by_hand=False)
    state = at(GAME, replace(position, go=Go(0, Phase.ACT, strides=12)))
    picture = render(GAME.view(state, None), "map")
    assert len(position.tiles) >= 89
    assert len(picture.png) < 200_000
    assert all(f"{pawn.name} {pawn.square}" in picture.alt for pawn in position.pawns)
    seated = Table(guild_id=1, channel_id=1, game="signs", status=Status.PLAYING, seats=(Seat(1), Seat()))
    post = compose.board(LoadedTable(seated, world.bot.referee.presenters["signs"], state))
    assert all(len({each.value for each in menu.options}) == len(menu.options) <= 25 for menu in _menus(post))


def _menus(post):
    return [widget for row in post.rows for widget in row if hasattr(widget, "options")]


async def test_a_quiet_end_of_turn_leaves_ones_earlier_moves_out_of_the_next_news(world):
    await at_the_table(world, table(s1=on("k14"), c1=on("q14"), steps=1))
    before = (await world.loaded()).table.news
    await world.ann.press("End turn")
    assert bookmark([0]) in (await world.loaded()).table.news[len(before) :]
