"""The way of one press, and the ways that other bots have got it wrong."""

import asyncio
import gc
import sqlite3
from contextlib import closing
from random import Random

import discord
import pytest

from bot.discord.reply import Reply
from bot.refusal import Refusal
from bot.tables import compose
from storage import moves


async def step(world):
    return (await world.loaded()).state.step


async def test_a_press_takes_one_request_and_replaces_the_picture(world, duel):
    before, requests = await world.board(), len(world.env.http_requests)
    await duel[0].press("B2")
    await world.wait(60)
    after = await world.board()
    assert [request.path.split("/")[-1] for request in world.env.http_requests[requests:]] == ["callback"]
    assert (after.id, len(after.attachments)) == (before.id, 1)
    assert after.file() != before.file()
    assert "b2" in after.alt


async def test_move_controls_say_so_and_spent_ones_are_disabled(world, duel):
    board = (await duel[0].press("B2")).shown
    assert "B2" not in board.labels
    assert [button["label"] for button in board.buttons if not button["custom_id"].startswith("move:")] == [
        "B2",
        "Rules",
        "No tips",
    ]


async def test_a_bystander_and_the_waiting_player_get_one_true_private_answer(world, duel):
    for person, truth in ((world.cat, "not playing"), (duel[1], "not your turn")):
        answer = await person.press("B2")
        assert answer.private
        assert truth in answer.text
        assert not answer.result.followups
    assert await step(world) == 0


async def test_a_stale_private_panel_changes_nothing(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="zombiemania")
    await world.ben.press("Accept")
    old, new = [(await world.ann.press("Pick my team")).shown for _ in range(2)]
    await world.ben.press("Random team")  # another player's move makes nothing stale
    await world.ann.pick("Rookie Cop", on=new)
    assert "moved on" in (await world.ann.pick("Rookie Chef", on=old)).text
    assert await step(world) == 2
    await world.wait(10)  # by when the answer has gone, and both panels are still there
    assert not [each for each in world.messages() if "moved on" in each.text]
    assert {old.id, new.id} <= {each.id for each in world.messages()}


async def test_twenty_simultaneous_presses_make_one_move_and_one_score(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="onemore")
    await world.ben.press("Accept")
    while (loaded := await world.loaded()).table.live:
        seat, state = loaded.to_move[0], loaded.state
        press = loaded.table.id, loaded.table.seats[seat].user_id, loaded.game.decision(state, None)
        move = "bank" if sum(state.position.dice) > 9 else "roll"
        tries = await asyncio.gather(
            *(world.bot.referee.move(*press, move) for _ in range(20)), return_exceptions=True
        )
        assert sum(isinstance(each, Refusal) for each in tries) == 19
        assert await step(world) == state.step + 1
    assert sum(len(player.victims) for player in (await world.result()).players) == 1
    async with world.bot.database.reading() as connection:
        assert len(await moves.history(connection, loaded.table.id)) == loaded.state.step + 1


async def test_an_exception_still_gets_an_answer_and_the_move_stands(world, duel, monkeypatch):
    world.expect_errors = True
    with monkeypatch.context() as broken:
        broken.setattr(compose, "render", None)
        assert "went wrong" in (await duel[0].press("B2")).text
        assert "went wrong" in (await duel[0].slash("game show")).text
    assert len(world.env.errors) == 1  # the command's
    assert await step(world) == 1
    await world.wait(10)
    assert "b2" in (await world.board()).alt


@pytest.fixture
def watchdog_barks_at_once(world, duel, monkeypatch):
    """SimCord's clock cannot move during a press, so its 2 seconds are tested on the real process."""
    begin, load = Reply.__init__, world.bot.referee.load

    async def slowly(*arguments):
        await asyncio.sleep(0)
        return await load(*arguments)

    monkeypatch.setattr(world.bot.referee, "load", slowly)
    monkeypatch.setattr(
        Reply, "__init__", lambda reply, interaction: begin(reply, interaction) or reply._start_deferral()
    )


async def test_a_slow_press_is_deferred_and_then_shown(world, duel, watchdog_barks_at_once):
    answer = await duel[0].press("B2")
    callbacks = [
        request.json["type"] for request in world.env.http_requests if request.path.endswith("callback")
    ]
    assert callbacks[-1] == 6  # a deferred update
    assert not answer.private
    assert "b2" in (await world.board()).alt


async def test_a_deferred_command_still_answers_in_public(world, watchdog_barks_at_once):
    assert (await world.cat.slash("game log")).private
    assert (await world.cat.slash("game show")).result.followups
    board = await world.board()
    assert world.messages()[-1].id == board.id
    assert not board.private


async def test_an_expired_interaction_loses_no_move(world, duel):
    board = await world.board()
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await duel[0].actor.click(board.handle, label="B2")
    await world.wait(10)
    assert "b2" in (await world.board()).alt


async def test_a_board_works_16_minutes_after_a_private_panel(world):
    dee = await world.dm()
    await dee.slash("zombiemadness challenge", game="zombiemania")
    await dee.press("Pick my team")
    await world.wait(16 * 60)
    await dee.press("Random team")
    assert (await world.loaded(dee.channel)).state.position.brawl


