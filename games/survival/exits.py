"""How much a level holds toward opening its exit, so that no game waits for more."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from games.dials import Rank
from games.facts import Fact
from games.survival import refusals
from games.survival.bestiary import COMMON, DECK_SIZE, FOR_DECKS, FOR_TEAMS, MINIONS, TEAM_SIZE, cost, ranked
from games.survival.events import ExitLowered
from games.survival.options import SurvivalOptions
from games.survival.position import Position, bounty
from games.survival.staging import REAL_VICTIMS, full_deck
from games.turn import Turn
from games.victims import CAST

Keys = tuple[str, ...]

MINION_POINTS = min(cost([key]) for key in MINIONS.values())


class _Cheapest:
    """In place of the dice, it deals the deck that is worth least."""

    def pick(self, choices: Sequence[str]) -> str:
        return min(choices, key=_points)


def most(rules: SurvivalOptions, team: Keys, deck: Keys) -> int:
    """The kills, points or victims that there are to be had against a deck as it was dealt."""
    maps = 2 if rules.two_maps else 1
    tokens = len(CAST) * maps
    victims = REAL_VICTIMS * maps if rules.transformation else tokens
    if rules.exit == "kills":
        return len(deck)
    if rules.exit == "victims":
        return victims
    # Any token that the team does not hold may be killed as a minion: a decoy, or a victim that rose.
    if rules.subplot == "minions":
        from_victims = max(bounty(held, team) + (victims - held) * MINION_POINTS for held in (0, victims))
    else:
        from_victims = bounty(victims, team)
    return cost(deck) + from_victims + (tokens - victims) * MINION_POINTS


def assured(rules: SurvivalOptions, team: Keys, twelve: Keys) -> int:
    """As `most`, before the options have changed the twelve by chance."""
    return most(rules, team, full_deck(twelve, rules, _Cheapest(), barred=team))


def fault(rules: SurvivalOptions, team: Keys, twelve: Keys) -> Fact | None:
    """Why the exit might never open for this team against these twelve."""
    if not rules.escapes or not rules.exit_at or rules.exit_at <= (limit := assured(rules, team, twelve)):
        return None
    reason = refusals.EXIT_OUT_OF_REACH[rules.exit](n=rules.exit_at, most=limit)
    if rules.exit == "points" and full_deck(twelve, rules, _Cheapest(), barred=team) != twelve:
        return refusals.CHEAPEST_DECK(reason=reason)
    return reason


def within_reach(position: Position, turn: Turn) -> Position:
    """A level just staged. Victims are worth less to a team that a campaign has thinned, so it may hold
    less than the first did, and the exit then asks for all that there is. In version 1 it stays shut.
    """
    rules, limit = position.rules, most(position.rules, position.team, position.deck)
    if position.first_rules or not rules.escapes or not rules.exit_at or rules.exit_at <= limit:
        return position
    turn.tell(ExitLowered(rules.exit, rules.exit_at, limit))
    return replace(position, exit_lowered_to=limit)


def richest(rules: SurvivalOptions) -> tuple[Keys, Keys]:
    """The team and the twelve with which a builder can put the most within reach."""
    team, dearest = _dearest_team(rules.limit), max(COMMON, key=_points)
    uniques = sorted(ranked(FOR_DECKS, Rank.UNIQUE), key=_points, reverse=True)
    decks = [(*uniques[:count], *[dearest] * (DECK_SIZE - count)) for count in range(len(uniques) + 1)]
    return team, max(decks, key=lambda twelve: assured(rules, team, twelve))


@lru_cache(maxsize=16)
def _dearest_team(limit: int) -> Keys:
    """It leaves the uniques to the deck."""
    prices = {_points(key): key for key in COMMON if key in FOR_TEAMS}
    by_cost: dict[int, Keys] = {0: ()}
    for _ in range(TEAM_SIZE):
        for spent, team in list(by_cost.items()):
            for price, key in prices.items():
                if spent + price <= limit:
                    by_cost.setdefault(spent + price, (*team, key))
    return by_cost[max(by_cost)]


def _points(key: str) -> int:
    return cost([key])
