"""Other Hordes through the real bot: starting, answering, saving, and playing each to its end."""

import json
import tomllib
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from cogs.horde.shelf import MOST_SAVED
from games.horde.custom import card_of
from games.horde.lists import KNUDSON, SHIPPED
from games.transcript import Transcript, verify
from storage import horde_lists, privacy
from storage.horde_lists import SavedHorde
from tests.horde.table import GAME
from tests.horde.test_commands import board_of, start

PUBLISHED = tomllib.loads(Path(__file__).with_name("published.toml").read_text(encoding="utf-8"))
SLIVERS = """\
40 Metallic Sliver token
4 Might Sliver
4 Winged Sliver 1/1 blue, Slivers have flying
4 Two-Headed Sliver
3 Harsh Mercy
2 Hive Idol
"""
ELDRAZI = json.dumps(
    {
        "deckList": [
            {"name": "Eldrazi Scion", "count": 30, "types": "Token Creature", "power": 1, "toughness": 1},
            {"name": "Eldrazi Spawn", "count": 10},
            {"name": "Ulamog's Crusher", "count": 8, "types": ["Creature"]},
            {"name": "All Is Dust", "count": 3, "types": ["Sorcery"]},
            {"name": "Grave Titan", "count": 2},
        ]
    }
)
# The button, and what is typed into its box.
ANSWERS = {
    "metallic-sliver": ("Token…", "1/1"),
    "might-sliver": ("Creature…", "2/2", "green Sliver", "", "Slivers get +2/+2"),
    "two-headed-sliver": ("Creature…", "1 1", "red Sliver", "", "all Slivers have menace"),
    "harsh-mercy": ("Spell",),
    "hive-idol": ("Permanent…", "artifact"),
    "eldrazi-spawn": ("Token…", "0/1"),
    "ulamogs-crusher": ("Creature…", "8/8", "Eldrazi", "annihilator 2, trample"),
}
OGRES = b"20 Ogre King"


def attached(text):
    return "horde.txt", text if isinstance(text, bytes) else text.encode()


def by_word(board):
    return Counter(card_of(key).word for key in board.deck().elements())


async def answer(person, label, *typed):
    asked = await person.press(label)
    return (
        await person.fill(asked, *typed, *[""] * (len(asked.modal["components"]) - len(typed)))
        if typed
        else asked
    )


async def saved(world, person):
    async with world.bot.database.reading() as connection:
        hordes = await horde_lists.within_reach(connection, world.guild.id, person.id)
    return {horde.name: horde.cards for horde in hordes}


@pytest.mark.parametrize(
    ("options", "asks"),
    [
        ({"horde": "knudson"}, False),
        *(
            ({"deck": attached("\n".join(f"{n} {card}" for card, n in cards.items()))}, False)
            for cards in PUBLISHED.values()
        ),
        ({"deck": attached(SLIVERS)}, True),
        ({"deck": attached(ELDRAZI)}, True),
    ],
    ids=["knudson", *PUBLISHED, "slivers", "eldrazi"],
)
async def test_a_list_is_played_to_its_end_across_a_restart_with_each_card_in_one_zone(world, options, asks):
    team, rng, asked = (
        await start(world, 2, extra_turns=-4, extra_life=100, emblems=2, **options),
        Random(1),
        [],
    )
    dealt = by_word(await board_of(world))
    while (loaded := await world.loaded()).table.live:
        state, person = loaded.state, team[loaded.state.step % 2]
        board = state.position.board
        assert by_word(board) == dealt
        if state.step == 8:
            await world.restart()
        if board.questions and not board.decided:
            asked.append(board.questions[0].word)
            assert board.questions[0].name in (await world.board()).text.replace("\\", "")
            await answer(person, *ANSWERS[asked[-1]])
            assert (await world.loaded()).state.step > state.step
        else:
            seat = state.step % 2
            await person.move(GAME.choose(GAME.view(state, seat), GAME.moves(state, seat), "hard", rng))
    assert loaded.state.outcome
    assert (loaded.state.step > 8, bool(asked), len(set(asked))) == (True, asks, len(asked))
    assert verify(Transcript.model_validate_json((await team[0].slash("game verify")).shown.file()))


async def test_the_lobby_says_how_many_cards_play_themselves(world):
    text = (await world.ann.slash("horde start", deck=attached(SLIVERS))).text
    assert "57 cards. 40 are tokens. I play 4 cards automatically. For the 53 that I do not know" in text
    assert "I will ask 5 questions" in text
    await world.ann.pick("Knudson", on=(await world.ann.press("Pick a Horde")).shown)
    assert (
        "**Peter Knudson’s original**, of 100 cards. 60 are tokens. I play all 100 automatically"
        in (await world.board()).text
    )
    await world.ann.press("Start")
    assert (await board_of(world)).deck() == SHIPPED[KNUDSON]


