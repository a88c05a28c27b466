"""The scenario's numbered rules for the Zombie Master."""

import pytest

from games import IllegalMove
from games.signs import master
from games.signs.cards import MASTER
from games.signs.position import SWAT
from games.signs.tiles import TILES
from tests.signs.tables import (
    CULT_SET,
    SWAT_SET,
    do,
    horde,
    laying,
    moves,
    on,
    played,
    square,
    squares,
    table,
    tile,
)

FULL = {"preset": "full"}
HOSPITAL = tile("hospital")


def drawing_the_master(at, *tiles, life=6, **rest):
    c1 = on(at, hand=("lure", "lure"), life=life)
    return do(table(*tiles, c1=c1, deck=(MASTER, "lure", "lure"), **rest), "end", 1)


def test_master_1_1_his_card_puts_him_in_the_centre_of_the_drawers_tile_and_fills_it():
    after = drawing_the_master("n14")
    assert after.master == square("n14")
    assert after.beside_master(after.pawn.square)
    assert sorted([*horde(after), str(after.pawn.square)]) == ["m14", "n13", "n15", "o14"]
    assert after.pawn.hand == ("lure",) * 3


def test_master_1_1_in_the_woods_his_followers_are_dogs():
    after = drawing_the_master("j21", tile("bridge"), tile("altar", "k20"))
    assert [zombie.breed for zombie in after.zombies] == ["dog"] * 7


def test_master_1_1_his_card_is_redrawn_on_a_starting_tile_or_once_he_is_out():
    at_home, late = drawing_the_master("r14"), drawing_the_master("n14", HOSPITAL, master="k17")
    assert (at_home.master, MASTER in at_home.deck) == (None, True)
    assert (late.master, MASTER in late.deck) == (square("k17"), False)
    assert at_home.pawn.hand == late.pawn.hand == ("lure",) * 3


def test_master_1_2_a_lair_holds_him_on_a_six():
    lairs = {kind for kind, each in TILES.items() if each.lair}
    assert lairs == {"hospital", "police", "department", "lab", "cemetery"}
    assert laying("police", 5, stack=("hospital",), options=FULL).master is None
    found = laying("police", 6, stack=("hospital",), options=FULL)
    assert (found.master, horde(found)) == (square("k17"), ["j17", "j18", "k16", "k18", "l17", "l18"])


def test_master_1_2_he_is_on_the_last_lair_without_a_roll():
    assert laying("police", stack=("gas",), options=FULL).master == square("k17")


def test_master_2_after_a_round_a_six_pushes_zombies_outward_and_raises_more():
    position = table(turn="C2", master="k14", zombies="l14", stillness=9)
    assert horde(do(position, "end", 5)) == ["l14"]
    assert horde(do(position, "end", 6)) == ["j14", "k13", "k15", "l14", "m14"]
    assert horde(do(table(master="k14", zombies="l14", stillness=9), "end", 6)) == ["l14"]


def test_master_3_the_whole_set_must_be_on_his_tile_but_may_be_shared():
    def facing(at, mate):
        pawns = {"s1": on(at, table=SWAT_SET[:2]), "s2": on(mate, table=SWAT_SET[2:])}
        return bool(moves(table(HOSPITAL, master="k17", **pawns), "face"))

    assert facing("k16", "j18")
    assert not facing("k16", "k15")
    assert not facing("j18", "k16")


@pytest.mark.parametrize("offering", ["", " magic", " page weapon", " page magic weapon"])
def test_master_3_a_six_wins_and_each_discard_adds_one(offering):
    position = table(HOSPITAL, master="k17", s1=on("k16", table=(*SWAT_SET, "axe"), bullets=9), s2="k16")
    discards = len(offering.split())
    _, turn = played(position, f"face{offering}", 6 - discards)
    assert (turn.outcome.winners, list(map(len, turn.outcome.victims))) == ((0,), [1, 0])
    failed, turn = played(position, f"face{offering}", 5 - discards)
    assert (turn.outcome, failed.pawn.life, failed.pawn.bullets) == (None, 2, 9)
    assert len(failed.lacks(SWAT)) == len(failed.discards) == discards
    assert not moves(failed, "face")


def test_master_3_at_most_three_items_are_discarded():
    position = table(HOSPITAL, turn="C1", master="k17", c1=on("k16", table=CULT_SET))
    assert max(map(len, master.offerings(position))) == 3
    assert played(position, "face page page magic", 3)[1].outcome.winners == (1,)


def test_master_3_no_card_touches_him_and_nobody_stops_on_his_square():
    position = table(HOSPITAL, master="k17", s1=on("k16", hand=("grenade",)), zombies="j18")
    assert do(position, "play grenade").master == square("k17")
    assert do(position, "go k18").pawn.trail == tuple(squares("k16 k17 k18"))
    with pytest.raises(IllegalMove, match="not stop"):
        do(position, "go k17")


def test_master_4_a_drawer_beside_him_loses_one_heart_and_must_move_away():
    shaken = drawing_the_master("o14")
    assert shaken.pawn.life == 4
    assert {move.split()[0] for move in moves(shaken)} == {"go"}
    assert "go m14" not in moves(shaken)
    assert "end" in moves(do(shaken, "go p14"))
    assert drawing_the_master("j18", HOSPITAL).pawn.life == 6


def test_master_4_a_drawer_who_cannot_move_leaves_next_turn_and_is_hurt_once():
    stuck = table(master="n14", s1=on("o14", shaken=True, life=4, table=SWAT_SET), steps=0)
    assert not moves(stuck, "face")
    for _ in range(3):
        stuck = do(stuck, "end")
    stuck = do(stuck, "end", 1, 1, 3)
    assert (stuck.pawn.life, "end" in moves(stuck)) == (4, False)
