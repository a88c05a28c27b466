"""Presets and a match's options, and looking at past tournaments."""

import re
from dataclasses import replace

import discord

from cogs.tournaments import presets
from games.brackets import Format, next_round
from games.tiebreaks import Pairing
from storage import tournaments
from storage.tournaments import DecidedBy, Entrant, Fixture, Stage, Tournament
from tests.support.cups import called, notice, stored


async def past_knockout(world, channel, size):
    """The better seed won every match."""
    history = []
    while pairs := next_round(Format.KNOCKOUT, size, history, ()):
        number = history[-1].round + 1 if history else 1
        history += [Pairing(number, *pair, min(pair)) for pair in pairs]
    entrants = [Entrant(1000 + n, f"{'_' * 28}P{n}x", f"user{n}", came=True) for n in range(size)]
    fixtures = [Fixture(*each[:3], DecidedBy.PLAYED, each.winner) for each in history]
    empty = Tournament(
        guild_id=world.guild.id,
        channel_id=channel.id,
        host_id=world.mod.id,
        by_host=True,
        name="Winter Cup",
        format=Format.KNOCKOUT,
        options={"games": [], "count": 3},
        round_minutes=15,
        stage=Stage.FINISHED,
        seed="past",
    )
    async with world.bot.database.transaction() as connection:
        empty = await tournaments.add(connection, empty)
        await tournaments.save(connection, empty, replace(empty, entrants=entrants, fixtures=fixtures))


async def pages(person, answer):
    shown = [answer.shown]
    while "Next" in shown[-1].labels:
        shown.append((await person.press("Next", shown[-1])).shown)
    return shown


async def test_a_past_knockout_of_64_shows_every_player_from_any_channel(world):
    await past_knockout(world, world.guild.create_text_channel("old"), 64)
    listed = await world.ann.slash("tournament list")
    assert "Knockout · 64 players · Finished" in listed.text
    assert "is the champion" in (await world.ann.pick("Winter", on=listed.shown)).text
    podium = await world.ann.slash("tournament show", name="winter")
    assert podium.private
    everybody = {str(number) for number in range(64)}
    bracket = await pages(world.ann, await world.ann.press("Bracket", podium.shown))
    assert (len(bracket), set(re.findall(r"P(\d+)x", str([each.alt for each in bracket])))) == (9, everybody)
    table = await pages(world.ann, await world.ann.press("Standings", podium.shown))
    assert set(re.findall(r"P(\d+)x", "".join(each.text for each in table))) == everybody
    answer = await world.ann.press("Results", podium.shown)
    for number in range(5, 0, -1):
        answer = await world.ann.press(f"Round {number}", answer.shown)
    first_round = await pages(world.ann, answer)
    assert set(re.findall(r"P(\d+)x", "".join(each.text for each in first_round))) == everybody


async def test_a_tournament_is_hidden_from_other_servers_and_from_those_who_cannot_see_its_channel(world):
    await past_knockout(world, staff := world.guild.create_text_channel("staff"), 2)
    assert (
        "No tournament" in (await (await world.elsewhere(world.ann)).slash("tournament show", name="#1")).text
    )
    channel = world.bot.get_channel(staff.id)
    await channel.set_permissions(
        channel.guild.default_role, overwrite=discord.PermissionOverwrite(view_channel=False)
    )
    await world.env.settle()
    assert "no tournament yet" in (await world.ann.slash("tournament list")).text


async def test_options_override_a_preset_show_in_the_sign_up_and_reach_the_match(world):
    sign_up = await world.mod.slash("tournament create", preset="even", twice=False, track=7, interval=2)
    for words in ("2 minigames", "20 minutes", "a path of 7", "worth 4", "2 minutes pass"):
        assert words in sign_up.text
    assert sign_up.text.count("twice") == sign_up.text.count("At Deathrows or Zombie-brains, you play twice")
    for person in (world.ann, world.ben):
        await person.press("Join", notice(world))
    await world.mod.press("Start", notice(world))
    ((thread, _),) = await called(world)
    options = (await world.loaded(thread)).options
    assert (options.count, options.track, options.equal_victims, options.twice) == (2, 7, True, False)


async def test_options_that_no_match_could_have_are_refused_at_once(world):
    for options, words in [
        ({"track": 8}, "odd number"),
        ({"preset": "slow"}, "`quick`"),
        ({"format": "arena", "twice": True}, "leave out `twice`"),
    ]:
        assert words in (await world.mod.slash("tournament create", **options)).text
    assert await stored(world) is None


def test_every_preset_is_suggested_and_makes_a_match():
    for choice in presets.suggest(""):
        assert presets.find(choice.name) is presets.find(choice.value)
        presets.match_options(presets.find(choice.value), [], None, {})


async def test_presets_and_past_tournaments_are_suggested_as_one_types(world):
    await past_knockout(world, world.channel, 2)
    suggested = await world.ann.actor.autocomplete(world.channel, "tournament create", "preset", "qui")
    assert [each["value"] for each in suggested] == ["quick"]
    suggested = await world.ann.actor.autocomplete(world.channel, "tournament show", "name", "win")
    assert [each["value"] for each in suggested] == ["#1"]
