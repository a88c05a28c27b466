"""The news, the tips and the words that a newcomer reads."""

import re
from dataclasses import replace

import pytest

from bot.controls import Menu
from bot.testing.playouts import playout, sample
from bot.testing.routes import screens
from bot.text import fill
from cogs.hougan import wording
from cogs.hougan.presenter import HouganPresenter
from games import State
from games.hougan import events
from games.hougan.options import HouganOptions
from tests.hougan.scenes import GAME, LOW, ONE, TWO, at, order, pictured

JARGON = re.compile(r"★|Uber|Regular|\bunits?\b|[Ss]pawn|phase|starting zone|control point")


def visible(text):
    return fill(text, lambda seat: f"🟦{seat + 1} Annabelle").replace("**", "")


def news(position, happened):
    return wording.headlines(GAME.view(State(position, len(position.players), ""), None), happened)


@pytest.fixture(scope="module", params=[(1, "normal"), (4, "hard")])
def mission(request):
    seats, difficulty = request.param
    return list(playout("hougan", 2, seats=seats, options={"difficulty": difficulty}, level="easy"))


def test_headlines_are_short_and_seldom_more_than_six(mission):
    unread, counts = {seat: [] for seat in range(mission[0][0].seats)}, []
    for state, happened in mission:
        for each in unread.values():
            each.extend(happened)
        lines = wording.headlines(GAME.view(state, None), unread[state.position.seat])
        assert all(0 < len(visible(line.text)) <= 72 and "\n" not in line.text for line in lines)
        assert sum(not line.minor for line in lines) <= 7
        counts.append(len(lines))
        unread[state.position.seat] = []
    assert min(counts) > 0
    assert sum(count > 6 for count in counts) < len(counts) / 20


def test_no_screen_or_event_uses_the_rulebooks_words(mission):
    presenter = HouganPresenter()
    texts = [presenter.rules, *(wording.word(event) for _state, happened in mission for event in happened)]
    for state, _events in sample(mission, 20)[:-1]:
        for _path, screen in screens(presenter, state, state.position.seat):
            assert all(tip.code.startswith("hougan.") and len(tip.text) <= 90 for tip in screen.tips)
            texts += [screen.text, *(tip.text for tip in screen.tips)]
            for row in screen.rows:
                if isinstance(row, Menu):
                    texts += [f"{choice.label} {choice.description}" for choice in row.choices]
                else:
                    texts += [button.label for button in row]
    assert [text for text in texts if JARGON.search(text)] == []


def test_the_briefing_says_that_every_lair_must_be_cleared():
    state, happened = GAME.begin(3, "three lairs")
    assert re.search(r"clear every lair: \w\d, \w\d and \w\d", news(state.position, happened)[1].text)
    assert "clear every one" in wording.word(happened[0])
    assert " or " not in wording.word(happened[0])


def test_a_partners_turn_is_one_line_and_a_bite_is_told_to_its_victim():
    position, happened = pictured("aaa . 1+0 . AA 3+0 Z", seats=2), []
    for move, *dice in [("move a1 b1",), ("fire b1 c1", ONE, ONE, ONE, LOW), ("end", LOW, ONE, *[LOW] * 4)]:
        position, turn = order(position, move, *dice)
        happened += turn.events
    partner, bite = news(position, happened)[:2]
    assert partner.text == "<seat:0>: killed 1 zombie, moved to B1."
    assert (bite.text, bite.done_to) == ("🩸 Attack on E1: <seat:1> lost 1 soldier.", [1])


def test_a_squad_that_is_wiped_out_and_a_flag_that_is_lost_come_first_for_their_owner():
    position = pictured("a 1+0 * . . . aa . Z").with_player(0, points=(at("c1"),))
    position, turn = order(position, "end", LOW, TWO, LOW)
    assert [line.text for line in news(position, turn.events) if line.done_to] == [
        "🩸 Zombies wiped out <seat:0>'s squad at A1."
    ]
    lost = news(position, [events.Stirred(""), events.Overran("Placec1", 0)])[0]
    assert (lost.text, lost.done_to) == ("🚩 Zombies took <seat:0>'s flag at C1.", [0])


def test_a_partner_who_did_nothing_is_still_mentioned():
    position = pictured("a . A . Z", seats=2)
    assert news(position, [events.Drew(1, ()), events.Stirred("")])[0].text == "<seat:1> passed."


def test_a_winning_team_is_told_each_players_points_and_victims():
    position, turn = order(pictured("A a Z", seats=2), "move b1 c1")
    view = replace(GAME.view(State(position, 2, ""), None), outcome=turn.outcome)
    verdict, lines = HouganPresenter().verdict(view, turn.outcome), wording.headlines(view, turn.events)
    for seat, (victim,) in enumerate(turn.outcome.victims):
        assert f"<seat:{seat}>: 0 kills, **{victim.movement} point" in verdict
        assert f"<seat:{seat}> takes: {victim.name}." in [line.text for line in lines]


def test_a_lobbys_rules_follow_its_options():
    text = wording.rules_for(HouganOptions(difficulty="hard"))
    assert "a lair for each player, and 1 more" in text
    assert "3, 4, 4 or 1 cards" in text
    assert "rise again" not in text
