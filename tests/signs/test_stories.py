"""What players read, held against what happened."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import groupby
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.testing.playouts import LoadedDice
from cogs.signs import screens, wording
from games import State, Turn
from games.signs import events
from games.signs.cards import CARDS, MASTER
from games.signs.events import Story
from games.signs.position import HEART, MOST_LIFE, pawn_name
from games.signs.tiles import TILES
from tests.signs.tables import GAME, SWAT_SET, do, on, played, square, table, tile, unarmed

MOVES = 200
KITS = [("bandages", "grenade"), ("bandages", "dynamite", "tithe"), ("axe", "key"), ("bandages", "chainsaw")]
GAMES_TOLD = st.tuples(st.integers(0, 2), st.sampled_from([0.0, 0.3]), st.booleans())
thoroughly = settings(max_examples=12)

VERBS = {
    events.Tabled: "gets",
    events.Went: "heads for",
    events.Beguiled: "slips past",
    events.Slew: "kills",
    events.Missed: "is bitten",
    events.Bandaged: "is saved",
    events.Died: "dies",
    events.Found: "pays",
    events.Gave: "gives",
    events.Attacked: "attacks",
    events.Stole: "steals",
    events.Played: "plays",
}
OTHER_VERBS = ("loses", "regains", "picks up", "drops", "rolls", "faces", "takes", "adds", "ties", "discards")
CLAUSE = re.compile(rf"(?:(?:^|[.!] |\d )([SC]\d) |, )(?=({'|'.join([*VERBS.values(), *OTHER_VERBS])}|\w+))")


def read(story):
    """As a player sees it, without the text of the cards, and with the pawns' names cut short."""
    text = re.sub(r"[*`]|-# |[🟦🔴💀] | \(.*?\)|, gives up", "", wording.story(story)).replace("\n", " ")
    return re.sub(r"(S)WAT (\d)|(C)ultist (\d)", r"\1\2\3\4", text)


def clauses(story):
    """Each as who, the verb and the whole clause."""
    text, who, found = read(story).replace("goes to", VERBS[events.Went]), "", []
    starts = [m for m in CLAUSE.finditer(text) if m[1] or m[2] != "the"]
    for start, end in zip(starts, [*(m.start() + 1 for m in starts[1:]), len(text)], strict=False):
        who = start[1] or who
        found.append((who, start[2], text[start.end() : end].partition(". ")[0]))
    return found


def life_in(clause):
    """In half hearts."""
    halves = sum(int(n.replace("a", "1")) for n in re.findall(r"(a|\d+) half heart", clause))
    if "half a heart" in clause:
        return 1
    return halves + sum(HEART * float(n.replace("a", "1")) for n in re.findall(r"\b(a|[\d.]+) heart", clause))


@cache
def game(seed, whimsy, woods, *, summed_up):
    """Each position with the stories that led to it. The pawns start with things to be hurt and saved by."""
    options = {"woods": woods, "face_down": woods, "computers": [0, 1] if summed_up else []}
    state, rng = GAME.new(2, str(seed), options), Random(seed)
    pawns = tuple(replace(pawn, table=kit) for pawn, kit in zip(state.position.pawns, KITS, strict=True))
    state = replace(state, position=replace(state.position, pawns=pawns, untold=()))
    moments = [(state.position, [])]
    while not state.outcome and (state.step < MOVES or state.position.go.done):
        (seat,) = GAME.to_move(state)
        moves = GAME.moves(state, seat)
        if rng.random() < whimsy:
            move = rng.choice([move for move in moves if move.startswith(("play", "give", "steal"))] or moves)
        else:
            move = GAME.choose(GAME.view(state, seat), moves, "hard", rng)
        state, told = GAME.play(state, seat, move)
        moments.append((state.position, [event for event in told if isinstance(event, Story)]))
    return moments


def stories(setup, *, summed_up):
    moments = game(*setup, summed_up=summed_up)
    waiting = Story(moments[-1][0].untold, summary=True)
    return [*(story for _, told in moments for story in told), waiting]


@thoroughly
@given(GAMES_TOLD)
def test_a_reader_who_counts_the_hearts_knows_every_pawns_life(setup):
    (first, _), *moments = game(*setup, summed_up=False)
    life = {pawn.name: pawn.life for pawn in first.pawns}
    for position, told in moments:
        for who, verb, clause in (each for story in told for each in clauses(story)):
            if verb == "loses":
                life[who] -= life_in(clause)
            elif verb == "regains":
                life[who] += life_in(clause)
            elif verb == "picks up":
                life[who] = min(MOST_LIFE, life[who] + life_in(clause))
            elif verb == "dies":
                assert life[who] == 0
                life[who] = 3 * HEART
        assert life == {pawn.name: pawn.life for pawn in position.pawns}