async def test_only_the_host_picks_and_only_until_the_game_starts(world):
    await world.ann.slash("horde start")
    assert "Only the host" in (await world.ben.press("Pick a Horde")).text
    picker = (await world.ann.press("Pick a Horde")).shown
    await world.ann.press("Start")
    assert "started already" in (await world.ann.pick("Knudson", on=picker)).text


async def test_a_list_is_pasted_in_the_lobby_and_what_is_left_out_is_named(world):
    await world.ann.slash("horde start")
    box = await world.ann.press("Paste a list…", (await world.ann.press("Pick a Horde")).shown)
    await world.restart()
    told = await world.ann.fill(box, "20 Zombie\n3 ???\nSideboard\n1 @everyone")
    assert "Line 2: 3 ???" in told.text
    assert "Line 4: 1 @\u200beveryone" in told.text
    assert "your list of 20 cards" in (await world.board()).text


async def test_a_size_that_cannot_be_read_hands_back_what_was_typed(world):
    (ann,) = await start(world, extra_turns=-5, deck=attached(OGRES))
    assert (
        "You wrote: big, red Ogre, trample"
        in (await answer(ann, "Creature…", "big", "red Ogre", "trample")).text
    )


async def test_two_who_answer_at_once_do_not_overwrite_each_other(world):
    ann, ben = await start(world, 2, extra_turns=-5, deck=attached(OGRES))
    box = await ben.press("Creature…")
    await answer(ann, "Creature…", "3/3")
    assert "have been told" in (await ben.fill(box, "9/9", "", "", "", "")).text


async def test_answers_are_kept_with_a_saved_horde_and_an_undo_takes_one_back(world):
    await world.ann.slash("horde save", name="Kings", file=attached(OGRES))
    ann, ben = await start(world, 2, extra_turns=-5, horde="kings")
    await answer(ben, "Spell")
    assert await saved(world, ann) == {"Kings": {"Ogre King|spell": 20}}
    await ben.press("Undo")
    assert await saved(world, ann) == {"Kings": {"Ogre King|": 20}}
    await answer(ben, "Creature…", "3/3")
    panel = (
        await ann.pick(
            "Ogre King", on=(await ann.pick("Describe a card", on=(await ann.press("More…")).shown)).shown
        )
    ).shown
    await ann.fill(await ann.press("Creature…", panel), "4/4", "red Ogre", "", "", "")
    assert await saved(world, ann) == {"Kings": {"Ogre King|creature 4/4 red Ogre": 20}}
    await ann.slash("horde save", name="kings", file=attached("12 Ogre King\n1 Imp King"))
    assert await saved(world, ann) == {"kings": {"Ogre King|creature 4/4 red Ogre": 12, "Imp King|": 1}}


async def test_editing_or_deleting_a_saved_horde_changes_no_game_in_play(world):
    ann = world.ann
    kept = (await ann.fill(await ann.slash("horde save", name="Kings"), "20 Ogre King")).shown
    await ann.press("Play it", kept)
    await ann.press("Start")
    box = await ann.press("Edit…", kept)
    assert "20 Ogre King" in str(box.modal)
    assert (await ann.fill(box, "15 Ogre King 9/9")).shown.file() == b"20 Ogre King\n"
    await ann.slash("horde move", **{"from": "library"}, to="hand", cards="ogre king")
    await world.bot.referee.move((await world.loaded()).table.id, ann.id, None, "card ogre-king 1/1")
    assert await saved(world, ann) == {"Kings": {"Ogre King|creature 9/9 colourless Ogre": 15}}
    shown = (await ann.pick("Kings", on=(await ann.slash("horde lists")).shown)).shown
    await ann.press("Delete it", (await ann.press("Delete", shown)).shown)
    assert await saved(world, ann) == {}
    assert (await board_of(world)).deck() == {"Ogre King|creature 1/1 colourless Ogre": 20}
    assert "has been deleted" in (await ann.press("Play it", kept)).text


async def test_play_again_and_saving_the_channels_horde_keep_the_answers(world):
    (ann,) = await start(world, extra_turns=-5, deck=attached(OGRES))
    await answer(ann, "Creature…", "3/3")
    await ann.press("Resign", (await ann.slash("game resign")).shown)
    await ann.press("Save that one", (await ann.slash("horde save", name="Kings")).shown)
    assert await saved(world, ann) == {"Kings": {"Ogre King|creature 3/3 colourless Ogre": 20}}
    assert "Resolve" in (await ann.press("Play again")).shown.labels


async def test_a_servers_horde_is_saved_by_a_host_and_played_by_anybody_there(world):
    file = attached(OGRES)
    assert "Only a host" in (await world.ann.slash("horde save", name="Ours", file=file, owner="server")).text
    kept = (await world.mod.slash("horde save", name="**Ours**", file=file, owner="server")).shown
    shown = (await world.ann.pick("Ours", on=(await world.ann.slash("horde lists")).shown)).shown
    assert (shown.labels, "20× Ogre King" in shown.text) == (["Play it", "Back"], True)
    assert kept.labels == ["Play it", "Edit…", "Delete"]
    await world.ben.slash("horde start")
    await world.ben.pick("Ours", on=(await world.ben.press("Pick a Horde")).shown)
    assert r"**\*\*Ours\*\***, of 20 cards" in (await world.board()).text
    abroad = await world.elsewhere(world.mod)
    assert "no Horde called" in (await abroad.slash("horde start", horde="ours")).text


