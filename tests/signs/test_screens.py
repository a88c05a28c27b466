"""What a board tells somebody who has read nothing."""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.controls import Menu
from bot.testing.playouts import at, playout
from bot.text import fill
from cogs.signs import screens, wording
from cogs.signs.presenter import SignsPresenter
from cogs.signs.wording import tips
from games.signs import events
from games.signs.cards import CARDS
from games.signs.events import Story
from games.signs.options import SignsOptions
from games.signs.position import Go, Phase, Theft
from rendering import render
from rendering.canvas import Canvas
from rendering.theme import FIGURE
from tests.signs.tables import GAME, SWAT_SET, do, on, played, square, table, tile, unarmed
from tests.signs.test_advice import ALMOST, FIRE
from tests.signs.test_events import TOLD
from tests.signs.test_in_discord import at_the_table
from tests.support.pseudo import every_message_reworded, leaks


def view_of(position, seat=None):
    return GAME.view(at(GAME, position), seat)


def board(position, step=""):
    return screens.board(view_of(position), step)


def buttons(screen):
    return [button for row in screen.rows if not isinstance(row, Menu) for button in row]


def plain(text):
    return re.sub(r"\*\*|[🟦🔴] ", "", fill(text, lambda seat: "🟦 Annabelle"))


def news(position, *happened):
    return [
        (plain(line.text), set(line.done_to))
        for line in wording.headlines(view_of(position), [Story(happened)])
    ]


def test_the_blue_button_shows_its_danger():
    screen = board(table(FIRE, s1=on("h14", table=ALMOST, bullets=2), zombies="j14 k14 k15 k16"))
    assert (buttons(screen)[0].label, buttons(screen)[0].style) == (
        "Toward the Fire Station: 2 fights",
        "primary",
    )
    assert re.search(r"Part way only: \d+% to be bitten, \d% to die\.", screen.text)
    assert screen.focus == "k14"


def test_under_dead_calm_the_blue_button_leads_off_a_zombie_in_a_search_site():
    screen = board(table(FIRE, s1=on("k17", table=ALMOST), zombies="k17", truce=3))
    assert buttons(screen)[0].label == "To a square with no zombie: safe"


def test_with_no_wise_walk_the_board_says_why_and_suggests_ending():
    screen = board(table(master="n14", s1=unarmed("j14", table=SWAT_SET, life=2), zombies="k14"))
    assert "**Toward the Master** is too risky: 50% to be bitten, 50% to die." in screen.text
    assert [button.label for button in buttons(screen) if button.style == "primary"] == ["End turn"]


@pytest.mark.parametrize(
    ("position", "note"),
    [
        (table(FIRE, s1="k17", zombies="k17", truce=3), "Dead Calm stops you fighting it"),
        (table(FIRE, s1=on("k17", bullets=1)), "A search here takes 2 bullets"),
        (
            table(master="n14", s1="j14", s2=on("g15", table=SWAT_SET), zombies="k14", truce=3, steps=1),
            "end on a zombie",
        ),
        (table(FIRE, s1="k17", reserve=()), "Nothing is left to find here"),
        (table(FIRE, s1="k17", go=Go(0, Phase.ACT, done=("search",))), "One search a turn"),
        (do(table(master="n14", s1=on("m14", table=SWAT_SET)), "face", 1), "One try a turn"),
        (do(table(master="n14", s1=on("m14", table=SWAT_SET)), "face page", 1), "must replace the items"),
        (
            table(master="n14", s1=on("m14", table=ALMOST)),
            "To face the Master, your team needs the Magic Key or Amulet",
        ),
        (table(master="n14", s1=on("m14", table=ALMOST), reserve=()), "Discard, and you may draw an item"),
        (table(s1=on("k14", table=("tithe",))), "needs a weapon and the Magic Key or Amulet."),
        (table(FIRE, s1=on("k14", table=ALMOST)), "Search the Fire Station for the Magic Key."),
        (do(table(turn="C1", zombies="q14", steps=1), "go q14", 6), "You slipped past"),
        (table(zombies="g13", go=Go(0, Phase.WAKE, miss=1)), "on your square as your turn began"),
        (
            table(master="n14", s1=on("m14", table=ALMOST), s2=on("g15", table=("key",))),
            "To face the Master, wait for the Magic Key (SWAT 2)",
        ),
        (
            table(master="n14", s1=on("h14", table=ALMOST), s2=on("g15", table=("key",))),
            "Yet to reach the Master: a Page and a weapon (SWAT 1) and the Magic Key (SWAT 2)",
        ),
        (
            table(s1=on("k14", table=ALMOST), c2=on("q15", table=("key",))),
            "Cultist 2 has the Magic Key to steal",
        ),
        (
            table(s1=on("k14", robbed_by=(1,)), c1=on("l14", table=("key",))),
            "cannot steal back from Cultist 1",
        ),
        (table(s1=on("k14", curses=("freeze",)), steps=0), "Cold Feet: you cannot move this turn"),
    ],
)
def test_the_board_says_why_not_and_who_has_what(position, note):
    assert note in board(position).text
    with every_message_reworded():
        assert leaks(board(position).text) == set()