@thoroughly
@given(GAMES_TOLD)
def test_summaries_report_the_same_hearts_lost_and_deaths_as_the_full_telling(setup):
    def losses(summed_up):
        lives = defaultdict(lambda: [0])
        for who, verb, clause in (c for story in stories(setup, summed_up=summed_up) for c in clauses(story)):
            if verb == "loses":
                lives[who][-1] += life_in(clause)
            elif verb == "dies":
                lives[who].append(0)
        return lives

    assert losses(True) == losses(False)


@thoroughly
@given(GAMES_TOLD)
def test_each_die_of_a_fight_is_shown_with_its_own_bonus(setup):
    fights = {VERBS[kind]: kind for kind in (events.Slew, events.Missed, events.Beguiled)}
    for story in stories(setup, summed_up=False):
        shown = [
            (fights[verb], int(die), int(bonus or 0))
            for _, verb, clause in clauses(story)
            if verb in fights
            for die, bonus in re.findall(r"(\d)([+-]\d)?", clause.partition("🎲")[2].partition("with")[0])
        ]
        assert shown == [
            (type(each), each.die, each.bonus) for each in story.events if type(each) in fights.values()
        ]
        assert all(die + bonus < 5 for kind, die, bonus in shown if kind is events.Missed)


@thoroughly
@given(GAMES_TOLD, st.booleans())
def test_events_are_told_in_the_order_in_which_they_happened(setup, summed_up):
    for story in stories(setup, summed_up=summed_up):
        told = [(who, verb) for who, verb, _ in clauses(story) if verb in VERBS.values()]
        done = [(pawn_name(each.pawn), VERBS[type(each)]) for each in story.events if type(each) in VERBS]
        assert [each for each, _ in groupby(told)] == [each for each, _ in groupby(done)]


@thoroughly
@given(GAMES_TOLD, st.booleans())
def test_every_kill_and_bite_is_counted(setup, summed_up):
    for story in stories(setup, summed_up=summed_up):
        counted = Counter()
        for _, verb, clause in clauses(story):
            if verb == "kills":
                numbers = re.findall(r"\b(an?|\d+) (?:enhanced|zombie|dog)", clause)
                counted[events.Slew] += sum(int(n) if n.isdigit() else 1 for n in numbers)
            elif verb == "is bitten":
                counted[events.Missed] += int((re.findall(r"(\d+) times", clause) or [1])[0])
        assert counted == Counter(
            type(each) for each in story.events if type(each) in (events.Slew, events.Missed)
        )


def test_a_bonus_that_comes_late_is_not_put_on_an_earlier_die():
    dice = [(1, 1), (1, 0), (3, -1)]
    bites = tuple(events.Missed(0, "zombie", die, bonus) for die, bonus in dice)
    assert read(Story(bites)) == "S1 is bitten 3 times 🎲 1+1 1 3-1."


def test_a_gift_is_told_after_the_theft_that_made_it_possible():
    told = events.Gave(0, 2, "bullet"), events.Stole(0, 1, "key"), events.Gave(0, 2, "key")
    story = Story(told, summary=True)
    assert read(story) == "S1 gives S2 a bullet, steals the Magic Key, gives S2 the Magic Key."


@pytest.mark.parametrize(
    ("life", "zombies", "dice", "verb"),
    [(2, "l14", (6,), "goes to"), (2, "l14", (1,), "heads for"), (2, "m14", (1,), "goes to")],
)
def test_a_summary_goes_to_a_square_only_if_the_pawn_got_there(life, zombies, dice, verb):
    position = table(s1=unarmed("k14", life=life), zombies=zombies, stillness=9, master="q13")
    turn = Turn(LoadedDice([*dice, 3]), 2)
    GAME.apply(position, 0, "go m14", turn)
    story = next(event for event in turn.events if isinstance(event, Story))
    assert read(replace(story, summary=True)).startswith(f"S1 {verb} m14")


def test_a_walk_that_waits_on_a_fight_is_not_told_as_over():
    (story,) = played(table(s1=on("k14", order="ask"), zombies="l14"), "go m14", 2)[1].events
    assert read(story) == "S1 heads for m14."


def test_a_summary_lays_every_named_place_and_no_plain_road():
    for kind, each in TILES.items():
        told = read(Story((events.LaidTile(0, kind, square("k17")),), summary=True))
        assert told == (f"S1 adds the {each.name} to the map." if each.name[0].isupper() else "")


def test_a_card_that_comes_into_play_is_one_copy_of_several_and_says_where_from():
    def told(*happened):
        return read(Story(happened, summary=True))

    found, tabled = events.Found(0, "key"), events.Tabled(0, ("key",))
    assert told(events.Tabled(0, ("amulet",))) == "S1 gets an Amulet from their cards."
    assert told(found) == "S1 pays 2 bullets and finds a Magic Key hidden there."
    assert told(events.Gave(0, 2, "key"), tabled).endswith("another Magic Key from their cards.")
    assert "another" not in told(found, events.Played(0, "amulet"), tabled)


