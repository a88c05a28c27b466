"""No team starts with more than half of its set."""

from collections import Counter

import pytest

from games.signs.cards import CARDS
from games.signs.events import Saw, Story, Tabled
from tests.signs.tables import GAME

CROWDED = {"pawns": 6}


def head_start(position):
    """Two of SWAT's three, or three of the Cultists' four."""
    swat, cult = (
        Counter(CARDS[card].slot for pawn in position.team(team) for card in (*pawn.table, *pawn.hand))
        for team in (0, 1)
    )
    return len(swat.keys() - {None}) >= 2 or min(3, cult["page"]) + min(1, cult["magic"]) >= 3


@pytest.mark.parametrize(("options", "deals"), [({"preset": "full"}, 200), (CROWDED, 50), ({}, 50)], ids=str)
def test_the_first_board_shows_no_team_with_more_than_half_of_its_set(options, deals):
    assert not [seed for seed in range(deals) if head_start(GAME.new(2, str(seed), options).position)]


def test_version_1_keeps_any_deal_and_only_those_with_a_head_start_are_dealt_again():
    kept = []
    for seed in map(str, range(20)):
        first, second = (GAME.new(2, seed, CROWDED, rules_version=version).position for version in (1, 2))
        assert (first == second) != head_start(first)
        kept.append(first == second)
    assert set(kept) == {True, False}


@pytest.mark.parametrize("seed", "abcdef")
def test_nobody_hears_of_a_deal_that_was_thrown_in_and_no_card_is_lost(seed):
    state, events = GAME.begin(2, seed, CROWDED)
    told = [each for event in events if isinstance(event, Story) for each in event.events]
    for pawn in state.position.pawns:
        seen = [
            card
            for each in events
            if isinstance(each, Saw) and each.pawn == pawn.number
            for card in each.cards
        ]
        shown = [
            card
            for each in told
            if isinstance(each, Tabled) and each.pawn == pawn.number
            for card in each.cards
        ]
        assert (sorted(seen), tuple(shown)) == (sorted((*pawn.hand, *pawn.table)), pawn.table)

    def cards(position):
        return sorted(
            (*position.deck, *(card for pawn in position.pawns for card in (*pawn.hand, *pawn.table)))
        )

    assert cards(state.position) == cards(GAME.new(2, seed, CROWDED, rules_version=1).position)
