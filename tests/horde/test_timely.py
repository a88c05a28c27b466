"""The board shows what cannot wait while it can still be acted on, and no longer."""

import pytest

from cogs.horde.presenter import HordePresenter
from tests.horde.table import GAME, Table
from tests.horde.test_commands import start
from tests.horde.test_headlines import news, texts

PRESENTER = HordePresenter()


def screen(table):
    return PRESENTER.board(GAME.view(table.state, 0), "")


def panel(table, name):
    return PRESENTER.panel(GAME.view(table.state, 0), name)


def labels(shown):
    return [button.label for row in shown.rows if isinstance(row, list) for button in row]


@pytest.mark.parametrize("move", ["fight", "fog", "disarm carrion-wurm*2", "exile all"])
def test_an_attackers_offer_lapses_once_it_can_deal_no_damage(move):
    table = Table(field="carrion-wurm*2").charge()
    assert (table.tasks, table.do(move).tasks) == ({"carrion-wurm": 2}, {})


def test_flanking_lapses_with_the_combat_and_an_annihilators_sacrifice_does_not():
    table = Table(field="skulking-knight Crusher|8/8,_annihilator_2").charge()
    assert table.do("block 1/4 skulking-knight", "fight").tasks == {"crusher": 2}


def test_the_timely_button_wins_and_more_has_every_other():
    others = "grave-betrayal wight-of-precinct-six vulturous-zombie"
    table = Table("syphon-mind", f"carrion-wurm {others}").do("end", "resolve", "hit 1")
    assert "We pay to stop Carrion Wurm" in labels(screen(table))
    assert ("**Carrion Wurm:**" in screen(table).text, "**More…** has" in screen(table).text) == (True, True)
    more = panel(table, "more")
    offered = {*labels(more), *(choice.label for choice in more.rows[-1].choices)}
    assert {"It takes a creature of ours…", "Counters on Vulturous…", "The Horde draws…"} <= offered


def test_a_choice_about_a_spell_is_never_folded_away():
    table = Table("syphon-mind temporal-extortion toxic-nim smallpox", emblems=4).do("end")
    assert "decide now" in screen(table).text


def test_every_spell_of_a_large_reveal_is_named():
    cards = "havoc-festival carrion-wurm temporal-extortion painful-quandary zombie*2 toxic-nim"
    assert texts(Table(cards, emblems=5), "end")[1:] == [
        "The Horde casts Havoc Festival, Painful Quandary, Temporal Extortion.",
        "It also casts Carrion Wurm, Toxic Nim, 2× Zombie.",
    ]


async def test_a_lone_block_on_menace_asks_for_a_second(world):
    (ann,) = await start(world, extra_turns=-5, deck=("deck.txt", b"30 Ogre King 3/3 menace"))
    await ann.press("Resolve")
    assert "second blocker" in (await ann.slash("horde block", cards="a", power=1)).text
    assert "the first does not count" in (await world.board()).text
    shown = (await ann.press("Block")).shown
    assert "Drop the lone block: damage" in shown.labels
    shown = (await ann.press("1", (await ann.press("Second blocker for A…", shown)).shown)).shown
    assert ("**0** damage" in shown.text, "Menace" in shown.text) == (True, False)


def test_a_block_that_failed_is_never_left_out_of_the_news():
    failed = news(Table(field="Ogre|3/3,_menace").charge().do("block 1 a"), "fight")[0]
    assert (failed.text, failed.done_to) == ("⚠️ Menace: the lone block on Ogre did not count.", (0,))


@pytest.mark.parametrize(
    ("card", "rule"), [("mikaeus-the-unhallowed", "Legend rule"), ("forsaken-wastes", "World rule")]
)
def test_a_second_of_a_name_goes_by_a_rule_that_is_named(card, rule):
    told = " ".join(texts(Table(f"{card}*2", emblems=2).do("end"), "resolve wait"))
    assert (told.count(rule), "sacrifices" in told) == (1, False)


def test_what_follows_combat_damage_is_foretold():
    table = Table(field="zombie*9 havoc-festival", life=100).do("walker Jace loyalty 1").charge()
    warned, left = screen(table).text, table.board.life - table.board.incoming()
    lost = left - table.do("fight").board.life
    assert ("Jace will die" in warned, table.board.walkers) == (True, ())
    assert f"you will lose **{lost}** life to Havoc Festival" in warned


def test_cards_gives_each_keyword_once_and_by_magics_name():
    text = panel(Table(field="toxic-nim erebos-god-of-the-dead"), "cards").text.lower()
    assert [text.count(word) for word in ("infect", "legendary", "devotion")] == [1, 1, 1]
