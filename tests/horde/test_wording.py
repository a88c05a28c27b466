"""What the board and the news say is true, and is said once."""

import pytest

from cogs.horde.presenter import HordePresenter
from cogs.horde.wording.news import word
from cogs.horde.wording.tasks import task_text
from cogs.horde.wording.terms import card_text
from games import RESIGN
from games.facts import said
from games.horde.board import Task
from games.horde.cards import CARDS
from games.horde.deck_verdict import verdict
from games.horde.decklist import Unreadable
from games.horde.decks import check_deck
from games.horde.events import Attacked, Healed
from rendering import render
from tests.horde.table import GAME, Table
from tests.horde.test_commands import SNAKES, start
from tests.support.pseudo import every_message_reworded, leaks
from tests.support.untranslated import untranslated


def prompt(table):
    return HordePresenter().board(GAME.view(table.state, None), "").text


def news(table):
    return "\n".join(word(event) for event in table.events if event.seen_by is None)


@pytest.mark.parametrize(("before", "after"), [([], []), (["fight"], ["undo"])])
def test_a_survivor_who_leaves_under_attack_is_marked_and_anybody_may_block(before, after):
    table = Table(field="zombie*30", seats=2).charge()
    damage = table.board.threats()[1]
    text = prompt(table.do(*before).do(RESIGN, seat=1).do(*after))
    blocks = HordePresenter().panel(GAME.view(table.state, 0), "attackers").text
    assert f"<seat:1> (gone): **{damage}**" in blocks
    assert "<seat:0>: " in blocks
    assert "somebody who has gone still costs you life" in text
    assert "Anybody may block any attacker" in text
    assert "on survivor 2 (gone)" in render(GAME.view(table.state, None)).alt
    assert table.do("block 1 zombie*29").board.incoming() == 2


def test_a_block_or_a_removal_says_whose_attacker_it_took_and_whether_it_was_blocked():
    table = Table(field="zombie", seats=3).charge()
    whose = f"It was attacking <seat:{table.board.attackers[0].defender}>."
    assert news(table.do("block 1 zombie")) == f"<seat:0> blocked Zombie with power 1. {whose}"
    assert news(table.do("block 2 zombie")).endswith(f"{whose} This joins an earlier block.")
    assert news(table.do("exile zombie")) == f"<seat:0> exiled Zombie. {whose} It was already blocked."


def test_a_report_of_several_attackers_counts_them_by_defender():
    table = Table(field="zombie*12").do("walker Jace").charge()
    mine, jaces = (damage // 2 for damage in table.board.threats().values())
    assert news(table.do("tap zombie*12")).endswith(f"{mine} attacking <seat:0> and {jaces} attacking Jace.")


def test_a_lone_survivor_is_not_told_whom_it_attacked():
    assert news(Table(field="zombie").charge().do("exile zombie")) == "<seat:0> exiled Zombie."


def test_a_winning_wipe_lists_the_dead_once():
    table = Table(field="zombie*3 zombie-giant ghoulraiser severed-legion", under=0).do("destroy all")
    assert f"{news(table)}\n{prompt(table)}".count("Severed Legion") == 1
    assert "destroyed 6 of the Horde’s cards" in news(table)


@pytest.mark.parametrize("move", ["fog", "exile all"])
def test_no_blocks_are_asked_for_where_they_would_change_nothing(move):
    table = Table(field="zombie").charge()
    assert "Any blocks?" in prompt(table)
    assert "Any blocks?" not in prompt(table.do(move))


@pytest.mark.parametrize(
    ("event", "ending"),
    [
        (Attacked(1), "attacks with 1 creature."),
        (Attacked(6), "attacks with 6 creatures."),
        (Healed(0), "gains nothing, as its graveyard is empty."),
        (Healed(2), "Life gain: the Horde shuffles 2 graveyard cards into its library."),
    ],
)
def test_a_number_says_what_it_counts(event, ending):
    assert word(event).endswith(ending)


def test_every_cards_text_and_task_is_from_the_catalogue_but_not_its_name():
    tasks = [Task(key, 2) for key, card in CARDS.items() if card.task]
    with every_message_reworded():
        texts = [
            *map(card_text, CARDS),
            *(task_text(t, "", late=late) for t in tasks for late in (False, True)),
        ]
    assert not leaks(" ".join(texts[: len(CARDS)]))
    assert {"Noxious", "Ghoul"} <= leaks(" ".join(texts)) <= untranslated("horde")


def test_a_decks_verdict_is_from_the_catalogue_but_not_what_it_quotes():
    check = check_deck(b"1 Moat\n2 Wrath of God\n4 Insel\n1 Kismett\nVault 76\n# mine\nMaybeboard\n1 Island")
    with every_message_reworded():
        text = " ".join(verdict(check))
    assert leaks(text) == {"Moat", "Wrath", "God", "Insel", "Kismett", "Kismet", "Vault", "mine"}


@pytest.mark.parametrize("data", [b"", b"???", b"%PDF", b'{"a": 1}', b"<html>", b"qty,set\n1,a"])
def test_why_a_list_is_unreadable_is_from_the_catalogue(data):
    with pytest.raises(Unreadable) as refused:
        check_deck(data)
    with every_message_reworded():
        assert not leaks(said(refused.value))


async def test_the_panel_of_blocks_closes_when_combat_is_over(world):
    ann, _ben = await start(world, 2, extra_turns=-5, deck=SNAKES)
    await ann.press("Resolve")
    await ann.press("We are all done: damage", (await ann.press("Block")).shown)
    assert [shown.text for shown in world.messages() if shown.private] == []
    assert "The attack costs you **5** life" in (await world.board()).text


def test_only_creatures_die():
    table = Table(field="zombie bad-moon").do("destroy all enchantments")
    assert news(table).splitlines()[1:] == ["🪦 Zombie died. 💥 Bad Moon was destroyed."]


@pytest.mark.parametrize(
    "verb", ["destroy", "bury", "bounce", "damage 3", "shrink 3", "move battlefield top"]
)
def test_an_unearthed_creature_is_exiled_and_does_not_die(verb):
    table = Table(graveyard="viscera-dragger").cast().do(f"{verb} viscera-dragger")
    assert news(table).splitlines()[1:] == ["The unearthed Viscera Dragger is exiled."]
    assert table.board.exile == ("viscera-dragger",)