def test_a_rival_who_cannot_be_robbed_is_not_said_to_have_something_to_steal():
    position = table(s1=on("k14", robbed_by=(1,)), c1=on("l14", table=("key",)), steps=0)
    assert "to steal." not in board(position).text


def test_a_heap_of_items_is_counted_on_the_button_and_named_in_the_menu():
    screen = board(table(s1="k14", loot=[("m14", card) for card in SWAT_SET]))
    assert buttons(screen)[0].label == "Toward 3 dropped items: safe"
    (menu,) = (row for row in screen.rows if isinstance(row, Menu))
    assert menu.choices[0].label == "Toward a Page, a weapon and the Magic Key"


def test_whole_map_takes_no_row_of_its_own_where_there_is_room():
    assert [button.label for button in board(table(steps=0)).rows[-1]] == ["My cards", "More…", "Whole map"]


def test_every_card_that_is_not_on_offer_says_why():
    position = table(s1=on("k14", hand=tuple(CARDS)[:-1], life=10), s2=on("g15", hand=()), steps=0)
    panel = screens.panel(view_of(position, 0), "hand")
    offered = {choice.label for choice in panel.rows[0].choices}
    lines = {line.split("**")[1][:-1]: line for line in panel.text.splitlines() if line.startswith("- ")}
    assert {name for name, line in lines.items() if "Not now" not in line} == offered
    assert "no fight is in reach" in lines["Chainsaw"]
    assert "your hearts are full" in lines["Forty Winks"]
    assert "A spare" in lines["Amulet"]
    with every_message_reworded():
        assert leaks(screens.panel(view_of(position, 0), "hand").text) == set()


def test_no_line_of_the_hand_runs_on_in_the_list_above_it():
    lines = screens.panel(view_of(table(s1=on("k14", table=("key", "axe"))), 0), "hand").text.splitlines()
    assert all(
        not after or after.startswith("- ") for line, after in pairwise(lines) if line.startswith("- ")
    )


def test_giving_up_items_asks_first_and_names_their_holders():
    position = table(master="n14", s1=on("m14", table=ALMOST), s2=on("o14", table=("key",)))
    most, nothing = buttons(board(position, "face"))[:2]
    assert (most.label, most.action.verb, nothing.action.verb) == (
        "Give up 3 items: 67% to win",
        "sure",
        "do",
    )
    asked = SignsPresenter().describe(view_of(position, 0), most.action.argument)
    assert "a Page and a weapon (SWAT 1) and the Magic Key (SWAT 2)" in asked


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("freeze", "Cultist 1 cannot move for a turn: SWAT 1's Cold Feet."),
        ("home", "Cultist 1 is sent back to the start: SWAT 1's Wrong Turn."),
        ("fumble", "Cultist 1 loses 2 bullets: SWAT 1's Torn Pocket."),
        ("hounds", "Cultist 1 has 2 dogs set on them: SWAT 1's Page of Hounds."),
    ],
)
def test_a_card_is_worded_for_its_victim(card, line):
    after, turn = played(table(s1=on("k14", hand=(card,)), c1="n14"), f"play {card} c1")
    (story,) = turn.events
    assert news(after, *story.events) == [(line, {1})]
    assert "rival" not in wording.story(story)


