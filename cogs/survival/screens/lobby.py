"""What a lobby says of its options, and the menus that change them."""

from functools import partial

from bot.controls import Setting, one_of, switches
from cogs.survival.wording.cards import campaign_expiry
from cogs.survival.wording.terms import priced, toward_exit
from games.i18n import TranslatedDict, all_of, mark, tr, trn
from games.survival.bestiary import DECKS, MONSTERS, TEAMS, cost
from games.survival.ground import MAPS
from games.survival.options import BUILD, SurvivalOptions
from games.survival.staging import deck_size
from games.survival.tactics import FOG_RANGE
from games.survival.turns import STRIKES_AT

DIFFICULTIES = {
    "gentle": mark("Gentle: a weak deck, healing and an exit"),
    "normal": mark("Normal: the standard game"),
    "grim": mark("Grim: tougher, scattered, with minions"),
    "nightmare": mark("Nightmare: a unique, a crowd and decoys"),
}
_CHANGED_DIFFICULTIES = {
    "gentle": mark("Gentle, with your changes"),
    "normal": mark("Normal, with your changes"),
    "grim": mark("Grim, with your changes"),
    "nightmare": mark("Nightmare, with your changes"),
}
_SWITCHES = TranslatedDict(
    {
        "campaign": mark("Campaign"),
        "healing": mark("Heal with victims"),
        "escape": mark("Escape to win"),
        "transformation": mark("Most tokens are monsters"),
        "scatter": mark("Enemies start anywhere"),
        "unique": mark("A unique in the deck"),
        "two_maps": mark("Two maps"),
        "team_minions": mark("Your slayings raise minions too"),
    }
)
_AMOUNTS = {
    "tougher": mark("Enemies swapped for worse: {count}"),
    "extra": mark("Extra enemies: {count}"),
    "crowd": mark("Enemies on a map at once: {count}"),
}
_CLOCKS = {
    "dawn": mark("Dawn slows the enemy from turn {turn}"),
    "midnight": mark("Midnight speeds the enemy from turn {turn}"),
}
_USUAL_EXITS = {
    "kills": mark("The exit opens once half the deck is dead."),
    "points": mark("The exit opens at half the deck's points."),
    "victims": mark("The exit opens once you hold a third of the victims."),
}
_USUAL = SurvivalOptions()


def summary(options: SurvivalOptions) -> list[str]:
    """The team, the goal, and every option that is not the default, whether or not a difficulty set it."""
    if team := all_of(MONSTERS[key].name for key in options.first_team):
        lines = [tr("Your team: {team}.", team=team)]
    else:
        lines = [tr("You build the team and the deck after Start.")]
    lines.append(f"{_goal(options)} {_opening(options)}" if options.escapes else _goal(options))
    if changes := _changes(options):
        lines += [*(f"- {change}" for change in changes), ""]  # or what follows would join the last bullet
    if options.campaign:
        lines.append(campaign_expiry())
    preset = SurvivalOptions(difficulty=options.difficulty)
    if undone := [name for name in _resets(options) if getattr(options, name) != getattr(preset, name)]:
        # Translators: the label of a menu entry, in quotation marks.
        labels = all_of(tr("“{label}”", label=_SWITCHES[name]) for name in undone)
        lines.append("-# " + tr("Picking a difficulty resets {options}.", options=labels))
    return lines


def settings(options: SurvivalOptions) -> list[Setting]:
    teams = {name: priced(team) for name, team in TEAMS.items()} | {BUILD: tr("Build my own team and deck")}
    team = next((name for name, each in TEAMS.items() if each.monsters == options.first_team), options.team)
    maps = {"random": tr("Any map")} | {name: tr(each.title) for name, each in MAPS.items()}
    return [
        Setting(
            tr("Difficulty"), _difficulties(options), [options.difficulty], partial(_difficulty, options)
        ),
        one_of("team", teams, team, tr("Team")),
        one_of("map", maps, options.map, tr("Map")),
        switches(tr("Extra challenges"), dict(_SWITCHES), options),
    ]


