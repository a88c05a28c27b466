"""Through the real bot: rewording every message changes what is shown, and nothing that is stored."""

import pytest

from games import GAMES
from tests.support.pseudo import every_message_reworded, leaks, reworded
from tests.support.untranslated import untranslated

STORED = [
    "SELECT snapshot, news, note, options, resolved_options FROM game_table WHERE id = {}",
    "SELECT seat, move, lines, dice FROM move WHERE table_id = {} ORDER BY version",
    "SELECT reason FROM result WHERE table_id = {}",
    "SELECT victims FROM result_player WHERE table_id = {} ORDER BY seat",
]


async def rows(world, person):
    table = (await world.loaded(person.channel)).table
    async with world.bot.database.reading() as connection:
        return [(await connection.exec_driver_sql(query.format(table.id))).all() for query in STORED]


async def short_game(world, name, words):
    """Returns the player, whose name is no English word. `words` gives a button's label as it is shown."""
    player, command = await world.dm("Δ"), world.bot.referee.presenters[name].command[1:]
    world.seed("the same")
    await player.slash(
        command, **({"game": name} if command.endswith("challenge") or "party" in command else {})
    )
    for label in map(words, ("Play the computer", "Start")):
        if label in (await player.board()).labels:
            await player.press(label)
    if (await world.play(player.channel, moves=8, level="easy")).table.live:
        await player.press(words("Resign"), (await player.slash("game resign")).shown)
    await world.wait(2)  # for a party's last board
    return player


@pytest.fixture
def in_order(monkeypatch):
    """Seats are not drawn by lot, so that two games from one seed are the same."""
    monkeypatch.setattr("random.SystemRandom.sample", lambda _self, things, _count: list(things))
    monkeypatch.setattr("random.SystemRandom.shuffle", lambda _self, _things: None)


@pytest.mark.usefixtures("in_order")
@pytest.mark.parametrize("name", GAMES.ours)
async def test_rewording_every_message_changes_no_save_log_or_transcript(world, name):
    first = await short_game(world, name, str)
    english = (await first.slash("game log")).text
    with every_message_reworded():
        second = await short_game(world, name, reworded)
        transcript = (await second.slash("game verify")).shown.file()
        shown = [(await each.slash("game log")).text for each in (first, second)]
        assert shown[0] == shown[1] != english  # the older game's log is reworded too
        board = (await second.board()).text.replace("the same", "")  # its seed
        assert leaks(f"{shown[0]} {board}") <= untranslated(name)
    assert await rows(world, second) == await rows(world, first)
    assert transcript == (await first.slash("game verify")).shown.file()
    assert (await second.slash("game log")).text == english


async def test_a_closed_tables_note_is_worded_when_it_is_shown(world):
    await world.ann.slash("hougan start")
    await world.ann.press("Start")
    await world.mod.press("End it", (await world.mod.slash("game end")).shown)
    with every_message_reworded():
        assert reworded("Ended by a moderator, with no result.") in (await world.ann.slash("game show")).text


async def test_help_and_lobbies_miss_no_message(world):
    with every_message_reworded():
        host = world.person("Δ")
        shown = [(await host.slash("help")).shown, (await host.slash("zombiemadness start")).shown]
    for message in shown:
        menus = [entry["label"] for menu in message.menus for entry in menu["options"]]
        assert leaks(" ".join([message.text, *message.labels, *menus])) == set()
