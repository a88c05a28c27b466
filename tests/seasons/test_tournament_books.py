"""A match has one result and one award, and victims won at the table are always kept."""

import re
from datetime import UTC, datetime

import pytest

from cogs.tournaments import progress
from games.transcript import Transcript, verify
from storage.tournaments import DecidedBy
from tests.seasons.steps import record_of
from tests.support.cups import called, notice, open_tournament, ready, settle, stored


async def mid_match(world, **options):
    """Four play matches of three minigames. In one, a minigame has been won. Returns its thread and pair."""
    four = [world.ann, world.ben, world.cat, world.person("Dan")]
    await open_tournament(world, four, games="teeth fourrow dawn", count=3, **options)
    thread, pair = (await called(world))[0]
    await ready(*pair)
    while not (match := (await world.loaded(thread)).state.position).winners:
        await world.play(thread, moves=1, level="easy")
    leader = match.winners[0]
    return thread, pair[leader], pair[1 - leader], match.hands[leader][0].name


async def drop(person):
    return await person.press("Drop out", (await person.slash("tournament drop")).shown)


async def awards(ledger, person):
    return [
        row["victims"].split(", ")
        for row in await ledger()
        if row["user"] == f"<@{person.id}>" and row["victims"]
    ]


async def test_deleting_ones_data_in_mid_match_pays_the_opponent_once(world, ledger):
    _, leader, trailer, won = await mid_match(world)
    await trailer.delete_data()
    (award,) = await awards(ledger, leader)
    assert (award[0], len(award)) == (won, 3)


async def test_a_loser_who_drops_cannot_lower_the_winners_score(world, ledger):
    thread, leader, trailer, won = await mid_match(world)
    await drop(trailer)
    (award,) = await awards(ledger, leader)
    assert (award[0], len(award)) == (won, 3)
    assert "is out of the tournament" in (await world.board(thread)).text


async def test_a_leader_who_drops_keeps_their_victim(world, ledger):
    _, leader, trailer, won = await mid_match(world)
    await drop(leader)
    assert await awards(ledger, leader) == [[won]]
    assert [len(award) for award in await awards(ledger, trailer)] == [2]


@pytest.mark.parametrize(("result", "drawn"), [("win", [1]), ("draw", []), ("both lose", []), ("cancel", [])])
async def test_settling_or_cancelling_keeps_the_victims_won(world, ledger, result, drawn):
    thread, leader, trailer, won = await mid_match(world)
    if result == "cancel":
        await world.mod.press("Cancel the tournament", (await world.mod.slash("tournament cancel")).shown)
    else:
        await settle(world.mod, trailer, result=result)
    assert await awards(ledger, leader) == [[won]]
    assert [len(award) for award in await awards(ledger, trailer)] == drawn
    assert f"takes the {won}" in (await world.board(thread)).text
    assert verify(Transcript.model_validate_json((await leader.slash("game verify")).shown.file()))


async def test_dropping_after_ones_last_match_costs_nothing(world):
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod])
    for thread, _ in await called(world):
        await world.play(thread, level="easy")
    (top, pair), (bottom, _) = await called(world)
    asked = {person.id: (await person.slash("tournament drop")).shown for person in pair}
    assert all("give up any place on the podium" in shown.text for shown in asked.values())
    leader = pair[(await world.play(top, level="easy")).state.outcome.winners[0]]
    assert "you keep your place" in (await leader.slash("tournament drop")).text
    assert "you keep your place" in (await leader.press("Drop out", asked[leader.id])).text
    await world.play(bottom, level="easy")
    assert f"<@{leader.id}> is the champion" in notice(world).text


@pytest.mark.parametrize(
    ("begun", "minutes", "words", "seconds"),
    [
        (False, 15, "Press **Ready**", 300),
        (True, 6, "The round ends", 360),
        (True, 15, "Your time runs out", 600),
    ],
)
async def test_the_reminder_gives_the_deadline_that_comes_first(world, begun, minutes, words, seconds):
    await open_tournament(world, [world.ann, world.ben], minutes=minutes)
    ((thread, pair),) = await called(world)
    start = round(world.env.now().timestamp())
    await ready(*pair[: 1 + begun])
    await world.wait(181)
    assert f"{words} <t:{start + seconds}:R>" in world.messages(thread)[-1].text