async def test_a_player_who_was_robbed_and_sent_home_reads_that_first(world):
    position = table(s1=on("k14", hand=("home",)), c1=on("l14", table=("key",), bullets=0), master="n14")
    await at_the_table(world, replace(position, go=replace(position.go, theft=Theft(1, "key", 5, 3))))
    await world.ann.press("Add none")
    await world.ann.move("play home c1")
    lines = plain((await world.ann.press("End turn")).text).splitlines()
    robbed = lines.index("Cultist 1 is robbed of the Magic Key by SWAT 1.")
    assert lines[robbed + 1] == "Cultist 1 is sent back to the start: SWAT 1's Wrong Turn."


def test_eleven_computer_turns_are_one_line():
    state = GAME.new(3, "", {"crew": [0, 1, *[2, 1] * 5], "computers": [1, 2]})
    walks = [events.Went(pawn, square("k14")) for pawn in range(1, 12)]
    assert news(state.position, *walks) == [("11 other pawns take their turns.", set())]


def test_the_turn_in_hand_is_told_with_its_cost_and_without_dice():
    after, turn = played(
        table(s1=on("k14", order="spend"), zombies="l14", loot=[("m14", "heart")]), "go m14", 3
    )
    assert [text for text, _ in news(after, *turn.events[0].events)] == [
        "SWAT 1 goes to m14, kills a zombie, spends 1 bullet, picks up a heart."
    ]


def test_a_fight_before_the_move_is_told_as_an_attack():
    told = news(table(round=2), events.Slew(0, "zombie", 5, 0, 0), events.Rolled(0, 3, 3))
    assert told == [("SWAT 1 is set upon, kills a zombie.", set())]


def test_an_item_that_has_come_and_gone_is_no_news():
    gained = events.Tabled(1, ("key", "tithe"))
    assert news(table(c1=on("r14", table=("key",))), gained) == [("Cultist 1 gets a Magic Key.", set())]


def test_the_first_news_says_how_to_win():
    state, told = GAME.begin(2, "")
    assert "To win" in wording.headlines(GAME.view(state, None), told)[0].text


def test_every_move_of_a_game_makes_short_news():
    for state, told in playout("signs", 2, seats=4):
        lines = [line.text for line in wording.headlines(GAME.view(state, None), told)]
        assert all(len(plain(text)) <= 70 and "\n" not in text and "🎲" not in text for text in lines)
        assert lines or not any(isinstance(each, Story) for each in told)


def test_the_news_comes_from_the_catalogue():
    with every_message_reworded():
        for event in TOLD:
            assert (
                leaks(" ".join(line.text for line in wording.headlines(view_of(table()), [Story((event,))])))
                == set()
            )


def test_tips_are_short():
    assert all(len(tip.text) <= 80 for tip in tips.tips(*tips._TIPS))


def test_the_rules_follow_the_options():
    quick, full = (SignsPresenter().rules_for(SignsOptions(preset=preset)) for preset in ("quick", "full"))
    for words in ("After 60 rounds", "with 5 bullets", "jeep", "A search succeeds"):
        assert words in full
        assert words not in quick


def test_every_figure_is_full_size_and_the_picture_says_who_carries_what(monkeypatch):
    sizes = []

    def note(_canvas, sprite, _x, _y):
        left, top, right, bottom = sprite.getchannel("A").point(lambda alpha: alpha >= 128).getbbox()
        sizes.append(max(right - left, bottom - top))

    monkeypatch.setattr(Canvas, "figure", note)
    position = table(
        tile("gas"),
        s1=on("k14", table=("key",)),
        s2="k14",
        c1="k14",
        master="n14",
        zombies="l14 l14",
        breed="dog",
    )
    assert "Carried: S1 Magic Key." in render(view_of(position)).alt
    assert len(sizes) == 5  # two for the crowd, one for the dogs, Cultist 2 and the Master
    assert min(sizes) >= FIGURE
