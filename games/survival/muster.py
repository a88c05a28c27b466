"""Choosing monsters: what the options and the builder allow."""

from games.facts import Fact
from games.survival import exits, refusals
from games.survival.bestiary import DECK_SIZE, deck_fault, sides_fault, team_fault
from games.survival.options import SurvivalOptions
from games.survival.position import Phase, Position


def setup_fault(rules: SurvivalOptions) -> Fact | None:
    """Why no game should begin with these options. A builder has yet to choose, so may do its best."""
    if fault := sides_fault(rules.first_team, rules.first_deck):
        return refusals.FAULT(fault=fault)
    team, twelve = exits.richest(rules) if rules.builds else (rules.first_team, rules.first_deck)
    return exits.fault(rules, team, twelve)


def exit_fault(position: Position) -> Fact | None:
    """Why the exit might never open with the team and the finished deck in the builder."""
    if position.first_rules or len(position.deck) < DECK_SIZE:
        return None
    return exits.fault(position.rules, position.team, position.deck)


def draft(position: Position) -> tuple[str, ...]:
    """The monsters picked so far for the side that is being built."""
    return position.deck if position.phase is Phase.DECK else position.team


def draft_fault(position: Position, keys: tuple[str, ...]) -> Fact | None:
    """Why these monsters cannot be the draft, finished or not."""
    if position.phase is Phase.DECK:
        fault = deck_fault(keys) or sides_fault(position.barred_from_deck, keys)
    elif position.first_rules:
        fault = team_fault(keys, position.rules.limit)
    else:
        fault = team_fault(keys, position.rules.limit) or sides_fault(keys, position.deck)
    return refusals.FAULT(fault=fault) if fault else None