async def test_a_persons_horde_is_theirs_alone_and_goes_wherever_they_do(world):
    await world.ann.slash("horde save", name="Kings", file=attached(OGRES))
    await world.mod.slash("horde save", name="Kings", file=attached("30 Zombie"), owner="server")
    offered = await world.ann.actor.autocomplete(world.channel, "horde start", "horde", "kin")
    assert [choice["value"] for choice in offered] == ["Kings (yours)", "Kings (this server’s)"]
    assert "could be" in (await world.ann.slash("horde start", horde="Kings")).text
    assert "of 30 cards" in (await world.ben.slash("horde start", horde="Kings")).text
    ann = await world.dm_of(world.ann)
    assert "Library 20" in (await ann.slash("horde start", horde="Kings")).shown.alt
    assert "no server" in (await ann.slash("horde save", name="X", owner="server")).text
    await ann.delete_data()
    assert await saved(world, ann) == {"Kings": {"zombie": 30}}


async def test_a_host_who_has_lost_the_role_changes_no_horde_from_an_old_message(world):
    file = attached(OGRES)
    kept = (await world.mod.slash("horde save", name="Ours", file=file, owner="server")).shown
    world.guild.remove_member(world.mod.actor)
    world.mod.actor = world.guild.add_member(world.mod.actor.user)
    for label in ("Edit…", "Delete"):
        assert "Only a host" in (await world.mod.press(label, kept)).text


async def test_a_person_downloads_their_own_hordes_and_a_server_takes_only_its_own_with_it(world):
    await world.mod.slash("horde save", name="Mine", file=attached(OGRES))
    await world.mod.slash("horde save", name="Ours", file=attached(OGRES), owner="server")
    async with world.bot.database.transaction() as connection:
        rows = (await privacy.export(connection, world.mod.id))["horde_list"]
        assert [(row["name"], row["cards"]) for row in rows] == [("Mine", {"Ogre King|": 20})]
        assert world.guild.id in await privacy.known_servers(connection)
        await privacy.forget_server(connection, world.guild.id)
    assert list(await saved(world, world.mod)) == ["Mine"]


async def test_a_full_shelf_refuses_before_the_box_opens_and_still_fits_its_menus(world):
    async with world.bot.database.transaction() as connection:
        for number in range(MOST_SAVED):
            for keeper in ({"user_id": world.ann.id}, {"guild_id": world.guild.id}):
                await horde_lists.add(connection, SavedHorde(f"{number:W<32}", {"zombie": 10}, **keeper))
    assert "keeps 25 Hordes" in (await world.ann.slash("horde save", name="One more")).text
    assert [len(menu["options"]) for menu in (await world.ann.slash("horde lists")).shown.menus] == [
        2,
        25,
        25,
    ]


async def test_cards_with_commas_and_other_tokens_are_named_as_people_type_them(world):
    (ann,) = await start(world, deck=attached("9 Mikaeus, the Unhallowed\n9 Elf token 1/1"))
    await ann.slash("horde move", **{"from": "library"}, to="battlefield", cards="Mikaeus, the Unhallowed")
    await ann.slash("horde token", count=2, kind="elf")
    await ann.slash("horde token", kind="Wurm 6/6 green, trample")
    (offer,) = await ann.actor.autocomplete(world.channel, "horde remove", "cards", "mik")
    await ann.slash("horde remove", how="exile", cards=f"{offer['value']}, elf")
    assert "Battlefield: B: Elf 1/1; C: Wurm 6/6, trample." in (await world.board()).alt


async def test_answers_go_to_the_horde_in_play_and_not_to_its_namesake(world):
    await world.mod.slash("horde save", name="Kings", file=attached(OGRES), owner="server")
    await world.ann.slash("horde save", name="Kings", file=attached(OGRES))
    (ann,) = await start(world, extra_turns=-5, horde="Kings (yours)")
    await answer(ann, "Spell")
    assert await saved(world, world.ben) == {"Kings": {"Ogre King|": 20}}


async def test_a_game_corrects_no_earlier_answer_in_a_servers_horde_but_its_host_can_clear_one(world):
    kept = (
        await world.mod.slash(
            "horde save", name="Kings", file=attached("20 Ogre King: spell"), owner="server"
        )
    ).shown
    await start(world, horde="Kings")
    await world.bot.referee.move((await world.loaded()).table.id, world.ann.id, None, "correct ogre-king 9/9")
    assert await saved(world, world.ben) == {"Kings": {"Ogre King|spell": 20}}
    await world.mod.fill(await world.mod.press("Edit…", kept), "20 Ogre King")
    assert await saved(world, world.ben) == {"Kings": {"Ogre King|": 20}}
