"""`/daily`, through the real bot."""

import json
import re
from functools import partial
from random import Random

import discord
import pytest

from bot.discord.clock import DAY, MINUTE, now
from bot.tables.draft import Draft
from games.transcript import Transcript, verify
from storage import DatabaseError, dailies
from tests.seasons.steps import choose, feats_of


@pytest.fixture(autouse=True)
async def _on_a_hougan_day(world):
    """Its missions are the quicker to find and to play."""
    await world.wait(DAY + 10 * MINUTE)


async def today(world):
    async with world.bot.database.reading() as connection:
        return await dailies.latest(connection, world.guild.id)


async def press(person, label):
    return await person.press(label, (await person.slash("daily")).shown)


async def begin(person):
    """Returns them in their thread."""
    (thread,) = re.findall(r"<#(\d+)>", (await press(person, "Play")).text)
    return person.at(person.world.channel_of(int(thread)))


async def give_up(person):
    await person.press("Resign", (await person.slash("game resign")).shown)
    return await person.board()


async def win(person):
    """By the moves with which the computer won it."""
    world = person.world
    async with world.bot.referee.hold((await world.loaded(person.channel)).table.id) as loaded:
        game, draft, rng = loaded.game, Draft(loaded), Random(f"players {loaded.table.seed}")
        while not draft.state.outcome:
            seat = rng.choice(game.to_move(draft.state))
            draft.play(
                seat, game.choose(game.view(draft.state, seat), game.moves(draft.state, seat), "normal", rng)
            )
        await world.bot.referee.commit(draft)
    await world.bot.boards.refresh(loaded.table.id)
    return await person.board()


async def streak_of(person):
    return int(next(iter(re.findall(r"Your streak is (\d+)", (await person.slash("daily")).text)), 0))


async def test_everybody_has_the_same_mission_in_a_private_thread_and_is_ranked(world):
    ann, ben, cat = [await begin(person) for person in (world.ann, world.ben, world.cat)]
    assert (await world.loaded(ann.channel)).state == (await world.loaded(ben.channel)).state
    assert world.bot.get_channel(ann.channel.id).is_private()
    assert "twist, Shock Troops:**" in (await ann.board()).text
    assert "twist, Shock Troops:**" in (await ann.press("Rules")).text
    assert "number 1 of 1" in (await give_up(ann)).text
    ended = await win(ben)
    assert "number 1 of 2" in ended.text
    assert "Mission score" in ended.text
    ranking = (await ben.press("Ranking", ended)).text
    assert re.search(
        rf"`1.` \*\*Ben\*\* 🏆 {(await today(world)).par} turns.*◀\n`2.` \*\*Ann\*\* 💀 0%", ranking
    )
    assert "1 person is playing it" in ranking
    assert "no season here yet" in (await world.ben.slash("leaderboard")).text
    await world.wait(DAY - 20 * MINUTE)
    await world.play(cat.channel, moves=1)
    await world.wait(20 * MINUTE)
    assert "not ranked" in (await give_up(cat)).text
    assert "Top of the Day" in await feats_of(world.ben)
    assert "**Cat**" not in (await press(world.cat, "Day before")).text


async def test_another_server_has_other_dice(world):
    abroad = await world.elsewhere(world.ann)
    await world.ann.slash("daily")
    await abroad.slash("daily")
    async with world.bot.database.reading() as connection:
        one, other = [await dailies.get(connection, number) for number in (1, 2)]
    assert (one.twist, one.day) == (other.twist, other.day)
    assert one.seed != other.seed


@pytest.mark.parametrize("way_out", ["resign", "end", "delete"])
async def test_there_is_one_try(world, way_out):
    card = (await world.ann.slash("daily")).shown
    ann = await begin(world.ann)
    assert f"<#{ann.channel.id}>" in (await world.ann.press("Play", card)).text
    if way_out == "delete":
        await world.ann.delete_data()
    else:
        asked = await ann.slash(f"game {way_out}")
        assert "the day's one try" in asked.text
        await ann.press(asked.shown.labels[0], asked.shown)
    await world.restart()
    for label in ("Play", "Play in a DM"):
        assert "You have had today's try" in (await world.ann.press(label, card)).text
    assert len(world.channel.threads) == 1
    assert "Play" not in (await world.ann.slash("daily")).shown.labels


async def test_there_is_no_hint_and_no_undo(world):
    ann = await begin(world.ann)
    assert "Hint" not in (await ann.board()).labels
    await world.play(ann.channel, moves=1)
    assert "cannot be taken back in the daily mission" in (await ann.slash("game undo")).text


async def test_nothing_reveals_the_seed_before_the_day_closes(world):
    world.bot.referee.new_seed = (f"secret-{number}" for number in range(1000)).__next__
    ann = await begin(world.ann)
    await ann.slash("game verify")
    ended = await win(ann)
    assert "the replay opens" in (await ann.press("Replay", ended)).text
    assert "the replay opens" in (await ann.slash("game replay")).text
    assert "transcript opens" in (await ann.slash("game verify")).text
    for command in ("game log", "game show", "games", "profile", "daily"):
        await ann.slash(command)
    await ann.press("Share")
    mine = (await ann.press("Download mine", (await ann.slash("privacy")).shown)).shown.file()
    assert json.loads(mine)["daily_try"][0]["won"]
    shown = [each for place in (world.channel, ann.channel) for each in world.messages(place)]
    files = b"".join(each.file(n) for each in shown for n in range(len(each.attachments)))
    assert b"secret-" not in files + str([request.json for request in world.env.http_requests]).encode()
    await world.wait((await today(world)).closes_at - now())
    written = Transcript.model_validate_json((await ann.slash("game verify")).shown.file())
    assert written.seed.startswith("secret-")
    assert verify(written)
    assert (await ann.slash("game replay")).shown.alt