async def test_a_form_outlives_a_restart_and_no_view_or_form_is_kept(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="limbs")
    await world.ben.press("Accept")
    await world.play(moves=2)
    await world.ben.press("Answer")  # and dismisses it
    asked = await world.ann.press("Answer")
    gc.collect()
    assert not [each for each in gc.get_objects() if type(each) in (discord.ui.Modal, discord.ui.LayoutView)]
    await world.restart()
    await world.ann.fill(asked, "1+1")
    assert "answered `1+1`" in (await world.board()).text


async def test_a_control_that_nothing_handles_is_answered(world):
    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id="gone:1"))
    view.add_item(discord.ui.Button(label="Lost", custom_id="move:999:0:do:|a1")).stop()
    await world.bot.get_channel(world.channel.id).send(view=view)
    assert "no longer in use" in (await world.ann.press("Old", world.messages()[-1])).text
    assert "no longer on record" in (await world.ann.press("Lost", world.messages()[0])).text


async def test_a_lost_permission_is_named_and_the_game_is_kept(world, duel):
    channel = world.bot.get_channel(world.channel.id)
    await channel.set_permissions(channel.guild.default_role, attach_files=False)
    await world.env.settle()
    assert "Attach Files" in (await duel[0].press("B2")).text
    await channel.set_permissions(channel.guild.default_role, overwrite=None)
    await world.env.settle()
    assert "b2" in (await duel[0].press("B2")).shown.alt


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("_sly_ **one**", r"\_sly\_ \*\*one\*\*"),
        ("@everyone <@1>", "@\u200beveryone \\<@\u200b1\\>"),
        ("<seat:9>", r"\<seat\:9\>"),
    ],
)
async def test_a_name_stays_text(world, name, shown):
    await world.person(name).slash("zombiemadness challenge", opponent=world.ben, game="teeth")
    board = (await world.ben.press("Accept")).shown
    assert f"**{shown}**" in board.text
    assert not board.handle.message.mention_everyone


async def test_secrets_never_go_by_dm(world):
    await world.ann.slash("zombiemadness challenge", opponent=world.ben, game="brains")
    await world.ben.press("Accept")
    assert (await (await world.mover()).press("Hide the code")).private
    await world.play()
    assert not [request for request in world.env.http_requests if "/users/@me/channels" in request.path]


async def test_on_a_full_disk_nothing_changes_and_play_goes_on_afterwards(world, duel):
    async def run(*statements):
        async with world.bot.database.transaction() as connection:
            for statement in statements:
                await connection.exec_driver_sql(statement)

    bloat = (
        "CREATE TRIGGER bloat AFTER INSERT ON move BEGIN INSERT INTO fact VALUES ('x', zeroblob(99999)); END"
    )
    await run(bloat, "PRAGMA max_page_count = 1")
    assert "cannot save" in (await duel[0].press("B2")).text
    assert await step(world) == 0
    await run("PRAGMA max_page_count = 99999")
    assert "b2" in (await duel[0].press("B2")).shown.alt


PIECES = [
    "move",
    "look",
    "join",
    "set",
    "undo-yes",
    "tournament",
    "standings",
    "season-end",
    "settings",
    "replay",
]
PIECES += [
    "help",
    "claim",
    "1",
    "0",
    "99",
    "-1",
    "9" * 30,
    "²",
    "",
    "do",
    "step",
    "open",
    "ask",
    "typed",
    "page",
    "|z9",
]


async def test_any_custom_id_is_answered_and_makes_no_move(world, duel):
    rng, channel = Random(0), world.bot.get_channel(world.channel.id)
    stems = ["", "", "move:1:0:", "look:1:0:"]
    for _ in range(8):
        ids = {
            (rng.choice(stems) + ":".join(rng.choices(PIECES, k=rng.randint(1, 4))))[:100] or "x"
            for _ in range(25)
        }
        view = discord.ui.View()
        for custom_id in sorted(ids):
            view.add_item(discord.ui.Button(label="?", custom_id=custom_id))
        view.stop()
        await channel.send(view=view)
        forged = world.messages()[-1]
        for custom_id in sorted(ids):
            await duel[0].press_id(custom_id, forged)
    assert await step(world) == 0


async def test_no_command_of_ours_lets_a_refusal_count_as_an_error(world):
    commands = [each for each in world.bot.tree.walk_commands() if hasattr(each, "callback")]
    plain = [each.qualified_name for each in commands if each.callback.__code__.co_name != "answer"]
    assert (plain, len(commands) > 40) == ([], True)


async def test_a_command_made_with_discord_pys_own_decorator_still_answers_a_refusal(world):
    @world.bot.tree.command(description="Somebody else's")
    async def other(interaction):
        raise Refusal("Not today.")

    await world.bot.tree.sync()
    assert (await world.ann.slash("other")).text == "Not today."
    assert len(world.env.errors) == 1  # which discord.py counts as one
    await world.bot.throttle.close()
    assert "I am restarting" in (await world.ann.slash("other")).text


async def test_a_move_that_another_process_overtakes_is_made_afresh_and_once(world, duel):
    referee, rivals = world.bot.referee, [1, 2]
    commit = referee.commit

    async def overtaken_twice(draft, **more):
        if rivals and rivals.pop():
            with closing(sqlite3.connect(world.bot.database.path)) as rival, rival:
                rival.execute("UPDATE game_table SET version = version + 1")
        return await commit(draft, **more)

    referee.commit = overtaken_twice
    assert "played B2" in (await duel[0].press("B2")).text
    assert (rivals, (await world.loaded()).state.step) == ([], 1)
