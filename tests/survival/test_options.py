"""Setting up, the builder, and every extra challenge."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.testing.playouts import play, playout, sample
from cogs.survival.presenter import SurvivalPresenter
from cogs.survival.wording import cards, news
from games import RESIGN, IllegalMove, IllegalSetup
from games.dials import Power, Rank
from games.survival import events
from games.survival.bestiary import DECKS, FOR_DECKS, KINDS, MONSTERS, TEAMS, cost, monsters_named, ranked
from games.survival.ground import MAPS, mask
from games.survival.options import DIFFICULTIES
from games.survival.position import Phase
from rendering import render
from tests.survival.scenes import (
    GAME,
    GRANNY,
    HIT,
    MISS,
    alone,
    altered,
    enemy_acts,
    order,
    refused,
    scene,
    told,
    where,
)

EXIT = "E E E|.\na b .|1"


def staged(seed="", **options):
    return GAME.new(1, seed, options).position


def enemies(position):
    return [figure for figure in position.figures if figure.enemy]


def at_the_exit(*monsters, **options):
    position = scene(EXIT, *monsters, **{"escape": True, "exit_at": 0} | options)
    return altered(altered(position, "a", square=4), "b", square=5)


def test_the_roster_has_every_family_rank_and_power():
    ranks = Counter(MONSTERS[key].rank for key in FOR_DECKS)
    assert ranks == {Rank.ROOKIE: 13, Rank.EXPERIENCED: 13, Rank.VETERAN: 13, Rank.UNIQUE: 4}
    assert len({KINDS[key].family for key in FOR_DECKS}) == 6
    assert {power for key in FOR_DECKS for click in MONSTERS[key].dial for power in click.powers} == set(
        Power
    )


@pytest.mark.parametrize("name", MAPS)
def test_the_scene_is_set_as_the_authors_rules_say(name):
    position = staged(map=name)
    marked = position.plan.marked
    assert (len(enemies(position)), len(position.piles[0]), len(position.crypt)) == (4, 8, 6)
    assert (len(position.layout.doors), len(position.layout.debris), position.layout.maps) == (2, 2, (name,))
    assert position.token_squares == marked["*"]
    assert not any(token.face_up for token in position.tokens)
    assert not mask(figure.square for figure in position.mine) & ~marked["T"]
    assert not mask(figure.square for figure in enemies(position)) & ~marked["E"]
    assert list(Counter(MONSTERS[key].rank for key in DECKS["horde"].monsters).values()) == [5, 4, 3]


def test_a_view_hides_the_tokens_the_deck_and_the_crypt():
    shown = GAME.show(staged(), 0)
    assert {token.victim for token in shown.tokens} == {None}
    assert {*shown.piles[0], *shown.crypt} == {"?"}


def test_occultists_add_to_the_crypt_and_subplots_and_clocks_take_from_it():
    assert len(staged(team="coven").crypt) == 8
    assert len(staged(subplot="fog", clock="dawn").crypt) == 4


@pytest.mark.parametrize("points", [100, 150, 200, 300])
def test_each_size_of_team_has_a_ready_made_one(points):
    assert points - 5 <= cost(staged(points=points).team) <= points


def test_a_heavy_deck_is_a_warning_and_no_refusal():
    assert [GAME.begin(1, "", {"points": points})[1][0].overweight for points in (100, 200)] == [True, False]


@pytest.mark.parametrize(
    "typed",
    ["2 Veteran Werewolves, witch", "werewolf-v werewolf-v witch-r", "vet werewolf x2 and the rookie Witch;"],
)
def test_a_list_of_monsters_is_read_as_people_type_it(typed):
    assert monsters_named(typed) == ("werewolf-v", "werewolf-v", "witch-r")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"team": "7 shamblers"}, "at most 6"),
        ({"team": "court", "points": 200}, "costs 297 points, and the limit is 200"),
        ({"team": "2 countess"}, "only one Countess"),
        ({"team": "wraith"}, "only for the enemy"),
        ({"team": "dragon"}, "No monster is called “dragon”"),
        ({"team": ","}, "at least one"),
        ({"deck": "11 cops"}, "12 monsters, not 11"),
        ({"deck": "13 cops"}, "12 monsters, not 13"),
        ({"points": 99}, "100"),
        ({"team_minions": True, "subplot": "fog"}, "only under the subplot minions, not fog"),
        ({"map": "moon"}, "The maps are"),
    ],
)
def test_an_illegal_setup_is_refused_with_its_reason(options, reason):
    with pytest.raises(IllegalSetup, match=reason):
        staged(**options)


def test_the_builder_picks_a_team_a_deck_and_a_map():
    state = GAME.new(1, "", {"team": "build", "deck": "build", "points": 100})
    for moves, move, reason in [
        ([], "done", "at least one"),
        (["add vampire-v"], "add witch-v", "costs 120 points"),
        ([], "drop cop-r", "not picked"),
        (["add cop-r", "drop cop-r", "add nun-r", "map camp", "done", "use 11 cops"], "done", "needs 1 more"),
    ]:
        state = play(GAME, state, *moves)
        with pytest.raises(IllegalMove, match=reason):
            play(GAME, state, move)
    position = play(GAME, state, "add boneking-u", "back", "done", "done").position
    assert (position.team, position.layout.maps) == (("vampire-v", "nun-r"), ("camp",))
    assert Counter(position.deck) == {"cop-r": 11, "boneking-u": 1}


def test_a_tougher_deck_has_fewer_rookies_and_a_larger_one_more_monsters():
    assert len(ranked(staged(tougher=3).deck, Rank.ROOKIE)) == 2
    assert len(staged(extra=5).piles[0]) == 13
    assert len(ranked(staged(unique=True).deck, Rank.UNIQUE)) == 1


def test_a_crowd_starts_on_the_map_and_the_deck_grows_to_match():
    position = staged(crowd=7)
    assert (len(enemies(position)), len(position.piles[0])) == (7, 8)


def test_scattered_enemies_start_anywhere_but_near_the_team():
    rows = {figure.square // 12 for seed in "abcde" for figure in enemies(staged(seed, scatter=True))}
    assert len(rows) > 5
    assert min(rows) > 1


@pytest.mark.parametrize(("clock", "turn", "actions"), [("dawn", 10, 2), ("midnight", 7, 6)])
def test_a_ticking_clock_changes_the_enemys_actions(clock, turn, actions):
    position, before = order(replace(scene("a|1", clock=clock), round=turn - 1), "end", 4)
    assert (told(before, events.EnemyRolled)[0].actions, told(before, events.ClockStruck)[0].clock) == (
        4,
        clock,
    )
    assert told(order(position, "end", 4)[1], events.EnemyRolled)[0].actions == actions


def test_fog_shortens_shots():
    refused(scene("a . . . 1", "hunter-r", subplot="fog"), "attack a 1", "range of 3")


@pytest.mark.parametrize("option", ["campaign", "team_minions"])
def test_in_a_campaign_or_by_option_the_team_raises_minions_but_not_its_guardians(option):
    position = scene("a v|1", "vampire-r", **{option: True})
    assert alone(position, "move a b1", 3)[0].find("b").key == "bat-r"
    assert alone(altered(position, "a", key="nun-r"), "move a b1")[0].find("a").victims == (GRANNY,)


def test_otherwise_only_slayings_for_the_enemy_roll():
    position = scene("a v|1", "vampire-r", subplot="minions")
    after, turn = alone(position, "move a b1")
    assert (after.find("a").victims, turn.dice.drawn) == ((GRANNY,), [])
    insane = altered(scene("a v|b", "vampire-r", subplot="minions"), "a", turned=1)
    assert enemy_acts(insane, 3)[0].find("1").key == "bat-r"


def test_in_version_1_the_teams_slayings_always_roll():
    position = replace(scene("a v|1", "vampire-r", subplot="minions"), rules_version=1)
    assert alone(position, "move a b1", 3)[0].find("b").key == "bat-r"


@pytest.mark.parametrize(
    ("options", "first_rules", "either_side"),
    [
        ({}, False, False),
        ({}, True, True),
        ({"campaign": True}, False, True),
        ({"team_minions": True}, False, True),
    ],
)
def test_the_rules_card_says_whose_slayings_roll(options, first_rules, either_side):
    card = " ".join(cards.in_play(GAME.options({"subplot": "minions", **options}), first_rules=first_rules))
    assert ("on its slayer's side" in card, "Yours never rise" in card) == (either_side, not either_side)


def test_transformation_deals_four_victims_and_eight_decoys():
    assert Counter(token.victim is None for token in staged(transformation=True).tokens) == {
        True: 8,
        False: 4,
    }


@pytest.mark.parametrize(("pile", "lurker"), [(["cop-v"], "cop-v"), ([], "crawler-r")])
def test_a_decoy_ends_the_move_and_attacks_for_free(pile, lurker):
    position, turn = alone(scene(". . . ! .|1\na . . . .|.", pile=pile), "move a e1", *HIT)
    assert (where(position, "a"), position.find("2").key, where(position, "2")) == ("c1", lurker, "d2")
    assert (told(turn, events.Attacked)[0].style, position.find("a").wounds > 0) == ("ambush", True)


def test_a_decoy_flipped_from_afar_has_nobody_to_attack():
    position, _ = order(scene("a . !|1", pile=["cop-v"], phase=Phase.SUSPENSE), "flip c1")
    assert (where(position, "2"), position.tokens, position.piles) == ("c1", (), ((),))


def test_healing_is_free_spends_a_victim_and_may_unblood():
    position = altered(scene("a b c|1", healing=True), "a", victims=(GRANNY,))
    refused(position, "heal a", "Nobody on the team is hurt")
    position = altered(altered(position, "a", wounds=2), "b", wounds=1, kills=1)
    refused(position, "heal b", "no victim")
    position, _ = order(position, "heal a")
    assert [(f.wounds, f.blooded) for f in position.mine] == [(1, False), (0, True), (0, False)]
    assert position.actions == 3


@pytest.mark.parametrize(
    ("by", "done"),
    [("kills", {"kills": 2}), ("points", {"points": 2}), ("victims", {"saved": (GRANNY,) * 2})],
)
def test_the_exit_opens_on_its_condition(by, done):
    position = at_the_exit(exit=by, exit_at=2)
    refused(position, "escape a", f"opens at 2 {by}, and you have 0")
    assert order(replace(position, **done), "escape a")[0].escaped[0].tag == "a"


def test_by_default_the_exit_opens_at_half_the_deck():
    assert staged(escape=True).exit_progress == (0, 6)


def test_escape_is_from_the_edge_and_not_from_beside_an_enemy():
    refused(scene(EXIT, escape=True, exit_at=0), "escape a", "top row")
    refused(altered(at_the_exit(), "1", square=0), "escape a", "beside an enemy")


def test_a_victim_runs_out_with_a_step_to_spare():
    near, far = (
        scene(row, escape=True, exit_at=0, phase=Phase.SUSPENSE) for row in ("E . v a|1", "E . . v a|1")
    )
    assert order(near, "lead c1 out")[0].saved == (GRANNY,)
    refused(far, "lead d1 out", "cannot get past the exit")


@pytest.mark.parametrize(
    ("carrier", "cast", "team", "rating"),
    [
        ("nun-r", 1, 2, "A"),
        ("nun-r", 2, 2, "B"),
        ("cop-r", 1, 2, "C"),
        ("nun-r", 1, 4, "D"),
        ("nun-r", 1, 5, "E"),
    ],
)
def test_an_escape_wins_and_is_rated(carrier, cast, team, rating):
    position = replace(
        altered(at_the_exit(carrier), "a", victims=(GRANNY,)), cast=cast, team=("cop-r",) * team
    )
    position, turn = order(order(position, "escape a")[0], "escape b")
    assert (position.ratings, turn.outcome.winners, turn.outcome.victims) == (rating, (0,), ((GRANNY,),))


def test_one_survivor_wins_though_the_rest_die():
    position = altered(order(at_the_exit(), "escape a")[0], "b", wounds=3)
    assert order(altered(position, "1", square=1), "end", 1, *HIT)[1].outcome.winners == (0,)


def test_killing_the_deck_lets_the_face_up_victims_walk_out():
    position, _ = order(altered(scene("v ? a 1", escape=True), "1", wounds=3), "attack a 1", *HIT)
    assert (position.saved, position.ratings) == ((GRANNY,), "B")


def camp():
    position = altered(at_the_exit("nun-r", "bat-r", campaign=True), "a", victims=(GRANNY,) * 2, wounds=2)
    position = replace(position, team=("nun-r",), deck=DECKS["horde"].monsters)
    return order(order(position, "escape b")[0], "escape a")[0]


def test_in_camp_a_victim_buys_a_rookie_and_a_minion_a_higher_rank():
    position = order(order(camp(), "recruit witch-r")[0], "recruit cop-v")[0]
    assert (position.team, position.saved) == (("nun-r", "witch-r", "cop-v"), (GRANNY,))
    refused(position, "recruit cop-e", "costs a minion")
    refused(replace(position, saved=()), "recruit cop-r", "costs a victim")
    refused(position, "recruit countess", "cannot be recruited")
    refused(replace(position, team=("cop-r",) * 6), "recruit cop-r", "at most 6")
    assert order(position, "retire")[1].outcome.victims == ((GRANNY,),)


def test_the_next_level_is_a_new_map_with_a_healed_team_and_one_rookie_fewer():
    position, _ = order(camp(), "onward")
    assert (position.layout.maps, position.find("a").wounds, position.trophies) == (
        ("graveyard",),
        0,
        (GRANNY,) * 2,
    )
    assert (len(position.deck), len(ranked(position.deck, Rank.ROOKIE))) == (12, 4)
    assert cost(position.deck) > cost(DECKS["horde"].monsters)


def test_two_maps_double_everything_and_the_second_sleeps():
    position = staged(two_maps=True, map="manor")
    assert [MAPS[name].indoors for name in position.layout.maps] == [True, False]
    assert [
        len(things) for things in (position.deck, position.tokens, position.crypt, position.layout.doors)
    ] == [
        24,
        24,
        12,
        4,
    ]
    assert (len(enemies(position)), len(list(position.ready(hostile=True)))) == (8, 4)
    refused(position, f"flip {position.plan.names[position.tokens[-1].square]}", "second map sleeps")


@pytest.mark.parametrize(("dice", "rolled"), [("d8", (8,)), ("2d6", (5, 6))])
def test_entering_the_second_map_wakes_it(dice, rolled):
    position = scene("1 .\n. .\n. .\na .", enemy_dice=dice)
    position = position.with_layout(replace(position.layout, maps=("manor", "camp")))
    assert not told(order(position, "move a a2", 6)[1], events.Decided)
    _, turn = order(position, "move a a3", *rolled, *MISS)
    assert (told(turn, events.EnemyRolled)[0].actions, len(told(turn, events.Attacked))) == (sum(rolled), 1)


def test_a_move_cut_short_of_the_second_map_leaves_it_asleep():
    position = scene("1 .\n. .\n. .\n. !\n. .\na .")
    position = position.with_layout(replace(position.layout, maps=("manor", "camp")))
    position, _ = alone(position, "move a a4", *MISS)
    assert (where(position, "a")[1], position.awake) == ("2", False)


def test_an_option_overrides_its_difficulty():
    rules = GAME.options({"difficulty": "grim", "scatter": False})
    assert (rules.tougher, rules.scatter) == (2, False)


@pytest.mark.parametrize(
    "options",
    [
        *({"team": team} for team in ("vigil", "coven", "court", "build", "3 veteran hunters")),
        *({"deck": deck} for deck in ("shamble", "build", "12 veteran cops")),
        *({name: True} for name in ("healing", "escape", "campaign")),
        {"difficulty": "gentle", "team_minions": True},
        *({"points": 300}, {"points": 196}, {"exit_at": 3}, {"clock": "dawn"}, {"map": "manor"}),
        {"difficulty": "gentle"},
        {"difficulty": "grim", "tougher": 0},
        {"difficulty": "grim", "clock": "none"},
        {"difficulty": "nightmare", "crowd": 4},
        {"difficulty": "nightmare", "subplot": "none"},
        {"difficulty": "nightmare", "healing": True},
    ],
    ids=str,
)
def test_any_help_is_too_easy_for_a_season(options):
    assert GAME.easier(GAME.options(options))


@pytest.mark.parametrize(
    "options",
    [
        *({"difficulty": name} for name in ("normal", "grim", "nightmare")),
        *({"crowd": 6}, {"points": 100}, {"deck": "moon"}, {"map": "graveyard"}, {"clock": "midnight"}),
        {"team": "slasher, exp hunter, vet werewolf, vet vampire"},
        *({"difficulty": name, "team_minions": True} for name in ("normal", "grim", "nightmare")),
        {"difficulty": "grim", "tougher": 5},
        {"difficulty": "nightmare", "team": "misfits"},
    ],
    ids=str,
)
def test_the_default_and_anything_harder_count_for_a_season(options):
    assert not GAME.easier(GAME.options(options))


def test_several_seats_take_turns_and_play_on_when_one_leaves():
    states = [state for state, _ in playout("survival", 0, seats=2) if not state.outcome]
    assert {(state.position.round % 2, GAME.to_move(state)) for state in states} == {(1, (0,)), (0, (1,))}
    assert GAME.to_move(GAME.play(states[0], 0, RESIGN)[0]) == (1,)


SWITCHES = ("transformation", "healing", "escape", "campaign", "scatter", "unique", "two_maps")
ANY_OPTIONS = st.fixed_dictionaries(
    {
        "difficulty": st.sampled_from(list(DIFFICULTIES)),
        "deck": st.sampled_from(list(DECKS)),
        "team": st.sampled_from([*TEAMS, "build"]),
        "subplot": st.sampled_from(["none", "minions", "fog"]),
        **dict.fromkeys(SWITCHES, st.booleans()),
    }
)


@settings(max_examples=20)
@given(ANY_OPTIONS, st.integers(0, 999), st.sampled_from(["easy", "hard"]))
def test_any_mix_of_options_plays_to_an_end_with_every_piece_in_its_place(options, seed, level):
    moments = list(playout("survival", seed, options=options, level=level))
    for state, happened in moments:
        position = state.position
        squares = [piece.square for piece in (*position.figures, *position.tokens)]
        assert len(set(squares)) == len(squares)
        assert not mask(squares) & ~position.ground.floor
        assert len({figure.tag for figure in position.figures}) == len(position.figures)
        assert not position.figures or position.kills + position.remaining == len(position.deck)
        assert all(map(news.word, happened))
    for state, _ in sample(moments, 3):
        view = GAME.view(state, 0)
        assert GAME.load(GAME.dump(state)) == state
        assert render(view).alt
        if state.position.phase in (Phase.SUSPENSE, Phase.HUNTING):
            assert all(SurvivalPresenter().describe(view, move) for move in GAME.moves(state, 0)[::9])
