"""What a board says has happened, and to whom."""

from itertools import islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.controls import Headline
from bot.tables.headlines import MOST_HEADLINES, chosen
from bot.tables.news import MOST_KEPT, bookmark, since, unread
from bot.testing.playouts import playout
from games import GAMES
from tests.support.world import GALLERY, TEXT, duel


def test_what_was_done_to_the_reader_comes_first_and_routine_is_left_out_first():
    headlines = [Headline("robbed", done_to=[1]), Headline("old"), Headline("bitten", done_to=[2])]
    headlines += [Headline("routine", minor=True), *(Headline(f"move {n}") for n in range(4))]
    assert chosen(headlines, [1]) == ["robbed", "bitten", "move 0", "move 1", "move 2", "move 3"]
    assert chosen(headlines[:4], [2]) == ["bitten", "robbed", "old", "routine"]


@given(st.lists(st.integers(0, 3), max_size=60))
def test_each_seat_is_told_all_from_its_own_last_move_and_no_more(movers):
    news = ()
    for number, seat in enumerate(movers):
        news = unread((*news, bookmark([seat]), f"move {number}"), range(4))
    for seat in range(4):
        last = max((number for number, mover in enumerate(movers) if mover == seat), default=0)
        assert since(news, [seat]) == [f"move {number}" for number in range(last, len(movers))]


def test_a_seat_that_never_moves_does_not_make_the_news_grow_for_ever():
    news = ()
    for number in range(1000):
        news = unread((*news, bookmark([0]), f"move {number}"), [0, 1])
    assert (len(news), news[-1]) == (MOST_KEPT, "move 999")


def news_on(board):
    """The lines between the title and the picture."""
    above = board.parts[: [part["type"] for part in board.parts].index(GALLERY)]
    return [line for part in above[1:] if part["type"] == TEXT for line in part["content"].splitlines()]


async def test_a_turn_of_several_presses_is_all_there_for_the_next_player(world):
    first, second = await duel(world, "dawn")
    await first.press("Roll for a row")
    await first.move(first_move := (await _moves(world))[0])
    rolled, removed = news_on(await world.board())
    assert "rolled" in rolled
    assert f"removed {first_move.upper()}" in removed

    await second.press("Roll for a column")
    assert ["column" in line for line in news_on(await world.board())] == [True]


async def _moves(world):
    loaded = await world.loaded()
    return loaded.game.moves(loaded.state, loaded.to_move[0])


async def test_the_news_outlasts_a_restart_and_what_happened_has_the_dice(world):
    world.seed("brawl")
    for person in await duel(world, "zombiemania"):
        await person.press("Random team")
    await world.play(moves=2)
    await world.restart()
    board = (await world.cat.slash("game show")).shown
    assert 2 <= len(news_on(board)) <= MOST_HEADLINES
    assert "🎲" not in "".join(news_on(board))

    told = await world.cat.press("What happened?")
    assert told.private
    assert told.text.count("against defense") == 2
    assert "brings" not in told.text
    assert "brings" in (await world.cat.press("The whole log", told.shown)).text


async def test_what_happened_is_not_offered_where_it_would_add_nothing(world):
    await duel(world, "teeth")
    await world.play(moves=3)
    board = await world.board()
    assert len(news_on(board)) == 2
    assert "What happened?" not in board.labels


async def test_a_board_names_the_computers_level_and_a_puns_meaning(world):
    await (dee := await world.dm()).slash("zombiemadness challenge", game="fourrow", level="hard")
    heading = (await dee.board()).parts[0]["content"]
    assert "**Computer** (hard)" in heading
    assert heading.startswith("### For on the deathrow\n-# four in a row\n")


async def test_a_matchs_first_minigame_is_described_and_the_last_one_is_no_news_in_the_next(world):
    await world.ann.slash("zombiemadness start")
    await world.ann.pick("Deathrows", "Teeth")
    await world.ben.press("Join")
    await world.ann.press("Start")
    assert "Whoever takes the last one loses." in news_on(await world.board())[-1]
    while "Next game" not in (await world.board()).labels:
        await world.play(moves=1)
    assert "draws a face-down victim" in news_on(await world.board())[-1]
    for person in (world.ann, world.ben):
        await person.press("Next game")
    (line,) = news_on(await world.board())
    assert line.startswith("**Teeth, Thumbs, Toes**")


async def test_a_board_that_was_ended_no_longer_says_who_is_to_move(world):
    await duel(world, "teeth")
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    assert (await world.board()).alt == "Ended with no result"


@pytest.mark.parametrize("name", GAMES.ours)
async def test_any_stretch_of_a_game_is_summed_up_in_single_lines(world, name):
    """A long wait cuts the news short at any event, and an undo begins it anew."""
    presenter, rng, news = world.bot.referee.presenters[name], Random(name), []
    game = presenter.game
    for state, events in islice(playout(name, 7, seats=min(4, game.seats[-1]), level="easy"), 400):
        news += (event for event in events if event.seen_by is None and presenter.is_news(event))
        stretch = news[-rng.randrange(1, 60) :]
        for headline in presenter.headlines(game.view(state, None), stretch) if stretch else ():
            assert len(headline.text.splitlines()) == 1, headline
            assert set(headline.done_to) <= set(range(state.seats))


async def test_a_presenter_that_fails_to_sum_up_leaves_the_game_playable(world, monkeypatch):
    first, _ = await duel(world, "teeth")
    monkeypatch.setattr(type(world.bot.referee.presenters["teeth"]), "headlines", lambda *_: 1 / 0)
    world.expect_errors = True
    assert "played B2" in (await first.press("B2")).text
