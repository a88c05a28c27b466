"""Every seat sees the same, so the Horde's secrets are those that it keeps from them all."""

from dataclasses import replace
from random import Random

import pytest

from games.horde.cards import CARDS
from rendering import render
from tests.horde.table import GAME, Table, with_consent

CREATURES = " ".join(key for key, card in CARDS.items() if card.is_creature)


@pytest.fixture
def state():
    """With a shuffle, a mill and a reveal in its history, and a lot left over from an undo."""
    table = Table(CREATURES, "zombie*3 ghoulraiser", "bad-moon", seats=2)
    return table.do("heal 1", "hit 2", "end", "edict 1", "undo").state


def reimagined(state, seat=None):
    return replace(state, position=GAME.reimagine(state.position, seat, Random(0)))


def libraries(position):
    return [position.board.library, *(past.board.library for past in position.history)]


def lots(position):
    return [*position.spare_lots, *(lot for past in position.history for lot in past.lots)]


def test_every_copy_of_the_library_is_dealt_afresh(state):
    pairs = list(zip(libraries(state.position), libraries(reimagined(state).position), strict=True))
    assert len(pairs) == 4
    assert all(old != new and sorted(old) == sorted(new) for old, new in pairs)


def test_every_lot_is_drawn_afresh(state):
    assert len(lots(state.position)) > len(state.position.spare_lots) > 0
    for old, new in zip(lots(state.position), lots(reimagined(state).position), strict=True):
        assert (new.purpose, new.drawn_at) == (old.purpose, old.drawn_at)
        assert new.number != old.number


@pytest.mark.parametrize("seat", [None, 0, 1])
def test_other_secrets_change_no_view_picture_or_move(state, seat):
    other = reimagined(state, seat)
    assert other.position != state.position
    assert GAME.view(other, seat) == GAME.view(state, seat)
    assert render(GAME.view(other, seat)) == render(GAME.view(state, seat))
    assert GAME.moves(other, seat) == GAME.moves(state, seat)


def test_cards_that_the_table_has_seen_stay_where_an_undo_would_find_them(state):
    other = reimagined(state)
    taken_back, _ = with_consent(other, 0, "back")
    assert GAME.play(taken_back, 0, "end")[0].position.board == replace(
        other.position.board, next_number=other.position.history[-1].board.next_number
    )
