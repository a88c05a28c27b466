"""The end of a party game: who has won, and how many victims each draws."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from games.party import events
from games.party.crowd import Vote
from games.party.position import Position
from games.scoring import PLACE_PRIZES
from games.turn import Turn
from games.victims import CAST


def finish(position: Position, turn: Turn) -> None:
    if isinstance(position, Vote) and (team := position.winning_team) is not None:
        winners = [seat for seat in position.team(team) if position.players[seat].played]
        reason = position.bout.outcome.reason if position.bout.outcome else events.OTHER_TEAM_AWAY()
        turn.win(winners, reason)
    elif isinstance(position, Vote) or not position.over:
        turn.finish([], events.ALL_AWAY())
        turn.outcome = turn.outcome and replace(turn.outcome, called_off=True)
    else:
        _award_places(position, turn)


def draws(position: Position) -> Mapping[int, int]:
    """How many victims each seat's place is worth. Ruling: it takes a score above 0 to draw any.

    Ruling: a place that most of a large room shares draws 1, or all would do best by choosing alike.
    """
    places = position.places()
    sharing, herd = Counter(places.values()), max(len(PLACE_PRIZES), len(places) // 2)
    return {
        seat: min(prize(place, len(places)), 1) if sharing[place] > herd else prize(place, len(places))
        for seat, place in places.items()
        if position.players[seat].score > 0
    }


def prize(place: int, field: int) -> int:
    if place <= len(PLACE_PRIZES):
        return PLACE_PRIZES[place - 1]
    return 1 if place <= field // 2 else 0


def _award_places(position: Position, turn: Turn) -> None:
    counts, places = draws(position), position.places()
    victims = [[turn.dice.pick(CAST) for _ in range(counts.get(seat, 0))] for seat in range(turn.seats)]
    if winners := sorted(seat for seat in counts if places[seat] == 1):
        turn.finish(winners, events.TOP_SCORE(score=position.players[winners[0]].score), victims)
    else:
        turn.finish([], events.NOBODY_SCORED())
