"""Zombie Horde through the real bot."""

from dataclasses import fields
from io import BytesIO

import pytest
from PIL import Image

from bot.tables import compose
from bot.testing.routes import routes, screens
from bot.testing.screens import check_limits, seated
from cogs.horde.wording.news import word
from games.events import KINDS
from games.horde.board import Phase
from games.horde.cards import CARDS, STANDARD_DECK
from games.horde.events import Consequence, Report
from games.horde.moves.reading import FILED, REPORTS
from rendering import render
from tests.cogs.test_records import verdict
from tests.horde.table import GAME, Table
from tests.support.pseudo import every_message_reworded, leaks
from tests.support.untranslated import untranslated

SNAKES = ("deck.txt", b"30 Rotting Fensnake")


async def start(world, people=1, **options):
    team = [world.ann, world.ben, world.cat, world.mod][:people]
    await world.ann.slash("horde start", **options)
    for person in team[1:]:
        await person.press("Join")
    await world.ann.press("Start")
    return team


async def board_of(world):
    return (await world.loaded()).state.position.board


async def field(world):
    return [(p.letter, p.permanent.card, p.count) for p in (await board_of(world)).lettered()]


async def go_on(world, person):
    await person.move(GAME.moves((await world.loaded()).state, 0)[0])


@pytest.mark.parametrize("people", [1, 4])
async def test_a_game_is_won_across_a_restart(world, people):
    team = await start(world, people, extra_turns=-5)
    await go_on(world, team[-1])
    before = await world.board()
    await world.restart()
    assert (await world.board()).buttons == before.buttons
    for person in team:
        await person.slash("horde hit", amount=100 // people)
    while (await board_of(world)).creatures:
        await team[-1].slash("horde remove", how="exile", cards="all")
    await team[0].press("Yes, we win")
    board, result = await world.board(), await world.result()
    assert "🏆" in board.text
    assert board.labels == ["What happened?", "Play again", "Replay"]
    assert [(player.won, len(player.victims)) for player in result.players] == [(True, 1)] * people


@pytest.mark.parametrize("people", [1, 4])
async def test_a_game_is_lost_across_a_restart(world, people):
    team = await start(world, people, extra_turns=-1, emblems=2)
    await world.play(moves=8, level="easy")
    await world.restart()
    while (await world.loaded()).table.live:
        await go_on(world, team[-1])
    assert "**The zombies win:** the survivors ran out of life" in (await world.board()).text
    assert [player.won for player in (await world.result()).players] == [False] * people


async def test_a_quiet_horde_turn_is_three_presses_in_a_dm(world):
    dee = await world.dm()
    await dee.slash("horde start", extra_turns=-4, deck=SNAKES, format="Modern")
    for label in ("End turn", "Resolve", "Take 5"):
        answer = await dee.press(label)
    assert "Zombie Horde · Modern" in answer.text
    assert "Survivors’ turn 2. Life 65." in answer.shown.alt


async def test_the_lobby_sets_every_option(world):
    await world.ann.slash("horde start", emblems=7)
    for labels in (
        ["Format: Legacy"],
        ["+20 life"],
        ["−2 free"],
        ["Dead tokens", "Each survivor", "7 non-token", "2 non-token"],
    ):
        answer = await world.ann.pick(*labels)
    assert "90 · 80 · 70 · 60 · 50 · 40" in answer.text
    await world.ann.press("Start")
    board = await board_of(world)
    assert (board.format, board.life, board.free_turns, board.emblems) == ("Legacy", 90, 3, 2)
    assert (board.buries_tokens, board.drains_each) == (True, True)


async def test_two_report_at_once_and_a_doubled_press_counts_once(world):
    ann, ben = await start(world, 2)
    board = await world.board()
    anns, bens = [(await person.press("Hit the Horde")).shown for person in (ann, ben)]
    again = (await ann.press("Hit the Horde")).shown
    await ann.press("3", anns)
    await ben.press("4", bens)
    assert "moved on" in (await ann.press("3", again)).text
    assert len((await board_of(world)).library) == 93
    ids = [
        [b["custom_id"] for b in shown.buttons if b["label"] == "End turn"]
        for shown in (board, await world.board())
    ]
    assert ids[0] == ids[1]


async def test_undo_takes_back_ones_own_report_and_the_log_says_whose(world):
    ann, ben = await start(world, 2)
    await ben.slash("horde mill", amount=5)
    assert "only your own" in (await ann.press("Undo")).text
    await ben.press("Undo")
    assert len((await board_of(world)).library) == 100
    log = (await ann.slash("game log")).text
    assert "Taken back: 2️⃣ **Ben** milled the Horde for 5." in log
    assert "Undo" not in (await world.board()).labels


async def test_a_mistyped_lethal_report_asks_first(world):
    (ann,) = await start(world)
    assert "That ends the game" in (await ann.slash("horde life", change="lose", amount=77)).text
    await ann.press("No, undo it")
    panel = (await ann.press("Hit the Horde")).shown
    await ann.fill(await ann.press("Another number…", panel), "111")
    assert "Yes, we win" in (await world.board()).labels
    await ann.slash("game undo")
    board = await board_of(world)
    assert (board.life, len(board.library)) == (70, 100)


async def test_a_resigned_game_is_replayed_and_verified(world, capsys):
    ann, ben = await start(world, 2, extra_turns=-5)
    await world.play(moves=6)
    for person in (ben, ann):
        await person.press("Resign", (await person.slash("game resign")).shown)
    assert "the last survivor gave up" in (await world.board()).text
    assert (await ann.slash("game replay")).shown.file().startswith(b"GIF")
    assert verdict(capsys, (await ann.slash("game verify")).shown.file())[0] == 0


async def test_blocking_by_buttons(world):
    (ann,) = await start(world, extra_turns=-5, emblems=3, deck=SNAKES)
    await ann.press("Resolve")
    panel = (await ann.pick("A: 3× Rotting Fensnake", on=(await ann.press("Block")).shown)).shown
    panel = (await ann.press("1", (await ann.press("First strike", panel)).shown)).shown
    assert "**10** damage is still coming" in panel.text
    panel = (await ann.pick("A: 2×", on=panel)).shown
    panel = (await ann.fill(await ann.press("Several, or more power…", panel), "0", "2")).shown
    await ann.press("No more blocks: damage", panel)
    assert "Each of 2× Rotting Fensnake deals **5** to its blocker" in (await world.board()).text
    assert ((await board_of(world)).life, await field(world)) == (70, [("A", "rotting-fensnake", 2)])


async def test_several_packs_are_hit_from_one_menu(world):
    (ann,) = await start(world)
    await ann.slash("horde token", count=5)
    await ann.slash("horde token", count=2, giant=True)
    panel = (await ann.press("Damage", (await ann.press("Hit its cards")).shown)).shown
    await ann.pick("3 of 5", "all 2", on=(await ann.press("5", panel)).shown)
    assert await field(world) == [("A", "zombie", 2)]


@pytest.mark.parametrize(
    "typed", ["3 zombies, death baron", "A*3 b", "zombie x3; Baron", "3 a, B: Death Baron"]
)
async def test_cards_are_named_as_people_type_them(world, typed):
    (ann,) = await start(world)
    await ann.slash("horde token", count=5)
    await ann.slash("horde move", **{"from": "library"}, to="battlefield", cards="death baron")
    assert "exiled 3× Zombie, Death Baron" in (await ann.slash("horde remove", how="exile", cards=typed)).text
    assert await field(world) == [("A", "zombie", 2)]


async def test_the_other_reports_by_command(world):
    (ann,) = await start(world, extra_turns=-5, emblems=4, deck=SNAKES)
    await ann.slash("horde counter", cards="fensnake")
    await ann.press("Resolve")
    await ann.slash("horde counters", amount=4, cards="all")
    await ann.slash("horde shrink", amount=1, cards="a", count=3)
    await ann.slash("horde damage", amount=1, cards="a", deathtouch=True)
    await ann.slash("horde block", cards="a", power=1, first_strike=True)
    await ann.slash("horde life", change="lose", amount=7)
    assert "Take 8" in (await world.board()).labels
    await ann.slash("horde fog")
    await ann.pick("Exile its graveyard", on=(await ann.press("More…")).shown)
    await ann.press("Finish combat")
    board = await board_of(world)
    assert (board.life, len(board.exile), await field(world)) == (63, 2, [("A", "rotting-fensnake", 2)])


async def test_autocomplete_offers_what_is_there(world):
    async def offered(command, option, typed, **filled):
        found = await world.ann.actor.autocomplete(world.channel, f"horde {command}", option, typed, **filled)
        return [choice["value"] for choice in found]

    assert await offered("remove", "cards", "") == []
    (ann,) = await start(world, extra_turns=-5, deck=SNAKES)
    await ann.slash("horde token", giant=True)
    await ann.slash("horde planeswalker", change="add", name="Jace")
    assert await offered("damage", "cards", "b, gia") == ["b, A: Zombie Giant"]
    assert await offered("counter", "cards", "") == ["Rotting Fensnake", "all"]
    assert await offered("move", "cards", "rot", **{"from": "library"}) == ["Rotting Fensnake"]
    assert await offered("block", "cards", "") == []
    assert await offered("planeswalker", "name", "j", change="remove") == ["Jace"]


async def test_a_planeswalkers_name_stays_text(world):
    (ann,) = await start(world)
    await ann.fill(
        await ann.pick("Add a planeswalker", on=(await ann.press("More…")).shown), "**@everyone** <seat:9>"
    )
    assert "\\*\\*@\u200beveryone\\*\\* \\<seat\\:9\\>" in (await world.board()).text
    await ann.pick("Remove", on=(await ann.press("More…")).shown)
    assert (await board_of(world)).walkers == ()


async def test_a_report_that_cannot_count_says_why(world):
    assert "no game in this channel" in (await world.ann.slash("horde hit", amount=1)).text
    await start(world)
    assert "not playing" in (await world.ben.slash("horde hit", amount=1)).text
    assert "is called “dragon”" in (await world.ann.slash("horde remove", how="tap", cards="dragon")).text
    assert (await world.loaded()).state.step == 0


async def test_another_horde_deck_replaces_ours(world):
    await start(world, deck=("horde.txt", b"8x Gutter Skulk\n2x Necrosavant\n3 zombie tokens\n1 GRAVE TITAN"))
    assert sorted((await board_of(world)).library) == ["grave-titan", *["zombie"] * 11, *["zombie-giant"] * 2]


@pytest.mark.parametrize(
    ("deck", "reason"),
    [(b"3 Zombie", "has 3 cards"), (b"501 Zombie", "has 501 cards"), (b"3 Zombie\n9 ???", "Line 2: 9 ???")],
)
async def test_a_horde_deck_of_the_wrong_size_starts_nothing(world, deck, reason):
    assert reason in (await world.ann.slash("horde start", deck=("horde.txt", deck))).text
    assert "no game" in (await world.ann.slash("game show")).text


async def test_checkdeck_reads_a_file_or_a_paste_even_across_a_restart(world):
    answer = await world.ann.slash("horde checkdeck", file=("deck.png", "4 moat\n9 Island".encode("utf-16")))
    assert answer.private
    assert answer.text.startswith("Not legal.\n- Moat is banned.\n\n13 cards read.\n")
    box = await world.ann.slash("horde checkdeck")
    await world.restart()
    assert (await world.ann.fill(box, "4 Dread Return")).text.startswith("Legal.\n\n4 cards read.\n")


async def test_checkdeck_lists_every_unread_line_and_refuses_a_large_file(world):
    answer = await world.ann.slash(
        "horde checkdeck", file=("a.txt", b"1 Island\n" + b"@everyone ???\n" * 300)
    )
    assert "@everyone" not in answer.text
    assert answer.shown.file().decode().count("@everyone ???") == 300
    assert (
        "over 1 MB"
        in (await world.ann.slash("horde checkdeck", file=("a.txt", b"1 Island\n" * 120_000))).text
    )


def crowded():
    permanents = " ".join(
        key for key in STANDARD_DECK if CARDS[key].kind != "sorcery" and key != "unbreathing-horde"
    )
    table = Table("syphon-flesh", f"{permanents} zombie*190", "ghoulraiser*3", seats=6, life=9999)
    return table.do(*[f"walker {'W' * 28}{n}" for n in range(12)], "end", "resolve 6")


async def test_300_creatures_fit_the_picture_and_discords_limits(world):
    table, presenter = crowded(), world.bot.referee.presenters["horde"]
    assert sum(table.field.values()) > 300
    assert table.board.phase is Phase.BLOCKS
    picture, loaded = render(GAME.view(table.state, None)), seated(presenter, table.state, table.events)
    assert Image.open(BytesIO(picture.png)).height <= 1080
    assert len(picture.png) < 200_000
    post = compose.board(loaded)
    check_limits(post)
    assert "take the damage.\n-# 💡" in post.text
    for path, screen in list(screens(presenter, table.state, 0))[1:40]:
        check_limits(compose.panel(loaded, GAME.view(table.state, 0), screen, path[-1]))


async def test_every_kind_of_report_is_within_reach_of_the_buttons(world):
    table = Table(field="zombie*2", graveyard="bad-moon").do("walker Jace", "end")
    moves = [
        *(
            f"{verb} 2"
            for verb in ("hit", "mill", "heal", "discard", "edict", "gain", "lose", "zombies", "token")
        ),
        *(
            f"{verb} a"
            for verb in ("destroy", "bury", "exile", "bounce", "tap", "freeze", "pacify", "release")
        ),
        *("damage 2 all", "shrink 1 a*all", "counters -1 a", "counter rotting-fensnake", "fog", "dismiss 10"),
        *("move graveyard top bad-moon", "move battlefield library a", "walker Ajani"),
    ]
    reachable = [
        (table, [*moves, "draw 2", "poison -1", "loyalty 3 10", "make 2 zombie"]),
        (Table("temporal-extortion", "wight-of-precinct-six").do("end"), ["ransom", "dead 4"]),
        (Table(field="zombie").charge(), ["disarm a", "block 2 a"]),
        (Table("Ogre|", graveyard="Troll|spell").do("end"), ["card ogre creature 3/3", "card ogre spell"]),
        (Table(graveyard="Troll|spell"), ["correct troll token 1/1", "turned Bear: creature 2/2"]),
    ]
    assert {move.split()[0] for _table, moves in reachable for move in moves} == set(REPORTS)
    for table, moves in reachable:
        assert set(routes(world.bot.referee.presenters["horde"], table.state, 0, moves)) == set(moves)


def test_every_event_has_words_from_the_catalogue():
    values = {"cards": (("zombie", 2),), "card": "zombie", "source": "bad-moon", "name": "", "seen_by": None}
    kinds = [kind for kind in KINDS.values() if issubclass(kind, Consequence)]
    events = [kind(**{each.name: values.get(each.name, 2) for each in fields(kind)}) for kind in kinds]
    events += [Report(0, verb, 2, values["cards"], ("hand", "exile")) for verb in FILED]
    assert len(kinds) == 39
    with every_message_reworded():
        lines = [word(event) for event in events]
    assert all(lines)
    assert leaks(" ".join(lines)) - untranslated("horde") == {"hand"}  # as a planeswalker's name
