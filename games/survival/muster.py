"""Choosing monsters: the builder before a game, and the camp between a campaign's levels."""

from dataclasses import replace

from games.dials import Rank
from games.game import IllegalMove
from games.survival import events, exits, staging, turns
from games.survival.bestiary import (
    DECK_SIZE,
    DECKS,
    FOR_DECKS,
    FOR_TEAMS,
    MONSTERS,
    TEAM_SIZE,
    TEAMS,
    deck_fault,
    lineup_named,
    monster_named,
    sides_fault,
    team_fault,
)
from games.survival.ground import MAPS
from games.survival.options import Rules
from games.survival.position import Night, Phase
from games.turn import Turn


def setup_fault(rules: Rules) -> str:
    """Why no game should begin with these options, or "". A builder has yet to choose, so may do its best."""
    if fault := sides_fault(rules.first_team, rules.first_deck):
        return f"{fault}."
    team, twelve = exits.richest(rules) if rules.builds else (rules.first_team, rules.first_deck)
    return exits.fault(rules, team, twelve)


def exit_fault(night: Night) -> str:
    """Why the exit might never open with the team and the finished deck in the builder, or ""."""
    if night.first_rules or len(night.deck) < DECK_SIZE:
        return ""
    return exits.fault(night.rules, night.team, night.deck)


def draft(night: Night) -> tuple[str, ...]:
    return night.deck if night.phase is Phase.DECK else night.team


def _fault(night: Night, keys: tuple[str, ...]) -> str:
    if night.phase is Phase.DECK:
        return deck_fault(keys) or sides_fault(night.barred_from_deck, keys)
    fault = team_fault(keys, night.rules.limit)
    return fault if fault or night.first_rules else sides_fault(keys, night.deck)


def _unfinished(night: Night) -> str:
    if night.phase is Phase.TEAM:
        return "" if night.team else "A team needs at least one monster."
    short = DECK_SIZE - len(night.deck)
    return f"The Monster Deck needs {short} more to make {DECK_SIZE}." if short else exit_fault(night)


def builder_moves(night: Night) -> list[str]:
    keys, lineups = draft(night), TEAMS if night.phase is Phase.TEAM else DECKS
    return [
        *([] if _unfinished(night) else ["done"]),
        *(f"use {name}" for name, lineup in lineups.items() if not _fault(night, lineup.monsters)),
        *(f"add {key}" for key in FOR_DECKS if not _fault(night, (*keys, key))),
        *(f"drop {key}" for key in dict.fromkeys(keys)),
        *(f"map {name}" for name in MAPS if name != night.scene.maps[0]),
        *(["back"] if night.phase is Phase.DECK else []),
    ]


def build(night: Night, move: str, turn: Turn) -> Night:
    verb, _, rest = move.partition(" ")
    if move == "done":
        if reason := _unfinished(night):
            raise IllegalMove(reason)
        return replace(night, phase=Phase.DECK) if night.phase is Phase.TEAM else begin(night, turn)
    if move == "back" and night.phase is Phase.DECK:
        return replace(night, phase=Phase.TEAM)
    if verb == "map":
        if rest not in MAPS:
            raise IllegalMove(f"The maps are {', '.join(MAPS)}.")
        return replace(night, scene=staging.bare(rest))
    keys = _redrafted(night, verb, rest)
    if fault := _fault(night, keys):
        raise IllegalMove(f"{fault}.")
    return replace(night, deck=keys) if night.phase is Phase.DECK else replace(night, team=keys)


def _redrafted(night: Night, verb: str, rest: str) -> tuple[str, ...]:
    keys = draft(night)
    if verb == "use" and rest:
        return lineup_named(rest, TEAMS if night.phase is Phase.TEAM else DECKS)
    if verb not in ("add", "drop"):
        raise IllegalMove("While building, the orders are add, drop, use, map, back and done.")
    key = monster_named(rest)
    if verb == "add":
        return (*keys, key)
    if key not in keys:
        raise IllegalMove(f"You have not picked the {MONSTERS[key].name}.")
    return keys[: keys.index(key)] + keys[keys.index(key) + 1 :]


def begin(night: Night, turn: Turn) -> Night:
    deck = staging.full_deck(night.deck, night.rules, turn.dice, barred=night.barred_from_deck)
    return _level(replace(night, deck=deck), turn)


def _level(night: Night, turn: Turn) -> Night:
    return exits.within_reach(staging.stage(night, turn), turn)


def _recruit_fault(night: Night, key: str) -> str:
    rank = MONSTERS[key].rank
    if len(night.team) >= TEAM_SIZE:
        return f"A team holds at most {TEAM_SIZE} monsters."
    if rank is Rank.UNIQUE or key not in FOR_TEAMS:
        return f"The {MONSTERS[key].kind} cannot be recruited."
    if rank is Rank.ROOKIE:
        return "" if night.saved else "A rookie costs a victim that got out alive."
    return "" if night.escaped else "That rank costs a minion that got out."


def camp_moves(night: Night) -> list[str]:
    return ["onward", "retire", *(f"recruit {key}" for key in FOR_TEAMS if not _recruit_fault(night, key))]


def camp(night: Night, move: str, turn: Turn) -> Night:
    """In camp, `saved` and `escaped` are the victims and minions not yet cashed in."""
    verb, _, rest = move.partition(" ")
    if verb == "recruit":
        key = monster_named(rest)
        if fault := _recruit_fault(night, key):
            raise IllegalMove(fault)
        turn.tell(events.Recruited(key))
        night = replace(night, team=(*night.team, key))
        if MONSTERS[key].rank is Rank.ROOKIE:
            return replace(night, saved=tuple(sorted(night.saved, key=lambda victim: victim.movement))[1:])
        return replace(night, escaped=night.escaped[1:])
    night = replace(night, trophies=night.trophies + night.saved, saved=())
    if move == "retire":
        turn.tell(events.Noticed("home"))
        return turns.win(night, f"the team came home from level {len(night.ratings)}", turn)
    if move != "onward":
        raise IllegalMove("In camp, the orders are recruit, onward and retire.")
    deck, old, new = staging.toughened(night.deck, turn.dice, uniques=True, barred=night.barred_from_deck)
    if new != old:
        turn.tell(events.Toughened(old, new))
    names = list(MAPS)
    following = names[(names.index(night.scene.maps[0]) + 1) % len(names)]
    return _level(replace(night, deck=deck, scene=staging.bare(following)), turn)
