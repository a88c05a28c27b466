"""Names stay fresh, and two people of one name are told apart."""

import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.text import plain
from rendering.canvas import text_width
from rendering.names import Name, fitted, told_apart
from rendering.standings import Line, podium, table
from rendering.theme import BODY
from tests.seasons.steps import delete_data, end_season, give, record_of, three_moves_each


def rename(world, person, name):
    world.env.backend.get_member(world.guild.id, person.id).nick = name


def stored_names(world):
    with closing(sqlite3.connect(world.bot.database.path)) as raw:
        return sorted(name for (name,) in raw.execute("SELECT name FROM member"))


async def test_any_use_of_the_bot_refreshes_a_name_for_boards_and_rivals(world, quick_win, ledger):
    await quick_win(world.ann, world.ben)
    for name in ("Annie", "Anne"):
        rename(world, world.ann, name)
        await world.ann.slash("roll", dice="1d6")
        assert f"**{name}**" in (await world.cat.slash("leaderboard")).text
        assert f"0–1 against **{name}**" in await record_of(world.ben)
        assert name in [row["name"] for row in await ledger()]


async def test_the_leaderboard_has_its_readers_new_name_at_once(world):
    await give(world, world.ann, 5)
    rename(world, world.ann, "Annie")
    assert "**Annie**" in (await world.ann.slash("leaderboard")).text


async def test_a_name_in_another_server_or_a_dm_changes_nothing_here(world):
    rename(world, world.ann, "Annie")
    await give(world, world.ann, 5)
    for place in (await world.elsewhere(world.ann), await world.dm_of(world.ann)):
        await place.slash("roll", dice="1d6")
    assert stored_names(world) == ["Annie"]


@pytest.mark.parametrize("scored_before", [True, False])
async def test_a_game_begun_under_an_old_name_does_not_keep_it_on_the_boards(world, scored_before):
    if scored_before:
        await give(world, world.ann, 5)
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="fourrow")
    await world.ben.press("Accept")
    await three_moves_each(world)
    rename(world, world.ann, "Annie")
    await world.ann.slash("roll", dice="1d6")
    await world.ben.press("Resign", (await world.ben.slash("game resign")).shown)
    if not scored_before:
        await world.ann.slash("roll", dice="1d6")
    assert stored_names(world) == ["Annie", "Ben"]


async def test_no_name_is_kept_for_somebody_who_never_scored_or_who_deleted_their_data(world, quick_win):
    await quick_win(world.ann, world.ben)
    await world.ann.slash("leaderboard")
    await delete_data(world.ann)
    for person in (world.ann, world.cat):
        for name in (None, "Changed"):
            rename(world, person, name)
            await person.slash("leaderboard")
            await world.ben.slash("profile", player=person)
    assert stored_names(world) == ["Ben"]


async def test_an_unchanged_name_is_read_once_and_never_written(world):
    await give(world, world.ann, 5)
    await world.restart()
    statements = []

    def note(_connection, _cursor, statement, *_):
        if "member" in statement:
            statements.append(statement.split()[0])

    sa.event.listen(sa.Engine, "before_cursor_execute", note)
    try:
        for _ in range(3):
            await world.ann.slash("roll", dice="1d6")
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", note)
    assert statements == ["SELECT"]


async def test_namesakes_are_told_apart_wherever_they_are_named(world, quick_win):
    first, second = world.person("Sam"), world.person("sam")
    await quick_win(first, world.ann)
    await quick_win(world.ann, second)
    await give(world, first, 20)
    assert "**sam (user5)** gets" in (await give(world, second, 10)).text
    assert "goes to **Sam (user4)**" in (await world.mod.slash("season end")).text
    profile = await record_of(world.ann)
    assert "0–1 against **Sam (user4)** and 1–0 against **sam (user5)**" in profile
    assert (await first.slash("profile")).shown.alt.startswith("@user4")
    board = (await world.ann.slash("leaderboard")).shown
    await end_season(world)
    for shown in (board, next(each for each in world.messages() if "1 is over" in each.text)):
        assert [
            name for name in ("Sam (user4)", "sam (user5)", "Ann") if f"**{name}**" not in shown.text
        ] == []
        assert [line for line in ("1. @user4", "2. @user5", "3. Ann") if line not in shown.alt] == []


async def test_a_namesake_on_another_page_is_told_apart_too(world):
    for points, name in enumerate(["Sam", *"ABCDEFGHI", "Sam"], 1):
        await give(world, world.person(name), points)
    assert "`1.` **Sam (user14)**" in (await world.ann.slash("leaderboard")).text


@pytest.mark.parametrize(
    ("people", "names"),
    [
        ([("Ann", "a"), ("Ben", "b")], [("Ann", "Ann"), ("Ben", "Ben")]),
        ([("Zoë 🧟", "a"), ("Zoë 🎃", "b")], [("Zoë 🧟", "@a"), ("Zoë 🎃", "@b")]),
        ([("Sam", "a"), ("Ｓam\u200b", "b")], [("Sam (a)", "@a"), ("Ｓam\u200b (b)", "@b")]),
        ([("丧尸", "sam"), ("Sam", "b")], [("丧尸", "@sam"), ("Sam", "@b")]),
        ([("Gone", ""), ("Gone", "")], [("Gone", "Gone"), ("Gone (2)", "Gone (2)")]),
    ],
)
def test_a_name_gains_its_account_only_where_it_looks_like_another(people, names):
    assert list(told_apart(dict(enumerate(people))).values()) == [Name(*each) for each in names]


PIECES = st.sampled_from(["Sam", "sam", " ", "(a)", "(2)", "@", "a", "🧟", "\u200b", "丧"])


@settings(max_examples=300)
@given(st.lists(st.tuples(st.lists(PIECES, max_size=3).map("".join), st.sampled_from(["", "a", "b", "sam"]))))
def test_no_two_people_are_ever_shown_under_one_name(people):
    names = told_apart(dict(enumerate(people))).values()
    assert len({plain(name.written) for name in names}) == len({name.drawn for name in names}) == len(people)


def test_long_names_that_differ_only_at_the_end_differ_in_pictures():
    long = [f"@alexander_the_great_of_macedon_{number}" for number in (1, 2)]
    cut = fitted([*long, "Ann"], BODY, 212)
    assert [name[-1] for name in cut] == ["1", "2", "n"]
    assert max(text_width(name, BODY) for name in cut) <= 212
    for draw in (lambda lines: podium("Cup", lines), lambda lines: table("Cup", "", ["Points"], lines)):
        one, swapped = (draw([Line(1, name, ("5",)) for name in order]).png for order in (long, long[::-1]))
        assert one != swapped