def _goal(options: SurvivalOptions) -> str:
    if options.builds and options.escapes:
        return tr("**Goal:** kill the whole deck, or escape.")
    if options.builds:
        return tr("**Goal:** kill the whole deck.")
    if options.escapes:
        return trn(
            "**Goal:** kill {n} enemy, or escape.",
            "**Goal:** kill all {n} enemies, or escape.",
            deck_size(options),
        )
    return trn("**Goal:** kill {n} enemy.", "**Goal:** kill all {n} enemies.", deck_size(options))


def _opening(options: SurvivalOptions) -> str:
    if options.exit_at is None:
        return tr(_USUAL_EXITS[options.exit])
    if options.exit_at == 0:
        return tr("The exit is open from the start.")
    # Translators: {needed} is such as "6 kills".
    return tr("The exit opens at {needed}.", needed=toward_exit(options.exit, options.exit_at))


def _changes(options: SurvivalOptions) -> list[str]:
    changed = {name: value for name, value in options if value != getattr(_USUAL, name)}
    lines = [_deck(options)] if options.first_deck != _USUAL.first_deck else []
    if options.points:
        lines.append(trn("Team limit: {n} point", "Team limit: {n} points", options.points))
    lines += (tr(label, count=changed[name]) for name, label in _AMOUNTS.items() if name in changed)
    lines += _plots(options)
    lines += (label for name, label in _SWITCHES.items() if name in changed and name != "escape")
    if "enemy_dice" in changed and options.two_maps:
        lines.append(tr("Enemy actions once the second map wakes: {dice}", dice=options.enemy_dice))
    elif "enemy_dice" in changed:
        lines.append(_idle(options, "enemy_dice", without="two_maps"))
    if not options.escapes:
        lines += (_idle(options, name, without="escape") for name in ("exit", "exit_at") if name in changed)
    return lines


def _plots(options: SurvivalOptions) -> list[str]:
    """The subplot and the ticking clock."""
    lines = []
    if options.subplot == "minions":
        lines.append(tr("Slain victims may rise as minions"))
    elif options.subplot == "fog":
        lines.append(trn("Fog: shots reach {n} square", "Fog: shots reach {n} squares", FOG_RANGE))
    if options.clock != "none":
        lines.append(tr(_CLOCKS[options.clock], turn=STRIKES_AT[options.clock]))
    return lines


def _idle(options: SurvivalOptions, name: str, *, without: str) -> str:
    typed = f"`{name}: {getattr(options, name)}`"
    return tr("{option} does nothing without “{label}”", option=typed, label=_SWITCHES[without])


def _deck(options: SurvivalOptions) -> str:
    deck = options.first_deck
    if not deck:
        return tr("You build the deck after Start")
    if lineup := next((each for each in DECKS.values() if each.monsters == deck), None):
        return tr("Deck: {lineup}", lineup=priced(lineup))
    return trn("Deck: a list of your own, {n} point", "Deck: a list of your own, {n} points", cost(deck))


def _difficulties(options: SurvivalOptions) -> dict[str, str]:
    """The one picked does not promise what other options have overridden."""
    labels, own_menus = dict(DIFFICULTIES), {"team", "map"}
    preset = SurvivalOptions(difficulty=options.difficulty)
    if options.model_dump(exclude=own_menus) != preset.model_dump(exclude=own_menus):
        labels[options.difficulty] = _CHANGED_DIFFICULTIES[options.difficulty]
    return {name: tr(label) for name, label in labels.items()}


def _difficulty(options: SurvivalOptions, picked: list[str]) -> dict[str, object]:
    preset = SurvivalOptions.model_validate({"difficulty": picked[0]})
    return {"difficulty": picked[0]} | {name: getattr(preset, name) for name in _resets(options)}


def _resets(options: SurvivalOptions) -> list[str]:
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