def test_the_master_a_new_round_and_the_next_turn_each_have_a_line():
    told = events.FollowersRose(die=6, count=2), events.RoundBegan(4), events.Went(0, square("k14"))
    assert wording.story(Story(told, summary=True)).splitlines() == [
        "👑 The Master raises 2 zombies 🎲 `6`.",
        "-# **Round 4.**",
        "🟦 **SWAT 1** goes to k14.",
    ]


def wounds(**pawn):
    """Every way to be hurt, and its cost in full."""

    def s1(square, *items):
        return unarmed(square, **{**pawn, "table": (*pawn.get("table", ()), *items)})

    beside = {"s2": "g15", "c1": unarmed("l14", table=("key",))}
    return [
        (table(s1=s1("k14"), zombies="l14"), ("go l14", 1, 6), "1 heart"),
        (table(s1=s1("k14"), zombies="l14", breed="dog"), ("go l14", 1, 6), "half a heart"),
        (table(s1=s1("k14"), **beside), ("steal c1 key", 1, 6), "1 heart"),
        (table(s1=s1("k14", "dynamite"), zombies="l14"), ("play dynamite", 1), "2 hearts"),
        (table(tile("fire"), s1=s1("k17", "grenade"), zombies="k18"), ("play grenade",), "1 heart"),
        (table(s1=s1("l14", *SWAT_SET), master="k14"), ("face", 1), "2 hearts"),
        (table(turn="C2", s1=s1("k14"), deck=(MASTER, *["lure"] * 9), stillness=9), ("end",), "1 heart"),
    ]


def first_harm(position, order):
    (move, *dice), (s1, *others) = order, position.pawns
    short_handed = replace(position, pawns=(replace(s1, hand=()), *others))
    turn = Turn(LoadedDice(dice), 2)  # a pawn that dies leaves some unrolled
    GAME.apply(short_handed, position.decider.seat, move, turn)
    told = " ".join(read(event) for event in turn.events if isinstance(event, Story))
    return re.search(r"loses [\w. ]*hearts?|is saved by the Bandages", told)[0]


@pytest.mark.parametrize("way", range(len(wounds())))
def test_a_wound_is_reported_at_what_it_really_cost(way):
    assert first_harm(*wounds()[way][:2]) == f"loses {wounds()[way][2]}"
    assert first_harm(*wounds(life=1)[way][:2]) == "loses half a heart"
    assert first_harm(*wounds(table=("bandages",))[way][:2]) == "is saved by the Bandages"


@pytest.mark.parametrize(
    ("position", "move", "result"),
    [
        (table(s1=on("k14", life=9, hand=("rest",))), "rest", ", regains half a heart."),
        (table(s1=on("k14", hand=("fumble",)), c1=on("r14", bullets=1)), "fumble c1", "C1 loses a bullet."),
        (
            table(s1=on("k14", hand=("fumble",)), c1=on("r14", table=("axe",))),
            "fumble c1",
            "C1 loses the Axe.",
        ),
        (
            table(s1=on("k14", table=("tithe",)), c1=unarmed("r14")),
            "tithe",
            "takes 1 bullet from the other team.",
        ),
        (table(s1=on("k14", hand=("shift",)), zombies="l14"), "shift c1", "sends over a zombie."),
        (table(s1=on("k14", hand=("lure",)), c1="o14"), "lure c1", "C1 is moved to q14."),
        (table(s1=on("k14", hand=("lure",)), c1="q14", spares_waste=False), "lure c1", "plays Voices on C1."),
        (table(tile("fire"), s1=on("k14", hand=("breed",)), zombies="k18"), "breed k17", "raises a zombie."),
    ],
)
def test_a_card_is_told_by_what_it_did_and_not_by_what_it_promises(position, move, result):
    (story,) = played(position, f"play {move}")[1].events
    assert read(story).endswith(result)
    assert CARDS[move.split()[0]].text[1:] not in wording.story(story)


def test_a_roll_that_is_not_the_move_says_what_the_move_is():
    position = table(c1=on("r14", curses=("limp",)), stillness=9, master="n14")
    assert read(played(position, "end", 5)[1].events[-1]).endswith("C1 rolls 🎲 5 for a move of 3.")


def test_the_button_for_a_bite_does_not_ask_for_a_heart_that_the_bandages_would_save():
    position = do(table(s1=on("k14", order="ask", table=("bandages",)), zombies="l14"), "go l14", 2)
    view = GAME.view(State(position, len(position.pawns), ""), None)
    assert screens.board(view, "").rows[1][0].label == "Use the Bandages, roll again"