async def test_settling_names_the_match_asks_first_and_works_once(world):
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod], format="knockout")
    await settle(world.mod, world.ben)
    first, second = [(await world.mod.slash("tournament settle", player=world.ann)).shown for _ in range(2)]
    assert "Round 1: **Ann** beats **Mod**" in first.text
    assert (await stored(world)).round == 1
    await world.mod.press("Settle the match", first)
    assert "over already" in (await world.mod.press("Settle the match", second)).text
    assert [fixture.how for fixture in (await stored(world)).fixtures] == [
        DecidedBy.SETTLED,
        DecidedBy.SETTLED,
        DecidedBy.OPEN,
    ]


@pytest.mark.parametrize("style", ["swiss", "knockout", "round robin"])
@pytest.mark.parametrize("place", range(3))
async def test_somebody_who_never_came_gets_no_points_and_no_medal(world, ledger, style, place):
    people = [world.ann, world.ben]
    people.insert(place, absent := world.person("Absent"))
    await open_tournament(world, people, format=style)
    while (await stored(world)).live:
        for thread, pair in await called(world):
            await ready(*(present := [each for each in pair if each.id != absent.id]))
            await (world.play(thread, level="easy") if len(present) == 2 else world.wait(300))
    assert "is the champion" in notice(world).text
    assert not re.search(r"[🥇🥈🥉] \*\*Absent", notice(world).text)
    assert await awards(ledger, absent) == []


async def test_a_byes_prize_waits_until_its_winner_comes(world, ledger):
    await open_tournament(world, [world.ann, world.ben, world.cat], format="knockout")
    assert "**Ann** has a bye.\n" in notice(world).text
    assert [user.id for user in notice(world).handle.message.mentions] == [world.ann.id]
    assert "You take the" in (await world.ann.press("I'm here", notice(world))).text
    assert "**Ann** has a bye, and takes the" in notice(world).text
    assert "I'm here" not in notice(world).labels
    await world.play((await called(world))[0][0], level="easy")
    await world.play((await called(world))[0][0], level="easy")
    assert sum("a bye" in row["reason"] for row in await ledger()) == 1


@pytest.mark.parametrize("answers", [True, False])
async def test_a_winner_who_never_had_a_roll_call_gets_one_before_the_podium(world, answers):
    await open_tournament(world, [world.ann, world.ben])
    await drop(world.ann)
    assert [user.id for user in notice(world).handle.message.mentions] == [world.ben.id]
    await world.wait(299)
    await (world.ben.press("I'm here", notice(world)) if answers else world.wait(1))
    assert (f"<@{world.ben.id}> is the champion" if answers else "no champion") in notice(world).text


async def test_a_forfeited_board_names_the_winner_the_prize_and_the_next_step(world):
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod])
    (thread, (present, late)), (other, pair) = await called(world)
    await ready(present, *pair)
    await world.wait(300)
    board = (await world.board(thread)).text
    assert re.search(
        rf"\*\*Ann\*\* wins by forfeit. The prize is the \w+: \d points.*<#{world.channel.id}>",
        board,
        re.DOTALL,
    )
    told = world.messages(thread)[-1]
    assert ([user.id for user in told.handle.message.mentions], "you are out" in told.text) == (
        [late.id],
        True,
    )
    assert "call you for your next match" in (await late.press("I'm here", told)).text
    await world.play(other, level="easy")
    assert late.id in [person.id for _, pair in await called(world) for person in pair]


async def test_the_result_that_closes_a_round_is_shown(world):
    await open_tournament(world, [world.ann, world.ben, world.cat, world.mod], format="knockout")
    for winner in (world.ann, world.ben):
        await settle(world.mod, winner)
    assert "**Ben** beat **Cat**" in notice(world).text
    await settle(world.mod, world.ben)
    assert "**Ben** beat **Ann**" in notice(world).text
    final = await world.cat.press("Results", notice(world))
    assert "**Ann** beat **Mod**" in (await world.cat.press("Round 1", final.shown)).text


