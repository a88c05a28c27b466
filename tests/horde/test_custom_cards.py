"""Cards that are not ours: asked about once, and then like any other."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables import compose
from bot.testing.routes import screens
from bot.testing.screens import check_limits, seated
from cogs.horde.presenter import HordePresenter
from games import IllegalMove, IllegalSetup, transcript
from games.horde.cards import CARDS
from games.horde.custom import LONGEST_NAME, card_of
from games.horde.description import read_description
from games.horde.moves.words import Named, read_pick
from rendering import render
from tests.horde.table import GAME, Table, any_report, any_step


def words(cards):
    return [card_of(card).word for card in cards]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("3/3", "creature 3/3"),
        (
            "2 / 2 Green and White Elves, Flying; First-Strike.",
            "creature 2/2 white green Elf, flying, first strike",
        ),
        ("Token Artifact Creature — Myr 1/1", "token 1/1 Artifact Myr"),
        ("7/8 devoid Eldrazi with haste and annihilator 2", "creature 7/8 colourless Eldrazi, annihilator 2"),
        (
            "1/1, All Slivers get +1/+1 and have flying",
            "creature 1/1, Sliver creatures get +1/+1 and have flying",
        ),
        ("enchantment, Other Humans you control get +1/-1", "enchantment, other Human creatures get +1/-1"),
        ("permanent, creatures have flying, trample", "permanent, creatures have flying and trample"),
        (
            "2/2, protection from red, can't be blocked",
            "creature 2/2, unblockable, note: protection from red",
        ),
        ("2/2, no flying", "creature 2/2, note: no flying"),
        ("2/2, Zombies get +1/+1 until dawn", "creature 2/2, note: Zombies get +1/+1 until dawn"),
        ("1/1 green All Sliver creatures get +1/+1", "creature 1/1 green, Sliver creatures get +1/+1"),
        ("2/2 flyng", "creature 2/2, flying"),
        ("2/2, trampel, indestructable, flyer", "creature 2/2, trample, indestructible, flying"),
        ("1/1, U Creature — Sliver", "creature 1/1 blue Sliver"),
        ("1/1, {W}{B} Clerc", "creature 1/1 white black Cleric"),
        ("1/1, r/g Goblin", "creature 1/1 red green Goblin"),
        ("1/1, red/green", "creature 1/1 red green"),
        ("7/7, Trample; lifelink & ward 2", "creature 7/7, trample, lifelink, note: ward 2"),
        ("7/7, ward 2 & trampel", "creature 7/7, trample, note: ward 2"),
        ("2/2, protection from red and green", "creature 2/2, note: protection from red and green"),
        ("2/2, flash, spells cost 1 more", "creature 2/2, note: flash, spells cost 1 more"),
        ("enchant, Slivrs get +1/+1 & have flyng", "enchantment, Sliver creatures get +1/+1 and have flying"),
        ("2/2, Menace (It can't be blocked, except by two.)", "creature 2/2, menace"),
        ("Instant, flashback, note: 3/3 red, flying", "spell, flashback, note: 3/3 red, flying"),
    ],
)
def test_a_description_is_read_as_people_write_it(typed, stored):
    assert str(read_description(typed)) == stored


SCRAPS = st.sampled_from(
    [
        *[
            "3/3",
            "token",
            "spell",
            "artifact",
            "red",
            "Sliver",
            "other",
            "get",
            "+1/+1",
            "have",
            "flying",
            ",",
            "note:",
            "(",
            "x",
            "|",
        ]
    ]
)


@given(st.lists(SCRAPS | st.text(max_size=4), max_size=12), st.text(min_size=1, max_size=LONGEST_NAME))
def test_any_description_has_one_stored_form_and_any_name_a_word_for_moves(scraps, name):
    card = card_of(f"{name.replace('|', 'x')}|{' '.join(scraps)}")
    assert card_of(card.key).key == card.key
    assert read_pick(card.word) == Named(card.word)
    assert card.word not in CARDS
    assert 2 < len(card.word) <= 30


def test_the_game_waits_for_an_answer_which_holds_for_every_copy():
    table = Table("Ogre|*2", graveyard="Ogre|").do("end")
    for move in ("resolve", "counter all", "move library battlefield ogre"):
        with pytest.raises(IllegalMove, match="First tell me what Ogre is"):
            table.do(move)
    assert table.do("card ogre 3/3", "resolve", "fight").board.life == 47
    assert table.do("end", "resolve", "block 3 a", "fight").field == {"ogre": 1}
    assert table.board.deck()["Ogre|creature 3/3 colourless Ogre"] == 3


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("card ogre flying", "Say what it is"),
        ("card ogre creature */*", "its size"),
        ("card zombie 1/1", "no card"),
    ],
)
def test_an_answer_that_says_too_little_is_refused(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        Table("zombie Ogre|").do("end", move)


def test_the_second_of_two_answers_is_refused():
    with pytest.raises(IllegalMove, match="have been told"):
        Table("Ogre|", seats=2).do("end", "card ogre 3/3").do("card ogre spell", seat=1)


def test_a_reveal_goes_on_past_a_token_and_stops_as_if_all_had_been_known():
    table = Table("Elf| zombie Elf| Ogre| Elf| Troll|token Imp|", emblems=2).do("end")
    for word, answer in [("elf", "token 1/1"), ("ogre", "3/3"), ("troll", "4/4")]:
        assert [card.word for card in table.board.questions] == [word]
        table.do(f"card {word} {answer}")
    assert words(table.stack) == ["ogre", "troll", "elf", "zombie", "elf", "elf"]
    assert (table.board.questions, table.board.library[0]) == ([], "Imp|")


def test_milled_copies_move_on_once_they_are_known_for_tokens_or_to_have_flashback():
    table = Table("Elf| Roar| Ogre|").do("mill 3", "card elf token 1/1", "card roar spell flashback")
    board = table.board
    assert (words(board.exile), words(board.cards_in("suspended")), words(board.graveyard)) == (
        ["elf"],
        ["roar"],
        ["ogre"],
    )


def test_a_spell_that_raises_the_graveyard_asks_what_is_in_it():
    table = Table("twilights-call", graveyard="Ogre| Roar|").do("end", "card ogre 3/3", "card roar spell")
    assert table.do("resolve").attacking == {"ogre": 1}


def test_a_creature_that_counts_the_graveyard_asks_what_is_in_it_too():
    table = Table(field="soulless-one", graveyard="Gravecrawler|*3").do("end", "card gravecrawler 2/1 Zombie")
    assert table.size("soulless-one") == (4, 4)


def test_a_spell_a_permanent_and_a_note_go_on_the_checklist():
    table = Table("Roar|spell Idol|artifact Ogre|3/3,_ward_2 Troll|4/4", emblems=4).cast()
    assert [line.partition(" hand")[0] for line in table.todo()] == [
        "**Idol:** resolve it by",
        "**Roar:** resolve it by",
        "**Ogre:** do this by",
    ]
    assert (set(table.field), words(table.board.graveyard)) == ({"idol", "ogre", "troll"}, ["roar"])
    assert "idol" not in table.do("destroy idol").field


def test_types_and_colours_decide_which_lords_count():
    slivers = "Might_Sliver|2/2,_Slivers_get_+2/+2 Sliver|token_1/1"
    table = Table(field=f"{slivers} Bone|1/1_black_Skeleton Foul_Zombie|1/1 zombie death-baron bad-moon")
    assert [table.size(card) for card in ("might-sliver", "sliver", "bone", "zombie", "foul-zombie")] == [
        (4, 4),
        (3, 3),
        (3, 3),
        (4, 4),
        (3, 3),
    ]


def test_an_answer_is_undone_with_its_reveal_or_corrected_from_now_on():
    table = Table("Elf|*3").do("end", "card elf token 1/1", "undo")
    assert (words(table.stack), table.board.questions[0].word) == (["elf"], "elf")
    table.do("card elf token 1/1", "resolve", "correct elf token 4/4")
    assert table.board.incoming() == 12 + 5
    with pytest.raises(IllegalMove, match="on the battlefield"):
        table.do("correct elf spell")


def test_describing_a_card_otherwise_buys_no_other_luck():
    def survivors(answer):
        table = Table("Ogre|", "zombie ghoultree grave-titan ghoulraiser", seats=4)
        board = table.do("end", f"card ogre {answer}", "resolve", "edict 2").board
        return {(pack.card.word, pack.defender) for pack in board.attackers}

    assert survivors("3/3") == survivors("3/3 red") == survivors("3/3 flying")


def test_tokens_are_made_of_the_decks_kinds_or_a_new_one_and_vanish():
    table = Table("Elf|token_1/1").do("make 2 elf", "make 1 Wurm: 6/6 trample")
    assert (table.field, table.size("wurm")) == ({"elf": 2, "wurm": 1}, (6, 6))
    assert (table.do("bounce all").board.hand, table.board.exile) == ((), ())


@pytest.mark.parametrize(
    ("deck", "version", "reason"),
    [
        ({"ogre": 10}, 4, "cannot play"),
        ({"Ogre|": 10}, 3, "cannot play"),
        ({"|3/3": 10}, 4, "cannot play"),
        ({"x" * 61 + "|": 10}, 4, "cannot play"),
        ({"Ogre|3/3": 5, "ogre|4/4": 5}, 4, "two different cards"),
    ],
)
def test_a_deck_that_could_not_be_played_is_refused(deck, version, reason):
    with pytest.raises(IllegalSetup, match=reason):
        GAME.new(options={"deck": deck}, rules_version=version)


ANSWERS = [
    "2/2 flying",
    "token 1/1 red",
    "spell",
    "spell flashback",
    "artifact",
    "3/3 undying trample",
    "0/0",
]
EVERY_CARD = dict.fromkeys(CARDS, 1) | {"zombie": 20} | {f"Card {letter}|": 3 for letter in "ABCDEF"}


@settings(max_examples=25)
@given(st.integers(), st.sampled_from(GAME.seats), st.booleans())
def test_with_every_card_there_is_each_is_always_in_exactly_one_zone(seed, seats, buries_tokens):
    options = {
        "deck": EVERY_CARD,
        "buries_tokens": buries_tokens,
        "extra_life": 500,
        "extra_turns": -5,
        "emblems": 4,
    }
    (state, setup), rng, played = GAME.first_turn(seats, str(seed), options), Random(seed), []
    dealt = {card_of(key).word: copies for key, copies in EVERY_CARD.items()}
    for _ in range(150):
        board = state.position.board
        assert Counter(words(board.deck().elements())) == dealt
        assert all(size.toughness > 0 for size in board.sizes().values())
        if state.outcome:
            break
        if board.questions and rng.random() < 0.8:
            move = f"card {board.questions[0].word} {rng.choice(ANSWERS)}"
        else:
            move = any_step(board, rng) if rng.random() < 0.3 else any_report(board, rng)
        with suppress(IllegalMove):
            state, turn = GAME.next_turn(state, seat := rng.randrange(seats), move)
            played.append((seat, move, " ".join(turn.dice.drawn)))
    assert GAME.load(GAME.dump(state)) == state
    written = transcript.write(GAME, state, options, " ".join(setup.dice.drawn), played)
    assert transcript.verify(written) == state.dice_used


HOSTILE = "**@everyone** <seat:9> [x](https://a.b) `#`"


def test_a_cards_name_and_note_stay_text_and_fit_on_every_screen():
    name = HOSTILE.ljust(LONGEST_NAME, "W")
    keys = [f"{name}|5/5 trample flying, note: {HOSTILE}", "僵尸王|token 1/1"]
    table = Table()
    table.state = GAME.new(
        2, "a", {"deck": dict.fromkeys(keys, 5) | {f"{name[1:]}|": 1}, "extra_turns": -5, "emblems": 9}
    )
    presenter, texts, rng = HordePresenter(), [], Random(0)
    while table.board.horde_turns < 2:
        table.do(
            GAME.moves(table.state, 0)[0] if rng.random() < 0.6 else rng.choice(GAME.moves(table.state, 0))
        )
        loaded, view = seated(presenter, table.state, table.events), GAME.view(table.state, 0)
        check_limits(post := compose.board(loaded))
        texts += [post.news, post.text, *map(presenter.word, table.events)]
        for path, screen in list(screens(presenter, table.state, 0))[1:]:
            if path[-1].argument.split()[0] not in ("pick", "amount", "measure", "blocking"):
                check_limits(compose.panel(loaded, view, screen, path[-1]))
                texts.append(screen.text)
    whole = "\n".join(texts)
    assert "@\u200beveryone" in whole
    assert not [markup for markup in ("@everyone", "<seat:9>", "](https://a.b") if markup in whole]
    assert render(view).alt


def test_a_library_of_500_long_names_is_listed_as_far_as_it_fits():
    deck = {f"{number:W<60}|": 1 for number in range(500)}
    text = HordePresenter().panel(GAME.view(GAME.new(options={"deck": deck}), 0), "cards library").text
    assert len(text) < 4000
    assert text.endswith("others")
