"""Choosing monsters: what the builder allows, and how the chosen go on to a level."""

from dataclasses import replace

from games.facts import Fact
from games.survival import events, exits, refusals, staging
from games.survival.bestiary import DECK_SIZE, deck_fault, sides_fault, team_fault
from games.survival.ground import MAPS
from games.survival.options import Rules
from games.survival.position import Phase, Position
from games.turn import Turn


def setup_fault(rules: Rules) -> Fact | None:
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


def begin(position: Position, turn: Turn) -> Position:
    """The first level."""
    deck = staging.full_deck(position.deck, position.rules, turn.dice, barred=position.barred_from_deck)
    return _level(replace(position, deck=deck), turn)


def next_level(position: Position, turn: Turn) -> Position:
    """The next map, against a deck with one monster swapped for a worse."""
    deck, old, new = staging.toughened(
        position.deck, turn.dice, uniques=True, barred=position.barred_from_deck
    )
    if new != old:
        turn.tell(events.Toughened(old, new))
    names = list(MAPS)
    following = names[(names.index(position.scene.maps[0]) + 1) % len(names)]
    return _level(replace(position, deck=deck, scene=staging.bare(following)), turn)


def _level(position: Position, turn: Turn) -> Position:
    return exits.within_reach(staging.stage(position, turn), turn)