async def test_a_sign_up_whose_creator_has_deleted_their_data_can_be_started_by_an_entrant(world):
    sign_up = (await world.cat.slash("tournament create", start="now")).shown
    assert f"at least two have joined and <@{world.cat.id}> presses" in sign_up.text
    for person in (world.ann, world.ben):
        await person.press("Join", sign_up)
    await world.cat.delete_data()
    assert "one of them presses **Start**" in notice(world).text
    assert "Only a host" in (await world.ann.slash("tournament cancel")).text
    await world.ann.press("Start", sign_up)
    assert await called(world)


async def test_two_entrants_of_one_name_are_told_apart(world):
    await open_tournament(world, [world.ann, world.person("Ann")])
    assert "**Ann (user0)** vs **Ann (user4)**" in notice(world).text


async def test_a_server_with_an_offset_for_its_zone_starts_tournaments_and_months_by_it(world):
    await world.mod.slash("settings", timezone="GMT+2")
    at_eight = datetime(2026, 1, 1, 18, tzinfo=UTC).timestamp()
    assert f"<t:{at_eight:.0f}:F>" in (await world.mod.slash("tournament create", start="8pm")).text
    month_ends = datetime(2026, 1, 31, 22, tzinfo=UTC).timestamp()
    assert f"<t:{month_ends:.0f}:F>" in (await world.mod.slash("season start", monthly=True)).text
    assert f"<t:{month_ends - 60:.0f}:F>" in (await world.mod.slash("season edit", end="31 January")).text


async def test_resigning_during_the_roll_call_gives_an_absentee_nothing(world):
    await open_tournament(world, [world.ann, world.ben])
    ((thread, (ann, _)),) = await called(world)
    await ann.press("Resign", (await ann.slash("game resign")).shown)
    assert "**Ben** wins by forfeit. For the prize" in (await world.board(thread)).text
    await world.wait(300)
    assert "Ben" not in (await world.mod.slash("leaderboard")).text


async def test_a_long_roll_call_cannot_be_cut_short_by_a_claim(world):
    await open_tournament(world, [world.ann, world.ben], minutes=60)
    ((thread, (ann, _)),) = await called(world)
    await ready(ann)
    await world.wait(1199)
    assert (await world.board(thread)).labels == ["What happened?", "Ready", "Rules", "No tips"]


async def test_a_byes_prize_that_is_paid_late_is_named_on_the_board(world):
    await open_tournament(world, [world.ann, world.ben, world.cat], format="knockout")
    await settle(world.mod, world.ben)
    ((thread, (ann, _)),) = await called(world)
    await ready(ann)
    await world.wait(300)
    assert re.search(r"For an earlier round, \S+ \*\*Ann\*\* takes the", (await world.board(thread)).text)


async def test_a_match_that_the_release_decided_and_had_yet_to_close_is_not_paid_again(world, ledger):
    thread, leader, _, _ = await mid_match(world)
    async with world.bot.get_cog("Tournaments").director.editing(1) as edit:
        winner = edit.tournament.entrant_of(leader.id)
        edit.tournament = await progress.walk_over(edit.connection, edit.tournament, 0, winner, settled=True)
    await world.restart()
    assert not (await world.loaded(thread)).table.live
    assert len(await awards(ledger, leader)) == 1


async def test_a_cancelled_match_is_nobodys_win_draw_or_loss(world):
    thread, leader, _, _ = await mid_match(world)
    await world.mod.press("Cancel the tournament", (await world.mod.slash("tournament cancel")).shown)
    assert "No winner" in (await world.board(thread)).text
    assert re.search(r"Zombie Madness: 0–0–0, \d points", await record_of(leader))


async def test_somebody_who_answered_for_a_bye_and_missed_every_match_takes_no_medal(world):
    await open_tournament(world, [world.ann, world.ben, world.cat], format="knockout")
    await world.ann.press("I'm here", notice(world))
    await world.play((await called(world))[0][0], level="easy")
    ((_, (_, finalist)),) = await called(world)
    await ready(finalist)
    await world.wait(300)
    assert set(re.findall(r"[🥇🥈🥉] \*\*(\w+)", notice(world).text)) == {"Ben", "Cat"}