async def test_the_line_is_shared_once_in_the_channel_and_keeps_a_name_as_text(world):
    eve = await begin(world.person("@everyone *Eve*"))
    ended = await win(eve)
    await eve.press("Share", ended)
    assert "shared it already" in (await eve.press("Share", ended)).text
    (line,) = [each for each in world.messages() if not each.private and "🧟" in each.text]
    assert re.fullmatch(
        r"🧟 \*\*@\u200beveryone \\\*Eve\\\*\*\* · Daily 2 Jan, Shock Troops · 🏆 .* · 🔥 1", line.text
    )
    assert "Play" in (await world.cat.press("Try it", line)).shown.labels


async def test_a_try_goes_to_a_dm_by_the_button_or_by_the_command(world):
    in_dm = await world.dm_of(world.ann)
    assert "Use `/daily` there" in (await in_dm.slash("daily")).text
    await press(world.ann, "Play in a DM")
    await world.play(in_dm.channel, moves=1)
    ben = await begin(world.ben)
    before = (await world.play(ben.channel, moves=2)).state
    bens_dm = await world.dm_of(world.ben)
    await bens_dm.slash("daily")
    assert (await world.loaded(bens_dm.channel)).state == before
    assert not [each for each in world.messages(ben.channel) if each.alt]
    ended = await give_up(bens_dm)
    assert "**Ben**" in (await bens_dm.press("Ranking", ended)).text
    await bens_dm.press("Share", ended)
    assert "🧟 **Ben**" in world.messages()[-1].text


async def test_closed_dms_cost_no_try(world):
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    assert "will not let me send you a DM" in (await press(world.ann, "Play in a DM")).text
    assert (await world.loaded((await begin(world.ann)).channel)).table.live


async def test_without_threads_it_is_played_in_the_channel(world):
    overwrites = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    nook = world.guild.create_text_channel("nook", overwrites=overwrites)
    await world.env.settle()
    await press(world.ann.at(nook), "Play")
    assert (await world.loaded(nook)).table.people == [world.ann.id]
    assert "Press **Play in a DM**" in (await press(world.ben.at(nook), "Play")).text
    assert "Play" in (await world.ben.slash("daily")).shown.labels


async def test_a_streak_outlasts_an_outage_but_not_a_missed_day(world):
    await begin(world.ann)
    await world.wait(DAY)
    await begin(world.ann)
    await world.wait(DAY + 18 * 3600)
    await world.restart(down_for=7 * 3600)  # over the evening of a day that she has not played
    assert await streak_of(world.ann) == 2
    await begin(world.ann)
    assert await streak_of(world.ann) == 3
    await world.wait(DAY)
    await world.restart(down_for=60)
    await world.wait(DAY)
    assert await streak_of(world.ann) == 0
    assert "Daily streak 3" in (await world.ann.slash("profile")).shown.alt


async def test_each_day_is_posted_once_with_yesterdays_best(world):
    def posted():
        return [each for each in world.messages() if not each.private and "The daily mission," in each.text]

    await choose(world.mod, "daily_channel_id", world.channel)
    await choose(world.mod, "daily_channel_id", world.channel)
    (thread,) = re.findall(r"<#(\d+)>", (await world.ann.press("Play", posted()[0])).text)
    await win(world.ann.at(world.channel_of(int(thread))))
    await world.wait(DAY)
    assert "has closed" in (await world.ben.press("Play", posted()[0])).text
    await world.restart(down_for=3 * DAY)
    _first, second, late = posted()
    assert re.search(r"Yesterday's best\*\*, at Shock Troops\n`1.` \*\*Ann", second.text)
    assert "6 Jan" in late.text
    assert "Yesterday" not in late.text
    await choose(world.mod, "daily_channel_id")
    await world.wait(DAY)
    assert len(posted()) == 3


async def test_an_abandoned_try_frees_the_dm_for_the_next_days(world):
    in_dm = await world.dm_of(world.ann)
    await press(world.ann, "Play in a DM")
    await world.wait(DAY)
    assert "closed with this mission unfinished" in (await in_dm.board()).text
    await press(world.ann, "Play in a DM")
    assert (await world.loaded(in_dm.channel)).table.game == "survival"


async def test_a_crash_as_a_try_begins_costs_nothing(world, monkeypatch):
    in_dm = await world.dm_of(world.ann)
    with monkeypatch.context() as patched:
        patched.setattr(world.bot.referee, "start", partial(_fail, DatabaseError("The disk is full.")))
        assert "cannot save" in (await press(world.ann, "Play in a DM")).text
    await press(world.ann, "Play in a DM")
    assert (await world.loaded(in_dm.channel)).table.seed == (await today(world)).seed


async def _fail(error, *_arguments, **_options):
    raise error
