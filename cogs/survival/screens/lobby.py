"""What a lobby says of its options, and the menus that change them."""

from functools import partial

from bot.controls import Setting, one_of, switches
from bot.text import counted, listed
from cogs.survival.wording.cards import KEPT
from games.dice import Dice
from games.survival.bestiary import DECKS, MONSTERS, TEAMS, cost
from games.survival.ground import MAPS
from games.survival.options import BUILD, Rules
from games.survival.staging import full_deck
from games.survival.tactics import FOG_RANGE
from games.survival.turns import STRIKES_AT

DIFFICULTIES = {
    "gentle": "Gentle: a weak deck, healing and an exit",
    "normal": "Normal: the standard game",
    "grim": "Grim: tougher, scattered, with minions",
    "nightmare": "Nightmare: a unique, a crowd and decoys",
}
_SWITCHES = {
    "campaign": "Campaign",
    "healing": "Heal with victims",
    "escape": "Escape to win",
    "transformation": "Most tokens are monsters",
    "scatter": "Enemies start anywhere",
    "unique": "A unique in the deck",
    "two_maps": "Two maps",
    "team_minions": "Your slayings raise minions too",
}
_AMOUNTS = {
    "points": "Team limit: {} points",
    "tougher": "Enemies swapped for worse: {}",
    "extra": "Extra enemies: {}",
    "crowd": "Enemies on a map at once: {}",
}
_PLOTS = {
    "minions": "Slain victims may rise as minions",
    "fog": f"Fog: shots reach {FOG_RANGE} squares",
    "dawn": f"Dawn slows the enemy from turn {STRIKES_AT['dawn']}",
    "midnight": f"Midnight speeds the enemy from turn {STRIKES_AT['midnight']}",
}
_USUAL_EXITS = {
    "kills": "once half the deck is dead",
    "points": "at half the deck's points",
    "victims": "once you hold a third of the victims",
}
_USUAL = Rules()


def summary(options: Rules) -> list[str]:
    """The team, the goal, and every option that is not the default, whether or not a difficulty set it."""
    team = listed(MONSTERS[key].name for key in options.first_team)
    lines = [f"Your team: {team}." if team else "You build the team and the deck after Start."]
    lines.append(_goal(options))
    if changes := _changes(options):
        lines += [*(f"- {change}" for change in changes), ""]  # or what follows would join the last bullet
    if options.campaign:
        lines.append(KEPT)
    preset = Rules(difficulty=options.difficulty)
    if undone := [name for name in _resets(options) if getattr(options, name) != getattr(preset, name)]:
        lines.append(f"-# Picking a difficulty resets {listed(f'“{_SWITCHES[name]}”' for name in undone)}.")
    return lines


def settings(options: Rules) -> list[Setting]:
    teams = {name: f"{team.title}, {cost(team.monsters)} points" for name, team in TEAMS.items()}
    team = next((name for name, each in TEAMS.items() if each.monsters == options.first_team), options.team)
    maps = {"random": "Any map"} | {name: each.title for name, each in MAPS.items()}
    return [
        Setting("Difficulty", _difficulties(options), [options.difficulty], partial(_difficulty, options)),
        one_of("team", teams | {BUILD: "Build my own team and deck"}, team),
        one_of("map", maps, options.map),
        switches("Extra challenges", _SWITCHES, options),
    ]


def _goal(options: Rules) -> str:
    if options.builds:
        enemies = "the whole deck"
    else:  # chance picks which monsters join the deck, but not how many
        deck = full_deck(options.first_deck, options, Dice(""), barred=options.first_team)
        enemies = f"all {len(deck)} enemies"
    if not options.escapes:
        return f"**Goal:** kill {enemies}."
    return f"**Goal:** kill {enemies}, or escape. The exit {_opening(options)}."


def _opening(options: Rules) -> str:
    if options.exit_at is None:
        return f"opens {_USUAL_EXITS[options.exit]}"
    if options.exit_at == 0:
        return "is open from the start"
    return f"opens at {counted(options.exit_at, options.exit.removesuffix('s'))}"


def _changes(options: Rules) -> list[str]:
    changed = {name: value for name, value in options if value != getattr(_USUAL, name)}
    lines = [_deck(options)] if options.first_deck != _USUAL.first_deck else []
    lines += (text.format(changed[name]) for name, text in _AMOUNTS.items() if name in changed)
    lines += (_PLOTS[changed[name]] for name in ("subplot", "clock") if name in changed)
    lines += (label for name, label in _SWITCHES.items() if name in changed and name != "escape")
    if "enemy_dice" in changed and options.two_maps:
        lines.append(f"Enemy actions once the second map wakes: {options.enemy_dice}")
    elif "enemy_dice" in changed:
        lines.append(f"`enemy_dice: {options.enemy_dice}` does nothing without “{_SWITCHES['two_maps']}”")
    if not options.escapes:
        idle = (f"`{name}: {changed[name]}`" for name in ("exit", "exit_at") if name in changed)
        lines += (f"{option} does nothing without “{_SWITCHES['escape']}”" for option in idle)
    return lines


def _deck(options: Rules) -> str:
    deck = options.first_deck
    if not deck:
        return "You build the deck after Start"
    title = next((each.title for each in DECKS.values() if each.monsters == deck), "a list of your own")
    return f"Deck: {title}, {cost(deck)} points"


def _difficulties(options: Rules) -> dict[str, str]:
    """The one picked does not promise what other options have overridden."""
    own_menus = {"team", "map"}
    preset = Rules(difficulty=options.difficulty)
    if options.model_dump(exclude=own_menus) == preset.model_dump(exclude=own_menus):
        return DIFFICULTIES
    return DIFFICULTIES | {options.difficulty: f"{options.difficulty.title()}, with your changes"}


def _difficulty(options: Rules, picked: list[str]) -> dict[str, object]:
    preset = Rules.model_validate({"difficulty": picked[0]})
    return {"difficulty": picked[0]} | {name: getattr(preset, name) for name in _resets(options)}


def _resets(options: Rules) -> list[str]:
    """None, until their menu is used: that sets every switch, and would leave a difficulty none to set."""
    given = options.model_fields_set
    if not given >= _SWITCHES.keys():
        return []
    kept = {"campaign"}
    if options.escape and given & {"exit", "exit_at"}:
        kept.add("escape")
    if options.two_maps and "enemy_dice" in given:
        kept.add("two_maps")
    return [name for name in _SWITCHES if name not in kept]
